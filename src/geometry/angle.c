#include "geometry/angle.h"

// Taylor series, which are good to the last bit or two within 45 degrees of north. They are summed
// in pairs, so that the processor can work on several terms at once.
static double series(const double terms[8], double x) {
    double x2 = x * x;
    return (terms[0] + terms[1] * x) + (terms[2] + terms[3] * x) * x2 +
           ((terms[4] + terms[5] * x) + (terms[6] + terms[7] * x) * x2) * (x2 * x2);
}

static Vec heading_near_north(Angle angle) {
    static const double SINE[] = {1,
                                  -1.0 / 6,
                                  1.0 / 120,
                                  -1.0 / 5040,
                                  1.0 / 362880,
                                  -1.0 / 39916800,
                                  1.0 / 6227020800,
                                  -1.0 / 1307674368000};
    static const double COSINE[] = {
        -1.0 / 2,       1.0 / 24,        -1.0 / 720,         1.0 / 40320,
        -1.0 / 3628800, 1.0 / 479001600, -1.0 / 87178291200, 1.0 / 20922789888000};
    double x = angle * (PI / 180);
    return (Vec){x * series(SINE, x * x), 1 + x * x * series(COSINE, x * x)};
}

Vec heading(Angle angle) {
    if (fabs(angle) <= 45) return heading_near_north(angle);
    long long quarters = (long long)(angle / 90 + (angle < 0 ? -0.5 : 0.5));
    Vec near = heading_near_north(angle - 90 * (double)quarters);
    switch ((unsigned long long)quarters % 4) {
    case 0: return near;
    case 1: return vec_right(near);
    case 2: return vec_reverse(near);
    default: return vec_left(near);
    }
}

// The angle of a slope from 0 to 1. Taking away the nearest of three known angles leaves one
// small enough for a short series.
static Angle angle_of_slope(double rise, double run) {
    static const double ARCTANGENT[] = {-1.0 / 3,  1.0 / 5,  -1.0 / 7,  1.0 / 9,
                                        -1.0 / 11, 1.0 / 13, -1.0 / 15, 1.0 / 17};
    static const double KNOWN_SLOPES[] = {0, 0.41421356237309504880, 1};
    int known = (rise > 0.19891236737965800691 * run) + (rise > 0.66817863791929891999 * run);
    double x = (rise - KNOWN_SLOPES[known] * run) / (run + KNOWN_SLOPES[known] * rise);
    return 22.5 * known + (x + x * x * x * series(ARCTANGENT, x * x)) * (180 / PI);
}

static Angle angle_from_north(Vec direction) {
    double across = fabs(direction.x);
    double along = fabs(direction.y);
    if (across == 0) return direction.y < 0 ? 180 : 0;
    Angle angle =
        across <= along ? angle_of_slope(across, along) : 90 - angle_of_slope(along, across);
    if (direction.y < 0) angle = 180 - angle;
    return direction.x < 0 && angle < 180 ? -angle : angle;
}

Angle bearing(Vec direction) {
    Angle angle = angle_from_north(direction);
    if (angle < 0) angle += 360;
    return angle > 0 && angle < 360 ? angle : 0;
}

Angle angle_between(Vec from, Vec to) { return angle_from_north(vec_seen_along(to, from)); }

void facing_write(Text *text, Vec facing) {
    static const char *const POINTS[] = {"north", "north-east", "east", "south-east",
                                         "south", "south-west", "west", "north-west"};
    int degrees = (int)(bearing(facing) + 0.5) % 360;
    if (degrees % 45 == 0)
        text_add(text, POINTS[degrees / 45]);
    else
        text_format(text, "%d°", degrees);
}
