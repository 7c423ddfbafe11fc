// The end of a report.
#include "present/reports/report.h"

#include "present/words.h"

#include <inttypes.h>
#include <string.h>

enum { MOST_HOLDERS_NAMED = 4 };

static bool is_of_a_word(char byte) {
    return (byte >= '0' && byte <= '9') || ((byte | 0x20) >= 'a' && (byte | 0x20) <= 'z') ||
           (byte & 0x80);
}

// The place with the longest name that starts at `at`, as whole words of `sentence`; or NULL.
static const PlaceView *place_at(const StartEvent *start, const char *sentence, const char *at) {
    const PlaceView *found = NULL;
    if (at > sentence && is_of_a_word(at[-1])) return NULL;
    for (int i = 0; i < start->place_count; i++) {
        const PlaceView *place = &start->places[i];
        size_t length = strlen(place->name);
        if (length && strncmp(at, place->name, length) == 0 && !is_of_a_word(at[length]) &&
            (!found || length > strlen(found->name)))
            found = place;
    }
    return found;
}

// Writes a victory rule with the names that the scenario gives its places. Returns the first.
static const PlaceView *write_rule(Text *text, const StartEvent *start, const char *rule) {
    const PlaceView *first = NULL;
    Text renamed = {0};
    for (const char *at = rule; *at;) {
        const PlaceView *place = place_at(start, rule, at);
        if (place) text_add(&renamed, place_name(place));
        if (!place) text_add_char(&renamed, *at);
        at += place ? strlen(place->name) : 1;
        if (!first) first = place;
    }
    text_add(text, " The rule that settled it: “");
    words_sentence(text, text_string(&renamed));
    text_add(text, "”");
    text_free(&renamed);
    return first;
}

// The landmark that most of the story's charges and losses were at, or NULL.
static const PlaceView *most_fought_over(Story *story) {
    const StartEvent *start = story->narrator.start;
    int *fights = ARENA_NEW(&story->arena, int, start->place_count + 1);
    const PlaceView *most = NULL;
    for (const Episode *episode = story->episodes; episode < story->episodes + story->count;
         episode++)
        for (int i = 0; i < episode->beats.count; i++) {
            const Beat *beat = &episode->beats.items[i];
            if (!beat->place || beat->kind < BEAT_CHARGE) continue;
            int count = ++fights[beat->place - start->places];
            if (!most || count > fights[most - start->places]) most = beat->place;
        }
    return most;
}

static void write_holders(Text *text, Story *story, const PlaceView *place) {
    const Moment *last = &story->episodes[story->count - 1].moment;
    const UnitView *holders[MAX_UNITS];
    int count = 0;
    for (int i = 0; i < last->unit_count; i++)
        if (place_holds_box(place, &last->units[i].box)) holders[count++] = &last->units[i];
    if (count == 0 || count > MOST_HOLDERS_NAMED) return;
    text_add(text, " At the end, ");
    for (int i = 0; i < count; i++) {
        words_join(text, i, count);
        narrator_name_unit(text, &story->narrator, holders[i]);
    }
    text_add(text, " stood ");
    words_whereabouts(text, place);
    text_add_char(text, '.');
}

static bool did_more(const Story *story, int slot, int other) {
    const int *kills = story->finder.kills;
    if (kills[slot] != kills[other]) return kills[slot] > kills[other];
    return story->chronicle.careers[slot].hits_dealt > story->chronicle.careers[other].hits_dealt;
}

// The unit that eliminated the most, and of those the one that dealt the most hits.
static void write_honours(Text *text, Story *story, Side side) {
    int first = side == RED ? 0 : MAX_UNITS_A_SIDE;
    int best = first;
    for (int slot = first; slot < first + MAX_UNITS_A_SIDE; slot++)
        if (did_more(story, slot, best)) best = slot;
    const Career *career = &story->chronicle.careers[best];
    int kills = story->finder.kills[best];
    if (career->hits_dealt == 0 && kills == 0) return;
    words_format(text, " The honours for %s went to ", side_name(story->narrator.start, side));
    bits_add(&story->narrator.introduced, (unsigned)best);
    narrator_name_unit(text, &story->narrator, &career->unit);
    int hits = (int)least((double)career->hits_dealt, INT32_MAX);
    text_add(text, ", with ");
    if (hits > 0) words_format(text, "%s dealt", as_spelled(hits, hit_word(&career->unit)).text);
    if (hits > 0 && kills > 0) text_add(text, " and ");
    if (kills > 0) words_format(text, "%s destroyed", as_spelled(kills, "enemy unit").text);
    text_add_char(text, '.');
}

// A counter that starts afresh, as orders do each turn, is no score, and is left at 0 for good.
static void follow_gain(CounterView *gain, const CounterView *change, bool is_own) {
    if (change->kind == CHANGED_CLAIM) {
        if (is_own || change->value) gain->value = is_own && change->value;
    } else if (is_own) {
        gain->is_state |=
            change->is_state || change->value < change->was || change->was != gain->value;
        gain->value = gain->is_state ? 0 : change->value;
    }
}

// How a side's claims and its running totals stood at the last.
static int find_gains(Story *story, Side side, const Event *end, CounterView **gains) {
    int count = 0;
    for (const Event *event = story->chronicle.events; event < end; event++) {
        if (event->kind != EVENT_EFFECT || event->unit.number > 0) continue;
        for (int i = 0; i < event->effect.change_count; i++) {
            const CounterView *change = &event->effect.changes[i];
            int at = 0;
            while (at < count && strcmp((*gains)[at].name, change->name) != 0) at++;
            if (at == count)
                *ARENA_PUSH(&story->arena, *gains, count) =
                    (CounterView){change->name, .kind = change->kind};
            follow_gain(&(*gains)[at], change, event->side == side);
        }
    }
    return count;
}

static void write_gains(Text *text, Story *story, Side side, const Event *end, Changed kind) {
    CounterView *gains = NULL;
    int count = find_gains(story, side, end, &gains);
    int told = 0;
    for (int i = 0; i < count; i++)
        if (gains[i].kind == kind && gains[i].value > 0) gains[told++] = gains[i];
    if (told == 0) return;
    size_t opening = text->length + 1;
    words_format(text, " %s %s ", side_name(story->narrator.start, side),
                 kind == CHANGED_CLAIM ? "held" : "had");
    words_capitalise(text, opening);
    for (int i = 0; i < told; i++) {
        words_join(text, i, told);
        if (kind == CHANGED_CLAIM)
            words_format(text, "%s", gains[i].name);
        else
            words_amount(text, gains[i].value, gains[i].name);
    }
    text_add_char(text, '.');
}

static void write_ending(Text *text, Story *story, const Event *end) {
    story->narrator.introduced = (Bits){0};
    text_format(text, "The battle ended on turn %d.", end->turn);
    const PlaceView *prize =
        is_given(end->end.why) ? write_rule(text, story->narrator.start, end->end.why) : NULL;
    if (!is_given(end->end.why) && end->end.winner == NO_SIDE) {
        text_add(text, " Neither side had met the terms of victory.");
        prize = most_fought_over(story);
    }
    if (prize) write_holders(text, story, prize);
    for (Side side = RED; side < SIDE_COUNT; side++) {
        write_gains(text, story, side, end, CHANGED_CLAIM);
        write_gains(text, story, side, end, CHANGED_READING);
    }
    for (Side side = RED; side < SIDE_COUNT; side++)
        if (end->end.winner != other_side(side)) write_honours(text, story, side);
}

static void write_career(Text *cells, const Career *career, int kills, bool with_hits) {
    words_unit(cells, &career->unit);
    text_add_char(cells, '\t');
    if (career->on_table)
        words_condition(cells, &career->unit);
    else if (career->unit.symbol == SYMBOL_BLIND)
        text_add(cells, "a dummy");
    else
        text_format(cells, career->left ? "marched off on turn %d" : "lost on turn %d",
                    career->fell);
    if (with_hits) text_format(cells, "\t%" PRId64, career->hits_dealt);
    text_format(cells, "\t%d\n", kills);
}

static void add_roll_call(Article *article, const Story *story, Side side, int army_size) {
    Text *words = &article->words;
    const char **icons = NULL;
    int rows = 0;
    report_add_side(article, story->narrator.start, side);
    bool with_hits = false;
    for (int slot = 0; slot < MAX_UNITS; slot++)
        with_hits |= story->chronicle.careers[slot].hits_dealt > 0;
    text_format(words, "Unit\tState\t%sUnits destroyed\n", with_hits ? "Hits dealt\t" : "");
    for (int slot = 0; slot < MAX_UNITS; slot++) {
        const Career *career = &story->chronicle.careers[slot];
        if (career->unit.number == 0 || career->unit.side != side) continue;
        *ARENA_PUSH(&article->arena, icons, rows) = report_icon(article, &career->unit);
        write_career(words, career, story->finder.kills[slot], with_hits);
    }
    if (rows > 0) article_add(article, BLOCK_TABLE)->icons = icons;
    text_truncate(words, 0);
    if (rows >= army_size) return;
    words_count_spelled(words, army_size - rows, "unit");
    words_capitalise(words, 0);
    (void)article_say(article, BLOCK_FACTS, " had not come on.");
}

static void add_rulings(Article *article, const Event *events, int count, bool full) {
    int turns = 0;
    for (int i = 0, last = -1; i < count; i++) {
        if (!events[i].overruled || events[i].turn == last) continue;
        last = events[i].turn;
        turns++;
    }
    if (turns == 0) return;
    words_format(&article->words, "A player overruled the engine in %s",
                 as_spelled(turns, "turn").text);
    (void)article_say(article, BLOCK_FACTS, full ? "." : ". The full report shows where.");
}

void report_add_result(Article *article, Story *story, const Event *events, int count) {
    Text *words = &article->words;
    const Event *last = &events[count - 1];
    while (last->kind == EVENT_NOTE) last--;
    bool over = last->kind == EVENT_END;
    (void)article_say(article, BLOCK_HEADING, "The result");
    if (over) words_result(words, &events[0].start, last->end.winner);
    (void)article_say(article, BLOCK_VERDICT, over ? "" : "Not yet decided");
    if (over) write_ending(words, story, last);
    if (!over && last->turn > 0) text_format(words, "Play stopped in turn %d.", last->turn);
    if (words->length > 0) (void)article_add(article, BLOCK_PARAGRAPH);
    for (const Event *note = last + 1; over && note < events + count; note++)
        (void)article_say(article, BLOCK_QUOTE, note->note);
    add_rulings(article, events, count, story->full);
    for (Side side = RED; side < SIDE_COUNT; side++)
        add_roll_call(article, story, side, army_of(events, count, side).unit_count);
}
