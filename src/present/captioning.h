// What the parts of a caption share.
#pragma once

#include "present/caption.h"

enum { MOST_NAMED = 3 };

typedef struct {
    Text *text;
    const StartEvent *start;
    const Moment *moment;
} Caption;

// The events of one kind in which one side's units are the subject.
typedef struct {
    const Event *items[MAX_UNITS_A_SIDE];
    int count;
} Deeds;

void caption_gather(const Caption *caption, Side side, bool (*fits)(const Event *), Deeds *deeds);

// Each of these starts a sentence.
void caption_start(const Caption *caption);
void caption_start_with_side(const Caption *caption, Side side, const char *verb);
void caption_start_with_unit(const Caption *caption, const UnitView *unit);

void caption_add_side(const Caption *caption, Side side);

// A unit with a name of its own goes by it: `King Arthur (Red6)`.
void caption_add_unit(const Caption *caption, const UnitView *unit);

// Whole sentences, or nothing if there is nothing to tell.
void caption_tell_deployment(const Caption *caption, Side side);
void caption_tell_movement(const Caption *caption, Side side);
void caption_tell_spells(const Caption *caption, Side side);
void caption_tell_hits(const Caption *caption, AttackKind kind);
void caption_tell_losses(const Caption *caption, Side side);
