// An audit's findings, and its table of rules.
#include "present/studies/improvement.h"
#include "present/studies/studies.h"

#include <inttypes.h>
#include <string.h>

static const char *const KINDS[HOLE_KIND_COUNT] = {
    [HOLE_GAP] = "gap",
    [HOLE_SHUTTLE] = "shuttle",
    [HOLE_STUCK] = "stuck",
    [HOLE_UNGUARDED] = "unguarded",
    [HOLE_MANOEUVRE] = "manoeuvre",
    [HOLE_EXPOSED] = "exposed",
    [HOLE_RESTRAINED] = "restrained",
    [HOLE_UNUSED] = "unused",
    [HOLE_ARMY] = "army",
    [HOLE_OUTPLAYED] = "outplayed",
};

// As it would be typed at a shell.
static void write_argument(Text *text, const char *option, const char *word) {
    static const char PLAIN[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789./_-";
    if (!word) return;
    bool plain = *word && word[strspn(word, PLAIN)] == '\0';
    text_format(text, "%s %s", option, plain ? word : "'");
    if (plain) return;
    for (; *word; word++) {
        if (*word == '\'') text_add(text, "'\\'");
        text_add_char(text, *word);
    }
    text_add_char(text, '\'');
}

const Setup *hole_setup(const Audit *audit, const Hole *hole) {
    const RivalSetups *setups = hole->variant ? &hole->variant->setups : &audit->setups;
    return setups->against[hole->pairing.rival];
}

void hole_write_command(Text *text, const Audit *audit, const Hole *hole) {
    const Opening *opening = &hole_setup(audit, hole)->opening;
    write_argument(text, "sandtable battle", opening->choice.scenario);
    write_argument(text, " --red", opening->players[RED]);
    write_argument(text, " --blue", opening->players[BLUE]);
    for (int i = 0; i < opening->choice.house_count; i++)
        write_argument(text, " --house", opening->choice.houses[i]);
    write_argument(text, " --red-army", opening->choice.armies[RED]);
    write_argument(text, " --blue-army", opening->choice.armies[BLUE]);
    text_format(text, " --seed %" PRIu64, hole->pairing.seed);
}

static void write_example(Text *text, const Audit *audit, const Hole *hole) {
    if (!hole->has_example) return;
    Text command = {0};
    hole_write_command(&command, audit, hole);
    if (hole->kind == HOLE_ARMY)
        words_format(text, "    See: %s\n", text_string(&command));
    else
        words_format(text, "    See turn %d of: %s\n", hole->sighting.turn, text_string(&command));
    text_free(&command);
}

void hole_write_heading(Text *text, const Audit *audit, const Hole *hole) {
    text_add(text, KINDS[hole->kind]);
    if (hole->rule != NO_RULE)
        text_format(text, ", rule %d", audit->auditee.program->rules[hole->rule].number);
    if (hole->kind != HOLE_UNUSED && hole->kind != HOLE_OUTPLAYED)
        words_format(text, ", in %s of battles", as_percent(hole->rate).text);
}

static void write_finding(Text *text, const Audit *audit, const Hole *hole, int number) {
    text_format(text, "\n%2d. ", number);
    hole_write_heading(text, audit, hole);
    text_add_char(text, '\n');
    Text sentences = {0};
    hole_write_message(&sentences, audit, hole);
    paragraph_write(text, "    ", &sentences);
    hole_write_advice(&sentences, audit, hole);
    paragraph_write(text, "    Try: ", &sentences);
    const Mend *mend = audit_mend(audit, number - 1);
    if (mend) mend_write_message(&sentences, mend);
    if (mend) paragraph_write(text, "    Mend: ", &sentences);
    write_example(text, audit, hole);
}

int count_findings(Holes holes) {
    int count = 0;
    while (count < holes.count && !holes.items[count].rare) count++;
    return count;
}

void audit_write_verdict(Text *text, const Study *study, int count) {
    const Audit *audit = study->design;
    apart_write_notice(text, &study->total->results);
    words_format(text, "%s, as %s: %s found in ", audit->auditee.player->name,
                 side_word(audit->auditee.side), as_count(count, "hole").text);
    battles_write(text, study);
    text_add(text, count > 1 ? ", worst first." : ".");
}

static void write_findings(Text *text, const Study *study, Holes holes) {
    const Audit *audit = study->design;
    int count = count_findings(holes);
    audit_write_verdict(text, study, count);
    text_add_char(text, '\n');
    for (int i = 0; i < count; i++) write_finding(text, audit, &holes.items[i], i + 1);
    if (count < holes.count) text_add(text, "\nToo rare to count:\n");
    for (int i = count; i < holes.count; i++) {
        text_add(text, "  ");
        hole_write_heading(text, audit, &holes.items[i]);
        text_add_char(text, '\n');
        write_example(text, audit, &holes.items[i]);
    }
}

// A rule that never gave an order or changed a result is worth exactly nothing.
static Estimate change_without(const RuleCounts *counts) {
    bool idle = counts->orders == 0 && counts->without.squares == 0;
    return idle ? (Estimate){0} : estimate_score_difference(&counts->without);
}

static Estimate own_score(const Study *study) {
    const Audit *audit = study->design;
    return estimate_score(&study->total->results.totals->outcomes, audit->auditee.side);
}

void audit_tabulate_rules(Text *cells, const Study *study) {
    const Audit *audit = study->design;
    const Program *program = audit->auditee.program;
    uint64_t battles = study_battles(study);
    text_add(cells, "Rule\tFires in\tOrders a battle");
    text_add(cells, audit->weighs_rules ? "\tScore without it\tChange (95% interval)\n" : "\n");
    for (int rule = 0; rule < program->rule_count; rule++) {
        const RuleCounts *counts = &audit_counts(study->total)->rules[rule];
        text_format(cells, "%d\t", program->rules[rule].number);
        if (is_for_other_battles(audit, rule)) {
            text_add(cells, "not here\n");
            continue;
        }
        if (program->rules[rule].clause_count == 0)
            text_add(cells, "restraint\t");
        else
            words_format(cells, "%s\t%s", as_percent(share_of(counts->battles, battles)).text,
                         as_fixed(share_of(counts->orders, battles), 1).text);
        Estimate change = change_without(counts);
        if (audit->weighs_rules)
            words_format(cells, "\t%s\t%s", as_percent(own_score(study).mean + change.mean).text,
                         as_difference(change, 100, 1).text);
        text_add_char(cells, '\n');
    }
}

static void write_score_row(Text *cells, const char *words, const char *name,
                            const Outcomes *outcomes, Side side) {
    if (outcomes_count(outcomes) == 0) return;
    words_format(cells, "%s%s\t%" PRIu64 "\t%s\n", words, name, outcomes_count(outcomes),
                 as_score(estimate_score(outcomes, side)).text);
}

void audit_tabulate_scores(Text *cells, const Study *study) {
    const Audit *audit = study->design;
    const Audited *counts = audit_counts(study->total);
    Side side = audit->auditee.side;
    text_format(cells, "\tBattles\t%s's score\n", side_word(side));
    write_score_row(cells, "In all", "", &study->total->results.totals->outcomes, side);
    for (int i = 0; i < audit->rival_count; i++)
        write_score_row(cells, "Against ", audit->setups.against[i]->players[other_side(side)].name,
                        &counts->rivals[i], side);
    for (int i = 0; i < audit->variant_count; i++)
        write_score_row(cells, "With ", audit->variants[i].title, &counts->variants[i].outcomes,
                        side);
}

void audit_write_text(Text *text, const Study *study) {
    const Audit *audit = study->design;
    Arena arena = {0};
    write_findings(text, study, audit_holes(study, &arena));
    arena_free(&arena);
    Text cells = {0};
    if (audit->auditee.program->rule_count > 0) audit_tabulate_rules(&cells, study);
    table_write(text, &cells);
    audit_tabulate_scores(&cells, study);
    table_write(text, &cells);
    results_tabulate_armies(&cells, &study->total->results, audit->auditee.side);
    table_write(text, &cells);
}

static void write_no_example(Rows *rows) {
    static const char *const FIELDS[] = {"seed", "turn", "against", "command"};
    for (size_t i = 0; i < sizeof FIELDS / sizeof *FIELDS; i++) row_string(rows, FIELDS[i], NULL);
}

// That the armies never met is no hole in the opponent, but it comes before any.
static void write_apart_row(Rows *rows, const Study *study) {
    const Results *results = &study->total->results;
    if (!apart_is_finding(&results->apart, study_battles(study))) return;
    (void)apart_write_cause(&rows->words, results);
    row_open(rows, NULL);
    row_string(rows, "kind", "apart");
    row_string(rows, "rule", NULL);
    row_words(rows, "message");
    apart_write_advice(&rows->words, results);
    row_words(rows, "advice");
    row_number(rows, "rate", share_of(apart_battles(&results->apart), study_battles(study)));
    write_no_example(rows);
    mend_write_field(rows, NULL);
    row_close(rows);
}

static void write_finding_fields(Rows *rows, const Audit *audit, const Hole *hole) {
    row_open(rows, NULL);
    row_string(rows, "kind", KINDS[hole->kind]);
    row_number(rows, "rule",
               hole->rule == NO_RULE ? NAN
                                     : (double)audit->auditee.program->rules[hole->rule].number);
    hole_write_message(&rows->words, audit, hole);
    row_words(rows, "message");
    hole_write_advice(&rows->words, audit, hole);
    row_words(rows, "advice");
    row_number(rows, "rate", hole->rate);
    if (!hole->has_example) {
        write_no_example(rows);
        return;
    }
    row_count(rows, "seed", hole->pairing.seed);
    row_count(rows, "turn", (uint64_t)hole->sighting.turn);
    row_string(rows, "against",
               hole_setup(audit, hole)->opening.players[other_side(audit->auditee.side)]);
    hole_write_command(&rows->words, audit, hole);
    row_words(rows, "command");
}

static void write_finding_rows(Rows *rows, const Study *study) {
    Arena arena = {0};
    Holes holes = audit_holes(study, &arena);
    write_apart_row(rows, study);
    for (int i = 0; i < count_findings(holes); i++) {
        write_finding_fields(rows, study->design, &holes.items[i]);
        mend_write_field(rows, audit_mend(study->design, i));
        row_close(rows);
    }
    arena_free(&arena);
    write_finding_fields(rows, study->design, &(Hole){.kind = HOLE_GAP, .rule = NO_RULE});
    mend_write_field(rows, NULL);
    row_discard(rows);
}

static void write_rule_rows(Rows *rows, const Study *study) {
    const Audit *audit = study->design;
    const Program *program = audit->auditee.program;
    for (int rule = 0; rule < program->rule_count; rule++) {
        const RuleCounts *counts = &audit_counts(study->total)->rules[rule];
        Estimate change = audit->weighs_rules ? change_without(counts) : (Estimate){NAN, NAN, NAN};
        row_open(rows, NULL);
        row_count(rows, "rule", (uint64_t)program->rules[rule].number);
        row_string(rows, "text", program->rules[rule].text);
        row_number(rows, "rate", share_of(counts->battles, study_battles(study)));
        row_number(rows, "orders", share_of(counts->orders, study_battles(study)));
        row_number(rows, "score", own_score(study).mean);
        row_number(rows, "score_without", own_score(study).mean + change.mean);
        row_estimate(rows, "difference", change);
        row_close(rows);
    }
}

void audit_write_rows(Rows *rows, const Study *study, StTable table) {
    if (table == ST_TABLE_MAIN) write_finding_rows(rows, study);
    if (table == ST_TABLE_RULES) write_rule_rows(rows, study);
    results_write_table(rows, &study->total->results, table, -1);
}
