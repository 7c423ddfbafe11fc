#include "table/movement/loose_move.h"

#include "table/movement/model_collision.h"
#include "table/movement/model_moves.h"
#include "table/movement/restraints.h"

static Vec place_in(const Box *box, Vec local) { return box_point(box, local.x, local.y); }

static bool model_may_go(const Mover *model, Vec from, const Box *to, Refusal *refusal) {
    if (!mover_has_room(model, to, refusal)) return false;
    Length distance = vec_distance(from, to->centre);
    if (distance <= TOLERANCE) return true;
    Box start = box_at(&model->box, from, model->box.facing);
    Stop stop = mover_slide(model, &start, vec_toward(from, to->centre, to->facing), distance);
    return !is_blocked(stop) || mover_refuse_way(model, stop.blocker, refusal);
}

// Nearly always nothing is near, and the box speaks for every model in it. It does not if an
// empty corner of it starts in an enemy's zone, which it may then slide along.
static bool box_may_go(const Mover *mover, const Move *move) {
    const Box *from = &move->from;
    return vec_equal(from->facing, move->to.facing) &&
           model_collision_room(mover, from, mover->zone, &(UnitId){0}) == REFUSED_NOTHING &&
           model_may_go(mover, from->centre, &move->to, &(Refusal){0});
}

static bool models_may_go(const Mover *mover, const LooseLayout *layout, const Move *move,
                          Refusal *refusal) {
    Mover model = model_mover(mover, mover->box.centre);
    for (int i = 0; i < layout->count; i++) {
        Box to = box_at(&model.box, place_in(&move->to, layout->at[i]), move->to.facing);
        if (!model_may_go(&model, place_in(&move->from, layout->at[i]), &to, refusal)) return false;
    }
    return true;
}

static Length furthest_carried(const LooseLayout *layout, const Move *move) {
    Length furthest = 0;
    for (int i = 0; i < layout->count; i++)
        furthest = greatest(furthest, vec_distance(place_in(&move->from, layout->at[i]),
                                                   place_in(&move->to, layout->at[i])));
    return furthest;
}

static void open_move(const Mover *mover, Box to, Move *move) {
    move->from = mover->box;
    move->to = to;
    move->cost = vec_distance(mover->box.centre, to.centre);
    move->allowance = mover_allowance(mover, mover_footing(mover, &mover->box, &to), &to);
    move->steps.count = 0;
}

bool judge_loose_move(const Mover *mover, Vec point, Vec facing, Move *move, Refusal *refusal) {
    open_move(mover, box_at(&mover->box, point, facing), move);
    bool affordable = move->cost <= move->allowance + TOLERANCE;
    if (affordable && box_may_go(mover, move))
        return scenario_allows_end(mover, &move->to, refusal);
    LooseLayout layout;
    loose_layout_take(&layout, mover->battle, mover->unit);
    move->cost = furthest_carried(&layout, move);
    if (move->cost > move->allowance + TOLERANCE)
        return refuse_by(refusal, REFUSED_TOO_FAR, move->cost, move->allowance);
    return models_may_go(mover, &layout, move, refusal) &&
           scenario_allows_end(mover, &move->to, refusal);
}

// A unit that retreats may start within a zone, but none of it may end there.
static bool has_got_clear(const Mover *mover, const LooseLayout *layout, Refusal *refusal) {
    Mover model = model_mover(mover, mover->box.centre);
    for (int i = 0; i < layout->count; i++) {
        model.box.centre = place_in(&layout->frame, layout->at[i]);
        if (!mover_has_room(&model, &model.box, refusal)) return false;
    }
    return true;
}

// Stopped only by an enemy's zone, it has come as near as a unit can, and keeps its shape.
static bool advance_in_shape(const Mover *mover, Vec direction, Length distance, Move *move) {
    Stop stop = mover_slide(mover, &mover->box, direction, distance);
    UnitId met = stop.blocker.unit;
    if (is_blocked(stop) && (met == NO_UNIT || side_of(mover->battle, met) == mover->side ||
                             stop.distance < mover->type->base_depth))
        return false;
    return judge_loose_move(mover, vec_along(mover->box.centre, direction, stop.distance),
                            mover->box.facing, move, &(Refusal){0});
}

bool judge_loose_advance(const Mover *mover, Vec point, Move *move, LooseLayout *layout,
                         Refusal *refusal) {
    const Box *box = &mover->box;
    Trail trail;
    bool goes_round = trail_find(mover, point, &trail);
    if (goes_round) point = trail.points[0];
    Vec direction = vec_toward(box->centre, point, box->facing);
    Length distance = least(vec_distance(box->centre, point), mover->type->move);
    open_move(mover, box_at(box, vec_along(box->centre, direction, distance), box->facing), move);
    Length allowance = least(move->allowance, mover->type->move);
    layout->count = 0;
    bool turns_a_corner = goes_round && trail.count > 1 && distance < allowance;
    if (!turns_a_corner && distance > TOLERANCE &&
        advance_in_shape(mover, direction, least(distance, allowance), move))
        return true;
    if (mover->arriving) return refuse(refusal, REFUSED_MUST_COME_ON);
    move->cost = goes_round ? models_move_by_trail(mover, &trail, allowance, layout) : 0;
    // The trail holds them all up if a straggler's own friends stand on its next corner.
    if (move->cost == 0) move->cost = models_move_toward(mover, point, allowance, layout);
    move->allowance = allowance;
    move->to = loose_layout_box(layout);
    if (move->cost == 0) return refuse(refusal, REFUSED_NO_HEADWAY);
    return (mover->zone > 0 || has_got_clear(mover, layout, refusal)) &&
           scenario_allows_end(mover, &move->to, refusal);
}
