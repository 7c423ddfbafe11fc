#include "language/syntax/prose.h"

#include "language/syntax/outline.h"
#include "language/syntax/phrase.h"
#include "language/syntax/rewording.h"
#include "language/syntax/values.h"
#include "language/syntax/wrapping.h"

#define CHANGEABLE "charge|rolls|hits|dice|saves|attacks|damage|+"

// A line that ends past this column was probably broken for want of room.
enum { FULL_LINE = 60 };

// Notes in a row are looked back over only so far.
enum { MOST_NOTES = 100 };

static const Token *find(const Token *first, const Token *end, const char *phrase) {
    while (first < end && !phrase_starts(phrase, first, end)) first++;
    return first < end ? first : NULL;
}

static bool has_point(const Token *line) {
    for (const Token *token = line, *end = line_end(line); token + 3 < end; token++)
        if (token_is(token, "(") && token[1].kind == TOKEN_NUMBER &&
            phrase_starts(",|;", token + 2, end))
            return true;
    return false;
}

// A number counts, as a sentence may start with one: `20 Spearmen`.
static bool is_capital(const Token *token) {
    return token->kind == TOKEN_NUMBER || token->text[0] != token->stem[0];
}

const Token *sentence_end(const Token *first) {
    const Token *token = first + 1;
    while (token->kind != TOKEN_END && token - first < MAX_WORDS_A_RULE && !token_is(token, ".") &&
           !(token->starts_line &&
             (line_colon(token) || (is_capital(token) && !token_dangles(token - 1)))))
        token++;
    return token;
}

// `Add 1 to Nerve if …`. A statistic may have any name, and none is known yet, so the form must
// tell.
static bool changes_a_statistic(const Token *verb, const Token *end) {
    if (end - verb > 4 && is_unit_of_length(verb + 2, end))
        return phrase_starts("to|from", verb + 3, end);
    if (end - verb < 4 || verb[1].kind != TOKEN_NUMBER || !phrase_starts("to|from", verb + 2, end))
        return false;
    const Token *after = verb + (phrase_starts("the|its|their", verb + 3, end) ? 5 : 4);
    return after == end || (after < end && phrase_starts("if|unless|when|for|of", after, end));
}

bool line_reads_as_change(const Token *line) {
    const Token *first = line + rule_number_length(line, line_end(line));
    if (first->kind == TOKEN_END) return false;
    const Token *end = sentence_end(first);
    const Token *verb = phrase_starts("if|unless|when", first, end)
                            ? find(first, end, CHANGING_VERBS)
                            : (starts_change(first) ? first : NULL);
    return verb && (changes_a_statistic(verb, end) ||
                    find(verb, end, phrase_starts("replace", verb, end) ? "with|by" : CHANGEABLE));
}

bool sentence_goes_on(const Token *first) {
    const Token *end = sentence_end(first);
    bool follows = phrase_starts("otherwise|then|it|they", first, end) ||
                   phrase_starts("each die? that", first, end) ||
                   (token_is(first, "on") && !phrase_starts("turn", first + 1, end)) ||
                   phrase_starts("if it|they|that|so", first, end) ||
                   phrase_starts("if the roll|total|result|margin", first, end);
    return follows && !line_reads_as_change(first);
}

// Victory rules and a scenario's special rules also start with `When` and `At`, and forbid things.
bool starts_standing_rule(Section section, const Token *first) {
    if (first->kind == TOKEN_END || (section_has_sentences(section) && section != SECTION_VICTORY &&
                                     section != SECTION_SPECIAL_RULES))
        return false;
    const Token *end = sentence_end(first);
    const Token *comma = find(first, end, ",");
    bool waits = phrase_starts("when|whenever|before|after|during", first, end) ||
                 phrase_starts("each time", first, end) ||
                 phrase_starts("at the start|beginning|end of", first, end) ||
                 (token_is(first, "in") && find(first, end, "phase"));
    bool has_dice = find(first, end, "must roll") || find(first, end, "twice and keep") ||
                    find(first, end, "reroll") || find(first, end, "re roll") ||
                    phrase_starts("a|each 6|six|1 s? to|for", first, end) ||
                    (token_is(first, "ignor") && find(first, end, "if")) ||
                    find(first, end, "may|can retreat|withdraw from") ||
                    find(first, end, "order costs") || find(first, end, "no unit may cross");
    if (section_has_sentences(section))
        return has_dice ||
               (waits && comma &&
                find(comma, end, "takes|rolls|removes|gains|becomes|falls|flees|suffers"));
    return has_dice || (waits && end - first > 3) || find(first, end, "may|must|can|do not") ||
           find(first, end, "must charge") || find(first, end, "cannot|can't") ||
           (token_is(first, "only") && find(first, end, "may"));
}

// The words that mark each section's own sentences.
static const struct {
    Section section;
    const char *phrase;
} MARKS[] = {
    {SECTION_TOP, "may|must not move|charge|shoot|run|retreat|act"},
    {SECTION_TOP, "cannot move|charge|shoot|run|retreat|act"},
    {SECTION_RED, "arrive|enter|appear|deploy|start at|on|in|within|by|from|along"},
    {SECTION_RED, "come|set on|up at|on|in|within|by|from|along"},
    {SECTION_RED, "at ("},
    {SECTION_SPECIAL_RULES, "may|must|can not? move|charge|shoot|run|act|leave|exit"},
    {SECTION_SPECIAL_RULES, "stay|remain wholly? within|on|in"},
    {SECTION_SPECIAL_RULES, "is|stay|remain|stand idle|eliminated"},
    {SECTION_SPECIAL_RULES, "return at|on|in|within|by"},
    {SECTION_VICTORY, "wins|loses at? once? if|unless|when|."},
    {SECTION_DEPLOYMENT, "deploy at|on|in|within"},
    {SECTION_PLANS, ", the plan is|becomes"},
    {SECTION_ORDERS, "the closest|weakest|strongest enemy ."},
};

bool reads_as_statement(const Statement *prose, const Token *first) {
    bool is_opponent = prose->document->kind == FILE_OPPONENT;
    if (!is_opponent && line_reads_as_change(first)) return true;
    // A briefing tells the rules over again in words of its own.
    if (statement_sets(prose, KEY_BRIEFING)) return false;
    const Token *end = sentence_end(first);
    if (!is_capital(first) && !phrase_starts("on|from turn", first, end) &&
        !phrase_starts("+|-", first, end))
        return false;
    if (!is_opponent && starts_standing_rule(SECTION_VICTORY, first)) return true;
    if (!line_joins_on(first) && reads_as_reworded(prose->document, first)) return true;
    Section section = prose->section == SECTION_BLUE ? SECTION_RED : prose->section;
    if (section == SECTION_ARMY_LIST)
        return first->kind == TOKEN_NUMBER && first + 1 < end && first[1].kind == TOKEN_WORD &&
               is_capital(first + 1);
    if (section == SECTION_ORDERS && phrase_starts("each|every", first, end) &&
        find(first, end, "holds|charges|attacks|shoots|moves|advances|retreats|occupies"))
        return true;
    // `They may not charge` is about something that the note has named.
    if (phrase_starts("it|they|he|she|we|i|this|these|that|so|but", first, end)) return false;
    for (size_t i = 0; i < sizeof MARKS / sizeof *MARKS; i++)
        if ((MARKS[i].section == section || (MARKS[i].section == SECTION_TOP && !is_opponent)) &&
            find(first, end + token_is(end, "."), MARKS[i].phrase))
            return true;
    return false;
}

bool title_reads_as_rule(const Document *document, const Token *line) {
    const Token *end = line_end(line);
    const Token *colon = line_colon(line);
    if (colon && (outline_home(&(Document){.settings = document->settings}, line, colon) ||
                  (colon + 1 < end && line_reads_as_change(colon + 1)) ||
                  phrase_is("none|removed .?", colon + 1, end)))
        return true;
    bool is_sentence = token_is(end - 1, ".") || rule_number_length(line, end);
    return line_reads_as_change(line) ||
           reads_as_reworded(document, line + rule_number_length(line, end)) ||
           token_is(line, "|") || has_point(line) ||
           find(line, end, "closest|weakest|strongest enemy") || find(line, end, "wins|loses if") ||
           phrase_starts("each|every|all unit", line, end) ||
           (is_sentence && (find(line, end, "each|never|deploys|arrives|wins|holds|charges|+") ||
                            starts_standing_rule(SECTION_TOP, line)));
}

// `Turns 20` is a setting that has lost its colon.
static bool is_likely_setting(const Statement *prose, const Token *line) {
    Labels labels = outline_labels(prose->document, prose->section);
    const Token *end = line_end(line);
    for (const Token *value = line + 1; value <= end && value <= line + 2; value++)
        if (labels_find(&labels, line, value) && end - value <= 5 && !token_is(end - 1, "."))
            return true;
    return false;
}

bool prose_continued_of_old(const Statement *prose, const Token *line) {
    return !line_starts_afresh(prose, line) && !is_likely_setting(prose, line) &&
           (!token_is(line - 1, ".") || line->column > prose->first->column);
}

static const Statement *statement_above(const Statement *prose) {
    const Statement *above = prose->before;
    for (int i = 0; above && statement_is_prose(above) && i < MOST_NOTES; i++)
        above = above->before;
    return above;
}

// A note at the margin of an indented block has every line of that block further in than itself.
static bool is_set_in(const Statement *prose, const Statement *above, const Token *line) {
    if (line->column <= prose->first->column) return false;
    if (!above || !prose->first->starts_line) return true;
    // Without sentences, the block has nothing that the line could be unless it has a name.
    if (!section_has_sentences(prose->section) &&
        (prose->section == SECTION_TOP || !line_colon(line)))
        return true;
    bool stands_apart = prose->first[-1].line + 1 < prose->first->line;
    if (statement_sets(prose, KEY_BRIEFING) && stands_apart &&
        !title_reads_as_rule(prose->document, line))
        return true;
    return above->form == FORM_HEADING ? prose->first->column > above->first->column
                                       : line->column > above->first->column;
}

// Whether the note may have been put into the middle of a statement, of which the line is the rest.
static bool may_interrupt(const Statement *prose, const Statement *above, const Token *line) {
    if (!above || statement_is_prose(above) || token_is(above->end - 1, ".")) return false;
    // A reason that hangs under its rule, with the line hanging under that, comes after the rule.
    if (statement_sets(prose, KEY_WHY) && prose->first->column > above->first->column &&
        line->column > prose->first->column && !line_joins_on(line) &&
        !phrase_starts("if|unless|that", line, line + 1))
        return false;
    // A long sum is wrapped before its signs.
    if (above->setting && (token_is(line, "+") || phrase_starts("- (", line, line_end(line))))
        return true;
    bool is_sentence = above->form == FORM_SENTENCES ||
                       (above->form == FORM_DEFINITION && above->section == SECTION_TOP);
    bool has_parts = above->form == FORM_DEFINITION || above->section != SECTION_TOP ||
                     (above->setting && above->setting->read);
    return is_sentence || (has_parts && above->form != FORM_HEADING &&
                           (token_dangles(above->end - 1) || line_joins_on(line)));
}

static bool is_item_of_list(const Statement *prose, const Token *line, bool set_in) {
    if (section_has_sentences(prose->section)) return set_in && statement_sets(prose, KEY_BRIEFING);
    return set_in || statement_sets(prose, KEY_BRIEFING) || token_is(line - 1, ":");
}

bool prose_continues(const Statement *prose, const Token *line) {
    const Token *end = line_end(line);
    const Statement *above = statement_above(prose);
    bool set_in = is_set_in(prose, above, line);
    bool dangles = token_dangles(line - 1);
    if (prose->document->kind != FILE_OPPONENT && line_reads_as_change(line)) return false;
    if (!line_starts_numbered(line) && reads_as_statement(prose, line)) return false;
    if (prose->document->kind != FILE_OPPONENT && !set_in && !dangles && is_capital(line) &&
        starts_standing_rule(prose->section, line))
        return false;
    if (section_has_steps(prose->section) && line_starts_numbered(line)) return false;
    if (line_starts_numbered(line)) return is_item_of_list(prose, line, set_in);
    if (!prose_continued_of_old(prose, line) || may_interrupt(prose, above, line) ||
        (section_is_table(prose->section) && tokens_include(line, end, "|")))
        return false;
    bool among_sentences = section_has_sentences(prose->section);
    // The first sentence under a heading has no other to be measured against.
    bool may_be_first = among_sentences && above->form == FORM_HEADING && is_capital(line);
    if (set_in && !may_be_first) return true;
    if (token_is(line - 1, ".")) return false;
    bool is_broken = dangles || line[-1].column + line[-1].length > FULL_LINE;
    if (among_sentences)
        return is_broken && is_capital(above->first) && !is_capital(line) && !has_point(line);
    if (!dangles && find(line, end, CHANGEABLE)) return is_broken && !is_capital(line);
    return is_broken || !is_capital(line);
}
