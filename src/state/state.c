#include "base/hash.h"
#include "state/battle.h"

static uint64_t pair(int high, int low) { return (uint64_t)(uint32_t)high << 32 | (uint32_t)low; }

static uint64_t hash_models(uint64_t hash, const State *state, const Unit *unit) {
    const uint64_t own[] = {pair(unit->formation, unit->files), pair(unit->engaged, unit->run),
                            pair(unit->champion, unit->champion_hits), pair(unit->quarry, 0)};
    hash = hash_add_all(hash, own, sizeof own / sizeof *own);
    const Model *models = state_models(state) + unit->first_model;
    for (int i = 0; i < unit->bases && unit->formation == FORMATION_LOOSE; i++)
        hash =
            hash_add(hash ^ bits_of_double(models[i].centre.x), bits_of_double(models[i].centre.y));
    return hash;
}

// What is 0 leaves the hash alone, so rules that declare nothing pay for nothing.
static uint64_t hash_counters(uint64_t hash, const int16_t *counters, int count) {
    for (int i = 0; i < count; i++)
        if (counters[i] != 0) hash = hash_add(hash, pair(i, counters[i]));
    return hash;
}

static uint64_t hash_declared(uint64_t hash, const Unit *unit) {
    const uint64_t own[] = {pair(unit->renewed, unit->hits_this_turn),
                            (uint64_t)unit->actions << 32 | unit->announced,
                            pair(unit->hits_this_phase, unit->inflicted)};
    if (own[0] | own[1] | own[2]) hash = hash_add_all(hash, own, sizeof own / sizeof *own);
    return hash_counters(hash, unit->counters, MAX_UNIT_COUNTERS);
}

static uint64_t hash_unit(uint64_t hash, const State *state, const Unit *unit) {
    const Box *box = &unit->box;
    const uint64_t own[] = {
        bits_of_double(box->centre.x),           bits_of_double(box->centre.y),
        bits_of_double(box->facing.x),           bits_of_double(box->facing.y),
        bits_of_double(box->half_width),         bits_of_double(box->half_depth),
        pair(unit->status, unit->did),           pair(unit->causes, unit->type),
        pair(unit->recruit, unit->bases),        pair(unit->losses, unit->hits),
        pair(unit->foes[0], unit->foes[1]),      pair(unit->foes[2], unit->foes[3]),
        pair(unit->returns, unit->arrival_roll), unit->freed_from};
    hash = hash_declared(hash_add_all(hash, own, sizeof own / sizeof *own), unit);
    return unit->formation == FORMATION_BLOCK ? hash : hash_models(hash, state, unit);
}

// Jobs and plans are left out, so that the same orders give the same hash whoever gave them.
uint64_t state_hash(const State *state) {
    const uint64_t own[] = {pair(state->stage, state->side), pair(state->phase, state->winner),
                            pair(state->turn, state->first)};
    uint64_t hash = hash_add_all(0, own, sizeof own / sizeof *own);
    if (state->activation > 0 || state->acting != NO_UNIT)
        hash = hash_add(hash, pair(state->activation, state->acting));
    hash = hash_counters(hash, state->budgets, SIDE_COUNT);
    for (int i = 0; i <= SIDE_COUNT; i++)
        hash = hash_counters(hash, state->counters[i], MAX_SIDE_COUNTERS);
    if (state->claims[RED] | state->claims[BLUE])
        hash = hash_add(hash, pair(state->claims[RED], state->claims[BLUE]));
    for (int i = 0; i < MAX_CARD_KINDS; i++)
        if (state->drawn[i]) hash = hash_add(hash, pair(-i, state->drawn[i]));
    for (int i = 0; i < state->unit_count; i++) hash = hash_unit(hash, state, &state->units[i]);
    return hash;
}

uint64_t state_sides_hash(const State *state) {
    return hash_add(hash_of_bytes(state->counters, sizeof state->counters),
                    pair(state->claims[RED], state->claims[BLUE]));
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

static bool is_near_the_table(Vec point) {
    return fabs(point.x) + fabs(point.y) <= 4.0 * MAX_LENGTH_MM;
}

static bool models_are_sound(const Scenario *scenario, const State *state, UnitId id) {
    const Unit *unit = &state->units[id];
    const Recruit *recruit = recruit_at(&scenario->armies[unit_side(scenario, id)], unit->recruit);
    if (!is_within(unit->formation, FORMATION_RANKED, FORMATION_LOOSE) ||
        unit->bases > recruit->models ||
        !is_within(unit->first_model, 0, state->model_count - recruit->models) ||
        !is_within(unit->champion, NO_MODEL, unit->bases - 1) || unit->champion_hits < 0 ||
        !is_within(unit->run, 0, UINT8_MAX))
        return false;
    for (int i = 0; i < unit->bases; i++)
        if (!is_near_the_table(state_models(state)[unit->first_model + i].centre)) return false;
    return true;
}

static bool shape_is_sound(const Scenario *scenario, const State *state, UnitId id) {
    const Unit *unit = &state->units[id];
    const UnitType *type = &scenario->rules->types[unit->type];
    const Box *box = &unit->box;
    bool counted = scenario->rules->units_are_models
                       ? models_are_sound(scenario, state, id)
                       : unit->formation == FORMATION_BLOCK && !unit->engaged &&
                             unit->bases <= type->bases && unit->champion == NO_MODEL;
    bool is_gone = unit->status == UNIT_ELIMINATED || unit->status == UNIT_DUMMY;
    if (!counted || (unit->bases > 0) == is_gone || unit->bases < 0 || unit->files < 1 ||
        !is_near_the_table(box->centre) || !(fabs(vec_length(box->facing) - 1) < TOLERANCE))
        return false;
    if (is_gone || unit->formation == FORMATION_LOOSE)
        return box->half_width > 0 && box->half_depth > 0 &&
               is_near_the_table((Vec){box->half_width, box->half_depth});
    Box proper = formation_box(type, unit->bases, unit->files, box->centre, box->facing);
    return proper.half_width == box->half_width && proper.half_depth == box->half_depth;
}

static bool unit_is_sound(const Scenario *scenario, const State *state, UnitId id) {
    const Unit *unit = &state->units[id];
    const Army *army = &scenario->armies[unit_side(scenario, id)];
    return unit->status <= UNIT_DUMMY && unit->arrival_roll <= ARRIVAL_ROLLS &&
           unit->returns_by <= scenario->special_count && is_within(unit->returns, 0, MAX_TURNS) &&
           is_within(unit->type, 0, scenario->rules->type_count - 1) &&
           is_within(unit->recruit, 0, recruit_count(army) - 1) &&
           is_within(unit->losses, 0, MAX_MODELS_A_UNIT) &&
           is_within(unit->hits, 0, MAX_HITS * MAX_MODELS_A_UNIT) &&
           is_within(unit->hits_this_turn | unit->hits_this_phase | unit->inflicted, 0,
                     NUMBER_CEILING) &&
           fabs(unit->extra_charge) <= MAX_LENGTH_MM && fabs(unit->extra_range) <= MAX_LENGTH_MM &&
           unit->own_move >= 0 && unit->own_move <= MAX_LENGTH_MM &&
           is_within(unit->job.rule, NO_RULE, MAX_RULES - 1) &&
           is_within(unit->job.clause, 0, MAX_CLAUSES_A_RULE - 1) &&
           is_within(unit->job.enemy, NO_UNIT, state->unit_count - 1) &&
           is_within(unit->job.position, NO_PLACE, scenario->place_count - 1) &&
           is_within(unit->quarry, NO_UNIT, state->unit_count - 1) &&
           foes_are_sound(scenario, state, id) &&
           (state->stage == STAGE_MUSTER ? unit->status == UNIT_WAITING
                                         : shape_is_sound(scenario, state, id));
}

// Each of the hidden troops has been revealed at most once, and there are blinds left for the rest.
static bool blinds_are_sound(const Scenario *scenario, const State *state, Side side) {
    const Army *army = &scenario->armies[side];
    const Unit *units = &state->units[first_unit(scenario, side)];
    Bits drawn = {{0}};
    int dummies = army->blinds.count - army->blinds.hidden;
    for (int i = 0; i < army->unit_count; i++) {
        bool was_blind = army->blinds.count > 0 && army->recruits[i].type == army->blinds.type;
        bool is_masked = army->blinds.count > 0 && units[i].type == army->blinds.type;
        bool is_dummy = units[i].status == UNIT_DUMMY;
        int lot = units[i].recruit - army->unit_count;
        if (is_masked > was_blind || is_dummy > is_masked ||
            (lot >= 0) != (was_blind && !is_masked))
            return false;
        dummies -= is_dummy;
        if (lot < 0) continue;
        if (bits_has(&drawn, (unsigned)(lot % army->blinds.hidden))) return false;
        bits_add(&drawn, (unsigned)(lot % army->blinds.hidden));
    }
    return dummies >= 0;
}

bool state_is_sound(const Scenario *scenario, const State *state) {
    if (state->unit_count != scenario_unit_count(scenario) ||
        state->model_count != scenario_model_count(scenario) || state->first >= SIDE_COUNT ||
        state->stage > STAGE_OVER || state->side >= SIDE_COUNT || state->winner > NO_SIDE ||
        !is_within(state->acting, NO_UNIT, state->unit_count - 1) ||
        !is_within(state->activation, 0, MAX_UNITS) ||
        state->phase >= scenario->rules->phase_count ||
        (state->claims[RED] & state->claims[BLUE]) ||
        !is_within(state->turn, 0, scenario->turns + scenario->extra_turns))
        return false;
    for (UnitId id = 0; id < state->unit_count; id++)
        if (!unit_is_sound(scenario, state, id)) return false;
    return state->stage == STAGE_MUSTER ||
           (blinds_are_sound(scenario, state, RED) && blinds_are_sound(scenario, state, BLUE));
}

Box formation_box(const UnitType *type, int count, int files, Vec centre, Vec facing) {
    int ranks = (count + files - 1) / files;
    return (Box){centre, facing, type->base_width * fewer(count, files) / 2,
                 type->base_depth * ranks / 2};
}
