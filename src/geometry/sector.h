// The ground that a line sweeps as it swings about one end, which is what a wheel covers.
#pragma once

#include "geometry/convex.h"

// From the direction `first` clockwise to `last`: at most half a turn.
typedef struct {
    Vec apex, first, last;
    Length radius;
} Sector;

// The sector that `tip` sweeps about `apex` in a turn of at most half a circle either way, given
// as a `heading`.
Sector sector_swept(Vec apex, Vec tip, Vec turn, bool clockwise);

Bounds sector_bounds(const Sector *sector);

// The part of a convex outline that lies between the sector's two sides, at any distance.
// `kept` needs room for two more points than there were. Returns the new count.
int sector_clip(const Sector *sector, const Vec *points, int count, Vec *kept);

// Whether a convex outline enters the sector.
bool sector_overlaps(const Sector *sector, const Vec *points, int count);
