#include "table/footprints/where.h"

bool where_surrounds(const Scenario *scenario, const Where *where, Length distance,
                     const Box *box) {
    int cursor = 0;
    for (PlaceId place; (place = where_next(scenario, where, &cursor)) != NO_PLACE;)
        if (place_surrounds(scenario, place, distance, box)) return true;
    return false;
}

bool where_overlaps(const Scenario *scenario, const Where *where, const Box *box) {
    int cursor = 0;
    for (PlaceId place; (place = where_next(scenario, where, &cursor)) != NO_PLACE;)
        if (polygon_overlaps_box(&scenario->places[place].outline, box)) return true;
    return false;
}

bool where_parts(const Scenario *scenario, const Where *where, Vec point, const Box *box) {
    int cursor = 0;
    for (PlaceId place; (place = where_next(scenario, where, &cursor)) != NO_PLACE;)
        if (polygon_cuts_line(&scenario->places[place].outline, point, box_nearest(box, point)))
            return true;
    return false;
}

bool is_beyond(const Scenario *scenario, const Where *where, Side side, const Box *box) {
    const Polygon *baseline = &scenario->places[scenario->armies[side].baseline].outline;
    // To be over a bridge is to be over its river.
    const Place *place = where->place == NO_PLACE ? NULL : &scenario->places[where->place];
    Where river = {.place = NO_PLACE};
    if (place && place->role == PLACE_TERRAIN)
        river.kinds = scenario->rules->terrain_kinds[place->kind].crosses;
    return where_parts(scenario, river.kinds ? &river : where,
                       polygon_nearest(baseline, box->centre), box);
}

static bool outline_is_within(const Polygon *outline, Length distance, const Box *box) {
    Length reach = distance + box->half_width + box->half_depth;
    if (!vec_within(bounds_nearest(&outline->bounds, box->centre), box->centre, reach + TOLERANCE))
        return false;
    Vec nearest = polygon_nearest(outline, box->centre);
    if (vec_within(nearest, box->centre, distance)) return true;
    return vec_within(nearest, box->centre, reach) &&
           polygon_distance_to_box(outline, box) <= distance + TOLERANCE;
}

bool where_is_within(const Scenario *scenario, const Where *where, Length distance,
                     const Box *box) {
    int cursor = 0;
    for (PlaceId place; (place = where_next(scenario, where, &cursor)) != NO_PLACE;)
        if (outline_is_within(&scenario->places[place].outline, distance, box)) return true;
    return false;
}

PlaceId where_closest(const Scenario *scenario, const Where *where, Vec point) {
    if (where->place != NO_PLACE) return where->place;
    PlaceId closest = NO_PLACE;
    Length best = INFINITY;
    int cursor = 0;
    for (PlaceId place; (place = where_next(scenario, where, &cursor)) != NO_PLACE;) {
        Length distance =
            vec_distance(point, polygon_nearest(&scenario->places[place].outline, point));
        if (distance >= best) continue;
        best = distance;
        closest = place;
    }
    return closest;
}

bool boxes_within(const Box *a, const Box *b, Length distance) {
    Length sizes = a->half_width + a->half_depth + b->half_width + b->half_depth;
    if (!vec_within(a->centre, b->centre, distance + sizes)) return false;
    return vec_within(a->centre, b->centre, distance) ||
           boxes_distance(a, b) <= distance + TOLERANCE;
}
