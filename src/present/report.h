// The illustrated battle report: one HTML page that needs no other file and runs no script.
#pragma once

#include "base/text.h"
#include "battle/event.h"

// Every report starts with exactly this.
#define REPORT_OPENING "<!DOCTYPE html>\n<!-- A Sandtable battle report. -->\n"

// `events[0]` is the start, and there is at least that. The battle may be unfinished.
void report_write(Text *text, const Event *events, int count);
