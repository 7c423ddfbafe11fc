#include "battle/models/combat_phase.h"

#include "battle/announce.h"
#include "battle/commit.h"
#include "battle/models/drift.h"
#include "battle/models/engagement.h"
#include "battle/models/fray.h"
#include "battle/models/models.h"
#include "battle/scenario/restraints.h"

// The shortest, so that a model that is content can use all of its weapons.
static Length reach_of(const UnitType *type) {
    Length reach = INFINITY;
    for (int i = 0; i < type->weapon_count; i++)
        if (type->weapons[i].kind == ATTACK_MELEE) reach = least(reach, type->weapons[i].range);
    return reach;
}

static bool all_are_in_reach(const Mover *mover, UnitList enemies, Length reach) {
    for (int model = unit_of(mover->battle, mover->unit)->bases - 1; model >= 0; model--) {
        int enemy = 0;
        while (enemy < enemies.count &&
               !model_within(mover->battle, mover->unit, model, enemies.ids[enemy], reach))
            enemy++;
        if (enemy == enemies.count) return false;
    }
    return true;
}

// Toward the closest enemy, unless it already touches one.
static Length close_up(const Mover *mover, UnitList enemies, Move *move) {
    Footprint own = footprint_of(&mover->box, false);
    Length closest = INFINITY;
    Vec direction = mover->box.facing;
    for (int i = 0; i < enemies.count; i++) {
        Bodies theirs = bodies_of(mover->battle, enemies.ids[i]);
        if (bodies_within(&theirs, &own, TOLERANCE)) return 0;
        Length gap = 0;
        const Footprint *body = body_at(&theirs, bodies_nearest(&theirs, &own, &gap));
        if (gap >= closest) continue;
        closest = gap;
        direction = footprints_direction(&own, body);
    }
    Stop stop = mover_slide(mover, &mover->box, direction, least(move->allowance, closest));
    move->to.centre = vec_along(mover->box.centre, direction, stop.distance);
    return table_holds(mover->battle->scenario, &move->to) ? stop.distance : 0;
}

static void pile_in(Battle *battle, UnitId id) {
    const ModelRules *rules = &battle->rules->models;
    Length reach = reach_of(type_of(battle, id));
    UnitId ids[MAX_UNITS_A_SIDE];
    UnitList enemies = unit_of(battle, id)->engaged
                           ? enemies_engaged(battle, id, ids)
                           : enemies_within(battle, id, rules->zone + rules->pile_in, ids);
    if (enemies.count == 0 || reach == INFINITY) return;
    Mover mover = mover_of(battle, id);
    mover.zone = 0;
    Move move = {.from = mover.box, .to = mover.box, .allowance = rules->pile_in};
    Company company;
    company.count = 0;
    if (!mover.loose) {
        move.cost = close_up(&mover, enemies, &move);
    } else if (!all_are_in_reach(&mover, enemies, reach)) {
        move.cost = drift_against(&mover, enemies, rules->pile_in, NO_MODEL, &company);
        move.to = company_box(&company);
    }
    if (move.cost <= TOLERANCE || !scenario_allows_end(&mover, &move.to, &(Refusal){0})) return;
    commit_shift(battle, id, &move.to, &company);
    announce_move(battle, id, NO_UNIT, NO_RULE, move_event(MOVE_PILE_IN, &move));
}

static bool has_a_foe_still_to_strike(const Battle *battle, UnitId id) {
    UnitId ids[MAX_UNITS_A_SIDE];
    UnitList enemies = enemies_engaged(battle, id, ids);
    for (int i = 0; i < enemies.count; i++)
        if (!(unit_of(battle, ids[i])->did & DID_STRIKE)) return true;
    return false;
}

static bool waits_to_strike(const Unit *unit) {
    return ((unit->did & DID_STRIKE) == 0) & (unit->engaged | ((unit->did & DID_CHARGE) != 0));
}

// Units that were told to fight come first. Of the rest, one that can still get its blow in before
// its enemy's comes before one that cannot, and then the stronger.
static UnitId pick_next(const Battle *battle, Side side) {
    UnitList ours = battle->on_table[side];
    UnitId waiting[MAX_UNITS_A_SIDE];
    int count = 0;
    for (int i = 0; i < ours.count; i++) {
        const Unit *unit = unit_of(battle, ours.ids[i]);
        if (!waits_to_strike(unit)) continue;
        if (unit->did & DID_PICK) return ours.ids[i];
        int at = count++;
        for (;
             at > 0 && unit_strength(battle, waiting[at - 1]) < unit_strength(battle, ours.ids[i]);
             at--)
            waiting[at] = waiting[at - 1];
        waiting[at] = ours.ids[i];
    }
    for (int i = 0; i < count && count > 1; i++)
        if (has_a_foe_still_to_strike(battle, waiting[i])) return waiting[i];
    return count > 0 ? waiting[0] : NO_UNIT;
}

void combat_phase_fight(Battle *battle) {
    Side side = battle->state->side;
    for (int passes = 0; passes < SIDE_COUNT; side = other_side(side)) {
        bool may_strike = side == battle->state->side || battle->rules->both_sides_strike;
        UnitId id = may_strike ? pick_next(battle, side) : NO_UNIT;
        passes = id == NO_UNIT ? passes + 1 : 0;
        if (id == NO_UNIT) continue;
        pile_in(battle, id);
        fray_strike(battle, id);
    }
}
