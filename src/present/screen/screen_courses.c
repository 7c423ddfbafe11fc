// How units went, for a screen to draw and to play.
#include "geometry/angle.h"
#include "present/course.h"
#include "present/diagrams/svg.h"
#include "present/screen/screen.h"

// Degrees of a wheel between one point or pose and the next.
#define WHEEL_PIECE 5.0

static int pieces_of(const Leg *leg) {
    return 1 + (int)(least(fabs(leg->angle), 360) / WHEEL_PIECE);
}

static void add_point(Screen *screen, const char *pattern, Vec point) {
    SVG(&screen->words, pattern, point.x, screen_flip(screen, point).y);
}

static void add_track(Screen *screen, const Course *course) {
    for (int i = 0; i < course->count; i++) {
        const Leg *leg = &course->legs[i];
        if (i == 0) add_point(screen, "M~ ~", leg->from);
        for (int piece = 1; piece <= pieces_of(leg); piece++)
            add_point(screen, "L~ ~", leg_point(leg, (double)piece / pieces_of(leg)));
    }
}

// What the front edge passes over in each wheel.
static void add_sweeps(Screen *screen, const Course *course) {
    for (int i = 0; i < course->count; i++) {
        const Leg *leg = &course->legs[i];
        if (leg->angle == 0) continue;
        add_point(screen, "M~ ~", leg->pivot);
        for (int piece = 0; piece <= pieces_of(leg); piece++)
            add_point(screen, "L~ ~",
                      swung_about(leg->outer, leg->pivot, leg->angle * piece / pieces_of(leg)));
        text_add_char(&screen->words, 'z');
    }
}

static Angle turn_in(Step step) {
    if (step.kind == STEP_ABOUT_FACE) return 180;
    return step.kind == STEP_WHEEL || step.kind == STEP_QUARTER_TURN ? step.amount : 0;
}

static void write_poses(Screen *screen, const Event *mover, const Course *course) {
    Box box = mover->move.from;
    json_open_array(&screen->json, "poses");
    screen_box(screen, NULL, &box);
    for (int i = 0; i < course->step_count; i++) {
        const Leg *leg = &course->legs[i];
        Vec facing = box.facing;
        for (int piece = 1; piece <= pieces_of(leg); piece++) {
            double share = (double)piece / pieces_of(leg);
            box.centre = leg_point(leg, share);
            box.facing = vec_turn(facing, heading(share * turn_in(mover->move.steps[i])));
            screen_box(screen, NULL, &box);
        }
    }
    screen_box(screen, NULL, &mover->unit.box);
    json_close_array(&screen->json);
}

void screen_courses(Screen *screen, const Event *movers, int count) {
    json_open_array(&screen->json, "courses");
    for (int i = 0; i < count; i++) {
        Course course = course_of(movers, count, i);
        json_open_object(&screen->json, NULL);
        screen_id(screen, "unit", &movers[i].unit);
        add_track(screen, &course);
        screen_words(screen, "track");
        if (i == 0) add_sweeps(screen, &course);
        screen_words(screen, "sweep");
        write_poses(screen, &movers[i], &course);
        json_close_object(&screen->json);
    }
    json_close_array(&screen->json);
}
