#include "study/diary.h"

#include "opponent/verbs/verbs.h"

#include <string.h>

// As shares of a unit's move: less than the first is standing still, and less than the second is
// shuffling and not a trip.
#define STILL 0.1
#define TRIP 0.25

// A unit is back once it is within this share of the furthest that it went.
#define BACK 0.3

Diary *diary_new(const Brief *brief, Arena *arena) {
    Diary *diary = ARENA_NEW(arena, Diary, 1);
    diary->brief = brief;
    diary->tracks = ARENA_NEW(arena, Track, scenario_unit_count(brief->scenario));
    return diary;
}

void diary_clear(Diary *diary) {
    size_t count = (size_t)scenario_unit_count(diary->brief->scenario);
    memset(diary->tracks, 0, count * sizeof *diary->tracks);
    diary->moving = false;
}

// A melee wipes the slate, and so does any move that was not the unit's own.
static void open_turn(Diary *diary, const Battle *battle) {
    diary->gaps = diary->on_the_way = (Bits){{0}};
    UnitList ours = battle->on_table[diary->brief->side];
    for (int i = 0; i < ours.count; i++) {
        const Unit *unit = unit_of(battle, ours.ids[i]);
        Track *track = &diary->tracks[ours.ids[i]];
        Length slight = STILL * type_of(battle, ours.ids[i])->move;
        if (track->count == 0 || unit_in_melee(unit) ||
            !vec_within(track->points[0], unit->box.centre, slight))
            *track = (Track){{unit->box.centre}, {NO_RULE}, .count = 1};
    }
}

// An order does not say whether its job is done, so the verb is asked again.
static void note_order(Diary *diary, const Battle *battle, const Order *order) {
    if (order->gap) bits_add(&diary->gaps, (unsigned)order->unit);
    const Clause *clause = program_clause(diary->brief->program, order->job);
    if (!clause || order->kind == ORDER_SHOOT || diary->tracks[order->unit].still == 0) return;
    Scope scope = scope_of(battle, diary->brief->side);
    scope.match = (Match){order->job.enemy, order->job.position};
    Planner planner;
    planner_start(&planner, &scope, diary->brief->program, order->unit);
    Plan plan;
    if (plan_clause(&planner, clause, &plan) && plan.progress == PLAN_ON_THE_WAY)
        bits_add(&diary->on_the_way, (unsigned)order->unit);
}

static void extend(Track *track, const Unit *unit, Length move, bool on_the_way) {
    bool still = track->count > 0 && vec_within(track->points[0], unit->box.centre, STILL * move);
    track->still = still ? track->still + 1 : 0;
    track->stalled = still && on_the_way ? track->stalled + 1 : 0;
    memmove(track->points + 1, track->points, LONGEST_LOOP * sizeof *track->points);
    memmove(track->rules + 1, track->rules, LONGEST_LOOP * sizeof *track->rules);
    track->points[0] = unit->box.centre;
    track->rules[0] = unit_rule(unit);
    track->count += track->count <= LONGEST_LOOP;
}

static void close_turn(Diary *diary, const Battle *battle) {
    UnitList ours = battle->on_table[diary->brief->side];
    for (int i = 0; i < ours.count; i++) {
        UnitId id = ours.ids[i];
        if (unit_in_melee(unit_of(battle, id)))
            diary->tracks[id] = (Track){0};
        else
            extend(&diary->tracks[id], unit_of(battle, id), type_of(battle, id)->move,
                   bits_has(&diary->on_the_way, (unsigned)id));
    }
}

bool diary_is_at_start(const Diary *diary, const Battle *battle) {
    const State *state = battle->state;
    return !diary->moving && state->stage == STAGE_FIGHT && state->side == diary->brief->side &&
           battle_phase(battle) <= PHASE_MOVE;
}

bool diary_see(Diary *diary, const Battle *battle, const Order *order) {
    if (diary_is_at_start(diary, battle))
        open_turn(diary, battle);
    else if (!diary->moving)
        return false;
    diary->moving = order->kind != ORDER_END;
    if (diary->moving)
        note_order(diary, battle, order);
    else
        close_turn(diary, battle);
    return !diary->moving;
}

int diary_loop(const Diary *diary, const Battle *battle, UnitId unit) {
    const Track *track = &diary->tracks[unit];
    Length furthest = 0;
    for (int ago = 1; ago < track->count && track->still == 0; ago++) {
        Length distance = vec_distance(track->points[0], track->points[ago]);
        if (furthest > TRIP * type_of(battle, unit)->move && distance <= BACK * furthest)
            return ago;
        furthest = greatest(furthest, distance);
    }
    return 0;
}
