#include "table/movement/mover.h"

#include "table/movement/model_collision.h"
#include "table/movement/restraints.h"

// Its type, in a copy that is the unit's own to change.
static UnitType *own_pace(Mover *mover) {
    UnitType *pace = &mover->battle->paces[mover->unit];
    if (mover->type != pace) *pace = *mover->type;
    mover->type = pace;
    return pace;
}

static void join_the_models(Mover *mover, const Unit *unit) {
    mover->among_models = true;
    mover->loose = unit->formation == FORMATION_LOOSE;
    mover->zone = unit->engaged ? 0 : mover->battle->rules->models.zone;
    if (mover->loose && !mover->type->turning.free_moving)
        own_pace(mover)->turning.free_moving = true;
}

static void break_into_a_run(Mover *mover, const Unit *unit) {
    const Rules *rules = mover->battle->rules;
    UnitType *pace = own_pace(mover);
    pace->move += unit->run * rules->models.pip;
    if (rules->ranks.crabbing_is_running)
        pace->turning.backwards = pace->turning.sideways = FORBIDDEN;
}

void mover_start(Mover *mover, const Battle *battle, UnitId unit) {
    count_operations(battle, OPERATION_MOVER, 1);
    const Unit *own = unit_of(battle, unit);
    Side side = side_of(battle, unit);
    const UnitType *type = type_of(battle, unit);
    // Field by field, as an initialiser would first clear it all, and this is done very often.
    mover->battle = battle;
    mover->unit = unit;
    mover->side = side;
    mover->type = type;
    mover->going = scenario_going(battle->scenario, side, own->type);
    mover->barrier_index = battle->barrier_indexes[going_index(battle->scenario, side, own->type)];
    mover->box = own->box;
    mover->arriving = own->status == UNIT_WAITING;
    mover->among_models = mover->loose = mover->alone = mover->round = false;
    mover->zone = 0;
    mover->absent = (Bits){{0}};
    mover->passable = type->passes_friends ? battle->friends[side] : battle->open[side];
    if (type->flies) mover->passable = bits_all();
    mover_overlook(mover, unit);
    if (own->formation != FORMATION_BLOCK) join_the_models(mover, own);
    if ((own->did & (DID_RUN | DID_ORDER)) == DID_RUN) break_into_a_run(mover, own);
    if (mover->arriving)
        mover_enter_near(mover, (Vec){battle->scenario->width / 2, battle->scenario->depth / 2});
}

void mover_start_charge(Mover *mover) {
    if (mover->type->charges_clear && !mover->type->flies) mover->passable = mover->absent;
    if (rules_roll_to_charge(mover->battle->rules) ||
        unit_of(mover->battle, mover->unit)->extra_charge != 0)
        own_pace(mover)->move = longest_charge(mover->battle, mover->unit);
}

void mover_enter_near(Mover *mover, Vec near) {
    const Scenario *scenario = mover->battle->scenario;
    const Entry *entry = unit_entry(mover->battle, mover->unit);
    Vec point = entry_point_near(scenario, entry, near, mover->box.half_width);
    Vec inward = edge_inward(entry->edge);
    mover->box = box_at(&mover->box, vec_along(point, inward, -mover->box.half_depth), inward);
}

void mover_overlook(Mover *mover, UnitId unit) {
    bits_add(&mover->absent, (unsigned)unit);
    bits_add(&mover->passable, (unsigned)unit);
}

static const Barrier *barrier_entered(const Mover *mover, const Box *box, Patch patch) {
    for (int page = 0; page < index_pages(mover->going->barrier_count); page++)
        for (uint64_t near = index_near(&mover->barrier_index[page], patch); near;) {
            const Barrier *barrier = &mover->going->barriers[take_shape(&near, page)];
            if (convex_overlaps_box(&barrier->shape, box)) return barrier;
        }
    return NULL;
}

static RefusalKind room_among_blocks(const Mover *mover, const Box *box, Patch patch, Length gap,
                                     UnitId *blocker) {
    const Battle *battle = mover->battle;
    for (int page = 0; page < unit_pages(battle); page++)
        for (uint64_t near = units_near(battle, page, patch, &mover->absent); near;) {
            UnitId id = (UnitId)take_shape(&near, page);
            Length separation = boxes_separation(box, box_of(battle, id));
            if (separation >= gap ||
                (separation >= -TOLERANCE && side_of(battle, id) == mover->side))
                continue;
            *blocker = id;
            return separation < -TOLERANCE ? REFUSED_NO_ROOM : REFUSED_TOUCHES_ENEMY;
        }
    return REFUSED_NOTHING;
}

// Unless it is `fighting`, the box must be clear of enemies.
static RefusalKind find_room(const Mover *mover, const Box *box, bool fighting, Blocker *blocker) {
    const Battle *battle = mover->battle;
    *blocker = NO_BLOCKER;
    Bounds bounds = box_bounds(box);
    if (!bounds_hold(&(Bounds){{0, 0}, {battle->scenario->width, battle->scenario->depth}},
                     &bounds))
        return REFUSED_OFF_TABLE;
    bounds = bounds_grown(bounds, 2 * TOLERANCE);
    Patch patch = patch_of(battle->scale, &bounds);
    RefusalKind kind =
        mover->among_models
            ? model_collision_room(mover, box, fighting ? 0 : battle->rules->models.zone,
                                   &blocker->unit)
            : room_among_blocks(mover, box, patch, fighting ? -TOLERANCE : TOLERANCE,
                                &blocker->unit);
    if (kind != REFUSED_NOTHING) return kind;
    blocker->barrier = barrier_entered(mover, box, patch);
    return blocker->barrier ? REFUSED_NO_ROOM : REFUSED_NOTHING;
}

bool mover_fits(const Mover *mover, const Box *box, Blocker *blocker) {
    return find_room(mover, box, true, blocker) == REFUSED_NOTHING;
}

bool mover_has_room(const Mover *mover, const Box *box, Refusal *refusal) {
    Blocker blocker;
    RefusalKind kind = find_room(mover, box, false, &blocker);
    if (kind == REFUSED_OFF_TABLE && mover->arriving)
        kind = unit_entry(mover->battle, mover->unit)->kind == ENTRY_DEPLOY ? REFUSED_OUTSIDE_ZONE
                                                                            : REFUSED_MUST_COME_ON;
    return kind == REFUSED_NOTHING || refuse_for(refusal, kind, obstacle_of(blocker));
}

bool mover_may_end(const Mover *mover, const Box *box, Refusal *refusal) {
    return mover_has_room(mover, box, refusal) && scenario_allows_end(mover, box, refusal);
}

bool mover_refuse_way(const Mover *mover, Blocker blocker, Refusal *refusal) {
    bool by_zone = mover->zone > 0 && blocker.unit != NO_UNIT &&
                   side_of(mover->battle, blocker.unit) != mover->side;
    return refuse_for(refusal, by_zone ? REFUSED_IN_ZONE : REFUSED_WAY_BLOCKED,
                      obstacle_of(blocker));
}

static void stop_at(Stop *stop, Span span, Blocker blocker) {
    if (span.leave > TOLERANCE && span.enter < stop->distance - TOLERANCE)
        *stop = (Stop){greatest(span.enter, 0), blocker};
}

// The strip of ground that a slide sweeps. Most nearby shapes lie wholly to one side of it, which
// is quick to test.
typedef struct {
    const Box *box;
    Vec direction;
    Length half_width, half_length; // Of the box, across and along the slide.
    Patch patch;
} Lane;

static inline Bounds bounds_swept(const Box *box, Vec direction, Length limit) {
    Bounds bounds = box_bounds(box);
    Vec way = vec_scale(direction, least(limit, 4.0 * MAX_LENGTH_MM));
    return (Bounds){
        {least(bounds.low.x, bounds.low.x + way.x), least(bounds.low.y, bounds.low.y + way.y)},
        {greatest(bounds.high.x, bounds.high.x + way.x),
         greatest(bounds.high.y, bounds.high.y + way.y)}};
}

static inline bool lane_meets(const Lane *lane, Length length, const Box *other) {
    Vec seen = vec_seen_along(vec_between(lane->box->centre, other->centre), lane->direction);
    Vec turn = vec_seen_along(other->facing, lane->direction);
    turn = (Vec){fabs(turn.x), fabs(turn.y)};
    Length across = lane->half_width + other->half_depth * turn.x + other->half_width * turn.y;
    Length along = lane->half_length + other->half_depth * turn.y + other->half_width * turn.x;
    return least(across - fabs(seen.x), least(seen.y + along, length + along - seen.y)) > TOLERANCE;
}

// The same for a rectangle that is square to the table.
static inline bool lane_meets_bounds(const Lane *lane, Length length, const Bounds *bounds) {
    Vec seen =
        vec_seen_along(vec_between(lane->box->centre, bounds_middle(bounds)), lane->direction);
    Vec half = vec_scale(vec_between(bounds->low, bounds->high), 0.5);
    Vec turn = {fabs(lane->direction.x), fabs(lane->direction.y)};
    if (lane->half_width + half.y * turn.x + half.x * turn.y - fabs(seen.x) <= TOLERANCE)
        return false;
    Length along = lane->half_length + vec_dot(half, turn);
    return least(seen.y + along, length + along - seen.y) > TOLERANCE;
}

static inline void stop_at_barriers(const Mover *mover, const Lane *lane, Stop *stop) {
    for (int page = 0; page < index_pages(mover->going->barrier_count); page++)
        for (uint64_t near = index_near(&mover->barrier_index[page], lane->patch); near;) {
            const Barrier *barrier = &mover->going->barriers[take_shape(&near, page)];
            if (lane_meets_bounds(lane, stop->distance, &barrier->shape.bounds))
                stop_at(stop, convex_slide(lane->box, lane->direction, &barrier->shape),
                        (Blocker){NO_UNIT, barrier});
        }
}

static inline void stop_at_units(const Mover *mover, const Lane *lane, Stop *stop) {
    const Battle *battle = mover->battle;
    for (int page = 0; page < unit_pages(battle); page++)
        for (uint64_t near = units_near(battle, page, lane->patch, &mover->passable); near;) {
            UnitId id = (UnitId)take_shape(&near, page);
            const Box *other = box_of(battle, id);
            if (lane_meets(lane, stop->distance, other))
                stop_at(stop, box_slide(lane->box, lane->direction, other), (Blocker){id, NULL});
        }
}

Stop mover_slide(const Mover *mover, const Box *box, Vec direction, Length limit) {
    Stop stop = {limit, NO_BLOCKER};
    Bounds swept = bounds_swept(box, direction, limit);
    Lane lane = {box, direction, box_extent(box, vec_right(direction)), box_extent(box, direction),
                 patch_of(mover->battle->scale, &swept)};
    if (!mover->alone && mover->among_models)
        model_collision_stop(mover, box, direction, &swept, &stop);
    if (!mover->alone && !mover->among_models) stop_at_units(mover, &lane, &stop);
    if (!mover->type->flies) stop_at_barriers(mover, &lane, &stop);
    return stop;
}

Stop mover_march(const Mover *mover, Vec from, Vec direction, Length limit) {
    Box turned = box_at(&mover->box, from, direction);
    Box front = front_half(&turned);
    return mover_slide(mover, &front, direction, limit);
}

// A road runs on beyond the edge, so only the part of a line that is over the table counts.
static Vec first_point_on_table(const Scenario *scenario, Vec from, Vec to) {
    Bounds table = {{0, 0}, {scenario->width, scenario->depth}};
    Vec way_in = vec_between(from, bounds_nearest(&table, from));
    double outside = vec_dot(way_in, way_in);
    double gained = vec_dot(way_in, vec_between(from, to));
    if (outside == 0) return from;
    if (gained <= outside) return bounds_nearest(&table, to);
    return vec_along(from, vec_between(from, to), outside / gained);
}

static Length road_bonus(const Mover *mover, Vec from, Vec to) {
    const Scenario *scenario = mover->battle->scenario;
    if (mover->arriving) {
        Vec end = first_point_on_table(scenario, to, to);
        from = first_point_on_table(scenario, from, to);
        to = end;
    }
    Length bonus = 0;
    for (int i = 0; i < scenario->roads.count; i++) {
        const Place *road = &scenario->places[scenario->roads.ids[i]];
        if (polygon_holds_line(&road->outline, from, to))
            bonus = greatest(bonus, scenario->rules->terrain_kinds[road->kind].move_bonus);
    }
    return bonus;
}

static bool is_near_slow_going(const Mover *mover, Bounds bounds) {
    const Place *places = mover->battle->scenario->places;
    for (int i = 0; i < mover->going->slowing_count; i++)
        if (bounds_overlap(&bounds, &places[mover->going->slowing[i]].outline.bounds)) return true;
    return false;
}

bool mover_may_be_slowed(const Mover *mover) {
    const Box *box = &mover->box;
    Length reach = mover_longest_move(mover) + 2 * (box->half_width + box->half_depth);
    return is_near_slow_going(mover, bounds_grown((Bounds){box->centre, box->centre}, reach));
}

static Length slowed_move(const Mover *mover, const TerrainKind *kind) {
    const Unit *unit = unit_of(mover->battle, mover->unit);
    const Slowing *slowing = &kind->slowings[kind->slowing_count - 1];
    while (slowing > kind->slowings && !bits_has(&slowing->types, (unsigned)unit->type)) slowing--;
    if (slowing->share > 0 || slowing->length != USUAL_MOVE)
        return greatest(slowing->share * mover->type->move + slowing->length, 0);
    Length usual = mover->battle->rules->types[unit->type].move;
    return unit->own_move > usual ? usual : INFINITY;
}

Length mover_slowest_going(const Mover *mover, const Box *from, const Box *to) {
    if (mover->going->slowing_count == 0 ||
        !is_near_slow_going(mover, bounds_grown(bounds_of_segment(from->centre, to->centre),
                                                from->half_width + from->half_depth)))
        return INFINITY;
    const Scenario *scenario = mover->battle->scenario;
    Vec direction = vec_toward(from->centre, to->centre, from->facing);
    Box between = {vec_midpoint(from->centre, to->centre), direction,
                   least(box_extent(from, vec_right(direction)), from->half_width),
                   vec_distance(from->centre, to->centre) / 2};
    Length cap = INFINITY;
    for (int i = 0; i < mover->going->slowing_count; i++) {
        const Place *place = &scenario->places[mover->going->slowing[i]];
        if (polygon_overlaps_box(&place->outline, from) ||
            polygon_overlaps_box(&place->outline, to) ||
            polygon_overlaps_box(&place->outline, &between))
            cap = least(cap, slowed_move(mover, &scenario->rules->terrain_kinds[place->kind]));
    }
    return cap;
}

Footing mover_footing(const Mover *mover, const Box *from, const Box *to) {
    bool roads = mover->battle->scenario->roads.count > 0;
    return (Footing){roads ? road_bonus(mover, from->centre, to->centre) : 0,
                     mover_slowest_going(mover, from, to)};
}

Length mover_longest_move(const Mover *mover) {
    const Turning *turning = &mover->type->turning;
    Length longest = mover->type->move + mover->battle->scenario->best_road_bonus;
    // A wheel that is free, or partly free, moves the unit's centre further than it pays for.
    bool gains = !turning->free_moving && turning->pivot == TURN_ABOUT_FRONT_CORNER &&
                 (turning->measure == TURN_FREE || turning->free_angle > 0);
    if (gains) longest += 2 * (mover->box.half_width + mover->box.half_depth);
    return turning->free_moving ? longest : longest + 2 * mover->box.half_depth;
}
