#include "study/improve/prune.h"

#include <string.h>

// A line whose worth is in doubt is given up to `MOST_DOUBLINGS` of its battles.
enum { BATTLES_TO_PRUNE = 100, BATTLES_TO_WEIGH = 400, MOST_DOUBLINGS = 2 };

// A line earns its place by so much of the score, or by sparing so many battles a fault.
#define LEAST_WORTH 0.004
#define LEAST_FAULTS_SPARED 0.003

// Its worth is in doubt while it is within so many standard errors of nothing.
#define DOUBT 1.3

static void try_next_line(void *design);

// The author's own deployment counts as no rule, and goes only if it does harm.
static bool may_go(const PlaybookLine *line, const Playbook *playbook) {
    return !line->is_kept && !(line->is_deployment && !line->is_new) &&
           playbook_find(playbook, &SAFETY_NET) != playbook_find(playbook, line);
}

static int battles_to_try_line(const Improvement *improvement) {
    bool is_thorough = improvement->is_weighing && !improvement->study->is_hurried;
    return search_scaled(improvement, is_thorough ? BATTLES_TO_WEIGH : BATTLES_TO_PRUNE);
}

// Before the end, a line that does no harm may stay while there is room. Later changes can build
// on it.
static bool earns_place(const Improvement *improvement, Gain without) {
    const Learner *own = &improvement->own;
    if (without.holes >= LEAST_FAULTS_SPARED) return true;
    if (without.holes <= -LEAST_FAULTS_SPARED && without.merit > 0) return false;
    if (improvement->is_weighing)
        return estimate_score_difference(&without.points).mean <= -LEAST_WORTH;
    bool has_room = playbook_rule_count(&own->playbook) < own->most_rules;
    return without.changes_battle && without.merit < (has_room ? without.error : 0);
}

static void judge_line(void *design) {
    Improvement *improvement = design;
    Race *race = &improvement->race;
    Entrant *without = race->entrants[0];
    Gain gain = race_gain(race, without);
    const PlaybookLine *line = without->edit.out;
    bool is_optional = may_go(line, &race->holder.playbook) ||
                       (line->is_deployment && gain.merit > DOUBT * gain.error);
    if (is_optional && fabs(gain.merit) < DOUBT * gain.error && !improvement->study->is_hurried &&
        without->fought < battles_to_try_line(improvement) << MOST_DOUBLINGS) {
        race_fight(race, without, 2 * without->fought);
        bouts_then(improvement->study, judge_line);
        return;
    }
    Differences *worth = &improvement->worths[improvement->pruning];
    for (int i = 0; i < without->fought; i++)
        differences_add(worth, without->results[i].points, race->holder.results[i].points);
    if (is_optional && !earns_place(improvement, gain)) {
        // The same battles show the same, so only a removal that changed some casts doubt on the
        // rest.
        bool starts_again = improvement->is_weighing && gain.changes_battle;
        improvement->unpruned = starts_again ? 0 : improvement->unpruned - 1;
        memmove(worth, worth + 1,
                (size_t)(without->playbook.count - improvement->pruning) * sizeof *worth);
        race->holder = *without;
        improvement->own.playbook = playbook_copy(&without->playbook, &improvement->study->arena);
    }
    try_next_line(improvement);
}

// Takes out the rule that is worth least, if there are too many.
static bool cut_to_length(Improvement *improvement) {
    Learner *own = &improvement->own;
    if (playbook_rule_count(&own->playbook) <= own->most_rules) return false;
    int worst = -1;
    for (int i = 0; i < own->playbook.count; i++)
        if (!own->playbook.lines[i]->is_deployment &&
            may_go(own->playbook.lines[i], &own->playbook) &&
            (worst < 0 || estimate_score_difference(&improvement->worths[i]).mean <
                              estimate_score_difference(&improvement->worths[worst]).mean))
            worst = i;
    return worst >= 0 && search_edit(improvement, (Edit){.out = own->playbook.lines[worst]});
}

static void try_next_line(void *design) {
    Improvement *improvement = design;
    const Playbook *playbook = &improvement->own.playbook;
    Race *race = &improvement->race;
    bool is_last = improvement->is_weighing;
    while (improvement->unpruned++ < playbook->count &&
           (is_last || !improvement->study->is_hurried)) {
        improvement->pruning = (improvement->pruning + playbook->count - 1) % playbook->count;
        const PlaybookLine *line = playbook->lines[improvement->pruning];
        improvement->worths[improvement->pruning] = (Differences){0};
        race_clear(race);
        if (!(is_last || may_go(line, playbook)) || !race_enter_edit(race, (Edit){.out = line}))
            continue;
        race_fight(race, race->entrants[0], battles_to_try_line(improvement));
        bouts_then(improvement->study, judge_line);
        return;
    }
    if (is_last && cut_to_length(improvement))
        prune_own(improvement);
    else
        bouts_then(improvement->study, improvement->next_stage);
}

// A restraint binds wherever it stands, but a reader expects it at the top.
static void put_restraints_first(Improvement *improvement) {
    Study *study = improvement->study;
    Playbook *playbook = &improvement->own.playbook;
    const Program *program =
        playbook_load(playbook, study->setup->scenario, improvement->own.side, &study->scratch);
    for (int rule = 0, top = 0; rule < program->rule_count; rule++) {
        const PlaybookLine *line = playbook_rule(playbook, rule);
        if (program->rules[rule].clause_count > 0 || line->is_kept) continue;
        Edit edit = {.out = line, .in = line, .before = playbook_rule(playbook, top++)};
        (void)search_edit(improvement, edit);
    }
}

void prune_own(Improvement *improvement) {
    put_restraints_first(improvement);
    const Playbook *playbook = &improvement->own.playbook;
    (void)search_new_race(improvement, playbook, &improvement->own.pool);
    improvement->worths = ARENA_NEW(&improvement->study->arena, Differences, playbook->count);
    improvement->pruning = improvement->unpruned = 0;
    try_next_line(improvement);
}
