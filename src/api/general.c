// The general's search for one order, which the caller may share out between threads.
#include "sandtable/general.h"

#include "api/common.h"
#include "base/hash.h"
#include "opponent/general/general.h"
#include "present/studies/hint.h"
#include "study/tally.h"

#include <stdlib.h>
#include <string.h>

// A hint is for one order, so it can afford twice what a general spends on one.
#define HINT_LEVEL ((Level){200, false})

struct StThought {
    Arena arena;
    General *general;
    uint64_t position;
    Tally tally;
    Score *scores; // The tally's, by candidate.
};

static uint64_t position_of(const StGame *game) {
    return hash_add(state_hash(game->game.battle->state), (uint64_t)game->game.record.count);
}

// The name is read as the start of an order, so that any name that works there works here.
static bool find_unit(const Game *game, const char *name, UnitId *unit, Text *why) {
    if (!name) return true;
    Text line = {0};
    Order order;
    text_format(&line, "%s hold", name);
    bool found = game_can_read_order(game, text_string(&line), &order) &&
                 order.kind == ORDER_HOLD &&
                 may_be_ordered(game->battle, order.unit, &(Refusal){0});
    text_free(&line);
    if (found)
        *unit = order.unit;
    else
        text_format(why,
                    "Name one of your units that can be ordered now, as in `hint %s1`, or none.",
                    side_word(game->battle->state->side));
    return found;
}

static bool find_level(const StGame *game, Level *level, Text *why) {
    Side side = game_side(&game->game);
    *level = HINT_LEVEL;
    if (st_game_status(game) == ST_WAITS_TO_STEP && side != NO_SIDE) {
        const Player *player = &game->game.setup->players[side];
        if (player->kind == PLAYER_GENERAL) return level_named(player->name, level);
    }
    return game_is_waiting(game, ST_WAITS_FOR_ORDER, why);
}

StThought *st_thought_new(const StGame *game, const char *unit, char **problem) {
    const Battle *battle = game->game.battle;
    bool advises = st_game_status(game) == ST_WAITS_FOR_ORDER;
    Level level;
    UnitId asked = NO_UNIT;
    Text why = {0};
    bool sound = find_level(game, &level, &why) &&
                 find_unit(&game->game, advises ? unit : NULL, &asked, &why);
    if (!conclude(sound, &why, problem)) return NULL;
    StThought *thought = calloc(1, sizeof *thought);
    if (!thought) abort();
    General *general = thought->general = general_new(battle->scenario, level, &thought->arena);
    general->advises = advises;
    general->asked = asked;
    memcpy(general->players, game->game.setup->players, sizeof general->players);
    general_consider(general, battle->state);
    thought->position = position_of(game);
    thought->tally.arena = &thought->arena;
    thought->scores = TALLY_SUMS(&thought->tally, Score, MOST_CANDIDATES);
    return thought;
}

void st_thought_free(StThought *thought) {
    if (thought) arena_free(&thought->arena);
    free(thought);
}

bool st_thought_is_settled(const StThought *thought) {
    return weighing_is_settled(&thought->general->weighing);
}

static uint64_t round_of(const StThought *thought) {
    const Weighing *weighing = &thought->general->weighing;
    return hash_add(thought->position, weighing->dice + weighing->scores[0].playouts);
}

char *st_thought_play(StThought *thought, int part, int parts) {
    const General *general = thought->general;
    tally_clear(&thought->tally);
    if (part >= 0 && part < parts)
        weighing_play(&general->weighing, general->sandbox, part, parts, thought->scores);
    Text text = {0};
    tally_write(&text, &thought->tally, round_of(thought));
    return hand_over(&text);
}

static bool merge_round(StThought *thought, const char *tallies) {
    Weighing *weighing = &thought->general->weighing;
    Text line = {0};
    bool sound = !weighing_is_settled(weighing);
    tally_clear(&thought->tally);
    for (const char *at = tallies; sound && *at; at += strspn(at, "\n")) {
        text_truncate(&line, 0);
        text_add_bytes(&line, at, strcspn(at, "\n"));
        at += line.length;
        sound = tally_merge(&thought->tally, text_string(&line), round_of(thought)) == TALLY_MERGED;
    }
    text_free(&line);
    for (int i = 0; sound && i < weighing->live_count; i++)
        sound = thought->scores[weighing->live[i]].playouts == weighing->batch;
    if (sound) general_close_round(thought->general, thought->scores);
    return sound;
}

bool st_thought_merge(StThought *thought, const char *tallies, char **problem) {
    bool merged = merge_round(thought, tallies);
    if (!merged)
        (void)fail_call(problem, "Those are not the tallies of this round, one for each part.");
    return merged;
}

char *st_thought_show(const StThought *thought, StFormat format) {
    Text text = {0};
    if (st_thought_is_settled(thought))
        (format == ST_JSON ? hint_write_json : hint_write_text)(&text, thought->general);
    return hand_over(&text);
}

static bool follow(StGame *game, const StThought *thought, Text *why) {
    if (!game_is_waiting(game, ST_WAITS_TO_STEP, why)) return false;
    if (thought->position != position_of(game) || !st_thought_is_settled(thought)) {
        text_add(why, "The general has not made up its mind about this position.");
        return false;
    }
    Text reason = {0};
    general_explain(thought->general, general_chances(thought->general), &reason);
    Verdict verdict =
        game_give(&game->game, general_order(thought->general), text_string(&reason), why);
    text_free(&reason);
    return verdict != ORDER_REFUSED;
}

bool st_game_follow(StGame *game, const StThought *thought, char **problem) {
    Text why = {0};
    return conclude(follow(game, thought, &why), &why, problem);
}

char *st_game_hint(const StGame *game, const char *unit, StFormat format, char **problem) {
    Text why = {0};
    if (!conclude(game_is_waiting(game, ST_WAITS_FOR_ORDER, &why), &why, problem)) return NULL;
    StThought *thought = st_thought_new(game, unit, problem);
    if (!thought) return NULL;
    general_settle(thought->general);
    char *hint = st_thought_show(thought, format);
    st_thought_free(thought);
    return hint;
}
