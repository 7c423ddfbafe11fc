// Cuts a document into statements, and gives each its section.
#include "language/syntax/completions.h"
#include "language/syntax/misplaced.h"
#include "language/syntax/phrase.h"
#include "language/syntax/prose.h"
#include "language/syntax/rewording.h"
#include "language/syntax/wrapping.h"

#include <string.h>

typedef struct {
    Loading *loading;
    Document *document;
    Section section;
    const Statement *heading;
    Labels labels; // That may come next.
    Statement *last;
} Splitter;

static void enter(Splitter *splitter, Section section, const Statement *heading) {
    if (section != splitter->section || splitter->labels.count == 0)
        splitter->labels = outline_labels(splitter->document, section);
    splitter->section = section;
    splitter->heading = heading;
}

// `Why:` may follow a sentence on the same line.
static const Token *stretch_end(const Token *first) { return first + first->to_next_stretch; }

static Statement *add(Splitter *splitter, Form form, const Token *first, const Token *value) {
    Arena *arena = splitter->loading->arena;
    Document *document = splitter->document;
    Statement *statement = ARENA_NEW(arena, Statement, 1);
    *statement = (Statement){.document = document,
                             .form = form,
                             .section = splitter->section,
                             .heading = splitter->heading,
                             .before = splitter->last,
                             .first = first,
                             .value = value,
                             .end = stretch_end(first)};
    if (statement->end < value) statement->end = value;
    // NOLINTNEXTLINE(bugprone-sizeof-expression): the items are pointers.
    *ARENA_PUSH(arena, document->statements, document->statement_count) = statement;
    splitter->last = statement;
    return statement;
}

// A modifier ends the section that it stands in, unless that is a scenario's special rules.
static void add_change(Splitter *splitter, Form form, const Token *first, const Token *value) {
    if (splitter->section != SECTION_SPECIAL_RULES) enter(splitter, SECTION_TOP, NULL);
    Statement *change = add(splitter, form, first, value);
    change->section = SECTION_TOP;
    change->heading = NULL;
}

static void add_heading(Splitter *splitter, Section section, const Token *first,
                        const Token *value) {
    enter(splitter, section, NULL);
    Statement *heading = add(splitter, FORM_HEADING, first, value);
    if (!section_is_named(section)) heading->end = value;
    if (section != SECTION_TOP) splitter->heading = heading;
}

static void add_labelled(Splitter *splitter, Label label, const Token *first, const Token *value) {
    if (!label.setting) {
        add_heading(splitter, label.section, first, value);
        return;
    }
    bool prose = statement_is_prose(&(Statement){.setting = label.setting});
    if (label.section == SECTION_TOP && !prose) enter(splitter, SECTION_TOP, NULL);
    add(splitter, FORM_SETTING, first, value)->setting = label.setting;
}

static Side side_called(const Splitter *splitter, const Token *first, const Token *colon) {
    if (colon - first > 1 && token_is(first, "the")) first++;
    for (const Document *document = splitter->document; document; document = document->base)
        for (Side side = RED; side < SIDE_COUNT; side++)
            if (document->side_keys[side] &&
                tokens_spell(first, colon, document->side_keys[side]) == colon - first)
                return side;
    return NO_SIDE;
}

// Whether a line gives a name of the author's own, even if that is also one of ours.
static bool defines(const Splitter *splitter, const Token *first, const Token *colon) {
    const Token *value = colon + 1;
    if (!section_has_definitions(splitter->section) || value->starts_line) return false;
    const Label *known = labels_find(&splitter->labels, first, colon);
    if (splitter->section == SECTION_NAMES)
        return known ? phrase_is("red|blue", first, colon) && !line_colon(value)
                     : !starts_change(value);
    if (known && statement_is_prose(&(Statement){.setting = known->setting})) return false;
    for (const Token *token = value; !token->starts_line; token++)
        if (token_is(token, "(")) return !known || known->setting;
    return !known && !starts_change(value) && !labels_guess(&splitter->labels, first, colon);
}

// Victory rules and special rules start with `If` too, and only its verb tells a modifier from
// those.
static bool starts_change_with_if(Section section, const Token *first) {
    if (!token_is(first, "if")) return false;
    if (section != SECTION_VICTORY && section != SECTION_SPECIAL_RULES) return true;
    for (const Token *token = first + 1; token - first < MAX_WORDS_A_RULE; token++) {
        if (token->kind == TOKEN_END || token_is(token, ".") || token_is(token, ":")) break;
        if (token->starts_line && token->text[0] != token->stem[0] && !token_dangles(token - 1))
            break;
        if (starts_change(token)) return true;
    }
    return false;
}

static bool names_change(const Splitter *splitter, const Token *first, const Token *colon) {
    const Token *value = colon + 1;
    if (splitter->document->kind == FILE_OPPONENT || value->starts_line) return false;
    if ((starts_change(value) && !value[1].starts_line) ||
        starts_standing_rule(splitter->section, value))
        return true;
    Guess verb = {0};
    if (value->length > 4 && line_end(value) - value > 3)
        phrase_guess(CHANGING_VERBS, value, &verb);
    if (verb.text && splitter->section == SECTION_TOP) return true;
    if (token_is(value, "if")) return starts_change_with_if(splitter->section, value);
    return phrase_is("none|removed .?", value, line_end(value)) &&
           !labels_guess(&splitter->labels, first, colon) &&
           !outline_home(splitter->document, first, colon);
}

// A slip is read as what was meant, so that it does not make errors of the lines below it.
static void add_unknown(Splitter *splitter, const Token *first, const Token *colon) {
    const Label *meant = outline_home(splitter->document, first, colon)
                             ? NULL
                             : labels_guess(&splitter->labels, first, colon);
    // `Ford: -1 in melee`.
    if (meant && meant->setting == &FILE_SETTINGS[KEY_FOR] &&
        (colon[1].kind != TOKEN_WORD || line_end(first) - colon > 4 ||
         phrase_starts("ford|fort|foot", first, colon)))
        meant = NULL;
    if (meant) {
        report_slip(splitter->loading, splitter->document, first, colon, meant);
        add_labelled(splitter, *meant, first, colon + 1);
        return;
    }
    report_unknown_name(splitter->loading, splitter->document, splitter->section, first);
    if (colon[1].starts_line) enter(splitter, SECTION_UNKNOWN, NULL);
    add(splitter, FORM_MISTAKE, first, colon + 1);
}

// A colon is only punctuation in `Rule 3: …` and `On turn 3: …`, and in a wrapped `Source:`.
static bool colon_is_punctuation(const Splitter *splitter, const Token *first, const Token *colon) {
    if (rule_number_length(first, colon + 1) || starts_standing_rule(splitter->section, first) ||
        splitter->section == SECTION_UNKNOWN)
        return true;
    if (labels_guess(&splitter->labels, first, colon)) return false;
    const Statement *last = splitter->last;
    if (last && statement_is_prose(last) && first->column > last->first->column)
        return !colon[1].starts_line || line_starts_numbered(colon + 1);
    if (splitter->section == SECTION_ORDERS && !outline_home(splitter->document, first, colon) &&
        !colon[1].starts_line)
        return true;
    return section_has_sentences(splitter->section) &&
           (colon - first > 3 || phrase_starts("on|at|turn|if|otherwise", first, colon));
}

// `Name: Saxons`, under `Red:`.
static bool names_own_side(const Splitter *splitter, const Label *label, const Token *colon) {
    return (splitter->section == SECTION_RED || splitter->section == SECTION_BLUE) &&
           label->section == SECTION_NAMES && !colon[1].starts_line && !line_colon(colon + 1);
}

// `Shooting arc:` may be said of one type or of the whole game. It is the type's unless it is set
// apart from the type's other settings.
static const Label *find_label(const Splitter *splitter, const Token *first, const Token *colon) {
    const Label *label = labels_find(&splitter->labels, first, colon);
    if (!label || !setting_has_two_homes(splitter->document, label->setting) ||
        (line_keeps_to_block(splitter->heading, splitter->last, first) &&
         !splitter->loading->is_old_game))
        return label;
    const Label *of_game = label + 1;
    while (strcmp(of_game->name, label->name) != 0) of_game++;
    return of_game;
}

// Guessing is slow, and in a draft most unknown names under a heading are statistics.
static bool may_be_declared_later(const Splitter *splitter, const Token *first) {
    return splitter->loading->is_silent && section_is_named(splitter->section) &&
           splitter->heading && first->column > splitter->heading->first->column &&
           !section_has_steps(splitter->section);
}

static bool add_named_line(Splitter *splitter, const Token *first) {
    const Token *colon = line_colon(first);
    if (!colon || token_is(first, "|")) return false;
    if (splitter->section == SECTION_DECK && first->kind == TOKEN_NUMBER) {
        add(splitter, FORM_SENTENCES, first, first);
        return true;
    }
    const Label *label = find_label(splitter, first, colon);
    Side side = side_called(splitter, first, colon);
    if (!label && side == NO_SIDE && may_be_declared_later(splitter, first)) {
        add(splitter, FORM_MISTAKE, first, colon + 1);
    } else if (defines(splitter, first, colon)) {
        add(splitter, FORM_DEFINITION, first, colon + 1);
    } else if (label && names_own_side(splitter, label, colon)) {
        report(splitter->loading, splitter->document, first,
               "To name a side, write a line such as \"Red: the Saxons\" under \"Names:\".");
        add(splitter, FORM_MISTAKE, first, colon + 1);
    } else if (label) {
        add_labelled(splitter, *label, first, colon + 1);
    } else if (side != NO_SIDE) {
        add_heading(splitter, side == RED ? SECTION_RED : SECTION_BLUE, first, colon + 1);
    } else if (names_change(splitter, first, colon)) {
        add_change(splitter, FORM_DEFINITION, first, colon + 1);
    } else if (colon_is_punctuation(splitter, first, colon)) {
        return false;
    } else {
        add_unknown(splitter, first, colon);
    }
    return true;
}

static bool names_files(const Label *label) { return label->setting == &FILE_SETTINGS[KEY_FOR]; }

// In the midst of sentences, only a heading alone on its line is taken to have lost its colon.
static bool add_line_without_colon(Splitter *splitter, const Token *first) {
    const Token *end = line_end(first);
    bool whole_line = section_has_sentences(splitter->section);
    for (const Token *value = end - first > 4 ? first + 4 : end; value > first; value--) {
        const Label *label = labels_find(&splitter->labels, first, value);
        if (!label || (whole_line && (value < end || label->setting))) continue;
        // `Units are lost at 12 hits.` is a sentence, and no heading.
        if ((!label->setting || names_files(label)) && end - value > 3 &&
            (token_is(end - 1, ".") || label->setting || splitter->document->kind != FILE_OPPONENT))
            continue;
        // A first reading must not take the rest of such a sentence for a name.
        if (!label->setting && splitter->loading->is_trial) return false;
        report_slip(splitter->loading, splitter->document, first, value, label);
        add_labelled(splitter, *label, first, value + token_is(value, "="));
        return true;
    }
    return false;
}

static void add_plain_line(Splitter *splitter, const Token *first) {
    Section section = splitter->section;
    const Token *end = line_end(first);
    const Token *verb = first + rule_number_length(first, end);
    bool changes = splitter->document->kind != FILE_OPPONENT && verb < end &&
                   (starts_change(verb) || starts_change_with_if(section, verb) ||
                    starts_standing_rule(section, verb));
    if (section_has_steps(section) && verb > first) {
        add(splitter, FORM_SENTENCES, first, verb);
    } else if (changes) {
        add_change(splitter, FORM_SENTENCES, first, verb);
    } else if (section_is_table(section) && tokens_include(first, end, "|")) {
        add(splitter, FORM_ROW, first, first);
    } else if (!add_line_without_colon(splitter, first)) {
        bool is_sentence = section_has_sentences(section);
        if (!is_sentence)
            report_stray_line(splitter->loading, splitter->document, section, first,
                              splitter->last);
        add(splitter, is_sentence ? FORM_SENTENCES : FORM_MISTAKE, first, first);
    }
}

// Whether a line is no part of the statement above, whatever it may say.
static bool stands_alone(const Splitter *splitter, const Token *first) {
    const Statement *last = splitter->last;
    if (!last) return true;
    if (!first->starts_line) return !token_is(first, "why");
    // What is set in, and has no capital, may be the rest of a rule that the note has cut in two.
    if (statement_is_prose(last))
        return !line_continues(last, first, false) &&
               (first->column == 1 ||
                (first->kind == TOKEN_WORD && first->text[0] != first->stem[0]));
    if (splitter->heading &&
        (splitter->section == SECTION_DECK || section_has_steps(splitter->section)))
        return first->column <= splitter->heading->first->column && !line_starts_numbered(first);
    if (last->form == FORM_HEADING || last->first->rewording || last->form == FORM_MISTAKE)
        return true;
    if (last->value->starts_plain && first->column <= last->first->column &&
        !token_dangles(first - 1) && !line_joins_on(first) && token_is(first - 1, ".") &&
        !starts_standing_rule(SECTION_TOP, last->value))
        return true;
    if (last->section == SECTION_TOP && !last->setting && sentence_goes_on(first)) return false;
    return token_is(first - 1, ".") || statement_sets(last, (FileKey)last->document->kind) ||
           (last->setting && first[-1].line + 1 < first->line && !token_dangles(first - 1)) ||
           (first->column <= last->first->column && !token_dangles(first - 1) &&
            (last->setting || first->kind != TOKEN_WORD || first->text[0] != first->stem[0]));
}

static bool is_plain(const Token *first) {
    const Token *colon = first->starts_line ? line_colon(first) : NULL;
    return first[rule_number_length(first, line_end(first))].starts_plain ||
           (colon && colon[1].starts_plain);
}

// `Red: 3 Infantry` and `Turn 4: …` are sentences, but `Move: 6"` is not.
static bool is_labelled(const Splitter *splitter, const Token *first, const Token *colon) {
    const Label *label = labels_find(&splitter->labels, first, colon);
    bool is_in_doubt = label && label->setting && first->starts_fault && first->column == 1 &&
                       line_end(first) - colon > 2 && label->section == SECTION_TOP &&
                       !phrase_starts("scale|base", first, colon);
    return colon[1].starts_line || (label && !is_in_doubt) ||
           (section_has_definitions(splitter->section) &&
            first->column > splitter->heading->first->column) ||
           (section_is_named(splitter->section) && splitter->heading &&
            first->column > splitter->heading->first->column);
}

// A name before it is kept where it can be replaced by that name, and is otherwise only a title.
static const Rewording *find_rewording(const Splitter *splitter, const Token *first) {
    if (!splitter->document->names || is_plain(first) || token_is(first, "|")) return NULL;
    Arena *arena = splitter->loading->arena;
    const Token *colon = first->starts_line ? line_colon(first) : NULL;
    const Token *start = first + rule_number_length(first, line_end(first));
    if (colon && colon < start) colon = NULL;
    if ((colon && is_labelled(splitter, first, colon)) || !stands_alone(splitter, first))
        return NULL;
    // What is set apart from a heading is not about its side.
    bool is_under =
        splitter->heading &&
        (!first->starts_line || line_keeps_to_block(splitter->heading, splitter->last, first));
    Section section =
        is_under || splitter->section == SECTION_VICTORY ? splitter->section : SECTION_TOP;
    const Rewording *found = reword(arena, splitter->document, section, start);
    // In `Cavalry: +1 in melee` the name is the subject.
    bool is_named = !found && colon && !labels_find(&splitter->labels, first, colon) &&
                    reads_as_title(splitter->document, start, colon, line_end(first));
    if (is_named) found = reword(arena, splitter->document, section, colon + 1);
    if (!found) return NULL;
    Rewording *whole = arena_copy(arena, found, 1, sizeof *found);
    whole->first = first;
    if (is_named && !strpbrk(found->plain, ":\n")) {
        Text named = {0};
        tokens_write(&named, start, colon + 1);
        text_format(&named, " %s", found->plain);
        whole->plain = arena_string(arena, text_string(&named), named.length);
        text_free(&named);
    }
    return whole;
}

// Sentences go on under their own heading afterwards. Any other block has ended.
static void add_reworded(Splitter *splitter, const Rewording *rewording) {
    if (rewording->other_meaning)
        report(splitter->loading, splitter->document, rewording->first,
               "This could be about either unit. Write \"%s\" or \"%s\"", rewording->plain,
               rewording->other_meaning);
    bool resumes = section_has_sentences(splitter->section);
    Section section = resumes ? splitter->section : SECTION_TOP;
    const Statement *heading = resumes ? splitter->heading : NULL;
    enter(splitter, SECTION_TOP, NULL);
    const Token *at = rewording_tokens(splitter->loading->arena, rewording);
    do {
        if (add_named_line(splitter, at)) continue;
        if (!section_has_sentences(splitter->section))
            add_change(splitter, FORM_SENTENCES, at, at);
        else
            add(splitter, FORM_SENTENCES, at, at);
    } while ((at = splitter->last->end)->kind != TOKEN_END);
    enter(splitter, section, heading);
}

// A sentence in other words may follow a plain one on its line. After a trigger it is a step.
static void end_before_rewording(Splitter *splitter, const Token *from) {
    Statement *last = splitter->last;
    if (last->form != FORM_SENTENCES || section_has_steps(last->section) ||
        last->section == SECTION_DECK || !splitter->document->names)
        return;
    for (const Token *token = from + 1; token < last->end; token++) {
        if (token <= last->value || !token_is(token - 1, ".") || sentence_goes_on(token)) continue;
        if (last->section == SECTION_TOP && starts_standing_rule(SECTION_TOP, last->value)) return;
        if (find_rewording(splitter, token)) last->end = token;
    }
}

// A side's name may be a heading above the `Names:` that gives it.
static void find_side_names(Arena *arena, Document *document) {
    for (const Token *line = document->start; line->kind != TOKEN_END; line = line_end(line))
        for (Side side = RED; side < SIDE_COUNT; side++)
            if (phrase_starts(side == RED ? "red :" : "blue :", line, line_end(line)) &&
                !line[2].starts_line && !line_colon(line + 2))
                document->side_keys[side] = tokens_key(arena, line + 2, line_end(line));
}

void document_split(Loading *loading, Document *document) {
    Loading silent = *loading;
    silent.is_silent = true;
    silent.completions = NULL;
    if (document->kind != FILE_OPPONENT && !document->vocabulary) loading = &silent;
    document->statements = NULL;
    document->statement_count = 0;
    Splitter splitter = {.loading = loading, .document = document};
    enter(&splitter, SECTION_TOP, NULL);
    if (document->kind == FILE_SCENARIO) find_side_names(loading->arena, document);
    for (const Token *at = document->start; at->kind != TOKEN_END && !loading_is_swamped(loading);
         at = typed_end(splitter.last->end)) {
        if (at->starts_line) complete_labels(loading, at, &splitter.labels);
        const Rewording *rewording = find_rewording(&splitter, at);
        if (rewording) add_reworded(&splitter, rewording);
        if (rewording || add_named_line(&splitter, at)) continue;
        if (splitter.last && at->starts_line && !splitter.last->first->rewording &&
            line_continues(splitter.last, at, loading->is_old_game))
            splitter.last->end = stretch_end(at);
        else
            add_plain_line(&splitter, at);
        end_before_rewording(&splitter, at);
    }
    if (!loading->is_old_game && !loading->is_silent) check_blocks(loading, document);
}
