#include "battle/movement/fall_back.h"

#include "battle/announce.h"
#include "battle/commit.h"
#include "battle/movement/contact.h"

enum { PARTS_TRIED = 12 };

static void fall_back(Battle *battle, UnitId id) {
    Mover mover = mover_of(battle, id);
    Vec back = vec_reverse(mover.box.facing);
    Move move = {.from = mover.box, .to = mover.box, .allowance = mover.type->falls_back};
    Length clear = mover_slide(&mover, &mover.box, back, move.allowance).distance;
    for (int parts = PARTS_TRIED; parts > 0 && clear > TOLERANCE; parts--) {
        move.cost = clear * parts / PARTS_TRIED;
        move.to.centre = vec_along(mover.box.centre, back, move.cost);
        if (!mover_has_room(&mover, &move.to, &(Refusal){0})) continue;
        contact_release_all(battle, id);
        commit_shift(battle, id, &move.to, NULL);
        announce_move(battle, id, NO_UNIT, NO_RULE, move_event(MOVE_RETREAT, &move));
        return;
    }
}

void fall_back_all(Battle *battle) {
    UnitList ours = battle->on_table[battle->state->side];
    for (int i = 0; i < ours.count; i++) {
        const Unit *unit = unit_of(battle, ours.ids[i]);
        if (unit->foes[FACE_FRONT] != NO_UNIT && type_of(battle, ours.ids[i])->falls_back > 0)
            fall_back(battle, ours.ids[i]);
    }
}
