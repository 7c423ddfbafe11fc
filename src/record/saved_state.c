#include "record/saved_state.h"

#include <string.h>

void saved_state_add(Record *record, const Battle *battle) {
    const State *state = battle->state;
    SavedUnit units[MAX_UNITS];
    for (UnitId id = 0; id < state->unit_count; id++)
        units[id] = (SavedUnit){state->units[id], type_of(battle, id)->name};
    SavedState saved = {state->stage, state->side, state->winner,    state->turn,
                        state->phase, units,       state->unit_count};
    record_add(record, &(Item){.kind = ITEM_STATE, .state = saved});
}

// Variants of a type share its name, so the index is tried first.
static TypeId find_type(const Rules *rules, const SavedUnit *saved) {
    TypeId type = saved->unit.type;
    if (type < rules->type_count && strcmp(rules->types[type].name, saved->type_name) == 0)
        return type;
    for (type = 0; type < rules->type_count; type++)
        if (strcmp(rules->types[type].name, saved->type_name) == 0) return type;
    return NO_TYPE;
}

bool saved_state_load(const SavedState *saved, const Setup *setup, State *state) {
    const Scenario *scenario = setup->scenario;
    if (saved->unit_count != scenario_unit_count(scenario)) return false;
    *state = (State){(uint8_t)saved->stage,  (uint8_t)saved->side, (uint8_t)saved->phase,
                     (uint8_t)saved->winner, (int16_t)saved->turn, (int16_t)saved->unit_count};
    for (UnitId id = 0; id < saved->unit_count; id++) {
        Unit *unit = &state->units[id];
        *unit = saved->units[id].unit;
        unit->type = find_type(scenario->rules, &saved->units[id]);
        if (!setup_allows_job(setup, unit_side(scenario, id), unit->job)) return false;
    }
    return state->stage != STAGE_MUSTER && state_is_sound(scenario, state);
}
