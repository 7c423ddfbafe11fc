// The record format: the word that starts each kind of item, and its fields.
#pragma once

#include "record/fields.h"
#include "record/record.h"

typedef struct {
    const char *word;
    ItemKind kind;
    EventKind event;     // Of an `ITEM_EVENT`.
    const Field *fields; // Of an `Item`.
} Form;

extern const Form FORMS[];
extern const int FORM_COUNT;

const Form *form_of(const Item *item);
