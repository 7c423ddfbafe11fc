#include "study/contest.h"

#include "engine/door.h"
#include "engine/procedures/evaluate.h"
#include "engine/schedule/arrival.h"
#include "engine/setup.h"
#include "table/footprints/restore.h"

#include <string.h>

Contest contest_make(const Scenario *scenario, const Player *players, Arena *arena) {
    Contest contest = {.battle = battle_new(scenario, arena)};
    for (Side side = RED; side < SIDE_COUNT; side++)
        contest.commanders[side] = commander_new(contest.battle, side, &players[side], arena);
    return contest;
}

static inline bool take_order(const Contest *contest, Observer observer, Order *order) {
    const State *state = contest->battle->state;
    Commander *commander = state->stage == STAGE_MUSTER ? NULL : contest->commanders[state->side];
    if (commander)
        commander_decide(commander, order);
    else
        order_start(order, ORDER_END, NO_UNIT);
    if (observer.see && !observer.see(observer.context, contest->battle, order)) return false;
    battle_apply_legal(contest->battle, order);
    return true;
}

bool contest_play(const Contest *contest, Observer observer) {
    Order order;
    while (contest->battle->state->stage != STAGE_OVER)
        if (!take_order(contest, observer, &order)) return false;
    return true;
}

Side contest_winner(const Contest *contest, uint64_t seed) {
    battle_restart(contest->battle, seed);
    (void)contest_play(contest, NO_OBSERVER);
    return contest->battle->state->winner;
}

int army_roll(const Scenario *scenario, uint64_t seed, Side side) {
    return roll_for_army(&(Dice){.seed = seed}, scenario, side);
}

Results results_make(const Scenario *scenario, Tally *tally) {
    const Rules *rules = scenario->rules;
    TypeId *counted_as = ARENA_NEW(tally->arena, TypeId, rules->type_count);
    for (int type = 0; type < rules->type_count; type++)
        while (strcmp(rules->types[counted_as[type]].name, rules->types[type].name) != 0)
            counted_as[type]++;
    Results results = {scenario, TALLY_SUMS(tally, Totals, 1), .counted_as = counted_as};
    for (Side side = RED; side < SIDE_COUNT; side++)
        results.types[side] = TALLY_SUMS(tally, TypeResults, rules->type_count);
    results.looping = TALLY_SUMS(tally, uint64_t, rules->trigger_count);
    results.apart = apart_make(tally);
    return results;
}

static TypeResults *results_of(const Results *results, const Battle *battle, UnitId unit) {
    return &results->types[side_of(battle, unit)][results->counted_as[unit_of(battle, unit)->type]];
}

// A charge that has to be rolled for may fall short.
static void count_charge(const Results *results, const Battle *battle, const Order *order,
                         Figures *figures) {
    if (!(unit_of(battle, order->unit)->did & DID_CHARGE)) return;
    const Unit *target = unit_of(battle, order->target);
    Face face = target->formation == FORMATION_RANKED
                    ? box_face_toward(&target->box, box_of(battle, order->unit)->centre)
                    : unit_face_against(target, order->unit);
    bool outflanks = face != FACE_FRONT && face != FACE_COUNT;
    TypeResults *type = results_of(results, battle, order->unit);
    type->charges++;
    type->flank_charges += outflanks;
    figures->of[FIGURE_CHARGES]++;
    figures->of[FIGURE_FLANK_CHARGES] += outflanks;
}

// A unit stands at the origin until it comes on, and only want of room can cost it its life there.
static bool was_shut_out(const Unit *unit) {
    return unit->status == UNIT_ELIMINATED && vec_equal(unit->box.centre, (Vec){0, 0});
}

static int count_survivors(const Results *results, const Battle *battle, Side side) {
    Bits seen = {{0}};
    int lost = 0;
    bool shut_out = false;
    UnitId end = end_unit(battle->scenario, side);
    for (UnitId id = first_unit(battle->scenario, side); id < end; id++) {
        if (unit_of(battle, id)->status == UNIT_DUMMY) continue;
        TypeResults *type = results_of(results, battle, id);
        type->fielded++;
        type->strength += (uint64_t)unit_full_stamina(battle, id);
        bool eliminated = unit_of(battle, id)->status == UNIT_ELIMINATED;
        lost += eliminated;
        shut_out |= was_shut_out(unit_of(battle, id));
        type->lost += eliminated;
        if (!eliminated) type->strength_left += (uint64_t)unit_stamina(battle, id);
        unsigned index = (unsigned)(type - results->types[side]);
        type->outcomes.wins[battle->state->winner] += !bits_has(&seen, index);
        bits_add(&seen, index);
    }
    results->totals->shut_out[side] += shut_out;
    return lost;
}

static void count_end(const Results *results, const Battle *battle, const int *rolls,
                      Figures *figures) {
    const State *state = battle->state;
    Totals *totals = results->totals;
    totals->outcomes.wins[state->winner]++;
    totals->stopped += battle->was_stopped;
    for (int i = 0; battle->was_stopped && i < battle->rules->trigger_count; i++)
        results->looping[i] += bits_has(&battle->looping, (unsigned)i);
    totals->hash += state_hash(state);
    figures->of[FIGURE_POINTS] = points_of(state->winner, RED);
    figures->of[FIGURE_TURNS] = state->turn;
    for (Side side = RED; side < SIDE_COUNT; side++) {
        figures->of[FIGURE_RED_LOST + side] = count_survivors(results, battle, side);
        if (rolls[side] > 0) totals->by_roll[side][rolls[side] - 1].wins[state->winner]++;
    }
    for (Figure figure = 0; figure < FIGURE_COUNT; figure++)
        totals->figures[figure] += (uint64_t)figures->of[figure];
}

static int total_strength(const Battle *battle) {
    int strength = 0;
    for (UnitId id = 0; id < battle->state->unit_count; id++)
        if (unit_of(battle, id)->status != UNIT_ELIMINATED) strength += unit_strength(battle, id);
    return strength;
}

Figures contest_fight(const Contest *contest, uint64_t seed, Observer observer,
                      const Results *results) {
    Battle *battle = contest->battle;
    battle_restart(battle, seed);
    const int rolls[SIDE_COUNT] = {army_roll(battle->scenario, seed, RED),
                                   army_roll(battle->scenario, seed, BLUE)};
    Figures figures = {{0}};
    Order order;
    (void)take_order(contest, observer, &order);
    int strength = total_strength(battle);
    bool has_shot = false;
    uint64_t orders = 1;
    for (; battle->state->stage != STAGE_OVER; orders++) {
        (void)take_order(contest, observer, &order);
        if (order.kind == ORDER_CHARGE) count_charge(results, battle, &order, &figures);
        has_shot |= order.kind == ORDER_SHOOT;
    }
    if (!has_shot && figures.of[FIGURE_CHARGES] == 0 && total_strength(battle) >= strength)
        apart_count(&results->apart, battle);
    results->totals->orders += orders;
    count_end(results, battle, rolls, &figures);
    return figures;
}
