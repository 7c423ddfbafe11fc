#include "present/course.h"

#include "geometry/angle.h"

static int line_size_of(const Event *event) {
    return event->kind == EVENT_MOVE ? event->move.line_size : 0;
}

int move_ending_at(const Event *events, int index) {
    int size = line_size_of(&events[index]);
    if (size <= 1) return 1;
    int run = 1;
    while (run <= index && line_size_of(&events[index - run]) == size) run++;
    return run % size == 0 ? size : 0;
}

Vec swung_about(Vec point, Vec pivot, Angle angle) {
    return vec_add(pivot, vec_turn(vec_between(pivot, point), heading(angle)));
}

Vec leg_point(const Leg *leg, double share) {
    if (leg->angle != 0) return swung_about(leg->from, leg->pivot, leg->angle * share);
    return vec_along(leg->from, vec_between(leg->from, leg->to), share);
}

// The ends of the front edge of a whole line, as seen from one of its units.
typedef struct {
    Length left, right;
} Front;

static Front front_of(const Event *movers, int count, const Box *own) {
    Front front = {-own->half_width, own->half_width};
    for (int i = 0; i < count; i++) {
        const Box *box = &movers[i].move.from;
        Length middle = box_locate(own, box->centre).x;
        front.left = least(front.left, middle - box->half_width);
        front.right = greatest(front.right, middle + box->half_width);
    }
    return front;
}

static Leg take_wheel(Box *box, Front front, Angle angle, bool on_corner) {
    Vec left = box_point(box, front.left, box->half_depth);
    Vec right = box_point(box, front.right, box->half_depth);
    Leg leg = {.from = box->centre, .pivot = box->centre, .outer = angle > 0 ? left : right};
    if (on_corner) {
        leg.angle = angle;
        leg.pivot = angle > 0 ? right : left;
    }
    box->centre = leg.to = swung_about(box->centre, leg.pivot, angle);
    box->facing = vec_turn(box->facing, heading(angle));
    return leg;
}

static Leg take_straight(Box *box, Vec direction, Length distance) {
    Leg leg = {.from = box->centre, .to = vec_along(box->centre, direction, distance)};
    box->centre = leg.to;
    return leg;
}

static Leg take_step(Box *box, Front front, Step step, bool on_corner) {
    switch (step.kind) {
    case STEP_ADVANCE: return take_straight(box, box->facing, step.amount);
    case STEP_SIDEWAYS: return take_straight(box, vec_right(box->facing), step.amount);
    case STEP_ABOUT_FACE: return take_wheel(box, front, 180, false);
    default: return take_wheel(box, front, step.amount, on_corner && step.kind == STEP_WHEEL);
    }
}

Course course_of(const Event *movers, int count, int member) {
    const MoveEvent *move = &movers[member].move;
    Box box = move->from;
    Front front = front_of(movers, count, &box);
    Course course = {0};
    for (int i = 0; i < move->step_count && i < MAX_STEPS_A_MOVE; i++)
        course.legs[course.count++] =
            take_step(&box, front, move->steps[i], move->wheels_on_corner);
    course.step_count = course.count;
    Vec end = movers[member].unit.box.centre;
    if (!vec_within(box.centre, end, TOLERANCE))
        course.legs[course.count++] = (Leg){.from = box.centre, .to = end};
    return course;
}
