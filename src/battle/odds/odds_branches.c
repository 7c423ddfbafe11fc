#include "battle/odds/odds_branches.h"

#include "base/hash.h"

#include <string.h>

// Enough for two units of 250 hits each, in about three megabytes.
enum { MOST_BRANCHES = 1 << 16, SLOT_COUNT = 2 * MOST_BRANCHES };

// A fight has time for fewer than 1e8 branches, so all that is left out comes to less than 1e-12.
#define NEGLIGIBLE_CHANCE 1e-20

Branches branches_new(Arena *arena) {
    return (Branches){
        .items = ARENA_NEW(arena, Branch, MOST_BRANCHES),
        .slots = ARENA_NEW(arena, int, SLOT_COUNT),
        .homes = ARENA_NEW(arena, int, MOST_BRANCHES),
    };
}

static uint64_t packed(const Remnant *unit) {
    return (uint64_t)unit->hits << 32 | (uint64_t)unit->bases << 16 | (uint64_t)unit->tests_due;
}

static bool is_taken(const Branches *branches, int slot) {
    int index = branches->slots[slot];
    return index < branches->count && branches->homes[index] == slot;
}

void branches_add(Branches *branches, const Branch *branch) {
    if (branch->chance < NEGLIGIBLE_CHANCE) return;
    uint64_t hash =
        hash_add(packed(&branch->units[ODDS_ATTACKER]), packed(&branch->units[ODDS_TARGET]));
    int slot = hash_pick(hash, SLOT_COUNT);
    for (; is_taken(branches, slot); slot = (slot + 1) % SLOT_COUNT) {
        Branch *held = &branches->items[branches->slots[slot]];
        if (memcmp(held->units, branch->units, sizeof branch->units) != 0) continue;
        held->chance += branch->chance;
        return;
    }
    if (branches->count == MOST_BRANCHES) {
        branches->overflowed = true;
        return;
    }
    branches->slots[slot] = branches->count;
    branches->homes[branches->count] = slot;
    branches->items[branches->count++] = *branch;
}
