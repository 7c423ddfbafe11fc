// `Procedure:` blocks, formulas, and which procedures the attacks use.
#include "language/rules/attributes.h"
#include "language/rules/steps.h"
#include "language/syntax/values.h"

#include <string.h>

// The steps of a later file replace all the earlier ones, so their numbers must show that they
// are all there.
void read_numbered_step(StepList *list, Parser *parser, const Statement *statement, int number) {
    parser->in_procedure = true;
    const Token *label = statement->first;
    while (label->kind != TOKEN_NUMBER) label++;
    if (number > MAX_STEPS_A_PROCEDURE)
        refuse_limit(parser, label, MAX_STEPS_A_PROCEDURE, "steps in one procedure");
    if (label->value != number)
        refuse(parser, label,
               "This should be step %d. To change a procedure, copy all of its steps, and number "
               "them from 1.",
               number);
    parser_finish(parser, !parser->failed && parse_steps(parser, list));
    steps_quote(list, tokens_string(parser->arena, statement->value, statement->end));
    words_read_add(&list->reader->reads, &parser->reads);
}

static bool is_under(const Statement *statement, const ProcedureDraft *draft, Arena *arena) {
    const Statement *heading = statement->heading;
    return heading == draft->heading ||
           tokens_spell(heading->value, heading->end, name_key(arena, draft->procedure.name)) ==
               heading->end - heading->value;
}

void read_procedure(RuleReader *reader, ProcedureDraft *draft) {
    if (draft->progress != PROCEDURE_UNREAD) return;
    draft->progress = PROCEDURE_BEING_READ;
    StepList *list = ARENA_NEW(reader->loading->arena, StepList, 1);
    steps_open(list, reader);
    int count = 0;
    Walk walk = {.layers = &reader->book->layers};
    for (const Statement *step; (step = walk_section(&walk, SECTION_PROCEDURE));) {
        if (step->form != FORM_SENTENCES || !is_under(step, draft, reader->loading->arena))
            continue;
        Parser parser = step_parser(reader, step);
        parser.has_weapon = parser.has_action = true;
        read_numbered_step(list, &parser, step, ++count);
        words_read_add(&draft->reads, &parser.reads);
    }
    if (count == 0)
        report(reader->loading, draft->heading->document, draft->heading->value,
               "A procedure needs numbered steps, such as \"1. The unit rolls 2d6.\"");
    draft->procedure = (Procedure){draft->procedure.name, list->first,         list->tallies,
                                   draft->reads.facts,    draft->reads.weapon, !list->has_effects};
    draft->size = list->size;
    draft->progress = PROCEDURE_READ;
}

static void declare_procedure(RuleReader *reader, const Statement *heading) {
    Rulebook *book = reader->book;
    Parser parser = parser_of(reader->loading, book, heading);
    const Term *known =
        rulebook_find(book, TERM_PROCEDURE, tokens_key(parser.arena, parser.at, parser.end));
    int id = known ? known->id : reader->procedure_count;
    if (id == MAX_PROCEDURES) refuse_limit(&parser, parser.at, MAX_PROCEDURES, "procedures");
    const char *name = rulebook_name(book, &parser, TERM_PROCEDURE, id, parser.at, parser.end);
    if (!name) return;
    reader->procedure_count += id == reader->procedure_count;
    reader->procedures[id] = (ProcedureDraft){.procedure.name = name, .heading = heading};
}

static void read_formula(RuleReader *reader, int id) {
    AttributeDraft *draft = &reader->book->attribute_drafts[id];
    Attribute *attribute = &reader->book->attributes[id];
    const Statement *statement = draft->settings[ATTRIBUTE_FORMULA];
    Parser parser = step_parser(reader, statement);
    parser.in_formula = true;
    attribute->formula = NULL;
    const Expression *formula = parse_formula(&parser);
    if (attribute->holder != HELD_BY_TYPE || parser.reads.numbers)
        refuse(&parser, statement->first,
               "Only a \"Statistic:\" is worked out, from the unit alone.");
    attribute->formula =
        parser_finish(&parser, formula) ? formula : expression_of_number(&parser, 0);
    draft->form = attribute->formula->is_length ? VALUE_LENGTH : VALUE_NONE;
    draft->formula_words = (int)(statement->end - statement->value) + parser.reads.formula_words;
    words_read_add(&reader->reads, &parser.reads);
}

// The last line that names one counts, whether it is `Combat:` or the attack's own.
static const Procedure *procedure_for(RuleReader *reader, RuleSetting own) {
    const Statement *named = NULL;
    Walk walk = {.layers = &reader->book->layers};
    for (const Statement *line; (line = walk_section(&walk, SECTION_TOP));)
        if (line->setting == &RULE_SETTINGS[own] || (line->setting == &RULE_SETTINGS[RULE_COMBAT] &&
                                                     !(named && named->document == line->document)))
            named = line;
    if (!named)
        return &reader
                    ->procedures[rulebook_find(reader->book, TERM_PROCEDURE,
                                               name_key(reader->loading->arena, USUAL_COMBAT))
                                     ->id]
                    .procedure;
    Parser parser = parser_of(reader->loading, reader->book, named);
    const Term *term = take_term(&parser, TERM_PROCEDURE);
    // What follows the name is a setting, which has been read already.
    if (term && next_is(&parser, ",|hitting")) parser.at = parser.end;
    if (term && parser_finish(&parser, true)) return &reader->procedures[term->id].procedure;
    parser_finish(&parser, false);
    reader->book->combat_is_faulty = true;
    return ARENA_NEW(parser.arena, Procedure, 1);
}

void compile_procedures(RuleReader *reader) {
    Rulebook *book = reader->book;
    for (int id = 0; id < book->attribute_count; id++)
        if (book->attribute_drafts[id].settings[ATTRIBUTE_FORMULA]) read_formula(reader, id);
    Walk walk = {.layers = &book->layers};
    for (const Statement *heading; (heading = walk_section(&walk, SECTION_PROCEDURE));)
        if (heading->form == FORM_HEADING) declare_procedure(reader, heading);
    for (int i = 0; i < reader->procedure_count; i++)
        read_procedure(reader, &reader->procedures[i]);
    reader->rules->attacks[ATTACK_MELEE] = procedure_for(reader, RULE_MELEE_ATTACK);
    reader->rules->attacks[ATTACK_SHOOTING] = procedure_for(reader, RULE_SHOOTING_ATTACK);
    memcpy(book->settings.attacks, reader->rules->attacks, sizeof book->settings.attacks);
}

void compile_strike_order(RuleReader *reader) {
    Walk walk = {.layers = &reader->book->layers};
    for (const Statement *line; (line = walk_section(&walk, SECTION_TOP));) {
        if (line->setting != &RULE_SETTINGS[RULE_STRIKE_ORDER]) continue;
        Parser parser = step_parser(reader, line);
        const Expression *order = take(&parser, NONE) ? NULL : parse_formula(&parser);
        if (parser_finish(&parser, statement_says_none(line) ||
                                       (order && check_no_dice(&parser, line->value))))
            reader->rules->strike_order = order;
        words_read_add(&reader->reads, &parser.reads);
    }
}

// NAN unless it is only figures and the type's own statistics, added or taken away.
static double sum_for_type(const Rules *rules, const Expression *sum, const UnitType *type) {
    if (sum->kind == EXPRESSION_VALUE) return roll_mean(sum->value.roll);
    if (sum->kind == EXPRESSION_ATTRIBUTE && rules->attributes[sum->id].holder == HELD_BY_TYPE &&
        !rules->attributes[sum->id].formula)
        return roll_mean(type->values[sum->id].roll);
    if (sum->kind != EXPRESSION_PLUS && sum->kind != EXPRESSION_MINUS) return NAN;
    double right = sum_for_type(rules, sum->right, type);
    return sum_for_type(rules, sum->left, type) + (sum->kind == EXPRESSION_PLUS ? right : -right);
}

void compile_breaking_points(RuleReader *reader, UnitType *types) {
    Walk walk = {.layers = &reader->book->layers};
    for (const Statement *line; (line = walk_section(&walk, SECTION_TOP));) {
        if (line->setting != &RULE_SETTINGS[RULE_BREAKING_POINT]) continue;
        Parser parser = step_parser(reader, line);
        const Expression *sum = take(&parser, NONE) ? NULL : parse_formula(&parser);
        if (!parser_finish(&parser, sum || statement_says_none(line))) continue;
        for (int id = 0; id < reader->rules->type_count; id++) {
            double hits = sum ? sum_for_type(reader->rules, sum, &types[id]) : 0;
            if (isnan(hits)) {
                report(reader->loading, line->document, line->value,
                       "This takes only statistics and figures, added or taken away, as in \"its "
                       "Rout - 7\".");
                return;
            }
            types[id].breaks_at = sum ? (int)clamp(hits, 1, MAX_HITS) : 0;
        }
    }
}
