#include "state/dice.h"

#include "base/hash.h"

#include <string.h>

// Each die uses up the top of a hash. So many dice of the most sides leave 29 of its 56 bits
// unused, which keeps every throw within one part in 500 million of its proper chance.
enum { DICE_A_HASH = 4 };

static int take_side(uint64_t *hash, int sides) {
    uint64_t product = (*hash >> 8) * (uint64_t)sides;
    *hash = product << 8;
    return (int)(product >> 56);
}

// The dice stand at even steps round a circle, from a start that is left to chance.
static void spread_evenly(uint64_t start, const DiceRequest *request, uint8_t *faces) {
    uint64_t step = UINT64_MAX / (uint64_t)request->count;
    for (int i = 0; i < request->count; i++) {
        uint64_t at = start + (uint64_t)i * step;
        faces[i] = (uint8_t)die_face(request->die, take_side(&at, request->die.sides));
    }
}

static void generate(const Dice *dice, const DiceRequest *request, uint8_t *faces) {
    // Steady dice stay the same when units have their goes in another order.
    uint64_t activation = dice->steady ? 0 : (uint64_t)request->activation;
    uint64_t occasion = activation << 48 | (uint64_t)request->turn << 32 |
                        (uint64_t)(uint16_t)request->unit << 16 | (uint64_t)request->phase << 8 |
                        (uint64_t)request->purpose << 1 | request->side;
    uint64_t handful = hash_add(dice->seed, occasion);
    uint64_t first = (uint64_t)request->serial << 32;
    if (dice->steady && request->is_pool) {
        spread_evenly(hash_add(handful, first), request, faces);
        return;
    }
    uint64_t hash = 0;
    for (int i = 0; i < request->count; i++) {
        if (i % DICE_A_HASH == 0) hash = hash_add(handful, first + (uint64_t)i);
        faces[i] = (uint8_t)die_face(request->die, take_side(&hash, request->die.sides));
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
        generate(dice, request, faces);
        if (dice->log) text_add_bytes(dice->log, (const char *)faces, (size_t)request->count);
    } else if (is_answered(dice, request)) {
        memcpy(faces, dice->answers + dice->used, (size_t)request->count);
        dice->used += request->count;
    } else {
        // The order runs on with any faces at all, and is then rolled back.
        memset(faces, die_face(request->die, 0), (size_t)request->count);
        if (!dice->wanting) {
            dice->wanted = *request;
            dice->drawing.deck = NULL;
        }
        dice->wanting = true;
    }
}
