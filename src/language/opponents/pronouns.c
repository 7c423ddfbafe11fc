// What `it`, `they` and `that enemy` stand for where the condition finds no match for them.
// Conditions are newly made, and so may still be changed.
#include "language/conditions/descriptions.h"
#include "language/opponents/opponent.h"
#include "language/rules/rulebook.h"
#include "language/syntax/phrase.h"

static Condition *parts_of(const Condition *condition) { return (Condition *)condition->parts; }

// `a unit` and `Cavalry` may be any of ours, but `a friend` and `one of our units` are others.
static bool is_generic(const Condition *fact, bool named) {
    return fact->kind == CONDITION_SOME_UNIT && fact->units.whose == WHOSE_OURS &&
           (named || !fact->names_other);
}

static bool adopt_units(Condition *condition, bool named, Filter *actors) {
    bool adopted = false;
    for (int i = 0; i < condition->part_count && condition->kind <= CONDITION_NOT; i++)
        if (!adopted || condition->kind == CONDITION_ANY)
            adopted |= adopt_units(&parts_of(condition)[i], named, actors);
    if (!is_generic(condition, named)) return adopted;
    condition->kind = CONDITION_ROLE;
    condition->role = ROLE_ACTOR;
    actors->types = condition->units.types;
    actors->named = condition->units.named;
    return true;
}

// The Skirmishers of `If an enemy is within 6" of the Skirmishers, they retreat`.
static bool adopt_others(Condition *condition, Filter *actors) {
    for (int i = 0; i < condition->part_count && condition->kind <= CONDITION_NOT; i++)
        if (adopt_others(&parts_of(condition)[i], actors)) return true;
    for (int i = 0; i < condition->units.trait_count; i++) {
        Trait *trait = (Trait *)&condition->units.traits[i];
        if (!trait->others || trait->closest || trait->others->whose != WHOSE_OURS) continue;
        *actors = *trait->others;
        trait->others = NULL;
        return true;
    }
    return false;
}

bool adopt_subject(const Condition *condition, bool named, Filter *actors) {
    Condition *own = (Condition *)condition;
    return own && (adopt_units(own, false, actors) ||
                   (named && (adopt_units(own, true, actors) || adopt_others(own, actors))));
}

// The enemy that a description of one of our units brings in, as that enemy would be described.
// `ours` is how to speak of our unit: NULL if it is the one that gets the order.
static bool find_enemy(Parser *parser, const Filter *filter, const Filter *ours, Aim *aim) {
    for (int i = 0; i < filter->trait_count; i++) {
        Trait trait = filter->traits[i];
        bool fights = trait.kind >= TRAIT_IN_MELEE && trait.kind <= TRAIT_BESET;
        if (trait.negated || !(fights || (trait.others && trait.others->whose == WHOSE_ENEMY)))
            continue;
        if (fights) trait = trait_of(TRAIT_FIGHTING, false);
        aim->kind = AIM_CLOSEST;
        aim->units = fights ? filter_of(WHOSE_ENEMY) : *trait.others;
        aim->text = "such enemy";
        trait.others = ours;
        trait.closest = false;
        trait.reversed ^= true;
        return filter_add(parser, &aim->units, trait);
    }
    return false;
}

static bool find_enemy_in(Parser *parser, const Condition *condition, Aim *aim) {
    if (!condition) return false;
    for (int i = 0; i < condition->part_count && condition->kind == CONDITION_ALL; i++)
        if (find_enemy_in(parser, &condition->parts[i], aim)) return true;
    return condition->kind == CONDITION_ROLE && condition->role == ROLE_ACTOR &&
           find_enemy(parser, &condition->units, NULL, aim);
}

void aim_at_awaited(Parser *parser, const Condition *earlier, Aim *aim) {
    if (aim->kind != AIM_THAT_ENEMY || !earlier || earlier->kind != CONDITION_NOT) return;
    const Condition *awaited = earlier->parts;
    if (find_enemy_in(parser, awaited, aim) || awaited->kind != CONDITION_SOME_UNIT ||
        awaited->units.whose != WHOSE_ENEMY)
        return;
    aim->kind = AIM_CLOSEST;
    aim->units = awaited->units;
    aim->text = "such enemy";
}

// The last place that a condition names, or NULL.
static const Where *find_place(const Condition *condition) {
    if (!condition) return NULL;
    for (int i = condition->part_count - 1; i >= 0; i--) {
        const Where *found = find_place(&condition->parts[i]);
        if (found) return found;
    }
    const Trait *trait = filter_place(&condition->units);
    return condition->kind == CONDITION_ONLY ? &condition->where : trait ? &trait->where : NULL;
}

static void resolve_place(Parser *parser, const Where *where, Clause *clause) {
    if (!where || clause->verb == VERB_SHOOT || clause->verb == VERB_RETREAT ||
        clause->verb == VERB_SUPPORT || clause->verb == VERB_ACT)
        return;
    clause->aim.kind = AIM_PLACE;
    clause->aim.where = *where;
    if (verb_is_hostile(clause->verb)) aim_at_holders(parser, &clause->aim);
}

// In `charge the closest enemy in range, or else move toward it`, it is not in range.
static void take_up_aim(Parser *parser, const Aim *earlier, Aim *aim) {
    *aim = *earlier;
    aim->units.trait_count = 0;
    for (int i = 0; i < earlier->units.trait_count; i++) {
        const Trait *trait = &earlier->units.traits[i];
        if (trait->kind != TRAIT_PROVISO &&
            (trait->kind < TRAIT_IN_RANGE || trait->kind > TRAIT_CHANCE))
            filter_add(parser, &aim->units, *trait);
    }
}

void resolve_aim(Parser *parser, const ProgramRule *rule, const Condition *own, Clause *clause) {
    const Condition *subject = rule->subject;
    Aim *aim = &clause->aim;
    const Where *place = find_place(own) ? find_place(own) : find_place(rule->condition);
    const Clause *earlier = clause > rule->clauses ? clause - 1 : NULL;
    const Trait *stands = filter_place(&clause->actors);
    if (!place && stands) place = &stands->where;
    if (clause->chooser == CHOOSE_BY_LANDMARK) place = &clause->landmark;
    if (earlier && earlier->aim.kind == AIM_PLACE) place = &earlier->aim.where;
    bool has_place = subject && subject->kind != CONDITION_SOME_UNIT;
    if (aim->kind == AIM_THAT_POSITION && !has_place) resolve_place(parser, place, clause);
    if (aim->kind != AIM_THAT_ENEMY || verb_is_friendly(clause->verb)) return;
    if (matches_units(subject)) {
        Filter match = filter_of(WHOSE_ANY);
        if (subject->units.whose == WHOSE_OURS && verb_is_hostile(clause->verb) &&
            aim->says_enemy && filter_add(parser, &match, trait_of(TRAIT_MATCH, false)))
            find_enemy(parser, &subject->units, arena_copy(parser->arena, &match, 1, sizeof match),
                       aim);
    } else if (earlier && aim_picks_unit(&earlier->aim)) {
        take_up_aim(parser, &earlier->aim, aim);
    } else if (has_place && !verb_is_hostile(clause->verb) && clause->verb != VERB_RETREAT) {
        aim->kind = AIM_THAT_POSITION;
    } else if (!find_enemy_in(parser, own, aim) && !find_enemy_in(parser, rule->condition, aim) &&
               !find_enemy(parser, &clause->actors, NULL, aim) && !aim->says_enemy) {
        resolve_place(parser, place, clause);
    }
}
