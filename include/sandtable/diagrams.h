// Single diagrams of a battle.
#pragma once

#include "sandtable.h"

// An SVG file of the table as a turn left it, with that turn's moves and attacks. The set-up is
// turn 0. It is life size: one unit is a millimetre.
char *st_record_diagram(const StRecord *record, int turn, char **problem);

// Whether some bytes start as a file from `st_record_diagram` does.
bool st_diagram_recognise(const char *bytes, size_t size);
