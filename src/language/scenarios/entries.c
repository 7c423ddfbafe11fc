// Sentences that say how units come to be on the table.
#include "language/conditions/descriptions.h"
#include "language/rules/times.h"
#include "language/rules/ways.h"
#include "language/scenarios/recruits.h"
#include "language/scenarios/scenario.h"
#include "language/syntax/phrase.h"

enum { MOST_GROUPS = MAX_NESTING };

// `2 units`, `1 Cavalry and 2 Warband`: the groups that share one way of coming on.
typedef struct {
    Enlistment units[MOST_GROUPS]; // `base` is `NO_TYPE` for plain `units`.
    int counts[MOST_GROUPS];
    Counted counted[MOST_GROUPS];
    int count;
} Groups;

// `all the Cavalry`, `2 more Infantry`.
static bool parse_relative_group(Parser *parser, Enlistment *unit, int *count, Counted *counted) {
    const Token *start = parser->at;
    *counted = next_is(parser, "all") && take(parser, "all") ? ALL_OF_TYPE : SO_MANY_MORE;
    if ((*counted == ALL_OF_TYPE ||
         (next_is_number(parser) && token_is(start + 1, "mor") &&
          parse_count(parser, 1, MAX_UNITS_A_SIDE, "units a side", count) &&
          take(parser, "more"))) &&
        parse_enlistment(parser, unit))
        return true;
    *counted = SO_MANY;
    return back_to(parser, start);
}

static bool parse_group(Parser *parser, Groups *groups, int index) {
    Enlistment *unit = &groups->units[index];
    int *count = &groups->counts[index];
    *count = 0;
    if (parse_relative_group(parser, unit, count, &groups->counted[index])) return true;
    *unit = (Enlistment){.base = NO_TYPE};
    *count = 0;
    if (take(parser, "the rest") || take(parser, "the remaining|other units") ||
        take(parser, "the whole? army") || take(parser, "all the|its? other|remaining? units"))
        return true;
    if (next_is(parser, "deploy|arrive")) return true;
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
    if (!parse_group(parser, groups, 0)) return false;
    for (groups->count = 1; groups->count < MOST_GROUPS && next_is(parser, ",|and");
         groups->count++) {
        const Token *before = parser->at;
        take(parser, ",? and?");
        if (parse_group(parser, groups, groups->count)) continue;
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

static bool parse_placing(Parser *parser, Groups *groups, EntryDraft *draft) {
    draft->entry.kind = ENTRY_PLACED;
    if (!parse_point(parser, &draft->entry.point)) return false;
    if (groups->count > 1 || groups->counts[0] != 1)
        return refuse(parser, draft->origin.token,
                      "One point has room for one unit. Give each a line of its own.");
    return parse_stance(parser, groups, draft);
}

// `on the road, its head at (18, 20)`, which may also follow the facing.
static bool parse_head(Parser *parser, EntryDraft *draft) {
    if (!take(parser, ",? with? its|the head at")) return !parser->failed;
    draft->has_head = true;
    return parse_point(parser, &draft->entry.point);
}

static bool parse_column(Parser *parser, Groups *groups, EntryDraft *draft) {
    Entry *entry = &draft->entry;
    entry->kind = ENTRY_DEPLOY;
    draft->in_column = true;
    if (!take(parser, "on|along")) return false;
    const Token *token = parser->at;
    if (!parse_place(parser, &entry->zone)) return false;
    const Place *road =
        entry->zone < EDGE_COUNT ? NULL : &parser->book->scenario->places[entry->zone];
    if (!road || (!road->path && road->role != PLACE_EDGE))
        return refuse(parser, token,
                      "A column needs a road to stand on: one that goes \"through\" points.");
    return parse_head(parser, draft) && parse_stance(parser, groups, draft) &&
           parse_head(parser, draft);
}

static bool parse_arriving(Parser *parser, Groups *groups, EntryDraft *draft, Ways *ways) {
    int *turn = &draft->entry.turn;
    if (*turn == 0 && next_is(parser, "on turn") && !parse_time(parser, turn)) return false;
    if (!parse_ways(parser, ways) || !parse_stance(parser, groups, draft)) return false;
    for (Entry *way = ways->items; draft->has_facing && way < ways->items + ways->count; way++) {
        way->facing_fixed = way->kind == ENTRY_DEPLOY;
        if (way->facing_fixed) way->facing = draft->entry.facing;
        if (!vec_within(way->facing, draft->entry.facing, TOLERANCE))
            return refuse(parser, draft->origin.token,
                          "Arriving units face straight onto the table. Leave out \"facing\".");
    }
    return true;
}

// `ways` is left empty unless the units arrive.
static bool parse_coming(Parser *parser, Groups *groups, EntryDraft *draft, Ways *ways) {
    take(parser, ",?");
    if (take(parser, "arrive|enter|appear") || take(parser, "come on"))
        return parse_arriving(parser, groups, draft, ways);
    bool deploys = take(parser, "deploy|start") || take(parser, "set up");
    if (deploys && take(parser, "in a? column")) return parse_column(parser, groups, draft);
    if (deploys && !next_is(parser, "at ("))
        return parse_zone(parser, &draft->entry) && parse_stance(parser, groups, draft);
    return take(parser, "at") && parse_placing(parser, groups, draft);
}

static bool parse_entry_time(Parser *parser, int *turn) {
    if (next_is(parser, "from turn")) parser->at++;
    return parse_time(parser, turn);
}

static bool parse_trailing_time(Parser *parser, int *turn) {
    if (next_opens_sentence(parser) || !next_is(parser, ",? on|in|at|from turn|the")) return true;
    take(parser, ",?");
    return parse_entry_time(parser, turn);
}

// `when Red has lost a unit`, before the sentence or after it.
static bool parse_signal(Parser *parser, Entry *signalled) {
    if (!next_is(parser, ",? when|once|if") && !next_is(parser, ",? as soon as")) return true;
    const Token *start = parser->at + next_is(parser, ",");
    Voice voice = parser->voice;
    parser->voice = VOICE_VICTORY;
    bool read = parse_proviso(parser, &signalled->signal);
    parser->voice = voice;
    char *text = (char *)tokens_string(parser->arena, start, parser->at);
    text[0] |= 0x20; // It is quoted in the midst of a line.
    signalled->signal_text = text;
    return read;
}

static bool parse_entry(Parser *parser, Groups *groups, EntryDraft *draft) {
    Entry *entry = &draft->entry;
    Ways ways = {.count = 0};
    Entry signalled = {0};
    if (!parse_signal(parser, &signalled) || (signalled.signal && !take(parser, ","))) return false;
    const Token *start = parser->at;
    bool timed = parse_entry_time(parser, &entry->turn);
    if (timed) take(parser, ",|:|-");
    if ((!timed && parser->at != start) || !parse_groups(parser, groups) ||
        !parse_coming(parser, groups, draft, &ways))
        return false;
    if (!timed && entry->turn == 0 && !parse_trailing_time(parser, &entry->turn)) return false;
    if (!parser->at->starts_line && !parse_signal(parser, &signalled)) return false;
    bool is_certain = signalled.signal && !ways.faces[0];
    if (is_certain) ways.faces[0] = (1U << ARRIVAL_ROLLS) - 1;
    if (ways.count > 0) *entry = entry_of_ways(parser->arena, &ways, entry->turn ? entry->turn : 1);
    entry->signal = signalled.signal;
    entry->signal_text = signalled.signal_text;
    entry->is_certain = is_certain;
    if (entry->kind == ENTRY_DEPLOY && !entry->name)
        entry->name = parser->book->scenario->places[entry->zone].shown_name;
    return ways.count > 0 || (entry->turn == 0 && !entry->signal) ||
           refuse(parser, draft->origin.token,
                  "Units are placed or deploy only at the start. Later they arrive, as in \"2 "
                  "units arrive at the north edge\" or \"2 units arrive in the wood\".");
}

static void refuse_special_rule(Parser *parser, const Token *start) {
    const Token *end = line_end(start);
    if (end - start > MAX_WORDS_A_RULE) return;
    for (const Token *token = start; token < parser->end && token < end; token++)
        if (phrase_starts("may|must|cannot|stay|idle|eliminated", token, parser->end))
            refuse(parser, start,
                   "A rule like this belongs under the heading \"Special rules:\", and names its "
                   "side.");
}

void read_entry_sentence(ScenarioDraft *scenario, Parser *parser, ArmyDraft *army) {
    const Token *start = parser->at;
    Groups groups;
    groups.count = 0;
    EntryDraft draft = {.entry.zone = NO_PLACE, .origin = {parser->document, start}};
    bool read = parse_entry(parser, &groups, &draft);
    if (!read) refuse_special_rule(parser, start);
    for (int i = 0; i < groups.count && read; i++) {
        draft.entry.count = groups.counts[i];
        draft.counted = groups.counted[i];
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
