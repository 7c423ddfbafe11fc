// `shoots`: it stands if it can fire, and otherwise goes to where it could.
#include "geometry/angle.h"
#include "opponent/verbs/travel.h"
#include "opponent/verbs/verbs.h"
#include "table/attacks/sight.h"
#include "table/footprints/where.h"
#include "table/queries/shots.h"

// Firing positions are looked for on two rings round the target, at these compass points.
enum { COMPASS_POINTS = 12 };
static const double RINGS[] = {0.9, 0.5};

typedef struct {
    Planner *planner;
    UnitId target;
    Vec centre; // The target's.
    Vec last;   // The last spot that was tried.
} Hunt;

static bool is_firing_position(Hunt *hunt, Vec *spot) {
    const Mover *mover = &hunt->planner->mover;
    const Scenario *scenario = mover->battle->scenario;
    Bounds table = {{0, 0}, {scenario->width, scenario->depth}};
    table = bounds_grown(table, -box_radius(&mover->box));
    *spot = bounds_nearest(&table, planner_confine(hunt->planner, *spot));
    if (vec_within(*spot, hunt->last, mover->box.half_depth)) return false;
    hunt->last = *spot;
    Box box = box_at(&mover->box, *spot, vec_toward(*spot, hunt->centre, mover->box.facing));
    Refusal refusal;
    return judge_aim(mover->battle, mover->unit, &box, hunt->target, &refusal) &&
           mover_may_end(mover, &box, &refusal) && planner_allows(hunt->planner, &box);
}

// From the target's centre to the shooter's, with the target at this share of the range.
static Length ring_radius(const Hunt *hunt, Vec direction, double share) {
    const Mover *mover = &hunt->planner->mover;
    const Box *target = box_of(mover->battle, hunt->target);
    Length body = least(box_extent(target, direction), 2 * target->half_depth);
    // Guns that outrange the table would otherwise look for a view from its corners.
    const Scenario *scenario = mover->battle->scenario;
    Length range = least(mover->type->range, least(scenario->width, scenario->depth) / 2);
    return range * share + mover->box.half_depth + body;
}

static bool find_firing_position(Hunt *hunt, Vec *spot) {
    const Box *box = &hunt->planner->mover.box;
    Vec back = vec_toward(hunt->centre, box->centre, vec_reverse(box->facing));
    Length distance = vec_distance(hunt->centre, box->centre);
    *spot = vec_along(hunt->centre, back, least(distance, ring_radius(hunt, back, RINGS[0])));
    if (is_firing_position(hunt, spot)) return true;

    // The points are the table's and not the unit's, so that it keeps to one on its way there.
    double step = 360.0 / COMPASS_POINTS;
    double nearest = bearing(back) / step;
    int first = (int)(nearest + 0.5);
    int hand = nearest < first ? -1 : 1;
    for (int i = 0; i < COMPASS_POINTS; i++) {
        Vec direction = heading(step * (first + hand * alternate(i)));
        for (size_t ring = 0; ring < sizeof RINGS / sizeof *RINGS; ring++) {
            *spot = vec_along(hunt->centre, direction, ring_radius(hunt, direction, RINGS[ring]));
            if (is_firing_position(hunt, spot)) return true;
        }
    }
    return false;
}

static bool turn_to_fire(const Planner *planner, UnitId target, Plan *plan) {
    const Mover *mover = &planner->mover;
    const Box *box = box_of(mover->battle, target);
    return boxes_within(&mover->box, box, mover->type->range) &&
           plan_turn(planner, box->centre, plan) && plan->order.kind != ORDER_HOLD &&
           judge_aim(mover->battle, mover->unit, &plan->end, target, &(Refusal){0});
}

bool plan_shot(Planner *planner, UnitId target, bool only_now, Plan *plan) {
    Mover *mover = &planner->mover;
    const Battle *battle = mover->battle;
    const Unit *enemy = unit_of(battle, target);
    int phase = battle->rules->phase_at[PHASE_SHOOT];
    if (mover->type->range == 0 || phase < 0 ||
        !planner_may_attack(planner, RESTRAINT_NEVER_SHOOT, target) ||
        (unit_in_melee(enemy) && !mover->type->shoots_into_melee))
        return false;
    Refusal refusal = {0};
    if (!mover->arriving && judge_shot(battle, mover->unit, target, &refusal)) {
        plan_stand(planner, plan);
        if (comes_before_moving(battle->rules, phase) && phase >= battle->state->phase)
            plan_attack(ORDER_SHOOT, target, plan);
        return true;
    }
    if ((unit_of(battle, mover->unit)->did & DID_SHOOT) &&
        judge_aim(battle, mover->unit, &mover->box, target, &refusal)) {
        plan_stand(planner, plan);
        return true;
    }
    if (only_now) return false;
    if (refusal.kind == REFUSED_OUT_OF_ARC && turn_to_fire(planner, target, plan)) return true;

    Vec centre = enemy->box.centre;
    Length furthest = mover->type->range + battle->radii[target] + 2 * box_radius(&mover->box);
    if (!vec_within(planner_confine(planner, centre), centre, furthest)) return false;
    if (mover->arriving) mover_enter_near(mover, planner_confine(planner, centre));
    Hunt hunt = {planner, target, centre, {INFINITY, INFINITY}};
    Vec spot;
    if (!find_firing_position(&hunt, &spot)) return false;
    Errand errand = errand_to(spot, (Facing){FACING_POINT, centre, true});
    // One that wants only a view keeps its shot for whatever else it may see on the way.
    errand.walks = boxes_within(&mover->box, &enemy->box, mover->type->range + mover->type->move);
    return travel(planner, &errand, plan);
}
