#include "geometry/convex.h"

#include "geometry/span.h"

bool convex_overlaps_box(const Convex *convex, const Box *box) {
    Bounds seen = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    for (int i = 0; i < convex->count; i++) {
        const ConvexEdge *edge = &convex->edges[i];
        Length nearest = vec_dot(box->centre, edge->normal) - box_extent(box, edge->normal);
        if (nearest >= edge->far - TOLERANCE) return false;
        seen = bounds_with(seen, box_locate(box, edge->corner));
    }
    Bounds own = {{-box->half_width, -box->half_depth}, {box->half_width, box->half_depth}};
    return bounds_overlap(&seen, &own);
}

Span convex_slide(const Box *box, Vec direction, const Convex *convex) {
    Span span = WHOLE_SPAN;
    Bounds seen = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    for (int i = 0; i < convex->count; i++)
        seen = bounds_with(seen, box_locate(box, convex->edges[i].corner));
    Vec speed = vec_seen_along(direction, box->facing);
    if (!span_narrow(&span, seen.low.x - box->half_width, seen.high.x + box->half_width, speed.x) ||
        !span_narrow(&span, seen.low.y - box->half_depth, seen.high.y + box->half_depth, speed.y))
        return NO_SPAN;
    for (int i = 0; i < convex->count; i++) {
        const ConvexEdge *edge = &convex->edges[i];
        Length centre = vec_dot(box->centre, edge->normal);
        Length extent = box_extent(box, edge->normal);
        if (!span_narrow(&span, edge->near - extent - centre, edge->far + extent - centre,
                         vec_dot(direction, edge->normal)))
            return NO_SPAN;
    }
    return span;
}

int convex_corners(const Convex *convex, Vec corners[MAX_CONVEX_POINTS]) {
    for (int i = 0; i < convex->count; i++) corners[i] = convex->edges[i].corner;
    return convex->count;
}

int outline_clip(const Vec *points, int count, Vec point, Vec normal, Vec *kept) {
    if (count == 0) return 0;
    int kept_count = 0;
    Vec a = points[count - 1];
    Length height_a = vec_dot(vec_between(point, a), normal);
    // Rounding could make a sliver cross the line more than twice, hence the test for room.
    for (int i = 0; i < count && kept_count <= count; i++) {
        Vec b = points[i];
        Length height_b = vec_dot(vec_between(point, b), normal);
        if (height_a * height_b < 0)
            kept[kept_count++] = vec_along(a, vec_between(a, b), height_a / (height_a - height_b));
        if (height_b <= 0 && kept_count <= count) kept[kept_count++] = b;
        a = b;
        height_a = height_b;
    }
    return kept_count;
}
