// The troops that a game's files offer, for making up armies.
#pragma once

#include "language/load.h"

// By size, up to `MAX_UNITS_A_SIDE`. A size that no table has is 0 in its own entry.
const ArmyTable *load_army_tables(Loader *loader, const Rules *rules);

// The name of each `Army list:`, in the order written.
const char **load_army_list_names(Loader *loader, const Rules *rules, int *count);

// So many units alike, as they would follow `Army:`: `2 units of 10 Pikemen, 5 wide`.
void recruits_write(Text *text, const Rules *rules, const Recruit *recruit, int count);
