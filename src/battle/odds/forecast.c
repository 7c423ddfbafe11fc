#include "battle/odds/forecast.h"

#include "base/hash.h"
#include "battle/odds/odds.h"

#include <stdalign.h>
#include <string.h>

enum {
    // A melee that goes on for more rounds than this counts as one that never ends.
    HORIZON = 47,
    // A stronger unit's hits are followed several at a time.
    MOST_STEPS = 128,
    REMEMBERED = 256,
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
    uint64_t key;
    double survives[HORIZON]; // The chance that the victim outlasts 0, 1, 2, ... rounds.
} Lifetime;

struct Forecasts {
    Lifetime known[REMEMBERED];
};

Forecasts *forecasts_new(Arena *arena) { return ARENA_NEW(arena, Forecasts, 1); }

static uint64_t hash_modifiers(uint64_t hash, const Battle *battle, const Onslaught *onslaught,
                               Face face) {
    Scope scope = scope_of(battle, side_of(battle, onslaught->striker));
    scope.actor = onslaught->striker;
    scope.target = onslaught->victim;
    scope.face = face;
    for (int i = 0; i < battle->rules->modifier_count; i++) {
        const Modifier *modifier = &battle->rules->modifiers[i];
        if ((modifier->attacks >> ATTACK_MELEE & 1) && condition_holds(&scope, modifier->condition))
            hash = hash_add(hash, (uint64_t)i);
    }
    return hash_add(hash, MAX_RULES + face);
}

// Of all that the dice depend on.
static uint64_t key_of(const Battle *battle, const Onslaught *onslaught) {
    const Unit *striker = unit_of(battle, onslaught->striker);
    const Unit *victim = unit_of(battle, onslaught->victim);
    bool champion = striker->champion != NO_MODEL;
    int strength = unit_strength(battle, onslaught->victim);
    const int facts[] = {striker->type,      striker->bases, striker->files, striker->formation,
                         champion,           victim->type,   victim->files,  victim->formation,
                         victim->save_bonus, strength};
    uint64_t hash = 1;
    for (size_t i = 0; i < sizeof facts / sizeof *facts; i++)
        hash = hash_add(hash, (uint32_t)facts[i]);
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
    Distribution hits = odds_of_attack(battle, onslaught->striker, onslaught->victim, ATTACK_MELEE,
                                       face, NULL, &scratch);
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
    int strength = unit_strength(battle, onslaught->victim);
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
    uint64_t key = key_of(battle, &onslaught);
    Lifetime *lifetime = &battle->forecasts->known[hash_pick(key, REMEMBERED)];
    if (lifetime->key != key) work_out(battle, &onslaught, lifetime);
    lifetime->key = key;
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
           (attack->later == FACE_FRONT || rules->combat == COMBAT_WEAPONS ||
            (free && rules->strikes_any_face));
}

Forecast forecast_melee(const Battle *battle, UnitId attacker, UnitId target) {
    const Rules *rules = battle->rules;
    if (!type_of(battle, attacker)->fights) return (Forecast){0, INFINITY};
    Onslaught attack = attack_on(battle, attacker, target);
    Lifetime theirs = lifetime_of(battle, attack);
    bool by_models = rules->combat == COMBAT_WEAPONS;
    Forecast forecast = {1 - theirs.survives[HORIZON - 1], 0};
    for (int round = 0; round < HORIZON; round++) forecast.turns += theirs.survives[round];
    if (rules->both_sides_strike || by_models) forecast.turns /= 2;
    if (!strikes_back(battle, &attack)) return forecast;
    Lifetime ours = lifetime_of(battle, (Onslaught){target, attacker, FACE_FRONT, FACE_FRONT});
    forecast.chance = chance_to_outlast(&ours, &theirs, rules->both_sides_strike && !by_models);
    return forecast;
}
