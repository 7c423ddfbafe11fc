// Rules that speak of turns, places, exits or numbers of units that the scenario does not have.
#include "engine/checks/checks.h"
#include "engine/procedures/evaluate.h"
#include "geometry/angle.h"
#include "rules/special.h"
#include "rules/where.h"

#include <string.h>

// A unit is tried in a place along each of its first edges, and on a grid of so many points a side.
enum { EDGES_TRIED = 12, GRID = 24 };

// An edge is tried for barred ground at so many points.
enum { EDGE_POINTS = 256 };

typedef struct {
    Loading *loading;
    const Scenario *scenario;
    const Origin *at;
    Side side;            // That the rule is asked of, or `NO_SIDE` for each.
    Bits *tried, *fitted; // By side and place: the types of unit, as finding out is slow.
} Review;

static bool takes_in(const Review *review, Whose whose, Side side) {
    bool relative = whose == WHOSE_OURS || whose == WHOSE_ENEMY;
    if (whose == WHOSE_ANY || (relative && review->side == NO_SIDE)) return true;
    return side_meant(&(Scope){.side = review->side}, whose) == side;
}

// The most units that a description can cover, by side and type alone, and their types.
static int most_units(const Review *review, const Filter *units, Side side, Bits *types) {
    const Army *army = true_army(&review->scenario->armies[side]);
    int most = 0;
    for (int roll = 0; roll < army_rolls(army) && takes_in(review, units->whose, side); roll++) {
        int count = 0;
        for (int i = 0; i < army->unit_count; i++) {
            unsigned type = (unsigned)army_recruit(army, roll, i).type;
            if (!bits_has(&units->types, type)) continue;
            bits_add(types, type);
            count++;
        }
        if (count > most) most = count;
    }
    const Blinds *blinds = &review->scenario->armies[side].blinds;
    if (blinds->count == 0 || !takes_in(review, units->whose, side) ||
        !bits_has(&units->types, (unsigned)blinds->type))
        return most;
    bits_add(types, (unsigned)blinds->type);
    return most > 0 ? most : blinds->count;
}

// Models can bunch or be few, so one of them must fit. A block must fit as it takes the field.
static Box least_box(const Rules *rules, unsigned id) {
    const UnitType *type = &rules->types[id];
    return type_box(type, rules->units_are_models ? 1 : type->bases, (Vec){0, 0}, (Vec){0, 1});
}

static bool can_stand_in(const Scenario *scenario, const Going *going, PlaceId id, Box box) {
    const Polygon *outline = &scenario->places[id].outline;
    if (4 * box.half_width * box.half_depth > polygon_area(outline) + TOLERANCE) return false;
    Vec size = vec_between(outline->bounds.low, outline->bounds.high);
    for (int turn = 0; turn < 2 * fewer(outline->count, EDGES_TRIED) + 12; turn++) {
        int edge = (turn - 12) / 2;
        Vec facing = turn < 12
                         ? heading(15 * turn)
                         : vec_toward(outline->points[edge],
                                      outline->points[(edge + 1) % outline->count], box.facing);
        if (turn >= 12 && turn % 2) facing = vec_right(facing);
        for (int i = -1; i < GRID * GRID; i++) {
            int row = i / GRID;
            Vec offset = {size.x * (i % GRID) / GRID, size.y * row / GRID};
            Vec centre = i < 0 ? scenario->places[id].middle : vec_add(outline->bounds.low, offset);
            Box there = box_at(&box, centre, facing);
            if (place_holds(scenario, id, &there) && !going_barrier(going, &there)) return true;
        }
    }
    return false;
}

static bool any_can_stand_in(const Review *review, Side side, const Bits *types, PlaceId place) {
    const Scenario *scenario = review->scenario;
    int index = (int)side * scenario->place_count + place;
    for (unsigned type = 0; type < (unsigned)scenario->rules->type_count; type++) {
        if (bits_meet(types, &review->fitted[index])) break;
        if (!bits_has(types, type) || bits_has(&review->tried[index], type)) continue;
        bits_add(&review->tried[index], type);
        if (can_stand_in(scenario, scenario_going(scenario, side, (TypeId)type), place,
                         least_box(scenario->rules, type)))
            bits_add(&review->fitted[index], type);
    }
    return bits_meet(types, &review->fitted[index]);
}

static void report_place(const Review *review, const Bits *types, PlaceId id) {
    const Scenario *scenario = review->scenario;
    const Place *place = &scenario->places[id];
    unsigned type = 0;
    while (!bits_has(types, type)) type++;
    Box box = least_box(scenario->rules, type);
    Text message = {0};
    text_format(&message, "This needs a unit to be wholly within %s, and ", place->name);
    if (!place->origin || can_stand_in(scenario, &(Going){0}, id, box)) {
        text_format(&message,
                    "none that it speaks of may stand there. Ask for nearness, as in: if "
                    "a Red unit is within 2\" of %s",
                    place->name);
    } else {
        Length step = round_step(scenario, place->origin);
        Length side = ceil(2 * box_radius(&box) / step) * step;
        text_format(&message, "it is too small for any. Say \"partly on\", or make line %d: ",
                    place->origin->token->line);
        write_rectangle_to_type(&message, scenario, place, (Vec){side, side});
    }
    report_text(review->loading, review->at, &message);
}

static void check_place(const Review *review, const Filter *units, const Where *where) {
    Bits all = {{0}};
    PlaceId last = NO_PLACE;
    for (Side side = RED; side < SIDE_COUNT; side++) {
        Bits types = {{0}};
        (void)most_units(review, units, side, &types);
        bits_add_all(&all, &types);
        int cursor = 0;
        for (PlaceId id; (id = where_next(review->scenario, where, &cursor)) != NO_PLACE; last = id)
            if (any_can_stand_in(review, side, &types, id)) return;
    }
    if (last != NO_PLACE && bits_any(&all)) report_place(review, &all, last);
    if (last == NO_PLACE)
        report(review->loading, review->at->document, review->at->token,
               "This speaks of ground that is not on the table. Add it under \"Terrain:\".");
}

// Whether a special rule of some kind is for any of some units.
static bool has_rule_for(const Review *review, const Filter *units, SpecialKind kind) {
    const Scenario *scenario = review->scenario;
    for (Side side = RED; side < SIDE_COUNT; side++) {
        Bits types = {{0}};
        (void)most_units(review, units, side, &types);
        for (int i = 0; i < scenario->special_count; i++) {
            const SpecialRule *rule = &scenario->special[i];
            if (rule->kind == kind && takes_in(review, rule->units.whose, side) &&
                bits_meet(&types, &rule->units.types))
                return true;
        }
    }
    return false;
}

// Whether barred ground lies along the whole of an edge.
static bool is_walled_off(const Scenario *scenario, const Going *going, Edge edge) {
    const Vec *ends = scenario->places[edge].outline.points;
    Length step = vec_distance(ends[0], ends[1]) / EDGE_POINTS;
    Vec inward = edge_inward(edge);
    for (int i = 0; i < EDGE_POINTS; i++) {
        Vec point = vec_along(ends[0], vec_toward(ends[0], ends[1], inward), (i + 0.5) * step);
        Box speck = {.centre = vec_along(point, inward, step / 2),
                     .facing = inward,
                     .half_width = step / 2,
                     .half_depth = step / 2};
        if (!going_barrier(going, &speck)) return false;
    }
    return true;
}

// Only a unit's side, type and name are known before play.
static bool could_bind(const SpecialRule *rule, Side side, const Recruit *unit) {
    for (int i = 0; i < rule->units.trait_count; i++) {
        const Trait *trait = &rule->units.traits[i];
        if (trait->kind == TRAIT_NAMED &&
            (unit->name && !strcmp(unit->name, trait->name)) == trait->negated)
            return false;
    }
    return takes_in(&(Review){.side = NO_SIDE}, rule->units.whose, side) &&
           bits_has(&rule->units.types, (unsigned)unit->type);
}

static bool could_leave(const Review *review, Side side, const Recruit *unit) {
    const Scenario *scenario = review->scenario;
    bool has_exit = false;
    for (int i = 0; i < scenario->special_count; i++) {
        const SpecialRule *rule = &scenario->special[i];
        if (!could_bind(rule, side, unit)) continue;
        bool always = !rule->proviso && !rule->until && rule->alarm == 0 && !rule->is_imposed &&
                      rule->units.trait_count == 0 && rule->units.whose != WHOSE_OURS &&
                      rule->units.whose != WHOSE_ENEMY;
        if (rule->kind == SPECIAL_BAN && always &&
            actions_meant(scenario->rules, rule->actions) & ACTION_MOVE)
            return false;
        has_exit = has_exit || (rule->kind == SPECIAL_EXIT &&
                                !is_walled_off(scenario, scenario_going(scenario, side, unit->type),
                                               rule->way.edge));
    }
    return has_exit;
}

static int most_leaving(const Review *review, const Filter *units, Side side) {
    const Army *army = true_army(&review->scenario->armies[side]);
    int most = 0;
    for (int roll = 0; roll < army_rolls(army) && takes_in(review, units->whose, side); roll++) {
        int count = 0;
        for (int i = 0; i < army->unit_count; i++) {
            Recruit unit = army_recruit(army, roll, i);
            count +=
                bits_has(&units->types, (unsigned)unit.type) && could_leave(review, side, &unit);
        }
        if (count > most) most = count;
    }
    return most;
}

static void check_leaving(const Review *review, const Filter *units, int needs) {
    int most = most_leaving(review, units, RED) + most_leaving(review, units, BLUE);
    if (needs > most)
        report(review->loading, review->at->document, review->at->token,
               "This needs %d to leave, and only %d can. A unit needs a rule that lets it leave, "
               "must be free to move, and must be able to enter the ground at that edge.",
               needs, most);
}

// By area alone, with each unit down to its last base, which may be round. A place that has room
// for none is left to `check_place`.
static void check_crowd(const Review *review, const Filter *units, const Bits *types, int needs) {
    const Scenario *scenario = review->scenario;
    const Trait *on = filter_place(units);
    if (!on || on->kind != TRAIT_ON || on->negated || on->where.place == NO_PLACE) return;
    const Place *place = &scenario->places[on->where.place];
    double smallest = INFINITY;
    for (int id = 0; id < scenario->rules->type_count; id++) {
        const UnitType *type = &scenario->rules->types[id];
        double area = type->base_width * type->base_depth * (type->round_bases ? 0.78 : 1);
        if (bits_has(types, (unsigned)id)) smallest = least(smallest, area);
    }
    double most = floor(polygon_area(&place->outline) / smallest + 0.01);
    if (most >= 1 && needs > most)
        report(review->loading, review->at->document, review->at->token,
               "This needs %d units wholly within %s, which has room for at most %.0f. Ask for "
               "fewer, say \"partly on\", or make it larger.",
               needs, place->name, most);
}

static void check_count(const Review *review, const Condition *count) {
    const Filter *units = &count->units;
    Bits types = {{0}};
    int red = most_units(review, units, RED, &types);
    int blue = most_units(review, units, BLUE, &types);
    int most = units->whose == WHOSE_ANY ? red + blue : red > blue ? red : blue;
    int needs = count->comparison < EXACTLY ? 0 : count->amount + (count->comparison == MORE_THAN);
    Side side = red ? RED : BLUE;
    bool recur = count->census == CENSUS_LOST && has_rule_for(review, units, SPECIAL_RETURN);
    if (needs > most && !recur && count->census != CENSUS_ARMY)
        report(review->loading, review->at->document, review->at->token,
               "This needs %d such unit%s, and there can be only %d. Ask for fewer, or add to the "
               "army.",
               needs, needs == 1 ? "" : "s", most);
    else if (count->census == CENSUS_LEFT && most > 0 && !has_rule_for(review, units, SPECIAL_EXIT))
        report(review->loading, review->at->document, review->at->token,
               "No rule lets these units leave the table. Under \"Special rules:\", add a line "
               "such as: %s units may leave by %s.",
               side_word(side),
               review->scenario->places[(review->scenario->armies[side].baseline + 2) % EDGE_COUNT]
                   .name);
    else if (count->census == CENSUS_LEFT && needs > 0)
        check_leaving(review, units, needs);
    else if (count->census == CENSUS_ON_TABLE && needs > 1)
        check_crowd(review, units, &types, needs);
}

static void check_condition(const Review *review, const Condition *condition) {
    if (!condition) return;
    for (int i = 0; i < condition->part_count; i++) check_condition(review, &condition->parts[i]);
    const Filter *units = &condition->units;
    if (condition->kind == CONDITION_ONLY)
        check_place(review, &(Filter){.whose = units->whose, .types = bits_all()},
                    &condition->where);
    if (condition->kind == CONDITION_COUNT) check_count(review, condition);
    for (int i = 0; i < units->trait_count; i++)
        if (units->traits[i].kind == TRAIT_ON) check_place(review, units, &units->traits[i].where);
}

// Whether a condition could come out as `wanted` on some turn, for all that the calendar can tell.
static bool could_be(const Condition *condition, bool wanted, int turn) {
    int parts = 0;
    for (int i = 0; i < condition->part_count; i++)
        parts += could_be(&condition->parts[i], wanted != (condition->kind == CONDITION_NOT), turn);
    switch (condition->kind) {
    case CONDITION_TURN: return compares(turn, condition->comparison, condition->amount) == wanted;
    case CONDITION_NOT: return parts > 0;
    case CONDITION_ALL: return wanted ? parts == condition->part_count : parts > 0;
    case CONDITION_ANY: return wanted ? parts > 0 : parts == condition->part_count;
    case CONDITION_SEVERAL:
        return !wanted || condition->comparison < EXACTLY ||
               parts >= condition->amount + (condition->comparison == MORE_THAN);
    default: return true;
    }
}

static void check_when(const Review *review, const Condition *condition, int first, int last) {
    while (condition && first <= last && !could_be(condition, true, first)) first++;
    if (first > last && !is_cut_short(review->scenario, review->at))
        report(review->loading, review->at->document, review->at->token,
               "This can never apply in a battle that ends after turn %d. Change its numbers, or "
               "give more \"Turns:\".",
               review->scenario->turns);
}

// The first turn at whose end a rule is judged, or 0 if it is judged all along.
static int first_judged(const Scenario *scenario, const VictoryRule *rule) {
    if (rule->turn > 0) return fewer(rule->turn, scenario->turns);
    return rule->at_once ? 0 : scenario->turns;
}

// A game's own rules are written for any scenario, so they may speak of what this one lacks.
static void check_victory(Review *review, const VictoryRule *rule) {
    const Scenario *scenario = review->scenario;
    int first = first_judged(scenario, rule);
    for (const VictoryRule *above = scenario->victory; above < rule; above++)
        if (!above->condition && first_judged(scenario, above) <= first) {
            report(review->loading, rule->origin->document, rule->origin->token,
                   "This never counts, as line %d always decides first. Move that line to the "
                   "end: %s",
                   above->origin->token->line, above->text);
            return;
        }
    if (rule->origin->document->kind != FILE_SCENARIO) return;
    review->at = rule->origin;
    review->side = rule->side;
    check_when(review, rule->condition, first ? first : 1, first ? first : scenario->turns);
    check_condition(review, rule->condition);
}

static void check_special_rule(Review *review, const SpecialRule *rule) {
    if (rule->origin->document->kind != FILE_SCENARIO) return;
    review->at = rule->origin;
    review->side = NO_SIDE;
    check_when(review, rule->proviso, rule->kind == SPECIAL_DEADLINE ? rule->turn : 1,
               review->scenario->turns);
    check_condition(review, rule->proviso);
    check_condition(review, rule->until);
}

void check_aims(Loading *loading, const Scenario *scenario) {
    Review review = {.loading = loading,
                     .scenario = scenario,
                     .tried = ARENA_NEW(loading->arena, Bits, SIDE_COUNT * scenario->place_count),
                     .fitted = ARENA_NEW(loading->arena, Bits, SIDE_COUNT * scenario->place_count)};
    for (int i = scenario->rules->restraint_count; i < scenario->special_count; i++)
        check_special_rule(&review, &scenario->special[i]);
    for (int i = 0; i < scenario->victory_count && !loading_is_swamped(loading); i++)
        check_victory(&review, &scenario->victory[i]);
}
