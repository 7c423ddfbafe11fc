// The verbs of typed orders.
#include "language/orders/order_reader.h"
#include "language/syntax/completions.h"
#include "language/syntax/unicode.h"

#include <string.h>

static bool parse_target(OrderReader *reader) { return parse_unit(reader, &reader->order->target); }
static bool parse_nothing(OrderReader *reader) { return !reader->parser.failed; }

static bool parse_models(Parser *parser, int *count) {
    return parse_count(parser, 1, MAX_MODELS_A_UNIT, "bases or models in a unit", count) &&
           take(parser, "models|bases?");
}

static bool parse_shot(OrderReader *reader) {
    Parser *parser = &reader->parser;
    return parse_target(reader) &&
           (!take(parser, ",? with") || parse_models(parser, &reader->order->count));
}

static bool parse_foe(OrderReader *reader) {
    Parser *parser = &reader->parser;
    bool named_first = take(parser, "the? champion of");
    if (!parse_target(reader)) return false;
    reader->order->at_champion = named_first || take(parser, "champion");
    return true;
}

static bool parse_exit(OrderReader *reader) {
    Parser *parser = &reader->parser;
    if (next_is(parser, "the? table|field")) take(parser, "the? table|field");
    return order_is_over(parser) ||
           (take(parser, "by|at|along|across?") && parse_place(parser, &reader->order->place));
}

// What follows `toward`: a unit, or a destination.
static bool parse_goal(OrderReader *reader) {
    reader->order->toward = true;
    if (parse_target(reader)) return true;
    return parse_destination(reader) &&
           (reader->order->target == NO_UNIT ||
            refuse(&reader->parser, reader->parser.at - 1,
                   "After \"toward\", give the facing as a direction."));
}

static bool parse_run(OrderReader *reader) {
    Parser *parser = &reader->parser;
    if (order_is_over(parser)) return true;
    reader->order->kind = ORDER_MOVE;
    reader->order->running = true;
    if (take(parser, "toward")) return parse_goal(reader);
    return parse_shift(reader) || (take(parser, "to|onto|into") && parse_destination(reader));
}

static bool parse_formation(OrderReader *reader) {
    Parser *parser = &reader->parser;
    return (take(parser, "loose") ||
            (parse_models(parser, &reader->order->count) && take(parser, "wide|abreast|files"))) &&
           parse_any_facing(reader);
}

static bool take_verb_of(Parser *parser, const Action *action) {
    int length = tokens_spell(parser->at, parser->end, action->verb_key);
    parser->at += length;
    return length > 0 || take(parser, action->verb);
}

// `rally`, `encourage Red2`, `throw Javelins at Blue1`.
static bool parse_declared(OrderReader *reader) {
    Parser *parser = &reader->parser;
    const Rules *rules = reader->scenario->rules;
    Order *order = reader->order;
    const Token *start = parser->at;
    for (int i = 0; i < rules->action_count; i++) {
        const Action *action = &rules->actions[i];
        const Term *name = NULL;
        back_to(parser, start);
        if (!take_verb_of(parser, action) ||
            (action->is_named && !((name = take_term(parser, TERM_ACTION)) && name->id == i)))
            continue;
        order->kind = ORDER_ACTION;
        order->action = i;
        return action->aiming == AIMED_AT_NOBODY ||
               (take(parser, "at|on|upon?") && parse_target(reader));
    }
    return back_to(parser, start);
}

static bool parse_placement(OrderReader *reader) {
    return parse_shift(reader) ||
           (take(&reader->parser, "at|on|in|to?") && parse_destination(reader));
}

// `7`, `+2` or `-1`.
static bool parse_hits(OrderReader *reader) {
    Parser *parser = &reader->parser;
    Order *order = reader->order;
    bool fewer = take(parser, "-");
    order->relative = fewer || take(parser, "+");
    if (!parse_count(parser, 0, MAX_HITS * MAX_MODELS_A_UNIT, "hits", &order->count)) return false;
    if (fewer) order->count = -order->count;
    return take(parser, "hits|wounds?");
}

static bool parse_removal(OrderReader *reader) {
    Parser *parser = &reader->parser;
    return order_is_over(parser) || reader->order->count > 0 ||
           parse_models(parser, &reader->order->count);
}

typedef struct {
    const char *phrase;
    OrderKind kind;
    bool (*parse)(OrderReader *reader); // All that follows the unit and the verb.
} OrderVerb;

static const OrderVerb VERBS[] = {
    {"place|put", ORDER_PLACE, parse_placement},
    {"hits|wounds|has", ORDER_HITS, parse_hits},
    {"remove", ORDER_REMOVE, parse_removal},
    {"is", ORDER_CHOOSE, parse_choice},
    {"form|reform up?", ORDER_REFORM, parse_formation},
    {"fight|strike", ORDER_FIGHT, parse_foe},
    {"leave|exit", ORDER_LEAVE, parse_exit},
    {"run", ORDER_RUN, parse_run},
    {"hold|stand|stay|wait", ORDER_HOLD, parse_nothing},
    {"deploy at|on|in|to?", ORDER_MOVE, parse_destination},
    {"turn to face", ORDER_FACE, parse_facing},
    {"face", ORDER_FACE, parse_facing},
    {"shoot|fire at|on?", ORDER_SHOOT, parse_shot},
};

// The first few overrule the engine, and may also stand before their unit.
enum { OVERRULING_VERBS = 3, VERB_COUNT = sizeof VERBS / sizeof *VERBS };

static const OrderVerb *take_verb(OrderReader *reader, int count) {
    for (const OrderVerb *verb = VERBS; verb < VERBS + count; verb++) {
        if (!take(&reader->parser, verb->phrase)) continue;
        reader->order->kind = verb->kind;
        return verb;
    }
    return NULL;
}

// `move 3" left` is an offset, but in a line of units or among other steps it is a step, as
// `back 3"` always is.
static bool parse_movement(OrderReader *reader, bool has_verb) {
    Parser *parser = &reader->parser;
    const Token *start = parser->at;
    reader->order->kind = ORDER_MOVE;
    bool alone = !bits_any(&reader->order->companions);
    if (alone && take(parser, "move|go|retreat?") &&
        !next_is(parser, "left|right|forward|back|backwards") && parse_shift(reader))
        return true;
    back_to(parser, start);
    if (take(parser, has_verb ? "to|onto|into" : "move|go|advance|retreat to|onto|into"))
        return parse_destination(reader);
    if (take(parser, has_verb ? "toward" : "move|go|advance|retreat toward"))
        return parse_goal(reader);
    return parse_manoeuvre(reader);
}

static bool parse_deed(OrderReader *reader) {
    Parser *parser = &reader->parser;
    Order *order = reader->order;
    if (take(parser, "arrive|enter")) {
        order->kind = ORDER_MANOEUVRE;
        order->has_entry = take(parser, "at");
        if (order->has_entry && !parse_point(parser, &order->entry)) return false;
        if (order_is_over(parser)) return true;
        take(parser, ",? and? then?");
    }
    if (parse_declared(reader)) return true;
    if (order->kind == ORDER_ACTION) return false;
    const OrderVerb *verb = take_verb(reader, VERB_COUNT);
    return verb ? verb->parse(reader) : parse_movement(reader, false);
}

static bool parse_end(OrderReader *reader) {
    Parser *parser = &reader->parser;
    if (!take(parser, "end of? the|my?")) return false;
    reader->order->whole_turn = take(parser, "turn");
    reader->order->one_phase = !reader->order->whole_turn && take(parser, "phase") &&
                               !reader->scenario->rules->phase_by_phase;
    return !parser->failed;
}

// Only records hold this, so nothing suggests it.
static bool parse_plan(Parser *parser, Order *order) {
    order->kind = ORDER_PLAN;
    return take(parser, "adopt plan") && parse_count(parser, 1, UINT8_MAX, "plans", &order->count);
}

// What follows `set`: `Red1 not shaken`, `Red1 bases 4`, `Red score 5`, or the game's `weather 2`.
static bool parse_setting(OrderReader *reader) {
    Parser *parser = &reader->parser;
    Order *order = reader->order;
    const Token *start = parser->at;
    Side side = RED;
    Holder holder = parse_unit(reader, &order->unit) ? HELD_BY_UNIT
                    : parse_side(parser, &side)      ? HELD_BY_SIDE
                                                     : HELD_BY_GAME;
    if (holder != HELD_BY_UNIT) order->unit = first_unit(reader->scenario, side);
    order->kind = ORDER_SET;
    order->action = SETS_BASES;
    if (holder == HELD_BY_UNIT && take(parser, "bases|models to?"))
        return parse_models(parser, &order->count);
    order->count = !take(parser, "not");
    const Term *term = take_term(parser, order->count ? TERM_STATE | TERM_ATTRIBUTE : TERM_STATE);
    if (!term) return false;
    order->action = term->id;
    const Attribute *what = &reader->scenario->rules->attributes[term->id];
    if (what->holder != holder || what->formula)
        return refuse(parser, start,
                      "Name a unit and its state or counter, or a side and its counter.");
    if (what->is_state) return true;
    bool negative = take(parser, "to?") && take(parser, "-");
    if (!parse_count(parser, 0, INT16_MAX, "counters", &order->count)) return false;
    if (negative) order->count = -order->count;
    return true;
}

static bool parse_verb_first(OrderReader *reader) {
    Parser *parser = &reader->parser;
    Order *order = reader->order;
    if (take(parser, "set")) return parse_setting(reader);
    const OrderVerb *verb = take_verb(reader, OVERRULING_VERBS);
    if (!verb && next_is(parser, "adopt")) return parse_plan(parser, order);
    if (!verb) return parse_end(reader);
    bool counted = verb->kind == ORDER_REMOVE && parser->at->kind == TOKEN_NUMBER;
    if (counted && !(parse_models(parser, &order->count) && take(parser, "from|of?"))) return false;
    if (!parse_unit(reader, &order->unit)) return false;
    parser->side = unit_side(reader->scenario, order->unit);
    return verb->parse(reader);
}

static bool parse_order(OrderReader *reader) {
    Parser *parser = &reader->parser;
    Order *order = reader->order;
    order->forced = take(parser, "force :?");
    const Token *start = parser->at;
    bool moves = next_is(parser, "move") && take(parser, "move");
    if (!parse_line_of_units(reader)) return parser->at == start && parse_verb_first(reader);
    parser->side = unit_side(reader->scenario, order->unit);
    if (!take(parser, ",|:?") || !(moves ? parse_movement(reader, true) : parse_deed(reader)))
        return false;
    bool charges = order->kind == ORDER_CHARGE && order->step_count == 0 && !order->forced &&
                   rules_charge_in_groups(reader->scenario->rules);
    return order->kind == ORDER_MANOEUVRE || charges || !bits_any(&order->companions) ||
           refuse(parser, start,
                  "Units can only wheel and advance together. Give this order to one at a time.");
}

static void suggest_units(const OrderReader *reader, Completions *completions) {
    const Expected *expected = &reader->parser.expected;
    if (expected->thing != A_UNIT || !token_is(expected->at, CURSOR)) return;
    Text id = {0};
    for (int unit = 0; unit < scenario_unit_count(reader->scenario); unit++) {
        text_truncate(&id, 0);
        unit_write_id(&id, reader->scenario, (UnitId)unit);
        complete_words(completions, text_string(&id));
    }
    text_free(&id);
}

static void read_line(Loading *loading, const Scenario *scenario, UnitNames names, const char *line,
                      Order *order) {
    const Document *document = document_of_typing(loading, line);
    order_start(order, ORDER_END, NO_UNIT);
    if (!document) return;
    OrderReader reader = {parser_of_typing(loading, scenario->rules->book, document), scenario,
                          names, order};
    // An order is in the lengths of the real table.
    reader.parser.scale = 1;
    reader.parser.measure = scenario->measure;
    reader.parser.voice = VOICE_OPPONENT;
    parser_finish(&reader.parser, parse_order(&reader));
    if (loading->completions) suggest_units(&reader, loading->completions);
}

bool order_read(const Scenario *scenario, UnitNames names, const char *line, Order *order,
                Text *problem) {
    Arena arena = {0};
    Diagnostics diagnostics = {.arena = &arena};
    Loading loading = {.arena = &arena, .diagnostics = &diagnostics};
    read_line(&loading, scenario, names, line, order);
    if (diagnostics.count > 0) text_add(problem, diagnostics.items[0].message);
    arena_free(&arena);
    return loading.errors == 0;
}

Suggestions order_suggest(Arena *arena, const Scenario *scenario, UnitNames names,
                          const char *line) {
    size_t length = strlen(line);
    if (length > MAX_FILE_BYTES || utf8_prefix(line, length) < length)
        return (Suggestions){.offset = length};
    size_t start = completion_start(arena, line, length);
    Word prefix = word_folded(line + start, length - start);
    Completions completions = {.arena = arena, .prefix = prefix.letters};
    Loading loading = loading_hushed(&(Loading){.arena = arena});
    loading.completions = &completions;
    Text text = {0};
    text_format(&text, "%.*s " CURSOR, (int)start, line);
    read_line(&loading, scenario, names, text_string(&text), &(Order){0});
    text_free(&text);
    return (Suggestions){start, completions.items, completions.count};
}
