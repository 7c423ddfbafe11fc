#include "opponent/targets.h"

#include "battle/charge.h"

// Strength comes before any distance on any table.
#define A_HIT (4.0 * MAX_LENGTH_MM)

const Aim CLOSEST_ENEMY = {.kind = AIM_CLOSEST, .units = {.whose = WHOSE_ENEMY, .types = ALL_BITS}};

// The trait by which the unit has to be able to attack its target now, or NULL.
static const Trait *present_threat(const Aim *aim) {
    for (int i = 0; i < aim->units.trait_count; i++) {
        const Trait *trait = &aim->units.traits[i];
        if (trait->kind >= TRAIT_IN_RANGE && trait->kind <= TRAIT_CHANCE && !trait->negated &&
            !trait->others && !trait->reversed)
            return trait;
    }
    return NULL;
}

bool aim_is_for_now(const Aim *aim) { return present_threat(aim) != NULL; }

Length aim_horizon(const Battle *battle, UnitId unit, const Aim *aim) {
    const Trait *threat = present_threat(aim);
    if (!threat) return INFINITY;
    const UnitType *type = type_of(battle, unit);
    if (threat->kind == TRAIT_IN_RANGE) return type->range;
    if (of_models(battle)) return type->move + battle->rules->models.charge_range;
    return type->turning.free_moving ? type->move : longest_swing(type, box_of(battle, unit));
}

static double strength_key(const Targets *targets, UnitId unit) {
    if (targets->aim->kind == AIM_CLOSEST) return 0;
    double key = unit_strength(targets->planner->mover.battle, unit) * A_HIT;
    return targets->aim->kind == AIM_WEAKEST ? key : -key;
}

void targets_start(Targets *targets, const Planner *planner, const Aim *aim, const Box *from) {
    targets_start_within(targets, planner, aim, from,
                         aim_horizon(planner->mover.battle, planner->mover.unit, aim));
}

void targets_start_within(Targets *targets, const Planner *planner, const Aim *aim, const Box *from,
                          Length horizon) {
    const Mover *mover = &planner->mover;
    const Battle *battle = mover->battle;
    targets->planner = planner;
    targets->aim = aim;
    targets->from = from;
    targets->queue.count = 0;
    if (aim->kind == AIM_THAT_ENEMY) {
        if (planner->scope.match.unit != NO_UNIT)
            queue_add(&targets->queue, planner->scope.match.unit, 0, true);
        return;
    }
    Length radius = box_radius(from);
    UnitList units = units_meant(&planner->scope, aim->units.whose);
    for (int i = 0; i < units.count; i++) {
        UnitId id = units.ids[i];
        const Unit *unit = unit_of(battle, id);
        if (!bits_has(&aim->units.types, (unsigned)unit->type) || id == mover->unit) continue;
        Length at_least = vec_distance(from->centre, unit->box.centre) - radius - battle->radii[id];
        if (at_least <= horizon + TOLERANCE)
            queue_add(&targets->queue, id, strength_key(targets, id) + at_least - 1, false);
    }
}

UnitId targets_next(Targets *targets) {
    const Planner *planner = targets->planner;
    Queue *queue = &targets->queue;
    while (queue->count > 0) {
        Waiting next = queue_take(queue);
        if (next.exact) return next.unit;
        if (!unit_fits(&planner->scope, &targets->aim->units, next.unit)) continue;
        if (queue->count == 0) return next.unit;
        Length distance = boxes_distance(targets->from, box_of(planner->mover.battle, next.unit));
        queue_add(queue, next.unit, strength_key(targets, next.unit) + rounded(distance), true);
    }
    return NO_UNIT;
}

UnitId closest_enemy(const Planner *planner, const Box *from) {
    Targets targets;
    targets_start(&targets, planner, &CLOSEST_ENEMY, from);
    return targets_next(&targets);
}
