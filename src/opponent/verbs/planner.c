#include "opponent/verbs/planner.h"

#include "opponent/verbs/special.h"
#include "table/footprints/standing.h"
#include "table/footprints/where.h"
#include "table/movement/restraints.h"

static bool binds(const Planner *planner, const Restraint *restraint) {
    const Mover *mover = &planner->mover;
    if (!unit_fits(&planner->scope, &restraint->units, mover->unit)) return false;
    if (restraint->kind == RESTRAINT_NEVER_LEAVE)
        return !mover->arriving && unit_is_on(mover->battle, mover->unit, &restraint->where);
    if (restraint->kind >= RESTRAINT_KEEP_NEAR && restraint->kind < RESTRAINT_NEVER_CHARGE)
        return !mover->arriving;
    // There is no staying in a place that the scenario does not have.
    return restraint->kind != RESTRAINT_STAY ||
           where_next(mover->battle->scenario, &restraint->where, &(int){0}) != NO_PLACE;
}

void planner_start(Planner *planner, const Scope *scope, const Program *program, UnitId unit) {
    mover_start(&planner->mover, scope->battle, unit);
    planner->scope = *scope;
    planner->scope.actor = unit;
    planner->program = program;
    planner->tether = unit_of(scope->battle, unit)->bound_by
                          ? special_rule_on(scope->battle, unit, SPECIAL_TETHER)
                          : NULL;
    planner->first_binding = planner->journeys = planner->jams = 0;
    planner->walks = false;
    planner->clause = NULL;
    planner->held_up_by = NO_UNIT;
    while (planner->first_binding < program->restraint_count &&
           !binds(planner, &program->restraints[planner->first_binding]))
        planner->first_binding++;
}

// Steps through the restraints that bind the unit. Start with NULL, which is also the end.
static const Restraint *next_binding(const Planner *planner, const Restraint *last) {
    const Program *program = planner->program;
    if (planner->first_binding == program->restraint_count) return NULL;
    if (!last) return &program->restraints[planner->first_binding];
    for (last++; last < program->restraints + program->restraint_count; last++)
        if (binds(planner, last)) return last;
    return NULL;
}

bool planner_is_under(const Planner *planner, RestraintKind kind) {
    for (const Restraint *each = NULL; (each = next_binding(planner, each));)
        if (each->kind == kind) return true;
    return false;
}

// The closest to `box` of the units that a restraint keeps this one near to or away from, or NULL.
static const Box *closest_marker(const Planner *planner, const Restraint *restraint,
                                 const Box *box) {
    UnitList units = units_meant(&planner->scope, restraint->targets.whose);
    const Box *closest = NULL;
    Length best = INFINITY;
    for (int i = 0; i < units.count; i++) {
        const Box *other = box_of(planner->mover.battle, units.ids[i]);
        Length distance = boxes_distance(box, other);
        if (distance >= best || units.ids[i] == planner->mover.unit ||
            !unit_fits(&planner->scope, &restraint->targets, units.ids[i]))
            continue;
        best = distance;
        closest = other;
    }
    return closest;
}

static bool keeps_its_distance(const Planner *planner, const Restraint *restraint, const Box *box) {
    const Box *marker = closest_marker(planner, restraint, box);
    Length spare = marker ? restraint->distance - boxes_distance(box, marker) : 0;
    return (restraint->kind == RESTRAINT_KEEP_NEAR ? spare : -spare) >= -TOLERANCE;
}

// A river is crossed by standing in it, or on its far bank.
static bool would_cross(const Planner *planner, const Where *where, const Box *box) {
    const Scenario *scenario = planner->mover.battle->scenario;
    const Box *from = &planner->mover.box;
    Side side = planner->mover.side;
    if (where->words) {
        PlaceId place = where_closest(scenario, where, box->centre);
        return (where_overlaps(scenario, where, box) && !where_overlaps(scenario, where, from)) ||
               (place != NO_PLACE && scenario->places[place].path &&
                is_beyond(scenario, where, side, box) != is_beyond(scenario, where, side, from));
    }
    Vec middle = {scenario->width / 2, scenario->depth / 2};
    Vec ahead = edge_inward(scenario->armies[side].baseline);
    return vec_dot(vec_between(middle, box->centre), ahead) >
           greatest(vec_dot(vec_between(middle, from->centre), ahead), 0) + TOLERANCE;
}

static bool is_kept(const Planner *planner, const Restraint *restraint, const Box *box) {
    const Scenario *scenario = planner->mover.battle->scenario;
    switch (restraint->kind) {
    case RESTRAINT_NEVER_LEAVE: return where_surrounds(scenario, &restraint->where, 0, box);
    case RESTRAINT_STAY:
        return where_surrounds(scenario, &restraint->where, restraint->distance, box);
    case RESTRAINT_NEVER_ENTER:
        return restraint->distance > 0
                   ? !where_is_within(scenario, &restraint->where, restraint->distance, box)
                   : !where_overlaps(scenario, &restraint->where, box);
    case RESTRAINT_KEEP_NEAR:
    case RESTRAINT_KEEP_AWAY: return keeps_its_distance(planner, restraint, box);
    case RESTRAINT_NEVER_MOVE: return vec_within(box->centre, planner->mover.box.centre, TOLERANCE);
    case RESTRAINT_NEVER_CROSS: return !would_cross(planner, &restraint->where, box);
    case RESTRAINT_NEVER_ADVANCE:
        return vec_dot(vec_between(planner->mover.box.centre, box->centre),
                       edge_inward(scenario->armies[planner->mover.side].baseline)) <= TOLERANCE;
    default: return true;
    }
}

bool planner_allows(const Planner *planner, const Box *end) {
    for (const Restraint *each = NULL; (each = next_binding(planner, each));)
        if (!is_kept(planner, each, end)) return false;
    return planner->mover.battle->scenario->special_count == 0 ||
           (scenario_allows_end(&planner->mover, end, &(Refusal){0}) &&
            !deadline_catches(planner, end));
}

bool planner_may_attack(const Planner *planner, RestraintKind kind, UnitId target) {
    for (const Restraint *each = NULL; (each = next_binding(planner, each));)
        if (each->kind == kind && unit_fits(&planner->scope, &each->targets, target)) return false;
    return true;
}

bool planner_may_act(const Planner *planner, const Order *order) {
    UnitId target = order->target == NO_UNIT ? order->unit : order->target;
    for (const Restraint *each = NULL; (each = next_binding(planner, each));)
        if ((each->actions >> order->action & 1) &&
            unit_fits(&planner->scope, &each->targets, target))
            return false;
    return true;
}

const Restraint *planner_strayed(const Planner *planner) {
    for (const Restraint *each = NULL; (each = next_binding(planner, each));)
        if (restraint_recalls(each) &&
            (planner->mover.arriving || !is_kept(planner, each, &planner->mover.box)))
            return each;
    return NULL;
}

static double clamp_inside(double value, double low, double high, Length margin) {
    margin = least(margin, (high - low) / 2);
    return clamp(value, low + margin, high - margin);
}

static Vec confine_to(const Place *place, Length distance, Length radius, Vec point) {
    Vec nearest = polygon_nearest(&place->outline, point);
    if (distance >= radius || place->role == PLACE_EDGE) {
        Length leash = greatest(distance - radius, least(distance / 2, radius));
        if (vec_within(nearest, point, leash)) return point;
        return vec_along(nearest, vec_toward(nearest, point, (Vec){0, 0}), leash);
    }
    const Bounds *bounds = &place->outline.bounds;
    Length margin = radius - distance;
    if (place->outline.upright)
        return (Vec){clamp_inside(point.x, bounds->low.x, bounds->high.x, margin),
                     clamp_inside(point.y, bounds->low.y, bounds->high.y, margin)};
    if (vec_equal(nearest, point)) return point;
    return vec_along(nearest, vec_toward(nearest, place->middle, (Vec){0, 0}),
                     least(1.5 * margin, vec_distance(nearest, place->middle)));
}

// A unit that keeps near goes as far toward the point as it may. One that keeps away stops on its
// own side of the other.
static Vec confine_by_unit(const Planner *planner, const Restraint *restraint, Vec point) {
    const Box *box = &planner->mover.box;
    bool near = restraint->kind == RESTRAINT_KEEP_NEAR;
    Box there = box_at(box, point, vec_toward(box->centre, point, box->facing));
    if (keeps_its_distance(planner, restraint, &there)) return point;
    const Box *marker = closest_marker(planner, restraint, near ? box : &there);
    if (near && keeps_its_distance(planner, restraint, box)) {
        Length low = 0;
        Length high = vec_distance(box->centre, point);
        while (high - low > standoff(box) / 4) {
            there.centre = vec_along(box->centre, there.facing, (low + high) / 2);
            *(keeps_its_distance(planner, restraint, &there) ? &low : &high) = (low + high) / 2;
        }
        return vec_along(box->centre, there.facing, low);
    }
    Vec rim = box_nearest(marker, box->centre);
    return vec_along(rim, vec_toward(rim, box->centre, vec_reverse(box->facing)),
                     restraint->distance + (near ? box->half_depth / 2 : box_radius(box)));
}

Vec planner_confine(const Planner *planner, Vec point) {
    const Mover *mover = &planner->mover;
    const Scenario *scenario = mover->battle->scenario;
    for (const Restraint *each = NULL; (each = next_binding(planner, each));) {
        if (restraint_keeps_distance(each)) point = confine_by_unit(planner, each, point);
        if (each->kind != RESTRAINT_STAY && each->kind != RESTRAINT_NEVER_LEAVE) continue;
        PlaceId place = where_closest(scenario, &each->where, mover->box.centre);
        point =
            confine_to(&scenario->places[place], each->distance, box_radius(&mover->box), point);
    }
    const SpecialRule *tether = planner->tether;
    if (!tether) return point;
    return confine_to(&scenario->places[tether->place], tether->distance, box_radius(&mover->box),
                      point);
}

void plan_stand(const Planner *planner, Plan *plan) {
    order_start(&plan->order, ORDER_HOLD, planner->mover.unit);
    plan->end = planner->mover.box;
    plan->way = 0;
    plan->progress = PLAN_DONE_ALREADY;
}

void plan_move(const Planner *planner, const Move *move, Plan *plan) {
    const Mover *mover = &planner->mover;
    Order *order = &plan->order;
    order_start(order, move->steps.count > 0 ? ORDER_MANOEUVRE : ORDER_MOVE, mover->unit);
    for (int i = 0; i < move->steps.count; i++)
        order_add_step(order, move->steps.items[i].kind, move->steps.items[i].amount);
    if (order->kind == ORDER_MOVE) {
        order->point = move->to.centre;
        order->has_facing = true;
        order->facing = move->to.facing;
    }
    order->has_entry =
        mover->arriving && unit_entry(mover->battle, mover->unit)->kind == ENTRY_EDGE;
    if (order->has_entry) order->entry = box_front(&move->from);
    plan->end = move->to;
    plan->way = move->cost;
    plan->progress = PLAN_DONE_NOW;
}
