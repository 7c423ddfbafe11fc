#include "table/attacks/sight.h"

#include "geometry/angle.h"
#include "geometry/sector.h"
#include "table/footprints/models.h"
#include "table/footprints/where.h"

// A rectangle, with a corner cut off by each side of the arc.
enum { MOST_CORNERS = 6 };

typedef struct {
    const Battle *battle;
    UnitId shooter, target;
    const Box *from, *seen;
    Vec eye;
} Sighting;

static bool terrain_hides(const Sighting *sighting, PlaceId place, Vec point) {
    const Scenario *scenario = sighting->battle->scenario;
    return polygon_cuts_line(&scenario->places[place].outline, sighting->eye, point) &&
           !place_holds(scenario, place, sighting->from) &&
           !place_holds(scenario, place, sighting->seen);
}

static bool is_in_sight(const Sighting *sighting, Vec point, Refusal *refusal) {
    const Battle *battle = sighting->battle;
    Bounds line = bounds_of_segment(sighting->eye, point);
    Patch patch = patch_of(battle->scale, &line);
    const Bits *unseen = battle->rules->sees_through_friends
                             ? &battle->friends[side_of(battle, sighting->shooter)]
                             : &(Bits){{0}};
    for (int page = 0; battle->rules->units_block_sight && page < unit_pages(battle); page++)
        for (uint64_t near = units_near(battle, page, patch, unseen); near;) {
            UnitId id = (UnitId)take_shape(&near, page);
            if (id != sighting->shooter && id != sighting->target &&
                box_cuts_line(box_of(battle, id), sighting->eye, point))
                return refuse_for(refusal, REFUSED_OUT_OF_SIGHT, (Obstacle){id, NO_PLACE});
        }
    const PlaceList *blockers = &battle->scenario->sight_blockers;
    for (int i = 0; i < blockers->count; i++)
        if (terrain_hides(sighting, blockers->ids[i], point))
            return refuse_for(refusal, REFUSED_OUT_OF_SIGHT, (Obstacle){NO_UNIT, blockers->ids[i]});
    return true;
}

// From the middle of one model's base to the middle of another's.
static bool line_of_sight(const Battle *battle, UnitId viewer, const Box *from, UnitId target,
                          const Box *seen) {
    Sighting sighting = {battle, viewer, target, from, seen, from->centre};
    return is_in_sight(&sighting, seen->centre, &(Refusal){0});
}

static bool shoots_all_round(const Sighting *sighting) {
    const Scenario *scenario = sighting->battle->scenario;
    for (int i = 0; i < scenario->terrain.count; i++) {
        PlaceId place = scenario->terrain.ids[i];
        if (scenario->rules->terrain_kinds[scenario->places[place].kind].shoots_all_round &&
            place_holds(scenario, place, sighting->from))
            return true;
    }
    return false;
}

static int part_in_arc(const Sighting *sighting, Vec part[MOST_CORNERS]) {
    const Box *target = sighting->seen;
    const UnitType *type = type_of(sighting->battle, sighting->shooter);
    Vec right = type->arc_heading;
    Vec facing = sighting->from->facing;
    Sector sector = {sighting->eye, vec_turn(facing, (Vec){-right.x, right.y}),
                     vec_turn(facing, right), INFINITY};
    // How far the target's centre is outside each side of the arc, and how far it reaches back in.
    Vec apart = vec_between(sighting->eye, target->centre);
    Vec outside = {vec_dot(apart, vec_left(sector.first)), vec_dot(apart, vec_right(sector.last))};
    Vec reach = {box_extent(target, vec_left(sector.first)),
                 box_extent(target, vec_right(sector.last))};
    if (type->shooting_arc > 90 || greatest(outside.x + reach.x, outside.y + reach.y) < 0 ||
        shoots_all_round(sighting)) {
        box_corners(target, part);
        return 4;
    }
    if (greatest(outside.x - reach.x, outside.y - reach.y) > TOLERANCE) return 0;
    Vec corners[4];
    box_corners(target, corners);
    return sector_clip(&sector, corners, 4, part);
}

// Where one unit hides all of the target, no other point of it need be tried. Both are convex, so
// it is enough that the unit hides every corner.
static bool is_wholly_hidden(const Sighting *sighting, const Vec *part, int count, UnitId by) {
    for (int i = 0; i < count && by != NO_UNIT; i++)
        if (!box_cuts_line(box_of(sighting->battle, by), sighting->eye, part[i])) return false;
    return by != NO_UNIT;
}

// For planning only: the shot itself goes model by model.
static bool judge_aim_of_models(const Battle *battle, UnitId shooter, const Box *from,
                                UnitId target, Refusal *refusal) {
    Footprint own = footprint_of(from, false);
    Bodies theirs = bodies_of(battle, target);
    if (!bodies_within(&theirs, &own, type_of(battle, shooter)->range))
        return refuse(refusal, REFUSED_OUT_OF_RANGE);
    if (unit_of(battle, shooter)->formation == FORMATION_RANKED &&
        !arc_covers(battle, from, target))
        return refuse(refusal, REFUSED_OUT_OF_ARC);
    return line_of_sight(battle, shooter, from, target, box_of(battle, target)) ||
           refuse(refusal, REFUSED_OUT_OF_SIGHT);
}

// Sight is tried to the nearest point of the part, then to its corners and the middles of its
// edges.
static bool sees_part(const Sighting *sighting, const Vec *part, int count, Vec nearest,
                      Length range, Refusal *refusal) {
    if (is_in_sight(sighting, nearest, refusal)) return true;
    if (is_wholly_hidden(sighting, part, count, refusal->obstacle.unit)) return false;
    for (int i = 0; i < 2 * count; i++) {
        Vec point = i < count ? part[i] : vec_midpoint(part[i - count], part[(i + 1) % count]);
        if (vec_within(sighting->eye, point, range + TOLERANCE) &&
            is_in_sight(sighting, point, &(Refusal){0}))
            return true;
    }
    return false;
}

// A spotter looks all round.
static bool spots(const Sighting *sighting, Length range) {
    Vec corners[4];
    box_corners(sighting->seen, corners);
    Vec nearest = box_nearest(sighting->seen, sighting->eye);
    return vec_within(sighting->eye, nearest, range + TOLERANCE) &&
           sees_part(sighting, corners, 4, nearest, range, &(Refusal){0});
}

static bool is_spotted(const Sighting *shot, Length range) {
    const Battle *battle = shot->battle;
    if (spots(shot, range)) return true;
    Bounds around = bounds_grown(box_bounds(shot->seen), range + TOLERANCE);
    Patch patch = patch_of(battle->scale, &around);
    const Bits *enemies = &battle->friends[side_of(battle, shot->target)];
    for (int page = 0; page < unit_pages(battle); page++)
        for (uint64_t near = units_near(battle, page, patch, enemies); near;) {
            UnitId id = (UnitId)take_shape(&near, page);
            const Box *box = box_of(battle, id);
            if (id != shot->shooter &&
                spots(&(Sighting){battle, id, shot->target, box, shot->seen, box_front(box)},
                      range))
                return true;
        }
    return false;
}

bool judge_aim(const Battle *battle, UnitId shooter, const Box *from, UnitId target,
               Refusal *refusal) {
    if (!is_block(battle, shooter))
        return judge_aim_of_models(battle, shooter, from, target, refusal);
    Sighting sighting = {battle, shooter, target, from, box_of(battle, target), box_front(from)};
    Length range = type_of(battle, shooter)->range;
    Length distance = vec_distance(sighting.eye, box_nearest(box_of(battle, target), sighting.eye));
    if (distance > range + TOLERANCE)
        return refuse_by(refusal, REFUSED_OUT_OF_RANGE, distance, range);

    Vec part[MOST_CORNERS];
    int count = part_in_arc(&sighting, part);
    if (count == 0) return refuse(refusal, REFUSED_OUT_OF_ARC);
    Vec nearest = outline_nearest(part, count, sighting.eye);
    if (!vec_within(sighting.eye, nearest, range + TOLERANCE))
        return refuse_by(refusal, REFUSED_OUT_OF_RANGE, vec_distance(sighting.eye, nearest), range);
    Length spotting = type_of(battle, shooter)->spotting;
    if (spotting == 0) return sees_part(&sighting, part, count, nearest, range, refusal);
    return is_spotted(&sighting, spotting) || refuse_by(refusal, REFUSED_UNSPOTTED, spotting, 0);
}

bool model_sees(const Battle *battle, UnitId unit, int model, UnitId target, Length range) {
    Bodies ours = bodies_of_models(battle, unit);
    const Footprint *eye = body_at(&ours, model);
    if (!is_near_box(eye, box_of(battle, target), range)) return false;
    Box from = footprint_box(eye);
    Bodies theirs = bodies_of_models(battle, target);
    bool ranked = unit_of(battle, target)->formation == FORMATION_RANKED;
    int first = bodies_nearest_centre(&theirs, from.centre);
    for (int i = 0; i < theirs.count; i++) {
        const Footprint *body = body_at(&theirs, (first + i) % theirs.count);
        bool in_range = footprints_within(eye, body, range + TOLERANCE) ||
                        (ranked && i == 0 && model_within(battle, unit, model, target, range));
        Box seen = footprint_box(body);
        if (in_range && line_of_sight(battle, unit, &from, target, &seen)) return true;
    }
    return false;
}

bool unit_sees(const Battle *battle, UnitId viewer, UnitId target, Length range) {
    const Box *from = box_of(battle, viewer);
    const Box *seen = box_of(battle, target);
    if (is_block(battle, viewer))
        return boxes_within(from, seen, range) && line_of_sight(battle, viewer, from, target, seen);
    for (int i = 0; i < unit_of(battle, viewer)->bases; i++)
        if (model_sees(battle, viewer, i, target, range)) return true;
    return false;
}
