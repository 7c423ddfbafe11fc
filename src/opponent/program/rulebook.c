#include "opponent/program/rulebook.h"

#include "opponent/program/choosing.h"
#include "opponent/verbs/targets.h"
#include "opponent/verbs/verbs.h"

typedef struct {
    Scope scope;
    const Program *program;
    int index;
    const ProgramRule *rule;
    Order *order;
    UnitList free;
    FailureCache *failures;
    unsigned actions; // The declared ones that are being asked for; or 0, and then it is jobs.
} Trial;

MatchList match_list_new(const Scenario *scenario, Arena *arena) {
    int room = (scenario_unit_count(scenario) + 1) * scenario->place_count;
    return (MatchList){ARENA_NEW(arena, Match, room), ARENA_NEW(arena, double, room), room};
}

unsigned actions_using_the_move(const Rules *rules) {
    unsigned actions = 0;
    for (int i = 0; i < rules->action_count; i++)
        actions |= (unsigned)rules->actions[i].uses_move << i;
    return actions;
}

static bool give(const Trial *trial, int clause, const Plan *plan) {
    Match match = trial->scope.match;
    if (match.unit == NO_UNIT) match.unit = plan->target;
    *trial->order = plan->order;
    trial->order->job = (Job){(int16_t)trial->index, (int16_t)trial->rule->number, (int16_t)clause,
                              match.unit, match.position};
    return true;
}

static int count_fitting(const Trial *trial, const Clause *clause) {
    Scope scope = trial->scope;
    UnitList ours = scope.battle->on_table[scope.side];
    int count = 0;
    for (int i = 0; i < ours.count; i++) {
        scope.actor = ours.ids[i];
        count += unit_fits(&scope, &clause->actors, scope.actor);
    }
    return count;
}

// By a general, whose orders come from no rule of the program that he follows.
static bool was_sent_to(const Trial *trial, const Unit *unit, PlaceId place) {
    return unit->job.position == place && unit->job.rule >= trial->program->rule_count &&
           (unit->did & DID_ORDER);
}

// Whether this match has had its units. Two enemies that threaten one position need only one
// unit to block it, so a match is known by the half of it that the clause is about.
static bool is_served(const Trial *trial, int index) {
    const Battle *battle = trial->scope.battle;
    const Clause *clause = &trial->rule->clauses[index];
    Match match = trial->scope.match;
    bool any_enemy = clause->aim.kind == AIM_THAT_POSITION || match.unit == NO_UNIT;
    bool any_position = clause->aim.kind == AIM_THAT_ENEMY;
    UnitList ours = battle->on_table[trial->scope.side];
    int served = 0;
    for (int i = 0; i < ours.count; i++) {
        const Unit *unit = unit_of(battle, ours.ids[i]);
        served += clause->aim.kind == AIM_THAT_POSITION && was_sent_to(trial, unit, match.position);
        served += clause->actions ? (unit->actions >> FIXED_ACTIONS & clause->actions) != 0
                                  : unit->job.rule == trial->index && unit->job.clause == index &&
                                        (unit->did & (DID_ORDER | DID_SHOOT)) &&
                                        (any_enemy || unit->job.enemy == match.unit) &&
                                        (any_position || unit->job.position == match.position);
    }
    return served >=
           (clause->share > 0 ? clause->share * count_fitting(trial, clause) : clause->count);
}

static bool try_clauses(Trial *trial, Match match) {
    trial->scope.match = match;
    if (!condition_holds(&trial->scope, trial->rule->condition)) return false;
    for (int i = 0; i < trial->rule->clause_count; i++) {
        const Clause *clause = &trial->rule->clauses[i];
        Clause narrowed;
        if (clause->actions || trial->actions) {
            narrowed = *clause;
            narrowed.actions &= trial->actions ? trial->actions
                                               : actions_using_the_move(trial->scope.battle->rules);
            if (!narrowed.actions) continue;
            clause = &narrowed;
        }
        Plan plan;
        if ((clause->chooser == CHOOSE_EACH || !is_served(trial, i)) &&
            choose_unit(&trial->scope, trial->program, clause, trial->free,
                        failure_cache_for(trial->failures, trial->index, i), &plan))
            return give(trial, i, &plan);
    }
    return false;
}

static bool keeps_blocking(const Trial *trial, UnitId id) {
    const Battle *battle = trial->scope.battle;
    const Unit *unit = unit_of(battle, id);
    if (unit->job.rule != trial->index || unit_in_melee(unit)) return false;
    const Clause *clause = program_clause(trial->program, unit->job);
    return clause && clause->verb == VERB_BLOCK && unit->job.enemy != NO_UNIT &&
           unit->job.position != NO_PLACE &&
           can_reach_place(battle, unit->job.enemy, unit->job.position, id);
}

static bool renew_block(Trial *trial, UnitId id, Match match) {
    Job job = unit_of(trial->scope.battle, id)->job;
    trial->scope.match = match;
    if (!condition_holds(&trial->scope, trial->rule->condition) || is_served(trial, job.clause))
        return false;
    Planner planner;
    planner_start(&planner, &trial->scope, trial->program, id);
    Plan plan;
    return plan_clause(&planner, program_clause(trial->program, job), &plan) &&
           give(trial, job.clause, &plan);
}

// A unit in a position hides the very threat that it answers, so its match is kept for it. All
// such units get their orders before any can be sent elsewhere.
static bool try_kept_blocks(Trial *trial) {
    const Battle *battle = trial->scope.battle;
    UnitList ours = battle->on_table[trial->scope.side];
    Match kept[MAX_UNITS_A_SIDE];
    int count = 0;
    for (int i = 0; i < ours.count; i++) {
        const Unit *unit = unit_of(battle, ours.ids[i]);
        if (!keeps_blocking(trial, ours.ids[i])) continue;
        kept[count] = (Match){unit->job.enemy, unit->job.position};
        if (awaits_an_order(battle, ours.ids[i]) && renew_block(trial, ours.ids[i], kept[count]))
            return true;
        count++;
    }
    for (int i = 0; i < count; i++)
        if (try_clauses(trial, kept[i])) return true;
    return false;
}

static bool is_free(const Unit *unit) { return !(unit->did & DID_ORDER) && !unit_in_melee(unit); }

static bool is_manned(const Scope *scope, PlaceId place) {
    UnitList ours = scope->battle->on_table[scope->side];
    for (int i = 0; i < ours.count; i++) {
        const Unit *unit = unit_of(scope->battle, ours.ids[i]);
        if (is_free(unit) && place_holds(scope->battle->scenario, place, &unit->box)) return true;
    }
    return false;
}

// Nearest to our units first; and of one enemy's positions, nearest to that enemy.
static double match_key(const Scope *scope, Match match) {
    const Battle *battle = scope->battle;
    const Place *places = battle->scenario->places;
    // A place keeps the unit that it has, or that is nearest, before another can call it away.
    bool of_places = scope->subject->kind == CONDITION_EACH_PLACE;
    if (of_places && is_manned(scope, match.position)) return -1;
    Vec point =
        match.unit != NO_UNIT ? box_of(battle, match.unit)->centre : places[match.position].middle;
    UnitList ours = battle->on_table[scope->side];
    double nearest = INFINITY;
    for (int i = 0; i < ours.count; i++) {
        if (of_places && !is_free(unit_of(battle, ours.ids[i]))) continue;
        Vec gap = vec_between(point, box_of(battle, ours.ids[i])->centre);
        nearest = least(nearest, vec_dot(gap, gap));
    }
    double key = nearest < INFINITY ? rounded(sqrt(nearest)) : 0;
    if (match.unit == NO_UNIT || match.position == NO_PLACE) return key;
    return key + vec_distance(point, places[match.position].middle) / (4096.0 * MAX_LENGTH_MM);
}

static bool try_matches(Trial *trial, MatchList matches) {
    int count = condition_matches(&trial->scope, trial->rule->subject, matches.items, matches.room);
    for (int i = 0; i < count; i++)
        matches.keys[i] = count > 1 ? match_key(&trial->scope, matches.items[i]) : 0;
    for (int tried = 0; tried < count; tried++) {
        int next = 0;
        for (int i = 1; i < count; i++)
            if (matches.keys[i] < matches.keys[next]) next = i;
        matches.keys[next] = INFINITY;
        if (try_clauses(trial, matches.items[next])) return true;
    }
    return false;
}

// Finding matches is the dear part, and is not worth it if the turn or the plan is wrong.
static bool is_in_season(const Scope *scope, const Condition *condition) {
    for (int i = 0; i < condition->part_count && condition->kind == CONDITION_ALL; i++) {
        const Condition *part = &condition->parts[i];
        if (part->kind >= CONDITION_TURN && part->kind <= CONDITION_PLAN &&
            !condition_holds(scope, part))
            return false;
    }
    return true;
}

// A unit that blocks keeps its job even if it no longer fits the clause.
static bool may_keep_blocks(const ProgramRule *rule) {
    for (int i = 0; i < rule->clause_count; i++)
        if (rule->clauses[i].verb == VERB_BLOCK) return true;
    return false;
}

bool rule_gives_order(const Scope *scope, const Program *program, int rule, UnitList free,
                      MatchList matches, FailureCache *failures, Order *order) {
    const ProgramRule *own = &program->rules[rule];
    if (own->condition && !is_in_season(scope, own->condition)) return false;
    Trial trial = {*scope, program, rule, own, order, free, failures, 0};
    trial.scope.subject = own->subject;
    if (!own->subject) return try_clauses(&trial, NO_MATCH);
    return (may_keep_blocks(own) && try_kept_blocks(&trial)) ||
           (free.count > 0 && try_matches(&trial, matches));
}

bool rule_gives_action(const Scope *scope, const Program *program, int rule, UnitList units,
                       MatchList matches, unsigned actions, Order *order) {
    const ProgramRule *own = &program->rules[rule];
    if (!(rule_actions(own) & actions)) return false;
    Trial trial = {*scope, program, rule, own, order, units, NULL, actions};
    trial.scope.subject = own->subject;
    return own->subject ? try_matches(&trial, matches) : try_clauses(&trial, NO_MATCH);
}
