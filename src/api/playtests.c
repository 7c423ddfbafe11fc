#include "api/common.h"
#include "base/number.h"
#include "present/characters.h"
#include "present/json.h"
#include "study/playtest.h"

#include <inttypes.h>

struct StWorker {
    Arena arena;
    Playtester tester;
};

StWorker *st_worker_new(const StSetup *setup, char **problem) {
    if (setup->players[RED].kind == PLAYER_HUMAN || setup->players[BLUE].kind == PLAYER_HUMAN) {
        Text why = {0};
        text_add(&why, "A playtest is between two opponents, so neither side can be `human`.");
        (void)conclude(false, &why, problem);
        return NULL;
    }
    Arena arena = {0};
    StWorker *worker = ARENA_NEW(&arena, StWorker, 1);
    worker->arena = arena;
    worker->tester = playtester_make(setup->scenario, setup->players, &worker->arena);
    return worker;
}

void st_worker_free(StWorker *worker) {
    if (!worker) return;
    Arena arena = worker->arena;
    arena_free(&arena);
}

StPlan st_playtest_plan(uint64_t seed, uint64_t battles) { return playtest_plan(seed, battles); }

StTally st_playtest_run(StWorker *worker, const StPlan *plan, uint64_t slice) {
    return playtest_run(&worker->tester, plan, slice);
}

void st_tally_merge(StTally *total, const StTally *part) { tally_merge(total, part); }

static void write_json(Text *text, const StPlan *plan, const StTally *tally) {
    Score score = tally_score(tally);
    Json json = json_start_line(text);
    json_unsigned(&json, "battles", tally->battles);
    json_unsigned(&json, "red_wins", tally->wins[RED]);
    json_unsigned(&json, "blue_wins", tally->wins[BLUE]);
    json_unsigned(&json, "draws", tally->wins[NO_SIDE]);
    json_number(&json, "red_score", score.mean);
    json_open_array(&json, "interval");
    json_number(&json, NULL, score.low);
    json_number(&json, NULL, score.high);
    json_close_array(&json);
    json_unsigned(&json, "seed", plan->seed);
    json_unsigned(&json, "orders", tally->orders);
    json_hash(&json, "hash", tally->hash);
    json_end_line(&json);
}

static void write_percent(Text *text, double share, int decimals) {
    number_write_fixed(text, 100 * share, decimals);
    text_add_char(text, '%');
}

static void write_player(Text *text, const Setup *setup, Side side) {
    text_format(text, "%s (", side_word(side));
    characters_add_plain(text, setup->players[side].name);
    text_add_char(text, ')');
}

static void write_verdict(Text *text, const Setup *setup, const StTally *tally) {
    Score score = tally_score(tally);
    int decimals = score.high - score.low < 0.005 ? 2 : 1;
    write_player(text, setup, RED);
    text_add(text, " scores ");
    write_percent(text, score.mean, decimals);
    text_add(text, " against ");
    write_player(text, setup, BLUE);
    text_add(text, ", with a 95% interval of ");
    write_percent(text, score.low, decimals);
    text_add(text, " to ");
    write_percent(text, score.high, decimals);
    if (score.low > 0.5 || score.high < 0.5)
        text_format(text, ", so %s has the better of it.\n",
                    side_word(score.low > 0.5 ? RED : BLUE));
    else
        text_add(text, ", so neither is clearly ahead.\n");
}

static void write_counts(Text *text, const Setup *setup, const StPlan *plan, const StTally *tally) {
    static const char *const OUTCOMES[] = {"Red wins", "Blue wins", "Draws"};
    for (Side side = RED; side <= NO_SIDE; side++) {
        Text share = {0};
        write_percent(&share, (double)tally->wins[side] / (double)tally->battles, 1);
        text_format(text, "  %-10s %9" PRIu64 " %7s\n", OUTCOMES[side], tally->wins[side],
                    text_string(&share));
        text_free(&share);
    }
    text_format(text, "\n%" PRIu64 " battle%s of ", tally->battles, tally->battles == 1 ? "" : "s");
    characters_add_plain(text, setup->scenario->name);
    text_format(text, ", from seed %" PRIu64 " on. A draw scores a half.\n", plan->seed);
}

char *st_playtest_show(const StSetup *setup, const StPlan *plan, const StTally *tally,
                       StFormat format) {
    Text text = {0};
    if (format == ST_JSON) {
        write_json(&text, plan, tally);
    } else {
        write_verdict(&text, setup, tally);
        text_add_char(&text, '\n');
        write_counts(&text, setup, plan, tally);
    }
    return hand_over(&text);
}
