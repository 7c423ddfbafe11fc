// The record format: the word that starts each kind of item, and its fields.
#pragma once

#include "record/fields.h"
#include "record/record.h"

typedef struct {
    const char *word;
    const Field *fields; // Of an `Item`.
} Form;

extern const Form ITEM_FORMS[ITEM_EVENT]; // By `ItemKind`.
extern const Form EVENT_FORMS[];          // By `EventKind`.
extern const int EVENT_FORM_COUNT;

static inline const Form *form_of(const Item *item) {
    return item->kind == ITEM_EVENT ? &EVENT_FORMS[item->event.kind] : &ITEM_FORMS[item->kind];
}
