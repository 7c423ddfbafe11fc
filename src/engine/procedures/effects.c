// The steps that change the battle.
#include "engine/procedures/attacks.h"
#include "engine/procedures/claims.h"
#include "engine/procedures/forced_move.h"
#include "engine/procedures/losses.h"
#include "engine/procedures/run.h"
#include "rules/special.h"
#include "state/counters.h"
#include "table/attacks/melee_allocation.h"
#include "table/movement/restraints.h"

static int whole_amount(Run *run, const RuleStep *step) {
    return (int)clamp(run_amount(run, step->amount), 0, MOST_HITS);
}

static void note(Run *run, UnitId unit, const char *name, bool is_state, int value, int was) {
    if (run->trace)
        trace_change(run, unit, (CounterView){name, is_state, value, was, CHANGED_READING});
}

static void tell(Run *run) {
    if (run->trace) trace_tell(run);
}

// While blows are being exchanged, the dead stay until the sequence removes them.
static bool dead_may_wait(const Battle *battle) {
    const Rules *rules = battle->rules;
    PhaseKind now = battle_phase(battle);
    bool removed_later = false;
    for (int i = battle->state->phase + 1; i < rules->phase_count; i++)
        removed_later |= rules->phases[i].kind == PHASE_REMOVE_DEAD;
    return removed_later && !rules->removes_at_once && (now == PHASE_SHOOT || now == PHASE_MELEE);
}

static void take_hits(Run *run, const RuleStep *step, UnitId id, int hits) {
    Battle *battle = run->battle;
    UnitId by = id == run->scope.actor ? run->scope.target : run->scope.actor;
    bool is_attack = step->attack != ATTACK_KIND_COUNT && by == run->scope.actor && by != NO_UNIT;
    int had = unit_of(battle, id)->hits;
    if (is_attack && run->trace) trace_tell_blast(run, id, step->attack, hits);
    if (hits == 0) return;
    if (!is_attack) note(run, id, "hits", false, fewer(had + hits, MOST_HITS), had);
    hits_note(battle, by, id, step->attack, FACE_FRONT, hits);
    hits_mark(battle, id, hits, step->attack == ATTACK_KIND_COUNT ? 0 : 1U << step->attack);
    if (dead_may_wait(battle) || unit_of(battle, id)->hits < type_of(battle, id)->hits_a_base)
        return;
    tell(run);
    remove_slain(battle, id);
}

static void heal(Run *run, UnitId id, int hits) {
    Unit *unit = unit_of(run->battle, id);
    int left = unit->hits - fewer(hits, unit->hits);
    if (left == unit->hits) return;
    note(run, id, "hits", false, left, unit->hits);
    unit->hits = left;
}

static void lose_bases(Run *run, UnitId id, int count) {
    int had = unit_of(run->battle, id)->bases;
    count = fewer(count, had);
    bool is_the_test = run->trace && run->trace->is_morale && id == run->scope.actor;
    if (count == 0 && !is_the_test) return;
    if (!is_the_test)
        note(run, id, count == had ? "eliminated" : "bases", count == had,
             count == had ? 1 : had - count, count == had ? 0 : had);
    if (run->trace) trace_tell_loss(run, count);
    remove_bases(run->battle, id, count);
}

static void change_fact(Run *run, Fact fact, UnitId id, int value) {
    State *state = run->battle->state;
    if (fact == FACT_LOSSES) {
        unit_of(run->battle, id)->losses = (int16_t)clamp(value, 0, MAX_MODELS_A_UNIT);
        return;
    }
    state->budgets[run->scope.side] = (int16_t)clamp(value, 0, MAX_UNITS_A_SIDE);
    note(run, NO_UNIT, run->battle->rules->counts_orders ? "orders" : "units that may act", false,
         state->budgets[run->scope.side], 0);
    battle_unsettle(run->battle);
}

// A counter of the game's is told by itself, or it would seem to be the side's.
static void note_counter(Run *run, const Attribute *attribute, UnitId id, int value, int was) {
    bool is_games = attribute->holder == HELD_BY_GAME;
    Side side = run->scope.side;
    if (is_games) tell(run);
    note(run, id, attribute->name, attribute->is_state, value, was);
    if (!is_games) return;
    run->scope.side = NO_SIDE;
    tell(run);
    run->scope.side = side;
}

static void change(Run *run, const RuleStep *step, UnitId id) {
    Battle *battle = run->battle;
    int value = (int)run_amount(run, step->amount);
    if (step->changed->kind == EXPRESSION_FACT) {
        change_fact(run, (Fact)step->changed->id, id, value);
        return;
    }
    const Attribute *attribute = &battle->rules->attributes[step->changed->id];
    bool is_units = attribute->holder == HELD_BY_UNIT;
    Side side = id == NO_UNIT ? run->scope.side : side_of(battle, id);
    int16_t *counter = counter_of(battle, attribute, id, side);
    value = (int)clamp(value, attribute->least, attribute->most);
    if (is_units && attribute->lasts == LASTS_THROUGH_NEXT_TURN &&
        (side == battle->state->side || battle->rules->alternates))
        unit_of(battle, id)->renewed |= (uint16_t)(1U << attribute->slot);
    if (!attribute->hidden && (value != *counter || run->order))
        note_counter(run, attribute, is_units ? id : NO_UNIT, value, *counter);
    if (value == *counter) return;
    *counter = (int16_t)value;
    battle_unsettle(battle);
    if (attribute->is_state)
        battle_note(battle,
                    (Occurrence){value ? WHEN_GAINS_STATE : WHEN_LOSES_STATE, id,
                                 id == run->scope.actor ? run->scope.target : run->scope.actor,
                                 .detail = 1U << attribute->slot});
}

static void make_move(Run *run, UnitId id, ForcedWay way, const Move *move) {
    static const char *const WAYS[] = {
        [FORCED_BACK] = FALLS_BACK, [FORCED_SHOVE] = RECOILS,      [FORCED_FLIGHT] = FLEES,
        [FORCED_ROUT] = FLEES,      [FORCED_FORWARD] = PRESSES_ON, [FORCED_CHASE] = PURSUES};
    Move pushed = {0};
    for (UnitId friend; way == FORCED_SHOVE &&
                        (friend = find_pushed(run->battle, id, move->cost, &pushed)) != NO_UNIT;)
        make_move(run, friend, way, &pushed);
    note(run, id, WAYS[way], true, 1, 0);
    tell(run);
    commit_forced_move(run->battle, id, way, move);
}

// Exact odds go no further than noting that the unit would move.
static void force_move(Run *run, const RuleStep *step, UnitId id, UnitId other) {
    if (step->way == FORCED_TURN) {
        tell(run);
        run->numbers[NUMBER_SUCCESS] = !run->paths && force_turn_to_face(run->battle, id);
        return;
    }
    Move move = {.allowance = clamp(run_amount(run, step->amount), 0, MAX_LENGTH_MM)};
    run->numbers[NUMBER_SUCCESS] = true;
    if (unit_strength(run->battle, id) <= 0 || move.allowance <= TOLERANCE) return;
    if (run->paths) {
        if (!way_gives_ground(step->way)) return;
        unit_of(run->battle, id)->did |= DID_GIVE_GROUND;
        run->battle->gave_ground = true;
        return;
    }
    bool goes = find_forced_move(run->battle, id, other, step->way, step->partly, &move);
    run->numbers[NUMBER_SUCCESS] = goes && move.cost >= move.allowance - TOLERANCE;
    if (goes) make_move(run, id, step->way, &move);
}

// The rules' restraints come first among the scenario's, and so have the same numbers there.
static void ban(Run *run, const RuleStep *step, UnitId id) {
    note(run, id, step->words, true, 1, 0);
    unit_of(run->battle, id)->bound_by |= 1U << step->number;
    battle_unsettle(run->battle);
}

// An attack that answers another is not itself answered, or two units would fight to the death.
static void attack(Run *run, const RuleStep *step, UnitId id, UnitId other) {
    Battle *battle = run->battle;
    bool answered = battle->agenda.answered;
    if (other == NO_UNIT || unit_of(battle, other)->status != UNIT_ON_TABLE || run->attack ||
        (answered && run->knows_attack) ||
        unit_is_banned(battle, id, step->attack == ATTACK_MELEE ? ACTION_STRIKE : ACTION_SHOOT))
        return;
    tell(run);
    Attack attack = attack_at_best(battle, id, other, step->attack);
    battle->has_phase_records = true;
    // Past any number that the schedule's own attacks have.
    attack.number = 2 * MAX_UNITS + unit_of(battle, id)->runs++ % (2 * MAX_UNITS);
    battle->agenda.answered |= run->knows_attack;
    attack_roll(battle, &attack);
    attacks_land(battle);
    if (!dead_may_wait(battle)) remove_slain(battle, other);
    battle->agenda.answered = answered;
}

// A dry run counts all that would cost the target hits, and passes over the rest.
static bool is_dealt_with(Run *run, const RuleStep *step, UnitId id) {
    bool on_target = run->attack && id == run->attack->target;
    if (on_target && step->kind == DO_HIT) {
        run->hits = fewer(run->hits + whole_amount(run, step), MOST_HITS);
        return true;
    }
    if (run->battle) return false;
    const Battle *battle = run->scope.battle;
    if (on_target && step->kind == DO_ELIMINATE) run->hits += unit_strength(battle, id);
    if (on_target && step->kind == DO_LOSE)
        run->hits +=
            fewer(whole_amount(run, step), MAX_MODELS_A_UNIT) * type_of(battle, id)->hits_a_base;
    run->hits = (int)clamp(run->hits, 0, MOST_HITS);
    run->numbers[NUMBER_SUCCESS] |= step->kind == DO_MOVE;
    return true;
}

void step_effect(Run *run, const RuleStep *step) {
    UnitId id = run_subject(run, step);
    if (is_dealt_with(run, step, id)) return;
    UnitId other = id == run->scope.actor ? run->scope.target : run->scope.actor;
    bool needs_unit =
        step->kind == DO_CHANGE ? step->changed->role != ROLE_NOBODY : step->kind != DO_CLAIM;
    if (needs_unit && (id == NO_UNIT || unit_of(run->battle, id)->status != UNIT_ON_TABLE)) return;
    switch (step->kind) {
    case DO_HIT: take_hits(run, step, id, whole_amount(run, step)); break;
    case DO_HEAL: heal(run, id, whole_amount(run, step)); break;
    case DO_LOSE: lose_bases(run, id, whole_amount(run, step)); break;
    case DO_ELIMINATE: lose_bases(run, id, MAX_MODELS_A_UNIT); break;
    case DO_CHANGE: change(run, step, id); break;
    case DO_MOVE: force_move(run, step, id, other); break;
    case DO_CLAIM: step_claim(run, step); break;
    case DO_BAN: ban(run, step, id); break;
    default: attack(run, step, id, other);
    }
}
