// One rule of an opponent: who does what, and when.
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
    if (take(parser, "that position|objective|place")) return true;
    aim->kind = AIM_PLACE;
    if (!take(parser, "a|any|the? closest? empty? position on|in|of")) take(parser, "the closest");
    return parse_any_where(parser, &aim->where) || back_to(parser, start);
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
    {"forms up? in|into? ranks", VERB_FORM_RANKS, 0},
    {"forms|ranks up", VERB_FORM_RANKS, 0},
    {"breaks ranks", VERB_BREAK_RANKS, 0},
    {"faces", VERB_FACE, AT_ENEMY | AT_PLACE},
    {"turns to face", VERB_FACE, AT_ENEMY | AT_PLACE},
    {"holds|stands its|their ground|position", VERB_HOLD, 0},
    {"holds|stands|waits still|fast|position?", VERB_HOLD, 0},
};

static bool parse_aim(Parser *parser, int aims, Aim *aim) {
    *aim = (Aim){AIM_NOTHING, filter_of(WHOSE_ENEMY), NOWHERE};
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
    return clause->aim.units.whose != WHOSE_OURS || !verb_is_hostile(clause->verb) ||
           refuse(parser, start, "A unit cannot attack its own side.");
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

// `For each objective,` and `For each enemy on the hill,` name what the rule is tried for.
static bool parse_for_each(Parser *parser, const Condition **condition) {
    if (!take(parser, "for each|every")) return !parser->failed;
    const Token *start = parser->at;
    Condition each = fact_of(CONDITION_EACH_PLACE);
    if (!parse_any_where(parser, &each.where)) {
        back_to(parser, start);
        each = fact_of(CONDITION_SOME_UNIT);
        each.units.whose = WHOSE_OURS;
        if (!parse_units(parser, AS_OBJECT, &each.units)) return false;
    }
    *condition = arena_copy(parser->arena, &each, 1, sizeof each);
    return true;
}

static bool parse_opening(Parser *parser, const Condition **condition) {
    take(parser, "otherwise ,|:?");
    if (!parse_proviso(parser, condition)) return false;
    if (*condition && next_is(parser, ", for")) parser->at++;
    const Condition *each = NULL;
    if (!parse_for_each(parser, &each) || (each && !parse_proviso(parser, &each))) return false;
    if (each) condition_add(parser->arena, condition, *each);
    return !*condition || take(parser, ",|:? then?");
}

bool parse_rule(Parser *parser, RuleDraft *draft) {
    ProgramRule *rule = &draft->rule;
    if (!parse_opening(parser, &rule->condition)) return false;
    Filter subject = filter_of(WHOSE_OURS);
    do {
        if (!parse_part(parser, &subject, draft)) return false;
    } while (!next_is(parser, ", if|unless|when|while|until|but|except|only|as") &&
             (take(parser, ",|; and? then?") || take(parser, "and then?")));
    if (!parse_proviso(parser, &rule->condition)) return false;
    if (next_is(parser, ",? unless") && !parse_proviso(parser, &rule->condition)) return false;
    rule->clauses = draft->clauses;
    return bind_condition(parser, draft);
}
