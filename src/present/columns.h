// Tables for a terminal.
#pragma once

#include "base/text.h"

enum { MOST_COLUMNS = 12 };

// Lines up cells that end in a tab, or in a line break at the end of a row, and frees them. The
// first column is set to the left and the rest to the right.
void columns_write(Text *text, Text *cells);
