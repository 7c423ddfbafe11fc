// Fights that are really rolled, through the door, against the exact odds.
#include "battle/door.h"
#include "battle/models/battleshock.h"
#include "battle/models/fray.h"
#include "battle/odds/odds_stage.h"
#include "support/check.h"
#include "support/fixture.h"
#include "support/luck.h"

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
    check_match(game, "Cavalry", "Warband", (OddsQuery){.flank = true});
    check_match(game, "Skirmishers", "Skirmishers", (OddsQuery){.terrain = "woods", .hits = 6});
    check_match(game, "Skirmishers", "Infantry", (OddsQuery){.shooting = true});
}

TEST(ancient_and_medieval_fights_agree) {
    const char *game = "amw-classical";
    check_match(game, "Warband", "Heavy Infantry", (OddsQuery){.charged = true, .uphill = true});
    check_match(game, "Heavy Cavalry", "Heavy Infantry", (OddsQuery){.flank = true, .hits = 5});
    check_match(game, "Scythed Chariots", "Light Infantry", (OddsQuery){.hits = 13});
    check_match(game, "Elephants", "Auxiliary Infantry", (OddsQuery){.terrain = "woods"});
    check_match(game, "Heavy Archers", "Warband", (OddsQuery){.shooting = true});
}

static const Trait BATTERED = {.kind = TRAIT_HITS, .comparison = AT_LEAST, .amount = 2};
static const Condition CONDITIONS[] = {
    {.kind = CONDITION_ALL},
    {.kind = CONDITION_FIRST_ROUND},
    {.kind = CONDITION_ATTACK_FACE, .amount = 1 << FACE_LEFT | 1 << FACE_RIGHT},
    {.kind = CONDITION_TURN, .comparison = LESS_THAN, .amount = 3},
    {.kind = CONDITION_ROLE, .role = ROLE_ACTOR, .units = {.types = {{1}}}},
    {.kind = CONDITION_ROLE, .role = ROLE_ACTOR, .units = {WHOSE_ANY, {{3}}, &BATTERED, 1}},
};

static Modifier any_modifier(Luck *luck, Quantity last) {
    Modifier modifier = {.text = "At random", .attacks = ~0U};
    modifier.quantity = (Quantity)luck_pick(luck, (int)last + 1);
    modifier.change = (Change)luck_pick(luck, CHANGE_DOUBLE + 1);
    modifier.amount = luck_pick(luck, 4) + (modifier.change == CHANGE_ADD ? -1 : 1);
    modifier.condition = &LUCK_ONE_OF(luck, CONDITIONS);
    return modifier;
}

static UnitType any_type(Luck *luck) {
    static const int DICE_A_BASE[] = {1, 1, 2, 1};
    static const Die DICE[] = {{6, false}, {6, true}, {3, false}, {10, false}};
    UnitType type = {.name = "At random", .base_width = 40, .base_depth = 20, .files = 2};
    type.fights = true;
    type.bases = 1 + luck_pick(luck, 4);
    type.hits_a_base = 1 + luck_pick(luck, 5);
    type.melee.count = 1 + luck_pick(luck, 2);
    type.melee.die = LUCK_ONE_OF(luck, DICE);
    type.melee.bonus = luck_pick(luck, 4) - 2;
    type.melee_dice = &DICE_A_BASE[luck_pick(luck, 3)];
    type.spent_after_melee = luck_one_in(luck, 12);
    type.save = luck_one_in(luck, 2) ? 3 + luck_pick(luck, 4) : 0;
    type.morale = luck_one_in(luck, 4) ? 0 : 2 + luck_pick(luck, 5);
    return type;
}

static void add_any_phases(Rules *rules, Luck *luck) {
    static const Phase LATER[] = {PHASE_MELEE, PHASE_REMOVE_DEAD, PHASE_REMOVE_DEAD, PHASE_MORALE,
                                  PHASE_MORALE};
    rules->phases[rules->phase_count++] = PHASE_MOVE;
    rules->phases[rules->phase_count++] = PHASE_MELEE;
    for (int more = luck_pick(luck, 5); more > 0; more--)
        rules->phases[rules->phase_count++] = LUCK_ONE_OF(luck, LATER);
}

TEST(fights_between_random_profiles_agree) {
    Luck luck = {1, 0};
    for (int i = 0; i < luck_cases(60); i++) {
        UnitType types[2];
        Modifier modifiers[4];
        for (int j = 0; j < 2; j++) types[j] = any_type(&luck);
        for (int j = 0; j < 4; j++) modifiers[j] = any_modifier(&luck, QUANTITY_MORALE);
        Rules rules = {.types = types, .type_count = 2, .modifiers = modifiers, .shared_edge = 10};
        rules.modifier_count = luck_pick(&luck, 5);
        rules.combat = luck_one_in(&luck, 2) ? COMBAT_ROLL : COMBAT_POOL;
        rules.hits_on = 3 + luck_pick(&luck, 3);
        rules.both_sides_strike = luck_one_in(&luck, 2);
        rules.strikes_any_face = luck_one_in(&luck, 2);
        rules.turns_to_face = luck_one_in(&luck, 2);
        add_any_phases(&rules, &luck);
        OddsQuery query = {
            .attacker.type = 0, .target.type = 1, .flank = i % 3 == 0, .charged = i % 2};
        check_odds(&rules, &query, 600);
    }
}

static Roll any_roll(Luck *luck) {
    static const Roll ROLLS[] = {{.bonus = 1},       {.bonus = 1},       {.bonus = 2},
                                 {1, {3, false}, 0}, {1, {6, true}, -3}, {2, {3, false}, -1}};
    return LUCK_ONE_OF(luck, ROLLS);
}

static WeaponRoll any_weapon_roll(Luck *luck) {
    WeaponRoll roll = {.needs = 2 + luck_pick(luck, 5)};
    roll.reroll = (Reroll)luck_pick(luck, REROLL_FAILED + 1);
    roll.six = (SixEffect)luck_pick(luck, SIX_MORE + 1);
    roll.amount = any_roll(luck);
    return roll;
}

// Its range is so long that every loose model fights.
static Weapon any_weapon(Luck *luck) {
    Weapon weapon = {.name = "At random", .range = 500};
    weapon.attacks = any_roll(luck);
    weapon.damage = any_roll(luck);
    weapon.hit = any_weapon_roll(luck);
    weapon.wound = any_weapon_roll(luck);
    weapon.rend = luck_pick(luck, 3);
    weapon.carriers = luck_one_in(luck, 3) ? 5 : 0;
    return weapon;
}

static UnitType any_models(Luck *luck, const Weapon *weapons) {
    UnitType type = {.name = "At random", .base_width = 25, .base_depth = 25, .weapons = weapons};
    type.fights = true;
    type.files = type.least_files = 3;
    type.weapon_count = 1 + luck_pick(luck, 2);
    type.hits_a_base = 1 + luck_pick(luck, 3);
    type.save = luck_one_in(luck, 4) ? 0 : 2 + luck_pick(luck, 5);
    type.save_reroll = (Reroll)luck_pick(luck, REROLL_FAILED + 1);
    type.bravery = 3 + luck_pick(luck, 5);
    type.champion = luck_one_in(luck, 2);
    return type;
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
        fray_strike(battle, ODDS_ATTACKER);
        tally->damages[tally->damage]++;
        tally->slain[query->target.models - unit_of(battle, ODDS_TARGET)->bases]++;
        battleshock_test_all(battle);
        tally->lost[query->target.models - unit_of(battle, ODDS_TARGET)->bases]++;
    }
    check_counts(tally->damages, MOST_DAMAGE, tries, &odds->hits);
    check_counts(tally->slain, MAX_MODELS_A_UNIT, tries, &odds->losses.slain);
    check_counts(tally->lost, MAX_MODELS_A_UNIT, tries, &odds->losses.lost);
    arena_free(&arena);
}

TEST(attacks_with_random_weapons_agree) {
    Fixture *fixture = fixture_new();
    Rules rules = *fixture_rules(fixture, "aos-2015", "ranked-units");
    Luck luck = {2, 0};
    for (int i = 0; i < luck_cases(120); i++) {
        Weapon weapons[2];
        UnitType types[2];
        Modifier modifiers[3];
        for (int j = 0; j < 2; j++) weapons[j] = any_weapon(&luck);
        for (int j = 0; j < 2; j++) types[j] = any_models(&luck, weapons);
        for (int j = 0; j < 3; j++) modifiers[j] = any_modifier(&luck, QUANTITY_BRAVERY);
        rules.types = types;
        rules.type_count = 2;
        rules.modifiers = modifiers;
        rules.modifier_count = luck_pick(&luck, 4);
        OddsQuery query = {.attacker = any_recruit(&luck, 0, 10), .charged = i % 2};
        query.target = any_recruit(&luck, 1, 24);
        check_volleys(&rules, &query, 800);
    }
    fixture_free(fixture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_hour_wargames_fights_agree),
        cmocka_unit_test(ancient_and_medieval_fights_agree),
        cmocka_unit_test(fights_between_random_profiles_agree),
        cmocka_unit_test(attacks_with_random_weapons_agree),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
