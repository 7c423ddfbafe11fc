// The sentences that narration is made of. Each is written without its line break.
#pragma once

#include "base/text.h"
#include "battle/event.h"

// What one unit, or a line of `count`, is to do: `turn to face east and move 6" to D3`.
void tell_move(Text *text, const StartEvent *start, const Event *movers, int count);

// Whole sentences, with every die.
void tell_attack(Text *text, const Event *event);
void tell_morale(Text *text, const Event *event);
void tell_loss(Text *text, const Event *event);
