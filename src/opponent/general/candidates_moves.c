// Ideas for one unit's move. There are more than can be weighed, so some are drawn by lot, the
// likelier ones more often. An intent that proves good is kept, so another turn can try others.
#include "engine/procedures/charge_odds.h"
#include "geometry/angle.h"
#include "opponent/general/candidates.h"
#include "opponent/verbs/special.h"
#include "opponent/verbs/targets.h"
#include "opponent/verbs/travel.h"
#include "rules/where.h"
#include "table/queries/query_cache.h"

enum { MOST_IDEAS = 128, NEAREST_ENEMIES = 4, NEAREST_FRIENDS = 2, NEAREST_PLACES = 6 };

enum { A_WHILE = 2 };

typedef struct {
    Intent intent;
    Vec step; // Unless it is zero, the idea is only to go so far, and face the enemy.
    Promise promise;
} Idea;

typedef struct {
    const Battle *battle;
    Mover mover;
    Idea items[MOST_IDEAS];
    int count;
} Ideas;

static void think_of(Ideas *ideas, Verb verb, UnitId unit, PlaceId place, int turns,
                     Promise promise) {
    if (ideas->count < MOST_IDEAS)
        ideas->items[ideas->count++] = (Idea){{verb, unit, place, turns}, {0, 0}, promise};
}

static void queue_by_distance(Queue *queue, const Ideas *ideas, Side side) {
    UnitList units = ideas->battle->on_table[side];
    queue->count = 0;
    for (int i = 0; i < units.count; i++)
        if (units.ids[i] != ideas->mover.unit)
            queue_add(
                queue, units.ids[i],
                vec_distance(ideas->mover.box.centre, box_of(ideas->battle, units.ids[i])->centre),
                true);
}

static void think_of_enemies(Ideas *ideas) {
    const Mover *mover = &ideas->mover;
    const Battle *battle = ideas->battle;
    Queue queue;
    queue_by_distance(&queue, ideas, other_side(mover->side));
    for (int i = 0; queue.count > 0 && i < 2 * NEAREST_ENEMIES; i++) {
        UnitId enemy = queue_take(&queue).unit;
        bool now = !mover->arriving && charge_chance(battle, mover->unit, enemy) > 0;
        bool is_near = i < NEAREST_ENEMIES;
        think_of(ideas, VERB_CHARGE, enemy, NO_PLACE, UNTIL_DONE,
                 now       ? PROMISING
                 : is_near ? FAIR
                           : POOR);
        if (!mover->loose)
            think_of(ideas, VERB_FLANK, enemy, NO_PLACE, UNTIL_DONE, is_near ? DOUBTFUL : POOR);
        if (mover->type->range > 0)
            think_of(ideas, VERB_SHOOT, enemy, NO_PLACE, UNTIL_DONE, is_near ? FAIR : DOUBTFUL);
        if (i > 0 && is_near) think_of(ideas, VERB_FACE, enemy, NO_PLACE, THIS_TURN, DOUBTFUL);
    }
    think_of(ideas, VERB_CHARGE, NO_UNIT, NO_PLACE, UNTIL_DONE, FAIR);
    think_of(ideas, VERB_RETREAT, NO_UNIT, NO_PLACE, THIS_TURN, DOUBTFUL);
    think_of(ideas, VERB_RETREAT, NO_UNIT, NO_PLACE, UNTIL_DONE, POOR);
    think_of(ideas, VERB_FACE, NO_UNIT, NO_PLACE, THIS_TURN, PROMISING);
    think_of(ideas, VERB_FACE, NO_UNIT, NO_PLACE, A_WHILE, DOUBTFUL);
    think_of(ideas, VERB_FACE, NO_UNIT, NO_PLACE, UNTIL_DONE, DOUBTFUL);
}

static void think_of_friends(Ideas *ideas) {
    Queue queue;
    queue_by_distance(&queue, ideas, ideas->mover.side);
    for (int i = 0; queue.count > 0 && i < NEAREST_FRIENDS; i++) {
        UnitId friend = queue_take(&queue).unit;
        think_of(ideas, VERB_SUPPORT, friend, NO_PLACE, UNTIL_DONE, POOR);
        think_of(ideas, VERB_SCREEN, friend, NO_PLACE, UNTIL_DONE, POOR);
    }
}

static void think_of_places(Ideas *ideas, const Where *objectives) {
    const Scenario *scenario = ideas->battle->scenario;
    int cursor = 0;
    for (PlaceId place; cursor < NEAREST_PLACES &&
                        (place = where_next(scenario, objectives, &cursor)) != NO_PLACE;) {
        think_of(ideas, VERB_MOVE_TOWARD, NO_UNIT, place, UNTIL_DONE, FAIR);
        think_of(ideas, VERB_MOVE_TOWARD, NO_UNIT, place, THIS_TURN, FAIR);
        think_of(ideas, VERB_SCREEN, NO_UNIT, place, UNTIL_DONE, DOUBTFUL);
    }
    Vec centre = ideas->mover.box.centre;
    for (int i = 0, near = 0; i < scenario->terrain.count && near < NEAREST_PLACES; i++) {
        const Place *place = &scenario->places[scenario->terrain.ids[i]];
        if (place->path || !vec_within(polygon_nearest(&place->outline, centre), centre,
                                       2 * ideas->mover.type->move))
            continue;
        think_of(ideas, VERB_OCCUPY, NO_UNIT, scenario->terrain.ids[i], UNTIL_DONE, DOUBTFUL);
        near++;
    }
}

static void think_of_the_scenario(Ideas *ideas) {
    if (ideas->battle->scenario->special_count > 0) {
        think_of(ideas, VERB_LEAVE, NO_UNIT, NO_PLACE, UNTIL_DONE, FAIR);
        think_of(ideas, VERB_GUARD_EXIT, NO_UNIT, NO_PLACE, UNTIL_DONE, FAIR);
    }
    if (ideas->mover.among_models)
        think_of(ideas, ideas->mover.loose ? VERB_FORM_RANKS : VERB_BREAK_RANKS, NO_UNIT, NO_PLACE,
                 THIS_TURN, FAIR);
    think_of(ideas, VERB_HOLD, NO_UNIT, NO_PLACE, THIS_TURN, FAIR);
}

// To the eight points, of which the first is toward the enemy: a whole move, and half of one.
static void think_of_steps(Ideas *ideas, Vec ahead) {
    enum { POINTS = 8 };
    for (int i = 0; i < 2 * POINTS && ideas->count < MOST_IDEAS; i++) {
        Vec way = vec_turn(ahead, heading(360.0 * (i % POINTS) / POINTS));
        Length length = ideas->mover.type->move / (i < POINTS ? 1 : 2);
        ideas->items[ideas->count++] = (Idea){{VERB_MOVE_TOWARD, NO_UNIT, NO_PLACE, THIS_TURN},
                                              vec_scale(way, length),
                                              i % POINTS == 0 ? FAIR : DOUBTFUL};
    }
}

static bool plan_step(const Ideas *ideas, const Idea *idea, Vec watched, Plan *plan) {
    Scope scope = scope_of(ideas->battle, ideas->mover.side);
    Planner planner;
    planner_start(&planner, &scope, &(Program){0}, ideas->mover.unit);
    Vec goal = vec_add(ideas->mover.box.centre, idea->step);
    Box there = box_at(&ideas->mover.box, goal, ideas->mover.box.facing);
    Errand errand = errand_to(goal, (Facing){FACING_POINT, watched, true});
    errand.walks = true;
    if (!table_holds(ideas->battle->scenario, &there) || !travel(&planner, &errand, plan))
        return false;
    plan->order.job = job_of_intent(idea->intent);
    return true;
}

// How often an idea is drawn, against the others.
static int lots_of(const Idea *idea) {
    return idea->promise == PROMISING  ? 60
           : idea->promise == FAIR     ? 12
           : idea->promise == DOUBTFUL ? 3
                                       : 1;
}

static Idea draw_idea(Ideas *ideas, Candidates *candidates) {
    int total = 0;
    for (int i = 0; i < ideas->count; i++) total += lots_of(&ideas->items[i]);
    int drawn = 0;
    for (int lot = candidates_pick(candidates, total); lot >= lots_of(&ideas->items[drawn]);
         drawn++)
        lot -= lots_of(&ideas->items[drawn]);
    Idea idea = ideas->items[drawn];
    ideas->items[drawn] = ideas->items[--ideas->count];
    return idea;
}

static Vec point_to_watch(const Ideas *ideas) {
    Queue queue;
    queue_by_distance(&queue, ideas, other_side(ideas->mover.side));
    const Box *box = &ideas->mover.box;
    return queue.count > 0 ? box_of(ideas->battle, queue_take(&queue).unit)->centre
                           : vec_along(box->centre, box->facing, MAX_LENGTH_MM);
}

void candidates_propose_moves(Candidates *candidates, Sandbox *sandbox, UnitId unit) {
    const Battle *battle = sandbox_position(sandbox);
    Ideas ideas = {battle, mover_of(battle, unit), .count = 0};
    Vec watched = point_to_watch(&ideas);
    think_of_the_scenario(&ideas);
    if (unit_may_retreat(battle, unit))
        think_of(&ideas, VERB_RETREAT, NO_UNIT, NO_PLACE, THIS_TURN, PROMISING);
    else
        think_of_enemies(&ideas);
    think_of_places(&ideas, sandbox_objectives(sandbox));
    think_of_friends(&ideas);
    think_of_steps(&ideas, vec_toward(ideas.mover.box.centre, watched, ideas.mover.box.facing));
    while (ideas.count > 0 && candidates->count < candidates->room) {
        Idea idea = draw_idea(&ideas, candidates);
        Plan plan;
        if (vec_equal(idea.step, (Vec){0, 0}) ? intent_plan(battle, unit, idea.intent, &plan)
                                              : plan_step(&ideas, &idea, watched, &plan))
            candidates_add(candidates, battle, &plan.order, idea.promise);
    }
}
