// The results of `improve` and `ladder`. docs/improving.md describes them.
#pragma once

#include "present/studies/studies.h"
#include "study/improve/improve.h"

void improvement_write_text(Text *text, const Study *study);
void improvement_write_rows(Rows *rows, const Study *study, StTable table);

// The file. It has the original's rules if nothing was clearly better.
void improvement_write_opponent(Text *text, const Study *study);

void ladder_write_text(Text *text, const Study *study);
void ladder_write_rows(Rows *rows, const Study *study, StTable table);
