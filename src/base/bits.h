// A set of small numbers, such as units or unit types.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { BITS_WORDS = 4, BITS_CAPACITY = 64 * BITS_WORDS };

typedef struct {
    uint64_t words[BITS_WORDS];
} Bits;

#define ALL_BITS                                                                                   \
    {                                                                                              \
        { UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX }                                         \
    }

static inline Bits bits_all(void) { return (Bits)ALL_BITS; }

static inline bool bits_has(const Bits *set, unsigned member) {
    return (set->words[member / 64] >> (member % 64)) & 1;
}

static inline void bits_add(Bits *set, unsigned member) {
    set->words[member / 64] |= UINT64_C(1) << (member % 64);
}

static inline void bits_remove(Bits *set, unsigned member) {
    set->words[member / 64] &= ~(UINT64_C(1) << (member % 64));
}

static inline void bits_add_all(Bits *set, const Bits *others) {
    for (int i = 0; i < BITS_WORDS; i++) set->words[i] |= others->words[i];
}

static inline void bits_remove_all(Bits *set, const Bits *others) {
    for (int i = 0; i < BITS_WORDS; i++) set->words[i] &= ~others->words[i];
}

static inline bool bits_meet(const Bits *a, const Bits *b) {
    uint64_t shared = 0;
    for (int i = 0; i < BITS_WORDS; i++) shared |= a->words[i] & b->words[i];
    return shared != 0;
}

static inline bool bits_any(const Bits *set) { return bits_meet(set, set); }
