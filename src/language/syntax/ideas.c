#include "language/syntax/ideas.h"

#include "base/number.h"
#include "language/syntax/lexicon.h"
#include "language/syntax/phrase.h"
#include "language/syntax/values.h"

#include <stdlib.h>
#include <string.h>

enum { LONGEST_WORDING = 6, LONGEST_PHRASE = 256 };

typedef struct {
    Ideas *ideas;
    Arena *arena;
    const Rules *rules;
    const Token *at, *end;
} Reader;

static bool is_among_first(const char *word, const char *words, size_t length) {
    size_t own = word ? strlen(word) : 0;
    for (const char *at = words; own > 0 && at < words + length; at += strcspn(at, "| ") + 1)
        if (*at == *word && strcspn(at, "| ?") == own && !memcmp(at, word, own)) return true;
    return false;
}

bool is_among(const char *word, const char *words) {
    return is_among_first(word, words, strlen(words));
}

int ideas_fit(const char *pattern, const Idea *first, const Idea *end) {
    const Idea *idea = first;
    while (*pattern) {
        size_t length = strcspn(pattern, " ");
        if (idea < end && is_among_first(idea->word, pattern, length))
            idea++;
        else if (length == 0 || pattern[length - 1] != '?')
            return -1;
        pattern += length + (pattern[length] == ' ');
    }
    return (int)(idea - first);
}

void ideas_drop(Ideas *ideas, int at, int count) {
    ideas->count -= count;
    memmove(ideas->items + at, ideas->items + at + count,
            (size_t)(ideas->count - at) * sizeof(Idea));
}

const char *worded(Arena *arena, const char *pattern, ...) {
    Text text = {0};
    va_list arguments;
    va_start(arguments, pattern);
    text_format_list(&text, pattern, arguments);
    va_end(arguments);
    const char *kept = arena_string(arena, text_string(&text), text.length);
    text_free(&text);
    return kept;
}

// Words.

// One too many takes the place of the last, and the sentence is then given up.
static Idea *add(Reader *reader, const char *word, const char *text) {
    Ideas *ideas = reader->ideas;
    ideas->count += ideas->count < MOST_IDEAS;
    Idea *idea = &ideas->items[ideas->count - 1];
    *idea = (Idea){word, text, .comparison = EXACTLY, .is_definite = false};
    return idea;
}

static void add_meaning(Reader *reader, const char *meaning, Tense tense) {
    for (size_t length; *meaning; meaning += length + (meaning[length] == ' ')) {
        length = strcspn(meaning, " ");
        const char *word = arena_string(reader->arena, meaning, length);
        bool is_figure = *word >= '0' && *word <= '9';
        bool is_factor = is_figure && word[length - 1] == 'x';
        Idea *idea = add(reader, is_factor ? "FACTOR" : is_figure ? "NUMBER" : word, word);
        if (*word == 'A' || (*word == 'd' && word[1] <= '9')) idea->word = "DICE";
        if (is_figure) number_read(word, length - is_factor, &idea->value);
        idea->high = idea->value;
        idea->tense = tense;
    }
}

// The longest of some wordings that the tokens start with. Most are passed over by two letters.
static int longest_fit(const char *wordings, const Token *first, const Token *end) {
    const char start[] = {first->stem[0], first->stem[0] ? first->stem[1] : '\0', '\0'};
    int longest = 0;
    for (const char *at = wordings; *start && (at = strstr(at, start)); at++) {
        if (at > wordings && at[-1] != ';' && at[-1] != '|') continue;
        const char *phrase = at;
        while (phrase > wordings && phrase[-1] != ';' && phrase[-1] != ' ') phrase--;
        if (phrase > wordings && phrase[-1] == ' ') continue;
        // Just this choice for the first word, and then the rest of its phrase.
        char copy[LONGEST_PHRASE] = {0};
        size_t choice = strcspn(at, "| ;");
        const char *rest = at + strcspn(at, " ;");
        memcpy(copy, at, choice);
        memcpy(copy + choice, rest, strcspn(rest, ";"));
        Fit fit = phrase_fit(copy, first, end);
        if (!fit.rest && fit.taken > longest) longest = fit.taken;
    }
    return longest;
}

// Gives a verb in -ing or -ed its plain stem.
static Tense uninflect(Arena *arena, Token *token) {
    Word word = word_folded(token->text, (size_t)token->length);
    bool is_ing = word.length > 4 && !strcmp(word.letters + word.length - 3, "ing");
    bool is_past = word.length > 4 && !strcmp(word.letters + word.length - 2, "ed");
    word.length -= is_ing ? 3 : is_past ? 2 : 0;
    char *last = word.letters + word.length - 1;
    if (is_past && *last == 'i') *last = 'y';
    if ((is_ing || is_past) && *last == last[-1] && strchr("gmnpt", *last)) word.length--;
    if ((is_ing || is_past) && (*last == 's' || !strncmp(word.letters, "us", word.length)) &&
        *last != last[-1])
        word.letters[word.length++] = 'e';
    for (int i = 0; STRONG_VERBS[i][0]; i++)
        if (token_is(token, word_stem(STRONG_VERBS[i][0], strlen(STRONG_VERBS[i][0])).letters)) {
            word = word_folded(STRONG_VERBS[i][1], strlen(STRONG_VERBS[i][1]));
            is_past = true;
        }
    word = word_stem(word.letters, word.length);
    token->stem = arena_string(arena, word.letters, word.length);
    return is_ing ? TENSE_ING : is_past ? TENSE_PAST : TENSE_PLAIN;
}

typedef struct {
    const Sense *sense;
    int length; // In tokens.
    Tense tense;
} Found;

static Found look_up(const Reader *reader, const Sense *senses) {
    Token spoken[LONGEST_WORDING];
    int lengths[LONGEST_WORDING + 1] = {0};
    int count = 0;
    for (const Token *token = reader->at; token < reader->end && count < LONGEST_WORDING; token++) {
        if (count > 0 && phrase_starts(UNSPOKEN, token, reader->end)) continue;
        spoken[count++] = *token;
        lengths[count] = (int)(token - reader->at) + 1;
    }
    Found best = {0};
    if (count == 0) return best;
    Tense tense = TENSE_PLAIN;
    do {
        for (const Sense *sense = senses; sense->meaning; sense++) {
            int length = lengths[longest_fit(sense->wordings, spoken, spoken + count)];
            if (length > best.length) best = (Found){sense, length, tense};
        }
    } while (tense == TENSE_PLAIN && (tense = uninflect(reader->arena, spoken)) != TENSE_PLAIN);
    return best;
}

// Names.

static const char *class_of(const Term *term) {
    switch (term->kind) {
    case TERM_TYPE:
    case TERM_KEYWORD: return "TYPE";
    case TERM_PLACE:
    case TERM_TERRAIN_KIND: return "PLACE";
    case TERM_SIDE: return "SIDE";
    case TERM_STATE: return "STATE";
    default: return term->kind & (TERM_ATTRIBUTE | TERM_QUANTITY) ? "STATISTIC" : NULL;
    }
}

static void offer(Idea *best, int *longest, int length, Idea idea) {
    if (length <= *longest) return;
    *longest = length;
    *best = idea;
}

// `shield wall` is `Shieldwall`.
static int spells_rule(const Reader *reader, const Statement *rule) {
    const char *key = tokens_key(reader->arena, rule->first, rule->value - 1);
    int length = tokens_spell(reader->at, reader->end, key);
    if (length > 0 || reader->at + 1 == reader->end) return length;
    return strcmp(worded(reader->arena, "%s%s", reader->at->stem, reader->at[1].stem), key) ? 0 : 2;
}

// A unit's own name is known by where it is given, as that sentence too may be in other words.
static int spells_unit(const Reader *reader, const Document *document) {
    if (phrase_starts("red|blue", reader->at, reader->end)) return 0;
    const char *digits = strpbrk(reader->at->stem, "0123456789");
    if (digits && (!strncmp(reader->at->stem, "red", 3) || !strncmp(reader->at->stem, "blue", 4)))
        return 1;
    int longest = 0;
    for (int i = 0; i < document->called_count; i++) {
        int length = 0;
        while (reader->at + length < reader->end &&
               document->called[i][length].kind == TOKEN_WORD &&
               document->called[i][length].text[0] != document->called[i][length].stem[0] &&
               token_is(reader->at + length, document->called[i][length].stem))
            length++;
        if (length > longest) longest = length;
    }
    return longest;
}

static int find_term(const Reader *reader, Idea *best) {
    const Rulebook *book = reader->rules->book;
    int longest = 0;
    for (const Term *term = book->terms; term < book->terms + book->term_count; term++) {
        const char *class = term->key[0] == reader->at->stem[0] ? class_of(term) : NULL;
        const char *name = term->kind == TERM_SIDE ? side_word((Side)term->id) : term->name;
        int length = class ? tokens_spell(reader->at, reader->end, term->key) : 0;
        // Of a type and a keyword that are spelled alike, the type is meant.
        if (length > 0 && length == longest && term->kind == TERM_TYPE) longest--;
        offer(best, &longest, length, (Idea){class, name, .term = term});
    }
    return longest;
}

static int find_nickname(const Reader *reader, Idea *best) {
    Found found = look_up(reader, NICKNAMES);
    for (const char *name = found.sense ? found.sense->meaning : ""; *name; name += *name == '|') {
        size_t length = strcspn(name, "|");
        const char *key = name_key(reader->arena, arena_string(reader->arena, name, length));
        const Term *term = rulebook_find(reader->rules->book, TERM_TYPE, key);
        if (!term) term = rulebook_find(reader->rules->book, TERM_KEYWORD | TERM_TERRAIN_KIND, key);
        name += length;
        if (!term) continue;
        *best = (Idea){class_of(term), term->name, .term = term};
        return found.length;
    }
    return 0;
}

static int find_name(const Reader *reader, Idea *best) {
    if (!reader->rules) return 0;
    int longest = find_term(reader, best);
    const Layers *layers = &reader->rules->book->layers;
    for (int i = 0; i < layers->count; i++) {
        int length = spells_unit(reader, layers->documents[i]);
        if (length > longest)
            offer(best, &longest, length,
                  (Idea){"NAME",
                         .text = tokens_typed(reader->arena, reader->at, reader->at + length)});
    }
    for (int i = 0; i < reader->rules->book->named_count; i++) {
        const Statement *rule = reader->rules->book->named[i];
        if (rule->value->starts_plain)
            offer(best, &longest, spells_rule(reader, rule), (Idea){"RULE", .rule = rule});
    }
    Idea nickname;
    int length = find_nickname(reader, &nickname);
    if (length > 0) offer(best, &longest, length, nickname);
    return longest;
}

// Figures.

static bool read_dice(Reader *reader) {
    const Token *first = reader->at;
    const Token *end = first + (first->kind == TOKEN_NUMBER);
    if (end >= reader->end || !token_is_die(end++)) return false;
    bool adds = end + 1 < reader->end && phrase_starts("+|-", end, reader->end) &&
                end[1].kind == TOKEN_NUMBER && end[-1].text + end[-1].length == end->text;
    end += adds ? 2 : 0;
    bool is_length = is_unit_of_length(end, reader->end);
    reader->at = end + is_length;
    add(reader, is_length ? "LENGTH" : "DICE", tokens_typed(reader->arena, first, reader->at))
        ->high = adds;
    return true;
}

static int ordinal_of(const Token *token) {
    static const char *const ORDINALS[] = {"second",     "third",     "fourth",   "fifth",
                                           "sixth",      "seventh",   "eighth",   "ninth",
                                           "tenth",      "eleventh",  "twelfth",  "thirteenth",
                                           "fourteenth", "fifteenth", "sixteenth"};
    for (size_t i = 0; i < sizeof ORDINALS / sizeof *ORDINALS; i++)
        if (phrase_starts(ORDINALS[i], token, token + 1)) return (int)i + 2;
    return 0;
}

static const char *mark_of(const Token *unit) {
    return unit->stem[0] == 'c' ? "cm" : unit->stem[0] == 'm' ? "mm" : "\"";
}

static bool read_number(Reader *reader) {
    const Token *token = reader->at;
    const Token *next = token + 1;
    int ordinal = ordinal_of(token);
    double value = token->kind == TOKEN_NUMBER ? token->value : number_in_words(token, reader->end);
    if (phrase_starts("sixes", token, reader->end)) value = 6;
    if (ordinal == 0 && (value < 0 || token->ambiguous)) return false;
    Idea *idea = add(reader, "NUMBER",
                     token->kind == TOKEN_NUMBER ? tokens_typed(reader->arena, token, next)
                                                 : worded(reader->arena, "%d", (int)value));
    idea->value = idea->high = ordinal ? ordinal : value;
    reader->at++;
    bool is_short = phrase_starts("in|ins", next, reader->end) &&
                    (next->text == token->text + token->length || next + 1 == reader->end);
    if (ordinal || phrase_starts("nd|rd|th", next, reader->end)) {
        idea->word = "ORDINAL";
        reader->at += !ordinal;
    } else if (is_short || is_unit_of_length(next, reader->end) ||
               phrase_starts("'|ft|foot", next, reader->end)) {
        // `2 foot` may be troops.
        if (token_is(next, "foot") && next->text[1] != 'e' &&
            !phrase_starts("by|x|square|table", next + 1, reader->end))
            return true;
        bool is_feet = phrase_starts("'|ft|foot", next, reader->end);
        if (is_feet && phrase_starts("s", next + 1, reader->end)) return true;
        idea->word = "LENGTH";
        idea->text = worded(reader->arena, "%s%s", idea->text, is_feet ? "'" : mark_of(next));
        reader->at++;
    } else if (value == 0.5) {
        idea->word = "FACTOR";
    }
    return true;
}

// `x3`, `T3`.
static bool read_times(Reader *reader) {
    const char *stem = reader->at->stem;
    if (stem[0] == 't' && stem[1] && strlen(stem) < 4 &&
        !stem[1 + strspn(stem + 1, "0123456789")]) {
        add_meaning(reader, worded(reader->arena, "turn %s", stem + 1), TENSE_PLAIN);
        reader->at++;
        return true;
    }
    if (stem[0] != 'x' || stem[1] < '2' || stem[1] > '9' || stem[2]) return false;
    add(reader, "FACTOR", stem + 1)->value = stem[1] - '0';
    reader->at++;
    return true;
}

// Until the game is known, its names can only be guessed.
static void read_unknown(Reader *reader) {
    const Token *token = reader->at++;
    bool is_type = !reader->rules && token->text[0] != token->stem[0];
    const char *word = token_is(token, ";") ? ";" : is_type ? "TYPE" : "UNKNOWN";
    if (!reader->rules && phrase_starts("woods|hill|town|road|river|marsh", token, reader->end))
        word = "PLACE";
    if (!reader->rules && phrase_starts("red|blue", token, reader->end)) word = "SIDE";
    add(reader, word, tokens_typed(reader->arena, token, reader->at))->unknown = token;
}

// Of a name and a word that are as long, the name of troops or of ground is meant, and the word
// otherwise.
static void read_word(Reader *reader) {
    Idea name = {0};
    int length = find_name(reader, &name);
    Found found = look_up(reader, LEXICON);
    bool is_thing =
        idea_is(&name, "TYPE|PLACE|SIDE|STATE") &&
        !phrase_is("missile|impassable|field|open ground?", reader->at, reader->at + length);
    if (phrase_starts("missile units|troops", reader->at, reader->end)) is_thing = true;
    if (idea_is(&name, "RULE") && phrase_starts("flank|rear|river", reader->at, reader->end))
        length = find_term(reader, &name);
    if (found.length < 2 && (read_dice(reader) || read_number(reader) || read_times(reader)))
        return;
    if (length > found.length || (length > 0 && length == found.length && is_thing)) {
        name.comparison = EXACTLY;
        *add(reader, "", NULL) = name;
        reader->at += length;
    } else if (found.sense) {
        bool dies = reader->at->length == 4 && !strncmp(reader->at->text, "dies", 4);
        const Token *last = reader->at + found.length - 1;
        bool is_to_hits =
            !strcmp(found.sense->meaning, "tohit") && (last->length > 3 || found.length > 2);
        bool is_defeat = reader->at->length == 4 && token_is(reader->at, "loss");
        add_meaning(reader,
                    is_defeat    ? "lose"
                    : dies       ? "perish"
                    : is_to_hits ? "to hit"
                                 : found.sense->meaning,
                    found.tense);
        reader->at += found.length;
    } else {
        read_unknown(reader);
    }
}

// Words that belong to a figure.

static bool fits_at(const Ideas *ideas, int at, const char *pattern) {
    return at >= 0 && ideas_fit(pattern, ideas->items + at, ideas->items + ideas->count) >= 0;
}

static void settle_second_sense(Ideas *ideas, int at) {
    Idea *idea = &ideas->items[at];
    if (at == 0 && idea->tense == TENSE_ING && fits_at(ideas, 0, "get|is charge|attack|hit|shoot"))
        idea->word = "when";
    if (fits_at(ideas, at, "caught"))
        idea->word = fits_at(ideas, at + 1, "in|from flank|rear") ? "attack" : "hold",
        idea->tense = idea->word[0] == 'a' ? TENSE_PAST : TENSE_ING;
    if (idea_is(idea, "others") && !idea->is_definite && fits_at(ideas, at - 1, "that|it"))
        idea->word = "hold";
    if (idea_is(idea, "other") && idea->is_definite &&
        !fits_at(ideas, at + 1, "unit|TYPE|side|NUMBER"))
        idea->word = "others";
    if (!idea->is_single &&
        (fits_at(ideas, at, "more of NUMBER hit") || fits_at(ideas, at, "more of LENGTH")))
        idea->word = "over", idea[1].word = "";
    if (fits_at(ideas, at - 1, "take|inflict|move|shoot|has but FACTOR|NUMBER|LENGTH"))
        idea->word = "only";
    if (fits_at(ideas, at - 1, "by|from|to back") && idea->is_definite) idea->word = "rear";
    if (fits_at(ideas, at, "NUMBER ORDINAL") && idea->value == 2 && idea[1].value == 3)
        *idea = (Idea){"FACTOR", "", .value = 0.67, .comparison = EXACTLY}, idea[1].word = "";
}

static void settle_idiom(Ideas *ideas, int at) {
    Idea *idea = &ideas->items[at];
    if (at == 0 && fits_at(ideas, 0, "inflict all|each? unit|TYPE has|move|get|take|roll"))
        idea->word = "";
    if (fits_at(ideas, at, "others NUMBER to|from|of die|roll")) idea->word = "subtract";
    if (fits_at(ideas, at, "may target|enemy") && fits_at(ideas, at - 1, "closest"))
        idea->word = "";
    if (fits_at(ideas, at, "other NUMBER") && fits_at(ideas, at - 1, ",|and"))
        idea->word = "others";
    // `foot (Infantry)` names one type twice.
    if (fits_at(ideas, at, "TYPE ( TYPE )") && idea->term && idea->term->kind == TERM_KEYWORD)
        idea->word = idea[1].word = idea[3].word = "";
    if (fits_at(ideas, at - 1, "unit|TYPE what")) idea->word = "that";
    if (fits_at(ideas, at - 1, "unit|all but TYPE")) idea->word = "except";
    if (fits_at(ideas, at - 1, "move over PLACE")) idea->word = "through";
    if (fits_at(ideas, at - 1, "may turn") || fits_at(ideas, at - 2, "may not turn"))
        idea->word = "pivot";
    if (fits_at(ideas, at - 1, "hit roll") && idea->tense == TENSE_PAST && at + 1 == ideas->count)
        idea->word = "";
    if (fits_at(ideas, at, "protect arrive")) idea->word = "reserve";
    if (fits_at(ideas, at - 1, "+|add roll of NUMBER? die|DICE")) idea->word = idea[1].word = "";
    if (idea_is(idea, "gain")) idea->word = fits_at(ideas, at + 1, "LENGTH") ? "add" : "get";
    if (fits_at(ideas, at, "TYPE exempt")) idea[1] = *idea, *idea = (Idea){.word = "except"};
}

static bool mentions(const Ideas *ideas, const char *words) {
    for (int i = 0; i < ideas->count; i++)
        if (idea_is(&ideas->items[i], words)) return true;
    return false;
}

static void settle_time_and_mood(Ideas *ideas, int at) {
    Idea *idea = &ideas->items[at];
    if (fits_at(ideas, at - 1, "not must")) idea->word = "neednot";
    if (idea_is(idea, "since") &&
        (at == 0 || fits_at(ideas, at - 1, ",") || fits_at(ideas, at + 1, "it|TYPE|SIDE")))
        idea->word = "because";
    // Where troops stand at first goes without saying, but not what they can do at first.
    if (idea_is(idea, "outset") &&
        !mentions(ideas, "move|shoot|charge|get|take|inflict|roll|add|subtract|range|+|-"))
        idea->word = "";
    if (fits_at(ideas, at, "initiative to")) idea->word = "first";
    if (fits_at(ideas, at, "for win")) idea->word = "to";
    if (fits_at(ideas, at - 1, "in|from|after|until|by move NUMBER") &&
        !fits_at(ideas, at + 2, "\""))
        idea->word = "turn";
    if (idea_is(idea, "should"))
        idea->word = at == 0 || (fits_at(ideas, at + 1, "it|SIDE|unit") &&
                                 !fits_at(ideas, at - 1, "TYPE|unit|SIDE"))
                         ? "if"
                         : "must";
}

// A word that its neighbours give the meaning of.
static void settle_word(Ideas *ideas, int at) {
    Idea *idea = &ideas->items[at];
    bool is_before_gerund = at + 1 < ideas->count && idea[1].tense == TENSE_ING &&
                            !idea_is(idea + 1, "shoot|fight|move|attack|defend|roll");
    // Before troops, such a word would single some out.
    if (idea_is(idea, "adjective"))
        idea->word = fits_at(ideas, at + 1, "TYPE|unit|enemy|friend|flank") ||
                             fits_at(ideas, at - 1, "with|has|without adjective get|add")
                         ? "UNKNOWN"
                         : "";
    else if (idea_is(idea, "area"))
        idea->word = fits_at(ideas, at - 1, "PLACE|deploy") || fits_at(ideas, at + 1, "of PLACE")
                         ? ""
                         : "UNKNOWN";
    settle_second_sense(ideas, at);
    settle_idiom(ideas, at);
    settle_time_and_mood(ideas, at);
    if (idea_is(idea, "in") && is_before_gerund) idea->word = "when";
    if (idea_is(idea, "others") && fits_at(ideas, at - 1, "unit|TYPE|hit")) idea->word = "survive";
    if (idea_is(idea, "inch"))
        *idea = (Idea){"LENGTH", "1\"", .value = 1, .high = 1, .comparison = EXACTLY};
    if (fits_at(ideas, at, "turnstart NUMBER") && !fits_at(ideas, at + 2, "unit|TYPE|SIDE|hit") &&
        !fits_at(ideas, at - 1, "end"))
        idea->word = "turn";
    if (fits_at(ideas, at, "turnend NUMBER") && !fits_at(ideas, at + 2, "unit|TYPE|hit"))
        idea->word = "endof", idea[1].word = "TURN";
    // `Towns are bad for horses, so they get -1 there`.
    for (int i = 0;
         i < at && idea_is(idea, "there") && !fits_at(ideas, at + 1, "is|enemy|not|unit"); i++)
        if (idea_is(&ideas->items[i], "PLACE")) *idea = ideas->items[i];
}

// `5 or 6`, `4, 5 or 6`, `1-3`.
static void join_range(Ideas *ideas, int at) {
    Idea *idea = &ideas->items[at];
    while (fits_at(ideas, at, "NUMBER -|to|or|,|and NUMBER") &&
           !(fits_at(ideas, at + 3, "TYPE|unit|SIDE|roll|point|hit") && !idea[3].is_definite) &&
           !fits_at(ideas, at - 1, "from|+|-") &&
           (idea_is(idea + 1, "-|to") ? idea[2].value > idea->high
                                      : idea[2].value == idea->high + 1)) {
        idea->high = idea[2].value;
        ideas_drop(ideas, at + 1, 2);
    }
}

// Returns where the figure then is.
static int join_figure(Ideas *ideas, int at) {
    static const char *const BOUNDS[] = {"under", "atmost", "", "atleast", "over"};
    join_range(ideas, at);
    Idea *idea = &ideas->items[at];
    bool is_score = fits_at(ideas, at, "NUMBER +") && !fits_at(ideas, at + 2, "NUMBER");
    if (fits_at(ideas, at, "NUMBER percent") && is_among(idea->text, "50|25|200")) {
        *idea = (Idea){"FACTOR", idea->text, .value = idea->value / 100, .comparison = EXACTLY};
        ideas_drop(ideas, at + 1, 1);
    }
    int noun = fits_at(ideas, at + 1, "hit|unit|TYPE");
    if (is_score || fits_at(ideas, at + 1 + noun, "ormore|orless")) {
        idea->comparison = idea_is(idea + 1 + noun, "orless") && !is_score ? AT_MOST : AT_LEAST;
        ideas_drop(ideas, at + 1 + (is_score ? 0 : noun), 1);
    }
    if (fits_at(ideas, at - 1, "+|-|x") &&
        !(idea_is(idea - 1, "x") && fits_at(ideas, at - 2, "NUMBER|LENGTH|TYPE"))) {
        if (idea_is(idea - 1, "x"))
            idea->word = "FACTOR";
        else
            idea->sign = idea_is(idea - 1, "+") ? 1 : -1;
        ideas_drop(ideas, --at, 1);
    }
    for (Comparison bound = LESS_THAN; bound <= MORE_THAN; bound++) {
        if (bound == EXACTLY || !fits_at(ideas, at - 1, BOUNDS[bound])) continue;
        ideas_drop(ideas, --at, 1);
        ideas->items[at].comparison = bound;
    }
    return at;
}

// `Maximum pivot 45 degrees`.
static void join_bound(Ideas *ideas, int at) {
    if (!fits_at(ideas, at, "atmost|atleast")) return;
    for (Idea *idea = ideas->items + at; idea < ideas->items + ideas->count; idea++) {
        if (!idea_is(idea, "NUMBER|LENGTH") || idea->comparison != EXACTLY) continue;
        idea->comparison = fits_at(ideas, at, "atmost") ? AT_MOST : AT_LEAST;
        ideas_drop(ideas, at, 1);
        return;
    }
}

// `turn 3`, `the third turn`, `the first 2 turns`, `the last turn`.
static void join_turn(Ideas *ideas, int at) {
    Idea *idea = &ideas->items[at];
    bool is_end = idea_is(idea, "first|last");
    // `every second turn` is not one turn, and `last turn` is the one before this.
    if (fits_at(ideas, at - 1, "game|it|must|to last") || fits_at(ideas, at - 1, "each ORDINAL") ||
        (fits_at(ideas, at, "last turn") && !idea->is_definite))
        return;
    int length =
        fits_at(ideas, at, "first|last NUMBER turn|move")                                     ? 3
        : fits_at(ideas, at, "first|last|ORDINAL turn") || fits_at(ideas, at, "ORDINAL move") ? 2
                                                                                              : 0;
    if (length > 0) {
        double count = length == 3 ? idea[1].value : 1;
        *idea = (Idea){idea_is(idea, "last") ? "LAST" : "TURN", .value = is_end ? 1 : idea->value,
                       .high = is_end ? count : idea->value, .comparison = EXACTLY};
        ideas_drop(ideas, at + 1, length - 1);
    } else if (idea_is(idea, "turn") && idea->is_single &&
               !fits_at(ideas, at + 1, "that|when|in|of")) {
        idea->word = "eachturn";
    } else if (fits_at(ideas, at, "turn NUMBER") && !fits_at(ideas, at + 2, "degrees") &&
               !idea[1].sign && idea[1].value < 40) {
        ideas_drop(ideas, at, 1);
        idea->word = "TURN";
    }
}

bool ideas_read(Ideas *ideas, Arena *arena, const Rules *rules, const Token *first,
                const Token *end) {
    Reader reader = {ideas, arena, rules, first, end};
    ideas->count = 0;
    while (reader.at < end && ideas->count < MOST_IDEAS) {
        bool is_definite = reader.at > first && token_is(reader.at - 1, "the");
        bool is_single =
            token_is(reader.at, "any") || (reader.at > first && token_is(reader.at - 1, "a"));
        bool was = phrase_starts("was|were", reader.at, end) && reader.at->text[0] == 'w';
        int count = ideas->count;
        if (phrase_starts(UNSPOKEN, reader.at, end))
            reader.at++;
        else
            read_word(&reader);
        if (ideas->count == count) continue;
        ideas->items[count].is_definite = is_definite;
        ideas->items[count].is_single = is_single;
        if (was) ideas->items[count].tense = TENSE_PAST;
    }
    bool is_whole = ideas->count < MOST_IDEAS;
    for (int at = 0; at < ideas->count; at++) {
        if (*ideas->items[at].word) settle_word(ideas, at);
        if (!*ideas->items[at].word) ideas_drop(ideas, at--, 1);
    }
    for (int at = 0; at < ideas->count; at++)
        if (idea_is(&ideas->items[at], "NUMBER|LENGTH|DICE|FACTOR")) at = join_figure(ideas, at);
    for (int at = 0; at < ideas->count; at++) {
        join_bound(ideas, at);
        join_turn(ideas, at);
        ideas->items[at].follows = at > 0 ? ideas->items[at - 1].word : "";
    }
    return is_whole;
}
