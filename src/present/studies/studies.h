// The results of playtests, comparisons and audits. docs/study-reference.md describes them.
#pragma once

#include "present/articles/article.h"
#include "present/studies/rows.h"
#include "present/words.h"
#include "study/comparison.h"
#include "study/findings.h"

void playtest_write_text(Text *text, const Study *study);
void playtest_write_rows(Rows *rows, const Study *study, StTable table);
void playtest_write_article(Article *article, const Study *study);

void comparison_write_text(Text *text, const Study *study);
void comparison_write_rows(Rows *rows, const Study *study, StTable table);
void comparison_write_article(Article *article, const Study *study);

void audit_write_text(Text *text, const Study *study);
void audit_write_rows(Rows *rows, const Study *study, StTable table);
void audit_write_article(Article *article, const Study *study);

// ---- What a study's text and its article share ------------------------------------------------

// A verdict or a method is one line, with no line break. A table is cells for `columns_write`.
void playtest_write_verdict(Text *text, const Study *study);
void playtest_write_method(Text *text, const Study *study);

void comparison_write_verdict(Text *text, const Study *study);
void comparison_write_method(Text *text, const Study *study);
void comparison_tabulate(Text *cells, const Study *study);
void comparison_write_use(Text *text, const TrackedRule *tracked, const RuleUse *use);
void comparison_write_swept_line(Text *text, const Sweep *sweep, double value);

// The holes that are not too rare to count come first.
int count_findings(Holes holes);
void audit_write_verdict(Text *text, const Study *study, int count);
void audit_tabulate_rules(Text *cells, const Study *study);
void audit_tabulate_scores(Text *cells, const Study *study);

// `gap, rule 3, in 12.0% of battles`; and the set-up and the command that show its example.
void hole_write_heading(Text *text, const Audit *audit, const Hole *hole);
const Setup *hole_setup(const Audit *audit, const Hole *hole);
void hole_write_command(Text *text, const Audit *audit, const Hole *hole);

// ---- What all studies share ---------------------------------------------------------------------

ShortText as_percent(double share); // `62.5%`
ShortText as_points(double share);  // `62.5`
ShortText as_score(Estimate score); // `62.5% (60.1 to 64.9)`

// `+1.5 (-0.2 to +3.1)`, with every number multiplied by `scale`.
ShortText as_difference(Estimate difference, double scale, int decimals);

// If the armies never met in half the battles or more: sentences that say so and why, and what to
// try. The first gives whether it wrote anything.
bool apart_write_cause(Text *text, const Results *results);
void apart_write_advice(Text *text, const Results *results);

// Both, any loss for want of room, and a space, to go before a verdict; and the same without the
// advice as the field `notice`, or null.
void apart_write_notice(Text *text, const Results *results);
void apart_write_field(Rows *rows, const Results *results);

// `1000 battles of Melee`.
void battles_write(Text *text, const Study *study);

// After an empty line, if there are any cells. Frees them.
void table_write(Text *text, Text *cells);

// Users' text within a sentence, wrapped for a terminal. Frees the sentence.
void paragraph_write(Text *text, const char *indent, Text *sentences);

// The fields of one set-up's result, and the rows of one of its tables. Each row starts with
// `arm`, if that is not negative.
void results_write_fields(Rows *rows, const Results *results);
void results_write_table(Rows *rows, const Results *results, StTable table, int arm);

// A side's scores with each army that it rolled. Nothing, if it did not roll.
void results_tabulate_armies(Text *cells, const Results *results, Side side);
void results_tabulate_units(Text *cells, const Results *results, Side side);
void results_write_averages(Text *text, const Results *results);

// `3 Infantry, 2 Warband and 1 Cavalry`.
void rolled_army_write(Text *text, const Scenario *scenario, Side side, int roll);

extern const char *const FIGURE_FIELDS[FIGURE_COUNT];

static inline double figure_mean(const Results *results, Figure figure) {
    return share_of(results->totals->figures[figure], outcomes_count(&results->totals->outcomes));
}

// What the hole is, with its example; and what to try.
void hole_write_message(Text *text, const Audit *audit, const Hole *hole);
void hole_write_advice(Text *text, const Audit *audit, const Hole *hole);
