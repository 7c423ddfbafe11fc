#include "engine/moves/commit.h"

#include "state/announce.h"
#include "table/footprints/engagement.h"
#include "table/footprints/formation.h"
#include "table/movement/contact.h"

void commit_shift(Battle *battle, UnitId id, const Box *to, const LooseLayout *layout) {
    Unit *unit = unit_of(battle, id);
    if (layout && layout->count > 0)
        loose_layout_put(layout, battle, id);
    else
        formation_carry(battle, id, to);
    if (unit->status != UNIT_ON_TABLE) {
        unit->status = UNIT_ON_TABLE;
        battle_relist(battle);
    }
    if (!is_block(battle, id))
        engagement_follow(battle, id);
    else
        battle_resite(battle, id);
}

void commit_stand(Battle *battle, UnitId id, const Move *move, const LooseLayout *layout, Job job) {
    Unit *unit = unit_of(battle, id);
    bool marches = !vec_within(move->from.centre, move->to.centre,
                               least(move->to.half_depth, move->allowance / 4));
    unit->did |= DID_ORDER | DID_MOVE | (marches ? DID_MARCH : 0) |
                 (unit->status == UNIT_WAITING ? DID_ARRIVE : 0);
    unit->course =
        marches ? vec_toward(move->from.centre, move->to.centre, move->to.facing) : (Vec){0, 0};
    unit->job = job;
    commit_shift(battle, id, &move->to, layout);
}

MoveEvent move_event(MoveKind kind, const Move *move) {
    return (MoveEvent){
        .kind = kind,
        .from = move->from,
        .cost = move->cost,
        .allowance = move->allowance,
        .steps = move->steps.items,
        .step_count = move->steps.count,
    };
}

// What a march comes to, and whether the unit may still shoot and charge.
static MoveKind settle_march(Battle *battle, UnitId id, const Move *move) {
    Unit *unit = unit_of(battle, id);
    bool retreats = unit_in_melee(unit);
    MoveKind kind = retreats ? MOVE_RETREAT : unit->did & DID_RUN ? MOVE_RUN : MOVE_MARCH;
    if (retreats || (battle->rules->ranks.crabbing_is_running &&
                     steps_are_crabwise(move->steps.items, move->steps.count)))
        unit->did |= DID_RUN;
    if (retreats && is_block(battle, id)) contact_release_all(battle, id);
    return kind;
}

void commit_move(Battle *battle, UnitId unit, MoveKind kind, const Move *move,
                 const LooseLayout *layout, Job job, int line_size) {
    if (kind == MOVE_MARCH) kind = settle_march(battle, unit, move);
    if (kind != MOVE_DEPLOY) battle_note(battle, (Occurrence){WHEN_MOVES, unit, .other = NO_UNIT});
    commit_stand(battle, unit, move, layout, job);
    if (!is_heard(battle)) return;
    MoveEvent event = move_event(kind, move);
    event.line_size = line_size;
    announce_move(battle, unit, NO_UNIT, job.number, event);
}

void note_charge(Battle *battle, UnitId unit, UnitId target, Face face) {
    battle_note(battle, (Occurrence){WHEN_MOVES, unit, target, .face = face});
    battle_note(battle, (Occurrence){WHEN_CHARGES, unit, target, .face = face});
    battle_note(battle, (Occurrence){WHEN_CHARGED, target, unit, .face = face});
}

void commit_charge(Battle *battle, UnitId unit, UnitId target, const Charge *charge, Job job) {
    Box stood = *box_of(battle, target);
    if (charge->defender_turns) commit_shift(battle, target, &charge->defender, NULL);
    commit_stand(battle, unit, &charge->move, NULL, job);
    unit_of(battle, unit)->did |= DID_CHARGE;
    contact_join(battle, unit, target, charge->face);
    note_charge(battle, unit, target, charge->face);
    if (!is_heard(battle)) return;
    // The defender is told of first, so that no event ever leaves the two overlapping.
    if (charge->defender_turns)
        announce_move(battle, target, unit, NO_RULE,
                      (MoveEvent){.kind = MOVE_CONFORM, .from = stood});
    MoveEvent event = move_event(MOVE_CHARGE, &charge->move);
    event.face = charge->face;
    announce_move(battle, unit, target, job.number, event);
}

// Those that meet an enemy have charged it, and the rest then come up as one.
void commit_group_charge(Battle *battle, const Line *line, const Move *lead, Job job) {
    int rest = line->count;
    for (int pass = 0; pass < 2; pass++)
        for (int i = 0; i < line->count; i++) {
            UnitId id = line->members[i];
            Charge charge = {0};
            if (unit_of(battle, id)->did & DID_ORDER) continue;
            (void)judge_keeping_up(battle, line, i, lead, &charge.move, &(Refusal){0});
            UnitId met = enemy_met(battle, id, &charge.move.to, &charge.face);
            if (pass == 0 && met != NO_UNIT) {
                commit_charge(battle, id, met, &charge, job);
                rest--;
            } else if (pass == 1) {
                if (rest > 1) steps_add(&charge.move.steps, STEP_ADVANCE, charge.move.cost);
                commit_move(battle, id, MOVE_MARCH, &charge.move, NULL, job, rest);
            }
        }
}

void commit_turn_to_face(Battle *battle, UnitId unit, UnitId attacker, const Move *move, Job job) {
    commit_stand(battle, unit, move, NULL, job);
    announce_move(battle, unit, attacker, job.number, move_event(MOVE_TURN_TO_FACE, move));
    contact_mend(battle, unit);
}

void commit_hold(Battle *battle, UnitId id, Job job, bool gap) {
    Unit *unit = unit_of(battle, id);
    unit->did |= DID_ORDER;
    // Friends queue behind those that have the same job, so a change of job may change their plans.
    battle->layout += unit->job.rule != job.rule || unit->job.clause != job.clause;
    unit->job = job;
    if (!is_heard(battle)) return;
    Event event = event_about(battle, EVENT_HOLD, id, NO_UNIT);
    event.rule = job.number;
    event.gap = gap;
    announce(battle, &event);
}

void commit_pick(Battle *battle, const Order *order) {
    Unit *unit = unit_of(battle, order->unit);
    unit->quarry = order->target;
    unit->did &= (uint16_t)~DID_CHALLENGE;
    unit->did |= DID_PICK | (order->at_champion ? DID_CHALLENGE : 0);
}
