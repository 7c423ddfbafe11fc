// Armies, and how their units come on and leave, said as sentences.
#include "language/syntax/phrase.h"
#include "language/syntax/sayings.h"

#include <string.h>

#define COMPASS "north|east|south|west"

static const char *const POINTS[] = {"north", "east", "south", "west"};

static int point_of(const char *word) {
    int point = 0;
    while (point < EDGE_COUNT && strncmp(word, POINTS[point], 3) != 0) point++;
    return point;
}

// The first edge that the file names after naming a side, other than to leave by; or `EDGE_COUNT`.
static int edge_named_for(const Document *document, const char *side) {
    bool is_its = false;
    bool leaves = false;
    const Token *end = document->tokens.items + fewer(document->tokens.count, 4 * MAX_WORDS_A_RULE);
    for (const Token *token = document->start; token < end; token++) {
        if (phrase_starts("red|blue", token, end))
            is_its = (token->stem[0] == 'r') == (*side == 'R');
        leaves =
            (leaves && !token->starts_line) || phrase_starts("leave|exit|off|wins", token, end);
        if (is_its && !leaves &&
            phrase_starts(COMPASS "|northern|eastern|southern|western table? edge", token, end))
            return point_of(token->stem);
    }
    return EDGE_COUNT;
}

static int baseline_of(const Saying *saying, const char *side) {
    const Scenario *scenario = saying->rules ? saying->rules->book->scenario : NULL;
    if (!side || !scenario) return EDGE_COUNT;
    const Army *army = &scenario->armies[*side == 'R' ? RED : BLUE];
    if (army->entry_count > 0) return (int)army->baseline;
    int own = edge_named_for(saying->document, side);
    int theirs = edge_named_for(saying->document, *side == 'R' ? "Blue" : "Red");
    if (own == EDGE_COUNT && theirs == EDGE_COUNT) return *side == 'R' ? EDGE_NORTH : EDGE_SOUTH;
    return own < EDGE_COUNT ? own : (theirs + 2) % EDGE_COUNT;
}

const char *baseline_word(const Saying *saying, const char *side) {
    return POINTS[baseline_of(saying, side) % EDGE_COUNT];
}

static const char *say_edge(const Saying *saying, int edge) {
    return edge < EDGE_COUNT ? SAY(saying, "the %s edge", POINTS[edge]) : NULL;
}

const char *pull_edge(Saying *saying, const char *side) {
    const Idea *point = pull(saying, COMPASS);
    const Idea *edge = pull(saying, point ? "edge|baseline|flank" : "edge|baseline");
    if (point && !edge && idea_is(point + (point + 1 < saying->end), "side")) pull(saying, "side");
    if (point) return say_edge(saying, point_of(point->word));
    if (!edge) return NULL;
    bool is_theirs = is_among(edge->follows, "enemy|opposite") && pull(saying, "enemy|opposite");
    if (is_among(edge->follows, "SIDE") && side) is_theirs = strcmp(edge[-1].text, side) != 0;
    if (is_among(edge->follows, "SIDE") && find_left(saying, "SIDE") == edge - 1)
        pull(saying, "SIDE");
    int own = baseline_of(saying, side);
    saying->is_muddled |= own == EDGE_COUNT;
    return say_edge(saying, own == EDGE_COUNT || !is_theirs ? own : (own + 2) % EDGE_COUNT);
}

static const char *pull_side(Saying *saying) {
    const Idea *side = pull(saying, "SIDE");
    if (side) return side->text;
    return saying->section == SECTION_RED    ? "Red"
           : saying->section == SECTION_BLUE ? "Blue"
                                             : saying->earlier.side;
}

static void pull_run(Saying *saying, const Idea *first, const Idea *end) {
    int kept = 0;
    for (int i = 0; i < saying->rest_count; i++)
        if (saying->rest[i] < first || saying->rest[i] >= end)
            saying->rest[kept++] = saying->rest[i];
    saying->rest_count = kept;
}

typedef struct {
    const char *text; // `2 Cavalry and 1 Warband`, or NULL.
    int plain;        // `4 units`.
    int count;        // Of those that have types.
} Groups;

// An army is of types, so a keyword must stand for just one; and `foot` is Infantry.
static const char *one_type(const Saying *saying, const Idea *idea) {
    if (!idea->term || idea->term->kind == TERM_TYPE) return idea->text;
    const Rulebook *book = saying->rules->book;
    const Term *infantry = rulebook_find(book, TERM_TYPE, "infantry");
    if (infantry && !strcmp(idea->term->key, "foot")) return infantry->name;
    Bits types = rulebook_types(book, idea->term);
    const char *name = NULL;
    for (int id = 0; id < saying->rules->type_count; id++)
        if (bits_has(&types, (unsigned)id))
            name = name ? idea->text : saying->rules->types[id].name;
    return name ? name : idea->text;
}

// One type, with the number before it or after it. Troops that have none are all of their type,
// unless `a` counts them.
static void pull_group(Saying *saying, const Idea *type, Groups *groups, bool is_list) {
    const Idea *first = type;
    while (first > saying->at &&
           (idea_is(first - 1, "SIDE|more|other|fresh|x") ||
            (idea_is(first - 1, "unit|of") && idea_is(first, "of|TYPE|SIDE"))))
        first--;
    const Idea *count = first > saying->at && idea_is(first - 1, "NUMBER") &&
                                !is_among(first[-1].follows, "in|roll")
                            ? --first
                            : NULL;
    const Idea *end = type + 1;
    const char *name = type->text;
    if (end < saying->end && idea_is(end, "TYPE") && type->term && type->term->kind == TERM_KEYWORD)
        name = SAY(saying, "%s %s", name, end++->text);
    else
        name = one_type(saying, type);
    end += ideas_fit("unit?", end, saying->end);
    if (!count && end < saying->end && idea_is(end, "FACTOR")) count = end++;
    if (!count && ideas_fit("x NUMBER", end, saying->end) > 0) count = (end += 2) - 1;
    bool is_more =
        ideas_fit("NUMBER? SIDE? more|other|fresh", first, end) > 0 || (count && count->sign > 0);
    bool is_one = count || is_list || type->is_single || first->is_single || idea_is(first, "unit");
    const char *text = SAY(saying, "%s %s%s",
                           count           ? count->text
                           : *saying->each ? saying->each
                           : is_one        ? "1"
                                           : "all",
                           is_more && is_one ? "more " : "", name);
    groups->text = groups->text ? SAY(saying, "%s, %s", groups->text, text) : text;
    groups->count += count ? (int)count->value : 1;
    for (const Idea *idea = first; idea < end && !saying->earlier.side; idea++)
        if (idea_is(idea, "SIDE")) saying->earlier.side = idea->text;
    pull_run(saying, first, end);
}

static Groups pull_groups(Saying *saying, bool is_list) {
    Groups groups = {0};
    for (const Idea *type; (type = find_left(saying, "TYPE"));)
        pull_group(saying, type, &groups, is_list);
    for (int i = 0; i < saying->rest_count && !groups.plain; i++) {
        const Idea *idea = saying->rest[i];
        int length = ideas_fit("NUMBER of? SIDE? more|other? random? unit", idea, saying->end);
        if (length < 0) length = ideas_fit("NUMBER of it", idea, saying->end);
        if (length > 0) groups.plain = (int)idea->value, pull_run(saying, idea, idea + length);
    }
    return groups;
}

// `Red has 3 Infantry and a Warband`, `Each side gets 5 units`.
const char *say_army(Saying *saying) {
    bool is_both = !find_left(saying, "SIDE") && find_left(saying, "each|both");
    const char *side = is_both ? "Red" : pull_side(saying);
    is_both |= find_left(saying, "each|both") && pull(saying, "SIDE");
    // `2 units each of Infantry and Cavalry`.
    const Idea *count = find_left(saying, "NUMBER");
    int length = count ? ideas_fit("NUMBER unit? each of TYPE", count, saying->end) : -1;
    saying->each = length > 0 ? pull(saying, "NUMBER")->text : "";
    if (length > 0) pull(saying, "unit");
    Groups groups = pull_groups(saying, true);
    saying->each = "";
    // `Red has 6 units, and Blue has 4`.
    if (!groups.text && !groups.plain && saying->musters && find_left(saying, "NUMBER"))
        groups.plain = (int)pull(saying, "NUMBER")->value;
    if (saying->document->kind != FILE_SCENARIO || !side || (!groups.text && !groups.plain) ||
        (groups.text && groups.plain && groups.plain != groups.count) ||
        (groups.text && strstr(groups.text, " more ")) ||
        !is_spent(saying, "side|get|only|both|take|roll|random|+|table"))
        return NULL;
    const char *army = groups.text ? groups.text : SAY(saying, "%d units, rolled", groups.plain);
    return is_both ? SAY(saying, "Red:\n  Army: %s\nBlue:\n  Army: %s", army, army)
                   : SAY(saying, "%s:\n  Army: %s", side, army);
}

// `north of the river`, `in the south half`: so far from that edge.
const char *say_beyond(const Saying *saying, const char *point, const Idea *place) {
    int edge = point_of(point);
    const Scenario *scenario = saying->rules ? saying->rules->book->scenario : NULL;
    if (!scenario || edge == EDGE_COUNT) return NULL;
    Vec middle = {scenario->width / 2, scenario->depth / 2};
    Bounds bounds = {middle, middle};
    PlaceId id = place ? NO_PLACE : 0;
    for (PlaceId i = scenario->place_count - 1; place && i >= EDGE_COUNT; i--)
        if (place->term->kind == TERM_PLACE ? i == place->term->id
                                            : scenario->places[i].role == PLACE_TERRAIN &&
                                                  scenario->places[i].kind == place->term->id)
            bounds = scenario->places[id = i].outline.bounds;
    const Length gaps[] = {scenario->depth - bounds.high.y, scenario->width - bounds.high.x,
                           bounds.low.y, bounds.low.x};
    Text text = {0};
    length_write(&text, gaps[edge] / saying->rules->book->scale, scenario->measure);
    const char *zone = SAY(saying, "within %s of %s", text_string(&text), say_edge(saying, edge));
    text_free(&text);
    return id == NO_PLACE ? NULL : zone;
}

static const char *pull_place(Saying *saying) {
    const Idea *place = pull(saying, "PLACE");
    return !place                                           ? NULL
           : place->term && place->term->kind == TERM_PLACE ? place->text
                                                            : SAY(saying, "the %s", place->text);
}

// A corner is a quarter of the table.
static const char *say_corner(Saying *saying) {
    const Scenario *scenario = saying->rules ? saying->rules->book->scenario : NULL;
    const Idea *north = pull(saying, "north|south");
    const Idea *east = pull(saying, "east|west");
    if (!scenario || !north || !east) return NULL;
    double unit = 2 * measure_size(scenario->measure) * saying->rules->book->scale;
    int width = (int)(scenario->width / unit);
    int depth = (int)(scenario->depth / unit);
    int x = idea_is(east, "east") ? width : 0;
    int y = idea_is(north, "north") ? depth : 0;
    const char *name = SAY(saying, "the %s-%s corner", north->word, east->word);
    saying->preamble = SAY(saying, "Positions:\n  %s: from (%d, %d) to (%d, %d)\n", name, x, y,
                           x + width, y + depth);
    return SAY(saying, "in %s", name);
}

// An edge has no room, so to deploy along one is to be near it.
static const char *pull_zone(Saying *saying, const char *side) {
    const Idea *point = find_left(saying, COMPASS);
    const Idea *place = find_left(saying, "PLACE");
    bool is_half = find_left(saying, "FACTOR") && find_left(saying, "FACTOR")->value == 0.5;
    if (is_half ||
        (place && (point || find_left(saying, "rear|bank")) && !find_left(saying, "edge|LENGTH"))) {
        pull_all(saying, COMPASS "|FACTOR|rear|bank|side");
        pull(saying, "PLACE");
        return say_beyond(saying, point ? point->word : baseline_word(saying, side),
                          is_half ? NULL : place);
    }
    if (pull(saying, "corner")) return say_corner(saying);
    const Idea *length = pull(saying, "LENGTH");
    const char *edge = pull_edge(saying, side);
    const char *where = edge ? edge : pull_place(saying);
    if (!where || (length && length->comparison > EXACTLY)) return NULL;
    // Nobody fits on a bridge, so to be at one is to be near it.
    if (!length && !edge && place && is_among(place->follows, "at|by|near|touching"))
        return pull(saying, "near|touching"), SAY(saying, "within 6\" of %s", where);
    return length || edge ? SAY(saying, "within %s of %s", length ? length->text : "6\"", where)
                          : SAY(saying, "in %s", where);
}

static const char *say_score(const Saying *saying, const Idea *score) {
    if (!score) return "";
    return score->high > score->value
               ? SAY(saying, " on a roll of %s to %d", score->text, (int)score->high)
               : SAY(saying, " on a roll of %s%s", score->text,
                     score->comparison == AT_LEAST  ? "+"
                     : score->comparison == AT_MOST ? " or less"
                                                    : "");
}

// With no edge named, a side's units come on at its own.
static const char *pull_ways(Saying *saying, const char *side) {
    const Idea *place = find_left(saying, "PLACE");
    const char *spot = pull_place(saying);
    const char *edge = pull_edge(saying, side);
    bool is_inland = place && !edge && is_among(place->follows, "in|from|within") &&
                     strcmp(spot, "the road") != 0;
    if (is_inland) return SAY(saying, "in %s%s", spot, say_score(saying, pull(saying, "NUMBER")));
    if (!edge) edge = say_edge(saying, baseline_of(saying, side));
    if (!edge && !spot) return NULL;
    const Idea *score = find_left(saying, "NUMBER");
    const char *ways =
        SAY(saying, "%s%s%s%s%s%s", spot ? "by " : "", spot ? spot : "", spot && edge ? " " : "",
            edge ? "at " : "", edge ? edge : "", say_score(saying, pull(saying, "NUMBER")));
    if (score && score->value == 1 && score->comparison != AT_LEAST && score->high < 6 &&
        find_left(saying, COMPASS) && !find_left(saying, "NUMBER") && pull(saying, "otherwise"))
        return SAY(saying, "%s, or at %s on a roll of %d+", ways, pull_edge(saying, side),
                   (int)score->high + 1);
    while (find_left(saying, COMPASS) && find_left(saying, "NUMBER")) {
        edge = pull_edge(saying, side);
        ways = SAY(saying, "%s, or at %s%s", ways, edge, say_score(saying, pull(saying, "NUMBER")));
        pull(saying, "or");
    }
    return ways;
}

// `when Red loses a unit`, up to a comma, or to the units that it calls.
static const char *pull_signal(Saying *saying, const char *side) {
    const Idea *opener = saying->at;
    while (opener < saying->end &&
           (!idea_is(opener, "when|if|after") || ideas_fit("when TURN", opener, saying->end) > 0 ||
            ideas_fit("after|if TURN|roll", opener, saying->end) > 0 ||
            ideas_fit("if it|SIDE roll", opener, saying->end) > 0))
        opener++;
    if (opener == saying->end) return "";
    const Idea *end = opener + 1;
    while (end < saying->end && !idea_is(end, ",|then|:|;")) end++;
    for (; end > opener + 1; end--) {
        Saying condition = *saying;
        condition.at = opener + 1;
        condition.end = end;
        condition.rest_count = 0;
        const char *text = say_side_condition(&condition, side);
        if (!text) continue;
        for (const Idea *idea = end - 1; idea > opener; idea--)
            if (idea_is(idea, "SIDE") && ideas_fit("SIDE side? has? lose|is|down", idea, end) > 0)
                saying->earlier.side = idea->text;
        pull_run(saying, opener, end);
        return SAY(saying, " when %s", text);
    }
    return NULL;
}

static const char *pull_facing(Saying *saying) {
    for (int i = 0; i + 1 < saying->rest_count; i++) {
        const Idea *idea = saying->rest[i];
        if (ideas_fit("against " COMPASS, idea, saying->end) < 0) continue;
        pull_run(saying, idea, idea + 2);
        return SAY(saying, ", facing %s", idea[1].word);
    }
    return "";
}

// `do not arrive until turn 3` is to arrive on it.
static const Idea *pull_turn(Saying *saying) {
    const Idea *turn = pull(saying, "TURN");
    if (!turn) return NULL;
    saying->is_muddled |= turn->high > turn->value || is_among(turn->follows, "by");
    if (is_among(turn->follows, "until|before") &&
        !(find_left(saying, "PLACE") && find_left(saying, "enter")) && pull(saying, "not"))
        pull(saying, "before");
    return turn;
}

static const char *say_each_roll(Saying *saying, const char *where, const char *side) {
    const char *each = find_left(saying, "each") && where && strstr(where, "roll of") &&
                               !find_left(saying, "eachturn")
                           ? ", rolling for each"
                           : "";
    if (find_left(saying, "SIDE") && !strcmp(find_left(saying, "SIDE")->text, side))
        pull(saying, "SIDE");
    return each;
}

static const char *say_own_entry(Saying *saying) {
    Saying named = *saying;
    const char *signal =
        saying->document->kind == FILE_SCENARIO ? pull_signal(saying, pull_side(&named)) : NULL;
    if (!signal) return NULL;
    // Units that wait for a signal come on in their side's next turn anyway.
    if (*signal) pull(saying, "nextturn");
    const char *side = *signal && !find_left(saying, "SIDE") && saying->earlier.side
                           ? saying->earlier.side
                           : pull_side(saying);
    const Idea *turn = pull_turn(saying);
    Groups groups = pull_groups(saying, false);
    if (find_left(saying, "reserve")) pull_all(saying, "deploy|hold|keep");
    bool marches = find_left(saying, "move") &&
                   (find_left(saying, COMPASS "|edge") || (turn && groups.text)) &&
                   !find_left(saying, "may|LENGTH");
    bool arrives = pull_all(saying, "arrive|enter|reserve") || marches || turn || *signal;
    if (!side || (groups.text && groups.plain && groups.plain != groups.count) ||
        (!arrives && !pull_all(saying, "deploy|hold|defend") && !groups.text &&
         !find_left(saying, "LENGTH") && !saying->deploys))
        return NULL;
    if (!groups.text && !groups.plain && arrives && !marches && !find_left(&named, "arrive|enter"))
        return NULL;
    if (arrives && !groups.text && !groups.plain && !turn && !*signal &&
        find_left(&named, "reserve"))
        return NULL;
    const char *facing = pull_facing(saying);
    const char *where = arrives ? pull_ways(saying, side) : pull_zone(saying, side);
    const char *each = say_each_roll(saying, where, side);
    if (where && strstr(where, "roll of")) pull_all(saying, "eachturn");
    if (!where ||
        !is_spent(saying,
                  arrives
                      ? "side|unit|others|get|take|through|roll|die|DICE|must|table|ormore|after|"
                        "turnstart|if|move|until|into|that|but|when"
                      : "side|unit|others|must|table|within|through|hold|get|game|only|into"))
        return NULL;
    const char *units = groups.text    ? groups.text
                        : groups.plain ? SAY(saying, "%d units", groups.plain)
                                       : "the rest";
    if (!arrives) return SAY(saying, "%s:\n  %s deploy %s%s.", side, units, where, facing);
    int first = turn ? (int)turn->value + is_among(turn->follows, "after") : 1;
    return SAY(saying, "%s:\n  %s turn %d, %s arrive %s%s%s%s.", side,
               strstr(where, "roll of") || *signal ? "From" : "On", first, units, where, each,
               facing, signal);
}

// `Both sides deploy within 6" of their own edge`.
const char *say_entry(Saying *saying) {
    if (find_left(saying, "SIDE") || ideas_fit("both|each|all? side", saying->at, saying->end) < 0)
        return say_own_entry(saying);
    pull(saying, "both");
    Saying blue = *saying;
    saying->section = SECTION_RED;
    blue.section = SECTION_BLUE;
    const char *first = say_own_entry(saying);
    const char *second = say_own_entry(&blue);
    return first && second ? SAY(saying, "%s\n%s", first, second) : NULL;
}

// Under a heading of its own, a rule would replace those of the scenario that this is based on.
static const char *say_special_rule(const Saying *saying, const char *sentence) {
    if (saying->document->kind != FILE_SCENARIO) return NULL;
    return SAY(saying, "Special rules:\n  %s%s.", saying->document->base ? "Also, " : "", sentence);
}

static const char *say_way_out(Saying *saying) {
    const Idea *verb = pull(saying, "leave|return|off");
    bool returns = idea_is(verb, "return") ||
                   (!verb && find_left(saying, "eliminate") && pull(saying, "arrive"));
    const char *side = pull_side(saying);
    const Idea *type = pull(saying, "TYPE");
    const Idea *turn = returns ? NULL : pull(saying, "TURN");
    bool must = turn && is_among(turn->follows, "by|endof") && pull(saying, "must");
    if (!verb && !returns) return NULL;
    const char *times =
        returns && find_left(saying, "times|FACTOR")
            ? SAY(saying, ", up to %d times each",
                  find_left(saying, "NUMBER|FACTOR") ? (int)pull(saying, "NUMBER|FACTOR")->value
                                                     : 1)
        : returns && pull(saying, "when") ? ", once each"
                                          : "";
    if (!returns && find_left(saying, "PLACE") && !find_left(saying, COMPASS) &&
        strcmp(find_left(saying, "PLACE")->text, "road") != 0)
        return NULL;
    const char *way = returns || find_left(saying, COMPASS "|edge|baseline|PLACE")
                          ? pull_ways(saying, side)
                          : NULL;
    if (!way || (!returns && !strncmp(way, "in ", 3)) || (!must && find_left(saying, "must")) ||
        (turn && !must && !is_among(turn->follows, "from|after")) ||
        !is_spent(
            saying,
            returns
                ? "unit|eliminate|perish|lose|side|nextturn|roll|times|that|reserve|table|game|only"
                : "unit|side|table|through|move|off|endof|ormore|after"))
        return NULL;
    const char *units =
        SAY(saying, "%s%s%s", side ? side : "", side ? " " : "", type ? type->text : "units");
    if (returns)
        return say_special_rule(saying,
                                SAY(saying, "Eliminated %s return %s%s", units, way, times));
    const char *when =
        !turn ? "" : SAY(saying, " %s turn %d", must ? "by" : turn->follows, (int)turn->value);
    return say_special_rule(
        saying, SAY(saying, "%s %s leave %s%s", units, must ? "must" : "may", way, when));
}

// `must stay within 6" of the hill`, `may not leave the town until turn 5`.
static const char *say_tether(Saying *saying) {
    saying->rest_count = 0;
    if (!take_apart(saying)) return NULL;
    bool is_free = find_left(saying, "may") && !find_left(saying, "not");
    bool stays =
        pull(saying, "stay|survive|keep") || (pull(saying, "not") && pull(saying, "leave"));
    Circumstance *bounds = NULL;
    const char *when = "";
    for (Circumstance *part = saying->circumstances;
         part < saying->circumstances + saying->circumstance_count; part++) {
        if (part->kind == IN_TURNS && !*when)
            when = SAY(saying, " if %s", part->text);
        else if (!bounds && !part->negated &&
                 (part->kind == IS_PLACED ||
                  (part->kind == IS_SO && !strncmp(part->text, "is within", 9))))
            bounds = part;
        else
            return NULL;
    }
    if (!stays || is_free || !bounds || !is_spent(saying, "must|pergame")) return NULL;
    const char *where = bounds->kind == IS_PLACED ? SAY(saying, "in %s", bounds->text)
                                                  : bounds->text + strlen("is ");
    return say_special_rule(saying,
                            SAY(saying, "%s must stay %s%s", pull_subject(saying), where, when));
}

const char *say_special(Saying *saying) {
    Saying trial = *saying;
    const char *plain = find_left(saying, "not") ? NULL : say_way_out(&trial);
    return plain ? plain : say_tether(saying);
}
