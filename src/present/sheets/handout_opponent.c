// An opponent on one page, with all that is needed to follow it by hand.
#include "present/sheets/handouts.h"

#include "present/sheets/excerpts.h"
#include "present/words.h"

static const char *const PROCEDURE[] = {
    "Read from the top. The first rule that can give an order to a unit that has none this turn "
    "does so. Carry it out, and start again from the top with the table as it now stands.",
    "Restraints, which say what a unit never does or where it stays, bind every order wherever "
    "they stand in the list. Judge them where a move ends. A unit outside its area heads for it.",
    "Try “If an enemy”, “If a position” and “For each” for every match, nearest to our units "
    "first. A rule’s clauses act separately. Aim shots in their phase.",
    "Pass a unit over if it can neither do the job nor get closer to doing it, after trying up to "
    "four targets. One that is already doing the job stands. One in melee may only retreat, or "
    "turn "
    "to face a flank or rear attacker if the rules let it.",
    "A unit with no order holds. One that arrives comes on at the best point for its first order, "
    "or else straight on.",
};

typedef struct {
    const char *word, *meaning;
} GlossaryEntry;

static const GlossaryEntry CHOOSERS[] = {
    [CHOOSE_EACH] = {"each", "All that fit, starting with the one nearest to the job."},
    [CHOOSE_QUICKEST] = {"quickest", "Needs the fewest moves, counting wheels and roads; then the "
                                     "shortest way; then the lowest number."},
    [CHOOSE_CLOSEST] = {"closest", "Nearest as the crow flies."},
    [CHOOSE_WEAKEST] = {"weakest", "Has the fewest hits left."},
    [CHOOSE_STRONGEST] = {"strongest", "Has the most hits left."},
    [CHOOSE_FURTHEST] = {"furthest",
                         "As the crow flies. A reserve is the furthest from the enemy."},
    [CHOOSE_FOREMOST] = {"closest to the enemy", "From its centre to the nearest enemy’s."},
    [CHOOSE_HINDMOST] = {"furthest from the enemy", "From its centre to the nearest enemy’s."},
    [CHOOSE_BY_LANDMARK] = {"closest to", "Measured between nearest points."},
    [CHOOSE_LEFTMOST] = {"leftmost", "As seen from this side’s baseline."},
    [CHOOSE_RIGHTMOST] = {"rightmost", "As seen from this side’s baseline."},
};

static const GlossaryEntry VERBS[] = {
    [VERB_CHARGE] = {"charges", "Charges if it can. Otherwise closes with a free face, and lines "
                                "up."},
    [VERB_SHOOT] = {"shoots", "Fires if it can. Otherwise moves to where it could."},
    [VERB_OCCUPY] = {"occupies", "Ends in the middle of the position, or of the area’s nearest "
                                 "empty one, facing the closest enemy."},
    [VERB_BLOCK] = {"blocks", "Stands in the position, facing that enemy, for as long as that "
                              "enemy could otherwise reach it."},
    [VERB_MOVE_TOWARD] = {"moves toward", "Goes as near as it can, and never charges."},
    [VERB_FACE] = {"faces", "Turns on the spot."},
    [VERB_HOLD] = {"holds", "Stands still."},
    [VERB_FLANK] = {"charges the flank",
                    "Makes for a flank or the rear, and charges nothing else."},
    [VERB_ADVANCE] = {"advances in line", "Neighbours keep abreast at the pace of the slowest, and "
                                          "never charge."},
    [VERB_FORM_RANKS] = {"forms ranks", "Gives up its move to do so."},
    [VERB_BREAK_RANKS] = {"breaks ranks", "Gives up its move to do so."},
    [VERB_RETREAT] = {"retreats",
                      "Goes a full move away, or aside if its back is to something, and "
                      "faces the enemy if it can."},
    [VERB_SCREEN] = {"screens", "Stands just in front, toward the closest enemy not in melee."},
    [VERB_SHELTER] = {"shelters", "Stands just behind its friend, as seen from the closest enemy."},
    [VERB_SUPPORT] = {"supports", "Charges the enemy that its friend is fighting. Otherwise keeps "
                                  "beside it, or behind."},
    [VERB_LEAVE] = {"leaves", "Makes for the scenario’s exit, and goes."},
    [VERB_GUARD_EXIT] = {"guards the exit", "Stands between the enemy’s exit and the closest enemy "
                                            "that could use it."},
    [VERB_ACT] = {"other verbs",
                  "Are actions of the rules, taken if the unit can do so where it stands."},
};

static const char *numbered(Article *article, int number) {
    text_format(&article->words, "%d.", number);
    return article_take(article);
}

static void add_rules(Article *article, const Program *program) {
    (void)article_say(article, BLOCK_HEADING, "Orders");
    for (int i = 0; i < program->rule_count; i++) {
        const ProgramRule *rule = &program->rules[i];
        const char *number = numbered(article, rule->number);
        words_sentence(&article->words, rule->text);
        if (rule->plain) text_format(&article->words, " (That is: %s)", rule->plain);
        if (rule->why) text_format(&article->words, " (Why: %s)", rule->why);
        article_add(article, BLOCK_ITEM)->label = number;
    }
}

static void add_glosses(Excerpts *excerpts, const GlossaryEntry *glosses, unsigned used) {
    for (; used; used >>= 1, glosses++) {
        if (!(used & 1)) continue;
        text_format(&excerpts->article->words, "%s:", glosses->word);
        const char *label = article_take(excerpts->article);
        text_add(&excerpts->article->words, glosses->meaning);
        excerpts_add_item(excerpts, label, false);
    }
}

// Only the words that this opponent uses.
static void add_glossary(Excerpts *excerpts, const Program *program) {
    static const Chooser AIMS[AIM_PLACE + 1] = {
        [AIM_CLOSEST] = CHOOSE_CLOSEST,        [AIM_WEAKEST] = CHOOSE_WEAKEST,
        [AIM_STRONGEST] = CHOOSE_STRONGEST,    [AIM_FURTHEST] = CHOOSE_FURTHEST,
        [AIM_LEFTMOST] = CHOOSE_LEFTMOST,      [AIM_RIGHTMOST] = CHOOSE_RIGHTMOST,
        [AIM_BY_LANDMARK] = CHOOSE_BY_LANDMARK};
    unsigned choosers = 0;
    unsigned verbs = 0;
    for (int rule = 0; rule < program->rule_count; rule++)
        for (int i = 0; i < program->rules[rule].clause_count; i++) {
            const Clause *clause = &program->rules[rule].clauses[i];
            choosers |= 1U << clause->chooser;
            if (aim_picks_unit(&clause->aim)) choosers |= 1U << AIMS[clause->aim.kind];
            verbs |= 1U << clause->verb | (unsigned)bits_any(&clause->shooters) << VERB_SHOOT;
        }
    excerpts->heading = "What the words mean";
    add_glosses(excerpts, CHOOSERS, choosers);
    add_glosses(excerpts, VERBS, verbs);
}

static void add_title(Article *article, const Program *program, const Scenario *home) {
    (void)article_say(article, BLOCK_TITLE, program->name);
    text_add(&article->words, "An opponent");
    if (program->home_side != NO_SIDE)
        text_format(&article->words, " to lead %s", side_word(program->home_side));
    if (home) text_format(&article->words, " in %s", home->name);
    (void)article_add(article, BLOCK_SUBTITLE);
}

Article *handout_of_opponent(const Program *program, const Layers *layers, const Scenario *home) {
    Article *article = article_new();
    article->one_page = true;
    add_title(article, program, home);
    Excerpts excerpts = {article, layers, .heading = "Plans"};
    excerpts_add_section(&excerpts, SECTION_PLANS);
    if (program->plan_count > 0)
        (void)article_say(
            article, BLOCK_FACTS,
            "Roll one d6 at the start: the first sentence that applies gives the plan. "
            "Try those with “becomes” as each turn begins, with a new die.");
    excerpts.heading = "Deployment";
    excerpts_add_section(&excerpts, SECTION_DEPLOYMENT);
    add_rules(article, program);
    (void)article_say(article, BLOCK_HEADING, "Each turn");
    for (size_t i = 0; i < sizeof PROCEDURE / sizeof *PROCEDURE; i++)
        (void)article_say(article, BLOCK_PARAGRAPH, PROCEDURE[i]);
    add_glossary(&excerpts, program);
    excerpts_add_credits(&excerpts);
    return article;
}
