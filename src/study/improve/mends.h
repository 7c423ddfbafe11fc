// For each of an audit's findings, the change to the opponent that does most about it, if any
// helps.
#pragma once

#include "study/audit.h"
#include "study/improve/playbook.h"

// Its figures are from battles that played no part in choosing it.
typedef struct Mend {
    Playbook before, after;
    Edit edit;
    Differences points;
    double rate_before,
        rate_after; // Of battles with the hole; or NAN if it has no rate.
} Mend;

extern const Method MENDING;

// The mends are left in the audit, each as soon as it is tested.
void mending_plan(Study *study, Study *audit);

// Or NULL.
static inline const Mend *audit_mend(const Audit *audit, int finding) {
    return finding < audit->mend_count ? audit->mends[finding] : NULL;
}
