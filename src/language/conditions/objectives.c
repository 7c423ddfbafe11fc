// Where a battle is won and by which units, as the scenario has it.
#include "language/conditions/descriptions.h"
#include "rules/special.h"
#include "rules/where.h"

typedef struct {
    const Scenario *scenario;
    Arena *arena;
    PlaceId *places;
    int count;
    Side asking; // The side whose victory rule is being read.
} Search;

static void add_places(Search *search, const Where *where) {
    int cursor = 0;
    for (PlaceId place; (place = where_next(search->scenario, where, &cursor)) != NO_PLACE;) {
        int i = 0;
        while (i < search->count && search->places[i] != place) i++;
        if (i == search->count) *ARENA_PUSH(search->arena, search->places, search->count) = place;
    }
}

// A place matters if a side gains by being there, or by keeping the enemy away. One that a side
// only has to get out of does not.
static bool presence_pays(const Search *search, Whose whose, bool wanted) {
    bool theirs = whose == WHOSE_ENEMY || whose == (search->asking == RED ? WHOSE_BLUE : WHOSE_RED);
    return whose == WHOSE_ANY || wanted != theirs;
}

static bool wants_few(const Condition *condition) {
    return condition->kind == CONDITION_COUNT &&
           (condition->comparison < EXACTLY ||
            (condition->comparison == EXACTLY && condition->amount == 0));
}

// `wanted` is whether the side that is asking would have the condition hold.
static void search_condition(Search *search, const Condition *condition, bool wanted) {
    for (int i = 0; i < condition->part_count; i++) {
        bool against =
            condition->kind == CONDITION_NOT || (condition->kind == CONDITION_MORE && i > 0);
        search_condition(search, &condition->parts[i], wanted != against);
    }
    const Filter *units = &condition->units;
    if (condition->kind == CONDITION_ONLY && presence_pays(search, units->whose, wanted))
        add_places(search, &condition->where);
    wanted ^= wants_few(condition);
    for (int i = 0; i < units->trait_count; i++)
        if (presence_pays(search, units->whose, wanted != units->traits[i].negated))
            add_places(search, &units->traits[i].where);
}

Where scenario_objectives(const Scenario *scenario, Arena *arena) {
    Search search = {.scenario = scenario, .arena = arena};
    Where named = where_at(scenario->objective);
    add_places(&search, &named);
    if (scenario->rules)
        add_places(&search, &(Where){.place = NO_PLACE, .kinds = scenario->rules->claimed});
    for (int i = 0; i < scenario->victory_count; i++) {
        const VictoryRule *rule = &scenario->victory[i];
        search.asking = rule->side == NO_SIDE ? RED : rule->side;
        if (rule->condition) search_condition(&search, rule->condition, !rule->loses);
    }
    if (search.count < 2) return search.count ? where_at(search.places[0]) : NOWHERE;
    *ARENA_PUSH(arena, search.places, search.count) = NO_PLACE;
    return (Where){.place = NO_PLACE, .several = search.places};
}

typedef struct {
    Arena *arena;
    Filter *filters;
    int count;
} Gathered;

// The descriptions that a victory rule counts among the units that are lost, or have left.
static void gather_counted(Gathered *found, const VictoryRule *rule, const Condition *condition,
                           Census census) {
    for (int i = 0; i < condition->part_count; i++)
        gather_counted(found, rule, &condition->parts[i], census);
    if (condition->census != census) return;
    Filter units = condition->units;
    if (units.whose == WHOSE_OURS || units.whose == WHOSE_ENEMY) {
        bool red = (rule->side == RED) == (units.whose == WHOSE_OURS);
        units.whose = rule->side == NO_SIDE ? WHOSE_ANY : red ? WHOSE_RED : WHOSE_BLUE;
    }
    Bits others = bits_all();
    bits_remove_all(&others, &units.types);
    bool singled_out = units.trait_count > 0 || bits_any(&others);
    if (census == CENSUS_LEFT || singled_out)
        *ARENA_PUSH(found->arena, found->filters, found->count) = units;
}

void trait_from_victory(const Scenario *scenario, Arena *arena, Census census, Trait *trait) {
    Gathered found = {.arena = arena};
    for (int i = 0; scenario && i < scenario->victory_count; i++)
        if (scenario->victory[i].condition)
            gather_counted(&found, &scenario->victory[i], scenario->victory[i].condition, census);
    // A deadline that names no place is one to be off the table by.
    for (int i = 0; scenario && census == CENSUS_LEFT && i < scenario->special_count; i++)
        if (scenario->special[i].kind == SPECIAL_DEADLINE &&
            !filter_place(&scenario->special[i].units))
            *ARENA_PUSH(arena, found.filters, found.count) = scenario->special[i].units;
    trait->kind = TRAIT_AMONG;
    trait->name = census == CENSUS_LOST ? "is vital" : "needs to leave";
    trait->choices = found.filters;
    trait->amount = found.count;
}
