#include "study/improve/stages.h"

#include "study/improve/climb.h"
#include "study/improve/prune.h"

typedef enum { PRUNE, CLIMB, REPLY, WEIGH, JUDGE } Task;

// What is done, in order. A stage of races goes on until so much of the budget is spent.
static const struct {
    Task task;
    double until;
} STAGES[] = {
    {PRUNE, 0},    {CLIMB, 0.26}, {REPLY, 0.31}, {PRUNE, 0}, {CLIMB, 0.56},
    {REPLY, 0.61}, {PRUNE, 0},    {CLIMB, 0.83}, {WEIGH, 0}, {JUDGE, 0},
};

enum { BATTLES_TO_JUDGE = 3000 };

static void finish(void *design) {
    Improvement *improvement = design;
    const Race *race = &improvement->race;
    const Entrant *result = race->entrants[0];
    const Side winners[POINTS_A_WIN + 1] = {other_side(race->side), NO_SIDE, race->side};
    for (int i = 0; i < result->fought; i++) {
        improvement->before.wins[winners[race->holder.results[i].points]]++;
        improvement->after.wins[winners[result->results[i].points]]++;
    }
    improvement->gain = race_gain(race, result).points;
    improvement->is_finished = true;
}

// The original and the result meet rivals and dice that the search never used.
static void judge(Improvement *improvement) {
    Race *race = search_new_race(improvement, &improvement->original, &improvement->judges);
    race->scrutiny = SEEK_NOTHING;
    int battles =
        search_scaled(improvement, BATTLES_TO_JUDGE) / (improvement->study->is_hurried ? 3 : 1);
    race_fight(race, race_enter(race, &improvement->own.playbook), battles);
    bouts_then(improvement->study, finish);
}

static void next_stage(void *design) {
    Improvement *improvement = design;
    Task task = STAGES[improvement->stage].task;
    improvement->until = STAGES[improvement->stage++].until;
    improvement->is_weighing = task == WEIGH;
    improvement->learner = &improvement->own;
    if (task == JUDGE)
        judge(improvement);
    else if (task == PRUNE || task == WEIGH)
        prune_own(improvement);
    else if (!climb_has_time(improvement))
        bouts_then(improvement->study, next_stage);
    else if (task == REPLY)
        climb_reply(improvement);
    else
        climb_own(improvement);
}

void stages_start(void *design) {
    Improvement *improvement = design;
    improvement->next_stage = next_stage;
    next_stage(improvement);
}
