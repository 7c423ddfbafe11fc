// Whether a record is true: its battle is fought again, and must write the very same items.
#pragma once

#include "record/record.h"

// The problem names the first line that does not follow from those before it.
bool record_verify(const Record *record, Text *problem);
