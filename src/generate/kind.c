#include "generate/kind.h"

#include "base/number.h"
#include "language/syntax/unicode.h"
#include "language/syntax/words.h"

#include <string.h>

// Each slot is filled once, so these bound all that a file can come to.
enum { MOST_SLOTS = 200, MOST_FILLED_BYTES = 64 * 1024 };

static bool is_letter(char c) { return (c | ' ') >= 'a' && (c | ' ') <= 'z'; }

// The word that a reflection puts in place of one, or NULL.
static const char *opposite(const char *word, size_t length, Reflection reflection) {
    static const char *const PAIRS[] = {"Red",   "Blue", "north", "south", "North",
                                        "South", "east", "west",  "East",  "West"};
    enum { FIRST_FLANK = 6, PAIRED = 10 };
    for (int i = 0; i < PAIRED; i++)
        if ((i < FIRST_FLANK ? reflection.swaps_sides : reflection.swaps_flanks) &&
            strlen(PAIRS[i]) == length && memcmp(word, PAIRS[i], length) == 0)
            return PAIRS[i ^ 1];
    return NULL;
}

// It also makes a word processor's spaces and line ends plain.
static void reflect(Text *text, const char *at, const char *end, Reflection reflection) {
    for (size_t length; at < end; at += length) {
        Character character = character_at(at, end);
        uint32_t plain = character_plain(character.code);
        for (length = (size_t)character.length;
             is_letter(*at) && at + length < end && is_letter(at[length]);)
            length++;
        const char *other = opposite(at, length, reflection);
        if (other)
            text_add(text, other);
        else if (*at == '\r')
            text_add(text, at + 1 < end && at[1] == '\n' ? "" : "\n");
        else if (plain == ' ' || plain == '\n')
            text_add_char(text, (char)plain);
        else
            text_add_bytes(text, at, length);
    }
}

// Passes over a phrase, in any case, and the spaces and commas after it.
static bool take(const char **at, const char *phrase) {
    size_t length = strlen(phrase);
    for (size_t i = 0; i < length; i++)
        if ((is_letter((*at)[i]) ? (*at)[i] | ' ' : (*at)[i]) != phrase[i]) return false;
    if (is_letter(phrase[length - 1]) && is_letter((*at)[length])) return false;
    *at += length + strspn(*at + length, " \t\n,.");
    return true;
}

static bool take_number(const char **at, double *number) {
    size_t length = number_read(*at, strlen(*at), number);
    *at += length + strspn(*at + length, " \t\n,");
    return length > 0 && *number >= 0 && *number <= 1000;
}

// `3 to 5`, `40 to 60%` or `50%`.
static bool take_interval(const char **at, Interval *interval, bool *is_share) {
    if (!take_number(at, &interval->low)) return false;
    interval->high = interval->low;
    *is_share = take(at, "%");
    if ((take(at, "to") || take(at, "-") || take(at, "–")) && !take_number(at, &interval->high))
        return false;
    *is_share |= take(at, "%");
    if (*is_share) *interval = (Interval){interval->low / 100, interval->high / 100};
    return interval->low <= interval->high;
}

static bool read_dial(const char **at, Dial *dial) {
    static const char *const WHOLES[] = {NULL,     "of the turns", "of the depth",
                                         "of red", "of blue",      "of the usual army"};
    bool is_share;
    if (!take_interval(at, &dial->interval, &is_share)) return false;
    for (Whole whole = OF_TURNS; is_share && !dial->whole && whole <= OF_USUAL_ARMY; whole++)
        if (take(at, WHOLES[whole])) dial->whole = whole;
    dial->helps = take(at, "more helps red") || take(at, "for red")     ? RED
                  : take(at, "more helps blue") || take(at, "for blue") ? BLUE
                                                                        : NO_SIDE;
    return is_share == (dial->whole != OF_NOTHING) &&
           (dial->whole != OF_USUAL_ARMY || dial->helps != NO_SIDE);
}

// `40 to 60% north`, which is measured from the south edge.
static bool take_bearing(const char **at, Wanted *place) {
    Interval interval;
    bool is_share;
    if (!take_interval(at, &interval, &is_share) || !is_share || interval.high > 1) return false;
    const Interval reversed = {1 - interval.high, 1 - interval.low};
    if (take(at, "east"))
        place->east = interval;
    else if (take(at, "west"))
        place->east = reversed;
    else if (take(at, "north"))
        place->north = interval;
    else if (take(at, "south"))
        place->north = reversed;
    else
        return false;
    return true;
}

static bool read_place(const char **at, Wanted *place) {
    *place = (Wanted){.east = {0.2, 0.8}, .north = {0.2, 0.8}};
    for (Ground ground = 0; ground < GROUND_COUNT; ground++)
        if (take(at, ground_word(ground))) {
            place->grounds |= 1U << ground;
            (void)take(at, "or");
            ground = (Ground)-1;
        }
    while (place->grounds && **at) {
        if (take(at, "to be held"))
            place->is_held = true;
        else if (take(at, "sometimes"))
            place->is_optional = true;
        else if (take(at, "from west to east") || take(at, "from east to west"))
            place->runs_east = true;
        else if (!take(at, "from south to north") && !take(at, "from north to south") &&
                 !take_bearing(at, place))
            return false;
    }
    return place->grounds != 0;
}

static int find_slot(const Kind *kind, const char *name, size_t length) {
    Word wanted = word_folded(name, length);
    for (int i = 0; i < kind->slot_count; i++)
        if (strcmp(kind->slots[i].name, wanted.letters) == 0) return i;
    return -1;
}

int kind_find(const Kind *kind, const char *name) { return find_slot(kind, name, strlen(name)); }

// The first slot in some words that no line has given yet, or NULL.
static const char *unknown_slot(const Kind *kind, const char *at) {
    for (; (at = strchr(at, '{')); at++) {
        size_t length = strcspn(at + 1, "{}");
        int slot = find_slot(kind, at + 1, length);
        if (at[1 + length] != '}' || (!memchr(at + 1, '|', length) && slot < 0)) return at;
    }
    return NULL;
}

static bool check_slots(const Kind *kind, const char *words, Text *why) {
    const char *at = unknown_slot(kind, words);
    if (at)
        text_format(why, "No line above this one says what `%.*s}` is.", (int)strcspn(at, "}\n"),
                    at);
    return !at;
}

static bool read_slot(Kind *kind, const char *line, Arena *arena, Text *why) {
    size_t length = strcspn(line + 1, "}");
    int number = find_slot(kind, line + 1, length);
    int dials = 0;
    for (int i = 0; i < kind->slot_count; i++) dials += kind->slots[i].sort == SLOT_DIAL;
    if (kind->slot_count == MOST_SLOTS || dials == MOST_DIALS) {
        text_format(why, "The limit is %d slots, and %d of them numbers.", MOST_SLOTS, MOST_DIALS);
        return false;
    }
    const char *at = line + 1 + length;
    (void)take(&at, "}:");
    if (!check_slots(kind, at, why)) return false;
    Slot *slot =
        number < 0 ? ARENA_PUSH(arena, kind->slots, kind->slot_count) : &kind->slots[number];
    *slot = (Slot){.name = arena_keep(arena, word_folded(line + 1, length).letters)};
    if (take(&at, "one of")) {
        slot->words = at;
        return true;
    }
    slot->sort = is_letter(*at) ? SLOT_PLACE : SLOT_DIAL;
    if ((slot->sort == SLOT_PLACE ? read_place(&at, &slot->place) : read_dial(&at, &slot->dial)) &&
        !*at)
        return true;
    text_format(why,
                "This slot is not understood%s%.40s%s. Write it like one of these:\n"
                "  {name}: one of this | that\n"
                "  {name}: 30 to 60%% of the turns, more helps Blue\n"
                "  {name}: hill or town, to be held, 40 to 60%% east, 70 to 80%% north",
                *at ? " from `" : "", at, *at ? "` on" : "");
    return false;
}

// A line, joined with those after it that are indented further. Passes over them.
static const char *take_line(const char **at, int *number, Arena *arena) {
    Text line = {0};
    size_t indent = strspn(*at, " \t");
    bool goes_on = (*at)[indent] == '{' || strncmp(*at, "Briefing:", strlen("Briefing:")) == 0;
    do {
        if (line.length) text_add_char(&line, ' '), *at += strspn(*at, " \t");
        size_t length = strcspn(*at, "\n");
        text_add_bytes(&line, *at, length);
        *at += length + ((*at)[length] == '\n');
        ++*number;
    } while (goes_on && strspn(*at, " \t") > indent);
    return arena_take(arena, &line);
}

bool kind_read(Kind *kind, const Source *source, Reflection reflection, Arena *arena,
               Text *problem) {
    if (utf8_prefix(source->bytes, source->size) != source->size) {
        text_format(problem, "%s is not plain text. Save it as UTF-8.", source->path);
        return false;
    }
    Text text = {0}, why = {0};
    reflect(&text, source->bytes, source->bytes + source->size, reflection);
    const char *at = arena_take(arena, &text);
    (void)take(&at, "\xEF\xBB\xBF");
    for (int next = 1, number; number = next, *at && !why.length;) {
        const char *line = take_line(&at, &next, arena);
        const char *start = line + strspn(line, " \t");
        if (*start == '#' || take(&(const char *){start}, "kind:")) continue;
        if (*start == '{' && strncmp(start + strcspn(start, "}"), "}:", 2) == 0)
            (void)read_slot(kind, start, arena, &why);
        else if (check_slots(kind, line, &why) && (*start || text.length))
            text_format(&text, "%s\n", line);
        if (why.length) text_format(problem, "%s:%d: %s", source->path, number, text_string(&why));
    }
    kind->path = source->path;
    kind->body = arena_take(arena, &text);
    bool read = why.length == 0;
    text_free(&why);
    return read;
}

// The end of the choice that starts at `at`. A `|` within braces does not count.
static const char *choice_end(const char *at, const char *end) {
    for (bool is_inside = false; at < end && (is_inside || *at != '|'); at++)
        if (*at == '{' || *at == '}') is_inside = *at == '{';
    return at;
}

static const char *choose(const char *at, const char *end, Random *random, Arena *arena) {
    const char *chosen = at, *stop = at;
    for (int seen = 1; at <= end; at = choice_end(at, end) + 1, seen++)
        if (random_below(random, seen) == 0) chosen = at, stop = choice_end(at, end);
    while (chosen < stop && *chosen == ' ') chosen++;
    while (stop > chosen && stop[-1] == ' ') stop--;
    return arena_string(arena, chosen, (size_t)(stop - chosen));
}

// A place called `the ford` may start a sentence.
static void add_in_sentence(Text *text, const char *value) {
    size_t start = text->length;
    text_add(text, value);
    if (start >= 2 && strncmp(text->characters + start - 2, ". the ", strlen(". the ")) == 0)
        text->characters[start] = 'T';
}

// NOLINTNEXTLINE(misc-no-recursion): each slot is filled once.
void kind_fill(const Kind *kind, const char *words, const char **values, Random *random,
               Arena *arena, Text *text) {
    for (const char *open; (open = strchr(words, '{')) && text->length < MOST_FILLED_BYTES;) {
        const char *close = strchr(open, '}');
        text_add_bytes(text, words, (size_t)(open - words));
        int slot = find_slot(kind, open + 1, (size_t)(close - open - 1));
        const char *choices = slot < 0 ? NULL : kind->slots[slot].words;
        if (choices && !values[slot]) {
            Text value = {0};
            values[slot] = "";
            kind_fill(kind, choose(choices, choices + strlen(choices), random, arena), values,
                      random, arena, &value);
            values[slot] = arena_take(arena, &value);
        }
        const char *value = slot < 0 ? choose(open + 1, close, random, arena) : values[slot];
        add_in_sentence(text, value ? value : "");
        words = close + 1;
    }
    text_add(text, words);
}
