#include "opponent/prospects.h"

#include "battle/combat/sight.h"
#include "battle/memory.h"
#include "opponent/targets.h"

static bool all_stay_all_turn(const Filter *filter) {
    for (int i = 0; i < filter->trait_count; i++)
        if (!trait_stays_all_turn(&filter->traits[i])) return false;
    return true;
}

// Any that is not listed here is simply asked each time.
bool trait_stays_all_turn(const Trait *trait) {
    switch (trait->kind) {
    case TRAIT_ON:
    case TRAIT_PARTLY_ON:
    case TRAIT_NEAR_PLACE:
    case TRAIT_SHOOTER:
    case TRAIT_FIGHTER:
    case TRAIT_WHEELER:
    case TRAIT_RANKED:
    case TRAIT_NUMBERED:
    case TRAIT_NAMED: return true;
    case TRAIT_NEAR_UNIT:
        return trait->others && trait->others->whose == WHOSE_ENEMY &&
               all_stay_all_turn(trait->others);
    default: return false;
    }
}

static bool may_fit(const Scope *scope, const Filter *filter, UnitId unit) {
    if (!bits_has(&filter->types, (unsigned)unit_of(scope->battle, unit)->type)) return false;
    for (int i = 0; i < filter->trait_count; i++)
        if (trait_stays_all_turn(&filter->traits[i]) &&
            !unit_has_trait(scope, &filter->traits[i], unit))
            return false;
    return true;
}

static bool may_be_attacked(const Battle *battle, const Filter *filter, UnitId unit, UnitId enemy) {
    for (int i = 0; i < filter->trait_count; i++) {
        const Trait *trait = &filter->traits[i];
        if (trait->negated || trait->others || trait->reversed) continue;
        if (trait->kind == TRAIT_IN_RANGE && !shot_is_conceivable(battle, unit, enemy))
            return false;
        if (trait->kind == TRAIT_OPEN &&
            box_face_toward(box_of(battle, enemy), box_of(battle, unit)->centre) == FACE_FRONT)
            return false;
        bool by_charge = trait->kind == TRAIT_REACHABLE || trait->kind == TRAIT_CHANCE ||
                         trait->kind == TRAIT_OPEN;
        if (by_charge && !charge_is_conceivable(battle, unit, enemy)) return false;
    }
    return true;
}

// With no enemy to face, a unit that is told to stands.
static bool needs_a_target(const Clause *clause) {
    const Filter *filter = &clause->aim.units;
    return aim_picks_unit(&clause->aim) && filter->whose == WHOSE_ENEMY &&
           filter->trait_count > 0 && clause->verb != VERB_FACE;
}

// The enemies that may fit a clause's aim, whichever unit takes it.
static UnitList list_targets(const Scope *scope, const Clause *clause, UnitId *room) {
    UnitList enemies = scope->battle->on_table[other_side(scope->side)];
    UnitList targets = {room, 0};
    for (int i = 0; i < enemies.count; i++)
        if (may_fit(scope, &clause->aim.units, enemies.ids[i]))
            room[targets.count++] = enemies.ids[i];
    return targets;
}

static bool may_attack_any(const Battle *battle, const Aim *aim, UnitId unit, UnitList targets) {
    Vec centre = box_of(battle, unit)->centre;
    Length horizon = aim_horizon(battle, unit, aim) + battle->radii[unit] + TOLERANCE;
    for (int i = 0; i < targets.count; i++) {
        UnitId enemy = targets.ids[i];
        if (vec_within(centre, box_of(battle, enemy)->centre, horizon + battle->radii[enemy]) &&
            may_be_attacked(battle, &aim->units, unit, enemy))
            return true;
    }
    return false;
}

UnitList prospects_among(Prospects *prospects, const Scope *scope, const Clause *clause,
                         UnitList units, UnitId *room) {
    uint64_t settled = scope->battle->settled[other_side(scope->side)];
    if (prospects->settled != settled)
        *prospects = (Prospects){.setbacks = prospects->setbacks, .settled = settled};
    UnitId target_ids[MAX_UNITS_A_SIDE];
    UnitList targets = {0};
    UnitList left = {room, 0};
    for (int i = 0; i < units.count; i++) {
        UnitId id = units.ids[i];
        // One that is yet to come may still be made another type.
        bool waiting = unit_of(scope->battle, id)->status != UNIT_ON_TABLE;
        if (!waiting && !bits_has(&prospects->asked, (unsigned)id)) {
            bits_add(&prospects->asked, (unsigned)id);
            bool hopeful = may_fit(scope, &clause->actors, id);
            if (hopeful && needs_a_target(clause)) {
                if (!targets.ids) targets = list_targets(scope, clause, target_ids);
                hopeful = may_attack_any(scope->battle, &clause->aim, id, targets);
            }
            if (!hopeful) bits_add(&prospects->hopeless, (unsigned)id);
        }
        room[left.count] = id;
        left.count += !bits_has(&prospects->hopeless, (unsigned)id);
    }
    return left;
}
