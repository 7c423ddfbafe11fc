#include "sandtable/general.h"

#include "api/common.h"
#include "present/studies/review.h"
#include "study/review_plan.h"

StStudy *st_review_new(const StRecord *record, bool mistakes, char **problem) {
    Text why = {0};
    Study *study = review_plan_study(record, mistakes ? REVIEW_WHOLE : REVIEW_QUICK, &why);
    (void)conclude(study != NULL, &why, problem);
    return study;
}

char *st_review_show(const StStudy *review, StFormat format) {
    const ReviewPlan *plan = review->design;
    Arena arena = {0};
    Text text = {0};
    if (format == ST_JSON)
        review_write_json(&text, review_conclude(review, &arena), plan->record);
    else
        review_write_text(&text, review_conclude(review, &arena), plan->record);
    arena_free(&arena);
    return hand_over(&text);
}
