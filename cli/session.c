#include "session.h"

#include "autosave.h"
#include "prompt_commands.h"
#include "search_threads.h"

#include <string.h>

void session_describe(const Session *session, StTopic topic) {
    g_autofree char *text = st_game_describe(session->game, topic);
    print_to(session_text_stream(session), text);
}

void session_refuse(const Session *session, const char *line, const char *why) {
    g_autofree char *text = st_game_show_refusal(session->game, line, why, session->format);
    if (session->format == ST_JSON)
        print_to(stdout, text);
    else if (session->prompt.is_terminal)
        print_to(stderr, text);
    else
        say(stderr, "Line %d, `%.100s`, is refused. %s", session->prompt.line_number, line, text);
}

bool session_submit(Session *session, bool (*give)(StGame *, const char *, char **),
                    const char *line, char **problem) {
    StGame *game = session->game;
    bool had_choice = st_game_status(game) == ST_WAITS_FOR_CHOICE;
    StSummary before = st_record_summarise(st_game_record(game));
    bool goes_before = give == st_game_note || (give != st_game_roll && !had_choice);
    session->unsaved |= had_choice;
    if (!give(game, line, problem)) return false;
    session->unsaved = true;
    session->choice_shown = false;
    if (goes_before) session->shown = before.events - before.held_events;
    return true;
}

// While the game waits for dice, every line is taken for dice except one of several words, such as
// `remove Red1`, which overrules the engine.
static bool is_dice(const Session *session, const char *line) {
    return st_game_status(session->game) == ST_WAITS_FOR_DICE &&
           (!g_ascii_isalpha(*line) || !strchr(line, ' ') ||
            st_game_names_card(session->game, line));
}

static void give_line(Session *session, const char *line) {
    g_autofree char *problem = NULL;
    if (session_submit(session, is_dice(session, line) ? st_game_roll : st_game_order, line,
                       &problem))
        return;
    g_autoptr(GPtrArray) words = prompt_command_names();
    g_autofree char *hint = strchr(line, ' ') ? g_strdup("") : suggestion("", line, words);
    bool is_a_word = line[strspn(line, G_CSET_a_2_z G_CSET_A_2_Z)] == '\0' &&
                     st_game_status(session->game) == ST_WAITS_FOR_ORDER;
    g_autofree char *slip =
        *hint || is_a_word
            ? g_strconcat("That is no order.", *hint ? hint : " `help` lists them.", NULL)
            : NULL;
    session_refuse(session, line, slip ? slip : problem);
}

// Text shows each step of an attack as soon as its real dice are typed. JSON shows only the events
// that are in the record, which has those of a waiting order up to its latest choice.
static void show_events(Session *session) {
    if (session->format == ST_TEXT) {
        print_battle(st_game_show_so_far(session->game, &session->shown, ST_TEXT), session->game);
        return;
    }
    StRecord *record = st_game_record(session->game);
    (void)print_result(st_record_show(record, session->shown, session->format), NULL);
    session->shown = MAX(session->shown, st_record_summarise(record).events);
}

// An opponent would give the same orders again from the saved game, so one save after all of them
// is enough.
static bool let_opponents_move(Session *session) {
    g_autofree char *problem = NULL;
    while (st_game_status(session->game) == ST_WAITS_TO_STEP &&
           step_on_threads(session->game, &problem))
        session->unsaved = true;
    if (!save_changes(session)) return false;
    show_events(session);
    if (problem) (void)bad_input("An opponent's order was refused: %s", problem);
    return !problem;
}

// A script need not know of choices. So at its end, and before any line that changes the game and
// is no answer, they take their defaults until an order or dice are wanted.
static void pass_choices(Session *session) {
    if (session->prompt.is_terminal || st_game_status(session->game) != ST_WAITS_FOR_CHOICE) return;
    st_game_offer_choices(session->game, false);
    session->unsaved = true;
    session->choice_shown = false;
    (void)let_opponents_move(session);
    st_game_offer_choices(session->game, true);
}

// A script cannot know how long a battle will last, so it may have orders to spare before its last
// note. Those are passed over, but not for ever, as `yes end` never stops.
static void run_line(Session *session, const char *line) {
    enum { MOST_UNUSED_LINES = 10000 };
    if (st_game_passes_over_choice(session->game, line) || prompt_command_adds_to_game(line) ||
        (st_game_uses_real_dice(session->game) && g_ascii_isdigit(*line)))
        pass_choices(session);
    bool is_too_late = st_game_status(session->game) == ST_OVER && !session->prompt.is_terminal;
    bool may_be_command = !is_too_late || session->reopened || prompt_command_outlasts_battle(line);
    if (may_be_command && prompt_command_run(session, line)) return;
    if (!is_too_late) {
        give_line(session, line);
        return;
    }
    if (session->unused_lines++ == 0)
        say(stderr, "The battle is over, so the orders from line %d on are not used.\n",
            session->prompt.line_number);
    session->reopened = false;
    session->quitting = session->unused_lines == MOST_UNUSED_LINES;
}

// Lists the player's choices when the prompt changes, which is once a turn or phase. A script that
// reads JSON is only told which dice are wanted.
static void list_choices(Session *session, const char *question) {
    bool is_terminal = session->prompt.is_terminal;
    StStatus status = st_game_status(session->game);
    if (status == ST_WAITS_FOR_DICE && !is_terminal)
        say(session_text_stream(session), "%s.\n", question);
    if (status == ST_WAITS_FOR_CHOICE && !session->choice_shown)
        (void)print_result(st_game_show_choice(session->game, session->format), NULL);
    session->choice_shown = status == ST_WAITS_FOR_CHOICE;
    if (status != ST_WAITS_FOR_ORDER || g_strcmp0(question, session->listed_at) == 0) return;
    if (session->format == ST_JSON && !is_terminal) return;
    say(session_text_stream(session), "\n");
    if (!session->listed_at) session_describe(session, ST_ABOUT_AIMS);
    session_describe(session, ST_ABOUT_CHOICES);
    if (!session->listed_at)
        say(session_text_stream(session),
            "`help` lists the orders, `map` draws the table, and `undo` takes an order back.\n");
    g_free(session->listed_at);
    session->listed_at = g_strdup(question);
}

static void take_line(Session *session) {
    g_autofree char *question = st_game_describe(session->game, ST_ABOUT_PROMPT);
    list_choices(session, question);
    const char *problem = NULL;
    g_autofree char *line = prompt_read(&session->prompt, question, &problem);
    session->unreadable = line && problem == PROMPT_NOT_UTF8 && !session->prompt.is_terminal;
    session->quitting = !line || session->unreadable;
    if (!line) pass_choices(session);
    if (line && problem) session_refuse(session, line, problem);
    if (line && !problem) run_line(session, line);
    if (session->unreadable) say(stderr, "Play stops here, as the orders cannot be read.\n");
}

static void complete(const void *game, const char *start, GPtrArray *lines) {
    g_autoptr(GPtrArray) words = prompt_command_names();
    for (guint i = 0; i < words->len; i++)
        if (g_ascii_strncasecmp(g_ptr_array_index(words, i), start, strlen(start)) == 0)
            g_ptr_array_add(lines, g_strdup(g_ptr_array_index(words, i)));
    g_autofree char *suggested = st_game_suggest(game, start);
    g_auto(GStrv) orders = g_strsplit(suggested, "\n", -1);
    for (char **order = orders; *order && **order; order++)
        g_ptr_array_add(lines, g_strdup(*order));
}

Status session_run(Session *session) {
    session->prompt.complete = complete;
    session->prompt.context = session->game;
    st_game_offer_choices(session->game, true);
    // A finished game that a person played still gets a prompt when it is resumed, so that he can
    // undo or add a note.
    session->reopened = st_game_status(session->game) == ST_OVER &&
                        st_record_summarise(st_game_record(session->game)).has_human;
    bool sound = true;
    while (sound && !session->quitting && (sound = let_opponents_move(session))) {
        bool is_over = st_game_status(session->game) == ST_OVER;
        session->reopened &= is_over;
        if (is_over && session->prompt.is_terminal) {
            if (!session->reopened) break;
            say(session_text_stream(session), "You can `undo` your last order, or `quit`.\n");
        }
        // A program may keep its pipe open while it waits for this one to finish.
        session->prompt.impatient = is_over && !session->reopened;
        take_line(session);
        if (st_game_status(session->game) == ST_WAITS_TO_STEP) sound = save_changes(session);
    }
    if (!session->save_failed || session->prompt.is_terminal) save_and_close(session);
    g_free(session->listed_at);
    g_free(session->path);
    g_bytes_unref(session->saved);
    if (session->unreadable || (session->save_as_failed && !session->prompt.is_terminal))
        sound = false;
    return sound && !session->save_failed ? STATUS_DONE : STATUS_BAD_INPUT;
}
