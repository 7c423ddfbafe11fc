// Structs as named fields in text: `turn=3 side=Red dice=[4 6] unit={number=2 type="Warband"}`.
// One table for a struct serves to write it, read it, copy it and compare it.
#pragma once

#include "base/arena.h"
#include "base/text.h"

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    FIELD_WHOLE,     // An integer from `least` to `most`.
    FIELD_WORD,      // An enum, as one of `words`, up to number `most`.
    FIELD_FLAGS,     // A bit for each of those, as a list of the words that are set.
    FIELD_YES,       // A bool.
    FIELD_SEED,      // A `uint64_t` in decimal.
    FIELD_HASH,      // A `uint64_t` in hexadecimal.
    FIELD_NUMBER,    // A double from `least` to `most`, to the last bit.
    FIELD_POINT,     // A `Vec`, each half from `least` to `most`.
    FIELD_DIRECTION, // A `Vec` that is one unit long, or else zero.
    FIELD_STRING,    // It may be NULL, unless `least` is 1.
    FIELD_LINES,     // Counted bytes, at most `most`, as a list of lines.
    FIELD_GROUP,     // A struct of `fields`. It may be left out, unless `least` is 1.
    FIELD_LIST,      // A counted array of `least` to `most` items, each as `fields[0]` says.
} FieldType;

// A table of these ends with one that has no name. A field with its `usual` value is left out of
// the text, so a field that a later version adds needs no migration.
typedef struct Field Field;
struct Field {
    const char *name;
    size_t offset, size;
    FieldType type;
    int least, most, usual;
    const char *const *words;
    const Field *fields;
    size_t count_offset; // Of the `int` that counts the bytes or the items.
    bool counted_before; // That `int` is an earlier field, and the list is either as long or NULL.
};

// A field can be left out only if its usual value is within its range.
static inline bool field_is_needed(const Field *field) { return field->usual < field->least; }

// An integer, enum or bool member, whatever its size.
int field_get_whole(const Field *field, const void *object);
void field_set_whole(const Field *field, void *object, int value);

// The pointer in a string, lines or a list, and the count that goes with the last two.
const void *field_get_pointer(const Field *field, const void *object);
void field_set_pointer(const Field *field, void *object, const void *pointer);
int field_get_count(const Field *field, const void *object);
void field_set_count(const Field *field, void *object, int count);

// Whether it is left out of the text.
bool field_is_usual(const Field *field, const void *object);

// Points the object at copies of all that it points to.
void fields_keep(const Field *fields, void *object, Arena *arena);

// Whether two objects hold the very same, so that they would be written alike.
bool fields_are_same(const Field *fields, const void *a, const void *b);

// Each field after a space, with no newline at the end.
void fields_write(Text *text, const Field *fields, const void *object);

// Reads to the end of a line that is outside all brackets, into a zeroed object. Every value is
// checked against its field's range.
typedef struct Scanner Scanner;
bool fields_read(Scanner *scanner, const Field *fields, void *object);
