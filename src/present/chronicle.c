#include "present/chronicle.h"

#include "geometry/angle.h"

#include <string.h>

void chronicle_open(Chronicle *chronicle, const Event *events, int count) {
    memset(chronicle, 0, sizeof *chronicle);
    chronicle->events = events;
    chronicle->count = count;
}

static Career *see(Chronicle *chronicle, const UnitView *unit, int turn) {
    Career *career = &chronicle->careers[unit_slot(unit)];
    career->unit = *unit;
    career->on_table = unit->bases > 0;
    career->fell = career->on_table ? 0 : turn;
    return career;
}

static void see_table(Chronicle *chronicle, const Event *event) {
    for (int slot = 0; slot < MAX_UNITS; slot++) chronicle->careers[slot].on_table = false;
    for (int i = 0; i < event->table.unit_count; i++)
        see(chronicle, &event->table.units[i], event->turn);
}

static void see_leave(Chronicle *chronicle, const Event *event) {
    Career *career = see(chronicle, &event->unit, event->turn);
    career->on_table = false;
    career->left = true;
    career->fell = event->turn;
}

static void follow(Chronicle *chronicle, const Event *event) {
    switch (event->kind) {
    case EVENT_TABLE: see_table(chronicle, event); break;
    case EVENT_MOVE:
    case EVENT_HITS:
    case EVENT_LOSS: see(chronicle, &event->unit, event->turn); break;
    case EVENT_ATTACK:
        see(chronicle, &event->unit, event->turn)->hits_dealt += event->attack.hits;
        see(chronicle, &event->target, event->turn);
        break;
    case EVENT_EFFECT:
        if (event->unit.number > 0 && chronicle->careers[unit_slot(&event->unit)].on_table)
            see(chronicle, &event->unit, event->turn);
        break;
    case EVENT_SPECIAL:
        if (is_special(event, UNIT_LEAVES)) see_leave(chronicle, event);
        if (is_special(event, UNIT_IS_REVEALED)) see(chronicle, &event->unit, event->turn);
        if (is_special(event, UNIT_IS_A_DUMMY)) see_leave(chronicle, event);
        break;
    default: break;
    }
}

bool chronicle_next(Chronicle *chronicle, Moment *moment) {
    const Event *first = &chronicle->events[chronicle->next];
    if (chronicle->next == chronicle->count || first->kind == EVENT_END) return false;
    *moment = (Moment){.turn = first->turn, .units = chronicle->standing, .events = first};
    for (; chronicle->next < chronicle->count; chronicle->next++, moment->event_count++) {
        const Event *event = &chronicle->events[chronicle->next];
        if (event->turn != moment->turn || event->kind == EVENT_END) break;
        bool side_is_done = event > first && event[-1].kind == EVENT_TABLE;
        if (chronicle->by_sides && moment->turn > 0 && side_is_done) break;
        follow(chronicle, event);
    }
    for (int slot = 0; slot < MAX_UNITS; slot++)
        if (chronicle->careers[slot].on_table)
            chronicle->standing[moment->unit_count++] = chronicle->careers[slot].unit;
    return true;
}

Moment chronicle_seek(Chronicle *chronicle, const Event *events, int count, int turn) {
    chronicle_open(chronicle, events, count);
    Moment moment = {0};
    while (chronicle_next(chronicle, &moment) && moment.turn < turn) continue;
    return moment;
}

ArmyEvent army_of(const Event *events, int count, Side side) {
    for (int i = 0; i < count && events[i].turn == 0; i++)
        if (events[i].kind == EVENT_ARMY && events[i].side == side) return events[i].army;
    return (ArmyEvent){0};
}

// Enemies stand still in a side's own turn, so the last table has them.
const UnitView *enemy_faced(const Event *events, const Event *move) {
    const Event *before = move;
    while (before > events && before->kind != EVENT_TABLE) before--;
    const Box *box = &move->unit.box;
    const UnitView *nearest = NULL;
    Length least_way = INFINITY;
    for (int i = 0; before->kind == EVENT_TABLE && i < before->table.unit_count; i++) {
        const UnitView *unit = &before->table.units[i];
        Vec way = vec_between(box->centre, unit->box.centre);
        if (unit->side == move->unit.side || vec_length(way) >= least_way ||
            fabs(angle_between(box->facing, way)) > 0.1)
            continue;
        nearest = unit;
        least_way = vec_length(way);
    }
    return nearest;
}
