#include "sandtable/diagrams.h"

#include "api/common.h"
#include "present/diagrams/diagram.h"

#include <string.h>

static bool draw_turn(Text *svg, const Event *events, int count, int turn) {
    Arena arena = {0};
    Chronicle *chronicle = ARENA_NEW(&arena, Chronicle, 1);
    chronicle_open(chronicle, events, count);
    Moment moment;
    bool found = false;
    while (!found && chronicle_next(chronicle, &moment)) found = moment.turn == turn;
    if (found) {
        Sheet sheet = sheet_close_up(events, count);
        diagram_write(svg, &sheet, &moment);
    }
    arena_free(&arena);
    return found;
}

char *st_record_diagram(const StRecord *record, int turn, char **problem) {
    const Event *events = record->events;
    int count = record->event_count;
    Text svg = {0};
    Text why = {0};
    bool drawn = count > 0 && draw_turn(&svg, events, count, turn);
    if (count == 0)
        text_add(&why, "There is nothing to draw, as the battle has not begun.");
    else if (!drawn)
        text_format(&why,
                    "There is no turn %d: the record runs from the set-up, turn 0, to turn %d.",
                    turn, events[count - 1].turn);
    return conclude_with(drawn, &svg, &why, problem);
}

bool st_diagram_recognise(const char *bytes, size_t size) {
    size_t length = strlen(DIAGRAM_OPENING);
    return size >= length && memcmp(bytes, DIAGRAM_OPENING, length) == 0;
}
