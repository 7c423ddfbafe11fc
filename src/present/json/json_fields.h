// What the files that write events as JSON share.
#pragma once

#include "present/json/json.h"

// Each is null for no side, no unit, or the value `none`.
void json_side(Json *json, const char *name, Side side);
void json_unit_id(Json *json, const char *name, const UnitView *unit);
void json_integer_unless(Json *json, const char *name, int value, int none);

void json_strings(Json *json, const char *name, const char *const *strings, int count);
void json_dice(Json *json, const char *name, const uint8_t *dice, int count);

// `rule` and `reason`.
void json_rule(Json *json, const Event *event);

// The members of the events that dice decide.
void json_attack(Json *json, const Event *event);
void json_morale(Json *json, const Event *event);
void json_roll(Json *json, const Event *event);
void json_loss(Json *json, const Event *event);
