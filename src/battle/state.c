#include "base/hash.h"
#include "battle/battle.h"

static uint64_t hash_all(uint64_t hash, const int *numbers, size_t count) {
    for (size_t i = 0; i < count; i++) hash = hash_add(hash, (uint32_t)numbers[i]);
    return hash;
}

static uint64_t hash_unit(uint64_t hash, const Unit *unit) {
    const Box *box = &unit->box;
    const double pose[] = {box->centre.x, box->centre.y,   box->facing.x,
                           box->facing.y, box->half_width, box->half_depth};
    const int counts[] = {unit->status,  unit->did,     unit->causes,    unit->type,
                          unit->recruit, unit->bases,   unit->tests_due, unit->hits,
                          unit->foes[0], unit->foes[1], unit->foes[2],   unit->foes[3]};
    hash = hash_add(hash, (uint64_t)unit->freed_from << 32 | (uint64_t)unit->returns << 8 |
                              unit->arrival_roll);
    for (size_t i = 0; i < sizeof pose / sizeof *pose; i++) hash = hash_add_double(hash, pose[i]);
    return hash_all(hash, counts, sizeof counts / sizeof *counts);
}

// Jobs are left out, so that the same orders give the same hash whoever gave them.
uint64_t state_hash(const State *state) {
    const int counts[] = {state->stage, state->side, state->phase, state->winner, state->turn};
    uint64_t hash = hash_all(0, counts, sizeof counts / sizeof *counts);
    for (int i = 0; i < state->unit_count; i++) hash = hash_unit(hash, &state->units[i]);
    return hash;
}

static bool is_within(int number, int low, int high) { return number >= low && number <= high; }

static bool foes_are_sound(const Scenario *scenario, const State *state, UnitId id) {
    for (int face = 0; face < FACE_COUNT; face++) {
        UnitId foe = state->units[id].foes[face];
        if (foe == NO_UNIT) continue;
        if (!is_within(foe, 0, state->unit_count - 1) || state->units[id].status != UNIT_ON_TABLE ||
            unit_side(scenario, foe) == unit_side(scenario, id) ||
            unit_face_against(&state->units[foe], id) == FACE_COUNT)
            return false;
    }
    return true;
}

static bool shape_is_sound(const Scenario *scenario, const Unit *unit) {
    const UnitType *type = &scenario->rules->types[unit->type];
    if (!is_within(unit->bases, unit->status != UNIT_ELIMINATED, type->bases)) return false;
    Box proper = type_box(type, unit->bases, unit->box.centre, unit->box.facing);
    bool placed = fabs(proper.centre.x) + fabs(proper.centre.y) <= 4.0 * MAX_LENGTH_MM &&
                  fabs(vec_length(proper.facing) - 1) < TOLERANCE;
    return placed &&
           (unit->status == UNIT_ELIMINATED || (proper.half_width == unit->box.half_width &&
                                                proper.half_depth == unit->box.half_depth));
}

static bool unit_is_sound(const Scenario *scenario, const State *state, UnitId id) {
    const Unit *unit = &state->units[id];
    const Army *army = &scenario->armies[unit_side(scenario, id)];
    return unit->status <= UNIT_LEFT && unit->arrival_roll <= ARRIVAL_ROLLS &&
           unit->returns_by <= scenario->special_count && is_within(unit->returns, 0, MAX_TURNS) &&
           is_within(unit->type, 0, scenario->rules->type_count - 1) &&
           is_within(unit->recruit, 0, army->unit_count - 1) &&
           is_within(unit->tests_due, 0, MAX_MODELS_A_UNIT) &&
           is_within(unit->hits, 0, MAX_HITS * MAX_MODELS_A_UNIT) &&
           is_within(unit->job.rule, NO_RULE, MAX_RULES - 1) &&
           is_within(unit->job.clause, 0, MAX_CLAUSES_A_RULE - 1) &&
           is_within(unit->job.enemy, NO_UNIT, state->unit_count - 1) &&
           is_within(unit->job.position, NO_PLACE, scenario->place_count - 1) &&
           foes_are_sound(scenario, state, id) &&
           (state->stage == STAGE_MUSTER ? unit->status == UNIT_WAITING
                                         : shape_is_sound(scenario, unit));
}

bool state_is_sound(const Scenario *scenario, const State *state) {
    if (state->unit_count != scenario_unit_count(scenario) || state->stage > STAGE_OVER ||
        state->side >= SIDE_COUNT || state->winner > NO_SIDE ||
        state->phase >= scenario->rules->phase_count || !is_within(state->turn, 0, scenario->turns))
        return false;
    for (UnitId id = 0; id < state->unit_count; id++)
        if (!unit_is_sound(scenario, state, id)) return false;
    return true;
}
