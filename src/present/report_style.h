// The report's style sheet.
#pragma once

#include "base/text.h"

void report_write_style(Text *text);
