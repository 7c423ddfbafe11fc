#include "battle/memory.h"

#include "battle/judge.h"
#include "battle/models.h"
#include "battle/reach.h"

// For each unit. It seldom has more enemies, or more places, near enough to be worth asking about.
enum { ANSWERS_KEPT = 8 };

typedef struct {
    uint64_t layout; // When it was worked out.
    int about;       // A unit or a place.
    bool yes;
    bool lasting; // No other unit had any part in it.
} Answer;

struct Memory {
    Answer (*charges)[ANSWERS_KEPT], (*reaches)[ANSWERS_KEPT];
    const Answer *of_charge; // The one answer whose whole charge is kept.
    Charge charge;
};

Memory *memory_new(const Scenario *scenario, Arena *arena) {
    Memory *memory = ARENA_NEW(arena, Memory, 1);
    size_t count = (size_t)scenario_unit_count(scenario);
    memory->charges = arena_allocate(arena, count, sizeof *memory->charges);
    memory->reaches = arena_allocate(arena, count, sizeof *memory->reaches);
    return memory;
}

// `moved` is the last layout at which the units in question moved.
static bool still_holds(const Battle *battle, const Answer *answer, int about, uint64_t moved) {
    return answer->about == about && answer->layout >= (answer->lasting ? moved : battle->layout);
}

// These two are given only when no try got as far as looking at other units.
static bool is_out_of_reach(const Refusal *refusal) {
    return refusal->kind == REFUSED_TOO_FAR || refusal->kind == REFUSED_CHARGE_MISSES;
}

const Charge *recall_charge(const Battle *battle, UnitId charger, UnitId target) {
    Memory *memory = battle->memory;
    Answer *answer = &memory->charges[charger][(unsigned)target % ANSWERS_KEPT];
    uint64_t moved = battle->sites[charger].since;
    if (battle->sites[target].since > moved) moved = battle->sites[target].since;
    if (still_holds(battle, answer, target, moved) && (!answer->yes || memory->of_charge == answer))
        return answer->yes ? &memory->charge : NULL;
    Mover mover = mover_of(battle, charger);
    Refusal refusal = {.kind = REFUSED_TOO_FAR};
    bool yes = false;
    if (target_is_near(&mover, target)) {
        yes = judge_charge(&mover, target, &memory->charge, &refusal);
        memory->of_charge = answer;
    }
    *answer = (Answer){battle->layout, target, yes, !yes && is_out_of_reach(&refusal)};
    return yes ? &memory->charge : NULL;
}

double charge_chance(const Battle *battle, UnitId charger, UnitId target) {
    if (unit_in_melee(unit_of(battle, charger))) return 0;
    if (!of_models(battle)) return recall_charge(battle, charger, target) != NULL;
    bool walks =
        side_of(battle, charger) != battle->state->side || may_move(battle, charger, &(Refusal){0});
    Length walk = walks ? type_of(battle, charger)->move : 0;
    double chance = onset_chance(battle, charger, target, walk);
    if (chance == 0 || unit_faces(battle, charger, target)) return chance;
    // It has to spend its move on the wheel.
    return walks ? onset_chance(battle, charger, target, 0) : 0;
}

bool recall_reach(const Battle *battle, UnitId unit, PlaceId place) {
    Answer *answer = &battle->memory->reaches[unit][(unsigned)place % ANSWERS_KEPT];
    if (still_holds(battle, answer, place, battle->sites[unit].since)) return answer->yes;
    Mover mover = mover_of(battle, unit);
    Move move;
    Refusal refusal = {.kind = REFUSED_TOO_FAR};
    bool near = place_is_near(&mover, place);
    bool yes = near && judge_move_into(&mover, place, (Facing){0}, &move, &refusal);
    bool simple =
        mover.type->turning.free_moving && battle->scenario->places[place].position_count <= 1;
    *answer = (Answer){battle->layout, place, yes,
                       !yes && (!near || simple) && is_out_of_reach(&refusal)};
    return yes;
}
