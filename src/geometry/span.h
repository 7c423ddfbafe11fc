// Narrowing a slide's span one separating axis at a time. For the geometry's own use.
#pragma once

#include "geometry/box.h"

#define WHOLE_SPAN ((Span){-INFINITY, INFINITY})
#define NO_SPAN ((Span){INFINITY, INFINITY})

// On this axis the shapes overlap while the slider has moved between `low` and `high`, and it
// moves `speed` for each millimetre of the slide. Returns false once nothing is left of the span.
static inline bool span_narrow(Span *span, Length low, Length high, double speed) {
    if (fabs(speed) < TOLERANCE) return low < -TOLERANCE && high > TOLERANCE;
    Length first = low / speed;
    Length second = high / speed;
    span->enter = greatest(span->enter, least(first, second));
    span->leave = least(span->leave, greatest(first, second));
    return span->leave - span->enter > TOLERANCE;
}
