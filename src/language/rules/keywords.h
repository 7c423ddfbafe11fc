// Keywords, which a file declares by using them.
#pragma once

#include "language/syntax/parser.h"

// The keyword that comes next, declared if it is new; or -1.
int parse_keyword(Rulebook *book, Parser *parser);

// What follows `Keywords:`.
bool parse_keywords(Rulebook *book, Parser *parser, Bits *keywords);
