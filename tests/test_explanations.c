// What `check --explain` says that an opponent means must load, and play the same battles.
#include "language/opponents/home.h"
#include "language/syntax/library.h"
#include "support/check.h"
#include "support/luck.h"
#include "support/proving_ground.h"

#include <string.h>

static void check_on(Fixture *fixture, const char *name, const char *means, const char *table,
                     Side side) {
    const Scenario *scenario = fixture_scenario(fixture, table, NULL);
    Player players[SIDE_COUNT];
    players[other_side(side)] =
        (Player){PLAYER_PROGRAM, "Rival",
                 fixture_program(fixture, "aggressive", scenario, other_side(side))};
    players[side] = (Player){PLAYER_PROGRAM, name, fixture_program(fixture, name, scenario, side)};
    uint64_t said = battle_outcome(fixture, scenario, players, 1);
    players[side].program = fixture_program(fixture, means, scenario, side);
    if (battle_outcome(fixture, scenario, players, 1) != said)
        FAIL("In %s, %s does not play as\n%s", table, name, means);
}

// One with no scenario of its own is explained without one, and must mean the same on any.
TEST(the_library_plays_as_it_is_explained) {
    for (int i = 0; i < LIBRARY_FILE_COUNT; i++) {
        if (LIBRARY_FILES[i].kind != FILE_OPPONENT) continue;
        Fixture *fixture = fixture_new();
        const char *name = LIBRARY_FILES[i].name;
        bool is_based = strstr(LIBRARY_FILES[i].source.bytes, "\nBased on:") != NULL;
        const char *means = arena_format(&fixture->arena, "Opponent: Explained\n%s%s\nOrders:\n%s",
                                         is_based ? "Based on: " : "", is_based ? name : "",
                                         explained_opponent(fixture, name));
        const char *home = home_scenario(&fixture->loader, name);
        Side side =
            home ? home_side(&fixture->loader, name, fixture_scenario(fixture, home, NULL)) : BLUE;
        check_on(fixture, name, means, home ? home : "melee", side);
        if (!home) check_on(fixture, name, means, "pitched-battle", RED);
        fixture_free(fixture);
    }
}

// A grammar to draw sentences from. `$` and a letter stand for any of that letter's choices.
// NOLINTBEGIN(bugprone-suspicious-missing-comma): each entry is one string, over several lines.
static const char *const PARTS[] = {
    ['R'] = "$P.|$P.|If $C, $P.|$P if $C.|$P unless $C.|If $C, $P; otherwise $P.|$P, and $P.|"
            "$P if able; otherwise $P.|If $C and $C, $P.|$P until $C, then $P.|$T, $P.|"
            "If $C or $C, $P.|Roll a d6: on 1-3 $D, on 4+ $D.|On a 5 or 6, $P.|$P if $C; $P.|"
            "If an enemy $Q, $W $V it.|If a unit $Q, it $D.|For each enemy $A, $W $V that enemy.|"
            "If not ($C and $C), $P.|If a friend $Q, $W supports that unit.|"
            "If a position on the hill is empty, $W occupies that position.",
    ['P'] = "$W $D|$W $D|$W $D|$U $B|$D",
    ['W'] = "$U|$U|each $U $A|the closest $U|two $U $A|the weakest unit|half the $U|"
            "the unit closest to $L|the leftmost unit|Red2|everyone",
    ['U'] = "Cavalry|Infantry|Skirmishers|units|Warband or Cavalry|units except Cavalry|"
            "melee troops|shooting troops",
    ['D'] = "$V $E|$V $E|$V $E|holds|advances|retreats|occupies $L|attacks $L|falls back to $L|"
            "moves 3\"|walks toward $L|advances in line toward $E|moves along the road|"
            "advances to within 7cm of $E|screens the Infantry|goes round the left flank|"
            "moves to $L and shoots|may charge $E|faces the attacker|retreats at half speed",
    ['V'] = "charges|shoots|attacks|faces|moves toward|retreats from|charges the flank of",
    ['E'] = "the closest enemy|the weakest enemy $A|the enemy $A|enemy $U|the enemy closest to $L|"
            "the closest enemy $A and $A|Blue3",
    ['B'] = "never charge enemies $A|never enter $L|stay within 9\" of $L|never move|"
            "stay 6\" from the enemy|may only charge Warbands|never attack Infantry|"
            "never charge Infantry from the front|stay within 8\" of each other|never retreat",
    ['L'] = "the hill|the wood|woods|our baseline|the hill or the wood|an objective|cover",
    ['A'] =
        "on $L|not on $L|within 12\" of $L|more than 9\" from an enemy|in range|in melee|"
        "with 3+ hits|below half strength|that $Q|that $Q|that it can charge|that it would beat|"
        "within 10\" of our Infantry on the hill|that it has a 60% chance to beat",
    ['Q'] = "is on $L|is within 12\"|is damaged|has 4 hits|is in melee|can charge|is uphill|"
            "is not in range|is threatened|has moved|is weaker|can shoot|is on the left flank|"
            "is between it and the hill|would lose|is in front of an enemy|is Cavalry",
    ['C'] = "the unit $Q|the unit $Q or $Q|an enemy $Q|no enemy $Q|that enemy $Q|outnumbered|"
            "we are losing|at least 2 enemies are on $L|we hold $L|the hill is empty|"
            "we have lost 2 units|the turn is more than 4|the closest enemy is within 9\"|"
            "we have more Cavalry than the enemy|all our units are on $L|Blue2 is eliminated|"
            "an enemy can reach the hill next move|we have lost half our units|its Range is 12\"",
    ['T'] = "Before turn 5|From turn 3|On turns 2 to 6|In the last 4 turns",
};
// NOLINTEND(bugprone-suspicious-missing-comma)

static void draw(Luck *luck, char part, Text *text) {
    const char *choice = PARTS[(int)part];
    int count = 1;
    for (const char *at = choice; *at; at++) count += *at == '|';
    for (int skips = luck_pick(luck, count); skips > 0; skips--) choice = strchr(choice, '|') + 1;
    for (; *choice && *choice != '|'; choice++)
        if (*choice == '$')
            draw(luck, *++choice, text);
        else
            text_add_char(text, *choice);
}

// Some make no sense, and are refused. Battles take far longer than loading, so only some get them.
TEST(random_sentences_play_as_they_are_explained) {
    int cases = luck_cases(100);
    int loaded = 0;
    for (int i = 0; i < cases; i++) {
        Fixture *fixture = fixture_new();
        Text text = {0};
        draw(&(Luck){.seed = (uint64_t)i}, 'R', &text);
        const char *rule = arena_take(&fixture->arena, &text);
        if (explained_rules(fixture, rule))
            check_explanation(rule, loaded++ % 3 == 0 ? battles_under(rule) : 0);
        fixture_free(fixture);
    }
    assert_true(loaded > cases / 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_library_plays_as_it_is_explained),
        cmocka_unit_test(random_sentences_play_as_they_are_explained),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
