#include "battle/commit.h"

#include "battle/announce.h"
#include "battle/combat.h"
#include "battle/contact.h"

static void place(Battle *battle, UnitId id, const Move *move, Job job) {
    Unit *unit = unit_of(battle, id);
    unit->box = move->to;
    unit->did |= DID_ORDER | DID_MOVE;
    bool marches = !vec_within(move->from.centre, move->to.centre,
                               least(move->to.half_depth, move->allowance / 4));
    if (marches) unit->did |= DID_MARCH;
    unit->course =
        marches ? vec_toward(move->from.centre, move->to.centre, move->to.facing) : (Vec){0, 0};
    unit->job = job;
    battle_resite(battle, id);
    if (unit->status == UNIT_ON_TABLE) return;
    unit->status = UNIT_ON_TABLE;
    battle_relist(battle);
}

static MoveEvent event_of(MoveKind kind, const Move *move) {
    return (MoveEvent){
        .kind = kind,
        .from = move->from,
        .cost = move->cost,
        .allowance = move->allowance,
        .steps = move->steps.items,
        .step_count = move->steps.count,
    };
}

void commit_move(Battle *battle, UnitId unit, MoveKind kind, const Move *move, Job job,
                 int line_size) {
    place(battle, unit, move, job);
    if (!is_heard(battle)) return;
    MoveEvent event = event_of(kind, move);
    event.line_size = line_size;
    announce_move(battle, unit, NO_UNIT, job.number, event);
}

void commit_charge(Battle *battle, UnitId unit, UnitId target, const Charge *charge, Job job) {
    Box stood = *box_of(battle, target);
    if (charge->defender_turns) {
        unit_of(battle, target)->box = charge->defender;
        battle_resite(battle, target);
    }
    place(battle, unit, &charge->move, job);
    unit_of(battle, unit)->did |= DID_CHARGE;
    contact_join(battle, unit, target, charge->face);
    if (!is_heard(battle)) return;
    // The defender is told of first, so that no event ever leaves the two overlapping.
    if (charge->defender_turns)
        announce_move(battle, target, unit, NO_RULE,
                      (MoveEvent){.kind = MOVE_CONFORM, .from = stood});
    MoveEvent event = event_of(MOVE_CHARGE, &charge->move);
    event.face = charge->face;
    announce_move(battle, unit, target, job.number, event);
}

void commit_turn_to_face(Battle *battle, UnitId unit, UnitId attacker, const Move *move, Job job) {
    place(battle, unit, move, job);
    announce_move(battle, unit, attacker, job.number, event_of(MOVE_TURN_TO_FACE, move));
    contact_mend(battle, unit);
}

void commit_hold(Battle *battle, UnitId id, Job job, bool gap) {
    Unit *unit = unit_of(battle, id);
    unit->did |= DID_ORDER;
    unit->job = job;
    if (!is_heard(battle)) return;
    Event event = event_about(battle, EVENT_HOLD, id, NO_UNIT);
    event.rule = job.number;
    event.gap = gap;
    announce(battle, &event);
}

void commit_shot(Battle *battle, UnitId id, UnitId target, Job job) {
    Unit *unit = unit_of(battle, id);
    unit->did |= DID_ORDER | DID_SHOOT;
    unit->job = job;
    if (battle_phase(battle) == PHASE_MOVE) battle->state->phase++;
    combat_attack(battle, id, target, ATTACK_SHOOTING,
                  box_face_toward(box_of(battle, target), unit->box.centre));
}
