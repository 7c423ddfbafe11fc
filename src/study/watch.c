#include "study/watch.h"

#include "engine/setup.h"

#include <string.h>

// The rule is emptied and not removed, so that the other rules keep their indices.
static Program program_without(const Program *program, int rule, Arena *arena) {
    Program rest = *program;
    ProgramRule *rules =
        arena_copy(arena, program->rules, (size_t)program->rule_count, sizeof *rules);
    rules[rule].clause_count = 0;
    rules[rule].eligible_types = (Bits){{0}};
    rest.rules = rules;
    Restraint *restraints = ARENA_NEW(arena, Restraint, program->restraint_count);
    rest.restraints = restraints;
    rest.restraint_count = 0;
    for (int i = 0; i < program->restraint_count; i++)
        if (program->restraints[i].rule != rule)
            restraints[rest.restraint_count++] = program->restraints[i];
    return rest;
}

Auditee auditee_make(const Scenario *scenario, Side side, const Player *player, Arena *arena) {
    const Program *program =
        player->kind == PLAYER_PROGRAM ? player->program : ARENA_NEW(arena, Program, 1);
    Program *without = ARENA_NEW(arena, Program, program->rule_count);
    for (int i = 0; i < program->rule_count; i++) without[i] = program_without(program, i, arena);
    Program *unrestrained = arena_copy(arena, program, 1, sizeof *program);
    unrestrained->restraint_count = 0;
    return (Auditee){scenario, side, player, program, without, unrestrained};
}

static Contest trial_make(const Auditee *auditee, Arena *arena) {
    Scenario *endless = arena_copy(arena, auditee->scenario, 1, sizeof *endless);
    endless->turns = MAX_TURNS + 2;
    endless->victory_count = 0;
    Contest trial = {.battle = battle_new(endless, arena)};
    trial.commanders[auditee->side] =
        commander_new(trial.battle, auditee->side, auditee->player, arena);
    return trial;
}

Watch *watch_new(const Auditee *auditee, Arena *arena) {
    Watch watch = {
        .auditee = auditee,
        .before = battle_new(auditee->scenario, arena),
        .after = battle_new(auditee->scenario, arena),
        .tracker = tracker_new(auditee, arena),
        .trial = trial_make(auditee, arena),
        .trial_tracker = tracker_new(auditee, arena),
        .matches = match_list_new(auditee->scenario, arena),
        .sightings = ARENA_NEW(arena, Sighting, slot_count(auditee)),
        .types = ARENA_NEW(arena, Bits, slot_count(auditee)),
        .orders = ARENA_NEW(arena, int, auditee->program->rule_count),
        .stages = ARENA_NEW(arena, RuleStage, auditee->program->rule_count),
    };
    return arena_copy(arena, &watch, 1, sizeof watch);
}

Sighting sighting_of(const Watch *watch, HoleKind kind, int rule, UnitId unit, UnitId enemy) {
    return (Sighting){
        .kind = kind,
        .rule = rule,
        .turn = watch->before->state->turn,
        .unit = unit,
        .enemy = enemy,
        .type = unit_of(watch->after, unit)->type,
        .enemy_type = enemy == NO_UNIT ? (TypeId)NO_TYPE : unit_of(watch->now, enemy)->type,
        .place = NO_PLACE,
        .other_rule = NO_RULE,
    };
}

void watch_note(Watch *watch, Sighting sighting) {
    int slot = slot_of(watch->auditee, sighting.kind, sighting.rule);
    if (!watch_saw(watch, slot) || (sighting.telling && !watch->sightings[slot].telling))
        watch->sightings[slot] = sighting;
    bits_add(&watch->types[slot], (unsigned)sighting.type);
}

bool watch_lacks(const Watch *watch, HoleKind kind, int rule, UnitId unit) {
    return !bits_has(&watch->types[slot_of(watch->auditee, kind, rule)],
                     (unsigned)unit_of(watch->after, unit)->type);
}

int watch_matches(const Watch *watch, const Battle *battle, int rule) {
    const ProgramRule *own = &watch->auditee->program->rules[rule];
    Match *items = watch->matches.items;
    Scope scope = scope_of(battle, watch->auditee->side);
    items[0] = NO_MATCH;
    int found =
        own->subject ? condition_matches(&scope, own->subject, items, watch->matches.room) : 1;
    scope.subject = own->subject;
    int count = 0;
    for (int i = 0; i < found; i++) {
        scope.match = items[i];
        if (condition_holds(&scope, own->condition)) items[count++] = items[i];
    }
    return count;
}

void watch_plan(const Watch *watch, const Battle *battle, const Program *program, Match match,
                UnitId unit, Planner *planner) {
    Scope scope = scope_of(battle, watch->auditee->side);
    scope.match = match;
    planner_start(planner, &scope, program, unit);
}

static void look_at_unit(Watch *watch, UnitId unit) {
    if (bits_has(&watch->tracker->gaps, (unsigned)unit)) {
        Sighting gap = sighting_of(watch, HOLE_GAP, NO_RULE, unit, NO_UNIT);
        gap.telling = watch->after->on_table[other_side(watch->auditee->side)].count > 0;
        watch_note(watch, gap);
    }
    seek_cut_off(watch, unit);
    if (watch->only_faults) return;
    seek_exposed(watch, unit);
    seek_restrained(watch, unit);
    seek_slow_turn(watch, unit);
}

// The general gives some orders by following a library program. Those jobs name that program's
// rules, and the opponent under audit has none.
static void forget_borrowed_jobs(Watch *watch) {
    UnitList ours = watch->after->on_table[watch->auditee->side];
    for (int i = 0; i < ours.count && watch->auditee->player->kind != PLAYER_PROGRAM; i++)
        unit_of(watch->after, ours.ids[i])->job = NO_JOB;
}

static void look_back(Watch *watch, const Battle *now) {
    if (!watch->has_moved) return;
    watch->has_moved = false;
    watch->now = now;
    forget_borrowed_jobs(watch);
    UnitList ours = watch->after->on_table[watch->auditee->side];
    for (int i = 0; i < ours.count; i++) look_at_unit(watch, ours.ids[i]);
    seek_idling(watch);
    if (watch->only_faults) return;
    for (int rule = 0; rule < watch->auditee->program->rule_count; rule++) {
        seek_slow_block(watch, rule);
        seek_unused(watch, rule);
    }
    seek_unguarded(watch);
}

// A job may take a unit several orders in one turn, and an order may move a whole line.
static void count_order(Watch *watch, const Battle *battle, const Order *order) {
    if (order->job.rule == NO_RULE || order->job.rule >= watch->auditee->program->rule_count ||
        order->unit == NO_UNIT || side_of(battle, order->unit) != watch->auditee->side ||
        bits_has(&watch->ordered, (unsigned)order->unit))
        return;
    for (UnitId id = 0; id < battle->state->unit_count; id++) {
        if (id != order->unit && !bits_has(&order->companions, (unsigned)id)) continue;
        bits_add(&watch->ordered, (unsigned)id);
        watch->orders[order->job.rule]++;
    }
}

static bool see(void *context, const Battle *battle, const Order *order) {
    Watch *watch = context;
    if (tracker_is_at_start(watch->tracker, battle)) {
        look_back(watch, battle);
        copy_battle(watch->before, battle);
        watch->ordered = (Bits){{0}};
    }
    count_order(watch, battle, order);
    if (tracker_see(watch->tracker, battle, order)) {
        copy_battle(watch->after, battle);
        watch->has_moved = true;
    }
    return true;
}

Observer watch_start(Watch *watch) {
    size_t rules = (size_t)watch->auditee->program->rule_count;
    memset(watch->types, 0, (size_t)slot_count(watch->auditee) * sizeof *watch->types);
    memset(watch->orders, 0, rules * sizeof *watch->orders);
    memset(watch->stages, 0, rules * sizeof *watch->stages);
    tracker_clear(watch->tracker);
    watch->has_moved = false;
    watch->ordered = (Bits){{0}};
    return (Observer){see, watch};
}

void watch_finish(Watch *watch, const Battle *battle) { look_back(watch, battle); }
