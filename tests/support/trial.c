#include "support/trial.h"

#include "engine/door.h"
#include "language/orders/orders.h"
#include "support/check.h"
#include "support/ruler.h"
#include "support/umpire.h"
#include "support/umpire_poses.h"
#include "support/umpire_special.h"
#include "table/footprints/restore.h"

#include <stdio.h>
#include <string.h>

// Far more than the longest of these battles needs.
enum { MOST_ORDERS = 50000 };

void trial_require(const Trial *trial, bool holds, const char *fault) {
    if (holds) return;
    (void)fprintf(stderr, "%s\n", text_string(&trial->story));
    FAIL("Seed %d: %s", (int)trial->battle->dice.seed, fault);
}

static void remember(State *copy, const Battle *battle) {
    memcpy(copy, battle->state, size_of_state(battle->state));
}

static int unit_in(const Trial *trial, const Event *event) {
    return first_unit(trial->battle->scenario, event->unit.side) + event->unit.number - 1;
}

static void hear_move(Trial *trial, const Event *event) {
    int id = unit_in(trial, event);
    if (!trial->move_fault && !trial->overruled)
        trial->move_fault =
            umpire_check_pose(trial->battle, event, &trial->told[id], trial->at_last_event);
    trial->told[id] = event->unit.box;
    bits_add(&trial->appeared, (unsigned)id);
    if (!trial->move_fault && !trial->overruled)
        trial->move_fault = umpire_check_move(trial->battle, event, trial->at_last_event);
    trial->charges += event->move.kind == MOVE_CHARGE;
    trial->line_moves += event->move.line_size > 1;
    trial->forced_moves += event->move.kind == MOVE_FORCED;
    // A rule that moves a unit, or its target, before it can obey has spoilt any preview.
    if (event->move.kind == MOVE_FORCED && trial->ordered != NO_UNIT) trial->is_diverted = true;
    if (id != trial->ordered) return;
    trial->last_move = event->unit.box;
    trial->last_cost = event->move.cost;
    trial->ordered = NO_UNIT;
}

static void hear(void *context, const Event *event) {
    Trial *trial = context;
    if (event->kind == EVENT_MOVE) hear_move(trial, event);
    if (event->kind == EVENT_SPECIAL && event->special.kind >= UNIT_IS_DELAYED)
        bits_add(&trial->excused, (unsigned)unit_in(trial, event));
    bool reveals = event->kind == EVENT_SPECIAL && event->special.kind >= UNIT_IS_REVEALED;
    if (reveals) trial->told[unit_in(trial, event)] = event->unit.box;
    trial->is_diverted |= (reveals || event->kind == EVENT_LOSS) && trial->ordered != NO_UNIT;
    trial->attacks += event->kind == EVENT_ATTACK;
    remember(trial->at_last_event, trial->battle);
}

static void start_watching(Trial *trial) {
    Battle *battle = trial->battle;
    remember(trial->at_last_order, battle);
    remember(trial->at_last_event, battle);
    trial->orders = 0;
    trial->goes = (Goes){.unit = NO_UNIT};
    trial->appeared = trial->excused = (Bits){{0}};
    for (int i = 0; i < battle->everyone.count; i++) {
        UnitId id = battle->everyone.ids[i];
        trial->told[id] = *box_of(battle, id);
        bits_add(&trial->appeared, (unsigned)id);
    }
    battle->listener = (Listener){hear, trial};
    const char *fault = umpire_check_table(battle, NULL, false);
    trial_require(trial, !fault, fault);
}

void trial_begin(Trial *trial, const Scenario *scenario, uint64_t seed) {
    Arena *arena = &trial->fixture->arena;
    Battle *battle = trial->battle = fixture_battle(trial->fixture, scenario, seed);
    trial->at_last_order = arena_allocate(arena, 1, size_of_state(battle->state));
    trial->at_last_event = arena_allocate(arena, 1, size_of_state(battle->state));
    start_watching(trial);
}

void trial_restart(Trial *trial, uint64_t seed) {
    trial->battle->listener = (Listener){0};
    battle_restart(trial->battle, seed);
    fixture_order(trial->battle, "end");
    start_watching(trial);
}

void trial_close(Trial *trial) {
    text_free(&trial->story);
    fixture_free(trial->fixture);
}

bool trial_appoint(Trial *trial, Side side, const char *opponent) {
    Arena *arena = &trial->fixture->arena;
    Player *player = ARENA_NEW(arena, Player, 1);
    *player = (Player){.kind = PLAYER_RANDOM, .name = opponent};
    if (strcmp(opponent, "random") != 0) {
        player->kind = PLAYER_PROGRAM;
        player->program =
            load_program(&trial->fixture->loader, opponent, trial->battle->scenario, side);
        if (!player->program) return false;
    }
    text_format(&trial->story, "# %s is %s.\n", side_word(side), opponent);
    trial->commanders[side] = commander_new(trial->battle, side, player, arena);
    return true;
}

// Where the dice decide how far a unit gets, a preview cannot know.
static bool is_foreseeable(const Battle *battle, const Order *order) {
    bool moves = order->kind == ORDER_MOVE || order->kind == ORDER_MANOEUVRE ||
                 order->kind == ORDER_FACE || order->kind == ORDER_REFORM;
    return (moves && !order->running) ||
           (order->kind == ORDER_CHARGE && !battle->rules->units_are_models);
}

static void check_preview(const Trial *trial, const Preview *preview) {
    Vec promised = base_point(base_of(&preview->end), 1, 1);
    trial_require(trial,
                  ruler_distance(promised, base_point(base_of(&trial->last_move), 1, 1)) < SLACK,
                  "the preview ends elsewhere");
    trial_require(trial, fabs(preview->cost - trial->last_cost) < SLACK,
                  "the preview costs otherwise");
}

static void check_reason(const Trial *trial, const Order *order, const Refusal *refusal) {
    Text reason = {0};
    refusal_write(&reason, trial->battle, order, refusal);
    const char *words = text_string(&reason);
    trial_require(trial,
                  *words && !strchr(words, '{') && !strstr(words, "nan") && !strstr(words, " inf"),
                  words);
    text_free(&reason);
}

static bool apply(Trial *trial, const Order *order, Refusal *refusal) {
    Battle *battle = trial->battle;
    trial_require(trial, trial->orders++ < MOST_ORDERS, "the battle does not end");
    trial->ordered = order->unit;
    trial->is_diverted = false;
    if (battle_apply(battle, order, refusal) != ORDER_APPLIED) return false;
    const char *fault = trial->move_fault
                            ? trial->move_fault
                            : umpire_check_table(battle, trial->at_last_order, trial->overruled);
    if (!fault) fault = umpire_check_untold(battle, trial->told);
    if (!fault) fault = umpire_check_special(battle, order, trial->at_last_order);
    if (!fault) fault = umpire_check_go(battle, order, trial->at_last_order, &trial->goes);
    if (!fault) fault = umpire_check_counters(battle);
    trial_require(trial, !fault, fault);
    remember(trial->at_last_order, battle);
    if (!trial->terse) text_add_char(&trial->story, '\n');
    return true;
}

bool trial_give(Trial *trial, const Order *order) {
    Battle *battle = trial->battle;
    size_t told = trial->story.length;
    if (!trial->terse) order_write(&trial->story, battle->scenario, order);
    uint64_t before = state_hash(battle->state);
    Preview preview = battle_preview(battle, order);
    trial_require(trial, state_hash(battle->state) == before, "a preview changed the battle");

    Refusal refusal;
    if (apply(trial, order, &refusal)) {
        trial_require(trial, preview.refusal.kind == REFUSED_NOTHING, "the preview refused it");
        if (is_foreseeable(battle, order) && trial->ordered == NO_UNIT && !trial->is_diverted)
            check_preview(trial, &preview);
        return true;
    }
    trial_require(trial, state_hash(battle->state) == before, "a refusal changed the battle");
    trial_require(trial, preview.refusal.kind == refusal.kind, "the preview judged otherwise");
    check_reason(trial, order, &refusal);
    text_truncate(&trial->story, told);
    return false;
}

void trial_step(Trial *trial) {
    Order order;
    Refusal refusal;
    commander_decide(trial->commanders[trial->battle->state->side], &order);
    if (!trial->terse) order_write(&trial->story, trial->battle->scenario, &order);
    if (apply(trial, &order, &refusal)) return;
    text_add(&trial->story, "\n");
    refusal_write(&trial->story, trial->battle, &order, &refusal);
    trial_require(trial, false, "a commander's order was refused");
}

void trial_step_game(const Trial *trial, StGame *game) {
    char *problem = NULL;
    while (st_game_status(game) == ST_WAITS_TO_STEP) {
        bool stepped = st_game_step(game, &problem);
        trial_require(trial, stepped, problem);
    }
}

void trial_check_record(const Trial *trial, StGame *game) {
    size_t size;
    char *problem = NULL;
    const char *saved = st_record_text(st_game_record(game), &size);
    StRecord *record = st_record_read("saved", saved, size, &problem);
    bool verified = record && st_record_verify(record, &problem);
    trial_require(trial, verified, problem);
    st_record_free(record);
}
