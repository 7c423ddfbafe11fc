#include "battle/combat/circumstances.h"

#include "base/hash.h"
#include "battle/conditions/standing.h"
#include "model/where.h"

enum { CASES_KEPT = 512 };

typedef struct {
    uint64_t ground;  // The kinds of terrain under each of the two.
    uint32_t meeting; // All the rest, and never 0.
    uint32_t holding;
} Case;

struct Circumstances {
    uint32_t settled;
    bool local;
    Case cases[CASES_KEPT];
};

static bool is_absent(const Scenario *scenario, const Where *where) {
    return where_next(scenario, where, &(int){0}) == NO_PLACE;
}

// With `placed`, it is known just where the two stand, and not only on what kinds of terrain.
static bool trait_is_settled(const Scenario *scenario, const Trait *trait, bool placed) {
    switch (trait->kind) {
    case TRAIT_ON: return placed || (trait->where.place == NO_PLACE && !trait->where.several);
    case TRAIT_PARTLY_ON:
    case TRAIT_NEAR_PLACE: return placed || is_absent(scenario, &trait->where);
    case TRAIT_UPHILL: return !trait->others;
    case TRAIT_CHARGED:
    case TRAIT_SHOOTER: return true;
    default: return false;
    }
}

static bool is_settled(const Scenario *scenario, const Condition *condition, bool placed) {
    if (!condition) return true;
    switch (condition->kind) {
    case CONDITION_ALL:
    case CONDITION_ANY:
    case CONDITION_NOT:
    case CONDITION_ATTACK_KIND:
    case CONDITION_ATTACK_FACE:
    case CONDITION_FIRST_ROUND:
    case CONDITION_ROLE: break;
    default: return false;
    }
    for (int i = 0; i < condition->part_count; i++)
        if (!is_settled(scenario, &condition->parts[i], placed)) return false;
    for (int i = 0; i < condition->units.trait_count; i++)
        if (!trait_is_settled(scenario, &condition->units.traits[i], placed)) return false;
    return true;
}

static bool is_local(const Scenario *scenario, const Rules *rules) {
    for (int i = 0; i < rules->modifier_count; i++)
        if (!is_settled(scenario, rules->modifiers[i].condition, true)) return false;
    return true;
}

Circumstances *circumstances_new(const Scenario *scenario, Arena *arena) {
    const Rules *rules = scenario->rules;
    Circumstances *circumstances = ARENA_NEW(arena, Circumstances, 1);
    for (int i = 0; i < fewer(rules->modifier_count, MODIFIERS_SUMMED_UP); i++)
        circumstances->settled |=
            (uint32_t)is_settled(scenario, rules->modifiers[i].condition, false) << i;
    circumstances->local = is_local(scenario, rules);
    return circumstances;
}

bool modifiers_are_local(const Battle *battle) { return battle->circumstances->local; }

static uint32_t part_of(const Battle *battle, UnitId id) {
    const Unit *unit = unit_of(battle, id);
    return (uint32_t)unit->type << 2 | (uint32_t)side_of(battle, id) << 1 |
           ((unit->did & DID_CHARGE) != 0);
}

Summary circumstances_sum_up(const Scope *scope) {
    const Battle *battle = scope->battle;
    Circumstances *circumstances = battle->circumstances;
    uint64_t ground =
        (uint64_t)terrain_under(battle, scope->actor) << 32 | terrain_under(battle, scope->target);
    uint32_t meeting = part_of(battle, scope->actor) << 18 | part_of(battle, scope->target) << 8 |
                       scope->face << 4 | scope->attack << 2 | scope->side << 1 | 1;
    Case *own = &circumstances->cases[hash_add(ground, meeting) % CASES_KEPT];
    if (own->ground != ground || own->meeting != meeting) {
        *own = (Case){ground, meeting, 0};
        for (int i = 0; i < MODIFIERS_SUMMED_UP; i++)
            if ((circumstances->settled >> i & 1) &&
                condition_holds(scope, battle->rules->modifiers[i].condition))
                own->holding |= 1U << i;
    }
    return (Summary){circumstances->settled, own->holding};
}
