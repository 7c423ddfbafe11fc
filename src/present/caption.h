// A turn in a few sentences, as plain text.
#pragma once

#include "base/text.h"
#include "present/chronicle.h"

void caption_write(Text *text, const StartEvent *start, const Moment *moment);
