// Playtests, comparisons and audits with charts and maps. Their words are those of the text.
#include "present/studies/studies.h"

#include "present/articles/charts.h"
#include "present/studies/improvement.h"
#include "present/studies/study_maps.h"

#include <string.h>

#define INTERVALS "A line across the end of a bar is its 95% interval."

static void add_table(Article *article) {
    if (article->words.length > 0) (void)article_add(article, BLOCK_TABLE);
}

static void add_title(Article *article, const char *title, const char *subtitle) {
    (void)article_say(article, BLOCK_TITLE, title);
    (void)article_say(article, BLOCK_SUBTITLE, subtitle);
}

static void add_setup(Article *article, const char *lead, const Setup *setup) {
    const Rules *rules = setup->scenario->rules;
    Text *words = &article->words;
    text_format(words, "%s%s · ", lead, setup->scenario->name);
    words_rules(words, &(StartEvent){.rules = rules->name,
                                     .house_rules = rules->house_names,
                                     .house_count = rules->house_count});
    for (Side side = RED; side < SIDE_COUNT; side++) {
        text_format(words, " · %s: %s", side_word(side), setup->players[side].name);
        const char *army = setup->opening.choice.armies[side];
        if (army) text_format(words, ", with %s", army);
    }
    (void)article_add(article, BLOCK_FACTS);
}

static void add_armies(Article *article, const Results *results, Side side) {
    if (!is_rolled(&results->scenario->armies[side])) return;
    Bar bars[ARMY_ROLLS];
    int count = 0;
    for (int roll = 1; roll <= ARMY_ROLLS; roll++) {
        const Outcomes *outcomes = &results->totals->by_roll[side][roll - 1];
        if (outcomes_count(outcomes) == 0) continue;
        text_format(&article->words, "%d: ", roll);
        rolled_army_write(&article->words, results->scenario, side, roll);
        bars[count++] = (Bar){article_take(article), estimate_score(outcomes, side)};
    }
    text_format(&article->words, "%s’s score, by its army roll", side_word(side));
    chart_add_bars(article, article_take(article), side, bars, count);
    results_tabulate_armies(&article->words, results, side);
    add_table(article);
}

// ---- Playtests --------------------------------------------------------------------------------

static void add_units(Article *article, const Results *results, Side side) {
    const Rules *rules = results->scenario->rules;
    Bar *bars = NULL;
    int count = 0;
    for (int id = 0; id < rules->type_count; id++) {
        const TypeResults *type = &results->types[side][id];
        if (type->fielded == 0) continue;
        double share = share_of(type->lost, type->fielded);
        *ARENA_PUSH(&article->arena, bars, count) =
            (Bar){rules->types[id].name, {share, share, share}};
    }
    text_format(&article->words, "%s’s units eliminated", side_word(side));
    chart_add_bars(article, article_take(article), side, bars, count);
    results_tabulate_units(&article->words, results, side);
    add_table(article);
}

void playtest_write_article(Article *article, const Study *study) {
    const Results *results = &study->total->results;
    StudyMaps maps;
    study_maps_open(&maps, article, study);
    add_title(article, study->setup->scenario->name, "A playtest");
    add_setup(article, "", study->setup);
    (void)article_say(article, BLOCK_HEADING, "The result");
    playtest_write_verdict(&article->words, study);
    text_add_char(&article->words, ' ');
    results_write_averages(&article->words, results);
    (void)article_add(article, BLOCK_PARAGRAPH);
    chart_add_outcomes(article, &results->totals->outcomes);
    (void)article_say(article, BLOCK_HEADING, "Where it was fought");
    study_maps_add_heat(&maps, study->setup);
    for (Side side = RED; side < SIDE_COUNT; side++) {
        (void)article_say(article, BLOCK_HEADING, side_word(side));
        add_armies(article, results, side);
        add_units(article, results, side);
    }
    playtest_write_method(&article->words, study);
    (void)article_say(article, BLOCK_FACTS, " " INTERVALS);
    study_maps_free(&maps);
}

// ---- Comparisons ------------------------------------------------------------------------------

static const char *arm_name(Article *article, const Arms *arms, int arm) {
    if (!arms->sweep) return arm == 0 ? "First" : "Second";
    if (arm == 0) return "With nothing changed";
    comparison_write_swept_line(&article->words, arms->sweep, arms->sweep->values[arm - 1]);
    return article_take(article);
}

static void add_arms(Article *article, const Study *study) {
    const Arms *arms = study->design;
    Bar *bars = ARENA_NEW(&article->arena, Bar, arms->arm_count);
    for (int arm = 0; arm < arms->arm_count; arm++)
        bars[arm] =
            (Bar){arm_name(article, arms, arm),
                  estimate_score(&comparison_counts(study)->results[arm].totals->outcomes, RED)};
    chart_add_bars(article, "Red’s score", RED, bars, arms->arm_count);
    comparison_tabulate(&article->words, study);
    add_table(article);
}

static void add_house_rules(Article *article, const Study *study) {
    const Arms *arms = study->design;
    if (arms->rule_count > 0) (void)article_say(article, BLOCK_HEADING, "The house rules");
    for (int i = 0; i < arms->rule_count; i++) {
        const TrackedRule *tracked = &arms->rules[i];
        if (i == 0 || strcmp(tracked->rule.house, tracked[-1].rule.house) != 0) {
            text_add(&article->words, tracked->rule.house);
            (void)article_say(article, BLOCK_SUBHEADING,
                              tracked->arm == 0 ? " (in the first only)" : "");
        }
        (void)article_say(article, BLOCK_QUOTE, tracked->rule.text);
        comparison_write_use(&article->words, tracked, &comparison_counts(study)->uses[i]);
        (void)article_add(article, BLOCK_PARAGRAPH);
    }
}

// Of a sweep, only the last value is mapped.
static void add_arm_map(const StudyMaps *maps, const Arms *arms, int arm) {
    Article *article = maps->article;
    (void)article_say(article, BLOCK_SUBHEADING, arm_name(article, arms, arm));
    if (arm == 0 || study_maps_suit(maps, arms->arms[arm]))
        study_maps_add_heat(maps, arms->arms[arm]);
    else
        (void)article_say(article, BLOCK_FACTS,
                          "This is fought on another table. Its own playtest has its map.");
}

void comparison_write_article(Article *article, const Study *study) {
    const Arms *arms = study->design;
    StudyMaps maps;
    study_maps_open(&maps, article, study);
    add_title(article, study->setup->scenario->name, "A comparison");
    add_setup(article, "First: ", arms->arms[0]);
    add_setup(article, arms->sweep ? "The rest: " : "Second: ", arms->arms[1]);
    (void)article_say(article, BLOCK_HEADING, "What the change does");
    comparison_write_verdict(&article->words, study);
    (void)article_add(article, BLOCK_PARAGRAPH);
    add_arms(article, study);
    if (!arms->sweep) add_house_rules(article, study);
    (void)article_say(article, BLOCK_HEADING, "Where it was fought");
    add_arm_map(&maps, arms, 0);
    add_arm_map(&maps, arms, arms->arm_count - 1);
    comparison_write_method(&article->words, study);
    (void)article_say(article, BLOCK_FACTS, " " INTERVALS);
    study_maps_free(&maps);
}

// ---- Audits -----------------------------------------------------------------------------------

static void add_finding(const StudyMaps *maps, const Hole *hole, int number) {
    Article *article = maps->article;
    const Audit *audit = maps->study->design;
    Text *words = &article->words;
    text_format(words, "Finding %d", number);
    const char *label = article_take(article);
    hole_write_heading(words, audit, hole);
    words_capitalise(words, 0);
    article_add(article, BLOCK_HEADING)->label = label;
    if (hole->rule != NO_RULE)
        (void)article_say(article, BLOCK_QUOTE, audit->auditee.program->rules[hole->rule].text);
    hole_write_message(words, audit, hole);
    (void)article_add(article, BLOCK_PARAGRAPH);
    text_add(words, "Try: ");
    hole_write_advice(words, audit, hole);
    (void)article_add(article, BLOCK_PARAGRAPH);
    const Mend *mend = audit_mend(audit, number - 1);
    if (mend) {
        text_add(words, "Mend: ");
        mend_write_message(words, mend);
        (void)article_add(article, BLOCK_PARAGRAPH);
    }
    if (!hole->has_example) return;
    study_maps_add_example(maps, hole_setup(audit, hole), hole);
    text_format(words, "The table after turn %d of this battle%s:", hole->sighting.turn,
                hole->kind == HOLE_ARMY ? "" : ", with a ring round the unit");
    (void)article_add(article, BLOCK_FACTS);
    hole_write_command(words, audit, hole);
    (void)article_add(article, BLOCK_COMMAND);
}

static void add_rules(Article *article, const Study *study) {
    const Audit *audit = study->design;
    const Program *program = audit->auditee.program;
    if (program->rule_count == 0) return;
    (void)article_say(article, BLOCK_HEADING, "The rules");
    Bar *bars = NULL;
    int count = 0;
    for (int i = 0; i < program->rule_count; i++) {
        if (program->rules[i].clause_count == 0 || is_for_other_battles(audit, i)) continue;
        double share = share_of(audit_counts(study->total)->rules[i].battles, study_battles(study));
        text_format(&article->words, "Rule %d", program->rules[i].number);
        const char *name = article_take(article);
        *ARENA_PUSH(&article->arena, bars, count) = (Bar){name, {share, share, share}};
    }
    chart_add_bars(article, "Battles in which each rule gave an order", audit->auditee.side, bars,
                   count);
    audit_tabulate_rules(&article->words, study);
    add_table(article);
}

void audit_write_article(Article *article, const Study *study) {
    const Audit *audit = study->design;
    Holes holes = audit_holes(study, &article->arena);
    int count = count_findings(holes);
    StudyMaps maps;
    study_maps_open(&maps, article, study);
    add_title(article, audit->auditee.player->name, "An audit");
    audit_write_verdict(&article->words, study, count);
    (void)article_add(article, BLOCK_PARAGRAPH);
    for (int i = 0; i < count; i++) add_finding(&maps, &holes.items[i], i + 1);
    if (count < holes.count) (void)article_say(article, BLOCK_HEADING, "Too rare to count");
    for (int i = count; i < holes.count; i++) {
        hole_write_heading(&article->words, audit, &holes.items[i]);
        (void)article_add(article, BLOCK_ITEM);
    }
    add_rules(article, study);
    (void)article_say(article, BLOCK_HEADING, "How it fares");
    audit_tabulate_scores(&article->words, study);
    add_table(article);
    add_armies(article, &study->total->results, audit->auditee.side);
    (void)article_say(article, BLOCK_HEADING, "Where it was fought");
    add_setup(article, "", study->setup);
    study_maps_add_heat(&maps, study->setup);
    (void)article_say(article, BLOCK_FACTS, "A draw scores a half. " INTERVALS);
    study_maps_free(&maps);
}
