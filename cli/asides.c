#include "asides.h"

#include "saving.h"

#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

typedef struct {
    const char *word;
    const char *argument; // As help shows it, or NULL if nothing may follow the word.
    const char *purpose;  // NULL for another word's synonym, which help leaves out.

    // Returns whether it could; if not, it may set `*problem`.
    bool (*obey)(Session *session, const char *rest, char **problem);
} Aside;

#define SIMPLE(session)                                                                            \
    Session *session, G_GNUC_UNUSED const char *rest, G_GNUC_UNUSED char **problem

static bool show_help(SIMPLE(session));

static bool show_units(SIMPLE(session)) {
    session_describe(session, ST_ABOUT_UNITS);
    return true;
}

static bool show_table(SIMPLE(session)) {
    session_describe(session, ST_ABOUT_TABLE);
    session_describe(session, ST_ABOUT_AIMS);
    session_describe(session, ST_ABOUT_UNITS);
    return true;
}

static bool show_choices(SIMPLE(session)) {
    session_describe(session, ST_ABOUT_CHOICES);
    return true;
}

static bool show_history(SIMPLE(session)) {
    g_autofree char *told = st_record_show(st_game_record(session->game), 0, ST_TEXT);
    print_to(session_talk(session), told);
    return true;
}

// The map fills a terminal, but for its key and the prompt.
static StMapView view_for(FILE *stream) {
    enum { USUAL_COLUMNS = 78, USUAL_ROWS = 39, ROWS_BELOW = 3 };
    struct winsize size = {0};
    if (ioctl(fileno(stream), TIOCGWINSZ, &size) != 0 || size.ws_col == 0)
        return (StMapView){.columns = USUAL_COLUMNS, .rows = USUAL_ROWS};
    const char *no_colour = g_getenv("NO_COLOR");
    bool colour = !(no_colour && *no_colour) && g_strcmp0(g_getenv("TERM"), "dumb") != 0;
    return (StMapView){size.ws_col - 1, size.ws_row - ROWS_BELOW, colour, NULL};
}

// The library has made its text harmless, and `print_to` would spoil its colours.
static bool show_map(Session *session, const char *unit, char **problem) {
    StMapView view = view_for(session_talk(session));
    view.around = *unit ? unit : NULL;
    g_autofree char *map = st_game_map(session->game, &view, problem);
    if (map) fputs(map, session_talk(session));
    return map != NULL;
}

static bool went_back(Session *session, bool done) {
    if (!done) return false;
    session->unsaved = true;
    session->shown = st_record_summarise(st_game_record(session->game)).events;
    (void)print_result(st_game_show_undo(session->game, session->format), NULL);
    return true;
}

static bool changed(Session *session, bool done) {
    session->unsaved |= done;
    return done;
}

static bool undo(SIMPLE(session)) {
    return went_back(session, st_game_undo(session->game, problem));
}
static bool redo(SIMPLE(session)) { return changed(session, st_game_redo(session->game, problem)); }

static bool reroll(SIMPLE(session)) {
    return went_back(session, st_game_reroll(session->game, problem));
}

static bool roll(SIMPLE(session)) {
    return changed(session, st_game_roll(session->game, *rest ? rest : NULL, problem));
}

static bool go_back(Session *session, const char *rest, char **problem) {
    guint64 turn = 0;
    if (!g_ascii_string_to_unsigned(rest + strcspn(rest, G_CSET_DIGITS), 10, 1, G_MAXINT, &turn,
                                    NULL)) {
        *problem = g_strdup("Say which turn to go back to: `back to turn 3`.");
        return false;
    }
    int event = st_record_find_turn(st_game_record(session->game), (int)turn);
    return went_back(session, st_game_rewind(session->game, event, problem));
}

static bool take_note(Session *session, const char *note, char **problem) {
    return changed(session, st_game_note(session->game, note, problem));
}

static bool choose_dice(Session *session, const char *choice, char **problem) {
    bool real = g_ascii_strcasecmp(choice, "ask") == 0;
    if (!real && g_ascii_strcasecmp(choice, "seed") != 0) {
        *problem = g_strdup("Say `dice ask` for real dice, or `dice seed` for Sandtable's.");
        return false;
    }
    st_game_use_real_dice(session->game, real);
    say(session_talk(session), "From now on, %s the dice.\n",
        real ? "you roll" : "Sandtable rolls");
    return changed(session, true);
}

static bool save(SIMPLE(session)) {
    save_as(session, rest);
    return true;
}

static bool quit(SIMPLE(session)) {
    session->quitting = true;
    return true;
}

static const Aside ASIDES[] = {
    {"map", "[UNIT]", "Draws the table, or the ground round one unit", show_map},
    {"orders", NULL, "What you can order now", show_choices},
    {"units", NULL, "Where every unit stands, and who is yet to come", show_units},
    {"table", NULL, "The same, with the terrain and the victory conditions", show_table},
    {"history", NULL, "Tells the whole battle so far", show_history},
    {"undo", NULL, "Takes back your last order, even `end`. The same dice will come back", undo},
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
};

static bool show_help(SIMPLE(session)) {
    FILE *talk = session_talk(session);
    session_describe(session, ST_ABOUT_ORDERS);
    say(talk, "\n");
    for (const Aside *aside = ASIDES; aside->purpose; aside++) {
        g_autofree char *form = g_strjoin(" ", aside->word, aside->argument, NULL);
        say(talk, "  %-16s%s\n", form, aside->purpose);
    }
    return true;
}

bool aside_obey(Session *session, const char *line) {
    size_t length = strcspn(line, " \t.:");
    const char *rest = line + length + (line[length] == ':');
    rest += strspn(rest, " \t");
    if (strcmp(rest, ".") == 0) rest = "";
    for (const Aside *aside = ASIDES; aside < ASIDES + G_N_ELEMENTS(ASIDES); aside++) {
        if (strlen(aside->word) != length || g_ascii_strncasecmp(line, aside->word, length) != 0)
            continue;
        g_autofree char *problem = NULL;
        if (*rest && !aside->argument)
            problem = g_strdup_printf("`%s` goes on a line by itself.", aside->word);
        if (problem || !aside->obey(session, rest, &problem))
            session_refuse(session, line, problem);
        return true;
    }
    return false;
}

GPtrArray *aside_words(void) {
    GPtrArray *words = g_ptr_array_new();
    for (const Aside *aside = ASIDES; aside->purpose; aside++)
        g_ptr_array_add(words, (char *)aside->word);
    return words;
}
