// A sentence that changes a number: `Halve hits if the target is in woods.`
#pragma once

#include "language/syntax/parser.h"

// All of it but its text and its full stop.
bool parse_modifier(Parser *parser, Modifier *modifier);
