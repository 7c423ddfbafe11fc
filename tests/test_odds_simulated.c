// Fights that are really rolled, through the door, against the exact odds.
#include "engine/door.h"
#include "engine/schedule/melee.h"
#include "engine/schedule/sequence.h"
#include "odds/stage.h"
#include "state/counters.h"
#include "support/check.h"
#include "support/fixture.h"
#include "support/luck.h"
#include "table/footprints/restore.h"

#include <string.h>

// The seeds are fixed, so a count that is this many standard deviations out is a fault.
#define MOST_DEVIATIONS 4.5

// No fight between random profiles that can end at all is likely to last this long.
enum { LONGEST_FIGHT = 400 };

typedef struct {
    int fights;
    int wins, losses, both_fall;
    int first_hits[MAX_DICE_AN_ATTACK];
    bool has_struck;
    int attacks;
    double attacks_squared;
} Tally;

static void hear(void *context, const Event *event) {
    Tally *tally = context;
    if (event->kind != EVENT_ATTACK || event->unit.side != RED || tally->has_struck) return;
    tally->has_struck = true;
    tally->first_hits[event->attack.hits]++;
}

static void give(Battle *battle, OrderKind kind, UnitId unit, UnitId target) {
    Order order;
    order_start(&order, kind, unit);
    order.target = target;
    battle_apply(battle, &order, &(Refusal){0});
}

static bool stands(const Battle *battle, UnitId unit) {
    return unit_of(battle, unit)->status == UNIT_ON_TABLE;
}

static bool goes_on(const Battle *battle) {
    return stands(battle, ODDS_ATTACKER) && stands(battle, ODDS_TARGET) &&
           battle->state->turn < LONGEST_FIGHT;
}

static void fight_once(Battle *battle, bool shooting, Tally *tally) {
    tally->has_struck = false;
    int turns = 0;
    while (goes_on(battle)) {
        turns += battle->state->side == RED;
        if (shooting)
            give(battle, ORDER_SHOOT, ODDS_ATTACKER, ODDS_TARGET);
        else
            give(battle, ORDER_FACE, ODDS_TARGET, ODDS_ATTACKER);
        give(battle, ORDER_END, NO_UNIT, NO_UNIT);
    }
    tally->attacks += turns;
    tally->attacks_squared += turns * turns;
    tally->wins += stands(battle, ODDS_ATTACKER) && !stands(battle, ODDS_TARGET);
    tally->losses += !stands(battle, ODDS_ATTACKER) && stands(battle, ODDS_TARGET);
    tally->both_fall += !stands(battle, ODDS_ATTACKER) && !stands(battle, ODDS_TARGET);
}

// The allowance of two more is for chances so small that the bell curve says little of them.
static void check_count(int count, int tries, double chance) {
    double spread = sqrt(tries * chance * fabs(1 - chance));
    assert_near(count, tries * chance, chance == 0 ? 0 : MOST_DEVIATIONS * spread + 2);
}

static void check_tally(const Tally *tally, const Odds *odds) {
    int fights = tally->fights;
    for (int hits = 0; hits < MAX_DICE_AN_ATTACK; hits++)
        check_count(tally->first_hits[hits], fights,
                    hits < odds->hits.count ? odds->hits.chances[hits] : 0);
    if (odds->query.shooting) {
        double mean = (double)tally->attacks / fights;
        double error = sqrt((tally->attacks_squared / fights - mean * mean) / fights);
        assert_near(mean, odds->endurance.attacks, MOST_DEVIATIONS * error);
        return;
    }
    const FightOdds *fight = &odds->fight;
    assert_true(fight->known);
    assert_near(fight->attacker_wins + fight->target_wins + fight->both_fall + fight->deadlock, 1,
                1e-11);
    check_count(tally->wins, fights, fight->attacker_wins);
    check_count(tally->losses, fights, fight->target_wins);
    check_count(tally->both_fall, fights, fight->both_fall);
}

// The exact odds, and the battle that they are of.
typedef struct {
    const Odds *odds;
    Battle *battle;
    const State *start;
} Stand;

static Stand stand_for(const Rules *rules, const OddsQuery *query, Arena *arena) {
    Text problem = {0};
    const Odds *odds = odds_work_out(rules, query, arena, &problem);
    if (!odds) FAIL("%s", text_string(&problem));
    Battle *battle = odds_stage(rules, query, arena, &problem);
    return (Stand){odds, battle, arena_copy(arena, battle->state, 1, size_of_state(battle->state))};
}

static void begin_again(const Stand *stand, int seed) {
    battle_restore(stand->battle, stand->start);
    stand->battle->dice.seed = (uint64_t)seed;
}

static void check_odds(const Rules *rules, const OddsQuery *query, int fights) {
    Arena arena = {0};
    Stand stand = stand_for(rules, query, &arena);
    const Odds *odds = stand.odds;
    Battle *battle = stand.battle;
    Tally tally = {.fights = odds->fight.deadlock > 0.01 ? fights / 20 : fights};
    battle->listener = (Listener){hear, &tally};
    for (int i = 0; i < tally.fights; i++) {
        begin_again(&stand, i);
        fight_once(battle, query->shooting, &tally);
    }
    check_tally(&tally, odds);
    arena_free(&arena);
}

static void check_match(const char *game, const char *attacker, const char *target,
                        OddsQuery query) {
    Fixture *fixture = fixture_new();
    const Rules *rules = fixture_rules(fixture, game, NULL);
    query.attacker = load_recruit(&fixture->loader, &rules, attacker);
    query.target = load_recruit(&fixture->loader, &rules, target);
    check_odds(rules, &query, luck_cases(2000));
    fixture_free(fixture);
}

TEST(one_hour_wargames_fights_agree) {
    const char *game = "ohw-dark-ages";
    check_match(game, "Infantry", "Infantry", (OddsQuery){0});
    check_match(game, "Warband", "Infantry", (OddsQuery){0});
    check_match(game, "Warband", "Infantry", (OddsQuery){.uphill = true});
    check_match(game, "Warband", "Warband", (OddsQuery){0});
    check_match(game, "Cavalry", "Warband", (OddsQuery){.face = FACE_RIGHT});
    check_match(game, "Skirmishers", "Skirmishers", (OddsQuery){.terrain = "woods", .hits = 6});
    check_match(game, "Skirmishers", "Infantry", (OddsQuery){.shooting = true});
}

TEST(ancient_and_medieval_fights_agree) {
    const char *game = "amw-classical";
    check_match(game, "Warband", "Heavy Infantry", (OddsQuery){.charged = true, .uphill = true});
    check_match(game, "Heavy Cavalry", "Heavy Infantry",
                (OddsQuery){.face = FACE_RIGHT, .hits = 5});
    check_match(game, "Scythed Chariots", "Light Infantry", (OddsQuery){.hits = 13});
    check_match(game, "Elephants", "Auxiliary Infantry", (OddsQuery){.terrain = "woods"});
    check_match(game, "Heavy Archers", "Warband", (OddsQuery){.shooting = true});
}

#define ADD_ONE_OF(text, luck, ...)                                                                \
    text_add(text, ((const char *const[]){__VA_ARGS__})[luck_pick(                                 \
                       luck, sizeof((const char *const[]){__VA_ARGS__}) / sizeof(const char *))])

static void add_any_modifiers(Text *text, Luck *luck, const char *const *quantities, int count) {
    for (int left = luck_pick(luck, 5); left > 0; left--) {
        const char *quantity = quantities[luck_pick(luck, count)];
        int verb = luck_pick(luck, 5);
        const char *const STARTS[] = {"Add 1 to", "Subtract 1 from", "Halve", "Double", "Set"};
        text_format(text, "%s the %s%s", STARTS[verb], quantity, verb == 4 ? " to 3" : "");
        ADD_ONE_OF(text, luck, "", " if it is the first round", " if the attack is on the flank",
                   " if the turn is less than 3", " for Ours",
                   " if the attacker has at least 2 hits");
        text_add(text, ".\n");
    }
}

static void add_any_blocks(Text *text, Luck *luck, bool pools) {
    for (int i = 0; i < 2; i++) {
        text_format(
            text,
            "Unit: %s\n  Base: 40mm by 20mm\n  Move: 6\"\n  Size: %d bases\n  Hits: %d\n  Melee: ",
            i ? "Theirs" : "Ours", 1 + luck_pick(luck, 4), 1 + luck_pick(luck, 5));
        if (pools)
            ADD_ONE_OF(text, luck, "1", "2");
        else
            ADD_ONE_OF(text, luck, "d6", "2d3-2", "AvD-1", "d10+1", "d6-2");
        ADD_ONE_OF(text, luck, "\n", "\n", "\n  Save: 3+\n", "\n  Save: 5+, reroll 1s\n");
        ADD_ONE_OF(text, luck, "", "  Morale: 2+\n", "  Morale: 4+\n", "  Morale: 6+\n");
        if (luck_one_in(luck, 12)) text_add(text, "  Removed after melee: yes\n");
    }
}

static void add_any_sequence(Text *text, Luck *luck) {
    text_add(text, "Sequence: move, melee");
    for (int more = luck_pick(luck, 5); more > 0; more--)
        ADD_ONE_OF(text, luck, ", melee", ", remove the dead", ", remove the dead", ", morale",
                   ", morale");
    const char *const SWITCHES[] = {"Both sides strike", "Strikes any face", "Turns to face"};
    for (size_t i = 0; i < COUNT(SWITCHES); i++)
        text_format(text, "\n%s: %s", SWITCHES[i], luck_one_in(luck, 2) ? "yes" : "no");
    text_add(text, "\n");
}

static const Rules *rules_written(Fixture *fixture, Text *text) {
    fixture_add(fixture, "random.rules", text_string(text));
    const Rules *rules = load_rules(&fixture->loader, "random.rules", NULL, 0);
    if (!rules) FAIL("%s\n%s", text_string(text), fixture_errors(fixture));
    text_free(text);
    return rules;
}

static void check_random_fight(Text *text, int number) {
    Fixture *fixture = fixture_new();
    OddsQuery query = {
        .target.type = 1, .face = number % 3 ? FACE_FRONT : FACE_RIGHT, .charged = number % 2};
    check_odds(rules_written(fixture, text), &query, 600);
    fixture_free(fixture);
}

TEST(fights_between_random_profiles_agree) {
    static const char *const QUANTITIES[] = {"roll",        "hits", "saves",
                                             "morale roll", "dice", "dice a base"};
    Luck luck = {1, 0};
    for (int i = 0; i < luck_cases(20); i++) {
        Text text = {0};
        bool pools = luck_one_in(&luck, 2);
        text_format(&text, "Rules: At random\nCombat: %s\n",
                    pools ? "dice for each base, hitting on 4+" : "roll for hits");
        add_any_sequence(&text, &luck);
        add_any_blocks(&text, &luck, pools);
        add_any_modifiers(&text, &luck, QUANTITIES, pools ? 6 : 4);
        check_random_fight(&text, i);
    }
}

// Each step leaves a number of blows for the next.
static void add_any_procedure(Text *text, Luck *luck) {
    text_add(text, "Procedure: melee\n  1. ");
    ADD_ONE_OF(
        text, luck,
        "The attacker rolls its Attacks in dice to hit. Each that reaches its Skill is a blow.",
        "The attacker rolls d3 dice to hit. Each that fails its Skill is a blow.",
        "The attacker rolls 2d6 to hit. The blows are the roll divided by the target's Skill.",
        ("The attacker rolls a d6 to hit, needing its Skill. The blows are 1. If it succeeds, add "
         "d3 to the blows."),
        "The attacker rolls 2d6 to hit. The blows are 1. On a double, the blows are its Attacks.");
    int steps = 1;
    for (int more = luck_pick(luck, 3); more > 0; more--) {
        text_format(text, "\n  %d. ", ++steps);
        ADD_ONE_OF(text, luck,
                   ("The target rolls a die for each blow, to save. Each that reaches its Skill "
                    "cancels a blow."),
                   "If the blows are at least 2, add 1 to the blows.",
                   "The blows are half the blows.",
                   "If the target is shaken, the blows are twice the blows.",
                   "The target rolls a d6. On a 6, nothing happens.",
                   "If the blows are 0, the attacker takes 1 hit.");
    }
    text_format(text, "\n  %d. The target takes the blows.\n", steps + 1);
}

static void add_any_triggers(Text *text, Luck *luck) {
    for (int left = luck_pick(luck, 4); left > 0; left--)
        ADD_ONE_OF(text, luck,
                   "When a unit takes 2 or more hits from one attack, it rolls 2d6, and if that is "
                   "more than 7 it becomes shaken.\n",
                   "At the start of its side's turn, each shaken unit rolls a d6, and on 5+ it is "
                   "no longer shaken.\n",
                   "At the end of the melee phase, each unit that took hits in it rolls a d6, and "
                   "on a 1 it is eliminated.\n",
                   "When a unit becomes shaken, it takes d3 hits.\n",
                   "When a unit strikes, it loses 1 Spear. Add 1 to the hit roll if the attacker "
                   "has Spears.\n",
                   "Reroll hit rolls of 1.\n",
                   "Subtract 1 from the hit roll if the attacker is shaken.\n");
}

TEST(fights_under_random_procedures_agree) {
    Luck luck = {3, 0};
    for (int i = 0; i < luck_cases(20); i++) {
        Text text = {0};
        text_format(
            &text,
            "Rules: At random\nCombat: melee\nBoth sides strike: %s\nStatistics: Attacks, Skill\n"
            "State: shaken\nCounter: Spears\n",
            i % 4 ? "no" : "yes");
        for (int side = 0; side < 2; side++)
            text_format(&text,
                        "Unit: %s\n  Base: 40mm by 20mm\n  Move: 6\"\n  Hits: %d\n  Attacks: %d\n  "
                        "Skill: %d\n  Spears: %d\n",
                        side ? "Theirs" : "Ours", 3 + luck_pick(&luck, 6), 1 + luck_pick(&luck, 5),
                        2 + luck_pick(&luck, 4), luck_pick(&luck, 3));
        add_any_procedure(&text, &luck);
        add_any_triggers(&text, &luck);
        check_random_fight(&text, i);
    }
}

// Its range is so long that every loose model fights.
static void add_any_weapon(Text *text, Luck *luck) {
    static const char *const ROLLS[] = {"1", "1", "2", "d3", "AvD-3", "2d3-1"};
    text_format(text,
                "  Weapon: blade, range 20\", attacks %s, hit %d+, wound %d+, rend %d, damage %s",
                LUCK_ONE_OF(luck, ROLLS), 2 + luck_pick(luck, 5), 2 + luck_pick(luck, 5),
                luck_pick(luck, 3), LUCK_ONE_OF(luck, ROLLS));
    for (int i = 0; i < 2; i++) {
        const char *roll = i ? "wound" : "hit";
        int reroll = luck_pick(luck, 3);
        int six = luck_pick(luck, 4);
        if (reroll)
            text_format(text, reroll == 1 ? ", reroll %s rolls of 1" : ", reroll failed %s rolls",
                        roll);
        if (six) text_format(text, ", a 6 to %s is %s ", roll, LUCK_ONE_OF(luck, ROLLS));
        if (six)
            text_add(text, six == 1   ? roll
                           : six == 2 ? "mortal wounds instead"
                                      : "mortal wounds as well");
    }
    text_add(text, luck_one_in(luck, 3) ? ", carried by 5\n" : "\n");
}

static void add_any_models(Text *text, Luck *luck, const char *name) {
    text_format(text,
                "Unit: %s\n  Base: 25mm square\n  Move: 5\"\n  Forms ranks: 3\n  Wounds: %d\n  "
                "Bravery: %d\n",
                name, 1 + luck_pick(luck, 3), 3 + luck_pick(luck, 5));
    ADD_ONE_OF(text, luck, "", "  Save: 2+\n", "  Save: 4+, reroll 1s\n",
               "  Save: 5+, reroll failed saves\n", "  Save: 6+\n");
    if (luck_one_in(luck, 2)) text_add(text, "  Command: champion\n");
    for (int weapons = 1 + luck_pick(luck, 2); weapons > 0; weapons--) add_any_weapon(text, luck);
}

static Recruit any_recruit(Luck *luck, TypeId type, int most) {
    int models = 3 + luck_pick(luck, most - 2);
    return (Recruit){.type = type, .models = models, .files = 3, .ranked = luck_one_in(luck, 2)};
}

enum { MOST_DAMAGE = 4000 };

typedef struct {
    int damage; // Of the volley in hand.
    int damages[MOST_DAMAGE], slain[MAX_MODELS_A_UNIT], lost[MAX_MODELS_A_UNIT];
} Butchery;

static void hear_weapon(void *context, const Event *event) {
    if (event->kind == EVENT_ATTACK) ((Butchery *)context)->damage += event->attack.hits;
}

static void check_counts(const int *counts, int room, int tries, const Distribution *exact) {
    double total = 0;
    int so_far = 0;
    for (int i = 0; i < room; i++) {
        total += i < exact->count ? exact->chances[i] : 0;
        so_far += counts[i];
        check_count(so_far, tries, total);
    }
    assert_near(total, 1, 1e-9);
}

static void check_volleys(const Rules *rules, const OddsQuery *query, int tries) {
    Arena arena = {0};
    Stand stand = stand_for(rules, query, &arena);
    const Odds *odds = stand.odds;
    Battle *battle = stand.battle;
    Butchery *tally = ARENA_NEW(&arena, Butchery, 1);
    battle->listener = (Listener){hear_weapon, tally};
    for (int i = 0; i < tries; i++) {
        begin_again(&stand, i);
        tally->damage = 0;
        battle->steps_left = MAX_STEPS_AN_ORDER;
        battle->passive = ODDS_TARGET;
        battle->state->phase = (uint8_t)rules->phase_at[PHASE_MELEE];
        melee_fight(battle);
        tally->damages[tally->damage]++;
        tally->slain[query->target.models - unit_of(battle, ODDS_TARGET)->bases]++;
        unit_of(battle, ODDS_ATTACKER)->did |= DID_STRIKE;
        sequence_finish_phases(battle);
        tally->lost[query->target.models - unit_of(battle, ODDS_TARGET)->bases]++;
    }
    check_counts(tally->damages, MOST_DAMAGE, tries, &odds->hits);
    check_counts(tally->slain, MAX_MODELS_A_UNIT, tries, &odds->losses.slain);
    check_counts(tally->lost, MAX_MODELS_A_UNIT, tries, &odds->losses.lost);
    arena_free(&arena);
}

TEST(attacks_with_random_weapons_agree) {
    static const char *const QUANTITIES[] = {"hit roll", "wound roll",   "saves",  "attacks",
                                             "dice",     "total damage", "Bravery"};
    Luck luck = {2, 0};
    for (int i = 0; i < luck_cases(30); i++) {
        Fixture *fixture = fixture_new();
        Text text = {0};
        text_add(&text,
                 "Rules: At random\nBased on: aos-2015\nHouse rules: ranked-units\nPile in: 0\"\n");
        add_any_models(&text, &luck, "Ours");
        add_any_models(&text, &luck, "Theirs");
        add_any_modifiers(&text, &luck, QUANTITIES, COUNT(QUANTITIES));
        OddsQuery query = {.attacker = any_recruit(&luck, 0, 10), .charged = i % 2};
        query.target = any_recruit(&luck, 1, 24);
        check_volleys(rules_written(fixture, &text), &query, 800);
        fixture_free(fixture);
    }
}

// By unit: whether it gave ground, and how often it ended a turn so or eliminated.
typedef struct {
    bool has_moved[ODDS_UNITS];
    int worsted[ODDS_UNITS];
} Reverses;

static void hear_reverse(void *context, const Event *event) {
    if (event->kind != EVENT_EFFECT || event->effect.change_count == 0) return;
    const CounterView *last = &event->effect.changes[event->effect.change_count - 1];
    if (last->kind == CHANGED_PLACE && strcmp(last->name, PRESSES_ON) != 0 &&
        strcmp(last->name, PURSUES) != 0)
        ((Reverses *)context)->has_moved[event->unit.side] = true;
}

// Flight and pursuit may go on to eliminate a unit, and the odds stop short of them, so the two are
// counted together.
static void check_outcomes(const char *game, const char *troops, const char *attacker,
                           const char *target, OddsQuery query) {
    enum { TRIES = 1500 };
    Fixture *fixture = fixture_new();
    const Rules *rules = load_rules(&fixture->loader, game, &troops, troops != NULL);
    query.attacker = load_recruit(&fixture->loader, &rules, attacker);
    query.target = load_recruit(&fixture->loader, &rules, target);
    Stand stand = stand_for(rules, &query, &fixture->arena);
    Battle *battle = stand.battle;
    Reverses reverses = {0};
    int states[MAX_ATTRIBUTES] = {0};
    battle->listener = (Listener){hear_reverse, &reverses};
    for (int i = 0; i < TRIES; i++) {
        begin_again(&stand, i);
        reverses.has_moved[RED] = reverses.has_moved[BLUE] = false;
        battle->steps_left = MAX_STEPS_AN_ORDER;
        if (staged_charge_lands(battle)) sequence_finish_phases(battle);
        for (UnitId id = 0; id < (UnitId)ODDS_UNITS; id++)
            reverses.worsted[id] += reverses.has_moved[id] || !stands(battle, id);
        for (int id = 0; id < rules->attribute_count && stands(battle, ODDS_TARGET); id++)
            if (stand.odds->of_target.states[id] > 0)
                states[id] +=
                    *counter_of(battle, &rules->attributes[id], ODDS_TARGET, NO_SIDE) != 0;
    }
    const Aftermath *both[] = {&stand.odds->of_attacker, &stand.odds->of_target};
    assert_true(stand.odds->aftermath_known && !aftermath_is_empty(both[ODDS_TARGET]));
    for (UnitId id = 0; id < (UnitId)ODDS_UNITS; id++)
        check_count(reverses.worsted[id], TRIES, both[id]->eliminated + both[id]->forced_back);
    for (int id = 0; id < rules->attribute_count && both[ODDS_TARGET]->forced_back == 0; id++)
        check_count(states[id], TRIES, both[ODDS_TARGET]->states[id]);
    fixture_free(fixture);
}

TEST(the_outcomes_of_a_melee_agree_in_the_other_games) {
    check_outcomes("kow-3", "marcher-lords", "Household Knights", "Spear Levy",
                   (OddsQuery){.face = FACE_RIGHT});
    check_outcomes("kow-3", "marcher-lords", "Fen Axes", "Town Militia", (OddsQuery){.hits = 8});
    check_outcomes("dba-2", NULL, "Warband", "Blades", (OddsQuery){0});
    check_outcomes("dba-2", NULL, "Knights", "Psiloi", (OddsQuery){0});
    check_outcomes("dba-2", NULL, "Pikes", "Cavalry", (OddsQuery){.uphill = true});
    check_outcomes("old-world", "towns-and-mires", "10 Mire Orcs, 5 wide", "10 Greatswords, 5 wide",
                   (OddsQuery){0});
    check_outcomes("opr-regiments", "vale-and-crag", "10 Oathsworn, 5 wide", "5 Clansmen, 5 wide",
                   (OddsQuery){.charged = true});
    check_match("ohw-pike-and-shot", "Swordsmen", "Cavalry", (OddsQuery){0});
    check_match("ohw-ww2", "Tanks", "Infantry", (OddsQuery){.shooting = true});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_hour_wargames_fights_agree),
        cmocka_unit_test(ancient_and_medieval_fights_agree),
        cmocka_unit_test(fights_between_random_profiles_agree),
        cmocka_unit_test(fights_under_random_procedures_agree),
        cmocka_unit_test(attacks_with_random_weapons_agree),
        cmocka_unit_test(the_outcomes_of_a_melee_agree_in_the_other_games),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
