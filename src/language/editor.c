#include "language/editor.h"

#include "language/check.h"
#include "language/completions.h"
#include "language/syntax/unicode.h"

#include <string.h>

static MarkingKind kind_of(const Statement *statement, const Token *token) {
    if (token->kind == TOKEN_COMMENT) return MARKING_COMMENT;
    if (!statement || token < statement->first) return MARKING_TITLE;
    if (token < statement->value && statement->form != FORM_MISTAKE)
        return statement->form == FORM_HEADING ? MARKING_HEADING
               : statement->setting            ? MARKING_SETTING
                                               : MARKING_NAME;
    if (statement_is_prose(statement)) return MARKING_PROSE;
    return token->kind == TOKEN_WORD     ? MARKING_WORD
           : token->kind == TOKEN_NUMBER ? MARKING_NUMBER
                                         : MARKING_PUNCTUATION;
}

const Marking *editor_mark(Arena *arena, const Source *source, int *count) {
    Loading loading = loading_hushed(&(Loading){.arena = arena});
    Document *document = document_open(&loading, source);
    *count = 0;
    if (!document) return NULL;
    document_split(&loading, document);
    const Tokens *tokens = &document->tokens;
    Marking *markings = ARENA_NEW(arena, Marking, tokens->count + tokens->comment_count);
    int statement = 0;
    for (int word = 0, comment = 0; word < tokens->count || comment < tokens->comment_count;) {
        const Token *token = &tokens->items[word];
        while (statement + 1 < document->statement_count &&
               token >= document->statements[statement]->end)
            statement++;
        bool comment_first =
            comment < tokens->comment_count && tokens->comments[comment].text < token->text;
        token = comment_first ? &tokens->comments[comment++] : &tokens->items[word++];
        markings[(*count)++] = (Marking){
            kind_of(document->statement_count ? document->statements[statement] : NULL, token),
            (size_t)(token->text - document->text), (size_t)token->length, token->line,
            token->column};
    }
    return markings;
}

// The file being edited is found as it stands in the editor, and all others as usual.
typedef struct {
    Source edited;
    Resolver others;
} Overlay;

static Finding find_edited(void *context, const char *name, FileKind kind, const char *user,
                           Source *found, Text *problem) {
    const Overlay *overlay = context;
    if (user || strcmp(name, overlay->edited.path) != 0)
        return overlay->others.find(overlay->others.context, name, kind, user, found, problem);
    *found = overlay->edited;
    return SOURCE_FOUND;
}

Suggestions editor_suggest(Loader *loader, const Source *source, size_t cursor) {
    if (source->size > MAX_FILE_BYTES || cursor > source->size ||
        utf8_prefix(source->bytes, cursor) < cursor)
        return (Suggestions){.offset = cursor};
    size_t start = completion_start(loader->arena, source->bytes, cursor);
    size_t rest = cursor;
    while (rest < source->size && source->bytes[rest] != '\n' && source->bytes[rest] != '\r')
        rest++;
    Text text = {0};
    text_add_bytes(&text, source->bytes, start);
    text_add(&text, " " CURSOR);
    text_add_bytes(&text, source->bytes + rest, source->size - rest);

    Word prefix = word_folded(source->bytes + start, cursor - start);
    Completions completions = {.arena = loader->arena, .prefix = prefix.letters};
    Overlay overlay = {{source->path, text_string(&text), text.length}, loader->resolver};
    Loading loading =
        loading_hushed(&(Loading){.arena = loader->arena, .resolver = {find_edited, &overlay}});
    loading.completions = &completions;
    load_any(&loading, source->path, NULL, 0);
    text_free(&text);
    return (Suggestions){start, completions.items, completions.count};
}
