#include "engine/moves/permissions.h"

#include "table/footprints/models.h"
#include "table/movement/restraints.h"

bool may_be_ordered(const Battle *battle, UnitId id, Refusal *refusal) {
    const Unit *unit = unit_of(battle, id);
    if (side_of(battle, id) != battle->state->side || battle->state->stage == STAGE_MUSTER)
        return refuse_unit(refusal, REFUSED_NOT_YOURS, id);
    if (unit->status == UNIT_ELIMINATED) return refuse_unit(refusal, REFUSED_ELIMINATED, id);
    if (unit->status >= UNIT_LEFT) return refuse_unit(refusal, REFUSED_HAS_LEFT, id);
    if (unit->did & DID_ACTIVATE) return refuse_unit(refusal, REFUSED_HAD_ITS_GO, id);
    UnitId acting = battle->state->acting;
    if (acting != NO_UNIT && acting != id)
        return refuse_unit(refusal, REFUSED_ANOTHER_ACTS, acting);
    if (unit->status == UNIT_WAITING)
        return unit_is_due(battle, id) ||
               refuse_unit(refusal,
                           unit_entry(battle, id)->signal ? REFUSED_AWAITS_SIGNAL
                           : unit_entry(battle, id)->ways ? REFUSED_AWAITS_ROLL
                                                          : REFUSED_NOT_ARRIVED,
                           id);
    return battle->state->stage == STAGE_FIGHT || refuse_unit(refusal, REFUSED_STILL_DEPLOYING, id);
}

bool may_redeploy(const Battle *battle, UnitId id) {
    return battle->state->stage == STAGE_DEPLOY && side_of(battle, id) == battle->state->side &&
           unit_of(battle, id)->status == UNIT_ON_TABLE &&
           unit_entry(battle, id)->kind == ENTRY_DEPLOY;
}

bool phase_is_open(const Battle *battle, int phase, Refusal *refusal) {
    const Rules *rules = battle->rules;
    if (phase >= battle->state->phase) return true;
    if (phase < 0) return refuse(refusal, REFUSED_NOT_IN_THESE_RULES);
    bool has_shot = phase == rules->phase_at[PHASE_MOVE] && battle_phase(battle) == PHASE_SHOOT;
    return has_shot && !rules->phase_by_phase ? refuse(refusal, REFUSED_MOVEMENT_OVER)
                                              : refuse_by(refusal, REFUSED_PHASE_OVER, phase, 0);
}

bool may_move(const Battle *battle, UnitId id, Refusal *refusal) {
    if (unit_of(battle, id)->did & DID_ORDER)
        return refuse_unit(refusal, REFUSED_ALREADY_MOVED, id);
    if (has_shot_instead(battle, id)) return refuse(refusal, REFUSED_SHOT_BEFORE_MOVE);
    return battle->state->stage != STAGE_FIGHT ||
           phase_is_open(battle, battle->rules->phase_at[PHASE_MOVE], refusal);
}

bool may_try_charge(const Battle *battle, UnitId id, Refusal *refusal) {
    const Unit *unit = unit_of(battle, id);
    if (!type_of(battle, id)->fights) return refuse(refusal, REFUSED_CANNOT_CHARGE);
    if (unit->did & DID_TRY_CHARGE) return refuse(refusal, REFUSED_ALREADY_CHARGED);
    if (unit->did & DID_RUN) return refuse(refusal, REFUSED_RAN);
    if (unit_in_melee(unit))
        return refuse(refusal, unit->engaged ? REFUSED_ENGAGED : REFUSED_IN_MELEE);
    if (is_block(battle, id) && has_shot_instead(battle, id))
        return refuse(refusal, REFUSED_SHOT_BEFORE_MOVE);
    if ((unit->did & DID_ARRIVE) && !battle->rules->types[unit->type].charges_on_arrival)
        return refuse(refusal, REFUSED_CHARGE_ON_ARRIVAL);
    return scenario_allows(battle, id, ACTION_CHARGE, refusal);
}

bool may_declare_charge(const Battle *battle, UnitId charger, UnitId target, Refusal *refusal) {
    Length range = battle->rules->models.charge_range;
    if (!may_try_charge(battle, charger, refusal) ||
        !scenario_allows_aim(battle, charger, ACTION_CHARGE, target, refusal))
        return false;
    return range == 0 || units_within(battle, charger, target, range) ||
           refuse_by(refusal, REFUSED_CHARGE_TOO_FAR, units_distance(battle, charger, target),
                     range);
}
