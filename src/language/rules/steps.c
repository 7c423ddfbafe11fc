// The shape of a step: its conditions, who it is about, and its dice.
#include "language/rules/steps.h"

#include "language/rules/attributes.h"
#include "language/syntax/phrase.h"
#include "language/syntax/prose.h"
#include "language/syntax/values.h"
#include "language/syntax/wrapping.h"

#include <string.h>

// With those of the procedures that it calls, each time. It bounds the work of reading one.
enum { MOST_STEPS_IN_ALL = 2000, MOST_WORDS_A_NAME = 5 };

void steps_open(StepList *list, RuleReader *reader) {
    *list = (StepList){.reader = reader, .tail = &list->first};
}

Parser step_parser(const RuleReader *reader, const Statement *statement) {
    Parser parser = parser_of(reader->loading, reader->book, statement);
    parser.voice = VOICE_STEP;
    parser.subject = ROLE_ACTOR;
    return parser;
}

void words_read_add(WordsRead *all, const WordsRead *more) {
    all->numbers |= more->numbers | more->earlier_numbers;
    all->facts |= more->facts;
    all->weapon |= more->weapon;
    if (more->last_turn > all->last_turn) all->last_turn = more->last_turn;
}

// Counts as a step's own the numbers that have been read since the one before.
static void claim_reads(Parser *parser, RuleStep *step) {
    step->reads |= parser->reads.numbers;
    parser->reads.earlier_numbers |= parser->reads.numbers;
    parser->reads.numbers = 0;
}

RuleStep *steps_add(Parser *parser, StepList *list, RuleStepKind kind, Role role) {
    RuleStep *step = ARENA_NEW(parser->arena, RuleStep, 1);
    *step =
        (RuleStep){.kind = kind, .role = role, .number = NO_NUMBER, .attack = ATTACK_KIND_COUNT};
    claim_reads(parser, step);
    if (++list->size > MOST_STEPS_IN_ALL || list->added_count == MAX_WORDS_A_RULE) {
        refuse_limit(parser, parser->at - 1, MOST_STEPS_IN_ALL,
                     "steps, counting a procedure's each time that it is called");
        return step;
    }
    list->added[list->added_count++] = step;
    list->has_effects |= kind > DO_HIT || kind == DO_ASK || kind == DO_DRAW ||
                         (kind == DO_HIT && role != ROLE_TARGET);
    *list->tail = step;
    list->tail = &step->next;
    return step;
}

void steps_quote(StepList *list, const char *sentence) {
    for (int i = 0; i < list->reader->rules->restraint_count; i++)
        if (!list->reader->restraints[i].text) list->reader->restraints[i].text = sentence;
    while (list->added_count > 0) list->added[--list->added_count]->sentence = sentence;
}

// What follows goes into the step's body, to the end of the sentence.
static void open_body(const Parser *parser, StepList *list, RuleStep *step) {
    if (!list->resume) {
        list->resume = &step->next;
        list->subject_before = parser->subject;
    }
    list->tail = &step->body;
}

static void end_sentence(Parser *parser, StepList *list) {
    if (!list->resume) return;
    list->tail = list->resume;
    list->resume = NULL;
    parser->subject = list->subject_before;
}

// A new name runs up to the first word that could not be a part of one.
static const char *take_new_name(Parser *parser) {
    const Token *first = parser->at;
    while (parser->at < parser->end && parser->at->kind == TOKEN_WORD &&
           parser->at - first < MOST_WORDS_A_NAME &&
           !next_is(parser, "is|becomes|and|if|unless|then|adding|subtracting|needing|against") &&
           !(parser->at > first && parser->at->starts_line &&
             parser->at->text[0] != parser->at->stem[0]))
        parser->at++;
    if (parser->at == first) expect_thing(parser, "a name");
    return parser->at > first && !parser->failed ? tokens_typed(parser->arena, first, parser->at)
                                                 : NULL;
}

static bool parse_tally(Parser *parser, StepList *list, int *number) {
    const char *name = take_new_name(parser);
    *number = name ? declare_number(list->reader->book, parser, name, false) : NO_NUMBER;
    if (*number != NO_NUMBER && *number < FIXED_NUMBERS)
        return refuse(parser, parser->at - 1, "\"%s\" already means something. Use another word.",
                      name);
    return *number != NO_NUMBER;
}

// What follows `for each`. A number that nothing has named yet may be made by a 6.
static const Expression *parse_each(Parser *parser, StepList *list) {
    const Token *start = parser->at;
    if (parser->has_weapon && take(parser, "model|base that uses the weapon")) {
        parser->reads.facts |= 1U << FACT_ATTACKERS;
        return expression_kept(parser, (Expression){EXPRESSION_FACT, .id = FACT_ATTACKERS});
    }
    const Term *number = take_term(parser, TERM_NUMBER);
    const Expression *count = number ? NULL : parse_possession(parser, parser->subject);
    if (!number && !count && !back_to(parser, start)) count = parse_count_of_units(parser);
    if (count) return count;
    int id = number ? number->id : NO_NUMBER;
    if (!number && !back_to(parser, start) && parser->has_weapon && !parse_tally(parser, list, &id))
        return NULL;
    if (id < 0) return NULL;
    parser->reads.earlier_numbers |= UINT64_C(1) << id;
    return expression_kept(parser, (Expression){EXPRESSION_NUMBER, .id = id});
}

static bool check_count(Parser *parser, const Token *start, const Expression *count) {
    return count &&
           (!count->is_length || refuse(parser, start, "This must be a number, and not a length."));
}

// `For each wound, add d3 to the damage`, or just `Add 1 to the damage`.
static bool parse_adding(Parser *parser, StepList *list) {
    const Expression *times = expression_of_number(parser, 1);
    if (take(parser, "for each") && !((times = parse_each(parser, list)) && take(parser, ",")))
        return false;
    const Token *start = parser->at;
    const Expression *added = take(parser, "add") ? parse_expression(parser) : NULL;
    int makes = NO_NUMBER;
    if (!check_count(parser, start, added) || !take(parser, "to the") ||
        !parse_tally(parser, list, &makes))
        return false;
    for (const Token *token = start; added->left && token < parser->at; token++)
        if (token_is_die(token))
            return refuse(parser, token, "Add one roll at a time, such as d3+1.");
    RuleStep *step = steps_add(parser, list, DO_ADD_UP, parser->subject);
    step->amount = times;
    step->added = added;
    step->makes = makes;
    list->tallies |= UINT64_C(1) << makes;
    return true;
}

// `The hits are half the roll`.
static bool parse_naming(Parser *parser, StepList *list) {
    if (!next_is(parser, "the") || next_is(parser, "the "
                                                   "unit|attacker|target|defender|enemy|shooter|"
                                                   "closest|weakest|strongest|most|other|side"))
        return false;
    parser->at++;
    const char *name = take_new_name(parser);
    if (!name || !take(parser, "is|becomes")) return false;
    const Token *start = parser->at;
    const Expression *amount = parse_formula(parser);
    if (!check_count(parser, start, amount)) return false;
    const Term *counter =
        rulebook_find(parser->book, TERM_ATTRIBUTE, name_key(parser->arena, name));
    bool of_game = counter && parser->book->attributes[counter->id].holder == HELD_BY_GAME;
    RuleStep *step = steps_add(parser, list, of_game ? DO_CHANGE : DO_SET, ROLE_ACTOR);
    step->amount = amount;
    if (of_game) step->changed = expression_of_attribute(parser, counter->id, ROLE_NOBODY);
    if (of_game) return true;
    bool is_the_roll = phrase_is("total|result", start - 2, start - 1) && !strchr(name, ' ');
    step->number =
        is_the_roll ? NUMBER_ROLL : declare_number(list->reader->book, parser, name, true);
    return step->number != NO_NUMBER;
}

static bool names_number(const Expression *sum, int number) {
    return sum && ((sum->kind == EXPRESSION_NUMBER && sum->id == number) ||
                   names_number(sum->left, number) || names_number(sum->right, number));
}

// `. Each that reaches its Save cancels a hit`, which makes a roll a pool.
static bool parse_counting(Parser *parser, StepList *list, RuleStep *step) {
    bool fails = take(parser, "fails|misses") && take(parser, "to? reach?");
    const Token *start = parser->at;
    if (!fails && !take(parser, "reaches|shows")) return false;
    step->kind = DO_POOL;
    step->counting = fails ? COUNT_FAILURES : COUNT_SUCCESSES;
    step->needs = parse_expression(parser);
    if (!check_count(parser, start, step->needs)) return false;
    if (next_is(parser, "or more")) take(parser, "or more");
    if (!fails && take(parser, "cancels a|one")) step->counting = SUCCESSES_CANCEL;
    if (step->counting != SUCCESSES_CANCEL && !take(parser, "is a|one")) return false;
    if (!parse_tally(parser, list, &step->makes)) return false;
    claim_reads(parser, step);
    const Expression *dice = step->amount;
    if (step->counting != SUCCESSES_CANCEL) list->tallies |= UINT64_C(1) << step->makes;
    if (dice->kind == EXPRESSION_NUMBER && !names_number(step->needs, dice->id) &&
        !names_number(step->added, dice->id))
        step->reads &= ~(UINT64_C(1) << dice->id);
    return step->counting != SUCCESSES_CANCEL ||
           (dice->kind == EXPRESSION_NUMBER && dice->id == step->makes) ||
           refuse(parser, parser->at - 1,
                  "Dice cancel what they are rolled for, as in \"rolls a die for each hit\".");
}

// `to hit`, `adding its losses`, `needing 7 or less`.
static bool parse_roll_details(Parser *parser, StepList *list, RuleStep *step) {
    if (take(parser, ",? to|for")) {
        const char *words = take_new_name(parser);
        step->number = words ? declare_roll(list->reader->book, parser, words) : NO_NUMBER;
        if (step->number == NO_NUMBER) return false;
    }
    const Token *start = parser->at;
    bool subtracts = take(parser, ",? subtracting") || take(parser, "and subtracts");
    if (subtracts || take(parser, ",? adding") || take(parser, "and adds")) {
        step->added = parse_expression(parser);
        if (!check_count(parser, start, step->added)) return false;
        if (subtracts)
            step->added = expression_joined(parser, EXPRESSION_MINUS,
                                            expression_of_number(parser, 0), step->added);
    }
    if (take(parser, ",? needing|against")) {
        step->needs = parse_expression(parser);
        if (!check_count(parser, start, step->needs)) return false;
        step->or_less = take(parser, "or less|lower|under");
        if (next_is(parser, "or more")) take(parser, "or more");
    }
    claim_reads(parser, step);
    return true;
}

static bool parse_rolling(Parser *parser, StepList *list, Role role) {
    const Token *start = parser->at;
    bool each = take(parser, "a|one die|d6 for each");
    const Expression *amount = each ? parse_each(parser, list) : parse_expression(parser);
    if (!check_count(parser, start, amount)) return false;
    bool counted = each || take(parser, "in? dice");
    RuleStep *step = steps_add(parser, list, DO_ROLL, role);
    step->amount = amount;
    if (!parse_roll_details(parser, list, step)) return false;
    Roll dice = amount->kind == EXPRESSION_VALUE ? amount->value.roll : (Roll){0};
    if (step->needs || !(take(parser, ". each die? that") || take(parser, ", and each die? that")))
        return !counted ||
               refuse(parser, parser->at,
                      "Say what the dice do, as in \". Each that reaches 4 is a hit.\"");
    // `It rolls 3d6. Each that …` is three dice.
    if (!counted && dice.count > 0 && dice.die.sides == 6 && !dice.die.average && dice.bonus == 0)
        step->amount = expression_of_number(parser, dice.count);
    return parse_counting(parser, list, step);
}

// `on 4+` or `if …`, if either comes next.
static bool parse_on_or_if(Parser *parser, const Condition **condition) {
    Condition result;
    if (!take(parser, "on"))
        return !next_is(parser, "if|unless") || parse_proviso(parser, condition);
    if (!parse_roll_result(parser, &result)) return false;
    condition_add(parser->arena, condition, result);
    return true;
}

static bool parse_opening(Parser *parser, StepList *list) {
    bool otherwise = take(parser, "otherwise ,?");
    const Condition *condition = NULL;
    if (!parse_on_or_if(parser, &condition)) return false;
    if (!otherwise && !condition) return true;
    take(parser, ",? then?");
    RuleStep *step = steps_add(parser, list, DO_IF, ROLE_NOBODY);
    step->otherwise = otherwise;
    step->condition = condition;
    open_body(parser, list, step);
    return true;
}

// How some units are picked, up to their description. `count` is for those picked at random.
static int parse_picking(Parser *parser, Filter *units, const Expression **count) {
    static const char *const BEST[] = {"closest", "weakest", "strongest", "most damaged"};
    const Token *start = parser->at;
    if (take(parser, "each|every|all|no")) return PICK_EACH;
    int best = take(parser, "the|its") ? TAKE_ANY(parser, BEST) : -1;
    if (best >= 0 && token_is(start, "its")) units->whose = WHOSE_OURS;
    if (best >= 0) return PICK_CLOSEST + best;
    back_to(parser, start);
    bool one = take(parser, "a|one");
    *count = one ? expression_of_number(parser, 1) : parse_literal(parser);
    if (*count && !(*count)->is_length &&
        (take(parser, "random") || (!one && next_is(parser, "of"))))
        return PICK_RANDOM;
    return one ? PICK_CHOSEN : -1;
}

// `each friend within 6" of it`, `the closest enemy`, `d3 of its units`. It becomes `it`.
static RuleStep *parse_pick(Parser *parser, StepList *list) {
    Filter units = filter_of(next_is(parser, "no") ? WHOSE_ANY : list->picks_from);
    const Expression *count = NULL;
    int picking = parse_picking(parser, &units, &count);
    if (picking < 0 || !parse_units(parser, AS_SUBJECT, &units)) return NULL;
    RuleStep *step = steps_add(parser, list, DO_PICK, ROLE_NOBODY);
    step->picking = (Picking)picking;
    step->amount = picking == PICK_RANDOM ? count : NULL;
    step->units = units;
    step->own_side_first = take(parser, ", the active side's first ,");
    list->reader->rules->has_choices |= picking == PICK_CHOSEN;
    list->has_effects |= picking >= PICK_RANDOM;
    // An option is there to be declined, and so `otherwise` may follow it.
    if (next_is(parser, "may") && !next_is(parser, "may not") && picking == PICK_CHOSEN)
        open_body(parser, list, step);
    list->tail = &step->body;
    list->picks_from = WHOSE_ANY;
    parser->subject = ROLE_ACTOR;
    parser->attacker_is_target = false;
    return step;
}

static bool parse_deed(Parser *parser, StepList *list, Role role) {
    if (take(parser, "rolls|throws")) return parse_rolling(parser, list, role);
    return parse_effect(parser, list, role);
}

// `may evade`. Who does so may be a part of the choice.
static bool parse_option(Parser *parser, StepList *list, Role role, RuleStep *pick) {
    RuleStep *step = pick;
    if (!pick || pick->picking != PICK_CHOSEN) {
        step = steps_add(parser, list, DO_ASK, role);
        open_body(parser, list, step);
    }
    step->picking = PICK_CHOSEN;
    list->reader->rules->has_choices = true;
    const Token *first = parser->at;
    if (!parse_deed(parser, list, role)) return false;
    step->words = tokens_string(parser->arena, first, parser->at);
    if (take(parser, ", and usually does")) {
        Condition never = number_is(parser, NUMBER_SUCCESS, LESS_THAN, 0);
        if (take(parser, "not")) condition_add(parser->arena, &step->condition, never);
        if (!step->condition && !parse_proviso(parser, &step->condition)) return false;
    }
    claim_reads(parser, step);
    return true;
}

// `its side`, `each side`, `the other side`, `Red`. What follows is done for that side.
static bool parse_sides(Parser *parser, StepList *list) {
    const Token *start = parser->at;
    Side side = NO_SIDE;
    if (take(parser, "its|the side")) return true;
    Whose whose = take(parser, "the other|enemy side") ? WHOSE_ENEMY : WHOSE_ANY;
    if (parser->at == start && !take(parser, "each side") &&
        !(parse_side(parser, &side) && next_is(parser, "gains|loses|draws|spends")))
        return back_to(parser, start);
    RuleStep *step = steps_add(parser, list, DO_SIDES, ROLE_NOBODY);
    step->units.whose = side == NO_SIDE ? whose : side == RED ? WHOSE_RED : WHOSE_BLUE;
    open_body(parser, list, step);
    // The other side may gain by what a unit has, but no one unit speaks for both.
    if (step->units.whose == WHOSE_ANY) parser->subject = ROLE_NOBODY;
    list->picks_from = WHOSE_ANY;
    return true;
}

// With `inherits`, the subject may be left out, as after `and`.
static bool parse_happening(Parser *parser, StepList *list, bool inherits) {
    const Token *start = parser->at;
    Role role = parser->subject;
    RuleStep *pick = NULL;
    if (parse_sides(parser, list)) return parse_effect(parser, list, ROLE_NOBODY);
    if (parse_claim(parser, list)) return true;
    back_to(parser, start);
    if (role != ROLE_NOBODY && next_is(parser, "its|their") &&
        !next_is(parser, "its closest|weakest|strongest|most"))
        return parse_effect(parser, list, role);
    if (!parse_role_word(parser, &role)) {
        back_to(parser, start);
        pick = parse_pick(parser, list);
        role = parser->subject;
        if (!pick && (back_to(parser, start) || (!inherits && !next_is(parser, "roll"))))
            return false;
    }
    if (!pick && parser->subject == ROLE_NOBODY && !next_is(parser, "roll"))
        return refuse(parser, start, "Say which units: \"each unit that …\".");
    if (parser->subject != ROLE_NOBODY) parser->subject = role;
    if (pick && token_is(start, "no"))
        return take(parser, "may|can") && parse_ban(parser, list, role);
    bool is_option = !next_is(parser, "may not") && take(parser, "may");
    return is_option ? parse_option(parser, list, role, pick) : parse_deed(parser, list, role);
}

// A condition at the end of a clause governs that clause alone.
static bool parse_afterthought(Parser *parser, StepList *list, int first) {
    const Condition *condition = NULL;
    if (parser->at->starts_line || !next_is(parser, "if|unless|on")) return true;
    if (!parse_on_or_if(parser, &condition)) return false;
    RuleStep *step = list->added[list->added_count - 1];
    if (list->added_count == MAX_WORDS_A_RULE || list->added_count == first) return false;
    RuleStep *inner = arena_copy(parser->arena, step, 1, sizeof *step);
    *step = (RuleStep){DO_IF, .body = inner, .number = NO_NUMBER, .condition = condition};
    list->added[list->added_count++] = inner;
    claim_reads(parser, step);
    return true;
}

static bool parse_clause(Parser *parser, StepList *list, bool inherits) {
    if (!parse_opening(parser, list)) return false;
    const Token *start = parser->at;
    int first = list->added_count;
    if (take(parser, "nothing more|else? happens") || take(parser, "stop"))
        steps_add(parser, list, DO_STOP, ROLE_NOBODY);
    else if (next_is(parser, "for each") || next_is(parser, "add"))
        return parse_adding(parser, list) && parse_afterthought(parser, list, first);
    else if (!parse_naming(parser, list) &&
             (back_to(parser, start) || !parse_happening(parser, list, inherits)))
        return false;
    return !parser->failed && parse_afterthought(parser, list, first);
}

static bool parse_sentence(Parser *parser, StepList *list) {
    const Token *start = parser->at;
    for (bool inherits = false; parse_clause(parser, list, inherits); inherits = true) {
        if (parser->at - start > MAX_WORDS_A_RULE)
            return refuse_limit(parser, start, MAX_WORDS_A_RULE, "words in one sentence");
        if (next_is(parser, ",|; otherwise")) end_sentence(parser, list);
        if (!take(parser, ",|; and? then?") && !take(parser, "and then?") && !take(parser, "then"))
            return !parser->failed;
    }
    return false;
}

bool parse_steps(Parser *parser, StepList *list) {
    const Token *start = parser->at;
    Role subject = parser->subject;
    bool read = true;
    for (bool more = true; more && read;) {
        read = parse_sentence(parser, list);
        end_sentence(parser, list);
        const Token *next = parser->at + 1;
        more = next_is(parser, ".") && next < parser->end && next - start <= MAX_WORDS_A_RULE &&
               (parser->in_procedure || sentence_goes_on(next));
        parser->at += more && read;
    }
    // The next step follows the last of those that are in no other's body.
    list->tail = &list->first;
    while (*list->tail) list->tail = &((RuleStep *)*list->tail)->next;
    parser->subject = subject;
    return read;
}
