#include "opponent/general/general.h"

#include "base/hash.h"
#include "engine/procedures/evaluate.h"
#include "engine/schedule/arrival.h"

// What one per cent of effort may spend on a turn. docs/figures.md has the times that it takes.
enum { WORK_AN_EFFORT = 11000 };

// After so many turns, each gets less than the last.
enum { LONG_BATTLE = 20 };

// A share of the work that cannot tell so many candidates apart is pooled with others.
enum { FEWEST_CANDIDATES = 4 };

// A target, a choice of reserves, or the move after a roll to run gets so small a part of a share.
enum { LESSER_DECISION = 3 };

// The choice of a doctrine is for the whole army, and gets so many shares.
enum { DOCTRINE_SHARES = 2 };

// In one move of so many, a fallible general does the first thing that comes to mind. Nor does it
// ever plan beyond the turn.
enum { MOVES_A_LAPSE = 2 };

// In the last so many turns, a unit of models may do better to leave a fight than to finish it.
enum { CLOSING_TURNS = 2 };

General *general_new(const Scenario *scenario, Level level, Arena *arena) {
    General *general = ARENA_NEW(arena, General, 1);
    general->level = level;
    general->asked = NO_UNIT;
    general->sandbox = sandbox_new(scenario, NULL, arena);
    sandbox_gauge(general->sandbox, NULL);
    return general;
}

// A hash of the units as anyone can see them, so that no two battles have the same blind spots.
static uint64_t whim_at(const Battle *battle, UnitId unit) {
    return hash_add(state_hash(battle->state), (uint64_t)(unit + 1));
}

static bool may_break_off(const Battle *battle, UnitId unit) {
    return unit_may_retreat(battle, unit) &&
           (is_block(battle, unit) || turns_left(battle) <= CLOSING_TURNS);
}

// The units that have had, or are to have, an order in this turn.
static uint64_t units_to_order(const Battle *battle) {
    Side side = battle->state->side;
    UnitId end = end_unit(battle->scenario, side);
    uint64_t count = 0;
    for (UnitId id = first_unit(battle->scenario, side); id < end; id++) {
        const Unit *unit = unit_of(battle, id);
        count += unit_is_due(battle, id) ||
                 (unit->status == UNIT_ON_TABLE &&
                  ((unit->did & DID_ORDER) || !unit_in_melee(unit) || may_break_off(battle, id)));
    }
    return count;
}

// A share of the turn's work. Where an army is too large for a share to settle anything, its units
// take turns to get several.
static uint64_t share_for(const General *general, const Battle *battle, UnitId unit,
                          uint64_t work) {
    // Where orders are rationed, about half the units get none of their own.
    uint64_t shares =
        units_to_order(battle) / (battle->rules->counts_orders ? 2 : 1) + DOCTRINE_SHARES;
    uint64_t share = (uint64_t)general->level.effort * WORK_AN_EFFORT / shares;
    if (battle->state->turn > LONG_BATTLE)
        share = share * LONG_BATTLE / (uint64_t)battle->state->turn;
    uint64_t pooled = 1;
    while (pooled < shares && weighing_room(pooled * share, work) < FEWEST_CANDIDATES) pooled++;
    return (uint64_t)(unit + 1 + battle->state->turn) % pooled == 0 ? pooled * share : 0;
}

static bool turn_is_fresh(const Battle *battle) {
    unsigned deeds = battle->rules->alternates ? DID_ACTIVATE : ~0U;
    UnitId end = end_unit(battle->scenario, battle->state->side);
    for (UnitId id = first_unit(battle->scenario, battle->state->side); id < end; id++) {
        const Unit *unit = unit_of(battle, id);
        if ((unit->did & deeds) || unit->actions || unit->announced) return false;
    }
    return battle->state->acting == NO_UNIT;
}

// A plan's number also tells in which turn it was adopted, so that the general does not go on
// changing its mind.
static int plan_for(Script doctrine, const State *state) {
    return 1 + doctrine + DOCTRINES * (state->turn % (MAX_PLANS / DOCTRINES));
}

static void weigh_doctrines(General *general) {
    uint64_t work = sandbox_work(general->sandbox);
    const Battle *battle = sandbox_position(general->sandbox);
    uint64_t share = DOCTRINE_SHARES * share_for(general, battle, NO_UNIT, work);
    Candidates *candidates = &general->weighing.candidates;
    candidates->count = weighing_room(share, work) > 1 ? DOCTRINES : 1;
    for (int i = 0; i < candidates->count; i++) {
        Candidate *candidate = &candidates->items[i];
        candidate->script = (general->doctrine + i) % DOCTRINES;
        candidate->promise = i == 0 ? PROVEN : FAIR;
        order_start(&candidate->order, ORDER_PLAN, NO_UNIT);
        candidate->order.count = plan_for(candidate->script, battle->state);
    }
    weighing_start(&general->weighing, share, work, whim_at(battle, NO_UNIT));
}

static bool has_a_choice(const Battle *battle, UnitId unit) {
    Side side = battle->state->side;
    UnitId end = end_unit(battle->scenario, side);
    const Unit *own = unit_of(battle, unit);
    for (UnitId id = first_unit(battle->scenario, side); id < end && !(own->did & DID_CHOOSE);
         id++) {
        TypeId type = unit_of(battle, id)->type;
        if (type != own->type && find_recruit(battle, unit, type, NULL) == id) return true;
    }
    return false;
}

// The doctrines leave it to the scenario who comes on, and where units deploy. The general does
// not.
static bool order_for_reserves(const Battle *battle, Order *order) {
    Side side = battle->state->side;
    UnitId end = end_unit(battle->scenario, side);
    for (UnitId id = first_unit(battle->scenario, side); id < end; id++) {
        if (!unit_is_due(battle, id)) continue;
        order_start(order, ORDER_CHOOSE, id);
        order->type = unit_of(battle, id)->type;
        if (has_a_choice(battle, id) && order_is_legal(battle, order)) return true;
        if (unit_is_to_deploy(battle, id) && usual_deployment(battle, id, order)) return true;
    }
    return false;
}

// It goes for the closest enemy whatever the odds, or forgets the unit.
static bool lapse(const Battle *battle, uint64_t whim, Order *order) {
    Verb verb = whim / MOVES_A_LAPSE % 2 ? VERB_CHARGE : VERB_HOLD;
    Plan plan;
    if (whim % MOVES_A_LAPSE != 0 || unit_in_melee(unit_of(battle, order->unit)) ||
        !intent_plan(battle, order->unit, (Intent){verb, NO_UNIT, NO_PLACE, THIS_TURN}, &plan) ||
        !order_is_legal(battle, &plan.order))
        return false;
    *order = plan.order;
    return true;
}

// Its move, or if it has had that, its shot or its charge.
static bool order_for_unit(Sandbox *sandbox, UnitId unit, Order *order) {
    const Battle *battle = sandbox_position(sandbox);
    if (unit_of(battle, unit)->did & DID_ORDER)
        return intent_attack(battle, unit, ORDER_SHOOT, order) ||
               intent_attack(battle, unit, ORDER_CHARGE, order);
    if (unit_is_to_deploy(battle, unit)) return usual_deployment(battle, unit, order);
    if (sandbox_order_for(sandbox, sandbox_script(sandbox), unit, order) &&
        order_is_legal(sandbox_position(sandbox), order))
        return true;
    battle = sandbox_position(sandbox);
    order_start(order, unit_is_due(battle, unit) ? ORDER_MANOEUVRE : ORDER_HOLD, unit);
    order->job = job_of_intent(intent_of_order(battle, NULL, order));
    return order_is_legal(battle, order);
}

// The doctrines have no orders for a unit in combat, so the one to beat is to stay.
static bool order_for_the_engaged(const Battle *battle, Order *order) {
    UnitList ours = battle->on_table[battle->state->side];
    for (int i = 0; i < ours.count; i++) {
        UnitId id = ours.ids[i];
        if (!may_break_off(battle, id)) continue;
        order_start(order, ORDER_HOLD, id);
        order->job = job_of_intent((Intent){VERB_HOLD, NO_UNIT, NO_PLACE, THIS_TURN});
        if (order_is_legal(battle, order)) return true;
    }
    return false;
}

static void find_order_to_beat(const General *general, Order *order) {
    Sandbox *sandbox = general->sandbox;
    if (general->asked != NO_UNIT && order_for_unit(sandbox, general->asked, order)) return;
    sandbox_next_order(sandbox, order);
    if (order->kind == ORDER_ACTION) return;
    const Battle *battle = sandbox_position(sandbox);
    Order sooner;
    bool is_early =
        order_has_unit(order) && comes_before_moving(battle->rules, phase_of_order(battle, order));
    if (order_for_reserves(battle, &sooner) ||
        (!is_early && !battle->rules->alternates && order_for_the_engaged(battle, &sooner)))
        *order = sooner;
}

static uint64_t companions_of(const Battle *battle, const Order *order) {
    uint64_t count = 0;
    for (UnitId id = 0; id < battle->state->unit_count; id++)
        count += bits_has(&order->companions, (unsigned)id);
    return count;
}

// An intent that keeps a unit out of the battle has to earn its place anew in each turn.
static bool is_idle(const Order *order) {
    Intent intent = intent_of_job(order->job);
    return intent.turns == UNTIL_DONE && (intent.verb == VERB_FACE || intent.verb == VERB_RETREAT ||
                                          verb_is_friendly(intent.verb));
}

static void weigh_next_order(General *general) {
    Sandbox *sandbox = general->sandbox;
    uint64_t work = sandbox_work(sandbox);
    Order order;
    find_order_to_beat(general, &order);
    const Battle *battle = sandbox_position(sandbox);
    uint64_t whim = whim_at(battle, order.unit);
    uint64_t share = share_for(general, battle, order.unit, work);
    bool moves = order_has_unit(&order) && order.kind != ORDER_CHOOSE &&
                 phase_of_order(battle, &order) == battle->rules->phase_at[PHASE_MOVE];
    bool picks = battle->rules->alternates && battle->state->acting == NO_UNIT;
    if (!picks && (!moves || (unit_of(battle, order.unit)->did & DID_RUN)))
        share /= LESSER_DECISION;
    // A line's order stands for those of all its units. A unit's go has several decisions.
    if (moves && !battle->rules->alternates) share += share * companions_of(battle, &order) / 2;
    if (battle->rules->alternates) share /= 2;
    general->has_lapsed = general->level.fallible && moves && battle->state->stage == STAGE_FIGHT &&
                          lapse(battle, whim, &order);

    Candidates *candidates = &general->weighing.candidates;
    candidates_start(candidates, general->has_lapsed ? 1 : weighing_room(share, work),
                     !general->level.fallible, whim);
    candidates_add(candidates, battle, &order, is_idle(&order) ? FAIR : PROVEN);
    if (candidates->room > 1 && general->asked == NO_UNIT)
        candidates_propose_other_units(candidates, sandbox);
    if (candidates->room > 1) candidates_propose(candidates, sandbox, &order);
    weighing_start(&general->weighing, share, work, whim);
}

// A change of doctrine is an order of its own, so that the state remembers it.
static void go_on_from_doctrine(General *general) {
    const Weighing *weighing = &general->weighing;
    if (!weighing_is_settled(weighing) || weighing->candidates.items[0].order.kind != ORDER_PLAN)
        return;
    Script best = weighing->candidates.items[weighing_best(weighing)].script;
    if (best != general->doctrine && !general->advises) return;
    sandbox_recast(general->sandbox, sandbox_position(general->sandbox)->state->side, best);
    weigh_next_order(general);
}

void general_consider(General *general, const State *state) {
    Side side = state->side;
    general->doctrine = doctrine_in(state, side);
    Cast cast = {.searches = true};
    cast_unknown(&cast, other_side(side));
    cast.scripts[side] = general->doctrine;
    cast.shows_intents[side] = true;
    sandbox_set(general->sandbox, state, cast);
    const Battle *battle = sandbox_position(general->sandbox);
    bool has_chosen = state->plans[side] == plan_for(general->doctrine, state);
    if (general->advises || (!has_chosen && turn_is_fresh(battle) && units_to_order(battle) > 0)) {
        weigh_doctrines(general);
        go_on_from_doctrine(general);
    } else {
        weigh_next_order(general);
    }
}

void general_close_round(General *general, const Score *scores) {
    weighing_close_round(&general->weighing, scores);
    go_on_from_doctrine(general);
}

const Order *general_order(const General *general) {
    return &general->weighing.candidates.items[weighing_best(&general->weighing)].order;
}

void general_settle(General *general) {
    while (!weighing_is_settled(&general->weighing)) {
        weighing_settle(&general->weighing, general->sandbox);
        go_on_from_doctrine(general);
    }
}

void general_decide(General *general, const State *state, Order *order) {
    general_consider(general, state);
    general_settle(general);
    *order = *general_order(general);
}
