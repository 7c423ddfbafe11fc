#include "study/improve/playbook.h"

#include "language/load.h"
#include "language/rules/sections.h"
#include "language/syntax/layers.h"

#include <string.h>

const PlaybookLine SAFETY_NET = {.text = "Otherwise, each unit faces the closest enemy.",
                                 .number = NO_RULE};

static PlaybookLine *add_line(Playbook *playbook, PlaybookLine line, Arena *arena) {
    PlaybookLine *kept = arena_copy(arena, &line, 1, sizeof line);
    // NOLINTNEXTLINE(bugprone-sizeof-expression): the items are pointers.
    *ARENA_PUSH(arena, playbook->lines, playbook->count) = kept;
    return kept;
}

Playbook playbook_of_nothing(Arena *arena) {
    Playbook playbook = {.title = "A new opponent", .notes = "", .home = "", .plans = ""};
    (void)add_line(&playbook, SAFETY_NET, arena);
    return playbook;
}

// All that is not a rule, as it is read.
typedef struct {
    Playbook *playbook;
    Arena *arena;
    Text notes, home, plans;
    PlaybookLine *deployment; // The last.
} Reading;

// Sentences need no full stops, so any other line break may be what ends one, and is kept.
static void read_sentences(Reading *reading, const Statement *statement) {
    Text sentence = {0};
    const Token *from = statement->first;
    for (const Token *token = from + 1; token <= statement->end; token++) {
        if (token < statement->end && !token->starts_line) continue;
        if (sentence.length > 0) text_add(&sentence, "\n    ");
        tokens_write(&sentence, from, token);
        from = token;
        if (token < statement->end && !token_is(token - 1, ".")) continue;
        PlaybookLine line = {arena_take(reading->arena, &sentence), .number = NO_RULE,
                             .is_deployment = true};
        if (statement->section == SECTION_PLANS)
            text_format(&reading->plans, "  %s\n", line.text);
        else
            reading->deployment = add_line(reading->playbook, line, reading->arena);
    }
}

// The rules, with their `Why:`, come from the program.
static void read_statement(Reading *reading, const Statement *statement) {
    Section section = statement->section;
    bool is_why = statement_sets(statement, KEY_WHY);
    bool is_home = statement_sets(statement, KEY_SCENARIO) || statement_sets(statement, KEY_FOR) ||
                   statement_sets(statement, KEY_SIDE);
    if (statement->form == FORM_SENTENCES &&
        (section == SECTION_PLANS || section == SECTION_DEPLOYMENT)) {
        read_sentences(reading, statement);
    } else if (is_why && section == SECTION_DEPLOYMENT && reading->deployment) {
        reading->deployment->why = tokens_typed(reading->arena, statement->value, statement->end);
    } else if (is_home ||
               (statement_is_prose(statement) && !(is_why && section == SECTION_ORDERS))) {
        Text *text = is_home                    ? &reading->home
                     : section == SECTION_PLANS ? &reading->plans
                                                : &reading->notes;
        text_format(text, "%s%s\n", text == &reading->plans ? "  " : "",
                    tokens_typed(reading->arena, statement->first, statement->end));
    }
}

// The rule whose number starts the first line of words after a comment, or NULL.
static PlaybookLine *rule_under(const Document *document, const Token *comment,
                                PlaybookLine **rules, int count) {
    const Token *next = document->tokens.items;
    while (next->kind != TOKEN_END && next->line < comment->line) next++;
    for (int i = 0; next->kind == TOKEN_NUMBER && i < count; i++)
        if (rules[i]->number == next->value) return rules[i];
    return NULL;
}

static void read_comments(const Document *document, PlaybookLine **rules, int count, Text *notes,
                          Arena *arena) {
    for (int i = 0; i < document->tokens.comment_count; i++) {
        const Token *comment = &document->tokens.comments[i];
        PlaybookLine *rule = rule_under(document, comment, rules, count);
        Text lines = {0};
        if (rule) text_format(&lines, "%s  ", rule->comments ? rule->comments : "");
        text_format(rule ? &lines : notes, "%.*s\n", comment->length, comment->text);
        if (rule) rule->comments = arena_take(arena, &lines);
    }
}

Playbook playbook_read(Loader *loader, const char *name, const Program *program) {
    Arena *arena = loader->arena;
    Loading loading = loading_of(loader);
    const Document *document = layers_open(&loading, reference_typed(name), FILE_OPPONENT);
    Layers layers = {.count = 0};
    layers_add(&loading, &layers, document);
    layers_settle(&loading, &layers);
    Playbook playbook = {.title = program->name};
    Reading reading = {.playbook = &playbook, .arena = arena};
    Walk walk = {.layers = &layers};
    for (const Statement *statement; (statement = walk_next(&walk));)
        read_statement(&reading, statement);
    PlaybookLine **rules = ARENA_NEW(arena, PlaybookLine *, program->rule_count);
    for (int i = 0; i < program->rule_count; i++) {
        const ProgramRule *rule = &program->rules[i];
        rules[i] = add_line(&playbook,
                            (PlaybookLine){rule->typed, rule->why, .number = rule->number}, arena);
    }
    read_comments(document, rules, program->rule_count, &reading.notes, arena);
    playbook.notes = arena_take(arena, &reading.notes);
    playbook.home = arena_take(arena, &reading.home);
    playbook.plans = arena_take(arena, &reading.plans);
    return playbook;
}

int playbook_find(const Playbook *playbook, const PlaybookLine *line) {
    for (int i = 0; i < playbook->count; i++)
        if (playbook->lines[i] == line) return i;
    for (int i = 0; i < playbook->count; i++)
        if (strcmp(playbook->lines[i]->text, line->text) == 0) return i;
    return -1;
}

int playbook_rule_count(const Playbook *playbook) {
    int count = 0;
    for (int i = 0; i < playbook->count; i++) count += !playbook->lines[i]->is_deployment;
    return count;
}

const PlaybookLine *playbook_rule(const Playbook *playbook, int rule) {
    for (int i = 0; i < playbook->count; i++)
        if (!playbook->lines[i]->is_deployment && rule-- == 0) return playbook->lines[i];
    return NULL;
}

bool playbook_edit(const Playbook *playbook, Edit edit, Playbook *edited, Arena *arena) {
    int out = edit.out ? playbook_find(playbook, edit.out) : -1;
    int before = edit.before ? playbook_find(playbook, edit.before) : playbook->count;
    int twin = edit.in ? playbook_find(playbook, edit.in) : -1;
    if ((edit.out && out < 0) || before < 0 || (twin >= 0 && twin != out)) return false;
    if (before == playbook->count && playbook_find(playbook, &SAFETY_NET) == before - 1 &&
        before > 0)
        before--;
    const PlaybookLine **lines = ARENA_NEW(arena, const PlaybookLine *, playbook->count + 2);
    int count = 0;
    for (int i = 0; i <= playbook->count; i++) {
        if (i == before && edit.in) lines[count++] = edit.in;
        if (i == before && edit.second && playbook_find(playbook, edit.second) < 0)
            lines[count++] = edit.second;
        if (i < playbook->count && i != out) lines[count++] = playbook->lines[i];
    }
    *edited = *playbook;
    edited->lines = lines;
    edited->count = count;
    return true;
}

Playbook playbook_copy(const Playbook *playbook, Arena *arena) {
    Playbook copy = *playbook;
    copy.lines = ARENA_NEW(arena, const PlaybookLine *, playbook->count);
    for (int i = 0; i < playbook->count; i++) copy.lines[i] = playbook->lines[i];
    return copy;
}

int playbook_number(const Playbook *playbook, const PlaybookLine *line) {
    int number = 0;
    for (int i = 0; i < playbook->count; i++) {
        if (playbook->lines[i]->is_deployment) continue;
        int own = playbook->lines[i]->number;
        number = own > number && own <= MAX_RULE_NUMBER - MAX_RULES ? own : number + 1;
        if (playbook->lines[i] == line) break;
    }
    return number;
}

static void write_section(Text *text, const Playbook *playbook, bool is_deployment) {
    const char *heading = is_deployment ? "\nDeployment:\n" : "\nOrders:\n";
    for (int i = 0; i < playbook->count; i++) {
        const PlaybookLine *line = playbook->lines[i];
        if (line->is_deployment != is_deployment) continue;
        text_format(text, "%s%s", heading, line->comments ? line->comments : "");
        heading = "";
        size_t start = text->length;
        text_add(text, "  ");
        if (!is_deployment) text_format(text, "%d. ", playbook_number(playbook, line));
        int indent = (int)(text->length - start);
        text_format(text, "%s\n", line->text);
        if (line->why) text_format(text, "%*sWhy: %s\n", indent, "", line->why);
    }
}

void playbook_write(Text *text, const Playbook *playbook) {
    text_format(text, "Opponent: %s\n%s%s", playbook->title, playbook->notes, playbook->home);
    if (*playbook->plans) text_format(text, "\nPlans:\n%s", playbook->plans);
    write_section(text, playbook, true);
    write_section(text, playbook, false);
}

// Whatever is asked for, it finds the text.
static Finding find_text(void *context, const char *name, FileKind kind, const char *user,
                         Source *found, Text *problem) {
    (void)kind, (void)user, (void)problem;
    const Text *text = context;
    *found = (Source){name, text_string(text), text->length};
    return SOURCE_FOUND;
}

// What is only for the reader is left out, to spare the loader.
const Program *playbook_load(const Playbook *playbook, const Scenario *scenario, Side side,
                             Arena *arena) {
    Playbook bare = *playbook;
    bare.notes = bare.home = "";
    Text text = {0};
    playbook_write(&text, &bare);
    Loader loader = {arena, {find_text, &text}, &(Diagnostics){.arena = arena}, false};
    const Program *program = load_program(&loader, "playbook.opponent", scenario, side);
    text_free(&text);
    return program;
}

bool playbook_try_edit(Playbook *playbook, Edit edit, const Scenario *scenario, Side side,
                       Arena *arena) {
    Playbook edited;
    Arena scratch = {0};
    bool loads = playbook_edit(playbook, edit, &edited, arena) &&
                 playbook_load(&edited, scenario, side, &scratch);
    arena_free(&scratch);
    if (loads) *playbook = edited;
    return loads;
}
