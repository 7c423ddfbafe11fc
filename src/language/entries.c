// Sentences that say how units come to be on the table.
#include "language/descriptions.h"
#include "language/recruits.h"
#include "language/scenario.h"

enum { MOST_GROUPS = MAX_NESTING };

// `2 units`, `1 Cavalry and 2 Warband`: the groups that share one way of coming on.
typedef struct {
    Enlistment units[MOST_GROUPS]; // `base` is `NO_TYPE` for plain `units`.
    int counts[MOST_GROUPS];
    int count;
} Groups;

static bool parse_group(Parser *parser, Enlistment *unit, int *count) {
    *unit = (Enlistment){.base = NO_TYPE};
    *count = 0;
    if (take(parser, "the rest") || take(parser, "the remaining|other units") ||
        take(parser, "the whole? army") || take(parser, "all the|its? other|remaining? units"))
        return true;
    const Token *start = parser->at;
    if (next_is(parser, "all|the") && !parse_enlistment(parser, unit))
        parser->at++;
    else
        back_to(parser, start);
    if (parse_levy(parser, unit, count))
        return *count > 0 || refuse(parser, start, "This must be at least 1.");
    *count = 1;
    return (take(parser, "a") || parse_count(parser, 1, MAX_UNITS_A_SIDE, "units a side", count)) &&
           take(parser, "more? units");
}

static bool parse_groups(Parser *parser, Groups *groups) {
    if (!parse_group(parser, &groups->units[0], &groups->counts[0])) return false;
    for (groups->count = 1; groups->count < MOST_GROUPS && next_is(parser, ",|and");
         groups->count++) {
        const Token *before = parser->at;
        take(parser, ",? and?");
        if (parse_group(parser, &groups->units[groups->count], &groups->counts[groups->count]))
            continue;
        back_to(parser, before);
        break;
    }
    return !parser->failed;
}

static bool parse_facing(Parser *parser, EntryDraft *draft) {
    if (!take(parser, ",? and? facing to? the?")) return !parser->failed;
    draft->has_facing = draft->entry.facing_fixed = true;
    return parse_direction(parser, &draft->entry.facing);
}

// Any facing, with what else is said of a single kind of unit on either side of it.
static bool parse_stance(Parser *parser, Groups *groups, EntryDraft *draft) {
    Enlistment *unit = &groups->units[0];
    bool typed = groups->count == 1 && unit->base != NO_TYPE;
    return (!typed || parse_particulars(parser, unit)) && parse_facing(parser, draft) &&
           (!typed || parse_particulars(parser, unit));
}

static bool parse_deployment(Parser *parser, Entry *entry) {
    entry->kind = ENTRY_DEPLOY;
    take(parser, "anywhere? wholly?");
    bool numbered = parser->at + 1 < parser->end && parser->at[1].kind == TOKEN_NUMBER;
    if (!take(parser, "on|in|at|inside|within|along")) return false;
    if (numbered && !(parse_length(parser, &entry->within) && take(parser, "of"))) return false;
    const Token *token = parser->at;
    if (!parse_place(parser, &entry->zone)) return false;
    if (entry->zone == NO_PLACE)
        return refuse(parser, token, "This scenario has no \"Objective:\".");
    return entry->zone >= EDGE_COUNT || entry->within > 0 ||
           refuse(parser, token,
                  "An edge has no room for a unit. Say how near to it, as in: within 6\" of the "
                  "north edge.");
}

static bool is_in(const Scenario *scenario, Where where, PlaceId id) {
    const Place *place = &scenario->places[id];
    return id == where.place || (place->role == PLACE_TERRAIN && (where.kinds >> place->kind & 1));
}

// Of several roads, `the road` is the one that reaches the edge; and of the edges, the one that the
// road reaches.
static bool find_road_end(Parser *parser, const Token *token, Where road, bool has_edge,
                          Entry *entry) {
    const Scenario *scenario = parser->book->scenario;
    Edge named = entry->edge;
    int found = 0;
    for (PlaceId id = EDGE_COUNT; id < scenario->place_count; id++)
        for (Edge edge = 0; edge < EDGE_COUNT && is_in(scenario, road, id); edge++) {
            if (scenario->places[id].role == PLACE_EDGE) return true; // Its own line was reported.
            if ((has_edge && edge != named) ||
                !place_meets_edge(scenario, &scenario->places[id], edge, &entry->point))
                continue;
            entry->zone = id;
            entry->edge = edge;
            found++;
        }
    if (found == 0)
        return refuse(
            parser, token,
            "This does not reach %s. Make one of its points lie on that edge, or name another.",
            has_edge ? scenario->places[named].name : "the edge of the table");
    return found == 1 ||
           refuse(parser, token,
                  has_edge
                      ? "Several of these reach that edge. Name one."
                      : "This reaches more than one edge. Say which, as in \"at the north edge\".");
}

static bool settle_point(Parser *parser, const Token *token, bool has_edge, Entry *entry) {
    const Scenario *scenario = parser->book->scenario;
    for (Edge edge = 0; edge < EDGE_COUNT; edge++) {
        const Vec *ends = scenario->places[edge].outline.points;
        if ((has_edge && edge != entry->edge) ||
            !vec_within(segment_nearest(ends[0], ends[1], entry->point), entry->point, TOLERANCE))
            continue;
        entry->edge = edge;
        return true;
    }
    return refuse(parser, token, "Units arrive at an edge, and this point is not on %s.",
                  has_edge ? "that one" : "one");
}

static bool parse_arrival_edge(Parser *parser, Edge *edge) {
    static const char *const SIDES[] = {"the north", "the east", "the south", "the west"};
    const Token *start = parser->at;
    if (parse_edge(parser, edge)) return true;
    // `the north road` is a place.
    if (take_term(parser, TERM_PLACE)) return back_to(parser, start);
    int side = TAKE_ANY(parser, SIDES);
    if (side >= 0) *edge = (Edge)side;
    return side >= 0;
}

// An edge, and a road or a point, in either order.
static bool parse_arrival(Parser *parser, Entry *entry) {
    const Token *spot = NULL;
    Where road = NOWHERE;
    bool has_edge = false;
    for (int part = 0; part < 2; part++) {
        const Token *before = parser->at;
        if (!take(parser, ",? anywhere? at|by|on|from|along|via")) break;
        const Token *token = parser->at;
        if (!has_edge && parse_arrival_edge(parser, &entry->edge)) {
            has_edge = true;
        } else if (!spot &&
                   (parse_point(parser, &entry->point) || parse_one_where(parser, &road))) {
            spot = road.place >= 0 && road.place < EDGE_COUNT ? NULL : token;
            if (!spot) entry->edge = (Edge)road.place, has_edge = true;
        } else {
            back_to(parser, before);
            break;
        }
    }
    entry->kind = spot ? ENTRY_POINT : ENTRY_EDGE;
    if (!spot || parser->expected.at > parser->at + 1) return !spot && has_edge;
    return token_is(spot, "(") ? settle_point(parser, spot, has_edge, entry)
                               : find_road_end(parser, spot, road, has_edge, entry);
}

static bool parse_placing(Parser *parser, Groups *groups, EntryDraft *draft) {
    draft->entry.kind = ENTRY_PLACED;
    if (!parse_point(parser, &draft->entry.point)) return false;
    if (groups->count > 1 || groups->counts[0] != 1)
        return refuse(parser, draft->origin.token,
                      "One point has room for one unit. Give each a line of its own.");
    return parse_stance(parser, groups, draft);
}

static bool parse_coming(Parser *parser, Groups *groups, EntryDraft *draft) {
    take(parser, ",?");
    if (take(parser, "arrive|enter") || take(parser, "come on"))
        return parse_arrival(parser, &draft->entry) && parse_stance(parser, groups, draft);
    bool deploys = take(parser, "deploy|start") || take(parser, "set up");
    if (deploys && !next_is(parser, "at ("))
        return parse_deployment(parser, &draft->entry) && parse_stance(parser, groups, draft);
    return take(parser, "at") && parse_placing(parser, groups, draft);
}

static bool settle_turn(Parser *parser, EntryDraft *draft) {
    Entry *entry = &draft->entry;
    bool arrives = entry->kind == ENTRY_EDGE || entry->kind == ENTRY_POINT;
    if (!arrives && entry->turn > 0)
        return refuse(parser, draft->origin.token,
                      "Units are placed or deploy only at the start. Later they arrive, as in \"2 "
                      "units arrive at the north edge\".");
    if (entry->turn < arrives) entry->turn = arrives;
    if (!arrives) return true;
    if (draft->has_facing && !vec_within(entry->facing, edge_inward(entry->edge), TOLERANCE))
        return refuse(parser, draft->origin.token,
                      "Arriving units face straight onto the table. Leave out \"facing\".");
    entry->facing = edge_inward(entry->edge);
    entry->facing_fixed = false;
    return true;
}

static bool parse_entry(Parser *parser, Groups *groups, EntryDraft *draft) {
    bool timed = parse_time(parser, &draft->entry.turn);
    if (timed) take(parser, ",|:|-");
    if ((!timed && parser->at != draft->origin.token) || !parse_groups(parser, groups) ||
        !parse_coming(parser, groups, draft))
        return false;
    // A time at the start of the next line is the next sentence's, unless this one ends there.
    const Token *before = parser->at;
    if (!timed && take(parser, ",?") && next_is(parser, "on|in|at turn|the")) {
        int turn;
        if (parse_time(parser, &turn) &&
            (!before->starts_line || next_is(parser, ".") || parser->at == parser->end))
            draft->entry.turn = turn, before = parser->at;
    }
    back_to(parser, before);
    return settle_turn(parser, draft);
}

void read_entry_sentence(ScenarioDraft *scenario, Parser *parser, ArmyDraft *army) {
    const Token *start = parser->at;
    Groups groups;
    groups.count = 0;
    EntryDraft draft = {.entry.zone = NO_PLACE, .origin = {parser->document, start}};
    bool read = parse_entry(parser, &groups, &draft);
    for (int i = 0; i < groups.count && read; i++) {
        draft.entry.count = groups.counts[i];
        draft.recruit = (Recruit){.type = NO_TYPE};
        if (army->entry_count == MAX_UNITS_A_SIDE)
            read = refuse_limit(parser, start, MAX_UNITS_A_SIDE, "units a side");
        if (read && groups.units[i].base != NO_TYPE)
            read = enlist(scenario->book, parser, &groups.units[i], &draft.recruit);
        if (read) *ARENA_PUSH(parser->arena, army->entries, army->entry_count) = draft;
    }
    if (parser_end_sentence(parser, start, read)) return;
    army->faulty = true;
    if (read) army->entry_count -= groups.count;
}
