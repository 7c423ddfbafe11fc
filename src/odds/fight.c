// A Markov chain whose positions are whole states of the battle. The engine itself plays one phase
// from each, with every way that its dice may fall, so no rule is stated a second time here.
#include "odds/fight.h"

#include "base/hash.h"
#include "engine/door.h"
#include "engine/orders/judge.h"
#include "engine/procedures/paths.h"
#include "engine/schedule/sequence.h"
#include "odds/stage.h"
#include "table/footprints/restore.h"
#include "table/movement/restraints.h"

// The positions take about 40 megabytes.
enum { MOST_POSITIONS = 1 << 16, SLOT_COUNT = 2 * MOST_POSITIONS };

// The first few positions stand for the ways in which a fight can end.
enum { ATTACKER_WINS, TARGET_WINS, BOTH_FALL, BREAKS_OFF, ENDINGS };

// So little is left unfollowed that it cannot show in a double beside 1.
#define NEGLIGIBLE 1e-17

// Where hits have no limit, positions would never run out. So once there are many, a new one is not
// played from if it is no likelier than this.
enum { MANY_POSITIONS = MOST_POSITIONS / 4 };
#define FAR_FETCHED 1e-12
// A total that is this near to 1 is a certainty, less what was too unlikely to follow.
#define CERTAIN (1 - 1e-9)

typedef struct {
    int to;
    double chance;
} Link;

typedef struct {
    uint64_t key;
    const State *state;
    Link *links; // To where one more phase leads, once that is known.
    int link_count;
    double chance, next_chance; // That the fight stands here now, and after the next phase.
    int seen_in;                // The last step at which the fight came here.
} Position;

typedef struct {
    Battle *battle;
    Arena arena;
    AttackKind kind;
    Paths paths;
    Position *positions;
    int count;
    int *slots;                        // A hash table of the positions.
    int *live, *next_live, live_count; // Those that the fight may stand at.
    double *within;
    int attack_count;
} Fight;

// What cannot bear on the rest of the fight must not tell two positions apart.
static void forget_what_is_spent(Battle *battle) {
    State *state = battle->state;
    state->turn = (int16_t)fewer(state->turn, battle->rules->last_turn_named + 2);
    for (int id = 0; id < ODDS_UNITS; id++) {
        state->units[id].runs = 0;
        if (!(battle->rules->facts_read >> FACT_HITS_THIS_TURN & 1))
            state->units[id].hits_this_turn = 0;
    }
}

static int position_now(Fight *fight) {
    Battle *battle = fight->battle;
    bool attacker_stands = unit_of(battle, ODDS_ATTACKER)->status == UNIT_ON_TABLE;
    if (unit_of(battle, ODDS_TARGET)->status != UNIT_ON_TABLE)
        return attacker_stands ? ATTACKER_WINS : BOTH_FALL;
    if (!attacker_stands) return TARGET_WINS;
    forget_what_is_spent(battle);
    uint64_t key = state_hash(battle->state);
    int slot = hash_pick(key, SLOT_COUNT);
    while (fight->slots[slot] && fight->positions[fight->slots[slot]].key != key)
        slot = (slot + 1) % SLOT_COUNT;
    if (fight->slots[slot]) return fight->slots[slot];
    if (fight->count == MOST_POSITIONS) {
        fight->paths.work_left = -1;
        return BREAKS_OFF;
    }
    fight->positions[fight->count] = (Position){
        key, .state = arena_copy(&fight->arena, battle->state, 1, size_of_state(battle->state))};
    return fight->slots[slot] = fight->count++;
}

static bool attacker_attacks(const Fight *fight, const State *state) {
    const Rules *rules = fight->battle->rules;
    PhaseKind kind = rules->phases[state->phase].kind;
    return fight->kind == ATTACK_SHOOTING
               ? kind == PHASE_SHOOT && state->side == RED
               : kind == PHASE_MELEE && (state->side == RED || rules->both_sides_strike);
}

// Whichever of these the rules allow now.
static void give_orders(const Fight *fight) {
    Battle *battle = fight->battle;
    bool turns = battle->passive == NO_UNIT && battle_phase(battle) == PHASE_MOVE &&
                 battle->state->side == BLUE;
    bool shoots = fight->kind == ATTACK_SHOOTING && attacker_attacks(fight, battle->state);
    Order order;
    order_start(&order, turns ? ORDER_FACE : ORDER_SHOOT, turns ? ODDS_TARGET : ODDS_ATTACKER);
    order.target = turns ? ODDS_ATTACKER : ODDS_TARGET;
    // The question has the target in range and in sight, whatever its ground.
    order.forced = shoots && scenario_allows(battle, ODDS_ATTACKER, ACTION_SHOOT, &(Refusal){0});
    if ((turns || order.forced) && order_is_legal(battle, &order))
        battle_apply_legal(battle, &order);
}

// A unit that is driven off still takes the rest of the turn's tests.
static int play_phase(Fight *fight) {
    Battle *battle = fight->battle;
    battle->steps_left = MAX_STEPS_AN_ORDER;
    battle->gave_ground = false;
    if (staged_charge_lands(battle)) give_orders(fight);
    sequence_step(battle);
    bool is_decided = battle->everyone.count < ODDS_UNITS || battle->gave_ground;
    if (is_decided && battle->state->phase > 0) sequence_finish_phases(battle);
    bool breaks_off = battle->gave_ground && battle->everyone.count == ODDS_UNITS;
    return breaks_off && battle->passive == NO_UNIT ? BREAKS_OFF : position_now(fight);
}

static void find_links(Fight *fight, Position *from) {
    Paths *paths = &fight->paths;
    do {
        battle_restore(fight->battle, from->state);
        paths_begin(paths);
        paths->work_left -= WORK_A_SETTING_OUT;
        int to = play_phase(fight);
        if (from->link_count == 0 || from->links[from->link_count - 1].to != to)
            *ARENA_PUSH(&fight->arena, from->links, from->link_count) = (Link){to, 0};
        from->links[from->link_count - 1].chance += paths->chance;
    } while (paths_next(paths));
}

// Moves every chance on by one phase.
static void advance(Fight *fight, int step) {
    int count = 0;
    for (int i = 0; i < fight->live_count && !paths_gave_up(&fight->paths); i++) {
        Position *from = &fight->positions[fight->live[i]];
        bool is_dear = from->link_count == 0 && fight->count > MANY_POSITIONS;
        if (from->chance < (is_dear ? FAR_FETCHED : NEGLIGIBLE * NEGLIGIBLE)) continue;
        if (from->link_count == 0) find_links(fight, from);
        fight->paths.work_left -= 4 * from->link_count;
        for (const Link *link = from->links; link && link < from->links + from->link_count;
             link++) {
            Position *to = &fight->positions[link->to];
            if (link->to >= ENDINGS && to->seen_in != step) {
                fight->next_live[count++] = link->to;
                to->next_chance = 0;
                to->seen_in = step;
            }
            *(link->to < ENDINGS ? &to->chance : &to->next_chance) += from->chance * link->chance;
        }
    }
    fight->live_count = count;
    for (int i = 0; i < count; i++) {
        Position *position = &fight->positions[fight->live[i] = fight->next_live[i]];
        position->chance = position->next_chance;
    }
}

static double chance_undecided(const Fight *fight) {
    double chance = 0;
    for (int i = 0; i < fight->live_count; i++) chance += fight->positions[fight->live[i]].chance;
    return chance;
}

// Whether any position that the fight may stand at can still lead to an ending. It is asked once
// all are known that can be reached.
static bool can_end(Fight *fight) {
    bool *ends = ARENA_NEW(&fight->arena, bool, fight->count);
    for (int i = 0; i < ENDINGS; i++) ends[i] = true;
    for (bool grows = true; grows;) {
        grows = false;
        for (int i = fight->count - 1; i >= ENDINGS; i--) {
            const Position *position = &fight->positions[i];
            bool leads = ends[i] || position->link_count == 0;
            for (int j = 0; j < position->link_count && !leads; j++)
                leads = ends[position->links[j].to];
            grows |= leads && !ends[i];
            ends[i] = leads;
        }
    }
    double chance = 0;
    for (int i = 0; i < fight->live_count; i++)
        if (ends[fight->live[i]]) chance += fight->positions[fight->live[i]].chance;
    return chance > NEGLIGIBLE;
}

// Notes how likely it is that the attacks so far were enough.
static void count_attack(Fight *fight) {
    double enough = fight->positions[ATTACKER_WINS].chance + fight->positions[BOTH_FALL].chance;
    *ARENA_PUSH(&fight->arena, fight->within, fight->attack_count) = least(enough, 1);
}

// Returns false if it would take too long.
static bool fight_out(Fight *fight) {
    Battle *battle = fight->battle;
    fight->positions = ARENA_NEW(&fight->arena, Position, MOST_POSITIONS);
    fight->slots = ARENA_NEW(&fight->arena, int, SLOT_COUNT);
    fight->live = ARENA_NEW(&fight->arena, int, MOST_POSITIONS);
    fight->next_live = ARENA_NEW(&fight->arena, int, MOST_POSITIONS);
    fight->count = ENDINGS;
    paths_open(&fight->paths, 2 * A_SECOND_OF_WORK);
    battle->paths = &fight->paths;
    fight->live[fight->live_count++] = position_now(fight);
    fight->positions[ENDINGS].chance = 1;
    // A deadlock is looked for ever less often.
    for (int step = 1; chance_undecided(fight) > NEGLIGIBLE && !paths_gave_up(&fight->paths);
         step++) {
        if (step >= 64 && !(step & (step - 1)) && !can_end(fight)) break;
        if (attacker_attacks(fight, fight->positions[fight->live[0]].state)) count_attack(fight);
        advance(fight, step);
    }
    count_attack(fight);
    battle->paths = NULL;
    battle_restore(battle, fight->positions[ENDINGS].state);
    return !paths_gave_up(&fight->paths);
}

FightOdds odds_of_fight(Battle *battle, Arena *arena) {
    Fight *fight = ARENA_NEW(arena, Fight, 1);
    fight->battle = battle;
    FightOdds odds = {.known = fight_out(fight)};
    odds.attacker_wins = least(fight->positions[ATTACKER_WINS].chance, 1);
    odds.target_wins = least(fight->positions[TARGET_WINS].chance, 1);
    odds.both_fall = least(fight->positions[BOTH_FALL].chance, 1);
    odds.breaks_off = least(fight->positions[BREAKS_OFF].chance, 1);
    odds.deadlock = chance_undecided(fight) > 1 - CERTAIN ? chance_undecided(fight) : 0;
    arena_free(&fight->arena);
    return odds;
}

Endurance odds_of_endurance(Battle *battle, AttackKind kind, Arena *arena) {
    Fight *fight = ARENA_NEW(arena, Fight, 1);
    fight->battle = battle;
    fight->kind = kind;
    battle->passive = ODDS_TARGET;
    Endurance endurance = {.known = fight_out(fight)};
    battle->passive = NO_UNIT;
    double at_last = fight->within[fight->attack_count - 1];
    endurance.certain = endurance.known && at_last > CERTAIN;
    for (int i = 0; endurance.known && i < fight->attack_count; i++) {
        endurance.attacks += at_last - fight->within[i];
        if (fight->within[i] < at_last * CERTAIN) endurance.within_count = i + 1;
    }
    // The first chance is that of no attack at all being enough.
    endurance.within =
        arena_copy(arena, fight->within + 1, (size_t)endurance.within_count, sizeof(double));
    arena_free(&fight->arena);
    return endurance;
}
