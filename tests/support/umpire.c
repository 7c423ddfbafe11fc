#include "support/umpire.h"

#include "support/figures.h"
#include "support/umpire_models.h"

#include <string.h>

// Points tried along each side of a base, and along each step of a move.
enum { POINTS_A_SIDE = 8, POINTS_A_STEP = 12 };

static double across(int point) { return 2.0 * point / POINTS_A_SIDE - 1; }

static bool is_crossed_at(const Battle *battle, UnitId unit, int kind, Vec point) {
    const Scenario *scenario = battle->scenario;
    for (PlaceId id = 0; id < scenario->place_count; id++) {
        const Place *place = &scenario->places[id];
        if (place->role == PLACE_TERRAIN && place->access[side_of(battle, unit)] != ACCESS_CLOSED &&
            (scenario->rules->terrain_kinds[place->kind].crosses >> kind & 1) &&
            (outline_covers(place->outline.points, place->outline.count, point) ||
             outline_distance(place->outline.points, place->outline.count, point) < SLACK))
            return true;
    }
    return false;
}

static bool bars(const Battle *battle, UnitId unit, const Place *place) {
    if (place->role != PLACE_TERRAIN) return false;
    const TerrainKind *kind = &battle->rules->terrain_kinds[place->kind];
    if (place->access[side_of(battle, unit)] == ACCESS_USUAL)
        return bits_has(&kind->barred, (unsigned)unit_of(battle, unit)->type);
    return place->access[side_of(battle, unit)] == ACCESS_CLOSED && !kind->crosses;
}

static bool is_barred_at(const Battle *battle, UnitId unit, Vec point) {
    const Scenario *scenario = battle->scenario;
    for (PlaceId id = 0; id < scenario->place_count && scenario->places[id].role != PLACE_CELL;
         id++) {
        const Place *place = &scenario->places[id];
        if (bars(battle, unit, place) &&
            outline_covers(place->outline.points, place->outline.count, point) &&
            outline_distance(place->outline.points, place->outline.count, point) > SLACK &&
            !is_crossed_at(battle, unit, place->kind, point))
            return true;
    }
    return false;
}

// Most units are far from all ground that bars them, and trying many points is slow.
static bool may_be_barred(const Battle *battle, UnitId unit, Vec point, double reach) {
    const Scenario *scenario = battle->scenario;
    for (PlaceId id = 0; id < scenario->place_count && scenario->places[id].role != PLACE_CELL;
         id++) {
        const Place *place = &scenario->places[id];
        if (bars(battle, unit, place) &&
            (outline_covers(place->outline.points, place->outline.count, point) ||
             outline_distance(place->outline.points, place->outline.count, point) <= reach))
            return true;
    }
    return false;
}

static bool is_in_barred_ground(const Battle *battle, UnitId unit, Base base) {
    const Scenario *scenario = battle->scenario;
    if (!may_be_barred(battle, unit, (Vec){base.x, base.y}, (base.width + base.depth) / 2))
        return false;
    for (int i = 0; i <= POINTS_A_SIDE; i++) {
        Vec points[] = {base_point(base, across(i), 1), base_point(base, across(i), -1),
                        base_point(base, 1, across(i)), base_point(base, -1, across(i))};
        for (int j = 0; j < 4; j++)
            if (is_barred_at(battle, unit, points[j])) return true;
    }
    for (PlaceId id = 0; id < scenario->place_count; id++) {
        const Place *place = &scenario->places[id];
        for (int i = 0; bars(battle, unit, place) && i < place->outline.count; i++)
            if (base_covers(base, place->outline.points[i]) &&
                !is_crossed_at(battle, unit, place->kind, place->outline.points[i]))
                return true;
    }
    return false;
}

static bool is_on_table(const Scenario *scenario, Base base) {
    Vec corners[4];
    base_outline(base, corners);
    for (int i = 0; i < 4; i++)
        if (!(corners[i].x >= 0 && corners[i].x <= scenario->width && corners[i].y >= 0 &&
              corners[i].y <= scenario->depth))
            return false;
    return true;
}

// A thin strip along the outside of one face, short of its corners.
static Base strip_along(Base base, Face face) {
    static const double RIGHT[] = {0, 1, 0, -1};
    static const double AHEAD[] = {1, 0, -1, 0};
    Vec middle = base_point(base, RIGHT[face], AHEAD[face]);
    double length = (face % 2 ? base.depth : base.width) - 8 * SLACK;
    return (Base){middle.x, middle.y, base.facing + (int)face * acos(0), length, 2 * SLACK};
}

static const char *check_melee(const Battle *battle, UnitId id, Face face) {
    UnitId foe = unit_of(battle, id)->foes[face];
    if (foe == NO_UNIT) return NULL;
    Face foe_face = unit_face_against(unit_of(battle, foe), id);
    if (side_of(battle, foe) == side_of(battle, id)) return "friends are in melee";
    if (unit_of(battle, foe)->status != UNIT_ON_TABLE) return "a foe is not on the table";
    if (foe_face == FACE_COUNT) return "a melee is not mutual";
    if (face != FACE_FRONT && foe_face != FACE_FRONT) return "a melee has no front in it";
    Base own = strip_along(base_of(box_of(battle, id)), face);
    Base other = strip_along(base_of(box_of(battle, foe)), foe_face);
    if (fabs(sin(own.facing - other.facing)) > SLACK) return "foes are not lined up";
    return bases_meet(own, base_of(box_of(battle, foe))) ? NULL : "foes do not touch";
}

// A round base is tried by a cross of two thin rectangles, which it holds.
static const char *check_ground(const Battle *battle, UnitId id, Shape shape, bool any_ground) {
    for (int arm = 0; arm <= shape.round; arm++) {
        Base base = base_shrunk(shape.base, SLACK);
        if (shape.round) *(arm ? &base.width : &base.depth) = SLACK;
        if (!is_on_table(battle->scenario, base)) return "a unit is off the table";
        if (!any_ground && is_in_barred_ground(battle, id, base))
            return "a unit is in barred ground";
    }
    return NULL;
}

static const char *check_unit(const Battle *battle, UnitId id, bool any_ground) {
    const Unit *unit = unit_of(battle, id);
    if (fabs(hypot(unit->box.facing.x, unit->box.facing.y) - 1) > 1e-9) return "a facing is bent";
    for (UnitId other = 0; other < battle->state->unit_count; other++)
        if (other != id && unit_of(battle, other)->status == UNIT_ON_TABLE &&
            gap_between_units(battle, id, other, 0) < -SLACK)
            return "two units overlap";
    const char *fault = NULL;
    for (int i = 0; i < body_count(battle, id) && !fault; i++)
        fault = check_ground(battle, id, body_shape(battle, id, i), any_ground);
    if (unit->formation != FORMATION_BLOCK) return fault ? fault : umpire_check_models(battle, id);
    for (Face face = FACE_FRONT; face < FACE_COUNT && !fault; face++)
        fault = check_melee(battle, id, face);
    return fault;
}

// Most orders leave most units alone, and checking them again would take most of the time.
static bool has_changed(const Battle *battle, const State *before, UnitId id) {
    const Unit *now = unit_of(battle, id);
    const Unit *was = &before->units[id];
    if (now->status != was->status || now->bases != was->bases || now->hits != was->hits ||
        now->engaged != was->engaged || now->formation != was->formation ||
        memcmp(now->foes, was->foes, sizeof now->foes) != 0 ||
        !vec_equal(now->box.centre, was->box.centre) ||
        !vec_equal(now->box.facing, was->box.facing))
        return true;
    for (int i = 0; now->formation != FORMATION_BLOCK && i < now->bases; i++)
        if (!vec_equal(models_of(battle, id)[i].centre,
                       state_models(before)[was->first_model + i].centre))
            return true;
    return false;
}

const char *umpire_check_table(const Battle *battle, const State *before, bool any_ground) {
    if (!state_is_sound(battle->scenario, battle->state)) return "the state could not be saved";
    const char *fault = NULL;
    for (UnitId id = 0; id < battle->state->unit_count && !fault; id++) {
        const Unit *unit = unit_of(battle, id);
        if (unit->status == UNIT_ON_TABLE &&
            (!before || has_changed(battle, before, id) ||
             (unit_in_melee(unit) && battle->state->side != before->side)))
            fault = check_unit(battle, id, any_ground);
    }
    return fault;
}

typedef struct {
    const Battle *battle;
    const Event *event;
    UnitId unit;
} Mover;

static UnitId id_of(const Battle *battle, const UnitView *view) {
    if (view->number == 0) return NO_UNIT;
    return (UnitId)(first_unit(battle->scenario, view->side) + view->number - 1);
}

static bool is_solid(const Mover *mover, UnitId other) {
    const Battle *battle = mover->battle;
    if (other == mover->unit || unit_of(battle, other)->status != UNIT_ON_TABLE) return false;
    // Models may flee through other units, and then face the way that they went.
    const MoveEvent *move = &mover->event->move;
    const Box *to = &mover->event->unit.box;
    if (move->kind == MOVE_FORCED && battle->rules->units_are_models &&
        vec_within(vec_along(move->from.centre, to->facing, move->cost), to->centre, SLACK))
        return false;
    // A target may have turned to meet the charge.
    if (side_of(battle, other) != side_of(battle, mover->unit))
        return other != id_of(battle, &mover->event->target);
    return !type_of(battle, other)->passes_friends && !type_of(battle, mover->unit)->passes_friends;
}

static bool is_near(const Box *box, Vec point) {
    double reach = box->half_width + box->half_depth;
    return fabs(point.x - box->centre.x) <= reach && fabs(point.y - box->centre.y) <= reach;
}

static const char *check_passage(const Mover *mover, Vec point) {
    const Battle *battle = mover->battle;
    Shape spot = {{point.x, point.y, 0, 0, 0}, true};
    if (type_of(battle, mover->unit)->flies) return NULL;
    if (is_barred_at(battle, mover->unit, point)) return "a move went through barred ground";
    for (UnitId other = 0; other < battle->state->unit_count; other++)
        if (is_near(box_of(battle, other), point) && is_solid(mover, other) &&
            base_covers(base_shrunk(base_of(box_of(battle, other)), SLACK), point) &&
            gap_to_unit(battle, spot, other, 0) < -SLACK)
            return "a move went through a unit";
    UnitList enemies = battle->on_table[other_side(side_of(battle, mover->unit))];
    MoveKind kind = mover->event->move.kind;
    bool keeps_clear =
        battle->rules->units_are_models && kind != MOVE_RETREAT && kind != MOVE_FORCED;
    Length zone = keeps_clear ? battle->rules->models.zone : 0;
    for (int i = 0; zone > 0 && i < enemies.count; i++)
        if (gap_to_unit(battle, spot, enemies.ids[i], zone) < zone - SLACK)
            return "a move went through an enemy's zone";
    return NULL;
}

static const char *check_free_move(const Mover *mover) {
    const MoveEvent *move = &mover->event->move;
    Vec from = move->from.centre;
    Vec to = mover->event->unit.box.centre;
    if (fabs(ruler_distance(from, to) - move->cost) > SLACK) return "a move was measured wrongly";
    const char *fault = NULL;
    for (int i = 1; i < POINTS_A_STEP && !fault; i++) {
        double part = (double)i / POINTS_A_STEP;
        fault = check_passage(
            mover, (Vec){from.x + (to.x - from.x) * part, from.y + (to.y - from.y) * part});
    }
    return fault;
}

// Turns on the spot need no room, and nor do the steps that start from one until they are clear.
static const char *check_step(const Mover *mover, Base base, Step step, bool follows_a_turn) {
    bool leads_with_front = step.kind == STEP_WHEEL ? mover->event->move.wheels_on_corner
                                                    : step.kind == STEP_ADVANCE && step.amount > 0;
    for (int right = -1; leads_with_front && right <= 1; right++) {
        bool is_clear = !follows_a_turn;
        for (int i = follows_a_turn ? 0 : 1; i < POINTS_A_STEP; i++) {
            Base now = base_after(base, step, (double)i / POINTS_A_STEP, true);
            const char *fault = check_passage(mover, base_point(base_shrunk(now, SLACK), right, 1));
            if (fault && is_clear) return fault;
            is_clear |= !fault;
        }
    }
    return NULL;
}

// Whether the rules charge at least the arc for every wheel, as measured wheels do.
static bool measures_every_wheel(const Turning *turning) {
    return !turning->free_moving && turning->pivot == TURN_ABOUT_FRONT_CORNER &&
           turning->measure == TURN_ARC && turning->pi > 3.14159 && turning->free_angle == 0;
}

static const char *check_steps(const Mover *mover) {
    const MoveEvent *move = &mover->event->move;
    Base base = base_of(&move->from);
    double travel[2] = {0};
    for (int i = 0; i < move->step_count; i++) {
        Step step = move->steps[i];
        const char *fault =
            check_step(mover, base, step,
                       i > 0 && move->steps[i - 1].kind == STEP_WHEEL && !move->wheels_on_corner);
        if (fault) return fault;
        bool on_the_spot = step.kind == STEP_ABOUT_FACE || step.kind == STEP_QUARTER_TURN;
        for (int side = 0; side < 2 && !on_the_spot; side++)
            travel[side] += corner_travel(base, step, side ? 1 : -1);
        base = base_after(base, step, 1, move->wheels_on_corner);
    }
    if (measures_every_wheel(&type_of(mover->battle, mover->unit)->turning) &&
        fmax(travel[0], travel[1]) > move->allowance + SLACK)
        return "a front corner went further than the move";
    Vec corner = base_point(base_of(&mover->event->unit.box), 1, 1);
    if (move->kind != MOVE_CHARGE && ruler_distance(corner, base_point(base, 1, 1)) > SLACK)
        return "a unit did not end where its steps lead";
    return NULL;
}

static const char *check_line_member(const Mover *mover) {
    const MoveEvent *move = &mover->event->move;
    if (!measures_every_wheel(&type_of(mover->battle, mover->unit)->turning)) return NULL;
    for (int side = -1; side <= 1; side += 2)
        if (ruler_distance(base_point(base_of(&move->from), side, 1),
                           base_point(base_of(&mover->event->unit.box), side, 1)) >
            move->cost + SLACK)
            return "a unit in a line went further than it paid for";
    return NULL;
}

static Length most_allowed(const Mover *mover) {
    const Rules *rules = mover->battle->rules;
    Length extra = unit_of(mover->battle, mover->unit)->extra_charge;
    if (mover->event->move.kind == MOVE_CHARGE && rules_roll_to_charge(rules))
        return highest_roll(rules->models.charge) * rules->models.pip + extra;
    Length bonus = mover->event->move.kind == MOVE_CHARGE ? extra : 0;
    for (int i = 0; i < rules->terrain_kind_count && mover->event->move.kind != MOVE_CHARGE; i++)
        bonus = fmax(bonus, rules->terrain_kinds[i].move_bonus);
    // One that is deeper than its move may still come wholly on.
    const MoveEvent *move = &mover->event->move;
    return fmax(type_of(mover->battle, mover->unit)->move + bonus,
                move->kind == MOVE_ARRIVE ? 2 * move->from.half_depth : 0);
}

static const char *check_models_move(const Mover *mover, const State *before) {
    const Unit *unit = unit_of(mover->battle, mover->unit);
    const MoveEvent *move = &mover->event->move;
    const char *fault = umpire_check_models_move(mover->battle, mover->unit, mover->event,
                                                 state_models(before) + unit->first_model);
    bool wheels =
        unit->formation == FORMATION_RANKED && move->step_count > 0 && move->line_size == 1;
    return fault || !wheels ? fault : check_steps(mover);
}

const char *umpire_check_move(const Battle *battle, const Event *event, const State *before) {
    const MoveEvent *move = &event->move;
    Mover mover = {battle, event, id_of(battle, &event->unit)};
    if (move->kind == MOVE_FORCED && !event->unit.loose) return check_free_move(&mover);
    if (battle->rules->units_are_models) return check_models_move(&mover, before);
    bool withdraws = move->kind == MOVE_RETREAT && type_of(battle, mover.unit)->retreats;
    if (move->kind != MOVE_ARRIVE && move->kind != MOVE_MARCH && move->kind != MOVE_CHARGE &&
        !withdraws)
        return NULL;
    if (!(move->cost >= 0 && move->cost <= move->allowance + SLACK)) return "a move was overspent";
    if (move->allowance > most_allowed(&mover) + SLACK) return "a unit was allowed too much";
    if (move->line_size > 1) return check_line_member(&mover);
    if (move->step_count > 0) return check_steps(&mover);
    return move->kind == MOVE_CHARGE ? NULL : check_free_move(&mover);
}
