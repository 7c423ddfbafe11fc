// The page calls sandtable.h directly, except where that takes a struct. These stand in there.
#pragma once

#include "sandtable.h"

// The user's own files. It lasts as long as the page does.
typedef struct Shelf Shelf;

Shelf *page_shelf_new(void);
void page_shelf_clear(Shelf *shelf);
void page_shelf_add(Shelf *shelf, const char *name, const char *bytes, size_t size);

bool page_file_check(Shelf *shelf, const char *name, char **problem);

bool page_record_is_cut_short(const StRecord *record);

// As HTML, with the chart of winning chances.
char *page_record_report(const StRecord *record, bool full, char **problem);

// `houses` is `house_count` names, one after another, each with its terminator.
StSetup *page_setup_load(Shelf *shelf, const char *scenario, const char *houses, int house_count,
                         const char *red, const char *blue, char **problem);
