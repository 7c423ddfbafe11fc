// Text to words, numbers and marks, with all the ways of typing one thing made alike.
#pragma once

#include "base/arena.h"
#include "base/text.h"

#include <stdbool.h>

typedef enum { TOKEN_END, TOKEN_WORD, TOKEN_NUMBER, TOKEN_MARK, TOKEN_COMMENT } TokenKind;

typedef struct Token Token;

// A sentence of a file that is read by way of its plain form: see rewording.h.
typedef struct {
    const Token *first, *end;
    const char *plain;
    const char *other_meaning; // If it has two, and so must be refused.
} Rewording;

struct Token {
    const Rewording *rewording; // If the token is of a plain form, and so is not in the file.
    const char *text;           // As typed, and not terminated.
    const char *stem;           // A word's stem, a mark's plain form, or a number as typed.
    const char *scaled; // The first token of a length that `Scale:` has changed: what it came to.
    int scaled_tokens;  // How many tokens that stands for.
    double value;
    int length, line, column;
    TokenKind kind;
    bool starts_line;
    bool starts_fault; // A line that a first reading refused.
    bool starts_plain; // A sentence that has been read in plain form.
    // How many tokens on the next line starts; and the same, or a `Why:` if that comes sooner. They
    // are asked for at every sentence, and a line may be a megabyte long.
    int to_next_line, to_next_stretch;
    bool ambiguous; // `1,200`, whose comma may mark decimals or thousands.
};

typedef struct {
    Token
        *items; // After the last come two of `TOKEN_END`, so that looking one ahead is always safe.
    int count;
    Token *comments;
    int comment_count;
} Tokens;

// The text must be UTF-8, and outlive the tokens.
Tokens lex(Arena *arena, const char *text, size_t size);

// The same, but a game that the first release saved keeps any colour codes as text.
Tokens lex_file(Arena *arena, const char *text, size_t size, bool is_old_game);

// Where in the file some tokens start and end, or the sentence that they stand for.
const Token *typed_first(const Token *first);
const Token *typed_end(const Token *end);
// The same word in the file, or else the start of that sentence.
const Token *typed_token(const Token *token);

bool token_is(const Token *token, const char *mark);
bool tokens_include(const Token *first, const Token *end, const char *mark);

// The tokens from `first` up to `end` as they were typed, but on one line and without comments.
void tokens_write(Text *text, const Token *first, const Token *end);
const char *tokens_typed(Arena *arena, const Token *first, const Token *end);

// The same for a player to read, with the lengths of his own table.
void tokens_show(Text *text, const Token *first, const Token *end);
const char *tokens_string(Arena *arena, const Token *first, const Token *end);

// The stems of a name, less any `the` before it. Two names are the same if their keys are.
const char *tokens_key(Arena *arena, const Token *first, const Token *end);
const char *name_key(Arena *arena, const char *name);

// Whether a key is spelled anywhere among the tokens.
bool tokens_mention(const Token *first, const Token *end, const char *key);

// How many tokens from `first` make up a key, or 0.
int tokens_spell(const Token *first, const Token *end, const char *key);
