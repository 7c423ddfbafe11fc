// The chances that the general quotes. Those of its search would flatter it, since it picked the
// order that was luckiest there, and its dice were steady.
#include "opponent/general/chances.h"
#include "opponent/general/general.h"

// They take about so small a part of the search's work again.
enum { SHARE_OF_SEARCH = 3, FEWEST_PLAYOUTS = 24, MOST_PLAYOUTS = 400 };

// The same dice serve for every order, so that the figure does not jump about by luck.
#define QUOTED_DICE (UINT64_C(1) << 41)

// So many playouts show about half of the difference between two orders, and the rest is luck.
#define PLAYOUTS_FOR_HALF 10.0

static double gain_over_next_best(const Weighing *weighing) {
    Score best = weighing->scores[weighing_best(weighing)];
    Score next = weighing->scores[weighing_next_best(weighing)];
    return greatest((double)best.points - (double)next.points, 0) / 2 /
           ((double)best.playouts + PLAYOUTS_FOR_HALF);
}

Chances general_chances(const General *general) {
    const Weighing *weighing = &general->weighing;
    if (weighing->candidates.count < 2 || !order_has_unit(general_order(general)))
        return (Chances){NAN, NAN};
    Sandbox *sandbox = general->sandbox;
    const Battle *battle = sandbox_position(sandbox);
    Side side = battle->state->side;
    const Player *players = general->players;
    Cast cast = cast_of_players(players, battle->state);
    cast_unknown(&cast, other_side(side));
    if (cast.scripts[side] != SCRIPT_UNKNOWN) cast.scripts[side] = general->doctrine;
    sandbox_set(sandbox, battle->state, cast);
    uint64_t affordable = weighing->budget / SHARE_OF_SEARCH / sandbox_work(sandbox);
    uint64_t playouts = (uint64_t)clamp((double)affordable, FEWEST_PLAYOUTS, MOST_PLAYOUTS);
    if (playouts * sandbox_work(sandbox) > 2 * weighing->budget) return (Chances){NAN, NAN};
    Score score = {0};
    for (uint64_t i = 0; i < playouts; i++)
        score_add(&score, sandbox_play(sandbox, general_order(general), 1, QUOTED_DICE + i));
    double best = (double)score.points / 2 / (double)playouts;
    double shares[] = {best, greatest(best - gain_over_next_best(weighing), 0)};
    for (int i = 0; i < 2; i++) {
        double red = chance_for_red(side == RED ? shares[i] : 1 - shares[i], playouts, players,
                                    battle->scenario, sandbox_position(sandbox)->state);
        shares[i] = side == RED ? red : 1 - red;
    }
    return (Chances){shares[0], shares[1]};
}
