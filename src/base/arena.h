// Memory that is handed out piece by piece and given back all at once. Input is limited, so
// running out of memory is not the input's fault, and aborts.
#pragma once

#include "base/text.h"

typedef struct ArenaBlock ArenaBlock;

// A zeroed arena is empty and ready.
typedef struct {
    ArenaBlock *newest;
} Arena;

// An arena that starts in the caller's own aligned buffer, and takes more only if it must.
Arena arena_over(void *buffer, size_t size);

// Zeroed, and aligned for any type.
void *arena_allocate(Arena *arena, size_t count, size_t size);
void *arena_copy(Arena *arena, const void *items, size_t count, size_t size);
char *arena_string(Arena *arena, const char *characters, size_t length);

// A copy of a whole string, or NULL for NULL.
const char *arena_keep(Arena *arena, const char *string);

// A copy of a text's characters. The text is freed, and so is empty and ready again.
const char *arena_take(Arena *arena, Text *text);

const char *arena_format(Arena *arena, const char *pattern, ...) PRINTF_LIKE(2, 3);

void arena_free(Arena *arena);

// Makes room for one more item in an array that only this function has grown.
void *arena_grow(Arena *arena, const void *items, size_t count, size_t size);

#define ARENA_NEW(arena, Type, count) ((Type *)arena_allocate(arena, (size_t)(count), sizeof(Type)))

// Appends a zeroed item to `items`, which starts as NULL, and gives its address.
#define ARENA_PUSH(arena, items, count)                                                            \
    ((items) = arena_grow(arena, items, (size_t)(count), sizeof *(items)), &(items)[(count)++])
