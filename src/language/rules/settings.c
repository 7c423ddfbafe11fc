// The settings of a game as a whole.
#include "language/rules/attributes.h"
#include "language/syntax/values.h"

static bool set_measure(Parser *parser, void *field) {
    static const char *const WORDS[] = {"in? inches", "in? centimetres|centimeters|cm",
                                        "in? millimetres|millimeters|mm"};
    int measure = TAKE_ANY(parser, WORDS);
    if (measure >= 0) *(Measure *)field = (Measure)measure;
    return measure >= 0;
}

bool set_arc(Parser *parser, void *field) {
    Angle *arc = field;
    const Token *token = parser->at;
    *arc = 180;
    if (take(parser, "all round|around")) return true;
    if (!parse_angle(parser, arc)) return false;
    if (!take(parser, "to? either|each side") && *arc == 360) *arc = 180;
    return *arc <= 90 || *arc == 180 ||
           refuse(parser, token, "The arc is up to 90 degrees to either side, or \"all round\".");
}

// `135`, or `67.5 to either side`.
static bool set_front_arc(Parser *parser, void *field) {
    Angle *arc = field;
    const Token *token = parser->at;
    *arc = 180;
    if (take(parser, "all round|around")) return true;
    if (!parse_angle(parser, arc)) return false;
    if (!take(parser, "to? either|each side")) *arc /= 2;
    return *arc <= 90 || *arc == 180 ||
           refuse(parser, token, "The arc is up to 180 degrees in all, or \"all round\".");
}

static bool set_fighting_ranks(Parser *parser, void *field) {
    *(int *)field = MAX_MODELS_A_UNIT;
    return take(parser, "all") ||
           (parse_count(parser, 1, MAX_MODELS_A_UNIT, "ranks", field) && take(parser, "ranks?"));
}

static bool set_longest_reform(Parser *parser, void *field) {
    const Token *token = parser->at;
    double *factor = field;
    *factor = UNLIMITED;
    if (take(parser, "any|unlimited")) return true;
    if (!parse_factor(parser, factor)) return false;
    take(parser, "as long");
    return *factor >= 1 || refuse(parser, token, "This must be at least 1.");
}

static bool set_pip(Parser *parser, void *field) {
    const Token *token = parser->at;
    return parse_length(parser, field) &&
           (*(Length *)field > 0 || refuse(parser, token, "This must be more than 0."));
}

// `2d6`, or `the higher of 2d6`.
static bool set_charge_roll(Parser *parser, void *field) {
    ModelRules *models = (ModelRules *)(void *)((char *)field - offsetof(ModelRules, charge));
    models->keeps_highest = take(parser, "the? higher|highest of");
    return set_roll(parser, field);
}

static bool set_sight_blocking(Parser *parser, void *field) {
    Rules *rules = field;
    rules->units_block_sight = rules->sees_through_friends = take(parser, "only enemies");
    return rules->sees_through_friends || set_flag(parser, &rules->units_block_sight);
}

#define MODELS(name) offsetof(Rules, models.name)
#define RANKS(name) offsetof(Rules, ranks.name)

const Setting RULE_SETTINGS[] = {
    [RULE_COMBAT] = {"Combat", set_later, 0},
    [RULE_MELEE_ATTACK] = {"Melee attack", set_later, 0},
    [RULE_SHOOTING_ATTACK] = {"Shooting attack", set_later, 0},
    [RULE_ACTIVATION] = {"Activation", set_later, 0},
    [RULE_STRIKE_ORDER] = {"Strikes in order of", set_later, 0},
    [RULE_BREAKING_POINT] = {"Likely to break at", set_later, 0},
    [RULE_MODELS] = {"Units are|is models", set_flag, offsetof(Rules, units_are_models)},
    {"Lengths", set_measure, offsetof(Rules, measure)},
    {"Sequence", set_sequence, 0},
    {"Phase by phase", set_flag, offsetof(Rules, phase_by_phase)},
    {"First to finish starts", set_flag, offsetof(Rules, finisher_starts)},
    {"Strikes in turn", set_flag, offsetof(Rules, strikes_in_turn)},
    {"Removes the dead at once", set_flag, offsetof(Rules, removes_at_once)},
    {"Both sides strike", set_flag, offsetof(Rules, both_sides_strike)},
    {"Strikes any face", set_flag, offsetof(Rules, strikes_any_face)},
    {"Turns to face", set_flag, offsetof(Rules, turns_to_face)},
    {"Defender conforms", set_flag, offsetof(Rules, defender_conforms)},
    {"Charges on arrival", set_flag, offsetof(Rules, charges_on_arrival)},
    {"Shared edge", set_length, offsetof(Rules, shared_edge)},
    {"Shooting arc", set_arc, offsetof(Rules, shooting_arc)},
    {"Shoots into melee", set_flag, offsetof(Rules, shoots_into_melee)},
    {"Units block sight", set_sight_blocking, 0},
    {"Coherency", set_length, MODELS(coherency)},
    {"Enemy zone", set_length, MODELS(zone)},
    {"Run roll", set_roll, MODELS(run)},
    {"Charge roll", set_charge_roll, MODELS(charge)},
    {"Each pip", set_pip, MODELS(pip)},
    {"Charge range", set_length, MODELS(charge_range)},
    {"Charge ends within", set_length, MODELS(charge_gap)},
    {"Pile in", set_length, MODELS(pile_in)},
    {"Melee range", set_length, MODELS(reach)},
    {"Shoots from melee", set_flag, MODELS(shoots_from_melee)},
    {"Splits fire", set_flag, MODELS(splits_fire)},
    {"Full rank", set_model_count, RANKS(full_rank)},
    {"Front arc", set_front_arc, RANKS(arc)},
    {"Ranks that fight", set_fighting_ranks, RANKS(fighting_ranks)},
    {"Long reach", set_length, RANKS(long_reach)},
    {"Longest new formation", set_longest_reform, RANKS(longest_reform)},
    {"Backwards or sideways is running", set_flag, RANKS(crabbing_is_running)},
    {"Ranks fight from any face", set_flag, RANKS(fights_from_any_face)},
    {"Champion is struck separately", set_flag, RANKS(champion_apart)},
    {"Ranked units run", set_flag, RANKS(may_run)},
    {0},
};

#define INCH 25.4

static const Rules UNLESS_TOLD = {
    .phases = {{"movement", PHASE_MOVE, true},
               {"shooting", PHASE_SHOOT, true},
               {"melee", PHASE_MELEE, false},
               {"remove the dead", PHASE_REMOVE_DEAD, false}},
    .phase_count = 4,
    .shooting_arc = 45,
    .turns_to_face = true,
    .defender_conforms = true,
    .units_block_sight = true,
    .ranks = {.arc = 180, .fighting_ranks = 1, .longest_reform = UNLIMITED},
};

// Lengths that no file gives are scaled like those that one does.
static ModelRules usual_distances(bool for_models, double scale) {
    if (!for_models)
        return (ModelRules){.coherency = INCH * scale, .run.die = D6, .charge.die = D6};
    return (ModelRules){.coherency = INCH * scale,
                        .zone = INCH * scale,
                        .run.die = D6,
                        .charge = {2, D6, 0},
                        .charge_range = 12 * INCH * scale,
                        .charge_gap = INCH / 2 * scale};
}

// Why a setting does not go with the rules' kind of unit, or NULL.
static const char *misfit(const Setting *setting, const Rules *rules) {
    size_t field = setting->offset;
    if (field >= DECLARED_SETTING) return NULL;
    if (!rules->units_are_models)
        return field >= offsetof(Rules, models) &&
                       (field < MODELS(run) || field > MODELS(charge_range))
                   ? "This is for rules in which units are models, and means nothing in these."
                   : NULL;
    bool of_edges =
        field == offsetof(Rules, strikes_any_face) || field == offsetof(Rules, turns_to_face) ||
        field == offsetof(Rules, defender_conforms) || field == offsetof(Rules, shared_edge);
    return of_edges ? "This is for units that fight edge to edge, and means nothing for models."
                    : NULL;
}

bool statement_gives_usual_measure(const Statement *statement) {
    return statement->setting && statement->setting->read == set_measure &&
           statement->document->kind == FILE_RULES;
}

static const Statement *next_setting(Walk *walk) {
    for (const Statement *statement; (statement = walk_section(walk, SECTION_TOP));)
        if (statement->setting && statement->setting->read) return statement;
    return NULL;
}

// The unit that the game was written in, whatever a player would rather read.
static Measure measure_of_game(Loading *loading, const Rulebook *book) {
    Rules game = {.measure = IN_INCHES};
    for (int i = 0; i < book->layers.count; i++) {
        const Document *document = book->layers.documents[i];
        for (int j = 0; j < document->statement_count; j++) {
            const Statement *statement = document->statements[j];
            if (statement->setting && statement->setting->read == set_measure &&
                (i == book->layers.part_count || document->kind == FILE_RULES))
                read_setting(loading, book, statement, &game);
        }
    }
    return game.measure;
}

// `Combat: dice for each base, hitting on 4+` also gives one of the procedure's settings.
static void read_combat_setting(Loading *loading, Rulebook *book, const Statement *combat) {
    Parser parser = parser_of(loading, book, combat);
    while (parser.at < parser.end && !next_is(&parser, ",|hitting")) parser.at++;
    if (parser.at == parser.end) return;
    const Term *setting = take(&parser, ",?") ? take_term(&parser, TERM_SETTING) : NULL;
    parser_finish(&parser, setting && parse_value(&parser, setting->id,
                                                  &book->attributes[setting->id].usual));
}

static void read_game_setting(Loading *loading, Rulebook *book, const Statement *statement) {
    int attribute = statement_attribute(statement);
    bool is_usual = statement_gives_usual_measure(statement);
    if (attribute >= 0)
        read_declared(loading, book, statement, &book->attributes[attribute].usual);
    else if (statement->setting == &RULE_SETTINGS[RULE_COMBAT])
        read_combat_setting(loading, book, statement);
    else if (!is_usual || !book->measure_is_chosen)
        read_setting(loading, book, statement, &book->settings);
    book->measure_is_chosen |= !is_usual && statement->setting->read == set_measure;
}

static void name_distance_roll(Loading *loading, Rulebook *book, int number, const char *word) {
    Parser none = {.loading = loading, .arena = loading->arena, .book = book};
    rulebook_add_name(book, &none, TERM_QUANTITY, number, book->number_names[number]);
    rulebook_add_name(book, &none, TERM_QUANTITY, number, word);
}

static void derive_settings(Loading *loading, Rulebook *book) {
    Rules *rules = &book->settings;
    if (rules->models.pip == 0) {
        book->usual_pip = measure_size(measure_of_game(loading, book));
        rules->models.pip =
            rules->is_old_game ? measure_size(rules->measure) : book->usual_pip * book->scale;
    }
    if (rules->ranks.long_reach == 0) rules->ranks.long_reach = UNLIMITED;
    for (PhaseKind kind = 0; kind < PHASE_DECLARED; kind++) rules->phase_at[kind] = -1;
    for (int i = rules->phase_count - 1; i >= 0; i--)
        if (rules->phases[i].kind != PHASE_DECLARED) rules->phase_at[rules->phases[i].kind] = i;
    if (rules->units_are_models || highest_roll(rules->models.run) > 0)
        name_distance_roll(loading, book, NUMBER_RUN_ROLL, "run");
    // Each of a model's weapons has a range of its own.
    book->number_names[NUMBER_RANGE] = "range";
    if (!rules->units_are_models) name_distance_roll(loading, book, NUMBER_RANGE, "range");
    // Where nothing is rolled, modifiers change the distance itself.
    book->number_names[NUMBER_CHARGE_ROLL] = rules_roll_to_charge(rules) ? "charge roll" : "charge";
    name_distance_roll(loading, book, NUMBER_CHARGE_ROLL, "charge");
}

void compile_settings(Loading *loading, Rulebook *book) {
    Rules *rules = &book->settings;
    Measure of_scale = rules->measure;
    *rules = UNLESS_TOLD;
    rules->measure = of_scale;
    rules->is_old_game = loading->is_old_game;
    Walk walk = {.layers = &book->layers};
    for (const Statement *statement; (statement = next_setting(&walk));)
        if (statement->setting == &RULE_SETTINGS[RULE_MODELS])
            read_setting(loading, book, statement, rules);
    rules->models = usual_distances(rules->units_are_models, rules->is_old_game ? 1 : book->scale);
    walk = (Walk){.layers = &book->layers};
    for (const Statement *statement; (statement = next_setting(&walk));)
        read_game_setting(loading, book, statement);
    derive_settings(loading, book);
    walk = (Walk){.layers = &book->layers};
    for (const Statement *statement; (statement = next_setting(&walk));)
        if (!book->combat_is_faulty && misfit(statement->setting, rules) &&
            !statement->document->is_part)
            report(loading, statement->document, statement->first, "%s",
                   misfit(statement->setting, rules));
}
