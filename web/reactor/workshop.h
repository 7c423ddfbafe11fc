// Stand-ins with plain arguments for the Workshop's calls of sandtable.h that take a struct.
#pragma once

#include "sandtable.h"

// With a `choice` that has no name, the opponent's own scenario.
StStudy *page_audit_new(const StFiles *files, const StChoice *choice, const char *opponent,
                        StSide side, const char *against, uint64_t seed, uint64_t battles,
                        char **problem);

// With no `opponent` it starts from nothing. `keep` is `keep_count` numbers.
StStudy *page_improvement_new(const StFiles *files, const StChoice *choice, const char *opponent,
                              StSide side, const char *against, const int *keep, int keep_count,
                              uint64_t seed, int effort, char **problem);

// With no `second`, a playtest.
StStudy *page_study_new(const StSetup *first, const StSetup *second, const char *vary,
                        uint64_t seed, uint64_t battles, char **problem);

char *page_odds_show(const StFiles *files, const StChoice *choice, const char *attacker,
                     const char *target, const char *terrain, bool shooting, bool flank, bool rear,
                     bool charged, bool uphill, StFormat format, char **problem);

char *page_wheel_show(const StFiles *files, const StChoice *choice, const char *unit,
                      const char *frontage, const char *angle, StFormat format, char **problem);

StArticle *page_wheel_article(const StFiles *files, const StChoice *choice, const char *unit,
                              const char *frontage, char **problem);

StArticle *page_record_article(const StRecord *record, bool full, char **problem);

// Room for so many nodes, which is the caller's to free. Each is then set, and their strings must
// last until they are imported.
StRosterNode *page_roster_new(int count);
void page_roster_set(StRosterNode *nodes, int index, StRosterPart part, int depth, const char *name,
                     const char *type, const char *value, const char *custom_name);

// Both sides share `troops`.
StGenerator *page_generator_new(const StFiles *files, const StChoice *choice, uint64_t seed,
                                const char *kind, int points, int units, const char *table,
                                const char *terrain, const char *troops, int red_score,
                                char **problem);
