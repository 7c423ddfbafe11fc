#include "battle/combat/morale.h"

#include "battle/announce.h"
#include "battle/combat/losses.h"
#include "battle/combat/modifiers.h"

int morale_needed(const Battle *battle, UnitId id) {
    int morale = type_of(battle, id)->morale;
    if (morale == 0) return 0;
    Scope scope = scope_of(battle, side_of(battle, id));
    scope.actor = id;
    // Any hit in melee makes it a melee test.
    bool only_shot = unit_of(battle, id)->causes == 1U << ATTACK_SHOOTING;
    scope.attack = only_shot ? ATTACK_SHOOTING : ATTACK_MELEE;
    Adjustment adjustments[QUANTITY_COUNT] = {0};
    modifiers_gather(&scope, 1U << QUANTITY_MORALE, adjustments, NULL);
    return face_needed(&adjustments[QUANTITY_MORALE], morale);
}

static void test_morale(Battle *battle, UnitId id) {
    Unit *unit = unit_of(battle, id);
    int count = unit->tests_due;
    int needs = morale_needed(battle, id);
    unit->tests_due = 0;
    if (needs == 0) return;

    uint8_t dice[MAX_MODELS_A_UNIT];
    battle_roll(battle, id, ROLL_MORALE, D6, count, dice);
    int failed = count - count_at_least(dice, count, needs);
    int lost = failed < unit->bases ? failed : unit->bases;
    if (is_heard(battle)) {
        Event event = event_about(battle, EVENT_MORALE, id, NO_UNIT);
        event.morale = (MoraleEvent){.dice = dice,
                                     .dice_count = count,
                                     .needs = needs,
                                     .count = unit->bases,
                                     .causes = unit->causes,
                                     .lost = lost};
        announce(battle, &event);
    }
    remove_bases(battle, id, lost);
}

void morale_test_all(Battle *battle) {
    for (UnitId id = 0; id < battle->state->unit_count; id++) {
        const Unit *unit = unit_of(battle, id);
        if (unit->tests_due > 0 && unit->status == UNIT_ON_TABLE) test_morale(battle, id);
    }
}
