// An opponent's `Prefer` and `Deploy` sentences.
#include "language/conditions/descriptions.h"
#include "language/opponents/opponent.h"

static bool parse_preference(Parser *parser, int turn, Deployment *deployment) {
    const Token *start = parser->at;
    Bits *choices = NULL;
    int count = 0;
    do {
        if (!parse_types(parser, AS_SUBJECT, ARENA_PUSH(parser->arena, choices, count)))
            return false;
        if (count > MAX_UNIT_TYPES)
            return refuse_limit(parser, start, MAX_UNIT_TYPES, "unit types");
    } while (take(parser, ",|;? and? then") ||
             (!next_is(parser, ", at|on|in|if|unless") && take(parser, ",")));
    const Token *before = parser->at;
    if (turn == EVERY_TURN && !(take(parser, ",?") && parse_time(parser, &turn)))
        back_to(parser, before);
    if (deployment->preference_count == MAX_RULES)
        return refuse_limit(parser, start, MAX_RULES, "rules");
    *ARENA_PUSH(parser->arena, deployment->preferences, deployment->preference_count) =
        (Preference){turn, choices, count, NULL};
    return true;
}

// Of several hills, a program that was written for one takes the first.
static bool parse_station(Parser *parser, Station *station) {
    Where where;
    if (parse_point(parser, &station->point)) return true;
    if (!parse_one_where(parser, &where)) return false;
    const Scenario *scenario = parser->book->scenario;
    station->place = scenario ? scenario_first_place(scenario, where) : NO_PLACE;
    return true;
}

// A facing is for all the places since the last one, and a type for all until the next.
static bool parse_stations(Parser *parser, Deployment *deployment) {
    int unfaced = deployment->station_count;
    Filter units = filter_of(WHOSE_OURS);
    do {
        const Token *token = parser->at;
        Filter named = filter_of(WHOSE_OURS);
        if (narrow_by_types(parser, AS_SUBJECT, false, &named) ||
            narrow_by_class(parser, false, &named))
            units = named;
        Station station = {.units = units, .place = NO_PLACE};
        if (!take(parser, "at|on|in?") || !parse_station(parser, &station)) return false;
        if (deployment->station_count == MAX_UNITS_A_SIDE)
            return refuse_limit(parser, token, MAX_UNITS_A_SIDE, "units a side");
        if (station.place != NO_PLACE || token_is(parser->at - 1, ")"))
            *ARENA_PUSH(parser->arena, deployment->stations, deployment->station_count) = station;
        if (!take(parser, ",? all|both? facing to? the?")) continue;
        Vec facing;
        if (!parse_direction(parser, &facing)) return false;
        for (; unfaced < deployment->station_count; unfaced++) {
            deployment->stations[unfaced].has_facing = true;
            deployment->stations[unfaced].facing = facing;
        }
    } while (!next_is(parser, ", if|unless") &&
             (take(parser, ",|; and? then?") || take(parser, "and|then then?")));
    return true;
}

static bool parse_wish(Parser *parser, Deployment *deployment) {
    int turn = EVERY_TURN;
    if (parse_time(parser, &turn)) take(parser, ",|:");
    if (take(parser, "prefer")) return parse_preference(parser, turn, deployment);
    return turn <= 0 && take(parser, "deploy") && parse_stations(parser, deployment);
}

bool parse_deployment_sentence(Parser *parser, Deployment *deployment) {
    const Token *start = parser->at;
    Deployment before = *deployment;
    const Condition *condition = NULL;
    take(parser, "otherwise ,?");
    if (!parse_proviso(parser, &condition)) return false;
    if (condition) take(parser, ",|:? then?");
    if (!parse_wish(parser, deployment) ||
        (!parser->at->starts_line && !parse_proviso(parser, &condition)) ||
        !condition_stands_alone(parser, start, condition))
        return false;
    for (int i = before.preference_count; i < deployment->preference_count; i++)
        deployment->preferences[i].condition = condition;
    for (int i = before.station_count; i < deployment->station_count; i++)
        deployment->stations[i].condition = condition;
    return true;
}
