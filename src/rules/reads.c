#include "rules/reads.h"

#include <assert.h>

// A kind that these tables leave out reads everything, so a new phrase is slow before it is wrong.
// `LISTED` tells a kind that reads nothing of its own from one that is left out.
enum {
    LISTED = READS_EVERYTHING + 1,
    ALL_UNITS = READS_FRIENDS | READS_ENEMIES,
    // What it takes to judge a charge, a shot or a move.
    JUDGING = READS_PLACEMENT | READS_CONTACTS | READS_CHARGED | READS_ACTIONS | READS_NEIGHBOURS |
              READS_ATTRIBUTES,
    FORECASTING =
        READS_PLACEMENT | READS_CONTACTS | READS_HITS | READS_ATTRIBUTES | READS_MODIFIERS,
};

static const Reads TRAIT_READS[] = {
    [TRAIT_ON] = READS_GROUND,
    [TRAIT_PARTLY_ON] = READS_POSES,
    [TRAIT_NEAR_PLACE] = READS_POSES,
    [TRAIT_IN_MELEE] = READS_CONTACTS,
    [TRAIT_PINNED] = READS_CONTACTS,
    [TRAIT_BESET] = READS_CONTACTS,
    [TRAIT_CHARGED] = READS_CHARGED,
    [TRAIT_MOVED] = READS_ACTIONS,
    [TRAIT_DID] = READS_ACTIONS | READS_CHARGED,
    [TRAIT_COMPARES] = LISTED,
    [TRAIT_COUNTER] = READS_ATTRIBUTES,
    [TRAIT_GIVEN] = READS_TYPES,
    [TRAIT_ROLE] = READS_IDENTITY | READS_ROLES,
    [TRAIT_HITS] = READS_HITS,
    [TRAIT_HITS_LEFT] = READS_HITS | READS_TYPES,
    [TRAIT_BASES] = READS_HITS,
    [TRAIT_STRENGTH] = READS_HITS | READS_TYPES,
    [TRAIT_SHOOTER] = READS_TYPES,
    [TRAIT_FIGHTER] = READS_TYPES,
    [TRAIT_WHEELER] = READS_TYPES | READS_FORMATION,
    [TRAIT_RANKED] = READS_FORMATION,
    [TRAIT_ACTING] = READS_SIDES | READS_HITS,
    [TRAIT_STANDARD] = READS_TYPES,
    [TRAIT_MUSICIAN] = READS_TYPES,
    [TRAIT_NUMBERED] = READS_IDENTITY,
    [TRAIT_NAMED] = READS_IDENTITY,
    [TRAIT_AMONG] = LISTED,
    [TRAIT_MATCH] = READS_IDENTITY | READS_ROLES,
    [TRAIT_PROVISO] = LISTED,
    [TRAIT_UPHILL] = READS_GROUND,
    [TRAIT_NEAR_UNIT] = READS_POSES,
    [TRAIT_STRONGER] = READS_HITS | READS_TYPES,
    [TRAIT_IN_ARC] = READS_POSES,
    [TRAIT_ALIGNED] = READS_POSES,
    [TRAIT_ACROSS] = READS_POSES,
    [TRAIT_SEEN] = JUDGING,
    [TRAIT_FIGHTING] = READS_CONTACTS | READS_POSES,
    [TRAIT_IN_RANGE] = JUDGING,
    [TRAIT_REACHABLE] = JUDGING,
    [TRAIT_OPEN] = JUDGING,
    [TRAIT_CHANCE] = JUDGING,
    [TRAIT_FLANKED] = READS_POSES | READS_CONTACTS,
    [TRAIT_BEATEN] = FORECASTING,
    [TRAIT_BEATEN_IN] = FORECASTING,
    [TRAIT_BEATEN_EARLY] = FORECASTING | READS_TURN,
};

static_assert(sizeof TRAIT_READS / sizeof *TRAIT_READS <= 64, "The kinds fit in a word.");

static const Reads CONDITION_READS[] = {
    [CONDITION_ALL] = LISTED,
    [CONDITION_ANY] = LISTED,
    [CONDITION_NOT] = LISTED,
    [CONDITION_SEVERAL] = LISTED,
    [CONDITION_TURN] = READS_TURN,
    [CONDITION_TURNS_LEFT] = READS_TURN,
    [CONDITION_PLAN] = READS_PLAN,
    [CONDITION_ATTACK_KIND] = READS_ATTACK,
    [CONDITION_ATTACK_FACE] = READS_ATTACK,
    [CONDITION_FIRST_ROUND] = READS_ROLES | READS_CHARGED,
    [CONDITION_COMPARES] = LISTED,
    [CONDITION_ROLE] = READS_ROLES | READS_TYPES,
    [CONDITION_COUNT] = ALL_UNITS | READS_TYPES | READS_POSES,
    [CONDITION_MORE] = LISTED,
    [CONDITION_STRONGER] = READS_HITS,
    [CONDITION_ONLY] = ALL_UNITS | READS_POSES | READS_ATTRIBUTES,
    [CONDITION_DOWN_TO] = ALL_UNITS | READS_POSES,
    [CONDITION_MORE_KILLS] = ALL_UNITS | READS_POSES,
    [CONDITION_SMALLER_LOSS] = ALL_UNITS | READS_PLACEMENT | READS_HITS,
    [CONDITION_SOME_UNIT] = ALL_UNITS | READS_TYPES | READS_POSES,
    [CONDITION_EACH_PLACE] = LISTED,
    [CONDITION_EMPTY_POSITION] = ALL_UNITS | READS_POSES,
    [CONDITION_CAN_REACH] = ALL_UNITS | JUDGING,
};

static Reads look_up(const Reads *table, size_t size, size_t kind) {
    bool listed = kind < size / sizeof *table && table[kind] != 0;
    return listed ? table[kind] & READS_EVERYTHING : READS_EVERYTHING;
}

// The other unit of a relation.
static Reads other_unit_reads(const Trait *trait) {
    if (!trait->others) return READS_ROLES;
    Whose whose = trait->others->whose;
    return (whose == WHOSE_ENEMY ? 0 : READS_FRIENDS) | (whose == WHOSE_OURS ? 0 : READS_ENEMIES) |
           READS_POSES | filter_reads(trait->others);
}

Reads trait_reads(const Trait *trait) {
    Reads reads = look_up(TRAIT_READS, sizeof TRAIT_READS, trait->kind);
    // To be on `the hill`, and not on any hill, takes more than the kind of ground.
    if (trait->kind == TRAIT_ON && (trait->where.place != NO_PLACE || trait->where.several))
        reads |= READS_POSES;
    if (is_relation(trait->kind)) reads |= other_unit_reads(trait);
    for (int i = 0; trait->kind == TRAIT_AMONG && i < trait->amount; i++) {
        // The choices are asked from the unit's own side, which may be either.
        Reads choice = filter_reads(&trait->choices[i]);
        reads |= choice & ALL_UNITS ? choice | ALL_UNITS : choice;
    }
    return reads | condition_reads(trait->proviso) | amount_reads(trait->left) |
           amount_reads(trait->right);
}

uint64_t traits_that_read(Reads any) {
    uint64_t kinds = UINT64_C(1) << TRAIT_COMPARES | UINT64_C(1) << TRAIT_PROVISO;
    for (size_t kind = 0; kind < 64; kind++)
        if (look_up(TRAIT_READS, sizeof TRAIT_READS, kind) & any) kinds |= UINT64_C(1) << kind;
    return kinds;
}

Reads filter_reads(const Filter *filter) {
    Reads reads = READS_TYPES;
    for (int i = 0; i < filter->trait_count; i++) reads |= trait_reads(&filter->traits[i]);
    return reads;
}

Reads condition_reads(const Condition *condition) {
    if (!condition) return 0;
    Reads reads = look_up(CONDITION_READS, sizeof CONDITION_READS, condition->kind);
    if (condition->where.holder != WHOSE_ANY) return READS_EVERYTHING;
    for (int i = 0; i < condition->part_count; i++) reads |= condition_reads(&condition->parts[i]);
    reads |= amount_reads(condition->left) | amount_reads(condition->right);
    return condition->units.trait_count > 0 ? reads | filter_reads(&condition->units) : reads;
}

static Reads fact_reads(Fact fact) {
    enum { OF_A_UNIT = READS_ROLES | READS_TYPES | READS_HITS };
    if (fact <= FACT_FILES) return OF_A_UNIT | READS_FORMATION;
    if (fact <= FACT_RANGE) return OF_A_UNIT | READS_RECORD;
    if (fact <= FACT_FRONTAGE) return OF_A_UNIT | READS_POSES;
    return fact >= FACT_MELEE && fact <= FACT_CHAMPION ? OF_A_UNIT | READS_ATTACK
                                                       : READS_EVERYTHING;
}

Reads amount_reads(const Expression *amount) {
    if (!amount) return 0;
    Reads reads = amount_reads(amount->left) | amount_reads(amount->right) |
                  condition_reads(amount->condition);
    switch (amount->kind) {
    case EXPRESSION_NUMBER: return READS_NUMBERS;
    case EXPRESSION_ATTRIBUTE: return amount->reads ? amount->reads : READS_EVERYTHING;
    case EXPRESSION_FACT: return fact_reads((Fact)amount->id);
    case EXPRESSION_TOTAL: return reads | ALL_UNITS | READS_POSES | filter_reads(amount->units);
    default: return reads;
    }
}

Reads steps_read(const RuleStep *step) {
    Reads reads = 0;
    for (; step; step = step->next)
        reads |= amount_reads(step->amount) | amount_reads(step->added) |
                 amount_reads(step->needs) | condition_reads(step->condition) |
                 (step->kind == DO_PICK || step->kind == DO_DRAW ? READS_EVERYTHING : 0) |
                 steps_read(step->procedure ? step->procedure->steps : step->body);
    return reads;
}
