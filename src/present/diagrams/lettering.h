// SVG does not break lines, so they are broken here, by the widths of Helvetica's letters. Arial
// and Liberation Sans have the same.
#pragma once

#include "base/length.h"

// In ems.
Length lettering_width(const char *string, size_t length);

// How many bytes make the first line in `room` ems. It ends before a space if it can, and has at
// least one character.
size_t lettering_line(const char *string, Length room);

// A line of users' text whose baseline starts, or as `attributes` anchor it, at (x, y).
void lettering_write(Text *text, const char *attributes, Length x, Length y, Length size,
                     const char *string);
