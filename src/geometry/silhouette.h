// The leftmost and rightmost corners of a shape as seen from a point, after growing the shape by a
// clearance. A route round the shape passes by one or the other.
#pragma once

#include "geometry/convex.h"

// A sharp corner is cut square, and so counts as two.
enum { MOST_SILHOUETTE_CORNERS = 2 * MAX_CONVEX_POINTS };

typedef struct {
    Vec points[2];
    Vec inward[2];  // How each moves for every millimetre less of clearance.
    int corners[2]; // The same corner of the same shape always has the same number.
} Silhouette;

// If `eye` is already within the clearance, these give the ends of the nearest side.
Silhouette silhouette_of_box(const Box *box, Length clearance, Vec eye);
Silhouette silhouette_of_convex(const Convex *convex, Length clearance, Vec eye);
