// What an editor asks about a file.
#include "sandtable/editing.h"

#include "api/finder.h"
#include "engine/checks/checks.h"
#include "engine/checks/workable.h"
#include "language/check.h"
#include "language/editor.h"
#include "language/scenarios/pins.h"
#include "present/json/json.h"

#include <string.h>

static const char *const MARKINGS[] = {
    [MARKING_TITLE] = "title",
    [MARKING_COMMENT] = "comment",
    [MARKING_HEADING] = "heading",
    [MARKING_SETTING] = "setting",
    [MARKING_NAME] = "name",
    [MARKING_PROSE] = "prose",
    [MARKING_WORD] = "word",
    [MARKING_NUMBER] = "number",
    [MARKING_PUNCTUATION] = "punctuation",
};

// Those that a map can add to, by their headings.
static const char *const SECTIONS[SECTION_UNKNOWN] = {
    [SECTION_TERRAIN] = "Terrain",
    [SECTION_POSITIONS] = "Positions",
    [SECTION_RED] = "Red",
    [SECTION_BLUE] = "Blue",
};

static void write_extent(Json *json, Extent extent) {
    json_unsigned(json, "from", extent.from);
    json_unsigned(json, "to", extent.to);
}

char *st_text_markings(const char *text, size_t size) {
    ScratchLoader scratch;
    Arena *arena = scratch_open(&scratch, NULL)->arena;
    int count = 0;
    const Marking *markings = editor_mark(arena, &(Source){"", text, size}, &count);
    Text answer = {0};
    Json json = json_start_line(&answer);
    json_open_array(&json, "markings");
    for (int i = 0; i < count; i++) {
        json_open_object(&json, NULL);
        json_string(&json, "kind", MARKINGS[markings[i].kind]);
        write_extent(&json, (Extent){markings[i].offset, markings[i].offset + markings[i].length});
        json_close_object(&json);
    }
    json_close_array(&json);
    json_end_line(&json);
    return scratch_close(&scratch, true, &answer, NULL);
}

char *st_file_suggest(const StFiles *files, const char *name, size_t cursor) {
    ScratchLoader scratch;
    Loader *loader = scratch_open(&scratch, files);
    Source source;
    Text answer = {0};
    Suggestions suggestions = {.offset = cursor};
    if (loader->resolver.find(loader->resolver.context, name, FILE_ANY, NULL, &source, &answer) ==
        SOURCE_FOUND)
        suggestions = editor_suggest(loader, &source, cursor);
    text_truncate(&answer, 0);
    Json json = json_start_line(&answer);
    json_unsigned(&json, "from", suggestions.offset);
    json_open_array(&json, "phrases");
    for (int i = 0; i < suggestions.count; i++) json_string(&json, NULL, suggestions.items[i]);
    json_close_array(&json);
    json_end_line(&json);
    return scratch_close(&scratch, true, &answer, NULL);
}

char *st_file_mentions(const StFiles *files, const char *name) {
    ScratchLoader scratch;
    Loader *loader = scratch_open(&scratch, files);
    Source source;
    Text answer = {0};
    int count = 0;
    const Mention *mentions = NULL;
    if (loader->resolver.find(loader->resolver.context, name, FILE_ANY, NULL, &source, &answer) ==
        SOURCE_FOUND)
        mentions = editor_mentions(loader, &source, &count);
    text_truncate(&answer, 0);
    Json json = json_start_line(&answer);
    json_open_array(&json, "mentions");
    for (int i = 0; i < count; i++) {
        json_open_object(&json, NULL);
        write_extent(&json, (Extent){mentions[i].offset, mentions[i].offset + mentions[i].length});
        json_string(&json, "path", mentions[i].path);
        json_boolean(&json, "builtIn", mentions[i].path && is_library_path(mentions[i].path));
        json_close_object(&json);
    }
    json_close_array(&json);
    json_end_line(&json);
    return scratch_close(&scratch, true, &answer, NULL);
}

static void write_errors(Json *json, const Diagnostics *errors) {
    json_open_array(json, "errors");
    for (int i = 0; i < errors->count; i++) {
        const Diagnostic *error = &errors->items[i];
        json_open_object(json, NULL);
        json_string(json, "file", error->path);
        json_integer(json, "line", error->line);
        json_integer(json, "column", error->column);
        json_string(json, "message", error->message);
        json_open_array(json, "replacements");
        for (int j = 0; j < error->replacement_count; j++) {
            json_open_object(json, NULL);
            write_extent(json, (Extent){error->replacements[j].from, error->replacements[j].to});
            json_string(json, "text", error->replacements[j].text);
            json_close_object(json);
        }
        json_close_array(json);
        json_close_object(json);
    }
    json_close_array(json);
}

static void write_vocabulary(Json *json, const Rules *rules) {
    json_open_array(json, "types");
    for (int i = 0; rules && i < rules->type_count; i++)
        json_string(json, NULL, rules->types[i].name);
    json_close_array(json);
    json_open_array(json, "terrain");
    for (int i = 0; rules && i < rules->terrain_kind_count; i++)
        json_string(json, NULL, rules->terrain_kinds[i].name);
    json_close_array(json);
}

static void write_pinned(Json *json, const Pinned *pinned) {
    json_open_object(json, NULL);
    json_string(json, "section", SECTIONS[pinned->section]);
    write_extent(json, pinned->written);
    if (pinned->facing.to > 0) {
        json_open_object(json, "facing");
        write_extent(json, pinned->facing);
        json_number(json, "bearing", pinned->bearing);
        json_close_object(json);
    }
    json_open_array(json, "pins");
    for (int i = 0; i < pinned->pin_count; i++) {
        json_open_object(json, NULL);
        write_extent(json, pinned->pins[i].written);
        json_number(json, "x", pinned->pins[i].point.x);
        json_number(json, "y", pinned->pins[i].point.y);
        json_close_object(json);
    }
    json_close_array(json);
    json_close_object(json);
}

// The lines in force under a heading that come from the files that the scenario is based on.
static void write_inherited(Json *json, const ScenarioDraft *draft, Section section) {
    json_open_array(json, section == SECTION_VICTORY ? "Victory" : SECTIONS[section]);
    Walk walk = {.layers = &draft->book->layers};
    for (const Statement *statement; (statement = walk_section(&walk, section));) {
        if (statement->document == draft->document || statement->form == FORM_HEADING) continue;
        const char *start = statement->first->text;
        const Token *last = statement->end - 1;
        size_t length = (size_t)(last->text + last->length - start);
        json_string(json, NULL, arena_string(draft->loading->arena, start, length));
    }
    json_close_array(json);
}

// By a place in any layer, or by a line that takes one away: `the wood: none`.
static bool is_name_taken(const ScenarioDraft *draft, const char *name) {
    const char *key = name_key(draft->loading->arena, name);
    if (rulebook_find(draft->book, TERM_PLACE, key)) return true;
    Walk walk = {.layers = &draft->book->layers};
    for (const Statement *line; (line = walk_next(&walk));)
        if (line->form == FORM_DEFINITION && statement_removes(line) &&
            !strcmp(tokens_key(draft->loading->arena, line->first, line->value - 1), key))
            return true;
    return false;
}

// What to call one more place, as it would replace an inherited one of its name: `the hill`, or
// else `the hill B`, and so on.
static void write_free_name(Json *json, const ScenarioDraft *draft, const char *kind) {
    Text name = {0};
    text_format(&name, "the %s", kind);
    size_t length = name.length;
    for (int n = 1; n <= MAX_PLACES && is_name_taken(draft, text_string(&name)); n++) {
        text_truncate(&name, length);
        text_format(&name, n < 26 ? " %c" : " %d", n < 26 ? 'A' + n : n + 1);
    }
    json_open_object(json, NULL);
    json_string(json, "kind", kind);
    json_string(json, "name", text_string(&name));
    json_close_object(json);
    text_free(&name);
}

static void write_layout(Json *json, const ScenarioDraft *draft) {
    json_open_object(json, "layout");
    json_number(json, "unit", measure_size(draft->document->measure));
    json_open_object(json, "ends");
    for (Section section = 0; section < SECTION_UNKNOWN; section++)
        if (SECTIONS[section])
            json_unsigned(json, SECTIONS[section], section_end(draft->document, section));
    json_close_object(json);
    json_open_array(json, "freeNames");
    write_free_name(json, draft, "zone");
    const Rules *rules = draft->scenario->rules;
    for (int i = 0; rules && i < rules->terrain_kind_count; i++)
        write_free_name(json, draft, rules->terrain_kinds[i].name);
    json_close_array(json);
    json_open_object(json, "inherited");
    write_inherited(json, draft, SECTION_RED);
    write_inherited(json, draft, SECTION_BLUE);
    write_inherited(json, draft, SECTION_VICTORY);
    json_close_object(json);
    int count = 0;
    const Pinned *pinned = pins_find(draft, &count);
    json_open_array(json, "pieces");
    for (int i = 0; i < count; i++) write_pinned(json, &pinned[i]);
    json_close_array(json);
    json_close_object(json);
}

char *st_file_survey(const StFiles *files, const StChoice *choice) {
    ScratchLoader scratch;
    Loading loading = loading_of(scratch_open(&scratch, files));
    Loaded loaded = load_any(&loading, choice->name, choice->houses, choice->house_count);
    check_scenario(&loading, loaded.scenario.scenario);
    const Scenario *scenario = loaded.scenario.scenario;
    Text answer = {0};
    Json json = json_start_line(&answer);
    write_errors(&json, &scratch.diagnostics);
    write_vocabulary(&json, scenario ? scenario->rules : loaded.rules);
    if (scenario) write_layout(&json, &loaded.scenario);
    json_end_line(&json);
    return scratch_close(&scratch, true, &answer, NULL);
}

char *st_file_mend(const StFiles *files, const StChoice *choice) {
    ScratchLoader scratch;
    Loader *loader = scratch_open(&scratch, files);
    if (!check_choice(loader, choice->name, choice->houses, choice->house_count, NULL))
        mend_choice(loader, choice->name, choice->houses, choice->house_count);
    Text answer = {0};
    Json json = json_start_line(&answer);
    write_errors(&json, &scratch.diagnostics);
    json_end_line(&json);
    return scratch_close(&scratch, true, &answer, NULL);
}
