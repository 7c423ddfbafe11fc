#include "record/fields.h"

#include <string.h>

int field_get_whole(const Field *field, const void *object) {
    const void *member = (const char *)object + field->offset;
    switch (field->size) {
    case sizeof(int8_t):
        return field->least < 0 ? *(const int8_t *)member : *(const uint8_t *)member;
    case sizeof(int16_t):
        return field->least < 0 ? *(const int16_t *)member : *(const uint16_t *)member;
    default: return *(const int32_t *)member;
    }
}

void field_set_whole(const Field *field, void *object, int value) {
    void *member = (char *)object + field->offset;
    switch (field->size) {
    case sizeof(uint8_t): *(uint8_t *)member = (uint8_t)value; break;
    case sizeof(int16_t): *(int16_t *)member = (int16_t)value; break;
    default: *(int32_t *)member = value;
    }
}

const void *field_get_pointer(const Field *field, const void *object) {
    const void *pointer = NULL;
    memcpy(&pointer, (const char *)object + field->offset, sizeof pointer);
    return pointer;
}

void field_set_pointer(const Field *field, void *object, const void *pointer) {
    memcpy((char *)object + field->offset, &pointer, sizeof pointer);
}

int field_get_count(const Field *field, const void *object) {
    return *(const int *)((const char *)object + field->count_offset);
}

void field_set_count(const Field *field, void *object, int count) {
    *(int *)((char *)object + field->count_offset) = count;
}

static void keep_field(const Field *field, void *object, Arena *arena);

static void keep_list(const Field *field, void *object, Arena *arena) {
    const Field *item = field->fields;
    size_t count = (size_t)field_get_count(field, object);
    if (!field_get_pointer(field, object)) return;
    char *items = arena_copy(arena, field_get_pointer(field, object), count, item->size);
    for (size_t i = 0; i < count; i++) keep_field(item, items + i * item->size, arena);
    field_set_pointer(field, object, items);
}

static void keep_string(const Field *field, void *object, Arena *arena) {
    const char *string = field_get_pointer(field, object);
    if (!string) return;
    size_t length =
        field->type == FIELD_LINES ? (size_t)field_get_count(field, object) : strlen(string);
    field_set_pointer(field, object, arena_string(arena, string, length));
}

static void keep_field(const Field *field, void *object, Arena *arena) {
    switch (field->type) {
    case FIELD_STRING:
    case FIELD_LINES: keep_string(field, object, arena); break;
    case FIELD_GROUP: fields_keep(field->fields, (char *)object + field->offset, arena); break;
    case FIELD_LIST: keep_list(field, object, arena); break;
    default: break;
    }
}

void fields_keep(const Field *fields, void *object, Arena *arena) {
    for (; fields->name; fields++) keep_field(fields, object, arena);
}
