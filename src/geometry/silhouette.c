#include "geometry/silhouette.h"

#include <stdint.h>

// Side `i` runs from corner `i` to the next, and the eye is `heights[i]` outside it. Finds where
// the run of sides that face the eye begins and ends.
static inline Silhouette ends_of_facing_sides(const Vec *corners, const Vec *mitres,
                                              const Length *heights, int count, Length clearance) {
    Length highest = -INFINITY;
    for (int i = 0; i < count; i++) highest = greatest(highest, heights[i]);
    Length facing = least(highest, 0) - TOLERANCE;
    // A bit for each side: whether it faces the eye, and whether the one before it does.
    uint64_t faces = 0;
    bool last_faces = false;
    for (int i = 0; i < count; i++) {
        last_faces = heights[i] >= facing;
        faces |= (uint64_t)last_faces << i;
    }
    uint64_t follows = (faces << 1 | last_faces) & ((UINT64_C(1) << count) - 1);
    if (faces == follows) return (Silhouette){0};
    int first = 63 - __builtin_clzll(faces & ~follows);
    int last = 63 - __builtin_clzll(follows & ~faces);
    return (Silhouette){{vec_along(corners[first], mitres[first], clearance),
                         vec_along(corners[last], mitres[last], clearance)},
                        {vec_reverse(mitres[first]), vec_reverse(mitres[last])},
                        {first, last}};
}

Silhouette silhouette_of_box(const Box *box, Length clearance, Vec eye) {
    Box grown = box_grown(box, clearance);
    Vec corners[4];
    Vec mitres[4];
    box_corners(box, corners);
    box_corners(&(Box){{0, 0}, box->facing, 1, 1}, mitres);
    Vec local = box_locate(box, eye);
    Length heights[] = {local.y - grown.half_depth, -local.x - grown.half_width,
                        -local.y - grown.half_depth, local.x - grown.half_width};
    return ends_of_facing_sides(corners, mitres, heights, 4, clearance);
}

Silhouette silhouette_of_convex(const Convex *convex, Length clearance, Vec eye) {
    Vec corners[MOST_SILHOUETTE_CORNERS];
    Vec mitres[MOST_SILHOUETTE_CORNERS];
    Length heights[MOST_SILHOUETTE_CORNERS];
    int count = 0;
    Vec before = convex->edges[convex->count - 1].normal;
    for (int i = 0; i < convex->count; i++) {
        const ConvexEdge *edge = &convex->edges[i];
        if (vec_dot(before, edge->normal) < -0.25) {
            Vec across = vec_toward(vec_reverse(before), edge->normal, vec_left(before));
            corners[count] = edge->corner;
            mitres[count] = mitre_between(before, across);
            heights[count++] = vec_dot(vec_between(edge->corner, eye), across) - clearance;
            before = across;
        }
        corners[count] = edge->corner;
        mitres[count] = mitre_between(before, edge->normal);
        heights[count++] = vec_dot(eye, edge->normal) - edge->far - clearance;
        before = edge->normal;
    }
    return ends_of_facing_sides(corners, mitres, heights, count, clearance);
}
