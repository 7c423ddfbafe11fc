#include "language/mends.h"

#include "language/examples.h"
#include "language/rules/sections.h"
#include "language/syntax/ideas.h"
#include "language/syntax/phrase.h"
#include "language/syntax/prose.h"
#include "language/syntax/wrapping.h"

#include <string.h>

// A try is a whole load, so all the errors share an allowance of bytes, the first served first.
enum {
    MOST_MENDED = 6,
    MOST_OFFERS = 3,
    MOST_TRIES = 48,
    BYTES_TRIED = 1 << 17,
    LONGEST_MENDED = 60
};

typedef struct {
    Loader *loader;
    Reload *reload;
    const void *context;
    const Rulebook *book;
    Diagnostic *error;
    Source file, changed;
    FileKind kind;
    const Token *first, *at, *end; // The sentence, less any full stop, and the word at fault.
    int tries;
    size_t largest; // Of the files that each try reads again.
    Replacement offers[MOST_OFFERS];
    int count;
} Mender;

static Finding find_changed(void *context, const char *name, FileKind kind, const char *user,
                            Source *found, Text *problem) {
    Mender *mender = context;
    const Resolver *others = &mender->loader->resolver;
    Finding finding = others->find(others->context, name, kind, user, found, problem);
    if (finding == SOURCE_FOUND && found->size > mender->largest) mender->largest = found->size;
    if (finding != SOURCE_FOUND || strcmp(found->path, mender->error->path) != 0) return finding;
    if (!mender->file.bytes)
        mender->file =
            (Source){mender->error->path,
                     arena_string(mender->loader->arena, found->bytes, found->size), found->size};
    if (mender->changed.bytes) *found = mender->changed;
    return finding;
}

static bool is_old_error(const Diagnostics *before, const Diagnostic *error) {
    for (int i = 0; i < before->count; i++)
        if (!strcmp(before->items[i].message, error->message)) return true;
    return false;
}

// Whether the file has fewer errors with the change, and none that it did not have.
static bool loads_with(Mender *mender, const Replacement *change) {
    Arena arena = {0};
    Diagnostics after = {.arena = &arena};
    const char *text = worded(&arena, "%.*s%s%s", (int)change->from, mender->file.bytes,
                              change->text, mender->file.bytes + change->to);
    mender->changed = (Source){mender->file.path, text, strlen(text)};
    mender->reload(&(Loader){&arena, {find_changed, mender}, &after, false}, mender->context);
    const Diagnostics *before = mender->loader->diagnostics;
    bool loads = after.count < before->count;
    for (const Diagnostic *error = after.items; loads && error < after.items + after.count; error++)
        loads = is_old_error(before, error) &&
                !(error->path && error->line >= mender->first->line &&
                  error->line <= mender->end[-1].line && !strcmp(error->path, mender->file.path));
    arena_free(&arena);
    return loads;
}

static const char *after(const Token *token) { return token->text + token->length; }

// Tries the sentence with `words` in place of some tokens. Returns whether that loads.
static bool offer(Mender *mender, const Token *from, const Token *to, const char *words) {
    if (mender->count == MOST_OFFERS || mender->tries <= 0) return false;
    Text text = {0};
    const char *end = after(mender->end - 1 + token_is(mender->end, "."));
    const char *rest = to < mender->end ? to->text : after(mender->end - 1);
    bool is_whole = from == mender->first && to == mender->end;
    text_add_bytes(&text, mender->first->text,
                   from > mender->first ? (size_t)(after(from - 1) - mender->first->text) : 0);
    text_format(&text, "%s%s", text.length && *words && *words != ',' ? " " : "", words);
    if (text.length && to < mender->end && !token_is(to, ",") && !token_is(to, ":"))
        text_add_char(&text, ' ');
    if (!is_whole && !(rest[0] == '.' && *words && words[strlen(words) - 1] == '.'))
        text_add_bytes(&text, rest, (size_t)(end - rest));
    bool has_capital = mender->first->text[0] != mender->first->stem[0];
    if (text.length && has_capital && text.characters[0] >= 'a' && text.characters[0] <= 'z')
        text.characters[0] += 'A' - 'a';
    Replacement change = {(size_t)(mender->first->text - mender->file.bytes),
                          (size_t)(end - mender->file.bytes),
                          worded(mender->loader->arena, "%s", text_string(&text))};
    bool is_new = text.length > 1;
    text_free(&text);
    for (int i = 0; i < mender->count; i++)
        is_new &= strcmp(mender->offers[i].text, change.text) != 0;
    mender->tries -= is_new;
    if (!is_new || !loads_with(mender, &change)) return false;
    mender->offers[mender->count++] = change;
    return true;
}

// A quotation ends at a mark that no figure stands before, or at the second of two.
static const char *end_of_quotation(const char *at) {
    for (; *at; at++) {
        bool follows_figure = at[-1] >= '0' && at[-1] <= '9';
        if (*at == '"' && at[1] != '"' &&
            (!follows_figure || !strchr(at + 1, '"') || at[1] == ',' || at[1] == '?'))
            return at;
    }
    return NULL;
}

// In place of the whole sentence if it is one, and otherwise of as few words as will do.
static void offer_quotation(Mender *mender, const char *words) {
    size_t length = strlen(words);
    bool is_sentence = words[length - 1] == '.' || strchr(words, '\n');
    if (is_sentence && offer(mender, mender->first, mender->end, words)) return;
    int count = 1;
    for (const char *at = words; *at; at++) count += *at == ' ';
    for (const Token *to = mender->at + 1; to <= mender->end && to <= mender->at + count + 1; to++)
        if (offer(mender, mender->at, to, words)) return;
}

// What the message says to write: `Did you mean "…"?`, `write "…" or "…"`.
static void offer_advice(Mender *mender, const char *message, const char *end) {
    for (const char *at = strchr(message, '"'), *close;
         at && at < end && (close = end_of_quotation(at + 1)); at = strchr(close + 1, '"')) {
        bool is_advised =
            at - message > 6 && (!strncmp(at - 5, "rite ", 5) || !strncmp(at - 5, "mean ", 5) ||
                                 !strncmp(at - 4, " or ", 4) || !strncmp(at - 6, "as in ", 6));
        if (is_advised && close > at + 1)
            offer_quotation(mender,
                            arena_string(mender->loader->arena, at + 1, (size_t)(close - at - 1)));
    }
}

static void offer_spellings(Mender *mender) {
    for (const Token *token = mender->first; token < mender->end && mender->book; token++) {
        Guess guess = token->kind == TOKEN_WORD && !is_known_word(mender->book, token)
                          ? guess_known_word(mender->book, token)
                          : (Guess){0};
        if (guess.text)
            offer(mender, token, token + 1,
                  arena_string(mender->loader->arena, guess.text, (size_t)guess.length));
    }
}

// To leave one of these out would turn the sense round, or lose its point.
static bool is_vital(const Token *first, const Token *end) {
    while (first < end && first->kind != TOKEN_NUMBER &&
           !phrase_starts("not|no|never|cannot|can't|cant|unless|except|only", first, end))
        first++;
    return first < end;
}

static bool is_joint(const Token *token) {
    return phrase_starts(",|;|and|but|if|when|unless|while|until|except|so|that|which|after|before",
                         token, token + 1);
}

// The least first: a word or two where it went wrong, any word that is unknown, and then whole
// clauses.
static void offer_omissions(Mender *mender) {
    for (int length = 1; length <= 3 && mender->count == 0 && mender->at + length <= mender->end;
         length++)
        if (!is_vital(mender->at, mender->at + length))
            offer(mender, mender->at, mender->at + length, "");
    for (const Token *token = mender->first;
         token < mender->end && mender->book && mender->count == 0; token++)
        if (token->kind == TOKEN_WORD && !is_known_word(mender->book, token) &&
            !offer(mender, token, token + 1, "") && token + 1 < mender->end &&
            !is_vital(token + 1, token + 2))
            offer(mender, token, token + 2, "");
    for (const Token *joint = mender->end - 1; joint > mender->first + 1; joint--)
        if (is_joint(joint) && !is_joint(joint - 1) && offer(mender, joint, mender->end, "")) break;
    for (const Token *joint = mender->first + 1; joint + 2 < mender->end; joint++)
        if (token_is(joint, ",") && offer(mender, mender->first, joint + 1, "")) break;
    for (const Token *cut = mender->end - 1;
         cut > mender->first + 1 && mender->count == 0 && mender->tries > MOST_TRIES / 3; cut--)
        if (phrase_starts("in|on|at|to|by|for|from|with|over|through|within|into|against|as", cut,
                          mender->end) &&
            !token_dangles(cut - 1))
            offer(mender, cut, mender->end, "");
}

// The words of the list that follows `Expected`, in place of the one at fault or before it.
static void offer_expected(Mender *mender, const char *list) {
    int count = mender->count;
    for (const char *at = strchr(list, '"'), *close;
         at && (close = strchr(at + 1, '"')) && mender->count == count &&
         mender->tries > MOST_TRIES / 4;
         at = strchr(close + 1, '"')) {
        const char *words = arena_string(mender->loader->arena, at + 1, (size_t)(close - at - 1));
        if (!offer(mender, mender->at, mender->at, words) && mender->at < mender->end)
            offer(mender, mender->at, mender->at + 1, words);
    }
}

static void offer_examples(Mender *mender) {
    const char *nearest[MOST_EXAMPLES];
    int count = examples_nearest(mender->loader->arena, mender->book, mender->first, mender->end,
                                 mender->kind, nearest);
    mender->tries += count;
    for (int i = 0; i < count && mender->count < 2; i++)
        offer(mender, mender->first, mender->end, nearest[i]);
}

static bool starts_sentence(const Token *token) {
    bool is_capital = token->text[0] != token->stem[0] || token->kind == TOKEN_NUMBER;
    return token_is(token - 1, ".") ||
           (token->starts_line && (is_capital || token->column == 1) && !token_dangles(token - 1));
}

static bool find_sentence(Mender *mender) {
    Arena *arena = mender->loader->arena;
    Loading loading = loading_of(&(Loader){arena, .diagnostics = &(Diagnostics){.arena = arena}});
    const Document *document = document_open(&loading, &mender->file);
    if (!document) return false;
    Tokens tokens = document->tokens;
    mender->file.bytes = document->text;
    mender->kind = document->kind;
    const Diagnostic *error = mender->error;
    const Token *at = tokens.items;
    while (at->kind != TOKEN_END &&
           (at->line < error->line || (at->line == error->line && at->column < error->column)))
        at++;
    if (at == tokens.items) return false;
    const Token *first =
        at - (at->line != error->line || at->kind == TOKEN_END || token_is(at, "."));
    while (first > tokens.items && at - first < LONGEST_MENDED && !starts_sentence(first)) first--;
    first += rule_number_length(first, line_end(first));
    mender->first = first;
    mender->at = at;
    mender->end = first->kind == TOKEN_END ? first : sentence_end(first);
    if (line_end(first) < mender->end && line_end(first) >= at && !token_is(mender->end, "."))
        mender->end = line_end(first);
    return first <= at && at <= mender->end && first < mender->end &&
           mender->end - first < LONGEST_MENDED;
}

static void mend(Mender *mender) {
    Diagnostic *error = mender->error;
    const char *list = strstr(error->message, " Expected ");
    const char *reading = strstr(error->message, " The sentence was read as");
    bool is_unread =
        strstr(error->message, "not understood") || strstr(error->message, "stops too soon");
    offer_advice(mender, error->message,
                 list      ? list
                 : reading ? reading
                           : strchr(error->message, '\0'));
    if (is_unread && mender->count == 0) offer_spellings(mender);
    // A value is not mended by having less of it.
    const Token *colon = mender->first->starts_line ? line_colon(mender->first) : NULL;
    bool is_value = colon && colon < mender->at && mender->end - colon < 5;
    if (is_unread && mender->count == 0 && !is_value) {
        offer_omissions(mender);
        if (list) offer_expected(mender, list);
        if (mender->count < 2) offer_examples(mender);
    }
    error->replacements = arena_copy(mender->loader->arena, mender->offers, (size_t)mender->count,
                                     sizeof *mender->offers);
    error->replacement_count = mender->count;
    if (list && mender->count > 0 && strchr(list, ','))
        error->message = worded(mender->loader->arena, "%.*s%s", (int)(list - error->message),
                                error->message, reading ? reading : "");
}

void mend_errors(Loader *loader, Reload *reload, const void *context) {
    Diagnostics *errors = loader->diagnostics;
    Mender blank = {loader, reload, context, .tries = MOST_TRIES};
    size_t allowance = BYTES_TRIED;
    for (int i = 0; i < fewer(errors->count, MOST_MENDED) && errors->count < MAX_ERRORS; i++) {
        blank.error = &errors->items[i];
        // No other wording brings a file within a limit.
        if (!blank.error->path || !blank.error->line_text ||
            strstr(blank.error->message, "The limit "))
            continue;
        if (!blank.file.bytes || strcmp(blank.file.path, blank.error->path) != 0) {
            blank.file.bytes = NULL;
            blank.book = reload(&(Loader){loader->arena,
                                          {find_changed, &blank},
                                          &(Diagnostics){.arena = loader->arena},
                                          false},
                                context);
        }
        Mender mender = blank;
        if (!mender.file.bytes || mender.file.size >= allowance || mender.largest >= BYTES_TRIED)
            continue;
        int tries = fewer(MOST_TRIES, (int)(allowance / (mender.file.size + 1)));
        mender.tries = tries;
        if (find_sentence(&mender)) mend(&mender);
        allowance -= (size_t)(tries - mender.tries) * mender.file.size;
    }
}
