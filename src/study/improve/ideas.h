// The changes that are worth trying on an opponent. Each is a thing that a wargamer might say, so
// whichever of them win, the result makes sense.
#pragma once

#include "study/bouts.h"
#include "study/improve/phrasing.h"
#include "study/improve/playbook.h"

// Draws a change by lot: with a clue, one that may mend that hole. False if the lot came to
// nothing, and is to be drawn again. Any new line is put in the arena.
bool idea_draw(Edit *edit, Phrasebook *book, const Playbook *playbook, const Clue *clue,
               Arena *arena);

// The same for a change that is a little unlike the one in `edit`.
bool idea_vary(Edit *edit, Phrasebook *book, const Playbook *playbook, Arena *arena);
