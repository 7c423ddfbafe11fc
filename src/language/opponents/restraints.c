// What an opponent's units may not do: `never …` and `stay …`.
#include "language/conditions/descriptions.h"
#include "language/opponents/opponent.h"
#include "language/rules/rulebook.h"
#include "language/syntax/phrase.h"

// The `it` of `A unit on the hill never leaves it`.
static bool parse_own_place(Parser *parser, Restraint *restraint) {
    for (int i = 0; i < restraint->units.trait_count && next_is(parser, "it|there"); i++) {
        const Trait *trait = &restraint->units.traits[i];
        if (trait->kind != TRAIT_ON || trait->negated) continue;
        restraint->where = trait->where;
        return take(parser, "it|there");
    }
    return parse_any_where(parser, &restraint->where);
}

// The rest of `never throws`, or of `never throws Javelins at Cavalry`.
static bool parse_action_ban(Parser *parser, Restraint *restraint) {
    const Token *start = parser->at;
    restraint->kind = RESTRAINT_NEVER_ACT;
    parser->has_other_unit =
        parse_action_target(parser, restraint->actions, &restraint->targets.whose) &&
        take(parser, "a|any|the?") && parse_units(parser, AS_OPPOSITE, &restraint->targets);
    if (parser->has_other_unit) return true;
    restraint->targets = filter_of(WHOSE_ANY);
    back_to(parser, start);
    return !parser->failed;
}

static bool parse_any_units(Parser *parser, Filter *units) {
    const Token *start = parser->at;
    take(parser, "a|any|the|another|all|every? other?");
    return parse_units(parser, AS_OPPOSITE, units) || back_to(parser, start);
}

// `6" of the hill`, `3" of another Infantry`.
static bool parse_margin(Parser *parser, bool near, Restraint *restraint) {
    if (!parse_length(parser, &restraint->distance)) return false;
    if (!near) take(parser, "or more");
    if (!take(parser, "away|clear? of|from|to")) return false;
    restraint->kind = near ? RESTRAINT_STAY : RESTRAINT_NEVER_ENTER;
    if (parse_own_place(parser, restraint)) return true;
    restraint->kind = near ? RESTRAINT_KEEP_NEAR : RESTRAINT_KEEP_AWAY;
    restraint->targets.whose = near ? WHOSE_OURS : WHOSE_ENEMY;
    if (take(parser, "each other") || take(parser, "one another")) {
        restraint->targets.whose = WHOSE_OURS;
        restraint->targets.types = restraint->units.types;
        restraint->targets.named = restraint->units.named;
        return true;
    }
    return parse_any_units(parser, &restraint->targets);
}

static const struct {
    const char *phrase;
    RestraintKind kind;
} BANS[] = {
    {"@charges", RESTRAINT_NEVER_CHARGE},
    {"@attacks", RESTRAINT_NEVER_CHARGE},
    {"@shoots", RESTRAINT_NEVER_SHOOT},
    {"@leaves", RESTRAINT_NEVER_LEAVE},
    {"crosses|crossing", RESTRAINT_NEVER_CROSS},
    {"@enters", RESTRAINT_NEVER_ENTER},
    {"moves|goes|comes|advances|gets|approaches within", RESTRAINT_KEEP_AWAY},
    {"moves|goes|comes|advances|gets closer than", RESTRAINT_KEEP_AWAY},
    {"@retreats", RESTRAINT_NEVER_RETREAT},
    {"runs|running|rushes", RESTRAINT_NEVER_RUN},
    {"advances|advancing forward?", RESTRAINT_NEVER_ADVANCE},
    {"moves|moving", RESTRAINT_NEVER_MOVE},
};

static bool parse_victims(Parser *parser, Restraint *restraint) {
    parser->has_other_unit = parse_any_units(parser, &restraint->targets);
    const Token *start = parser->at;
    if (restraint->kind == RESTRAINT_NEVER_CHARGE && take(parser, "@frontally"))
        restraint->kind = RESTRAINT_NEVER_CHARGE_FRONT;
    if (parser->has_other_unit) return true;
    Trait on = trait_of(TRAIT_PARTLY_ON, false);
    if (next_is(parser, "uphill"))
        parse_quality(parser, AS_OPPOSITE, &restraint->targets);
    else if (phrase_starts("into", start - 1, start) && take(parser, "melee|combat"))
        filter_add(parser, &restraint->targets, trait_of(TRAIT_IN_MELEE, false));
    else if (parse_any_where(parser, &on.where))
        filter_add(parser, &restraint->targets, on);
    return !parser->failed;
}

static bool parse_ban(Parser *parser, Restraint *restraint) {
    const Token *start = parser->at;
    restraint->actions = take_declared_verb(parser);
    restraint->action_words = tokens_typed(parser->arena, start, parser->at);
    if (restraint->actions) return parse_action_ban(parser, restraint);
    size_t ban = 0;
    while (ban < sizeof BANS / sizeof *BANS && !take(parser, BANS[ban].phrase)) ban++;
    if (ban == sizeof BANS / sizeof *BANS) return false;
    restraint->kind = BANS[ban].kind;
    if (restraint->kind == RESTRAINT_KEEP_AWAY) return parse_margin(parser, false, restraint);
    if (restraint->kind == RESTRAINT_NEVER_CROSS)
        return take(parser, "the halfway line") || parse_own_place(parser, restraint);
    if (restraint->kind <= RESTRAINT_NEVER_ENTER) return parse_own_place(parser, restraint);
    return restraint->kind < RESTRAINT_NEVER_CHARGE || parse_victims(parser, restraint);
}

static bool parse_stay(Parser *parser, Restraint *restraint) {
    if (take(parser, "at least") || take(parser, "more than") || next_is_length(parser))
        return parse_margin(parser, false, restraint);
    restraint->kind = RESTRAINT_STAY;
    if (!next_is(parser, "there") && !take(parser, "wholly? within|on|in|inside")) return false;
    // To stay in one place or another is not to stay in each.
    PlaceRun *run = parser->places;
    parser->places = NULL;
    bool read = next_is_number(parser) ? parse_margin(parser, true, restraint)
                                       : parse_own_place(parser, restraint);
    parser->places = run;
    return read;
}

static bool add_restraint(Parser *parser, const Token *start, Restraint restraint,
                          RuleDraft *draft) {
    if (draft->restraint_count == MAX_NESTING)
        return refuse_limit(parser, start, MAX_NESTING, "restraints in one rule");
    *ARENA_PUSH(parser->arena, draft->restraints, draft->restraint_count) = restraint;
    return true;
}

// To attack is to charge or to shoot, and a charge and a run are ways of moving.
static bool add_ban(Parser *parser, const Token *start, Restraint ban, RuleDraft *draft) {
    RestraintKind kind = ban.kind;
    bool attacks = phrase_starts("@attacks", start, parser->end) && !parser->loading->is_old_game;
    if (!add_restraint(parser, start, ban, draft)) return false;
    ban.kind = kind == RESTRAINT_NEVER_MOVE ? RESTRAINT_NEVER_CHARGE : RESTRAINT_NEVER_SHOOT;
    return (kind != RESTRAINT_NEVER_MOVE && !(attacks && kind == RESTRAINT_NEVER_CHARGE)) ||
           add_restraint(parser, start, ban, draft);
}

// `never enter A or B` is a restraint for each place.
static bool parse_bans(Parser *parser, const Restraint *blank, RuleDraft *draft) {
    const Token *start = parser->at;
    PlaceRun run = {0};
    parser->places = &run;
    bool read = true;
    for (; read && (run.pick == 0 || run.pick < run.count); run.pick++) {
        Restraint restraint = *blank;
        parser->at = start;
        read = parse_ban(parser, &restraint) && add_ban(parser, start, restraint, draft);
    }
    parser->places = NULL;
    return read;
}

static Restraint restraint_on(Filter units) {
    return (Restraint){.units = units, .where = NOWHERE, .targets = filter_of(WHOSE_ENEMY)};
}

bool parse_keeping(Parser *parser, Filter units, RuleDraft *draft) {
    const Token *start = parser->at;
    Restraint restraint = restraint_on(units);
    restraint.kind = RESTRAINT_NEVER_ENTER;
    bool out = take(parser, "out|clear of") || take(parser, "off");
    return (out ? parse_any_where(parser, &restraint.where) : parse_stay(parser, &restraint)) &&
           add_restraint(parser, start, restraint, draft);
}

// `avoid the woods`, `ignore Skirmishers`.
static bool parse_avoidance(Parser *parser, Restraint restraint, RuleDraft *draft) {
    const Token *start = parser->at;
    restraint.kind = RESTRAINT_NEVER_ENTER;
    if (take(parser, "@avoids") && parse_any_where(parser, &restraint.where))
        return add_restraint(parser, start, restraint, draft);
    back_to(parser, start);
    restraint.kind = RESTRAINT_NEVER_CHARGE;
    if (take(parser, "avoids melee|combat|contact"))
        return (!take(parser, "with") || parse_any_units(parser, &restraint.targets)) &&
               add_restraint(parser, start, restraint, draft);
    if (!take(parser, "ignores") || !parse_any_units(parser, &restraint.targets) ||
        !add_restraint(parser, start, restraint, draft))
        return back_to(parser, start);
    restraint.kind = RESTRAINT_NEVER_SHOOT;
    return add_restraint(parser, start, restraint, draft);
}

bool parse_restraints(Parser *parser, Filter units, bool denied, RuleDraft *draft) {
    Restraint blank = restraint_on(units);
    if (!denied && parse_avoidance(parser, blank, draft)) return true;
    if (!denied && !take(parser, "@never") && !take(parser, "avoids"))
        return take(parser, "@stays") && parse_keeping(parser, units, draft);
    if (!parse_bans(parser, &blank, draft)) return false;
    for (const Token *before = parser->at; next_is(parser, "or|nor"); before = parser->at)
        if (!take(parser, "or|nor") || !parse_bans(parser, &blank, draft))
            return !back_to(parser, before) && !parser->failed;
    return true;
}

bool restrain_to(Parser *parser, const Token *start, const Clause *clause, RuleDraft *draft) {
    Restraint restraint = restraint_on(clause->actors);
    restraint.is_converse = true;
    restraint.actions = clause->actions;
    restraint.action_words = clause->action_words;
    restraint.kind = clause->actions                 ? RESTRAINT_NEVER_ACT
                     : clause->verb == VERB_SHOOT    ? RESTRAINT_NEVER_SHOOT
                     : verb_is_hostile(clause->verb) ? RESTRAINT_NEVER_CHARGE
                     : clause->verb == VERB_RETREAT  ? RESTRAINT_NEVER_RETREAT
                                                     : RESTRAINT_NEVER_ADVANCE;
    bool advances = clause->verb == VERB_MOVE_TOWARD || clause->verb == VERB_ADVANCE;
    if (clause->chooser != CHOOSE_EACH ||
        (restraint.kind == RESTRAINT_NEVER_ADVANCE && !advances) ||
        (clause->aim.kind > AIM_CLOSEST && aim_picks_unit(&clause->aim)))
        return refuse(parser, start,
                      "It is not clear what this forbids. Leave out \"only\", and say the rest "
                      "with \"never\".");
    if (restraint.kind >= RESTRAINT_NEVER_CHARGE) restraint.targets = clause->aim.units;
    if (clause->actions && clause->aim.kind == AIM_NOTHING) restraint.targets.whose = WHOSE_ANY;
    if (!add_restraint(parser, start, restraint, draft)) return false;
    restraint.kind = RESTRAINT_NEVER_SHOOT;
    if (clause->attacks && !add_restraint(parser, start, restraint, draft)) return false;
    restraint.kind = RESTRAINT_NEVER_CHARGE_FRONT;
    restraint.is_converse = false;
    return clause->verb != VERB_FLANK || add_restraint(parser, start, restraint, draft);
}
