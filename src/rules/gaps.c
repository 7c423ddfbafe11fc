// Two convex shapes are nearest at a corner of one, so every gap starts from a corner.
#include "rules/gaps.h"

typedef struct {
    Going *going;
    Arena *arena;
    Length widest;
} Survey;

static Vec nearest_on(const Convex *shape, Vec point) {
    Vec nearest = shape->edges[0].corner;
    for (int i = 0; i < shape->count; i++) {
        Vec next = shape->edges[(i + 1) % shape->count].corner;
        Vec on_edge = segment_nearest(shape->edges[i].corner, next, point);
        if (vec_within(on_edge, point, vec_distance(nearest, point))) nearest = on_edge;
    }
    return nearest;
}

static void add_gap(const Survey *survey, Vec from, Vec to) {
    Going *going = survey->going;
    Length width = vec_distance(from, to);
    Gap gap = {vec_midpoint(from, to), vec_scale(vec_between(from, to), 0.5)};
    if (width < 1 || width > survey->widest) return;
    Box open = {gap.middle, vec_toward(from, to, (Vec){0, 1}), width / 4, width / 3};
    if (going_barrier(going, &open)) return;
    for (int i = 0; i < going->gap_count; i++)
        if (vec_within(going->gaps[i].middle, gap.middle, width / 4)) return;
    Gap *gaps = arena_grow(survey->arena, going->gaps, (size_t)going->gap_count, sizeof gap);
    gaps[going->gap_count++] = gap;
    going->gaps = gaps;
}

void survey_gaps(const Scenario *scenario, Going *going, Arena *arena) {
    Box unit = largest_unit(scenario, 0, (UnitId)scenario_unit_count(scenario));
    Survey survey = {going, arena, 4.25 * unit.half_width};
    const Barrier *barriers = going->barriers;
    for (int i = 0; i < going->barrier_count; i++)
        for (int j = 0; j < barriers[i].shape.count; j++) {
            Vec corner = barriers[i].shape.edges[j].corner;
            Bounds round = bounds_grown((Bounds){corner, corner}, survey.widest);
            for (int other = 0; other < going->barrier_count; other++)
                if (other != i && bounds_overlap(&round, &barriers[other].shape.bounds))
                    add_gap(&survey, corner, nearest_on(&barriers[other].shape, corner));
            for (Edge edge = 0; edge < EDGE_COUNT; edge++)
                add_gap(&survey, corner, polygon_nearest(&scenario->places[edge].outline, corner));
        }
}
