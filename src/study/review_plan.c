// Going through a record for the positions that its review weighs.
#include "study/review_plan.h"

#include "engine/setup.h"
#include "record/game.h"
#include "record/saved_state.h"
#include "table/footprints/restore.h"

#include <string.h>

// What each depth may spend, in work as opponent/general/cost.h counts it.
typedef struct {
    int playouts; // For each chance, if the work allows.
    uint64_t on_chances, on_decisions;
} Allowance;

static const Allowance ALLOWANCES[] = {
    [REVIEW_FOR_REPORT] = {200, 550000, 300000},
    [REVIEW_QUICK] = {200, 1800000, 0},
    [REVIEW_WHOLE] = {600, 3500000, 4000000},
};

// To learn what playouts cost, from the start and again from the middle.
enum { WORK_FOR_TRIALS = 40000 };

enum { FEWEST_PLAYOUTS = 24, ENOUGH_WHOLE_PLAYOUTS = 250, MUCH_QUICKER = 3 };

// Turns are joined until the work allows the fewest playouts, or only so many stretches are left.
enum { FEWEST_JOINED = 5 };

// Nobody would read more than so many.
enum { MOST_CHANCES = 150 };

// The openings, the muster and each side's deployment.
enum { BEFORE_THE_FIGHT = OPENINGS + 1 + SIDE_COUNT };

// With more decisions than the work allows these playouts for, only some are looked at.
enum { PLAYOUTS_A_DECISION = 100, MOST_PLAYOUTS_A_DECISION = 600 };

typedef struct {
    Game game;
    Arena *arena;
    ReviewPlan *plan;
    State *scratch;
    int events, orders; // So far.
    bool only_people;   // No opponent's order is second-guessed.
    int stride;         // One order in so many is second-guessed, or with 0 none.

    // In the stretch that is open.
    Order *given;
    int given_count;
} Reading;

static const State *keep_state(const Reading *reading) {
    const State *state = reading->game.battle->state;
    return arena_copy(reading->arena, state, 1, size_of_state(state));
}

static bool is_same_stretch(const State *a, const State *b) {
    return a->stage == b->stage && a->turn == b->turn && a->side == b->side;
}

static PlayedStretch *played_for_order(Reading *reading) {
    ReviewPlan *plan = reading->plan;
    const State *state = reading->game.battle->state;
    PlayedStretch *last = plan->played_count > 0 ? &plan->played[plan->played_count - 1] : NULL;
    if (last && is_same_stretch(last->before, state)) return last;
    const State *before = keep_state(reading);
    if (last) last->after = before;
    if (last) last->stretch.end_event = reading->events;
    reading->given = NULL;
    reading->given_count = 0;
    PlayedStretch *played = ARENA_PUSH(reading->arena, plan->played, plan->played_count);
    played->before = before;
    played->stretch = (Stretch){
        .turn = state->turn, .side = game_side(&reading->game), .first_event = reading->events};
    return played;
}

// Hits and losses that a player typed in are the results of real dice, so they count as luck and
// are not kept as orders.
static void note_order(Reading *reading, const Order *order, bool has_dice) {
    PlayedStretch *played = played_for_order(reading);
    played->has_dice |= has_dice || order_is_overruling(order);
    if (order->kind == ORDER_HITS || order->kind == ORDER_REMOVE || order->kind == ORDER_SET)
        return;
    *ARENA_PUSH(reading->arena, reading->given, reading->given_count) = *order;
    played->orders = reading->given;
    played->order_count = reading->given_count;
    bool is_a_choice =
        played->stretch.side != NO_SIDE && order->kind != ORDER_PLAN &&
        !order_is_overruling(order) &&
        (!reading->only_people || game_side_is_human(&reading->game, played->stretch.side));
    if (is_a_choice && reading->stride > 0 && reading->orders++ % reading->stride == 0)
        *ARENA_PUSH(reading->arena, reading->plan->decisions, reading->plan->decision_count) =
            (Decision){keep_state(reading), *order, reading->events};
}

// Each saved state replaces the one that was worked out. If the engine has changed since the record
// was written, a difference then lasts for one turn at most.
static bool read_item(Reading *reading, const Record *record, const Item *item, Text *problem) {
    Game *game = &reading->game;
    reading->events += item->kind == ITEM_EVENT;
    if (item->kind == ITEM_STATE) {
        if (!saved_state_load(&item->state, game->setup, reading->scratch))
            return record_fail(record, item->line, problem,
                               "the record is damaged: its battle cannot be in this state.");
        battle_restore(game->battle, reading->scratch);
    }
    if (item->kind != ITEM_ORDER) return true;
    Order order;
    if (game_can_read_order(game, item->order.text, &order)) {
        order.job = item->order.job;
        order.gap = item->order.gap;
        note_order(reading, &order, item->order.dice_count > 0);
    }
    return game_reapply(game, item, problem);
}

static bool read_record(ReviewPlan *plan, const Setup *setup, int stride, bool only_people,
                        Arena *arena, Text *problem) {
    const Record *record = plan->record;
    Reading reading = {.arena = arena, .plan = plan, .only_people = only_people, .stride = stride};
    game_open(&reading.game, setup, record_opening(record)->seed);
    reading.game.record.path = record->path;
    reading.scratch = (State *)keep_state(&reading);
    bool sound = true;
    for (int i = 0; sound && i < record->count; i++)
        sound = read_item(&reading, record, &record->items[i], problem);
    if (sound && plan->played_count == 0) {
        text_add(problem, "The battle has not begun, so there is nothing to review.");
        sound = false;
    }
    if (sound) {
        plan->played[plan->played_count - 1].after = keep_state(&reading);
        plan->played[plan->played_count - 1].stretch.end_event = reading.events;
    }
    game_free(&reading.game);
    return sound;
}

// Learns what playouts cost from a position, and gives the work of one.
static uint64_t try_from(Sandbox *sandbox, ReviewPlan *plan, const State *state) {
    sandbox_set(sandbox, state, cast_of_players(plan->players, state));
    sandbox_try(sandbox, WORK_FOR_TRIALS, &plan->gauge);
    sandbox_use_gauge(sandbox, &plan->gauge);
    return sandbox_work(sandbox);
}

// The same from the start. Where the players' own programs would leave too few playouts, and the
// general's doctrines are much quicker, those stand in for them.
static uint64_t choose_players(Sandbox *sandbox, ReviewPlan *plan, const State *start,
                               uint64_t allowed) {
    uint64_t own = try_from(sandbox, plan, start);
    if (allowed / own >= ENOUGH_WHOLE_PLAYOUTS) return own;
    ReviewPlan other = *plan;
    other.gauge = (Gauge){0};
    other.players[RED].program = other.players[BLUE].program = NULL;
    uint64_t standing_in = try_from(sandbox, &other, start);
    if (MUCH_QUICKER * standing_in > own) return own;
    *plan = other;
    return standing_in;
}

static int stride_for(const Record *record, uint64_t work, uint64_t allowed) {
    if (allowed == 0) return 0;
    uint64_t orders = 0;
    for (int i = 0; i < record->count; i++) orders += record->items[i].kind == ITEM_ORDER;
    return 1 + (int)(orders * work * PLAYOUTS_A_DECISION / allowed);
}

// The set-up's stretches stay as they are.
static void join_turns(ReviewPlan *plan, int span) {
    int count = 0;
    for (int i = 0; i < plan->played_count; i++) {
        PlayedStretch next = plan->played[i];
        int turn = next.stretch.turn;
        if (turn > 0) next.stretch.turns_joined = 1 + (turn - 1) % span;
        const PlayedStretch *last = &plan->played[count > 0 ? count - 1 : 0];
        if (count > 0 && last->stretch.turn > 0 &&
            (last->stretch.turn - 1) / span == (turn - 1) / span) {
            next.stretch.first_event = last->stretch.first_event;
            next.before = last->before;
            count--;
        }
        plan->played[count++] = next;
    }
    plan->played_count = count;
}

static int chances_to_weigh(const ReviewPlan *plan) {
    int count = OPENINGS + plan->played_count;
    for (int i = 0; i < plan->played_count; i++)
        count += shows_skill(&plan->played[i], plan->players) && plan->played[i].has_dice;
    return count;
}

// `work` is that of a usual playout.
static void share_out_work(ReviewPlan *plan, const Allowance *allowance, uint64_t work) {
    uint64_t allowed = allowance->on_chances / work;
    int chances = (int)least((double)allowed / FEWEST_PLAYOUTS, MOST_CHANCES);
    int turns = plan->played[plan->played_count - 1].stretch.turn;
    if (chances < chances_to_weigh(plan) && turns > 0)
        join_turns(plan,
                   1 + (turns - 1) / (int)greatest(chances - BEFORE_THE_FIGHT, FEWEST_JOINED));
    uint64_t each = allowed / (uint64_t)chances_to_weigh(plan);
    each = each < (uint64_t)allowance->playouts ? each : (uint64_t)allowance->playouts;
    plan->playouts = each < FEWEST_PLAYOUTS / 2 ? 0 : each / DOCTRINES * DOCTRINES;
    if (plan->playouts == 0) plan->decision_count = 0;
    plan->decision_work =
        (uint64_t)least((double)allowance->on_decisions / greatest(plan->decision_count, 1),
                        (double)work * MOST_PLAYOUTS_A_DECISION);
}

// A usual playout is about half as long as one from the start.
static bool plan_work(ReviewPlan *plan, const Setup *setup, ReviewDepth depth, Arena *arena,
                      Text *problem) {
    const Allowance *allowance = &ALLOWANCES[depth];
    Arena scratch = {0};
    Sandbox *sandbox = sandbox_new(setup->scenario, setup->players, &scratch);
    memcpy(plan->players, setup->players, sizeof plan->players);
    const State *start = battle_new(setup->scenario, &scratch)->state;
    uint64_t whole = choose_players(sandbox, plan, start, allowance->on_chances);
    int stride = stride_for(plan->record, whole / 2, allowance->on_decisions);
    bool sound = read_record(plan, setup, stride, depth == REVIEW_FOR_REPORT, arena, problem);
    if (sound) {
        uint64_t half = try_from(sandbox, plan, plan->played[plan->played_count / 2].before);
        share_out_work(plan, allowance, (whole + 2 * half) / 3);
    }
    arena_free(&scratch);
    return sound;
}

static bool plan_review(Study *study, const Record *record, ReviewDepth depth, Text *problem) {
    Opening *opening = arena_copy(&study->arena, record_opening(record), 1, sizeof *opening);
    Text errors = {0};
    const Setup *setup = study_load(study, opening, sources_resolver(&opening->sources), &errors);
    if (!setup)
        (void)record_fail(record, record->items[0].line, problem,
                          "the files in this record do not load:\n%s", text_string(&errors));
    text_free(&errors);
    if (!setup) return false;
    ReviewPlan *plan = ARENA_NEW(&study->arena, ReviewPlan, 1);
    plan->record = record;
    if (!plan_work(plan, setup, depth, &study->arena, problem)) return false;
    study->plan.battles = OPENINGS + (uint64_t)plan->played_count + (uint64_t)plan->decision_count;
    study_include(study, setup);
    study->fingerprint ^= state_hash(plan->played[plan->played_count - 1].after) + depth;
    study_open(study, plan);
    return true;
}

Study *review_plan_study(const Record *record, ReviewDepth depth, Text *problem) {
    Study *study = study_new(&REVIEW, &(StPlan){0});
    if (plan_review(study, record, depth, problem)) return study;
    study_free(study);
    return NULL;
}
