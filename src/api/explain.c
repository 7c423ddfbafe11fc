// What the rules of a file were understood as, for people and for programs.
#include "api/finder.h"
#include "api/generate.h"
#include "engine/checks/workable.h"
#include "present/json/json.h"

#include <string.h>

static void write_list(Json *json, const char *name, const char *const *items, int count) {
    json_open_array(json, name);
    for (int i = 0; i < count; i++) json_string(json, NULL, items[i]);
    json_close_array(json);
}

static void write_json(Text *text, const Explanation *rule) {
    Json json = json_start_line(text);
    json_integer(&json, "line", rule->line);
    json_integer(&json, "last_line", rule->last_line);
    json_string(&json, "said", rule->said);
    json_string(&json, "means", rule->means);
    write_list(&json, "replaces", rule->replaced, rule->replaced_count);
    write_list(&json, "stacks_with", rule->stacked, rule->stacked_count);
    json_end_line(&json);
}

static void write_words(Text *text, const Explanation *rule) {
    text_format(text, "%4d  %s\n", rule->line, rule->said);
    const char *label = "means";
    for (const char *line = rule->means; *line && strcmp(rule->said, rule->means) != 0;
         label = "") {
        int length = (int)strcspn(line, "\n");
        text_format(text, "      %-12s %.*s\n", label, length, line);
        line += length + (line[length] != '\0');
    }
    for (int i = 0; i < rule->replaced_count; i++)
        text_format(text, "      %-12s %s\n", i ? "" : "replaces", rule->replaced[i]);
    for (int i = 0; i < rule->stacked_count; i++)
        text_format(text, "      %-12s %s\n", i ? "" : "stacks with", rule->stacked[i]);
}

char *st_file_examine(const StFiles *files, const StChoice *choice, bool explains, StFormat format,
                      char **problem) {
    if (is_kind_path(choice->name)) return examine_kind(files, choice->name, problem);
    ScratchLoader scratch;
    Explanations rules = {0};
    bool sound = check_choice(scratch_open(&scratch, files), choice->name, choice->houses,
                              choice->house_count, explains ? &rules : NULL);
    if (!sound) mend_choice(&scratch.loader, choice->name, choice->houses, choice->house_count);
    Text text = {0};
    for (int i = 0; i < rules.count; i++)
        (format == ST_JSON ? write_json : write_words)(&text, &rules.items[i]);
    return scratch_close(&scratch, sound, &text, problem);
}
