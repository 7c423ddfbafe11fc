// The `sandtable` command: which commands there are, their help, and the start of each.
#include "commands.h"

#include <errno.h>
#include <signal.h>
#include <string.h>

extern const Command BATTLE_COMMAND, CHECK_COMMAND, LIST_COMMAND, ODDS_COMMAND, PLAY_COMMAND,
    REPLAY_COMMAND, REPORT_COMMAND, SHOW_COMMAND, WHEEL_COMMAND;

static const Command PLAYTEST_COMMAND = {
    .name = "playtest",
    .arguments = "SCENARIO",
    .least = 1,
    .most = 1,
    .options = {.shared = GAME_OPTIONS "battles threads"},
    .purpose = "Fights many battles, and says who has the better of them",
    .example = "melee --red babbage --blue aggressive --battles 10000",
    .run = run_playtest,
};

static Status run_help(const Options *options);

static const Command HELP_COMMAND = {
    .name = "help",
    .arguments = "[COMMAND]",
    .most = 1,
    .purpose = "Explains a command and its options",
    .example = "play",
    .run = run_help,
};

const Command *const COMMANDS[] = {
    &PLAY_COMMAND, &BATTLE_COMMAND, &REPLAY_COMMAND, &REPORT_COMMAND,
    &LIST_COMMAND, &SHOW_COMMAND,   &CHECK_COMMAND,  &PLAYTEST_COMMAND,
    &ODDS_COMMAND, &WHEEL_COMMAND,  &HELP_COMMAND,   NULL,
};

static void explain_all(FILE *stream) {
    say(stream, "Sandtable plays tabletop battles on a gridless table.\n\n"
                "Usage: sandtable COMMAND [ARGUMENTS] [OPTIONS]\n\n");
    for (const Command *const *command = COMMANDS; *command; command++)
        say(stream, "  %-9s %s\n", (*command)->name, (*command)->purpose);
    say(stream, "\nRules, house rules, scenarios and opponents are given by library name or path.\n"
                "For a first game:\n  sandtable play mount-badon --red babbage --blue human\n");
}

static Status explain(const Command *command) {
    g_autoptr(GArray) options = options_list(command->options);
    g_autofree char *form = g_strjoin(" ", command->name, command->arguments, NULL);
    say(stdout, "Usage: sandtable %s%s\n\n%s.\n%s", g_strchomp(form),
        options->len ? " [OPTIONS]" : "", command->purpose, options->len ? "\n" : "");
    for (const Option *option = (const void *)options->data; option->name; option++) {
        g_autofree char *typed = g_strjoin(" ", option->name, option->value, NULL);
        say(stdout, "  --%-17s %s\n", typed, option->purpose);
    }
    if (command->example)
        say(stdout, "\nExample:\n  sandtable %s %s\n", command->name, command->example);
    return STATUS_DONE;
}

// Says so if there is none.
static const Command *find_command(const char *name) {
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (const Command *const *command = COMMANDS; *command; command++) {
        if (g_ascii_strcasecmp((*command)->name, name) == 0) return *command;
        g_ptr_array_add(names, (char *)(*command)->name);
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
