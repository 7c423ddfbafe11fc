#include "language/opponents/home.h"

#include "language/conditions/descriptions.h"
#include "language/scenarios/scenario.h"
#include "language/syntax/library.h"

#include <string.h>

static const Statement *find_setting(Loading *loading, const char *opponent, FileKey key) {
    return document_setting(layers_open(loading, reference_typed(opponent), FILE_OPPONENT), key);
}

const char *home_scenario(Loader *loader, const char *opponent) {
    Loading loading = loading_of(loader);
    const Statement *statement = find_setting(&loading, opponent, KEY_SCENARIO);
    if (!statement) return NULL;
    const Document *document =
        layers_open(&loading, statement_reference(loader->arena, statement), FILE_SCENARIO);
    for (int i = 0; document && i < LIBRARY_FILE_COUNT; i++)
        if (strcmp(LIBRARY_FILES[i].source.path, document->path) == 0) return LIBRARY_FILES[i].name;
    return document ? document->path : NULL;
}

Side home_side(Loader *loader, const char *opponent, const Scenario *scenario) {
    Loading loud = loading_of(loader);
    Loading loading = loading_hushed(&loud);
    const Statement *statement = find_setting(&loading, opponent, KEY_SIDE);
    Side side = RED;
    if (!statement) return side;
    Parser parser = parser_of(&loading, scenario->rules->book, statement);
    return parse_side(&parser, &side) ? side : RED;
}

const Scenario *load_home_scenario(Loading *loading, const Document *opponent,
                                   const ScenarioChoice *choice) {
    const Statement *statement = document_setting(opponent, KEY_SCENARIO);
    if (!statement) return NULL;
    int errors = loading->errors;
    const Document *document =
        layers_open(loading, statement_reference(loading->arena, statement), FILE_SCENARIO);
    const Scenario *scenario = open_scenario(loading, document, choice).scenario;
    return loading->errors == errors ? scenario : NULL;
}

bool scenario_rests_on(const Scenario *scenario, const char *name) {
    const LibraryFile *file = library_find(name, FILE_SCENARIO);
    const Layers *layers = &scenario->rules->book->layers;
    for (int i = 0; file && i < layers->count; i++)
        if (strcmp(layers->documents[i]->path, file->source.path) == 0) return true;
    return false;
}
