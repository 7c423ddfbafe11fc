// `report`: a record as an illustrated page, or one turn of it as a diagram.
#include "commands.h"
#include "sandtable/diagrams.h"
#include "writing.h"

#include <string.h>

static bool ends_with(const char *path, const char *extension) {
    g_autofree char *small = g_ascii_strdown(path, -1);
    return g_str_has_suffix(small, extension);
}

static char *output_for(const Options *options, const char *turn) {
    if (options->output) return g_strdup(options->output);
    const char *record = options->arguments[0];
    int length = (int)(strlen(record) - (ends_with(record, ".record") ? strlen(".record") : 0));
    return turn ? g_strdup_printf("%.*s-%s.svg", length, record, turn)
                : g_strdup_printf("%.*s.html", length, record);
}

static Status run_report(const Options *options) {
    const char *path = options->arguments[0];
    const char *typed_turn = option_text(options, "turn");
    guint64 turn = 0;
    if (!option_number("turn", typed_turn, 0, G_MAXINT, &turn)) return STATUS_BAD_USAGE;
    if (!options->output && is_stream(path))
        return bad_usage("Say where to write the report, with --output FILE.html.");
    g_autofree char *output = output_for(options, typed_turn);
    bool page = ends_with(output, ".html") || ends_with(output, ".htm");
    if (!page && !ends_with(output, ".svg") && !is_stream(output))
        return bad_usage(
            "Cannot write a report as `%s`. End the name with .html for the whole "
            "report, which a browser can print to PDF, or .svg for one turn's diagram.",
            output);
    if (page && typed_turn)
        return bad_usage("--turn draws one diagram, so end the name with .svg.");
    bool diagram = typed_turn || ends_with(output, ".svg");

    g_autoptr(Disk) disk = disk_new();
    g_autoptr(StRecord) record = load_record(disk, path);
    if (!record || !may_write(output, OUTPUT_REPORT, options->force)) return STATUS_BAD_INPUT;
    int drawn = typed_turn ? (int)turn : st_record_summarise(record).turn;
    g_autofree char *problem = NULL;
    g_autofree char *text =
        diagram ? st_record_diagram(record, drawn, &problem) : st_record_report(record, &problem);
    if (!text) return bad_input("%s", problem);
    if (!write_file(output, text, strlen(text))) return STATUS_BAD_INPUT;
    if (!is_stream(output))
        say(stderr, "Wrote the %s to %s.\n", diagram ? "diagram" : "report", output);
    return STATUS_DONE;
}

static const Option REPORT_OPTIONS[] = {
    {"turn", "N", "The turn to draw as .svg: 0 is the set-up, and the last is the default"},
    {0},
};

const Command REPORT_COMMAND = {
    .name = "report",
    .arguments = "RECORD",
    .least = 1,
    .most = 1,
    .options = {"output force", REPORT_OPTIONS},
    .purpose = "Writes an illustrated battle report, or one turn's diagram",
    .example = "badon.record --output badon.html",
    .run = run_report,
};
