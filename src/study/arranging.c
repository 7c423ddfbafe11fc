#include "study/arranging.h"

// An army that is not rolled for has roll 0.
enum { ROLLS = ARMY_ROLLS + 1, PAIRINGS = ROLLS * ROLLS };

bool study_gains_by_arranging(const Study *study) {
    const Setup *setup = study->setup;
    const Army *armies = setup->scenario->armies;
    return study->method->seeds_follow_numbers &&
           (is_rolled(&armies[RED]) || is_rolled(&armies[BLUE])) &&
           setup->players[RED].kind != PLAYER_GENERAL &&
           setup->players[BLUE].kind != PLAYER_GENERAL;
}

static int pairing_of(const Study *study, uint64_t number) {
    const Scenario *scenario = study->setup->scenario;
    uint64_t seed = study->plan.seed + number;
    return army_roll(scenario, seed, RED) * ROLLS + army_roll(scenario, seed, BLUE);
}

void study_arrange(const Study *study, uint64_t first, size_t count, uint64_t *numbers) {
    if (!study_gains_by_arranging(study)) {
        for (size_t i = 0; i < count; i++) numbers[i] = first + i;
        return;
    }
    size_t starts[PAIRINGS + 1] = {0};
    for (size_t i = 0; i < count; i++) starts[pairing_of(study, first + i) + 1]++;
    for (int i = 0; i < PAIRINGS; i++) starts[i + 1] += starts[i];
    for (size_t i = 0; i < count; i++) numbers[starts[pairing_of(study, first + i)]++] = first + i;
}
