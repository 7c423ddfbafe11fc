// What happens between one decision and the next.
#pragma once

#include "battle/battle.h"

// Carries out `end`: all that is left of the present stage or turn, up to whoever decides next.
void sequence_end(Battle *battle, bool whole_turn);
