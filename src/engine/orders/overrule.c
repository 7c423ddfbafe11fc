#include "engine/orders/overrule.h"

#include "engine/moves/commit.h"
#include "engine/orders/movement_order.h"
#include "engine/orders/set_order.h"
#include "engine/procedures/losses.h"
#include "state/announce.h"
#include "table/footprints/formation.h"
#include "table/movement/contact.h"
#include "table/movement/model_moves.h"
#include "table/movement/move_cost.h"

// Nobody measures a real table to a hair. A unit that is put within about 20 degrees of square
// against an enemy, and all but touching it, is in melee with it.
#define NEARLY_SQUARE 0.35

static const Going ANY_GROUND = {0};

// An eliminated unit comes back with one base.
static Box shape_of(const Battle *battle, UnitId id) {
    const Unit *unit = unit_of(battle, id);
    if (unit->bases > 0) return unit->box;
    return formation_box(type_of(battle, id), 1, 1, unit->box.centre, unit->box.facing);
}

static Mover unbarred(const Battle *battle, UnitId id) {
    Mover mover = mover_of(battle, id);
    mover.going = &ANY_GROUND;
    mover.box = shape_of(battle, id);
    mover.arriving = false;
    mover.zone = 0;
    return mover;
}

static bool snap_to_an_enemy(const Mover *mover, Box *box) {
    const Battle *battle = mover->battle;
    UnitList enemies = battle->on_table[other_side(mover->side)];
    for (int i = 0; i < enemies.count && !mover->among_models; i++) {
        const Box *enemy = box_of(battle, enemies.ids[i]);
        Face face = box_face_toward(enemy, box->centre);
        Box flush;
        if (fabs(boxes_separation(box, enemy)) > standoff(box) / 2 ||
            !vec_within(vec_reverse(box->facing), box_edge(enemy, face).outward, NEARLY_SQUARE) ||
            !line_up(mover, enemy, face, box->centre, &flush) ||
            !vec_within(flush.centre, box->centre, box->half_depth))
            continue;
        *box = flush;
        return true;
    }
    return false;
}

static bool is_free_ground(const Mover *mover, const Box *box, Refusal *refusal) {
    Blocker blocker;
    if (mover_fits(mover, box, &blocker)) return true;
    return refuse_for(refusal, blocker.unit == NO_UNIT ? REFUSED_OFF_TABLE : REFUSED_NO_ROOM,
                      obstacle_of(blocker));
}

static bool has_free_ground(const Mover *mover, const Box *box, Refusal *refusal) {
    if (is_free_ground(mover, box, refusal)) return true;
    if (!mover->loose || unit_of(mover->battle, mover->unit)->bases == 0) return false;
    LooseLayout layout;
    loose_layout_take(&layout, mover->battle, mover->unit);
    Mover model = model_mover(mover, box->centre);
    for (int i = 0; i < layout.count; i++) {
        Box base = box_at(&model.box, box_point(box, layout.at[i].x, layout.at[i].y), box->facing);
        if (!is_free_ground(&model, &base, refusal)) return false;
    }
    return true;
}

// Where an order would leave the unit, if nothing stopped it.
static Box intended_end(const Mover *mover, const Order *order) {
    const Battle *battle = mover->battle;
    Box box = mover->box;
    for (int i = 0; i < order->step_count; i++)
        box = step_taken(&mover->type->turning, &box, order->steps[i]);
    if (order->kind == ORDER_MANOEUVRE) return box;
    Facing facing = facing_of_order(battle, order);
    Vec point = order->kind == ORDER_FACE ? box.centre : destination_of(battle, order);
    bool keeps_facing = order->kind == ORDER_PLACE || mover->loose;
    Vec way = keeps_facing ? box.facing : vec_toward(box.centre, point, box.facing);
    box = box_at(&box, point, facing_from(facing, point, way));
    Box stand;
    bool found = goes_into_place(order) &&
                 find_stand_in(mover, order->place, (Facing){FACING_ALONG, box.facing, facing.firm},
                               &stand, &(Refusal){0});
    return found ? stand : box;
}

static bool judge_placing(const Battle *battle, const Order *order, Deed *deed, Refusal *refusal) {
    Mover mover = unbarred(battle, order->unit);
    bool here = unit_of(battle, order->unit)->status == UNIT_ON_TABLE;
    if (!here && (order->relative || order->kind == ORDER_MANOEUVRE || order->kind == ORDER_FACE))
        return refuse(refusal, REFUSED_NOT_ON_TABLE);
    Move *move = &deed->charge.move;
    *move = (Move){.to = intended_end(&mover, order)};
    move->from = here ? mover.box : move->to;
    deed->kind = DEED_PLACE;
    bool fits = snap_to_an_enemy(&mover, &move->to) || has_free_ground(&mover, &move->to, refusal);
    move->cost = vec_distance(move->from.centre, move->to.centre);
    move->allowance = order->kind == ORDER_PLACE ? 0 : mover.type->move;
    return fits;
}

static int hits_ordered(const Battle *battle, const Order *order) {
    return order->count + (order->relative ? unit_of(battle, order->unit)->hits : 0);
}

bool judge_correction(const Battle *battle, const Order *order, Deed *deed, Refusal *refusal) {
    const Unit *unit = unit_of(battle, order->unit);
    if (battle->state->stage == STAGE_MUSTER) return refuse(refusal, REFUSED_NOT_YOURS);
    if (order->kind == ORDER_PLACE) return judge_placing(battle, order, deed, refusal);
    deed->kind = DEED_SET;
    if (order->kind == ORDER_SET) return judge_setting(battle, order, refusal);
    if (unit->status != UNIT_ON_TABLE) return refuse(refusal, REFUSED_NOT_ON_TABLE);
    deed->kind = order->kind == ORDER_HITS ? DEED_HITS : DEED_REMOVE;
    int hits = hits_ordered(battle, order);
    int most = unit->bases * type_of(battle, order->unit)->hits_a_base;
    return deed->kind == DEED_REMOVE || (hits >= 0 && (hits <= most || order->relative)) ||
           refuse_by(refusal, REFUSED_HITS_OUT_OF_RANGE, hits, most);
}

// Against the face that it stands opposite, or else any that is free.
static bool judge_forced_charge(const Battle *battle, const Order *order, Deed *deed,
                                Refusal *refusal) {
    Mover mover = unbarred(battle, order->unit);
    const Unit *target = unit_of(battle, order->target);
    Charge *charge = &deed->charge;
    if (unit_in_melee(unit_of(battle, order->unit))) return false;
    if (mover.among_models) {
        deed->kind = DEED_ROLLED_CHARGE;
        return find_onset(battle, order->unit, order->target, &deed->onset, refusal);
    }
    deed->kind = DEED_CHARGE;
    *charge = (Charge){.move = {.from = mover.box, .allowance = mover.type->move}};
    Face opposite = box_face_toward(&target->box, mover.box.centre);
    for (int i = 0; i < FACE_COUNT; i++) {
        charge->face = (Face)(((int)opposite + FACE_COUNT + alternate(i)) % FACE_COUNT);
        if (target->foes[charge->face] != NO_UNIT ||
            !line_up(&mover, &target->box, charge->face, mover.box.centre, &charge->move.to))
            continue;
        charge->move.cost = boxes_distance(&mover.box, &target->box);
        return true;
    }
    return refuse(refusal, REFUSED_CANNOT_LINE_UP);
}

bool judge_forced(const Battle *battle, const Order *order, Deed *deed, Refusal *refusal) {
    bool here = unit_of(battle, order->unit)->status == UNIT_ON_TABLE;
    switch (order->kind) {
    case ORDER_MOVE:
    case ORDER_MANOEUVRE:
    case ORDER_FACE:
        return !bits_any(&order->companions) && judge_placing(battle, order, deed, refusal);
    case ORDER_CHARGE: return here && judge_forced_charge(battle, order, deed, refusal);
    case ORDER_SHOOT:
        deed->kind = DEED_SHOT;
        return here && type_of(battle, order->unit)->range > 0;
    case ORDER_ACTION:
        return refusal->kind == REFUSED_OUT_OF_RANGE || refusal->kind == REFUSED_OUT_OF_SIGHT ||
               refusal->kind == REFUSED_UNSPOTTED;
    default: return false;
    }
}

static void bring_back(Battle *battle, UnitId id) {
    Unit *unit = unit_of(battle, id);
    unit->box = shape_of(battle, id);
    unit->bases = 1;
    unit->hits = type_of(battle, id)->hits_a_base - 1;
    unit->champion = NO_MODEL;
    if (!is_block(battle, id)) formation_dress(battle, id);
}

static void commit_placing(Battle *battle, const Order *order, const Move *move) {
    UnitId id = order->unit;
    if (unit_of(battle, id)->bases == 0) bring_back(battle, id);
    bool arrives = unit_of(battle, id)->status != UNIT_ON_TABLE;
    contact_release_all(battle, id);
    if (order->kind == ORDER_PLACE)
        commit_shift(battle, id, &move->to, NULL);
    else
        commit_stand(battle, id, move, NULL, order->job);
    if (is_block(battle, id)) contact_find_all(battle);
    MoveKind kind = order->kind == ORDER_PLACE ? MOVE_PLACE : MOVE_MARCH;
    announce_move(battle, id, NO_UNIT, NO_RULE, move_event(arrives ? MOVE_DEPLOY : kind, move));
}

void commit_correction(Battle *battle, const Order *order, const Deed *deed) {
    Unit *unit = unit_of(battle, order->unit);
    if (deed->kind == DEED_PLACE) {
        commit_placing(battle, order, &deed->charge.move);
    } else if (deed->kind == DEED_SET) {
        commit_setting(battle, order);
    } else if (deed->kind == DEED_REMOVE) {
        remove_bases(battle, order->unit, order->count > 0 ? order->count : unit->bases);
    } else {
        unit->hits = fewer(hits_ordered(battle, order),
                           unit->bases * type_of(battle, order->unit)->hits_a_base);
        if (is_heard(battle)) {
            Event event = event_about(battle, EVENT_HITS, order->unit, NO_UNIT);
            announce(battle, &event);
        }
        // Bases that are lost by a correction do not count toward a morale test.
        int16_t losses = unit->losses;
        remove_slain(battle, order->unit);
        if (unit->bases > 0 && !battle->rules->is_old_game) unit->losses = losses;
    }
    battle_unsettle(battle);
}
