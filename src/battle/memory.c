#include "battle/memory.h"

#include "battle/judge.h"
#include "battle/models.h"
#include "battle/reach.h"

// For each unit. It seldom has more enemies, or more places, near enough to be worth asking about.
enum { ANSWERS_KEPT = 8 };

typedef struct {
    uint64_t layout; // When it was worked out.
    int about;       // A unit or a place.
    enum {
        ANSWER_FOR_NOW, // Until anything at all changes.
        ANSWER_CROWDED, // No, until one of `near` moves: others who come can only add to that.
        ANSWER_TOO_FAR, // No, whatever other units do.
    } lasts;
    bool yes;
    Face face; // That a charge meets.
    Bits near;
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

static bool have_stayed(const Battle *battle, const Answer *answer) {
    for (int page = 0; page < unit_pages(battle); page++)
        for (uint64_t near = answer->near.words[page]; near;) {
            UnitId id = (UnitId)take_shape(&near, page);
            if (battle->sites[id].since > answer->layout ||
                unit_of(battle, id)->status != UNIT_ON_TABLE)
                return false;
        }
    return true;
}

// `moved` is the last layout at which the units in question moved.
static bool still_holds(const Battle *battle, const Answer *answer, int about, uint64_t moved) {
    if (answer->about != about || answer->layout < moved) return false;
    return answer->layout == battle->layout || answer->lasts == ANSWER_TOO_FAR ||
           (answer->lasts == ANSWER_CROWDED && have_stayed(battle, answer));
}

// Notes every unit that could have had a part in a refusal: those round the way to `goal`.
static void blame_the_crowd(const Mover *mover, const Bounds *goal, Answer *answer) {
    const Battle *battle = mover->battle;
    if (battle->scenario->special_count > 0 || battle->scenario->confines) return;
    Bounds bounds =
        bounds_with(bounds_with(battle->sites[mover->unit].bounds, goal->low), goal->high);
    bounds = bounds_grown(bounds, 4 * battle->radii[mover->unit]);
    Patch patch = patch_of(battle->scale, &bounds);
    for (int page = 0; page < unit_pages(battle); page++)
        answer->near.words[page] = units_near(battle, page, patch, &mover->absent);
    answer->lasts = ANSWER_CROWDED;
}

// Whether a refusal may rest on the room round a defender that would have to turn.
static bool may_have_to_turn(const Battle *battle, UnitId target, const Refusal *refusal) {
    return battle->rules->defender_conforms && refusal->kind != REFUSED_WAY_BLOCKED &&
           !unit_in_melee(unit_of(battle, target));
}

static void ask_charge(const Battle *battle, UnitId charger, UnitId target, Answer *answer) {
    Mover mover = mover_of(battle, charger);
    Refusal refusal;
    *answer = (Answer){.layout = battle->layout, .about = target};
    answer->yes = judge_charge(&mover, target, &battle->memory->charge, &refusal);
    battle->memory->of_charge = answer;
    answer->face = battle->memory->charge.face;
    if (answer->yes) return;
    // These two are given only when no try got as far as looking at other units.
    if (refusal.kind == REFUSED_TOO_FAR || refusal.kind == REFUSED_CHARGE_MISSES)
        answer->lasts = ANSWER_TOO_FAR;
    else if (refusal.kind != REFUSED_FACE_TAKEN && !may_have_to_turn(battle, target, &refusal))
        blame_the_crowd(&mover, &battle->sites[target].bounds, answer);
}

static const Answer *answer_on_charge(const Battle *battle, UnitId charger, UnitId target,
                                      bool whole) {
    static const Answer FAR_OFF = {.lasts = ANSWER_TOO_FAR};
    Answer *answer = &battle->memory->charges[charger][(unsigned)target % ANSWERS_KEPT];
    uint64_t moved = battle->sites[charger].since;
    if (battle->sites[target].since > moved) moved = battle->sites[target].since;
    if (still_holds(battle, answer, target, moved) &&
        (!whole || !answer->yes || battle->memory->of_charge == answer))
        return answer;
    if (!charge_is_near(type_of(battle, charger), box_of(battle, charger), box_of(battle, target)))
        return &FAR_OFF;
    ask_charge(battle, charger, target, answer);
    return answer;
}

const Charge *recall_charge(const Battle *battle, UnitId charger, UnitId target) {
    return answer_on_charge(battle, charger, target, true)->yes ? &battle->memory->charge : NULL;
}

Face charge_face(const Battle *battle, UnitId charger, UnitId target) {
    if (charge_chance(battle, charger, target) == 0) return FACE_COUNT;
    if (of_models(battle))
        return box_face_toward(box_of(battle, target), box_of(battle, charger)->centre);
    return answer_on_charge(battle, charger, target, false)->face;
}

bool charge_is_conceivable(const Battle *battle, UnitId charger, UnitId target) {
    if (of_models(battle))
        return boxes_separation(box_of(battle, charger), box_of(battle, target)) <=
               type_of(battle, charger)->move + battle->rules->models.charge_range + TOLERANCE;
    return answer_on_charge(battle, charger, target, false)->lasts != ANSWER_TOO_FAR;
}

double charge_chance(const Battle *battle, UnitId charger, UnitId target) {
    if (unit_in_melee(unit_of(battle, charger))) return 0;
    if (!of_models(battle)) return answer_on_charge(battle, charger, target, false)->yes;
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
    bool near = place_is_near(&mover, place);
    // A run lengthens a move, and is forgotten without the unit having moved.
    *answer = (Answer){battle->layout, place,
                       .lasts = near || mover.among_models ? ANSWER_FOR_NOW : ANSWER_TOO_FAR};
    if (!near) return false;
    Move move;
    answer->yes = judge_move_into(&mover, place, (Facing){0}, &move, &(Refusal){0});
    if (!answer->yes && !mover.among_models && mover.type->turning.free_moving)
        blame_the_crowd(&mover, &battle->scenario->places[place].outline.bounds, answer);
    return answer->yes;
}
