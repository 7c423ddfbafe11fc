// Units that go back and forth, or nowhere. Either may be a fair answer to the enemy, or a wait for
// a melee to end. So a suspect's turn is played over and over with the enemy standing still, and it
// has a hole only if it never stops.
#include "battle/door.h"
#include "battle/route.h"
#include "battle/where.h"
#include "opponent/targets.h"
#include "study/watch.h"

enum {
    LOOPS_TO_CONVICT = 3,
    STILL_TO_SUSPECT = 3, // Turns.
    STILL_TO_CONVICT = 8,
};

typedef struct {
    Watch *watch;
    UnitId unit;
    int turns, loops, last_loop;
} Trial;

static void count_loop(Trial *trial, const Battle *battle) {
    int loop = diary_loop(trial->watch->trial_diary, battle, trial->unit);
    if (loop == 0 || trial->turns - loop < trial->last_loop) return;
    trial->loops++;
    trial->last_loop = trial->turns;
}

static bool see_until_moves_end(void *diary, const Battle *battle, const Order *order) {
    return !diary_see(diary, battle, order);
}

static bool see_until_moves_start(void *diary, const Battle *battle, const Order *order) {
    (void)order;
    return !diary_is_at_start(diary, battle);
}

static Trial trial_start(Watch *watch, UnitId unit) {
    copy_battle(watch->trial.battle, watch->before);
    diary_clear(watch->trial_diary);
    return (Trial){watch, unit, 0, 0, 0};
}

// Plays one more turn, and says whether the unit is still free. The turn's number is held, so that
// nobody else arrives. The dice change, so that melees come to an end.
static bool trial_turn(Trial *trial) {
    const Watch *watch = trial->watch;
    Battle *battle = watch->trial.battle;
    if (trial->turns++ > 0) {
        Order end;
        order_start(&end, ORDER_END, NO_UNIT);
        end.whole_turn = battle->rules->phase_by_phase;
        (void)battle_apply(battle, &end, &(Refusal){0});
        (void)contest_play(&watch->trial, (Observer){see_until_moves_start, watch->trial_diary});
        battle->state->turn = watch->before->state->turn;
        battle->dice.seed++;
        battle_restore(battle, battle->state);
    }
    bool goes_on =
        !contest_play(&watch->trial, (Observer){see_until_moves_end, watch->trial_diary});
    count_loop(trial, battle);
    return goes_on && is_free(battle, trial->unit);
}

// Whether a rule moved the unit in the last so many turns.
static bool has_moved_by(const Track *track, int turns, int rule) {
    for (int ago = 0; ago < turns; ago++)
        if (track->rules[ago] == rule && !vec_equal(track->points[ago], track->points[ago + 1]))
            return true;
    return false;
}

// The blame goes to the first rule that moved the unit both in the battle and in the trial.
static void blame_loop(Watch *watch, UnitId unit, int loop) {
    const Track *real = &watch->diary->tracks[unit];
    const Track *tried = &watch->trial_diary->tracks[unit];
    int tried_loop = diary_loop(watch->trial_diary, watch->trial.battle, unit);
    Sighting sighting = sighting_of(watch, HOLE_SHUTTLE, NO_RULE, unit, NO_UNIT);
    for (int rule = 0; rule < watch->brief->program->rule_count; rule++) {
        if (!has_moved_by(tried, tried_loop, rule)) continue;
        if (sighting.rule == NO_RULE && has_moved_by(real, loop, rule))
            sighting.rule = rule;
        else
            sighting.other_rule = rule;
    }
    sighting.telling = loop == 2 && sighting.other_rule == NO_RULE;
    if (sighting.rule != NO_RULE) watch_note(watch, sighting);
}

void seek_shuttle(Watch *watch, UnitId unit) {
    int loop = diary_loop(watch->diary, watch->after, unit);
    int rule = rule_followed(watch->after, unit);
    if (loop == 0 || rule == NO_RULE || !watch_lacks(watch, HOLE_SHUTTLE, rule, unit)) return;
    Trial trial = trial_start(watch, unit);
    while (trial.loops < LOOPS_TO_CONVICT)
        if (!trial_turn(&trial) || trial.turns - trial.last_loop > LONGEST_LOOP ||
            watch->trial_diary->tracks[unit].still >= STILL_TO_SUSPECT)
            return;
    blame_loop(watch, unit, loop);
}

static bool goes_somewhere(const Planner *planner, Verb verb) {
    if (verb == VERB_CHARGE || verb == VERB_FLANK) return planner->mover.type->fights;
    return verb == VERB_OCCUPY || verb == VERB_BLOCK || verb == VERB_MOVE_TOWARD ||
           verb == VERB_ADVANCE;
}

// A route also falls short of a point that is only too cramped to stand on. So there must be barred
// ground between that and the nearest that the unit can get.
static bool terrain_bars_way(const Mover *mover, Vec goal) {
    Mover ghost = *mover;
    ghost.passable = bits_all();
    Route route = route_over_terrain(mover, &(Goal){goal, NO_UNIT, ghost.box.half_width}, 0);
    if (route.complete) return false;
    Vec nearest = route.count > 0 ? route.points[route.count - 1] : ghost.box.centre;
    Box speck = {nearest, vec_toward(nearest, goal, ghost.box.facing), 1, 1};
    return mover_slide(&ghost, &speck, speck.facing, vec_distance(nearest, goal)).blocker.barrier;
}

// Whether terrain keeps the unit from the place or the enemy that a clause is about. One that only
// has to go toward it is content with being near. `leniently`, an enemy that shelters in ground
// where the unit can never go does not count, because the unit is right to do something else.
static bool is_cut_off(const Planner *planner, const Clause *clause, bool leniently,
                       Sighting *sighting) {
    const Mover *mover = &planner->mover;
    const Scenario *scenario = mover->battle->scenario;
    Vec goal;
    Length gap;
    if (clause->aim.kind == AIM_PLACE || clause->aim.kind == AIM_THAT_POSITION) {
        sighting->place = clause->aim.kind == AIM_PLACE
                              ? where_closest(scenario, &clause->aim.where, mover->box.centre)
                              : planner->scope.match.position;
        if (sighting->place == NO_PLACE) return false;
        const Place *place = &scenario->places[sighting->place];
        goal = place->role == PLACE_EDGE ? polygon_nearest(&place->outline, mover->box.centre)
                                         : place->middle;
        gap = polygon_distance_to_box(&place->outline, &mover->box);
    } else {
        Targets targets;
        targets_start(&targets, planner, &clause->aim, &mover->box);
        sighting->enemy = targets_next(&targets);
        if (sighting->enemy == NO_UNIT) return false;
        const Unit *enemy = unit_of(mover->battle, sighting->enemy);
        if (leniently && going_barrier(mover->going, &enemy->box)) return false;
        sighting->enemy_type = enemy->type;
        goal = enemy->box.centre;
        gap = boxes_distance(&enemy->box, &mover->box);
    }
    bool approaches = clause->verb == VERB_MOVE_TOWARD || clause->verb == VERB_ADVANCE;
    if (approaches && gap < 2 * box_radius(&mover->box)) return false;
    return terrain_bars_way(mover, goal);
}

static bool rule_is_cut_off(Watch *watch, int rule, UnitId unit) {
    const Program *program = watch->brief->program;
    const ProgramRule *own = &program->rules[rule];
    bool has_a_job = !bits_has(&watch->diary->gaps, (unsigned)unit);
    if (own->clause_count == 0 || watch_matches(watch, watch->after, rule) == 0) return false;
    Planner planner;
    watch_plan(watch, watch->after, program, watch->matches.items[0], unit, &planner);
    for (const Clause *clause = own->clauses; clause < own->clauses + own->clause_count; clause++) {
        Sighting sighting = sighting_of(watch, HOLE_STUCK, rule, unit, NO_UNIT);
        if ((clause->chooser != CHOOSE_EACH && watch->orders[rule] > 0 && has_a_job) ||
            !goes_somewhere(&planner, clause->verb) ||
            !unit_fits(&planner.scope, &clause->actors, unit) ||
            !is_cut_off(&planner, clause, has_a_job, &sighting))
            continue;
        sighting.telling = true;
        watch_note(watch, sighting);
        return true;
    }
    return false;
}

// A unit that can get no nearer is passed over, so it shows as one with nothing to do.
static void seek_cut_off(Watch *watch, UnitId unit) {
    const Program *program = watch->brief->program;
    int rule = rule_followed(watch->after, unit);
    const Clause *clause = program_clause(program, unit_of(watch->after, unit)->job);
    bool idle =
        bits_has(&watch->diary->gaps, (unsigned)unit) ||
        (rule != NO_RULE && clause && (clause->verb == VERB_HOLD || clause->verb == VERB_FACE));
    int end = rule == NO_RULE ? program->rule_count : rule;
    for (int earlier = 0; idle && earlier < end; earlier++)
        idle = !rule_is_cut_off(watch, earlier, unit);
}

void seek_stuck(Watch *watch, UnitId unit) {
    const Track *track = &watch->diary->tracks[unit];
    if (track->still == STILL_TO_SUSPECT && is_free(watch->after, unit)) seek_cut_off(watch, unit);
    int rule = rule_followed(watch->after, unit);
    if (track->stalled < STILL_TO_SUSPECT - 1 || !watch_lacks(watch, HOLE_STUCK, rule, unit))
        return;
    Trial trial = trial_start(watch, unit);
    while (trial.turns < STILL_TO_CONVICT)
        if (!trial_turn(&trial) || watch->trial_diary->tracks[unit].stalled < trial.turns - 1)
            return;
    watch_note(watch, sighting_of(watch, HOLE_STUCK, rule, unit, NO_UNIT));
}
