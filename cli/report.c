// `report`: a record as an illustrated story, or one turn of it as a diagram.
#include "commands.h"
#include "publishing.h"
#include "writing.h"

#include <string.h>

static char *output_for(const Options *options, const char *turn) {
    if (options->output) return g_strdup(options->output);
    const char *record = options->arguments[0];
    g_autofree char *small = g_ascii_strdown(record, -1);
    size_t ending = g_str_has_suffix(small, ".record") ? strlen(".record") : 0;
    int length = (int)(strlen(record) - ending);
    return turn ? g_strdup_printf("%.*s-%s.svg", length, record, turn)
                : g_strdup_printf("%.*s.html", length, record);
}

static Status draw_turn(const Options *options, const StRecord *record, int turn,
                        const char *output, Form form) {
    g_autofree char *problem = NULL;
    g_autofree char *svg = st_record_diagram(record, turn, &problem);
    return svg ? publish_diagram(svg, output, form, options->force) : bad_input("%s", problem);
}

static Status tell_story(const Options *options, const StRecord *record, const char *output,
                         Form form) {
    StReportOptions wanted = {.full = option_given(options, "full"),
                              .chances = !option_given(options, "quick")};
    g_autofree char *problem = NULL;
    g_autoptr(StArticle) article = st_record_article(record, &wanted, &problem);
    return article ? publish_article(article, output, form, options->force)
                   : bad_input("%s", problem);
}

static Status run_report(const Options *options) {
    const char *path = options->arguments[0];
    const char *typed_turn = option_text(options, "turn");
    guint64 turn = 0;
    if (!option_number("turn", typed_turn, 0, G_MAXINT, &turn)) return STATUS_BAD_USAGE;
    if (!options->output && is_stream(path))
        return bad_usage("Say where to write the report, with --output FILE.html.");
    g_autofree char *output = output_for(options, typed_turn);
    if (!names_a_document(output)) return STATUS_BAD_USAGE;
    Form form = form_of(output, typed_turn ? FORM_SVG : FORM_HTML);
    bool is_diagram = form == FORM_SVG || form == FORM_PNG;
    if (typed_turn && !is_diagram)
        return bad_usage("--turn draws one diagram, so end the name with .svg or .png.");
    if (is_diagram && option_given(options, "full"))
        return bad_usage("A picture holds one turn. For --full, end the name with .html or .pdf.");

    g_autoptr(Disk) disk = disk_new();
    g_autoptr(StRecord) record = load_record(disk, path);
    if (!record) return STATUS_BAD_INPUT;
    if (!is_diagram) return tell_story(options, record, output, form);
    return draw_turn(options, record, typed_turn ? (int)turn : st_record_summarise(record).turn,
                     output, form);
}

static const Option REPORT_OPTIONS[] = {
    {"full", NULL, "Has every turn, with its orders, rules and dice"},
    {"quick", NULL, "Leaves out the chart of winning chances, which takes most of the time"},
    {"turn", "N", "The turn to draw as .svg or .png: 0 is the set-up, and the last is the default"},
    {0},
};

const Command REPORT_COMMAND = {
    .name = "report",
    .arguments = "RECORD",
    .least = 1,
    .most = 1,
    .options = {"output force", REPORT_OPTIONS},
    .purpose = "Writes an illustrated battle report: .html, .pdf, .md or .bbcode",
    .example = "badon.record --output badon.html",
    .run = run_report,
};
