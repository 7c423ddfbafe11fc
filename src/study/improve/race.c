#include "study/improve/race.h"

#include <string.h>

// The battles that an entrant has fought by the end of each round.
static const int ROUNDS[] = {10, 30, BATTLES_OF_A_HOPEFUL, 200, 500, 1200};
enum { ROUND_COUNT = sizeof ROUNDS / sizeof *ROUNDS, KEPT_ONE_IN = 3 };

// A battle with a gap, or with a unit that shuttles or is stuck, costs as much as three defeats.
#define FAULT_COST 3.0

// What one more line must add to the merit, to be worth the reading.
#define LINE_COST 0.003

// In standard errors: the lead that ends a race early, and the one that wins it after
// `BATTLES_TO_SETTLE`. That is low, as a change that gets in by luck is pruned later.
#define CLEAR_LEAD 2.5
#define LEAD_NEEDED 1.0
enum { BATTLES_TO_SETTLE = 500 };

// Of two that have done alike so far, the less certain may turn out the better. So it is ranked
// this many standard errors higher.
#define BENEFIT_OF_DOUBT 0.5

void pool_add(RivalPool *pool, Study *study, Player player, Side side) {
    if (pool->count < MOST_IN_A_POOL)
        pool->fighters[pool->count++] = fighter_make(study, player, side);
}

static bool load(const Race *race, Entrant *entrant) {
    Study *study = race->study;
    const Program *program =
        playbook_load(&entrant->playbook, study->setup->scenario, race->side, &study->scratch);
    if (program) entrant->fighter = fighter_make(study, player_of(program), race->side);
    return program != NULL;
}

Race race_start(Study *study, const Playbook *playbook, Side side, const RivalPool *pool,
                uint64_t seed) {
    Race race = {study,
                 pool,
                 side,
                 seed,
                 SEEK_FAULTS,
                 {FAULTS, NO_RULE, FAULT_COST, 0},
                 BATTLES_TO_SETTLE,
                 .holder.playbook = *playbook};
    (void)load(&race, &race.holder);
    return race;
}

void race_clear(Race *race) {
    race->entrants = NULL;
    race->count = race->live = race->round = 0;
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
    // NOLINTNEXTLINE(bugprone-sizeof-expression): the items are pointers.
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

// Who won is a noisy measure, and the lead in strength a steadier one. So merit blends the two. The
// lead counts for as much as it explains of who wins here: the square of their correlation.
static double share_of_lead(const Entrant *holder) {
    double count = holder->fought;
    double points = 0;
    double lead = 0;
    for (int i = 0; i < holder->fought; i++) {
        points += holder->results[i].points / count;
        lead += holder->results[i].lead / count;
    }
    double together = 0;
    double spreads[2] = {1, 1};
    for (int i = 0; i < holder->fought; i++) {
        double apart[2] = {holder->results[i].points - points, holder->results[i].lead - lead};
        together += apart[0] * apart[1];
        for (int j = 0; j < 2; j++) spreads[j] += apart[j] * apart[j];
    }
    return clamp(together * fabs(together) / (spreads[0] * spreads[1]), 0.1, 0.65);
}

static uint64_t rules_to_blame(const Entrant *entrant, Shunned shunned) {
    uint64_t rules = rule_bit(NO_RULE);
    for (int i = 0; i < playbook_rule_count(&entrant->playbook); i++) {
        int number = playbook_rule(&entrant->playbook, i)->number;
        if (shunned.number == NO_RULE || number == NO_RULE || number == shunned.number)
            rules |= rule_bit(i);
    }
    return rules;
}

static bool shows_hole(const BoutResult *result, unsigned kinds, uint64_t rules) {
    for (HoleKind kind = 0; kind < HOLE_UNUSED; kind++)
        if (kinds >> kind & 1 && result->holes[kind] & rules) return true;
    return false;
}

double entrant_rate(const Entrant *entrant, int battles, Shunned shunned) {
    uint64_t rules = rules_to_blame(entrant, shunned);
    int count = 0;
    for (int i = 0; i < battles; i++)
        count += shows_hole(&entrant->results[i], shunned.kinds, rules);
    return (double)count / battles;
}

Gain race_gain(const Race *race, const Entrant *entrant) {
    Gain gain = {0};
    double squares = 0;
    double share = share_of_lead(&race->holder);
    Shunned shunned = race->shunned;
    uint64_t blamed_before = rules_to_blame(&race->holder, shunned);
    uint64_t blamed_after = rules_to_blame(entrant, shunned);
    for (int i = 0; i < entrant->fought; i++) {
        const BoutResult *before = &race->holder.results[i];
        const BoutResult *after = &entrant->results[i];
        int holes = shows_hole(after, shunned.kinds, blamed_after) -
                    shows_hole(before, shunned.kinds, blamed_before);
        double merit = (1 - share) * (after->points - before->points) / POINTS_A_WIN +
                       share * (after->lead - before->lead) / GREATEST_LEAD - shunned.cost * holes;
        gain.merit += merit;
        squares += merit * merit;
        gain.holes += holes;
        differences_add(&gain.points, before->points, after->points);
        gain.changes_battle |= after->ending != before->ending || holes != 0;
    }
    gain.merit /= entrant->fought;
    gain.holes /= entrant->fought;
    gain.error =
        sqrt(greatest(squares / entrant->fought - gain.merit * gain.merit, 0) / entrant->fought);
    return gain;
}

static double cost_of_lines(const Race *race, const Entrant *entrant) {
    return LINE_COST * (entrant->playbook.count - race->holder.playbook.count);
}

// Those that changed no battle, or are no cure, or are plainly worse, go whatever their number.
static void drop_the_worse(Race *race) {
    int hopeful = 0;
    for (int i = 0; i < race->live; i++) {
        Entrant *entrant = race->entrants[i];
        Gain gain = race_gain(race, entrant);
        entrant->promise =
            gain.merit - cost_of_lines(race, entrant) + BENEFIT_OF_DOUBT * gain.error;
        bool is_no_cure =
            race->shunned.cure * entrant->fought >= 1 && -gain.holes < race->shunned.cure;
        if (!gain.changes_battle || is_no_cure || entrant->promise + gain.error / 2 < 0) continue;
        race->entrants[i] = race->entrants[hopeful];
        int at = hopeful++;
        for (; at > 0 && race->entrants[at - 1]->promise < entrant->promise; at--)
            race->entrants[at] = race->entrants[at - 1];
        race->entrants[at] = entrant;
    }
    int room = race->round == ROUND_COUNT ? 1 : (race->live + 1) / KEPT_ONE_IN;
    race->live = fewer(hopeful, room > 0 ? room : 1);
}

bool race_leads(const Race *race, const Entrant *entrant, double errors) {
    Gain gain = race_gain(race, entrant);
    return gain.merit - cost_of_lines(race, entrant) > errors * gain.error;
}

static bool is_settled(const Race *race) {
    if (race->live != 1) return race->live == 0;
    const Entrant *last = race->entrants[0];
    return last->fought >= race->settles_at ||
           (last->fought >= BATTLES_OF_A_HOPEFUL &&
            (race_leads(race, last, CLEAR_LEAD) || !race_leads(race, last, 0)));
}

bool race_next_round(Race *race) {
    if (race->live > 0 && race->entrants[0]->fought > 0) drop_the_worse(race);
    if (is_settled(race)) return false;
    int battles = ROUNDS[fewer(race->round++, ROUND_COUNT - 1)];
    for (int i = 0; i < race->live; i++) race_fight(race, race->entrants[i], battles);
    return true;
}

const Entrant *race_winner(const Race *race) {
    return race->live > 0 && race_leads(race, race->entrants[0], LEAD_NEEDED) ? race->entrants[0]
                                                                              : NULL;
}
