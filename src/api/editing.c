// What an editor asks about a file.
#include "sandtable/editing.h"

#include "api/finder.h"
#include "language/check.h"
#include "language/editor.h"
#include "language/scenarios/pins.h"
#include "present/json/json.h"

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

static void write_errors(Json *json, const Diagnostics *errors) {
    json_open_array(json, "errors");
    for (int i = 0; i < errors->count; i++) {
        const Diagnostic *error = &errors->items[i];
        json_open_object(json, NULL);
        json_string(json, "file", error->path);
        json_integer(json, "line", error->line);
        json_integer(json, "column", error->column);
        json_string(json, "message", error->message);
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

static void write_layout(Json *json, const ScenarioDraft *draft) {
    json_open_object(json, "layout");
    json_number(json, "unit", measure_size(draft->document->measure));
    json_open_object(json, "ends");
    for (Section section = 0; section < SECTION_UNKNOWN; section++)
        if (SECTIONS[section])
            json_unsigned(json, SECTIONS[section], section_end(draft->document, section));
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
    const Scenario *scenario = loaded.scenario.scenario;
    Text answer = {0};
    Json json = json_start_line(&answer);
    write_errors(&json, &scratch.diagnostics);
    write_vocabulary(&json, scenario ? scenario->rules : loaded.rules);
    if (scenario) write_layout(&json, &loaded.scenario);
    json_end_line(&json);
    return scratch_close(&scratch, true, &answer, NULL);
}
