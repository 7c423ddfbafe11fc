#include "study/improve/mends.h"

#include "base/hash.h"
#include "study/findings.h"
#include "study/improve/ideas.h"
#include "study/improve/race.h"

// A shorter audit is a first look, and is not kept waiting.
enum { LEAST_AUDIT = 100 };

// Each finding gets a race of so many changes, which takes about a thousand battles. The worst come
// first, and none is started once the work is so many times the audit's own.
enum { FIELD = 24, LOTS = 400, BATTLES_TO_SETTLE = 200, MOST_TO_TEST = 500 };
enum { WORK_FOR_EACH_AUDITED = 4, LEAST_WORK = 2000, MOST_WORK = 20000 };

// In the race, a whole cure counts for so much of the score.
#define WORTH_OF_CURE 0.08

// A mend rids the opponent of this share of a fault, or of another hole.
#define FAULT_CURED 0.5
#define HOLE_CURED 0.1

// A mend may bring so many battles a fault, as luck alone might.
#define TOLERANCE_OF_HARM 0.01

typedef struct {
    Study *study;
    Audit *audit;
    Arena *arena; // The audit's.
    Holes holes;
    Phrasebook book;
    RivalPool pool;
    Race race, test; // Each on dice of its own.
    int battles_to_test;
    int finding;
} Mending;

const Method MENDING = {"mending", bouts_open_worker, bouts_fight, NULL, false};

static void next_finding(void *design);

static bool helps(const Mending *mending, const Hole *hole, const Mend *mend) {
    const Entrant *mended = mending->test.entrants[0];
    for (HoleKind kind = 0; is_fault(kind); kind++) {
        Shunned fault = {.kinds = 1U << kind, .number = NO_RULE};
        if (entrant_rate(mended, mended->fought, fault) >
            entrant_rate(&mending->test.holder, mended->fought, fault) + TOLERANCE_OF_HARM)
            return false;
    }
    Estimate gain = estimate_score_difference(&mend->points);
    if (isnan(mend->rate_after)) return gain.low > 0;
    double cured = 1 - mend->rate_after / mend->rate_before;
    return is_fault(hole->kind) ? cured > FAULT_CURED && gain.high >= 0
                                : cured > HOLE_CURED && gain.low > 0;
}

static void judge_mend(void *design) {
    Mending *mending = design;
    const Race *test = &mending->test;
    const Entrant *mended = test->entrants[0];
    const Hole *hole = &mending->holes.items[mending->finding];
    bool has_rate = hole->kind < HOLE_UNUSED;
    Mend mend = {test->holder.playbook,
                 playbook_copy(&mended->playbook, mending->arena),
                 mended->edit,
                 race_gain(test, mended).points,
                 has_rate ? entrant_rate(&test->holder, mended->fought, mending->race.shunned)
                          : NAN,
                 has_rate ? entrant_rate(mended, mended->fought, mending->race.shunned) : NAN};
    if (helps(mending, hole, &mend))
        mending->audit->mends[mending->finding] = arena_copy(mending->arena, &mend, 1, sizeof mend);
    next_finding(mending);
}

static void run_race(void *design) {
    Mending *mending = design;
    if (race_next_round(&mending->race)) {
        bouts_then(mending->study, run_race);
        return;
    }
    const Entrant *winner = race_winner(&mending->race);
    race_clear(&mending->test);
    if (winner)
        race_fight(&mending->test, race_enter_edit(&mending->test, winner->edit),
                   mending->battles_to_test);
    bouts_then(mending->study, winner ? judge_mend : next_finding);
}

// Whatever else mends a gap, it ends with the safety net, which is also tried alone.
static void enter_ideas(Mending *mending, const Hole *hole) {
    Race *race = &mending->race;
    Clue clue = {hole->kind,           hole->rule,
                 hole->sighting.type,  hole->sighting.enemy_type,
                 hole->sighting.place, hole->outplay.verb};
    if (hole->kind == HOLE_GAP) (void)race_enter_edit(race, (Edit){.in = &SAFETY_NET});
    for (int i = 0; i < LOTS && race->count < FIELD; i++) {
        Edit edit;
        if (!idea_draw(&edit, &mending->book, &race->holder.playbook, &clue, mending->arena))
            continue;
        if (hole->kind == HOLE_GAP) edit.second = &SAFETY_NET;
        (void)race_enter_edit(race, edit);
    }
}

// A weak army is no one rule's fault, and is left to `improve`.
static void next_finding(void *design) {
    Mending *mending = design;
    const Study *study = mending->study;
    const Hole *hole;
    do {
        if (++mending->finding == mending->holes.count ||
            study_battles(study) >= study->plan.battles)
            return;
        hole = &mending->holes.items[mending->finding];
    } while (hole->rare || hole->kind == HOLE_ARMY);
    Race *race = &mending->race;
    race_clear(race);
    race->scrutiny = is_fault(hole->kind) ? SEEK_FAULTS : SEEK_HOLES;
    const PlaybookLine *blamed = playbook_rule(&race->holder.playbook, hole->rule);
    double cured = is_fault(hole->kind) ? FAULT_CURED : hole->kind < HOLE_UNUSED ? HOLE_CURED : 0;
    race->shunned = (Shunned){1U << hole->kind, blamed ? blamed->number : NO_RULE,
                              least(WORTH_OF_CURE / hole->rate, 1), cured * hole->rate};
    enter_ideas(mending, hole);
    run_race(mending);
}

// A general takes far too long over a battle to be a rival here.
static bool gather_rivals(Mending *mending) {
    const Audit *audit = mending->audit;
    Side enemy = other_side(audit->auditee.side);
    for (int i = 0; i < audit->rival_count; i++) {
        Player rival = audit->setups.against[i]->players[enemy];
        if (rival.kind == PLAYER_GENERAL) return false;
        pool_add(&mending->pool, mending->study, rival, enemy);
    }
    return true;
}

static bool start_races(Mending *mending) {
    Study *study = mending->study;
    const Auditee *auditee = &mending->audit->auditee;
    Loader loader = {mending->arena, sources_resolver(&mending->audit->sources),
                     &(Diagnostics){.arena = mending->arena}, false};
    Playbook playbook =
        playbook_read(&loader, study->setup->opening.players[auditee->side], auditee->program);
    uint64_t seed = hash_add(study->plan.seed, 0) >> 16;
    mending->book = phrasebook_make(auditee->scenario, auditee->side, seed, &study->arena);
    mending->race = race_start(study, &playbook, auditee->side, &mending->pool, seed);
    mending->race.settles_at = BATTLES_TO_SETTLE;
    mending->test = race_start(study, &playbook, auditee->side, &mending->pool, seed / 2);
    mending->test.scrutiny = SEEK_HOLES;
    return mending->race.holder.fighter.player.program != NULL;
}

void mending_plan(Study *study, Study *audit) {
    Mending *mending = ARENA_NEW(&study->arena, Mending, 1);
    uint64_t battles = study_battles(audit);
    *mending = (Mending){study, (Audit *)audit->design, &audit->arena, .finding = -1,
                         .battles_to_test = (int)least((double)battles, MOST_TO_TEST)};
    study->fingerprint = hash_add(audit->fingerprint, battles);
    study->setup = audit->setup;
    bool is_possible = battles >= LEAST_AUDIT &&
                       mending->audit->auditee.player->kind == PLAYER_PROGRAM &&
                       gather_rivals(mending) && start_races(mending);
    if (is_possible) mending->holes = audit_holes(audit, &study->arena);
    mending->audit->mends = ARENA_NEW(&audit->arena, const Mend *, mending->holes.count);
    mending->audit->mend_count = mending->holes.count;
    study->plan.battles =
        (uint64_t)least((double)battles * WORK_FOR_EACH_AUDITED + LEAST_WORK, MOST_WORK);
    bouts_open(study, mending, next_finding);
}
