#include "odds/aftermath.h"

#include "engine/procedures/paths.h"
#include "engine/schedule/melee.h"
#include "engine/schedule/sequence.h"
#include "odds/stage.h"
#include "state/counters.h"
#include "table/footprints/restore.h"

// One way that the dice may fall.
typedef struct {
    LossOdds *losses;
    int slain, needs;
} Way;

static void hear_test(void *context, const Event *event) {
    Way *way = context;
    if (event->kind != EVENT_MORALE || event->unit.side != BLUE || !event->morale.is_summed) return;
    way->needs = event->morale.needs;
    way->losses->test = event->morale.test;
    way->losses->against = event->morale.against;
}

static void add_aftermath(Aftermath *aftermath, const Battle *battle, UnitId id, double chance) {
    const Unit *unit = unit_of(battle, id);
    if (unit->status != UNIT_ON_TABLE) {
        aftermath->eliminated = least(aftermath->eliminated + chance, 1);
        return;
    }
    if (unit->did & DID_GIVE_GROUND) aftermath->forced_back += chance;
    for (int i = 0; i < battle->rules->attribute_count; i++) {
        const Attribute *attribute = &battle->rules->attributes[i];
        if (attribute->is_state && attribute->holder == HELD_BY_UNIT && !attribute->hidden &&
            *counter_of(battle, attribute, id, NO_SIDE))
            aftermath->states[i] += chance;
    }
}

// Where a melee is decided by what both sides inflict, its result waits for the survivors' answer.
static void strike_back(Battle *battle) {
    const Rules *rules = battle->rules;
    if (!rules->both_sides_strike || !rules->strikes_in_turn ||
        !(rules->facts_read >> FACT_INFLICTED & 1) || !type_of(battle, ODDS_TARGET)->fights ||
        !units_stand(battle, ODDS_ATTACKER, ODDS_TARGET))
        return;
    Attack answer = attack_at_best(battle, ODDS_TARGET, ODDS_ATTACKER, ATTACK_MELEE);
    attack_roll(battle, &answer);
    attacks_land(battle);
    sequence_settle(battle);
}

// Nobody else strikes in what is left of the turn. Where the rules rank the strikers, the blows are
// one round, whose result depends on who lives to strike.
static void play_out(Battle *battle, const Attack *attack, Way *way) {
    const Unit *target = unit_of(battle, ODDS_TARGET);
    int had = target->bases;
    battle->steps_left = MAX_STEPS_AN_ORDER;
    battle->gave_ground = false;
    bool is_made = staged_charge_lands(battle);
    const Rules *rules = battle->rules;
    int phase = rules->phase_at[attack->kind == ATTACK_MELEE ? PHASE_MELEE : PHASE_SHOOT];
    if (is_made && attack->kind == ATTACK_MELEE && rules->strike_order && !rules->strikes_in_turn) {
        (void)sequence_advance(battle, phase);
        melee_fight(battle);
        is_made = false;
    }
    battle->state->phase = (uint8_t)phase;
    for (int id = 0; id < ODDS_UNITS; id++)
        battle->state->units[id].did |= attack->kind == ATTACK_MELEE ? DID_FIGHT | DID_STRIKE : 0;
    if (attack->kind == ATTACK_SHOOTING) unit_of(battle, ODDS_ATTACKER)->did |= DID_SHOOT;
    // Whatever the charge set off may have cost either unit some of its bases.
    bool is_stale = is_made && battle->steps_left != MAX_STEPS_AN_ORDER;
    Attack now = is_stale ? staged_attack(battle, attack->kind) : *attack;
    if (is_made) attack_roll(battle, &now);
    attacks_land(battle);
    way->slain =
        fewer(had - target->bases + target->hits / type_of(battle, ODDS_TARGET)->hits_a_base, had);
    sequence_settle(battle);
    if (attack->kind == ATTACK_MELEE) strike_back(battle);
    sequence_finish_phases(battle);
}

void odds_of_aftermath(Odds *odds, Battle *battle, const Attack *attack, Arena *arena) {
    const State *staged = arena_copy(arena, battle->state, 1, size_of_state(battle->state));
    int had = unit_of(battle, ODDS_TARGET)->bases;
    double *slain = ARENA_NEW(arena, double, had + 1);
    double *fled = ARENA_NEW(arena, double, had + 1);
    double *lost = ARENA_NEW(arena, double, had + 1);
    int *needs = ARENA_NEW(arena, int, had + 1);
    odds->losses = (LossOdds){{slain, had + 1}, {fled, had + 1}, {lost, had + 1}, .needs = needs};
    Paths *paths = battle->paths = ARENA_NEW(arena, Paths, 1);
    paths_open(paths, 2 * A_SECOND_OF_WORK);
    do {
        Way way = {&odds->losses, 0, 0};
        battle->listener = (Listener){hear_test, &way};
        paths_begin(paths);
        paths->work_left -= WORK_A_SETTING_OUT * (1 + had / 4.0);
        play_out(battle, attack, &way);
        int gone = had - unit_of(battle, ODDS_TARGET)->bases;
        slain[way.slain] += paths->chance;
        fled[gone - fewer(way.slain, gone)] += paths->chance;
        lost[gone] += paths->chance;
        if (way.needs > 0) needs[way.slain] = way.needs;
        add_aftermath(&odds->of_target, battle, ODDS_TARGET, paths->chance);
        add_aftermath(&odds->of_attacker, battle, ODDS_ATTACKER, paths->chance);
        battle_restore(battle, staged);
    } while (paths_next(paths));
    odds->aftermath_known = !paths_gave_up(paths);
    battle->listener = (Listener){0};
    battle->paths = NULL;
}
