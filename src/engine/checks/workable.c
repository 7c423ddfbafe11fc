#include "engine/checks/workable.h"

#include "engine/checks/checks.h"
#include "language/check.h"
#include "language/mends.h"

void report_text(Loading *loading, const Origin *at, Text *message) {
    report(loading, at->document, at->token, "%s", text_string(message));
    text_free(message);
}

void write_length_to_type(Text *text, const Scenario *scenario, const Origin *at, Length length) {
    length_write(text, length / scenario->rules->book->scale, at->document->measure);
}

void write_rectangle_to_type(Text *text, const Scenario *scenario, const Place *place, Vec size) {
    const Origin *at = place->origin;
    Vec middle = vec_scale(bounds_middle(&place->outline.bounds), 1 / scenario->rules->book->scale);
    text_format(text, "%s: ", place->name);
    if (place->role == PLACE_TERRAIN) text_format(text, "%s ", place->kind_word);
    text_add(text, "at (");
    length_write_bare(text, middle.x, at->document->measure);
    text_add(text, ", ");
    length_write_bare(text, middle.y, at->document->measure);
    text_add(text, "), ");
    write_length_to_type(text, scenario, at, size.x);
    text_add(text, " by ");
    write_length_to_type(text, scenario, at, size.y);
}

Length round_step(const Scenario *scenario, const Origin *at) {
    Length step = at->document->measure == IN_INCHES ? measure_size(IN_INCHES) : 20;
    return step * scenario->rules->book->scale;
}

bool is_cut_short(const Scenario *scenario, const Origin *at) {
    const Layers *layers = &scenario->rules->book->layers;
    const Statement *turns = layers_setting(layers, KEY_TURNS);
    // A file that was resolved from several no longer shows which came first.
    if (document_setting(at->document, KEY_RULES_TITLE)) return true;
    for (int i = 0; turns && i < layers->count && layers->documents[i] != turns->document; i++)
        if (layers->documents[i] == at->document) return true;
    return false;
}

void check_scenario(Loading *loading, Scenario *scenario) {
    if (!scenario || loading->errors || loading->is_old_game) return;
    check_crossings(loading, scenario);
    check_room(loading, scenario);
    check_aims(loading, scenario);
    if (loading->errors) report_scale_for_bases(loading, scenario);
}

const Scenario *load_workable_scenario(Loader *loader, const ScenarioChoice *choice) {
    Loading loading = loading_of(loader);
    const Document *document =
        layers_open(&loading, reference_typed(choice->scenario), FILE_SCENARIO);
    Scenario *scenario = open_scenario(&loading, document, choice).scenario;
    check_scenario(&loading, scenario);
    return loading.errors ? NULL : scenario;
}

bool check_choice(Loader *loader, const char *name, const char *const *houses, int count,
                  Explanations *explanations) {
    Loading loading = loading_of(loader);
    Loaded loaded = load_any(&loading, name, houses, count);
    check_scenario(&loading, loaded.scenario.scenario);
    if (explanations && loading.errors == 0) *explanations = explain_file(loader, &loaded);
    return loading.errors == 0;
}

bool check_file(Loader *loader, const char *name) {
    return check_choice(loader, name, NULL, 0, NULL);
}

typedef struct {
    const char *name;
    const char *const *houses;
    int count;
} Checked;

static const Rulebook *check_again(Loader *loader, const void *context) {
    const Checked *checked = context;
    Loading loading = loading_of(loader);
    Loaded loaded = load_any(&loading, checked->name, checked->houses, checked->count);
    check_scenario(&loading, loaded.scenario.scenario);
    return loaded.book;
}

void mend_choice(Loader *loader, const char *name, const char *const *houses, int count) {
    mend_errors(loader, check_again, &(Checked){name, houses, count});
}
