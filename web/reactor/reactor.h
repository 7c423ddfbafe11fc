// The page calls sandtable.h directly, except where that takes a struct. These stand in there.
#pragma once

#include "sandtable.h"

// The user's own files. It lasts as long as the page does.
typedef struct Shelf Shelf;

Shelf *page_shelf_new(void);
void page_shelf_clear(Shelf *shelf);
void page_shelf_add(Shelf *shelf, const char *name, const char *bytes, size_t size);
const StFiles *page_shelf_files(const Shelf *shelf);

bool page_record_is_cut_short(const StRecord *record);

// It is the caller's to free, and its strings are not copied. `houses` is `house_count` names, one
// after another, each with its terminator.
StChoice *page_choice_new(const char *name, const char *houses, int house_count, const char *red,
                          const char *blue, const char *red_army, const char *blue_army);

// As `calloc`, but it never fails.
void *page_allocate(size_t count, size_t size);
