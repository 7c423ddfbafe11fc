// One sentence that bans, limits or binds units, in a game's rules or under `Special rules:`.
#include "language/conditions/descriptions.h"
#include "language/rules/rulebook.h"
#include "language/rules/times.h"
#include "language/rules/ways.h"

// `Red Cavalry`, `units on the hill`, or a whole side.
static bool parse_subject(Parser *parser, SpecialRule *rule) {
    if (next_is(parser, "all|each|every|any|a")) parser->at++;
    const Token *start = parser->at;
    Filter *units = &rule->units;
    bool read = parse_units(parser, AS_SUBJECT, units);
    if (!read && !parse_whose(parser, &units->whose) &&
        !(take(parser, "the") && parse_units(parser, AS_SUBJECT, units)) && !take(parser, "side"))
        return false;
    if (units->whose == WHOSE_OURS || units->whose == WHOSE_ENEMY)
        return refuse(parser, start, "Name the side: \"Red\" or \"Blue\".");
    if (units->whose != WHOSE_ANY) parser->side = units->whose == WHOSE_RED ? RED : BLUE;
    return true;
}

static bool parse_quota(Parser *parser, SpecialRule *rule) {
    rule->kind = SPECIAL_QUOTA;
    if (!parse_count(parser, 1, MAX_UNITS_A_SIDE, "units a side", &rule->count) ||
        !take(parser, "of? the?") || !parse_subject(parser, rule) || !take(parser, "may|can") ||
        !parse_action_words(parser, &rule->actions))
        return false;
    take(parser, "in? each|a|per|every turn");
    return true;
}

static bool parse_return(Parser *parser, SpecialRule *rule) {
    Ways ways;
    rule->kind = SPECIAL_RETURN;
    if (!parse_subject(parser, rule) || !(take(parser, "return") || take(parser, "come back")) ||
        !parse_ways(parser, &ways))
        return false;
    ways.rolls_for_each = true;
    rule->way = entry_of_ways(parser->arena, &ways, 1);
    rule->count = MAX_TURNS;
    if (take(parser, ",? once"))
        rule->count = 1;
    else if (take(parser, ",? twice"))
        rule->count = 2;
    else if (!take(parser, ",? up to"))
        return true;
    else if (!parse_count(parser, 1, MAX_TURNS, "times", &rule->count) || !take(parser, "times"))
        return false;
    return take(parser, "each?");
}

static bool parse_tether(Parser *parser, SpecialRule *rule) {
    Entry zone = {0};
    rule->kind = SPECIAL_TETHER;
    if (!parse_zone(parser, &zone)) return false;
    rule->place = zone.zone;
    rule->distance = zone.within;
    return true;
}

static bool parse_exit(Parser *parser, SpecialRule *rule) {
    rule->kind = SPECIAL_EXIT;
    take(parser, "the table");
    const Token *start = parser->at;
    return parse_way(parser, &rule->way) &&
           (rule->way.kind != ENTRY_DEPLOY ||
            refuse(parser, start, "Units leave by an edge, or by a road that reaches one."));
}

static bool parse_elimination(Parser *parser, SpecialRule *rule) {
    rule->kind = SPECIAL_DEADLINE;
    if (take(parser, "that|which|who? is? still") && !take(parser, "on the table") &&
        !parse_trait(parser, AS_SUBJECT, &rule->units))
        return false;
    parse_deadline(parser, &rule->turn);
    return take(parser, ",? is eliminated|lost|removed") &&
           (rule->turn > 0 || parse_deadline(parser, &rule->turn));
}

// `charge`, `charge Infantry from the front`, `shoot at units in woods`, `enter the town`.
static bool parse_forbidden(Parser *parser, SpecialRule *rule) {
    if (take(parser, "enter")) {
        rule->kind = SPECIAL_KEEP_OUT;
        return parse_one_where(parser, &rule->ground);
    }
    // That is about doing both in one turn.
    if ((next_is(parser, "move|shoot|fire and move|shoot|fire") && !parser->loading->is_old_game) ||
        !parse_action_words(parser, &rule->actions))
        return false;
    const Token *start = parser->at;
    rule->targets = filter_of(WHOSE_ANY);
    if ((rule->actions & ~(unsigned)(ACTION_CHARGE | ACTION_SHOOT)) || start->starts_line ||
        !take(parser, "at? a|any?") || !parse_units(parser, AS_OBJECT, &rule->targets))
        return !back_to(parser, start) && !parser->failed;
    if (rule->targets.whose == WHOSE_ENEMY) rule->targets.whose = WHOSE_ANY;
    rule->kind = SPECIAL_AIM_BAN;
    rule->aimed = rule->actions;
    rule->actions = 0;
    return !next_is(parser, "from the|a") || !take(parser, "from") ||
           parse_faces_of_unit(parser, &rule->faces);
}

static bool parse_duty(Parser *parser, SpecialRule *rule) {
    const Rules *rules = &parser->book->settings;
    rule->kind = SPECIAL_DUTY;
    rule->actions = ACTION_MOVE | ACTION_SHOOT;
    if (next_is(parser, "@able")) take(parser, "@able");
    return !(rules->units_are_models || rules_roll_to_charge(rules) ||
             rules_have_phase(rules, PHASE_CHARGE)) ||
           refuse(
               parser, parser->at - 1,
               "A unit can be made to charge only where a charge is its move, and needs no roll.");
}

static bool parse_what_they_do(Parser *parser, SpecialRule *rule) {
    if (take(parser, "may|must|do|does|can not") || take(parser, "cannot|can't|never"))
        return parse_forbidden(parser, rule);
    if (take(parser, "must charge")) return parse_duty(parser, rule);
    if (take(parser, "is|stay|remain|stand idle")) {
        rule->actions = ACTION_ANY;
        return true;
    }
    if (take(parser, "must? stay|remain")) return parse_tether(parser, rule);
    if (take(parser, "may|can leave|exit")) return parse_exit(parser, rule);
    if (take(parser, "must leave|exit"))
        return parse_exit(parser, rule) && parse_deadline(parser, &rule->turn);
    return parse_elimination(parser, rule);
}

static bool parse_body(Parser *parser, SpecialRule *rule) {
    if (take(parser, "only") || take(parser, "at most")) return parse_quota(parser, rule);
    if (take(parser, "eliminated")) return parse_return(parser, rule);
    if (take(parser, "no|neither"))
        return parse_subject(parser, rule) && take(parser, "may|can") &&
               parse_forbidden(parser, rule);
    return parse_subject(parser, rule) && parse_what_they_do(parser, rule);
}

bool parse_special_rule(Parser *parser, SpecialRule *rule) {
    const Token *start = parser->at;
    parser->side = NO_SIDE;
    if (!parse_deadline(parser, &rule->turn) && !parse_rule_times(parser, rule, false))
        return false;
    if (parser->at > start) take(parser, ",|:?");
    bool timed = rule->turn > 0;
    if (!parse_body(parser, rule) || !parse_rule_times(parser, rule, true)) return false;
    if (timed && rule->kind != SPECIAL_DEADLINE)
        return refuse(parser, start, "Only an elimination happens at the end of a turn.");
    return rule->kind != SPECIAL_DEADLINE || (!rule->until && rule->alarm == 0) ||
           refuse(parser, start,
                  "A deadline has its turn, and so takes no \"until\". Use \"unless\".");
}
