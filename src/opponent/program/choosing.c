#include "opponent/program/choosing.h"

#include "opponent/verbs/targets.h"
#include "opponent/verbs/travel.h"
#include "opponent/verbs/verbs.h"
#include "table/footprints/where.h"

// Longer than any route, so that units are ranked by the moves that they need, and only then by
// distance.
#define A_MOVE (1000.0 * MAX_LENGTH_MM)

typedef struct {
    const Scope *scope;
    const Program *program;
    const Clause *clause;
    FailureCache *failures;
} Offer;

// The place that a clause is about, or `NO_PLACE` if it is about a unit.
static PlaceId place_of(const Offer *offer, Vec from) {
    const Aim *aim = &offer->clause->aim;
    if (aim->kind == AIM_PLACE) return closest_place(offer->scope, &aim->where, from);
    bool position = aim->kind == AIM_THAT_POSITION ||
                    (aim->kind == AIM_NOTHING && offer->scope->match.unit == NO_UNIT);
    return position ? offer->scope->match.position : NO_PLACE;
}

// An arriving unit is as near as the best point of its entry.
static Box starting_box(const Battle *battle, UnitId unit, Vec toward) {
    if (unit_of(battle, unit)->status == UNIT_ON_TABLE) return *box_of(battle, unit);
    Mover mover = mover_of(battle, unit);
    mover_enter_near(&mover, toward);
    return mover.box;
}

// Between nearest points.
static Length distance_to_job(const Offer *offer, UnitId unit) {
    const Battle *battle = offer->scope->battle;
    PlaceId place = place_of(offer, box_of(battle, unit)->centre);
    if (place != NO_PLACE) {
        const Place *own = &battle->scenario->places[place];
        Box box = starting_box(battle, unit, own->middle);
        // Of those that touch the place, one that is wholly within it is the closest.
        return place_holds(battle->scenario, place, &box)
                   ? -1
                   : polygon_distance_to_box(&own->outline, &box);
    }
    UnitId target = offer->scope->match.unit;
    if (aim_picks_unit(&offer->clause->aim)) {
        Planner planner;
        planner_start(&planner, offer->scope, offer->program, unit);
        Targets targets;
        targets_start(&targets, &planner, &offer->clause->aim, &planner.mover.box);
        target = targets_next(&targets);
    }
    if (target == NO_UNIT) return A_MOVE;
    Box box = starting_box(battle, unit, box_of(battle, target)->centre);
    return boxes_distance(&box, box_of(battle, target));
}

static double nearest_enemy_squared(const Battle *battle, UnitId id) {
    Side enemy = other_side(side_of(battle, id));
    Site *site = site_against_enemy(battle, id);
    if (site->nearest_enemy > 0) return site->nearest_enemy;
    double nearest = INFINITY;
    for (int i = 0; i < battle->on_table[enemy].count; i++) {
        Vec gap = vec_between(box_of(battle, id)->centre,
                              box_of(battle, battle->on_table[enemy].ids[i])->centre);
        nearest = least(nearest, vec_dot(gap, gap));
    }
    return site->nearest_enemy = nearest;
}

// `each` starts at the head of the column, so that those behind find the way clear.
static double place_in_column(const Offer *offer, UnitId id) {
    const Battle *battle = offer->scope->battle;
    const Unit *unit = unit_of(battle, id);
    if (unit->status != UNIT_ON_TABLE) return INFINITY;
    Vec centre = unit->box.centre;
    PlaceId place = place_of(offer, centre);
    if (place != NO_PLACE)
        return vec_distance(centre,
                            polygon_nearest(&battle->scenario->places[place].outline, centre));
    if (offer->clause->aim.kind == AIM_THAT_ENEMY && offer->scope->match.unit != NO_UNIT)
        return vec_distance(centre, box_of(battle, offer->scope->match.unit)->centre);
    return nearest_enemy_squared(battle, id);
}

static double fewest_moves_at_best(const Offer *offer, UnitId unit) {
    Verb verb = clause_verb(offer->clause, unit_of(offer->scope->battle, unit)->type);
    if (verb == VERB_SHOOT || verb == VERB_FACE || verb == VERB_HOLD || verb >= VERB_FORM_RANKS)
        return 0;
    Mover mover = mover_of(offer->scope->battle, unit);
    Length way = greatest(distance_to_job(offer, unit) - 4 * box_radius(&mover.box), 0);
    return ceil(way / (mover_longest_move(&mover) + TOLERANCE)) * A_MOVE;
}

// The moves that the job will take, and then the length of the way.
static double quickness(const Offer *offer, const Planner *planner, const Plan *plan) {
    if (plan->progress == PLAN_DONE_ALREADY) return 0;
    if (plan->progress == PLAN_DONE_NOW) return A_MOVE + rounded(plan->way);
    Length rest = 0;
    int moves = travel_moves(&planner->mover, &plan->end, plan->goal, &rest);
    // A charge or a shot is still to come, however near the unit gets.
    Verb verb = offer->clause->verb;
    if (moves == 0 && verb != VERB_MOVE_TOWARD && verb != VERB_ADVANCE) moves = 1;
    return (1 + moves) * A_MOVE + rounded(plan->way + rest);
}

static bool choose_quickest(const Offer *offer, Queue *queue, Plan *plan) {
    double best = INFINITY;
    while (queue->count > 0) {
        Waiting next = queue_take(queue);
        if (next.key > best) break;
        Planner planner;
        planner_start(&planner, offer->scope, offer->program, next.unit);
        if (best == INFINITY && queue->count == 0)
            return plan_or_keep_failure(offer->failures, &planner, offer->clause, plan);
        Plan own;
        if (!plan_or_keep_failure(offer->failures, &planner, offer->clause, &own)) continue;
        if (own.progress == PLAN_ON_THE_WAY && best < 2 * A_MOVE) continue;
        double key = quickness(offer, &planner, &own);
        if (key > best || (key == best && next.unit > plan->order.unit)) continue;
        best = key;
        *plan = own;
    }
    return best < INFINITY;
}

static double first_key(const Offer *offer, UnitId unit) {
    switch (offer->clause->chooser) {
    case CHOOSE_QUICKEST: return fewest_moves_at_best(offer, unit);
    case CHOOSE_CLOSEST: return rounded(distance_to_job(offer, unit));
    case CHOOSE_WEAKEST: return unit_stamina(offer->scope->battle, unit);
    case CHOOSE_STRONGEST: return -unit_stamina(offer->scope->battle, unit);
    case CHOOSE_FURTHEST: return -place_in_column(offer, unit);
    case CHOOSE_LEFTMOST:
        return rightward(offer->scope, box_of(offer->scope->battle, unit)->centre);
    case CHOOSE_RIGHTMOST:
        return -rightward(offer->scope, box_of(offer->scope->battle, unit)->centre);
    case CHOOSE_BY_LANDMARK:
        return unit_of(offer->scope->battle, unit)->status != UNIT_ON_TABLE
                   ? INFINITY
                   : distance_to_landmark(offer->scope, &offer->clause->landmark,
                                          box_of(offer->scope->battle, unit));
    case CHOOSE_FOREMOST:
    case CHOOSE_HINDMOST:
        if (unit_of(offer->scope->battle, unit)->status != UNIT_ON_TABLE) return INFINITY;
        return (offer->clause->chooser == CHOOSE_FOREMOST ? 1 : -1) *
               nearest_enemy_squared(offer->scope->battle, unit);
    default: return place_in_column(offer, unit);
    }
}

bool is_within_call(const Battle *battle, UnitId id, const Clause *clause) {
    return !unit_in_melee(unit_of(battle, id)) ||
           (clause->in_melee && (clause->verb == VERB_ACT || clause->verb == VERB_FACE ||
                                 type_of(battle, id)->retreats));
}

// Where each unit has the job, a friend that is in this one's way is given it first. Where the
// closest has it, such a friend is the closer of the two by the way that they would go.
static bool offer_to(const Offer *offer, Queue *queue, UnitId unit, Plan *plan) {
    Planner planner;
    planner_start(&planner, offer->scope, offer->program, unit);
    bool takes_it = plan_or_keep_failure(offer->failures, &planner, offer->clause, plan);
    Plan friends;
    bool defers = takes_it &&
                  (offer->clause->chooser == CHOOSE_EACH ||
                   (offer->clause->chooser == CHOOSE_CLOSEST && plan->progress == PLAN_ON_THE_WAY &&
                    plan->way < planner.mover.type->move / 2));
    if (!defers || !queue_drop(queue, planner.held_up_by) ||
        !offer_to(offer, queue, planner.held_up_by, &friends))
        return takes_it;
    *plan = friends;
    return true;
}

bool choose_unit(const Scope *scope, const Program *program, const Clause *clause, UnitList free,
                 FailureCache *failures, Plan *plan) {
    Offer offer = {scope, program, clause, failures};
    Queue queue;
    queue.count = 0;
    Scope own = *scope;
    const Trait *threat = clause_threat(clause);
    for (int i = 0; i < free.count; i++) {
        own.actor = free.ids[i];
        if (is_within_call(scope->battle, own.actor, clause) &&
            unit_fits(&own, &clause->actors, own.actor) &&
            !(threat && threat_is_idle(scope->battle, own.actor, threat)) &&
            !failure_is_known(failures, &own, clause))
            queue_add(&queue, own.actor, 0, true);
    }
    for (int i = 0; i < queue.count && queue.count > 1; i++)
        queue.items[i].key = first_key(&offer, queue.items[i].unit);
    if (clause->chooser == CHOOSE_QUICKEST) return choose_quickest(&offer, &queue, plan);
    while (queue.count > 0)
        if (offer_to(&offer, &queue, queue_take(&queue).unit, plan)) return true;
    return false;
}
