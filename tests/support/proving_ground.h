// A table on which some of an opponent's rules are tried, to learn whether two wordings play alike.
#pragma once

#include "support/fixture.h"

// A number that any difference in the battle is likely to change.
uint64_t battle_outcome(Fixture *fixture, const Scenario *scenario, const Player *players,
                        int seed);

// The same for some battles on this table. `rules` has `|` between one line and the next.
uint64_t battles_under(const char *rules);

// Every `means` of an opponent, as a file. NULL if it does not load.
const char *explained_opponent(Fixture *fixture, const char *name);

// The same for some rules on this table, without a title; or NULL.
const char *explained_rules(Fixture *fixture, const char *rules);

// Fails unless the rules' explanation loads and, unless `battles` is 0, gives those battles.
void check_explanation(const char *rules, uint64_t battles);
