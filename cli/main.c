// The `sandtable` command: which commands there are, and the start of each.
#include "help.h"

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

extern const Command AUDIT_COMMAND, BATTLE_COMMAND, CHECK_COMMAND, COMPARE_COMMAND,
    GENERATE_COMMAND, HELP_COMMAND, IMPORT_COMMAND, IMPROVE_COMMAND, LADDER_COMMAND, LIST_COMMAND,
    MERGE_COMMAND, ODDS_COMMAND, PLAYTEST_COMMAND, PLAY_COMMAND, PRINT_COMMAND, REPLAY_COMMAND,
    REPORT_COMMAND, REVIEW_COMMAND, SHOW_COMMAND, WEB_COMMAND, WHEEL_COMMAND, WHY_COMMAND;

const Command *const COMMANDS[] = {
    &PLAY_COMMAND,
    &WEB_COMMAND,
    &GENERATE_COMMAND,
    &BATTLE_COMMAND,
    &REPLAY_COMMAND,
    &REPORT_COMMAND,
    &REVIEW_COMMAND,
    &WHY_COMMAND,
    &LIST_COMMAND,
    &SHOW_COMMAND,
    &CHECK_COMMAND,
    &PLAYTEST_COMMAND,
    &COMPARE_COMMAND,
    &AUDIT_COMMAND,
    &IMPROVE_COMMAND,
    &LADDER_COMMAND,
    &MERGE_COMMAND,
    &ODDS_COMMAND,
    &WHEEL_COMMAND,
    &PRINT_COMMAND,
    &IMPORT_COMMAND,
    &HELP_COMMAND,
    NULL,
};

static Status run(const Command *command, const Options *options) {
    if (options->help) return print_command_help(command);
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
        print_help(stderr);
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

// The library aborts when memory runs out, having no way to say so.
static void explain_abort(int signal_number) {
    static const char WORDS[] = "Sandtable has run out of memory.\n";
    // NOLINTNEXTLINE(bugprone-signal-handler,cert-sig30-c): POSIX lets a handler read errno.
    if (errno == ENOMEM && write(STDERR_FILENO, WORDS, sizeof WORDS - 1) > 0)
        _exit(STATUS_BAD_INPUT);
    (void)signal(signal_number, SIG_DFL);
}

int main(int argc, char **argv) {
    (void)signal(SIGABRT, explain_abort);
    // A save that passes the system's limit on file size should fail with an error, and not kill
    // the game.
    (void)signal(SIGXFSZ, SIG_IGN);
    Status status = dispatch(argv + (argc > 0));
    if (fflush(stdout) != 0 || ferror(stdout))
        status = bad_input("Cannot write the output: %s.", g_strerror(errno));
    return (int)status;
}
