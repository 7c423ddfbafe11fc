// The dice that a person rolled. They are kept when an order is taken back, so that undo cannot
// change a real roll any more than a generated one.
#pragma once

#include "record/record.h"

// Keeps a handful for the order that is about to be recorded.
void real_dice_keep(Record *record, const DiceRequest *request, const uint8_t *faces);

// The faces that were rolled for this very request before an undo, or NULL.
const uint8_t *real_dice_recall(Record *record, const DiceRequest *request);

// Frees the handfuls of item `first` and all later ones to be recalled.
void real_dice_release(Record *record, int first);

// The handful that was used last, or NULL.
Handful *real_dice_latest(const Record *record);
