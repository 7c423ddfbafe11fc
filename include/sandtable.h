// Sandtable: a wargames table that knows the rules.
//
// The library does no input or output, starts no threads and has no global state. Strings are
// UTF-8. A `char *` that is returned, or stored through `problem`, is the caller's to `free`; a
// `const char *` belongs to whatever it came from. Strings that are passed in are copied. A call
// that fails returns NULL or false, changes nothing, and stores a message for people in `*problem`
// unless `problem` is NULL. Every `_free` accepts NULL.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define ST_VERSION "0.1.0"

typedef enum { ST_RED, ST_BLUE, ST_NOBODY } StSide;

// JSON is one object a line, in millimetres and degrees. Only odds and wheel tables have CSV.
typedef enum { ST_TEXT, ST_JSON, ST_CSV } StFormat;

// ---- Files ------------------------------------------------------------------------------------

enum { ST_MAX_FILE_BYTES = 1024 * 1024, ST_MAX_RECORD_BYTES = 512 * 1024 * 1024 };

// With neither `bytes` nor `problem`, there is no such file. Both need last only until the next
// read.
typedef struct {
    const char *bytes;
    size_t size;
    const char *problem; // Why a file that is there cannot be read.
} StFile;

// The user's files, which are looked for before the built-in library's. `typed` is set for a path
// that the user gave, which may be a pipe, and clear for one that another file named. Wherever a
// pointer to this is asked for, NULL means the library alone.
typedef struct {
    StFile (*read)(void *context, const char *path, bool typed);
    void *context;
} StFiles;

// Which rules or scenario to use, and how. Each name is a library name or a path. Leave out what
// a call has no use for.
typedef struct {
    const char *name;
    const char *const *houses; // Laid over it, in order.
    int house_count;
    const char *armies[2];  // By side: what would follow `Army:`, or NULL for the scenario's.
    const char *players[2]; // By side: an opponent, `human`, or NULL for `aggressive`.
} StChoice;

// The built-in library, with a line about each file.
char *st_library_list(StFormat format);

// A file as it is written or, if `resolved`, with every layer applied.
char *st_file_show(const StFiles *files, const StChoice *choice, bool resolved, char **problem);

// The problem has every error, each as `file:line:column: message`.
bool st_file_check(const StFiles *files, const char *name, char **problem);

// Checks a file with any house rules over it, and if it `explains`, says what each of its rules
// was understood as. As JSON, a line a rule: `line`, `last_line`, `said`, `means`, `replaces` and
// `stacks_with`.
char *st_file_examine(const StFiles *files, const StChoice *choice, bool explains, StFormat format,
                      char **problem);

// The one of `words` that `typed` is most likely a slip for, or NULL.
const char *st_word_nearest(const char *typed, const char *const *words, int count);

// ---- Set-ups ----------------------------------------------------------------------------------

// A scenario with its rules and both players, and a copy of every file that they came from. It
// never changes, so threads may share it.
typedef struct StSetup StSetup;

StSetup *st_setup_load(const StFiles *files, const StChoice *choice, char **problem);
void st_setup_free(StSetup *setup);

// The choice that it was loaded with, both players filled in.
StChoice st_setup_choice(const StSetup *setup);

// ---- Records ----------------------------------------------------------------------------------

// All that happened in a battle, finished or not. Showing one needs no rules and no files.
typedef struct StRecord StRecord;

// Whether some bytes start as a record does, of this version or any other.
bool st_record_recognise(const char *bytes, size_t size);

// A record that is cut short is read as far as it goes. `path` is only for messages.
StRecord *st_record_read(const char *path, const char *bytes, size_t size, char **problem);
void st_record_free(StRecord *record);

// The text to save. It lasts until the record, or its game, is next changed.
const char *st_record_text(StRecord *record, size_t *size);

typedef struct {
    bool finished, cut_short;
    bool has_human;
    StSide winner;
    uint64_t seed;
    uint64_t hash; // Of a finished battle's last state: the same in every build.
    int turn, orders, events;
    int attacks;
    int real_dice;   // How many dice were rolled by hand.
    int held_events; // Of `events`: the last, of an order that has stopped at a choice.
} StSummary;

StSummary st_record_summarise(const StRecord *record);

// How many events come before the first order of a turn, or -1 if the battle has not come so far.
int st_record_find_turn(const StRecord *record, int turn);

// The events from number `first` on, counting from 0.
char *st_record_show(const StRecord *record, int first, StFormat format);

// One self-contained HTML page.
char *st_record_report(const StRecord *record, char **problem);

// Whether some bytes start as a page from `st_record_report` does.
bool st_report_recognise(const char *bytes, size_t size);

// Judges every order again, from the record's own files. The problem names the first line that
// does not follow from those before it.
bool st_record_verify(const StRecord *record, char **problem);

// ---- Games ------------------------------------------------------------------------------------

// One battle, fought an order at a time, and its record. No call ever waits.
typedef struct StGame StGame;

typedef enum {
    ST_WAITS_TO_STEP,   // The engine or an opponent is next: call `st_game_step`.
    ST_WAITS_FOR_ORDER, // A person is next: call `st_game_order`.
    ST_WAITS_FOR_DICE,  // The last order is held back: call `st_game_roll`.
    ST_OVER,
    ST_WAITS_FOR_CHOICE, // Only after `st_game_offer_choices`: call `st_game_order`.
} StStatus;

// The set-up must outlive the game.
StGame *st_game_new(const StSetup *setup, uint64_t seed);

// Goes on from where a record stops, with the record's own files. It takes the record, whether it
// succeeds or not.
StGame *st_game_resume(StRecord *record, char **problem);
void st_game_free(StGame *game);

// Both are the game's own.
StRecord *st_game_record(StGame *game);
const StSetup *st_game_setup(const StGame *game);

// Whether dice are asked for from now on, and not drawn from the seed.
void st_game_use_real_dice(StGame *game, bool real);
bool st_game_uses_real_dice(const StGame *game);

StStatus st_game_status(const StGame *game);

// Musters the armies, or carries out an opponent's next order.
bool st_game_step(StGame *game, char **problem);

// One line, as at the prompt: `Red1 move to D3, facing east`. The orders that overrule the engine
// (`place`, `hits`, `remove` and `force`) are also taken between two of an opponent's orders, and
// while dice are waited for.
bool st_game_order(StGame *game, const char *line, char **problem);

// Whether a person is asked when the rules give him a choice in the midst of an order, his own or
// the other side's. Until this is set each choice takes its default, and so does one that waits
// when it is cleared. While one waits, the game shows the table and the events so far.
void st_game_offer_choices(StGame *game, bool offer);

// The choice that waits: a question and its numbered options, or a `choice` event. Otherwise
// nothing, or `null`. `st_game_order` takes an option, its number, or `pass` for the default. Any
// other order takes every default, and steps the game, until it can be given.
char *st_game_show_choice(const StGame *game, StFormat format);

// Whether a choice waits, and a line is such another order.
bool st_game_passes_over_choice(const StGame *game, const char *line);

enum { ST_MAX_NOTE_BYTES = 4000 };

// Adds a player's own words to the record, as an event.
bool st_game_note(StGame *game, const char *note, char **problem);

// The dice that are still waited for, and the faces that they have. Otherwise zeroed.
typedef struct {
    int count, lowest, highest;
} StDice;

StDice st_game_dice_wanted(const StGame *game);

// The faces of those dice, as typed: `3 5 6`. They may come a few at a time. With NULL, the rest
// of the handful comes from the seed.
bool st_game_roll(StGame *game, const char *line, char **problem);

// Whether the die that is waited for is the draw of a card, and a line names one of that deck.
// `st_game_roll` takes the name.
bool st_game_names_card(const StGame *game, const char *line);

// As `st_record_show` from event `*shown` on, but with the events that the dice so far have given
// an order that waits for more. They become the record's next events, unless anything but dice is
// given first. Sets `*shown` past them all.
char *st_game_show_so_far(StGame *game, int *shown, StFormat format);

// Asks again for the last real dice, to mend a slip. The record keeps both rolls.
bool st_game_reroll(StGame *game, char **problem);

// The same, for the last that were rolled before there were so many events. Later dice are kept.
bool st_game_reroll_before(StGame *game, int event, char **problem);

// Goes back to just before a person's last order, answer or note. The same dice will come back.
bool st_game_undo(StGame *game, char **problem);

// Goes back to just before the order that led to an event, counting events from 0.
bool st_game_rewind(StGame *game, int event, char **problem);

// Gives again a person's next order or note of those that the last two took back. Any other order
// leaves nothing to redo.
bool st_game_redo(StGame *game, char **problem);

bool st_game_can_undo(const StGame *game);
bool st_game_can_redo(const StGame *game);

typedef enum {
    ST_ABOUT_PROMPT,   // A few words: `Turn 3, Blue`, `Blue to choose`, or which dice to roll.
    ST_ABOUT_CHOICES,  // Whose turn it is, what can be ordered now, and who is due to come on.
    ST_ABOUT_ORDERS,   // An example of each kind of order that this game has.
    ST_ABOUT_UNITS,    // Every unit, with where it stands.
    ST_ABOUT_TABLE,    // The terrain and the positions.
    ST_ABOUT_AIMS,     // The scenario's special rules, and how the battle is won.
    ST_ABOUT_STANDING, // Who would win now, unless it is over; and who holds and has lost what.
} StTopic;

char *st_game_describe(const StGame *game, StTopic topic);

typedef struct {
    int columns, rows;  // The most that the map may take up, but for its key.
    bool colour;        // With a terminal's colour codes. It never has any other control code.
    const char *around; // A unit to look closely at, such as `Red2`; or NULL.
} StMapView;

// The table as it stands, to scale, in characters.
char *st_game_map(const StGame *game, const StMapView *view, char **problem);

// The order that an opponent gave a unit, such as `Red1`, and why each earlier rule passed it over.
// Turn 0 is that side's latest. JSON has `event` (`why`), `turn`, `unit`, `order`, `reason`, any
// `rule`, and `passed_over`: a `rule` and a `why` for each.
char *st_game_why(const StGame *game, const char *unit, int turn, StFormat format, char **problem);

// Each way in which the start of an order could go on, as a line: that start, with its last word
// finished.
char *st_game_suggest(const StGame *game, const char *line);

// What to print for a line that was refused, and after an undo. Neither is a part of the record.
char *st_game_show_refusal(const StGame *game, const char *line, const char *why, StFormat format);
char *st_game_show_undo(const StGame *game, StFormat format);

// A unit's centre, in millimetres east and north of the south-west corner, and its facing in
// degrees clockwise from north.
typedef struct {
    double x, y, facing;
} StPose;

typedef struct {
    StPose end;             // After the furthest legal part of the move.
    double cost, allowance; // Millimetres.
} StPreview;

// Whether `st_game_order` would accept a line. Changes nothing and rolls nothing. The preview is
// filled in even for a refused order, and zeroed for one that cannot be read.
bool st_game_preview(const StGame *game, const char *line, StPreview *preview, char **problem);

// ---- Tables -----------------------------------------------------------------------------------

// Units are written as in a scenario.
typedef struct {
    const char *attacker, *target;
    bool shooting, flank, charged;
    bool uphill;         // The target is.
    const char *terrain; // The kind that the target stands in, such as `woods`; or NULL.
    int hits;            // That the target has already taken.
    bool rear;           // In place of `flank`.
} StOddsQuery;

char *st_odds_show(const StFiles *files, const StChoice *choice, const StOddsQuery *query,
                   StFormat format, char **problem);

// Each as typed (`Warband`, `8cm`, `30`), or NULL for every type, its own frontage, and a table of
// angles.
typedef struct {
    const char *unit, *frontage, *angle;
} StWheelQuery;

char *st_wheel_show(const StFiles *files, const StChoice *choice, const StWheelQuery *query,
                    StFormat format, char **problem);

// ---- The rest, a subject to a file -----------------------------------------------------------

#include "sandtable/articles.h"
#include "sandtable/diagrams.h"
#include "sandtable/editing.h"
#include "sandtable/general.h"
#include "sandtable/generate.h"
#include "sandtable/rosters.h"
#include "sandtable/screen.h"
#include "sandtable/study.h"
