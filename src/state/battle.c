#include "state/battle.h"

#include "base/hash.h"
#include "rules/special.h"

static void recount_side(Battle *battle, Side side) {
    UnitList *list = &battle->on_table[side];
    *list = (UnitList){battle->everyone.ids + battle->everyone.count, 0};
    battle->friends[side] = battle->open[side] = (Bits){{0}};
    battle->waiting[side] = 0;
    UnitId end = end_unit(battle->scenario, side);
    for (UnitId id = first_unit(battle->scenario, side); id < end; id++) {
        battle->waiting[side] += unit_of(battle, id)->status == UNIT_WAITING;
        if (unit_of(battle, id)->status != UNIT_ON_TABLE) continue;
        list->ids[list->count++] = id;
        bits_add(&battle->friends[side], (unsigned)id);
        if (type_of(battle, id)->passes_friends) bits_add(&battle->open[side], (unsigned)id);
    }
    battle->everyone.count += list->count;
}

void battle_relist(Battle *battle) {
    battle->everyone.count = 0;
    recount_side(battle, RED);
    recount_side(battle, BLUE);
    battle->layout++;
}

static uint64_t hash_pose(const Battle *battle, UnitId id) {
    const Unit *unit = unit_of(battle, id);
    uint64_t seed = ((uint64_t)id * MAX_UNIT_TYPES + (uint64_t)unit->type) << 2 | unit->formation;
    if (unit->formation == FORMATION_RANKED)
        seed |= (uint64_t)unit->bases << 32 | (uint64_t)unit->files << 48;
    if (unit->formation == FORMATION_LOOSE) {
        Vec centres[MAX_MODELS_A_UNIT];
        for (int i = 0; i < unit->bases; i++) centres[i] = models_of(battle, id)[i].centre;
        seed += hash_of_bytes(centres, (size_t)unit->bases * sizeof *centres);
    }
    if (unit->extra_charge != 0) seed = hash_add_double(seed + 2, unit->extra_charge);
    if (unit->extra_range != 0) seed = hash_add_double(seed + 3, unit->extra_range);
    if (unit->has_own_move) seed = hash_add_double(seed + 1, unit->own_move);
    const struct {
        Box box;
        uint64_t seed;
    } whole = {unit->box, seed};
    return hash_of_bytes(&whole, sizeof whole);
}

void battle_resite(Battle *battle, UnitId unit) {
    Site *site = &battle->sites[unit];
    Patch before = site->patch;
    site->bounds = box_bounds(box_of(battle, unit));
    site->patch = patch_of(battle->scale, &site->bounds);
    site->places_asked = site->places_on = site->measured = 0;
    site->terrain_known = false;
    battle->settled[side_of(battle, unit)] = ++battle->layout;
    site->pose_hash = hash_pose(battle, unit);
    index_move(battle->unit_index, unit, before, site->patch);
    battle->radii[unit] = box_radius(box_of(battle, unit));
}

void battle_unsettle(Battle *battle) {
    battle->settled[RED] = battle->settled[BLUE] = ++battle->layout;
}

void unit_set_move(Battle *battle, UnitId id, Length move) {
    Unit *unit = unit_of(battle, id);
    const UnitType *type = &battle->rules->types[unit->type];
    unit->has_own_move = move != type->move || unit->extra_range != 0;
    unit->own_move = unit->has_own_move ? move : 0;
    if (!unit->has_own_move) return;
    battle->own_types[id] = *type;
    battle->own_types[id].move = move;
    battle->own_types[id].range = greatest(type->range + unit->extra_range, 0);
    Turning *turning = &battle->own_types[id].turning;
    if (move <= type->move || !turning->fast_is_straight) return;
    turning->move = (TurnLimits){0, 0};
    turning->standing_angle = 0;
    turning->about_face = turning->quarter_turn = FORBIDDEN;
    turning->backwards = turning->sideways = FORBIDDEN;
}

const Entry *unit_entry(const Battle *battle, UnitId unit) {
    const Unit *own = unit_of(battle, unit);
    const Entry *entry = own->returns_by ? &battle->scenario->special[own->returns_by - 1].way
                                         : scenario_entry(battle->scenario, unit);
    const Entry *rolled =
        entry->ways && own->arrival_roll ? entry->ways[own->arrival_roll - 1] : NULL;
    return rolled ? rolled : entry;
}

bool unit_is_due(const Battle *battle, UnitId unit) {
    const State *state = battle->state;
    return unit_of(battle, unit)->status == UNIT_WAITING && side_of(battle, unit) == state->side &&
           (state->stage == STAGE_DEPLOY || state->stage == STAGE_FIGHT) &&
           unit_entry(battle, unit)->turn <= state->turn && !unit_entry(battle, unit)->ways;
}

const Recruit *unit_recruit(const Battle *battle, UnitId unit) {
    return recruit_at(&battle->scenario->armies[side_of(battle, unit)],
                      unit_of(battle, unit)->recruit);
}

int troops_in_hiding(const Battle *battle, Side side) {
    const Army *army = &battle->scenario->armies[side];
    int left = army->blinds.hidden;
    const Unit *units = unit_of(battle, first_unit(battle->scenario, side));
    for (int i = 0; left > 0 && i < army->unit_count; i++)
        left -= units[i].recruit >= army->unit_count;
    return left;
}

UnitId side_general(const Battle *battle, Side side) {
    UnitId general = NO_UNIT;
    UnitId end = end_unit(battle->scenario, side);
    for (UnitId id = first_unit(battle->scenario, side); id < end; id++)
        if (type_of(battle, id)->hero &&
            (general == NO_UNIT ||
             unit_of(battle, id)->recruit < unit_of(battle, general)->recruit))
            general = id;
    return general;
}

const char *unit_name(const Battle *battle, UnitId unit) {
    const Recruit *recruit = unit_recruit(battle, unit);
    return recruit ? recruit->name : NULL;
}

DiceRequest battle_request(const Battle *battle, UnitId unit, Purpose purpose, Die die, int count) {
    const State *state = battle->state;
    return (DiceRequest){state->turn, state->side, state->phase,   unit,
                         purpose,     die,         .count = count, .activation = state->activation};
}

void battle_roll(Battle *battle, UnitId unit, Purpose purpose, Die die, int count, uint8_t *faces) {
    DiceRequest request = battle_request(battle, unit, purpose, die, count);
    dice_roll(&battle->dice, &request, faces);
}
