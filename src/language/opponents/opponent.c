#include "language/opponents/opponent.h"

#include "language/conditions/descriptions.h"
#include "language/opponents/home.h"
#include "language/opponents/write_rules.h"
#include "language/rules/rulebook.h"
#include "language/syntax/wrapping.h"

#include <string.h>

typedef struct {
    Loading *loading;
    const Document *document; // The opponent's own file.
    Rulebook *book;
    Side side;
    RuleDraft *rules;
    int rule_count;
    int last_number; // In the file being read.
    Deployment deployment;
    PlanBook plans;
    Condition die; // The last that a rule rolled, which later rules read too.
    const Scenario *home;
    bool home_tried;
    WrittenSentence *sentences;
    int sentence_count;
} ProgramReader;

static Parser parser_for(Loading *loading, const Rulebook *book, Side side,
                         const Statement *statement) {
    Parser parser = parser_of(loading, book, statement);
    parser.voice = VOICE_OPPONENT;
    parser.side = side;
    if (book->scenario) parser.measure = book->scenario->measure;
    return parser;
}

static bool ends_guessed_name(const Parser *parser) {
    return parser->at == parser->end || parser->at->kind == TOKEN_MARK ||
           next_is(parser,
                   "is|can|has|and|or|except|that|which|on|in|off|within|with|if|unless|then|at|"
                   "next|this|facing|never|stay|charge|shoot|move|advance|occupy|block|face|hold|"
                   "flank|unit|enemy|the|a|position|would|cannot|than|below|retreat|screen|support|"
                   "leave|form|break|deploy|prefer|must|may|will|should|always|only|do|until|"
                   "before|after|from|go|attack|fall|wait|when|while|else|otherwise|toward");
}

// Takes the words at which a sentence stopped for a name, unless they look like a slip.
static bool guess_name(Rulebook *book, Parser *parser) {
    unsigned wanted = parser->expected.terms;
    bool is_place = (wanted & TERM_PLACE) && !(wanted & TERM_TYPE);
    bool stopped =
        parser->expected.at > parser->at || (parser->at < parser->end && !next_is(parser, "."));
    if (book->scenario || parser->failed || !stopped || !(wanted & (TERM_PLACE | TERM_TYPE)))
        return false;
    if (!is_place && parser_guess(parser).text) return false;
    Parser name = *parser;
    const Token *first = name.at = parser->expected.at;
    while (!ends_guessed_name(&name) && (name.at == first || !name.at->starts_line)) name.at++;
    TermKind kind = wanted & TERM_PLACE ? TERM_PLACE : TERM_KEYWORD;
    if (name.at == first || first->kind != TOKEN_WORD ||
        rulebook_find(book, kind, tokens_key(parser->arena, first, name.at)))
        return false;
    return rulebook_name(book, parser, kind, 0, first, name.at) != NULL;
}

static void start_again(Parser *parser, const Token *start) {
    parser->at = start;
    parser->expected = (Expected){.at = start};
}

// Keeps where a sentence of the opponent's own file stands, to explain it by.
static void note_sentence(ProgramReader *reader, const Parser *parser, const Statement *statement,
                          const Token *first, int number) {
    if (statement->document == reader->document)
        *ARENA_PUSH(parser->arena, reader->sentences, reader->sentence_count) =
            (WrittenSentence){statement->section, first, parser->at, number};
}

static bool parse_rule_number(ProgramReader *reader, Parser *parser, int *number) {
    const Token *end = parser->at + rule_number_length(parser->at, parser->end);
    *number = reader->last_number + 1;
    while (parser->at < end && parser->at->kind != TOKEN_NUMBER) parser->at++;
    if (parser->at < end && !parse_count(parser, 0, MAX_RULE_NUMBER, "as a rule's number", number))
        return false;
    parser->at = end;
    // A rule that is pasted after a number may bring its own.
    if (end < parser->end && end->kind == TOKEN_NUMBER && token_is(end + 1, ".")) parser->at += 2;
    reader->last_number = *number;
    return true;
}

// A rule takes the place of an inherited one of its number, or goes before the next higher.
static void add_rule(ProgramReader *reader, RuleDraft draft, bool removes) {
    int at = 0;
    while (at < reader->rule_count && reader->rules[at].rule.number != draft.rule.number) at++;
    if (at < reader->rule_count && reader->rules[at].document == draft.document) {
        report(reader->loading, draft.document, draft.token,
               "There is already a rule %d, on line %d. Give each rule a number of its own.",
               draft.rule.number, reader->rules[at].token->line);
        return;
    }
    if (at == reader->rule_count && removes) {
        report(reader->loading, draft.document, draft.token,
               "No earlier file has a rule %d to remove.", draft.rule.number);
        return;
    }
    if (at == reader->rule_count) {
        for (at = 0; at < reader->rule_count; at++)
            if (draft.document->base && reader->rules[at].rule.number > draft.rule.number) break;
        (void)ARENA_PUSH(reader->loading->arena, reader->rules, reader->rule_count);
        memmove(&reader->rules[at + 1], &reader->rules[at],
                (size_t)(reader->rule_count - 1 - at) * sizeof draft);
    }
    reader->rules[at] = draft;
}

static void read_rule(ProgramReader *reader, Parser *parser) {
    RuleDraft blank = {.document = parser->document, .token = parser->at, .die = reader->die};
    if (reader->rule_count == MAX_RULES)
        refuse_limit(parser, parser->at, MAX_RULES, "rules in one opponent");
    bool read = parse_rule_number(reader, parser, &blank.rule.number);
    const Token *start = parser->at;
    bool removes = next_is(parser, "none|removed") && take(parser, "none|removed");
    RuleDraft draft = blank;
    for (bool again = read && !removes; again;) {
        start_again(parser, start);
        read = parse_rule_in_own_words(parser, &blank, &draft);
        again = guess_name(reader->book, parser);
    }
    if (!parser_end_sentence(parser, start, read)) {
        draft = blank;
    } else if (!removes) {
        if (!draft.rule.text) draft.rule.text = tokens_string(parser->arena, start, parser->at);
        draft.rule.typed = tokens_typed(parser->arena, start, parser->at);
    }
    reader->die = draft.die;
    if (reader->rule_count < MAX_RULES) add_rule(reader, draft, removes);
}

static void read_why(ProgramReader *reader, const Statement *statement) {
    for (int i = 0; i < reader->rule_count; i++) {
        RuleDraft *draft = &reader->rules[i];
        if (draft->rule.number == reader->last_number && draft->document == statement->document)
            draft->rule.why =
                tokens_string(reader->loading->arena, statement->value, statement->end);
    }
}

static void read_deployment(Parser parser, Rulebook *book, Deployment *deployment) {
    while (parser_has_sentence(&parser)) {
        parser.at += rule_number_length(parser.at, parser.end);
        const Token *start = parser.at;
        Deployment before = *deployment;
        bool read;
        do {
            start_again(&parser, start);
            *deployment = before;
            read = parse_deployment_sentence(&parser, deployment);
        } while (guess_name(book, &parser));
        parser_end_sentence(&parser, start, read);
    }
}

static bool deployment_fits(const ProgramReader *reader, const Rulebook *book,
                            const Statement *statement) {
    Arena scratch = {0};
    Loading quiet = loading_hushed(&(Loading){.arena = &scratch});
    read_deployment(parser_for(&quiet, book, reader->side, statement),
                    rulebook_copy(&scratch, book), &(Deployment){0});
    arena_free(&scratch);
    return quiet.errors == 0;
}

// A deployment is only a wish. One that names what only the opponent's own scenario has is left
// out elsewhere, but one that fits neither is a mistake.
static bool is_for_home_only(ProgramReader *reader, const Statement *statement) {
    if (!reader->book->scenario || deployment_fits(reader, reader->book, statement)) return false;
    if (!reader->home_tried) {
        Loading quiet = loading_hushed(reader->loading);
        reader->home = load_home_scenario(&quiet, reader->document, &(ScenarioChoice){0});
        reader->home_tried = true;
    }
    return reader->home && deployment_fits(reader, reader->home->rules->book, statement);
}

static void read_statement(ProgramReader *reader, const Statement *statement) {
    Parser parser = parser_for(reader->loading, reader->book, reader->side, statement);
    if (statement->section == SECTION_ORDERS && statement_sets(statement, KEY_WHY))
        read_why(reader, statement);
    if (statement->form != FORM_SENTENCES) return;
    if (statement->section == SECTION_DEPLOYMENT && !is_for_home_only(reader, statement))
        read_deployment(parser, reader->book, &reader->deployment);
    if (statement->section == SECTION_DEPLOYMENT) {
        parser.at = statement->end;
        note_sentence(reader, &parser, statement, statement->first, 0);
    }
    while (statement->section == SECTION_ORDERS && parser_has_sentence(&parser)) {
        const Token *first = parser.at;
        read_rule(reader, &parser);
        note_sentence(reader, &parser, statement, first, reader->last_number);
    }
}

static void read_plan_sentences(ProgramReader *reader, const Statement *statement) {
    Parser parser = parser_for(reader->loading, reader->book, reader->side, statement);
    while (parser_has_sentence(&parser)) {
        const Token *first = parser.at;
        parser.at += rule_number_length(parser.at, parser.end);
        const Token *start = parser.at;
        bool read;
        do {
            start_again(&parser, start);
            read = parse_plan_sentence(&parser, reader->book, &reader->plans);
        } while (!read && guess_name(reader->book, &parser));
        parser_end_sentence(&parser, start, read);
        note_sentence(reader, &parser, statement, first, reader->plans.rule_count - 1);
    }
}

// They are read first, so that any rule can name them.
static void read_plans(ProgramReader *reader, const Layers *layers) {
    int errors = reader->loading->errors;
    const Statement *first = NULL;
    Walk walk = {.layers = layers};
    for (const Statement *statement; (statement = walk_section(&walk, SECTION_PLANS));) {
        if (statement->form != FORM_SENTENCES) continue;
        if (!first) first = statement;
        read_plan_sentences(reader, statement);
    }
    int face = face_without_plan(&reader->plans);
    if (first && reader->plans.names && face && reader->loading->errors == errors)
        report(reader->loading, first->document, first->first,
               "A roll of %d gives no plan to start with. Add a sentence such as \"Otherwise the "
               "plan is %s.\"",
               face, reader->plans.names[0]);
}

// A rule with no text was removed, or was at fault.
static void assemble(const ProgramReader *reader, Program *program) {
    Arena *arena = reader->loading->arena;
    ProgramRule *rules = ARENA_NEW(arena, ProgramRule, reader->rule_count);
    Restraint *restraints = NULL;
    for (int i = 0; i < reader->rule_count; i++) {
        const RuleDraft *draft = &reader->rules[i];
        for (int j = 0; j < draft->restraint_count; j++) {
            Restraint *restraint = ARENA_PUSH(arena, restraints, program->restraint_count);
            *restraint = draft->restraints[j];
            restraint->rule = program->rule_count;
        }
        if (!draft->rule.text) continue;
        rules[program->rule_count] = draft->rule;
        rules[program->rule_count++].eligible_types =
            rule_eligible_types(reader->book->scenario, &draft->rule);
    }
    program->rules = rules;
    program->sentences = reader->sentences;
    program->sentence_count = reader->sentence_count;
    program->restraints = restraints;
    program->preferences = reader->deployment.preferences;
    program->preference_count = reader->deployment.preference_count;
    program->stations = reader->deployment.stations;
    program->station_count = reader->deployment.station_count;
    program->plan_names = reader->plans.names;
    program->plan_count = reader->plans.count;
    program->plan_rules = reader->plans.rules;
    program->plan_rule_count = reader->plans.rule_count;
    for (int i = 0; i < program->rule_count; i++) {
        if (!rules[i].plain) continue;
        Text plain = {0};
        Writer writer = writer_of(&plain, reader->book, program);
        writer.scale = 1;
        write_rule(&writer, program, i);
        rules[i].plain = arena_take(arena, &plain);
    }
}

// Whoever checks the file reports any slip in these.
static void read_home(const ProgramReader *reader, Program *program) {
    Loading quiet = loading_hushed(reader->loading);
    const Statement *scenario = document_setting(reader->document, KEY_SCENARIO);
    if (scenario) program->home = statement_reference(quiet.arena, scenario).name;
    const Statement *side = document_setting(reader->document, KEY_SIDE);
    program->home_side = NO_SIDE;
    if (!side) return;
    Parser parser = parser_of(&quiet, reader->book, side);
    parse_side(&parser, &program->home_side);
}

Program *read_program(Loading *loading, const Document *document, const Rulebook *book, Side side) {
    Layers layers = {.count = 0};
    layers_add(loading, &layers, document);
    layers_settle(loading, &layers);
    ProgramReader reader = {.loading = loading,
                            .document = document,
                            .book = rulebook_copy(loading->arena, book),
                            .side = side,
                            .die = fact_of(CONDITION_DIE)};
    reader.die.roll = (Roll){1, D6, 0};
    int errors = loading->errors;
    read_plans(&reader, &layers);
    Walk walk = {.layers = &layers};
    for (const Statement *statement;
         (statement = walk_next(&walk)) && !loading_is_swamped(loading);) {
        if (statement->form == FORM_HEADING && reader.rule_count > 0)
            reader.last_number = reader.rules[reader.rule_count - 1].rule.number;
        read_statement(&reader, statement);
    }
    Program *program = ARENA_NEW(loading->arena, Program, 1);
    program->name = document_title(loading->arena, document);
    read_home(&reader, program);
    assemble(&reader, program);
    if (program->rule_count == 0 && loading->errors == errors)
        report(loading, document, document->start,
               "This opponent has no rules. Add \"Orders:\", and under it a rule such as \"1. Each "
               "unit charges the closest enemy.\"");
    return program;
}
