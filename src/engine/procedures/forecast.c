#include "engine/procedures/forecast.h"

#include "base/hash.h"
#include "engine/procedures/attacks.h"
#include "engine/procedures/modifiers.h"
#include "engine/procedures/paths.h"
#include "rules/reads.h"
#include "table/footprints/standing.h"

enum {
    // A melee that goes on for more rounds than this counts as one that never ends.
    HORIZON = 47,
    // A stronger unit's hits are followed several at a time.
    MOST_STEPS = 128,
    REMEMBERED = 2048,
    SCRATCH_BYTES = 8192,
};

// Less than this is no chance at all.
#define NEGLIGIBLE 1e-9

// One unit striking at another, round after round.
typedef struct {
    UnitId striker, victim;
    Face first, later; // The victim's faces.
} Onslaught;

typedef struct {
    double survives[HORIZON]; // The chance that the victim outlasts 0, 1, 2, ... rounds.
} Lifetime;

struct Forecasts {
    Cache lifetimes;
    Reads reads; // By the procedure for melee, besides its modifiers.
};

Forecasts *forecasts_new(const Battle *battle, Arena *arena) {
    Forecasts *forecasts = ARENA_NEW(arena, Forecasts, 1);
    forecasts->lifetimes = BATTLE_CACHE(battle, arena, Lifetime, REMEMBERED);
    forecasts->reads = steps_read(battle->rules->attacks[ATTACK_MELEE]->steps);
    return forecasts;
}

static uint64_t hash_modifiers(uint64_t hash, const Battle *battle, const Onslaught *onslaught,
                               Face face) {
    Scope scope = scope_of(battle, side_of(battle, onslaught->striker));
    scope.actor = onslaught->striker;
    scope.target = onslaught->victim;
    scope.face = face;
    return hash_add(modifiers_hash(hash, &scope), face);
}

static uint64_t hash_fighter(uint64_t hash, const Battle *battle, UnitId id, bool with_hits) {
    const Unit *unit = unit_of(battle, id);
    Reads reads = battle->forecasts->reads;
    uint32_t facts = reads & READS_RECORD ? battle->rules->facts_read : 0;
    const int own[] = {unit->type,
                       unit->bases,
                       unit->files,
                       with_hits ? unit->hits : 0,
                       unit->formation,
                       unit->champion != NO_MODEL,
                       unit_full_bases(battle, id),
                       reads & READS_ACTIONS   ? unit->did
                       : reads & READS_CHARGED ? unit->did & DID_CHARGE
                                               : 0,
                       reads & READS_GROUND ? (int)terrain_under(battle, id) : 0,
                       reads & READS_SIDES ? id == battle->state->acting : 0,
                       facts >> FACT_LOSSES & 1 ? unit->losses : 0,
                       facts >> FACT_HITS_THIS_PHASE & 1 ? unit->hits_this_phase : 0,
                       facts >> FACT_HITS_THIS_TURN & 1 ? unit->hits_this_turn : 0,
                       facts >> FACT_INFLICTED & 1 ? unit->inflicted : 0};
    if (facts >> FACT_MOVE & 1) hash = hash_add_double(hash, type_of(battle, id)->move);
    return hash_add(hash ^ hash_of_bytes(unit->counters, sizeof unit->counters),
                    hash_of_bytes(own, sizeof own));
}

// Of all that the dice depend on. A procedure that looks beyond the two units may read anything.
static uint64_t key_of(const Battle *battle, const Onslaught *onslaught) {
    enum {
        OF_THE_TWO = (READS_OWN & ~(READS_IDENTITY | READS_POSES | READS_CONTACTS)) |
                     READS_MODIFIERS | READS_SIDES | READS_NUMBERS | READS_WEAPON
    };
    const State *state = battle->state;
    uint64_t hash = state_sides_hash(state) + side_of(battle, onslaught->striker);
    if (!reads_only(battle->forecasts->reads, OF_THE_TWO))
        hash = hash_add(state_hash(state),
                        (uint64_t)onslaught->striker << 16 | (uint64_t)onslaught->victim);
    bool by_hits = battle->rules->facts_read & (1U << FACT_HITS | 1U << FACT_HITS_LEFT);
    hash = hash_fighter(hash_fighter(hash, battle, onslaught->striker, by_hits), battle,
                        onslaught->victim, true);
    hash = hash_modifiers(hash, battle, onslaught, onslaught->first);
    if (onslaught->later == onslaught->first) return hash;
    return hash_modifiers(hash, battle, onslaught, onslaught->later);
}

// The chances of taking 0, 1, 2, ... steps off the victim in one round.
typedef struct {
    double chances[MOST_STEPS + 2];
    int count;
} Blow;

// Hits that fall between two steps are shared between them, which keeps the mean.
static Blow blow_of(const Battle *battle, const Onslaught *onslaught, Face face, int hits_a_step) {
    alignas(max_align_t) unsigned char buffer[SCRATCH_BYTES];
    Arena scratch = arena_over(buffer, sizeof buffer);
    Attack attack = attack_at_best(battle, onslaught->striker, onslaught->victim, ATTACK_MELEE);
    attack.face = face;
    Distribution hits = attack_odds(battle, &attack, A_SECOND_OF_WORK / 4, NULL, &scratch);
    // An attack that is too large to work out is taken to leave nothing standing.
    Blow blow = {.chances[MOST_STEPS] = hits.count == 0,
                 .count = hits.count == 0 ? MOST_STEPS + 1 : 0};
    for (int i = 0; i < hits.count; i++) {
        int steps = i / hits_a_step < MOST_STEPS ? i / hits_a_step : MOST_STEPS;
        double over = (double)(i % hits_a_step) / hits_a_step;
        blow.chances[steps] += hits.chances[i] * (1 - over);
        blow.chances[steps + 1] += hits.chances[i] * over;
        blow.count = steps + 2;
    }
    arena_free(&scratch);
    return blow;
}

// `taken` holds the chance of each loss that the victim can bear. Returns their new sum.
static double strike(const Blow *blow, double *taken, int steps) {
    double survives = 0;
    for (int total = steps - 1; total >= 0; total--) {
        double chance = 0;
        for (int i = 0; i < blow->count && i <= total; i++)
            chance += blow->chances[i] * taken[total - i];
        taken[total] = chance;
        survives += chance;
    }
    return survives;
}

static void work_out(const Battle *battle, const Onslaught *onslaught, Lifetime *lifetime) {
    memset(lifetime->survives, 0, sizeof lifetime->survives);
    int strength = unit_stamina(battle, onslaught->victim);
    if (strength <= 0) return;
    int hits_a_step = (strength + MOST_STEPS - 1) / MOST_STEPS;
    int steps = (strength + hits_a_step - 1) / hits_a_step;
    double taken[MOST_STEPS] = {1};
    Blow blow = blow_of(battle, onslaught, onslaught->first, hits_a_step);
    lifetime->survives[0] = 1;
    for (int round = 1; round < HORIZON && lifetime->survives[round - 1] > NEGLIGIBLE; round++) {
        if (round == 2 && onslaught->later != onslaught->first)
            blow = blow_of(battle, onslaught, onslaught->later, hits_a_step);
        lifetime->survives[round] = strike(&blow, taken, steps);
    }
}

// A copy, because the next question may take its place in the memory.
static Lifetime lifetime_of(const Battle *battle, Onslaught onslaught) {
    bool found = false;
    Lifetime *lifetime =
        cache_find_or_claim(&battle->forecasts->lifetimes, key_of(battle, &onslaught), &found);
    if (!found) work_out(battle, &onslaught, lifetime);
    return *lifetime;
}

// The chance that the target falls first. If both would fall at once, each has half of that.
static double chance_to_outlast(const Lifetime *ours, const Lifetime *theirs, bool at_once) {
    double chance = 0;
    for (int round = 1; round < HORIZON; round++) {
        double standing = at_once ? (ours->survives[round - 1] + ours->survives[round]) / 2
                                  : ours->survives[round - 1];
        chance += (theirs->survives[round - 1] - theirs->survives[round]) * standing;
    }
    return chance;
}

static Onslaught attack_on(const Battle *battle, UnitId attacker, UnitId target) {
    const Unit *enemy = unit_of(battle, target);
    Face face = unit_face_against(enemy, attacker);
    if (face == FACE_COUNT) face = box_face_toward(&enemy->box, box_of(battle, attacker)->centre);
    bool turns = battle->rules->turns_to_face && enemy->foes[FACE_FRONT] == NO_UNIT;
    return (Onslaught){attacker, target, face, turns ? FACE_FRONT : face};
}

static bool strikes_back(const Battle *battle, const Onslaught *attack) {
    const Rules *rules = battle->rules;
    bool free = unit_of(battle, attack->victim)->foes[FACE_FRONT] == NO_UNIT;
    return type_of(battle, attack->victim)->fights &&
           (attack->later == FACE_FRONT || !is_block(battle, attack->victim) ||
            (free && rules->strikes_any_face));
}

Forecast forecast_melee(const Battle *battle, UnitId attacker, UnitId target) {
    const Rules *rules = battle->rules;
    if (!type_of(battle, attacker)->fights) return (Forecast){0, INFINITY};
    Onslaught attack = attack_on(battle, attacker, target);
    Lifetime theirs = lifetime_of(battle, attack);
    Forecast forecast = {1 - theirs.survives[HORIZON - 1], 0};
    for (int round = 0; round < HORIZON; round++) forecast.turns += theirs.survives[round];
    if (rules->both_sides_strike) forecast.turns /= 2;
    if (!strikes_back(battle, &attack)) return forecast;
    Lifetime ours = lifetime_of(battle, (Onslaught){target, attacker, FACE_FRONT, FACE_FRONT});
    forecast.chance =
        chance_to_outlast(&ours, &theirs, rules->both_sides_strike && !rules->strikes_in_turn);
    return forecast;
}
