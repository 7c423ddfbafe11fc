// Wheel tables, for people and for programs.
#pragma once

#include "study/wheels.h"

// In the rules' own measure, with a word on any unit that gains distance by wheeling.
void wheels_write_text(Text *text, const WheelTable *table);

// A line for each type of unit, in millimetres and degrees.
void wheels_write_json(Text *text, const WheelTable *table);
void wheels_write_csv(Text *text, const WheelTable *table);
