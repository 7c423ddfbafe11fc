#include "battle/reach.h"

enum { MOST_POSES = 16 };

typedef struct {
    const Mover *mover;
    PlaceId place;
    Box items[MOST_POSES];
    int count;
} Poses;

static void add_pose(Poses *poses, Vec centre, Vec facing) {
    Box box = box_at(&poses->mover->box, centre, facing);
    if (!place_holds(poses->mover->battle->scenario, poses->place, &box)) return;
    for (int i = 0; i < poses->count; i++)
        if (vec_equal(poses->items[i].centre, centre) && vec_equal(poses->items[i].facing, facing))
            return;
    poses->items[poses->count++] = box;
}

// The middle; the pose nearest to the unit; and the two furthest forward and back.
static void add_poses_facing(Poses *poses, Vec facing, bool extremes) {
    const Place *place = &poses->mover->battle->scenario->places[poses->place];
    Box at_origin = box_at(&poses->mover->box, (Vec){0, 0}, facing);
    Vec size = box_bounds(&at_origin).high;
    Bounds centres = {vec_add(place->outline.bounds.low, size),
                      vec_between(size, place->outline.bounds.high)};
    add_pose(poses, place->middle, facing);
    add_pose(poses, bounds_nearest(&centres, poses->mover->box.centre), facing);
    for (int way = -1; extremes && way <= 1; way += 2) {
        Vec far = vec_along(place->middle, facing, way * (double)MAX_LENGTH_MM);
        add_pose(poses, bounds_nearest(&centres, far), facing);
    }
}

static void list_poses(Poses *poses, Facing facing) {
    const Box *box = &poses->mover->box;
    Vec middle = poses->mover->battle->scenario->places[poses->place].middle;
    Vec wanted = facing_from(facing, middle, vec_toward(box->centre, middle, box->facing));
    poses->count = 0;
    // Loose models have no front, and nothing to gain by turning.
    if (poses->mover->loose && !facing.firm) wanted = box->facing;
    if (facing.firm || poses->mover->loose) {
        add_poses_facing(poses, wanted, true);
        return;
    }
    add_poses_facing(poses, wanted, false);
    Vec north = {0, wanted.y < 0 ? -1 : 1};
    Vec east = {wanted.x < 0 ? -1 : 1, 0};
    bool northerly = fabs(wanted.y) >= fabs(wanted.x);
    add_poses_facing(poses, northerly ? north : east, true);
    add_poses_facing(poses, northerly ? east : north, true);
}

// A unit that has to wheel can seldom match a pose exactly, so it also tries each centre with
// whatever facing the way there leaves it in, and going straight ahead or straight back.
static bool judge_steering_into(const Poses *poses, Move *move) {
    const Mover *mover = poses->mover;
    const Scenario *scenario = mover->battle->scenario;
    Refusal refusal;
    for (int i = 0; i < 2 * poses->count; i++) {
        Vec point = poses->items[i / 2].centre;
        if (i % 2) point = box_point(&mover->box, 0, box_locate(&mover->box, point).y);
        if (judge_move_to(mover, point, NULL, move, &refusal) &&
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

static bool judge_poses(const Mover *mover, PlaceId place, Facing facing, Move *move,
                        Refusal *refusal) {
    Poses poses;
    poses.mover = mover;
    poses.place = place;
    list_poses(&poses, facing);
    for (int i = 0; i < poses.count; i++) {
        Refusal miss;
        if (judge_move_to(mover, poses.items[i].centre, &poses.items[i].facing, move, &miss))
            return true;
        keep_nearest_miss(refusal, &miss);
    }
    return !mover->type->turning.free_moving && !facing.firm && judge_steering_into(&poses, move);
}

bool judge_move_into(const Mover *mover, PlaceId place, Facing facing, Move *move,
                     Refusal *refusal) {
    const Place *area = &mover->battle->scenario->places[place];
    refuse_for(refusal, REFUSED_TOO_BIG_FOR_PLACE, (Obstacle){NO_UNIT, place});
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

bool place_is_near(const Mover *mover, PlaceId place) {
    const Box *box = &mover->box;
    const Bounds *bounds = &mover->battle->scenario->places[place].outline.bounds;
    Bounds centres = bounds_grown(*bounds, -least(box->half_width, box->half_depth));
    return vec_within(box->centre, bounds_nearest(&centres, box->centre),
                      mover_longest_move(mover) + TOLERANCE);
}

bool find_stand_in(const Mover *mover, PlaceId place, Facing facing, Box *stand, Refusal *refusal) {
    Poses poses;
    poses.mover = mover;
    poses.place = place;
    list_poses(&poses, facing);
    refuse_for(refusal, REFUSED_TOO_BIG_FOR_PLACE, (Obstacle){NO_UNIT, place});
    for (int i = 0; i < poses.count; i++) {
        *stand = poses.items[i];
        if (mover_may_end(mover, stand, i == 0 ? refusal : &(Refusal){0})) return true;
    }
    return false;
}

bool place_is_empty(const Battle *battle, PlaceId place, UnitId absent) {
    const Bounds *bounds = &battle->scenario->places[place].outline.bounds;
    for (int i = 0; i < battle->everyone.count; i++) {
        UnitId id = battle->everyone.ids[i];
        const Box *box = box_of(battle, id);
        if (bounds_hold(bounds, &(Bounds){box->centre, box->centre}) && id != absent &&
            place_holds(battle->scenario, place, box))
            return false;
    }
    return true;
}
