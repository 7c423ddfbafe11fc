// Blinds are markers for an army that nobody has seen. What one stands for is in no state and no
// record until it is revealed: it is then drawn, by the seed, from what is left.
#pragma once

#include "rules/order.h"
#include "state/battle.h"

// The roll of an army that is hidden, or 0 if it is listed. It is the seed's, whoever has the dice.
int blinds_army_roll(const Battle *battle, Side side);

// These return whether any was revealed.

// Those that an enemy is near enough to see, and those that a rule has harmed or taken away.
bool blinds_reveal_seen(Battle *battle);

// Those that an order would have attack, or be attacked, or leave the table.
bool blinds_reveal_for(Battle *battle, const Order *order);

// No battle is won or lost by a dummy.
bool blinds_reveal_all(Battle *battle);
