#include "study/improve/search.h"

#include "base/hash.h"

int search_scaled(const Improvement *improvement, int usual) {
    double effort = (double)improvement->study->plan.battles / ST_USUAL_IMPROVE_BATTLES;
    return (int)(usual * clamp(sqrt(effort), 0.1, 4));
}

Race *search_new_race(Improvement *improvement, const Playbook *playbook, const RivalPool *pool) {
    Study *study = improvement->study;
    arena_free(&study->scratch);
    uint64_t seed = hash_add(study->plan.seed, ++improvement->races) >> 16;
    improvement->race = race_start(study, playbook, improvement->learner->side, pool, seed);
    return &improvement->race;
}

bool search_edit(Improvement *improvement, Edit edit) {
    Study *study = improvement->study;
    return playbook_try_edit(&improvement->own.playbook, edit, study->setup->scenario,
                             improvement->own.side, &study->arena);
}
