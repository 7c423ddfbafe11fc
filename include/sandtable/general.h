// The general's thinking, for hints and for front ends with several threads; and the review.
//
// To play against the general needs none of this: name it as a player, and call `st_game_step`.
#pragma once

#include "sandtable.h"

// ---- Hints ------------------------------------------------------------------------------------

// What the general would order in the place of the person whose turn it is, and why. It takes about
// a second, and changes nothing. `unit` is an id such as `Red2`, or NULL for the one that the
// general would take next. JSON has `order` (a line for `st_game_order`), `unit`, `reason`,
// `chance` and `next_best_chance`; those that do not apply are null.
char *st_game_hint(const StGame *game, const char *unit, StFormat format, char **problem);

// ---- Sharing out one decision -----------------------------------------------------------------

// The search for the next order of a general, or for a hint. Each thread or worker has a thought of
// its own, from the same game or a copy of it. The order is the same for any number of parts.
//
//     while (!st_thought_is_settled(thought))
//         each plays its part, and then each merges all the parts' tallies
//     st_game_follow(game, thought, &problem);
typedef struct StThought StThought;

// NULL unless a general or a person is to give the next order. `unit` is as for a hint. It keeps
// nothing of the game but its set-up, which must outlive it.
StThought *st_thought_new(const StGame *game, const char *unit, char **problem);
void st_thought_free(StThought *thought);

bool st_thought_is_settled(const StThought *thought);

// Plays one part, from 0, of this round. The tally is one line of ASCII.
char *st_thought_play(StThought *thought, int part, int parts);

// Closes the round, given every part's tally with line breaks between them.
bool st_thought_merge(StThought *thought, const char *tallies, char **problem);

// Once it is settled: the hint, as above.
char *st_thought_show(const StThought *thought, StFormat format);

// Once it is settled: does what `st_game_step` would have. Refuses a thought of another position.
bool st_game_follow(StGame *game, const StThought *thought, char **problem);

// ---- Reviews ----------------------------------------------------------------------------------

typedef struct StStudy StStudy;

// A study of a record, finished or not, whose "battles" are the positions that it weighs. Run it as
// any other, but show it with `st_review_show`. Without `mistakes` it is a rougher sketch, several
// times quicker. The record must outlive the study, and not change meanwhile.
StStudy *st_review_new(const StRecord *record, bool mistakes, char **problem);

// Of a study that has reached its target. docs/general.md has the fields of its JSON.
char *st_review_show(const StStudy *review, StFormat format);
