// One rule of an opponent: its condition, its clauses and its restraints.
#include "language/descriptions.h"
#include "language/opponent.h"

static bool parse_actors(Parser *parser, Clause *clause) {
    const Token *start = parser->at;
    if (take(parser, "the? quickest"))
        clause->chooser = CHOOSE_QUICKEST;
    else if (take(parser, "the? closest"))
        clause->chooser = CHOOSE_CLOSEST;
    else if (!take(parser, "each|every|all other|remaining?"))
        take(parser, "a|any|the? other|remaining?");
    if (!parse_units(parser, AS_SUBJECT, &clause->actors)) return back_to(parser, start);
    return clause->actors.whose != WHOSE_ENEMY ||
           refuse(parser, start, "An opponent gives orders only to its own units.");
}

static bool parse_enemy_aim(Parser *parser, Aim *aim) {
    static const char *const CHOICES[] = {"the? closest", "the? weakest", "the? strongest"};
    const Token *start = parser->at;
    aim->kind = AIM_THAT_ENEMY;
    if (take(parser, "that enemy unit?") || take(parser, "that unit") || take(parser, "it|them"))
        return true;
    int choice = TAKE_ANY(parser, CHOICES);
    if (choice < 0) take(parser, "a|any|the?");
    aim->kind = choice < 0 ? AIM_CLOSEST : (AimKind)(AIM_CLOSEST + choice);
    return parse_units(parser, AS_OPPOSITE, &aim->units) || back_to(parser, start);
}

static bool parse_place_aim(Parser *parser, Aim *aim) {
    const Token *start = parser->at;
    aim->kind = AIM_THAT_POSITION;
    if (take(parser, "that position")) return true;
    aim->kind = AIM_PLACE;
    if (!take(parser, "a|any|the? closest? empty? position on|in|of")) take(parser, "the closest");
    return parse_where(parser, &aim->where) || back_to(parser, start);
}

enum { AT_ENEMY = 1, AT_PLACE = 2 };

// The longer of two phrases that start alike comes first.
static const struct {
    const char *phrase;
    Verb verb;
    int aims;
} VERBS[] = {
    {"charges|attacks the|a flank of", VERB_FLANK, AT_ENEMY},
    {"flanks|outflanks", VERB_FLANK, AT_ENEMY},
    {"charges|attacks", VERB_CHARGE, AT_ENEMY},
    {"shoots|fires at|on?", VERB_SHOOT, AT_ENEMY},
    {"occupies|takes|holds|defends", VERB_OCCUPY, AT_PLACE},
    {"blocks", VERB_BLOCK, AT_PLACE},
    {"advances|moves in line toward|on", VERB_ADVANCE, AT_ENEMY | AT_PLACE},
    {"moves|advances|retreats|withdraws toward", VERB_MOVE_TOWARD, AT_ENEMY | AT_PLACE},
    {"moves|advances|retreats|withdraws to|onto|into", VERB_OCCUPY, AT_PLACE},
    {"faces", VERB_FACE, AT_ENEMY | AT_PLACE},
    {"turns to face", VERB_FACE, AT_ENEMY | AT_PLACE},
    {"holds|stands its|their ground|position", VERB_HOLD, 0},
    {"holds|stands|waits still|fast|position?", VERB_HOLD, 0},
};

static bool parse_aim(Parser *parser, int aims, Aim *aim) {
    *aim = (Aim){AIM_NOTHING, filter_of(WHOSE_ENEMY), {NO_PLACE, 0}};
    // `it` is whatever the condition found, which after a verb of place is the position.
    if (aims == AT_PLACE && next_is(parser, "it")) {
        aim->kind = AIM_THAT_POSITION;
        return take(parser, "it");
    }
    return !aims || ((aims & AT_PLACE) && parse_place_aim(parser, aim)) ||
           ((aims & AT_ENEMY) && parse_enemy_aim(parser, aim));
}

static bool parse_verb(Parser *parser, Clause *clause) {
    const Token *start = parser->at;
    for (size_t i = 0; i < sizeof VERBS / sizeof *VERBS; i++) {
        clause->verb = VERBS[i].verb;
        if (take(parser, VERBS[i].phrase) && parse_aim(parser, VERBS[i].aims, &clause->aim))
            return true;
        back_to(parser, start);
    }
    return false;
}

static bool parse_deed(Parser *parser, Clause *clause) {
    const Token *start = parser->at;
    if (!parse_verb(parser, clause)) return false;
    // Moving to an edge is moving toward it, as no unit fits on one.
    PlaceId place = clause->aim.where.place;
    if (clause->verb == VERB_OCCUPY && place != NO_PLACE && place < EDGE_COUNT &&
        parser->book->scenario)
        clause->verb = VERB_MOVE_TOWARD;
    bool at_ours = clause->aim.units.whose == WHOSE_OURS;
    return !at_ours || clause->verb == VERB_MOVE_TOWARD || clause->verb == VERB_FACE ||
           clause->verb == VERB_ADVANCE ||
           refuse(parser, start, "A unit cannot attack its own side.");
}

// The `it` of `A unit on the hill never leaves it`.
static bool parse_own_place(Parser *parser, Restraint *restraint) {
    for (int i = 0; i < restraint->units.trait_count && next_is(parser, "it"); i++) {
        const Trait *trait = &restraint->units.traits[i];
        if (trait->kind != TRAIT_ON || trait->negated) continue;
        restraint->where = trait->where;
        return take(parser, "it");
    }
    return parse_where(parser, &restraint->where);
}

static bool parse_ban(Parser *parser, Restraint *restraint) {
    static const char *const BANS[] = {"leaves",          "enters",
                                       "moves off",       "moves|goes into|onto",
                                       "charges|attacks", "shoots|fires at?"};
    static const RestraintKind KINDS[] = {RESTRAINT_NEVER_LEAVE,  RESTRAINT_NEVER_ENTER,
                                          RESTRAINT_NEVER_LEAVE,  RESTRAINT_NEVER_ENTER,
                                          RESTRAINT_NEVER_CHARGE, RESTRAINT_NEVER_SHOOT};
    int ban = TAKE_ANY(parser, BANS);
    if (ban < 0) return false;
    restraint->kind = KINDS[ban];
    if (restraint->kind < RESTRAINT_NEVER_CHARGE) return parse_own_place(parser, restraint);
    const Token *start = parser->at;
    take(parser, "a|any|the?");
    if (parse_units(parser, AS_OPPOSITE, &restraint->targets)) return true;
    back_to(parser, start);
    if (next_is(parser, "uphill")) parse_quality(parser, AS_OPPOSITE, &restraint->targets);
    return !parser->failed;
}

static bool parse_stay(Parser *parser, Restraint *restraint) {
    restraint->kind = RESTRAINT_STAY;
    bool numbered = parser->at + 1 < parser->end && parser->at[1].kind == TOKEN_NUMBER;
    if (!take(parser, "within|on|in|inside")) return false;
    if (numbered && !(parse_length(parser, &restraint->distance) && take(parser, "of")))
        return false;
    // To stay in one place or another is not to stay in each.
    PlaceRun *run = parser->places;
    parser->places = NULL;
    bool read = parse_own_place(parser, restraint);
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

// `never enter A or B` is a restraint for each place.
static bool parse_bans(Parser *parser, const Restraint *blank, RuleDraft *draft) {
    const Token *start = parser->at;
    PlaceRun run = {0};
    parser->places = &run;
    bool read = true;
    for (; read && (run.pick == 0 || run.pick < run.count); run.pick++) {
        Restraint restraint = *blank;
        parser->at = start;
        read = parse_ban(parser, &restraint) && add_restraint(parser, start, restraint, draft);
    }
    parser->places = NULL;
    return read;
}

static bool take_never(Parser *parser) {
    return take(parser, "must? never") || take(parser, "do|must|may not") || take(parser, "cannot");
}

static bool parse_restraints(Parser *parser, Filter units, bool denied, RuleDraft *draft) {
    const Token *start = parser->at;
    Restraint blank = {.units = units, .where = {NO_PLACE, 0}, .targets = filter_of(WHOSE_ENEMY)};
    if (!denied && !take_never(parser)) {
        if (take(parser, "must? always? stay|keep|remain out of")) {
            blank.kind = RESTRAINT_NEVER_ENTER;
            return parse_where(parser, &blank.where) && add_restraint(parser, start, blank, draft);
        }
        return take(parser, "must? always? stay|keep|remain wholly?") &&
               parse_stay(parser, &blank) && add_restraint(parser, start, blank, draft);
    }
    if (!parse_bans(parser, &blank, draft)) return false;
    for (const Token *before = parser->at; next_is(parser, "or|nor"); before = parser->at)
        if (!take(parser, "or|nor") || !parse_bans(parser, &blank, draft))
            return !back_to(parser, before) && !parser->failed;
    return true;
}

// A part with no subject of its own, as in `and never charge`, keeps the one before it.
static bool parse_part(Parser *parser, Filter *subject, RuleDraft *draft) {
    const Token *start = parser->at;
    Clause clause = {.actors = filter_of(WHOSE_OURS)};
    bool denied = take(parser, "no");
    if (!parse_actors(parser, &clause))
        return !denied && parse_restraints(parser, *subject, false, draft);
    *subject = clause.actors;
    const Token *verb = parser->at;
    if (denied) take(parser, "may? ever?");
    if (clause.chooser == CHOOSE_EACH && parse_restraints(parser, clause.actors, denied, draft))
        return true;
    back_to(parser, verb);
    if (denied || !take(parser, "must?") || !parse_deed(parser, &clause)) return false;
    if (draft->rule.clause_count == MAX_CLAUSES_A_RULE)
        return refuse_limit(parser, start, MAX_CLAUSES_A_RULE, "clauses in one rule");
    *ARENA_PUSH(parser->arena, draft->clauses, draft->rule.clause_count) = clause;
    return true;
}

static bool has_matches(const Condition *condition) {
    return condition->kind >= CONDITION_SOME_UNIT;
}

static const Condition *subject_of(const Condition *condition) {
    if (!condition || has_matches(condition)) return condition;
    for (int i = 0; i < condition->part_count && condition->kind == CONDITION_ALL; i++)
        if (has_matches(&condition->parts[i])) return &condition->parts[i];
    return NULL;
}

static bool mentions_match(const Condition *condition) {
    for (int i = 0; i < condition->part_count; i++)
        if (mentions_match(&condition->parts[i])) return true;
    return condition->kind == CONDITION_ROLE;
}

static bool check_matches(Parser *parser, const RuleDraft *draft) {
    const ProgramRule *rule = &draft->rule;
    const Condition *subject = rule->subject;
    bool needs_enemy = rule->condition && mentions_match(rule->condition);
    bool needs_position = false;
    for (int i = 0; i < rule->clause_count; i++) {
        needs_enemy |= draft->clauses[i].aim.kind == AIM_THAT_ENEMY;
        needs_position |= draft->clauses[i].aim.kind == AIM_THAT_POSITION;
    }
    if (needs_enemy && (!subject || subject->kind == CONDITION_EMPTY_POSITION ||
                        subject->units.whose == WHOSE_OURS))
        return refuse(
            parser, draft->token,
            "Nothing says which \"that enemy\" is. Start the rule \"If an enemy ...\", with no "
            "\"or\" between its conditions, or write \"the closest enemy\".");
    if (needs_position && (!subject || subject->kind == CONDITION_SOME_UNIT))
        return refuse(parser, draft->token,
                      "Nothing says which \"that position\" is. Start the rule \"If a position ... "
                      "is empty\", "
                      "with no \"or\" between its conditions, or name the place.");
    return true;
}

bool parse_rule(Parser *parser, RuleDraft *draft) {
    ProgramRule *rule = &draft->rule;
    take(parser, "otherwise ,|:?");
    if (!parse_proviso(parser, &rule->condition)) return false;
    if (rule->condition) take(parser, ",|:? then?");
    Filter subject = filter_of(WHOSE_OURS);
    do {
        if (!parse_part(parser, &subject, draft)) return false;
    } while (!next_is(parser, ", if|unless|when|while") &&
             (take(parser, ",|; and? then?") || take(parser, "and then?")));
    if (!parse_proviso(parser, &rule->condition)) return false;
    rule->clauses = draft->clauses;
    rule->subject = subject_of(rule->condition);
    return check_matches(parser, draft);
}
