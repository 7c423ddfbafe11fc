#include "battle/odds/odds.h"

#include "battle/models/fray.h"
#include "battle/models/missiles.h"
#include "battle/odds/odds_fight.h"

static bool can_shoot(const Rules *rules, const OddsQuery *query, Text *problem) {
    const UnitType *type = &rules->types[query->attacker.type];
    if (type->range == 0 || !rules_have_phase(rules, PHASE_SHOOT))
        text_format(problem, "%s cannot shoot. Leave out --shooting for the odds in melee.",
                    type->name);
    else if (query->charged)
        text_add(problem, "A unit that charged cannot shoot. Leave out --charged or --shooting.");
    else
        return true;
    return false;
}

static bool can_fight(const Rules *rules, const OddsQuery *query, Text *problem) {
    const UnitType *type = &rules->types[query->attacker.type];
    if (type->fights && rules_have_phase(rules, PHASE_MELEE)) return true;
    text_format(problem, "%s cannot strike in melee.", type->name);
    if (type->range > 0) text_add(problem, " Add --shooting for the odds of a shot.");
    return false;
}

static bool target_stands(const Rules *rules, const OddsQuery *query, Text *problem) {
    const UnitType *type = &rules->types[query->target.type];
    int limit = (query->target.models ? query->target.models : type->bases) * type->hits_a_base;
    if (query->hits >= 0 && query->hits < limit) return true;
    text_format(problem, "A unit of %s is eliminated at %d hits. Give --hits from 0 to %d.",
                type->name, limit, limit - 1);
    return false;
}

static void work_out_for_blocks(Odds *odds, Battle *battle, Arena *arena) {
    AttackKind kind = odds->query.shooting ? ATTACK_SHOOTING : ATTACK_MELEE;
    odds->profile = odds_profile(battle, ODDS_ATTACKER, kind, &odds->reasons);
    odds->hits = distribution_of_hits(&odds->profile, arena);

    const State *staged = arena_copy(arena, battle->state, 1, size_of_state(battle->state));
    odds->endurance = odds_of_endurance(battle, kind, arena);
    battle_restore(battle, staged);
    if (kind == ATTACK_MELEE) odds->fight = odds_of_fight(battle, arena);
}

static bool work_out_for_models(Odds *odds, Battle *battle, Arena *arena, Text *problem) {
    const OddsQuery *query = &odds->query;
    Face face = query->flank ? FACE_RIGHT : FACE_FRONT;
    Volley volley = query->shooting ? missiles_in_full(battle, ODDS_ATTACKER, ODDS_TARGET)
                                    : fray_at_best(battle, ODDS_ATTACKER, ODDS_TARGET, face);
    odds->volley = odds_of_volley(battle, &volley, &odds->reasons, arena);
    odds->hits = odds->volley.damage;
    if (odds->hits.count == 0) {
        text_format(problem,
                    "This attack could do more than %d damage, which is the limit for odds.",
                    MOST_EXACT_DAMAGE);
        return false;
    }
    odds->losses = odds_of_losses(battle, &volley, odds->hits, arena);
    for (int i = 0; i < MAX_WEAPONS_A_TYPE; i++)
        if (volley.models[i] > odds->models) odds->models = volley.models[i];
    if (query->attacker.ranked && !query->shooting)
        odds->ranks = (odds->models + query->attacker.files - 1) / query->attacker.files;
    return true;
}

const Odds *odds_work_out(const Rules *rules, const OddsQuery *query, Arena *arena, Text *problem) {
    bool can_attack = (query->shooting ? can_shoot : can_fight)(rules, query, problem);
    if (!can_attack || !target_stands(rules, query, problem)) return NULL;
    Battle *battle = odds_stage(rules, query, arena, problem);
    if (!battle) return NULL;

    Odds *odds = ARENA_NEW(arena, Odds, 1);
    odds->query = *query;
    odds->rules = rules;
    if (rules->combat == COMBAT_WEAPONS)
        return work_out_for_models(odds, battle, arena, problem) ? odds : NULL;
    work_out_for_blocks(odds, battle, arena);
    return odds;
}

Distribution odds_of_attack(const Battle *battle, UnitId attacker, UnitId target, AttackKind kind,
                            Face face, Reasons *reasons, Arena *arena) {
    if (battle->rules->combat != COMBAT_WEAPONS) {
        Profile profile = profile_of(battle, attacker, target, kind, face, reasons);
        return distribution_of_hits(&profile, arena);
    }
    Volley volley = kind == ATTACK_SHOOTING ? missiles_at_best(battle, attacker, target)
                                            : fray_at_best(battle, attacker, target, face);
    return odds_of_volley(battle, &volley, reasons, arena).damage;
}
