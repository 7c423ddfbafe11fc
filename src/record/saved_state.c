#include "record/saved_state.h"

#include <string.h>

void saved_state_add(Record *record, const Battle *battle) {
    const State *state = battle->state;
    SavedUnit units[MAX_UNITS];
    for (UnitId id = 0; id < state->unit_count; id++)
        units[id] = (SavedUnit){state->units[id], type_of(battle, id)->name};
    SavedState saved = {
        .stage = state->stage,
        .side = state->side,
        .winner = state->winner,
        .first = state->first,
        .turn = state->turn,
        .phase = state->phase,
        .plans = {state->plans[RED], state->plans[BLUE]},
        .units = units,
        .unit_count = state->unit_count,
        .models = state_models(state),
        .model_count = state->model_count,
    };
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
    if (saved->unit_count != scenario_unit_count(scenario) ||
        saved->model_count != scenario_model_count(scenario))
        return false;
    *state = (State){
        .stage = (uint8_t)saved->stage,
        .side = (uint8_t)saved->side,
        .winner = (uint8_t)saved->winner,
        .first = (uint8_t)saved->first,
        .turn = (int16_t)saved->turn,
        .phase = (uint8_t)saved->phase,
        .plans = {saved->plans[RED], saved->plans[BLUE]},
        .unit_count = (int16_t)saved->unit_count,
        .model_count = (int16_t)saved->model_count,
    };
    for (int i = 0; i < saved->model_count; i++)
        state_models(state)[i] = (Model){.centre = saved->models[i].centre};
    for (UnitId id = 0; id < saved->unit_count; id++) {
        Unit *unit = &state->units[id];
        *unit = saved->units[id].unit;
        unit->type = find_type(scenario->rules, &saved->units[id]);
        if (!setup_allows_job(setup, unit_side(scenario, id), unit->job)) return false;
    }
    return state->stage != STAGE_MUSTER && state_is_sound(scenario, state);
}
