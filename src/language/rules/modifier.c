#include "language/rules/modifier.h"

#include "language/conditions/descriptions.h"

#include <stdlib.h>
#include <string.h>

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
    {"die|attack? roll", QUANTITY_ROLL},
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

static const struct Changeable *changeable(const Parser *parser) {
    return &CHANGEABLE[parser->book->settings.combat];
}

static void require_role(Parser *parser, Modifier *modifier, Role role, Filter units) {
    Condition fact = {.kind = CONDITION_ROLE, .role = role, .units = units, .where = NOWHERE};
    Condition whole = modifier->condition ? *modifier->condition : fact;
    if (modifier->condition) condition_join(parser->arena, &whole, CONDITION_ALL, fact);
    modifier->condition = arena_copy(parser->arena, &whole, 1, sizeof whole);
}

// A save is the target's own, and every other number the attacker's or the unit's.
static Role owner_of(Quantity quantity) {
    return quantity == QUANTITY_SAVE ? ROLE_TARGET : ROLE_ACTOR;
}

static bool is_just_in_melee(const Filter *units) {
    return units->trait_count == 1 && units->traits->kind == TRAIT_IN_MELEE &&
           !units->traits->negated;
}

// `for Cavalry` says whose number it is, and `against Infantry` who is on the other side.
static bool parse_parties(Parser *parser, Modifier *modifier) {
    for (int i = 0; i < 3 && next_is(parser, "for|of|by|against|on|in|from|when"); i++) {
        const Token *start = parser->at;
        parse_attack_kind(parser, modifier);
        if (parser->at > start) continue;
        if (next_is(parser, "when charging") && take(parser, "when charging")) {
            Filter chargers = filter_of(WHOSE_ANY);
            if (!filter_add(parser, &chargers, trait_of(TRAIT_CHARGED, false))) return false;
            require_role(parser, modifier, owner_of(modifier->quantity), chargers);
            continue;
        }
        bool own = take(parser, "for|of|by");
        if (!own && !take(parser, "against|on")) break;
        Filter units = filter_of(WHOSE_ANY);
        if (!parse_units(parser, AS_OBJECT, &units)) return false;
        // `against Skirmishers in melee` is about the attack as well as the unit.
        if (is_just_in_melee(&units) && (modifier->attacks >> ATTACK_MELEE & 1))
            modifier->attacks = 1 << ATTACK_MELEE;
        Role owner = owner_of(modifier->quantity);
        require_role(parser, modifier,
                     own                   ? owner
                     : owner == ROLE_ACTOR ? ROLE_TARGET
                                           : ROLE_ACTOR,
                     units);
    }
    return true;
}

static bool parse_quantity_word(Parser *parser, bool may_be_bare, Quantity *quantity) {
    for (size_t i = 0; i < sizeof QUANTITIES / sizeof *QUANTITIES; i++) {
        *quantity = QUANTITIES[i].quantity;
        if (changeable(parser)->quantities >> *quantity & 1) {
            if (take(parser, QUANTITIES[i].phrase)) return true;
        } else if (next_is(parser, QUANTITIES[i].phrase)) {
            break;
        }
    }
    // `Add 1 to melee` means the roll.
    *quantity = QUANTITY_ROLL;
    if (may_be_bare && next_is(parser, "if|unless|when|for|against")) return true;
    if (parser_guess(parser).text || parser->loading->completions) return false;
    return refuse(parser, parser->at, "In these rules a modifier can change %s.",
                  changeable(parser)->words);
}

static bool token_is_possessive(const Token *token) {
    Word word = word_folded(token->text, (size_t)token->length);
    return strchr(word.letters, '\'') != NULL;
}

// Only with its apostrophe, since a keyword may be a word such as `Missile`.
static bool take_owners(Parser *parser, Bits *types) {
    Parser trial = *parser;
    const Term *term = take_term(&trial, TERM_TYPE | TERM_KEYWORD);
    if (!term || !token_is_possessive(trial.at - 1)) return false;
    *types = rulebook_types(parser->book, term);
    parser->at = trial.at;
    return true;
}

// `the melee roll`, `hits from shooting`, `Red's saves`, `Warband's melee rolls`.
static bool parse_quantity(Parser *parser, Modifier *modifier) {
    take(parser, "the|all|its?");
    Side side = NO_SIDE;
    Filter owners = filter_of(WHOSE_ANY);
    if (parse_side(parser, &side)) owners.whose = side == RED ? WHOSE_RED : WHOSE_BLUE;
    bool is_typed = take_owners(parser, &owners.types);
    const Token *start = parser->at;
    parse_attack_kind(parser, modifier);
    bool may_be_bare = parser->at > start && modifier->change == CHANGE_ADD &&
                       parser->book->settings.combat == COMBAT_ROLL;
    if (!parse_quantity_word(parser, may_be_bare, &modifier->quantity)) return false;
    if (side != NO_SIDE || is_typed)
        require_role(parser, modifier, owner_of(modifier->quantity), owners);
    return parse_parties(parser, modifier);
}

static bool parse_amount(Parser *parser, Modifier *modifier) {
    bool negative = modifier->change == CHANGE_ADD && next_is(parser, "-");
    if (negative || next_is(parser, "+")) parser->at++;
    if (!parse_count(parser, 0, MAX_HITS, "added to a roll or taken from it", &modifier->amount))
        return false;
    if (negative) modifier->amount = -modifier->amount;
    return true;
}

static bool parse_change(Parser *parser, Modifier *modifier) {
    static const char *const VERBS[] = {"set", "add", "halve", "double", "subtract|deduct"};
    int verb = TAKE_ANY(parser, VERBS);
    if (verb < 0) return false;
    bool subtracts = verb > CHANGE_DOUBLE;
    modifier->change = subtracts ? CHANGE_ADD : (Change)verb;
    if (modifier->change == CHANGE_SET)
        return parse_quantity(parser, modifier) && take(parser, "to") &&
               parse_amount(parser, modifier);
    if (modifier->change != CHANGE_ADD) return parse_quantity(parser, modifier);
    if (!parse_amount(parser, modifier)) return false;
    // Whoever writes `subtract -1` means 1 less.
    if (subtracts) modifier->amount = -abs(modifier->amount);
    take(parser, subtracts ? "from" : "to");
    return parse_quantity(parser, modifier);
}

bool parse_modifier(Parser *parser, Modifier *modifier) {
    *modifier = (Modifier){.attacks = (1 << ATTACK_KIND_COUNT) - 1};
    if (!parse_proviso(parser, &modifier->condition)) return false;
    if (modifier->condition) take(parser, ",|:? then?");
    if (!parse_change(parser, modifier)) return false;
    for (int i = 0; i < 2; i++)
        if (!parse_proviso(parser, &modifier->condition)) return false;
    return true;
}
