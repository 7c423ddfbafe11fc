// A tested mend, as it stands beside an audit's finding.
#include "present/studies/improvement.h"
#include "present/words.h"

static void write_change(Text *text, const Mend *mend) {
    const Edit *edit = &mend->edit;
    bool deploys = (edit->in && edit->in->is_deployment) || (edit->out && edit->out->is_deployment);
    int out = edit->out ? playbook_number(&mend->before, edit->out) : NO_RULE;
    int before = edit->before ? playbook_number(&mend->before, edit->before) : NO_RULE;
    if (deploys && edit->out)
        words_format(text, edit->in ? "In place of \"%s\", write" : "Take out \"%s\"",
                     edit->out->text);
    else if (deploys)
        text_add(text, "Under Deployment, put first");
    else if (edit->out && edit->in && edit->in != edit->out)
        words_format(text, "Change rule %d to", out);
    else if (edit->out)
        words_format(text, edit->in ? "Move rule %d" : "Take out rule %d.", out);
    else
        words_format(text, edit->before ? "Above rule %d, add" : "At the end, add", before);
    if (edit->in == edit->out)
        words_format(text, edit->before ? " to just above rule %d." : " to the end.", before);
    else if (edit->in)
        words_format(text, " \"%s\"", edit->in->text);
    if (edit->second && playbook_find(&mend->before, edit->second) < 0)
        words_format(text, " and then \"%s\"", edit->second->text);
}

void mend_write_message(Text *text, const Mend *mend) {
    write_change(text, mend);
    words_format(text, " The score changes by %s points",
                 as_difference(estimate_score_difference(&mend->points), 100, 1).text);
    if (!isnan(mend->rate_after))
        words_format(text, ", and battles with this hole fall from %s to %s",
                     as_percent(mend->rate_before).text, as_percent(mend->rate_after).text);
    text_add_char(text, '.');
}

// CSV has only the words, since every line of it needs the same columns.
void mend_write_field(Rows *rows, const Mend *mend) {
    if (mend) mend_write_message(&rows->words, mend);
    if (!mend) {
        row_string(rows, "mend", NULL);
    } else if (rows->as_csv) {
        row_words(rows, "mend");
    } else {
        row_open(rows, "mend");
        row_words(rows, "message");
        row_estimate(rows, "gain", estimate_score_difference(&mend->points));
        row_number(rows, "rate", mend->rate_after);
        playbook_write(&rows->words, &mend->after);
        row_words(rows, "opponent");
        row_close(rows);
    }
}
