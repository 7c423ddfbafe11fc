#include "prompt_commands.h"

#include "autosave.h"
#include "search_threads.h"
#include "why.h"

#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

typedef struct {
    Session *session;
    const char *rest; // What follows the word.
    char *problem;    // Set if it cannot be done.
} Invocation;

typedef struct {
    const char *word;
    const char *argument; // As help shows it, or NULL if nothing may follow the word.
    const char *purpose;  // NULL for another word's synonym, which help leaves out.
    void (*run)(Invocation *call);
} PromptCommand;

static void show_help(Invocation *call);

static void show_choices(Invocation *call) { session_describe(call->session, ST_ABOUT_CHOICES); }
static void show_units(Invocation *call) { session_describe(call->session, ST_ABOUT_UNITS); }

static void show_table(Invocation *call) {
    session_describe(call->session, ST_ABOUT_TABLE);
    session_describe(call->session, ST_ABOUT_AIMS);
    session_describe(call->session, ST_ABOUT_STANDING);
    show_units(call);
}

static void show_history(Invocation *call) {
    g_autofree char *told = st_record_show(st_game_record(call->session->game), 0, ST_TEXT);
    print_to(session_text_stream(call->session), told);
}

// The map is sized to fill the terminal, less a few rows for its key and the prompt.
static StMapView view_for(FILE *stream) {
    enum { USUAL_COLUMNS = 78, USUAL_ROWS = 39, ROWS_BELOW = 3 };
    struct winsize size = {0};
    if (ioctl(fileno(stream), TIOCGWINSZ, &size) != 0 || size.ws_col == 0)
        return (StMapView){.columns = USUAL_COLUMNS, .rows = USUAL_ROWS};
    const char *no_colour = g_getenv("NO_COLOR");
    bool colour = !(no_colour && *no_colour) && g_strcmp0(g_getenv("TERM"), "dumb") != 0;
    return (StMapView){size.ws_col - 1, size.ws_row - ROWS_BELOW, colour, NULL};
}

// This bypasses `print_to`, which would strip the map's colour codes. The library has already taken
// any control characters out of the names in it.
static void show_map(Invocation *call) {
    FILE *talk = session_text_stream(call->session);
    StMapView view = view_for(talk);
    view.around = *call->rest ? call->rest : NULL;
    g_autofree char *map = st_game_map(call->session->game, &view, &call->problem);
    if (map) fputs(map, talk);
}

static void give_hint(Invocation *call) {
    const Session *session = call->session;
    const char *unit = *call->rest ? call->rest : NULL;
    char *hint = hint_on_threads(session->game, unit, session->format, &call->problem);
    if (hint) (void)print_result(hint, NULL);
}

static void ask_why(Invocation *call) {
    const Session *session = call->session;
    char *answer = answer_why(session->game, call->rest, session->format, &call->problem);
    if (answer) (void)print_result(answer, NULL);
}

static void show_undo(Session *session) {
    session->unsaved = true;
    session->choice_shown = false;
    session->shown = session_count_events(session);
    (void)print_result(st_game_show_undo(session->game, session->format), NULL);
}

static void undo(Invocation *call) {
    if (st_game_undo(call->session->game, &call->problem)) show_undo(call->session);
}

static void reroll(Invocation *call) {
    if (st_game_reroll(call->session->game, &call->problem)) show_undo(call->session);
}

static void go_back(Invocation *call) {
    StGame *game = call->session->game;
    const char *number = call->rest + strcspn(call->rest, G_CSET_DIGITS);
    guint64 turn = 0;
    if (!g_ascii_string_to_unsigned(number, 10, 1, G_MAXINT, &turn, NULL))
        call->problem = g_strdup("Say which turn to go back to: `back to turn 3`.");
    else if (st_game_rewind(game, st_record_find_turn(st_game_record(game), (int)turn),
                            &call->problem))
        show_undo(call->session);
}

static bool redo_order(StGame *game, G_GNUC_UNUSED const char *line, char **problem) {
    return st_game_redo(game, problem);
}

static void redo(Invocation *call) {
    (void)session_submit(call->session, redo_order, NULL, &call->problem);
}

static void roll(Invocation *call) {
    const char *faces = *call->rest ? call->rest : NULL;
    (void)session_submit(call->session, st_game_roll, faces, &call->problem);
}

static void take_note(Invocation *call) {
    (void)session_submit(call->session, st_game_note, call->rest, &call->problem);
}

static void choose_dice(Invocation *call) {
    Session *session = call->session;
    bool real = g_ascii_strcasecmp(call->rest, "ask") == 0;
    if (!real && g_ascii_strcasecmp(call->rest, "seed") != 0) {
        call->problem = g_strdup("Say `dice ask` for real dice, or `dice seed` for Sandtable's.");
        return;
    }
    StSummary before = st_record_summarise(st_game_record(session->game));
    if (real != st_game_uses_real_dice(session->game)) {
        session->shown = before.events - before.held_events;
        session->choice_shown = false;
    }
    st_game_use_real_dice(session->game, real);
    session->unsaved = true;
    say(session_text_stream(session), "From now on, %s the dice.\n",
        real ? "you roll" : "Sandtable rolls");
}

static void save(Invocation *call) { save_as(call->session, call->rest); }
static void quit(Invocation *call) { call->session->quitting = true; }

static const PromptCommand PROMPT_COMMANDS[] = {
    {"map", "[UNIT]", "Draws the table, or the ground round one unit", show_map},
    {"orders", NULL, "What you can order now", show_choices},
    {"units", NULL, "Where every unit stands, and who is yet to come", show_units},
    {"table", NULL, "The same, with the terrain, the victory conditions and who leads", show_table},
    {"hint", "[UNIT]", "What the general would order now, and why", give_hint},
    {"why", "UNIT [TURN]", "Why the opponent's earlier rules passed that unit over", ask_why},
    {"history", NULL, "Tells the whole battle so far", show_history},
    {"undo", NULL, "Takes back your last order or answer. The same dice will come back", undo},
    {"redo", NULL, "Gives it again", redo},
    {"back", "to turn N", "Takes back that turn and all since", go_back},
    {"note", "TEXT", "Adds your own words to the record and the report", take_note},
    {"dice", "ask|seed", "Whether you roll real dice, or Sandtable rolls", choose_dice},
    {"roll", "", "When real dice are asked for, has Sandtable roll them this once", roll},
    {"reroll", NULL, "Asks for your last real dice again, to mend a slip", reroll},
    {"save", "FILE", "Saves the game to another file from now on", save},
    {"help", "", "Prints this. Tab completes a word, and Up recalls a line", show_help},
    {"quit", NULL, "Stops here", quit},
    {"?", NULL, NULL, show_help},
    {"exit", NULL, NULL, quit},
    {"look", "", NULL, show_map},
    {"status", NULL, NULL, show_units},
    {"log", NULL, NULL, show_history},
};

static void show_help(Invocation *call) {
    FILE *talk = session_text_stream(call->session);
    session_describe(call->session, ST_ABOUT_ORDERS);
    say(talk, "\n");
    for (const PromptCommand *command = PROMPT_COMMANDS; command->purpose; command++) {
        g_autofree char *form = g_strjoin(" ", command->word, command->argument, NULL);
        say(talk, "  %-16s%s\n", form, command->purpose);
    }
}

// The command that starts the line, or NULL. `*rest` is set to what follows its name.
static const PromptCommand *find_prompt_command(const char *line, const char **rest) {
    size_t length = strcspn(line, " \t.:");
    *rest = line + length + (line[length] == ':');
    *rest += strspn(*rest, " \t");
    if (strcmp(*rest, ".") == 0) *rest = "";
    for (const PromptCommand *command = PROMPT_COMMANDS;
         command < PROMPT_COMMANDS + G_N_ELEMENTS(PROMPT_COMMANDS); command++)
        if (strlen(command->word) == length &&
            g_ascii_strncasecmp(line, command->word, length) == 0)
            return command;
    return NULL;
}

bool prompt_command_run(Session *session, const char *line) {
    Invocation call = {.session = session};
    const PromptCommand *command = find_prompt_command(line, &call.rest);
    if (!command) return false;
    if (*call.rest && !command->argument)
        call.problem = g_strdup_printf("`%s` goes on a line by itself.", command->word);
    else
        command->run(&call);
    if (call.problem) session_refuse(session, line, call.problem);
    g_free(call.problem);
    return true;
}

bool prompt_command_outlasts_battle(const char *line) {
    const char *rest = NULL;
    const PromptCommand *command = find_prompt_command(line, &rest);
    return command && (command->run == take_note || command->run == ask_why ||
                       command->run == save || command->run == quit);
}

bool prompt_command_adds_to_game(const char *line) {
    const char *rest = NULL;
    const PromptCommand *command = find_prompt_command(line, &rest);
    return command &&
           (command->run == take_note || command->run == roll || command->run == choose_dice);
}

GPtrArray *prompt_command_names(void) {
    GPtrArray *words = g_ptr_array_new();
    for (const PromptCommand *command = PROMPT_COMMANDS; command->purpose; command++)
        g_ptr_array_add(words, (char *)command->word);
    return words;
}
