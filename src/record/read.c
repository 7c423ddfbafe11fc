// From text to a record. What is read here is safe to show; whether it is true is for verify.c.
#include "record/forms.h"
#include "record/scanner.h"

#include <inttypes.h>
#include <string.h>

// The longest game with the largest armies has a third as many. It bounds the memory that a text
// of very short items can take.
enum { MOST_ITEMS = 4 * 1000 * 1000 };

typedef struct {
    Scanner scanner;
    Record *record;
    const char *heading; // Where the text proper starts.
    bool started, ended, closed;
} Reader;

static const char *skip_to_heading(const char *bytes, size_t size) {
    const char *end = bytes + size;
    if (size >= 3 && memcmp(bytes, "\xef\xbb\xbf", 3) == 0) bytes += 3;
    while (bytes < end && (unsigned char)*bytes <= ' ') bytes++;
    size_t length = strlen(RECORD_HEADING);
    bool found = (size_t)(end - bytes) >= length && memcmp(bytes, RECORD_HEADING, length) == 0;
    return found ? bytes : NULL;
}

bool record_recognise(const char *bytes, size_t size) {
    return skip_to_heading(bytes, size) != NULL;
}

static bool unit_is_whole(const UnitView *unit) {
    bool has_models = unit->ranked || unit->loose;
    return unit->bases <= unit->full_bases &&
           (!has_models || !unit->models || unit->champion < unit->bases);
}

static bool has_pose(const Box *box) { return !vec_equal(box->facing, (Vec){0, 0}); }

static bool is_on_table(const UnitView *unit) {
    return unit_is_whole(unit) && has_pose(&unit->box) &&
           (!unit->loose || unit->models || unit->bases == 0);
}

static bool move_is_whole(const Event *event) {
    MoveKind kind = event->move.kind;
    return is_on_table(&event->unit) && (kind == MOVE_DEPLOY || has_pose(&event->move.from)) &&
           (kind != MOVE_CHARGE || event->target.number > 0);
}

static bool table_is_whole(const TableEvent *table) {
    for (int i = 0; i < table->unit_count; i++)
        if (!is_on_table(&table->units[i])) return false;
    return true;
}

// What the ranges of single fields cannot say.
static bool event_is_whole(const Event *event) {
    if (!unit_is_whole(&event->unit) || !unit_is_whole(&event->target)) return false;
    switch (event->kind) {
    case EVENT_MOVE: return move_is_whole(event);
    case EVENT_TABLE: return table_is_whole(&event->table);
    case EVENT_ROLL: return event->roll.purpose == ROLL_INITIATIVE || event->unit.number > 0;
    default: return true;
    }
}

static bool comes_in_turn(const Reader *reader, const Item *item) {
    if (reader->closed || (item->kind == ITEM_OPENING) != (reader->record->count == 0))
        return false;
    if (item->kind != ITEM_EVENT) return true;
    return (!reader->ended || item->event.kind == EVENT_NOTE) &&
           (item->event.kind == EVENT_START) != reader->started;
}

// Sets the item's kind from its first word.
static bool read_kind(Scanner *scanner, Item *item) {
    Lexeme word = scan_lexeme(scanner);
    for (item->kind = 0; item->kind < ITEM_EVENT; item->kind++)
        if (lexeme_is(word, ITEM_FORMS[item->kind].word)) return true;
    for (item->event.kind = 0; (int)item->event.kind < EVENT_FORM_COUNT; item->event.kind++)
        if (lexeme_is(word, EVENT_FORMS[item->event.kind].word)) return true;
    return scan_fail(scanner, "no line of a record starts like this");
}

static void take_item(Reader *reader, const Item *item, const char *start) {
    Record *record = reader->record;
    if (item->kind == ITEM_CHECKSUM) {
        size_t length = (size_t)(start - reader->heading);
        record->altered = item->checksum != record_checksum(reader->heading, length);
        reader->closed = true;
    } else if (item->kind == ITEM_REAL_DICE) {
        record->real_dice = item->real_dice;
        record->real_dice.held_order = NULL;
        if (item->real_dice.held_order)
            record->held =
                (GivenOrder){NO_SIDE, item->real_dice.held_order, .job = NO_JOB, .real_dice = true};
    } else if (item->kind == ITEM_HELD) {
        record->held = item->order;
    } else {
        Item named = *item;
        // Version 1 had only one summed test, and so did not name it.
        if (item->kind == ITEM_EVENT && item->event.kind == EVENT_MORALE &&
            item->event.morale.is_summed && !item->event.morale.test &&
            !item->event.morale.against) {
            named.event.morale.test = "battleshock";
            named.event.morale.against = "Bravery";
        }
        record_push(record, &named);
        reader->started |= item->kind == ITEM_EVENT;
        reader->ended |= item->kind == ITEM_EVENT && item->event.kind == EVENT_END;
    }
    record->last_line = item->line;
}

// Only the checksum may lack its newline, as its length shows that it is all there.
static bool read_fields(Scanner *scanner, const Form *form, Item *item) {
    if (item->kind != ITEM_CHECKSUM) return fields_read(scanner, form->fields, item);
    enum { DIGITS = 16 };
    const char *start = scanner->at;
    if (fields_read(scanner, form->fields, item)) return true;
    return scanner->at == scanner->end &&
           (size_t)(scanner->at - start) >= strlen(form->fields[0].name) + strlen(" =") + DIGITS;
}

// What is wrong with an item that could be read, or NULL once it is taken.
static const char *fault_of(Reader *reader, const Item *item, const char *start) {
    Record *record = reader->record;
    if (!comes_in_turn(reader, item)) return "is out of place";
    take_item(reader, item, start);
    if (item->kind != ITEM_EVENT || event_is_whole(&record->events[record->event_count - 1]))
        return NULL;
    record_truncate(record, record->count - 1);
    return "cannot be so";
}

static bool read_item(Reader *reader) {
    Scanner *scanner = &reader->scanner;
    const char *start = scanner->at;
    Item item;
    memset(&item, 0, sizeof item);
    item.line = scanner->line;
    if (!read_kind(scanner, &item) || !read_fields(scanner, form_of(&item), &item)) return false;
    const char *fault = fault_of(reader, &item, start);
    if (fault) scanner->line = item.line;
    return !fault || scan_fail(scanner, "this `%s` %s", form_of(&item)->word, fault);
}

static bool read_items(Reader *reader, Text *problem) {
    Scanner *scanner = &reader->scanner;
    Record *record = reader->record;
    bool sound = true;
    while (sound && !scan_at_end(scanner))
        if (!scan_takes(scanner, '\n')) sound = read_item(reader);
    bool ends_a_line = scanner->at[-1] == '\n' || scanner->at[-1] == '\r';
    bool ran_out = scanner->at == scanner->end && (scanner->depth > 0 || !ends_a_line);
    if (!sound && (!ran_out || reader->closed))
        return record_fail(record, scanner->line, problem, "the record is damaged: %s.",
                           text_string(&scanner->problem));
    record->cut_short = !reader->closed;
    return record->count > 0 || record_fail(record, scanner->line, problem,
                                            "the record is cut short before the battle starts.");
}

static bool read_version(Reader *reader, Text *problem) {
    Scanner *scanner = &reader->scanner;
    uint64_t version = 0;
    if (!scan_digits(scanner, 10, &version) || version == 0)
        return record_fail(reader->record, scanner->line, problem,
                           "the record is damaged: its version is missing.");
    return version <= RECORD_VERSION ||
           record_fail(reader->record, scanner->line, problem,
                       "this record is of version %" PRIu64 ", and this Sandtable reads up to "
                       "version %d. Open it with a newer Sandtable.",
                       version, RECORD_VERSION);
}

// Each item starts a line with a letter, and none of its further lines does. Counting those first
// refuses a record before it has taken any memory.
static bool has_too_many_items(const char *bytes, size_t size) {
    int items = 0;
    bool starts_line = false;
    for (size_t i = 0; size > MOST_ITEMS && i < size && items <= MOST_ITEMS; i++) {
        char next = bytes[i];
        items += starts_line && next >= 'a' && next <= 'z';
        starts_line =
            next == '\n' || next == '\r' || (starts_line && (next == ' ' || next == '\t'));
    }
    return items > MOST_ITEMS;
}

bool record_read(Record *record, const char *path, const char *bytes, size_t size, Text *problem) {
    record->path = arena_keep(&record->arena, path);
    if (size > MAX_RECORD_BYTES)
        return record_fail(record, 1, problem, "this is past the limit of %d MB for a record.",
                           MAX_RECORD_BYTES / (1024 * 1024));
    const char *heading = skip_to_heading(bytes, size);
    if (!heading)
        return record_fail(record, 1, problem,
                           "this is not a record, which is UTF-8 text that starts with "
                           "`" RECORD_HEADING "`.");
    if (has_too_many_items(bytes, size))
        return record_fail(record, 1, problem,
                           "this is past the limit of four million items for a record.");
    Reader reader = {
        .scanner = {heading + strlen(RECORD_HEADING), bytes + size, .line = 1,
                    .arena = &record->arena},
        .record = record,
        .heading = heading,
    };
    for (; bytes < heading; bytes++) reader.scanner.line += *bytes == '\n';
    bool read = read_version(&reader, problem) && read_items(&reader, problem);
    text_free(&reader.scanner.string);
    text_free(&reader.scanner.problem);
    return read;
}
