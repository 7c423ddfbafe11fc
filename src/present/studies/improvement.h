// The results of `improve` and `ladder`, and an audit's mends. docs/improving.md describes them.
#pragma once

#include "present/studies/studies.h"
#include "study/improve/improve.h"
#include "study/improve/mends.h"

void improvement_write_text(Text *text, const Study *study);
void improvement_write_rows(Rows *rows, const Study *study, StTable table);

// The file. It has the original's rules if nothing was clearly better.
void improvement_write_opponent(Text *text, const Study *study);

void ladder_write_text(Text *text, const Study *study);
void ladder_write_rows(Rows *rows, const Study *study, StTable table);

// What to change, and what that gains. As a field, the mend may be NULL.
void mend_write_message(Text *text, const Mend *mend);
void mend_write_field(Rows *rows, const Mend *mend);
