// A* over poses, with the route for its estimate. From each pose the unit tries only the exact way
// to the next corner, so that in the open it looks at nothing else. If the wheel has no room, it
// tries a few short steps out of the difficulty. If the advance meets something, it tries that
// thing's corners. A way is held against the table only when it comes to the front of the queue.
#include "table/movement/manoeuvre.h"

#include "geometry/angle.h"
#include "table/movement/move_cost.h"

enum { MOST_CORNERS = 8, MOST_POSES = 96, MOST_OPTIONS = 256 };

// How many ways the search tries.
enum { WAYS_TRIED = 400, WAYS_TRIED_IN_HASTE = 9, MOST_REFUSALS = 3 };

// What is left to do counts for more than what is done, which finds a good way far sooner.
#define HASTE 1.5

typedef struct {
    Box box;
    Length spent, left; // The second is an estimate.
    Way way;            // From the pose before.
    int previous;
    int rounded, corner; // How many corners it has been right up to, and the one that it makes for.
    bool is_later;       // The unit has waited or marched, so those in its way have had their move.
    bool is_cornered, is_refused;
    uint64_t opened; // A bit for each thing whose corners have been tried from here.
} Pose;

typedef enum { TO_THE_CORNER, ROUND_SOMETHING, FOR_ROOM } Reason;

typedef struct {
    Way way;
    Length effort;
    int from;
    Reason reason;
} Option;

// What a unit's turning rules make of its steps.
typedef struct {
    MoveCost costing;
    Angle widest; // In one move.
    Length half_width;
    bool shuns_crabbing;
} Drill;

typedef struct {
    const Passage *passage;
    const Turning *turning;
    Drill drill;
    Corner corners[MOST_CORNERS];
    Length rests[MOST_CORNERS]; // From each to the end.
    int last, pose_count, option_count;
    Pose poses[MOST_POSES];
    Option options[MOST_OPTIONS];
    Length estimates[MOST_OPTIONS];
} Search;

static Drill drill_of(const Mover *mover) {
    Length move = mover->type->move;
    MoveCost costing = move_cost_open(&mover->type->turning, &mover->box, move, false);
    return (Drill){costing, move_cost_widest_wheel(&costing, move, false), mover->box.half_width,
                   mover->battle->rules->ranks.crabbing_is_running};
}

bool wheels_clumsily(const Mover *mover) {
    return mover->type->turning.backwards == FORBIDDEN && drill_of(mover).widest < 30;
}

// Even a free wheel counts for a little, so that the smaller is preferred.
static Length wheel_effort(const Drill *drill, Angle angle) {
    Length move = drill->costing.move;
    Length little = arc_length(drill->half_width, angle) / 8;
    if (drill->widest <= TOLERANCE) return INFINITY;
    if (drill->costing.turning->turn_or_advance)
        return ceil(angle / drill->widest - TOLERANCE) * move + little;
    if (angle > least(drill->widest, drill->costing.limits.angle))
        return greatest(angle / drill->widest, 1) * move + little;
    return move_cost_of_wheel(&drill->costing, angle) + little;
}

static Length way_effort(const Drill *drill, const Way *way) {
    const Turning *turning = drill->costing.turning;
    Length move = drill->costing.move;
    Length effort =
        drill->shuns_crabbing && steps_are_crabwise(way->steps, way->count) ? move / 2 : 0;
    for (int i = 0; i < way->count; i++) {
        double amount = way->steps[i].amount;
        switch (way->steps[i].kind) {
        case STEP_WHEEL: effort += wheel_effort(drill, fabs(amount)); break;
        case STEP_ADVANCE: effort += amount < 0 ? -amount * turning->backwards : amount; break;
        case STEP_SIDEWAYS: effort += fabs(amount) * turning->sideways; break;
        case STEP_ABOUT_FACE: effort += turning->about_face * move + drill->half_width / 2; break;
        case STEP_QUARTER_TURN:
            effort += turning->quarter_turn * move + drill->half_width / 2;
            break;
        }
    }
    return effort;
}

static Box box_after(const Turning *turning, Box box, const Way *way) {
    for (int i = 0; i < way->count; i++) box = step_taken(turning, &box, way->steps[i]);
    return box;
}

static int ways_to_point(const Turning *turning, const Box *box, Vec point, Way *ways) {
    return way_ahead(turning, box, point, ways)
               ? 1
               : ways_to(turning, box, point, NULL, (WayLimits){INFINITY, true}, ways);
}

Length wheeling_effort(const Mover *mover, const Box *from, Vec point) {
    Drill drill = drill_of(mover);
    Way ways[MOST_WAYS];
    Length effort = INFINITY;
    for (int i = ways_to_point(&mover->type->turning, from, point, ways) - 1; i >= 0; i--)
        effort = least(effort, way_effort(&drill, &ways[i]));
    return effort;
}

// Forwards, and by facing about if the corner is not ahead.
static int ways_to_corner(const Turning *turning, const Box *box, Corner corner, Way *ways) {
    ways[0].count = 0;
    int count = way_to_corner(turning, box, corner, ways);
    if (turning->about_face == FORBIDDEN || box_locate(box, corner.pivot).y > 0) return count;
    Box about = box_at(box, box->centre, vec_reverse(box->facing));
    ways[count] = (Way){{{STEP_ABOUT_FACE, 0}}, 1};
    return count + way_to_corner(turning, &about, corner, &ways[count]);
}

static int corner_ahead(const Search *search, const Box *box, int corner) {
    Length give = search->passage->margin / 2 + TOLERANCE / 2;
    while (corner < search->last && corner_is_passed(search->turning, box, search->corners[corner],
                                                     search->corners[corner + 1], give))
        corner++;
    return corner;
}

static int ways_on(const Search *search, const Box *box, int corner, Way *ways) {
    Corner next = search->corners[corner];
    return next.hand ? ways_to_corner(search->turning, box, next, ways)
                     : ways_to_point(search->turning, box, next.pivot, ways);
}

// After so long a straight, whatever comes next can be seen to in a later move.
static Length horizon(const Search *search) {
    return search->drill.costing.move +
           (search->passage->is_hasty ? 1 : 4) * search->drill.half_width;
}

static void offer(Search *search, int from, const Way *way, Reason reason, Length rest) {
    count_operations(search->passage->now->battle, OPERATION_GROUND, 2);
    if (search->option_count == MOST_OPTIONS) return;
    const Turning *turning = search->turning;
    const Way *before = &search->poses[from].way;
    if (way->count > 0 && before->count == 1 && way->steps[0].kind == STEP_ABOUT_FACE &&
        before->steps[0].kind == STEP_ABOUT_FACE)
        return;
    Length effort = way_effort(&search->drill, way);
    if (effort == INFINITY) return;
    // Where a move has only one turn in it, each further one wastes part of a move.
    Length move = search->drill.costing.move;
    bool wheels =
        way->count > 0 &&
        way->steps[way->steps[0].kind == STEP_ABOUT_FACE && way->count > 1].kind == STEP_WHEEL;
    if (from > 0 && wheels && (turning->turns_first || turning->move.turns == 1))
        effort += move * (ceil(search->poses[from].spent / move - 0.01) -
                          search->poses[from].spent / move);
    // Each step for room has a price of its own, or the search would burrow into one dead end.
    if (reason == FOR_ROOM && search->poses[from].is_cornered)
        effort += 1.5 * search->drill.half_width;
    search->estimates[search->option_count] = search->poses[from].spent + HASTE * (effort + rest);
    search->options[search->option_count++] = (Option){*way, effort, from, reason};
}

static bool is_in_area(const Passage *passage, const Box *box) {
    const Scenario *scenario = passage->now->battle->scenario;
    return place_holds(scenario, (PlaceId)(passage->area - scenario->places), box);
}

// Whether a step takes the unit into the area that it is bound for, wherever in it that is.
static bool steps_into_area(const Passage *passage, const Box *from, const Box *to) {
    return passage->area && is_in_area(passage, to) && !is_in_area(passage, from);
}

// A rough figure for all that is left to do from a pose, which needs no trigonometry.
static Length effort_left(const Search *search, const Box *box, int corner) {
    const Drill *drill = &search->drill;
    Corner next = search->corners[corner];
    bool on_a_corner = search->turning->pivot != TURN_ABOUT_CENTRE;
    Vec seen = box_locate(box, next.pivot);
    if (on_a_corner && next.hand)
        seen = (Vec){seen.x - next.hand * box->half_width, seen.y - box->half_depth};
    Length distance = vec_length(seen);
    double bend = distance > TOLERANCE ? 1 - seen.y / distance : 0;
    Angle angle = sqrt(greatest(bend, 0)) * (81 + bend * (0.5 + 11.3 * bend));
    Length effort = wheel_effort(drill, angle);
    if (angle > 90 && search->turning->about_face != FORBIDDEN)
        effort = least(effort, search->turning->about_face * drill->costing.move +
                                   drill->half_width / 2 + wheel_effort(drill, fabs(180 - angle)));
    return effort + distance + search->rests[corner];
}

// A short step, or with none a wait. `bias` is added to its estimate.
static void offer_step(Search *search, int from, Way way, Length bias) {
    const Pose *pose = &search->poses[from];
    Box box = box_after(search->turning, pose->box, &way);
    bool arrives = steps_into_area(search->passage, &pose->box, &box);
    offer(search, from, &way, FOR_ROOM,
          arrives ? 0 : effort_left(search, &box, pose->corner) + bias);
}

static void offer_room(Search *search, int from) {
    Pose *pose = &search->poses[from];
    if (pose->is_cornered) return;
    pose->is_cornered = true;
    const Turning *turning = search->turning;
    Length size = pose->box.half_width;
    const struct {
        Step step;
        double price;
    } steps[] = {
        {{STEP_ADVANCE, size / 2}, 0},
        {{STEP_ADVANCE, 2 * size}, 0},
        {{STEP_WHEEL, 12}, 0},
        {{STEP_WHEEL, -12}, 0},
        {{STEP_WHEEL, 45}, 0},
        {{STEP_WHEEL, -45}, 0},
        {{STEP_ADVANCE, -size}, turning->backwards},
        {{STEP_SIDEWAYS, size / 2}, turning->sideways},
        {{STEP_SIDEWAYS, -size / 2}, turning->sideways},
        {{STEP_ABOUT_FACE, 0}, turning->about_face},
    };
    for (size_t i = 0; i < sizeof steps / sizeof *steps; i++)
        if (steps[i].price != FORBIDDEN) offer_step(search, from, (Way){{steps[i].step}, 1}, 0);
}

// It may be quicker to take only the cheap part of a wheel now, and the rest in a later move.
static void offer_less_of_a_wheel(Search *search, const Way *way) {
    const Turning *turning = search->turning;
    Angle cheap = turning->free_angle > 0 ? turning->free_angle : turning->easy_angle;
    Angle wanted = way->steps[0].amount;
    if (way->count != 2 || way->steps[0].kind != STEP_WHEEL || fabs(wanted) <= cheap ||
        fabs(wanted) > 1.5 * cheap)
        return;
    Length move = search->drill.costing.move;
    Length ahead =
        least(move - move_cost_of_wheel(&search->drill.costing, cheap), way->steps[1].amount);
    Way less = {{{STEP_WHEEL, copysign(cheap, wanted)}, {STEP_ADVANCE, ahead}}, 2};
    Length rest =
        way->steps[1].amount - ahead + wheel_effort(&search->drill, 2 * (fabs(wanted) - cheap));
    if (ahead > move / 4)
        offer(search, 0, &less, FOR_ROOM, rest + search->rests[search->poses[0].corner]);
}

// Straight on, if that passes only a little wide of the corner or the goal.
static int way_straight_on(const Search *search, const Box *box, Corner next, Way *way) {
    const Turning *turning = search->turning;
    Vec seen = box_locate(box, next.pivot);
    bool on_a_corner = next.hand && turning->pivot != TURN_ABOUT_CENTRE;
    Length ahead = seen.y - (on_a_corner ? box->half_depth : 0);
    Length wide =
        next.hand ? next.hand * seen.x - (on_a_corner ? box->half_width : 0) : fabs(seen.x);
    Length leeway = next.hand || search->passage->area ? box->half_width / 2 : 0;
    if (turning->turn_or_advance) leeway = greatest(box->half_width, ahead / 5);
    *way = (Way){{{STEP_ADVANCE, ahead}}, 1};
    return ahead > TOLERANCE && wide > TOLERANCE && wide < leeway;
}

// Goes on a little further, if that is what it takes to be wholly within the area.
static bool ends_in_area(const Search *search, const Box *from, Way *way) {
    Box end = box_after(search->turning, *from, way);
    Step *last = way->count > 0 ? &way->steps[way->count - 1] : NULL;
    for (int i = 0; !is_in_area(search->passage, &end); i++) {
        if (i == 3 || !last || last->kind != STEP_ADVANCE || last->amount < 0) return false;
        last->amount += end.half_width / 2;
        end.centre = vec_along(end.centre, end.facing, end.half_width / 2);
    }
    return true;
}

static void offer_ways_on(Search *search, int from) {
    const Pose *pose = &search->poses[from];
    Corner next = search->corners[pose->corner];
    Way ways[MOST_WAYS + 1];
    int count = ways_on(search, &pose->box, pose->corner, ways);
    count += way_straight_on(search, &pose->box, next, ways + count);
    int before = search->option_count;
    bool settles = next.hand == 0 && search->passage->area &&
                   vec_within(pose->box.centre, next.pivot, horizon(search) + pose->box.half_width);
    for (int i = 0; i < count && settles; i++)
        if (!ends_in_area(search, &pose->box, &ways[i])) ways[i--] = ways[--count];
    if (settles && count == 0) {
        Vec facing = search->passage->facing;
        if (vec_dot(facing, vec_between(pose->box.centre, next.pivot)) < 0)
            facing = vec_reverse(facing);
        count = ways_to(search->turning, &pose->box, next.pivot, &facing,
                        (WayLimits){INFINITY, true}, ways);
    }
    for (int i = 0; i < count; i++)
        offer(search, from, &ways[i], TO_THE_CORNER, search->rests[pose->corner]);
    if (search->option_count == before)
        offer_room(search, from);
    else if (from == 0)
        offer_less_of_a_wheel(search, &ways[0]);
}

static void offer_ways_round(Search *search, int from, Blocker blocker) {
    Pose *pose = &search->poses[from];
    const Mover *mover = search->passage->later;
    uint64_t bit =
        UINT64_C(1) << ((blocker.barrier ? 63 - (size_t)(blocker.barrier - mover->going->barriers)
                                         : (size_t)blocker.unit) %
                        64);
    if (pose->opened & bit) return;
    pose->opened |= bit;
    Silhouette seen = route_corners(mover, blocker, search->passage->margin, pose->box.centre);
    for (int i = 0; i < 2; i++) {
        Corner corner =
            corner_rounded(search->turning, &pose->box, seen.points[i], seen.inward[i], i == 0);
        Length rest = vec_distance(corner.pivot, search->corners[pose->corner].pivot) +
                      search->rests[pose->corner];
        Way ways[2];
        for (int j = ways_to_corner(search->turning, &pose->box, corner, ways) - 1; j >= 0; j--)
            offer(search, from, &ways[j], ROUND_SOMETHING, rest);
    }
}

// For want of room to turn or to start.
static void offer_ways_out(Search *search, int from, UnitId blocker) {
    if (from == 0 && blocker != NO_UNIT && !search->poses[0].is_cornered &&
        bits_has(&search->passage->later->passable, (unsigned)blocker))
        offer_step(search, 0, (Way){0}, search->drill.costing.move);
    offer_room(search, from);
}

typedef enum { STOPPED, WENT, IS_AWAY, ARRIVED } Outcome;

static Outcome try_slide(Search *search, const Option *option, const Mover *mover, const Box *box,
                         Step step, bool is_last) {
    const Passage *passage = search->passage;
    Vec direction = step.kind == STEP_ADVANCE ? box->facing : vec_right(box->facing);
    Box edge = leading_edge(box, step.amount < 0 ? vec_reverse(direction) : direction);
    Length length = fabs(step.amount);
    Stop stop = mover_slide(option->reason == FOR_ROOM ? mover : passage->later, &edge, edge.facing,
                            least(length, horizon(search)));
    if (!is_blocked(stop))
        return length > horizon(search) && option->reason == TO_THE_CORNER ? IS_AWAY : WENT;
    if (is_last && !passage->area &&
        (length - stop.distance <= passage->goal->slack + box->half_depth ||
         (stop.blocker.unit != NO_UNIT && stop.blocker.unit == passage->goal->unit)))
        return IS_AWAY;
    Box stopped = box_at(
        box, vec_along(box->centre, edge.facing, stop.distance - 2 * standoff(box)), box->facing);
    if (is_last && passage->area && stop.distance > 2 * standoff(box) &&
        is_in_area(passage, &stopped))
        return IS_AWAY;
    if (option->reason == FOR_ROOM) return STOPPED;
    offer_ways_round(search, option->from, stop.blocker);
    if (stop.distance < 2 * box->half_width || search->option_count == 0)
        offer_ways_out(search, option->from, stop.blocker.unit);
    // With no stepping back and only slight wheels, it has to look for room before it is close.
    if (wheels_clumsily(mover) && !passage->is_hasty) offer_room(search, option->from);
    return STOPPED;
}

// A turn on the spot needs no room, unless the move has to end with it.
static bool has_room_to_turn(const Search *search, const Mover *mover, const Box *box,
                             const Box *after, Step step, UnitId *blocker) {
    Refusal refusal = {.obstacle.unit = NO_UNIT};
    bool ends_move =
        step.kind == STEP_WHEEL &&
        (search->turning->turn_or_advance ||
         fabs(step.amount) > least(search->drill.widest, search->drill.costing.limits.angle));
    bool has_room = step_is_clear(mover, box, after, step, &refusal) &&
                    (!ends_move || mover_has_room(mover, after, &refusal));
    *blocker = refusal.obstacle.unit;
    return has_room;
}

// Leaves `box` where the option ends.
static Outcome try_option(Search *search, const Option *option, Box *box) {
    const Passage *passage = search->passage;
    const Pose *pose = &search->poses[option->from];
    const Mover *mover = pose->is_later ? passage->later : passage->now;
    bool is_last = option->reason == TO_THE_CORNER && pose->corner == search->last;
    *box = pose->box;
    for (int i = 0; i < option->way.count; i++) {
        Step step = option->way.steps[i];
        Box after = step_taken(search->turning, box, step);
        UnitId blocker = NO_UNIT;
        if (step.kind == STEP_ADVANCE || step.kind == STEP_SIDEWAYS) {
            Outcome outcome = try_slide(search, option, mover, box, step, is_last);
            if (outcome != WENT) return outcome;
            mover = passage->later;
        } else if (!has_room_to_turn(search, mover, box, &after, step, &blocker)) {
            offer_ways_out(search, option->from, blocker);
            return STOPPED;
        }
        *box = after;
    }
    Blocker blocker = NO_BLOCKER;
    is_last |= steps_into_area(passage, &pose->box, box);
    if (is_last ? !passage->area || mover_fits(passage->later, box, &blocker)
                : mover->arriving || table_holds(mover->battle->scenario, box))
        return is_last ? ARRIVED : WENT;
    offer_ways_out(search, option->from, blocker.unit);
    return STOPPED;
}

static bool is_known(const Search *search, const Box *box, int corner) {
    for (const Pose *pose = search->poses; pose < search->poses + search->pose_count; pose++)
        if (pose->corner >= corner && !pose->is_refused &&
            vec_within(pose->box.centre, box->centre, box->half_width / 8) &&
            vec_within(pose->box.facing, box->facing, 0.1))
            return true;
    return false;
}

static Option take_best(Search *search) {
    int best = 0;
    for (int i = 1; i < search->option_count; i++)
        best = search->estimates[i] < search->estimates[best] ? i : best;
    Option option = search->options[best];
    search->options[best] = search->options[--search->option_count];
    search->estimates[best] = search->estimates[search->option_count];
    return option;
}

// Lists the steps that lead to a pose, as far as any wait, and returns the first pose on the way.
static int trace(const Search *search, int pose, Steps *steps) {
    const Pose *own = &search->poses[pose];
    int first = own->previous > 0 ? trace(search, own->previous, steps) : pose;
    bool waits = own->previous > 0 && search->poses[first].way.count == 0;
    for (int i = 0; !waits && i < own->way.count && steps->count < MAX_STEPS_A_MOVE - 1; i++)
        steps->items[steps->count++] = own->way.steps[i];
    return first;
}

// A point of the route that has its corner on one hand going in and the other coming out is only a
// kink, which a unit that started hard by the corner has no need to follow.
static void list_corners(Search *search) {
    const Passage *passage = search->passage;
    const Route *route = passage->route;
    Vec from = passage->later->box.centre;
    int i = 0;
    for (search->last = 0; i + 1 < route->count && search->last + 1 < MOST_CORNERS;
         from = route->points[i++]) {
        bool on_the_right = vec_cross(vec_between(from, route->points[i]), route->inward[i]) < 0;
        if (on_the_right ==
            (vec_cross(vec_between(route->points[i], route->points[i + 1]), route->inward[i]) < 0))
            search->corners[search->last++] =
                corner_rounded(search->turning, &passage->now->box, route->points[i],
                               route->inward[i], on_the_right);
    }
    bool is_goal = route->complete && i + 1 == route->count;
    search->corners[search->last] = (Corner){is_goal ? passage->goal->point : route->points[i], 0};
    search->rests[search->last] = 0;
    for (i = search->last - 1; i >= 0; i--)
        search->rests[i] = search->rests[i + 1] +
                           vec_distance(search->corners[i].pivot, search->corners[i + 1].pivot);
}

static int add_pose(Search *search, const Option *option, const Box *box, Outcome outcome) {
    const Pose *from = &search->poses[option->from];
    Length move = search->drill.costing.move;
    bool waits = option->way.count == 0 && option->reason == FOR_ROOM;
    int rounded =
        option->reason == TO_THE_CORNER ? fewer(from->corner + 1, search->last) : from->rounded;
    int corner = outcome == WENT ? corner_ahead(search, box, rounded) : rounded;
    if (outcome == WENT && !waits && is_known(search, box, corner)) return 0;
    Length spent = from->spent + (waits ? move : option->effort);
    search->poses[search->pose_count] = (Pose){
        *box,
        spent,
        outcome == WENT ? effort_left(search, box, corner) : 0,
        option->way,
        option->from,
        rounded,
        corner,
        .is_later = from->is_later || waits || option->reason != FOR_ROOM || spent > 2 * move};
    return search->pose_count++;
}

// If the way to a pose is not taken, nor will any be that starts as it does.
static bool is_taken(Search *search, int pose, bool arrives, TakesSteps *take, void *taker) {
    Steps steps;
    steps.count = 0;
    int first = trace(search, pose, &steps);
    if (take(taker, &steps, arrives)) return true;
    search->poses[first].is_refused = true;
    for (int i = first + 1; i < search->pose_count; i++)
        search->poses[i].is_refused |= search->poses[search->poses[i].previous].is_refused;
    offer_room(search, 0);
    return false;
}

bool manoeuvre_find(const Passage *passage, TakesSteps *take, void *taker) {
    Search search;
    const Box *start = &passage->now->box;
    search.passage = passage;
    search.turning = &passage->now->type->turning;
    search.drill = drill_of(passage->now);
    search.option_count = 0;
    search.pose_count = 1;
    list_corners(&search);
    search.poses[0] = (Pose){*start, .corner = corner_ahead(&search, start, 0)};
    offer_ways_on(&search, 0);
    int tries = passage->is_hasty ? WAYS_TRIED_IN_HASTE : WAYS_TRIED;
    for (int refusals = 0;
         tries-- > 0 && search.option_count > 0 && search.pose_count < MOST_POSES;) {
        Option option = take_best(&search);
        Box box;
        Outcome outcome =
            search.poses[option.from].is_refused ? STOPPED : try_option(&search, &option, &box);
        int pose = outcome == STOPPED ? 0 : add_pose(&search, &option, &box, outcome);
        if (pose == 0) continue;
        bool is_enough = passage->is_hasty && option.reason != FOR_ROOM &&
                         search.poses[pose].spent > horizon(&search);
        if (outcome == WENT && !is_enough)
            offer_ways_on(&search, pose);
        else if (is_taken(&search, pose, outcome == ARRIVED, take, taker))
            return true;
        else if (++refusals == MOST_REFUSALS)
            return false;
    }
    // With no way found to the end, it takes whichever gets well on.
    int best = 0;
    search.poses[0].left = effort_left(&search, start, search.poses[0].corner) - start->half_width;
    for (int i = 1; i < search.pose_count; i++)
        if (!search.poses[i].is_refused && search.poses[i].left < search.poses[best].left) best = i;
    return best > 0 && is_taken(&search, best, false, take, taker);
}
