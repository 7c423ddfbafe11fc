// Sentences that change the rules: modifiers, and the swapping of an army's types.
#include "language/descriptions.h"

enum { EVERY_ATTACK = (1 << ATTACK_KIND_COUNT) - 1 };

typedef struct {
    Rulebook *book;
    const Rules *rules;
    Modifier *modifiers;
    int count;
} Changes;

enum {
    OF_ANY_COMBAT = 1 << QUANTITY_ROLL | 1 << QUANTITY_HITS | 1 << QUANTITY_SAVE,
    OF_DICE = 1 << QUANTITY_DICE_A_BASE | 1 << QUANTITY_DICE,
    OF_ROLLS = OF_ANY_COMBAT | 1 << QUANTITY_MORALE,
    OF_POOLS = OF_ROLLS | OF_DICE,
    OF_WEAPONS = OF_ANY_COMBAT | OF_DICE | 1 << QUANTITY_WOUND | 1 << QUANTITY_BRAVERY |
                 1 << QUANTITY_RUN | 1 << QUANTITY_CHARGE,
};

// By `CombatProcedure`.
static const struct Changeable {
    unsigned quantities;
    const char *words;
} CHANGEABLE[] = {
    {OF_ROLLS, "the roll, hits, saves or morale rolls"},
    {OF_POOLS, "the roll, dice, dice a base, hits, saves or morale rolls"},
    {OF_WEAPONS,
     "attacks, hit rolls, wound rolls, saves, total damage, Bravery, run rolls or charge rolls"},
};

static void parse_attack_kind(Parser *parser, Modifier *modifier) {
    if (take(parser, "in|from|against? melee|combat"))
        modifier->attacks &= 1 << ATTACK_MELEE;
    else if (take(parser, "in|from|against|when? shooting"))
        modifier->attacks &= 1 << ATTACK_SHOOTING;
}

// Of two that start alike, the longer comes first.
static const struct {
    const char *phrase;
    Quantity quantity;
} QUANTITIES[] = {
    {"to? hit rolls", QUANTITY_ROLL},
    {"rolls to hit", QUANTITY_ROLL},
    {"to? wound rolls", QUANTITY_WOUND},
    {"rolls to wound", QUANTITY_WOUND},
    {"die? roll", QUANTITY_ROLL},
    {"dice a|per|each base", QUANTITY_DICE_A_BASE},
    {"attacks a|per|each? model?", QUANTITY_DICE_A_BASE},
    {"dice", QUANTITY_DICE},
    {"hits", QUANTITY_HITS},
    {"total damage", QUANTITY_HITS},
    {"saves|saving rolls|throws?", QUANTITY_SAVE},
    {"morale|battleshock rolls|tests?", QUANTITY_MORALE},
    {"Bravery", QUANTITY_BRAVERY},
    {"run rolls?", QUANTITY_RUN},
    {"charge rolls?", QUANTITY_CHARGE},
};

// `the melee roll`, `hits from shooting`, `saves`.
static bool parse_quantity(Parser *parser, Modifier *modifier) {
    take(parser, "the|all|its?");
    parse_attack_kind(parser, modifier);
    for (size_t i = 0; i < sizeof QUANTITIES / sizeof *QUANTITIES; i++) {
        if (!take(parser, QUANTITIES[i].phrase)) continue;
        modifier->quantity = QUANTITIES[i].quantity;
        if (next_is(parser, "in|from|against|when")) parse_attack_kind(parser, modifier);
        return true;
    }
    return false;
}

static bool parse_amount(Parser *parser, Modifier *modifier) {
    if (next_is(parser, "+")) parser->at++;
    return parse_count(parser, 0, MAX_HITS, "added to a roll or taken from it", &modifier->amount);
}

static bool parse_change(Parser *parser, Modifier *modifier) {
    static const char *const VERBS[] = {"set", "add", "halve", "double", "subtract"};
    int verb = TAKE_ANY(parser, VERBS);
    if (verb < 0) return false;
    bool subtracts = verb > CHANGE_DOUBLE;
    modifier->change = subtracts ? CHANGE_ADD : (Change)verb;
    if (modifier->change == CHANGE_SET)
        return parse_quantity(parser, modifier) && take(parser, "to") &&
               parse_amount(parser, modifier);
    if (modifier->change != CHANGE_ADD) return parse_quantity(parser, modifier);
    if (!parse_amount(parser, modifier)) return false;
    if (subtracts) modifier->amount = -modifier->amount;
    take(parser, subtracts ? "from" : "to");
    return parse_quantity(parser, modifier);
}

static bool parse_modifier(Changes *changes, Parser *parser, Modifier *modifier) {
    const Token *start = parser->at;
    if (!parse_proviso(parser, &modifier->condition)) return false;
    if (modifier->condition) take(parser, ",|:? then?");
    if (!parse_change(parser, modifier)) return false;
    for (int i = 0; i < 2; i++)
        if (!parse_proviso(parser, &modifier->condition)) return false;
    if (changes->count == MAX_RULES) return refuse_limit(parser, start, MAX_RULES, "modifiers");
    const struct Changeable *changeable = &CHANGEABLE[changes->rules->combat];
    return changeable->quantities >> modifier->quantity & 1 ||
           refuse(parser, start, "These rules have no such number. A modifier can change %s.",
                  changeable->words);
}

static bool parse_swap(Parser *parser, Swap *swap) {
    take(parser, "all?");
    parse_whose(parser, &swap->whose);
    if (swap->whose == WHOSE_OURS || swap->whose == WHOSE_ENEMY)
        return refuse(parser, parser->at - 1, "Name the side: \"Red's\" or \"Blue's\".");
    if (!parse_type_set(parser, &swap->types) || !take(parser, "with|by")) return false;
    const Term *type = take_term(parser, TERM_TYPE);
    if (type) swap->becomes = (TypeId)type->id;
    return type != NULL;
}

static void read_sentence(Changes *changes, Parser *parser) {
    const Token *start = parser->at;
    Rulebook *book = changes->book;
    if (take(parser, "replace")) {
        Swap swap = {0};
        if (parser_end_sentence(parser, start, parse_swap(parser, &swap)))
            *ARENA_PUSH(parser->arena, book->swaps, book->swap_count) = swap;
        return;
    }
    Modifier modifier = {.attacks = EVERY_ATTACK};
    if (!parser_end_sentence(parser, start, parse_modifier(changes, parser, &modifier))) return;
    modifier.text = tokens_string(parser->arena, start, parser->at);
    *ARENA_PUSH(parser->arena, changes->modifiers, changes->count) = modifier;
}

// The most dice that a type could roll in one attack, if every modifier were in its favour.
static double most_dice(const Rules *rules, const UnitType *type) {
    double dice = type->shooting.count;
    for (int target = 0; target < rules->type_count; target++)
        dice = greatest(dice, type->melee_dice[target]);
    for (Quantity quantity = QUANTITY_DICE_A_BASE; quantity <= QUANTITY_DICE; quantity++) {
        double added = 0;
        double factor = 1;
        for (const Modifier *modifier = rules->modifiers;
             modifier < rules->modifiers + rules->modifier_count; modifier++) {
            if (modifier->quantity != quantity) continue;
            if (modifier->change == CHANGE_SET) dice = greatest(dice, modifier->amount);
            if (modifier->change == CHANGE_ADD) added += greatest(modifier->amount, 0);
            if (modifier->change == CHANGE_DOUBLE) factor *= 2;
        }
        dice = (dice + added) * factor * (quantity == QUANTITY_DICE_A_BASE ? type->bases : 1);
    }
    return dice;
}

static void check_pools(Loading *loading, const Rulebook *book, const Rules *rules) {
    for (int id = 0; id < rules->type_count && rules->combat == COMBAT_POOL; id++) {
        const Statement *heading = book->types[id].heading;
        if (most_dice(rules, &rules->types[id]) > MAX_DICE_AN_ATTACK)
            report(loading, heading->document, heading->value,
                   "With every modifier, %s could roll too many dice. The limit is %d dice in one "
                   "attack.",
                   rules->types[id].name, MAX_DICE_AN_ATTACK);
    }
}

void compile_changes(Loading *loading, Rulebook *book, Rules *rules) {
    Changes changes = {.book = book, .rules = rules};
    changes.modifiers = ARENA_NEW(loading->arena, Modifier, 1);
    book->swap_count = 0;
    Walk walk = {.layers = &book->layers};
    for (const Statement *statement; (statement = walk_section(&walk, SECTION_TOP));) {
        if (statement->form != FORM_SENTENCES && statement->form != FORM_DEFINITION) continue;
        Parser parser = parser_of(loading, book, statement);
        if (!statement_removes(statement))
            while (parser_has_sentence(&parser)) read_sentence(&changes, &parser);
        else if (!statement->replaces)
            refuse(&parser, statement->first,
                   "No earlier file has a modifier of this name to remove.");
    }
    rules->modifiers = changes.modifiers;
    rules->modifier_count = changes.count;
    check_pools(loading, book, rules);
}
