// Moves as orders that a person can carry out with a tape measure. Distances and points are those
// of a unit's centre.
#include "present/narration/telling.h"

#include "base/number.h"
#include "geometry/angle.h"
#include "present/characters.h"
#include "present/chronicle.h"
#include "present/course.h"
#include "present/words.h"

typedef struct {
    Text *text;
    const StartEvent *start;
    const Event *events, *event;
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

// A unit is easier to point at an enemy than along a bearing, so an enemy dead ahead is named.
static void tell_turn(const Telling *telling, const char *lead) {
    const UnitView *enemy = enemy_faced(telling->events, telling->event);
    if (!enemy || is_compass_point(telling->to->facing)) {
        tell_facing(telling, lead);
        return;
    }
    text_add(telling->text, lead);
    words_id(telling->text, enemy);
    tell_facing(telling, " (");
    text_add_char(telling->text, ')');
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
    const UnitView *unit = &telling->event->unit;
    tell_spot(telling, lead);
    if (!unit->loose) tell_facing(telling, ", facing ");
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
        tell_turn(telling, turns ? "turn on the spot to face " : "stay in place, facing ");
        return;
    }
    bool turns_first = turns && directions_agree(way, telling->to->facing);
    if (turns_first) tell_turn(telling, "turn to face ");
    text_add(text, turns_first ? " and move " : verb_for(telling, way));
    tell_length(telling, distance);
    if (!turns_first && !ahead && is_compass_point(way)) {
        text_add_char(text, ' ');
        words_direction(text, way);
    }
    tell_spot(telling, " to ");
    if (turns && !turns_first) tell_turn(telling, ", then turn to face ");
    if (!turns && !ahead) tell_facing(telling, ", still facing ");
}

// Loose models each go their own way, and the unit's facing means nothing.
static void tell_loose_move(const Telling *telling, const char *verb) {
    Length cost = telling->event->move.cost;
    text_add(telling->text, verb);
    tell_length(telling,
                cost > 0 ? cost : vec_distance(telling->from->centre, telling->to->centre));
    tell_spot(telling, " to ");
}

static const char *hand_of(double amount) { return amount < 0 ? "left" : "right"; }

static void tell_wheel(const Telling *telling, Angle angle, const Leg *leg) {
    Text *text = telling->text;
    text_format(text, "%s %s ", leg->angle != 0 ? "wheel" : "pivot", hand_of(angle));
    number_write(text, fabs(angle), 0);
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

// Nobody could measure a step that would read as 0.
static bool is_slight_step(const Telling *telling, Step step) {
    if (step.kind == STEP_ADVANCE || step.kind == STEP_SIDEWAYS)
        return is_slight(telling, step.amount);
    return step.kind == STEP_WHEEL && fabs(step.amount) < 0.5;
}

static int steps_to_tell(const Telling *telling, int count) {
    int told = 0;
    for (int i = 0; i < count; i++) told += !is_slight_step(telling, telling->event->move.steps[i]);
    return told;
}

// The first `count` steps, as the start of a list of `listed` things.
static void tell_steps(const Telling *telling, const Course *course, int count, int listed) {
    for (int i = 0, told = 0; i < count; i++) {
        Step step = telling->event->move.steps[i];
        if (is_slight_step(telling, step)) continue;
        words_join(telling->text, told++, listed);
        tell_step(telling, step, &course->legs[i]);
    }
}

static void tell_manoeuvre(const Telling *telling, const Course *course, bool as_line) {
    const MoveEvent *move = &telling->event->move;
    tell_steps(telling, course, course->step_count, steps_to_tell(telling, course->step_count));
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
    int told = steps_to_tell(telling, before);
    tell_steps(telling, course, before, told + 1);
    words_join(text, told, told + 1);
    text_add(text, "charge ");
    if (!is_slight(telling, run)) {
        tell_length(telling, run);
        text_add_char(text, ' ');
    }
    text_add(text, "into ");
    if (!telling->event->target.loose) text_format(text, "the %s of ", face_word(move->face));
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

static void tell_pile_in(const Telling *telling) {
    text_add(telling->text, "pile in ");
    tell_length(telling, telling->event->move.cost);
    tell_pose(telling, ", to ");
}

// What follows `falls back`.
static void tell_forced(const Telling *telling) {
    tell_length(telling, telling->event->move.cost);
    tell_pose(telling, ", to ");
}

static void tell_formation(const Telling *telling, const char *verb) {
    const UnitView *unit = &telling->event->unit;
    text_add(telling->text, verb);
    if (unit->ranked) text_format(telling->text, " %d wide", unit->files);
    if (unit->loose && unit->bases > 1) text_add(telling->text, " loose");
    tell_pose(telling, " at ");
}

static void tell_march(const Telling *telling, const Course *course, int count) {
    MoveKind kind = telling->event->move.kind;
    if (telling->event->unit.loose) {
        tell_loose_move(telling, kind == MOVE_RUN       ? "run "
                                 : kind == MOVE_RETREAT ? "retreat "
                                                        : "move ");
        return;
    }
    if (kind == MOVE_RUN) text_add(telling->text, "at a run, ");
    if (kind == MOVE_RETREAT) text_add(telling->text, "in retreat, ");
    if (count > 1) text_add(telling->text, "as one line, ");
    if (steps_to_tell(telling, course->step_count) > 0)
        tell_manoeuvre(telling, course, count > 1);
    else
        tell_free_move(telling);
}

void tell_move(Text *text, const Event *events, const Event *movers, int count) {
    const MoveEvent *move = &movers->move;
    Telling telling = {text, &events[0].start, events, movers, &move->from, &movers->unit.box};
    Course course = course_of(movers, count, 0);
    if (move->kind == MOVE_ARRIVE) tell_entry(&telling);
    switch (move->kind) {
    case MOVE_DEPLOY: tell_formation(&telling, "deploy"); break;
    case MOVE_REFORM: tell_formation(&telling, "form"); break;
    case MOVE_PLACE: tell_pose(&telling, "stand at "); break;
    case MOVE_FORCED: tell_forced(&telling); break;
    case MOVE_PILE_IN: tell_pile_in(&telling); break;
    case MOVE_CHARGE: tell_charge(&telling, &course); break;
    case MOVE_TURN_TO_FACE:
    case MOVE_CONFORM: tell_meeting(&telling); break;
    default: tell_march(&telling, &course, count);
    }
}
