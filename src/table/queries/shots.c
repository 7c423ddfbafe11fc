#include "table/queries/shots.h"

#include "table/attacks/missiles.h"
#include "table/attacks/sight.h"
#include "table/movement/restraints.h"
#include "table/queries/query_cache.h"

// All but the aim of a block.
static bool may_shoot(const Battle *battle, UnitId shooter, UnitId target, Refusal *refusal) {
    const Unit *unit = unit_of(battle, shooter);
    const UnitType *type = type_of(battle, shooter);
    if (type->range == 0 || !rules_have_phase(battle->rules, PHASE_SHOOT))
        return refuse(refusal, REFUSED_CANNOT_SHOOT);
    if (!scenario_allows_aim(battle, shooter, ACTION_SHOOT, target, refusal)) return false;
    if (!is_block(battle, shooter)) return judge_missiles(battle, shooter, target, 0, refusal);
    if (unit->did & DID_SHOOT) return refuse(refusal, REFUSED_ALREADY_SHOT);
    if (unit_in_melee(unit)) return refuse(refusal, REFUSED_IN_MELEE);
    if (unit->did & DID_RUN) return refuse(refusal, REFUSED_RAN);
    if ((unit->did & DID_MOVE) && !type->moves_and_shoots)
        return refuse(refusal, REFUSED_MOVED_BEFORE_SHOT);
    if (!type->shoots_into_melee && unit_in_melee(unit_of(battle, target)))
        return refuse(refusal, REFUSED_TARGET_IN_MELEE);
    return true;
}

bool judge_shot(const Battle *battle, UnitId shooter, UnitId target, Refusal *refusal) {
    return may_shoot(battle, shooter, target, refusal) &&
           (!is_block(battle, shooter) || recall_aim(battle, shooter, target) ||
            judge_aim(battle, shooter, box_of(battle, shooter), target, refusal));
}

bool can_shoot(const Battle *battle, UnitId shooter, UnitId target) {
    return may_shoot(battle, shooter, target, &(Refusal){0}) &&
           (!is_block(battle, shooter) || recall_aim(battle, shooter, target));
}
