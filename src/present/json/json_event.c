// Events as JSON. Scripts outside the project rely on every name here.
#include "present/json/json_fields.h"

#include "geometry/angle.h"
#include "present/words.h"

static const char *const EVENT_NAMES[] = {
    [EVENT_START] = "start",   [EVENT_ARMY] = "army",       [EVENT_TABLE] = "table",
    [EVENT_MOVE] = "move",     [EVENT_HOLD] = "hold",       [EVENT_ATTACK] = "attack",
    [EVENT_MORALE] = "morale", [EVENT_LOSS] = "loss",       [EVENT_END] = "end",
    [EVENT_ROLL] = "roll",     [EVENT_BOON] = "boon",       [EVENT_HITS] = "hits",
    [EVENT_NOTE] = "note",     [EVENT_SPECIAL] = "special",
};

static const char *const MOVE_NAMES[] = {
    [MOVE_DEPLOY] = "deploy",   [MOVE_ARRIVE] = "arrive",     [MOVE_MARCH] = "march",
    [MOVE_CHARGE] = "charge",   [MOVE_TURN_TO_FACE] = "face", [MOVE_CONFORM] = "conform",
    [MOVE_SHRINK] = "shrink",   [MOVE_RUN] = "run",           [MOVE_RETREAT] = "retreat",
    [MOVE_PILE_IN] = "pile_in", [MOVE_REFORM] = "reform",     [MOVE_PLACE] = "place",
};

static const char *const STEP_NAMES[] = {
    [STEP_WHEEL] = "wheel",
    [STEP_ADVANCE] = "advance",
    [STEP_SIDEWAYS] = "sideways",
    [STEP_ABOUT_FACE] = "about_face",
    [STEP_QUARTER_TURN] = "quarter_turn",
};

static const char *const MEASURE_NAMES[] = {
    [IN_INCHES] = "in", [IN_CENTIMETRES] = "cm", [IN_MILLIMETRES] = "mm"};

static void write_points(Json *json, const char *name, const Vec *points, int count) {
    json_open_array(json, name);
    for (int i = 0; i < count; i++) {
        json_open_array(json, NULL);
        json_number(json, NULL, points[i].x);
        json_number(json, NULL, points[i].y);
        json_close_array(json);
    }
    json_close_array(json);
}

static void write_pose_members(Json *json, const Box *box) {
    json_number(json, "x", box->centre.x);
    json_number(json, "y", box->centre.y);
    json_number(json, "facing", bearing(box->facing));
}

static void write_pose(Json *json, const char *name, const Box *box) {
    json_open_object(json, name);
    write_pose_members(json, box);
    json_close_object(json);
}

static void write_places(Json *json, const StartEvent *start, bool terrain) {
    json_open_array(json, terrain ? "terrain" : "positions");
    for (int i = 0; i < start->place_count; i++) {
        const PlaceView *place = &start->places[i];
        if ((place->kind != NULL) != terrain) continue;
        json_open_object(json, NULL);
        json_string(json, "name", place->name);
        json_string(json, "shown_name", place_name(place));
        if (terrain) json_string(json, "kind", place->kind);
        write_points(json, "outline", place->outline, place->outline_count);
        if (place->path_count > 0) write_points(json, "path", place->path, place->path_count);
        json_close_object(json);
    }
    json_close_array(json);
}

static void write_by_side(Json *json, const char *name, const char *red, const char *blue) {
    json_open_object(json, name);
    json_string(json, side_word(RED), red);
    json_string(json, side_word(BLUE), blue);
    json_close_object(json);
}

static void write_start(Json *json, const StartEvent *start) {
    json_unsigned(json, "seed", start->seed);
    json_number(json, "width", start->width);
    json_number(json, "depth", start->depth);
    write_places(json, start, true);
    write_places(json, start, false);
    json_string(json, "scenario", start->scenario);
    json_string(json, "briefing", start->briefing);
    json_string(json, "rules", start->rules);
    json_strings(json, "house_rules", start->house_rules, start->house_count);
    json_integer(json, "turns", start->turns);
    json_string(json, "measure", MEASURE_NAMES[start->measure]);
    write_by_side(json, "names", side_name(start, RED), side_name(start, BLUE));
    write_by_side(json, "players", start->players[RED], start->players[BLUE]);
}

static void write_make_up(Json *json, const UnitView *unit) {
    json_string(json, "type", unit->type);
    if (unit->name) json_string(json, "name", unit->name);
    if (!unit->has_bases && !is_of_models(unit)) return;
    json_integer(json, "count", unit->bases);
    if (!unit->loose) json_integer(json, "files", unit->files);
}

static void write_footprint(Json *json, const Box *box) {
    write_pose_members(json, box);
    json_number(json, "width", 2 * box->half_width);
    json_number(json, "depth", 2 * box->half_depth);
}

static void write_models(Json *json, const UnitView *unit) {
    if (!unit->loose || !unit->models) return;
    json_open_array(json, "models");
    for (int i = 0; i < unit->bases; i++) {
        Box base = model_box(unit, i);
        json_open_object(json, NULL);
        write_footprint(json, &base);
        json_close_object(json);
    }
    json_close_array(json);
}

static void write_figures(Json *json, const UnitView *unit) {
    json_string(json, "base",
                !unit->round_bases                     ? "square"
                : unit->base_width == unit->base_depth ? "round"
                                                       : "oval");
    json_open_array(json, "command");
    if (unit->champion >= 0) json_string(json, NULL, "champion");
    if (unit->standard) json_string(json, NULL, "standard");
    if (unit->musician) json_string(json, NULL, "musician");
    json_close_array(json);
    write_models(json, unit);
}

static void write_army(Json *json, const Event *event) {
    json_side(json, "side", event->side);
    json_integer_unless(json, "roll", event->army.roll, 0);
    json_open_array(json, "units");
    for (int i = 0; i < event->army.unit_count; i++) {
        json_open_object(json, NULL);
        write_make_up(json, &event->army.units[i]);
        json_close_object(json);
    }
    json_close_array(json);
}

static void write_table(Json *json, const Event *event) {
    json_side(json, "side", event->side);
    json_open_array(json, "units");
    for (int i = 0; i < event->table.unit_count; i++) {
        const UnitView *unit = &event->table.units[i];
        json_open_object(json, NULL);
        json_unit_id(json, "id", unit);
        json_side(json, "side", unit->side);
        write_make_up(json, unit);
        write_footprint(json, &unit->box);
        json_integer(json, "hits", unit->hits);
        json_boolean(json, "in_melee", unit->in_melee);
        if (is_of_models(unit)) write_figures(json, unit);
        json_close_object(json);
    }
    json_close_array(json);
}

static void write_steps(Json *json, const MoveEvent *move) {
    json_open_array(json, "steps");
    for (int i = 0; i < move->step_count; i++) {
        const Step *step = &move->steps[i];
        json_open_object(json, NULL);
        json_string(json, "kind", STEP_NAMES[step->kind]);
        if (step->kind != STEP_ABOUT_FACE) json_number(json, "amount", step->amount);
        json_close_object(json);
    }
    json_close_array(json);
}

static void write_move(Json *json, const Event *event) {
    const MoveEvent *move = &event->move;
    json_unit_id(json, "unit", &event->unit);
    json_string(json, "kind", MOVE_NAMES[move->kind]);
    if (move->kind == MOVE_DEPLOY || move->kind == MOVE_ARRIVE)
        json_null(json, "from");
    else
        write_pose(json, "from", &move->from);
    write_pose(json, "to", &event->unit.box);
    json_number(json, "cost", move->cost);
    json_number(json, "allowance", move->allowance);
    json_rule(json, event);
    if (move->kind == MOVE_CHARGE) {
        json_unit_id(json, "target", &event->target);
        json_string(json, "face", face_word(move->face));
    }
    if (move->kind == MOVE_ARRIVE) write_pose(json, "entry", &move->from);
    if (move->step_count > 0) write_steps(json, move);
    if (move->line_size > 1) json_integer(json, "line", move->line_size);
    if (move->place) json_string(json, "place", move->place);
    if (move->kind == MOVE_REFORM && event->unit.ranked)
        json_integer(json, "files", event->unit.files);
    write_models(json, &event->unit);
}

static void write_hold(Json *json, const Event *event) {
    json_unit_id(json, "unit", &event->unit);
    json_rule(json, event);
    json_boolean(json, "gap", event->gap);
}

static void write_boon(Json *json, const Event *event) {
    json_unit_id(json, "unit", &event->unit);
    json_unit_id(json, "target", &event->target);
    json_string(json, "name", event->boon);
}

static void write_special(Json *json, const Event *event) {
    static const char *const KINDS[] = {
        [UNIT_LEAVES] = "leaves",  [UNIT_IS_TOO_LATE] = "too_late", [UNIT_RETURNS] = "returns",
        [UNIT_IS_FREED] = "freed", [UNIT_IS_CALLED] = "called",     [UNIT_IS_DELAYED] = "delayed"};
    const SpecialEvent *special = &event->special;
    json_unit_id(json, "unit", &event->unit);
    json_string(json, "kind", KINDS[special->kind]);
    json_integer_unless(json, "roll", special->roll, 0);
    json_boolean(json, "shares_roll", special->shares_roll);
    json_string(json, "way", special->way);
    json_string(json, "reason", special->why);
}

static void write_hits(Json *json, const Event *event) {
    json_unit_id(json, "unit", &event->unit);
    json_integer(json, "hits", event->unit.hits);
}

static void write_end(Json *json, const EndEvent *end) {
    json_side(json, "winner", end->winner);
    json_hash(json, "hash", end->hash);
    json_string(json, "reason", end->why);
}

void json_write_event(Text *text, const Event *event) {
    Json json = json_start_line(text);
    json_string(&json, "event", EVENT_NAMES[event->kind]);
    if (event->kind != EVENT_START) json_integer(&json, "turn", event->turn);
    switch (event->kind) {
    case EVENT_START: write_start(&json, &event->start); break;
    case EVENT_ARMY: write_army(&json, event); break;
    case EVENT_TABLE: write_table(&json, event); break;
    case EVENT_MOVE: write_move(&json, event); break;
    case EVENT_HOLD: write_hold(&json, event); break;
    case EVENT_ATTACK: json_attack(&json, event); break;
    case EVENT_MORALE: json_morale(&json, event); break;
    case EVENT_LOSS: json_loss(&json, event); break;
    case EVENT_END: write_end(&json, &event->end); break;
    case EVENT_ROLL: json_roll(&json, event); break;
    case EVENT_BOON: write_boon(&json, event); break;
    case EVENT_HITS: write_hits(&json, event); break;
    case EVENT_SPECIAL: write_special(&json, event); break;
    case EVENT_NOTE: json_string(&json, "text", event->note); break;
    }
    if (event->overruled) json_boolean(&json, "overruled", true);
    json_end_line(&json);
}

void json_write_refusal(Text *text, int turn, const char *order, const char *reason) {
    Json json = json_start_line(text);
    json_string(&json, "event", "refused");
    json_integer(&json, "turn", turn);
    json_string(&json, "order", order);
    json_string(&json, "reason", reason);
    json_end_line(&json);
}
