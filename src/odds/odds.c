#include "odds/odds.h"

#include "engine/procedures/paths.h"
#include "engine/procedures/trace.h"
#include "odds/aftermath.h"
#include "odds/fight.h"
#include "odds/stage.h"

static bool can_shoot(const Rules *rules, const OddsQuery *query, Text *problem) {
    const UnitType *type = &rules->types[query->attacker.type];
    if (type->range == 0 || !rules_have_phase(rules, PHASE_SHOOT))
        text_format(problem, "%s cannot shoot. Ask for the odds in melee.", type->name);
    else if (query->charged)
        text_add(problem, "A unit that charged cannot shoot. Ask for one or the other.");
    else
        return true;
    return false;
}

static bool can_fight(const Rules *rules, const OddsQuery *query, Text *problem) {
    const UnitType *type = &rules->types[query->attacker.type];
    if (type->fights && rules_have_phase(rules, PHASE_MELEE)) return true;
    text_format(problem, "%s cannot strike in melee.", type->name);
    if (type->range > 0) text_add(problem, " Ask for the odds of its shooting.");
    return false;
}

static bool target_stands(const Rules *rules, const OddsQuery *query, Text *problem) {
    const UnitType *type = &rules->types[query->target.type];
    int limit = (query->target.models ? query->target.models : type->bases) * type->hits_a_base;
    if (query->hits >= 0 && query->hits < limit) return true;
    text_format(problem, "A unit of %s is eliminated at %d hits. It can have from 0 to %d.",
                type->name, limit, limit - 1);
    return false;
}

// In the order written, whichever weapon they apply to.
Reasons reasons_for(const Battle *battle, const Attack *attack, Arena *arena) {
    Modifiers all = battle->rules->modifiers;
    bool *applies = ARENA_NEW(arena, bool, all.count);
    Trace *trace = ARENA_NEW(arena, Trace, 1);
    for (int weapon = 0; weapon < MAX_WEAPONS_A_TYPE; weapon++) {
        if (attack->models[weapon] == 0) continue;
        (void)attack_describe(battle, attack, weapon, trace);
        for (int i = 0; i < all.count; i++)
            for (int j = 0; j < trace->why_count; j++)
                applies[i] |= trace->why[j] == all.items[i].text;
    }
    const char **sentences = NULL;
    int count = 0;
    for (int i = 0; i < all.count; i++)
        if (applies[i] && (count == 0 || sentences[count - 1] != all.items[i].text))
            *ARENA_PUSH(arena, sentences, count) = all.items[i].text;
    return (Reasons){sentences, count};
}

static void describe_weapons(Odds *odds, const Battle *battle, const Attack *attack,
                             const WeaponMeans *means, Arena *arena) {
    WeaponOdds *weapons = NULL;
    for (int i = 0; i < MAX_WEAPONS_A_TYPE; i++) {
        if (attack->models[i] == 0) continue;
        Trace *trace = ARENA_NEW(arena, Trace, 1);
        Attack unled = *attack;
        unled.with_champion = false;
        int dice = attack_describe(battle, &unled, i, trace);
        dice = attack_describe(battle, attack, i, trace) - dice;
        *ARENA_PUSH(arena, weapons, odds->weapon_count) =
            (WeaponOdds){&type_of(battle, ODDS_ATTACKER)->weapons[i],
                         attack->models[i],
                         means[i],
                         trace->roll,
                         trace->steps,
                         trace->pools,
                         trace->step_count,
                         dice};
        if (attack->models[i] > odds->models) odds->models = attack->models[i];
    }
    odds->weapons = weapons;
    const Recruit *attacker = &odds->query.attacker;
    if (attacker->ranked && attack->kind == ATTACK_MELEE)
        odds->ranks = (odds->models + attacker->files - 1) / attacker->files;
}

const Odds *odds_work_out(const Rules *rules, const OddsQuery *query, Arena *arena, Text *problem) {
    bool can_attack = (query->shooting ? can_shoot : can_fight)(rules, query, problem);
    if (!can_attack || !target_stands(rules, query, problem)) return NULL;
    Battle *battle = odds_stage(rules, query, arena, problem);
    if (!battle) return NULL;
    Odds *odds = ARENA_NEW(arena, Odds, 1);
    *odds = (Odds){.query = *query, .rules = rules};
    Attack attack = staged_attack(battle, query->shooting ? ATTACK_SHOOTING : ATTACK_MELEE);
    if (!is_block(battle, ODDS_ATTACKER)) attack.face = query->face;
    WeaponMeans means[MAX_WEAPONS_A_TYPE] = {0};
    odds->hits = attack_odds(battle, &attack, A_SECOND_OF_WORK, means, arena);
    if (odds->hits.count == 0) {
        text_add(problem, "This attack is too large to work out exactly, which is the limit for "
                          "odds. Ask about fewer models, or try playtest.");
        return NULL;
    }
    odds->reasons = reasons_for(battle, &attack, arena);
    describe_weapons(odds, battle, &attack, means, arena);
    odds_of_aftermath(odds, battle, &attack, arena);
    if (!is_block(battle, ODDS_ATTACKER)) return odds;
    odds->endurance = odds_of_endurance(battle, attack.kind, arena);
    if (!query->shooting) odds->fight = odds_of_fight(battle, arena);
    return odds;
}
