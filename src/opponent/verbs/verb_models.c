// The verbs that differ for units of models: a charge comes after the move and needs a roll, a
// unit may run instead, and it may form or break ranks.
#include "engine/orders/reform.h"
#include "engine/orders/rolled_charge.h"
#include "engine/procedures/charge_odds.h"
#include "opponent/verbs/targets.h"
#include "opponent/verbs/travel.h"
#include "opponent/verbs/verbs.h"
#include "table/footprints/models.h"
#include "table/movement/restraints.h"
#include "table/queries/query_cache.h"

// About as deep as this share of its width, which brings two thirds of a unit into the fight.
#define RANKS_A_FILE 0.6

static bool stand_to_charge(const Planner *planner, UnitId target, Plan *plan) {
    const Mover *mover = &planner->mover;
    Onset onset;
    if (mover->arriving || !rules_charge_after_moving(mover->battle->rules) ||
        !judge_onset(mover->battle, mover->unit, target, &onset, &(Refusal){0}))
        return false;
    plan_stand(planner, plan);
    return true;
}

// Judged where it would stand against the target.
bool may_close_with(const Planner *planner, UnitId target) {
    const Box *box = &planner->mover.box;
    const Box *other = box_of(planner->mover.battle, target);
    Vec touch = box_nearest(other, box->centre);
    Vec back = vec_toward(touch, box->centre, box->facing);
    Box end = box_at(box, vec_along(touch, back, box_extent(box, back)), box->facing);
    return planner_may_attack(planner, RESTRAINT_NEVER_CHARGE, target) &&
           planner_allows(planner, &end);
}

bool plan_onset(Planner *planner, UnitId target, bool only_now, Plan *plan) {
    Mover *mover = &planner->mover;
    const Battle *battle = mover->battle;
    Vec centre = box_of(battle, target)->centre;
    if (!may_close_with(planner, target)) return false;
    if (mover->arriving) mover_enter_near(mover, centre);
    double chance = mover->arriving ? 0 : charge_chance(battle, mover->unit, target);
    if (only_now && chance == 0) return false;
    if (!rules_charge_after_moving(battle->rules)) {
        bool is_fair = chance >= FAIR_CHANCE || only_now;
        if (is_fair && may_charge_now(planner, target, false)) {
            plan_stand(planner, plan);
            plan_attack(ORDER_CHARGE, target, plan);
            return true;
        }
        if (only_now) return false;
        chance = 0;
    }
    bool at_the_zone =
        chance > 0 && units_within(battle, mover->unit, target,
                                   battle->rules->models.zone + standoff(&mover->box));
    if (at_the_zone && stand_to_charge(planner, target, plan)) return true;
    Errand errand = {{centre, target, 0},
                     {FACING_POINT, centre, true},
                     .best_effort = true,
                     .walks = only_now || chance >= WORTH_A_TRY};
    if (travel(planner, &errand, plan)) {
        if (errand.walks) plan->progress = PLAN_DONE_NOW;
        return true;
    }
    return stand_to_charge(planner, target, plan) ||
           (!mover->arriving && !unit_faces(battle, mover->unit, target) &&
            plan_turn(planner, centre, plan) && plan->order.kind != ORDER_HOLD);
}

static bool plan_reform(const Planner *planner, int files, Vec facing, Plan *plan) {
    const Mover *mover = &planner->mover;
    Move move;
    if (!judge_reform(mover->battle, mover->unit, files, facing, &move, &(Refusal){0}) ||
        !planner_allows(planner, &move.to))
        return false;
    plan_stand(planner, plan);
    plan->order.kind = ORDER_REFORM;
    plan->order.count = files;
    plan->order.has_facing = files > 0;
    if (files > 0) plan->order.facing = facing;
    plan->end = move.to;
    plan->progress = PLAN_DONE_NOW;
    return true;
}

static bool has_a_way_in_files(const Mover *mover, int files, const Goal *goal) {
    int models = files > 0 ? unit_of(mover->battle, mover->unit)->bases : 1;
    Box box = formation_box(mover->type, models, files > 0 ? files : 1, mover->box.centre,
                            mover->box.facing);
    return has_a_way(mover, &box, goal);
}

bool plan_narrowing(const Planner *planner, const Goal *goal, Plan *plan) {
    const Mover *mover = &planner->mover;
    if (!mover->among_models || mover->loose || mover->arriving ||
        !has_a_way_in_files(mover, 0, goal))
        return false;
    Vec facing = mover->box.facing;
    for (int files = unit_of(mover->battle, mover->unit)->files - 1;
         files >= mover->type->least_files && files > 0; files--)
        if (has_a_way_in_files(mover, files, goal) && plan_reform(planner, files, facing, plan))
            return true;
    return plan_reform(planner, 0, facing, plan);
}

bool plan_formation(const Planner *planner, bool ranked, Plan *plan) {
    const Mover *mover = &planner->mover;
    if (!mover->among_models || mover->arriving || mover->loose != ranked ||
        !scenario_allows(mover->battle, mover->unit, ACTION_MOVE, &(Refusal){0}))
        return false;
    Vec facing = mover->box.facing;
    if (!ranked) return plan_reform(planner, 0, facing, plan);
    int models = unit_of(mover->battle, mover->unit)->bases;
    int files = fewer(models, (int)greatest(sqrt(models / RANKS_A_FILE), mover->type->least_files));
    UnitId enemy = closest_enemy(planner, &mover->box);
    // It would only have to break ranks again, to get through a gap.
    Goal goal = {box_of(mover->battle, enemy == NO_UNIT ? mover->unit : enemy)->centre, NO_UNIT, 0};
    if (!has_a_way_in_files(mover, files, &goal) && has_a_way_in_files(mover, 0, &goal))
        return false;
    Vec toward = enemy == NO_UNIT
                     ? facing
                     : vec_toward(mover->box.centre, box_of(mover->battle, enemy)->centre, facing);
    return plan_reform(planner, files, toward, plan) || plan_reform(planner, files, facing, plan) ||
           plan_reform(planner, mover->type->least_files, facing, plan);
}
