// `retreats`, `screens` and `supports`: taking up a post that depends on where another unit is.
#include "engine/orders/exits.h"
#include "geometry/angle.h"
#include "opponent/verbs/special.h"
#include "opponent/verbs/targets.h"
#include "opponent/verbs/travel.h"
#include "opponent/verbs/verbs.h"

// The nearest point to `point` that is on the table and within the unit's restraints.
static Vec within_bounds(const Planner *planner, Vec point) {
    const Scenario *scenario = planner->mover.battle->scenario;
    Bounds table = {{0, 0}, {scenario->width, scenario->depth}};
    table = bounds_grown(table, -box_radius(&planner->mover.box));
    return bounds_nearest(&table, planner_confine(planner, point));
}

// With its back to an edge or a wood, it slips away to one side.
bool plan_retreat(Planner *planner, UnitId enemy, Plan *plan) {
    enum { DIRECTIONS = 5, STEP = 45 };
    const Mover *mover = &planner->mover;
    if (mover->arriving || planner_is_under(planner, RESTRAINT_NEVER_RETREAT)) return false;
    Vec here = mover->box.centre;
    Vec threat = box_of(mover->battle, enemy)->centre;
    Angle away = bearing(vec_toward(threat, here, vec_reverse(mover->box.facing)));
    Length move = mover->type->move;
    for (int i = 0; i < DIRECTIONS; i++) {
        Vec goal =
            within_bounds(planner, vec_along(here, heading(away + STEP * alternate(i)), move));
        Box there = box_at(&mover->box, goal, vec_toward(goal, threat, mover->box.facing));
        if (vec_distance(threat, goal) < vec_distance(threat, here) + move / 4 ||
            !mover_fits(mover, &there, &(Blocker){0}))
            continue;
        Errand errand = errand_to(goal, (Facing){FACING_POINT, threat, true});
        if (travel(planner, &errand, plan)) return true;
    }
    return false;
}

// Near enough is good enough, or it would shuffle after every move that the other unit makes.
static bool take_post(Planner *planner, Vec post, Vec watched, Plan *plan) {
    const Mover *mover = &planner->mover;
    post = within_bounds(planner, post);
    if (!mover->arriving && vec_within(mover->box.centre, post, mover->box.half_width))
        return plan_turn(planner, watched, plan);
    Box there = box_at(&mover->box, post, vec_toward(post, watched, mover->box.facing));
    if (!mover_may_end(mover, &there, &(Refusal){0})) return false;
    Errand errand = errand_to(post, (Facing){FACING_POINT, watched, true});
    errand.goal.slack = mover->box.half_depth;
    return travel(planner, &errand, plan);
}

// An enemy that is in melee threatens nothing else.
static UnitId closest_free_enemy(const Mover *mover, Vec point) {
    UnitList enemies = mover->battle->on_table[other_side(mover->side)];
    UnitId closest = NO_UNIT;
    Length best = INFINITY;
    for (int i = 0; i < enemies.count; i++) {
        const Unit *enemy = unit_of(mover->battle, enemies.ids[i]);
        Length distance = vec_distance(point, box_nearest(&enemy->box, point));
        if (unit_in_melee(enemy) || distance >= best) continue;
        best = distance;
        closest = enemies.ids[i];
    }
    return closest;
}

// `rim` is where the line from the ward to the threat leaves the ward. A post that is taken is
// extended to either side.
static bool stand_between(Planner *planner, Vec rim, Vec threat, Plan *plan) {
    enum { POSTS = 3 };
    const Box *box = &planner->mover.box;
    Vec ahead = vec_toward(rim, threat, box->facing);
    Length out = least(box->half_width + box->half_depth, vec_distance(rim, threat) / 2);
    Vec middle = vec_along(rim, ahead, out);
    Length frontage = 2 * box->half_width + standoff(box);
    for (int i = 0; i < POSTS; i++) {
        Vec aside = vec_scale(vec_right(ahead), alternate(i) * frontage);
        if (take_post(planner, vec_add(middle, aside), vec_add(threat, aside), plan)) return true;
    }
    return false;
}

bool plan_shelter(Planner *planner, UnitId shield, Plan *plan) {
    const Mover *mover = &planner->mover;
    const Box *box = box_of(mover->battle, shield);
    UnitId enemy = closest_enemy(planner, box);
    if (enemy == NO_UNIT) return false;
    Vec threat = box_of(mover->battle, enemy)->centre;
    Vec away = vec_toward(threat, box->centre, vec_reverse(box->facing));
    Vec post = vec_along(box->centre, away, box_radius(box) + box_radius(&mover->box));
    return take_post(planner, post, threat, plan);
}

bool plan_screen(Planner *planner, UnitId ward, Plan *plan) {
    const Battle *battle = planner->mover.battle;
    const Box *box = box_of(battle, ward);
    UnitId enemy = closest_free_enemy(&planner->mover, box->centre);
    if (enemy == NO_UNIT) return false;
    Vec threat = box_nearest(box_of(battle, enemy), box->centre);
    Vec ahead = vec_toward(box->centre, threat, box->facing);
    return stand_between(planner, vec_along(box->centre, ahead, box_extent(box, ahead)), threat,
                         plan);
}

bool plan_screen_for_place(Planner *planner, PlaceId ward, Plan *plan) {
    const Battle *battle = planner->mover.battle;
    const Place *place = &battle->scenario->places[ward];
    UnitId enemy = closest_free_enemy(&planner->mover, place->middle);
    if (enemy == NO_UNIT) return false;
    Vec threat = box_nearest(box_of(battle, enemy), place->middle);
    Vec rim = polygon_nearest(&place->outline, threat);
    return !vec_equal(rim, threat) && stand_between(planner, rim, threat, plan);
}

bool plan_exit_guard(Planner *planner, Plan *plan) {
    const Battle *battle = planner->mover.battle;
    Targets targets;
    targets_start(&targets, planner, &CLOSEST_ENEMY, &planner->mover.box);
    for (UnitId enemy; (enemy = targets_next(&targets)) != NO_UNIT;) {
        const Box *box = box_of(battle, enemy);
        const Entry *exit = closest_exit(battle, enemy, box, NO_PLACE);
        if (exit && !unit_in_melee(unit_of(battle, enemy)))
            return stand_between(planner, exit_point(battle->scenario, exit, box), box->centre,
                                 plan);
    }
    return false;
}

static bool join_melee(Planner *planner, UnitId friend, Plan *plan) {
    const Battle *battle = planner->mover.battle;
    UnitList enemies = battle->on_table[other_side(planner->mover.side)];
    for (int i = 0; i < enemies.count; i++)
        if (units_are_fighting(battle, friend, enemies.ids[i]) &&
            plan_charge(planner, enemies.ids[i], false, false, plan))
            return true;
    return false;
}

// On the nearer flank, or else the further one, or else behind.
bool plan_support(Planner *planner, UnitId friend, Plan *plan) {
    const Mover *mover = &planner->mover;
    const Box *box = box_of(mover->battle, friend);
    if (unit_in_melee(unit_of(mover->battle, friend)) && join_melee(planner, friend, plan))
        return true;
    Length aside = box->half_width + mover->box.half_width + standoff(&mover->box);
    if (box_locate(box, mover->box.centre).x < 0) aside = -aside;
    const Vec posts[] = {
        {aside, 0}, {-aside, 0}, {0, -box->half_depth - 2 * box_radius(&mover->box)}};
    for (size_t i = 0; i < sizeof posts / sizeof *posts; i++) {
        Vec post = box_point(box, posts[i].x, posts[i].y);
        if (take_post(planner, post, vec_along(post, box->facing, MAX_LENGTH_MM), plan))
            return true;
    }
    return false;
}
