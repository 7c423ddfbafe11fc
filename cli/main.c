// The `sandtable` command: which commands there are, and their help.
#include "commands.h"

#include <errno.h>
#include <limits.h>
#include <signal.h>
#include <string.h>

typedef struct {
    const char *name, *arguments;
    int least, most; // Arguments.
    Status (*run)(const Options *options);
    const char *options;
    const char *purpose, *example;
} Command;

#define GAME "red blue house red-army blue-army seed json "

static Status run_help(const Options *options);

static const Command COMMANDS[] = {
    {"list", "", 0, 0, run_list, "json", "Lists the rules, scenarios and opponents built in", ""},
    {"show", "NAME", 1, 1, run_show, "resolved house", "Prints a file, to start your own from",
     "babbage > my-warlord.opponent"},
    {"check", "FILE...", 1, INT_MAX, run_check, "", "Reports every error in your files",
     "my-warlord.opponent"},
    {"battle", "SCENARIO", 1, 1, run_battle, GAME "record force",
     "Fights one battle between two opponents", "mount-badon --red babbage --record badon.record"},
    {"play", "SCENARIO|RECORD", 1, 1, run_play, GAME "record force dice",
     "Plays a battle yourself, or resumes one", "mount-badon --red babbage --blue human"},
    {"replay", "RECORD", 1, 1, run_replay, "verify json", "Shows a saved battle", "badon.record"},
    {"report", "RECORD", 1, 1, run_report, "output force", "Writes an illustrated battle report",
     "badon.record --output badon.html"},
    {"playtest", "SCENARIO", 1, 1, run_playtest, GAME "battles threads",
     "Fights many battles, and says who has the better of them",
     "melee --red babbage --blue aggressive --battles 10000"},
    {"odds", "--rules RULES ATTACKER TARGET", 2, 2, run_odds,
     "rules house shooting flank charged uphill woods terrain hits json csv",
     "Works out the exact odds of one unit against another",
     "--rules ohw-dark-ages Warband Infantry --uphill"},
    {"wheel", "--rules RULES", 0, 0, run_wheel, "rules house unit frontage angle json csv",
     "Tabulates what wheeling costs", "--rules amw-classical --house measured-wheels"},
    {"help", "[COMMAND]", 0, 1, run_help, "", "Explains a command and its options", "play"},
};

static void explain_all(FILE *stream) {
    say(stream, "Sandtable plays tabletop battles on a gridless table.\n\n"
                "Usage: sandtable COMMAND [ARGUMENTS] [OPTIONS]\n\n");
    for (size_t i = 0; i < G_N_ELEMENTS(COMMANDS); i++)
        say(stream, "  %-9s %s\n", COMMANDS[i].name, COMMANDS[i].purpose);
    say(stream, "\nRules, house rules, scenarios and opponents are given by library name or path.\n"
                "For a first game:\n  sandtable play mount-badon --red babbage --blue human\n");
}

static Status explain(const Command *command) {
    g_autofree char *form = g_strchomp(g_strjoin(" ", command->name, command->arguments, NULL));
    say(stdout, "Usage: sandtable %s%s\n\n%s.\n", form, *command->options ? " [OPTIONS]" : "",
        command->purpose);
    if (*command->options) say(stdout, "\n");
    options_explain(command->options);
    if (*command->example)
        say(stdout, "\nExample:\n  sandtable %s %s\n", command->name, command->example);
    return STATUS_DONE;
}

// Says so if there is none.
static const Command *find_command(const char *name) {
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (size_t i = 0; i < G_N_ELEMENTS(COMMANDS); i++) {
        if (g_ascii_strcasecmp(COMMANDS[i].name, name) == 0) return &COMMANDS[i];
        g_ptr_array_add(names, (char *)COMMANDS[i].name);
    }
    g_autofree char *hint = suggestion("", name, names);
    (void)bad_usage("There is no command `%s`.%s\n`sandtable help` lists the commands.", name,
                    hint);
    return NULL;
}

static Status run_help(const Options *options) {
    if (options->argument_count == 0) {
        explain_all(stdout);
        return STATUS_DONE;
    }
    const Command *command = find_command(options->arguments[0]);
    return command ? explain(command) : STATUS_BAD_USAGE;
}

static Status run(const Command *command, const Options *options) {
    if (options->help) return command->run == run_help ? run_help(options) : explain(command);
    if (options->argument_count < command->least)
        return bad_usage("`%s` needs %s. For example:\n  sandtable %s %s", command->name,
                         command->arguments, command->name, command->example);
    if (options->argument_count > command->most)
        return bad_usage("`%s` has no use for `%s`. Put quotation marks round anything that has a "
                         "space in it.\n`sandtable help %s` says what it takes.",
                         command->name, options->arguments[command->most], command->name);
    return command->run(options);
}

static Status dispatch(char **argv) {
    if (!argv[0]) {
        explain_all(stderr);
        return STATUS_BAD_USAGE;
    }
    if (strcmp(argv[0], "--version") == 0) {
        say(stdout, "sandtable " ST_VERSION "\n");
        return STATUS_DONE;
    }
    bool wants_help = strcmp(argv[0], "--help") == 0 || strcmp(argv[0], "-h") == 0;
    const Command *command = find_command(wants_help ? "help" : argv[0]);
    if (!command) return STATUS_BAD_USAGE;
    Options options = {0};
    Status status = options_read(&options, command->options, argv);
    if (status == STATUS_DONE) status = run(command, &options);
    options_free(&options);
    return status;
}

int main(int argc, char **argv) {
    // A save that passes a limit on the size of files is to fail, and not to end the game.
    (void)signal(SIGXFSZ, SIG_IGN);
    Status status = dispatch(argv + (argc > 0));
    if (fflush(stdout) != 0 || ferror(stdout))
        status = bad_input("Cannot write the output: %s.", g_strerror(errno));
    return (int)status;
}
