#include "engine/schedule/pile_in.h"

#include "engine/moves/commit.h"
#include "state/announce.h"
#include "table/footprints/engagement.h"
#include "table/footprints/models.h"
#include "table/movement/model_moves.h"
#include "table/movement/restraints.h"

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

void pile_in(Battle *battle, UnitId id) {
    count_operations(battle, OPERATION_PILE_IN,
                     unit_of(battle, id)->bases * unit_of(battle, id)->bases);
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
    LooseLayout layout;
    layout.count = 0;
    if (!mover.loose) {
        move.cost = close_up(&mover, enemies, &move);
    } else if (!all_are_in_reach(&mover, enemies, reach)) {
        move.cost = models_move_against(&mover, enemies, rules->pile_in, NO_MODEL, &layout);
        move.to = loose_layout_box(&layout);
    }
    if (move.cost <= TOLERANCE || !scenario_allows_end(&mover, &move.to, &(Refusal){0})) return;
    commit_shift(battle, id, &move.to, &layout);
    announce_move(battle, id, NO_UNIT, NO_RULE, move_event(MOVE_PILE_IN, &move));
}
