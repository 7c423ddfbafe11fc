#include "state/announce.h"

#include "state/counters.h"

static void show_models(const Battle *battle, UnitId id, UnitView *view) {
    const Unit *unit = unit_of(battle, id);
    const UnitType *type = type_of(battle, id);
    view->has_bases = true;
    view->full_bases = unit_recruit(battle, id)->models;
    view->ranked = unit->formation == FORMATION_RANKED;
    view->loose = unit->formation == FORMATION_LOOSE;
    view->round_bases = type->round_bases;
    view->base_width = type->base_width;
    view->base_depth = type->base_depth;
    view->champion = unit->champion;
    view->standard = type->standard;
    view->musician = type->musician;
    if (unit->status != UNIT_ON_TABLE) return;
    Vec *centres = battle->shown + unit->first_model;
    for (int i = 0; i < unit->bases; i++) centres[i] = models_of(battle, id)[i].centre;
    view->models = centres;
}

UnitView unit_view(const Battle *battle, UnitId id) {
    if (id == NO_UNIT) return (UnitView){0};
    const Unit *unit = unit_of(battle, id);
    const UnitType *type = type_of(battle, id);
    UnitView view = {
        .side = side_of(battle, id),
        .number = unit_number(battle->scenario, id),
        .type = type->name,
        .name = unit_name(battle, id),
        .symbol = type->symbol,
        .box = unit->box,
        .hits = unit->hits,
        .hits_a_base = type->hits_a_base,
        .bases = unit->bases,
        .files = unit->files,
        .full_bases = type->bases,
        .has_bases = type->bases > 1 || attacks_read(battle->rules, FACT_BASES),
        .in_melee = unit_in_melee(unit),
        .champion = NO_MODEL,
    };
    if (unit->formation != FORMATION_BLOCK) show_models(battle, id, &view);
    CounterView *readings = battle->readings + (ptrdiff_t)id * MAX_UNIT_COUNTERS;
    view.reading_count = counters_read(battle, id, readings);
    view.readings = view.reading_count > 0 ? readings : NULL;
    return view;
}

Event event_about(const Battle *battle, EventKind kind, UnitId unit, UnitId target) {
    return (Event){
        .kind = kind,
        .turn = battle->state->turn,
        .side = battle->state->side,
        .unit = unit_view(battle, unit),
        .target = unit_view(battle, target),
        .rule = NO_RULE,
        .overruled = battle->overruling,
    };
}

void announce(const Battle *battle, const Event *event) {
    battle->listener.hear(battle->listener.context, event);
}

static PlaceView place_view(const Battle *battle, const Place *place) {
    bool terrain = place->role == PLACE_TERRAIN;
    return (PlaceView){
        .name = place->name,
        .shown_name = place->shown_name,
        .kind = terrain ? place->kind_word : NULL,
        .look = terrain ? battle->rules->terrain_kinds[place->kind].look : LOOK_PLAIN,
        .outline = place->outline.points,
        .outline_count = place->outline.count,
        .path = place->path,
        .path_count = place->path_count,
    };
}

void announce_start(const Battle *battle) {
    if (!is_heard(battle)) return;
    const Scenario *scenario = battle->scenario;
    PlaceView places[MAX_PLACES];
    int count = 0;
    for (PlaceId id = EDGE_COUNT; id < scenario->place_count; id++)
        if (scenario->places[id].role != PLACE_CELL)
            places[count++] = place_view(battle, &scenario->places[id]);
    Event event = event_about(battle, EVENT_START, NO_UNIT, NO_UNIT);
    event.start = (StartEvent){
        .scenario = scenario->name,
        .briefing = scenario->briefing,
        .rules = battle->rules->name,
        .house_rules = battle->rules->house_names,
        .house_count = battle->rules->house_count,
        .seed = battle->dice.seed,
        .width = scenario->width,
        .depth = scenario->depth,
        .measure = scenario->measure,
        .turns = scenario->turns,
        .alternates = battle->rules->alternates,
        .side_names = {scenario->armies[RED].name, scenario->armies[BLUE].name},
        .places = places,
        .place_count = count,
    };
    announce(battle, &event);
}

void announce_army(const Battle *battle, Side side, int roll) {
    if (!is_heard(battle)) return;
    UnitView units[MAX_UNITS_A_SIDE];
    const Rules *rules = battle->rules;
    const Army *army = &battle->scenario->armies[side];
    int count = army->unit_count;
    int row = roll > 0 ? roll - 1 : 0;
    int points = 0;
    for (int i = 0; i < count; i++) {
        UnitId id = (UnitId)(first_unit(battle->scenario, side) + i);
        units[i] = unit_view(battle, id);
    }
    for (int i = 0; rules->points >= 0 && i < true_army(army)->unit_count; i++) {
        Recruit recruit = army_recruit(true_army(army), row, i);
        points += recruit_bases(rules, &recruit) *
                  rules->types[recruit.type].values[rules->points].roll.bonus;
    }
    Event event = event_about(battle, EVENT_ARMY, NO_UNIT, NO_UNIT);
    event.side = side;
    event.army = (ArmyEvent){roll, units, count, points, army->blinds.listing[row]};
    announce(battle, &event);
}

void announce_table(const Battle *battle, Side side) {
    if (!is_heard(battle)) return;
    UnitView units[MAX_UNITS];
    for (int i = 0; i < battle->everyone.count; i++)
        units[i] = unit_view(battle, battle->everyone.ids[i]);
    Event event = event_about(battle, EVENT_TABLE, NO_UNIT, NO_UNIT);
    event.side = side;
    event.table = (TableEvent){units, battle->everyone.count};
    announce(battle, &event);
}

// The smallest named place that holds the box.
static const char *place_name_at(const Scenario *scenario, const Box *box) {
    const Place *best = NULL;
    for (PlaceId id = EDGE_COUNT; id < scenario->place_count; id++) {
        const Place *place = &scenario->places[id];
        if (place->role == PLACE_CELL || !place_holds(scenario, id, box)) continue;
        if (!best || polygon_area(&place->outline) <= polygon_area(&best->outline)) best = place;
    }
    return best ? best->shown_name : NULL;
}

void announce_move(const Battle *battle, UnitId unit, UnitId target, int rule, MoveEvent move) {
    if (!is_heard(battle)) return;
    const Turning *turning = &type_of(battle, unit)->turning;
    Event event = event_about(battle, EVENT_MOVE, unit, target);
    event.rule = rule;
    event.move = move;
    event.move.place = place_name_at(battle->scenario, box_of(battle, unit));
    event.move.wheels_on_corner =
        !turning->free_moving && turning->pivot == TURN_ABOUT_FRONT_CORNER;
    if (move.line_size == 0) event.move.line_size = 1;
    announce(battle, &event);
}

void announce_effect(const Battle *battle, UnitId unit, const char *rule) {
    if (!is_heard(battle)) return;
    Event event = event_about(battle, EVENT_EFFECT, unit, NO_UNIT);
    event.effect = (EffectEvent){.rule = rule};
    announce(battle, &event);
}
