// Hashes of numbers, which are the same on every machine whatever its byte order.
#pragma once

#include <stdint.h>

// Folds one more number into a hash.
uint64_t hash_add(uint64_t hash, uint64_t number);
uint64_t hash_add_double(uint64_t hash, double number);

// A number from 0 up to, but not including, `count`.
static inline int hash_pick(uint64_t hash, int count) {
    return (int)(((hash >> 32) * (uint64_t)count) >> 32);
}
