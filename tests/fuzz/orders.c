// Lines typed into a game between two people. The first byte chooses the game, from `A`.
#include "language/orders/orders.h"
#include "record/setup.h"
#include "target.h"

#include <stdlib.h>
#include <string.h>

// scripts/fuzz reads these, to start from the orders of real battles.
static const char *const GAMES[][2] = {
    {"melee", NULL},
    {"millers-ford", "measured-wheels"},
    {"rome-and-carthage", NULL},
    {"galatian-raid", "warhammer-turning"},
    {"duel", NULL},
    {"duel", "ranked-units"},
    {"standing-stones", NULL},
    {"standing-stones", "ranked-units"},
    {"hill-ninety", "chance-cards"},
    {"sugar-factory", "trenches"},
    {"barley-raid", NULL},
    {"legion-and-phalanx", NULL},
    {"gallows-hill", NULL},
    {"two-cairns", NULL},
    {"salt-pans", NULL},
    {"beacon-line", NULL},
};
enum { GAME_COUNT = sizeof GAMES / sizeof *GAMES };

static const StSetup *setup_of(int game) {
    static StSetup *setups[GAME_COUNT];
    StChoice choice = {
        .name = GAMES[game][0],
        .houses = &GAMES[game][1],
        .house_count = GAMES[game][1] != NULL,
        .players = {"human", "human"},
    };
    if (!setups[game]) setups[game] = st_setup_load(NULL, &choice, NULL);
    return setups[game];
}

// Even one that the rules would refuse, which the public header never writes.
static void check_reading_back(const Scenario *scenario, const char *line) {
    Order order;
    Text first = {0};
    Text second = {0};
    if (order_read(scenario, (UnitNames){0}, line, &order, &first)) {
        order_write(&first, scenario, &order);
        if (order_read(scenario, (UnitNames){0}, text_string(&first), &order, &second))
            order_write(&second, scenario, &order);
        require(!strcmp(text_string(&first), text_string(&second)), "a written order reads back",
                text_string(&second));
    }
    text_free(&first);
    text_free(&second);
}

static void give(StGame *game, const char *line) {
    char *problem = NULL;
    bool foreseen = st_game_preview(game, line, &(StPreview){0}, NULL);
    bool given = st_game_order(game, line, &problem);
    require(given == foreseen, "a preview agrees with the order", line);
    if (!given) free(st_game_show_refusal(game, line, problem, ST_TEXT));
    explained(given, &problem);
}

// What the prompt and the page ask while a line is being typed.
static void ask_about(const StGame *game, const char *line) {
    free(st_game_suggest(game, line));
    free(st_game_rehearse(game, line));
    free(st_game_options(game, line));
}

static void type(StGame *game, const char *line) {
    bool real_dice = st_game_uses_real_dice(game);
    if (!strcmp(line, "undo"))
        st_game_undo(game, NULL);
    else if (!strcmp(line, "redo"))
        st_game_redo(game, NULL);
    else if (!strcmp(line, "reroll"))
        st_game_reroll(game, NULL);
    else if (!strcmp(line, "dice"))
        st_game_use_real_dice(game, !real_dice);
    else if (!strncmp(line, "note ", strlen("note ")))
        st_game_note(game, line + strlen("note "), NULL);
    else if (*line == '?')
        ask_about(game, line + 1);
    else if (st_game_status(game) == ST_WAITS_FOR_DICE && *line <= '9')
        st_game_roll(game, *line ? line : NULL, NULL);
    else
        give(game, line);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    if (size == 0) return 0;
    const StSetup *setup = setup_of((uint8_t)(bytes[0] - 'A') % GAME_COUNT);
    StGame *game = st_game_new(setup, 1);
    play_on(game, 1);
    char *lines = strndup((const char *)bytes + 1, size - 1);
    for (char *line = lines, *end; line; line = end ? end + 1 : NULL) {
        end = strchr(line, '\n');
        if (end) *end = '\0';
        check_reading_back(setup->scenario, line);
        type(game, line);
    }
    free(lines);
    free(st_record_show(st_game_record(game), 0, ST_TEXT));
    // These take far longer than a few orders do.
    if (size % 8 == 0) look_at_game(game);
    if (size % 8 == 1) check_saving(game);
    st_game_free(game);
    return 0;
}
