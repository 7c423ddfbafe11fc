// What an order tells its units to do: a verb, its aim, and the manner of it.
#include "language/conditions/descriptions.h"
#include "language/opponents/opponent.h"
#include "language/rules/rulebook.h"
#include "language/syntax/phrase.h"

// What a verb can be aimed at. With `AT_CLOSEST` it need name nothing, and means the closest enemy.
enum { AT_ENEMY = 1, AT_PLACE = 2, AT_FRIEND = 4, AT_CLOSEST = 8, AT_ANY = AT_ENEMY | AT_PLACE };

// All but the verbs of movement. The first that fits is taken.
static const struct {
    const char *phrase;
    Verb verb;
    int aims;
} VERBS[] = {
    {"@charges the|a flank of", VERB_FLANK, AT_ENEMY},
    {"@attacks the|a flank of", VERB_FLANK, AT_ENEMY},
    {"charges|attacks|hits the|a flank or rear of", VERB_FLANK, AT_ENEMY},
    {"flanks|outflanks", VERB_FLANK, AT_ENEMY | AT_CLOSEST},
    {"@charges", VERB_CHARGE, AT_ANY | AT_CLOSEST},
    {"@attacks", VERB_CHARGE, AT_ANY | AT_CLOSEST},
    {"@shoots", VERB_SHOOT, AT_ENEMY | AT_CLOSEST},
    {"moves|advances|gets|closes into|to|within range of?", VERB_SHOOT, AT_ENEMY | AT_CLOSEST},
    {"closes in? with", VERB_MOVE_TOWARD, AT_ENEMY},
    {"guards|screens|blocks the enemy? exit", VERB_GUARD_EXIT, 0},
    {"leaves|exits the? table? by|via", VERB_LEAVE, AT_PLACE},
    {"leaves|exits the table|board|battlefield", VERB_LEAVE, 0},
    {"shelters behind", VERB_SHELTER, AT_FRIEND},
    {"@occupies", VERB_OCCUPY, AT_PLACE},
    {"blocks", VERB_BLOCK, AT_PLACE},
    {"@guards", VERB_SCREEN, AT_FRIEND | AT_PLACE},
    {"@supports", VERB_SUPPORT, AT_FRIEND},
    {"forms up? in|into? ranks", VERB_FORM_RANKS, 0},
    {"forms|ranks up", VERB_FORM_RANKS, 0},
    {"breaks ranks", VERB_BREAK_RANKS, 0},
    {"@faces", VERB_FACE, AT_ANY | AT_CLOSEST},
    {"keeps|stays away from", VERB_RETREAT, AT_ENEMY},
    {"keeps from", VERB_RETREAT, AT_ENEMY},
    {"stays|remains|waits|keeps|holds|hangs @reserve", VERB_HOLD, 0},
    {"keeps|carries on? fighting", VERB_CHARGE, AT_CLOSEST},
    {"fights on?", VERB_CHARGE, AT_ENEMY | AT_CLOSEST},
    {"@holds", VERB_HOLD, 0},
};

static Aim aim_at(AimKind kind, Whose whose) {
    return (Aim){.kind = kind, .units = filter_of(whose), .where = NOWHERE, .text = "enemy"};
}

static bool parse_aim(Parser *parser, int aims, Aim *aim) {
    *aim = aim_at(AIM_NOTHING, aims & AT_FRIEND ? WHOSE_OURS : WHOSE_ENEMY);
    // `it` is whatever the condition found, which after a verb of place is the position.
    if (aims == AT_PLACE && next_is(parser, "it|there")) {
        aim->kind = AIM_THAT_POSITION;
        return take(parser, "it|there");
    }
    if (!aims || ((aims & AT_PLACE) && parse_place_aim(parser, aim))) return true;
    if ((aims & (AT_ENEMY | AT_FRIEND)) && parse_unit_aim(parser, aim))
        return parser->has_other_unit = true;
    *aim = aim_at(AIM_CLOSEST, WHOSE_ENEMY);
    return (aims & AT_CLOSEST) && !parser->failed;
}

// An action that may be aimed at any unit is aimed `at` an enemy, and `on` a friend.
bool parse_action_target(Parser *parser, unsigned actions, Whose *whose) {
    Aiming aiming = parser->book->actions[__builtin_ctz(actions)].aiming;
    bool is_kind = aiming == AIMED_AT_ANY ? next_is(parser, "on|upon") : aiming == AIMED_AT_FRIEND;
    *whose = is_kind ? WHOSE_OURS : WHOSE_ENEMY;
    return aiming != AIMED_AT_NOBODY && take(parser, "at|on|upon?");
}

static bool parse_action(Parser *parser, Clause *clause) {
    const Token *start = parser->at;
    clause->actions = take_declared_verb(parser);
    if (!clause->actions) return false;
    const Token *after = parser->at;
    clause->action_words = tokens_typed(parser->arena, start, after);
    clause->verb = VERB_ACT;
    clause->in_melee = true;
    Aim aim = clause->aim = aim_at(AIM_NOTHING, WHOSE_ENEMY);
    if (!parse_action_target(parser, clause->actions, &aim.units.whose)) return true;
    parser->has_other_unit = parse_unit_aim(parser, &aim);
    if (parser->has_other_unit)
        clause->aim = aim;
    else if (take(parser, "itself|himself|themselves"))
        clause->aim.kind = AIM_ITSELF;
    else
        back_to(parser, after);
    return !parser->failed;
}

// `3"`, `up to 6"`, `at half speed`.
static bool parse_stride(Parser *parser, Clause *clause) {
    const Token *start = parser->at;
    if (next_is(parser, "at? a? half a? speed|move|pace|rate")) {
        clause->pace = 0.5;
        return take(parser, "at? a? half a? speed|move|pace|rate");
    }
    if (!take(parser, "up to") && !take(parser, "no more than")) take(parser, "by?");
    if (!next_is_length(parser)) return back_to(parser, start);
    return parse_length(parser, &clause->stride) &&
           (clause->stride > 0 || refuse(parser, start, "To go nowhere, write \"holds\"."));
}

// `round the left flank` is our own left, and `round the enemy's left` our right.
static bool parse_way_round(Parser *parser, Clause *clause) {
    const Token *start = parser->at;
    if (!take(parser, "round|around|down|up the|our|their?")) return false;
    bool theirs = take(parser, "enemy");
    bool left = take(parser, "left");
    bool sided = left || take(parser, "right");
    if (!take(parser, "flank|wing|side") && !sided) return back_to(parser, start);
    if (sided && token_is(start + 1, "their"))
        return refuse(in_two_minds(parser), start + 1,
                      "\"their\" could be either side's. Write \"our\" or \"the enemy's\".");
    clause->verb = VERB_FLANK;
    clause->aim.kind = !sided ? AIM_CLOSEST : left != theirs ? AIM_LEFTMOST : AIM_RIGHTMOST;
    return true;
}

// What has been said of a move so far.
typedef struct {
    bool back, forward, in_line, aimed;
} Course;

static bool parse_destination(Parser *parser, bool back, Clause *clause) {
    const Token *start = parser->at;
    clause->verb = VERB_MOVE_TOWARD;
    if (take(parser, "to within") && next_is_length(parser))
        return parse_length(parser, &clause->gap) && take(parser, "of") &&
               parse_aim(parser, AT_ANY, &clause->aim);
    back_to(parser, start);
    clause->verb = VERB_OCCUPY;
    if ((take(parser, "on to") || take(parser, "up? to|onto|into")) &&
        parse_aim(parser, AT_PLACE, &clause->aim))
        return true;
    back_to(parser, start);
    clause->verb = VERB_MOVE_TOWARD;
    // The Infantry that a unit falls back on are its own.
    int aims = back && !parser->loading->is_old_game ? AT_ANY | AT_FRIEND : AT_ANY;
    if ((take(parser, "up? @toward") || take(parser, "up? to")) &&
        parse_aim(parser, aims, &clause->aim))
        return true;
    back_to(parser, start);
    clause->verb = VERB_RETREAT;
    if (take(parser, "away? from") && parse_aim(parser, AT_ENEMY, &clause->aim)) return true;
    back_to(parser, start);
    clause->aim = aim_at(AIM_CLOSEST, WHOSE_ENEMY);
    return parse_way_round(parser, clause);
}

// To go `up` a road is to follow it, but not so a hill.
static bool parse_road(Parser *parser, Where *road) {
    const Token *start = parser->at;
    if (next_is(parser, "on the road")) parser->at++;
    if ((parser->at == start && !take(parser, "along|by|down|up|via")) ||
        !next_is(parser, "the|a|any") || !parse_one_where(parser, road))
        return back_to(parser, start);
    const Scenario *scenario = parser->book->scenario;
    if (!scenario || token_is(start, "along") || tokens_include(start, parser->at, "road"))
        return true;
    PlaceId place = scenario_first_place(scenario, *road);
    return (place != NO_PLACE && scenario->places[place].path) || back_to(parser, start);
}

static bool parse_course(Parser *parser, Clause *clause, Course *course) {
    const Token *start = parser->at;
    if (take(parser, "in a? line abreast?")) return course->in_line = true;
    if (take(parser, "@forward")) return course->forward = true;
    if (course->aimed && clause->verb == VERB_MOVE_TOWARD &&
        next_is(parser, ",? but|and? stop|stopping|halting"))
        return take(parser, ",? but|and? stop|stopping|halting") && next_is_length(parser)
                   ? parse_length(parser, &clause->gap) && take(parser, "away|short")
                   : back_to(parser, start);
    if (take(parser, "@briskly") || parse_stride(parser, clause)) return true;
    Where road;
    if (parse_road(parser, &road)) {
        clause->road = road;
        return clause->follows_road = true;
    }
    if (!course->aimed && parse_destination(parser, course->back, clause))
        return course->aimed = true;
    if (!take(parser, "back|backwards|away")) return false;
    return course->back = true;
}

// Where a road is followed with no aim.
static void aim_at_baseline(const Parser *parser, bool back, Clause *clause) {
    const Scenario *scenario = parser->book->scenario;
    Side side = back ? parser->side : other_side(parser->side);
    clause->verb = VERB_MOVE_TOWARD;
    clause->aim.kind = AIM_PLACE;
    clause->aim.where.words = back ? "our baseline" : "the enemy baseline";
    if (scenario) clause->aim.where.place = (PlaceId)scenario->armies[side].baseline;
}

bool parse_rest_of_move(Parser *parser, const Token *verb, Clause *clause) {
    const Token *start = parser->at;
    clause->aim = aim_at(AIM_CLOSEST, WHOSE_ENEMY);
    Course course = {.back = phrase_starts("@retreats", verb, start) ||
                             phrase_starts("pulls|draws|backs", verb, start),
                     .forward = phrase_starts("pushes|presses forward|ahead", verb, start)};
    // `approaches the hill` and `follows the road` need no other word.
    clause->verb = VERB_MOVE_TOWARD;
    if (token_is(verb, "approach")) course.aimed = parse_aim(parser, AT_ANY, &clause->aim);
    while (parser->at - start < MAX_WORDS_A_RULE && parse_course(parser, clause, &course)) continue;
    bool advances = phrase_starts("@advances", verb, start);
    bool is_ahead = course.forward || clause->stride > 0;
    if (!course.aimed) {
        clause->verb = course.back ? VERB_RETREAT : VERB_MOVE_TOWARD;
        clause->aim = aim_at(is_ahead && !course.back ? AIM_NOTHING : AIM_CLOSEST, WHOSE_ENEMY);
        if (clause->follows_road) aim_at_baseline(parser, course.back, clause);
    }
    if (course.in_line && clause->verb != VERB_RETREAT) clause->verb = VERB_ADVANCE;
    clause->in_melee =
        (course.back || clause->verb == VERB_RETREAT) && !parser->loading->is_old_game;
    clause->walks = phrase_starts("@walks", verb, start);
    return !parser->failed &&
           (course.aimed || course.back || is_ahead || advances || clause->follows_road);
}

static bool parse_move(Parser *parser, Clause *clause) {
    const Token *verb = parser->at;
    if (next_is(parser, "follows|takes|uses the|a road|track")) {
        parser->at++;
        clause->follows_road = parse_one_where(parser, &clause->road);
        return clause->follows_road && parse_rest_of_move(parser, verb, clause);
    }
    return (take(parser, "@retreats") || take(parser, "@moves") || take(parser, "backs")) &&
           parse_rest_of_move(parser, verb, clause);
}

// `charges the closest enemy in the flank`, `attacks a flank`.
static bool parse_face_attacked(Parser *parser, Clause *clause) {
    // A charge strikes the face that the charger stands opposite.
    Trait behind = trait_of(TRAIT_IN_ARC, false);
    behind.amount = 1 << FACE_REAR;
    behind.reversed = true;
    if (next_is(parser, "in|on|from? the|its|their|a enemy? rear") && aim_picks_unit(&clause->aim))
        return take(parser, "in|on|from? the|its|their|a enemy? rear") &&
               filter_add(parser, &clause->aim.units, behind);
    if (!take(parser, "in|on|from? the|its|their|a? enemy? exposed|open? flank")) return true;
    take(parser, "or rear");
    clause->verb = VERB_FLANK;
    return true;
}

// To attack a place is to attack those who are on it or, with none there, to make for it.
void aim_at_holders(Parser *parser, Aim *aim) {
    Trait on = trait_of(TRAIT_PARTLY_ON, false);
    on.where = aim->where;
    aim->kind = AIM_CLOSEST;
    aim->text = "enemy there";
    filter_add(parser, &aim->units, on);
}

// To be `in range` of a charge is to be within its reach, and not a bowshot away.
static void ask_for_reach(Clause *clause) {
    Filter *units = &clause->aim.units;
    Trait *traits = (Trait *)units->traits;
    for (int i = 0; i < units->trait_count; i++) {
        const Trait *trait = &traits[i];
        if (trait->kind != TRAIT_IN_RANGE || trait->others || trait->negated || trait->reversed ||
            trait->amount != ANY_RANGE)
            continue;
        traits[i--] = traits[--units->trait_count];
        clause->only_now = true;
    }
}

static bool parse_verb(Parser *parser, Clause *clause) {
    const Token *start = parser->at;
    if (parse_action(parser, clause)) return true;
    Clause blank = *clause;
    for (size_t i = 0; i < sizeof VERBS / sizeof *VERBS; i++) {
        clause->verb = VERBS[i].verb;
        clause->in_melee = clause->verb == VERB_RETREAT && !parser->loading->is_old_game;
        if (!take(parser, VERBS[i].phrase)) continue;
        // `the enemy's flank` is no enemy.
        bool names_face =
            clause->verb == VERB_CHARGE && next_is(parser, "the|a? enemy? flank|rear");
        clause->aim = aim_at(AIM_CLOSEST, WHOSE_ENEMY);
        if (names_face || parse_aim(parser, VERBS[i].aims, &clause->aim))
            return clause->verb != VERB_CHARGE || parse_face_attacked(parser, clause);
        back_to(parser, start);
    }
    *clause = blank;
    return parse_move(parser, clause) || back_to(parser, start);
}

// Moving to an edge or a river is moving toward it, as no unit can stand there.
static bool holds_no_unit(const Parser *parser, const Where *where) {
    const Scenario *scenario = parser->book->scenario;
    if (!scenario || where->place == NO_PLACE) {
        PlaceId place =
            scenario && !where->several ? scenario_first_place(scenario, *where) : NO_PLACE;
        return place != NO_PLACE && holds_no_unit(parser, &(Where){.place = place});
    }
    const Place *place = &scenario->places[where->place];
    return where->place < EDGE_COUNT ||
           (place->path && !parser->loading->is_old_game &&
            bits_any(&scenario->rules->terrain_kinds[place->kind].barred));
}

// What `attacks` and an attack on a place leave unsaid, in the words of an explanation.
static bool parse_attack_asides(Parser *parser, Clause *clause) {
    static const char SHOOTERS[] = "( shooting troops shoot instead )";
    static const char NO_TARGET[] = "( with none , it moves toward";
    clause->attacks |= next_is(parser, SHOOTERS) && take(parser, SHOOTERS);
    if (!next_is(parser, NO_TARGET)) return true;
    Aim place = clause->aim;
    bool read = take(parser, NO_TARGET) && parse_place_aim(parser, &place) && take(parser, ")");
    clause->aim.where = place.where;
    return read;
}

bool parse_deed(Parser *parser, Clause *clause) {
    const Token *start = parser->at;
    bool is_old_game = parser->loading->is_old_game;
    bool attacks = next_is(parser, "@attacks") && !is_old_game;
    parser->has_other_unit = false;
    if (!parse_verb(parser, clause)) return false;
    take(parser, "@briskly?");
    Aim *aim = &clause->aim;
    clause->attacks = attacks && verb_is_hostile(clause->verb) &&
                      (clause->verb == VERB_CHARGE || parser->has_other_unit);
    if (verb_is_hostile(clause->verb) && !parse_attack_asides(parser, clause)) return false;
    if (clause->attacks) clause->shooters = shooting_troops(parser->book);
    if (verb_is_hostile(clause->verb) && aim->kind == AIM_PLACE) aim_at_holders(parser, aim);
    if (verb_is_hostile(clause->verb) && clause->verb != VERB_SHOOT && !is_old_game)
        ask_for_reach(clause);
    if (token_is(start, "guard") && clause->verb == VERB_SCREEN && aim->kind == AIM_PLACE &&
        !is_old_game)
        clause->verb = VERB_OCCUPY;
    if (aim->kind == AIM_MIDDLE && clause->verb != VERB_FACE) {
        clause->verb = VERB_MOVE_TOWARD;
        clause->attacks = false;
    }
    if (clause->verb == VERB_OCCUPY && holds_no_unit(parser, &aim->where))
        clause->verb = VERB_MOVE_TOWARD;
    if (verb_is_friendly(clause->verb) && aim->units.whose == WHOSE_ENEMY)
        return refuse(parser, start, "A unit screens or supports its own side, not the enemy.");
    return aim->units.whose != WHOSE_OURS || !verb_is_hostile(clause->verb) ||
           refuse(parser, start, "A unit cannot attack its own side.");
}

bool next_is_deed(const Parser *parser) {
    Parser ahead = *parser;
    if (take_declared_verb(&ahead)) return true;
    for (size_t i = 0; i < sizeof VERBS / sizeof *VERBS; i++)
        if (next_is(parser, VERBS[i].phrase)) return true;
    return next_is(parser, "@moves") || next_is(parser, "@retreats") || next_is(parser, "uses");
}
