// Random orders on random maps, under both games and every way of turning. SANDTABLE_EFFORT=50
// plays fifty times as many battles.
#include "battle/door.h"
#include "language/orders.h"
#include "opponent/commander.h"
#include "sandtable.h"
#include "support/check.h"
#include "support/fixture.h"
#include "support/random_map.h"
#include "support/ruler.h"
#include "support/umpire.h"
#include "support/wild_order.h"

#include <stdio.h>
#include <string.h>

static const char *const GAMES[] = {"ohw-dark-ages", "amw-classical"};
static const char *const TURNINGS[] = {
    NULL,
    "measured-wheels",
    NULL,
    "rounded-wheels",
    "no-wheeling-charges",
    "warhammer-turning",
    "kings-of-war-turning",
    "dba-turning",
    "armati-turning",
    "measured-wheels",
};
static const char *const PLAYERS[] = {"random", "aggressive", "aggressive", "aggressive"};
enum { GAME_COUNT = 2, VARIANT_COUNT = GAME_COUNT * sizeof TURNINGS / sizeof *TURNINGS };

// Far more than the longest of these battles needs.
enum { MOST_ORDERS = 20000 };

typedef struct {
    int seed;
    Luck luck;
    const char *house;
    Text map;
    Fixture *fixture;
    Battle *battle;
    Commander *commanders[SIDE_COUNT];
    Text orders; // All that were accepted, and the one in hand.
    const char *move_fault;
    int charges, line_moves;
    Box last_move; // Of the unit that was ordered.
    Length last_cost;
    UnitId ordered;
} Trial;

static void require(const Trial *trial, bool holds, const char *fault) {
    if (holds) return;
    (void)fprintf(stderr, "%s\n%s\n", text_string(&trial->map), text_string(&trial->orders));
    FAIL("Seed %d, with %s: %s", trial->seed, trial->house ? trial->house : "no house rule", fault);
}

static void hear(void *context, const Event *event) {
    Trial *trial = context;
    if (event->kind != EVENT_MOVE) return;
    if (!trial->move_fault) trial->move_fault = umpire_check_move(trial->battle, event);
    trial->charges += event->move.kind == MOVE_CHARGE;
    trial->line_moves += event->move.line_size > 1;
    int id = first_unit(trial->battle->scenario, event->unit.side) + event->unit.number - 1;
    if (id != trial->ordered) return;
    trial->last_move = event->unit.box;
    trial->last_cost = event->move.cost;
    trial->ordered = NO_UNIT;
}

static Commander *commander_called(Trial *trial, const char *name, Side side) {
    Player player = {PLAYER_RANDOM, name, NULL};
    if (strcmp(name, "random") != 0) {
        player.kind = PLAYER_PROGRAM;
        player.program = fixture_program(trial->fixture, name, trial->battle->scenario, side);
    }
    Arena *arena = &trial->fixture->arena;
    return commander_new(trial->battle, side, arena_copy(arena, &player, 1, sizeof player), arena);
}

static void trial_open(Trial *trial, int seed) {
    const char *game = GAMES[seed % GAME_COUNT];
    *trial = (Trial){.seed = seed, .fixture = fixture_new()};
    trial->luck.seed = hash_add(0, (uint64_t)seed);
    trial->house = TURNINGS[seed % VARIANT_COUNT / GAME_COUNT];
    random_map_write(&trial->map, game, fixture_rules(trial->fixture, game, NULL), &trial->luck);
    const Scenario *scenario =
        fixture_scenario(trial->fixture, trial->map.characters, trial->house);
    trial->battle = fixture_battle(trial->fixture, scenario, (uint64_t)seed);
    trial->battle->listener = (Listener){hear, trial};
    for (Side side = RED; side < SIDE_COUNT; side++)
        trial->commanders[side] = commander_called(trial, LUCK_ONE_OF(&trial->luck, PLAYERS), side);
}

static void trial_close(Trial *trial) {
    text_free(&trial->map);
    text_free(&trial->orders);
    fixture_free(trial->fixture);
}

static void check_preview(const Trial *trial, const Preview *preview) {
    Vec promised = base_point(base_of(&preview->end), 1, 1);
    require(trial, ruler_distance(promised, base_point(base_of(&trial->last_move), 1, 1)) < SLACK,
            "the preview ends elsewhere");
    require(trial, fabs(preview->cost - trial->last_cost) < SLACK, "the preview costs otherwise");
}

static void check_reason(const Trial *trial, const Order *order, const Refusal *refusal) {
    Text reason = {0};
    refusal_write(&reason, trial->battle, order, refusal);
    const char *words = text_string(&reason);
    require(trial, *words && !strchr(words, '{') && !strstr(words, "nan"), words);
    text_free(&reason);
}

// Returns whether it was accepted. Either way it is left as the last line of `trial->orders`.
static bool give(Trial *trial, const Order *order) {
    Battle *battle = trial->battle;
    order_write(&trial->orders, battle->scenario, order);
    uint64_t before = state_hash(battle->state);
    Preview preview = battle_preview(battle, order);
    require(trial, state_hash(battle->state) == before, "a preview changed the battle");

    Refusal refusal;
    trial->ordered = order->unit;
    if (battle_apply(battle, order, &refusal) != ORDER_APPLIED) {
        require(trial, state_hash(battle->state) == before, "a refusal changed the battle");
        require(trial, preview.refusal.kind == refusal.kind, "the preview judged otherwise");
        check_reason(trial, order, &refusal);
        return false;
    }
    require(trial, preview.refusal.kind == REFUSED_NOTHING, "the preview refused it");
    if (order->kind != ORDER_END && trial->ordered == NO_UNIT) check_preview(trial, &preview);
    const char *fault = trial->move_fault ? trial->move_fault : umpire_check_table(battle);
    require(trial, !fault, fault);
    return true;
}

// Some battles are the commanders' alone, and in others few orders are. Returns whether it is wild.
static bool choose_order(Trial *trial, Order *order) {
    int wildness = trial->seed / VARIANT_COUNT % 3 * 4;
    bool wild = luck_pick(&trial->luck, wildness + 1) > 0;
    if (wild)
        wild_order(trial->battle, &trial->luck, order);
    else
        commander_decide(trial->commanders[trial->battle->state->side], order);
    return wild;
}

static void keep_if(Trial *trial, bool accepted, size_t start) {
    if (accepted)
        text_add_char(&trial->orders, '\n');
    else
        text_truncate(&trial->orders, start);
}

TEST(no_order_ever_breaks_the_rules) {
    int charges = 0, line_moves = 0, wild_accepted = 0, refused = 0;
    for (int seed = 0; seed < luck_cases(6 * VARIANT_COUNT); seed++) {
        Trial trial;
        trial_open(&trial, seed);
        for (int count = 0; trial.battle->state->stage != STAGE_OVER; count++) {
            require(&trial, count < MOST_ORDERS, "the battle does not end");
            Order order;
            size_t start = trial.orders.length;
            bool wild = choose_order(&trial, &order);
            bool accepted = give(&trial, &order);
            require(&trial, accepted || wild, "a commander's order was refused");
            keep_if(&trial, accepted, start);
            wild_accepted += wild && accepted;
            refused += !accepted;
        }
        charges += trial.charges;
        line_moves += trial.line_moves;
        trial_close(&trial);
    }
    // So that the checks cannot pass for want of anything happening.
    assert_in_range(charges, 100, INT32_MAX);
    assert_in_range(line_moves, 20, INT32_MAX);
    assert_in_range(wild_accepted, 1000, INT32_MAX);
    assert_in_range(refused, 1000, INT32_MAX);
}

static StFile read_map(void *context, const char *path, bool typed) {
    (void)typed;
    const Text *map = context;
    if (strcmp(path, "map.scenario") != 0) return (StFile){0};
    return (StFile){map->characters, map->length, NULL};
}

static StSetup *load_setup(Trial *trial, const char *red, const char *blue) {
    StChoice choice = {"map.scenario", &trial->house, trial->house ? 1 : 0, .players = {red, blue}};
    char *problem = NULL;
    StSetup *setup = st_setup_load(&(StFiles){read_map, &trial->map}, &choice, &problem);
    require(trial, setup != NULL, problem);
    return setup;
}

static void step_on(const Trial *trial, StGame *game) {
    char *problem = NULL;
    while (st_game_status(game) == ST_WAITS_TO_STEP) {
        bool stepped = st_game_step(game, &problem);
        require(trial, stepped, problem);
    }
}

// As saved and read again.
static void check_record(const Trial *trial, StGame *game) {
    size_t size;
    char *problem = NULL;
    const char *saved = st_record_text(st_game_record(game), &size);
    StRecord *record = st_record_read("saved", saved, size, &problem);
    bool verified = record && st_record_verify(record, &problem);
    require(trial, verified, problem);
    st_record_free(record);
}

static void order_and_undo(const Trial *trial, StGame *game, const char *line) {
    char *before = st_game_describe(game, ST_ABOUT_UNITS);
    int events = st_record_summarise(st_game_record(game)).events;
    if (st_game_order(game, line, NULL)) require(trial, st_game_undo(game, NULL), "no undo");
    char *after = st_game_describe(game, ST_ABOUT_UNITS);
    require(trial, strcmp(before, after) == 0, "undo left a unit changed");
    require(trial, st_record_summarise(st_game_record(game)).events == events, "undo left events");
    free(before);
    free(after);
}

static void type_next_order(Trial *trial, StGame *game) {
    Order order;
    choose_order(trial, &order);
    size_t start = trial->orders.length;
    bool accepted = give(trial, &order);
    const char *line = text_string(&trial->orders) + start;
    if (luck_one_in(&trial->luck, 8))
        order_and_undo(trial, game, luck_one_in(&trial->luck, 2) ? line : "end");
    require(trial, st_game_order(game, line, NULL) == accepted, "typed, it is judged otherwise");
    keep_if(trial, accepted, start);
}

// A battle that never saw an undo is fought beside the game, and must end with the same hash.
TEST(undo_restores_everything_and_the_record_verifies) {
    for (int i = 0; i < luck_cases(VARIANT_COUNT); i++) {
        Trial trial;
        trial_open(&trial, i + VARIANT_COUNT);
        StSetup *setup = load_setup(&trial, "human", "human");
        StGame *game = st_game_new(setup, (uint64_t)trial.seed);
        step_on(&trial, game);
        while (trial.battle->state->stage != STAGE_OVER) type_next_order(&trial, game);
        StSummary summary = st_record_summarise(st_game_record(game));
        require(&trial, summary.finished && summary.hash == state_hash(trial.battle->state),
                "the game with undos ended otherwise");
        check_record(&trial, game);
        st_game_free(game);
        st_setup_free(setup);
        trial_close(&trial);
    }
}

TEST(every_record_of_opponents_verifies) {
    for (int seed = 0; seed < luck_cases(VARIANT_COUNT); seed++) {
        Trial trial;
        trial_open(&trial, seed);
        const char *red = LUCK_ONE_OF(&trial.luck, PLAYERS);
        StSetup *setup = load_setup(&trial, red, LUCK_ONE_OF(&trial.luck, PLAYERS));
        StGame *game = st_game_new(setup, (uint64_t)seed);
        step_on(&trial, game);
        assert_int_equal(st_game_status(game), ST_OVER);
        check_record(&trial, game);
        st_game_free(game);
        st_setup_free(setup);
        trial_close(&trial);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_order_ever_breaks_the_rules),
        cmocka_unit_test(undo_restores_everything_and_the_record_verifies),
        cmocka_unit_test(every_record_of_opponents_verifies),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
