// Armies cross random maps of rivers, woods and gaps, under each kind of movement. Nearly every
// unit that has a way must arrive within half as long again as its shortest time, and its wait in
// the queue. SANDTABLE_EFFORT=10 makes it a measure.
//
// SANDTABLE_VERBOSE prints the maps on which a unit was late, and ONLY picks kinds of movement.
//
// The shortest time owes nothing to the opponents' planning. It is from a breadth-first search
// over a fan of legal moves, by the unit alone. The wait is whatever of its moves it leaves unused
// while it is close behind a friend who is still on the way, and who arrives before it.
#include "support/check.h"
#include "support/fixture.h"
#include "support/luck.h"

#include "engine/door.h"
#include "geometry/angle.h"
#include "opponent/commander.h"
#include "support/generated.h"
#include "table/footprints/standing.h"
#include "table/movement/model_moves.h"
#include "table/movement/move.h"
#include "table/movement/move_cost.h"

#include <stdio.h>
#include <string.h>

// In inches.
enum { TABLE = 54, ARMY = 5, TURNS = 90 };
enum { CELLS = 2 * TABLE, BEAM = 48, FAN = 96, NEVER = 1000 };
#define INCH 25.4

typedef struct {
    const char *name, *rules;
    const char *units[3];
    double frontage; // Of the widest.
    int in_time;     // The percentage that must be. The aim is 99 for all.
} Movement;

#define DARK_AGES(name, house, in_time)                                                            \
    { name, "ohw-dark-ages" house, {"Infantry", "Cavalry", "Skirmishers"}, 5, in_time }

static const Movement MOVEMENTS[] = {
    DARK_AGES("free moves", "", 95),
    DARK_AGES("measured wheels", "\nHouse rules: measured-wheels", 95),
    DARK_AGES("pivots", "\nHouse rules: kings-of-war-turning", 95),
    DARK_AGES("wheels and side steps", "\nHouse rules: warhammer-turning", 95),
    DARK_AGES("wheel or advance", "\nHouse rules: armati-turning", 90),
    {"one wheel a move", "amw-classical", {"Warband", "Heavy Cavalry", "Light Infantry"}, 3.2, 95},
    {"ranks",
     "aos-2015\nHouse rules: fantasy-troops, ranked-units",
     {"20 Spearmen, 5 wide", "10 Spearmen, 5 wide", "15 Spearmen, 5 wide"},
     5,
     95},
    {"loose models",
     "aos-2015\nHouse rules: fantasy-troops",
     {"20 Spearmen, 5 wide", "6 Guard, 3 wide", "10 Raiders, 5 wide"},
     3,
     95},
};

static void write_point(Text *text, double east, double north) {
    text_format(text, "(%dmm, %dmm)", (int)(east * INCH), (int)(north * INCH));
}

static void write_blob(Text *text, Luck *luck, int number, double south, double north) {
    double east = luck_between(luck, 5, TABLE - 5);
    double middle = luck_between(luck, south, north);
    int corners = 4 + luck_pick(luck, 3);
    Angle start = luck_between(luck, 0, 90);
    text_format(text, "  piece%d: %s inside ", number, luck_one_in(luck, 2) ? "lake" : "woods");
    for (int i = 0; i < corners; i++) {
        Vec out = vec_scale(heading(start + 360.0 * i / corners), luck_between(luck, 2, 4.5));
        write_point(text, east + out.x, middle + out.y);
        text_add(text, i + 1 < corners ? ", " : "\n");
    }
}

static void write_river(Text *text, Luck *luck, double frontage) {
    text_add(text, "  the river: river through ");
    for (int i = 0; i < 3; i++) {
        write_point(text, i * TABLE / 2.0, luck_between(luck, 26, 31));
        text_add(text, ", ");
    }
    text_add(text, "2\" wide\n");
    for (int i = luck_pick(luck, 2); i < 2; i++) {
        double width = frontage * luck_between(luck, 1.15, 2);
        double west = luck_between(luck, 1, TABLE - 1 - width);
        text_format(text, "  ford%d: ford from ", i);
        write_point(text, west, 24);
        text_add(text, " to ");
        write_point(text, west + width, 33);
        text_add(text, "\n");
    }
}

static const char *write_map(Fixture *fixture, const Movement *movement, Luck *luck) {
    Text text = {0};
    text_format(&text, "Scenario: March\nRules: %s\nTable: %d\" by %d\"\nTurns: %d\n",
                movement->rules, TABLE, TABLE, TURNS);
    int west = 2 + luck_pick(luck, 20);
    text_format(&text, "First player: Red\nTerrain:\n  the hill: hill from (%d, 1) to (%d, 14)\n",
                west, west + 26);
    bool has_river = !luck_one_in(luck, 4);
    if (has_river) write_river(&text, luck, movement->frontage);
    for (int i = has_river ? 2 + luck_pick(luck, 2) : 7; i > 0; i--)
        write_blob(&text, luck, i, 19, 36);
    text_add(&text, "Red:\n");
    west = 5 + luck_pick(luck, 26);
    for (int i = 0; i < ARMY; i++) {
        // Drawn apart, since compilers work out arguments in different orders.
        const char *unit = LUCK_ONE_OF(luck, movement->units);
        text_format(&text, "  %s at (%d, %d), facing %s\n", unit, west + 7 * (i % 3),
                    i < 3 ? 44 : 50, luck_one_in(luck, 8) ? "east" : "south");
    }
    text_format(&text, "Blue:\n  %s at (50, 50), facing north\n", movement->units[1]);
    text_add(&text, "Special rules:\n  Blue may not act.\n"
                    "Victory:\n  Red wins if it holds the hill.\n");
    return arena_take(&fixture->arena, &text);
}

// By half-inch cell: how far it is to the hill for a disc as wide as the unit.
typedef struct {
    float to_go[CELLS][CELLS];
} Field;

static void flood(Field *field, const Mover *mover, PlaceId hill) {
    static int queue[CELLS * CELLS];
    static bool open[CELLS][CELLS];
    const Scenario *scenario = mover->battle->scenario;
    Length half = 0.68 * mover->box.half_width;
    int count = 0;
    for (int x = 0; x < CELLS; x++)
        for (int y = 0; y < CELLS; y++) {
            Box box = {{(x + 0.5) * INCH / 2, (y + 0.5) * INCH / 2}, {0, 1}, half, half};
            open[x][y] = mover_fits(mover, &box, &(Blocker){0});
            box = box_grown(&box, mover->box.half_width - half);
            bool there = open[x][y] && place_holds(scenario, hill, &box);
            field->to_go[x][y] = there ? 0 : NEVER;
            if (there) queue[count++] = x * CELLS + y;
        }
    for (int i = 0; i < count; i++)
        for (int way = 0; way < 9; way++) {
            int x = queue[i] / CELLS + way / 3 - 1;
            int y = queue[i] % CELLS + way % 3 - 1;
            if (x < 0 || y < 0 || x >= CELLS || y >= CELLS || !open[x][y] ||
                field->to_go[x][y] < NEVER)
                continue;
            field->to_go[x][y] =
                field->to_go[queue[i] / CELLS][queue[i] % CELLS] + (way % 2 ? 1 : 1.41F);
            queue[count++] = x * CELLS + y;
        }
}

typedef struct {
    Box box;
    double to_go;
} Pose;

static int compare_poses(const void *one, const void *other) {
    const Pose *a = one;
    const Pose *b = other;
    const double gaps[] = {a->to_go - b->to_go, a->box.centre.x - b->box.centre.x,
                           a->box.centre.y - b->box.centre.y, a->box.facing.x - b->box.facing.x};
    for (size_t i = 0; i < COUNT(gaps); i++)
        if (gaps[i] != 0) return gaps[i] < 0 ? -1 : 1;
    return 0;
}

// One of the fan: a turn, and then all that is left of the move, half of that or none.
static bool try_move(const Mover *mover, int which, Move *move) {
    static const Angle WHEELS[] = {0, 10, -10, 22, -22, 30, -30, 45, -45, 90, -90, 60, -60};
    const Turning *turning = &mover->type->turning;
    double share = (which % 3) / 2.0;
    int turn = which / 3;
    if (turning->free_moving) {
        Length way = mover->type->move * (1 + 2 * share) / 3;
        Vec point = vec_along(mover->box.centre, heading(turn * 3 * 360.0 / FAN), way);
        return judge_free_move(mover, point, NULL, move, &(Refusal){0});
    }
    if (turn >= 2 * (int)COUNT(WHEELS)) return false;
    MoveCost costing = move_cost_open(turning, &mover->box, mover->type->move, false);
    move->steps.count = 0;
    if (turn >= (int)COUNT(WHEELS)) steps_add(&move->steps, STEP_ABOUT_FACE, 0);
    steps_add(&move->steps, STEP_WHEEL, WHEELS[turn % (int)COUNT(WHEELS)]);
    for (int i = 0; i < move->steps.count; i++)
        if (!move_cost_add(&costing, move->steps.items[i], &(Refusal){0})) return false;
    steps_add(&move->steps, STEP_ADVANCE,
              share * move_cost_advance_left(&costing, mover->type->move));
    return move->steps.count > 0 && judge_steps(mover, NULL, move, &(Refusal){0});
}

// Keeps the most promising poses that are not much like one another.
static int thin_out(Pose *poses, int count, Pose *kept) {
    qsort(poses, (size_t)count, sizeof *poses, compare_poses);
    int left = 0;
    for (int i = 0; i < count && left < BEAM; i++) {
        bool is_new = true;
        for (int j = 0; j < left && is_new; j++)
            is_new = !vec_within(kept[j].box.centre, poses[i].box.centre, INCH) ||
                     !vec_within(kept[j].box.facing, poses[i].box.facing, 0.3);
        if (is_new) kept[left++] = poses[i];
    }
    return left;
}

// A loose unit is as quick as one of its models, and the tail that follows it through a gap.
static int shortest_time(const Battle *battle, UnitId id, PlaceId hill) {
    static Field field;
    static Pose reached[BEAM * FAN];
    Mover mover = mover_of(battle, id);
    bool is_loose = mover.loose;
    if (is_loose) mover = model_mover(&mover, mover.box.centre);
    mover.absent = mover.passable = bits_all();
    mover.loose = false;
    flood(&field, &mover, hill);
    Pose beam[BEAM] = {{mover.box, 0}};
    for (int turn = 1, width = 1; turn <= TURNS / 2; turn++) {
        int count = 0;
        for (int i = 0; i < width * FAN; i++) {
            Move move;
            mover.box = beam[i / FAN].box;
            if (!try_move(&mover, i % FAN, &move)) continue;
            if (place_holds(battle->scenario, hill, &move.to)) return turn + is_loose;
            Vec at = vec_scale(move.to.centre, 2 / INCH);
            reached[count++] = (Pose){move.to, field.to_go[(int)at.x][(int)at.y]};
        }
        width = thin_out(reached, count, beam);
    }
    return NEVER;
}

// Gives the turn from which each unit is on the hill, and where it stood after each turn.
static void march(Fixture *fixture, Battle *battle, PlaceId hill, int *arrivals,
                  Box (*tracks)[ARMY]) {
    Commander *commanders[SIDE_COUNT];
    for (Side side = RED; side < SIDE_COUNT; side++) {
        const Program *program = fixture_program(
            fixture, "Opponent: Marcher\nOrders:\n  1. Each unit occupies the hill.\n",
            battle->scenario, side);
        Player player = {.kind = PLAYER_PROGRAM, .program = program};
        commanders[side] = commander_new(battle, side, &player, &fixture->arena);
    }
    for (UnitId id = 0; id < (UnitId)ARMY; id++) {
        arrivals[id] = NEVER;
        tracks[0][id] = *box_of(battle, id);
    }
    for (int left = ARMY; left > 0 && battle->state->stage != STAGE_OVER;) {
        Order order;
        commander_decide(commanders[battle->state->side], &order);
        assert_int_equal(battle_apply(battle, &order, &(Refusal){0}), ORDER_APPLIED);
        left = 0;
        for (UnitId id = 0; id < (UnitId)ARMY; id++) {
            bool there = unit_stands_in(battle, id, hill);
            arrivals[id] = there ? fewer(arrivals[id], battle->state->turn) : NEVER;
            left += !there;
            tracks[battle->state->turn][id] = *box_of(battle, id);
        }
    }
}

static double wait_in_queue(Box (*tracks)[ARMY], const int *arrivals, UnitId id, Length move) {
    double wait = 0;
    for (int turn = 1; turn < arrivals[id] && arrivals[id] < NEVER; turn++) {
        const Box *was = &tracks[turn - 1][id];
        const Box *is = &tracks[turn][id];
        bool queues = false;
        for (UnitId other = 0; other < (UnitId)ARMY; other++)
            queues |= other != id && arrivals[other] >= turn && arrivals[other] <= arrivals[id] &&
                      boxes_separation(is, &tracks[turn][other]) < move + 2 * is->half_width;
        Length went = vec_distance(was->centre, is->centre) +
                      is->half_width * vec_distance(was->facing, is->facing);
        wait += queues * greatest(1 - went / move, 0);
    }
    return wait;
}

typedef struct {
    int units, in_time, arrived;
} Tally;

// The terrain of a generated river crossing, with room behind it for the army to start from.
static const char *write_country(Fixture *fixture, const Movement *movement, int seed) {
    Text made = {0};
    assert_true(generated_write(&made, "ohw-dark-ages", "crossing", (uint64_t)seed));
    const char *terrain = strstr(text_string(&made), "Terrain:\n") + strlen("Terrain:\n");
    Text text = {0};
    text_format(&text, "Scenario: March\nRules: %s\nTable: 36\" by %d\"\nTurns: %d\n",
                movement->rules, TABLE, TURNS);
    text_add(&text, "First player: Red\nTerrain:\n  the hill: hill from (1, 1) to (35, 12)\n");
    text_add_bytes(&text, terrain, (size_t)(strstr(terrain, "\n\n") - terrain));
    text_add(&text, "\nRed:\n");
    for (int i = 0; i < ARMY; i++)
        text_format(&text, "  %s at (%d, %d), facing south\n", movement->units[i % 3],
                    6 + 7 * (i % 3), i < 3 ? 44 : 50);
    text_format(&text, "Blue:\n  %s at (32, 50), facing north\n", movement->units[1]);
    text_add(&text,
             "Special rules:\n  Blue may not act.\nVictory:\n  Red wins if it holds the hill.\n");
    text_free(&made);
    return arena_take(&fixture->arena, &text);
}

static void cross_a_map(const Movement *movement, int seed, bool is_generated, Tally *tally) {
    Fixture *fixture = fixture_new();
    Luck luck = {(uint64_t)seed, 0};
    const char *map =
        is_generated ? write_country(fixture, movement, seed) : write_map(fixture, movement, &luck);
    Battle *battle = fixture_battle(fixture, fixture_scenario(fixture, map, NULL), 1);
    PlaceId hill = battle->scenario->terrain.ids[0];
    int shortest[ARMY];
    int arrivals[ARMY];
    Box tracks[TURNS + 1][ARMY];
    for (UnitId id = 0; id < (UnitId)ARMY; id++) shortest[id] = shortest_time(battle, id, hill);
    march(fixture, battle, hill, arrivals, tracks);
    for (UnitId id = 0; id < (UnitId)ARMY; id++) {
        if (shortest[id] == NEVER) continue;
        int allowed = (int)ceil(1.5 * shortest[id] +
                                wait_in_queue(tracks, arrivals, id, type_of(battle, id)->move));
        tally->units++;
        tally->arrived += arrivals[id] < NEVER;
        tally->in_time += arrivals[id] <= allowed;
        if (arrivals[id] > allowed && getenv("SANDTABLE_VERBOSE"))
            printf("# %s, map %d: Red%d took %d turns of %d, and could have taken %d.\n%s",
                   movement->name, seed, id + 1, arrivals[id], allowed, shortest[id], map);
    }
    fixture_free(fixture);
}

TEST(units_that_have_a_way_arrive_in_good_time) {
    const char *only = getenv("ONLY");
    bool all_do = true;
    for (const Movement *each = MOVEMENTS; each < MOVEMENTS + COUNT(MOVEMENTS); each++) {
        Tally tally = {0};
        if (only && !strstr(each->name, only)) continue;
        for (int seed = 0; seed < luck_cases(4); seed++) cross_a_map(each, seed, false, &tally);
        print_message("%s: of %d units, %d arrived, %d in time.\n", each->name, tally.units,
                      tally.arrived, tally.in_time);
        all_do &= tally.units > 0 && 100 * tally.in_time >= each->in_time * tally.units;
    }
    assert_true(all_do);
}

TEST(units_find_their_way_across_generated_country) {
    for (const Movement *each = MOVEMENTS; each < MOVEMENTS + 2; each++) {
        Tally tally = {0};
        for (int seed = 0; seed < luck_cases(3); seed++) cross_a_map(each, seed, true, &tally);
        print_message("%s, in generated country: of %d units, %d arrived, %d in time.\n",
                      each->name, tally.units, tally.arrived, tally.in_time);
        assert_true(tally.units > 0 && tally.arrived == tally.units);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(units_that_have_a_way_arrive_in_good_time),
        cmocka_unit_test(units_find_their_way_across_generated_country),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
