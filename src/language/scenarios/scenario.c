#include "language/scenarios/scenario.h"

#include "language/conditions/descriptions.h"
#include "language/syntax/plain_first.h"
#include "rules/where.h"

enum { USUAL_TURNS = 15 };

// Each file's points are in the unit of the table that it was written for.
static bool read_table(ScenarioDraft *draft) {
    Scenario *scenario = draft->scenario;
    const Layers *layers = &draft->book->layers;
    bool sound = false;
    Vec size = {MAX_LENGTH_MM, MAX_LENGTH_MM};
    for (int i = 0; i < layers->count; i++) {
        const Statement *table = document_setting(layers->documents[i], KEY_TABLE);
        if (table) {
            Parser parser = parser_of(draft->loading, draft->book, table);
            sound = parser_finish(&parser, parse_size(&parser, &size, &scenario->measure));
        }
        layers->documents[i]->measure = scenario->measure;
    }
    if (!document_setting(draft->document, KEY_TABLE))
        report(draft->loading, draft->document, draft->document->start,
               "This scenario does not say how large the table is. Add a line such as: Table: 36\" "
               "by 36\"");
    scenario->width = sound ? size.x : MAX_LENGTH_MM;
    scenario->depth = sound ? size.y : MAX_LENGTH_MM;
    draft->table_is_faulty = !sound;
    return sound;
}

static void read_name(ScenarioDraft *draft, const Statement *statement) {
    Parser parser = parser_of(draft->loading, draft->book, statement);
    parser.at = parser.expected.at = statement->first;
    const Term *found = take_term(&parser, TERM_SIDE | TERM_PLACE | TERM_TYPE);
    PlaceId place = NO_PLACE;
    if (!found && parse_place(&parser, &place) && place == NO_PLACE)
        refuse(&parser, statement->first, "There is no such place.");
    if ((!found && place == NO_PLACE) || !take(&parser, ":")) {
        parser_finish(&parser, false);
        return;
    }
    Term old = found ? *found : (Term){.kind = TERM_PLACE, .id = place};
    const Token *end = parser.end - (parser.end - parser.at > 1 && token_is(parser.end - 1, "."));
    const char *name = rulebook_name(draft->book, &parser, old.kind, old.id, parser.at, end);
    if (name && old.kind == TERM_SIDE) draft->scenario->armies[old.id].name = name;
    if (name && old.kind == TERM_PLACE) draft->scenario->places[old.id].shown_name = name;
    if (name && old.kind == TERM_TYPE) draft->book->types[old.id].type.name = name;
}

static void read_names(ScenarioDraft *draft) {
    for (Side side = RED; side < SIDE_COUNT; side++)
        draft->scenario->armies[side].name = side_word(side);
    Walk walk = {.layers = &draft->book->layers};
    for (const Statement *statement;
         (statement = walk_section(&walk, SECTION_NAMES)) && !loading_is_swamped(draft->loading);)
        if (statement->form == FORM_DEFINITION) read_name(draft, statement);
}

static bool parse_first_player(Parser *parser, Scenario *scenario) {
    scenario->rolls_for_first = take(parser, "rolled|roll for?");
    scenario->rolls_once = scenario->rolls_for_first && !take(parser, "each|every round|turn");
    if (scenario->rolls_once) take(parser, "once?");
    return scenario->rolls_for_first || parse_side(parser, &scenario->first_player);
}

// `12`, `12, and then another on each roll of 4+`, `6, and one more on a roll of 4+`.
static bool parse_turns(Parser *parser, Scenario *scenario) {
    scenario->extra_turns = 0;
    if (!parse_count(parser, 1, MAX_TURNS, "turns", &scenario->turns) || !take(parser, "turns?"))
        return false;
    if (!take(parser, ",? and? then? another turn? on") &&
        !take(parser, ",? and? then? one more turn? on"))
        return true;
    scenario->extra_turns =
        fewer(take(parser, "each") ? MAX_TURNS : 1, MAX_TURNS - scenario->turns);
    return take(parser, "a? roll? of?") &&
           parse_count(parser, 2, 6, "pips on a d6", &scenario->extra_on) &&
           (take(parser, "+") || take(parser, "or more") || scenario->extra_on == 6);
}

static void check_claims(const ScenarioDraft *draft) {
    const Where claimed = {.place = NO_PLACE, .kinds = draft->scenario->rules->claimed};
    int count = 0;
    for (int cursor = 0; where_next(draft->scenario, &claimed, &cursor) != NO_PLACE;) count++;
    if (count > MAX_CLAIMS)
        report(draft->loading, draft->document, draft->document->start,
               "This table has %d places that a side can claim. The limit is %d.", count,
               MAX_CLAIMS);
}

// All that the last file to have a `Briefing:` says, as one paragraph.
static void read_briefing(ScenarioDraft *draft) {
    const Statement *last = layers_setting(&draft->book->layers, KEY_BRIEFING);
    if (!last) return;
    Text text = {0};
    for (int i = 0; i < last->document->statement_count; i++) {
        const Statement *statement = last->document->statements[i];
        if (!statement_sets(statement, KEY_BRIEFING)) continue;
        text_add(&text, text.length ? " " : "");
        tokens_write(&text, statement->value, statement->end);
    }
    if (text.length)
        draft->scenario->briefing =
            arena_string(draft->loading->arena, text_string(&text), text.length);
    text_free(&text);
}

void read_game_settings(Loading *loading, const Rulebook *book, Scenario *scenario) {
    scenario->deploys_first = NO_SIDE;
    Walk walk = {.layers = &book->layers};
    for (const Statement *statement; (statement = walk_section(&walk, SECTION_TOP));) {
        Parser parser = parser_of(loading, book, statement);
        if (statement_sets(statement, KEY_TURNS))
            parser_finish(&parser, parse_turns(&parser, scenario));
        if (statement_sets(statement, KEY_FIRST_PLAYER))
            parser_finish(&parser, parse_first_player(&parser, scenario));
        if (statement_sets(statement, KEY_DEPLOYS_FIRST))
            parser_finish(&parser, parse_side(&parser, &scenario->deploys_first));
        if (statement_sets(statement, KEY_OBJECTIVE)) {
            scenario->objective = NO_PLACE;
            parser_finish(&parser,
                          take(&parser, NONE) || parse_place(&parser, &scenario->objective));
        }
    }
    if (scenario->deploys_first == NO_SIDE) scenario->deploys_first = scenario->first_player;
}

// With no `Objective:`, it is the first place in which the victory rules reward standing.
static void find_objective(ScenarioDraft *draft) {
    Scenario *scenario = draft->scenario;
    if (layers_setting(&draft->book->layers, KEY_OBJECTIVE)) return;
    Where places = scenario_objectives(scenario, draft->loading->arena);
    scenario->objective = where_next(scenario, &places, &(int){0});
}

// `armies` are as in `ScenarioChoice`. What is returned is whole only if no error was reported.
static ScenarioDraft draft_scenario(Loading *loading, const Layers *layers,
                                    const Document *document,
                                    const char *const armies[SIDE_COUNT]) {
    Scenario *scenario = ARENA_NEW(loading->arena, Scenario, 1);
    *scenario = (Scenario){.name = document_title(loading->arena, document),
                           .turns = USUAL_TURNS,
                           .objective = NO_PLACE};
    int errors = loading->errors;
    ScenarioDraft draft = {.loading = loading,
                           .book = rulebook_open(loading, layers),
                           .scenario = scenario,
                           .document = document};
    bool types_are_sound = loading->errors == errors;
    draft.book->scenario = scenario;
    bool table_is_sound = read_table(&draft);
    scenario_add_edges(scenario, loading->arena);
    read_places(&draft);
    read_names(&draft);
    read_briefing(&draft);
    read_game_settings(loading, draft.book, scenario);
    const ArmyTable *tables = compile_army_tables(loading, draft.book);
    for (Side side = RED; side < SIDE_COUNT; side++) read_army(&draft, side, armies[side], tables);
    check_army_lists(loading, draft.book);
    read_special_rules(&draft);
    scenario->victory = compile_victory(loading, draft.book, &scenario->victory_count);
    errors = loading->errors;
    scenario->rules = draft.rules = rulebook_compile(loading, draft.book);
    join_special_rules(&draft);
    if (!types_are_sound || !table_is_sound || loading->errors > errors) return draft;
    for (Side side = RED; side < SIDE_COUNT; side++) settle_army(&draft, side);
    if (!draft.map_is_faulty) scenario_survey(scenario, loading->arena);
    errors = loading->errors;
    for (Side side = RED; side < SIDE_COUNT && !draft.map_is_faulty; side++)
        lay_out_columns(&draft, side);
    check_placed_units(&draft);
    if (loading->errors > errors) report_scale_for_bases(loading, scenario);
    check_claims(&draft);
    find_objective(&draft);
    return draft;
}

ScenarioDraft open_scenario(Loading *loading, const Document *document,
                            const ScenarioChoice *choice) {
    Layers layers = {.count = 0};
    if (!document || !layers_add(loading, &layers, document)) return (ScenarioDraft){0};
    layers_add_houses(loading, &layers, choice->houses, choice->house_count);
    PlainReading reading;
    plain_reading_begin(loading, &layers, &reading);
    ScenarioDraft draft = draft_scenario(loading, &layers, document, choice->armies);
    if (plain_reading_failed(loading, &layers, &reading, draft.scenario->rules))
        draft = draft_scenario(loading, &layers, document, choice->armies);
    if (draft.book->measure_is_chosen) draft.scenario->measure = draft.book->settings.measure;
    return draft;
}
