#include "engine/door.h"

#include "engine/moves/commit.h"
#include "engine/orders/exits.h"
#include "engine/orders/overrule.h"
#include "engine/orders/reform.h"
#include "engine/procedures/actions.h"
#include "engine/procedures/attacks.h"
#include "engine/procedures/distance_roll.h"
#include "engine/procedures/triggers.h"
#include "engine/schedule/arrival.h"
#include "engine/schedule/blinds.h"
#include "engine/schedule/sequence.h"
#include "state/announce.h"
#include "table/footprints/restore.h"
#include "table/movement/restraints.h"

#include <stdlib.h>
#include <string.h>

// Each member is judged again as its turn comes, which cannot fail: none is in another's way.
static void commit_line_move(Battle *battle, const Order *order, const Line *line) {
    for (int i = 0; i < line->count; i++) {
        Move move;
        steps_of_order(order, &move.steps);
        if (!judge_line_member(battle, line, i, &move, &(Refusal){0})) abort();
        commit_move(battle, line->members[i], MOVE_MARCH, &move, NULL, order->job, line->count);
    }
}

static void commit(Battle *battle, const Order *order, const Deed *deed);

// A roll cannot be taken back, so the unit goes as much of the way as it can, which may be none.
static void commit_running(Battle *battle, const Order *order) {
    if (!(unit_of(battle, order->unit)->did & DID_RUN)) commit_run(battle, order->unit, order->job);
    if (order->kind == ORDER_RUN) return;
    Order move = *order;
    move.running = false;
    Deed deed;
    if (!judge_order(battle, &move, &deed, &(Refusal){0})) {
        move.toward = move.kind == ORDER_MOVE;
        Preview preview = battle_preview(battle, &move);
        move = preview.part;
        if (!preview.has_part) order_start(&move, ORDER_HOLD, order->unit);
        if (!judge_order(battle, &move, &deed, &(Refusal){0})) abort();
    }
    commit(battle, &move, &deed);
}

static void commit_block_charge(Battle *battle, const Order *order, const Charge *judged) {
    Charge charge = *judged;
    if (order->forced || !rules_roll_to_charge(battle->rules) ||
        roll_to_charge(battle, order->unit, order->target, &charge.move, order->job))
        commit_charge(battle, order->unit, order->target, &charge, order->job);
}

static void commit(Battle *battle, const Order *order, const Deed *deed) {
    const Move *move = &deed->charge.move;
    UnitId unit = order->unit;
    switch (deed->kind) {
    case DEED_END: sequence_end(battle, order); break;
    case DEED_PLAN:
        battle->state->plans[battle->state->side] = (uint8_t)order->count;
        battle->layout++;
        break;
    case DEED_HOLD: commit_hold(battle, unit, order->job, order->gap); break;
    case DEED_CHOOSE: choose_recruit(battle, unit, deed->recruit); break;
    case DEED_MOVE:
        commit_move(battle, unit, deed->move_kind, move, &deed->layout, order->job, 1);
        break;
    case DEED_LINE_MOVE: commit_line_move(battle, order, &deed->line); break;
    case DEED_CHARGE: commit_block_charge(battle, order, &deed->charge); break;
    case DEED_GROUP_CHARGE: commit_group_charge(battle, &deed->line, move, order->job); break;
    case DEED_TURN_TO_FACE:
        commit_turn_to_face(battle, unit, order->target, move, order->job);
        break;
    case DEED_SHOT: commit_shot(battle, order); break;
    case DEED_RUN: commit_running(battle, order); break;
    case DEED_REFORM: commit_reform(battle, unit, order->count, move, order->job); break;
    case DEED_ROLLED_CHARGE:
        commit_onset(battle, unit, order->target, &deed->onset, order->job, order->forced);
        break;
    case DEED_ACTION: commit_action(battle, order); break;
    case DEED_PICK: commit_pick(battle, order); break;
    case DEED_PLACE:
    case DEED_HITS:
    case DEED_SET:
    case DEED_REMOVE: commit_correction(battle, order, deed); break;
    }
    if (order->kind == ORDER_LEAVE) commit_leaving(battle, unit, deed->exit);
}

// Sets off the rules that come just before a unit does something, once a turn for each thing.
static void note_intent(Battle *battle, const Order *order) {
    unsigned action = order->forced ? 0 : action_of(battle, order);
    for (UnitId id = 0; action && id < battle->state->unit_count; id++) {
        Unit *unit = unit_of(battle, id);
        if ((id != order->unit && !bits_has(&order->companions, (unsigned)id)) ||
            unit->status != UNIT_ON_TABLE || (unit->announced & action))
            continue;
        battle_note(battle, (Occurrence){WHEN_ABOUT_TO, id, order->target, .detail = action});
        if (order->kind == ORDER_CHARGE)
            battle_note(battle, (Occurrence){WHEN_ABOUT_TO_BE_CHARGED, order->target, .other = id});
        triggers_catch_up(battle);
        unit->announced |= action;
    }
}

// All that comes between the giving of an order and its carrying out. Returns whether anything
// happened that may bear on it.
static bool lead_up_to(Battle *battle, const Order *order, const Deed *deed) {
    const Rules *rules = battle->rules;
    if (!order_has_unit(order) || is_a_correction(order) || deed->kind == DEED_CHOOSE ||
        battle->state->stage != STAGE_FIGHT)
        return false;
    if (rules->alternates) battle->state->acting = order->unit;
    if (deed->kind == DEED_PICK) return false;
    bool fought = sequence_advance(battle, phase_of_order(battle, order));
    bool revealed = battle->scenario->has_blinds && blinds_reveal_for(battle, order);
    if (rules_wait_for(rules, WHEN_ABOUT_TO) || rules_wait_for(rules, WHEN_ABOUT_TO_BE_CHARGED))
        note_intent(battle, order);
    return fought || revealed || battle->steps_left != MAX_STEPS_AN_ORDER;
}

static void tell_of_lapse(const Battle *battle, const Order *order, const Refusal *refusal) {
    if (!is_heard(battle) || refusal->kind == REFUSED_BY_SPECIAL_RULE) return;
    Text text = {0};
    refusal_write(&text, battle, order, refusal);
    announce_effect(battle, order->unit, text_string(&text));
    text_free(&text);
}

// A unit that must come on does so for nothing.
static void pay_for(Battle *battle, const Order *order) {
    if (battle->overruling || !(action_of(battle, order) & (ACTION_MOVE | ACTION_CHARGE)) ||
        unit_of(battle, order->unit)->status != UNIT_ON_TABLE)
        return;
    Bits units = order->companions;
    bits_add(&units, (unsigned)order->unit);
    int16_t *budget = &battle->state->budgets[battle->state->side];
    *budget = (int16_t)(*budget - fewer(cost_of_ordering(battle, &units), *budget));
}

// An order that was legal when it was given lapses if the rules then make it impossible.
static void carry_out(Battle *battle, const Order *order, const Deed *deed) {
    Deed again;
    Refusal refusal;
    battle->dice.used = battle->choices.used = 0;
    battle->steps_left = MAX_STEPS_AN_ORDER;
    if (lead_up_to(battle, order, deed)) {
        sequence_settle(battle);
        deed = judge_order(battle, order, &again, &refusal) ? &again : NULL;
        if (!deed) tell_of_lapse(battle, order, &refusal);
    }
    battle->correcting = is_a_correction(order);
    battle->overruling = order->forced || battle->correcting;
    if (deed && battle->rules->counts_orders) pay_for(battle, order);
    if (deed) commit(battle, order, deed);
    battle->overruling = battle->correcting = false;
    sequence_settle(battle);
}

// Runs an order and takes it back, to learn whether the dice and the answers given are enough.
static Verdict rehearse(Battle *battle, const Order *order, const Deed *deed) {
    Listener listener = battle->listener;
    Text *log = battle->dice.log;
    memcpy(battle->spare, battle->state, size_of_state(battle->state));
    battle->listener = battle->rehearsal;
    battle->dice.log = NULL;
    carry_out(battle, order, deed);
    battle->listener = listener;
    battle->dice.log = log;
    battle_restore(battle, battle->spare);
    // No question is asked once dice are wanted, so one that is wanted came first.
    if (battle->choices.wanting) battle->dice.wanting = false;
    return battle->choices.wanting ? ORDER_NEEDS_CHOICE
           : battle->dice.wanting  ? ORDER_NEEDS_DICE
                                   : ORDER_APPLIED;
}

static bool may_ask(const Battle *battle) {
    const Choices *choices = &battle->choices;
    return (choices->asks[RED] || choices->asks[BLUE]) && battle->rules->has_choices &&
           (!choices->passes_the_rest || choices->answer_count > 0);
}

Verdict battle_apply(Battle *battle, const Order *order, Refusal *refusal) {
    Deed deed;
    battle->dice.used = 0;
    battle->dice.wanting = battle->choices.wanting = false;
    if (!judge_order(battle, order, &deed, refusal)) return ORDER_REFUSED;
    Verdict verdict =
        battle->dice.given || may_ask(battle) ? rehearse(battle, order, &deed) : ORDER_APPLIED;
    if (verdict == ORDER_APPLIED) carry_out(battle, order, &deed);
    return verdict;
}

void battle_apply_legal(Battle *battle, const Order *order) {
    if (battle_apply(battle, order, &(Refusal){0}) != ORDER_APPLIED) abort();
}

Verdict battle_apply_alone(Battle *battle, const Order *order, Refusal *refusal) {
    Deed deed;
    if (!judge_order(battle, order, &deed, refusal)) return ORDER_REFUSED;
    commit(battle, order, &deed);
    return ORDER_APPLIED;
}
