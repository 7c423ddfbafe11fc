#include "language/syntax/plain_first.h"

// A file may be read against several games in turn.
static void forget_reading(Loading *loading, Document *document) {
    for (int i = 0; i < document->tokens.count; i++)
        document->tokens.items[i].starts_plain = document->tokens.items[i].starts_fault = false;
    document->has_errors = false;
    if (!document->names) return;
    document->names = NULL;
    document->vocabulary = NULL;
    document_split(loading, document);
}

void plain_reading_begin(Loading *loading, const Layers *layers, PlainReading *reading) {
    *reading = (PlainReading){*loading, {.arena = loading->arena}};
    if (loading->is_old_game) return;
    for (int i = 0; i < layers->count; i++) forget_reading(loading, layers->documents[i]);
    loading->diagnostics = &reading->nowhere;
    loading->completions = NULL;
    loading->is_trial = true;
}

static void find_called(Document *document) {
    const Token *end = document->tokens.items + document->tokens.count;
    document->called_count = 0;
    for (const Token *token = document->start; token < end && document->called_count < MOST_CALLED;
         token++)
        if (token_is(token, "called") && !token_is(token + 1, ":"))
            document->called[document->called_count++] = token + 1 + token_is(token + 1, "\"");
}

bool plain_reading_failed(Loading *loading, const Layers *layers, const PlainReading *reading,
                          const Rules *rules) {
    if (loading->is_old_game) return false;
    bool failed = loading->errors > reading->before.errors;
    *loading = reading->before;
    for (int i = 0; failed && i < layers->count; i++) find_called(layers->documents[i]);
    for (int i = 0; failed && i < layers->count; i++) {
        Document *document = layers->documents[i];
        if (!document->has_errors || document->is_built_in) continue;
        // A rewording may declare something, and so must be in the draft.
        document->names = rules;
        document->vocabulary = NULL;
        document_split(loading, document);
    }
    return failed || loading->completions;
}
