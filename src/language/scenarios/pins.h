// Where a scenario's text puts things on the table, for an editor that moves them on a map.
#pragma once

#include "language/scenarios/scenario.h"

// Bytes of a document's text.
typedef struct {
    size_t from, to;
} Extent;

// One point, as it is written.
typedef struct {
    Extent written;
    Vec point;
} Pin;

// A definition or a sentence that has points in it.
typedef struct {
    Section section;
    Extent written;
    Extent facing; // The direction after `facing`, or empty.
    Angle bearing; // Of that direction.
    Pin *pins;
    int pin_count;
} Pinned;

// Those in the scenario's own file, in order. It need not be free of errors.
const Pinned *pins_find(const ScenarioDraft *draft, int *count);

// Just past the last word of a section, or 0 if the file has no such section.
size_t section_end(const Document *document, Section section);
