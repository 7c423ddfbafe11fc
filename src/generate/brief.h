// What all the drafts of one scenario go by: the query, with whatever it left open settled.
#pragma once

#include "generate/forces.h"
#include "generate/kind.h"
#include "sandtable.h"

typedef struct {
    StGenerateQuery query;
    const char *heading; // `Rules:`, `House rules:` and `Table:`.
    Country country;
    Forces forces;
    int turns;
    bool has_victory; // The rules have their own.
} Brief;

// The query must outlive it. Its errors go to the loader.
bool brief_settle(Brief *brief, const StGenerateQuery *query, Loader *loader);

// Finds some text under `DRAFT_NAME`, and any other file as `others` does.
#define DRAFT_NAME "generated.scenario"
typedef struct {
    const char *text;
    Resolver others;
} DraftFinder;

Resolver draft_resolver(DraftFinder *finder);
