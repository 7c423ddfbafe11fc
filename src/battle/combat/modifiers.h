// What the rules' modifiers do to an attack or a morale test.
#pragma once

#include "battle/conditions/evaluate.h"

// All that is done to one number. Zeroed, it does nothing.
typedef struct {
    bool is_set;
    int set, added, halvings, doublings;
} Adjustment;

static const Adjustment UNADJUSTED = {0};

// A bit for each `Quantity` that belongs to an attack.
enum {
    ATTACK_QUANTITIES = 1 << QUANTITY_ROLL | 1 << QUANTITY_DICE_A_BASE | 1 << QUANTITY_DICE |
                        1 << QUANTITY_HITS | 1 << QUANTITY_SAVE | 1 << QUANTITY_WOUND
};

// The sentences of the modifiers that applied.
typedef struct {
    const char *sentences[MAX_RULES];
    int count;
} Reasons;

// Adds to `adjustments`, by `Quantity`, the modifiers of `quantities` (a bit each) that apply in a
// scope. `reasons` may be NULL.
void modifiers_gather(const Scope *scope, unsigned quantities,
                      Adjustment adjustments[QUANTITY_COUNT], Reasons *reasons);

// Never below 0.
int adjusted(const Adjustment *adjustment, int number);

// The lowest face of a d6 that comes to `needed` once it is adjusted, or `NO_FACE_WILL_DO`.
enum { NO_FACE_WILL_DO = 7 };
int face_needed(const Adjustment *adjustment, int needed);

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

static inline int highest_roll(Roll roll) {
    return roll.count * die_face(roll.die, roll.die.sides - 1) + roll.bonus;
}

// The chance that a d6 shows `lowest` or more.
static inline double chance_at_least(int lowest) { return (NO_FACE_WILL_DO - lowest) / 6.0; }
