#include "why.h"

#include "commands.h"
#include "reading.h"

char *answer_why(const StGame *game, const char *question, StFormat format, char **problem) {
    g_auto(GStrv) parts = g_regex_split_simple(
        "^(?:not\\s+)?(.*?)(?:[\\s,]+(?:(?:on|in)\\s+)?(?:turn\\s*)?([1-9][0-9]{0,5}))?[?.]?$",
        question, G_REGEX_CASELESS, 0);
    guint count = g_strv_length(parts);
    int turn = count > 2 ? (int)g_ascii_strtoll(parts[2], NULL, 10) : 0;
    return st_game_why(game, count > 1 ? parts[1] : "", turn, format, problem);
}

static Status run_why(const Options *options) {
    g_autoptr(Disk) disk = disk_new();
    StRecord *record = load_record(disk, options->arguments[0]);
    if (!record) return STATUS_BAD_INPUT;
    g_autofree char *problem = NULL;
    g_autoptr(StGame) game = st_game_resume(record, &problem);
    g_autofree char *question = g_strjoinv(" ", options->arguments + 1);
    char *answer = game ? answer_why(game, question, option_format(options), &problem) : NULL;
    return answer ? print_result(answer, NULL) : bad_input("%s", problem);
}

const Command WHY_COMMAND = {
    .name = "why",
    .arguments = "RECORD UNIT [TURN]",
    .least = 2,
    .most = 5,
    .options = {"json", NULL},
    .purpose = "Says why each of an opponent's earlier rules passed a unit over",
    .example = "badon.record Red1 5",
    .run = run_why,
};
