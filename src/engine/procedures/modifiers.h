// What the rules' modifiers do to one number.
#pragma once

#include "engine/procedures/evaluate.h"

// All that is done to it. Zeroed, it does nothing.
typedef struct {
    bool changes; // Something is set, added, halved or multiplied.
    bool is_set;
    int halvings;
    double set, added;
    double factor;   // Or 0 for none.
    double last;     // Added after all that.
    int most, least; // That it may then come to, plus 1; or 0 for any.
    Reroll reroll;
    int reroll_up_to;    // The highest face that `REROLL_ONES` is for.
    const Modifier *six; // Or NULL.
    bool one_fails, six_succeeds;
    double most_added, most_taken; // Or 0 for any amount.
} Adjustment;

ModifierCache *modifier_cache_new(const Battle *battle, Arena *arena);

// A new one for `Run.stamp`.
uint64_t dry_run_stamp(const Battle *battle);

// A modifier's own words mean a statistic as it is printed, so that none can depend on itself.
static inline bool may_be_adjusted(const Scope *scope, int quantity) {
    return quantity != NO_NUMBER &&
           bits_has(&scope->battle->rules->adjustable, (unsigned)quantity) && !scope->in_modifier;
}

void adjustment_gather(Adjustment *adjustment, const Scope *scope, int quantity, UnitId owner);

// Gathers the modifiers that apply to a quantity of `owner`'s: the rules', and those that come with
// the weapon in hand and with the owner's type.
static inline Adjustment adjustment_of(const Scope *scope, int quantity, UnitId owner) {
    Adjustment adjustment = {0};
    if (may_be_adjusted(scope, quantity)) adjustment_gather(&adjustment, scope, quantity, owner);
    return adjustment;
}

// The value as written, if an expression is no more than one, with what its modifiers do to it and
// what its dice are for. Otherwise NULL.
const Value *value_behind(const Scope *scope, const Expression *expression, Adjustment *adjustment,
                          Purpose *purpose);

// What is added in all, within its limits, if a step adds so much `more` of its own.
double added_in_all(const Adjustment *adjustment, double more);

// Never below 0.
int adjusted(const Adjustment *adjustment, int number);

// The same for a length, which no halving rounds.
Length adjusted_length(const Adjustment *adjustment, Length length);

// The lowest face of a d6 that comes to `needed` once it is adjusted, or `NO_FACE_WILL_DO`.
enum { NO_FACE_WILL_DO = 7 };
int face_needed(const Adjustment *adjustment, int needed);

// Folds in what every modifier comes to in an attack, for a cache's key.
uint64_t modifiers_hash(uint64_t hash, const Scope *scope);

static inline int count_at_least(const uint8_t *faces, int count, int lowest) {
    int found = 0;
    for (int i = 0; i < count; i++) found += faces[i] >= lowest;
    return found;
}

static inline int sum_of_faces(const uint8_t *faces, int count) {
    int sum = 0;
    for (int i = 0; i < count; i++) sum += faces[i];
    return sum;
}
