#include "study/bouts.h"

#include "base/hash.h"
#include "engine/procedures/evaluate.h"
#include "engine/setup.h"
#include "study/deep_audit.h"
#include "table/footprints/restore.h"

#include <string.h>

// A tally has room for so many. A longer list is fought in several batches.
enum { BOUTS_A_BATCH = 1024 };

// A worker keeps commanders for the fighters that it has met most lately. These are enough for all
// the rivals to stay while candidates come and go.
enum { SEATS = 16, DECISION_BYTES_A_SEAT = 512 * 1024 };

// A margin of this share of an army counts for half of the greatest.
#define TELLING_MARGIN 0.3

struct Bouts {
    void *design;
    void (*then)(void *design);
    Bout *items;
    int count, fought;
    uint64_t batch_start; // The study's number for the bout at `fought`.
    uint64_t fighters;
};

typedef struct {
    uint64_t points, lead, ending, clue, holes[HOLE_UNUSED];
} BoutTally;

typedef struct {
    uint64_t serial, last_used;
    Arena *arena;
    Commander *commander;
    Watch *watch; // Once it is wanted.
} Seat;

typedef struct {
    BoutTally *tallies;
    Battle *battle;
    Seat seats[SEATS];
    uint64_t clock;
} Fighting;

void *bouts_open_worker(Worker *worker) {
    Fighting *work = ARENA_NEW(&worker->arena, Fighting, 1);
    work->tallies = TALLY_SUMS(&worker->tally, BoutTally, BOUTS_A_BATCH);
    work->battle = battle_new(worker->study->setup->scenario, &worker->arena);
    worker->scratch = ARENA_NEW(&worker->arena, Arena, SEATS);
    worker->scratch_count = SEATS;
    for (int i = 0; i < SEATS; i++) work->seats[i].arena = &worker->scratch[i];
    return work;
}

static Seat *seat_for(const Worker *worker, const Fighter *fighter) {
    Fighting *work = worker->work;
    Seat *seat = work->seats;
    for (int i = 1; i < SEATS && seat->serial != fighter->serial; i++)
        if (work->seats[i].serial == fighter->serial || work->seats[i].last_used < seat->last_used)
            seat = &work->seats[i];
    if (seat->serial != fighter->serial) {
        arena_free(seat->arena);
        *seat = (Seat){.serial = fighter->serial, .arena = seat->arena};
        seat->commander = commander_new(work->battle, fighter->side, &fighter->player, seat->arena);
        size_t bytes = (size_t)least((double)worker->spare / SEATS, DECISION_BYTES_A_SEAT);
        if (bytes > 0) commander_cache_decisions(seat->commander, bytes, seat->arena);
    }
    seat->last_used = ++work->clock;
    return seat;
}

static Watch *watch_for(Seat *seat, const Scenario *scenario, const Fighter *fighter) {
    if (seat->watch) return seat->watch;
    Auditee auditee = auditee_make(scenario, fighter->side, &fighter->player, seat->arena);
    seat->watch = watch_new(arena_copy(seat->arena, &auditee, 1, sizeof auditee), seat->arena);
    return seat->watch;
}

// Each field has ten bits, and is stored plus one, since it may be -1.
enum { CLUE_FIELDS = 6, CLUE_FIELD_VALUES = 1024 };

static uint64_t clue_pack(Clue clue) {
    const int fields[CLUE_FIELDS] = {(int)clue.kind,  clue.rule,  clue.type,
                                     clue.enemy_type, clue.place, (int)clue.verb};
    uint64_t packed = 0;
    for (int i = 0; i < CLUE_FIELDS; i++)
        packed = packed * CLUE_FIELD_VALUES + (uint64_t)(fields[i] + 1) % CLUE_FIELD_VALUES;
    return packed;
}

static Clue clue_unpack(uint64_t packed) {
    int fields[CLUE_FIELDS];
    for (int i = CLUE_FIELDS - 1; i >= 0; i--, packed /= CLUE_FIELD_VALUES)
        fields[i] = (int)(packed % CLUE_FIELD_VALUES) - 1;
    return (Clue){(HoleKind)fields[0], fields[1],          (TypeId)fields[2],
                  (TypeId)fields[3],   (PlaceId)fields[4], (Verb)fields[5]};
}

static Clue clue_of(const Sighting *seen, Verb verb) {
    return (Clue){seen->kind, seen->rule, seen->type, seen->enemy_type, seen->place, verb};
}

// The clue is the first fault, or else one of the other holes by lot.
static void note_holes(const Watch *watch, uint64_t seed, uint64_t *holes, Clue *clue) {
    int count = 0;
    for (int slot = 0; slot < slot_of(watch->auditee, HOLE_UNUSED, NO_RULE); slot++) {
        if (!watch_saw(watch, slot)) continue;
        const Sighting *seen = &watch->sightings[slot];
        holes[seen->kind] |= rule_bit(seen->rule);
        if (!is_fault(clue->kind) && hash_pick(hash_add(seed, (uint64_t)slot), ++count) == 0)
            *clue = clue_of(seen, VERB_HOLD);
    }
}

static void ask_general(const Contest *contest, const Bout *bout, const Watch *watch, Clue *clue) {
    Arena arena = {0};
    Player players[SIDE_COUNT];
    players[bout->own->side] = bout->own->player;
    players[bout->rival->side] = bout->rival->player;
    Outplay outplay;
    if (outplay_find(auditor_new(watch->auditee, players, &arena), contest, bout->seed, NULL,
                     &outplay) &&
        outplay.gain > 0)
        *clue = clue_of(&outplay.sighting, outplay.verb);
    arena_free(&arena);
}

static double strength_left(const Battle *battle, Side side) {
    double left = 0;
    UnitId end = end_unit(battle->scenario, side);
    for (UnitId id = first_unit(battle->scenario, side); id < end; id++) {
        if (unit_of(battle, id)->status == UNIT_ELIMINATED) continue;
        double full = unit_full_bases(battle, id) * type_of(battle, id)->hits_a_base;
        left += clamp(unit_strength(battle, id) / full, 0, 1);
    }
    return left / greatest(battle->scenario->armies[side].unit_count, 1);
}

static uint64_t lead_of(const Battle *battle, Side side) {
    double margin = strength_left(battle, side) - strength_left(battle, other_side(side));
    return (uint64_t)((1 + margin / (fabs(margin) + TELLING_MARGIN)) / 2 * GREATEST_LEAD);
}

// The state's own hash would not do, since it has the numbers of the rules that gave each job.
static uint64_t ending_of(const Battle *battle) {
    uint64_t hash = 0;
    for (UnitId id = 0; id < battle->state->unit_count; id++) {
        Vec centre = unit_of(battle, id)->box.centre;
        hash = hash_add_double(hash_add_double(hash, centre.x), centre.y);
        hash = hash_add(hash, (uint64_t)unit_strength(battle, id));
    }
    return hash;
}

void bouts_fight(Worker *worker, uint64_t number) {
    const Bouts *bouts = worker->study->bouts;
    if (number < bouts->batch_start || number >= worker->study->batch_end) return;
    const Fighting *work = worker->work;
    int index = (int)(number - bouts->batch_start);
    const Bout *bout = &bouts->items[bouts->fought + index];
    Side side = bout->own->side;
    Battle *battle = work->battle;
    Seat *seat = seat_for(worker, bout->own);
    Contest contest = {.battle = battle};
    contest.commanders[side] = seat->commander;
    contest.commanders[other_side(side)] = seat_for(worker, bout->rival)->commander;
    Clue clue = {.kind = HOLE_KIND_COUNT};
    BoutTally *tally = &work->tallies[index];
    if (bout->scrutiny == SEEK_NOTHING) {
        (void)contest_winner(&contest, bout->seed);
    } else if (bout->scrutiny == SEEK_BETTER_ORDER) {
        ask_general(&contest, bout, watch_for(seat, battle->scenario, bout->own), &clue);
    } else {
        Watch *watch = watch_for(seat, battle->scenario, bout->own);
        watch->only_faults = bout->scrutiny == SEEK_FAULTS;
        battle_restart(battle, bout->seed);
        (void)contest_play(&contest, watch_start(watch));
        watch_finish(watch, battle);
        note_holes(watch, bout->seed, tally->holes, &clue);
    }
    tally->points = (uint64_t)points_of(battle->state->winner, side);
    tally->lead = lead_of(battle, side);
    tally->ending = ending_of(battle);
    tally->clue = clue_pack(clue);
    worker->results.totals->outcomes.wins[battle->state->winner]++;
}

static void advance(Study *study) {
    Bouts *bouts = study->bouts;
    const Fighting *total = study->total->work;
    for (int i = 0; bouts->batch_start < study->batch_end; i++, bouts->batch_start++) {
        const BoutTally *tally = &total->tallies[i];
        BoutResult *result = bouts->items[bouts->fought++].result;
        *result = (BoutResult){(int)tally->points, (int)tally->lead, tally->ending,
                               .clue = clue_unpack(tally->clue)};
        memcpy(result->holes, tally->holes, sizeof result->holes);
    }
    memset(total->tallies, 0, BOUTS_A_BATCH * sizeof *total->tallies);
    while (bouts->fought == bouts->count && bouts->then) {
        void (*then)(void *design) = bouts->then;
        bouts->then = NULL;
        bouts->items = NULL;
        bouts->count = bouts->fought = 0;
        then(bouts->design);
    }
    study->batch_end += (uint64_t)fewer(bouts->count - bouts->fought, BOUTS_A_BATCH);
}

static Bouts *bouts_of(Study *study) {
    if (!study->bouts) study->bouts = ARENA_NEW(&study->arena, Bouts, 1);
    return study->bouts;
}

void bouts_open(Study *study, void *design, void (*start)(void *design)) {
    bouts_of(study)->design = design;
    bouts_then(study, start);
    study->advance = advance;
    study_open(study, design);
    advance(study);
}

Fighter fighter_make(Study *study, Player player, Side side) {
    return (Fighter){player, side, ++bouts_of(study)->fighters};
}

void bouts_add(Study *study, Bout bout) {
    *ARENA_PUSH(&study->scratch, study->bouts->items, study->bouts->count) = bout;
}

void bouts_then(Study *study, void (*then)(void *design)) { study->bouts->then = then; }
