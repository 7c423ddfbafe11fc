// Sentences that change the rules: modifiers, triggers, restraints, and the swapping of types.
#include "language/conditions/descriptions.h"
#include "language/rules/modifier.h"
#include "language/rules/steps.h"
#include "language/syntax/phrase.h"
#include "language/syntax/prose.h"

#include <string.h>

typedef struct {
    RuleReader *reader;
    const Statement *named[MAX_RULES]; // The modifiers so far that have names, and their keys.
    const char *keys[MAX_RULES];
    int named_count;
    const Statement *statement;          // Being read.
    const Statement *sources[MAX_RULES]; // Of each modifier.
} Changes;

static bool parse_swap(Parser *parser, Swap *swap) {
    take(parser, "all?");
    parse_whose(parser, &swap->whose);
    if (swap->whose == WHOSE_OURS || swap->whose == WHOSE_ENEMY)
        return refuse(parser, parser->at - 1, "Name the side: \"Red's\" or \"Blue's\".");
    if (!parse_type_set(parser, &swap->types) || !take(parser, "with|by")) return false;
    const Term *type = take_term(parser, TERM_TYPE);
    if (type) swap->becomes = (TypeId)type->id;
    return type != NULL;
}

// `Ignore Shieldwall if the attack is on the rear` narrows the modifiers of that name.
static bool parse_exception(Changes *changes, Parser *parser) {
    const Token *name = parser->at;
    while (parser->at < parser->end && !next_is(parser, "if")) parser->at++;
    const char *key = tokens_key(parser->arena, name, parser->at);
    const Condition *when = NULL;
    if (!parse_proviso(parser, &when) || !when) return false;
    bool is_known = false;
    for (int i = 0; i < changes->reader->rules->modifiers.count; i++) {
        const Statement *source = changes->sources[i];
        if (!source || source->form != FORM_DEFINITION ||
            strcmp(tokens_key(parser->arena, source->first, source->value - 1), key) != 0)
            continue;
        is_known = true;
        condition_add(parser->arena, &changes->reader->modifiers[i].condition,
                      condition_negated(parser->arena, *when));
    }
    return is_known || refuse(parser, name, "No modifier above has this name.");
}

// `Woods: halve hits` is about woods, though a modifier's name narrows nothing.
static void check_title(Parser *parser, const Statement *statement) {
    if (statement->form != FORM_DEFINITION || statement->document->is_built_in ||
        parser->loading->is_old_game)
        return;
    for (const Token *token = statement->first; token < statement->value - 1; token++)
        if (rulebook_find(parser->book, TERM_TYPE | TERM_TERRAIN_KIND, token->stem) ||
            phrase_starts("flank|rear|uphill|downhill|charging", token, statement->value))
            refuse(parser, token,
                   "A modifier's name does not say when it applies, and so this one always would. "
                   "End it with \"if\" and a condition.");
}

static void read_sentence(Changes *changes, Parser *parser) {
    const Token *start = parser->at;
    RuleReader *reader = changes->reader;
    Rulebook *book = reader->book;
    if (take(parser, "replace")) {
        if (book->swap_count == MAX_RULES) refuse_limit(parser, start, MAX_RULES, "replacements");
        Swap swap = {0};
        if (parser_end_sentence(parser, start, parse_swap(parser, &swap)))
            *ARENA_PUSH(parser->arena, book->swaps, book->swap_count) = swap;
        return;
    }
    if (take(parser, "ignore")) {
        parser_end_sentence(parser, start, parse_exception(changes, parser));
        return;
    }
    if (starts_standing_rule(SECTION_TOP, start) && parse_standing_rule(parser, reader)) {
        parser_end_sentence(parser, start, true);
        return;
    }
    Modifier modifier;
    int *count = &reader->rules->modifiers.count;
    if (*count == MAX_RULES) refuse_limit(parser, start, MAX_RULES, "modifiers");
    parser->has_weapon = true;
    bool read = parse_modifier(parser, &modifier);
    if (read && !modifier.condition) check_title(parser, changes->statement);
    if (!parser_end_sentence(parser, start, read)) return;
    reader->rules->modifiers_read_weapons |= parser->reads.weapon;
    modifier.text = tokens_string(parser->arena, start, parser->at);
    changes->sources[*count] = changes->statement;
    *ARENA_PUSH(parser->arena, reader->modifiers, *count) = modifier;
}

static void refuse_removal(Parser *parser, const Statement *removal) {
    const char *typed = tokens_key(parser->arena, removal->first, removal->value - 1);
    Guess guess = {0};
    Walk walk = {.layers = &parser->book->layers};
    for (const Statement *other; !loading_is_swamped(parser->loading) &&
                                 (other = walk_section(&walk, SECTION_TOP)) &&
                                 other->document != removal->document;)
        if (other->form == FORM_DEFINITION)
            guess_offer(
                &guess,
                word_slips(typed, tokens_key(parser->arena, other->first, other->value - 1)),
                other->first->text, (size_t)(other->value[-1].text - other->first->text));
    if (guess.text)
        refuse(parser, removal->first,
               "No earlier file has a modifier of this name. Did you mean \"%.*s\"?", guess.length,
               guess.text);
    refuse(parser, removal->first, "No earlier file has a modifier of this name to remove.");
}

// `Shield wall:` would be added to an earlier file's `Shieldwall:`, and then both would count.
static void check_name(Changes *changes, Loading *loading, const Statement *statement) {
    if (changes->named_count == MAX_RULES || loading->is_old_game) return;
    const char *key = tokens_key(loading->arena, statement->first, statement->value - 1);
    for (int i = 0; i < changes->named_count && !statement->replaces; i++) {
        const Statement *earlier = changes->named[i];
        if (earlier->document == statement->document || !keys_nearly_match(key, changes->keys[i]))
            continue;
        report(loading, statement->document, statement->first,
               "Did you mean \"%s\", to replace that modifier of %s? To have both, give this one a "
               "name that is less like it.",
               tokens_string(loading->arena, earlier->first, earlier->value - 1),
               earlier->document->path);
        break;
    }
    changes->keys[changes->named_count] = key;
    changes->named[changes->named_count++] = statement;
}

// One of the game's own modifiers, copied under another name or none, would count twice.
static void check_words(const Changes *changes, Loading *loading, const Statement *statement) {
    for (int i = 0; i < changes->named_count && !statement->replaces && !loading->is_old_game;
         i++) {
        const Statement *earlier = changes->named[i];
        if (earlier->document == statement->document || earlier->document->kind != FILE_RULES ||
            !say_the_same(statement, earlier))
            continue;
        const char *name = tokens_string(loading->arena, earlier->first, earlier->value - 1);
        report(
            loading, statement->document, statement->first,
            "This is already given as \"%s\" in %s, so it would count twice. Delete it, or start "
            "it with \"%s:\" to replace that modifier. To have both, word it differently.",
            name, earlier->document->path, name);
        return;
    }
}

// Whether a modifier names every unit, place and face that a later one does, and in the same role.
static bool covers(const Statement *earlier, const Statement *later) {
    int named = 0;
    for (const Token *token = later->value + 1; token < later->end; token++) {
        const char *word = token_is(token, "for")       ? "attacker"
                           : token_is(token, "against") ? "target"
                                                        : token->stem;
        if (token == later->value + 1 ||
            phrase_starts("hits|if|the|a|is|in|on|or|units|.", token, later->end))
            continue;
        if (!tokens_include(earlier->value, earlier->end, word)) return false;
        named++;
    }
    return named > 0 &&
           !(token_is(earlier->value + 1, "mele") && token_is(later->value + 1, "shooting"));
}

// `Flank attacks do triple damage`, where the game already doubles it.
static void check_stacking(const Changes *changes, Loading *loading, const Statement *statement) {
    const char *verbs =
        phrase_starts("halve", statement->value, statement->end) ? "halve" : "double|triple";
    const Rewording *said = statement->first->rewording;
    if (!said || !strncmp(said->plain, "Ignore", 6) || statement->replaces ||
        !phrase_starts(verbs, statement->value, statement->end))
        return;
    for (int i = 0; i < changes->named_count; i++) {
        const Statement *earlier = changes->named[i];
        if (earlier->document == statement->document ||
            !phrase_starts(verbs, earlier->value, earlier->end) || !covers(earlier, statement))
            continue;
        const char *plain = tokens_typed(loading->arena, statement->value, statement->end);
        const char *name = tokens_typed(loading->arena, earlier->first, earlier->value - 1);
        const char *when = strstr(plain, " if ");
        report(loading, statement->document, said->first,
               "The rules do this already: \"%s\" (%s). To have it count once, write \"Ignore %s%s "
               "%s\" To have both, write \"%s\"",
               tokens_typed(loading->arena, earlier->first, earlier->end), earlier->document->path,
               name, when ? when : ".", plain, plain);
        return;
    }
}

void compile_changes(RuleReader *reader) {
    Loading *loading = reader->loading;
    Rulebook *book = reader->book;
    Changes changes = {.reader = reader};
    book->swap_count = 0;
    Walk walk = {.layers = &book->layers};
    for (const Statement *statement; (statement = walk_section(&walk, SECTION_TOP));) {
        if (statement->form != FORM_SENTENCES && statement->form != FORM_DEFINITION) continue;
        Parser parser = parser_of(loading, book, statement);
        changes.statement = statement;
        int errors = loading->errors;
        if (statement->form == FORM_DEFINITION && !statement_removes(statement))
            check_name(&changes, loading, statement);
        if (loading->errors == errors) check_stacking(&changes, loading, statement);
        if (loading->errors == errors) check_words(&changes, loading, statement);
        if (!statement_removes(statement))
            while (parser_has_sentence(&parser)) read_sentence(&changes, &parser);
        else if (!statement->replaces)
            refuse_removal(&parser, statement);
        words_read_add(&reader->reads, &parser.reads);
    }
    // NOLINTNEXTLINE(bugprone-sizeof-expression): the items are pointers.
    book->named = arena_copy(loading->arena, changes.named, (size_t)changes.named_count,
                             sizeof(const Statement *));
    book->named_count = changes.named_count;
}
