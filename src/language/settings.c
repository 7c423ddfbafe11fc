// The settings of a game as a whole.
#include "language/values.h"

static bool set_measure(Parser *parser, void *field) {
    static const char *const WORDS[] = {"in? inches", "in? centimetres|centimeters|cm",
                                        "in? millimetres|millimeters|mm"};
    int measure = TAKE_ANY(parser, WORDS);
    if (measure >= 0) *(Measure *)field = (Measure)measure;
    return measure >= 0;
}

static bool phase_may_follow(const Rules *rules, Phase phase) {
    if (phase == PHASE_MOVE || rules->phase_count == 0)
        return phase == PHASE_MOVE && rules->phase_count == 0;
    return phase != PHASE_SHOOT || rules->phase_count == 1;
}

static bool set_sequence(Parser *parser, void *field) {
    static const char *const PHASES[] = {
        "hero",         "move|movement",      "shoot|shooting",  "charge",
        "melee|combat", "morale|battleshock", "remove the? dead"};
    Rules *rules = field;
    rules->phase_count = 0;
    do {
        const Token *token = parser->at;
        int phase = TAKE_ANY(parser, PHASES);
        if (phase < 0) return false;
        if (rules->phase_count == MAX_PHASES)
            return refuse_limit(parser, token, MAX_PHASES, "phases in a turn");
        if (!phase_may_follow(rules, (Phase)phase))
            return refuse(parser, token,
                          "A turn has \"move\" first and any \"shoot\" second, and "
                          "each only once.");
        rules->phases[rules->phase_count++] = (Phase)phase;
    } while (take(parser, ", and? then?") || take(parser, "and|then"));
    return true;
}

static bool set_combat(Parser *parser, void *field) {
    Rules *rules = field;
    rules->combat = take(parser, "roll for hits") ? COMBAT_ROLL : COMBAT_POOL;
    return rules->combat == COMBAT_ROLL ||
           (take(parser, "dice for each base") && take(parser, ",? hitting on") &&
            parse_score(parser, &rules->hits_on));
}

static bool set_arc(Parser *parser, void *field) {
    Angle *arc = field;
    const Token *token = parser->at;
    *arc = 180;
    if (take(parser, "all round|around")) return true;
    if (!parse_angle(parser, arc)) return false;
    take(parser, "to? either|each side");
    return *arc <= 90 || *arc == 180 ||
           refuse(parser, token, "The arc is up to 90 degrees to either side, or \"all round\".");
}

const Setting RULE_SETTINGS[] = {
    {"Lengths", set_measure, offsetof(Rules, measure)},
    {"Sequence", set_sequence, 0},
    {"Combat", set_combat, 0},
    {"Both sides strike", set_flag, offsetof(Rules, both_sides_strike)},
    {"Strikes any face", set_flag, offsetof(Rules, strikes_any_face)},
    {"Turns to face", set_flag, offsetof(Rules, turns_to_face)},
    {"Defender conforms", set_flag, offsetof(Rules, defender_conforms)},
    {"Charges on arrival", set_flag, offsetof(Rules, charges_on_arrival)},
    {"Shared edge", set_length, offsetof(Rules, shared_edge)},
    {"Shooting arc", set_arc, offsetof(Rules, shooting_arc)},
    {"Shoots into melee", set_flag, offsetof(Rules, shoots_into_melee)},
    {"Units block sight", set_flag, offsetof(Rules, units_block_sight)},
    {0},
};

void compile_settings(Loading *loading, const Rulebook *book, Rules *rules) {
    rules->phase_count = 4;
    rules->phases[1] = PHASE_SHOOT;
    rules->phases[2] = PHASE_MELEE;
    rules->phases[3] = PHASE_REMOVE_DEAD;
    rules->hits_on = 4;
    rules->shooting_arc = 45;
    rules->turns_to_face = rules->defender_conforms = rules->units_block_sight = true;
    Walk walk = {.layers = &book->layers};
    for (const Statement *statement; (statement = walk_section(&walk, SECTION_TOP));)
        if (statement->setting && statement->setting->read)
            read_setting(loading, book, statement, rules);
}
