#include "session.h"

#include "writing.h"

#include <string.h>

static const char HELP[] =
    "A unit's whole move is one line. A point is (east, north) from the south-west corner.\n"
    "  Red1 move to (21, 21), facing east\n"
    "  Red1 move to D3                   Or to any other named place\n"
    "  Red1 wheel left 30, advance 4cm   Where the rules have wheels\n"
    "  Red1 about face, advance 2cm\n"
    "  Red1 charge Blue2\n"
    "  Red1 face Blue2\n"
    "  Red3 shoot Blue1                  After all your moves\n"
    "  Red1 deploy at (9, 21)            Before the first turn\n"
    "  Red3 is Cavalry                   Chooses which of your reserves Red3 will be\n"
    "  end                               Ends your turn, and fights its melees\n"
    "\n"
    "  units       Where every unit stands, and who is yet to come\n"
    "  table       The same, with the terrain and the victory conditions\n"
    "  undo        Takes back your last order, even `end`. The same dice will come back\n"
    "  reroll      The same, but real dice are asked for again, and the record says so\n"
    "  save FILE   Saves the game to another file from now on\n"
    "  quit        Stops here\n";

// With --json, standard output has nothing but events.
static FILE *talk(const Session *session) { return session->format == ST_JSON ? stderr : stdout; }

static void describe(const Session *session, StTopic topic) {
    g_autofree char *text = st_game_describe(session->game, topic);
    print_to(talk(session), text);
}

// A pipe cannot be written afresh, so it gets the record once, at the end.
static void save(Session *session, bool last) {
    if (!session->path || !session->unsaved || (is_stream(session->path) && !last)) return;
    bool failed = !write_record(session->path, st_game_record(session->game));
    if (failed && !last && !session->save_failed)
        say(stderr, "The game goes on, but is not saved. `save FILE` saves it somewhere else.\n");
    if (!failed && session->save_failed) say(stderr, "The game is saved to %s.\n", session->path);
    session->unsaved = session->save_failed = failed;
}

static void refuse(const Session *session, const char *line, const char *why) {
    g_autofree char *text = st_game_show_refusal(session->game, line, why, session->format);
    if (session->format == ST_JSON)
        print_to(stdout, text);
    else if (session->prompt.is_terminal)
        print_to(stderr, text);
    else
        say(stderr, "Line %d, `%.100s`, is refused. %s", session->prompt.line_number, line, text);
}

static void take_back(Session *session, const char *line, bool reroll) {
    g_autofree char *problem = NULL;
    if (!(reroll ? st_game_reroll : st_game_undo)(session->game, &problem)) {
        refuse(session, line, problem);
        return;
    }
    session->unsaved = true;
    session->shown = st_record_summarise(st_game_record(session->game)).events;
    (void)print_result(st_game_show_undo(session->game, session->format), NULL);
}

static void save_elsewhere(Session *session, const char *path) {
    if (!*path && !session->path) {
        say(stderr, "Say where to save it: `save my-game.record`.\n");
        return;
    }
    if (!*path) path = session->path;
    if (g_strcmp0(path, session->path) != 0 && !may_write(path, OUTPUT_RECORD, false)) return;
    if (!write_record(path, st_game_record(session->game))) return;
    char *own = g_strdup(path);
    g_free(session->path);
    session->path = own;
    session->unsaved = session->save_failed = false;
    say(talk(session), "The game is saved to %s.\n", own);
}

typedef enum {
    WORD_HELP,
    WORD_UNITS,
    WORD_TABLE,
    WORD_UNDO,
    WORD_REROLL,
    WORD_SAVE,
    WORD_QUIT,
    NO_WORD
} Word;

static const char *const WORDS[] = {"help", "units", "table", "undo", "reroll", "save", "quit"};

// The prompt's own word that a line is, if it is no order. Only `save` has anything after it.
static Word word_of(const char *line, const char **rest) {
    if (strcmp(line, "?") == 0) return WORD_HELP;
    if (g_ascii_strcasecmp(line, "exit") == 0) return WORD_QUIT;
    size_t length = strcspn(line, " \t.");
    *rest = line + length + strspn(line + length, " \t");
    for (Word word = 0; word < NO_WORD; word++) {
        bool alone = !**rest || strcmp(*rest, ".") == 0;
        if (strlen(WORDS[word]) == length && g_ascii_strncasecmp(line, WORDS[word], length) == 0 &&
            (alone || word == WORD_SAVE))
            return word;
    }
    return NO_WORD;
}

static void give(Session *session, const char *line) {
    g_autofree char *problem = NULL;
    bool wants_dice = st_game_status(session->game) == ST_WAITS_FOR_DICE;
    if ((wants_dice ? st_game_roll : st_game_order)(session->game, line, &problem)) {
        session->unsaved = true;
        return;
    }
    const char *meant = strchr(line, ' ') ? NULL : st_word_nearest(line, WORDS, NO_WORD);
    g_autofree char *slip =
        meant ? g_strdup_printf("That is no order. Did you mean `%s`?", meant) : NULL;
    refuse(session, line, slip ? slip : problem);
}

static void obey(Session *session, const char *line) {
    const char *rest = "";
    Word word = word_of(line, &rest);
    switch (word) {
    case WORD_HELP:
        print_to(talk(session), HELP);
        say(talk(session), "\n");
        describe(session, ST_ABOUT_CHOICES);
        break;
    case WORD_TABLE:
        describe(session, ST_ABOUT_TABLE);
        describe(session, ST_ABOUT_UNITS);
        break;
    case WORD_UNITS: describe(session, ST_ABOUT_UNITS); break;
    case WORD_UNDO:
    case WORD_REROLL: take_back(session, line, word == WORD_REROLL); break;
    case WORD_SAVE: save_elsewhere(session, rest); break;
    case WORD_QUIT: session->quitting = true; break;
    case NO_WORD:
        if (st_game_status(session->game) == ST_OVER)
            session->quitting = true;
        else
            give(session, line);
    }
}

// An opponent's orders follow from the saved game, so one save after them all loses nothing.
static bool let_opponents_move(Session *session) {
    g_autofree char *problem = NULL;
    while (st_game_status(session->game) == ST_WAITS_TO_STEP &&
           st_game_step(session->game, &problem))
        session->unsaved = true;
    save(session, false);
    StRecord *record = st_game_record(session->game);
    (void)print_result(st_record_show(record, session->shown, session->format), NULL);
    session->shown = st_record_summarise(record).events;
    if (problem) (void)bad_input("An opponent's order was refused: %s", problem);
    return !problem;
}

// A player is told his choices once a turn. A script that reads JSON is told only of dice.
static void brief(Session *session, const char *question) {
    bool is_terminal = session->prompt.is_terminal;
    StStatus status = st_game_status(session->game);
    if (status == ST_WAITS_FOR_DICE && !is_terminal) say(talk(session), "%s.\n", question);
    if (status != ST_WAITS_FOR_ORDER || g_strcmp0(question, session->briefed) == 0) return;
    if (session->format == ST_JSON && !is_terminal) return;
    say(talk(session), "\n");
    describe(session, ST_ABOUT_CHOICES);
    if (!session->briefed)
        say(talk(session),
            "`help` lists the orders, `table` shows the table, and `end` ends your turn.\n");
    g_free(session->briefed);
    session->briefed = g_strdup(question);
}

static void take_line(Session *session) {
    g_autofree char *question = st_game_describe(session->game, ST_ABOUT_PROMPT);
    brief(session, question);
    const char *problem = NULL;
    g_autofree char *line = prompt_read(&session->prompt, question, &problem);
    if (!line)
        session->quitting = true;
    else if (problem)
        refuse(session, line, problem);
    else
        obey(session, line);
}

// Gives a player at a terminal one more chance for a game that could not be saved.
static void offer_rescue(Session *session) {
    if (!session->save_failed || !session->prompt.is_terminal) return;
    const char *problem = NULL;
    say(stderr, "The game is not saved. Name another file for it, or say `quit` to lose it.\n");
    while (session->save_failed) {
        g_autofree char *line = prompt_read(&session->prompt, "Save as", &problem);
        const char *path = line;
        if (!line || word_of(line, &path) == WORD_QUIT) return;
        save_elsewhere(session, word_of(line, &path) == WORD_SAVE ? path : line);
    }
}

static void say_farewell(const Session *session) {
    if (!session->path || session->unsaved || is_stream(session->path)) return;
    if (session->format == ST_JSON && !session->prompt.is_terminal) return;
    g_autofree char *path = as_typed(session->path);
    if (st_game_status(session->game) == ST_OVER)
        say(stderr, "The battle is saved. For its report: sandtable report %s\n", path);
    else
        say(stderr, "The game is saved. To go on with it: sandtable play %s\n", path);
}

Status session_run(Session *session) {
    // A player who takes up a finished game can only mean to take something back.
    bool reopened = st_game_status(session->game) == ST_OVER &&
                    st_record_summarise(st_game_record(session->game)).has_human;
    bool sound = true;
    while (!session->quitting && (sound = let_opponents_move(session))) {
        if (st_game_status(session->game) != ST_OVER)
            reopened = false;
        else if (!reopened)
            break;
        else if (session->prompt.is_terminal)
            say(talk(session), "You can `undo` your last order, or `quit`.\n");
        take_line(session);
        if (st_game_status(session->game) == ST_WAITS_TO_STEP) save(session, false);
    }
    save(session, true);
    offer_rescue(session);
    say_farewell(session);
    g_free(session->briefed);
    g_free(session->path);
    return sound && !session->save_failed ? STATUS_DONE : STATUS_BAD_INPUT;
}
