// Moves as orders that a person can carry out with a tape measure. Distances and points are those
// of a unit's centre.
#include "present/telling.h"

#include "base/number.h"
#include "geometry/angle.h"
#include "present/characters.h"
#include "present/course.h"
#include "present/words.h"

typedef struct {
    Text *text;
    const StartEvent *start;
    const Event *event;
    const Box *from, *to;
} Telling;

static void tell_length(const Telling *telling, Length length) {
    length_write(telling->text, fabs(length), telling->start->measure);
}

// Whether a length would read as 0.
static bool is_slight(const Telling *telling, Length length) {
    return fabs(length) < 0.05 * measure_size(telling->start->measure);
}

static void tell_facing(const Telling *telling, const char *lead) {
    text_add(telling->text, lead);
    words_direction(telling->text, telling->to->facing);
}

// A position's name alone means its very middle. Anywhere else takes a point.
static void tell_spot(const Telling *telling, const char *lead) {
    Text *text = telling->text;
    const PlaceView *place = place_called(telling->start, telling->event->move.place);
    Vec centre = telling->to->centre;
    text_add(text, lead);
    if (place && !place->kind && is_slight(telling, vec_distance(centre, place_middle(place)))) {
        characters_add_plain(text, place_name(place));
        return;
    }
    words_point(text, centre, telling->start->measure);
    if (!place) return;
    text_add_char(text, ' ');
    words_whereabouts(text, place);
}

static void tell_pose(const Telling *telling, const char *lead) {
    tell_spot(telling, lead);
    tell_facing(telling, ", facing ");
}

static const char *verb_for(const Telling *telling, Vec way) {
    Vec facing = telling->from->facing;
    if (directions_agree(way, facing)) return "advance ";
    if (!directions_agree(facing, telling->to->facing)) return "move ";
    if (directions_agree(way, vec_reverse(facing))) return "fall back ";
    bool square =
        directions_agree(way, vec_left(facing)) || directions_agree(way, vec_right(facing));
    return square ? "sidestep " : "move ";
}

static void tell_free_move(const Telling *telling) {
    Text *text = telling->text;
    Length distance = vec_distance(telling->from->centre, telling->to->centre);
    Vec way = vec_toward(telling->from->centre, telling->to->centre, telling->from->facing);
    bool ahead = directions_agree(way, telling->from->facing);
    bool turns = !directions_agree(telling->from->facing, telling->to->facing);
    if (is_slight(telling, distance)) {
        tell_facing(telling, turns ? "turn on the spot to face " : "stay in place, facing ");
        return;
    }
    bool turns_first = turns && directions_agree(way, telling->to->facing);
    if (turns_first) tell_facing(telling, "turn to face ");
    text_add(text, turns_first ? " and move " : verb_for(telling, way));
    tell_length(telling, distance);
    if (!turns_first && !ahead && is_compass_point(way)) {
        text_add_char(text, ' ');
        words_direction(text, way);
    }
    tell_spot(telling, " to ");
    if (turns && !turns_first) tell_facing(telling, ", then turn to face ");
    if (!turns && !ahead) tell_facing(telling, ", still facing ");
}

static const char *hand_of(double amount) { return amount < 0 ? "left" : "right"; }

static void tell_wheel(const Telling *telling, Angle angle, const Leg *leg) {
    Text *text = telling->text;
    text_format(text, "%s %s ", leg->angle != 0 ? "wheel" : "pivot", hand_of(angle));
    number_write(text, fabs(angle), fabs(angle) < 1 ? 1 : 0);
    text_add(text, "°");
    if (leg->angle == 0) return;
    text_add(text, " (");
    tell_length(telling, arc_length(vec_distance(leg->pivot, leg->outer), angle));
    text_add(text, " at the outer corner)");
}

static void tell_step(const Telling *telling, Step step, const Leg *leg) {
    Text *text = telling->text;
    switch (step.kind) {
    case STEP_WHEEL: tell_wheel(telling, step.amount, leg); break;
    case STEP_ADVANCE:
        text_add(text, step.amount < 0 ? "fall back " : "advance ");
        tell_length(telling, step.amount);
        break;
    case STEP_SIDEWAYS:
        text_add(text, "sidestep ");
        tell_length(telling, step.amount);
        text_format(text, " %s", hand_of(step.amount));
        break;
    case STEP_ABOUT_FACE: text_add(text, "about face"); break;
    case STEP_QUARTER_TURN:
        text_format(text, "turn 90° %s on the spot", hand_of(step.amount));
        break;
    }
}

// The first `told` of a list of `listed`.
static void tell_steps(const Telling *telling, const Course *course, int told, int listed) {
    for (int i = 0; i < told; i++) {
        words_join(telling->text, i, listed);
        tell_step(telling, telling->event->move.steps[i], &course->legs[i]);
    }
}

static void tell_manoeuvre(const Telling *telling, const Course *course, bool as_line) {
    const MoveEvent *move = &telling->event->move;
    tell_steps(telling, course, course->step_count, course->step_count);
    if (!as_line) {
        bool advances = move->steps[course->step_count - 1].kind == STEP_ADVANCE;
        tell_spot(telling, advances ? " to " : ", ending at ");
    }
    if (!directions_agree(telling->from->facing, telling->to->facing))
        tell_facing(telling, as_line ? ", to face " : ", facing ");
}

// The last advance of a charge is the charge itself.
static void tell_charge(const Telling *telling, const Course *course) {
    Text *text = telling->text;
    const MoveEvent *move = &telling->event->move;
    int before = course->step_count;
    Length run = before == 0 ? move->cost : 0;
    if (before > 0 && move->steps[before - 1].kind == STEP_ADVANCE)
        run = move->steps[--before].amount;
    tell_steps(telling, course, before, before + 1);
    words_join(text, before, before + 1);
    text_add(text, "charge ");
    if (!is_slight(telling, run)) {
        tell_length(telling, run);
        text_add_char(text, ' ');
    }
    text_format(text, "into the %s of ", face_word(move->face));
    words_unit(text, &telling->event->target);
    tell_pose(telling, ", ending at ");
}

static void tell_entry(const Telling *telling) {
    Text *text = telling->text;
    text_format(text, "come on from the %s edge at ", edge_behind(telling->from->facing));
    words_point(text, box_front(telling->from), telling->start->measure);
    text_add(text, ", then ");
}

static void tell_meeting(const Telling *telling) {
    bool turns = !directions_agree(telling->from->facing, telling->to->facing);
    bool ordered = telling->event->move.kind == MOVE_TURN_TO_FACE;
    text_add(telling->text, ordered ? "turn to face " : turns ? "turn to meet " : "close up to ");
    words_unit(telling->text, &telling->event->target);
    tell_pose(telling, ", ending at ");
}

void tell_move(Text *text, const StartEvent *start, const Event *movers, int count) {
    const MoveEvent *move = &movers->move;
    Telling telling = {text, start, movers, &move->from, &movers->unit.box};
    Course course = course_of(movers, count, 0);
    if (move->kind == MOVE_ARRIVE) tell_entry(&telling);
    if (count > 1) text_add(text, "as one line, ");

    if (move->kind == MOVE_DEPLOY)
        tell_pose(&telling, "deploy at ");
    else if (move->kind == MOVE_CHARGE)
        tell_charge(&telling, &course);
    else if (move->kind == MOVE_TURN_TO_FACE || move->kind == MOVE_CONFORM)
        tell_meeting(&telling);
    else if (course.step_count > 0)
        tell_manoeuvre(&telling, &course, count > 1);
    else
        tell_free_move(&telling);
}
