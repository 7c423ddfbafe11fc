#include "table/movement/restraints.h"

#include "rules/where.h"

static bool is_bound(const Battle *battle, UnitId unit, int rule) {
    return unit_of(battle, unit)->bound_by >> rule & 1;
}

static bool refuse_by_rule(Refusal *refusal, UnitId unit, int rule) {
    *refusal = (Refusal){REFUSED_BY_SPECIAL_RULE, {unit, NO_PLACE}, rule, 0};
    return false;
}

const SpecialRule *special_rule_on(const Battle *battle, UnitId unit, SpecialKind kind) {
    const Scenario *scenario = battle->scenario;
    for (int i = 0; i < scenario->special_count; i++)
        if (scenario->special[i].kind == kind && is_bound(battle, unit, i))
            return &scenario->special[i];
    return NULL;
}

bool unit_is_banned(const Battle *battle, UnitId unit, unsigned action) {
    for (int i = 0; i < battle->scenario->special_count; i++) {
        const SpecialRule *rule = &battle->scenario->special[i];
        if (rule->kind == SPECIAL_BAN && (rule->actions & action) && is_bound(battle, unit, i))
            return true;
    }
    return false;
}

// What the unit has done this turn, as `ACTION_` bits. Turning to face an attacker does not count
// as a move, but an order that came to nothing counts.
static unsigned actions_taken(const Unit *unit) {
    bool charged = unit->did & (DID_CHARGE | DID_TRY_CHARGE);
    bool moved = (unit->did & (DID_MOVE | DID_RUN)) && !unit_in_melee(unit);
    return (moved ? ACTION_MOVE : 0) | (charged ? ACTION_CHARGE : 0) |
           (unit->did & DID_SHOOT ? ACTION_SHOOT : 0) | unit->actions | unit->announced;
}

int cost_of_ordering(const Battle *battle, const Bits *units) {
    uint32_t bound_by = 0;
    for (UnitId id = 0; id < battle->state->unit_count; id++)
        if (bits_has(units, (unsigned)id)) bound_by |= unit_of(battle, id)->bound_by;
    int cost = 1;
    for (int i = 0; i < battle->scenario->special_count; i++)
        if (battle->scenario->special[i].kind == SPECIAL_TOLL && (bound_by >> i & 1))
            cost += battle->scenario->special[i].count;
    return cost;
}

// Whether a quota still holds if some units act as well as those that have.
static bool quota_has_room(const Battle *battle, int rule, Side side, const Bits *acting) {
    const SpecialRule *quota = &battle->scenario->special[rule];
    if (quota->count == ROLLED_ORDERS)
        return cost_of_ordering(battle, acting) <= battle->state->budgets[side];
    int count = 0;
    for (UnitId id = first_unit(battle->scenario, side); id < end_unit(battle->scenario, side);
         id++)
        count +=
            is_bound(battle, id, rule) && (bits_has(acting, (unsigned)id) ||
                                           (actions_taken(unit_of(battle, id)) & quota->actions));
    return count <= (quota->count == ROLLED_BUDGET ? battle->state->budgets[side] : quota->count);
}

bool may_act_among(const Battle *battle, UnitId unit, const Bits *acting, unsigned action,
                   Refusal *refusal) {
    for (int i = 0; i < battle->scenario->special_count; i++) {
        const SpecialRule *rule = &battle->scenario->special[i];
        if ((rule->actions & action) && is_bound(battle, unit, i) &&
            (rule->kind != SPECIAL_QUOTA ||
             !quota_has_room(battle, i, side_of(battle, unit), acting)))
            return refuse_by_rule(refusal, unit, i);
    }
    return true;
}

bool judge_bound_action(const Battle *battle, UnitId unit, unsigned action, Refusal *refusal) {
    Bits alone = {{0}};
    bits_add(&alone, (unsigned)unit);
    return may_act_among(battle, unit, &alone, action, refusal);
}

static bool may_aim(const Battle *battle, UnitId unit, unsigned action, UnitId target,
                    Refusal *refusal) {
    for (int i = 0; i < battle->scenario->special_count; i++) {
        const SpecialRule *rule = &battle->scenario->special[i];
        if (!(rule->aimed & action) || !is_bound(battle, unit, i) ||
            !is_bound(battle, target, i + 1))
            continue;
        Face face = box_face_toward(box_of(battle, target), box_of(battle, unit)->centre);
        if (!rule->faces || (rule->faces >> face & 1)) return refuse_by_rule(refusal, unit, i);
    }
    return true;
}

bool judge_bound_aim(const Battle *battle, UnitId unit, unsigned action, UnitId target,
                     Refusal *refusal) {
    return judge_bound_action(battle, unit, action, refusal) &&
           may_aim(battle, unit, action, target, refusal);
}

unsigned action_of(const Battle *battle, const Order *order) {
    switch (order->kind) {
    case ORDER_FACE: return unit_in_melee(unit_of(battle, order->unit)) ? 0 : ACTION_MOVE;
    case ORDER_MOVE:
    case ORDER_MANOEUVRE:
    case ORDER_RUN:
    case ORDER_REFORM:
    case ORDER_LEAVE: return ACTION_MOVE;
    case ORDER_CHARGE: return ACTION_CHARGE;
    case ORDER_SHOOT: return ACTION_SHOOT;
    case ORDER_ACTION: return action_bit(order->action);
    default: return 0;
    }
}

bool judge_bound_order(const Battle *battle, const Order *order, Refusal *refusal) {
    unsigned action = order->forced ? 0 : action_of(battle, order);
    Bits acting = order->companions;
    bits_add(&acting, (unsigned)order->unit);
    for (UnitId id = 0; action && id < battle->state->unit_count; id++)
        if (bits_has(&acting, (unsigned)id) && !may_act_among(battle, id, &acting, action, refusal))
            return false;
    return order->target == NO_UNIT || may_aim(battle, order->unit, action, order->target, refusal);
}

static Length furthest_corner(const Place *place, const Box *box) {
    Vec corners[4];
    box_corners(box, corners);
    Length furthest = 0;
    for (int i = 0; i < 4; i++)
        furthest = greatest(furthest,
                            vec_distance(polygon_nearest(&place->outline, corners[i]), corners[i]));
    return furthest;
}

// A unit that is outside its bounds already may go anywhere that is no further out.
static bool keeps_tether(const Scenario *scenario, const SpecialRule *tether, const Box *from,
                         const Box *to) {
    const Place *place = &scenario->places[tether->place];
    return place_surrounds(scenario, tether->place, tether->distance, to) ||
           (!place_surrounds(scenario, tether->place, tether->distance, from) &&
            furthest_corner(place, to) <= furthest_corner(place, from) + TOLERANCE);
}

static bool is_full(const Mover *mover, PlaceId place) {
    const Battle *battle = mover->battle;
    UnitList friends = battle->on_table[mover->side];
    int inside = 0;
    for (int i = 0; i < friends.count; i++)
        inside += friends.ids[i] != mover->unit &&
                  place_holds(battle->scenario, place, box_of(battle, friends.ids[i]));
    return inside >= battle->scenario->places[place].capacity;
}

// A unit that is in the zone before an enemy at any point of its move must end in such a zone,
// facing the enemy; or go straight back.
static bool respects_zones(const Mover *mover, Length depth, const Box *to) {
    const Box *from = &mover->box;
    Vec way = box_locate(from, to->centre);
    if (mover->arriving || (fabs(way.x) <= TOLERANCE && way.y <= 0 && boxes_face_alike(from, to)))
        return true;
    Vec direction = vec_toward(from->centre, to->centre, from->facing);
    UnitList enemies = mover->battle->on_table[other_side(mover->side)];
    bool crosses = false;
    for (int i = 0; i < enemies.count; i++) {
        const Box *enemy = box_of(mover->battle, enemies.ids[i]);
        if (!vec_within(enemy->centre, from->centre,
                        vec_length(way) + depth + mover->battle->radii[enemies.ids[i]] +
                            from->half_width + from->half_depth))
            continue;
        Box zone = {box_point(enemy, 0, enemy->half_depth + depth / 2), enemy->facing,
                    enemy->half_width, depth / 2};
        bool ends_in = boxes_separation(to, &zone) < -TOLERANCE;
        if (ends_in && vec_dot(to->facing, enemy->facing) < -0.5) return true;
        Span span = box_slide(from, direction, &zone);
        crosses |= ends_in || (span.leave > TOLERANCE && span.enter < vec_length(way) - TOLERANCE);
    }
    return !crosses;
}

// Neither at the end of its move nor on the straight way there. One that is in may come out.
static bool keeps_out(const Mover *mover, const Where *ground, const Box *to) {
    const Scenario *scenario = mover->battle->scenario;
    Vec way = vec_between(mover->box.centre, to->centre);
    int cursor = 0;
    for (PlaceId id; (id = where_next(scenario, ground, &cursor)) != NO_PLACE;) {
        const Polygon *outline = &scenario->places[id].outline;
        if (!mover->arriving && polygon_overlaps_box(outline, &mover->box)) continue;
        int steps = mover->arriving ? 1 : 1 + (int)(vec_length(way) / greatest(to->half_depth, 1));
        for (int step = 0; step < steps; step++) {
            Box box = box_at(to, vec_along(to->centre, way, -(double)step / steps), to->facing);
            if (polygon_overlaps_box(outline, &box)) return false;
        }
    }
    return true;
}

static bool keeps_rule(const Mover *mover, const SpecialRule *rule, const Box *box) {
    if (rule->kind == SPECIAL_KEEP_OUT) return keeps_out(mover, &rule->ground, box);
    if (rule->kind == SPECIAL_ZONE) return respects_zones(mover, rule->distance, box);
    return rule->kind != SPECIAL_TETHER ||
           keeps_tether(mover->battle->scenario, rule, box_of(mover->battle, mover->unit), box);
}

bool judge_bound_end(const Mover *mover, const Box *box, Refusal *refusal) {
    const Battle *battle = mover->battle;
    const Scenario *scenario = battle->scenario;
    for (int i = 0; i < scenario->special_count; i++)
        if (is_bound(battle, mover->unit, i) && !keeps_rule(mover, &scenario->special[i], box))
            return refuse_by_rule(refusal, mover->unit, i);
    for (int i = 0; i < scenario->limited.count; i++) {
        PlaceId place = scenario->limited.ids[i];
        if (!place_holds(scenario, place, box) || !is_full(mover, place)) continue;
        *refusal =
            (Refusal){REFUSED_PLACE_FULL, {NO_UNIT, place}, 0, scenario->places[place].capacity};
        return false;
    }
    return true;
}
