// What an opponent's wizards and general do in the hero phase.
#pragma once

#include "battle/battle.h"

// The next legal order to cast or inspire for the side to play, or false if it has none worth
// giving. A wizard harms the enemy nearest to elimination if he can, and otherwise shields the
// friend nearest to the enemy. The general inspires the unit of several models that is nearest.
bool magic_next_order(const Battle *battle, Order *order);
