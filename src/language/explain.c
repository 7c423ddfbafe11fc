// Each rule of a file beside its plain form, and what that replaces or stacks with.
#include "language/explain.h"

#include "language/check.h"
#include "language/conditions/descriptions.h"
#include "language/opponents/opponent.h"
#include "language/opponents/write_rules.h"
#include "language/rules/sections.h"
#include "language/syntax/ideas.h"
#include "language/syntax/wrapping.h"

#include <stdlib.h>
#include <string.h>

// A long list would say no more.
enum { MOST_NEIGHBOURS = 6 };

static bool same_words(const Token *one, const Token *end, const Token *other,
                       const Token *other_end) {
    if (end - one != other_end - other) return false;
    while (one < end && token_is(one, other->stem)) one++, other++;
    return one == end;
}

// Whether two headings are of one thing, or of unit types that they have in common.
static bool share_subject(Loading *loading, const Rulebook *book, const Statement *one,
                          const Statement *other) {
    if (!one || !other) return one == other;
    if (same_words(one->value, one->end, other->value, other->end)) return true;
    if (one->section != SECTION_UNIT && one->section != SECTION_TURNING) return false;
    Bits types[2] = {{{0}}, {{0}}};
    Parser first = parser_of(loading, book, one);
    Parser second = parser_of(loading, book, other);
    return parse_type_set(&first, &types[0]) && parse_type_set(&second, &types[1]) &&
           bits_meet(&types[0], &types[1]);
}

static bool takes_place_of(Loading *loading, const Rulebook *book, const Statement *later,
                           const Statement *earlier) {
    if (later->section != earlier->section || later->form != earlier->form) return false;
    if (later->form == FORM_DEFINITION)
        return same_words(later->first, later->value, earlier->first, earlier->value);
    if (later->form == FORM_SENTENCES) return later->section != SECTION_TOP && earlier->replaced;
    return later->setting && later->setting == earlier->setting && !setting_adds_up(later) &&
           share_subject(loading, book, later->heading, earlier->heading);
}

// The latest, where several files have given it.
static void note_replaced(Loading *loading, const Rulebook *book, const Statement *statement,
                          Explanation *explanation) {
    const Layers *layers = &book->layers;
    int layer = layers->count - 1;
    while (layer > 0 && layers->documents[layer] != statement->document) layer--;
    for (int found = 0; --layer >= 0 && found == 0;) {
        const Document *document = layers->documents[layer];
        for (int i = 0;
             i < document->statement_count && explanation->replaced_count < MOST_NEIGHBOURS; i++) {
            const Statement *earlier = document->statements[i];
            if (!takes_place_of(loading, book, statement, earlier)) continue;
            Text text = {0};
            tokens_write(&text, earlier->first, earlier->end);
            if (earlier->heading && earlier->heading->value < earlier->heading->end)
                text_format(
                    &text, " for %s",
                    tokens_typed(loading->arena, earlier->heading->value, earlier->heading->end));
            text_format(&text, " (%s)", document->path);
            *ARENA_PUSH(loading->arena, explanation->replaced, explanation->replaced_count) =
                arena_take(loading->arena, &text);
            found++;
        }
    }
}

static void note_stacked(Arena *arena, const Modifiers *modifiers, const Statement *statement,
                         Explanation *explanation) {
    const char *text = tokens_string(arena, statement->value, statement->end);
    const Modifier *end = modifiers->items + modifiers->count;
    const Modifier *own = modifiers->items;
    while (own < end && strcmp(own->text, text) != 0) own++;
    for (const Modifier *other = modifiers->items; own < end && other < end; other++)
        if (other != own && other->quantity == own->quantity && (other->attacks & own->attacks) &&
            explanation->stacked_count < MOST_NEIGHBOURS)
            *ARENA_PUSH(arena, explanation->stacked, explanation->stacked_count) = other->text;
}

// The rules of victory that other files have, and that still stand beside this one.
static void note_decided_first(Arena *arena, const Rulebook *book, const Statement *statement,
                               Explanation *explanation) {
    Walk walk = {.layers = &book->layers};
    for (const Statement *other; explanation->stacked_count < MOST_NEIGHBOURS &&
                                 (other = walk_section(&walk, SECTION_VICTORY));)
        if (other->document != statement->document && other->form == FORM_SENTENCES &&
            statement->form == FORM_SENTENCES)
            *ARENA_PUSH(arena, explanation->stacked, explanation->stacked_count) =
                tokens_typed(arena, other->first, other->end);
}

// With its heading, so that it stands alone.
static const char *plain_form(Arena *arena, const Statement *statement) {
    Text text = {0};
    if (statement->heading) {
        tokens_write(&text, statement->heading->first, statement->heading->end);
        text_add(&text, "\n  ");
    }
    // Without full stops, only their lines part the units of a list.
    const Token *from = statement->first;
    bool is_list = section_has_sentences(statement->section) && statement->form == FORM_SENTENCES;
    for (const Token *token = from + 1; is_list && token < statement->end; token++) {
        if (!token->starts_line || token_dangles(token - 1) ||
            (token->kind == TOKEN_WORD && token->text[0] == token->stem[0]))
            continue;
        tokens_write(&text, from, token);
        text_add(&text, "\n  ");
        from = token;
    }
    tokens_write(&text, from, statement->end);
    return arena_take(arena, &text);
}

// A heading is explained with the lines under it, and by itself only if it has none.
static bool is_a_rule(const Statement *statement, const Statement *next) {
    for (FileKey key = 0; key <= KEY_FOR; key++)
        if (statement_sets(statement, key)) return false;
    if (statement->form == FORM_HEADING)
        return section_is_named(statement->section) && (!next || next->heading != statement);
    return !statement_is_prose(statement);
}

static void write_sentence(const Writer *writer, const Program *program,
                           const WrittenSentence *sentence) {
    if (sentence->section == SECTION_PLANS) {
        write_plan_rule(writer, &program->plan_rules[sentence->number]);
        return;
    }
    for (int i = 0; sentence->section == SECTION_ORDERS && i < program->rule_count; i++) {
        if (program->rules[i].number != sentence->number) continue;
        text_format(writer->text, "%d. ", sentence->number);
        write_rule(writer, program, i);
        return;
    }
    tokens_write(writer->text, sentence->first, sentence->end);
}

static int compare_lines(const void *one, const void *other) {
    const WrittenSentence *a = one;
    const WrittenSentence *b = other;
    return (a->first > b->first) - (a->first < b->first);
}

// A sentence has its heading wherever that changes, so that they load one after another.
static Explanations explain_opponent(Arena *arena, const Loaded *loaded) {
    static const char *const HEADINGS[SECTION_UNKNOWN] = {[SECTION_ORDERS] = "Orders",
                                                          [SECTION_PLANS] = "Plans",
                                                          [SECTION_DEPLOYMENT] = "Deployment"};
    const Program *program = loaded->program;
    int count = program->sentence_count;
    if (count == 0) return (Explanations){0};
    WrittenSentence *sentences =
        arena_copy(arena, program->sentences, (size_t)count, sizeof *sentences);
    qsort(sentences, (size_t)count, sizeof *sentences, compare_lines);
    Explanation *all = ARENA_NEW(arena, Explanation, count);
    for (int i = 0; i < count; i++) {
        Text text = {0};
        Writer writer = writer_of(&text, loaded->book, program);
        if (sentences[i].section != (i > 0 ? sentences[i - 1].section : SECTION_ORDERS))
            text_format(&text, "%s:\n  ", HEADINGS[sentences[i].section]);
        write_sentence(&writer, program, &sentences[i]);
        all[i] = (Explanation){.line = sentences[i].first->line,
                               .last_line = sentences[i].end[-1].line,
                               .said = tokens_typed(arena, sentences[i].first, sentences[i].end),
                               .means = arena_take(arena, &text)};
    }
    return (Explanations){all, count};
}

Explanations explain_file(Loader *loader, const Loaded *loaded) {
    if (loaded->program) return explain_opponent(loader->arena, loaded);
    Loading loading = loading_of(loader);
    loading.is_silent = true;
    Arena *arena = loader->arena;
    Explanation *all = NULL;
    int count = 0;
    const Rules *rules =
        loaded->scenario.scenario ? loaded->scenario.scenario->rules : loaded->rules;
    const Document *document = loaded->document;
    // A rules file is opened anew when it is laid.
    for (int i = 0; i < loaded->book->layers.count; i++)
        if (strcmp(loaded->book->layers.documents[i]->path, loaded->document->path) == 0)
            document = loaded->book->layers.documents[i];
    const Rewording *last = NULL;
    bool is_among_sentences = false;
    for (int i = 0; i < document->statement_count; i++) {
        const Statement *statement = document->statements[i];
        if (!is_a_rule(statement,
                       i + 1 < document->statement_count ? document->statements[i + 1] : NULL))
            continue;
        const Rewording *rewording = statement->first->rewording;
        if (!rewording || rewording != last)
            *ARENA_PUSH(arena, all, count) =
                (Explanation){.line = statement->first->line,
                              .last_line = typed_end(statement->end)[-1].line,
                              .said = tokens_typed(arena, typed_first(statement->first),
                                                   typed_end(statement->end)),
                              .means = rewording ? rewording->plain : plain_form(arena, statement)};
        // Below a side's sentences, or those of victory, it would be taken for one of them.
        if (rewording != last && rewording && statement->section == SECTION_TOP &&
            !statement->setting && is_among_sentences)
            all[count - 1].means = worded(arena, "Modifiers:\n  %s", rewording->plain);
        is_among_sentences = section_has_sentences(statement->section);
        last = rewording;
        note_replaced(&loading, loaded->book, statement, &all[count - 1]);
        if (statement->section == SECTION_VICTORY)
            note_decided_first(arena, loaded->book, statement, &all[count - 1]);
        if (rules && statement->section == SECTION_TOP && !statement->setting)
            note_stacked(arena, &rules->modifiers, statement, &all[count - 1]);
    }
    return (Explanations){all, count};
}
