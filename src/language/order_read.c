#include "language/descriptions.h"
#include "language/orders.h"
#include "language/recruits.h"

#include <string.h>

typedef struct {
    Parser parser;
    const Scenario *scenario;
    UnitNames names;
    Order *order;
} OrderReader;

// The number in `Red12`, which is one word; or 0.
static int joined_number(const Token *token, Side side) {
    const char *word = side == RED ? "red" : "blue";
    if (strncmp(token->stem, word, strlen(word)) != 0) return 0;
    int number = 0;
    for (const char *digit = token->stem + strlen(word); *digit; digit++) {
        if (*digit < '0' || *digit > '9') return 0;
        if (number <= MAX_UNITS) number = 10 * number + (*digit - '0');
    }
    return number;
}

static bool number_unit(OrderReader *reader, const Token *start, Side side, double number,
                        UnitId *unit) {
    Parser *parser = &reader->parser;
    int count = reader->scenario->armies[side].unit_count;
    if (number < 1 || number > count || number != floor(number))
        return refuse(parser, start, "There is no %s. %s's units are %s1 to %s%d.",
                      tokens_string(parser->arena, start, parser->at), side_word(side),
                      side_word(side), side_word(side), count);
    *unit = (UnitId)(first_unit(reader->scenario, side) + (int)number - 1);
    return true;
}

static bool parse_named_unit(OrderReader *reader, UnitId *unit) {
    Parser *parser = &reader->parser;
    const Token *first = parser->at + next_is(parser, "the");
    int longest = 0;
    int bearers = 0;
    for (UnitId id = 0; reader->names.name_of && id < scenario_unit_count(reader->scenario); id++) {
        const char *name = reader->names.name_of(reader->names.context, id);
        int length = name ? tokens_spell(first, parser->end, name_key(parser->arena, name)) : 0;
        if (length == 0 || length < longest) continue;
        bearers = length == longest ? bearers + 1 : 1;
        longest = length;
        *unit = id;
    }
    if (bearers > 1)
        return refuse(parser, first, "Several units have that name. Give the number, as in Red1.");
    if (longest > 0) parser->at = first + longest;
    return longest > 0;
}

static bool parse_unit(OrderReader *reader, UnitId *unit) {
    Parser *parser = &reader->parser;
    const Token *start = parser->at;
    if (parser->failed) return false;
    for (Side side = RED; side < SIDE_COUNT && start < parser->end; side++) {
        if (!joined_number(start, side)) continue;
        parser->at++;
        return number_unit(reader, start, side, joined_number(start, side), unit);
    }
    if (parse_named_unit(reader, unit)) return true;
    expect_thing(parser, "a unit such as Red1 or Blue2");
    Parser trial = *parser;
    Side side;
    double number;
    if (!parse_side(&trial, &side) || !take(&trial, "-|#?") || !parse_number(&trial, &number))
        return false;
    parser->at = trial.at;
    return number_unit(reader, start, side, number, unit);
}

// `Red2, Red3 and Red4`, or `Red2 to Red5`.
static bool parse_line_of_units(OrderReader *reader) {
    Parser *parser = &reader->parser;
    Order *order = reader->order;
    if (!parse_unit(reader, &order->unit)) return false;
    for (UnitId last = order->unit, unit; next_is(parser, ",|and|&|to|-"); last = unit) {
        const Token *before = parser->at;
        bool range = next_is(parser, "to|-");
        parser->at += next_is(parser, ", and") ? 2 : 1;
        if (!parse_unit(reader, &unit)) return !back_to(parser, before) && !parser->failed;
        if (unit_side(reader->scenario, unit) != unit_side(reader->scenario, last))
            return refuse(parser, before + 1, "The units of a line must be of one side.");
        for (int id = range && last < unit ? last : unit;
             id <= (range && last > unit ? last : unit); id++)
            bits_add(&order->companions, (unsigned)id);
        bits_remove(&order->companions, (unsigned)order->unit);
    }
    return true;
}

// A vector that is already one unit long keeps its bits, so that a record reads back exactly.
static bool parse_vector(Parser *parser, Vec *vector) {
    const Token *start = parser->at;
    Measure measure = parser->measure;
    parser->measure = IN_MILLIMETRES;
    bool read = take(parser, "along") && parse_point(parser, vector);
    parser->measure = measure;
    if (!read) return false;
    if (vec_length(*vector) <= TOLERANCE) return refuse(parser, start, "That is no direction.");
    if (fabs(vec_length(*vector) - 1) > 1e-12) *vector = vec_toward((Vec){0, 0}, *vector, *vector);
    return true;
}

static bool parse_facing(OrderReader *reader) {
    Parser *parser = &reader->parser;
    Order *order = reader->order;
    take(parser, "to|toward?");
    if (parse_unit(reader, &order->target)) return true;
    order->has_facing = true;
    if (next_is(parser, "along")) return parse_vector(parser, &order->facing);
    return take(parser, "the?") && parse_direction(parser, &order->facing);
}

static bool parse_destination(OrderReader *reader) {
    Parser *parser = &reader->parser;
    Order *order = reader->order;
    const Token *token = parser->at;
    order->kind = ORDER_MOVE;
    if (!parse_point(parser, &order->point)) {
        if (parser->at > token || !parse_place(parser, &order->place)) return false;
        if (order->place < EDGE_COUNT)
            return refuse(parser, token,
                          "A unit cannot stand on that. Give a point, such as (12, 18).");
    }
    return !take(parser, ",? and? then? facing|face") || parse_facing(reader);
}

static bool add_step(Parser *parser, Order *order, StepKind kind, double amount) {
    if (order->step_count == MAX_STEPS_A_MOVE)
        return refuse_limit(parser, parser->at - 1, MAX_STEPS_A_MOVE, "steps in a move");
    order_add_step(order, kind, amount);
    return true;
}

// 1 for right, -1 for left, and 0 if neither is there.
static int take_hand(Parser *parser) {
    if (take(parser, "left") || (next_is(parser, "to the? left") && take(parser, "to the? left")))
        return -1;
    return take(parser, "right") ||
           (next_is(parser, "to the? right") && take(parser, "to the? right"));
}

// `left 30` or `30 left`.
static bool parse_handed(Parser *parser, bool (*parse)(Parser *, double *), StepKind kind,
                         Order *order) {
    double amount;
    int hand = take_hand(parser);
    if (!take(parser, "by?") || !parse(parser, &amount)) return false;
    if (!hand) hand = take_hand(parser);
    return hand && add_step(parser, order, kind, hand * amount);
}

static bool parse_step(Parser *parser, Order *order) {
    Length length;
    if (take(parser, "about face|turn") || take(parser, "turn about|around"))
        return add_step(parser, order, STEP_ABOUT_FACE, 0);
    if (take(parser, "quarter turn")) {
        int hand = take_hand(parser);
        return hand && add_step(parser, order, STEP_QUARTER_TURN, 90 * hand);
    }
    if (take(parser, "wheel|pivot|turn"))
        return parse_handed(parser, parse_angle, STEP_WHEEL, order);
    if (take(parser, "move|fall? back|backwards|retire"))
        return take(parser, "by?") && parse_loose_length(parser, &length) &&
               add_step(parser, order, STEP_ADVANCE, -length);
    if (take(parser, "move? sideways|sidestep") ||
        (next_is(parser, "move? left|right") && take(parser, "move?")))
        return parse_handed(parser, parse_loose_length, STEP_SIDEWAYS, order);
    if (!take(parser, "advance|forward|move forward? by?") || !parse_loose_length(parser, &length))
        return false;
    int hand = take_hand(parser);
    if (hand) return add_step(parser, order, STEP_SIDEWAYS, hand * length);
    return add_step(parser, order, STEP_ADVANCE,
                    take(parser, "back|backwards") ? -length : length) &&
           take(parser, "forward?");
}

static bool parse_manoeuvre(OrderReader *reader) {
    Parser *parser = &reader->parser;
    reader->order->kind = ORDER_MANOEUVRE;
    do {
        if (take(parser, "charge|attack")) {
            reader->order->kind = ORDER_CHARGE;
            return parse_unit(reader, &reader->order->target);
        }
        if (!parse_step(parser, reader->order)) return false;
        take(parser, ",|;? and? then?");
    } while (parser->at < parser->end && !next_is(parser, "."));
    return true;
}

// The very name that was typed is the best match, and one that differs in case or number the next.
static const Recruit *take_recruit(Parser *parser, const Army *army, const char *typed,
                                   TypeId type) {
    const Recruit *found = NULL;
    const char *key = name_key(parser->arena, typed);
    for (int i = 0; army->recruits && i < army->unit_count; i++) {
        const Recruit *recruit = &army->recruits[i];
        if (!recruit->name || (type != NO_TYPE && recruit->type != type)) continue;
        if (!strcmp(recruit->name, typed)) return recruit;
        if (!found && !strcmp(name_key(parser->arena, recruit->name), key)) found = recruit;
    }
    return found;
}

// A type's plain name will do for its variant, in an army that has only that.
static TypeId type_in_army(const Rulebook *book, const Army *army, TypeId type) {
    TypeId found = type;
    for (int i = army->unit_count - 1; army->recruits && i >= 0; i--) {
        const TypeDraft *draft = &book->types[army->recruits[i].type];
        if (army->recruits[i].type == type) return type;
        if (draft->options && draft->like == type) found = army->recruits[i].type;
    }
    return found;
}

static bool parse_choice(OrderReader *reader) {
    Parser *parser = &reader->parser;
    Order *order = reader->order;
    const Token *start = parser->at;
    const Army *army = &reader->scenario->armies[unit_side(reader->scenario, order->unit)];
    const Recruit *recruit =
        take_recruit(parser, army, tokens_string(parser->arena, start, parser->end), NO_TYPE);
    order->kind = ORDER_CHOOSE;
    Enlistment unit;
    if (take(parser, "a?") && parse_enlistment(parser, &unit) &&
        (!recruit || parser->at == parser->end)) {
        order->type = enlistment_type(parser->book, &unit);
        if (order->type != NO_TYPE) order->type = type_in_army(parser->book, army, order->type);
        recruit = unit.name ? take_recruit(parser, army, unit.name, order->type) : NULL;
        if (order->type == NO_TYPE || (unit.name && !recruit))
            return refuse(parser, start, "The army has no such unit.");
    }
    if (!recruit) return order->type != NO_TYPE;
    order->type = recruit->type;
    order->name = recruit->name;
    parser->at = parser->end;
    return true;
}

static bool parse_action(OrderReader *reader) {
    Parser *parser = &reader->parser;
    Order *order = reader->order;
    if (take(parser, "is")) return parse_choice(reader);
    if (take(parser, "arrive|enter")) {
        order->kind = ORDER_MANOEUVRE;
        order->has_entry = take(parser, "at");
        if (order->has_entry && !parse_point(parser, &order->entry)) return false;
        if (parser->at == parser->end || next_is(parser, ".")) return true;
        take(parser, ",? and? then?");
    }
    order->kind = ORDER_HOLD;
    if (take(parser, "hold|stand|stay|wait")) return true;
    if (take(parser, "move|go|advance to|onto|into") || take(parser, "deploy at|on|in|to?"))
        return parse_destination(reader);
    order->kind = ORDER_SHOOT;
    if (take(parser, "shoot|fire at|on?")) return parse_unit(reader, &order->target);
    order->kind = ORDER_FACE;
    if (take(parser, "face") || take(parser, "turn to face")) return parse_facing(reader);
    return parse_manoeuvre(reader);
}

static bool parse_order(OrderReader *reader) {
    Parser *parser = &reader->parser;
    const Token *start = parser->at;
    Order *order = reader->order;
    if (!parse_line_of_units(reader))
        return parser->at == start && take(parser, "end the? turn|phase?");
    parser->side = unit_side(reader->scenario, order->unit);
    if (!take(parser, ",|:?") || !parse_action(reader)) return false;
    return order->kind == ORDER_MANOEUVRE || !bits_any(&order->companions) ||
           refuse(parser, start,
                  "Units can only wheel and advance together. Give this order to one at a time.");
}

bool order_read(const Scenario *scenario, UnitNames names, const char *line, Order *order,
                Text *problem) {
    Arena arena = {0};
    Diagnostics diagnostics = {.arena = &arena};
    Loading loading = {.arena = &arena, .diagnostics = &diagnostics};
    const Document *document = document_of_typing(&loading, line);
    order_start(order, ORDER_END, NO_UNIT);
    if (document) {
        OrderReader reader = {parser_of_typing(&loading, scenario->rules->book, document), scenario,
                              names, order};
        // An order is in the lengths of the real table.
        reader.parser.scale = 1;
        reader.parser.measure = scenario->measure;
        reader.parser.voice = VOICE_OPPONENT;
        parser_finish(&reader.parser, parse_order(&reader));
    }
    if (diagnostics.count > 0) text_add(problem, diagnostics.items[0].message);
    arena_free(&arena);
    return loading.errors == 0;
}
