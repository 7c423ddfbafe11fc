// Each number is written as a player would say it if that reads back to the same bits, and
// otherwise in full.
#include "base/number.h"
#include "geometry/angle.h"
#include "language/orders/orders.h"
#include "language/syntax/values.h"

#include <string.h>

enum { READABLE_DECIMALS = 3 };

static bool same_bits(double a, double b) { return a == b && !signbit(a) == !signbit(b); }
static bool same_vector(Vec a, Vec b) { return same_bits(a.x, b.x) && same_bits(a.y, b.y); }

// What a number that is not negative comes to, once it is written short and read again.
static double shortened(double number) {
    Text text = {0};
    number_write(&text, number, READABLE_DECIMALS);
    number_read(text_string(&text), text.length, &number);
    text_free(&text);
    return number;
}

static bool is_readable(Length length, Measure measure) {
    return length_of(shortened(fabs(length) / measure_size(measure)), measure) == fabs(length);
}

static void write_exact(Text *text, double number, const char *unit) {
    if (signbit(number)) text_add_char(text, '-');
    number_write_exact(text, fabs(number));
    text_add(text, unit);
}

static void write_length(Text *text, Length length, Measure measure) {
    static const char *const MARKS[] = {"\"", "cm", "mm"};
    if (is_readable(length, measure))
        write_exact(text, shortened(fabs(length) / measure_size(measure)), MARKS[measure]);
    else
        write_exact(text, fabs(length), "mm");
}

static void write_pair(Text *text, Vec pair, const char *unit) {
    text_add_char(text, '(');
    write_exact(text, pair.x, unit);
    text_add(text, ", ");
    write_exact(text, pair.y, unit);
    text_add_char(text, ')');
}

static void write_point(Text *text, Vec point, Measure measure) {
    if (!is_readable(point.x, measure) || !is_readable(point.y, measure)) {
        write_pair(text, point, "mm");
        return;
    }
    Length size = measure_size(measure);
    write_pair(text,
               (Vec){copysign(shortened(fabs(point.x) / size), point.x),
                     copysign(shortened(fabs(point.y) / size), point.y)},
               "");
}

static void write_facing(Text *text, const Scenario *scenario, const Order *order) {
    if (order->target != NO_UNIT) {
        unit_write_id(text, scenario, order->target);
        return;
    }
    Angle angle = fmod(shortened(bearing(order->facing)), 360);
    if (!same_vector(heading(angle), order->facing)) {
        text_add(text, "along ");
        write_pair(text, order->facing, "");
    } else if (fmod(angle, 45) == 0) {
        text_add(text, compass_word((int)(angle / 45)));
    } else {
        write_exact(text, angle, "");
    }
}

static void write_step(Text *text, Step step, Measure measure) {
    const char *hand = signbit(step.amount) ? "left" : "right";
    switch (step.kind) {
    case STEP_WHEEL:
        text_format(text, "wheel %s ", hand);
        write_exact(text, fabs(step.amount), "");
        return;
    case STEP_ABOUT_FACE: text_add(text, "about face"); return;
    case STEP_QUARTER_TURN: text_format(text, "quarter turn %s", hand); return;
    case STEP_ADVANCE: text_add(text, signbit(step.amount) ? "back " : "advance "); break;
    case STEP_SIDEWAYS: text_format(text, "sideways %s ", hand); break;
    }
    write_length(text, step.amount, measure);
}

static void write_steps(Text *text, const Scenario *scenario, const Order *order) {
    for (int i = 0; i < order->step_count; i++) {
        if (i > 0) text_add(text, ", ");
        write_step(text, order->steps[i], scenario->measure);
    }
    if (order->kind != ORDER_CHARGE) return;
    text_add(text, order->step_count ? ", charge " : "charge ");
    unit_write_id(text, scenario, order->target);
}

static void write_any_facing(Text *text, const Scenario *scenario, const Order *order) {
    if (!order->has_facing && order->target == NO_UNIT) return;
    text_add(text, ", facing ");
    write_facing(text, scenario, order);
}

static void write_offsets(Text *text, const Scenario *scenario, const Order *order) {
    static const char *const WAYS[][2] = {
        {"east", "west"}, {"north", "south"}, {"right", "left"}, {"forward", "back"}};
    const Length lengths[] = {order->offset.x, order->offset.y, order->own_offset.x,
                              order->own_offset.y};
    bool first = order->relative;
    for (size_t i = 0; i < sizeof WAYS / sizeof *WAYS; i++) {
        if (lengths[i] == 0) continue;
        if (!first) text_add(text, ", ");
        write_length(text, lengths[i], scenario->measure);
        text_format(text, " %s", WAYS[i][lengths[i] < 0]);
        first = false;
    }
    if (first) text_add(text, "0 forward");
}

static void write_destination(Text *text, const Scenario *scenario, const Order *order) {
    if (order->toward && order->target != NO_UNIT) {
        text_add(text, "toward ");
        unit_write_id(text, scenario, order->target);
        return;
    }
    if (!order->relative) {
        text_add(text, order->kind == ORDER_PLACE ? "at " : order->toward ? "toward " : "to ");
        if (order->place == NO_PLACE)
            write_point(text, order->point, scenario->measure);
        else
            text_add(text, scenario->places[order->place].name);
    }
    write_offsets(text, scenario, order);
    write_any_facing(text, scenario, order);
}

static void write_formation(Text *text, const Scenario *scenario, const Order *order) {
    if (order->count > 0)
        text_format(text, "form %d wide", order->count);
    else
        text_add(text, "form loose");
    write_any_facing(text, scenario, order);
}

static void write_aimed(Text *text, const Scenario *scenario, const Order *order,
                        const char *verb) {
    text_add(text, verb);
    unit_write_id(text, scenario, order->target);
    if (order->kind == ORDER_SHOOT && order->count > 0) text_format(text, " with %d", order->count);
}

static void write_action(Text *text, const Scenario *scenario, const Order *order) {
    const Action *action = &scenario->rules->actions[order->action];
    text_add(text, action->verb);
    if (action->is_named) text_format(text, " %s", action->name);
    if (order->target != NO_UNIT)
        write_aimed(text, scenario, order, action->is_named ? " at " : " ");
}

static void write_overruling(Text *text, const Scenario *scenario, const Order *order) {
    text_add(text, order->kind == ORDER_PLACE  ? "place "
                   : order->kind == ORDER_HITS ? "hits "
                                               : "remove ");
    if (order->kind == ORDER_REMOVE && order->count > 0) text_format(text, "%d ", order->count);
    unit_write_id(text, scenario, order->unit);
    if (order->kind == ORDER_HITS)
        text_format(text, order->relative ? " %+d" : " %d", order->count);
    if (order->kind != ORDER_PLACE) return;
    text_add_char(text, ' ');
    write_destination(text, scenario, order);
}

static void write_setting(Text *text, const Scenario *scenario, const Order *order) {
    Attribute what = {.name = "bases", .holder = HELD_BY_UNIT};
    if (order->action != SETS_BASES) what = scenario->rules->attributes[order->action];
    text_add(text, "set ");
    if (what.holder == HELD_BY_UNIT) unit_write_id(text, scenario, order->unit);
    if (what.holder == HELD_BY_SIDE) text_add(text, side_word(unit_side(scenario, order->unit)));
    if (what.holder != HELD_BY_GAME) text_add_char(text, ' ');
    if (what.is_state)
        text_format(text, "%s%s", order->count ? "" : "not ", what.name);
    else
        text_format(text, "%s %d", what.name, order->count);
}

static void write_choice(Text *text, const Scenario *scenario, const Order *order) {
    const TypeDraft *draft = &scenario->rules->book->types[order->type];
    text_format(text, "is %s%s", draft->type.name, draft->options ? draft->options : "");
    if (order->name)
        text_format(text, strchr(order->name, '"') ? " called %s" : " called \"%s\"", order->name);
}

static void write_units(Text *text, const Scenario *scenario, const Order *order) {
    unit_write_id(text, scenario, order->unit);
    bool has_group = order->kind == ORDER_MANOEUVRE || order->kind == ORDER_CHARGE;
    for (UnitId id = 0; has_group && id < scenario_unit_count(scenario); id++) {
        if (!bits_has(&order->companions, (unsigned)id)) continue;
        text_add(text, ", ");
        unit_write_id(text, scenario, id);
    }
    text_add_char(text, ' ');
    bool comes_straight_on = order->kind == ORDER_MANOEUVRE && order->step_count == 0;
    if (order->has_entry || comes_straight_on)
        text_add(text, order->has_entry ? "arrive at " : "arrive");
    if (order->has_entry) write_point(text, order->entry, scenario->measure);
    if (order->has_entry && !comes_straight_on) text_add(text, ", ");
}

void order_write(Text *text, const Scenario *scenario, const Order *order) {
    if (order->forced) text_add(text, "force ");
    if (order_has_unit(order) && order->kind < ORDER_PLACE) write_units(text, scenario, order);
    switch (order->kind) {
    case ORDER_END:
        text_add(text, order->whole_turn ? "end turn" : order->one_phase ? "end phase" : "end");
        break;
    case ORDER_HOLD: text_add(text, "hold"); break;
    case ORDER_CHOOSE: write_choice(text, scenario, order); break;
    case ORDER_MOVE:
        text_add(text, order->running ? "run " : "move ");
        write_destination(text, scenario, order);
        break;
    case ORDER_MANOEUVRE:
    case ORDER_CHARGE: write_steps(text, scenario, order); break;
    case ORDER_FACE:
        text_add(text, "face ");
        write_facing(text, scenario, order);
        break;
    case ORDER_SHOOT: write_aimed(text, scenario, order, "shoot "); break;
    case ORDER_LEAVE:
        text_add(text, "leave");
        if (order->place != NO_PLACE)
            text_format(text, " by %s", scenario->places[order->place].name);
        break;
    case ORDER_RUN: text_add(text, "run"); break;
    case ORDER_REFORM: write_formation(text, scenario, order); break;
    case ORDER_ACTION: write_action(text, scenario, order); break;
    case ORDER_FIGHT:
        write_aimed(text, scenario, order,
                    order->at_champion ? "fight the champion of " : "fight ");
        break;
    case ORDER_PLAN: text_format(text, "adopt plan %d", order->count); break;
    case ORDER_SET: write_setting(text, scenario, order); break;
    case ORDER_PLACE:
    case ORDER_HITS:
    case ORDER_REMOVE: write_overruling(text, scenario, order); break;
    }
}
