// `charges`: now if it can, and otherwise by closing with a face that is free.
#include "battle/charge.h"
#include "battle/contact.h"
#include "opponent/travel.h"
#include "opponent/verbs.h"

enum { FACES_TRIED = 2 };

static bool charge_now(const Planner *planner, UnitId target, bool flank, Plan *plan) {
    const Mover *mover = &planner->mover;
    Charge charge;
    if (!target_is_near(mover, target) || !judge_charge(mover, target, &charge, &(Refusal){0}) ||
        (flank && charge.face == FACE_FRONT) || !planner_allows(planner, &charge.move.to))
        return false;
    plan_move(planner, &charge.move, plan);
    Order *order = &plan->order;
    order->kind = ORDER_CHARGE;
    order->target = target;
    order->has_facing = false;
    order->point = order->facing = (Vec){0, 0};
    order->step_count = 0;
    return true;
}

// Where the unit stands to charge a face: far enough out to arrive from any side, and for a unit
// that wheels, far enough to come round.
static Vec launching_point(const Mover *mover, const Box *target, Face face) {
    BoxEdge edge = box_edge(target, face);
    const Box *box = &mover->box;
    Length out = greatest(box->half_width, box->half_depth) + standoff(box);
    bool must_come_round =
        !mover->type->turning.free_moving && box_face_toward(target, box->centre) != face;
    return vec_along(edge.middle, edge.outward, must_come_round ? out + box->half_width : out);
}

// A neighbour may cover the middle of a face and leave its end free.
static bool face_is_open(const Planner *planner, UnitId target, Face face, Vec *launch) {
    const Box *box = box_of(planner->mover.battle, target);
    BoxEdge edge = box_edge(box, face);
    Box lined_up;
    if (!line_up(&planner->mover, box, face, edge.middle, &lined_up) ||
        !planner_allows(planner, &lined_up))
        return false;
    Length out = vec_dot(vec_between(lined_up.centre, *launch), edge.outward);
    *launch = vec_along(lined_up.centre, edge.outward, out);
    return box_face_toward(box, *launch) == face;
}

static void choose_faces(const Planner *planner, UnitId target, bool flank, Goals *goals) {
    const Mover *mover = &planner->mover;
    const Unit *enemy = unit_of(mover->battle, target);
    Vec launches[FACE_COUNT];
    double distances[FACE_COUNT];
    for (Face face = FACE_FRONT; face < FACE_COUNT; face++) {
        launches[face] = launching_point(mover, &enemy->box, face);
        Vec gap = vec_between(mover->box.centre, launches[face]);
        bool wanted = enemy->foes[face] == NO_UNIT && !(flank && face == FACE_FRONT);
        distances[face] = wanted ? vec_dot(gap, gap) : INFINITY;
    }
    while (goals->count < FACES_TRIED) {
        Face nearest = FACE_FRONT;
        for (Face face = FACE_RIGHT; face < FACE_COUNT; face++)
            if (distances[face] < distances[nearest]) nearest = face;
        if (distances[nearest] == INFINITY) return;
        distances[nearest] = INFINITY;
        if (face_is_open(planner, target, nearest, &launches[nearest]))
            goals->points[goals->count++] = launches[nearest];
    }
}

// A defender that nobody can line up against will be made to turn, unless it stands where the
// unit cannot go at all.
static bool would_have_to_turn(const Planner *planner, UnitId target) {
    const Mover *mover = &planner->mover;
    const Unit *enemy = unit_of(mover->battle, target);
    return mover->battle->rules->defender_conforms && !unit_in_melee(enemy) &&
           !planner_is_bound(planner) && !going_barrier(mover->going, &enemy->box);
}

bool plan_charge(Planner *planner, UnitId target, bool flank, bool only_now, Plan *plan) {
    Mover *mover = &planner->mover;
    const Box *box = box_of(mover->battle, target);
    if (!mover->type->fights || !planner_may_attack(planner, RESTRAINT_NEVER_CHARGE, target))
        return false;
    if (mover->arriving) mover_enter_near(mover, box->centre);
    if (charge_now(planner, target, flank, plan)) return true;
    if (only_now) return false;

    Errand errand = {{.unit = NO_UNIT, .slack = mover->box.half_depth},
                     {FACING_POINT, box->centre, true},
                     false};
    choose_faces(planner, target, flank, &errand.goals);
    if (errand.goals.count == 0) {
        if (flank || !would_have_to_turn(planner, target)) return false;
        errand.goals = (Goals){{box->centre}, 1, target, 0};
    }
    return travel(planner, &errand, plan);
}
