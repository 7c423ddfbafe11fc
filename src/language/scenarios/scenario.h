// The steps by which files become a scenario.
#pragma once

#include "language/rules/rulebook.h"
#include "language/syntax/origin.h"
#include "language/syntax/parser.h"

// How the number of an entry's units stands to those of their type in the `Army:`.
typedef enum { SO_MANY, ALL_OF_TYPE, SO_MANY_MORE } Counted;

// An entry as it was written. Its units may be named in it, or left to the side's `Army:`.
typedef struct {
    Entry entry;     // A count of 0 is `the rest`.
    Recruit recruit; // With `NO_TYPE` for plain `units`.
    Counted counted;
    bool has_facing;
    bool in_column, has_head; // Any head of the column is at the entry's `point`.
    Origin origin;
} EntryDraft;

typedef struct {
    EntryDraft *entries;
    int entry_count;
    Recruit *recruits; // Of its `Army:`; NULL if that is rolled.
    int size;          // Of its `Army:`; 0 if it has none.
    bool instead;      // They take the places of the units that the entries name.
    Origin origin;     // Of its `Army:`.
    Origin blinds_origin;
    Army *troops; // That its blinds hide, or NULL.
    bool faulty;
} ArmyDraft;

typedef struct {
    Loading *loading;
    Rulebook *book;
    Scenario *scenario;
    Rules *rules;             // Once they are compiled.
    const Document *document; // The scenario's own file.
    ArmyDraft armies[SIDE_COUNT];
    bool table_is_faulty, map_is_faulty;
} ScenarioDraft;

// `Turns:`, `First player:` and `Objective:`, the first two of which rules may give as well.
void read_game_settings(Loading *loading, const Rulebook *book, Scenario *scenario);

// `Terrain:` and `Positions:`.
void read_places(ScenarioDraft *draft);

// The outline, and any centre line, of `from … to …`, `inside …`, `through …` and the rest.
bool parse_shape(Parser *parser, Place *place);

// Refuses an outline that crosses itself, has no area or is off the table.
bool check_shape(Parser *parser, const Token *start, const Place *place);

// One sentence about units that are placed, deploy or arrive.
void read_entry_sentence(ScenarioDraft *scenario, Parser *parser, ArmyDraft *army);

// What follows `Army:`.
void read_army_list(Rulebook *book, Parser parser, const ArmyTable *tables, ArmyDraft *army);

// The heading of the next `Army list:`, or NULL.
const Statement *next_named_list(Walk *walk);

// Reports the errors in every `Army list:`, fielded or not.
void check_army_lists(Loading *loading, const Rulebook *book);

// A side's block, and then `typed` in place of its `Army:` unless that is NULL.
void read_army(ScenarioDraft *draft, Side side, const char *typed, const ArmyTable *tables);

// What follows `Blinds:`.
bool read_blinds(Parser parser, Blinds *blinds);

// Puts blinds, as yet of no type, in place of the units of a side's `Army:`.
bool hide_army(ScenarioDraft *draft, Side side, const ArmyTable *tables);

// Once the troops that they hide are settled: gives a side's blinds their type.
void make_blinds(ScenarioDraft *draft, Side side);

// Once the rules are compiled: makes the swaps that they ask for, settles units of models, and
// checks the placed units.
void settle_army(ScenarioDraft *draft, Side side);
void check_placed_units(ScenarioDraft *draft);

// After units have been found to have no room: if the player's own `Base:` is larger than those
// that the scenario was made for, reports the scale that makes up for it.
void report_scale_for_bases(Loading *loading, const Scenario *scenario);

// Once the army is settled: finds the places of the units that deploy in column.
void lay_out_columns(ScenarioDraft *draft, Side side);

// `Special rules:`, once the armies are known.
void read_special_rules(ScenarioDraft *draft);

// Puts the restraints of the rules, once those are compiled, before the scenario's own.
void join_special_rules(ScenarioDraft *draft);

// From a file, with all that it rests on and what the user has laid over it. What is returned is
// whole only if no error was reported.
ScenarioDraft open_scenario(Loading *loading, const Document *document,
                            const ScenarioChoice *choice);
