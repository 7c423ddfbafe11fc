// Making polygons, and what is worked out once about each.
#include "geometry/polygon.h"

static double signed_area(const Vec *points, int count) {
    double twice = 0;
    for (int i = 2; i < count; i++)
        twice +=
            vec_cross(vec_between(points[0], points[i - 1]), vec_between(points[0], points[i]));
    return twice / 2;
}

static bool is_upright(const Vec *points, int count) {
    if (count != 2 && count != 4) return false;
    for (int i = 0; i < count; i++) {
        Vec edge = vec_between(points[i], points[(i + 1) % count]);
        if (edge.x != 0 && edge.y != 0) return false;
    }
    return true;
}

Polygon polygon_over(const Vec *points, int count) {
    Bounds bounds = {points[0], points[0]};
    for (int i = 1; i < count; i++) bounds = bounds_with(bounds, points[i]);
    return (Polygon){points, count, bounds, is_upright(points, count)};
}

Polygon polygon_make(Arena *arena, const Vec *points, int count) {
    bool clockwise = signed_area(points, count) < 0;
    Vec *kept = ARENA_NEW(arena, Vec, count);
    int kept_count = 0;
    for (int i = 0; i < count; i++) {
        Vec point = points[clockwise ? count - 1 - i : i];
        if (kept_count == 0 || !vec_within(point, kept[kept_count - 1], TOLERANCE))
            kept[kept_count++] = point;
    }
    if (kept_count > 1 && vec_within(kept[0], kept[kept_count - 1], TOLERANCE)) kept_count--;
    return polygon_over(kept, kept_count);
}

Polygon polygon_of_bounds(Arena *arena, Bounds bounds) {
    Vec corners[] = {
        bounds.low, {bounds.high.x, bounds.low.y}, bounds.high, {bounds.low.x, bounds.high.y}};
    return polygon_make(arena, corners, 4);
}

Vec mitre_between(Vec normal, Vec next_normal) {
    // Past a bend of 120 degrees the mitre is cut short, where it would grow without end.
    double spread = greatest(1 + vec_dot(normal, next_normal), 0.5);
    return vec_scale(vec_add(normal, next_normal), 1 / spread);
}

Polygon polygon_of_strip(Arena *arena, const Vec *path, int count, Length width) {
    Vec *points = ARENA_NEW(arena, Vec, 2 * count);
    Vec before = vec_toward(path[0], path[1], (Vec){0, 1});
    for (int i = 0; i < count; i++) {
        Vec after = i + 1 < count ? vec_toward(path[i], path[i + 1], before) : before;
        Vec mitre = mitre_between(vec_right(before), vec_right(after));
        points[i] = vec_along(path[i], mitre, width / 2);
        points[2 * count - 1 - i] = vec_along(path[i], mitre, -width / 2);
        before = after;
    }
    return polygon_over(points, 2 * count);
}

double polygon_area(const Polygon *polygon) {
    return fabs(signed_area(polygon->points, polygon->count));
}

static bool segment_touches(Vec a, Vec b, Vec point) {
    return vec_within(segment_nearest(a, b, point), point, TOLERANCE);
}

static bool straddles(Vec a, Vec b, Vec c, Vec d) {
    Vec edge = vec_between(a, b);
    Length slack = TOLERANCE * vec_length(edge);
    double first = vec_cross(edge, vec_between(a, c));
    double second = vec_cross(edge, vec_between(a, d));
    return least(first, second) < -slack && greatest(first, second) > slack;
}

bool polygon_crosses_itself(const Polygon *polygon) {
    const Vec *points = polygon->points;
    int count = polygon->count;
    for (int i = 0; i < count; i++) {
        Vec a = points[i];
        Vec b = points[(i + 1) % count];
        for (int step = 2; step < count; step++) {
            Vec c = points[(i + step) % count];
            Vec d = points[(i + step + 1) % count];
            if (segment_touches(a, b, c)) return true;
            if (straddles(a, b, c, d) && straddles(c, d, a, b)) return true;
        }
    }
    return false;
}

static Vec centre_of_area(const Polygon *polygon) {
    const Vec *points = polygon->points;
    Vec weighted = {0, 0};
    for (int i = 2; i < polygon->count; i++) {
        Vec a = vec_between(points[0], points[i - 1]);
        Vec b = vec_between(points[0], points[i]);
        weighted = vec_along(weighted, vec_add(a, b), vec_cross(a, b));
    }
    return vec_along(points[0], weighted, 1 / (6 * signed_area(points, polygon->count)));
}

// Of the points of a grid, the one furthest inside.
static Vec deepest_point(const Polygon *polygon) {
    enum { GRID = 32 };
    Vec size = vec_between(polygon->bounds.low, polygon->bounds.high);
    Vec deepest = polygon->points[0];
    Length best = 0;
    for (int row = 1; row < GRID; row++)
        for (int column = 1; column < GRID; column++) {
            Vec point =
                vec_add(polygon->bounds.low, (Vec){size.x * column / GRID, size.y * row / GRID});
            if (!polygon_holds_point(polygon, point)) continue;
            Length depth =
                vec_distance(point, outline_nearest(polygon->points, polygon->count, point));
            if (depth <= best) continue;
            best = depth;
            deepest = point;
        }
    return deepest;
}

Vec polygon_middle(const Polygon *polygon) {
    if (polygon->upright || polygon_area(polygon) < TOLERANCE)
        return bounds_middle(&polygon->bounds);
    Vec centre = centre_of_area(polygon);
    return polygon_holds_point(polygon, centre) ? centre : deepest_point(polygon);
}
