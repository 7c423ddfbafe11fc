#include "battle/models/battleshock.h"

#include "battle/announce.h"
#include "battle/combat/losses.h"
#include "battle/combat/modifiers.h"
#include "battle/models/engagement.h"

// Loose models have as many as they would fill.
static int ranks_of(const Battle *battle, UnitId id) {
    const RankRules *rules = &battle->rules->ranks;
    const Unit *unit = unit_of(battle, id);
    int own = type_of(battle, id)->least_files;
    int full = own > 0 ? own : rules->full_rank;
    if (unit->formation != FORMATION_RANKED)
        return rules->loose_have_ranks && full > 0 ? unit->bases / full : 0;
    return unit->bases / unit->files +
           (unit->bases % unit->files >= (rules->only_full_ranks ? full : 1));
}

static bool outranks_its_foes(const Battle *battle, UnitId id, int ranks) {
    UnitId ids[MAX_UNITS_A_SIDE];
    UnitList enemies = enemies_engaged(battle, id, ids);
    int outranked = 0;
    for (int i = 0; i < enemies.count; i++) {
        UnitId enemy = enemies.ids[i];
        outranked += unit_of(battle, enemy)->bases <= unit_of(battle, id)->bases &&
                     ranks_of(battle, enemy) < ranks;
    }
    return outranked == enemies.count || (outranked > 0 && !battle->rules->ranks.outranks_all);
}

static AttackKind kind_of_test(const Unit *unit) {
    if (unit->causes >> ATTACK_MELEE & 1) return ATTACK_MELEE;
    if (unit->causes >> ATTACK_SHOOTING & 1) return ATTACK_SHOOTING;
    return unit->causes >> ATTACK_MAGIC & 1 ? ATTACK_MAGIC : ATTACK_MELEE;
}

static int bravery_from_ranks(const Battle *battle, UnitId id) {
    const RankRules *rules = &battle->rules->ranks;
    const Unit *unit = unit_of(battle, id);
    int ranks = unit->formation == FORMATION_RANKED ? ranks_of(battle, id) : 0;
    bool from_afar = rules->any_melee_loss ? kind_of_test(unit) != ATTACK_MELEE
                                           : (unit->causes & ~(1U << ATTACK_MELEE)) != 0;
    return ranks > 0 && (from_afar || outranks_its_foes(battle, id, ranks)) ? rules->bravery_bonus
                                                                            : 0;
}

Bravery battleshock_bravery(const Battle *battle, UnitId id) {
    const Unit *unit = unit_of(battle, id);
    Scope scope = scope_of(battle, side_of(battle, id));
    scope.actor = id;
    scope.attack = kind_of_test(unit);
    Adjustment adjustments[QUANTITY_COUNT] = {0};
    modifiers_gather(&scope, 1U << QUANTITY_BRAVERY, adjustments, NULL);
    int own = adjusted(&adjustments[QUANTITY_BRAVERY], type_of(battle, id)->bravery);
    int a_point = battle->rules->models.models_a_bravery;
    int from_numbers = a_point > 0 ? unit->bases / a_point : 0;
    int from_ranks = bravery_from_ranks(battle, id);
    if (!battle->rules->ranks.adds_to_numbers) from_ranks -= fewer(from_ranks, from_numbers);
    return (Bravery){own + from_numbers + from_ranks, from_ranks};
}

int battleshock_fleeing(int roll, int slain, int bravery, int left) {
    return roll + slain > bravery ? fewer(roll + slain - bravery, left) : 0;
}

static void test_unit(Battle *battle, UnitId id) {
    Unit *unit = unit_of(battle, id);
    int slain = unit->tests_due;
    unit->tests_due = 0;
    if (unit->inspired) return;

    Bravery bravery = battleshock_bravery(battle, id);
    uint8_t roll = 0;
    battle_roll(battle, id, ROLL_MORALE, D6, 1, &roll);
    int fleeing = battleshock_fleeing(roll, slain, bravery.total, unit->bases);
    if (is_heard(battle)) {
        Event event = event_about(battle, EVENT_MORALE, id, NO_UNIT);
        event.morale = (MoraleEvent){
            .dice = &roll,
            .dice_count = 1,
            .needs = bravery.total,
            .count = unit->bases,
            .causes = unit->causes,
            .lost = fleeing,
            .battleshock = true,
            .slain = slain,
            .rank_bonus = bravery.from_ranks,
        };
        announce(battle, &event);
    }
    remove_bases(battle, id, fleeing);
}

static void test_side(Battle *battle, Side side) {
    UnitId end = end_unit(battle->scenario, side);
    for (UnitId id = first_unit(battle->scenario, side); id < end; id++) {
        const Unit *unit = unit_of(battle, id);
        if (unit->tests_due > 0 && unit->status == UNIT_ON_TABLE) test_unit(battle, id);
    }
}

void battleshock_test_all(Battle *battle) {
    test_side(battle, battle->state->side);
    test_side(battle, other_side(battle->state->side));
}
