// From a review's tallies to its figures.
#include "opponent/general/chances.h"
#include "study/review_plan.h"

// A smaller swing than this is no turning point, and no mistake.
#define LEAST_SWING 0.05

// Orders that gain more than this show that the figure before them was wrong: the chance was there
// to be taken.
#define MOST_GAIN 0.1

typedef struct {
    const Study *study;
    const ReviewPlan *plan;
    const Reviewed *counts;
    Arena *arena;
    Review *review;
} Concluding;

static double chance_between(const Concluding *work, const Player *players, uint64_t share,
                             const State *state) {
    uint64_t playouts = work->plan->playouts > 0 ? work->plan->playouts : SHARE_STEPS;
    return chance_for_red((double)share / SHARE_STEPS, playouts, players,
                          work->study->setup->scenario, state);
}

static double chance_in(const Concluding *work, uint64_t share, const State *state) {
    return chance_between(work, work->study->setup->players, share, state);
}

// The chances before a stretch as its playouts have them, which know nothing of what came next.
static double foreseen(const Concluding *work, int index) {
    const Reviewed *counts = work->counts;
    const PlayedStretch *played = work->plan->played;
    return index == 0 ? chance_in(work, counts->openings[OPENING_KNOWN], played[0].before)
                      : chance_in(work, counts->after[index - 1], played[index - 1].after);
}

// The same with its orders given, and no die yet rolled.
static double ordered(const Concluding *work, int index) {
    const PlayedStretch *played = &work->plan->played[index];
    const Player *players = work->study->setup->players;
    Side side = played->stretch.side;
    bool is_luck = played->has_dice || played->stretch.turns_joined > 0 ||
                   (side != NO_SIDE && players[side].kind == PLAYER_RANDOM);
    if (!is_luck) return foreseen(work, index + 1);
    if (!shows_skill(played, players)) return foreseen(work, index);
    return chance_in(work, work->counts->ordered[index], played->after);
}

// From the end backwards, so that what playouts missed and a player found is carried to where it
// arose: to the enemy's order that allowed it, or to the start. Gives the chances at the start.
static double conclude_stretches(const Concluding *work, Stretch *stretches) {
    Review *review = work->review;
    double after = review->result = foreseen(work, work->plan->played_count);
    for (int i = work->plan->played_count - 1; i >= 0; i--) {
        const PlayedStretch *played = &work->plan->played[i];
        Stretch *stretch = &stretches[i];
        *stretch = played->stretch;
        double with_orders = clamp(after - (foreseen(work, i + 1) - ordered(work, i)), 0, 1);
        double before = with_orders;
        if (shows_skill(played, work->study->setup->players)) {
            before = stretch->side == RED ? greatest(foreseen(work, i), with_orders - MOST_GAIN)
                                          : least(foreseen(work, i), with_orders + MOST_GAIN);
            stretch->skill = with_orders - before;
            review->skill[stretch->side] += stretch->skill;
        }
        stretch->chance = after;
        stretch->luck = after - with_orders;
        review->luck += stretch->luck;
        after = before;
    }
    return after;
}

static void conclude_opening(const Concluding *work, double start) {
    const uint64_t *shares = work->counts->openings;
    const State *state = work->plan->played[0].before;
    Review *review = work->review;
    Player red_alone[SIDE_COUNT] = {work->study->setup->players[RED], {.kind = PLAYER_PROGRAM}};
    double red_known = chance_between(work, red_alone, shares[OPENING_RED_KNOWN], state);
    double hindsight = start - foreseen(work, 0);
    review->even = (double)shares[OPENING_EVEN] / SHARE_STEPS;
    review->start = start;
    review->skill[RED] += red_known - review->even;
    review->skill[BLUE] += foreseen(work, 0) - red_known;
    review->skill[hindsight > 0 ? RED : BLUE] += hindsight;
}

static double size_of_swing(const Review *review, int index) {
    return fabs(stretch_swing(&review->stretches[index]));
}

static void find_turning_points(Review *review) {
    for (int i = 0; i < review->stretch_count; i++) {
        double size = size_of_swing(review, i);
        int greater = 0;
        for (int j = 0; j < review->stretch_count; j++)
            greater += j < i ? size_of_swing(review, j) >= size : size_of_swing(review, j) > size;
        if (size >= LEAST_SWING && greater < MOST_TURNING_POINTS)
            review->turning_points[review->turning_point_count++] = i;
    }
}

// The chances of the side that took a decision, if it scored so much in the playouts from there.
static double own_chance(const Concluding *work, int index, double share) {
    const State *state = work->plan->decisions[index].before;
    share = clamp(state->side == RED ? share : 1 - share, 0, 1);
    double red = chance_in(work, (uint64_t)round(share * SHARE_STEPS), state);
    return state->side == RED ? red : 1 - red;
}

static double cost_of(const Concluding *work, int index) {
    const SecondGuess *guess = &work->counts->guesses[index];
    double gain = second_guess_gain(guess);
    if (gain == 0) return 0;
    double share = second_guess_chance(guess);
    return own_chance(work, index, share + gain) - own_chance(work, index, share);
}

static Mistake mistake_at(const Concluding *work, int index) {
    const Decision *decision = &work->plan->decisions[index];
    const SecondGuess *guess = &work->counts->guesses[index];
    return (Mistake){decision->before->side,
                     decision->before->turn,
                     decision->event,
                     decision->before,
                     review_better_order(work->study->total, index, work->arena),
                     own_chance(work, index, second_guess_chance(guess)),
                     cost_of(work, index)};
}

// The worst of a side's turn stands for it, since one remedy often serves for several orders.
static bool has_room_for(const Review *review, const State *state) {
    int count = 0;
    for (int i = 0; i < review->mistake_count; i++) {
        const Mistake *mistake = &review->mistakes[i];
        if (mistake->side == state->side && mistake->turn == state->turn) return false;
        count += mistake->side == state->side;
    }
    return count < MOST_MISTAKES_A_SIDE;
}

static bool add_next_mistake(const Concluding *work) {
    int costliest = -1;
    double most = LEAST_SWING;
    for (int i = 0; i < work->plan->decision_count; i++) {
        double cost = cost_of(work, i);
        if (cost <= most || !has_room_for(work->review, work->plan->decisions[i].before)) continue;
        most = cost;
        costliest = i;
    }
    if (costliest >= 0)
        work->review->mistakes[work->review->mistake_count++] = mistake_at(work, costliest);
    return costliest >= 0;
}

const Review *review_conclude(const Study *study, Arena *arena) {
    const ReviewPlan *plan = study->design;
    Concluding work = {study, plan, review_counts(study->total), arena,
                       ARENA_NEW(arena, Review, 1)};
    Stretch *stretches = ARENA_NEW(arena, Stretch, plan->played_count);
    conclude_opening(&work, conclude_stretches(&work, stretches));
    work.review->scenario = study->setup->scenario;
    work.review->playouts = (int)plan->playouts;
    work.review->orders_weighed = plan->decision_count;
    work.review->stretches = stretches;
    work.review->stretch_count = plan->played_count;
    find_turning_points(work.review);
    while (add_next_mistake(&work)) continue;
    return work.review;
}

Study *review_for_report(const Record *record) {
    Text ignored = {0};
    Study *study = review_plan_study(record, REVIEW_FOR_REPORT, &ignored);
    text_free(&ignored);
    if (!study) return NULL;
    const ReviewPlan *plan = study->design;
    if (plan->playouts == 0) {
        study_free(study);
        return NULL;
    }
    for (uint64_t i = 0; i < study->plan.battles; i++) REVIEW.fight(study->total, i);
    return study;
}
