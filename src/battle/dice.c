#include "battle/dice.h"

#include "base/hash.h"

#include <string.h>

static void generate(uint64_t seed, const DiceRequest *request, uint8_t *faces) {
    uint64_t occasion = (uint64_t)request->turn << 32 | (uint64_t)request->unit << 16 |
                        (uint64_t)request->phase << 8 | (uint64_t)request->purpose << 1 |
                        request->side;
    uint64_t handful = hash_add(seed, occasion);
    uint64_t first = (uint64_t)request->serial << 32;
    for (int i = 0; i < request->count; i++) {
        int side = hash_pick(hash_add(handful, first + (uint64_t)i), request->die.sides);
        faces[i] = (uint8_t)die_face(request->die, side);
    }
}

static bool is_answered(const Dice *dice, const DiceRequest *request) {
    if (dice->wanting || dice->answer_count - dice->used < request->count) return false;
    for (int i = 0; i < request->count; i++)
        if (!die_has_face(request->die, dice->answers[dice->used + i])) return false;
    return true;
}

void dice_roll(Dice *dice, const DiceRequest *request, uint8_t *faces) {
    if (request->count == 0) return;
    if (!dice->given) {
        generate(dice->seed, request, faces);
    } else if (is_answered(dice, request)) {
        memcpy(faces, dice->answers + dice->used, (size_t)request->count);
        dice->used += request->count;
    } else {
        // The order runs on with any faces at all, and is then rolled back.
        memset(faces, die_face(request->die, 0), (size_t)request->count);
        if (!dice->wanting) dice->wanted = *request;
        dice->wanting = true;
    }
}
