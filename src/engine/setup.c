#include "engine/setup.h"

#include "engine/procedures/distance_roll.h"
#include "engine/procedures/forecast.h"
#include "engine/procedures/modifiers.h"
#include "engine/schedule/standing_rules.h"
#include "geometry/angle.h"
#include "rules/reads.h"
#include "table/footprints/restore.h"
#include "table/movement/route.h"
#include "table/queries/query_cache.h"

static const IndexPage *index_barriers(const Battle *battle, int type, Arena *arena) {
    const Going *going = battle->scenario->going;
    for (int like = 0; like < type; like++)
        if (going[like].barriers == going[type].barriers) return battle->barrier_indexes[like];
    IndexPage *pages = ARENA_NEW(arena, IndexPage, index_pages(going[type].barrier_count));
    for (int i = 0; i < going[type].barrier_count; i++)
        index_move(pages, i, NO_PATCH,
                   patch_of(battle->scale, &going[type].barriers[i].shape.bounds));
    return pages;
}

static void open_indexes(Battle *battle, Arena *arena) {
    int count = scenario_unit_count(battle->scenario);
    battle->scale = index_scale(battle->scenario->width, battle->scenario->depth);
    battle->unit_index = ARENA_NEW(arena, IndexPage, index_pages(count));
    battle->sites = ARENA_NEW(arena, Site, count);
    for (int i = 0; i < count; i++) battle->sites[i].patch = NO_PATCH;
    battle->barrier_indexes =
        ARENA_NEW(arena, const IndexPage *, SIDE_COUNT * battle->rules->type_count);
    for (int type = 0; type < SIDE_COUNT * battle->rules->type_count; type++)
        battle->barrier_indexes[type] = index_barriers(battle, type, arena);
}

static Footprint *measure_bases(const Rules *rules, Arena *arena) {
    Footprint *bases = ARENA_NEW(arena, Footprint, rules->type_count);
    for (int i = 0; i < rules->type_count; i++) {
        const UnitType *type = &rules->types[i];
        Box base = {.half_width = type->base_width / 2, .half_depth = type->base_depth / 2};
        bases[i] = footprint_of(&base, type->round_bases);
    }
    return bases;
}

static void open_rules(Battle *battle, Arena *arena) {
    int count = scenario_unit_count(battle->scenario);
    battle->passive = NO_UNIT;
    battle->readings = ARENA_NEW(arena, CounterView, count * MAX_UNIT_COUNTERS);
    battle->modifier_cache = modifier_cache_new(battle, arena);
    battle->standing_rules = standing_rules_new(battle, arena);
    battle->agenda.items = ARENA_NEW(arena, Occurrence, count * OCCURRENCES_A_UNIT);
    battle->agenda.room = count * OCCURRENCES_A_UNIT;
    battle->struck.ids = ARENA_NEW(arena, UnitId, count);
    battle->hits_due = ARENA_NEW(arena, int, count);
    battle->causes_due = ARENA_NEW(arena, uint8_t, count);
    battle->choices.question = ARENA_NEW(arena, Question, 2);
    battle->choices.unheard = battle->choices.question + 1;
    battle->choices.paused =
        arena_allocate(arena, 1, state_size(count, scenario_model_count(battle->scenario)));
}

Battle *battle_new(const Scenario *scenario, Arena *arena) {
    int count = scenario_unit_count(scenario);
    Battle *battle = ARENA_NEW(arena, Battle, 1);
    battle->scenario = scenario;
    battle->rules = scenario->rules;
    size_t size = state_size(count, scenario_model_count(scenario));
    battle->state = arena_allocate(arena, 1, size);
    battle->spare = arena_allocate(arena, 1, size);
    battle->everyone.ids = ARENA_NEW(arena, UnitId, count);
    battle->radii = ARENA_NEW(arena, Length, count);
    battle->paces = ARENA_NEW(arena, UnitType, count);
    battle->own_types = ARENA_NEW(arena, UnitType, count);
    battle->engagements = ARENA_NEW(arena, Bits, meets_by_zone(battle) ? count : 0);
    battle->shown = ARENA_NEW(arena, Vec, scenario_model_count(scenario));
    battle->bases = measure_bases(scenario->rules, arena);
    battle->front_arc = heading(scenario->rules->ranks.arc);
    battle->charge_odds = ARENA_NEW(arena, double, LONGEST_SUM + 1);
    open_indexes(battle, arena);
    battle->read_log = ARENA_NEW(arena, ReadLog, 1);
    battle->operations = ARENA_NEW(arena, uint64_t, OPERATION_COUNT);
    battle->traits_of_hits = traits_that_read(READS_CHANGEFUL);
    open_rules(battle, arena);
    battle->queries = query_cache_new(battle, arena);
    battle->forecasts = forecasts_new(battle, arena);
    battle->router = router_new(battle, arena);
    battle_restart(battle, 0);
    return battle;
}
