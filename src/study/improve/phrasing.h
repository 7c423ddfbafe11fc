// Filling in the pattern of a sentence with a scenario's own troops, places, lengths and turns.
#pragma once

#include "rules/scenario.h"

// What one side has to speak of, and the lots by which it chooses.
typedef struct {
    const Scenario *scenario;
    Side side;
    Bits types[SIDE_COUNT];             // That each army can have.
    Bits objectives, ground, positions; // Places. The ground is where its units can stand.
    bool may_leave[SIDE_COUNT];
    Length stride; // A usual move.
    uint64_t lots;
} Phrasebook;

Phrasebook phrasebook_make(const Scenario *scenario, Side side, uint64_t seed, Arena *arena);

// From 0 up to, but not including, `count`.
int draw_lot(Phrasebook *book, int count);

// The troops and the place that a sentence should mostly be about.
typedef struct {
    TypeId type, enemy_type;
    PlaceId place;
} Topic;

#define ANY_TOPIC ((Topic){NO_TYPE, NO_TYPE, NO_PLACE})

// In a pattern, `{a|b}` is either, and a letter after `$` stands for one of these, by lot:
//
//   U  any of our units, or a type      M  the same, of those that fight    S  of those that shoot
//   X  the ` except Skirmishers`, if any, that goes with the last of those
//   Y  one of our types, not yet named  E  `enemy`, or an enemy type        F  an enemy type
//   O  an objective                     P  an objective or other ground     Z  a position
//   D  a length of a move or a few      T  a turn                           L  a few last turns
//   R  `that it can reach this move`, or its like where charges are rolled for
//   A  the direction of the enemy's baseline
//   V  nothing, if our units may leave the table    W  nothing, if the enemy's may
//
// A place stays the same throughout the sentence. False if the scenario has nothing for one of
// the letters.
bool pattern_fill(Text *text, Phrasebook *book, const char *pattern, Topic topic);
