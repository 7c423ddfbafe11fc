// How points, lines and boxes lie against a polygon.
#include "geometry/polygon.h"

// Whether a point is inside, by its winding number. Counting crossings would leave a hole where a
// river or a road folds over itself.
static bool winds_round(const Polygon *polygon, Vec point) {
    int winding = 0;
    Vec a = polygon->points[polygon->count - 1];
    for (int i = 0; i < polygon->count; i++) {
        Vec b = polygon->points[i];
        if ((a.y <= point.y) != (b.y <= point.y)) {
            bool rising = b.y > a.y;
            bool on_left = vec_cross(vec_between(a, b), vec_between(a, point)) > 0;
            if (rising == on_left) winding += rising ? 1 : -1;
        }
        a = b;
    }
    return winding != 0;
}

// Only an edge whose line passes near the point need be measured.
static bool is_on_outline(const Polygon *polygon, Vec point) {
    Vec a = polygon->points[polygon->count - 1];
    for (int i = 0; i < polygon->count; i++) {
        Vec b = polygon->points[i];
        Vec edge = vec_between(a, b);
        Length slack = 2 * TOLERANCE * (fabs(edge.x) + fabs(edge.y));
        if (fabs(vec_cross(edge, vec_between(a, point))) <= slack &&
            vec_within(segment_nearest(a, b, point), point, TOLERANCE))
            return true;
        a = b;
    }
    return false;
}

bool polygon_holds_point(const Polygon *polygon, Vec point) {
    if (!bounds_hold(&polygon->bounds, &(Bounds){point, point})) return false;
    return polygon->upright || winds_round(polygon, point) || is_on_outline(polygon, point);
}

// Where a line next crosses the outline after `share`, as a fraction of its length; or 1 if it does
// not.
static double next_crossing(const Polygon *polygon, Vec from, Vec line, double share) {
    double next = 1;
    Vec a = vec_between(from, polygon->points[polygon->count - 1]);
    for (int i = 0; i < polygon->count; i++) {
        Vec b = vec_between(from, polygon->points[i]);
        double side_a = vec_cross(line, a);
        double side_b = vec_cross(line, b);
        if (side_a * side_b <= 0 && side_a != side_b) {
            double crossing = vec_cross(a, b) / (side_b - side_a);
            if (crossing > share) next = least(next, crossing);
        }
        a = b;
    }
    return next;
}

// Whether any part of a line lies inside the polygon or, if `inside` is false, outside it. Between
// two crossings of the outline a line is all one or the other, so one point of each stretch is
// tested.
static bool some_stretch_lies(const Polygon *polygon, Vec from, Vec to, bool inside) {
    Vec line = vec_between(from, to);
    double share = 0;
    while (share < 1) {
        double next = next_crossing(polygon, from, line, share);
        Vec point = vec_along(from, line, (share + next) / 2);
        if (winds_round(polygon, point) == inside && !is_on_outline(polygon, point)) return true;
        share = next;
    }
    return false;
}

bool polygon_holds_line(const Polygon *polygon, Vec from, Vec to) {
    Bounds bounds = bounds_of_segment(from, to);
    if (!bounds_hold(&polygon->bounds, &bounds)) return false;
    return polygon->upright || !some_stretch_lies(polygon, from, to, false);
}

bool polygon_cuts_line(const Polygon *polygon, Vec from, Vec to) {
    Box bounds = box_of_bounds(&polygon->bounds);
    if (!box_cuts_line(&bounds, from, to)) return false;
    if (polygon->upright) return true;
    // Most lines that are cut at all are cut where they pass nearest to the middle.
    Vec point = segment_nearest(from, to, bounds.centre);
    return (winds_round(polygon, point) && !is_on_outline(polygon, point)) ||
           some_stretch_lies(polygon, from, to, true);
}

static bool outline_cuts_box(const Polygon *polygon, const Box *box) {
    Bounds bounds = box_bounds(box);
    Vec a = polygon->points[polygon->count - 1];
    for (int i = 0; i < polygon->count; i++) {
        Vec b = polygon->points[i];
        Bounds edge = bounds_of_segment(a, b);
        if (bounds_overlap(&edge, &bounds) && box_cuts_line(box, a, b)) return true;
        a = b;
    }
    return false;
}

bool polygon_holds_box(const Polygon *polygon, const Box *box) {
    Bounds bounds = box_bounds(box);
    if (!bounds_hold(&polygon->bounds, &bounds)) return false;
    return polygon->upright ||
           (winds_round(polygon, box->centre) && !outline_cuts_box(polygon, box));
}

bool polygon_overlaps_box(const Polygon *polygon, const Box *box) {
    Box bounds = box_of_bounds(&polygon->bounds);
    if (!boxes_overlap(&bounds, box)) return false;
    return polygon->upright || winds_round(polygon, box->centre) || outline_cuts_box(polygon, box);
}

Vec polygon_nearest(const Polygon *polygon, Vec point) {
    if (polygon->upright) return bounds_nearest(&polygon->bounds, point);
    if (winds_round(polygon, point)) return point;
    return outline_nearest(polygon->points, polygon->count, point);
}

Length polygon_distance_to_box(const Polygon *polygon, const Box *box) {
    if (polygon_overlaps_box(polygon, box)) return 0;
    if (polygon->upright) {
        Box bounds = box_of_bounds(&polygon->bounds);
        return boxes_distance(&bounds, box);
    }
    double best = INFINITY;
    for (int i = 0; i < polygon->count; i++)
        best = least(best, box_gap_squared(box, box_locate(box, polygon->points[i])));
    // The square of the distance to an edge is less than that to its nearer end by at most the
    // square of half its length, so only an edge or two need be measured from the box's corners.
    Vec corners[4];
    box_corners(box, corners);
    Vec a = polygon->points[polygon->count - 1];
    double gap_a = box_gap_squared(box, box_locate(box, a));
    for (int i = 0; i < polygon->count; i++) {
        Vec b = polygon->points[i];
        Vec edge = vec_between(a, b);
        double gap_b = box_gap_squared(box, box_locate(box, b));
        for (int j = 0; j < 4 && least(gap_a, gap_b) - vec_dot(edge, edge) / 4 < best; j++) {
            Vec gap = vec_between(corners[j], segment_nearest(a, b, corners[j]));
            best = least(best, vec_dot(gap, gap));
        }
        a = b;
        gap_a = gap_b;
    }
    return sqrt(best);
}

Vec outline_nearest(const Vec *points, int count, Vec point) {
    Vec nearest = points[0];
    double best = INFINITY;
    Vec a = points[count - 1];
    for (int i = 0; i < count; i++) {
        Vec candidate = segment_nearest(a, points[i], point);
        Vec gap = vec_between(point, candidate);
        if (vec_dot(gap, gap) < best) {
            best = vec_dot(gap, gap);
            nearest = candidate;
        }
        a = points[i];
    }
    return nearest;
}
