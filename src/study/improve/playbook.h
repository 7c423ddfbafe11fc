// An opponent as sentences that can be moved about, written out and loaded again.
#pragma once

#include "language/syntax/loader.h"
#include "rules/program.h"
#include "rules/scenario.h"

// A rule, or a sentence under `Deployment:`.
typedef struct {
    const char *text;
    const char *why;      // Or NULL.
    const char *comments; // The author's lines above it, or NULL.
    int number;           // The author's for it, or for the rule that it rewords; or `NO_RULE`.
    bool is_deployment;
    bool is_new;  // It is none of the author's.
    bool is_kept; // It is never taken out or reworded.
} PlaybookLine;

typedef struct {
    const char *title;
    const char *notes; // Whole lines: comments, `Source:` and the like.
    const char *home;  // The lines `Scenario:`, `For:` and `Side:`.
    const char *plans; // The lines under `Plans:`.
    const PlaybookLine **lines;
    int count;
} Playbook;

// Takes a line out, puts one in, or both. Lines are known by their text, so an edit can be tried
// again after others have been made.
typedef struct {
    const PlaybookLine *out, *in;
    const PlaybookLine *before; // Or NULL for the end.
    const PlaybookLine *second; // Goes in under the first, unless it is there already. Or NULL.
} Edit;

// The last rule of an opponent that is to leave no unit without an order.
extern const PlaybookLine SAFETY_NET;

// An opponent that has only the safety net.
Playbook playbook_of_nothing(Arena *arena);

// With all that it is based on. `program` is the same file, loaded.
Playbook playbook_read(Loader *loader, const char *name, const Program *program);

// The index of the line with the same text, or -1.
int playbook_find(const Playbook *playbook, const PlaybookLine *line);
int playbook_rule_count(const Playbook *playbook);

// The line of the loaded program's rule at that index, or NULL.
const PlaybookLine *playbook_rule(const Playbook *playbook, int rule);

// False if the edit no longer fits, or would say something twice. Nothing goes below a safety net.
bool playbook_edit(const Playbook *playbook, Edit edit, Playbook *edited, Arena *arena);
Playbook playbook_copy(const Playbook *playbook, Arena *arena);

// The number that a rule is written with: the author's, unless those above it have used that up
// or it leaves no room for those below.
int playbook_number(const Playbook *playbook, const PlaybookLine *line);
void playbook_write(Text *text, const Playbook *playbook);

// NULL if it does not load.
const Program *playbook_load(const Playbook *playbook, const Scenario *scenario, Side side,
                             Arena *arena);

// Makes the edit, unless the playbook would then not load.
bool playbook_try_edit(Playbook *playbook, Edit edit, const Scenario *scenario, Side side,
                       Arena *arena);
