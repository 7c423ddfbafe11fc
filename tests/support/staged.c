#include "support/staged.h"

#include "geometry/angle.h"

#define AREA(west, south, east, north)                                                             \
    .outline = (const Vec[]){{(west)*INCH, (south)*INCH},                                          \
                             {(east)*INCH, (south)*INCH},                                          \
                             {(east)*INCH, (north)*INCH},                                          \
                             {(west)*INCH, (north)*INCH}},                                         \
    .outline_count = 4

static const PlaceView PLACES[] = {
    {"the hill", "Mount Badon", "hill", .look = LOOK_HILL, AREA(6, 18, 24, 24)},
    {"the wood", "the wood", "woods", .look = LOOK_WOODS, AREA(18, 12, 24, 18)},
    {"D4", "D4", NULL, .look = LOOK_PLAIN, AREA(12, 18, 18, 24)},
    {"D3", "D3", NULL, .look = LOOK_PLAIN, AREA(18, 18, 24, 24)},
};

Event staged_start(void) {
    StartEvent start = {
        .scenario = "Mount Badon",
        .rules = "Dark Ages",
        .seed = 7,
        .width = 36 * INCH,
        .depth = 36 * INCH,
        .turns = 15,
        .side_names = {"the Britons", "Blue"},
        .players = {"Warlord Babbage", "human"},
        .places = PLACES,
        .place_count = sizeof PLACES / sizeof *PLACES,
    };
    return (Event){.kind = EVENT_START, .side = NO_SIDE, .rule = NO_RULE, .start = start};
}

UnitView staged_unit(Side side, int number, double east, double north, Angle facing) {
    return (UnitView){
        .side = side,
        .number = number,
        .type = "Infantry",
        .box = {{east * INCH, north * INCH}, heading(facing), 2.5 * INCH, 1.25 * INCH},
        .hits_a_base = 15,
        .bases = 1,
        .files = 1,
        .full_bases = 1,
    };
}

UnitView staged_bases(Side side, int number, Vec centre, Angle facing) {
    UnitView unit = staged_unit(side, number, 0, 0, 0);
    unit.box = (Box){centre, heading(facing), 40, 20};
    unit.bases = unit.full_bases = unit.hits_a_base = 4;
    unit.files = 2;
    unit.has_bases = true;
    return unit;
}

UnitView staged_models(Side side, int number, bool ranked) {
    static const Vec ROW[] = {{160, 100}, {180, 100}, {200, 100}, {220, 100}, {240, 100}};
    UnitView unit = staged_bases(side, number, ROW[2], 0);
    unit.type = "Guard";
    unit.box.half_width = 50;
    unit.box.half_depth = 10;
    unit.bases = unit.full_bases = unit.files = 5;
    unit.hits_a_base = 2;
    unit.ranked = ranked;
    unit.loose = unit.round_bases = !ranked;
    unit.base_width = unit.base_depth = 20;
    unit.models = ROW;
    unit.champion = -1;
    return unit;
}

Event staged_event(EventKind kind, UnitView unit) {
    return (Event){.kind = kind, .turn = 1, .side = unit.side, .unit = unit, .rule = NO_RULE};
}

Event staged_move(MoveKind kind, UnitView from, UnitView to) {
    Event event = staged_event(EVENT_MOVE, to);
    event.move = (MoveEvent){.kind = kind, .from = from.box, .line_size = 1};
    return event;
}

Event staged_table(int turn, Side side, const UnitView *units, int count) {
    return (Event){
        .kind = EVENT_TABLE, .turn = turn, .side = side, .rule = NO_RULE, .table = {units, count}};
}
