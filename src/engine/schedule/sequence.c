#include "engine/schedule/sequence.h"

#include "engine/procedures/losses.h"
#include "engine/procedures/triggers.h"
#include "engine/procedures/victory.h"
#include "engine/schedule/arrival.h"
#include "engine/schedule/blinds.h"
#include "engine/schedule/initiative.h"
#include "engine/schedule/melee.h"
#include "engine/schedule/standing_rules.h"
#include "engine/schedule/timetable.h"
#include "state/announce.h"
#include "state/counters.h"
#include "table/footprints/engagement.h"
#include "table/footprints/formation.h"
#include "table/footprints/restore.h"
#include "table/movement/contact.h"

void sequence_settle(Battle *battle) {
    if (triggers_are_due(battle)) triggers_catch_up(battle);
    if (battle->scenario->has_blinds && battle->state->stage == STAGE_FIGHT &&
        blinds_reveal_seen(battle))
        triggers_catch_up(battle);
    if (battle->standing_rules && battle->state->stage == STAGE_FIGHT) standing_rules_apply(battle);
}

static inline void pass_occasion(Battle *battle, Occasion occasion, unsigned detail) {
    if (!rules_wait_for(battle->rules, occasion)) return;
    if (!detail || (detail & battle->rules->details[occasion]))
        battle_note(battle, (Occurrence){occasion, NO_UNIT, NO_UNIT, .detail = detail});
    sequence_settle(battle);
}

static void expire(Battle *battle, Lasting lasting, Side side) {
    counters_expire(battle, lasting, side);
    if (triggers_are_due(battle)) triggers_catch_up(battle);
}

// Phases.

static void begin_phase(Battle *battle, int phase) {
    battle->state->phase = (uint8_t)phase;
    pass_occasion(battle, WHEN_PHASE_STARTS, 1U << phase);
}

static void forget_the_phase(Battle *battle) {
    expire(battle, LASTS_THE_PHASE, NO_SIDE);
    for (int i = 0; battle->has_phase_records && i < battle->state->unit_count; i++) {
        Unit *unit = &battle->state->units[i];
        unit->runs = 0;
        unit->hits_this_phase = unit->inflicted = 0;
    }
    battle->has_phase_records = false;
}

// Returns whether it may have changed the table.
static bool finish_phase(Battle *battle) {
    PhaseKind kind = battle_phase(battle);
    bool is_eventful = kind == PHASE_MELEE || kind == PHASE_REMOVE_DEAD;
    if (kind == PHASE_MOVE && battle->scenario->has_duties) is_eventful = make_due_charges(battle);
    if (kind == PHASE_MELEE) melee_fight(battle);
    if (kind == PHASE_REMOVE_DEAD) remove_dead(battle);
    if (is_eventful) sequence_settle(battle);
    pass_occasion(battle, WHEN_PHASE_ENDS, 1U << battle->state->phase);
    forget_the_phase(battle);
    return is_eventful;
}

bool sequence_advance(Battle *battle, int phase) {
    bool is_eventful = false;
    while (battle->state->phase < phase) {
        is_eventful |= finish_phase(battle);
        begin_phase(battle, battle->state->phase + 1);
    }
    return is_eventful;
}

void sequence_finish_phases(Battle *battle) {
    (void)sequence_advance(battle, battle->rules->phase_count - 1);
    (void)finish_phase(battle);
    if (battle_phase(battle) == PHASE_REMOVE_DEAD && !battle->rules->occasions) return;
    remove_dead(battle);
    sequence_settle(battle);
}

// Turns, and where the sides alternate, each unit's go.

static void rest_the_models(Battle *battle) {
    for (int i = 0; i < battle->everyone.count; i++) {
        UnitId id = battle->everyone.ids[i];
        Unit *unit = unit_of(battle, id);
        for (int model = 0; (unit->did & DID_SHOOT) && model < unit->bases; model++)
            models_of(battle, id)[model].has_shot = false;
        unit->run = 0;
        if (unit->engaged) continue;
        unit->quarry = NO_UNIT;
        formation_post_champion(unit);
    }
}

static void forget_courses(Battle *battle) {
    UnitList ours = battle->on_table[battle->state->side];
    for (int i = 0; i < ours.count; i++) {
        Unit *unit = unit_of(battle, ours.ids[i]);
        if (!(unit->did & DID_MARCH)) unit->course = (Vec){0, 0};
    }
}

static void forget_the_turn(Battle *battle) {
    State *state = battle->state;
    if (meets_by_zone(battle)) rest_the_models(battle);
    for (int i = 0; i < state->unit_count; i++) {
        Unit *unit = &state->units[i];
        unit->did = unit->causes = 0;
        unit->losses = 0;
        unit->actions = unit->announced = 0;
        unit->hits_this_turn = 0;
    }
    state->phase = 0;
    state->activation = 0;
    state->budgets[RED] = state->budgets[BLUE] = 0;
    battle_unsettle(battle);
}

// The first of the active side's units that has not had its go, or `NO_UNIT`.
static UnitId next_to_go(const Battle *battle) {
    UnitId end = end_unit(battle->scenario, battle->state->side);
    for (UnitId id = first_unit(battle->scenario, battle->state->side); id < end; id++) {
        const Unit *unit = unit_of(battle, id);
        if (!(unit->did & DID_ACTIVATE) &&
            (unit->status == UNIT_ON_TABLE || unit_is_due(battle, id)))
            return id;
    }
    return NO_UNIT;
}

// Gives the go to a side, or if it has no unit left to go, to the other. False if neither has.
static bool give_go_to(Battle *battle, Side side) {
    for (int tried = 0; tried < SIDE_COUNT; tried++, side = other_side(side)) {
        battle->state->side = (uint8_t)side;
        if (next_to_go(battle) != NO_UNIT) return true;
    }
    return false;
}

static void open_turn(Battle *battle, Side side) {
    battle->state->side = (uint8_t)side;
    expire(battle, LASTS_UNTIL_NEXT_TURN, side);
    if (scenario_has_timetable(battle->scenario)) timetable_begin_turn(battle);
    pass_occasion(battle, WHEN_TURN_STARTS, 1U << side);
}

static void close_turn(Battle *battle, Side side) {
    battle->state->side = (uint8_t)side;
    pass_occasion(battle, WHEN_TURN_ENDS, 1U << side);
    if (scenario_has_timetable(battle->scenario)) timetable_end_turn(battle);
    if (side != battle->state->first) {
        pass_occasion(battle, WHEN_ROUND_ENDS, 0);
        expire(battle, LASTS_THE_ROUND, NO_SIDE);
    }
    if (triggers_are_due(battle)) triggers_catch_up(battle);
    expire(battle, LASTS_THROUGH_NEXT_TURN, side);
    forget_courses(battle);
}

// Where the sides alternate, their two turns are one.
static void begin_round(Battle *battle) {
    State *state = battle->state;
    state->turn++;
    if (battle->scenario->rolls_for_first && (state->turn == 1 || !battle->scenario->rolls_once))
        state->first = (uint8_t)roll_for_initiative(battle);
    state->side = state->first;
    if (state->turn == 1) pass_occasion(battle, WHEN_BATTLE_STARTS, 0);
    pass_occasion(battle, WHEN_ROUND_STARTS, 0);
    open_turn(battle, state->first);
    if (!battle->rules->alternates) return;
    open_turn(battle, other_side(state->first));
    (void)give_go_to(battle, state->first);
}

static void end_battle(Battle *battle, Outcome outcome) {
    battle->state->stage = STAGE_OVER;
    battle->state->winner = (uint8_t)outcome.winner;
    if (!is_heard(battle)) return;
    Event event = event_about(battle, EVENT_END, NO_UNIT, NO_UNIT);
    event.end = (EndEvent){outcome.winner, outcome.why, state_hash(battle->state)};
    announce(battle, &event);
}

// Returns false if no unit is left to go in this turn.
static bool end_go(Battle *battle) {
    State *state = battle->state;
    Side side = state->side;
    if (state->acting != NO_UNIT) unit_of(battle, state->acting)->did |= DID_ACTIVATE | DID_ORDER;
    for (int i = 0; i < state->unit_count; i++) {
        state->units[i].did &= (uint16_t) ~(DID_STRIKE | DID_PICK | DID_CHALLENGE);
        state->units[i].losses = 0;
    }
    state->acting = NO_UNIT;
    state->activation++;
    battle_unsettle(battle);
    if (!give_go_to(battle, other_side(side))) return false;
    announce_table(battle, side);
    return true;
}

// Past its last turn, a battle of uncertain length goes on for as long as the dice allow.
static bool is_last_turn(Battle *battle) {
    const Scenario *scenario = battle->scenario;
    int over = battle->state->turn - scenario->turns;
    if (over < 0 || over >= scenario->extra_turns) return over >= 0;
    uint8_t face = 0;
    DiceRequest request = battle_request(battle, NO_UNIT, ROLL_RULE, D6, 1);
    request.name = "Does the battle go on?";
    dice_roll(&battle->dice, &request, &face);
    if (is_heard(battle)) {
        Event event = event_about(battle, EVENT_EFFECT, NO_UNIT, NO_UNIT);
        const char *rule = face < scenario->extra_on ? "The battle ends." : "The battle goes on.";
        event.side = NO_SIDE;
        event.effect = (EffectEvent){.rule = rule,
                                     .dice = &face,
                                     .dice_count = 1,
                                     .steps = &(AttackStep){ROLL_RULE, &face, 1, .result = face},
                                     .step_count = 1};
        announce(battle, &event);
    }
    return face < scenario->extra_on;
}

static void end_turn(Battle *battle) {
    State *state = battle->state;
    Side side = state->side;
    if (battle->rules->alternates) {
        if (end_go(battle)) return;
        close_turn(battle, state->first);
        state->side = (uint8_t)other_side(state->first);
    }
    close_turn(battle, state->side);
    expire(battle, LASTS_THE_TURN, NO_SIDE);
    bool second = state->side != state->first;
    bool is_last = second && is_last_turn(battle);
    if (battle->scenario->has_blinds && (is_last || victory_judge(battle, false).over))
        (void)blinds_reveal_all(battle);
    announce_table(battle, side);
    forget_the_turn(battle);
    if (battle->rules->alternates && battle->rules->finisher_starts)
        state->first = (uint8_t)other_side(side);
    Outcome outcome = victory_judge(battle, is_last);
    if (outcome.over)
        end_battle(battle, outcome);
    else if (second)
        begin_round(battle);
    else
        open_turn(battle, other_side(state->side));
}

void sequence_step(Battle *battle) {
    State *state = battle->state;
    if (battle->rules->alternates && state->acting == NO_UNIT) state->acting = next_to_go(battle);
    if (state->phase + 1 < battle->rules->phase_count) {
        (void)sequence_advance(battle, state->phase + 1);
        return;
    }
    sequence_finish_phases(battle);
    end_turn(battle);
    if (state->stage == STAGE_FIGHT) begin_phase(battle, 0);
}

// Runs on until a player has something to decide.
static void run_to_a_decision(Battle *battle) {
    const State *state = battle->state;
    while (state->stage == STAGE_FIGHT && !battle->rules->phases[state->phase].takes_orders)
        sequence_step(battle);
}

// Deployment.

static void set_out_placed_units(Battle *battle) {
    for (UnitId id = 0; id < battle->state->unit_count; id++) {
        const Entry *entry = unit_entry(battle, id);
        if (entry->kind != ENTRY_PLACED) continue;
        Unit *unit = unit_of(battle, id);
        Box box = box_at(&unit->box, entry->point, entry->facing);
        formation_carry(battle, id, &box);
        unit->status = UNIT_ON_TABLE;
        battle->state->side = (uint8_t)side_of(battle, id);
        announce_move(battle, id, NO_UNIT, NO_RULE,
                      (MoveEvent){.kind = MOVE_DEPLOY, .from = unit->box});
    }
    battle_recount(battle);
    if (meets_by_zone(battle))
        engagement_find_all(battle);
    else
        contact_find_all(battle);
}

static bool has_units_to_deploy(const Scenario *scenario, Side side) {
    const Army *army = &scenario->armies[side];
    for (int i = 0; i < army->entry_count; i++)
        if (army->entries[i].kind == ENTRY_DEPLOY && army->entries[i].turn == 0) return true;
    return false;
}

// `deployed` is how many sides have had their chance.
static void begin_deployment(Battle *battle, int deployed) {
    State *state = battle->state;
    Side first = battle->scenario->deploys_first;
    state->stage = STAGE_DEPLOY;
    for (; deployed < SIDE_COUNT; deployed++) {
        state->side = (uint8_t)(deployed == 0 ? first : other_side(first));
        if (has_units_to_deploy(battle->scenario, state->side)) return;
    }
    announce_table(battle, NO_SIDE);
    state->stage = STAGE_FIGHT;
    begin_round(battle);
    begin_phase(battle, 0);
}

void sequence_set_out(Battle *battle) {
    counters_start_sides(battle);
    muster_army(battle, RED);
    muster_army(battle, BLUE);
    set_out_placed_units(battle);
}

static void end_muster(Battle *battle) {
    announce_start(battle);
    sequence_set_out(battle);
    begin_deployment(battle, 0);
}

static void end_deployment(Battle *battle) {
    bring_on_the_rest(battle, true);
    forget_courses(battle);
    forget_the_turn(battle);
    begin_deployment(battle, battle->state->side == battle->scenario->deploys_first ? 1 : 2);
}

// Whether the player has more to decide in this turn, after this phase.
static bool another_phase_follows(const Battle *battle) {
    for (int i = battle->state->phase + 1; i < battle->rules->phase_count; i++)
        if (battle->rules->phases[i].takes_orders) return true;
    return false;
}

// Where the sides alternate, a side that ends without picking a unit spends the go of its next.
static void end_orders(Battle *battle, const Order *end) {
    const Rules *rules = battle->rules;
    State *state = battle->state;
    if (rules->alternates && state->acting == NO_UNIT) state->acting = next_to_go(battle);
    bool one_phase = end->one_phase || (rules->phase_by_phase && !end->whole_turn);
    if (one_phase && another_phase_follows(battle)) {
        if (battle_phase(battle) == PHASE_MOVE) bring_on_the_rest(battle, false);
        battle->layout++;
    } else {
        bring_on_the_rest(battle, true);
        sequence_settle(battle);
        (void)sequence_advance(battle, rules->phase_count - 1);
    }
    sequence_step(battle);
}

void sequence_end(Battle *battle, const Order *end) {
    if (battle->state->stage == STAGE_MUSTER)
        end_muster(battle);
    else if (battle->state->stage == STAGE_DEPLOY)
        end_deployment(battle);
    else
        end_orders(battle, end);
    run_to_a_decision(battle);
}
