// From what playouts came to, to winning chances. Hints, reviews and the general's own figures all
// come through here, so that they agree.
#pragma once

#include "opponent/general/sandbox.h"

// Red's chances, from its share of the points in some playouts that `cast_of_players` set up.
double chance_for_red(double share, uint64_t playouts, const Player *players,
                      const Scenario *scenario, const State *state);

// For a battle that is too large to play out: a side's share, as its standing suggests.
double share_by_standing(double standing);
