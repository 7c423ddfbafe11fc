#include "table/footprints/loose_layout.h"

void loose_layout_take(LooseLayout *layout, const Battle *battle, UnitId id) {
    const Unit *unit = unit_of(battle, id);
    const UnitType *type = type_of(battle, id);
    const Model *models = models_of(battle, id);
    layout->frame = unit->box;
    layout->rounding = type->round_bases ? least(type->base_width, type->base_depth) : 0;
    layout->core = (Vec){type->base_width - layout->rounding, type->base_depth - layout->rounding};
    layout->coherency = battle->rules->models.coherency;
    layout->count = unit->bases;
    for (int i = 0; i < unit->bases; i++) layout->at[i] = box_locate(&unit->box, models[i].centre);
}

Box loose_layout_box(const LooseLayout *layout) {
    Bounds seen = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    for (int i = 0; i < layout->count; i++) seen = bounds_with(seen, layout->at[i]);
    Box local = box_of_bounds(&seen);
    return (Box){box_point(&layout->frame, local.centre.x, local.centre.y), layout->frame.facing,
                 local.half_width + (layout->core.x + layout->rounding) / 2,
                 local.half_depth + (layout->core.y + layout->rounding) / 2};
}

void loose_layout_put(const LooseLayout *layout, Battle *battle, UnitId id) {
    Model *models = models_of(battle, id);
    for (int i = 0; i < layout->count; i++)
        models[i].centre = box_point(&layout->frame, layout->at[i].x, layout->at[i].y);
    unit_of(battle, id)->box = loose_layout_box(layout);
}

bool loose_layout_is_coherent(const LooseLayout *layout) {
    Vec sorted[MAX_MODELS_A_UNIT];
    for (int i = 0; i < layout->count; i++) sorted[i] = layout->at[i];
    int joined = 1;
    for (int next = 0; next < joined && joined < layout->count; next++)
        for (int i = joined; i < layout->count; i++) {
            Vec other = sorted[i];
            if (!loose_layout_joins(layout, sorted[next], other)) continue;
            sorted[i] = sorted[joined];
            sorted[joined++] = other;
        }
    return joined >= layout->count;
}

void loose_layout_rank(const LooseLayout *layout, int first, const double *keys, int wanted,
                       int16_t *order) {
    int count = layout->count;
    for (int i = 0; i < count; i++) order[i] = (int16_t)((first + i) % count);
    // A breadth-first walk: `order` has the models visited up to `listed`, and their neighbours up
    // to `joined`.
    for (int listed = 1, joined = 1; listed < wanted; listed++) {
        Vec last = layout->at[order[listed - 1]];
        for (int i = joined; i < count; i++) {
            int16_t model = order[i];
            if (!loose_layout_joins(layout, last, layout->at[model])) continue;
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

static void clash_with_discs(const LooseLayout *layout, Vec direction, Clashes *clashes,
                             const Vec *others, int count) {
    for (int i = 0; i < count; i++) {
        Vec seen = vec_seen_along(others[i], direction);
        Length half = sqrt(greatest(layout->rounding * layout->rounding - seen.x * seen.x, 0));
        clashes->spans[clashes->count] = (Span){seen.y - half, seen.y + half};
        clashes->count += fabs(seen.x) < layout->rounding - TOLERANCE / 2;
    }
}

// Along one axis: how far a model goes for each millimetre of that axis, and half of how far it
// goes while it is level with another. Going square to the axis, it is level for ever.
static Vec crossing(double speed, Length size) {
    return fabs(speed) < TOLERANCE ? (Vec){0, INFINITY} : (Vec){1 / speed, size / fabs(speed)};
}

// Ovals keep their whole rectangles apart, which costs a little room and no square root.
static void clash_with_rectangles(Vec size, Vec direction, Clashes *clashes, const Vec *others,
                                  int count) {
    Vec across = crossing(direction.x, size.x);
    Vec along = crossing(direction.y, size.y);
    for (int i = 0; i < count; i++) {
        Vec level = {others[i].x * across.x, others[i].y * along.x};
        Span span = {greatest(level.x - across.y, level.y - along.y),
                     least(level.x + across.y, level.y + along.y)};
        clashes->spans[clashes->count] = span;
        clashes->count += span.leave - span.enter > TOLERANCE;
    }
}

void loose_layout_clashes(const LooseLayout *layout, Vec direction, const Vec *others, int count,
                          Clashes *clashes) {
    Vec size = {layout->core.x + layout->rounding, layout->core.y + layout->rounding};
    Length width = size.x * fabs(direction.y) + size.y * fabs(direction.x) - TOLERANCE / 2;
    Length length = size.x * fabs(direction.x) + size.y * fabs(direction.y);
    // A branch here would be mispredicted, so every model is copied, and kept only if it is in the
    // lane.
    Vec near[MAX_MODELS_A_UNIT];
    int in_lane = 0;
    for (int i = 0; i < count; i++) {
        Vec seen = vec_seen_along(others[i], direction);
        near[in_lane] = others[i];
        if (least(width - fabs(seen.x), length + seen.y) > 0) in_lane++;
    }
    clashes->count = 0;
    if (layout->core.x + layout->core.y == 0)
        clash_with_discs(layout, direction, clashes, near, in_lane);
    else
        clash_with_rectangles(size, direction, clashes, near, in_lane);
}
