#include "support/wild_order.h"

#include "geometry/angle.h"

static UnitId any_unit(const Battle *battle, Luck *luck, Side likeliest) {
    Side side = luck_one_in(luck, 20) ? other_side(likeliest) : likeliest;
    int count = battle->scenario->armies[side].unit_count;
    return (UnitId)(first_unit(battle->scenario, side) + luck_pick(luck, count));
}

// Round numbers make things just touch, and just fit, far more often than chance would.
static double any_amount(Luck *luck, double most, double round) {
    double amount = luck_between(luck, -most, most);
    return luck_one_in(luck, 2) ? round * floor(amount / round + 0.5) : amount;
}

static Vec any_facing(Luck *luck) { return heading(any_amount(luck, 180, 45)); }

static Vec any_point(const Battle *battle, Luck *luck, UnitId unit) {
    if (unit_of(battle, unit)->status == UNIT_ON_TABLE) {
        Length move = type_of(battle, unit)->move;
        Length aside = luck_one_in(luck, 4) ? 0 : any_amount(luck, move, 10);
        return box_point(box_of(battle, unit), aside, any_amount(luck, move, 10) + move / 3);
    }
    double east = luck_between(luck, 0, battle->scenario->width);
    return (Vec){east, luck_between(luck, 0, battle->scenario->depth)};
}

static void add_any_step(Order *order, Luck *luck, Length move) {
    int kind = luck_pick(luck, 12);
    if (kind < 5)
        order_add_step(order, STEP_WHEEL, any_amount(luck, kind == 0 ? 360 : 60, 15));
    else if (kind < 9)
        order_add_step(order, STEP_ADVANCE, any_amount(luck, move / 2, 10) + move / 3);
    else if (kind == 9)
        order_add_step(order, STEP_SIDEWAYS, any_amount(luck, move / 2, 10));
    else if (kind == 10)
        order_add_step(order, STEP_ABOUT_FACE, 0);
    else
        order_add_step(order, STEP_QUARTER_TURN, luck_one_in(luck, 2) ? 90 : -90);
}

static void add_steps(const Battle *battle, Luck *luck, Order *order) {
    for (int left = 1 + luck_pick(luck, luck_one_in(luck, 4) ? 6 : 2); left > 0; left--)
        add_any_step(order, luck, type_of(battle, order->unit)->move);
}

// Units with numbers next to one another are the likeliest to be a line.
static void add_companions(const Battle *battle, Luck *luck, Order *order) {
    int last = order->unit + 1 + luck_pick(luck, 2);
    for (int id = order->unit + 1; id <= last && id < battle->state->unit_count; id++)
        if (side_of(battle, (UnitId)id) == side_of(battle, order->unit))
            bits_add(&order->companions, (unsigned)id);
}

static void make_move(const Battle *battle, Luck *luck, Order *order) {
    const PlaceList *terrain = &battle->scenario->terrain;
    if (luck_one_in(luck, 5))
        order->place = terrain->ids[luck_pick(luck, terrain->count)];
    else
        order->point = any_point(battle, luck, order->unit);
    order->has_facing = luck_one_in(luck, 2);
    if (order->has_facing) order->facing = any_facing(luck);
}

void wild_order(const Battle *battle, Luck *luck, Order *order) {
    static const OrderKind KINDS[] = {
        ORDER_MOVE,   ORDER_MOVE,   ORDER_MANOEUVRE, ORDER_MANOEUVRE, ORDER_MANOEUVRE, ORDER_CHARGE,
        ORDER_CHARGE, ORDER_CHARGE, ORDER_FACE,      ORDER_SHOOT,     ORDER_CHOOSE};
    Side side = battle->state->side;
    OrderKind kind = LUCK_ONE_OF(luck, KINDS);
    order_start(order, kind, any_unit(battle, luck, side));
    if (battle->state->turn <= 2 && luck_one_in(luck, 2)) {
        // Lines soon break up, so they are tried most at the start.
        order_start(order, ORDER_MANOEUVRE, first_unit(battle->scenario, side));
        add_steps(battle, luck, order);
        add_companions(battle, luck, order);
        return;
    }
    if (kind == ORDER_CHARGE || kind == ORDER_SHOOT || (kind == ORDER_FACE && luck_one_in(luck, 2)))
        order->target = any_unit(battle, luck, other_side(side));
    if (kind == ORDER_FACE && order->target == NO_UNIT) {
        order->has_facing = true;
        order->facing = any_facing(luck);
    }
    if (kind == ORDER_MOVE) make_move(battle, luck, order);
    if (kind == ORDER_CHOOSE) order->type = (TypeId)luck_pick(luck, battle->rules->type_count);
    if (kind == ORDER_MANOEUVRE || (kind == ORDER_CHARGE && luck_one_in(luck, 2)))
        add_steps(battle, luck, order);
    if (kind == ORDER_MANOEUVRE && luck_one_in(luck, 2)) add_companions(battle, luck, order);
}
