// "Why not?", at the prompt and of a saved game.
#pragma once

#include "sandtable.h"

// Answers `Red1`, `not Red1 turn 5` or `Red1 5`. NULL, with a problem, if it cannot.
char *answer_why(const StGame *game, const char *question, StFormat format, char **problem);
