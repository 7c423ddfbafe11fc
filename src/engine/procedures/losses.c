#include "engine/procedures/losses.h"

#include "state/announce.h"
#include "table/footprints/casualties.h"
#include "table/footprints/engagement.h"
#include "table/movement/contact.h"

static void announce_loss(const Battle *battle, UnitId unit, int lost) {
    if (!is_heard(battle)) return;
    Event event = event_about(battle, EVENT_LOSS, unit, NO_UNIT);
    event.lost = lost;
    announce(battle, &event);
}

// The one at its front, or else any; or `NO_UNIT`.
static UnitId foe_of(const Battle *battle, UnitId id) {
    const Unit *unit = unit_of(battle, id);
    UnitId ids[MAX_UNITS_A_SIDE];
    if (unit->engaged) return enemies_engaged(battle, id, ids).count > 0 ? ids[0] : NO_UNIT;
    for (Face face = FACE_FRONT; face < FACE_COUNT; face++)
        if (unit->foes[face] != NO_UNIT) return unit->foes[face];
    return NO_UNIT;
}

static void eliminate(Battle *battle, UnitId id, int lost) {
    Unit *unit = unit_of(battle, id);
    UnitId foe = foe_of(battle, id);
    battle_note(battle, (Occurrence){WHEN_ELIMINATED, id, foe, .amount = lost});
    if (foe != NO_UNIT && (unit->causes == 0 || (unit->causes & 1U << ATTACK_MELEE)))
        battle_note(battle, (Occurrence){WHEN_ELIMINATES, foe, id, .detail = 1U << ATTACK_MELEE});
    unit->status = UNIT_ELIMINATED;
    unit->bases = unit->losses = 0;
    unit->champion = NO_MODEL;
    contact_release_all(battle, id);
    battle_relist(battle);
    battle_unsettle(battle);
    if (unit->engaged) engagement_follow(battle, id);
    announce_loss(battle, id, lost);
}

static void shrink(Battle *battle, UnitId id, int lost) {
    Unit *unit = unit_of(battle, id);
    Box before = unit->box;
    battle_note(battle, (Occurrence){WHEN_LOSES_BASES, id, foe_of(battle, id), .amount = lost});
    casualties_take(battle, id, lost);
    bool moves = !vec_equal(unit->box.centre, before.centre);
    bool changes = moves || unit->box.half_width != before.half_width;
    if (!is_block(battle, id))
        engagement_follow(battle, id);
    else if (changes)
        battle_resite(battle, id);
    announce_loss(battle, id, lost);
    if (moves)
        announce_move(battle, id, NO_UNIT, NO_RULE,
                      (MoveEvent){.kind = MOVE_SHRINK, .from = before});
    if (changes && is_block(battle, id) && unit_in_melee(unit)) contact_mend(battle, id);
}

void remove_bases(Battle *battle, UnitId id, int count) {
    int left = unit_of(battle, id)->bases;
    if (count >= left)
        eliminate(battle, id, left);
    else if (count > 0)
        shrink(battle, id, count);
}

static void pay_for_hits(Battle *battle, UnitId id) {
    Unit *unit = unit_of(battle, id);
    int hits_a_base = type_of(battle, id)->hits_a_base;
    int lost = unit->hits / hits_a_base;
    if (lost < unit->bases) {
        unit->hits -= lost * hits_a_base;
        unit->losses = (int16_t)(unit->losses + lost);
    }
    remove_bases(battle, id, lost);
}

void remove_slain(Battle *battle, UnitId id) {
    Unit *unit = unit_of(battle, id);
    int wounds = type_of(battle, id)->hits_a_base;
    bool champion_falls = unit->champion_hits >= wounds;
    // With nobody left to stand beside him, his wounds are the unit's.
    if (champion_falls || unit->hits / wounds >= unit->bases - 1) {
        unit->hits += unit->champion_hits;
        unit->champion_hits = 0;
    }
    if (champion_falls) unit->champion = NO_MODEL;
    if (unit->status == UNIT_ON_TABLE) pay_for_hits(battle, id);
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
