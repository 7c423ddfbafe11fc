#include "opponent/general/sandbox.h"

#include "base/hash.h"
#include "engine/door.h"
#include "engine/procedures/victory.h"
#include "engine/setup.h"
#include "opponent/general/appraisal.h"
#include "opponent/general/intent.h"
#include "table/footprints/restore.h"

#include <limits.h>
#include <string.h>

// Sets the playouts' dice apart from those of any battle whose seed a person would type.
#define PLAYOUT_DICE UINT64_C(0x706c61796f7574)

enum { MOVES_A_HESITATION = 8 };

// A search looks so many turns ahead. Its standing is the mean of those after each of the first few
// sides' turns, when the order in hand still tells, and at the end.
enum { HORIZON = 20, STANDINGS = 8 };

// The first trial finds the caches empty, so it counts only if there is no work left for another.
enum { MOST_TRIALS = 1 + DOCTRINES, WORK_FOR_TRIALS = 4000 };

typedef struct {
    const Program *program; // NULL for `random`.
    Interpreter *interpreter;
} Actor;

struct Sandbox {
    Battle *battle;
    State *position;
    Cast cast;
    Doctrines doctrines;
    Gauge gauge;
    Actor actors[SIDE_COUNT][SCRIPT_OWN + 1];

    // In the playout in hand.
    const Actor *playing[SIDE_COUNT];
    int next_mover, next_shooter, next_charger; // Those before have done what they mean to.
};

static Actor actor_for(Battle *battle, Side side, const Player *player, Arena *arena) {
    Actor actor = {player->program, interpreter_new(battle, side, player->program, arena)};
    interpreter_cache_decisions(actor.interpreter, USUAL_DECISION_BYTES / 2, arena);
    return actor;
}

Sandbox *sandbox_new(const Scenario *scenario, const Player *players, Arena *arena) {
    Sandbox *sandbox = ARENA_NEW(arena, Sandbox, 1);
    Battle *battle = sandbox->battle = battle_new(scenario, arena);
    sandbox->position = arena_allocate(arena, 1, size_of_state(battle->state));
    sandbox->doctrines = doctrines_load(scenario, arena);
    for (Side side = RED; side < SIDE_COUNT; side++) {
        Actor *actors = sandbox->actors[side];
        for (int i = 0; i < DOCTRINES; i++)
            actors[i] = actor_for(battle, side, &sandbox->doctrines.players[side][i], arena);
        if (players && (players[side].program || players[side].kind == PLAYER_RANDOM))
            actors[SCRIPT_OWN] = actor_for(battle, side, &players[side], arena);
    }
    return sandbox;
}

static bool thinks(const Player *player) {
    return player->kind == PLAYER_HUMAN || player->kind == PLAYER_GENERAL;
}

// A general's plan is trusted only against an enemy that cannot see it coming.
Cast cast_of_players(const Player *players, const State *state) {
    Cast cast = {{SCRIPT_OWN, SCRIPT_OWN}, .shows_intents = {true, true}};
    for (Side side = RED; side < SIDE_COUNT; side++) {
        if (players[side].kind == PLAYER_GENERAL && !thinks(&players[other_side(side)]))
            cast.scripts[side] = doctrine_in(state, side);
        else if (players[side].kind != PLAYER_RANDOM && !players[side].program)
            cast_unknown(&cast, side);
    }
    return cast;
}

static Job job_as_known(const Unit *unit, Script script, bool shows_intents) {
    if (job_is_intent(unit->job) ? shows_intents : script == SCRIPT_OWN) return unit->job;
    return unit->did & DID_ORDER ? JOB_UNKNOWN : NO_JOB;
}

void sandbox_set(Sandbox *sandbox, const State *state, Cast cast) {
    State *position = memmove(sandbox->position, state, size_of_state(state));
    sandbox->cast = cast;
    for (Side side = RED; side < SIDE_COUNT; side++)
        if (cast.scripts[side] != SCRIPT_OWN) position->plans[side] = 0;
    for (UnitId id = 0; id < position->unit_count; id++) {
        Side side = side_of(sandbox->battle, id);
        Unit *unit = &position->units[id];
        unit->job = job_as_known(unit, cast.scripts[side], cast.shows_intents[side]);
    }
}

void sandbox_recast(Sandbox *sandbox, Side side, Script script) {
    sandbox->cast.scripts[side] = script;
}

void sandbox_set_searching(Sandbox *sandbox, bool searches) { sandbox->cast.searches = searches; }

Script sandbox_script(const Sandbox *sandbox) {
    return sandbox->cast.scripts[sandbox->position->side];
}

const Where *sandbox_objectives(const Sandbox *sandbox) { return &sandbox->doctrines.objectives; }

// Each side has every doctrine in turn, and in time each meets each.
static void begin_playout(Sandbox *sandbox, uint64_t number) {
    battle_restore(sandbox->battle, sandbox->position);
    sandbox->battle->dice.seed = hash_add(PLAYOUT_DICE, number);
    sandbox->battle->dice.steady = sandbox->cast.searches;
    sandbox->next_mover = sandbox->next_shooter = sandbox->next_charger = 0;
    for (Side side = RED; side < SIDE_COUNT; side++) {
        Script script = sandbox->cast.scripts[side];
        uint64_t lot = side == RED ? number : number + number / DOCTRINES;
        if (script == SCRIPT_UNKNOWN) script = (Script)(lot % DOCTRINES);
        sandbox->playing[side] = &sandbox->actors[side][script];
    }
}

Battle *sandbox_position(Sandbox *sandbox) {
    begin_playout(sandbox, 0);
    return sandbox->battle;
}

static bool next_move(Sandbox *sandbox, Order *order) {
    const Battle *battle = sandbox->battle;
    UnitList ours = battle->on_table[battle->state->side];
    for (int i = 0; i < ours.count && sandbox->next_mover <= ours.ids[ours.count - 1]; i++) {
        if (ours.ids[i] < sandbox->next_mover) continue;
        sandbox->next_mover = ours.ids[i] + 1;
        if (!intent_pursue(battle, ours.ids[i], order)) continue;
        sandbox->next_mover -= order->kind == ORDER_RUN;
        return true;
    }
    return false;
}

static bool next_attack(const Battle *battle, OrderKind kind, int *next, Order *order) {
    UnitList ours = battle->on_table[battle->state->side];
    Order attack;
    for (; *next < ours.count; ++*next) {
        if (!intent_attack(battle, ours.ids[*next], kind, &attack)) continue;
        *order = attack;
        return true;
    }
    return false;
}

// Whether it matters which unit is ordered first, because the rest then lose their go or a phase.
static bool order_of_units_matters(const Rules *rules) {
    return rules->alternates || comes_before_moving(rules, rules->phase_at[PHASE_SHOOT]) ||
           comes_before_moving(rules, rules->phase_at[PHASE_CHARGE]);
}

// In each phase, the units that have intents go before those that the script commands. Or the
// script says who is to move, and an intent only says how.
static void decide(Sandbox *sandbox, Order *order) {
    const Battle *battle = sandbox->battle;
    const Rules *rules = battle->rules;
    Interpreter *interpreter = sandbox->playing[battle->state->side]->interpreter;
    bool fighting = battle->state->stage == STAGE_FIGHT;
    bool script_leads = order_of_units_matters(rules);
    int moving = rules->phase_at[PHASE_MOVE];
    int phase = battle->state->phase;
    if (fighting && !script_leads &&
        ((phase < moving && interpreter_takes_action(interpreter, order)) ||
         (phase <= moving && next_move(sandbox, order))))
        return;
    if (battle->state->stage == STAGE_MUSTER) {
        order_start(order, ORDER_END, NO_UNIT);
        return;
    }
    interpreter_decide(interpreter, order);
    if (!fighting || order->kind == ORDER_PLAN) return;
    int last = order->kind == ORDER_END ? rules->phase_count - 1 : phase_of_order(battle, order);
    if (script_leads && last == moving && order_has_unit(order) && order->kind != ORDER_CHOOSE &&
        order->kind != ORDER_ACTION && intent_pursue(battle, order->unit, order))
        return;
    for (int i = moving + 1; i <= last; i++)
        if ((i == rules->phase_at[PHASE_SHOOT] &&
             next_attack(battle, ORDER_SHOOT, &sandbox->next_shooter, order)) ||
            (i == rules->phase_at[PHASE_CHARGE] &&
             next_attack(battle, ORDER_CHARGE, &sandbox->next_charger, order)))
            return;
}

static void give(Sandbox *sandbox, const Order *order) {
    if (order->kind == ORDER_END)
        sandbox->next_mover = sandbox->next_shooter = sandbox->next_charger = 0;
    battle_apply_legal(sandbox->battle, order);
}

static void express_as_intent(const Sandbox *sandbox, Order *order) {
    const Battle *battle = sandbox->battle;
    const Program *program = sandbox->playing[battle->state->side]->program;
    if (order_has_unit(order) && !job_is_intent(order->job))
        order->job = job_of_intent(intent_of_order(battle, program, order));
    order->gap = false;
}

void sandbox_next_order(Sandbox *sandbox, Order *order) {
    begin_playout(sandbox, 0);
    for (decide(sandbox, order); order->kind == ORDER_PLAN; decide(sandbox, order))
        give(sandbox, order);
    express_as_intent(sandbox, order);
}

bool sandbox_order_for(Sandbox *sandbox, Script script, UnitId unit, Order *order) {
    Battle *battle = sandbox_position(sandbox);
    Side side = battle->state->side;
    sandbox->playing[side] = &sandbox->actors[side][script];
    unit_of(battle, unit)->job = NO_JOB;
    if (battle->rules->alternates && battle->state->stage == STAGE_FIGHT) {
        if (!has_the_go(battle, unit)) return false;
        battle->state->acting = unit;
        decide(sandbox, order);
        express_as_intent(sandbox, order);
        return order->unit == unit;
    }
    for (;;) {
        decide(sandbox, order);
        if (order->kind == ORDER_END ||
            phase_of_order(battle, order) > battle->rules->phase_at[PHASE_MOVE])
            return false;
        if (order->unit == unit && order->kind != ORDER_CHOOSE &&
            (order->kind != ORDER_ACTION || battle->rules->actions[order->action].uses_move))
            break;
        give(sandbox, order);
    }
    express_as_intent(sandbox, order);
    return true;
}

static void hesitate(Sandbox *sandbox, Order *order) {
    const Battle *battle = sandbox->battle;
    const State *state = battle->state;
    bool moves = order->kind == ORDER_MOVE || order->kind == ORDER_MANOEUVRE;
    if (!sandbox->cast.hesitates[state->side] || !moves || job_is_intent(order->job) ||
        unit_of(battle, order->unit)->status != UNIT_ON_TABLE)
        return;
    uint64_t moment = (uint64_t)state->turn * MAX_UNITS + (uint64_t)order->unit;
    if (hash_add(battle->dice.seed, moment) % MOVES_A_HESITATION != 0) return;
    Job job = order->job;
    order_start(order, ORDER_HOLD, order->unit);
    order->job = job;
}

static void give_next(Sandbox *sandbox) {
    Order order;
    decide(sandbox, &order);
    hesitate(sandbox, &order);
    give(sandbox, &order);
}

// The sides' turns that are over. Where they alternate, both end at once.
static int turns_done(const Battle *battle) {
    const State *state = battle->state;
    if (state->turn == 0) return 0;
    return SIDE_COUNT * (state->turn - 1) +
           (!battle->rules->alternates && state->side != state->first);
}

Score sandbox_play(Sandbox *sandbox, const Order *orders, int count, uint64_t number) {
    const Battle *battle = sandbox->battle;
    const State *state = battle->state;
    Side side = sandbox->position->side;
    bool searches = sandbox->cast.searches;
    begin_playout(sandbox, number);
    int start = turns_done(battle);
    int end = searches ? state->turn + HORIZON : INT_MAX;
    int kept = searches ? 0 : STANDINGS;
    double standings = 0;
    uint64_t given = 0;
    for (int i = 0; i < count; i++)
        if (order_is_legal(battle, &orders[i])) give(sandbox, &orders[i]);
    for (; state->stage != STAGE_OVER && state->turn < end; given++) {
        for (; kept < STANDINGS - 1 && start + kept < turns_done(battle); kept++)
            standings += appraise(battle, &sandbox->doctrines, side);
        give_next(sandbox);
    }
    if (searches) standings += (STANDINGS - kept) * appraise(battle, &sandbox->doctrines, side);
    Side winner = state->stage == STAGE_OVER ? state->winner : victory_judge(battle, true).winner;
    return (Score){1, winner == NO_SIDE ? 1 : 2 * (winner == side),
                   (uint64_t)((standings / STANDINGS + GREATEST_STANDING) * STANDING_STEPS),
                   gauge_work(&sandbox->gauge, battle, given)};
}

double sandbox_standing(Sandbox *sandbox) {
    return appraise(sandbox_position(sandbox), &sandbox->doctrines, sandbox->position->side);
}

static Gauge try_once(Sandbox *sandbox, uint64_t number, uint64_t most) {
    const Battle *battle = sandbox->battle;
    const State *state = battle->state;
    uint64_t before = work_done(battle);
    Gauge trial = {.playouts = 1};
    begin_playout(sandbox, number);
    for (int turn = 0; state->stage != STAGE_OVER && trial.work < most;) {
        if (state->turn > turn) trial.unit_turns += (uint64_t)units_in_play(battle);
        turn = state->turn;
        give_next(sandbox);
        trial.orders++;
        trial.work = work_done(battle) - before + work_of_orders(battle, trial.orders);
    }
    trial.last_turn = state->stage == STAGE_OVER ? state->turn : 0;
    return trial;
}

static void add_trial(Gauge *gauge, Gauge trial) {
    bool all_ended = trial.last_turn > 0 && (gauge->last_turn > 0 || gauge->playouts == 0);
    *gauge = (Gauge){gauge->playouts + 1, gauge->orders + trial.orders, gauge->work + trial.work,
                     gauge->unit_turns + trial.unit_turns,
                     all_ended ? (int)greatest(gauge->last_turn, trial.last_turn) : 0};
}

void sandbox_try(Sandbox *sandbox, uint64_t work, Gauge *gauge) {
    for (uint64_t i = 0, spent = 0; i < MOST_TRIALS && spent < work; i++) {
        Gauge trial = try_once(sandbox, i, work);
        spent += trial.work;
        if (i > 0 || spent >= work) add_trial(gauge, trial);
    }
}

void sandbox_gauge(Sandbox *sandbox, const Player *players) {
    static const Player STRANGERS[SIDE_COUNT] = {{.kind = PLAYER_HUMAN}, {.kind = PLAYER_HUMAN}};
    const State *state = sandbox->battle->state;
    Cast cast = cast_of_players(players ? players : STRANGERS, state);
    sandbox_set(sandbox, state, cast);
    for (begin_playout(sandbox, 0); state->stage < STAGE_FIGHT;) give_next(sandbox);
    sandbox_set(sandbox, state, cast);
    sandbox_try(sandbox, WORK_FOR_TRIALS, &sandbox->gauge);
}

void sandbox_use_gauge(Sandbox *sandbox, const Gauge *gauge) { sandbox->gauge = *gauge; }

uint64_t sandbox_work(Sandbox *sandbox) {
    return gauge_forecast(&sandbox->gauge, sandbox_position(sandbox),
                          sandbox->cast.searches ? HORIZON : MAX_TURNS);
}
