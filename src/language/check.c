#include "language/check.h"

#include "language/conditions/descriptions.h"
#include "language/opponents/home.h"
#include "language/opponents/opponent.h"
#include "language/syntax/library.h"
#include "language/syntax/plain_first.h"
#include "language/syntax/words.h"

#include <limits.h>
#include <string.h>

static const Rules *read_rules(Loading *loading, const Layers *layers) {
    Rulebook *book = rulebook_open(loading, layers);
    // Only a scenario uses these, but their errors are the rules' own.
    read_game_settings(loading, book, &(Scenario){0});
    compile_army_tables(loading, book);
    compile_victory(loading, book, &(int){0});
    check_army_lists(loading, book);
    return rulebook_compile(loading, book);
}

const Rules *compile_rules(Loading *loading, const Layers *layers) {
    PlainReading reading;
    plain_reading_begin(loading, layers, &reading);
    const Rules *rules = read_rules(loading, layers);
    return plain_reading_failed(loading, layers, &reading, rules) ? read_rules(loading, layers)
                                                                  : rules;
}

static Side side_of_opponent(Loading *loading, const Document *opponent, const Rulebook *book) {
    const Statement *statement = document_setting(opponent, KEY_SIDE);
    Side side = RED;
    if (!statement) return side;
    Parser parser = parser_of(loading, book, statement);
    parser_finish(&parser, take(&parser, "either|any|both") || parse_side(&parser, &side));
    return side;
}

static void load_over_rules(Loading *loading, Reference rules, const ScenarioChoice *choice,
                            Loaded *loaded) {
    const Document *document = loaded->document;
    const Document *base =
        document->kind == FILE_RULES ? document : layers_open(loading, rules, FILE_RULES);
    Layers layers = {.count = 0};
    if (!base || !layers_add(loading, &layers, base)) return;
    if (document->kind == FILE_HOUSE) layers_add(loading, &layers, document);
    layers_add_houses(loading, &layers, choice->houses, choice->house_count);
    loaded->rules = compile_rules(loading, &layers);
    loaded->book = loaded->rules->book;
    if (document->kind == FILE_OPPONENT)
        loaded->program = read_program(loading, document, loaded->book,
                                       side_of_opponent(loading, document, loaded->book));
}

// The words of an opponent that start as one of the rules' types does, as `cav` and `Cavalry` do.
static int count_troop_words(const Loaded *loaded) {
    enum { START = 3 };
    const Tokens *tokens = &loaded->document->tokens;
    int count = 0;
    for (int i = 0; loaded->program && i < tokens->count; i++) {
        Word word = word_folded(tokens->items[i].text, (size_t)tokens->items[i].length);
        bool names_one = false;
        for (int j = 0; j < loaded->book->term_count && !names_one; j++)
            names_one = loaded->book->terms[j].kind == TERM_TYPE &&
                        strncmp(loaded->book->terms[j].key, word.letters, START) == 0;
        count += names_one;
    }
    return count;
}

static Reference likeliest_rules(const Loading *loading, const Reference *candidates, int count,
                                 const ScenarioChoice *choice, Loaded loaded) {
    int best = 0;
    int fewest = INT_MAX;
    int most_words = 0;
    for (int i = 0; i < count && count > 1 && fewest > 0; i++) {
        Loading quiet = loading_hushed(loading);
        quiet.is_silent |= loaded.document->kind == FILE_OPPONENT;
        load_over_rules(&quiet, candidates[i], choice, &loaded);
        int words = count_troop_words(&loaded);
        if (quiet.errors > fewest || (quiet.errors == fewest && words <= most_words)) continue;
        most_words = words;
        best = i;
        fewest = quiet.errors;
    }
    return candidates[best];
}

static Reference *library_rules(Arena *arena, int *count) {
    Reference *rules = NULL;
    for (int i = 0; i < LIBRARY_FILE_COUNT; i++)
        if (LIBRARY_FILES[i].kind == FILE_RULES)
            *ARENA_PUSH(arena, rules, *count) = reference_typed(LIBRARY_FILES[i].name);
    return rules;
}

// A file must fit all the rules that it says it is for. One that does not say is held to whichever
// fits it best, of those that its base is for or else of the library.
static void load_for_rules(Loading *loading, const ScenarioChoice *choice, Loaded *loaded) {
    const Statement *statement = document_setting(loaded->document, KEY_FOR);
    int count = 0;
    Reference *rules = statement ? statement_references(loading, statement, &count) : NULL;
    if (count > 0 && statement->document == loaded->document) {
        for (int i = count - 1; i >= 0; i--) load_over_rules(loading, rules[i], choice, loaded);
        return;
    }
    if (count == 0) rules = library_rules(loading->arena, &count);
    count = fewer(count, MAX_FILES);
    load_over_rules(loading, likeliest_rules(loading, rules, count, choice, *loaded), choice,
                    loaded);
}

Loaded load_any(Loading *loading, const char *name, const char *const *houses, int count) {
    ScenarioChoice choice = {.houses = houses, .house_count = count};
    Loaded loaded = {.document = layers_open(loading, reference_typed(name), FILE_ANY)};
    const Document *document = loaded.document;
    if (!document) return loaded;
    const Scenario *home =
        document->kind == FILE_OPPONENT ? load_home_scenario(loading, document, &choice) : NULL;
    if (home) {
        loaded.book = home->rules->book;
        loaded.program = read_program(loading, document, loaded.book,
                                      side_of_opponent(loading, document, loaded.book));
    } else if (document->kind == FILE_SCENARIO) {
        loaded.scenario = open_scenario(loading, document, &choice);
        loaded.book = loaded.scenario.book;
    } else if (document->kind == FILE_RULES) {
        load_over_rules(loading, reference_typed(name), &choice, &loaded);
    } else {
        load_for_rules(loading, &choice, &loaded);
    }
    return loaded;
}
