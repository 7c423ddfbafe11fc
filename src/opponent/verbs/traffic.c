#include "opponent/verbs/traffic.h"

static Length gap_to(const Box *box, Vec point) {
    return vec_distance(box_nearest(box, point), point);
}

bool waits_its_turn(const Mover *mover, const Trail *trail) {
    const Battle *battle = mover->battle;
    Vec corner = trail->points[0];
    if (trail->count == 1 || gap_to(&mover->box, corner) > 2 * mover->type->move) return false;
    UnitList ours = battle->on_table[mover->side];
    for (int i = 0; i < ours.count; i++) {
        const Unit *other = unit_of(battle, ours.ids[i]);
        if (ours.ids[i] != mover->unit && other->formation == FORMATION_LOOSE &&
            (is_on_the_march(other) || (other->did & DID_MOVE)) &&
            gap_to(&other->box, corner) < trail->margin &&
            vec_distance(other->box.centre, trail->points[1]) <
                vec_distance(mover->box.centre, trail->points[1]))
            return true;
    }
    return false;
}

static bool stands_in_its_way(const Mover *mover, UnitId friend, const Goal *goal) {
    Mover other = mover_of(mover->battle, friend);
    Route route = route_over_terrain(&other, goal, 0);
    other.passable = bits_all();
    bits_remove(&other.passable, (unsigned)mover->unit);
    Vec direction = vec_toward(other.box.centre, route.points[0], other.box.facing);
    return route.complete &&
           route_start(&other, direction, 2 * other.box.half_width).blocker.unit == mover->unit;
}

bool give_way(const Planner *planner, UnitId friend, const Goal *goal, Vec corner, Move *move) {
    const Mover *mover = &planner->mover;
    const Box *box = &mover->box;
    const Unit *other = unit_of(mover->battle, friend);
    if (side_of(mover->battle, friend) != mover->side || unit_in_melee(other) ||
        (other->did & DID_ORDER) || !stands_in_its_way(mover, friend, goal))
        return false;
    Vec back = vec_toward(corner, box->centre, box->facing);
    Vec away = vec_toward(other->box.centre, box->centre, back);
    Vec directions[] = {vec_toward(vec_reverse(back), away, back), back, away, vec_left(back),
                        vec_right(back)};
    Length step = least(2 * box->half_width, mover->type->move);
    for (int halves = 2; halves > 0; halves--)
        for (size_t i = 0; i < sizeof directions / sizeof *directions; i++) {
            Vec point = vec_along(box->centre, directions[i], step * halves / 2);
            if (judge_free_move(mover, point, &box->facing, move, &(Refusal){0}) &&
                planner_allows(planner, &move->to))
                return true;
        }
    return false;
}
