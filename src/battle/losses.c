#include "battle/losses.h"

#include "battle/announce.h"
#include "battle/contact.h"

static void announce_loss(const Battle *battle, UnitId unit, int lost) {
    if (!is_heard(battle)) return;
    Event event = event_about(battle, EVENT_LOSS, unit, NO_UNIT);
    event.lost = lost;
    announce(battle, &event);
}

static void eliminate(Battle *battle, UnitId id, int lost) {
    Unit *unit = unit_of(battle, id);
    unit->status = UNIT_ELIMINATED;
    unit->tests_due = 0;
    contact_release_all(battle, id);
    battle_relist(battle);
    announce_loss(battle, id, lost);
}

// The front edge stays where it is.
static void shrink(Battle *battle, UnitId id, int lost) {
    Unit *unit = unit_of(battle, id);
    Box before = unit->box;
    unit->box = type_box(type_of(battle, id), unit->bases, before.centre, before.facing);
    unit->box.centre =
        vec_along(before.centre, before.facing, before.half_depth - unit->box.half_depth);
    announce_loss(battle, id, lost);
    if (unit->box.half_depth == before.half_depth && unit->box.half_width == before.half_width)
        return;
    battle_resite(battle, id);
    if (unit->box.half_depth != before.half_depth)
        announce_move(battle, id, NO_UNIT, NO_RULE,
                      (MoveEvent){.kind = MOVE_SHRINK, .from = before});
    if (unit_in_melee(unit)) contact_mend(battle, id);
}

void remove_bases(Battle *battle, UnitId id, int count) {
    Unit *unit = unit_of(battle, id);
    if (count > unit->bases) count = unit->bases;
    if (count == 0) return;
    unit->bases = (int16_t)(unit->bases - count);
    if (unit->bases == 0)
        eliminate(battle, id, count);
    else
        shrink(battle, id, count);
}

static void pay_for_hits(Battle *battle, UnitId id) {
    Unit *unit = unit_of(battle, id);
    int hits_a_base = type_of(battle, id)->hits_a_base;
    int lost = unit->hits / hits_a_base;
    if (lost < unit->bases) {
        unit->hits -= lost * hits_a_base;
        unit->tests_due = (int16_t)(unit->tests_due + lost);
    }
    remove_bases(battle, id, lost);
}

void remove_dead(Battle *battle) {
    // Whole units go first, so that nobody closes up to one that is about to leave.
    UnitId hit[MAX_UNITS];
    int count = 0;
    for (int i = 0; i < battle->everyone.count; i++) {
        UnitId id = battle->everyone.ids[i];
        hit[count] = id;
        count += unit_of(battle, id)->hits >= type_of(battle, id)->hits_a_base;
    }
    for (int i = 0; i < count; i++)
        if (unit_strength(battle, hit[i]) <= 0) pay_for_hits(battle, hit[i]);
    for (int i = 0; i < count; i++)
        if (unit_of(battle, hit[i])->status == UNIT_ON_TABLE) pay_for_hits(battle, hit[i]);
}
