#include "support/figures.h"

Shape model_shape(const Battle *battle, UnitId unit, int model) {
    const UnitType *type = type_of(battle, unit);
    Vec centre = models_of(battle, unit)[model].centre;
    double facing = base_of(box_of(battle, unit)).facing;
    return (Shape){{centre.x, centre.y, facing, type->base_width, type->base_depth},
                   type->round_bases};
}

int body_count(const Battle *battle, UnitId id) {
    const Unit *unit = unit_of(battle, id);
    return unit->formation == FORMATION_LOOSE ? unit->bases : 1;
}

Shape body_shape(const Battle *battle, UnitId unit, int body) {
    if (unit_of(battle, unit)->formation == FORMATION_LOOSE) return model_shape(battle, unit, body);
    return (Shape){base_of(box_of(battle, unit)), false};
}

double gap_to_unit(const Battle *battle, Shape shape, UnitId unit, double beyond) {
    double gap = INFINITY;
    for (int i = 0; i < body_count(battle, unit); i++)
        gap = fmin(gap, shapes_gap(shape, body_shape(battle, unit, i), fmin(gap, beyond)));
    return gap;
}

// The umpire checks that a unit's rectangle holds its models, so that it can be relied on here.
double gap_between_units(const Battle *battle, UnitId one, UnitId other, double beyond) {
    const Box *a = box_of(battle, one);
    const Box *b = box_of(battle, other);
    double rough = ruler_distance(a->centre, b->centre) - a->half_width - a->half_depth -
                   b->half_width - b->half_depth;
    if (rough <= beyond)
        rough = shapes_gap((Shape){base_of(a), false}, (Shape){base_of(b), false}, beyond);
    if (rough > beyond) return rough;
    double gap = INFINITY;
    for (int i = 0; i < body_count(battle, one); i++)
        gap = fmin(gap, gap_to_unit(battle, body_shape(battle, one, i), other, fmin(gap, beyond)));
    return gap;
}
