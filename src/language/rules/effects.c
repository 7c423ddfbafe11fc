// What a step can make happen to a unit.
#include "language/rules/attributes.h"
#include "language/rules/steps.h"
#include "language/syntax/phrase.h"
#include "language/syntax/values.h"

// `a`, or a number.
static const Expression *parse_how_much(Parser *parser) {
    const Token *start = parser->at;
    const Expression *amount = parse_expression(parser);
    if (amount && amount->is_length)
        refuse(parser, start, "This must be a number, and not a length.");
    if (!amount && take(parser, "a")) amount = expression_of_number(parser, 1);
    return parser->failed ? NULL : amount;
}

static RuleStep *add_effect(Parser *parser, StepList *list, RuleStepKind kind, Role role,
                            const Expression *amount) {
    RuleStep *step = steps_add(parser, list, kind, role);
    step->amount = amount;
    return step;
}

static bool add_change(Parser *parser, StepList *list, Role role, const Expression *changed,
                       const Expression *amount) {
    if (changed && amount) add_effect(parser, list, DO_CHANGE, role, amount)->changed = changed;
    return changed && amount;
}

bool parse_call(Parser *parser, StepList *list, Role role) {
    const Token *start = parser->at;
    take(parser, "a?");
    const Term *term = take_term(parser, TERM_PROCEDURE);
    if (!term) return back_to(parser, start);
    ProcedureDraft *draft = &list->reader->procedures[term->id];
    if (draft->progress == PROCEDURE_BEING_READ)
        return refuse(parser, start, "\"%s\" leads back to itself, and would never end.",
                      term->name);
    read_procedure(list->reader, draft);
    if (draft->reads.weapon && !parser->has_weapon)
        return refuse(parser, start, "\"%s\" needs a weapon, and so is only for an attack.",
                      term->name);
    words_read_add(&parser->reads,
                   &(WordsRead){.facts = draft->reads.facts, .weapon = draft->reads.weapon});
    list->size += draft->size;
    list->has_effects |= !draft->procedure.is_pure || role != ROLE_ACTOR;
    RuleStep *step = steps_add(parser, list, DO_CALL, role);
    step->procedure = &draft->procedure;
    return true;
}

static bool parse_taking(Parser *parser, StepList *list, Role role) {
    if (parse_call(parser, list, role)) return true;
    const Expression *amount = parse_how_much(parser);
    if (!amount) return false;
    // A bare figure must say what it is of, but `the hits` says it already.
    if (!take(parser, "in? more? hits|wounds|damage") && amount->kind == EXPRESSION_VALUE)
        return false;
    add_effect(parser, list, DO_HIT, role, amount)->attack =
        take(parser, "as magic") ? ATTACK_MAGIC : ATTACK_KIND_COUNT;
    return true;
}

static const Expression *parse_counter(Parser *parser, Role role) {
    const Token *start = parser->at;
    const Expression *counter = parse_possession(parser, role);
    if (!counter) return NULL;
    bool is_fact = counter->kind == EXPRESSION_FACT;
    Holder holder = is_fact ? HELD_BY_UNIT : parser->book->attributes[counter->id].holder;
    if (is_fact ? counter->id != FACT_LOSSES : holder < HELD_BY_UNIT)
        refuse(parser, start,
               "Only a \"Counter:\" can be changed so. For a statistic, write a modifier.");
    if (role == ROLE_NOBODY && holder == HELD_BY_UNIT)
        refuse(parser, start, "This is a unit's. A side's is declared by \"Side counter:\".");
    return parser->failed ? NULL : counter;
}

// `loses 2 models`, `gains 1 Javelin`, `removes d3 hits`.
static bool parse_gain_or_loss(Parser *parser, StepList *list, Role role, bool gains) {
    bool all = !gains && take(parser, "all of? its|their?");
    const Expression *amount =
        all ? expression_of_number(parser, NUMBER_CEILING) : parse_how_much(parser);
    if (!amount) return false;
    take(parser, "in|more?");
    if (role != ROLE_NOBODY && take(parser, "hits|wounds"))
        return add_effect(parser, list, gains ? DO_HIT : DO_HEAL, role, amount);
    if (role != ROLE_NOBODY && !gains && take(parser, "bases|models|figures"))
        return add_effect(parser, list, DO_LOSE, role, amount);
    const Expression *counter = parse_counter(parser, role);
    return add_change(
        parser, list, role, counter,
        expression_joined(parser, gains ? EXPRESSION_PLUS : EXPRESSION_MINUS, counter, amount));
}

static bool parse_becoming(Parser *parser, StepList *list, Role role) {
    bool ends = take(parser, "is no longer") || take(parser, "stops being");
    if (!ends && !take(parser, "becomes|is")) return false;
    const Term *state = take_term(parser, TERM_STATE);
    if (state)
        return add_change(parser, list, role, expression_of_attribute(parser, state->id, role),
                          expression_of_number(parser, !ends));
    return !ends && take(parser, "eliminated|destroyed|removed|routed") &&
           add_effect(parser, list, DO_ELIMINATE, role, NULL);
}

static bool parse_forced_move(Parser *parser, StepList *list, Role role) {
    static const char *const WORDS[] = {
        "falls|moves|steps back", "retreats", "flees", "advances|pursues",
        "is pushed|driven back",  "",         "",      "follows up",
        "recoils|withdraws"};
    if (take(parser, "turns to face")) {
        add_effect(parser, list, DO_MOVE, role, expression_of_number(parser, 0))->way = FORCED_TURN;
        return true;
    }
    int word = -1;
    for (int i = 0; i < (int)(sizeof WORDS / sizeof *WORDS) && word < 0; i++)
        if (*WORDS[i] && take(parser, WORDS[i])) word = i;
    if (word < 0) return false;
    bool partly = take(parser, "up to");
    const Token *start = parser->at;
    const Expression *distance = parse_expression(parser);
    if (!distance) return false;
    if (!distance->is_length)
        return refuse(parser, start, "This must be a length, such as 3\" or 2d6\".");
    RuleStep *step = add_effect(parser, list, DO_MOVE, role, distance);
    step->way = (ForcedWay)(word % 4);
    if (step->way == FORCED_BACK && take(parser, ",? pushing friends")) step->way = FORCED_SHOVE;
    if (step->way == FORCED_FLIGHT && take(parser, ",? through other units"))
        step->way = FORCED_ROUT;
    if (step->way == FORCED_FORWARD && take(parser, "toward the enemy|target"))
        step->way = FORCED_CHASE;
    step->partly = partly;
    return true;
}

bool add_ban(Parser *parser, StepList *list, Role role) {
    const Token *start = parser->at;
    SpecialRule ban = {SPECIAL_BAN, .units = filter_of(WHOSE_ANY), .is_imposed = true,
                       .place = NO_PLACE};
    if (!parse_action_words(parser, &ban.actions)) return false;
    Text text = {0};
    text_add(&text, "may not ");
    tokens_write(&text, start, parser->at);
    const char *words = arena_string(parser->arena, text_string(&text), text.length);
    text_free(&text);
    RuleStep *step = steps_add(parser, list, DO_BAN, role);
    step->words = words;
    step->number = add_restraint(list->reader, parser, ban);
    return step->number >= 0;
}

bool parse_ban(Parser *parser, StepList *list, Role role) {
    return add_ban(parser, list, role) &&
           (take(parser, "again? this turn") || take(parser, "for the rest of the turn"));
}

static bool parse_forbidding(Parser *parser, StepList *list, Role role) {
    return (take(parser, "may not") || take(parser, "cannot")) && parse_ban(parser, list, role);
}

// `each marker is claimed from within 3" by the side with the most Control`.
bool parse_claim(Parser *parser, StepList *list) {
    const Term *kind = take(parser, "each|every") ? take_term(parser, TERM_TERRAIN_KIND) : NULL;
    Length reach = 0;
    Filter units = filter_of(WHOSE_ANY);
    if (!kind || !take(parser, "is claimed from within") || !parse_fixed_length(parser, &reach) ||
        !take(parser, "by the"))
        return false;
    bool alone = take(parser, "only side with a?");
    if (!alone && !take(parser, "side with the most")) return false;
    const Expression *each = alone ? NULL : parse_possession(parser, ROLE_SELF);
    if ((!each || take(parser, "among")) && !parse_units(parser, AS_SUBJECT, &units)) return false;
    RuleStep *step = add_effect(parser, list, DO_CLAIM, ROLE_NOBODY,
                                each ? each : expression_of_number(parser, 1));
    step->claimed = 1U << kind->id;
    step->reach = reach;
    step->units = units;
    step->alone = alone;
    list->reader->rules->claimed |= step->claimed;
    return true;
}

static bool parse_drawing(Parser *parser, StepList *list) {
    take(parser, "a|another? card? from?");
    const Term *deck = take_term(parser, TERM_DECK);
    if (deck) steps_add(parser, list, DO_DRAW, ROLE_NOBODY)->deck = &list->reader->decks[deck->id];
    return deck && take(parser, "deck|card?");
}

static bool parse_attacking(Parser *parser, StepList *list, Role role) {
    bool shoots = take(parser, "shoots at?");
    if (!shoots && !take(parser, "strikes")) return false;
    Role other = ROLE_TARGET;
    if (!take(parser, "back") && !parse_role_word(parser, &other)) return false;
    steps_add(parser, list, DO_ATTACK, role)->attack = shoots ? ATTACK_SHOOTING : ATTACK_MELEE;
    return true;
}

bool parse_effect(Parser *parser, StepList *list, Role role) {
    static bool (*const FORMS[])(Parser *, StepList *, Role) = {
        parse_becoming, parse_forced_move, parse_forbidding, parse_attacking, parse_call};
    const Token *start = parser->at;
    if (take(parser, "draws")) return parse_drawing(parser, list);
    if (take(parser, "gains|gets")) return parse_gain_or_loss(parser, list, role, true);
    if (take(parser, "loses|spends|removes|recovers|heals"))
        return parse_gain_or_loss(parser, list, role, false);
    if (take(parser, "makes|tests|uses|follows") && parse_call(parser, list, role)) return true;
    back_to(parser, start);
    if (role == ROLE_NOBODY || take(parser, "its|their")) {
        const Expression *counter = parse_counter(parser, role);
        return counter && take(parser, "becomes|is") &&
               add_change(parser, list, role, counter, parse_how_much(parser));
    }
    if (take(parser, "takes|suffers")) return parse_taking(parser, list, role);
    for (size_t i = 0; i < sizeof FORMS / sizeof *FORMS; i++)
        if (!back_to(parser, start) && FORMS[i](parser, list, role)) return true;
    return false;
}
