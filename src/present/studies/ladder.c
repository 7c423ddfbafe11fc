// Each side's opponents, the strongest first.
#include "study/ladder.h"

#include "present/studies/improvement.h"
#include "present/words.h"

#include <inttypes.h>

void ladder_write_text(Text *text, const Study *study) {
    const Ladder *ladder = study->design;
    Text words = {0};
    words_format(&words,
                 "%s: each opponent fought each of the other side's %" PRIu64
                 " times, with seed %" PRIu64 ".",
                 study->setup->scenario->name, ladder->battles_a_pair, study->plan.seed);
    paragraph_write(text, "", &words);
    for (Side side = RED; side < SIDE_COUNT; side++) {
        Text cells = {0};
        text_format(&cells, "As %s\tScore (95%% interval)\n", side_word(side));
        for (int i = 0; i < ladder->counts[side]; i++) {
            const Rung *rung = &ladder->rungs[side][i];
            if (outcomes_count(&rung->outcomes) > 0)
                words_format(&cells, "%s\t%s\n", rung->name,
                             as_score(estimate_score(&rung->outcomes, side)).text);
        }
        table_write(text, &cells);
    }
}

void ladder_write_rows(Rows *rows, const Study *study, StTable table) {
    const Ladder *ladder = study->design;
    for (Side side = RED; side < SIDE_COUNT && table == ST_TABLE_MAIN; side++)
        for (int i = 0; i < ladder->counts[side]; i++) {
            const Rung *rung = &ladder->rungs[side][i];
            row_open(rows, NULL);
            row_string(rows, "opponent", rung->name);
            row_string(rows, "side", side_word(side));
            row_estimate(rows, "score", estimate_score(&rung->outcomes, side));
            row_count(rows, "battles", outcomes_count(&rung->outcomes));
            row_count(rows, "seed", study->plan.seed);
            row_close(rows);
        }
}
