#include "opponent/program/staff.h"

#include "opponent/program/defaults.h"
#include "table/movement/restraints.h"

// The side's units that have had no order this turn.
typedef struct {
    UnitId free[MAX_UNITS_A_SIDE]; // Those on the table and out of melee, and then those due.
    UnitId engaged[MAX_UNITS_A_SIDE];
    int free_count, due_count, engaged_count;
} Unordered;

static void list_rules(Staff *staff, Arena *arena) {
    const Program *program = staff->program;
    staff->live_rules = ARENA_NEW(arena, int16_t, program->rule_count + 1);
    staff->live_rules[program->rule_count] = (int16_t)program->rule_count;
    for (int i = program->rule_count - 1; i >= 0; i--)
        staff->live_rules[i] =
            bits_any(&program->rules[i].eligible_types) ? (int16_t)i : staff->live_rules[i + 1];
}

static bool reaches_melee(const Rules *rules, const Program *program) {
    bool any_retreats = false;
    for (int i = 0; i < rules->type_count; i++) any_retreats |= rules->types[i].retreats;
    for (int i = 0; i < program->rule_count; i++)
        for (int j = 0; j < program->rules[i].clause_count; j++) {
            const Clause *clause = &program->rules[i].clauses[j];
            if (clause->actions ? clause->actions & actions_using_the_move(rules)
                                : clause->in_melee && (any_retreats || clause->verb == VERB_FACE))
                return true;
        }
    return false;
}

Staff staff_make(const Battle *battle, Side side, const Program *program, Arena *arena) {
    Staff staff = {.battle = battle,
                   .program = program,
                   .matches = match_list_new(battle->scenario, arena),
                   .reaches_melee = reaches_melee(battle->rules, program),
                   .failures = failure_cache_new(battle, side, program, arena)};
    list_rules(&staff, arena);
    return staff;
}

// Lists the units that are due to deploy or arrive. One that appears in the midst of the table, or
// found no room to deploy, gets no order: the engine places it.
static void add_due_units(const Battle *battle, Side side, Unordered *units) {
    bool deploying = battle->state->stage == STAGE_DEPLOY;
    UnitId end = end_unit(battle->scenario, side);
    units->due_count = 0;
    for (UnitId id = first_unit(battle->scenario, side); id < end && battle->waiting[side] > 0;
         id++)
        if (unit_of(battle, id)->status == UNIT_WAITING && unit_is_due(battle, id) &&
            awaits_an_order(battle, id) &&
            (unit_entry(battle, id)->kind == ENTRY_DEPLOY) == deploying &&
            (deploying || scenario_allows(battle, id, ACTION_MOVE, &(Refusal){0})))
            units->free[units->free_count + units->due_count++] = id;
    units->free_count += units->due_count;
}

static void list_unordered(const Battle *battle, Side side, Unordered *units) {
    UnitList ours = battle->on_table[side];
    units->free_count = units->engaged_count = 0;
    for (int i = 0; i < ours.count; i++) {
        const Unit *unit = unit_of(battle, ours.ids[i]);
        bool waits = awaits_an_order(battle, ours.ids[i]);
        bool engaged = unit_in_melee(unit);
        units->free[units->free_count] = units->engaged[units->engaged_count] = ours.ids[i];
        units->free_count += waits & !engaged;
        units->engaged_count += waits & engaged;
    }
    add_due_units(battle, side, units);
}

static UnitList due_of(Unordered *units) {
    return (UnitList){units->free + units->free_count - units->due_count, units->due_count};
}

static bool turn_the_engaged(const Battle *battle, const Unordered *units, Order *order) {
    for (int i = 0; i < units->engaged_count; i++)
        if (turn_to_attacker(battle, units->engaged[i], order)) return true;
    return false;
}

// What comes before any numbered rule. A unit that turned could no longer retreat.
static bool act_by_reflex(const Staff *staff, const Scope *scope, Unordered *units, Order *order) {
    const Program *program = staff->program;
    if (choose_arrivals(scope, program, due_of(units), order)) return true;
    if (!staff->reaches_melee && turn_the_engaged(scope->battle, units, order)) return true;
    for (int i = 0;
         scope->battle->scenario->special_count > 0 && i < units->free_count - units->due_count;
         i++)
        if (escape_deadline(scope, program, units->free[i], order)) return true;
    for (int i = 0; i < program->restraint_count; i++) {
        const Restraint *restraint = &program->restraints[i];
        for (int j = 0; restraint_recalls(restraint) && j < units->free_count; j++)
            if (unit_fits(scope, &restraint->units, units->free[j]) &&
                return_to_area(scope, program, units->free[j], order))
                return true;
    }
    return false;
}

// Where the sides alternate, a unit in melee has to be picked to strike.
static bool act_without_a_rule(const Staff *staff, const Scope *scope, Unordered *units,
                               Order *order) {
    const Program *program = staff->program;
    if (staff->reaches_melee && turn_the_engaged(scope->battle, units, order)) return true;
    if (scope->battle->rules->alternates && units->engaged_count > 0) {
        order_start(order, ORDER_HOLD, units->engaged[0]);
        return true;
    }
    UnitList due = due_of(units);
    for (int i = 0; i < due.count; i++)
        if (come_on_unbidden(scope, program, due.ids[i], order)) return true;
    if (units->free_count == due.count) return false;
    order_start(order, ORDER_HOLD, units->free[0]);
    order->gap = scenario_allows(scope->battle, units->free[0], ACTION_MOVE, &(Refusal){0}) &&
                 !is_told_to_stand(scope, program, units->free[0], order);
    return true;
}

static bool ask_rule(Staff *staff, const Scope *scope, int rule, UnitList free, Order *order) {
    count_operations(scope->battle, OPERATION_RULE, free.count);
    staff->next_rule = rule;
    return rule_gives_order(scope, staff->program, rule, free, staff->matches, staff->failures,
                            order);
}

// From the rule `first` on, adding what is learnt to the cached decision if there is one.
static bool ask_rules(Staff *staff, const Scope *scope, int first, UnitList free,
                      Decision *decision, Order *order) {
    const Program *program = staff->program;
    ReadLog *log = scope->battle->read_log;
    Bits types = {{0}};
    for (int i = 0; i < free.count; i++)
        bits_add(&types, (unsigned)unit_of(scope->battle, free.ids[i])->type);
    for (int rule = staff->live_rules[first]; rule < program->rule_count;
         rule = staff->live_rules[rule + 1]) {
        if (!bits_meet(&types, &program->rules[rule].eligible_types)) continue;
        log->read_hits = false;
        bool orders = ask_rule(staff, scope, rule, free, order);
        if (decision) {
            bool may_differ = log->read_hits || (staff->decisions->uncached_rules >> rule & 1);
            decision->to_ask |= (uint64_t)may_differ << rule;
            decision->reached = (uint8_t)(orders && !may_differ ? rule : rule + 1);
            if (orders && !may_differ) decision_keep_order(decision, order);
        }
        if (orders) return true;
    }
    staff->next_rule = program->rule_count;
    if (decision) decision->reached = (uint8_t)program->rule_count;
    return false;
}

// A cached `end` says that no unit has a move left to make.
static bool repeat_decision(Staff *staff, const Decision *decision, Order *order) {
    staff->next_rule = decision->reached;
    staff->reflexes_done = true;
    decision_recall_order(decision, order);
    return order->kind != ORDER_END;
}

static bool order_a_free_unit(Staff *staff, const Scope *scope, Unordered *units,
                              Decision *decision, Order *order) {
    UnitList free = {units->free, units->free_count};
    for (int i = 0; staff->reaches_melee && i < units->engaged_count; i++)
        free.ids[free.count++] = units->engaged[i];
    if (free.count > 0 && staff->failures) failure_cache_catch_up(staff->failures);
    for (uint64_t rules = decision ? decision->to_ask : 0; rules; rules &= rules - 1)
        if (ask_rule(staff, scope, __builtin_ctzll(rules), free, order)) return true;
    if (decision && decision->has_order) return repeat_decision(staff, decision, order);
    int first = decision ? decision->reached : staff->next_rule;
    if (ask_rules(staff, scope, first, free, decision, order)) return true;
    bool acts = act_without_a_rule(staff, scope, units, order);
    if (!acts) order_start(order, ORDER_END, NO_UNIT);
    if (decision) decision_keep_order(decision, order);
    return acts;
}

static bool anyone_waits(const Battle *battle, Side side) {
    UnitList ours = battle->on_table[side];
    bool waits = battle->waiting[side] > 0;
    for (int i = 0; i < ours.count; i++) {
        const Unit *unit = unit_of(battle, ours.ids[i]);
        waits |= ((unit->did & DID_ORDER) == 0) & (unit->foes[FACE_FRONT] == NO_UNIT);
    }
    return waits;
}

bool staff_decide(Staff *staff, Order *order) {
    const Program *program = staff->program;
    const Battle *battle = staff->battle;
    if (!anyone_waits(battle, battle->state->side) && !staff->reaches_melee &&
        !battle->rules->alternates)
        return false;
    if (staff->layout != battle->layout || staff->phase != battle->state->phase ||
        battle->caches_off) {
        staff->layout = battle->layout;
        staff->phase = battle->state->phase;
        staff->next_rule = 0;
        staff->reflexes_done = false;
    }
    const Scope own = scope_of(battle, battle->state->side);
    const Scope *scope = &own;
    Decision *decision = NULL;
    if (staff->decisions && battle->state->stage == STAGE_FIGHT) {
        decision = decision_find(staff->decisions, battle, staff->next_rule);
        if (decision->has_order && !decision->to_ask)
            return repeat_decision(staff, decision, order);
    }
    Unordered units;
    list_unordered(battle, scope->side, &units);
    if (battle->state->stage == STAGE_DEPLOY)
        return choose_arrivals(scope, program, due_of(&units), order) ||
               deploy_at_stations(scope, program, due_of(&units), order);
    // Reflexes come before rules, so if a rule was asked in this position, no reflex applies.
    bool may_react = !staff->reflexes_done && !(decision && decision->to_ask);
    if (may_react && act_by_reflex(staff, scope, &units, order)) {
        if (decision && order->kind != ORDER_HOLD) decision_keep_order(decision, order);
        return true;
    }
    staff->reflexes_done = true;
    return order_a_free_unit(staff, scope, &units, decision, order);
}
