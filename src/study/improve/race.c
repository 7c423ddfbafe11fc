#include "study/improve/race.h"

#include <string.h>

// The battles that an entrant has fought by the end of each round.
static const int ROUNDS[] = {10, 30, 80, 200, 500, 1200};
enum { ROUND_COUNT = sizeof ROUNDS / sizeof *ROUNDS, KEPT_ONE_IN = 3 };

// A battle with a gap, or with a unit that shuttles or is stuck, costs more than a defeat.
#define FAULT_COST 1.5

// What one more line must add to the merit, to be worth the reading.
#define LINE_COST 0.003

// A winner's lead, in standard errors. It is low, as a change that is let in by luck is pruned
// later.
#define LEAD_NEEDED 1.4

static bool load(const Race *race, Entrant *entrant) {
    Study *study = race->study;
    const Program *program =
        playbook_load(&entrant->playbook, study->setup->scenario, race->side, &study->scratch);
    if (program) entrant->fighter = fighter_make(study, player_of(program), race->side);
    return program != NULL;
}

Race race_start(Study *study, const Playbook *playbook, Side side, const RivalPool *pool,
                uint64_t seed) {
    Race race = {study, pool, side, seed, SEEK_FAULTS, .holder.playbook = *playbook};
    (void)load(&race, &race.holder);
    return race;
}

static bool playbooks_agree(const Playbook *one, const Playbook *other) {
    if (one->count != other->count) return false;
    for (int i = 0; i < one->count; i++)
        if (strcmp(one->lines[i]->text, other->lines[i]->text) != 0) return false;
    return true;
}

Entrant *race_enter(Race *race, const Playbook *playbook) {
    for (int i = 0; i < race->count; i++)
        if (playbooks_agree(playbook, &race->entrants[i]->playbook)) return NULL;
    Arena *arena = &race->study->scratch;
    Entrant *entrant = ARENA_NEW(arena, Entrant, 1);
    entrant->playbook = *playbook;
    if (!load(race, entrant)) return NULL;
    *ARENA_PUSH(arena, race->entrants, race->count) = entrant;
    race->live = race->count;
    return entrant;
}

Entrant *race_enter_edit(Race *race, Edit edit) {
    Playbook playbook;
    if (!playbook_edit(&race->holder.playbook, edit, &playbook, &race->study->scratch) ||
        playbooks_agree(&playbook, &race->holder.playbook))
        return NULL;
    Entrant *entrant = race_enter(race, &playbook);
    if (entrant) entrant->edit = edit;
    return entrant;
}

static void list_bouts(Race *race, Entrant *entrant, int battles, Scrutiny scrutiny) {
    if (entrant->fought >= battles) return;
    BoutResult *results = ARENA_NEW(&race->study->scratch, BoutResult, battles);
    for (int i = 0; i < entrant->fought; i++) results[i] = entrant->results[i];
    for (int i = entrant->fought; i < battles; i++)
        bouts_add(race->study,
                  (Bout){&entrant->fighter, &race->pool->fighters[i % race->pool->count],
                         race->seed + (uint64_t)i, scrutiny, &results[i]});
    entrant->results = results;
    entrant->fought = battles;
}

void race_fight(Race *race, Entrant *entrant, int battles) {
    list_bouts(race, &race->holder, battles,
               race->scrutiny == SEEK_FAULTS ? SEEK_HOLES : race->scrutiny);
    list_bouts(race, entrant, battles, race->scrutiny);
}

Gain race_gain(const Race *race, const Entrant *entrant) {
    Gain gain = {0};
    double squares = 0;
    for (int i = 0; i < entrant->fought; i++) {
        const BoutResult *before = &race->holder.results[i];
        const BoutResult *after = &entrant->results[i];
        int faults = is_fault(after->clue.kind) - is_fault(before->clue.kind);
        double merit = (double)(after->merit - before->merit) / MOST_MERIT - FAULT_COST * faults;
        gain.merit += merit;
        squares += merit * merit;
        gain.faults += faults;
        differences_add(&gain.points, before->points, after->points);
        gain.changes_battle |= after->ending != before->ending || faults != 0;
    }
    gain.merit /= entrant->fought;
    gain.faults /= entrant->fought;
    gain.error =
        sqrt(greatest(squares / entrant->fought - gain.merit * gain.merit, 0) / entrant->fought);
    return gain;
}

static double cost_of_lines(const Race *race, const Entrant *entrant) {
    return LINE_COST * (entrant->playbook.count - race->holder.playbook.count);
}

// Those that changed no battle, or are plainly worse, go whatever their number.
static void drop_the_worse(Race *race) {
    int hopeful = 0;
    for (int i = 0; i < race->live; i++) {
        Entrant *entrant = race->entrants[i];
        Gain gain = race_gain(race, entrant);
        entrant->promise = gain.merit - cost_of_lines(race, entrant);
        if (!gain.changes_battle || entrant->promise + gain.error < 0) continue;
        race->entrants[i] = race->entrants[hopeful];
        int at = hopeful++;
        for (; at > 0 && race->entrants[at - 1]->promise < entrant->promise; at--)
            race->entrants[at] = race->entrants[at - 1];
        race->entrants[at] = entrant;
    }
    int room = race->round == ROUND_COUNT ? 1 : (race->live + 1) / KEPT_ONE_IN;
    race->live = fewer(hopeful, room > 0 ? room : 1);
}

bool race_next_round(Race *race) {
    bool has_fought = race->live > 0 && race->entrants[0]->fought > 0;
    if (has_fought) drop_the_worse(race);
    if (race->live == 0 || (has_fought && race->live == 1 && race->round >= 4)) return false;
    for (int i = 0; i < race->live; i++) race_fight(race, race->entrants[i], ROUNDS[race->round]);
    race->round++;
    return true;
}

const Entrant *race_winner(const Race *race) {
    if (race->live == 0) return NULL;
    const Entrant *best = race->entrants[0];
    return best->promise > LEAD_NEEDED * race_gain(race, best).error ? best : NULL;
}
