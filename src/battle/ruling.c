#include "battle/ruling.h"

#include "battle/judge.h"

static bool is_common(const Deed *deed) {
    switch (deed->kind) {
    case DEED_HOLD:
    case DEED_TURN_TO_FACE: return true;
    case DEED_MOVE: return deed->move_kind != MOVE_DEPLOY;
    case DEED_CHARGE: return !deed->charge.defender_turns;
    default: return false;
    }
}

void ruling_give(Ruling *ruling, const Battle *battle, const Deed *deed) {
    ruling->given = !of_models(battle) && is_common(deed);
    ruling->kind = (uint8_t)deed->kind;
    if (!ruling->given || deed->kind == DEED_HOLD) return;
    const Move *move = &deed->charge.move;
    ruling->centre = move->to.centre;
    ruling->facing = move->to.facing;
    ruling->allowance = move->allowance;
    ruling->face = (uint8_t)(deed->kind == DEED_CHARGE ? deed->charge.face : FACE_FRONT);
}

static Box start_of(const Battle *battle, const Order *order) {
    if (unit_of(battle, order->unit)->status == UNIT_ON_TABLE) return *box_of(battle, order->unit);
    Mover mover = mover_of(battle, order->unit);
    if (order->has_entry) mover_enter_near(&mover, order->entry);
    return mover.box;
}

void ruling_recall(const Ruling *ruling, const Battle *battle, const Order *order, Deed *deed) {
    deed->kind = ruling->kind;
    if (deed->kind == DEED_HOLD) return;
    Move *move = &deed->charge.move;
    move->from = start_of(battle, order);
    move->to = box_at(&move->from, ruling->centre, ruling->facing);
    move->cost = 0;
    move->allowance = ruling->allowance;
    move->steps.count = deed->company.count = 0;
    deed->move_kind = MOVE_MARCH;
    deed->charge.face = ruling->face;
    deed->charge.defender_turns = false;
}
