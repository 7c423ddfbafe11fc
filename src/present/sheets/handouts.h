// Sheets to print for the real table.
#pragma once

#include "language/rules/rulebook.h"
#include "present/articles/article.h"
#include "rules/program.h"
#include "study/wheels.h"

// NULL, with a message for people in `problem`, if the units do not wheel or are too wide to print.
Article *handout_of_wheels(const Rules *rules, const WheelQuery *query, Text *problem);

// `layers` are the opponent's own files. `home` is the scenario that it names, or NULL.
Article *handout_of_opponent(const Program *program, const Layers *layers, const Scenario *home);

// `events` are those of a battle that has just been set up, which give the armies and their places.
Article *handout_of_scenario(const Scenario *scenario, const Event *events, int count);

Article *handout_of_rules(const Rules *rules);

Article *handout_of_cards(const Rules *rules);
