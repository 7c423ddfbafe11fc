#include "battle/memory.h"

#include "base/hash.h"
#include "battle/judge.h"
#include "battle/models.h"
#include "battle/reach.h"

enum { ANSWERS_KEPT = 1 << 14, ANSWER_MASK = 7 };

// A charge that can be made is the `Face` that it meets.
typedef enum {
    ANSWER_YES = FACE_FRONT,
    ANSWER_NO = FACE_COUNT,
    ANSWER_TOO_FAR,
    ANSWER_UNKNOWN
} Answer;

struct Memory {
    uint64_t answers[ANSWERS_KEPT]; // A hash of the question, with the answer in its lowest bits.

    // The last charge that was found.
    uint64_t layout;
    UnitId charger, target;
    Charge charge;
};

Memory *memory_new(Arena *arena) { return ARENA_NEW(arena, Memory, 1); }

static uint64_t *place_for(const Battle *battle, uint64_t question) {
    return &battle->memory->answers[hash_pick(question, ANSWERS_KEPT)];
}

static Answer recall(const Battle *battle, uint64_t question) {
    uint64_t kept = *place_for(battle, question);
    return (kept ^ question) <= ANSWER_MASK ? (Answer)(kept & ANSWER_MASK) : ANSWER_UNKNOWN;
}

static Answer keep(const Battle *battle, uint64_t question, Answer answer) {
    *place_for(battle, question) = (question & ~(uint64_t)ANSWER_MASK) | answer;
    return answer;
}

// Adds to a question every unit within `margin` of a unit, of its goal, or of the way between. A
// scenario's special rules may turn on anything at all, so under them no answer outlasts an order.
static uint64_t with_the_crowd(const Battle *battle, uint64_t question, UnitId unit,
                               const Bounds *goal, Length margin) {
    if (!moves_turn_on_neighbours(battle)) return hash_add(question, battle->layout);
    Bounds bounds = bounds_with(bounds_with(battle->sites[unit].bounds, goal->low), goal->high);
    bounds = bounds_grown(bounds, margin);
    Patch patch = patch_of(battle->scale, &bounds);
    uint64_t crowd = 0;
    for (int page = 0; page < unit_pages(battle); page++)
        for (uint64_t near = units_near(battle, page, patch, &(Bits){{0}}); near;)
            crowd += battle->sites[take_shape(&near, page)].mark;
    return hash_add(question, crowd);
}

static Answer ask_charge(const Battle *battle, UnitId charger, UnitId target) {
    Memory *memory = battle->memory;
    Mover mover = mover_of(battle, charger);
    Refusal refusal;
    memory->layout = 0;
    // These two refusals are given only when no try got as far as looking at other units.
    if (!judge_charge(&mover, target, &memory->charge, &refusal))
        return refusal.kind == REFUSED_TOO_FAR || refusal.kind == REFUSED_CHARGE_MISSES
                   ? ANSWER_TOO_FAR
                   : ANSWER_NO;
    memory->layout = battle->layout;
    memory->charger = charger;
    memory->target = target;
    return (Answer)memory->charge.face;
}

static uint64_t pair_of(const Battle *battle, UnitId charger, UnitId target) {
    return battle->sites[charger].mark - battle->sites[target].mark;
}

static bool is_known_too_far(const Battle *battle, UnitId charger, UnitId target) {
    return !charge_is_near(type_of(battle, charger), box_of(battle, charger),
                           box_of(battle, target)) ||
           recall(battle, pair_of(battle, charger, target)) == ANSWER_TOO_FAR;
}

static Answer answer_on_charge(const Battle *battle, UnitId charger, UnitId target) {
    if (is_known_too_far(battle, charger, target)) return ANSWER_TOO_FAR;
    const Unit *enemy = unit_of(battle, target);
    uint64_t pair = pair_of(battle, charger, target);
    bool may_turn = battle->rules->defender_conforms && !unit_in_melee(enemy);
    Length margin = 2 * (battle->radii[charger] + (may_turn ? battle->radii[target] : 0));
    uint64_t question = with_the_crowd(battle, pair ^ unit_foes_as_word(enemy), charger,
                                       &battle->sites[target].bounds, margin);
    Answer answer = recall(battle, question);
    if (answer != ANSWER_UNKNOWN) return answer;
    answer = ask_charge(battle, charger, target);
    return keep(battle, answer == ANSWER_TOO_FAR ? pair : question, answer);
}

static bool has_charge(const Battle *battle, UnitId charger, UnitId target) {
    const Memory *memory = battle->memory;
    return memory->layout == battle->layout && memory->charger == charger &&
           memory->target == target;
}

const Charge *recall_charge(const Battle *battle, UnitId charger, UnitId target) {
    bool looks = battle->gaze->followed || !has_charge(battle, charger, target);
    if (looks && answer_on_charge(battle, charger, target) >= ANSWER_NO) return NULL;
    if (!has_charge(battle, charger, target)) (void)ask_charge(battle, charger, target);
    return &battle->memory->charge;
}

double charge_chance(const Battle *battle, UnitId charger, UnitId target) {
    if (unit_in_melee(unit_of(battle, charger))) return 0;
    if (!of_models(battle)) return answer_on_charge(battle, charger, target) < ANSWER_NO;
    bool walks =
        side_of(battle, charger) != battle->state->side || may_move(battle, charger, &(Refusal){0});
    Length walk = walks ? type_of(battle, charger)->move : 0;
    double chance = onset_chance(battle, charger, target, walk);
    if (chance == 0 || unit_faces(battle, charger, target)) return chance;
    // It has to spend its move on the wheel.
    return walks ? onset_chance(battle, charger, target, 0) : 0;
}

Face charge_face(const Battle *battle, UnitId charger, UnitId target) {
    if (unit_in_melee(unit_of(battle, charger))) return FACE_COUNT;
    if (!of_models(battle))
        return (Face)fewer((int)answer_on_charge(battle, charger, target), FACE_COUNT);
    if (charge_chance(battle, charger, target) == 0) return FACE_COUNT;
    return box_face_toward(box_of(battle, target), box_of(battle, charger)->centre);
}

bool charge_is_conceivable(const Battle *battle, UnitId charger, UnitId target) {
    if (of_models(battle))
        return boxes_separation(box_of(battle, charger), box_of(battle, target)) <=
               type_of(battle, charger)->move + battle->rules->models.charge_range + TOLERANCE;
    return !is_known_too_far(battle, charger, target);
}

bool recall_reach(const Battle *battle, UnitId unit, PlaceId place) {
    Mover mover = mover_of(battle, unit);
    if (!place_is_near(&mover, place)) return false;
    // A unit that wheels may swing anywhere within its move.
    Length margin = mover.type->turning.free_moving
                        ? battle->radii[unit]
                        : mover_longest_move(&mover) + battle->radii[unit];
    uint64_t question = with_the_crowd(battle, battle->sites[unit].mark + (uint64_t)place, unit,
                                       &battle->scenario->places[place].outline.bounds, margin);
    Answer answer = recall(battle, question);
    if (answer != ANSWER_UNKNOWN) return answer == ANSWER_YES;
    Move move;
    bool reaches = judge_move_into(&mover, place, (Facing){0}, &move, &(Refusal){0});
    return keep(battle, question, reaches ? ANSWER_YES : ANSWER_NO) == ANSWER_YES;
}
