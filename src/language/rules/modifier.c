#include "language/rules/modifier.h"

#include "language/conditions/descriptions.h"
#include "language/conditions/expressions.h"

#include <stdlib.h>
#include <string.h>

static void parse_attack_kind(Parser *parser, Modifier *modifier) {
    if (take(parser, "in|from|against? melee|combat"))
        modifier->attacks &= 1 << ATTACK_MELEE;
    else if (take(parser, "in|from|against|when? shooting"))
        modifier->attacks &= 1 << ATTACK_SHOOTING;
}

static void require_role(Parser *parser, Modifier *modifier, Role role, Filter units) {
    condition_add(
        parser->arena, &modifier->condition,
        (Condition){.kind = CONDITION_ROLE, .role = role, .units = units, .where = NOWHERE});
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
            require_role(parser, modifier, ROLE_OWNER, chargers);
            continue;
        }
        if (next_is(parser, "for each|every") || next_is(parser, "of 1|one") ||
            (next_is(parser, "by|of") && parser->at[1].kind == TOKEN_NUMBER))
            break;
        bool own = take(parser, "for|of|by");
        if (!own && !take(parser, "against|on")) break;
        Filter units = filter_of(WHOSE_ANY);
        if (!parse_units(parser, AS_OBJECT, &units)) return false;
        // `against Skirmishers in melee` is about the attack as well as the unit.
        if (is_just_in_melee(&units) && (modifier->attacks >> ATTACK_MELEE & 1))
            modifier->attacks = 1 << ATTACK_MELEE;
        require_role(parser, modifier, own ? ROLE_OWNER : ROLE_OTHER, units);
    }
    return true;
}

static int roll_with_key(const Parser *parser, const char *key) {
    Text whole = {0};
    text_format(&whole, "%s\troll", key);
    const Term *term = rulebook_find(parser->book, TERM_QUANTITY, text_string(&whole));
    text_free(&whole);
    return term ? term->id : NO_NUMBER;
}

int roll_called(const Parser *parser, const char *words) {
    return roll_with_key(parser, name_key(parser->arena, words));
}

// `hits` is the hit roll, where only a roll can be meant.
static int take_roll(Parser *parser) {
    int roll = parser->at < parser->end ? roll_with_key(parser, parser->at->stem) : NO_NUMBER;
    if (roll != NO_NUMBER) {
        parser->at++;
        return take(parser, "rolls?") ? roll : NO_NUMBER;
    }
    const Term *term = take_term(parser, TERM_QUANTITY);
    return term && term->id < MAX_NUMBERS ? term->id : NO_NUMBER;
}

// Each by its first name.
static bool refuse_quantity(Parser *parser) {
    const Rulebook *book = parser->book;
    const char *names[QUANTITY_COUNT];
    bool is_listed[QUANTITY_COUNT] = {false};
    int count = 0;
    for (const Term *term = book->terms; term < book->terms + book->term_count; term++) {
        if (term->kind != TERM_QUANTITY || is_listed[term->id]) continue;
        is_listed[term->id] = true;
        names[count++] = term->id < MAX_NUMBERS ? book->number_names[term->id] : term->name;
    }
    Text list = {0};
    for (int i = 0; i < count; i++)
        text_format(&list, "%s%s", i == 0 ? "" : i + 1 < count ? ", " : " or ", names[i]);
    refuse(parser, parser->at, "In these rules a modifier can change the %s.", text_string(&list));
    text_free(&list);
    return false;
}

static bool parse_quantity_word(Parser *parser, bool may_be_bare, Modifier *modifier) {
    const Term *term = modifier->change == CHANGE_REROLL ? NULL : take_term(parser, TERM_QUANTITY);
    modifier->quantity = term                                ? term->id
                         : modifier->change == CHANGE_REROLL ? take_roll(parser)
                                                             : NO_NUMBER;
    // `Add 1 to melee` means the roll.
    if (modifier->quantity == NO_NUMBER && may_be_bare &&
        (next_is(parser, "if|unless|when|for|against|.") || parser->at == parser->end))
        modifier->quantity = roll_called(parser, PURPOSE_WORDS[ROLL_MELEE]);
    if (modifier->quantity != NO_NUMBER) return true;
    return !parser_guess(parser).text && !parser->loading->completions && refuse_quantity(parser);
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
    // A game's own name, such as `Melee` or `shooting skill`, is not a kind of attack.
    Parser trial = *parser;
    if (!take_term(&trial, TERM_QUANTITY)) parse_attack_kind(parser, modifier);
    bool may_be_bare = parser->at > start &&
                       (modifier->change == CHANGE_ADD || modifier->change == CHANGE_REROLL) &&
                       attacks_read(&parser->book->settings, FACT_ATTACK_ROLL);
    if (!parse_quantity_word(parser, may_be_bare, modifier)) return false;
    if (side != NO_SIDE || is_typed) require_role(parser, modifier, ROLE_OWNER, owners);
    return parse_parties(parser, modifier);
}

static bool is_of_length(const Parser *parser, int quantity) {
    return quantity == NUMBER_MOVE || quantity == NUMBER_RANGE ||
           (quantity == NUMBER_CHARGE_ROLL && !rules_roll_to_charge(&parser->book->settings)) ||
           (quantity >= MAX_NUMBERS &&
            parser->book->attribute_drafts[quantity - MAX_NUMBERS].form == VALUE_LENGTH);
}

static bool parse_amount(Parser *parser, Modifier *modifier) {
    if (next_is(parser, "+")) parser->at++;
    const Token *start = parser->at;
    const Expression *amount = modifier->amount = parse_expression(parser);
    if (!amount) return false;
    if (amount->kind == EXPRESSION_VALUE && abs(amount->value.roll.bonus) > MAX_HITS)
        return refuse_limit(parser, start, MAX_HITS, "added to a roll or taken from it");
    for (const Token *token = start; token < parser->at; token++)
        if (token_is_die(token))
            return refuse(parser, token, "A modifier cannot roll dice. A step of a procedure can.");
    return true;
}

// Whoever writes `subtract -1` means 1 less.
static const Expression *negative_of(Parser *parser, const Expression *amount) {
    if (amount->kind != EXPRESSION_VALUE)
        return expression_joined(parser, EXPRESSION_MINUS, expression_of_number(parser, 0), amount);
    Expression negative = *amount;
    negative.value.roll.bonus = -abs(negative.value.roll.bonus);
    return expression_kept(parser, negative);
}

static bool parse_addition(Parser *parser, Modifier *modifier, bool subtracts) {
    if (!parse_amount(parser, modifier)) return false;
    if (subtracts) modifier->amount = negative_of(parser, modifier->amount);
    take(parser, subtracts ? "from" : "to");
    if (!parse_quantity(parser, modifier)) return false;
    if (!is_of_length(parser, modifier->quantity) && take(parser, "last of all")) {
        modifier->change = CHANGE_ADD_LAST;
        if (!parse_parties(parser, modifier)) return false;
    }
    if (!take(parser, "for each|every")) return true;
    int each = 1;
    if (next_is_number(parser) && !parse_count(parser, 1, MAX_HITS, "in a sum", &each))
        return false;
    const Token *start = parser->at;
    // As in a step, `each friend within 2"` is measured from the unit whose number it is.
    Voice voice = parser->voice;
    parser->voice = VOICE_STEP;
    const Expression *times = parse_count_of_units(parser);
    parser->voice = voice;
    if (!times && !back_to(parser, start) && take(parser, "of? its?"))
        times = parse_possession(parser, ROLE_OWNER);
    if (each > 1)
        times = expression_joined(parser, EXPRESSION_DIVIDED, times,
                                  expression_of_number(parser, each));
    modifier->amount = expression_joined(parser, EXPRESSION_TIMES, modifier->amount, times);
    return modifier->amount != NULL;
}

static bool take_reroll(Parser *parser) {
    return take(parser, "reroll") || take(parser, "re roll");
}

// What follows `reroll` and comes before the roll's name, if anything does.
static Reroll take_which_dice(Parser *parser) {
    if (take(parser, "all? failed")) return REROLL_FAILED;
    return take(parser, "ones") || take(parser, "1 '? s?") ? REROLL_ONES : REROLL_NONE;
}

// What follows `a 6 to hit is`. More of what the roll makes are in place of the one.
static bool parse_six_effect(Parser *parser, Modifier *modifier) {
    Value amount = value_of(1);
    const Term *statistic = take(parser, "its") ? take_term(parser, TERM_WEAPON_STATISTIC) : NULL;
    if (statistic) take(parser, "in");
    if (!take(parser, "a") && (parser->at->kind == TOKEN_NUMBER || token_is_die(parser->at)) &&
        !parse_roll(parser, &amount.roll))
        return false;
    modifier->amount =
        statistic ? expression_of_attribute(parser, statistic->id, ROLE_ACTOR)
                  : expression_kept(parser, (Expression){EXPRESSION_VALUE, .value = amount});
    const Term *makes = take_term(parser, TERM_NUMBER);
    if (!makes || makes->id < FIXED_NUMBERS) return false;
    modifier->makes = makes->id;
    if (take(parser, "as well") || take(parser, "in addition")) return true;
    modifier->instead = true;
    return take(parser, "instead") || roll_with_key(parser, makes->key) == modifier->quantity;
}

// What follows `a 6 to hit`, as in `wounds automatically`: it is one of those instead.
static bool parse_automatic(Parser *parser, Modifier *modifier) {
    const Token *start = parser->at;
    const Term *makes = take_term(parser, TERM_NUMBER);
    if (!makes || makes->id < FIXED_NUMBERS || !take(parser, "automatically"))
        return back_to(parser, start);
    modifier->amount = expression_of_number(parser, 1);
    modifier->makes = makes->id;
    modifier->instead = true;
    return true;
}

// `a 1 to hit always fails`, `a 6 to hit always succeeds`.
static bool parse_sure_face(Parser *parser, Modifier *modifier) {
    const Token *start = parser->at;
    bool is_one = take(parser, "a 1|one to|for");
    if (!is_one && !take(parser, "a 6|six to|for")) return false;
    modifier->change = CHANGE_SURE;
    modifier->quantity = take_roll(parser);
    modifier->amount = expression_of_number(parser, is_one ? 1 : 6);
    return (modifier->quantity != NO_NUMBER &&
            take(parser, is_one ? "always fails|misses" : "always succeeds|hits")) ||
           back_to(parser, start);
}

// `a 6 to hit is …` or `hit rolls of 6 are …`.
static bool parse_six(Parser *parser, Modifier *modifier) {
    const Token *start = parser->at;
    bool leads = take(parser, "a|each? 6|six s? to");
    if (!leads && next_is(parser, "a")) parser->at++;
    modifier->change = CHANGE_SIX;
    modifier->quantity = take_roll(parser);
    if (modifier->quantity == NO_NUMBER || !(leads || take(parser, "of 6")))
        return back_to(parser, start);
    return parse_automatic(parser, modifier) ||
           (take(parser, "is|inflicts|causes|scores|does|counts as?") &&
            parse_six_effect(parser, modifier));
}

static bool parse_own_reroll(Parser *parser, int usual, Modifier *modifier) {
    modifier->change = CHANGE_REROLL;
    modifier->reroll = take_which_dice(parser);
    take(parser, "to?");
    modifier->quantity = take_roll(parser);
    if (modifier->quantity == NO_NUMBER) modifier->quantity = usual;
    if (modifier->reroll == REROLL_NONE && take(parser, "rolls? of 1|one"))
        modifier->reroll = REROLL_ONES;
    return modifier->quantity != NO_NUMBER && modifier->reroll != REROLL_NONE;
}

bool parse_own_dice_rule(Parser *parser, int usual, Modifiers *modifiers) {
    const Token *start = parser->at;
    Modifier modifier = {.attacks = EVERY_ATTACK};
    if (!(take_reroll(parser) ? parse_own_reroll(parser, usual, &modifier)
                              : parse_six(parser, &modifier)))
        return false;
    Modifier *items = ARENA_NEW(parser->arena, Modifier, modifiers->count + 1);
    for (int i = 0; i < modifiers->count; i++) {
        items[i] = modifiers->items[i];
        if (modifier.change == CHANGE_SIX && items[i].change == CHANGE_SIX &&
            items[i].quantity == modifier.quantity)
            return refuse(parser, start, "A 6 on one roll can do only one thing.");
    }
    items[modifiers->count] = modifier;
    *modifiers = (Modifiers){items, modifiers->count + 1};
    return modifiers->count <= MAX_NESTING ||
           refuse_limit(parser, start, MAX_NESTING, "things said of one unit");
}

// `Warband reroll melee rolls of 1`, `Reroll failed saves`.
static bool parse_reroll(Parser *parser, Modifier *modifier) {
    const Token *start = parser->at;
    Filter units = filter_of(WHOSE_ANY);
    if (!take_reroll(parser)) {
        take(parser, "a|each|all?");
        if (!parse_units(parser, AS_SUBJECT, &units) || !take(parser, "may?") ||
            !take_reroll(parser))
            return back_to(parser, start);
        require_role(parser, modifier, ROLE_OWNER, units);
    }
    modifier->change = CHANGE_REROLL;
    modifier->reroll = take_which_dice(parser);
    if (!take(parser, "to|on|in|when?") || !parse_quantity(parser, modifier)) return false;
    if (modifier->reroll != REROLL_NONE) return true;
    modifier->reroll = REROLL_ONES;
    int highest = 1;
    if (!take(parser, "of 1|one") &&
        !(take(parser, "of") && parse_count(parser, 2, 5, "pips to roll again", &highest) &&
          take(parser, "or less")))
        return false;
    if (highest > 1) modifier->amount = expression_of_number(parser, highest);
    return parse_parties(parser, modifier);
}

// `Make melee rolls twice and keep the higher`.
static bool parse_second_roll(Parser *parser, Modifier *modifier) {
    static const char *const KEPT[] = {"the lower|lowest", "the higher|highest", "both"};
    const Token *start = parser->at;
    modifier->change = CHANGE_REROLL;
    if (!parse_quantity(parser, modifier) || !take(parser, "twice and keep")) return false;
    int kept = TAKE_ANY(parser, KEPT);
    kept += kept == REROLL_KEEP_BOTH - REROLL_KEEP_LOWER && take(parser, "after each 6");
    modifier->reroll = (Reroll)(REROLL_KEEP_LOWER + kept);
    if (modifier->quantity != roll_called(parser, PURPOSE_WORDS[ROLL_MELEE]) ||
        !attacks_read(&parser->book->settings, FACT_ATTACK_ROLL))
        return refuse(parser, start,
                      "Only a roll for hits can be made twice. Other dice can be rerolled.");
    return kept >= 0 && parse_parties(parser, modifier);
}

// `Set hits to at most 8`.
static void parse_bound(Parser *parser, Modifier *modifier) {
    if (is_of_length(parser, modifier->quantity)) return;
    if (take(parser, "at most"))
        modifier->change = CHANGE_MOST;
    else if (take(parser, "at least"))
        modifier->change = CHANGE_LEAST;
}

// `Add its Move to charge rolls` adds so many pips.
static void count_in_pips(Parser *parser, Modifier *modifier) {
    bool is_distance =
        modifier->quantity == NUMBER_RUN_ROLL || modifier->quantity == NUMBER_CHARGE_ROLL;
    if (!is_distance || is_of_length(parser, modifier->quantity) || !modifier->amount->is_length)
        return;
    Value pip = {{0, D6, 1}, parser->book->settings.models.pip, VALUE_LENGTH};
    modifier->amount = expression_joined(
        parser, EXPRESSION_DIVIDED, modifier->amount,
        expression_kept(parser, (Expression){EXPRESSION_VALUE, true, .value = pip}));
}

static bool parse_operand(Parser *parser, Modifier *modifier, bool sets) {
    bool read = take(parser, sets ? "to" : "by");
    if (sets) parse_bound(parser, modifier);
    return read && parse_amount(parser, modifier) && parse_parties(parser, modifier);
}

static bool parse_change(Parser *parser, Modifier *modifier) {
    enum { SET, ADD, SUBTRACT, HALVE, DOUBLE, TRIPLE, MULTIPLY };
    static const char *const VERBS[] = {"set",    "add",           "subtract|deduct", "halve",
                                        "double", "triple|treble", "multiply"};
    const Token *start = parser->at;
    int verb = TAKE_ANY(parser, VERBS);
    if (verb < 0 && take(parser, "make")) return parse_second_roll(parser, modifier);
    if (verb < 0)
        return parse_sure_face(parser, modifier) || parse_reroll(parser, modifier) ||
               (parser->at == start && parse_six(parser, modifier));
    modifier->change = verb == SET     ? CHANGE_SET
                       : verb < HALVE  ? CHANGE_ADD
                       : verb == HALVE ? CHANGE_HALVE
                                       : CHANGE_MULTIPLY;
    if (verb == DOUBLE || verb == TRIPLE)
        modifier->amount = expression_of_number(parser, verb == DOUBLE ? 2 : 3);
    bool is_limit = modifier->change == CHANGE_ADD && take(parser, "at most");
    bool read = modifier->change == CHANGE_ADD ? parse_addition(parser, modifier, verb == SUBTRACT)
                                               : parse_quantity(parser, modifier);
    if (is_limit) modifier->change = CHANGE_LIMIT;
    read =
        read && ((verb != SET && verb != MULTIPLY) || parse_operand(parser, modifier, verb == SET));
    if (read && verb < HALVE) count_in_pips(parser, modifier);
    if (!read || verb >= HALVE ||
        modifier->amount->is_length == is_of_length(parser, modifier->quantity))
        return read;
    return refuse(parser, start,
                  modifier->amount->is_length
                      ? "That is a number, and so cannot change by a length."
                      : "That is a length, so give the amount its unit: 2\".");
}

bool parse_modifier(Parser *parser, Modifier *modifier) {
    const Token *start = parser->at;
    *modifier = (Modifier){.attacks = EVERY_ATTACK};
    if (!parse_proviso(parser, &modifier->condition)) return false;
    if (modifier->condition) take(parser, ",|:? then?");
    if (!parse_change(parser, modifier)) return false;
    for (int i = 0; i < 2; i++)
        if (!parse_proviso(parser, &modifier->condition)) return false;
    return !tokens_mention(start, parser->at, "natural\troll") ||
           (attacks_read(&parser->book->settings, FACT_ATTACK_ROLL) &&
            modifier->quantity >= FIXED_NUMBERS &&
            modifier->quantity != roll_called(parser, PURPOSE_WORDS[ROLL_MELEE])) ||
           refuse(parser, start,
                  "The natural roll is of a roll for hits, and can change only the hits.");
}
