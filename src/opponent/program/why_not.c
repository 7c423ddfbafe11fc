#include "opponent/program/why_not.h"

#include "opponent/program/choosing.h"
#include "opponent/program/denial.h"
#include "opponent/program/rulebook.h"
#include "opponent/verbs/targets.h"
#include "opponent/verbs/verbs.h"
#include "table/footprints/models.h"

// How far a unit came toward getting a job. Of a rule's clauses and matches, the one that it came
// furthest with has the reason worth telling.
typedef enum { NOT_ITS_TYPE, NOT_NOW, NOT_SUCH_A_UNIT, NO_TARGET, CANNOT, TAKEN } Hurdle;

typedef struct {
    Scope scope; // With the unit as its actor.
    const Program *program;
    int rule;
    Evidence evidence;
} Inquiry;

static Text *say_of(Inquiry *inquiry, UnitId unit, const char *words) {
    Text *text = evidence_next(&inquiry->evidence);
    unit_write_id(text, inquiry->scope.battle->scenario, unit);
    text_format(text, " %s", words);
    return text;
}

static bool can_do(const Inquiry *inquiry, const Program *program, const Clause *clause) {
    Planner planner;
    planner_start(&planner, &inquiry->scope, program, inquiry->scope.actor);
    Plan plan;
    return plan_clause(&planner, clause, &plan);
}

// Finds the restraint that is in the way by doing without more and more of them.
static bool blame_restraint(Inquiry *inquiry, const Clause *clause, UnitId target) {
    Program freer = *inquiry->program;
    while (freer.restraint_count > 0) {
        freer.restraint_count--;
        if (!can_do(inquiry, &freer, clause)) continue;
        const ProgramRule *rule = &freer.rules[freer.restraints[freer.restraint_count].rule];
        Text *text = evidence_next(&inquiry->evidence);
        bool has_target = target != NO_UNIT && verb_is_hostile(clause->verb);
        text_add(text, has_target ? "to attack " : "that");
        if (has_target) unit_write_id(text, inquiry->scope.battle->scenario, target);
        text_format(text, " would break rule %d: %s", rule->number, rule->text);
        return true;
    }
    return false;
}

static UnitId best_target(const Inquiry *inquiry, const Aim *aim) {
    if (!aim_picks_unit(aim) && aim->kind != AIM_THAT_ENEMY) return NO_UNIT;
    Planner planner;
    planner_start(&planner, &inquiry->scope, inquiry->program, inquiry->scope.actor);
    Targets targets;
    targets_start(&targets, &planner, aim, &planner.mover.box);
    return targets_next(&targets);
}

static void tell_failure(Inquiry *inquiry, const Clause *clause, UnitId target) {
    const Battle *battle = inquiry->scope.battle;
    const Aim *aim = &clause->aim;
    UnitId unit = inquiry->scope.actor;
    Verb verb = clause_verb(clause, unit_of(battle, unit)->type);
    if (target != NO_UNIT && verb_is_hostile(verb)) {
        if (!deny_attack(&inquiry->evidence, battle,
                         verb == VERB_SHOOT ? ORDER_SHOOT : ORDER_CHARGE, unit, target))
            unit_write_id(say_of(inquiry, unit,
                                 verb == VERB_FLANK ? "cannot reach a flank of "
                                                    : "has too poor a chance against "),
                          battle->scenario, target);
        if (!clause->only_now && !aim_is_for_now(aim))
            text_add(inquiry->evidence.text, ". No move would bring that nearer");
        return;
    }
    PlaceId place = aim->kind == AIM_THAT_POSITION
                        ? inquiry->scope.match.position
                        : closest_place(&inquiry->scope, &aim->where, box_of(battle, unit)->centre);
    if (aim->kind == AIM_PLACE && place == NO_PLACE) {
        text_add(evidence_next(&inquiry->evidence), "there is no such place now");
    } else if (target == NO_UNIT && place != NO_PLACE) {
        text_add(say_of(inquiry, unit, "finds no room at or way to "),
                 battle->scenario->places[place].shown_name);
    } else if (target != NO_UNIT && verb != VERB_ACT) {
        unit_write_id(
            say_of(inquiry, unit,
                   verb == VERB_RETREAT ? "has no way to get away from " : "has no way to get to "),
            battle->scenario, target);
    } else {
        say_of(inquiry, unit, "cannot do that from where it stands");
    }
}

static void tell_who_took_it(Inquiry *inquiry) {
    const Battle *battle = inquiry->scope.battle;
    UnitList ours = battle->on_table[inquiry->scope.side];
    for (int i = 0; i < ours.count; i++) {
        const Unit *unit = unit_of(battle, ours.ids[i]);
        if (unit->job.rule == inquiry->rule && (unit->did & (DID_ORDER | DID_SHOOT)))
            say_of(inquiry, ours.ids[i], "was chosen for it");
    }
    if (inquiry->evidence.count == 0)
        text_add(evidence_next(&inquiry->evidence), "it is for another phase of the turn");
}

static Hurdle ask_clause(Inquiry *inquiry, const Clause *clause) {
    const Scope *scope = &inquiry->scope;
    const Program *program = inquiry->program;
    const Condition *condition = program->rules[inquiry->rule].condition;
    Evidence *evidence = &inquiry->evidence;
    UnitId unit = scope->actor;
    if (!bits_has(&clause->actors.types, (unsigned)unit_of(scope->battle, unit)->type)) {
        text_format(evidence_next(evidence), "it is not for %s",
                    type_of(scope->battle, unit)->name);
        return NOT_ITS_TYPE;
    }
    if (!condition_holds(scope, condition)) {
        deny_condition(evidence, scope, program, condition);
        return NOT_NOW;
    }
    if (!unit_fits(scope, &clause->actors, unit)) {
        deny_unit(evidence, scope, program, &clause->actors, unit);
        return NOT_SUCH_A_UNIT;
    }
    if (!is_within_call(scope->battle, unit, clause)) {
        say_of(inquiry, unit, "is in melee");
        return CANNOT;
    }
    if (can_do(inquiry, program, clause)) {
        tell_who_took_it(inquiry);
        return TAKEN;
    }
    UnitId target = best_target(inquiry, &clause->aim);
    if (target == NO_UNIT && aim_picks_unit(&clause->aim) && !clause->aim.where.words) {
        deny_all_units(evidence, scope, program, &clause->aim.units);
        return NO_TARGET;
    }
    if (!blame_restraint(inquiry, clause, target)) tell_failure(inquiry, clause, target);
    return CANNOT;
}

static bool asks_for_a_plan(const Condition *condition) {
    for (int i = 0; condition && i < condition->part_count; i++)
        if (asks_for_a_plan(&condition->parts[i])) return true;
    return condition && condition->kind == CONDITION_PLAN;
}

static bool turns_on_a_plan(const ProgramRule *rule) {
    for (const Clause *clause = rule->clauses; clause < rule->clauses + rule->clause_count;
         clause++) {
        for (int i = 0; i < clause->actors.trait_count; i++)
            if (asks_for_a_plan(clause->actors.traits[i].proviso)) return true;
        for (int i = 0; i < clause->aim.units.trait_count; i++)
            if (asks_for_a_plan(clause->aim.units.traits[i].proviso)) return true;
    }
    return asks_for_a_plan(rule->whole_condition);
}

void explain_passing_over(const Battle *battle, const Program *program, int index, UnitId unit,
                          bool keeps_secrets, Text *text) {
    const ProgramRule *rule = &program->rules[index];
    if (keeps_secrets && turns_on_a_plan(rule)) {
        text_add(text, "it depends on the secret plan");
        return;
    }
    Arena arena = {0};
    Inquiry inquiry = {scope_of(battle, side_of(battle, unit)), program, index, {0}};
    inquiry.scope.actor = unit;
    MatchList matches = match_list_new(battle->scenario, &arena);
    int count = rule->subject
                    ? condition_matches(&inquiry.scope, rule->subject, matches.items, matches.room)
                    : 0;
    // With no match, the subject is asked as any other fact is, and so is found wanting.
    inquiry.scope.subject = count > 0 ? rule->subject : NULL;
    if (count == 0) matches.items[count++] = NO_MATCH;
    size_t start = text->length;
    int furthest = -1;
    Length nearest = 0;
    for (int i = 0; i < count * rule->clause_count; i++) {
        Text reason = {0};
        Match match = inquiry.scope.match = matches.items[i / rule->clause_count];
        inquiry.evidence = (Evidence){&reason, 0};
        int hurdle = (int)ask_clause(&inquiry, &rule->clauses[i % rule->clause_count]);
        Length distance = match.unit == NO_UNIT ? 0 : units_distance(battle, unit, match.unit);
        if (hurdle > furthest || (hurdle == furthest && distance < nearest)) {
            furthest = hurdle;
            nearest = distance;
            text_truncate(text, start);
            text_add(text, text_string(&reason));
        }
        text_free(&reason);
    }
    arena_free(&arena);
}
