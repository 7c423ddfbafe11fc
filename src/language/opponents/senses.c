// Words whose sense depends on who gets the order and what it is: `in range`, `can shoot`.
// Conditions are newly made, and so may still be changed.
#include "language/conditions/descriptions.h"
#include "language/opponents/opponent.h"
#include "language/rules/rulebook.h"

// In `If an enemy is in range, Cavalry charge it`, the range is that of a charge. To be `in range
// of an enemy` is still to be under its fire.
static void take_range_as_reach(const Filter *filter) {
    for (int i = 0; i < filter->trait_count; i++) {
        Trait *trait = (Trait *)&filter->traits[i];
        if (trait->kind == TRAIT_IN_RANGE && trait->amount == ANY_RANGE &&
            (!trait->others || trait->reversed))
            trait->kind = TRAIT_REACHABLE;
    }
}

static void range_is_reach(const Condition *condition) {
    for (int i = 0; condition && i < condition->part_count; i++)
        range_is_reach(&condition->parts[i]);
    if (condition) take_range_as_reach(&condition->units);
}

// Whether a clause is to charge, or is for troops that have no missiles.
static bool has_only_reach(const Scenario *scenario, const Clause *clause) {
    if (verb_is_hostile(clause->verb) && clause->verb != VERB_SHOOT && !clause->attacks)
        return true;
    for (int type = 0; scenario && type < scenario->rules->type_count; type++)
        if (bits_has(&clause->actors.types, (unsigned)type) &&
            scenario->rules->types[type].range > 0)
            return false;
    return scenario && clause->verb != VERB_SHOOT && clause->verb != VERB_ACT;
}

// `If it cannot charge, it advances` is said of any enemy, and not of the one that it goes toward.
static void ask_of_any_enemy(Arena *arena, const Condition *condition) {
    for (int i = 0; condition && i < condition->part_count; i++)
        ask_of_any_enemy(arena, &condition->parts[i]);
    if (!condition || condition->kind != CONDITION_ROLE || condition->role != ROLE_ACTOR) return;
    Filter enemies = filter_of(WHOSE_ENEMY);
    for (int i = 0; i < condition->units.trait_count; i++) {
        Trait *trait = (Trait *)&condition->units.traits[i];
        bool is_reach = trait->kind == TRAIT_NEAR_UNIT ||
                        (trait->kind >= TRAIT_IN_RANGE && trait->kind <= TRAIT_CHANCE);
        if (is_reach && !trait->others)
            trait->others = arena_copy(arena, &enemies, 1, sizeof enemies);
    }
}

// A unit `that can shoot` has missiles, but `if it can shoot` asks whether it has a target now.
static void ask_for_a_shot(Arena *arena, const Condition *condition) {
    for (int i = 0; condition && i < condition->part_count; i++)
        ask_for_a_shot(arena, &condition->parts[i]);
    if (!condition || condition->kind != CONDITION_ROLE || condition->role != ROLE_ACTOR) return;
    Filter enemies = filter_of(WHOSE_ENEMY);
    for (int i = 0; i < condition->units.trait_count; i++) {
        Trait *trait = (Trait *)&condition->units.traits[i];
        if (trait->kind != TRAIT_SHOOTER || trait->amount == HAS_MISSILES) continue;
        trait->kind = TRAIT_IN_RANGE;
        trait->reversed = true;
        trait->others = arena_copy(arena, &enemies, 1, sizeof enemies);
    }
}

void settle_range(const Parser *parser, const RuleDraft *draft) {
    for (int i = 0; i < draft->rule.clause_count; i++)
        if (!has_only_reach(parser->book->scenario, &draft->clauses[i])) return;
    if (draft->rule.clause_count > 0) range_is_reach(draft->rule.condition);
}

void settle_meanings(Parser *parser, const RuleDraft *draft, const Condition *own, Clause *clause) {
    if (!parser->loading->is_old_game) {
        ask_for_a_shot(parser->arena, own);
        ask_for_a_shot(parser->arena, draft->rule.condition);
    }
    if (!verb_is_hostile(clause->verb) && clause->verb != VERB_ACT &&
        !matches_units(draft->rule.subject) && !parser->loading->is_old_game) {
        ask_of_any_enemy(parser->arena, own);
        if (draft->rule.clause_count == 1) ask_of_any_enemy(parser->arena, draft->rule.condition);
    }
    resolve_aim(parser, &draft->rule, own, clause);
    // To face the enemy that it is fighting is a job for a unit in melee.
    const Trait *trait = clause->aim.units.traits;
    for (int i = 0; clause->verb == VERB_FACE && i < clause->aim.units.trait_count; i++)
        clause->in_melee |= trait[i].kind == TRAIT_FIGHTING && !trait[i].negated &&
                            !trait[i].others && !parser->loading->is_old_game;
    if (has_only_reach(parser->book->scenario, clause)) {
        range_is_reach(own);
        take_range_as_reach(&clause->actors);
    }
}
