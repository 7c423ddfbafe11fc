// Running a study's battles on threads. They only share out the battles, so their number changes
// nothing.
#pragma once

#include "options.h"

// The battles from `first` up to `end`.
typedef struct {
    guint64 first, end;
} Slice;

// Fights and merges a slice or, with NULL, the whole study. After Ctrl-C it returns false, and the
// study has the slice's first battles, with none left out.
bool schedule(StStudy *study, const Slice *slice, guint64 threads);

// The whole study, for a caller that shows its own progress.
bool schedule_quietly(StStudy *study, guint64 threads);

// After Ctrl-C, threads may still be in the midst of long battles. So before the study is changed
// or freed, its owner either waits for them, or has the program end with a status if there are any.
void schedule_wait(void);
Status schedule_leave(Status status);
