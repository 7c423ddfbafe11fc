#include "battle/mover.h"

Mover mover_of(const Battle *battle, UnitId unit) {
    const Unit *own = unit_of(battle, unit);
    Side side = side_of(battle, unit);
    const UnitType *type = type_of(battle, unit);
    Mover mover = {
        .battle = battle,
        .unit = unit,
        .side = side,
        .type = type,
        .going = &battle->scenario->going[own->type],
        .box = own->box,
        .arriving = own->status == UNIT_WAITING,
        .passable = type->passes_friends ? battle->friends[side] : battle->open[side],
    };
    mover_overlook(&mover, unit);
    if (mover.arriving)
        mover_enter_near(&mover, (Vec){battle->scenario->width / 2, battle->scenario->depth / 2});
    return mover;
}

void mover_enter_near(Mover *mover, Vec near) {
    const Scenario *scenario = mover->battle->scenario;
    const Entry *entry = unit_entry(mover->battle, mover->unit);
    Vec point = entry->point;
    if (entry->kind == ENTRY_EDGE) {
        Length margin = mover->box.half_width;
        Vec inside = {clamp(near.x, margin, scenario->width - margin),
                      clamp(near.y, margin, scenario->depth - margin)};
        point = polygon_nearest(&scenario->places[entry->edge].outline, inside);
    }
    Vec inward = edge_inward(entry->edge);
    mover->box = box_at(&mover->box, vec_along(point, inward, -mover->box.half_depth), inward);
}

void mover_overlook(Mover *mover, UnitId unit) {
    bits_add(&mover->absent, (unsigned)unit);
    bits_add(&mover->passable, (unsigned)unit);
}

// Lists the units whose circles enter a rectangle. It does not branch on them, as nearly all fail
// and no processor could guess which.
static int units_near(const Battle *battle, const Box *area, UnitId *near) {
    const Unit *units = battle->state->units;
    int count = 0;
    for (int i = 0; i < battle->everyone.count; i++) {
        UnitId id = battle->everyone.ids[i];
        Vec local = box_locate(area, units[id].box.centre);
        Length gap = greatest(fabs(local.x) - area->half_width, fabs(local.y) - area->half_depth);
        near[count] = id;
        count += gap <= battle->radii[id];
    }
    return count;
}

// `gap` is how far clear of enemies the box must be.
static RefusalKind find_room(const Mover *mover, const Box *box, Length gap, Blocker *blocker) {
    const Battle *battle = mover->battle;
    *blocker = NO_BLOCKER;
    if (!table_holds(battle->scenario, box)) return REFUSED_OFF_TABLE;
    blocker->barrier = going_barrier(mover->going, box);
    if (blocker->barrier) return REFUSED_NO_ROOM;
    UnitId near[MAX_UNITS];
    int count = units_near(battle, box, near);
    for (int i = 0; i < count; i++) {
        if (bits_has(&mover->absent, (unsigned)near[i])) continue;
        Length separation = boxes_separation(box, box_of(battle, near[i]));
        if (separation >= (side_of(battle, near[i]) == mover->side ? -TOLERANCE : gap)) continue;
        blocker->unit = near[i];
        return separation < -TOLERANCE ? REFUSED_NO_ROOM : REFUSED_TOUCHES_ENEMY;
    }
    return REFUSED_NOTHING;
}

bool mover_fits(const Mover *mover, const Box *box, Blocker *blocker) {
    return find_room(mover, box, -TOLERANCE, blocker) == REFUSED_NOTHING;
}

bool mover_may_end(const Mover *mover, const Box *box, Refusal *refusal) {
    Blocker blocker;
    RefusalKind kind = find_room(mover, box, TOLERANCE, &blocker);
    if (kind == REFUSED_NOTHING) return true;
    if (kind == REFUSED_OFF_TABLE && mover->arriving) kind = REFUSED_MUST_COME_ON;
    return refuse_for(refusal, kind, obstacle_of(blocker));
}

static void stop_at(Stop *stop, Span span, Blocker blocker) {
    if (span.leave > TOLERANCE && span.enter < stop->distance - TOLERANCE)
        *stop = (Stop){greatest(span.enter, 0), blocker};
}

// A rectangle that holds all that a slide sweeps.
static Box swept_by(const Box *box, Vec direction, Length distance) {
    return (Box){vec_along(box->centre, direction, distance / 2), direction,
                 box_extent(box, vec_right(direction)), box_extent(box, direction) + distance / 2};
}

Stop mover_slide(const Mover *mover, const Box *box, Vec direction, Length limit) {
    Stop stop = {limit, NO_BLOCKER};
    Box swept = swept_by(box, direction, limit);
    Bounds bounds = box_bounds(&swept);
    for (int i = 0; i < mover->going->barrier_count; i++) {
        const Barrier *barrier = &mover->going->barriers[i];
        if (bounds_overlap(&bounds, &barrier->shape.bounds))
            stop_at(&stop, convex_slide(box, direction, &barrier->shape),
                    (Blocker){NO_UNIT, barrier});
    }
    UnitId near[MAX_UNITS];
    int count = units_near(mover->battle, &swept, near);
    for (int i = 0; i < count; i++)
        if (!bits_has(&mover->passable, (unsigned)near[i]))
            stop_at(&stop, box_slide(box, direction, box_of(mover->battle, near[i])),
                    (Blocker){near[i], NULL});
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

static Length slowest_going(const Mover *mover, const Box *from, const Box *to) {
    if (mover->going->slowing_count == 0) return INFINITY;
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
            cap = least(cap, scenario->rules->terrain_kinds[place->kind].slow_move);
    }
    return cap;
}

Footing mover_footing(const Mover *mover, const Box *from, const Box *to) {
    return (Footing){road_bonus(mover, from->centre, to->centre), slowest_going(mover, from, to)};
}

Length mover_longest_move(const Mover *mover) {
    const Turning *turning = &mover->type->turning;
    Length longest = mover->type->move + mover->battle->scenario->best_road_bonus;
    // A wheel that is not measured, or not in full, carries the centre round for nothing.
    bool gains = !turning->free_moving && turning->pivot == TURN_ABOUT_FRONT_CORNER &&
                 (turning->measure == TURN_FREE || turning->free_angle > 0);
    if (gains) longest += 2 * (mover->box.half_width + mover->box.half_depth);
    return turning->free_moving ? longest : longest + 2 * mover->box.half_depth;
}
