// Characters of any script, without the locale.
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint32_t code;
    int length; // In bytes: 0 at the end, and for bytes that are not UTF-8.
} Character;

Character character_at(const char *at, const char *end);

// How many bytes from the start are UTF-8 text, in which a zero byte has no place.
size_t utf8_prefix(const char *bytes, size_t size);

// Writes the form that a letter shares with its capital, and returns its length: at most 4.
int character_fold(uint32_t code, char *folded);

// The plain character that a word processor's space, line break, dash or quote stands for.
uint32_t character_plain(uint32_t code);
