#include "opponent/general/chances.h"

#include "rules/level.h"

// In a playout nobody thinks, and in a battle a general goes on finding better orders. So its odds
// are multiplied by an edge, which falls to 1 as the turns run out. This is fitted to results.
#define EDGE 4.0

// A person is taken to have so much of the edge of `general-1`.
#define A_PERSONS_WIT 0.5

// Where anyone thinks, nothing is certain: it is as if so many more playouts had been won and lost.
#define SURPRISES 1.0

// A side that leads by this standing has three chances in four.
#define TELLING_STANDING 0.15

static double wit_of(const Player *player) {
    Level level;
    if (player->kind == PLAYER_HUMAN) return A_PERSONS_WIT;
    if (player->kind != PLAYER_GENERAL || !level_named(player->name, &level)) return 0;
    return level.fallible ? 0 : sqrt(sqrt(level.effort));
}

double chance_for_red(double share, uint64_t playouts, const Player *players,
                      const Scenario *scenario, const State *state) {
    if (state->stage == STAGE_OVER) return share;
    double to_come = greatest(1 - greatest(state->turn, 1) / scenario->turns, 0);
    double wits[SIDE_COUNT] = {wit_of(&players[RED]), wit_of(&players[BLUE])};
    double doubt = wits[RED] + wits[BLUE] > 0 ? SURPRISES / greatest((double)playouts, 1) : 0;
    double odds[SIDE_COUNT] = {share + doubt, 1 - share + doubt};
    for (Side side = RED; side < SIDE_COUNT; side++) odds[side] *= 1 + EDGE * wits[side] * to_come;
    return odds[RED] / (odds[RED] + odds[BLUE]);
}

double share_by_standing(double standing) {
    return (1 + standing / (fabs(standing) + TELLING_STANDING)) / 2;
}
