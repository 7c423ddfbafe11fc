#include "table/movement/model_collision.h"

#include "table/footprints/models.h"

// To be at the very edge of a zone is to be within it, so slides stop a little further out than
// moves must end.
#define END_MARGIN (2 * TOLERANCE)
#define SLIDE_MARGIN (8 * TOLERANCE)

static Length clearance(const Mover *mover, UnitId unit, Length zone, Length margin) {
    return zone > 0 && side_of(mover->battle, unit) != mover->side ? zone + margin : 0;
}

static Patch patch_round(const Battle *battle, const Bounds *bounds, Length zone) {
    Bounds grown = bounds_grown(*bounds, zone + SLIDE_MARGIN);
    return patch_of(battle->scale, &grown);
}

static RefusalKind room_beside(const Mover *mover, const Footprint *own, UnitId id, Length gap) {
    RefusalKind kind = REFUSED_NOTHING;
    Bodies bodies = bodies_of(mover->battle, id);
    for (int i = 0; i < bodies.count; i++) {
        if (!footprints_within(own, body_at(&bodies, i), gap - TOLERANCE / 2)) continue;
        if (footprints_gap(own, &bodies.footprint) < -TOLERANCE) return REFUSED_NO_ROOM;
        if (gap > 0) kind = REFUSED_IN_ZONE;
    }
    return kind;
}

RefusalKind model_collision_room(const Mover *mover, const Box *box, Length zone, UnitId *blocker) {
    const Battle *battle = mover->battle;
    Bounds bounds = box_bounds(box);
    Patch patch = patch_round(battle, &bounds, zone);
    for (int page = 0; page < unit_pages(battle); page++)
        for (uint64_t near = units_near(battle, page, patch, &mover->absent); near;) {
            UnitId id = (UnitId)take_shape(&near, page);
            Length gap = clearance(mover, id, zone, END_MARGIN);
            if (boxes_separation(box, box_of(battle, id)) >= gap - TOLERANCE / 2) continue;
            Footprint own = footprint_of(box, mover->round);
            RefusalKind kind = room_beside(mover, &own, id, gap);
            if (kind == REFUSED_NOTHING) continue;
            *blocker = id;
            return kind;
        }
    return REFUSED_NOTHING;
}

// One footprint, and the strip of ground that it sweeps.
typedef struct {
    Footprint own;
    Vec direction;
    Vec half_size; // Across the slide, and along it.
} Sweep;

static Vec half_size(const Footprint *footprint, Vec direction) {
    return (Vec){box_extent(&footprint->core, vec_right(direction)) + footprint->rounding,
                 box_extent(&footprint->core, direction) + footprint->rounding};
}

// `reach` is how near their centres come, across and along, before the two can meet.
static bool may_meet(const Sweep *sweep, Length length, Vec centre, Vec reach) {
    Vec seen = vec_seen_along(vec_between(sweep->own.core.centre, centre), sweep->direction);
    return least(reach.x - fabs(seen.x), least(seen.y + reach.y, length + reach.y - seen.y)) >
           TOLERANCE;
}

static Vec reach_between(const Sweep *sweep, const Footprint *other, Length gap) {
    return vec_add(vec_add(sweep->half_size, half_size(other, sweep->direction)), (Vec){gap, gap});
}

static void stop_at_unit(const Mover *mover, const Sweep *sweep, UnitId id, Stop *stop) {
    Length gap = clearance(mover, id, mover->zone, SLIDE_MARGIN);
    Footprint whole = {.core = *box_of(mover->battle, id)};
    if (!may_meet(sweep, stop->distance, whole.core.centre, reach_between(sweep, &whole, gap)))
        return;
    Bodies bodies = bodies_of(mover->battle, id);
    Vec reach = reach_between(sweep, &bodies.footprint, gap);
    for (int i = 0; i < bodies.count; i++) {
        const Footprint *body = body_at(&bodies, i);
        if (!may_meet(sweep, stop->distance, body->core.centre, reach)) continue;
        Length distance = footprint_slide(&sweep->own, sweep->direction, body, gap);
        if (distance < stop->distance - TOLERANCE) *stop = (Stop){distance, {id, NULL}};
    }
}

void model_collision_stop(const Mover *mover, const Box *box, Vec direction, const Bounds *swept,
                          Stop *stop) {
    count_operations(mover->battle, OPERATION_GROUND, 2);
    const Battle *battle = mover->battle;
    Patch patch = patch_round(battle, swept, mover->zone);
    Sweep sweep = {footprint_of(box, mover->round), direction, {0, 0}};
    sweep.half_size = half_size(&sweep.own, direction);
    for (int page = 0; page < unit_pages(battle); page++)
        for (uint64_t near = units_near(battle, page, patch, &mover->passable); near;)
            stop_at_unit(mover, &sweep, (UnitId)take_shape(&near, page), stop);
}
