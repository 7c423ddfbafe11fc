// The exact reader of procedures: what stands in for the dice when a run follows `Paths`.
#pragma once

#include "engine/procedures/paths.h"
#include "engine/procedures/run.h"

// In place of `run_roll`.
int follow_roll(Run *run, Roll roll);

// In place of a pool, and of all those after it that only pass on what it makes: to hit, to wound,
// to save. Their dice are followed as one roll. Returns the last step that it has dealt with.
const RuleStep *follow_pools(Run *run, const RuleStep *first);

// What some pools make, as parts of the one number that is followed for them all.
typedef struct {
    NumberSet inputs, outputs;
    int strides[MAX_NUMBERS]; // What one of each output counts for.
} Yield;

// A dry run as it stood at its last pools, if no other step held them. Most ways differ only in
// what those make, and so need not go through the steps before them again.
typedef struct Bookmark {
    Run run;
    Yield yield;
    const RuleStep *next;
    int depth; // Of the forks, with the pools' own; or 0 for no bookmark.
    double chance;
} Bookmark;

// In place of starting a run afresh, if the way in hand passes the bookmark. Returns whether so.
bool follow_from_bookmark(Run *run, Bookmark *bookmark);
