#include "language/conditions/expressions.h"

#include "language/syntax/phrase.h"
#include "language/syntax/values.h"

// Formulas may use one another, so the work of one is counted with all that it leads to.
enum { MOST_FORMULA_WORDS = 20000 };

const Expression *expression_kept(Parser *parser, Expression expression) {
    return arena_copy(parser->arena, &expression, 1, sizeof expression);
}

static const Expression *expression_of_value(Parser *parser, Value value) {
    return expression_kept(
        parser, (Expression){EXPRESSION_VALUE, value.form == VALUE_LENGTH, .value = value});
}

const Expression *expression_of_number(Parser *parser, int number) {
    return expression_of_value(parser, value_of(number));
}

const Expression *expression_of_fact(Parser *parser, Fact fact, Role role) {
    parser->reads.facts |= 1U << fact;
    return expression_kept(parser,
                           (Expression){EXPRESSION_FACT, fact >= FACT_MOVE && fact <= FACT_DISTANCE,
                                        role, .id = (int)fact});
}

const Expression *expression_of_attribute(Parser *parser, int id, Role role) {
    const Attribute *attribute = &parser->book->attributes[id];
    const AttributeDraft *draft = &parser->book->attribute_drafts[id];
    bool is_length = draft->form == VALUE_LENGTH;
    if (attribute->holder == HELD_BY_RULES)
        return expression_kept(
            parser, (Expression){EXPRESSION_VALUE, is_length, .value = attribute->usual});
    parser->reads.weapon |= attribute->holder == HELD_BY_WEAPON;
    parser->reads.formula_words += draft->formula_words << fewer(parser->depth, 12);
    if (parser->reads.formula_words > MOST_FORMULA_WORDS)
        refuse_limit(parser, parser->at - 1, MOST_FORMULA_WORDS,
                     "words, counting each formula as often as it is worked out");
    if (parser->in_formula && draft->settings[ATTRIBUTE_FORMULA] && !attribute->formula)
        refuse(parser, parser->at - 1, "A formula can use only those that are declared above it.");
    return parser->failed ? NULL
                          : expression_kept(parser, (Expression){EXPRESSION_ATTRIBUTE, is_length,
                                                                 role, .id = id});
}

static bool is_constant(const Expression *expression) {
    return expression->kind == EXPRESSION_VALUE && expression->value.roll.count == 0;
}

static bool is_nothing(const Expression *expression) {
    return is_constant(expression) && value_is_zero(&expression->value);
}

bool check_alike(Parser *parser, const Expression *left, const Expression *right) {
    return left->is_length == right->is_length || is_nothing(left) || is_nothing(right) ||
           refuse(parser, parser->at - 1,
                  "One of these is a length, and the other is not. Give a length its unit: 3\".");
}

const Expression *expression_joined(Parser *parser, ExpressionKind kind, const Expression *left,
                                    const Expression *right) {
    if (!left || !right) return NULL;
    bool scales = kind >= EXPRESSION_TIMES && kind <= EXPRESSION_DIVIDED_UP;
    if (!scales && !check_alike(parser, left, right)) return NULL;
    bool is_length = kind == EXPRESSION_TIMES || !scales ? left->is_length || right->is_length
                                                         : left->is_length && !right->is_length;
    // `d3 + 1` stays one roll, so that many of it can be rolled as one handful.
    if ((kind == EXPRESSION_PLUS || kind == EXPRESSION_MINUS) && !is_length &&
        left->kind == EXPRESSION_VALUE && is_constant(right)) {
        Value sum = left->value;
        sum.roll.bonus += (kind == EXPRESSION_PLUS ? 1 : -1) * right->value.roll.bonus;
        return expression_of_value(parser, sum);
    }
    return expression_kept(parser, (Expression){kind, is_length, .left = left, .right = right});
}

// A name may stand in quotation marks, which helps where it is a phrase.
static const Term *take_name(Parser *parser, unsigned kinds) {
    const Token *start = parser->at;
    if (next_is(parser, "the \"")) parser->at++;
    bool quoted = next_is(parser, "\"") && take(parser, "\"");
    const Term *term = take_term(parser, kinds);
    if (term && (!quoted || take(parser, "\""))) return term;
    back_to(parser, start);
    return NULL;
}

// Of two that start alike, the longer comes first.
static const struct {
    const char *phrase;
    Fact fact;
} FACTS[] = {
    {"hits|wounds left", FACT_HITS_LEFT},
    {"hits|wounds this phase", FACT_HITS_THIS_PHASE},
    {"hits|wounds this turn", FACT_HITS_THIS_TURN},
    {"hits|wounds inflicted", FACT_INFLICTED},
    {"hits|wounds", FACT_HITS},
    {"starting bases|models", FACT_FULL_BASES},
    {"bases|models|figures", FACT_BASES},
    {"full ranks", FACT_FULL_RANKS},
    {"ranks", FACT_RANKS},
    {"files", FACT_FILES},
    {"losses", FACT_LOSSES},
    {"Move", FACT_MOVE},
    {"Range", FACT_RANGE},
    {"depth", FACT_DEPTH},
    {"frontage", FACT_FRONTAGE},
    {"Melee or Shooting dice", FACT_ATTACK_DICE},
    {"Melee or Shooting", FACT_ATTACK_ROLL},
    {"Melee", FACT_MELEE},
    {"Shooting", FACT_SHOOTING},
};

const Expression *parse_possession(Parser *parser, Role role) {
    const Token *start = parser->at;
    const Term *term = take_name(parser, TERM_ATTRIBUTE);
    const Token *after_name = parser->at;
    back_to(parser, start);
    for (size_t i = 0; i < sizeof FACTS / sizeof *FACTS; i++) {
        if (take(parser, FACTS[i].phrase) && parser->at > after_name)
            return expression_of_fact(parser, FACTS[i].fact, role);
        back_to(parser, start);
    }
    back_to(parser, after_name);
    return term ? expression_of_attribute(parser, term->id, role) : NULL;
}

bool parse_role_word(Parser *parser, Role *role) {
    bool in_step = parser->voice == VOICE_STEP;
    if (!in_step && parser->voice != VOICE_MODIFIER) return false;
    if (take(parser, "the? target|defender") || (in_step && take(parser, "the|that enemy"))) {
        *role = ROLE_TARGET;
        parser->reads.target = true;
        return true;
    }
    *role = ROLE_ACTOR;
    if (take(parser, "the? attacker|shooter")) {
        if (parser->attacker_is_target) *role = ROLE_TARGET;
        return true;
    }
    if (!in_step && !parser->loading->is_old_game) *role = ROLE_OWNER;
    if (take(parser, "the|that unit")) return true;
    *role = parser->subject;
    return in_step && take(parser, "it|they|them");
}

const Expression *parse_side_possession(Parser *parser, Whose whose) {
    const Token *start = parser->at;
    const Term *term = take_name(parser, TERM_ATTRIBUTE | TERM_TERRAIN_KIND);
    bool is_counter = term && term->kind == TERM_ATTRIBUTE;
    if (!term || (is_counter && parser->book->attributes[term->id].holder != HELD_BY_SIDE)) {
        back_to(parser, start);
        return NULL;
    }
    return expression_kept(parser, (Expression){is_counter ? EXPRESSION_ATTRIBUTE : EXPRESSION_FACT,
                                                .role = ROLE_NOBODY, .whose = whose,
                                                .id = is_counter ? term->id : FACT_CLAIMS});
}

// `Red's score`, `the other side's markers`.
static const Expression *parse_owned_by_side(Parser *parser) {
    Side side = NO_SIDE;
    if (take(parser, "the other|enemy side's")) return parse_side_possession(parser, WHOSE_ENEMY);
    if (take(parser, "its|our side's")) return parse_side_possession(parser, WHOSE_ANY);
    if (!parse_side(parser, &side)) return NULL;
    return parse_side_possession(parser, side == RED ? WHOSE_RED : WHOSE_BLUE);
}

static const Expression *parse_owned(Parser *parser) {
    const Token *start = parser->at;
    const Term *term = NULL;
    if (parser->has_weapon && take(parser, "the? weapon's"))
        term = take_name(parser, TERM_WEAPON_STATISTIC);
    else if (parser->has_action &&
             (take(parser, "the? action's") || take_term(parser, TERM_ACTION_KIND)))
        term = take_name(parser, TERM_ACTION_STATISTIC);
    if (term) return expression_of_attribute(parser, term->id, ROLE_ACTOR);
    back_to(parser, start);
    Role role = parser->subject;
    bool is_its = parser->subject != ROLE_NOBODY && take(parser, "its|their");
    if (!is_its && take(parser, "its|our side's?")) role = ROLE_NOBODY;
    if (!is_its && parser->at == start && !parse_role_word(parser, &role)) return NULL;
    if (next_is(parser, "side's")) parser->at++;
    return parse_possession(parser, role);
}

const Expression *parse_literal(Parser *parser) {
    const Token *start = parser->at;
    if (take(parser, "yes|no")) return expression_of_number(parser, token_is(start, "yes"));
    Value value = value_of(0);
    if (parse_dice(parser, &value.roll)) {
        if (parse_pip(parser, &value.pip)) value.form = VALUE_LENGTH;
        return expression_of_value(parser, value);
    }
    if (start < parser->end && start->kind == TOKEN_NUMBER &&
        is_unit_of_length(start + 1, parser->end)) {
        value = (Value){{0, D6, 1}, 0, VALUE_LENGTH};
        return parse_length(parser, &value.pip) ? expression_of_value(parser, value) : NULL;
    }
    bool negative = next_is(parser, "-") && take(parser, "-");
    if (!parse_count(parser, 0, MAX_COUNT, "in a sum", &value.roll.bonus)) return NULL;
    if (negative) value.roll.bonus = -value.roll.bonus;
    return expression_of_value(parser, value);
}

static const Expression *total_over_units(Parser *parser, const Expression *each) {
    Filter units = filter_of(WHOSE_ANY);
    parser->depth += PARTY_DEPTH - 1;
    bool read = parser_descend(parser) && each && parse_units(parser, AS_OBJECT, &units);
    parser->depth -= PARTY_DEPTH;
    if (!read) return NULL;
    return expression_kept(
        parser, (Expression){EXPRESSION_TOTAL, each->is_length, .left = each,
                             .units = arena_copy(parser->arena, &units, 1, sizeof units)});
}

const Expression *parse_count_of_units(Parser *parser) {
    return total_over_units(parser, expression_of_number(parser, 1));
}

static const Expression *parse_term(Parser *parser);

static const Expression *parse_half(Parser *parser) {
    const Expression *whole = parse_term(parser);
    ExpressionKind kind =
        take(parser, ",? rounded down") ? EXPRESSION_DIVIDED : EXPRESSION_DIVIDED_UP;
    if (next_is(parser, ",? rounded up")) take(parser, ",? rounded up");
    return expression_joined(parser, kind, whole, expression_of_number(parser, 2));
}

static const Expression *parse_function(Parser *parser) {
    if (take(parser, "(")) {
        const Expression *inner = parse_formula(parser);
        return inner && take(parser, ")") ? inner : NULL;
    }
    if (take(parser, "twice"))
        return expression_joined(parser, EXPRESSION_TIMES, parse_term(parser),
                                 expression_of_number(parser, 2));
    if (take(parser, "half of?")) return parse_half(parser);
    bool higher = take(parser, "the higher|greater of");
    if (higher || take(parser, "the lower|lesser of")) {
        const Expression *left = parse_expression(parser);
        const Expression *right = left && take(parser, "and") ? parse_expression(parser) : NULL;
        return expression_joined(parser, higher ? EXPRESSION_HIGHER : EXPRESSION_LOWER, left,
                                 right);
    }
    if (take(parser, "the highest")) {
        const Expression *roll = parse_term(parser);
        bool is_roll = roll && roll->kind == EXPRESSION_VALUE && !roll->is_length;
        return is_roll ? expression_of_number(parser, highest_roll(roll->value.roll)) : NULL;
    }
    if (take(parser, "the number of")) return parse_count_of_units(parser);
    if (!take(parser, "the total")) return NULL;
    const Expression *each = parse_possession(parser, ROLE_SELF);
    return each && take(parser, "of") ? total_over_units(parser, each) : NULL;
}

static const Expression *parse_named(Parser *parser) {
    bool in_step = parser->voice == VOICE_STEP;
    const Token *start = parser->at;
    if ((in_step || parser->voice == VOICE_MODIFIER) && next_is(parser, "the natural roll")) {
        parser->at += 3;
        parser->reads.numbers |= UINT64_C(1) << NUMBER_DIE;
        return expression_kept(parser, (Expression){EXPRESSION_NUMBER, .id = NUMBER_DIE});
    }
    const Term *chart = take_name(parser, TERM_CHART);
    if (chart && take(parser, "chart")) return read_chart(parser, chart);
    back_to(parser, start);
    const Term *term =
        take_name(parser, TERM_SETTING | TERM_ATTRIBUTE | (in_step ? TERM_NUMBER : 0));
    if (term && term->kind != TERM_NUMBER) {
        Holder holder = parser->book->attributes[term->id].holder;
        bool of_unit = holder == HELD_BY_TYPE || holder == HELD_BY_UNIT;
        if (of_unit && parser->subject == ROLE_NOBODY) return NULL;
        return expression_of_attribute(parser, term->id, of_unit ? parser->subject : ROLE_NOBODY);
    }
    if (term || (in_step && (take(parser, "that") || take(parser, "the total|result")))) {
        int number = term ? term->id : NUMBER_ROLL;
        parser->reads.numbers |= UINT64_C(1) << number;
        return expression_kept(parser, (Expression){EXPRESSION_NUMBER, .id = number});
    }
    if (take(parser, "the turn")) return expression_of_fact(parser, FACT_TURN, ROLE_NOBODY);
    if (!take(parser, parser->voice == VOICE_MODIFIER ? "the distance|range" : "the distance"))
        return NULL;
    if (next_is(parser, "to the target")) take(parser, "to the target");
    return expression_of_fact(parser, FACT_DISTANCE, ROLE_NOBODY);
}

static const Expression *parse_term(Parser *parser) {
    static const Expression *(*const FORMS[])(Parser *) = {parse_function, parse_owned_by_side,
                                                           parse_owned, parse_named, parse_literal};
    const Token *start = parser->at;
    const Expression *term = NULL;
    // Every fact is first tried as a sum, which must not use up its last level.
    bool descends = ++parser->depth <= MAX_NESTING + 1 || parser_descend(parser);
    for (size_t i = 0; descends && i < sizeof FORMS / sizeof *FORMS && !term; i++) {
        term = FORMS[i](parser);
        if (!term) back_to(parser, start);
    }
    parser->depth--;
    return parser->failed ? NULL : term;
}

static const Expression *parse_product(Parser *parser) {
    const Expression *whole = parse_term(parser);
    for (int i = 0; whole && i < MAX_NESTING; i++) {
        bool divides = take(parser, "divided by");
        if (!divides && !take(parser, "times|x|*")) break;
        const Expression *part = parse_term(parser);
        bool up = divides && take(parser, ",? rounded up");
        if (divides && next_is(parser, ",? rounded down")) take(parser, ",? rounded down");
        whole = expression_joined(parser,
                                  up        ? EXPRESSION_DIVIDED_UP
                                  : divides ? EXPRESSION_DIVIDED
                                            : EXPRESSION_TIMES,
                                  whole, part);
    }
    return whole;
}

const Expression *parse_expression(Parser *parser) {
    const Expression *whole = parse_product(parser);
    for (int i = 0; whole && i < MAX_NESTING; i++) {
        const Token *sign = parser->at;
        bool less = take(parser, "-|minus");
        if (!less && !take(parser, "+|plus")) break;
        const Expression *part = parse_product(parser);
        // `4+` is a score, and no sum.
        if (!part && token_is(sign, "+") && is_constant(whole) && !parser->failed) break;
        whole = expression_joined(parser, less ? EXPRESSION_MINUS : EXPRESSION_PLUS, whole, part);
    }
    return whole;
}

const Expression *parse_formula(Parser *parser) {
    const Expression *first = parse_expression(parser);
    const Token *start = parser->at;
    const Condition *condition = NULL;
    if (!first || !next_is(parser, ",? if")) return first;
    if (!parse_proviso(parser, &condition) || !take(parser, ",|; and|or? otherwise|else")) {
        back_to(parser, start);
        return parser->failed ? NULL : first;
    }
    const Expression *second = parser_descend(parser) ? parse_formula(parser) : NULL;
    parser->depth--;
    if (!second || !check_alike(parser, first, second)) return NULL;
    return expression_kept(parser,
                           (Expression){EXPRESSION_IF, first->is_length || second->is_length,
                                        .left = first, .right = second, .condition = condition});
}

bool parse_fixed_length(Parser *parser, Length *length) {
    const Token *start = parser->at;
    const Term *term = take_name(parser, TERM_SETTING);
    if (!term || parser->book->attribute_drafts[term->id].form != VALUE_LENGTH) {
        back_to(parser, start);
        return parse_length(parser, length);
    }
    const Value *value = &parser->book->attributes[term->id].usual;
    *length = roll_mean(value->roll) * value->pip;
    return true;
}

bool check_no_dice(Parser *parser, const Token *first) {
    for (const Token *token = first; token < parser->at; token++)
        if (token_is_die(token) && !(token > first && phrase_starts("highest", token - 1, token)))
            return refuse(parser, token,
                          "Roll first, and then ask of the roll: \"it rolls 2d6, and if that is "
                          "more than 7, …\".");
    return true;
}

static bool parse_comparator(Parser *parser, Comparison *comparison, bool *negated) {
    static const char *const WORDS[] = {"is less|lower than",
                                        "is at most",
                                        "is exactly",
                                        "is at least",
                                        "is more|greater|higher than",
                                        "is under|below",
                                        "is no more than",
                                        "equals",
                                        "reaches",
                                        "beats|exceeds"};
    *negated = take(parser, "does not");
    int word = TAKE_ANY(parser, WORDS);
    if (word < 0 && take(parser, "is over|above")) word = MORE_THAN;
    *comparison = word < 0 ? EXACTLY : (Comparison)(word % 5);
    if (word >= 0) return true;
    *negated = take(parser, "is not");
    return *negated || take(parser, "is");
}

bool parse_comparing(Parser *parser, Condition *fact) {
    const Token *start = parser->at;
    *fact = fact_of(CONDITION_COMPARES);
    bool negated = false;
    fact->left = parse_expression(parser);
    if (!fact->left || !parse_comparator(parser, &fact->comparison, &negated)) return false;
    fact->right = parse_expression(parser);
    if (!fact->right || !check_alike(parser, fact->left, fact->right)) return false;
    if (fact->comparison == EXACTLY) parse_or_more(parser, &fact->comparison);
    if (token_is(parser->at - 1, "+")) fact->comparison = AT_LEAST;
    if (fact->left->kind == EXPRESSION_FACT && fact->left->id == FACT_TURN)
        parser->reads.last_turn = MAX_TURNS;
    return check_no_dice(parser, start) && negate_if(parser, negated, fact);
}

// After `than`, `it` is the other unit, and `its` the one that is being described.
static bool parse_rival(Parser *parser, Trait *trait) {
    const Token *start = parser->at;
    Role subject = parser->subject;
    parser->subject = ROLE_SELF;
    trait->right = parse_expression(parser);
    parser->subject = subject;
    if (trait->right)
        return check_no_dice(parser, start) && check_alike(parser, trait->left, trait->right);
    back_to(parser, start);
    Expression theirs = *trait->left;
    bool opponent = parser->voice == VOICE_OPPONENT;
    theirs.role = opponent && take(parser, "that enemy|unit") ? ROLE_MATCH : ROLE_ACTOR;
    if (parser->at == start && !(opponent && take(parser, "it|they")) &&
        !parse_role_word(parser, &theirs.role))
        return false;
    trait->right = expression_kept(parser, theirs);
    if (next_is(parser, "has|does")) parser->at++;
    return true;
}

static bool parse_rival_measure(Parser *parser, Trait *trait) {
    static const char *const WORDS[] = {"fewer|less|lower", "no more|higher", "the same",
                                        "no fewer|less|lower", "more|higher"};
    take(parser, "a?");
    int word = TAKE_ANY(parser, WORDS);
    if (word < 0 && take(parser, "at? least? as many|much")) word = AT_LEAST;
    if (word < 0) return false;
    trait->comparison = (Comparison)word;
    trait->left = parse_possession(parser, ROLE_SELF);
    return trait->left && take(parser, "than|as") && parse_rival(parser, trait);
}

bool parse_measure_trait(Parser *parser, Trait *trait) {
    const Token *start = parser->at;
    Trait found = trait_of(TRAIT_COMPARES, trait->negated);
    if (parse_rival_measure(parser, &found)) {
        found.name =
            arena_format(parser->arena, "has %s", tokens_typed(parser->arena, start, parser->at));
        *trait = found;
        return true;
    }
    back_to(parser, start);
    bool none = !next_is(parser, "no more|less") && take(parser, "no");
    bool counted = !none && parse_comparison(parser, &found.comparison, &found.amount);
    if (!none && !counted) take(parser, "a|any?");
    found.left = parse_possession(parser, ROLE_SELF);
    // Hits and models are counted by phrases of their own.
    bool is_fact = found.left && found.left->kind == EXPRESSION_FACT;
    if (!found.left || (is_fact && (counted || none) && found.left->id <= FACT_BASES) ||
        (is_fact && found.left->id >= FACT_MOVE))
        return back_to(parser, start);
    if (!none && !counted && next_is(parser, "of"))
        counted = take(parser, "of") && parse_comparison(parser, &found.comparison, &found.amount);
    if (counted && found.comparison == EXACTLY) parse_or_more(parser, &found.comparison);
    if (next_is(parser, "left")) parser->at++;
    if (!counted) found.comparison = MORE_THAN;
    found.negated ^= none;
    found.name = arena_format(parser->arena, none ? "has any %s" : "has %s",
                              tokens_typed(parser->arena, start + none, parser->at));
    found.right = expression_of_number(parser, found.amount);
    const Attribute *attribute = is_fact ? NULL : &parser->book->attributes[found.left->id];
    if (!counted && attribute && attribute->holder == HELD_BY_TYPE &&
        !parser->book->attribute_drafts[found.left->id].settings[ATTRIBUTE_FORMULA]) {
        found.kind = TRAIT_GIVEN;
        found.amount = found.left->id;
        found.left = found.right = NULL;
    }
    *trait = found;
    return !parser->failed;
}

bool parse_state_trait(Parser *parser, Trait *trait) {
    const Term *state = take_term(parser, TERM_STATE);
    if (!state) return false;
    trait->kind = TRAIT_COMPARES;
    trait->name = arena_format(parser->arena, "is %s", state->name);
    trait->left = expression_of_attribute(parser, state->id, ROLE_SELF);
    trait->comparison = MORE_THAN;
    trait->right = expression_of_number(parser, 0);
    return true;
}
