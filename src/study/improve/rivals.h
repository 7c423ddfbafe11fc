// Whom an opponent is trained against, and whom it is then judged against. No rival is in both.
#pragma once

#include "study/improve/race.h"

// For the side that the rivals lead.
RivalPool rivals_for_training(Study *study, Side side);
RivalPool rivals_for_judging(Study *study, Side side);

// Where the search for a best reply starts: each of the library's two doctrines by turns.
Playbook rivals_doctrine(Study *study, Side side, int turn);
