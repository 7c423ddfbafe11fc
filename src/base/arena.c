#include "base/arena.h"

#include <stdalign.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

// AddressSanitizer sees a block as one allocation, unless it is told where the gaps are.
#ifdef SANDTABLE_SANITIZE
#include <sanitizer/asan_interface.h>
enum { GAP_BYTES = 32 };
#else
#define ASAN_POISON_MEMORY_REGION(start, size) ((void)0)
enum { GAP_BYTES = 0 };
#endif

enum { BLOCK_BYTES = 64 * 1024, FIRST_CAPACITY = 4 };

struct ArenaBlock {
    ArenaBlock *older;
    size_t used, capacity;
    bool borrowed;
    alignas(max_align_t) unsigned char bytes[];
};

static ArenaBlock *add_block(Arena *arena, size_t needed) {
    size_t capacity = needed > BLOCK_BYTES ? needed : BLOCK_BYTES;
    ArenaBlock *block = calloc(1, sizeof *block + capacity);
    if (!block) abort();
    block->older = arena->newest;
    block->capacity = capacity;
    arena->newest = block;
    return block;
}

Arena arena_over(void *buffer, size_t size) {
    ArenaBlock *block = memset(buffer, 0, sizeof *block);
    block->capacity = size - sizeof *block;
    block->borrowed = true;
    return (Arena){block};
}

void *arena_allocate(Arena *arena, size_t count, size_t size) {
    if (size && count > SIZE_MAX / 2 / size) abort();
    size_t alignment = alignof(max_align_t);
    size_t needed = (count * size + alignment - 1) / alignment * alignment + GAP_BYTES;
    ArenaBlock *block = arena->newest;
    if (!block || block->capacity - block->used < needed) block = add_block(arena, needed);
    unsigned char *start = block->bytes + block->used;
    block->used += needed;
    if (block->borrowed) return memset(start, 0, needed);
    ASAN_POISON_MEMORY_REGION(start + count * size, needed - count * size);
    return start;
}

void *arena_copy(Arena *arena, const void *items, size_t count, size_t size) {
    void *copy = arena_allocate(arena, count, size);
    return count ? memcpy(copy, items, count * size) : copy;
}

char *arena_string(Arena *arena, const char *characters, size_t length) {
    char *copy = arena_allocate(arena, length + 1, 1);
    return length ? memcpy(copy, characters, length) : copy;
}

// The capacity is never stored: it is the count, rounded up to a power of two.
void *arena_grow(Arena *arena, const void *items, size_t count, size_t size) {
    if (count == 0) return arena_allocate(arena, FIRST_CAPACITY, size);
    if (count < FIRST_CAPACITY || (count & (count - 1)) != 0) return (void *)items;
    return memcpy(arena_allocate(arena, 2 * count, size), items, count * size);
}

const char *arena_keep(Arena *arena, const char *string) {
    return string ? arena_string(arena, string, strlen(string)) : NULL;
}

const char *arena_take(Arena *arena, Text *text) {
    const char *kept = arena_string(arena, text_string(text), text->length);
    text_free(text);
    return kept;
}

const char *arena_format(Arena *arena, const char *pattern, ...) {
    Text text = {0};
    va_list arguments;
    va_start(arguments, pattern);
    text_format_list(&text, pattern, arguments);
    va_end(arguments);
    return arena_take(arena, &text);
}

void arena_free(Arena *arena) {
    while (arena->newest) {
        ArenaBlock *block = arena->newest;
        arena->newest = block->older;
        if (!block->borrowed) free(block);
    }
}
