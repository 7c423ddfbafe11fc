#include "battle/company.h"

#include "geometry/span.h"

void company_take(Company *company, const Battle *battle, UnitId id) {
    const Unit *unit = unit_of(battle, id);
    const UnitType *type = type_of(battle, id);
    const Model *models = models_of(battle, id);
    company->frame = unit->box;
    company->rounding = type->round_bases ? least(type->base_width, type->base_depth) : 0;
    company->core =
        (Vec){type->base_width - company->rounding, type->base_depth - company->rounding};
    company->coherency = battle->rules->models.coherency;
    company->count = unit->bases;
    for (int i = 0; i < unit->bases; i++) company->at[i] = box_locate(&unit->box, models[i].centre);
}

Box company_box(const Company *company) {
    Bounds seen = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    for (int i = 0; i < company->count; i++) seen = bounds_with(seen, company->at[i]);
    Box local = box_of_bounds(&seen);
    return (Box){box_point(&company->frame, local.centre.x, local.centre.y), company->frame.facing,
                 local.half_width + (company->core.x + company->rounding) / 2,
                 local.half_depth + (company->core.y + company->rounding) / 2};
}

void company_put(const Company *company, Battle *battle, UnitId id) {
    Model *models = models_of(battle, id);
    for (int i = 0; i < company->count; i++)
        models[i].centre = box_point(&company->frame, company->at[i].x, company->at[i].y);
    unit_of(battle, id)->box = company_box(company);
}

bool company_is_coherent(const Company *company) {
    Vec sorted[MAX_MODELS_A_UNIT];
    for (int i = 0; i < company->count; i++) sorted[i] = company->at[i];
    int joined = 1;
    for (int next = 0; next < joined && joined < company->count; next++)
        for (int i = joined; i < company->count; i++) {
            Vec other = sorted[i];
            if (!company_joins(company, sorted[next], other)) continue;
            sorted[i] = sorted[joined];
            sorted[joined++] = other;
        }
    return joined >= company->count;
}

void company_rank(const Company *company, int first, const double *keys, int16_t *order) {
    int count = company->count;
    for (int i = 0; i < count; i++) order[i] = (int16_t)((first + i) % count);
    // The models before `joined` are listed, or next to one that is.
    for (int listed = 1, joined = 1; listed < count; listed++) {
        Vec last = company->at[order[listed - 1]];
        for (int i = joined; i < count; i++) {
            int16_t model = order[i];
            if (!company_joins(company, last, company->at[model])) continue;
            order[i] = order[joined];
            order[joined++] = model;
        }
        joined += joined == listed;
        int best = listed;
        for (int i = listed + 1; i < joined; i++)
            best = keys[order[i]] < keys[order[best]] ? i : best;
        int16_t model = order[best];
        order[best] = order[listed];
        order[listed] = model;
    }
}

// Ovals keep their whole rectangles apart, which costs a little room and no square root.
Span company_clash(const Company *company, Vec from, Vec direction, Vec other) {
    Vec apart = vec_between(from, other);
    if (company->core.x + company->core.y == 0) {
        Vec seen = vec_seen_along(apart, direction);
        if (fabs(seen.x) >= company->rounding - TOLERANCE / 2) return NO_SPAN;
        Length half = sqrt(company->rounding * company->rounding - seen.x * seen.x);
        return (Span){seen.y - half, seen.y + half};
    }
    Vec size = {company->core.x + company->rounding, company->core.y + company->rounding};
    Span span = WHOLE_SPAN;
    bool meet = span_narrow(&span, apart.x - size.x, apart.x + size.x, direction.x) &&
                span_narrow(&span, apart.y - size.y, apart.y + size.y, direction.y);
    return meet ? span : NO_SPAN;
}
