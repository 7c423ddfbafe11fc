// Cutting ground into convex parts. This is done once, when a scenario is loaded.
#pragma once

#include "geometry/convex.h"

typedef struct {
    Convex *parts;
    int count;
} ConvexList;

// Adds convex parts that together make up the polygon.
void convex_split(Arena *arena, const Polygon *polygon, ConvexList *list);

// The same for an outline from `polygon_of_strip`, which may fold over itself at a sharp bend.
void convex_split_strip(Arena *arena, const Polygon *strip, ConvexList *list);

// What is left of `list` once `hole` is taken out.
ConvexList convex_subtract(Arena *arena, ConvexList list, const Convex *hole);
