#include "support/proving_ground.h"

#include "base/hash.h"
#include "engine/checks/workable.h"
#include "engine/door.h"
#include "opponent/commander.h"
#include "support/check.h"

#include <string.h>

enum { SEEDS = 2 };

static const char SCENARIO[] = "Scenario: Wordings\nRules: ohw-dark-ages\nTable: 48\" by 36\"\n"
                               "Turns: 14\nTerrain:\n"
                               "  the hill: hill from (12, 14) to (24, 20)\n"
                               "  the wood: woods from (30, 18) to (36, 24)\n"
                               "  the road: road through (42, 0), (42, 36), 6\" wide\n"
                               "Red:\n"
                               "  Cavalry at (6, 32), facing south\n"
                               "  Infantry at (15, 17), facing south\n"
                               "  Infantry at (19, 30), facing south\n"
                               "  Warband at (26, 32), facing south\n"
                               "  Skirmishers at (33, 28), facing south\n"
                               "  Cavalry at (42, 32), facing south\n"
                               "Blue:\n"
                               "  Cavalry at (5, 3), facing north\n"
                               "  Warband at (12, 3), facing north\n"
                               "  Infantry at (19, 3), facing north\n"
                               "  Skirmishers at (26, 3), facing north\n"
                               "  Infantry at (33, 3), facing north\n"
                               "  Warband at (41, 3), facing north\n"
                               "Victory:\n"
                               "  A side wins if at the end only its units are on the hill.\n";

// An order shows best among units that stand idle, and a restraint among those that do not.
static const char *const LAST_RULES[] = {"Each unit holds.", "Each unit attacks the closest enemy.",
                                         "Each unit moves toward the wood."};

uint64_t battle_outcome(Fixture *fixture, const Scenario *scenario, const Player *players,
                        int seed) {
    Battle *battle = fixture_battle(fixture, scenario, (uint64_t)seed);
    Commander *commanders[SIDE_COUNT];
    for (Side side = RED; side < SIDE_COUNT; side++)
        commanders[side] = commander_new(battle, side, &players[side], &fixture->arena);
    while (battle->state->stage != STAGE_OVER) {
        Order order;
        commander_decide(commanders[battle->state->side], &order);
        assert_int_equal(battle_apply(battle, &order, &(Refusal){0}), ORDER_APPLIED);
    }
    uint64_t hash = 0;
    for (UnitId id = 0; id < battle->state->unit_count; id++)
        hash = hash_add(hash, battle->sites[id].pose_hash + (uint64_t)unit_of(battle, id)->hits);
    return hash;
}

static void write_opponent(Text *file, const char *rules) {
    text_add(file, "Opponent: On test\nScenario: proving-ground\nOrders:\n");
    for (const char *at = rules; *at; at++) text_add_char(file, *at == '|' ? '\n' : *at);
}

uint64_t battles_under(const char *rules) {
    Fixture *fixture = fixture_new();
    const Scenario *scenario = fixture_scenario(fixture, SCENARIO, NULL);
    Player players[] = {
        {PLAYER_PROGRAM, "On test", NULL},
        {PLAYER_PROGRAM, "Rival", fixture_program(fixture, "aggressive", scenario, BLUE)}};
    uint64_t hash = 0;
    for (size_t i = 0; i < COUNT(LAST_RULES); i++) {
        Text file = {0};
        write_opponent(&file, rules);
        text_format(&file, "\n99. %s\n", LAST_RULES[i]);
        players[RED].program = fixture_program(fixture, text_string(&file), scenario, RED);
        text_free(&file);
        for (int seed = 1; seed <= SEEDS; seed++)
            hash = hash_add(hash, battle_outcome(fixture, scenario, players, seed));
    }
    fixture_free(fixture);
    return hash;
}

const char *explained_opponent(Fixture *fixture, const char *name) {
    Explanations rules = {0};
    if (!check_choice(&fixture->loader, name, NULL, 0, &rules)) return NULL;
    Text text = {0};
    for (int i = 0; i < rules.count; i++) text_format(&text, "%s\n", rules.items[i].means);
    return arena_take(&fixture->arena, &text);
}

const char *explained_rules(Fixture *fixture, const char *rules) {
    Text file = {0};
    write_opponent(&file, rules);
    fixture_add(fixture, "proving-ground.scenario", SCENARIO);
    fixture_add(fixture, "on-test.opponent", arena_take(&fixture->arena, &file));
    return explained_opponent(fixture, "on-test.opponent");
}

void check_explanation(const char *rules, uint64_t battles) {
    Fixture *fixture = fixture_new();
    const char *means = explained_rules(fixture, rules);
    const char *again = explained_rules(fixture, means);
    if (!again) FAIL("%s\nis explained as\n%s%s", rules, means, fixture_errors(fixture));
    if (battles && battles_under(means) != battles) FAIL("%s\ndoes not play as\n%s", rules, means);
    fixture_free(fixture);
}
