// Where an order sends a unit: destinations, offsets and steps.
#include "language/orders/order_reader.h"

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

bool parse_facing(OrderReader *reader) {
    Parser *parser = &reader->parser;
    Order *order = reader->order;
    take(parser, "to|toward?");
    if (parse_unit(reader, &order->target)) return true;
    order->has_facing = true;
    if (next_is(parser, "along")) return parse_vector(parser, &order->facing);
    return take(parser, "the?") && parse_direction(parser, &order->facing);
}

bool parse_any_facing(OrderReader *reader) {
    return !take(&reader->parser, ",? and? then? facing|face") || parse_facing(reader);
}

// A way to go, and the one of the order's two offsets that it belongs to; or NULL.
static Vec *parse_way(Parser *parser, Order *order, Vec *way) {
    static const char *const WORDS[] = {"to? the|its? left", "to? the|its? right",
                                        "straight? forward|ahead", "back|backwards"};
    static const Vec WAYS[] = {{-1, 0}, {1, 0}, {0, 1}, {0, -1}};
    int own = TAKE_ANY(parser, WORDS);
    if (own < 0) return parse_compass_point(parser, way) ? &order->offset : NULL;
    *way = WAYS[own];
    return &order->own_offset;
}

// `3" left` or `left 3"`.
static bool parse_offset(Parser *parser, Order *order) {
    const Token *start = parser->at;
    Vec way;
    Length length;
    Vec *offset = parse_way(parser, order, &way);
    if (!parse_loose_length(parser, &length)) return back_to(parser, start);
    if (!offset) offset = parse_way(parser, order, &way);
    if (!offset) return back_to(parser, start);
    *offset = (Vec){offset->x + way.x * length, offset->y + way.y * length};
    return true;
}

static bool parse_offsets(Parser *parser, Order *order) {
    const Token *start = parser->at;
    const Token *settled = start;
    while (take(parser, ",? and? then?") && parse_offset(parser, order)) settled = parser->at;
    back_to(parser, settled);
    return settled > start;
}

bool parse_destination(OrderReader *reader) {
    Parser *parser = &reader->parser;
    Order *order = reader->order;
    bool offset_first = parser->at->kind == TOKEN_NUMBER && parse_offsets(parser, order);
    if (offset_first && !take(parser, "of|from")) return false;
    const Token *token = parser->at;
    if (!parse_point(parser, &order->point)) {
        if (token->kind == TOKEN_NUMBER && token_is(token + 1, ",") &&
            token[2].kind == TOKEN_NUMBER)
            return refuse(parser, token, "A point goes in brackets, as in (12, 18).");
        if (parser->at > token || !parse_place(parser, &order->place)) return false;
        if (order->place < EDGE_COUNT)
            return refuse(parser, token,
                          "A unit cannot stand on that. Give a point, such as (12, 18).");
    }
    parse_offsets(parser, order);
    return parse_any_facing(reader);
}

bool parse_shift(OrderReader *reader) {
    Parser *parser = &reader->parser;
    Order *order = reader->order;
    const Token *start = parser->at;
    bool turns_only = order->kind == ORDER_PLACE && next_is(parser, ",? facing");
    order->relative = (turns_only || parse_offsets(parser, order)) && parse_any_facing(reader) &&
                      order_is_over(parser);
    if (order->relative) return true;
    order->offset = order->own_offset = (Vec){0, 0};
    return back_to(parser, start);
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

bool parse_manoeuvre(OrderReader *reader) {
    Parser *parser = &reader->parser;
    reader->order->kind = ORDER_MANOEUVRE;
    do {
        if (take(parser, "charge|attack")) {
            reader->order->kind = ORDER_CHARGE;
            return parse_unit(reader, &reader->order->target);
        }
        if (!parse_step(parser, reader->order)) return false;
        take(parser, ",|;? and? then?");
    } while (!order_is_over(parser));
    return true;
}
