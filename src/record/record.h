// A battle's record: a list of items, each of which is one line of text or a bracketed few.
#pragma once

#include "battle/battle.h"
#include "record/sources.h"

enum { RECORD_VERSION = 1 };

#define RECORD_HEADING "Sandtable record"

// What the user asked for, and every file that it led to.
typedef struct {
    ScenarioChoice choice;
    const char *players[SIDE_COUNT];
    uint64_t seed;
    Sources sources;
} Opening;

typedef struct {
    Side side; // `NO_SIDE` for the order that musters the armies.
    const char *text;
    Job job;
    bool gap;
    const char *reason;
    const uint8_t *dice;
    int dice_count;
    bool real_dice;
} GivenOrder;

// The name outlasts any change in how a later release numbers the types.
typedef struct {
    Unit unit;
    const char *type_name;
} SavedUnit;

typedef struct {
    Stage stage;
    Side side, winner;
    int turn, phase;
    const SavedUnit *units;
    int unit_count;
} SavedState;

// One handful of real dice. It outlives an undo, so that the same dice come back.
typedef struct {
    DiceRequest request;
    const uint8_t *faces; // `request.count` of them.
    int item;             // The order that last used it.
    bool rerolled;
} Handful;

typedef struct {
    bool asked; // Dice are now asked for, and not drawn from the seed.
    Handful *handfuls;
    int count;
} RealDice;

// The opening is first. The last two kinds close the text, and are never among a record's items.
typedef enum {
    ITEM_OPENING,
    ITEM_ORDER,
    ITEM_EVENT,
    ITEM_STATE,
    ITEM_REAL_DICE,
    ITEM_CHECKSUM,
} ItemKind;

typedef struct {
    ItemKind kind;
    int line;      // In the text that it was read from, or 0.
    size_t offset; // In the record's own text, once it is written there.
    union {
        Opening opening;
        GivenOrder order;
        Event event;
        SavedState state;
        RealDice real_dice;
        uint64_t checksum;
    };
} Item;

// A zeroed record is empty and ready.
typedef struct StRecord {
    Arena arena;
    Item *items;
    int count, capacity;
    RealDice real_dice;

    // About the text that it was read from.
    const char *path;
    bool cut_short, altered;
    int last_line;

    // A game is saved after every order, so each item is turned into text only once.
    Text text;
    int written;
    size_t written_length;
} Record;

// Adds an item that points only into the record's arena.
void record_push(Record *record, const Item *item);

// Adds an item with a copy of all that it points to.
void record_add(Record *record, const Item *item);

// The same, over an item that is not yet written.
void record_replace(Record *record, int index, const Item *item);

// Keeps only the first `count` items.
void record_truncate(Record *record, int count);
void record_free(Record *record);

// The index of the last item of a kind before `end`, or -1.
int record_last(const Record *record, ItemKind kind, int end);

// With its newline.
void item_write(Text *text, const Item *item);

// The whole text, which lasts until the record next changes.
const Text *record_text(Record *record);

bool record_recognise(const char *bytes, size_t size);

// Into an empty record, which must be freed even on failure.
bool record_read(Record *record, const char *path, const char *bytes, size_t size, Text *problem);

// Starts a message about a line of the text that was read. Returns false.
bool record_fail(const Record *record, int line, Text *problem, const char *pattern, ...)
    PRINTF_LIKE(4, 5);

// Of all but the spaces and line ends, which mail and editors are apt to change.
uint64_t record_checksum(const char *bytes, size_t size);

static inline const Opening *record_opening(const Record *record) {
    return &record->items[0].opening;
}
