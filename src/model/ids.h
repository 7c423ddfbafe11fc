// The small numbers by which the model and the battle name things.
#pragma once

#include <stdint.h>

typedef enum { RED, BLUE, SIDE_COUNT, NO_SIDE = SIDE_COUNT } Side;

// Red's units come first, then Blue's: Red1 is 0.
typedef int16_t UnitId;
typedef int16_t TypeId;
typedef int32_t PlaceId;

enum { NO_UNIT = -1, NO_TYPE = -1, NO_PLACE = -1, NO_RULE = -1 };

// A bit for each of the rules' kinds of terrain.
typedef uint32_t TerrainKinds;

typedef enum { ATTACK_MELEE, ATTACK_SHOOTING, ATTACK_MAGIC, ATTACK_KIND_COUNT } AttackKind;

static inline Side other_side(Side side) { return side == RED ? BLUE : RED; }
static inline const char *side_word(Side side) { return side == RED ? "Red" : "Blue"; }
