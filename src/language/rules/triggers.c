// Sentences that stand by themselves and wait for their moment: triggers, and what units may not
// do.
#include "language/rules/rulebook.h"
#include "language/rules/steps.h"
#include "language/syntax/origin.h"
#include "language/syntax/phrase.h"
#include "language/syntax/values.h"
#include "language/syntax/wrapping.h"

#include <string.h>

int add_restraint(RuleReader *reader, Parser *parser, SpecialRule restraint) {
    int *count = &reader->rules->restraint_count;
    if (*count == MAX_SPECIAL_RULES)
        refuse_limit(parser, parser->at - 1, MAX_SPECIAL_RULES, "special rules");
    if (parser->failed) return -1;
    *ARENA_PUSH(parser->arena, reader->restraints, *count) = restraint;
    return *count - 1;
}

static void require(Parser *parser, StepList *list, Condition condition) {
    RuleStep *step = steps_add(parser, list, DO_IF, ROLE_NOBODY);
    step->condition = arena_copy(parser->arena, &condition, 1, sizeof condition);
    list->tail = &step->body;
}

// What follows `at the start of` or `at the end of`. A trigger with no place in the sequence is
// left with a `detail` that nothing has.
static bool parse_time_of_turn(Parser *parser, Trigger *trigger, StepList *list, bool starts) {
    const Token *start = parser->at;
    bool own = next_is(parser, "its|their");
    list->picks_from = own ? WHOSE_OURS : WHOSE_ANY;
    trigger->occasion = starts ? WHEN_TURN_STARTS : WHEN_TURN_ENDS;
    if (take(parser, "its|their side's|own? turn") || take(parser, "each|every|a side's turn"))
        return true;
    Side side = NO_SIDE;
    if (parse_side(parser, &side) && take(parser, "turn")) {
        trigger->detail = 1U << side;
        return true;
    }
    back_to(parser, start);
    trigger->occasion = starts ? WHEN_ROUND_STARTS : WHEN_ROUND_ENDS;
    if (take(parser, "the|each|every turn|round")) return true;
    Condition turn = fact_of(CONDITION_TURN);
    turn.comparison = EXACTLY;
    if (starts && take(parser, "the battle|game")) turn.amount = 1;
    if (turn.amount == 1 ||
        (take(parser, "turn|round") && parse_count(parser, 1, MAX_TURNS, "turns", &turn.amount))) {
        parser->reads.last_turn = turn.amount;
        require(parser, list, turn);
        return true;
    }
    back_to(parser, start);
    trigger->occasion = starts ? WHEN_PHASE_STARTS : WHEN_PHASE_ENDS;
    if (!parse_phase(parser, &trigger->detail)) return false;
    if (trigger->detail == 0) trigger->detail = 1U << MAX_PHASES;
    return true;
}

static unsigned parse_attack_kinds(Parser *parser) {
    if (take(parser, "in|from melee|combat")) return 1 << ATTACK_MELEE;
    if (take(parser, "from|by shooting")) return 1 << ATTACK_SHOOTING;
    if (take(parser, "from|by magic")) return 1 << ATTACK_MAGIC;
    if (take(parser, "from|in|by one|a|any single? melee attack")) return 1 << ATTACK_MELEE;
    if (take(parser, "from|in|by one|a|any single? shooting attack") ||
        take(parser, "from|by one|a shot"))
        return 1 << ATTACK_SHOOTING;
    return take(parser, "from|in|by one|a|any single? attack") ? EVERY_ATTACK : 0;
}

// `4 or more hits`, `a base`. A bare number means at least so many.
static bool parse_how_many_of(Parser *parser, const char *things, Trigger *trigger) {
    if (!parse_comparison(parser, &trigger->comparison, &trigger->amount)) {
        trigger->comparison = AT_LEAST;
        take(parser, "a|any?");
    }
    if (!take(parser, things)) return false;
    parse_or_more(parser, &trigger->comparison);
    return true;
}

static const struct {
    const char *phrase;
    Occasion occasion;
    unsigned detail;
} HAPPENINGS[] = {
    {"shoots|fires", WHEN_ATTACKS, 1 << ATTACK_SHOOTING},
    {"strikes|fights", WHEN_ATTACKS, 1 << ATTACK_MELEE},
    {"attacks", WHEN_ATTACKS, 0},
    {"is shot at", WHEN_ATTACKED, 1 << ATTACK_SHOOTING},
    {"is struck", WHEN_ATTACKED, 1 << ATTACK_MELEE},
    {"is attacked", WHEN_ATTACKED, 0},
    {"is eliminated|destroyed|killed", WHEN_ELIMINATED, 0},
    {"moves", WHEN_MOVES, 0},
    {"charges", WHEN_CHARGES, 0},
    {"is charged", WHEN_CHARGED, 0},
};

static bool parse_happening(Parser *parser, Trigger *trigger) {
    for (size_t i = 0; i < sizeof HAPPENINGS / sizeof *HAPPENINGS; i++) {
        trigger->occasion = HAPPENINGS[i].occasion;
        trigger->detail = HAPPENINGS[i].detail;
        if (take(parser, HAPPENINGS[i].phrase)) return true;
    }
    trigger->occasion = WHEN_HIT;
    if (take(parser, "is hit") ||
        (take(parser, "takes|suffers") && parse_how_many_of(parser, "hits|wounds", trigger))) {
        trigger->detail = parse_attack_kinds(parser);
        return true;
    }
    trigger->occasion = WHEN_LOSES_BASES;
    if (take(parser, "loses")) return parse_how_many_of(parser, "bases|models|figures", trigger);
    trigger->occasion = take(parser, "is no longer") || take(parser, "stops being")
                            ? WHEN_LOSES_STATE
                            : WHEN_GAINS_STATE;
    const Term *state = trigger->occasion == WHEN_LOSES_STATE || take(parser, "becomes")
                            ? take_term(parser, TERM_STATE)
                            : NULL;
    if (state) trigger->detail = 1U << parser->book->attributes[state->id].slot;
    return state != NULL;
}

static bool parse_occasion(Parser *parser, Trigger *trigger, StepList *list) {
    parser->subject = ROLE_NOBODY;
    if (next_is(parser, "in|during") && take(parser, "in|during"))
        return parse_time_of_turn(parser, trigger, list, true) &&
               trigger->occasion == WHEN_PHASE_STARTS;
    bool starts = take(parser, "at the start|beginning of");
    if (starts || take(parser, "at the end of"))
        return parse_time_of_turn(parser, trigger, list, starts);
    parser->subject = ROLE_ACTOR;
    bool before = take(parser, "before");
    if (!before && !take(parser, "when|whenever|after") && !take(parser, "each time")) return false;
    take(parser, "a|any?");
    if (!parse_units(parser, AS_SUBJECT, &trigger->units)) return false;
    // With no unit yet named, there is none to be a friend of: it is meant the other way round.
    if (parser->loading->is_trial && trigger->units.whose == WHOSE_OURS &&
        !parser->document->is_built_in)
        return false;
    if (!before && take(parser, "eliminates|destroys a enemy unit?")) {
        trigger->occasion = WHEN_ELIMINATES;
        trigger->detail = parse_attack_kinds(parser);
        return true;
    }
    trigger->occasion = take(parser, "is charged") ? WHEN_ABOUT_TO_BE_CHARGED : WHEN_ABOUT_TO;
    if (!before && trigger->occasion == WHEN_ABOUT_TO_BE_CHARGED) trigger->occasion = WHEN_CHARGED;
    if (trigger->occasion == WHEN_ABOUT_TO &&
        !(before ? parse_action_words(parser, &trigger->detail) : parse_happening(parser, trigger)))
        return false;
    Occasion occasion = trigger->occasion;
    parser->attacker_is_target = occasion == WHEN_HIT || occasion == WHEN_ATTACKED ||
                                 occasion == WHEN_CHARGED || occasion == WHEN_ABOUT_TO_BE_CHARGED;
    return true;
}

static void add_trigger(RuleReader *reader, Parser *parser, Trigger trigger, StepList *list,
                        const char *text) {
    Rules *rules = reader->rules;
    RuleStep *first = (RuleStep *)list->first;
    steps_quote(list, text);
    if (rules->trigger_count == MAX_TRIGGERS)
        refuse_limit(parser, parser->at - 1, MAX_TRIGGERS, "triggers");
    bool is_idle = trigger.detail == 1U << MAX_PHASES && trigger.occasion <= WHEN_PHASE_ENDS;
    // A trigger that no unit of these rules could ever set going costs a battle nothing.
    if (first && first->kind == DO_PICK && !first->next)
        is_idle |= !filter_fits_some_type(rules, &first->units) && rules->type_count > 0;
    if (parser->failed || is_idle) return;
    words_read_add(&reader->reads, &parser->reads);
    trigger.text = text;
    trigger.steps = first;
    rules->occasions |= 1U << trigger.occasion;
    *ARENA_PUSH(parser->arena, reader->triggers, rules->trigger_count) = trigger;
}

// `Each unit must roll 3+ to move` is short for a roll before it does, and a ban if that fails.
static bool parse_test_to_act(Parser *parser, Trigger *trigger, StepList *list) {
    if (!take(parser, "must roll")) return false;
    Roll dice = {1, D6, 0};
    const Expression *needs = parse_expression(parser);
    if (next_is(parser, "or more")) take(parser, "or more");
    if (!needs || (take(parser, "on") && !parse_dice(parser, &dice)) || !take(parser, "to"))
        return false;
    trigger->occasion = WHEN_ABOUT_TO;
    trigger->once_a_turn = true;
    Parser verbs = *parser;
    if (!parse_action_words(&verbs, &trigger->detail))
        return parse_action_words(parser, &trigger->detail);
    RuleStep *roll = steps_add(parser, list, DO_ROLL, ROLE_ACTOR);
    roll->amount =
        expression_kept(parser, (Expression){EXPRESSION_VALUE, .value = {dice, 1, VALUE_NUMBER}});
    roll->needs = needs;
    require(parser, list, number_is(parser, NUMBER_SUCCESS, EXACTLY, 0));
    return add_ban(parser, list, ROLE_ACTOR);
}

static bool allow_retreats(RuleReader *reader, Parser *parser, const Token *start,
                           const Filter *units) {
    if (units->trait_count > 0 || units->whose != WHOSE_ANY)
        return refuse(parser, start,
                      "Say this of types of unit, and then forbid those that may not move.");
    for (int id = 0; id < reader->rules->type_count; id++)
        ((UnitType *)reader->rules->types)[id].retreats |= bits_has(&units->types, (unsigned)id);
    return true;
}

static bool parse_toll_or_zone(Parser *parser, SpecialRule *rule) {
    if (take(parser, "no unit may cross the")) {
        rule->kind = SPECIAL_ZONE;
        return parse_length(parser, &rule->distance) && take(parser, "in front of a enemy");
    }
    rule->kind = SPECIAL_TOLL;
    return take(parser, "a order costs") &&
           parse_count(parser, 1, MAX_UNITS_A_SIDE, "orders", &rule->count) &&
           take(parser, "more for a?") && parse_units(parser, AS_SUBJECT, &rule->units);
}

static bool parse_restraint(Parser *parser, RuleReader *reader) {
    const Token *start = parser->at;
    SpecialRule rule = {.units = filter_of(WHOSE_ANY), .place = NO_PLACE};
    parser->voice = VOICE_STEP;
    bool is_of_moves = next_is(parser, "no unit may cross") || next_is(parser, "a order costs");
    if (!(is_of_moves ? parse_toll_or_zone : parse_special_rule)(parser, &rule)) return false;
    if (!is_of_moves && rule.kind > SPECIAL_KEEP_OUT)
        return refuse(parser, start, "This goes in a scenario, under \"Special rules:\".");
    // A bar on whole types is better made a part of the terrain, which routes go round.
    if (parser->loading->is_trial && rule.kind == SPECIAL_KEEP_OUT && rule.ground.kinds &&
        !rule.proviso && !rule.until && rule.units.whose == WHOSE_ANY &&
        rule.units.trait_count == 0)
        return refuse(parser, start, "This is for \"Also bars:\".");
    rule.text = tokens_string(parser->arena, start, parser->at + next_is(parser, "."));
    return add_restraint(reader, parser, rule) >= 0 &&
           (!rule.aimed || add_restraint(reader, parser, targets_of(&rule)) >= 0);
}

static bool parse_any_rule(Parser *parser, RuleReader *reader) {
    const Token *start = parser->at;
    Trigger trigger = {.units = filter_of(WHOSE_ANY), .comparison = AT_LEAST};
    StepList *list = ARENA_NEW(parser->arena, StepList, 1);
    steps_open(list, reader);
    bool read = parse_occasion(parser, &trigger, list) && take(parser, ",|:");
    // `When the attacker is Cavalry, add 1 …` is a modifier.
    if (read && (starts_change(parser->at) || !parse_steps(parser, list))) return false;
    if (!read && !back_to(parser, start)) {
        steps_open(list, reader);
        trigger = (Trigger){.units = filter_of(WHOSE_ANY), .comparison = AT_LEAST};
        parser->subject = ROLE_ACTOR;
        take(parser, "each|every|a|all?");
        bool has_subject = parse_units(parser, AS_SUBJECT, &trigger.units);
        if (has_subject && take(parser, "may|can retreat|withdraw from a? melee|combat"))
            return allow_retreats(reader, parser, start, &trigger.units);
        if (!has_subject || !parse_test_to_act(parser, &trigger, list))
            return !back_to(parser, start) && parse_restraint(parser, reader);
    }
    reader->trigger_starts[reader->rules->trigger_count].document = parser->document;
    reader->trigger_starts[reader->rules->trigger_count].token = start;
    add_trigger(reader, parser, trigger, list,
                tokens_string(parser->arena, start, parser->at + next_is(parser, ".")));
    return !parser->failed;
}

bool parse_standing_rule(Parser *parser, RuleReader *reader) {
    Parser before = *parser;
    parser->voice = VOICE_STEP;
    bool read = parse_any_rule(parser, reader);
    parser->voice = before.voice;
    parser->subject = before.subject;
    parser->attacker_is_target = false;
    parser->side = NO_SIDE;
    return read || back_to(parser, before.at);
}

bool parse_drawing_time(Parser *parser, RuleReader *reader, const Deck *deck) {
    const Token *start = parser->at;
    Trigger trigger = {.units = filter_of(WHOSE_ANY), .comparison = AT_LEAST};
    StepList *list = ARENA_NEW(parser->arena, StepList, 1);
    steps_open(list, reader);
    if (!parse_occasion(parser, &trigger, list)) return false;
    steps_add(parser, list, DO_DRAW, ROLE_NOBODY)->deck = deck;
    Text text = {0};
    text_format(&text, "A card is drawn from %s ", deck->name);
    tokens_write(&text, start, parser->at);
    text_add_char(&text, '.');
    add_trigger(reader, parser, trigger, list,
                arena_string(parser->arena, text_string(&text), text.length));
    text_free(&text);
    return !parser->failed;
}

// `d6 units a turn` is short for a roll as each side's turn starts, and a quota.
static bool parse_budget(Parser *parser, RuleReader *reader, const char *text) {
    parser->subject = ROLE_NOBODY;
    const Expression *count = parse_expression(parser);
    if (!count || count->is_length) return false;
    bool of_orders = reader->rules->counts_orders = take(parser, "orders a|each|per turn");
    if (!of_orders && !take(parser, "units a|each|per turn")) return false;
    StepList *list = ARENA_NEW(parser->arena, StepList, 1);
    steps_open(list, reader);
    RuleStep *step = steps_add(parser, list, DO_CHANGE, ROLE_NOBODY);
    step->changed = expression_kept(
        parser, (Expression){EXPRESSION_FACT, .role = ROLE_NOBODY, .id = FACT_BUDGET});
    step->amount = count;
    add_restraint(reader, parser,
                  (SpecialRule){SPECIAL_QUOTA, .units = filter_of(WHOSE_ANY),
                                .actions = of_orders ? ACTION_MOVE | ACTION_CHARGE : ACTION_ANY,
                                .count = of_orders ? ROLLED_ORDERS : ROLLED_BUDGET,
                                .place = NO_PLACE});
    add_trigger(reader, parser, (Trigger){.occasion = WHEN_TURN_STARTS}, list, text);
    return !parser->failed;
}

void compile_activation(RuleReader *reader) {
    Walk walk = {.layers = &reader->book->layers};
    for (const Statement *statement; (statement = walk_section(&walk, SECTION_TOP));) {
        if (statement->setting != &RULE_SETTINGS[RULE_ACTIVATION]) continue;
        Parser parser = step_parser(reader, statement);
        bool alternates =
            take(&parser, "the? sides alternate") && take(&parser, ",? one unit at a time");
        reader->rules->alternates = alternates;
        parser_finish(&parser, alternates || take(&parser, "a|one whole? side at a time") ||
                                   parse_budget(&parser, reader,
                                                tokens_string(parser.arena, statement->first,
                                                              statement->end)));
    }
}
