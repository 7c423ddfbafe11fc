// All that a study counts, as whole numbers, so that parts merge to the same total in any order.
#pragma once

#include "base/arena.h"
#include "base/text.h"

#include <stdbool.h>
#include <stdint.h>

typedef enum { MERGE_BY_SUM, MERGE_BY_GREATEST } Merging;

typedef struct {
    uint64_t *numbers;
    size_t count;
    Merging merging;
} TallyBlock;

// Two tallies to which the same blocks were added can be merged.
typedef struct {
    Arena *arena;
    TallyBlock *blocks;
    int block_count;
} Tally;

// Adds a zeroed block, for a type that is made of `uint64_t` and nothing else.
void *tally_add(Tally *tally, size_t count, size_t size, Merging merging);

#define TALLY_SUMS(tally, Type, count)                                                             \
    ((Type *)tally_add(tally, (size_t)(count), sizeof(Type), MERGE_BY_SUM))
#define TALLY_GREATEST(tally, count)                                                               \
    ((uint64_t *)tally_add(tally, (size_t)(count), sizeof(uint64_t), MERGE_BY_GREATEST))

void tally_clear(Tally *tally);

// The fingerprint is that of the inputs that it was counted from.
void tally_write(Text *text, const Tally *tally, uint64_t fingerprint);

typedef enum { TALLY_MERGED, TALLY_DAMAGED, TALLY_FOREIGN } TallyVerdict;

// Merges what `tally_write` wrote, wholly or not at all.
TallyVerdict tally_merge(Tally *tally, const char *written, uint64_t fingerprint);

static inline void keep_greatest(uint64_t *kept, uint64_t number) {
    if (number > *kept) *kept = number;
}
