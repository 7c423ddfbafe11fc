// A Markov chain over what is left of two units. It runs forward through the rules' own phases, so
// that modifiers may depend on the turn, on hits or on anything else.
#include "battle/odds/odds_fight.h"

#include "battle/combat/combat.h"
#include "battle/combat/losses.h"
#include "battle/combat/morale.h"
#include "battle/door.h"
#include "battle/odds/odds_branches.h"

#include <string.h>

// Work is counted in branches added, of which so many take about a second. A sum inside a
// distribution is far less work than that, and setting out the table rather more.
#define MOST_WORK 4e7
#define WORK_A_SUM 0.05
#define WORK_A_SETTING_OUT 4

// A total that is this near to 1 is a certainty, less what was too unlikely to follow.
#define CERTAIN (1 - 1e-9)

typedef struct {
    Profile profile;
    Distribution hits;
} KnownProfile;

typedef struct {
    Battle *battle;
    Arena *arena;
    AttackKind kind;
    bool one_sided; // The target neither turns nor strikes.
    State *start;   // The table in this turn, but for the losses of each branch.

    Branches now, next;
    KnownProfile *profiles;
    int profile_count;
    double work;
    bool can_harm; // Someone could be hit in this turn.

    FightOdds ends;
    double *within;
    int attack_count;
} Fight;

static bool is_exhausted(const Fight *fight) {
    return fight->work > MOST_WORK || fight->now.overflowed || fight->next.overflowed;
}

static void follow(Fight *fight, const Branch *branch) {
    fight->work++;
    branches_add(&fight->next, branch);
}

// Replaces each branch with those that `step` says may follow it.
static void advance(Fight *fight, void (*step)(Fight *, const Branch *)) {
    fight->next.count = 0;
    for (int i = 0; i < fight->now.count && !is_exhausted(fight); i++)
        step(fight, &fight->now.items[i]);
    Branches spent = fight->now;
    fight->now = fight->next;
    fight->next = spent;
}

static void set_out(Fight *fight, const Branch *branch) {
    Battle *battle = fight->battle;
    battle_restore(battle, fight->start);
    for (int i = 0; i < ODDS_UNITS; i++) {
        Unit *unit = unit_of(battle, (UnitId)i);
        unit->hits = branch->units[i].hits;
        unit->causes = (uint8_t)(1U << fight->kind);
        remove_bases(battle, (UnitId)i, unit->bases - branch->units[i].bases);
    }
    fight->work += WORK_A_SETTING_OUT + battle->rules->modifier_count / 4.0;
}

static UnitId foe_of(UnitId unit) { return unit == ODDS_ATTACKER ? ODDS_TARGET : ODDS_ATTACKER; }

Profile odds_profile(const Battle *battle, UnitId attacker, AttackKind kind, Reasons *reasons) {
    UnitId target = foe_of(attacker);
    Face face = kind == ATTACK_MELEE
                    ? unit_face_against(unit_of(battle, target), attacker)
                    : box_face_toward(box_of(battle, target), box_of(battle, attacker)->centre);
    return profile_of(battle, attacker, target, kind, face, reasons);
}

static Distribution hits_of(Fight *fight, const Profile *profile) {
    for (int i = fight->profile_count - 1; i >= 0; i--) {
        fight->work += WORK_A_SUM;
        if (profiles_agree(&fight->profiles[i].profile, profile)) return fight->profiles[i].hits;
    }
    fight->work += WORK_A_SUM * distribution_work(profile);
    Distribution hits = distribution_of_hits(profile, fight->arena);
    // Keeping it is counted too, which bounds the memory that a fight can take.
    fight->work += 16.0 * hits.count;
    *ARENA_PUSH(fight->arena, fight->profiles, fight->profile_count) =
        (KnownProfile){*profile, hits};
    return hits;
}

static bool strikes(const Fight *fight, UnitId unit) {
    if (fight->one_sided && unit == ODDS_TARGET) return false;
    if (fight->kind == ATTACK_MELEE) return combat_melee_target(fight->battle, unit) != NO_UNIT;
    return fight->battle->everyone.count == ODDS_UNITS;
}

// The hits that a unit takes in a phase in which someone attacks.
static Distribution hits_taken(Fight *fight, UnitId unit) {
    static const double SURELY[] = {1};
    if (!strikes(fight, foe_of(unit))) return (Distribution){SURELY, 1};
    Profile profile = odds_profile(fight->battle, foe_of(unit), fight->kind, NULL);
    Distribution hits = hits_of(fight, &profile);
    if (hits.count > 1) fight->can_harm = true;
    return hits;
}

static int hits_to_eliminate(const Fight *fight, const Branch *branch, UnitId unit) {
    return branch->units[unit].bases * type_of(fight->battle, unit)->hits_a_base;
}

static Branch after_hits(const Fight *fight, Branch branch, UnitId unit, const Distribution *taken,
                         int hits) {
    int limit = hits_to_eliminate(fight, &branch, unit);
    bool spent = fight->kind == ATTACK_MELEE && type_of(fight->battle, unit)->spent_after_melee;
    branch.chance *= taken->chances[hits];
    hits += branch.units[unit].hits;
    branch.units[unit].hits = spent || hits > limit ? limit : hits;
    return branch;
}

static void exchange_blows(Fight *fight, const Branch *branch) {
    set_out(fight, branch);
    if (!strikes(fight, ODDS_ATTACKER) && !strikes(fight, ODDS_TARGET)) {
        follow(fight, branch);
        return;
    }
    Distribution on_target = hits_taken(fight, ODDS_TARGET);
    Distribution on_attacker = hits_taken(fight, ODDS_ATTACKER);
    for (int i = 0; i < on_target.count && !is_exhausted(fight); i++) {
        Branch struck = after_hits(fight, *branch, ODDS_TARGET, &on_target, i);
        for (int j = 0; j < on_attacker.count; j++) {
            Branch both = after_hits(fight, struck, ODDS_ATTACKER, &on_attacker, j);
            follow(fight, &both);
        }
    }
}

static void lose_bases(Remnant *unit, int count) {
    unit->bases -= count;
    if (unit->bases <= 0) *unit = (Remnant){0};
}

static void pay_for_hits(Fight *fight, const Branch *branch) {
    Branch after = *branch;
    for (int i = 0; i < ODDS_UNITS; i++) {
        Remnant *unit = &after.units[i];
        int hits_a_base = type_of(fight->battle, (UnitId)i)->hits_a_base;
        int lost = unit->hits / hits_a_base;
        unit->hits %= hits_a_base;
        unit->tests_due += lost;
        lose_bases(unit, lost);
    }
    follow(fight, &after);
}

static void take_tests(Fight *fight, const Branch *branch, UnitId id) {
    int tests = branch->units[id].tests_due;
    if (tests > 0) set_out(fight, branch);
    int needs = tests > 0 ? morale_needed(fight->battle, id) : 0;
    Arena scratch = {0};
    Distribution failures = {(const double[]){1}, 1};
    if (needs > 0) failures = distribution_of_tries(tests, 1 - chance_at_least(needs), &scratch);
    fight->work += WORK_A_SUM * tests * tests;
    for (int failed = 0; failed < failures.count; failed++) {
        Branch after = *branch;
        after.chance *= failures.chances[failed];
        after.units[id].tests_due = 0;
        lose_bases(&after.units[id], failed);
        follow(fight, &after);
    }
    arena_free(&scratch);
}

static void test_attacker(Fight *fight, const Branch *branch) {
    take_tests(fight, branch, ODDS_ATTACKER);
}

static void test_target(Fight *fight, const Branch *branch) {
    take_tests(fight, branch, ODDS_TARGET);
}

static void count_the_fallen(Fight *fight, const Branch *branch) {
    Branch after = *branch;
    after.units[ODDS_ATTACKER].tests_due = after.units[ODDS_TARGET].tests_due = 0;
    bool attacker_stands = after.units[ODDS_ATTACKER].bases > 0;
    bool target_stands = after.units[ODDS_TARGET].bases > 0;
    if (attacker_stands && target_stands)
        follow(fight, &after);
    else if (attacker_stands)
        fight->ends.attacker_wins += after.chance;
    else if (target_stands)
        fight->ends.target_wins += after.chance;
    else
        fight->ends.both_fall += after.chance;
}

// Notes how likely it is that the attacks so far were enough.
static void count_attack(Fight *fight) {
    double enough = fight->ends.attacker_wins + fight->ends.both_fall;
    for (int i = 0; i < fight->now.count; i++) {
        const Branch *branch = &fight->now.items[i];
        if (branch->units[ODDS_TARGET].hits >= hits_to_eliminate(fight, branch, ODDS_TARGET))
            enough += branch->chance;
    }
    *ARENA_PUSH(fight->arena, fight->within, fight->attack_count) = least(enough, 1);
}

static void run_phases(Fight *fight) {
    const Rules *rules = fight->battle->rules;
    Phase attack = fight->kind == ATTACK_MELEE ? PHASE_MELEE : PHASE_SHOOT;
    for (int i = 0; i < rules->phase_count; i++) {
        fight->start->phase = (uint8_t)i;
        if (rules->phases[i] == attack) {
            count_attack(fight);
            advance(fight, exchange_blows);
        } else if (rules->phases[i] == PHASE_REMOVE_DEAD) {
            advance(fight, pay_for_hits);
        } else if (rules->phases[i] == PHASE_MORALE) {
            advance(fight, test_attacker);
            advance(fight, test_target);
        }
    }
    if (rules->phases[rules->phase_count - 1] != PHASE_REMOVE_DEAD) advance(fight, pay_for_hits);
    advance(fight, count_the_fallen);
}

// The door refuses this unless the target has been flanked and the rules let it turn.
static void turn_to_face(Fight *fight) {
    Order order;
    order_start(&order, ORDER_FACE, ODDS_TARGET);
    order.target = ODDS_ATTACKER;
    battle_restore(fight->battle, fight->start);
    battle_apply(fight->battle, &order, &(Refusal){0});
    memcpy(fight->start, fight->battle->state, size_of_state(fight->battle->state));
}

// No condition can tell one turn from another once the longest game would be over.
enum { LAST_TURN = MAX_TURNS + 2 };

static void begin_next_turn(Fight *fight) {
    State *state = fight->start;
    state->units[ODDS_ATTACKER].did = state->units[ODDS_TARGET].did = 0;
    state->phase = 0;
    state->side = state->side == RED && !fight->one_sided ? BLUE : RED;
    if (state->side == BLUE) turn_to_face(fight);
}

static bool fight_out(Fight *fight) {
    for (int turn = 1; fight->now.count > 0 && !is_exhausted(fight); turn++) {
        fight->start->turn = (int16_t)(turn < LAST_TURN ? turn : LAST_TURN);
        fight->can_harm = false;
        do {
            run_phases(fight);
            begin_next_turn(fight);
        } while (fight->start->side != RED);
        if (turn >= LAST_TURN && !fight->can_harm) break;
    }
    for (int i = 0; i < fight->now.count; i++) fight->ends.deadlock += fight->now.items[i].chance;
    return !is_exhausted(fight);
}

static Fight fight_open(Battle *battle, AttackKind kind, bool one_sided, Arena *arena) {
    Fight fight = {
        .battle = battle,
        .arena = arena,
        .kind = kind,
        .one_sided = one_sided,
        .start = arena_copy(arena, battle->state, 1, size_of_state(battle->state)),
        .now = branches_new(arena),
        .next = branches_new(arena),
    };
    Branch first = {.chance = 1};
    for (int i = 0; i < ODDS_UNITS; i++)
        first.units[i] = (Remnant){battle->state->units[i].bases, battle->state->units[i].hits, 0};
    branches_add(&fight.now, &first);
    return fight;
}

static bool falls_back(const Battle *battle, UnitId unit) {
    return type_of(battle, unit)->fights && type_of(battle, unit)->falls_back > 0;
}

FightOdds odds_of_fight(Battle *battle, Arena *arena) {
    if (falls_back(battle, ODDS_ATTACKER) || falls_back(battle, ODDS_TARGET))
        return (FightOdds){.breaks_off = true};
    Fight fight = fight_open(battle, ATTACK_MELEE, false, arena);
    fight.ends.known = fight_out(&fight);
    fight.ends.attacker_wins = least(fight.ends.attacker_wins, 1);
    return fight.ends;
}

Endurance odds_of_endurance(Battle *battle, AttackKind kind, Arena *arena) {
    Fight fight = fight_open(battle, kind, true, arena);
    if (!fight_out(&fight)) return (Endurance){0};
    count_attack(&fight);
    // The first chance is that of no attack at all being enough.
    Endurance endurance = {.known = true, .within = fight.within + 1};
    double at_last = fight.within[fight.attack_count - 1];
    endurance.certain = at_last > CERTAIN;
    for (int i = 0; i < fight.attack_count; i++) {
        endurance.attacks += at_last - fight.within[i];
        if (fight.within[i] < at_last * CERTAIN) endurance.within_count = i + 1;
    }
    return endurance;
}
