#include "engine/schedule/arrival.h"

#include "engine/moves/commit.h"
#include "engine/procedures/losses.h"
#include "engine/schedule/timetable.h"
#include "geometry/angle.h"
#include "table/movement/model_moves.h"
#include "table/movement/route.h"

// The last resort in a zone is a grid with this many points a side.
enum { FINE_GRID = 48 };

// Enough to close any gap between two of those points to within the tolerance.
enum { HALVINGS = 32 };

static Vec objective_point(const Scenario *scenario) {
    if (scenario->objective != NO_PLACE) return scenario->places[scenario->objective].middle;
    return (Vec){scenario->width / 2, scenario->depth / 2};
}

static void stand_at(const Mover *mover, Vec point, Vec facing, Move *move) {
    move->from = move->to = box_at(&mover->box, point, facing);
    move->cost = move->allowance = 0;
    move->steps.count = 0;
}

static bool judge_stand(const Mover *mover, Vec point, Vec facing, Move *move, Refusal *refusal) {
    const Entry *entry = unit_entry(mover->battle, mover->unit);
    stand_at(mover, point, facing, move);
    if (entry->facing_fixed && !vec_within(facing, entry->facing, TOLERANCE))
        return refuse(refusal, REFUSED_FIXED_FACING);
    if (!place_surrounds(mover->battle->scenario, entry->zone, entry->within, &move->to))
        return refuse(refusal, REFUSED_OUTSIDE_ZONE);
    return mover_may_end(mover, &move->to, refusal);
}

static bool judge_column_stand(const Mover *mover, const Box *pose, Move *move, Refusal *refusal) {
    stand_at(mover, pose->centre, pose->facing, move);
    return mover_may_end(mover, &move->to, refusal);
}

// The free place that is nearest the head.
static bool join_column(const Mover *mover, const Entry *entry, Move *move) {
    for (int i = 0; i < entry->column_length; i++)
        if (judge_column_stand(mover, &entry->column[i], move, &(Refusal){0})) return true;
    return false;
}

// Any point that a place in the column covers stands for that place.
static bool judge_column_point(const Mover *mover, const Entry *entry, Vec point, Move *move,
                               Refusal *refusal) {
    for (const Box *pose = entry->column; pose < entry->column + entry->column_length; pose++)
        if (vec_within(box_nearest(pose, point), point, standoff(pose) / 2))
            return judge_column_stand(mover, pose, move, refusal);
    return refuse_for(refusal, REFUSED_NOT_IN_COLUMN, (Obstacle){NO_UNIT, entry->zone});
}

bool judge_deployment(const Mover *mover, PlaceId place, Vec point, Facing facing, Move *move,
                      Refusal *refusal) {
    const Entry *entry = unit_entry(mover->battle, mover->unit);
    if (entry->column && place == NO_PLACE)
        return judge_column_point(mover, entry, point, move, refusal);
    if (entry->column)
        return (place == entry->zone && join_column(mover, entry, move)) ||
               refuse_for(refusal, REFUSED_NOT_IN_COLUMN, (Obstacle){NO_UNIT, entry->zone});
    if (place == NO_PLACE)
        return judge_stand(mover, point, facing_from(facing, point, entry->facing), move, refusal);
    const Place *area = &mover->battle->scenario->places[place];
    for (int i = -1; i < area->position_count; i++) {
        PlaceId position = i < 0 ? place : area->positions[i];
        Vec middle = mover->battle->scenario->places[position].middle;
        Facing firm = {FACING_ALONG, facing_from(facing, middle, entry->facing), true};
        Refusal *reason = i < 0 ? refusal : &(Refusal){0};
        Box stand;
        if (find_stand_in(mover, position, firm, &stand, reason) &&
            judge_stand(mover, stand.centre, stand.facing, move, reason))
            return true;
    }
    return false;
}

// Whether terrain cuts a unit off from the battle, or leaves one that cannot turn back no room to
// wheel.
static bool is_trapped(const Mover *mover, const Box *box) {
    const Turning *turning = &mover->type->turning;
    Mover ghost = mover->among_models ? model_mover(mover, box->centre) : *mover;
    ghost.alone = true;
    if (!mover->among_models) ghost.box = *box;
    if (!turning->free_moving && turning->about_face == FORBIDDEN &&
        turning->backwards == FORBIDDEN &&
        is_blocked(mover_slide(&ghost, box, box->facing,
                               greatest(2 * box->half_width, mover->type->move))))
        return true;
    const Scenario *scenario = mover->battle->scenario;
    Vec far_side = scenario->places[scenario->armies[other_side(mover->side)].baseline].middle;
    Length slack = 4 * box->half_width;
    return !route_over_terrain(&ghost, &(Goal){far_side, NO_UNIT, slack}, 0).complete &&
           !route_over_terrain(&ghost,
                               &(Goal){objective_point(scenario), NO_UNIT, ghost.box.half_width}, 0)
                .complete;
}

static bool try_stand(const Mover *mover, bool picky, Vec point, Move *move) {
    const Entry *entry = unit_entry(mover->battle, mover->unit);
    return judge_stand(mover, point, entry->facing, move, &(Refusal){0}) &&
           !(picky && is_trapped(mover, &move->to));
}

static bool deploy_in_positions(const Mover *mover, bool picky, const Place *zone, Move *move) {
    const Place *places = mover->battle->scenario->places;
    for (int i = 0; i < zone->position_count; i++) {
        int middle = (zone->position_count - 1) / 2;
        if (try_stand(mover, picky, places[zone->positions[middle + alternate(i)]].middle, move))
            return true;
    }
    return false;
}

// Units of models stand further apart than their own models may, so that each can be told apart.
static bool has_elbow_room(const Mover *mover, const Box *box) {
    const Battle *battle = mover->battle;
    const Rules *rules = battle->rules;
    Length gap = rules->units_are_models || rules->is_old_game ? rules->models.coherency : 0;
    UnitList friends = battle->on_table[mover->side];
    for (int i = 0; gap > 0 && i < friends.count; i++)
        if (boxes_separation(box, box_of(battle, friends.ids[i])) <= gap) return false;
    return true;
}

// In lines, from `margin` before the front of the zone back, and from the middle outwards.
static bool deploy_in_lines(const Mover *mover, bool picky, const Entry *entry, Length margin,
                            Move *move) {
    const Scenario *scenario = mover->battle->scenario;
    const Place *zone = &scenario->places[entry->zone];
    Bounds bounds = bounds_grown(zone->outline.bounds, entry->within);
    Box area = box_of_bounds(&bounds);
    const Box *box = &mover->box;
    Vec across = vec_right(entry->facing);
    Length front = box_extent(&area, entry->facing) - box->half_depth;
    Length first = front - (entry->within - margin);
    // Units that move in groups must touch.
    Length file = 2 * box->half_width + (scenario->rules->counts_orders ? 0 : 2 * standoff(box));
    Length rank = 2 * box->half_depth + standoff(box);
    int files = 2 * (int)least(box_extent(&area, across) / file, FINE_GRID) + 1;
    for (int row = 0; row * rank <= first + front && row < FINE_GRID; row++) {
        Vec middle = vec_along(area.centre, entry->facing, first - row * rank);
        for (int i = 0; i < files; i++)
            if (try_stand(mover, picky, vec_along(middle, across, alternate(i) * file), move) &&
                has_elbow_room(mover, &move->to))
                return true;
    }
    return false;
}

// As far toward a point, at which it cannot stand, as it can.
static void close_toward(const Mover *mover, Vec barred, Move *move) {
    for (int i = 0; i < HALVINGS; i++) {
        Move nearer;
        Vec middle = vec_midpoint(move->to.centre, barred);
        if (judge_stand(mover, middle, move->to.facing, &nearer, &(Refusal){0}))
            *move = nearer;
        else
            barred = middle;
    }
}

// How many further steps to the east would leave a box on top of whatever unit it is on now.
static int steps_on_blocker(const Mover *mover, const Box *box, Blocker blocker, Length step) {
    if (blocker.unit == NO_UNIT || mover->among_models || step <= 0) return 0;
    // The last millimetre may be only a graze, which the judge allows.
    Length covered = box_slide(box, (Vec){1, 0}, box_of(mover->battle, blocker.unit)).leave - 1;
    return covered < INFINITY ? (int)clamp(covered / step, 0, FINE_GRID) : 0;
}

// The same for steps that would leave one of its corners still outside the zone.
static int steps_outside_zone(const Mover *mover, const Entry *entry, const Box *box, Length step) {
    const Polygon *zone = &mover->battle->scenario->places[entry->zone].outline;
    Vec corners[4];
    box_corners(box, corners);
    Length outside = 0;
    for (int i = 0; i < 4; i++)
        outside = greatest(outside, vec_distance(corners[i], polygon_nearest(zone, corners[i])));
    return step > 0 ? (int)clamp((outside - entry->within - 1) / step, 0, FINE_GRID) : 0;
}

// From one corner, which packs a crowded zone best.
static bool deploy_on_grid(const Mover *mover, bool picky, const Entry *entry, Vec facing,
                           Move *move) {
    const Scenario *scenario = mover->battle->scenario;
    Bounds zone = bounds_grown(scenario->places[entry->zone].outline.bounds, entry->within);
    Bounds table = {{0, 0}, {scenario->width, scenario->depth}};
    Box at_origin = box_at(&mover->box, (Vec){0, 0}, facing);
    Vec size = box_bounds(&at_origin).high;
    Vec low = vec_add(bounds_nearest(&table, zone.low), size);
    Vec span = vec_between(low, vec_between(size, bounds_nearest(&table, zone.high)));
    for (int row = 0; row <= FINE_GRID; row++)
        for (int column = 0; column <= FINE_GRID; column++) {
            Vec point = vec_add(low, (Vec){span.x * column / FINE_GRID, span.y * row / FINE_GRID});
            Box box = box_at(&mover->box, point, facing);
            Blocker blocker;
            if (!mover_fits(mover, &box, &blocker)) {
                column += steps_on_blocker(mover, &box, blocker, span.x / FINE_GRID);
                continue;
            }
            if (!judge_stand(mover, point, facing, move, &(Refusal){0})) {
                column += steps_outside_zone(mover, entry, &box, span.x / FINE_GRID);
                continue;
            }
            if (picky && is_trapped(mover, &box)) {
                column += FINE_GRID / 8;
                continue;
            }
            if (!scenario->armies[mover->side].is_crowded) return true;
            if (row > 0) close_toward(mover, (Vec){point.x, point.y - span.y / FINE_GRID}, move);
            Vec west = {point.x - span.x / FINE_GRID, move->to.centre.y};
            if (column > 0) close_toward(mover, west, move);
            return true;
        }
    return false;
}

// A unit that may face any way turns, if that is the only way in which it fits.
static bool deploy_anywhere(const Mover *mover, bool picky, const Entry *entry, Move *move) {
    static const Angle TURNS[] = {0, 90, 45, -45};
    bool may_turn = !entry->facing_fixed && !mover->battle->rules->is_old_game;
    for (size_t i = 0; i < (may_turn ? sizeof TURNS / sizeof *TURNS : 1); i++)
        if (deploy_on_grid(mover, picky, entry,
                           i ? vec_turn(entry->facing, heading(TURNS[i])) : entry->facing, move))
            return true;
    return false;
}

static bool deploy_in_zone(const Mover *mover, bool picky, Move *move) {
    const Entry *entry = unit_entry(mover->battle, mover->unit);
    const Place *zone = &mover->battle->scenario->places[entry->zone];
    if (entry->column) return join_column(mover, entry, move);
    if (mover->battle->scenario->armies[mover->side].is_crowded)
        return deploy_anywhere(mover, picky, entry, move) ||
               deploy_in_positions(mover, picky, zone, move) ||
               deploy_in_lines(mover, picky, entry, entry->within, move);
    if (entry->zone < EDGE_COUNT)
        return deploy_in_lines(mover, picky, entry, entry->within, move) ||
               deploy_anywhere(mover, picky, entry, move);
    // Around a feature, the first units man it, and the rest stand level with its front.
    if (entry->within > 0)
        return deploy_in_positions(mover, picky, zone, move) ||
               deploy_in_lines(mover, picky, entry, 0, move) ||
               deploy_in_lines(mover, picky, entry, entry->within, move) ||
               deploy_anywhere(mover, picky, entry, move);
    bool roomy = entry->count <= zone->position_count;
    bool deep = zone->position_count >= 2 * entry->count;
    return (deep && deploy_in_lines(mover, picky, entry, 0, move)) ||
           (roomy && deploy_in_positions(mover, picky, zone, move)) ||
           deploy_anywhere(mover, picky, entry, move);
}

bool find_deployment(const Mover *mover, Move *move) {
    if (!deploy_in_zone(mover, false, move)) return false;
    if (mover->going->barrier_count == 0 || mover->battle->rules->is_old_game ||
        !is_trapped(mover, &move->to))
        return true;
    Move better;
    if (deploy_in_zone(mover, true, &better)) *move = better;
    return true;
}

static bool try_coming_on(const Mover *mover, Angle turn, Length distance, Move *move) {
    move->steps.count = 0;
    steps_add(&move->steps, STEP_WHEEL, turn);
    steps_add(&move->steps, STEP_ADVANCE, distance);
    return judge_steps(mover, NULL, move, &(Refusal){0});
}

// As far as the road allows, or the move, or whatever is in the way; or else less and less.
static bool come_on(const Mover *mover, Angle turn, Move *move) {
    const Box *box = &mover->box;
    Length most = mover->type->move + mover->battle->scenario->best_road_bonus;
    Stop stop = mover_march(mover, box->centre, vec_turn(box->facing, heading(turn)), most);
    Length distance = is_blocked(stop) ? stop.distance - standoff(box) : most;
    if (distance > mover->type->move && try_coming_on(mover, turn, distance, move)) return true;
    distance = least(distance, mover->type->move);
    Length depth = 2 * box->half_depth;
    Length step = greatest(box->half_depth, distance / 8);
    for (int i = 0; distance - i * step > depth; i++)
        if (try_coming_on(mover, turn, distance - i * step, move)) return true;
    return try_coming_on(mover, turn, depth, move);
}

bool find_straight_entry(const Mover *mover, bool entry_is_fixed, Move *move) {
    const Scenario *scenario = mover->battle->scenario;
    if (entry_is_fixed || unit_entry(mover->battle, mover->unit)->kind != ENTRY_EDGE) {
        for (int i = 0; i < 7; i++)
            if (come_on(mover, 20.0 * alternate(i), move)) return true;
        return false;
    }
    Mover entering = *mover;
    Vec along = vec_right(mover->box.facing);
    Length edge = fabs(along.x) * scenario->width + fabs(along.y) * scenario->depth;
    Length step = greatest(mover->box.half_width + standoff(&mover->box), edge / MAX_UNITS);
    for (int i = 0; i * step <= 2 * edge; i++) {
        mover_enter_near(&entering,
                         vec_along(objective_point(scenario), along, alternate(i) * step));
        if (come_on(&entering, 0, move)) return true;
    }
    return false;
}

// With `as` in place of the unit, but by the unit's own entry.
static bool has_way_on(const Battle *battle, UnitId id, UnitId as, Move *move) {
    Mover mover = mover_of(battle, as);
    mover.unit = id;
    if (unit_entry(battle, id)->kind == ENTRY_DEPLOY) return find_deployment(&mover, move);
    mover_enter_near(&mover, objective_point(battle->scenario));
    return find_straight_entry(&mover, false, move);
}

bool find_way_on(Battle *battle, UnitId id, Move *move) {
    if (has_way_on(battle, id, id, move)) return true;
    if (battle->rules->is_old_game || (unit_of(battle, id)->did & DID_CHOOSE)) return false;
    Bits tried = {{0}};
    UnitId end = end_unit(battle->scenario, side_of(battle, id));
    for (UnitId other = id; other < end; other++) {
        TypeId type = unit_of(battle, other)->type;
        if (bits_has(&tried, (unsigned)type)) continue;
        bits_add(&tried, (unsigned)type);
        UnitId recruit = find_recruit(battle, id, type, NULL);
        if (recruit == NO_UNIT || unit_entry(battle, recruit) == unit_entry(battle, id) ||
            !has_way_on(battle, id, recruit, move))
            continue;
        choose_recruit(battle, id, recruit);
        return has_way_on(battle, id, id, move);
    }
    return false;
}

static void leave_waiting(Battle *battle, UnitId id) {
    bool is_last = battle->state->turn == battle->scenario->turns;
    announce_special(battle, id,
                     (SpecialEvent){.kind = is_last ? UNIT_IS_SHUT_OUT : UNIT_HAS_NO_ROOM,
                                    .way = unit_entry(battle, id)->name});
    if (is_last) remove_bases(battle, id, unit_of(battle, id)->bases);
}

static void tell_if_not_due(Battle *battle, UnitId id) {
    if (unit_of(battle, id)->status == UNIT_WAITING && !battle->rules->is_old_game &&
        unit_entry(battle, id)->turn > battle->scenario->turns)
        announce_special(battle, id, (SpecialEvent){.kind = UNIT_IS_NOT_DUE});
}

void bring_on_the_rest(Battle *battle, bool is_final) {
    Side side = battle->state->side;
    UnitId end = end_unit(battle->scenario, side);
    for (UnitId id = first_unit(battle->scenario, side); id < end && battle->waiting[side] > 0;
         id++) {
        if (battle->rules->alternates && battle->state->stage == STAGE_FIGHT &&
            id != battle->state->acting)
            continue;
        if (is_final && battle->state->turn == battle->scenario->turns) tell_if_not_due(battle, id);
        if (!unit_is_due(battle, id)) continue;
        MoveKind kind = unit_entry(battle, id)->kind == ENTRY_DEPLOY ? MOVE_DEPLOY : MOVE_ARRIVE;
        Move move;
        if (find_way_on(battle, id, &move))
            commit_move(battle, id, kind, &move, NULL, NO_JOB, 1);
        else if (is_final && !battle->rules->is_old_game)
            leave_waiting(battle, id);
    }
}
