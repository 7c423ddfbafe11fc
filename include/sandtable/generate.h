// Making up a scenario. Each draft is playtested and adjusted until one is fair. The same query
// gives the same file, however its battles are shared out.
//
//     while (st_generator_step(generator)) show st_generator_progress(generator)
//     char *scenario = st_generator_show(generator, ST_TEXT, &problem);
#pragma once

#include "sandtable.h"

typedef struct StStudy StStudy;

// All but the choice's name may be left zeroed.
typedef struct {
    // Its name is that of the rules. An army is fielded just as it is given. The battle is made
    // fair between its players.
    StChoice choice;
    uint64_t seed;
    const char *kind;    // Of task: a library name, or the path of a `.kind` file. NULL for any.
    int points, units;   // The most that a side may have. Give one at most.
    const char *table;   // `6' by 4'`.
    const char *terrain; // All that the player owns: `2 hills, 3 woods, a river, roads`.
    // All that he owns for each side, as it would follow `Army:`; or under `ST_NOBODY`, for both.
    const char *troops[3];
    int red_score; // The score to aim at for Red, in per cent. 0 is taken as 50.
} StGenerateQuery;

typedef struct StGenerator StGenerator;

// It reads all its files now.
StGenerator *st_generator_new(const StFiles *files, const StGenerateQuery *query, char **problem);
void st_generator_free(StGenerator *generator);

// Fights a few battles. False once there is no more to do.
bool st_generator_step(StGenerator *generator);

// In place of steps, for a caller with threads: the next playtest, to be run as `study.h` says
// before this is called again. NULL once there is no more to do. It is the generator's own.
StStudy *st_generator_next(StGenerator *generator);

// A line for people: how many drafts and battles there have been, and how the last one did.
char *st_generator_progress(const StGenerator *generator);

// The fairest so far, as a scenario file. As JSON, that is `scenario`, beside its figures.
char *st_generator_show(const StGenerator *generator, StFormat format, char **problem);
