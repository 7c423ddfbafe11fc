// Phrases that name places.
#include "rules/where.h"
#include "language/conditions/descriptions.h"
#include "language/syntax/phrase.h"

bool parse_side(Parser *parser, Side *side) {
    const Term *term = take_term(parser, TERM_SIDE);
    if (term) *side = (Side)term->id;
    return term != NULL;
}

bool parse_edge(Parser *parser, Edge *edge) {
    static const char *const EDGES[] = {
        "the? north|northern table? edge", "the? east|eastern table? edge",
        "the? south|southern table? edge", "the? west|western table? edge"};
    int found = TAKE_ANY(parser, EDGES);
    if (found < 0) return false;
    *edge = (Edge)found;
    if (next_is(parser, "of the table")) take(parser, "of the table");
    return true;
}

static bool parse_baseline(Parser *parser, Where *where) {
    const Token *start = parser->at;
    Side side = parser->side;
    bool theirs = take(parser, "the? enemy @baseline");
    if (!theirs && !take(parser, "our|its|their|my|own|home own? @baseline") &&
        !take(parser, "the own? baseline") &&
        !(parse_side(parser, &side) && take(parser, "baseline")))
        return back_to(parser, start);
    if (side == NO_SIDE)
        return refuse(parser, start,
                      "This could be either side's baseline. Write the rule once for Red and once "
                      "for Blue, or name the side: \"Red's baseline\".");
    if (parser->voice == VOICE_OPPONENT && !parser->loading->is_old_game &&
        phrase_starts("their", start, parser->at) && !token_is(start + 1, "own") &&
        start - parser->document->tokens.items >= 2 &&
        phrase_starts(
            "advance|push|press|charge|attack|rush|move|go|head|march|ride toward|to|for|on",
            start - 2, start))
        return refuse(
            in_two_minds(parser), start,
            "\"their\" could be either side's. Write \"our baseline\" or \"the enemy baseline\".");
    const Scenario *scenario = parser->book->scenario;
    *where = NOWHERE;
    where->words = theirs ? "the enemy baseline" : "our baseline";
    if (side != parser->side || phrase_starts("red|blue", start, parser->at))
        where->words = side == RED ? "Red's baseline" : "Blue's baseline";
    if (scenario)
        where->place = (PlaceId)scenario->armies[theirs ? other_side(side) : side].baseline;
    return true;
}

// How many pieces of terrain are of some kinds, and the first of them.
static int count_terrain(const Scenario *scenario, TerrainKinds kinds, PlaceId *first) {
    int count = 0;
    for (PlaceId id = scenario->place_count - 1; id >= 0; id--) {
        const Place *place = &scenario->places[id];
        if (place->role != PLACE_TERRAIN || !(kinds >> place->kind & 1)) continue;
        *first = id;
        count++;
    }
    return count;
}

PlaceId scenario_first_place(const Scenario *scenario, Where where) {
    if (where.several) return where.several[0];
    count_terrain(scenario, where.kinds, &where.place);
    return where.place;
}

// `the wood` is the place of that name if there is one, and `woods` or `a wood` is any.
static bool parse_named(Parser *parser, bool prefer_place, Where *where) {
    const Token *start = parser->at;
    bool definite = next_is(parser, "the");
    const Term *term = NULL;
    if (next_is(parser, "a|any") && take(parser, "a|any"))
        term = take_term(parser, TERM_TERRAIN_KIND);
    bool indefinite = term != NULL;
    if (!term) back_to(parser, start);
    if (!term) term = take_term(parser, TERM_TERRAIN_KIND | TERM_PLACE);
    if (!term) return false;
    const Term *place = rulebook_find(parser->book, TERM_PLACE, term->key);
    if (place && !indefinite && (definite || prefer_place)) term = place;
    *where = term->kind == TERM_PLACE ? where_at(term->id)
                                      : (Where){.place = NO_PLACE, .kinds = 1U << term->id};
    if (where->kinds && !definite) where->words = arena_format(parser->arena, "any %s", term->name);
    const Scenario *scenario = parser->book->scenario;
    if (!definite || !where->kinds || !scenario || parser->voice == VOICE_MODIFIER ||
        count_terrain(scenario, where->kinds, &(PlaceId){0}) > 0)
        return true;
    return refuse(parser, start,
                  "The scenario \"%s\" has no %s. For a rule that may not apply on every table, "
                  "write \"any %s\".",
                  scenario->name, term->name, term->name);
}

// The kinds of terrain that some modifier asks the target to be in.
static TerrainKinds sheltering_kinds(const Condition *condition) {
    TerrainKinds kinds = 0;
    for (int i = 0; condition && condition->kind <= CONDITION_ANY && i < condition->part_count; i++)
        kinds |= sheltering_kinds(&condition->parts[i]);
    bool of_target =
        condition && condition->kind == CONDITION_ROLE && condition->role == ROLE_TARGET;
    const Trait *on = of_target ? filter_place(&condition->units) : NULL;
    return on && !on->negated ? kinds | on->where.kinds : kinds;
}

static bool parse_cover(Parser *parser, Where *where) {
    const Scenario *scenario = parser->book->scenario;
    if (parser->voice != VOICE_OPPONENT || !next_is(parser, "cover")) return false;
    *where = NOWHERE;
    for (int i = 0; scenario && i < scenario->rules->modifiers.count; i++)
        where->kinds |= sheltering_kinds(scenario->rules->modifiers.items[i].condition);
    // Rules may give none, and an opponent for any game must still load with them.
    return take(parser, "cover");
}

static bool parse_any_item(Parser *parser, bool prefer_place, Where *where) {
    Edge edge;
    if (parse_edge(parser, &edge)) {
        *where = where_at((PlaceId)edge);
        return true;
    }
    if (parse_baseline(parser, where) || parse_named(parser, prefer_place, where) ||
        parse_cover(parser, where))
        return true;
    if (parser->voice == VOICE_OPPONENT && next_is(parser, "any terrain")) {
        *where = (Where){.place = NO_PLACE, .kinds = (TerrainKinds)~0U};
        return take(parser, "any terrain");
    }
    if (!take(parser, "the|a|any? objective")) return false;
    const Scenario *scenario = parser->book->scenario;
    *where = NOWHERE;
    if (scenario && parser->voice == VOICE_OPPONENT)
        *where = scenario_objectives(scenario, parser->arena);
    else if (scenario)
        where->place = scenario->objective;
    where->objective = true;
    where->words = "an objective";
    return true;
}

static bool parse_item(Parser *parser, bool prefer_place, Where *where) {
    const Token *start = parser->at;
    if (!parse_any_item(parser, prefer_place, where)) return false;
    if (!where->words) where->words = tokens_typed(parser->arena, start, parser->at);
    return true;
}

bool parse_one_where(Parser *parser, Where *where) { return parse_item(parser, false, where); }

bool parse_place(Parser *parser, PlaceId *place) {
    const Token *start = parser->at;
    Where where = NOWHERE;
    if (!parse_item(parser, true, &where)) return false;
    *place = where.place;
    if (!where.kinds || !parser->book->scenario) return true;
    int count = count_terrain(parser->book->scenario, where.kinds, place);
    return count == 1 || refuse(parser, start, "The table has %s of these. Name one place.",
                                count ? "several" : "none");
}

typedef struct {
    Where items[MAX_NESTING];
    int count;
    bool all;
} WhereList;

// Kinds joined by `or` need only one item between them.
static void list_add(Arena *arena, WhereList *list, Where where, bool all) {
    list->all |= all;
    for (int i = 0; i < list->count && where.kinds && !all; i++)
        if (list->items[i].kinds) {
            list->items[i].kinds |= where.kinds;
            list->items[i].words =
                arena_format(arena, "%s or %s", list->items[i].words, where.words);
            return;
        }
    list->items[list->count++] = where;
}

// Commas count only in a list that ends with `and` or `or`.
static void parse_more(Parser *parser, WhereList *list) {
    const Token *settled = parser->at;
    WhereList longer = *list;
    while (next_is(parser, ",|and|or|nor")) {
        take(parser, ",?");
        bool all = take(parser, "and");
        bool joined = all || take(parser, "or|nor");
        Where where;
        if (!parse_item(parser, false, &where)) break;
        // In `on the hill and the wood is empty`, the wood starts another clause.
        if (next_is(parser, "is empty")) break;
        if (longer.count == MAX_NESTING) {
            refuse_limit(parser, parser->at - 1, MAX_NESTING, "places in one list");
            break;
        }
        list_add(parser->arena, &longer, where, all);
        if (!joined) continue;
        *list = longer;
        settled = parser->at;
    }
    back_to(parser, settled);
}

static Where any_of(Parser *parser, const WhereList *list) {
    const Scenario *scenario = parser->book->scenario;
    PlaceId *places = NULL;
    int count = 0;
    for (int i = 0; scenario && i < list->count; i++) {
        int cursor = 0;
        for (PlaceId place; (place = where_next(scenario, &list->items[i], &cursor)) != NO_PLACE;)
            *ARENA_PUSH(parser->arena, places, count) = place;
    }
    *ARENA_PUSH(parser->arena, places, count) = NO_PLACE;
    const char *words = list->items[0].words;
    for (int i = 1; i < list->count; i++)
        words = arena_format(parser->arena, "%s or %s", words, list->items[i].words);
    return (Where){.place = NO_PLACE, .several = places, .words = words};
}

static bool parse_list(Parser *parser, bool merges, Where *where) {
    const Token *start = parser->at;
    WhereList list = {.count = 1};
    if (next_is(parser, "both|either")) parser->at++;
    if (!parse_item(parser, false, &list.items[0])) return back_to(parser, start);
    parse_more(parser, &list);
    *where = list.items[0];
    if (list.count == 1) return !parser->failed;
    if (merges && !list.all && parser->voice == VOICE_OPPONENT) {
        *where = any_of(parser, &list);
        return !parser->failed;
    }
    PlaceRun *run = parser->places;
    if (!run || (run->list && run->list != start))
        return refuse(parser, start, "Only one place can be named here. Write a rule for each.");
    run->list = start;
    run->count = list.count;
    run->all = list.all;
    *where = list.items[run->pick];
    return !parser->failed;
}

bool parse_where(Parser *parser, Where *where) { return parse_list(parser, false, where); }
bool parse_any_where(Parser *parser, Where *where) { return parse_list(parser, true, where); }

bool parse_holder(Parser *parser, Where *where) {
    static const char *const HOLDERS[] = {"held|controlled|occupied by us",
                                          "held|controlled by our|its|their own? side",
                                          "ours",
                                          "in our hands",
                                          "under our control",
                                          "held|controlled|occupied by the? enemy",
                                          "enemy held|controlled|occupied",
                                          "theirs",
                                          "in enemy hands",
                                          "under enemy control"};
    const Token *start = parser->at;
    bool unheld = take(parser, "not yet|already?");
    int holder = TAKE_ANY(parser, HOLDERS);
    if (holder < 0) return back_to(parser, start);
    where->unheld = unheld;
    where->holder = holder < 5 ? WHOSE_OURS : WHOSE_ENEMY;
    return true;
}

bool parse_held_where(Parser *parser, Where *where) {
    const Token *start = parser->at;
    Where held = NOWHERE;
    if (next_is(parser, "a|any? unheld|uncontrolled|unclaimed|uncaptured")) {
        take(parser, "a|any? unheld|uncontrolled|unclaimed|uncaptured");
        held = (Where){.holder = WHOSE_OURS, .unheld = true};
    } else if (next_is(parser, "a|any|the? enemy held|controlled")) {
        take(parser, "a|any|the? enemy held|controlled");
        held.holder = WHOSE_ENEMY;
    }
    if (!parse_any_where(parser, where)) return back_to(parser, start);
    const Token *after = parser->at;
    take(parser, "that|which?");
    bool theirs = take(parser, "the enemy");
    if (theirs || take(parser, "we|it")) {
        bool unheld = take(parser, "do not yet|already?");
        if (take(parser, "holds|controls|owns"))
            held = (Where){.holder = theirs ? WHOSE_ENEMY : WHOSE_OURS, .unheld = unheld};
        else
            back_to(parser, after);
    } else if (!take(parser, parser->at > after ? "is" : "") || !parse_holder(parser, &held)) {
        back_to(parser, after);
    }
    where->holder = held.holder;
    where->unheld = held.unheld;
    return !parser->failed;
}
