#include "workshop.h"

#include "reactor.h"

StStudy *page_audit_new(const StFiles *files, const StChoice *choice, const char *opponent,
                        StSide side, const char *against, uint64_t seed, uint64_t battles,
                        char **problem) {
    StAuditQuery query = {opponent, *choice, side, against, .weighs_rules = true};
    return st_audit_new(files, &query, &(StPlan){.seed = seed, .battles = battles}, problem);
}

StStudy *page_improvement_new(const StFiles *files, const StChoice *choice, const char *opponent,
                              StSide side, const char *against, const int *keep, int keep_count,
                              uint64_t seed, int effort, char **problem) {
    StImproveQuery query = {opponent, *choice, side, against, keep, keep_count, NULL};
    StPlan plan = {.seed = seed, .battles = (uint64_t)effort * ST_USUAL_IMPROVE_BATTLES / 100};
    return st_improvement_new(files, &query, &plan, problem);
}

StStudy *page_study_new(const StSetup *first, const StSetup *second, const char *vary,
                        uint64_t seed, uint64_t battles, char **problem) {
    StPlan plan = {.seed = seed, .battles = battles};
    return second ? st_comparison_new(first, second, vary, &plan, problem)
                  : st_playtest_new(first, &plan, problem);
}

char *page_odds_show(const StFiles *files, const StChoice *choice, const char *attacker,
                     const char *target, const char *terrain, bool shooting, bool flank, bool rear,
                     bool charged, bool uphill, StFormat format, char **problem) {
    StOddsQuery query = {attacker, target, shooting,           flank,
                         charged,  uphill, .terrain = terrain, .rear = rear};
    return st_odds_show(files, choice, &query, format, problem);
}

char *page_wheel_show(const StFiles *files, const StChoice *choice, const char *unit,
                      const char *frontage, const char *angle, StFormat format, char **problem) {
    return st_wheel_show(files, choice, &(StWheelQuery){unit, frontage, angle}, format, problem);
}

StArticle *page_wheel_article(const StFiles *files, const StChoice *choice, const char *unit,
                              const char *frontage, char **problem) {
    return st_wheel_article(files, choice, &(StWheelQuery){unit, frontage, NULL}, problem);
}

StArticle *page_record_article(const StRecord *record, bool full, char **problem) {
    return st_record_article(record, &(StReportOptions){.full = full, .chances = true}, problem);
}

StRosterNode *page_roster_new(int count) {
    return page_allocate((size_t)count, sizeof(StRosterNode));
}

void page_roster_set(StRosterNode *nodes, int index, StRosterPart part, int depth, const char *name,
                     const char *type, const char *value, const char *custom_name) {
    nodes[index] = (StRosterNode){part, depth, name, type, value, custom_name};
}

StGenerator *page_generator_new(const StFiles *files, const StChoice *choice, uint64_t seed,
                                const char *kind, int points, int units, const char *table,
                                const char *terrain, const char *troops, int red_score,
                                char **problem) {
    StGenerateQuery query = {
        *choice, seed, kind, points, units, table, terrain, {[ST_NOBODY] = troops}, red_score};
    return st_generator_new(files, &query, problem);
}
