#include "engine/schedule/blinds.h"

#include "base/hash.h"
#include "engine/procedures/losses.h"
#include "engine/schedule/arrival.h"
#include "engine/schedule/timetable.h"
#include "table/footprints/engagement.h"
#include "table/footprints/formation.h"
#include "table/footprints/models.h"
#include "table/footprints/restore.h"
#include "table/footprints/standing.h"
#include "table/movement/contact.h"

// Salts the draw, so that it does not follow the dice, which have the same seed.
#define BLINDS UINT64_C(0x626c696e6473)

static const Army *army_of(const Battle *battle, UnitId id) {
    return &battle->scenario->armies[side_of(battle, id)];
}

int blinds_army_roll(const Battle *battle, Side side) {
    const Army *army = &battle->scenario->armies[side];
    if (!army->blinds.troops->rolled) return 0;
    // A search has seeds of its own, and must keep to the army that has begun to show itself.
    for (UnitId id = first_unit(battle->scenario, side); id < end_unit(battle->scenario, side);
         id++)
        if (unit_of(battle, id)->recruit >= army->unit_count)
            return (unit_of(battle, id)->recruit - army->unit_count) / army->blinds.hidden + 1;
    return hash_pick(hash_add(battle->dice.seed ^ BLINDS, side), ARMY_ROLLS) + 1;
}

// A side's blinds, revealed or not, and a lot for each. The first lots are the troops.
typedef struct {
    UnitId blinds[MAX_UNITS_A_SIDE];
    int lots[MAX_UNITS_A_SIDE];
    int count;
} Deal;

static void deal_out(const Battle *battle, Side side, Deal *deal) {
    const Army *army = &battle->scenario->armies[side];
    uint64_t luck = hash_add(battle->dice.seed ^ BLINDS, SIDE_COUNT + side);
    deal->count = 0;
    for (int i = 0; i < army->unit_count; i++) {
        if (army->recruits[i].type != army->blinds.type) continue;
        luck = hash_add(luck, BLINDS);
        int last = deal->count++;
        int other = hash_pick(luck, deal->count);
        deal->blinds[last] = (UnitId)(first_unit(battle->scenario, side) + i);
        deal->lots[last] = last;
        deal->lots[last] = deal->lots[other];
        deal->lots[other] = last;
    }
}

// The seed deals every blind its lot, so undo changes none, in whatever order they are revealed. In
// a search the seed is another, and the deal is first made to agree with what has been seen.
static void agree_with_table(const Battle *battle, Deal *deal) {
    Bits agreed = {{0}};
    for (int i = 0; i < deal->count; i++) {
        UnitId id = deal->blinds[i];
        if (is_blind(battle, id)) continue;
        const Army *army = army_of(battle, id);
        bool is_dummy = unit_of(battle, id)->status == UNIT_DUMMY;
        int lot = (unit_of(battle, id)->recruit - army->unit_count) % army->blinds.hidden;
        int holder = i;
        while (bits_has(&agreed, (unsigned)holder) ||
               (is_dummy ? deal->lots[holder] < army->blinds.hidden : deal->lots[holder] != lot))
            holder = (holder + 1) % deal->count;
        int own = deal->lots[i];
        deal->lots[i] = deal->lots[holder];
        deal->lots[holder] = own;
        bits_add(&agreed, (unsigned)i);
    }
}

static void take_away_dummy(Battle *battle, UnitId id) {
    Unit *unit = unit_of(battle, id);
    if (unit->status == UNIT_ON_TABLE)
        announce_special(battle, id, (SpecialEvent){.kind = UNIT_IS_A_DUMMY});
    contact_release_all(battle, id);
    unit->status = UNIT_DUMMY;
    unit->bases = 0;
    unit->hits = 0;
    unit->engaged = false;
}

// The troops stand along the front of the blind, and keep whatever has befallen it.
static void show_troops(Battle *battle, UnitId id, int lot) {
    const Army *army = army_of(battle, id);
    Unit *unit = unit_of(battle, id);
    Box was = unit->box;
    int roll = blinds_army_roll(battle, side_of(battle, id));
    roll -= roll > 0;
    muster_as(battle, id, army_recruit(army->blinds.troops, roll, lot).type,
              army->unit_count + roll * army->blinds.hidden + lot);
    Box box = unit->box;
    box.centre = box_point(&was, 0, was.half_depth - box.half_depth);
    formation_carry(battle, id, &box);
    if (unit->status == UNIT_ELIMINATED) {
        unit->bases = 0;
        unit->champion = NO_MODEL;
    }
    timetable_bind(battle, id);
    if (unit->status == UNIT_ON_TABLE)
        announce_special(battle, id, (SpecialEvent){.kind = UNIT_IS_REVEALED});
}

static void draw(Battle *battle, Side side, const Bits *chosen) {
    int hidden = battle->scenario->armies[side].blinds.hidden;
    Deal deal;
    deal_out(battle, side, &deal);
    agree_with_table(battle, &deal);
    for (int i = 0; i < deal.count; i++)
        if (bits_has(chosen, (unsigned)deal.blinds[i]) && deal.lots[i] < hidden)
            show_troops(battle, deal.blinds[i], deal.lots[i]);
    // Once all the troops are known, the rest can fool nobody.
    bool is_over = troops_in_hiding(battle, side) == 0;
    for (int i = 0; i < deal.count; i++)
        if (is_blind(battle, deal.blinds[i]) &&
            (is_over || bits_has(chosen, (unsigned)deal.blinds[i])))
            take_away_dummy(battle, deal.blinds[i]);
}

static bool reveal(Battle *battle, const Bits *chosen) {
    if (!bits_any(chosen)) return false;
    for (Side side = RED; side < SIDE_COUNT; side++)
        if (battle->scenario->armies[side].blinds.count > 0) draw(battle, side, chosen);
    battle_recount(battle);
    if (meets_by_zone(battle)) engagement_find_all(battle);
    for (UnitId id = 0; id < battle->state->unit_count; id++) {
        if (!bits_has(chosen, (unsigned)id) || unit_of(battle, id)->status != UNIT_ON_TABLE)
            continue;
        if (!meets_by_zone(battle)) contact_mend(battle, id);
        if (battle->rules->removes_at_once) remove_slain(battle, id);
    }
    return true;
}

static bool is_seen(const Battle *battle, UnitId id) {
    const Unit *unit = unit_of(battle, id);
    if (unit->status != UNIT_ON_TABLE) return unit->status != UNIT_WAITING;
    UnitList enemies = battle->on_table[other_side(side_of(battle, id))];
    for (int i = 0; i < enemies.count; i++)
        if (units_within(battle, id, enemies.ids[i], army_of(battle, id)->blinds.sighting))
            return true;
    return unit->hits > 0 || unit_in_melee(unit);
}

bool blinds_reveal_seen(Battle *battle) {
    Bits seen = {{0}};
    for (UnitId id = 0; id < battle->state->unit_count; id++)
        if (is_blind(battle, id) && is_seen(battle, id)) bits_add(&seen, (unsigned)id);
    return reveal(battle, &seen);
}

bool blinds_reveal_for(Battle *battle, const Order *order) {
    bool attacks = order->kind == ORDER_CHARGE || order->kind == ORDER_SHOOT ||
                   (order->kind == ORDER_ACTION && order->target != NO_UNIT &&
                    side_of(battle, order->target) != side_of(battle, order->unit));
    Bits involved = {{0}};
    for (UnitId id = 0; (attacks || order->kind == ORDER_LEAVE) && id < battle->state->unit_count;
         id++)
        if (is_blind(battle, id) && (id == order->unit || (attacks && id == order->target) ||
                                     bits_has(&order->companions, (unsigned)id)))
            bits_add(&involved, (unsigned)id);
    return reveal(battle, &involved);
}

bool blinds_reveal_all(Battle *battle) {
    Bits all = {{0}};
    for (UnitId id = 0; id < battle->state->unit_count; id++)
        if (is_blind(battle, id)) bits_add(&all, (unsigned)id);
    return reveal(battle, &all);
}
