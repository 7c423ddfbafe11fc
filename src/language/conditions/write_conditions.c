// An opponent's conditions, as words.
#include "language/conditions/writer.h"

#include <string.h>

static bool is_logic(const Condition *condition) { return condition->kind <= CONDITION_NOT; }

// Whether it weighs one whole side against the other.
static bool is_balance(const Condition *fact) {
    if (fact->kind != CONDITION_MORE && fact->kind != CONDITION_STRONGER) return false;
    for (const Condition *side = fact->parts; side < fact->parts + 2; side++)
        if (side->census != CENSUS_ON_TABLE || side->units.named || side->units.trait_count > 0)
            return false;
    return fact->parts[0].units.whose != fact->parts[1].units.whose;
}

// Sums and comparisons of counts can be said in only a few ways, none with anything left out.
static bool keeps_own_words(const Condition *condition) {
    ConditionKind kind = condition->kind;
    if (is_logic(condition)) return keeps_own_words(condition->parts);
    return kind == CONDITION_SEVERAL || kind == CONDITION_COMPARES ||
           (kind == CONDITION_MORE && !is_balance(condition));
}

void write_faces(const Writer *writer, unsigned faces) {
    while (faces) {
        int low = __builtin_ctz(faces);
        int run = __builtin_ctz(~(faces >> low));
        if (run == 2) run = 1;
        faces = faces >> (low + run) << (low + run);
        text_format(writer->text, "%d", low);
        if (run > 1) text_format(writer->text, " to %d", low + run - 1);
        if (faces) text_add(writer->text, " or ");
    }
}

static void write_side(const Writer *writer, Whose whose, const char *plural,
                       const char *singular) {
    static const char *const SIDES[] = {"we", "we", "the enemy", "Red", "Blue"};
    text_format(writer->text, "%s %s", SIDES[whose], whose <= WHOSE_OURS ? plural : singular);
}

static void write_balance(const Writer *writer, const Condition *fact) {
    Whose whose = fact->parts->units.whose;
    if (fact->kind == CONDITION_MORE)
        write_side(writer, whose, "outnumber", "outnumbers");
    else
        write_side(writer, whose, "are stronger than", "is stronger than");
    text_add(writer->text, whose == WHOSE_ENEMY ? " us" : " the enemy");
    if (fact->comparison == AT_LEAST) text_format(writer->text, " %d to 1", fact->amount);
}

static void write_traits(const Writer *writer, const Filter *units, bool negated,
                         const char *other) {
    for (int i = 0; i < units->trait_count; i++) {
        Trait trait = units->traits[i];
        trait.negated ^= negated;
        text_add(writer->text, i == 0 ? " " : negated ? " or " : " and ");
        write_predicate(writer, &trait, other);
    }
}

static void write_role(const Writer *writer, const Condition *fact, bool negated) {
    const Filter *units = &fact->units;
    bool is_match = fact->role == ROLE_MATCH;
    const char *joint = negated ? " or" : " and";
    text_add(writer->text, is_match ? writer->match : writer->actor);
    for (const TypeWords *named = units->named; named; named = named->earlier)
        text_format(writer->text, " is %s%s%s", named->negated != negated ? "not " : "",
                    named->words, named->earlier || units->trait_count > 0 ? joint : "");
    write_traits(writer, units, negated, is_match ? writer->actor : writer->match);
    if (!units->named && units->trait_count == 0)
        text_add(writer->text, is_match != negated ? " is an enemy" : " is friendly");
}

// `an enemy`, `at least 2 friendly Cavalry`, `no enemy`.
static void write_so_many(const Writer *writer, const Condition *fact, const Filter *units,
                          bool negated) {
    const char *name = name_of_individual(units);
    bool is_count = fact->kind == CONDITION_COUNT;
    if (name && !negated && (!is_count || (fact->comparison == AT_LEAST && fact->amount == 1))) {
        text_add(writer->text, name);
        return;
    }
    if (!is_count)
        text_add(writer->text, negated ? "no " : units->whose == WHOSE_ENEMY ? "an " : "any ");
    else if (fact->comparison == EXACTLY && fact->amount == 0)
        text_add(writer->text, "no ");
    else
        text_format(writer->text, "%s%d ", COMPARISON_WORDS[fact->comparison], fact->amount);
    write_units(writer, units, false, writer->actor);
}

static void write_count(Writer own, const Condition *fact, bool negated) {
    static const char *const FATES[][2] = {
        [CENSUS_ON_TABLE] = {" is on the table", " are on the table"},
        [CENSUS_ARMY] = {"", ""},
        [CENSUS_WAITING] = {" is still to come", " are still to come"},
        [CENSUS_LOST] = {" has been eliminated", " have been eliminated"},
        [CENSUS_LEFT] = {" has left the table", " have left the table"}};
    const Writer *writer = &own;
    own.plural = fact->kind == CONDITION_COUNT && fact->amount > 1;
    Filter units = fact->units;
    if (fact->census == CENSUS_ARMY) {
        static const char *const ARMIES[] = {"our", "our", "the enemy", "Red's", "Blue's"};
        text_format(writer->text, "%s army has ", ARMIES[units.whose]);
    } else if (fact->census == CENSUS_ON_TABLE) {
        units.trait_count = units.trait_count > 1 &&
                            name_of_individual(&(Filter){.traits = units.traits, .trait_count = 1});
    }
    write_so_many(writer, fact, &units, negated);
    if (units.trait_count > 0) units.traits += units.trait_count;
    units.trait_count = fact->units.trait_count - units.trait_count;
    write_traits(writer, &units, false, writer->actor);
    if (units.trait_count == 0) text_add(writer->text, FATES[fact->census][own.plural]);
}

static void write_plans(const Writer *writer, unsigned plans, bool negated) {
    text_add(writer->text, negated ? "the plan is not " : "the plan is ");
    for (; plans; plans &= plans - 1)
        text_format(writer->text, "%s%s", writer->plan_names[__builtin_ctz(plans) - 1],
                    plans & (plans - 1) ? " or " : "");
}

static void write_place_fact(const Writer *writer, const Condition *fact, bool negated) {
    Text *text = writer->text;
    const char *end = "";
    if (fact->kind == CONDITION_ONLY) {
        write_side(writer, fact->units.whose, negated ? "do not hold " : "hold ",
                   negated ? "does not hold " : "holds ");
    } else if (fact->kind == CONDITION_EACH_PLACE) {
        text_add(text, "there is ");
    } else if (fact->kind == CONDITION_CAN_REACH) {
        write_so_many(writer, fact, &fact->units, negated);
        text_format(text, " can reach %s position on ", fact->only_empty ? "an empty" : "a");
        end = " next move";
    } else {
        if (!fact->only_empty) text_add(text, negated ? "no position on " : "a position on ");
        end = negated && fact->only_empty ? " is not empty" : " is empty";
    }
    write_where(writer, NULL, &fact->where);
    text_add(text, end);
}

// Only those that `has_opposite` allows may be negated.
static void write_fact(const Writer *writer, const Condition *fact, bool negated) {
    Text *text = writer->text;
    Whose whose = fact->units.whose;
    switch (fact->kind) {
    case CONDITION_TURN:
        text_format(text, "the turn is %s%d",
                    fact->comparison == EXACTLY ? "" : COMPARISON_WORDS[fact->comparison],
                    fact->amount);
        break;
    case CONDITION_TURNS_LEFT:
        text_format(text, "%s%d %s left", COMPARISON_WORDS[fact->comparison], fact->amount,
                    fact->amount == 1 ? "turn is" : "turns are");
        break;
    case CONDITION_PLAN: write_plans(writer, (unsigned)fact->amount, negated); break;
    case CONDITION_DIE:
        text_format(text, "the %s's roll is ", fact->role == ROLE_ACTOR ? "unit" : "army");
        write_faces(writer, (unsigned)fact->amount);
        break;
    case CONDITION_ROLE: write_role(writer, fact, negated); break;
    case CONDITION_COUNT:
    case CONDITION_SOME_UNIT: write_count(*writer, fact, negated); break;
    case CONDITION_MORE:
    case CONDITION_STRONGER: write_balance(writer, fact); break;
    case CONDITION_DOWN_TO:
        write_side(writer, whose, "are", "is");
        text_format(text, " down to %d units", fact->amount);
        break;
    case CONDITION_MORE_KILLS:
        write_side(writer, whose, "have more kills", "has more kills");
        break;
    case CONDITION_SMALLER_LOSS:
        write_side(writer, whose, "have the smaller loss", "has the smaller loss");
        break;
    case CONDITION_WINNING:
        write_side(writer, whose, "are", "is");
        text_add(text, negated ? " not winning" : " winning");
        break;
    default: write_place_fact(writer, fact, negated);
    }
}

// Whether a fact's opposite has words of its own, and so needs no `not (…)`.
static bool has_opposite(const Condition *fact) {
    ConditionKind kind = fact->kind;
    return kind == CONDITION_PLAN || kind == CONDITION_ROLE || kind == CONDITION_ONLY ||
           kind == CONDITION_WINNING ||
           (condition_has_matches(fact) && kind != CONDITION_EACH_PLACE);
}

// Turns a fact about a number round, if it can be: `less than 8` for `at least 8`.
static bool turn_round(Condition *fact) {
    if (fact->kind == CONDITION_DIE) {
        unsigned all = (2U << highest_roll(fact->roll)) - (1U << fact->roll.count);
        unsigned others = all & ~(unsigned)fact->amount;
        if (others) fact->amount = (int)others;
        return others != 0;
    }
    bool counts = fact->kind == CONDITION_COUNT;
    if (fact->kind != CONDITION_TURN && fact->kind != CONDITION_TURNS_LEFT && !counts) return false;
    if (fact->comparison == EXACTLY && (!counts || fact->amount > 0)) return false;
    static const Comparison OPPOSITES[] = {AT_LEAST, MORE_THAN, MORE_THAN, LESS_THAN, AT_MOST};
    fact->comparison = OPPOSITES[fact->comparison];
    return true;
}

void write_condition_part(const Writer *writer, const Condition *part, bool negated, bool in_any) {
    while (part->kind == CONDITION_NOT && !keeps_own_words(part)) {
        part = part->parts;
        negated ^= true;
    }
    int said = part->units.trait_count + (part->units.named != NULL);
    bool is_list = part->kind <= CONDITION_ANY || (part->kind == CONDITION_ROLE && said > 1);
    bool brackets = is_list && ((part->kind == CONDITION_ANY) != negated) != in_any;
    text_add(writer->text, brackets ? "(" : "");
    write_condition(writer, part, negated);
    text_add(writer->text, brackets ? ")" : "");
}

void write_condition(const Writer *writer, const Condition *condition, bool negated) {
    Condition fact = *condition;
    if (fact.typed && keeps_own_words(&fact)) {
        text_format(writer->text, negated ? "not (%s)" : "%s", fact.typed);
    } else if (fact.kind == CONDITION_NOT) {
        write_condition(writer, fact.parts, !negated);
    } else if (is_logic(&fact)) {
        bool any = (fact.kind == CONDITION_ANY) != negated;
        for (int i = 0; i < fact.part_count; i++) {
            text_add(writer->text, i == 0 ? "" : any ? " or " : " and ");
            write_condition_part(writer, &fact.parts[i], negated, any);
        }
    } else if (!negated || has_opposite(&fact) || turn_round(&fact)) {
        write_fact(writer, &fact, negated && has_opposite(&fact));
    } else {
        text_add(writer->text, "not (");
        write_fact(writer, &fact, false);
        text_add(writer->text, ")");
    }
}
