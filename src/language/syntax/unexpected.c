// The message for a word that the grammar has no place for.
#include "language/syntax/completions.h"
#include "language/syntax/parser.h"
#include "language/syntax/phrase.h"

#include <string.h>

enum { MOST_CHOICES_SHOWN = 10, MOST_NAMES_SHOWN = 12, LONGEST_QUOTED = 60 };

static void guess_term(const Parser *parser, const Term *term, Guess *guess) {
    Text typed = {0};
    const char *word = term->key;
    for (const Token *token = parser->expected.at; word && token < parser->end; token++) {
        text_format(&typed, "%s%s", typed.length ? "\t" : "", token->stem);
        word = strchr(word + 1, '\t');
    }
    guess_offer(guess, word_slips(text_string(&typed), term->key), term->name, strlen(term->name));
    text_free(&typed);
    // A slip in an ending changes the stem by more than the slip.
    const char *name = term->name;
    Word whole = word_folded(name, strlen(name));
    Word first = word_folded(parser->expected.at->text, (size_t)parser->expected.at->length);
    guess_offer(guess, word_slips(first.letters, whole.letters), name, strlen(name));
}

Guess parser_guess(const Parser *parser) {
    const Expected *expected = &parser->expected;
    Guess guess = {0};
    if (expected->at >= parser->end || expected->at->kind != TOKEN_WORD) return guess;
    for (int i = 0; i < parser->book->term_count; i++)
        if (parser->book->terms[i].kind & expected->terms)
            guess_term(parser, &parser->book->terms[i], &guess);
    for (int i = 0; i < expected->phrase_count; i++)
        phrase_guess(expected->phrases[i], expected->at, &guess);
    if (parser->spare_at == expected->at) phrase_guess(parser->spare, expected->at, &guess);
    return guess.slips > 0 ? guess : (Guess){0};
}

typedef struct {
    Text items[MOST_CHOICES_SHOWN];
    int count;
    bool more;
} Choices;

static void add_choice(Choices *choices, Text choice) {
    bool wanted = choice.length > 0;
    for (int i = 0; i < choices->count; i++)
        if (!strcmp(text_string(&choices->items[i]), text_string(&choice))) wanted = false;
    if (wanted && choices->count == MOST_CHOICES_SHOWN) choices->more = true;
    if (wanted && !choices->more)
        choices->items[choices->count++] = choice;
    else
        text_free(&choice);
}

static void add_names(Choices *choices, const Parser *parser, TermKind kind, const char *thing) {
    if (!(parser->expected.terms & kind)) return;
    Text choice = {0};
    text_add(&choice, thing);
    int shown = 0;
    int last = -1;
    for (int i = 0; i < parser->book->term_count && shown <= MOST_NAMES_SHOWN; i++) {
        const Term *term = &parser->book->terms[i];
        if (term->kind != kind || term->id <= last) continue;
        last = term->id;
        text_add(&choice, shown++ ? ", " : " (");
        text_add(&choice, shown > MOST_NAMES_SHOWN ? "..." : term->name);
    }
    text_add(&choice, ")");
    if (shown == 0) text_truncate(&choice, 0);
    add_choice(choices, choice);
}

static Choices list_choices(const Parser *parser) {
    const Expected *expected = &parser->expected;
    Choices choices = {0};
    Text thing = {0};
    if (expected->thing) text_add(&thing, expected->thing);
    add_choice(&choices, thing);
    add_names(&choices, parser, TERM_TYPE, "a unit type");
    add_names(&choices, parser, TERM_PLACE, "a place");
    add_names(&choices, parser, TERM_TERRAIN_KIND, "a kind of terrain");
    add_names(&choices, parser, TERM_OPTION, "an option");
    add_names(&choices, parser, TERM_ACTION, "an action");
    add_names(&choices, parser, TERM_PROCEDURE, "a procedure");
    add_names(&choices, parser, TERM_DECK, "a deck");
    add_names(&choices, parser, TERM_STATE, "a state");
    add_names(&choices, parser, TERM_PHASE, "a phase");
    add_names(&choices, parser, TERM_WEAPON_STATISTIC, "a figure");
    add_names(&choices, parser, TERM_PLAN, "a plan");
    add_names(&choices, parser, TERM_SIDE, "a side");
    // What was tried last is what the sentence needs; what came before could only have added to it.
    for (int i = expected->phrase_count - 1; i >= 0; i--) {
        Text phrase = {0};
        text_add_char(&phrase, '"');
        phrase_write(&phrase, expected->phrases[i]);
        text_add_char(&phrase, '"');
        add_choice(&choices, phrase);
    }
    return choices;
}

static void write_choices(Text *message, const Parser *parser) {
    Choices choices = list_choices(parser);
    if (choices.count == 0) text_add(message, " Nothing more was expected");
    for (int i = 0; i < choices.count; i++) {
        bool last = i == choices.count - 1 && !choices.more;
        text_add(message, i == 0 ? " Expected " : last ? " or " : ", ");
        text_add(message, text_string(&choices.items[i]));
        text_free(&choices.items[i]);
    }
    text_add(message, choices.more ? " or the like." : ".");
}

static int quoted_length(const Token *token) {
    int length = token->length < LONGEST_QUOTED ? token->length : LONGEST_QUOTED;
    while (continues_character(token->text[length])) length--;
    return length;
}

bool refuse_unexpected(Parser *parser) {
    if (parser->failed || parser->loading->is_trial || loading_is_swamped(parser->loading))
        return refuse(parser, parser->at, "This is not understood.");
    complete_expected(parser);
    const Token *token = parser->expected.at;
    Text message = {0};
    if (token >= parser->end || token_is(token, "."))
        text_add(&message, "This stops too soon.");
    else if (token_is(token, "\""))
        text_add(&message, "The mark \" is not understood here.");
    else
        text_format(&message, "\"%.*s\" is not understood here.", quoted_length(token),
                    token->text);
    Guess guess = parser_guess(parser);
    if (guess.text)
        text_format(&message, " Did you mean \"%.*s\"?", guess.length, guess.text);
    else if (token < parser->end && token_is(token, "#"))
        text_add(&message, " A comment needs a space after its #.");
    else
        write_choices(&message, parser);
    refuse(parser, token, "%s", text_string(&message));
    text_free(&message);
    return false;
}
