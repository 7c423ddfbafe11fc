#include "base/hash.h"

#include <string.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

static inline void store(unsigned char bytes[8], uint64_t number) {
    number = XXH_CPU_LITTLE_ENDIAN ? number : XXH_swap64(number);
    memcpy(bytes, &number, sizeof number);
}

uint64_t hash_add(uint64_t hash, uint64_t number) {
    unsigned char bytes[16];
    store(bytes, hash);
    store(bytes + 8, number);
    return XXH3_64bits(bytes, sizeof bytes);
}

uint64_t hash_add_all(uint64_t hash, const uint64_t *numbers, size_t count) {
    unsigned char bytes[8 * (MOST_HASHED + 1)];
    store(bytes, hash);
    for (size_t i = 0; i < count; i++) store(bytes + 8 * (i + 1), numbers[i]);
    return XXH3_64bits(bytes, 8 * (count + 1));
}

uint64_t hash_of_bytes(const void *bytes, size_t size) { return XXH3_64bits(bytes, size); }
