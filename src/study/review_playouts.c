// The playouts of a review. Every position is played out on the same dice, so that the difference
// between two of them is much surer than either.
#include "opponent/general/chances.h"
#include "study/review_plan.h"

typedef struct {
    Reviewed counts;
    const ReviewPlan *plan;
    const Player *players;
    Sandbox *sandbox;
    Weighing weighing;
} Reviewing;

static void *open_review(Worker *worker) {
    const Setup *setup = worker->study->setup;
    Reviewing *work = ARENA_NEW(&worker->arena, Reviewing, 1);
    const ReviewPlan *plan = work->plan = worker->study->design;
    work->players = plan->players;
    work->sandbox = sandbox_new(setup->scenario, setup->players, &worker->arena);
    sandbox_use_gauge(work->sandbox, &plan->gauge);
    work->counts.openings = TALLY_SUMS(&worker->tally, uint64_t, OPENINGS);
    work->counts.ordered = TALLY_SUMS(&worker->tally, uint64_t, plan->played_count);
    work->counts.after = TALLY_SUMS(&worker->tally, uint64_t, plan->played_count);
    work->counts.guesses = TALLY_SUMS(&worker->tally, SecondGuess, plan->decision_count);
    return work;
}

static uint64_t red_share(Reviewing *work, const State *state, Cast cast, const Order *orders,
                          int count) {
    bool is_over = state->stage == STAGE_OVER;
    uint64_t playouts = is_over ? 1 : work->plan->playouts;
    uint64_t points = 0;
    sandbox_set(work->sandbox, state, cast);
    for (uint64_t i = 0; i < playouts; i++)
        points += sandbox_play(work->sandbox, orders, count, i).points;
    double share = playouts > 0 ? share_of(points, POINTS_A_WIN * playouts)
                                : share_by_standing(sandbox_standing(work->sandbox));
    return (uint64_t)round(SHARE_STEPS * (state->side == RED ? share : 1 - share));
}

static void weigh_opening(Reviewing *work, int opening) {
    const State *state = work->plan->played[0].before;
    Cast cast = cast_of_players(work->players, state);
    if (opening < OPENING_KNOWN) cast_unknown(&cast, BLUE);
    if (opening < OPENING_RED_KNOWN) cast_unknown(&cast, RED);
    work->counts.openings[opening] += red_share(work, state, cast, NULL, 0);
}

// Its orders are tried under the doctrine that a general had by the end of them.
static void weigh_played(Reviewing *work, int index) {
    const PlayedStretch *played = &work->plan->played[index];
    Cast cast = cast_of_players(work->players, played->after);
    work->counts.after[index] += red_share(work, played->after, cast, NULL, 0);
    if (shows_skill(played, work->players) && played->has_dice)
        work->counts.ordered[index] +=
            red_share(work, played->before, cast, played->orders, played->order_count);
}

static const Order *set_decision(Reviewing *work, int index) {
    const Decision *decision = &work->plan->decisions[index];
    second_guess_set(work->sandbox, decision->before, work->players);
    return &decision->order;
}

static void fight(Worker *worker, uint64_t number) {
    Reviewing *work = worker->work;
    if (number >= worker->study->plan.battles) return;
    int played = (int)number - OPENINGS;
    int decision = played - work->plan->played_count;
    if (played < 0)
        weigh_opening(work, (int)number);
    else if (decision < 0)
        weigh_played(work, played);
    else
        work->counts.guesses[decision] =
            second_guess(&work->weighing, work->sandbox, set_decision(work, decision),
                         work->plan->decision_work);
    // A study's progress is the battles that it has counted.
    worker->results.totals->outcomes.wins[NO_SIDE]++;
}

const Method REVIEW = {"review", open_review, fight, NULL, false};

const Reviewed *review_counts(const Worker *worker) {
    const Reviewing *work = worker->work;
    return &work->counts;
}

BetterOrder review_better_order(Worker *worker, int decision, Arena *arena) {
    Reviewing *work = worker->work;
    second_guess_propose(&work->weighing, work->sandbox, set_decision(work, decision),
                         work->plan->decision_work);
    return second_guess_words(&work->weighing, work->sandbox, &work->counts.guesses[decision],
                              arena);
}
