#include "present/json/json_fields.h"

#include "present/words.h"

void json_side(Json *json, const char *name, Side side) {
    json_string(json, name, side == NO_SIDE ? NULL : side_word(side));
}

void json_unit_id(Json *json, const char *name, const UnitView *unit) {
    Text id = {0};
    words_id(&id, unit);
    json_string(json, name, unit->number > 0 ? text_string(&id) : NULL);
    text_free(&id);
}

void json_integer_unless(Json *json, const char *name, int value, int none) {
    if (value == none)
        json_null(json, name);
    else
        json_integer(json, name, value);
}

void json_strings(Json *json, const char *name, const char *const *strings, int count) {
    json_open_array(json, name);
    for (int i = 0; i < count; i++) json_string(json, NULL, strings[i]);
    json_close_array(json);
}

void json_dice(Json *json, const char *name, const uint8_t *dice, int count) {
    json_open_array(json, name);
    for (int i = 0; i < count; i++) json_integer(json, NULL, dice[i]);
    json_close_array(json);
}

void json_rule(Json *json, const Event *event) {
    json_integer_unless(json, "rule", event->rule, NO_RULE);
    json_string(json, "reason", is_given(event->reason) ? event->reason : NULL);
}
