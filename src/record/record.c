#include "record/record.h"

#include "record/forms.h"

#include <stdlib.h>

void record_push(Record *record, const Item *item) {
    if (record->count == record->capacity) {
        record->capacity = record->capacity ? 2 * record->capacity : 256;
        Item *larger = realloc(record->items, (size_t)record->capacity * sizeof *larger);
        if (!larger) abort();
        record->items = larger;
    }
    record->items[record->count++] = *item;
}

void record_add(Record *record, const Item *item) {
    record_push(record, item);
    record_replace(record, record->count - 1, item);
}

void record_replace(Record *record, int index, const Item *item) {
    record->items[index] = *item;
    fields_keep(form_of(item)->fields, &record->items[index], &record->arena);
}

void record_truncate(Record *record, int count) {
    if (count < record->written) {
        record->written = count;
        record->written_length = record->items[count].offset;
    }
    record->count = count;
}

void record_free(Record *record) {
    arena_free(&record->arena);
    text_free(&record->text);
    free(record->items);
    *record = (Record){0};
}

int record_last(const Record *record, ItemKind kind, int end) {
    int index = end - 1;
    while (index >= 0 && record->items[index].kind != kind) index--;
    return index;
}

bool record_fail(const Record *record, int line, Text *problem, const char *pattern, ...) {
    if (line) text_format(problem, "%s:%d: ", record->path, line);
    va_list arguments;
    va_start(arguments, pattern);
    text_format_list(problem, pattern, arguments);
    va_end(arguments);
    return false;
}

// FNV-1a, which can pass over bytes as it goes.
uint64_t record_checksum(const char *bytes, size_t size) {
    uint64_t sum = UINT64_C(0xcbf29ce484222325);
    for (size_t i = 0; i < size; i++) {
        unsigned char byte = (unsigned char)bytes[i];
        if (byte > ' ') sum = (sum ^ byte) * UINT64_C(0x100000001b3);
    }
    return sum;
}

void item_write(Text *text, const Item *item) {
    const Form *form = form_of(item);
    text_add(text, form->word);
    fields_write(text, form->fields, item);
    text_add_char(text, '\n');
}

static void write_new_items(Record *record) {
    Text *text = &record->text;
    text_truncate(text, record->written_length);
    if (text->length == 0) text_format(text, RECORD_HEADING " %d\n", RECORD_VERSION);
    for (; record->written < record->count; record->written++) {
        Item *item = &record->items[record->written];
        item->offset = text->length;
        if (item->kind != ITEM_EVENT) text_add_char(text, '\n');
        item_write(text, item);
    }
    record->written_length = text->length;
}

const Text *record_text(Record *record) {
    Text *text = &record->text;
    write_new_items(record);
    text_add_char(text, '\n');
    if (record->real_dice.asked || record->real_dice.count)
        item_write(text, &(Item){.kind = ITEM_REAL_DICE, .real_dice = record->real_dice});
    uint64_t checksum = record_checksum(text_string(text), text->length);
    item_write(text, &(Item){.kind = ITEM_CHECKSUM, .checksum = checksum});
    return text;
}
