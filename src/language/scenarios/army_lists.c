// What follows `Army:`: units that are rolled for or listed, or the name of an `Army list:`.
#include "language/conditions/descriptions.h"
#include "language/scenarios/recruits.h"
#include "language/scenarios/scenario.h"
#include "language/syntax/phrase.h"

static bool parse_rolled(Parser *parser, const ArmyTable *tables, ArmyDraft *army) {
    const Token *start = parser->at;
    take(parser, "roll|rolled? ,?");
    bool counts_models =
        rulebook_has_models(parser->book) && !next_is_counted(parser, "units|rolled");
    if (counts_models || !parse_count(parser, 1, MAX_UNITS_A_SIDE, "units a side", &army->size) ||
        !(take(parser, "units? ,|(? rolled )?") || take(parser, "rolled? units")))
        return back_to(parser, start);
    take(parser, "units?");
    if (next_is(parser, "of") || (parser->at < parser->end && !next_is(parser, ".|instead") &&
                                  !next_is(parser, ", instead")))
        return back_to(parser, start);
    if (rulebook_has_models(parser->book))
        return refuse(parser, start, "An army of models cannot be rolled. List its units instead.");
    if (tables[army->size].size) return true;
    Text sizes = {0};
    for (int size = 1; size <= MAX_UNITS_A_SIDE; size++)
        if (tables[size].size)
            text_format(&sizes, "%s%d", sizes.length ? ", " : " They have tables for: ", size);
    refuse(parser, start,
           "These rules have no table for rolling %d units.%s%s List the units instead.",
           army->size, text_string(&sizes), sizes.length ? "." : "");
    text_free(&sizes);
    return false;
}

static bool parse_listed_units(Rulebook *book, Parser *parser, ArmyDraft *army) {
    const Token *token = parser->at;
    int count;
    Enlistment unit;
    Recruit recruit;
    if (!parse_levy(parser, &unit, &count) || !enlist(book, parser, &unit, &recruit)) return false;
    if (army->size + count > MAX_UNITS_A_SIDE)
        return refuse_limit(parser, token, MAX_UNITS_A_SIDE, "units a side");
    for (int i = 0; i < count; i++)
        *ARENA_PUSH(parser->arena, army->recruits, army->size) = recruit;
    return true;
}

static bool parse_listed(Rulebook *book, Parser *parser, ArmyDraft *army) {
    do {
        if (!parse_listed_units(book, parser, army)) return false;
    } while (!next_is(parser, ", instead") && (take(parser, ",|; and?") || take(parser, "and|+")));
    return true;
}

// The units under an `Army list:` heading, which the walk has just passed.
static bool read_named_list(Loading *loading, Rulebook *book, Walk walk, const Statement *heading,
                            ArmyDraft *army) {
    int errors = loading->errors;
    for (const Statement *statement;
         (statement = walk_section(&walk, SECTION_ARMY_LIST)) && statement->heading == heading;) {
        Parser parser = parser_of(loading, book, statement);
        while (parser_has_sentence(&parser)) {
            const Token *start = parser.at;
            parser_end_sentence(&parser, start, parse_listed(book, &parser, army));
        }
    }
    if (heading->value == heading->end)
        report(loading, heading->document, heading->first, "This army list needs a name.");
    else if (army->size == 0 && loading->errors == errors)
        report(loading, heading->document, heading->first,
               "This army list has no units. Write them on the lines below it.");
    return loading->errors == errors;
}

const Statement *next_named_list(Walk *walk) {
    const Statement *statement;
    do statement = walk_section(walk, SECTION_ARMY_LIST);
    while (statement && statement->form != FORM_HEADING);
    return statement;
}

void check_army_lists(Loading *loading, const Rulebook *book) {
    Walk walk = {.layers = &book->layers};
    // A list that is not fielded adds no variants of types to the game.
    Rulebook *copy = NULL;
    for (const Statement *heading; (heading = next_named_list(&walk));) {
        if (!copy) copy = rulebook_copy(loading->arena, book);
        read_named_list(loading, copy, walk, heading, &(ArmyDraft){0});
    }
}

// The last list whose name is all that is written. `walk` is left just past its heading.
static const Statement *take_named_list(Parser *parser, Walk *walk) {
    const Token *first = parser->at + next_is(parser, "the");
    const Token *end = parser->at;
    const Statement *found = NULL;
    Walk search = *walk;
    for (const Statement *heading; (heading = next_named_list(&search));) {
        const char *key = tokens_key(parser->arena, heading->value, heading->end);
        const Token *after = first + tokens_spell(first, parser->end, key);
        if (after == first || !phrase_is(",? instead? .?", after, parser->end)) continue;
        found = heading;
        end = after;
        *walk = search;
    }
    parser->at = end;
    return found;
}

// With nothing understood at all, it was most likely meant for the name of a list.
static void refuse_unknown_list(Parser *parser) {
    if (parser->expected.at > parser->at + next_is(parser, "the")) return;
    Text names = {0};
    Walk walk = {.layers = &parser->book->layers};
    for (const Statement *heading; (heading = next_named_list(&walk));) {
        text_add(&names, names.length ? ", " : "");
        tokens_write(&names, heading->value, heading->end);
    }
    if (names.length)
        refuse(parser, parser->at,
               "This is neither a unit nor the name of an army list. The lists are: %s.",
               text_string(&names));
    text_free(&names);
}

static bool parse_army(Rulebook *book, Parser *parser, const ArmyTable *tables, ArmyDraft *army) {
    Walk walk = {.layers = &book->layers};
    const Statement *named = take_named_list(parser, &walk);
    if (named) {
        army->faulty |= !read_named_list(parser->loading, book, walk, named, army);
        return true;
    }
    if (parse_rolled(parser, tables, army)) return true;
    army->size = 0;
    if (parse_listed(book, parser, army))
        return army->size > 0 ||
               refuse(parser, army->origin.token, "An army needs at least one unit.");
    if (army->size == 0) refuse_unknown_list(parser);
    return false;
}

void read_army_list(Rulebook *book, Parser parser, const ArmyTable *tables, ArmyDraft *army) {
    army->recruits = NULL;
    army->size = 0;
    army->origin = (Origin){parser.document, parser.at};
    bool read = parse_army(book, &parser, tables, army);
    army->instead = read && next_is(&parser, ",? instead") && take(&parser, ",? instead");
    army->faulty |= !parser_finish(&parser, read);
}
