// Any bytes, as a record. What opens is shown, reported, verified, resumed and played on.
#include "target.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { STEPS = 12, MOST_GROWTH = 64 };

size_t LLVMFuzzerMutate(uint8_t *bytes, size_t size, size_t room);
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t room, unsigned seed);

static void show(const StRecord *record) {
    StSummary summary = st_record_summarise(record);
    free(st_record_show(record, 0, ST_TEXT));
    free(st_record_show(record, 0, ST_JSON));
    free(st_record_ground(record));
    free(st_record_beats(record, 0));
    free(st_record_scene(record, summary.events));
    free(st_record_measure(record, summary.events, 0, 0, 400, 400));
}

static void report(const StRecord *record, bool full) {
    char *problem = NULL;
    StArticle *article = st_record_article(record, &(StReportOptions){.full = full}, &problem);
    if (!explained(article != NULL, &problem)) return;
    check_markup(st_article_write(article, ST_HTML, "report"));
    if (full) free(st_article_write(article, ST_MARKDOWN, "report"));
    check_markup(st_record_diagram(record, st_record_summarise(record).turn, NULL));
    st_article_free(article);
}

static void resume(StRecord *record) {
    char *problem = NULL;
    StGame *game = st_game_resume(record, &problem);
    if (!explained(game != NULL, &problem)) return;
    look_at_game(game);
    st_game_order(game, "end turn", NULL);
    play_on(game, STEPS);
    st_game_undo(game, NULL);
    if (st_game_undo(game, NULL)) st_game_redo(game, NULL);
    st_game_reroll(game, NULL);
    free(st_record_show(st_game_record(game), 0, ST_TEXT));
    st_record_text(st_game_record(game), &(size_t){0});
    st_game_free(game);
}

// The ways of using a record are many and slow, so an input gets only some.
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    char *problem = NULL;
    StRecord *record = st_record_read("fuzzed.record", (const char *)bytes, size, &problem);
    if (!explained(record != NULL, &problem)) return 0;
    if (size % 2 == 0) {
        show(record);
        report(record, size % 8 == 0);
        st_record_free(record);
    } else {
        if (size % 4 == 1) explained(st_record_verify(record, &problem), &problem);
        resume(record);
    }
    return 0;
}

// ---- Mutations --------------------------------------------------------------------------------
// Most changes of a byte make a record unreadable, so these change whole fields and lines.

typedef struct {
    char *bytes;
    size_t size, room;
    unsigned seed;
} Input;

typedef struct {
    size_t start, end;
} Span;

static size_t pick(Input *input, size_t count) { return (size_t)rand_r(&input->seed) % count; }

static Span widen(const Input *input, size_t at, const char *stops) {
    Span span = {at, at};
    while (span.start > 0 && !strchr(stops, input->bytes[span.start - 1])) span.start--;
    while (span.end < input->size && !strchr(stops, input->bytes[span.end])) span.end++;
    return span;
}

// Seldom in the copies of files, which have a fuzzer of their own.
static Span pick_span(Input *input, const char *stops) {
    size_t at = pick(input, input->size);
    for (int tries = 0; tries < 30; tries++) {
        Span line = widen(input, at, "\n");
        if (line.end - line.start > 4 && input->bytes[line.start + 4] != '"') break;
        at = pick(input, input->size);
    }
    return widen(input, at, stops);
}

static void replace(Input *input, Span span, const char *text, size_t length) {
    size_t size = input->size - (span.end - span.start) + length;
    if (size > input->room) return;
    memmove(input->bytes + span.start + length, input->bytes + span.end, input->size - span.end);
    memcpy(input->bytes + span.start, text, length);
    input->size = size;
}

static void change_number(Input *input) {
    static const char *const NUMBERS[] = {
        "0",   "1",   "2",   "3",   "5",   "11",   "-1",        "0.5",       "100",
        "127", "199", "200", "255", "999", "9999", "0.0000001", "536870911", "-536870911"};
    const char *number = NUMBERS[pick(input, sizeof NUMBERS / sizeof *NUMBERS)];
    for (int tries = 0; tries < 30; tries++) {
        Span span = pick_span(input, " =,()[]{}\n");
        if (span.start == span.end || !strchr("-0123456789", input->bytes[span.start])) continue;
        replace(input, span, number, strlen(number));
        return;
    }
}

// A field or a line is dropped, or gets a copy of another put in its place or before it.
static void move_about(Input *input, const char *stops) {
    Span from = pick_span(input, stops);
    Span to = pick_span(input, stops);
    size_t way = pick(input, 3);
    size_t length = way == 0 ? 0 : from.end - from.start;
    char *copy = malloc(length + 1);
    memcpy(copy, input->bytes + from.start, length);
    if (way == 1) copy[length++] = *stops;
    replace(input, (Span){to.start, way == 1 ? to.start : to.end}, copy, length);
    free(copy);
}

static void change_bytes(Input *input, const char *stops) {
    Span span = pick_span(input, stops);
    size_t length = span.end - span.start;
    char *copy = malloc(length + MOST_GROWTH);
    memcpy(copy, input->bytes + span.start, length);
    replace(input, span, copy, LLVMFuzzerMutate((uint8_t *)copy, length, length + MOST_GROWTH));
    free(copy);
}

size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t room, unsigned seed) {
    Input input = {(char *)bytes, size, room, seed};
    switch (size ? pick(&input, 10) : 0) {
    case 0: return LLVMFuzzerMutate(bytes, size, room);
    case 1: change_bytes(&input, "\""); break;
    case 2: change_bytes(&input, " =\n"); break;
    case 3: move_about(&input, "\n"); break;
    case 4:
    case 5:
    case 6: move_about(&input, " {}\n"); break;
    default: change_number(&input);
    }
    return input.size;
}
