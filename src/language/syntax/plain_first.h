// Files are read in plain form first, which is all that most need. If that finds fault with some,
// they are read again, and their sentences that were not plain are reworded with the names that
// the first reading found. So no plain sentence ever changes its meaning, or pays for the others.
#pragma once

#include "language/syntax/layers.h"

typedef struct {
    Loading before;
    Diagnostics nowhere;
} PlainReading;

// Until it ends, errors are only counted.
void plain_reading_begin(Loading *loading, const Layers *layers, PlainReading *reading);

// Whether the files must be read again. `rules` are as far as this reading got with them.
bool plain_reading_failed(Loading *loading, const Layers *layers, const PlainReading *reading,
                          const Rules *rules);
