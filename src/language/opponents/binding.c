// What `it`, `that enemy` and `that position` stand for in one rule of an opponent.
//
// A condition about the table is asked once. One that speaks of the unit or of its target becomes
// a part of their description, and so is asked of each.
#include "language/conditions/descriptions.h"
#include "language/opponents/opponent.h"

enum { NEEDS_ACTOR = 1, NEEDS_MATCH = 2, NEEDS_BOTH = NEEDS_ACTOR | NEEDS_MATCH };

// `implied` is what a relation needs if it names no other unit.
static unsigned filter_needs(const Filter *filter, unsigned implied) {
    unsigned needs = 0;
    for (int i = 0; i < filter->trait_count; i++) {
        const Trait *trait = &filter->traits[i];
        if (trait->kind == TRAIT_MATCH) needs |= NEEDS_MATCH;
        if (is_relation(trait->kind))
            needs |= trait->others ? filter_needs(trait->others, NEEDS_ACTOR) : implied;
    }
    return needs;
}

// `its Range`.
static unsigned expression_needs(const Expression *expression) {
    if (!expression || expression->kind == EXPRESSION_TOTAL) return 0;
    return (expression->role == ROLE_OWNER ? NEEDS_ACTOR : 0) | expression_needs(expression->left) |
           expression_needs(expression->right);
}

static unsigned condition_needs(const Condition *condition) {
    if (!condition) return 0;
    bool of_role = condition->kind == CONDITION_ROLE;
    unsigned needs = filter_needs(&condition->units, of_role ? NEEDS_BOTH : NEEDS_ACTOR);
    if (condition->kind == CONDITION_DIE && condition->role == ROLE_ACTOR) needs |= NEEDS_ACTOR;
    needs |= expression_needs(condition->left) | expression_needs(condition->right);
    if (of_role) needs |= condition->role == ROLE_MATCH ? NEEDS_MATCH : NEEDS_ACTOR;
    for (int i = 0; i < condition->part_count; i++) needs |= condition_needs(&condition->parts[i]);
    return needs;
}

bool condition_stands_alone(Parser *parser, const Token *start, const Condition *condition) {
    return !condition_needs(condition) ||
           refuse(parser, start,
                  "Nothing here says which unit \"it\" or \"that enemy\" is. Write \"an enemy\" "
                  "or \"one of our units\".");
}

static const Condition *subject_of(const Condition *condition) {
    if (!condition) return NULL;
    if (condition_has_matches(condition)) return condition_needs(condition) ? NULL : condition;
    const Condition *subject = NULL;
    for (int i = 0; i < condition->part_count && condition->kind == CONDITION_ALL; i++) {
        const Condition *found = subject_of(&condition->parts[i]);
        // `For each` always says what the rule is about.
        if (found && (!subject || !found->text)) subject = found;
    }
    return subject;
}

static bool refuse_unknown_enemy(Parser *parser, const RuleDraft *draft) {
    if (!parser->in_paraphrase && tokens_include(draft->token, parser->at, "that"))
        in_two_minds(parser);
    return refuse(parser, draft->token,
                  "Nothing says which \"that enemy\" is. Start the rule \"If an enemy ...\", with "
                  "no \"or\" between its conditions, or write \"the closest enemy\".");
}

static bool check_aim(Parser *parser, const RuleDraft *draft, const Clause *clause) {
    const Condition *subject = draft->rule.subject;
    unsigned needs =
        filter_needs(&clause->actors, NEEDS_MATCH) | filter_needs(&clause->aim.units, 0);
    if (clause->aim.kind == AIM_THAT_ENEMY) needs |= NEEDS_MATCH;
    if ((needs & NEEDS_MATCH) && !matches_units(subject))
        return refuse_unknown_enemy(parser, draft);
    if (clause->aim.kind == AIM_THAT_POSITION && (!subject || subject->kind == CONDITION_SOME_UNIT))
        return refuse(parser, draft->token,
                      "Nothing says which \"that position\" is. Start the rule \"If a position ... "
                      "is empty\", with no \"or\" between its conditions, or name the place.");
    if (clause->aim.kind != AIM_THAT_ENEMY) return true;
    if (verb_is_friendly(clause->verb) && subject->units.whose == WHOSE_ENEMY)
        return refuse(parser, draft->token,
                      "Here \"that unit\" is an enemy. Start the rule \"If one of our units ...\", "
                      "or write \"the closest friend\".");
    return !verb_is_hostile(clause->verb) || subject->units.whose != WHOSE_OURS ||
           refuse_unknown_enemy(parser, draft);
}

static bool add_proviso(Parser *parser, Filter *filter, const Condition *condition) {
    Trait trait = trait_of(TRAIT_PROVISO, false);
    trait.proviso = condition;
    return filter_add(parser, filter, trait);
}

// `only charge Skirmishers if …` forbids a charge unless both the target and the condition fit.
static const Condition *converse_of(Parser *parser, const Condition *condition,
                                    Restraint *restraint) {
    if (restraint->targets.whose == WHOSE_ENEMY &&
        (restraint->targets.trait_count > 0 || restraint->targets.named)) {
        Condition fits = fact_of(CONDITION_ROLE);
        fits.role = ROLE_MATCH;
        fits.units = restraint->targets;
        restraint->targets = filter_of(WHOSE_ENEMY);
        condition_add(parser->arena, &condition, fits);
    }
    const Condition *converse = NULL;
    if (condition)
        condition_add(parser->arena, &converse, condition_negated(parser->arena, *condition));
    return converse;
}

static bool bind_restraint(Parser *parser, const RuleDraft *draft, const Condition *own,
                           Restraint *restraint) {
    const Condition *condition = draft->rule.condition;
    if (own) condition_add(parser->arena, &condition, *own);
    if (restraint->is_converse) condition = converse_of(parser, condition, restraint);
    if (restraint->is_converse && !condition)
        return refuse(parser, draft->token,
                      "It is not clear what \"only\" forbids here. Add \"if\" and a condition, or "
                      "say it with \"never\".");
    bool of_target = condition_needs(condition) & NEEDS_MATCH;
    if ((filter_needs(&restraint->units, NEEDS_MATCH) & NEEDS_MATCH) ||
        (of_target && restraint->kind < RESTRAINT_NEVER_CHARGE))
        return refuse_unknown_enemy(parser, draft);
    return !condition ||
           add_proviso(parser, of_target ? &restraint->targets : &restraint->units, condition);
}

// With no `If an enemy …`, `that enemy` is whichever the clause would pick.
static bool bind_clause(Parser *parser, const RuleDraft *draft, const Condition *condition,
                        Clause *clause) {
    if (!(condition_needs(condition) & NEEDS_MATCH) || matches_units(draft->rule.subject))
        return add_proviso(parser, &clause->actors, condition);
    if (!aim_picks_unit(&clause->aim) || clause->aim.units.whose == WHOSE_OURS)
        return refuse_unknown_enemy(parser, draft);
    return add_proviso(parser, &clause->aim.units, condition);
}

// `An enemy is within 6"` is true for one unit and false for another, so it cannot give the rule
// its matches. It becomes `an enemy`, which can, and `that enemy is within 6"`, which is asked of
// each unit. The condition is newly made, and so may still be changed.
static bool part_with_actor(Arena *arena, Condition *condition, bool friends_too) {
    for (int i = 0; i < condition->part_count && condition->kind == CONDITION_ALL; i++)
        if (part_with_actor(arena, (Condition *)&condition->parts[i], friends_too)) return true;
    if (!matches_units(condition) || condition_needs(condition) != NEEDS_ACTOR ||
        (condition->units.whose != WHOSE_ENEMY && !friends_too))
        return false;
    Condition *parts = ARENA_NEW(arena, Condition, 2);
    parts[0] = parts[1] = *condition;
    parts[0].units.trait_count = 0;
    parts[1].kind = CONDITION_ROLE;
    parts[1].role = ROLE_MATCH;
    *condition =
        (Condition){.kind = CONDITION_ALL, .parts = parts, .part_count = 2, .where = NOWHERE};
    return true;
}

// Whether the rule's orders speak of what its condition found.
static bool uses_match(const RuleDraft *draft) {
    for (int i = 0; i < draft->rule.clause_count; i++) {
        const Clause *clause = &draft->clauses[i];
        if (clause->aim.kind == AIM_THAT_ENEMY || clause->aim.kind == AIM_THAT_POSITION ||
            clause->chooser != CHOOSE_EACH ||
            filter_needs(&clause->actors, NEEDS_MATCH) & NEEDS_MATCH)
            return true;
    }
    return draft->rule.clause_count > 0 && condition_needs(draft->rule.condition) & NEEDS_MATCH;
}

// Only a whole rule is tried for each match. In one branch, `an enemy … charge it` is the closest
// enemy of whom the condition is true.
static bool speak_of_target(Condition *condition) {
    for (int i = 0; i < condition->part_count && condition->kind == CONDITION_ALL; i++)
        if (speak_of_target((Condition *)&condition->parts[i])) return true;
    if (condition->kind != CONDITION_SOME_UNIT || condition->units.whose != WHOSE_ENEMY)
        return false;
    condition->kind = CONDITION_ROLE;
    condition->role = ROLE_MATCH;
    return true;
}

// One unit of several cannot be chosen by a die for each.
static void share_die(const Condition *condition) {
    for (int i = 0; condition && i < condition->part_count; i++) share_die(&condition->parts[i]);
    if (condition && condition->kind == CONDITION_DIE) ((Condition *)condition)->role = ROLE_NOBODY;
}

// Settles which conditions are the whole rule's. With one branch, all are. In `If A, charge;
// otherwise hold`, the opening is only the first branch's.
static void share_out_conditions(Arena *arena, RuleDraft *draft) {
    ProgramRule *rule = &draft->rule;
    Branch *first = draft->branches;
    const Condition *opening = rule->condition;
    if (draft->branch_count == 1 && first->condition) {
        condition_add(arena, &rule->condition, *first->condition);
        first->condition = NULL;
    } else if (draft->branch_count > 1 && first[1].is_otherwise && !first->condition &&
               !first->if_able && opening && (opening->text || !condition_has_matches(opening))) {
        first->condition = opening;
        rule->condition = NULL;
    }
    bool all_each = true;
    for (int i = 0; i < rule->clause_count; i++)
        all_each &= draft->clauses[i].chooser == CHOOSE_EACH;
    if (all_each || draft->die.serial == rule->number + 1) return;
    share_die(rule->condition);
    for (int i = 0; i < draft->branch_count; i++) share_die(draft->branches[i].condition);
}

// `earlier` gathers what must be false for an `otherwise` to apply. A branch that turns on its
// target, or on being able, adds nothing to it: the units that it passes over go on to the next.
static bool bind_branch(Parser *parser, RuleDraft *draft, int index, const Condition **earlier) {
    const Branch *branch = &draft->branches[index];
    const Branch *next = index + 1 < draft->branch_count ? branch + 1 : NULL;
    const Condition *own = branch->condition;
    bool if_able = branch->if_able || (next && next->is_otherwise && !own);
    int end = next ? next->first_clause : draft->rule.clause_count;
    bool has_target = false;
    for (int i = branch->first_clause; i < end; i++) {
        Clause *clause = &draft->clauses[i];
        clause->only_now |= if_able;
        if (own && clause->aim.kind == AIM_THAT_ENEMY && !matches_units(draft->rule.subject) &&
            (has_target || speak_of_target((Condition *)own))) {
            has_target = true;
            clause->aim.kind = AIM_CLOSEST;
        }
        if (branch->is_otherwise && index > 0 && !matches_units(draft->rule.subject))
            aim_at_awaited(parser, branch[-1].condition, &clause->aim);
        settle_meanings(parser, draft, own, clause);
    }
    const Condition *whole = own;
    if (branch->is_otherwise && *earlier) condition_add(parser->arena, &whole, **earlier);
    if (own && !branch->if_able && !(condition_needs(own) & NEEDS_MATCH))
        condition_add(parser->arena, earlier, condition_negated(parser->arena, *own));
    for (int i = branch->first_clause; i < end; i++)
        if (!check_aim(parser, draft, &draft->clauses[i]) ||
            (whole && !bind_clause(parser, draft, whole, &draft->clauses[i])))
            return false;
    end = next ? next->first_restraint : draft->restraint_count;
    for (int i = branch->first_restraint; i < end; i++)
        if (!bind_restraint(parser, draft, whole, &draft->restraints[i])) return false;
    return true;
}

bool bind_condition(Parser *parser, RuleDraft *draft) {
    ProgramRule *rule = &draft->rule;
    share_out_conditions(parser->arena, draft);
    settle_range(parser, draft);
    if (rule->condition && !parser->loading->is_old_game && !subject_of(rule->condition) &&
        uses_match(draft))
        part_with_actor(parser->arena, (Condition *)rule->condition,
                        draft->clauses->aim.kind == AIM_THAT_ENEMY);
    rule->subject = subject_of(rule->condition);
    rule->whole_condition = rule->condition;
    const Condition *earlier = NULL;
    for (int i = 0; i < draft->branch_count; i++)
        if (!bind_branch(parser, draft, i, &earlier)) return false;
    unsigned needs = condition_needs(rule->condition);
    if (!(needs & NEEDS_ACTOR) && (!needs || matches_units(rule->subject))) return true;
    for (int i = 0; i < rule->clause_count; i++)
        if (!bind_clause(parser, draft, rule->condition, &draft->clauses[i])) return false;
    rule->condition = rule->subject;
    return true;
}
