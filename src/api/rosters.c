#include "sandtable/rosters.h"

#include "api/common.h"
#include "language/rosters/roster.h"

#include <stdlib.h>
#include <string.h>

#define IMPORTED "imported.house"

static StFile read_imported(void *context, const char *path, bool typed) {
    const Text *house = context;
    return typed && strcmp(path, IMPORTED) == 0 ? (StFile){text_string(house), house->length, NULL}
                                                : (StFile){0};
}

// A list can pass a limit of the language in many ways, and the loader knows them all.
static bool loads(Text *house, Text *why) {
    char *errors = NULL;
    bool sound = st_file_check(&(StFiles){read_imported, house}, IMPORTED, &errors);
    if (!sound) text_format(why, "This list makes a house file that does not load:\n%s", errors);
    free(errors);
    return sound;
}

char *st_roster_import(const StRosterNode *nodes, int count, const char *prefix, char **summary,
                       char **problem) {
    Text house = {0};
    Text notes = {0};
    Text why = {0};
    bool done = roster_import(nodes, count, prefix, &house, &notes, &why) && loads(&house, &why);
    if (done && summary) *summary = hand_over(&notes);
    text_free(&notes);
    return conclude_with(done, &house, &why, problem);
}
