// `print`: sheets for the real table.
#include "commands.h"
#include "documents.h"
#include "output_files.h"

static const struct {
    const char *word;
    StHandout kind;
} KINDS[] = {
    {"opponent", ST_HANDOUT_OPPONENT}, {"scenario", ST_HANDOUT_SCENARIO},
    {"rules", ST_HANDOUT_RULES},       {"cards", ST_HANDOUT_CARDS},
    {"reference", ST_HANDOUT_RULES},
};

static StHandout kind_called(const char *word) {
    for (size_t i = 0; i < G_N_ELEMENTS(KINDS); i++)
        if (g_ascii_strcasecmp(word, KINDS[i].word) == 0) return KINDS[i].kind;
    return ST_HANDOUT_USUAL;
}

static Status refuse_request(void) {
    return bad_usage("Say what to print, in one of these ways:\n"
                     "  sandtable print wheel --rules amw-classical --frontage 8cm\n"
                     "  sandtable print opponent babbage\n"
                     "  sandtable print scenario mount-badon\n"
                     "  sandtable print cards chance-cards\n"
                     "  sandtable print rules ohw-dark-ages --house measured-wheels");
}

// In the current folder, after what is printed.
static char *output_for(const Options *options, const char *name, const char *ending) {
    if (options->output) return g_strdup(options->output);
    g_autofree char *stem = file_stem(name);
    return g_strconcat(stem, ending, NULL);
}

static Status run_print(const Options *options) {
    const char *first = options->arguments[0];
    bool is_wheel = g_ascii_strcasecmp(first, "wheel") == 0;
    StHandout kind = kind_called(first);
    bool names_kind = is_wheel || kind != ST_HANDOUT_USUAL;
    const char *name = options->argument_count > 1 ? options->arguments[1] : options->rules;
    if (!names_kind && name) return refuse_request();
    if (!names_kind) name = first;
    StWheelQuery query = {option_text(options, "unit"), option_text(options, "frontage"), NULL};
    if (!name || (!is_wheel && (query.unit || query.frontage))) return refuse_request();
    g_autofree char *output = output_for(options, name, is_wheel ? "-wheel.pdf" : ".pdf");
    if (!check_document_extension(output)) return STATUS_BAD_USAGE;
    FileFormat format = format_of(output, FORMAT_SVG);
    if (is_wheel && format != FORMAT_PDF && format != FORMAT_SVG)
        return bad_usage("Only .pdf and .svg keep a template's true size.");

    g_autoptr(Disk) disk = disk_new();
    StChoice choice = option_choice(options, name);
    g_autofree char *problem = NULL;
    g_autoptr(StArticle) article = is_wheel
                                       ? st_wheel_article(&disk->files, &choice, &query, &problem)
                                       : st_file_article(&disk->files, &choice, kind, &problem);
    return article ? write_article(article, output, format, options->force)
                   : print_result(NULL, g_steal_pointer(&problem));
}

static const Option PRINT_OPTIONS[] = {
    {"unit", "UNIT", "For a wheel: one type of unit (default: every type)"},
    {"frontage", "LENGTH", "For a wheel: such as 8cm (default: the unit's own)"},
    {0},
};

const Command PRINT_COMMAND = {
    .name = "print",
    .arguments = "wheel|opponent|scenario|rules|cards NAME",
    .least = 1,
    .most = 2,
    .options = {"rules house output force", PRINT_OPTIONS},
    .purpose = "Writes a wheel template or a sheet for the real table, as .pdf or .svg",
    .example = "wheel --rules amw-classical --house measured-wheels --frontage 8cm",
    .run = run_print,
};
