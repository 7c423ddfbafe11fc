// How well a side stands, as anyone at the table could judge. It is a far steadier guide than who
// wins one playout.
#pragma once

#include "opponent/general/doctrines.h"
#include "state/battle.h"

// No standing is further than this from 0, which is level.
enum { GREATEST_STANDING = 2 };

// The share of its army that it has left, less the enemy's; and for less, its lead on the score and
// at the objectives.
double appraise(const Battle *battle, const Doctrines *doctrines, Side side);
