#include "api/common.h"
#include "api/game_choices.h"
#include "geometry/angle.h"
#include "language/syntax/unicode.h"
#include "opponent/commander.h"
#include "record/rewind.h"

#include <stdlib.h>
#include <string.h>

static StGame *allocate_game(void) {
    StGame *game = calloc(1, sizeof *game);
    if (!game) abort();
    return game;
}

static void appoint_commanders(StGame *game) {
    Game *own = &game->game;
    const Player *players = own->setup->players;
    for (Side side = RED; side < SIDE_COUNT; side++) {
        if (game_side_is_human(own, side)) continue;
        game->commanders[side] = commander_new(own->battle, side, &players[side], &own->arena);
        commander_introduce(game->commanders[side], other_side(side), &players[other_side(side)]);
    }
}

StGame *st_game_new(const StSetup *setup, uint64_t seed) {
    StGame *game = allocate_game();
    game_begin(&game->game, setup, seed);
    appoint_commanders(game);
    return game;
}

StGame *st_game_resume(StRecord *record, char **problem) {
    StGame *game = allocate_game();
    Game *own = &game->game;
    own->record = *record;
    free(record);
    Text why = {0};
    bool resumed = setup_load_recorded(&game->own_setup, &own->record, &why);
    if (resumed) {
        game_open(own, &game->own_setup, record_opening(&own->record)->seed);
        appoint_commanders(game);
        resumed = game_resume(own, &why);
    }
    if (conclude(resumed, &why, problem)) return game;
    st_game_free(game);
    return NULL;
}

void st_game_free(StGame *game) {
    if (!game) return;
    game_free(&game->game);
    arena_free(&game->own_setup.arena);
    text_free(&game->faces);
    free(game);
}

StRecord *st_game_record(StGame *game) { return &game->game.record; }

const StSetup *st_game_setup(const StGame *game) { return game->game.setup; }

StStatus st_game_status(const StGame *game) {
    const Game *own = &game->game;
    if (own->waiting) return own->paused ? ST_WAITS_FOR_CHOICE : ST_WAITS_FOR_DICE;
    if (own->battle->state->stage == STAGE_OVER) return ST_OVER;
    return game_side_is_human(own, game_side(own)) ? ST_WAITS_FOR_ORDER : ST_WAITS_TO_STEP;
}

bool game_is_waiting(const StGame *game, StStatus expected, Text *why) {
    static const char *const INSTEAD[] = {
        [ST_WAITS_TO_STEP] = "It is not the player's turn.",
        [ST_WAITS_FOR_ORDER] = "The player's order comes first.",
        [ST_WAITS_FOR_DICE] = "The dice come first.",
        [ST_OVER] = "The battle is over.",
        [ST_WAITS_FOR_CHOICE] = "The choice comes first. `pass` takes its default.",
    };
    StStatus status = st_game_status(game);
    if (status != expected) text_add(why, INSTEAD[status]);
    return status == expected;
}

static bool step(StGame *game, Text *why) {
    Side side = game_side(&game->game);
    Order order;
    order_start(&order, ORDER_END, NO_UNIT);
    Text reason = {0};
    if (side != NO_SIDE) {
        commander_decide(game->commanders[side], &order);
        commander_explain(game->commanders[side], &order, &reason);
    }
    Verdict verdict = game_give(&game->game, &order, text_string(&reason), why);
    text_free(&reason);
    return verdict != ORDER_REFUSED;
}

bool st_game_step(StGame *game, char **problem) {
    Text why = {0};
    return conclude(game_is_waiting(game, ST_WAITS_TO_STEP, &why) && step(game, &why), &why,
                    problem);
}

static bool is_under_way(const StGame *game, Text *why) {
    Stage stage = game->game.battle->state->stage;
    if (stage == STAGE_MUSTER) text_add(why, NOT_MUSTERED);
    if (stage == STAGE_OVER) text_add(why, "The battle is over. `undo` goes back into it.");
    return stage != STAGE_MUSTER && stage != STAGE_OVER;
}

// Reads an order that a person may give now.
static bool read_order(const StGame *game, const char *line, Order *order, Text *why) {
    if (!is_under_way(game, why) || !game_read_order(&game->game, line, order, why)) return false;
    if (order->kind == ORDER_PLAN) {
        text_add(why, "Only an opponent has plans.");
        return false;
    }
    return order_is_overruling(order) || game_is_waiting(game, ST_WAITS_FOR_ORDER, why);
}

// Passes every choice until an order can be given, or dice are wanted.
static bool take_defaults(StGame *game, const Order *order, Text *why) {
    bool sound = true;
    st_game_offer_choices(game, false);
    while (sound && !order_is_overruling(order) && st_game_status(game) == ST_WAITS_TO_STEP)
        sound = step(game, why);
    st_game_offer_choices(game, true);
    return sound;
}

// While a choice waits, a `fight` that is not on offer is more likely a slip than an order for a
// later turn.
static bool give(StGame *game, const char *line, Text *why) {
    Game *own = &game->game;
    Order order;
    if (own->paused) {
        if (choice_answer(own, line)) return true;
        if (!game_can_read_order(own, line, &order) || order.kind == ORDER_FIGHT)
            return choice_refuse(own, why);
        if (!take_defaults(game, &order, why)) return false;
    }
    if (!read_order(game, line, &order, why)) return false;
    Verdict verdict = order_is_overruling(&order) ? game_overrule(own, &order, why)
                                                  : game_give(own, &order, NULL, why);
    if (verdict == ORDER_REFUSED) return false;
    text_truncate(&game->faces, 0);
    Text written = {0};
    order_write(&written, own->setup->scenario, &order);
    game_pass_redo(own, text_string(&written), false);
    text_free(&written);
    return true;
}

bool st_game_order(StGame *game, const char *line, char **problem) {
    Text why = {0};
    return conclude(give(game, line, &why), &why, problem);
}

static bool take_note(StGame *game, const char *note, Text *why) {
    size_t length = strlen(note);
    if (st_game_status(game) != ST_OVER && !is_under_way(game, why)) return false;
    if (length == 0 || length > ST_MAX_NOTE_BYTES || utf8_prefix(note, length) != length) {
        text_format(why, "A note is up to %d bytes of UTF-8 text: `note The hill held.`",
                    ST_MAX_NOTE_BYTES);
        return false;
    }
    game_note(&game->game, note);
    game_pass_redo(&game->game, note, true);
    return true;
}

bool st_game_note(StGame *game, const char *note, char **problem) {
    Text why = {0};
    return conclude(take_note(game, note, &why), &why, problem);
}

// Dice that were typed for a handful that is no longer wanted are forgotten.
static bool conclude_going_back(StGame *game, bool done, Text *why, char **problem) {
    if (done) text_truncate(&game->faces, 0);
    return conclude(done, why, problem);
}

bool st_game_undo(StGame *game, char **problem) {
    Text why = {0};
    return conclude_going_back(game, game_undo(&game->game, &why), &why, problem);
}

bool st_game_rewind(StGame *game, int event, char **problem) {
    Text why = {0};
    return conclude_going_back(game, game_rewind(&game->game, event, &why), &why, problem);
}

bool st_game_reroll(StGame *game, char **problem) {
    Text why = {0};
    bool done = game->faces.length > 0 || game_reroll(&game->game, &why);
    return conclude_going_back(game, done, &why, problem);
}

bool st_game_reroll_before(StGame *game, int event, char **problem) {
    Text why = {0};
    return conclude_going_back(game, game_reroll_before(&game->game, event, &why), &why, problem);
}

bool st_game_redo(StGame *game, char **problem) {
    const Redo *next = game_next_redo(&game->game);
    Text why = {0};
    if (!next) text_add(&why, "There is nothing to redo.");
    bool done = next && (next->is_note ? take_note : give)(game, next->text, &why);
    return conclude(done, &why, problem);
}

bool st_game_can_undo(const StGame *game) { return game_can_undo(&game->game); }
bool st_game_can_redo(const StGame *game) { return game_next_redo(&game->game) != NULL; }

bool st_game_preview(const StGame *game, const char *line, StPreview *preview, char **problem) {
    *preview = (StPreview){0};
    Text why = {0};
    Order order;
    if (!read_order(game, line, &order, &why)) return conclude(false, &why, problem);
    Preview seen = battle_preview(game->game.battle, &order);
    *preview = (StPreview){
        {seen.end.centre.x, seen.end.centre.y, bearing(seen.end.facing)},
        seen.cost,
        seen.allowance,
    };
    bool legal = seen.refusal.kind == REFUSED_NOTHING;
    if (!legal) refusal_write(&why, game->game.battle, &order, &seen.refusal);
    return conclude(legal, &why, problem);
}
