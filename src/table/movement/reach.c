#include "table/movement/reach.h"

#include "table/footprints/standing.h"

enum { MOST_POSES = 16 };

typedef struct {
    const Mover *mover;
    PlaceId place;
    bool all_fit; // Any that is listed is known to be within the place.
    Box items[MOST_POSES];
    int count; // That have been found to be within it, at the head of the list.
    int tried, listed;
    Vec fallbacks[2]; // The facings that are still to be listed, last first.
    int fallback_count;
} Poses;

static void add_pose(Poses *poses, Vec centre, Vec facing) {
    for (int i = poses->listed - 1; i >= 0; i--)
        if (vec_equal(poses->items[i].centre, centre) && vec_equal(poses->items[i].facing, facing))
            return;
    poses->items[poses->listed++] = box_at(&poses->mover->box, centre, facing);
}

// The middle; the pose nearest to the unit; and the two furthest forward and back.
static void add_poses_facing(Poses *poses, Vec facing, bool extremes) {
    const Place *place = &poses->mover->battle->scenario->places[poses->place];
    Box at_origin = box_at(&poses->mover->box, (Vec){0, 0}, facing);
    Vec size = box_bounds(&at_origin).high;
    Bounds centres = {vec_add(place->outline.bounds.low, size),
                      vec_between(size, place->outline.bounds.high)};
    if (greatest(centres.low.x - centres.high.x, centres.low.y - centres.high.y) > TOLERANCE)
        return;
    add_pose(poses, place->middle, facing);
    add_pose(poses, bounds_nearest(&centres, poses->mover->box.centre), facing);
    for (int way = -1; extremes && way <= 1; way += 2) {
        Vec far = vec_along(place->middle, facing, way * (double)MAX_LENGTH_MM);
        add_pose(poses, bounds_nearest(&centres, far), facing);
    }
}

// The first nearly always serves, so each is listed, and held against the place, only in its turn.
static const Box *next_pose(Poses *poses) {
    while (poses->tried < poses->listed || poses->fallback_count > 0) {
        if (poses->tried == poses->listed) {
            add_poses_facing(poses, poses->fallbacks[--poses->fallback_count], true);
            continue;
        }
        Box *pose = &poses->items[poses->count];
        *pose = poses->items[poses->tried++];
        if (!poses->all_fit && !place_holds(poses->mover->battle->scenario, poses->place, pose))
            continue;
        poses->count++;
        return pose;
    }
    return NULL;
}

// The unit that stood where one pose was most likely stands where the next is.
static bool is_taken_again(const Mover *mover, const Box *pose, const Refusal *last) {
    return last->kind == REFUSED_NO_ROOM && last->obstacle.unit != NO_UNIT &&
           !mover->among_models && boxes_overlap(pose, box_of(mover->battle, last->obstacle.unit));
}

static void list_poses(Poses *poses, const Mover *mover, PlaceId place, Facing facing) {
    const Box *box = &mover->box;
    const Place *own = &mover->battle->scenario->places[place];
    Vec middle = own->middle;
    Vec wanted = facing_from(facing, middle, vec_toward(box->centre, middle, box->facing));
    poses->mover = mover;
    poses->place = place;
    poses->all_fit = own->outline.upright && own->role != PLACE_CELL;
    poses->count = poses->tried = poses->listed = poses->fallback_count = 0;
    // Loose models have no front, and nothing to gain by turning.
    if (mover->loose && !facing.firm) wanted = box->facing;
    if (facing.firm || mover->loose) {
        add_poses_facing(poses, wanted, true);
        return;
    }
    add_poses_facing(poses, wanted, false);
    Vec north = {0, wanted.y < 0 ? -1 : 1};
    Vec east = {wanted.x < 0 ? -1 : 1, 0};
    bool northerly = fabs(wanted.y) >= fabs(wanted.x);
    poses->fallbacks[poses->fallback_count++] = northerly ? east : north;
    poses->fallbacks[poses->fallback_count++] = northerly ? north : east;
}

static bool is_out_of_reach(const Mover *mover, Vec point) {
    return !vec_within(mover->box.centre, point, mover_longest_move(mover) + 2 * TOLERANCE);
}

// A unit that has to wheel can seldom match a pose exactly, so it also tries each centre with
// whatever facing the way there leaves it in, and going straight ahead or straight back.
static bool judge_steering_into(const Poses *poses, Move *move) {
    const Mover *mover = poses->mover;
    const Scenario *scenario = mover->battle->scenario;
    for (int i = 0; i < 2 * poses->count; i++) {
        Vec point = poses->items[i / 2].centre;
        if (i % 2) point = box_point(&mover->box, 0, box_locate(&mover->box, point).y);
        Box straight = box_at(&mover->box, point, mover->box.facing);
        if (i % 2 && box_locate(&mover->box, point).y > 0 &&
            !place_holds(scenario, poses->place, &straight))
            continue;
        if (!is_out_of_reach(mover, point) && can_move_to(mover, point, NULL, move) &&
            place_holds(scenario, poses->place, &move->to))
            return true;
    }
    return false;
}

// The refusal that is most use to a player: a blocked way or the least shortfall.
static void keep_nearest_miss(Refusal *kept, const Refusal *other) {
    bool nearer = kept->kind == REFUSED_TOO_FAR &&
                  (other->kind != REFUSED_TOO_FAR || other->needs < kept->needs);
    if (kept->kind == REFUSED_TOO_BIG_FOR_PLACE || kept->kind == REFUSED_NO_SUCH_MANOEUVRE ||
        (nearer && other->kind != REFUSED_NO_SUCH_MANOEUVRE))
        *kept = *other;
}

// `refusal` may be NULL, here and in the next.
static bool judge_poses(const Mover *mover, PlaceId place, Facing facing, Move *move,
                        Refusal *refusal) {
    Poses poses;
    list_poses(&poses, mover, place, facing);
    Refusal miss = {0};
    for (const Box *pose; (pose = next_pose(&poses));) {
        if (is_taken_again(mover, pose, &miss) ||
            (!refusal && is_out_of_reach(mover, pose->centre)))
            continue;
        if (refusal || mover->type->turning.free_moving
                ? judge_move_to(mover, pose->centre, &pose->facing, move, &miss)
                : can_move_to(mover, pose->centre, &pose->facing, move))
            return true;
        if (refusal) keep_nearest_miss(refusal, &miss);
    }
    return !mover->type->turning.free_moving && !facing.firm && judge_steering_into(&poses, move);
}

static bool find_move_into(const Mover *mover, PlaceId place, Facing facing, Move *move,
                           Refusal *refusal) {
    const Place *area = &mover->battle->scenario->places[place];
    if (judge_poses(mover, place, facing, move, refusal)) return true;
    for (int i = 0; i < area->position_count; i++) {
        PlaceId position = area->positions[i];
        if (position != place && place_is_near(mover, position) &&
            judge_poses(mover, position, facing, move, refusal) &&
            place_holds(mover->battle->scenario, place, &move->to))
            return true;
    }
    return false;
}

bool judge_move_into(const Mover *mover, PlaceId place, Facing facing, Move *move,
                     Refusal *refusal) {
    refuse_for(refusal, REFUSED_TOO_BIG_FOR_PLACE, (Obstacle){NO_UNIT, place});
    return find_move_into(mover, place, facing, move, refusal);
}

bool can_move_into(const Mover *mover, PlaceId place, Facing facing, Move *move) {
    return place_is_near(mover, place) && find_move_into(mover, place, facing, move, NULL);
}

bool place_is_near(const Mover *mover, PlaceId place) {
    const Box *box = &mover->box;
    const Bounds *bounds = &mover->battle->scenario->places[place].outline.bounds;
    Bounds centres = bounds_grown(*bounds, -least(box->half_width, box->half_depth));
    return vec_within(box->centre, bounds_nearest(&centres, box->centre),
                      mover_longest_move(mover) + TOLERANCE);
}

bool find_stand_in(const Mover *mover, PlaceId place, Facing facing, Box *stand, Refusal *refusal) {
    Poses poses;
    list_poses(&poses, mover, place, facing);
    refuse_for(refusal, REFUSED_TOO_BIG_FOR_PLACE, (Obstacle){NO_UNIT, place});
    Refusal miss = {0};
    for (const Box *pose; (pose = next_pose(&poses));) {
        *stand = *pose;
        if (is_taken_again(mover, stand, &miss)) continue;
        if (mover_may_end(mover, stand, &miss)) return true;
        if (poses.count == 1) *refusal = miss;
    }
    return false;
}

bool place_is_empty(const Battle *battle, PlaceId place, UnitId absent) {
    Patch patch = patch_of(battle->scale, &battle->scenario->places[place].outline.bounds);
    for (int page = 0; page < unit_pages(battle); page++)
        for (uint64_t near = units_near(battle, page, patch, &(Bits){{0}}); near;) {
            UnitId id = (UnitId)take_shape(&near, page);
            if (id != absent && unit_stands_in(battle, id, place)) return false;
        }
    return true;
}
