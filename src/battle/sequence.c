#include "battle/sequence.h"

#include "battle/announce.h"
#include "battle/arrival.h"
#include "battle/combat.h"
#include "battle/commit.h"
#include "battle/contact.h"
#include "battle/losses.h"
#include "battle/morale.h"
#include "battle/timetable.h"
#include "battle/victory.h"

static void set_out_placed_units(Battle *battle) {
    for (UnitId id = 0; id < battle->state->unit_count; id++) {
        const Entry *entry = unit_entry(battle, id);
        if (entry->kind != ENTRY_PLACED) continue;
        Unit *unit = unit_of(battle, id);
        unit->box = box_at(&unit->box, entry->point, entry->facing);
        unit->status = UNIT_ON_TABLE;
        battle->state->side = (uint8_t)side_of(battle, id);
        announce_move(battle, id, NO_UNIT, NO_RULE,
                      (MoveEvent){.kind = MOVE_DEPLOY, .from = unit->box});
    }
    battle_recount(battle);
    contact_find_all(battle);
}

// Units that were due and had no order deploy or come straight on. Those that cannot, wait.
static void bring_on_the_rest(Battle *battle) {
    Side side = battle->state->side;
    UnitId end = end_unit(battle->scenario, side);
    for (UnitId id = first_unit(battle->scenario, side); id < end; id++) {
        if (!unit_is_due(battle, id)) continue;
        Mover mover = mover_of(battle, id);
        Move move;
        if (unit_entry(battle, id)->kind == ENTRY_DEPLOY) {
            if (find_deployment(&mover, &move))
                commit_move(battle, id, MOVE_DEPLOY, &move, NO_JOB, 1);
        } else if (find_straight_entry(&mover, false, &move)) {
            commit_move(battle, id, MOVE_ARRIVE, &move, NO_JOB, 1);
        }
    }
}

static void forget_the_turn(Battle *battle) {
    UnitList ours = battle->on_table[battle->state->side];
    for (int i = 0; i < ours.count; i++) {
        Unit *unit = unit_of(battle, ours.ids[i]);
        if (!(unit->did & DID_MARCH)) unit->course = (Vec){0, 0};
    }
    for (int i = 0; i < battle->state->unit_count; i++) {
        Unit *unit = &battle->state->units[i];
        unit->did = unit->causes = 0;
        unit->tests_due = 0;
    }
    battle->state->phase = 0;
    battle->layout++;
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
    state->side = state->first;
    state->turn = 1;
    if (scenario_has_timetable(battle->scenario)) timetable_begin_turn(battle);
}

static void end_muster(Battle *battle) {
    announce_start(battle);
    muster_army(battle, RED);
    muster_army(battle, BLUE);
    set_out_placed_units(battle);
    begin_deployment(battle, 0);
}

static void run_phases(Battle *battle) {
    State *state = battle->state;
    for (; state->phase < battle->rules->phase_count; state->phase++) {
        switch (battle_phase(battle)) {
        case PHASE_MELEE: combat_fight_melees(battle); break;
        case PHASE_MORALE: morale_test_all(battle); break;
        case PHASE_REMOVE_DEAD: remove_dead(battle); break;
        case PHASE_HERO:
        case PHASE_CHARGE:
        case PHASE_MOVE:
        case PHASE_SHOOT: break;
        }
    }
    state->phase--;
    if (battle_phase(battle) != PHASE_REMOVE_DEAD) remove_dead(battle);
}

static void end_battle(Battle *battle, Outcome outcome) {
    battle->state->stage = STAGE_OVER;
    battle->state->winner = (uint8_t)outcome.winner;
    if (!is_heard(battle)) return;
    Event event = event_about(battle, EVENT_END, NO_UNIT, NO_UNIT);
    event.end = (EndEvent){outcome.winner, outcome.why, state_hash(battle->state)};
    announce(battle, &event);
}

static void end_turn(Battle *battle) {
    State *state = battle->state;
    run_phases(battle);
    if (scenario_has_timetable(battle->scenario)) timetable_end_turn(battle);
    announce_table(battle, state->side);
    forget_the_turn(battle);
    bool second = state->side != battle->scenario->first_player;
    Outcome outcome = victory_judge(battle, second && state->turn >= battle->scenario->turns);
    if (outcome.over) {
        end_battle(battle, outcome);
        return;
    }
    if (second) state->turn++;
    state->side = (uint8_t)other_side(state->side);
    if (scenario_has_timetable(battle->scenario)) timetable_begin_turn(battle);
}

void sequence_end(Battle *battle) {
    State *state = battle->state;
    if (state->stage == STAGE_MUSTER) {
        end_muster(battle);
        return;
    }
    bring_on_the_rest(battle);
    if (state->stage == STAGE_FIGHT) {
        end_turn(battle);
        return;
    }
    forget_the_turn(battle);
    begin_deployment(battle, state->side == battle->scenario->deploys_first ? 1 : 2);
}
