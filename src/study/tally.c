// As text, a tally is numbers in hex between spaces: the fingerprint, the counts, and a hash of all
// of those.
#include "study/tally.h"

#include "base/hash.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

void *tally_add(Tally *tally, size_t count, size_t size, Merging merging) {
    uint64_t *numbers = arena_allocate(tally->arena, count, size);
    *ARENA_PUSH(tally->arena, tally->blocks, tally->block_count) =
        (TallyBlock){numbers, count * size / sizeof *numbers, merging};
    return numbers;
}

void tally_clear(Tally *tally) {
    for (int i = 0; i < tally->block_count; i++)
        memset(tally->blocks[i].numbers, 0, tally->blocks[i].count * sizeof(uint64_t));
}

static uint64_t write_number(Text *text, uint64_t number, uint64_t check) {
    text_format(text, "%" PRIx64 " ", number);
    return hash_add(check, number);
}

void tally_write(Text *text, const Tally *tally, uint64_t fingerprint) {
    uint64_t check = write_number(text, fingerprint, 0);
    for (int i = 0; i < tally->block_count; i++)
        for (size_t j = 0; j < tally->blocks[i].count; j++)
            check = write_number(text, tally->blocks[i].numbers[j], check);
    text_format(text, "%" PRIx64, check);
}

static uint64_t read_number(const char **cursor) {
    char *end;
    uint64_t number = strtoull(*cursor, &end, 16);
    *cursor = end;
    return number;
}

// How many numbers come before the hash, or 0 if that is not theirs.
static size_t count_numbers(const char *cursor) {
    uint64_t check = 0;
    for (size_t count = 0;; count++) {
        const char *start = cursor;
        uint64_t number = read_number(&cursor);
        if (cursor == start) return 0;
        if (!*cursor) return number == check ? count : 0;
        check = hash_add(check, number);
    }
}

TallyVerdict tally_merge(Tally *tally, const char *written, uint64_t fingerprint) {
    size_t count = count_numbers(written);
    if (count == 0) return TALLY_DAMAGED;
    size_t expected = 1;
    for (int i = 0; i < tally->block_count; i++) expected += tally->blocks[i].count;
    if (read_number(&written) != fingerprint || count != expected) return TALLY_FOREIGN;
    for (const TallyBlock *block = tally->blocks; block < tally->blocks + tally->block_count;
         block++)
        for (size_t i = 0; i < block->count; i++) {
            uint64_t number = read_number(&written);
            if (block->merging == MERGE_BY_SUM)
                block->numbers[i] += number;
            else
                keep_greatest(&block->numbers[i], number);
        }
    return TALLY_MERGED;
}
