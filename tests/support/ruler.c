#include "support/ruler.h"

#include <math.h>

static double radians(double degrees) { return degrees * acos(-1) / 180; }

Base base_of(const Box *box) {
    return (Base){box->centre.x, box->centre.y, atan2(box->facing.x, box->facing.y),
                  2 * box->half_width, 2 * box->half_depth};
}

Base base_shrunk(Base base, double margin) {
    base.width -= 2 * margin;
    base.depth -= 2 * margin;
    return base;
}

Vec base_point(Base base, double right, double ahead) {
    right *= base.width / 2;
    ahead *= base.depth / 2;
    return (Vec){base.x + right * cos(base.facing) + ahead * sin(base.facing),
                 base.y - right * sin(base.facing) + ahead * cos(base.facing)};
}

void base_outline(Base base, Vec outline[4]) {
    for (int i = 0; i < 4; i++) outline[i] = base_point(base, i % 3 ? 1 : -1, i < 2 ? 1 : -1);
}

// `hypot` guards against overflow, which takes ten times as long.
static double diagonal(double across, double up) { return sqrt(across * across + up * up); }

double ruler_distance(Vec a, Vec b) { return diagonal(a.x - b.x, a.y - b.y); }

bool outline_covers(const Vec *outline, int count, Vec point) {
    bool inside = false;
    for (int i = 0; i < count; i++) {
        Vec a = outline[i];
        Vec b = outline[i + 1 < count ? i + 1 : 0];
        if ((a.y > point.y) != (b.y > point.y) &&
            point.x < a.x + (b.x - a.x) * (point.y - a.y) / (b.y - a.y))
            inside = !inside;
    }
    return inside;
}

double outline_distance(const Vec *outline, int count, Vec point) {
    double nearest = INFINITY;
    for (int i = 0; i < count; i++) {
        Vec a = outline[i];
        Vec b = outline[(i + 1) % count];
        double along = ((point.x - a.x) * (b.x - a.x) + (point.y - a.y) * (b.y - a.y)) /
                       pow(ruler_distance(a, b), 2);
        along = fmin(fmax(along, 0), 1);
        Vec foot = {a.x + along * (b.x - a.x), a.y + along * (b.y - a.y)};
        nearest = fmin(nearest, ruler_distance(point, foot));
    }
    return nearest;
}

bool base_covers(Base base, Vec point) {
    if (ruler_distance((Vec){base.x, base.y}, point) > base.width + base.depth) return false;
    Vec outline[4];
    base_outline(base, outline);
    return outline_covers(outline, 4, point);
}

static bool is_left_of(Vec from, Vec to, Vec point) {
    return (to.x - from.x) * (point.y - from.y) > (to.y - from.y) * (point.x - from.x);
}

// Edges that lie along one line are on either side of it only by rounding, and do not cross.
static bool edges_cross(Vec a, Vec b, Vec c, Vec d) {
    double turn = (b.x - a.x) * (d.y - c.y) - (b.y - a.y) * (d.x - c.x);
    return fabs(turn) > SLACK && is_left_of(a, b, c) != is_left_of(a, b, d) &&
           is_left_of(c, d, a) != is_left_of(c, d, b);
}

bool bases_meet(Base a, Base b) {
    if (diagonal(a.x - b.x, a.y - b.y) > a.width + a.depth + b.width + b.depth) return false;
    Vec one[4];
    Vec other[4];
    base_outline(a, one);
    base_outline(b, other);
    for (int i = 0; i < 4; i++) {
        if (outline_covers(one, 4, other[i]) || outline_covers(other, 4, one[i])) return true;
        for (int j = 0; j < 4; j++)
            if (edges_cross(one[i], one[(i + 1) % 4], other[j], other[(j + 1) % 4])) return true;
    }
    return outline_covers(one, 4, (Vec){b.x, b.y});
}

static Base wheeled(Base base, double degrees, bool on_corner) {
    double side = degrees > 0 ? 1 : -1;
    Vec pivot = base_point(base, side, 1);
    base.facing += radians(degrees);
    if (!on_corner) return base;
    Vec strayed = base_point(base, side, 1);
    base.x += pivot.x - strayed.x;
    base.y += pivot.y - strayed.y;
    return base;
}

static Base slid(Base base, double direction, double distance) {
    base.x += distance * sin(direction);
    base.y += distance * cos(direction);
    return base;
}

Base base_after(Base base, Step step, double part, bool wheels_on_corner) {
    switch (step.kind) {
    case STEP_WHEEL: return wheeled(base, step.amount * part, wheels_on_corner);
    case STEP_ADVANCE: return slid(base, base.facing, step.amount * part);
    case STEP_SIDEWAYS: return slid(base, base.facing + radians(90), step.amount * part);
    case STEP_ABOUT_FACE: return wheeled(base, 180 * part, false);
    case STEP_QUARTER_TURN: break;
    }
    return wheeled(base, step.amount * part, false);
}

double corner_travel(Base base, Step step, double side) {
    int pieces = step.kind == STEP_WHEEL ? 1 + (int)fabs(step.amount) : 1;
    double travel = 0;
    Vec last = base_point(base, side, 1);
    for (int i = 1; i <= pieces; i++) {
        Vec next = base_point(base_after(base, step, (double)i / pieces, true), side, 1);
        travel += ruler_distance(last, next);
        last = next;
    }
    return travel;
}

static double rounding_of(Shape shape) {
    return shape.round ? fmin(shape.base.width, shape.base.depth) / 2 : 0;
}

double shapes_gap(Shape a, Shape b, double beyond) {
    double rough =
        diagonal(a.base.x - b.base.x, a.base.y - b.base.y) -
        (diagonal(a.base.width, a.base.depth) + diagonal(b.base.width, b.base.depth)) / 2;
    if (rough > beyond) return rough;
    Base one = base_shrunk(a.base, rounding_of(a));
    Base other = base_shrunk(b.base, rounding_of(b));
    if (bases_meet(base_shrunk(one, a.round ? 0 : SLACK), other)) return -1;
    Vec outlines[2][4];
    base_outline(one, outlines[0]);
    base_outline(other, outlines[1]);
    double nearest = INFINITY;
    for (int i = 0; i < 8; i++)
        nearest = fmin(nearest, outline_distance(outlines[i / 4], 4, outlines[1 - i / 4][i % 4]));
    return nearest - rounding_of(a) - rounding_of(b);
}
