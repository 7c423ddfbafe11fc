#include "battle/odds.h"

#include "battle/odds_fight.h"

static bool has_phase(const Rules *rules, Phase phase) {
    for (int i = 0; i < rules->phase_count; i++)
        if (rules->phases[i] == phase) return true;
    return false;
}

static bool can_shoot(const Rules *rules, const OddsQuery *query, Text *problem) {
    const UnitType *type = &rules->types[query->attacker];
    if (type->range == 0 || !has_phase(rules, PHASE_SHOOT))
        text_format(problem, "%s cannot shoot. Leave out --shooting for the odds in melee.",
                    type->name);
    else if (query->charged)
        text_add(problem, "A unit that charged cannot shoot. Leave out --charged or --shooting.");
    else
        return true;
    return false;
}

static bool can_fight(const Rules *rules, const OddsQuery *query, Text *problem) {
    const UnitType *type = &rules->types[query->attacker];
    if (type->fights && has_phase(rules, PHASE_MELEE)) return true;
    text_format(problem, "%s cannot strike in melee.", type->name);
    if (type->range > 0) text_add(problem, " Add --shooting for the odds of a shot.");
    return false;
}

static bool target_stands(const Rules *rules, const OddsQuery *query, Text *problem) {
    const UnitType *type = &rules->types[query->target];
    int limit = type->bases * type->hits_a_base;
    if (query->hits >= 0 && query->hits < limit) return true;
    text_format(problem, "A unit of %s is eliminated at %d hits. Give --hits from 0 to %d.",
                type->name, limit, limit - 1);
    return false;
}

const Odds *odds_work_out(const Rules *rules, const OddsQuery *query, Arena *arena, Text *problem) {
    bool can_attack = (query->shooting ? can_shoot : can_fight)(rules, query, problem);
    if (!can_attack || !target_stands(rules, query, problem)) return NULL;
    Battle *battle = odds_stage(rules, query, arena, problem);
    if (!battle) return NULL;

    Odds *odds = ARENA_NEW(arena, Odds, 1);
    AttackKind kind = query->shooting ? ATTACK_SHOOTING : ATTACK_MELEE;
    odds->query = *query;
    odds->rules = rules;
    odds->profile = odds_profile(battle, ODDS_ATTACKER, kind, &odds->reasons);
    odds->hits = distribution_of_hits(&odds->profile, arena);

    const State *staged = arena_copy(arena, battle->state, 1, size_of_state(battle->state));
    odds->endurance = odds_of_endurance(battle, kind, arena);
    battle_restore(battle, staged);
    if (!query->shooting) odds->fight = odds_of_fight(battle, arena);
    return odds;
}
