#include "base/hash.h"

#include <string.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

static inline void store(unsigned char bytes[8], uint64_t number) {
#pragma GCC unroll 8
    for (int i = 0; i < 8; i++) bytes[i] = (unsigned char)(number >> (8 * i));
}

uint64_t hash_add(uint64_t hash, uint64_t number) {
    unsigned char bytes[16];
    store(bytes, hash);
    store(bytes + 8, number);
    return XXH3_64bits(bytes, sizeof bytes);
}

uint64_t hash_add_double(uint64_t hash, double number) {
    number += 0.0; // Makes the two zeros one, as they are in a record.
    uint64_t bits = 0;
    memcpy(&bits, &number, sizeof bits);
    return hash_add(hash, bits);
}
