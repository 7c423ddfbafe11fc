#include "table/footprints/formation.h"

// The models that start before a unit's own, in both armies as they were written.
static int models_before(const Scenario *scenario, Side side, int recruit) {
    int count = 0;
    for (Side each = RED; each <= side; each++) {
        const Army *army = &scenario->armies[each];
        int end = each == side ? recruit : recruit_count(army);
        for (int i = 0; i < end && recruit_at(army, i); i++) count += recruit_at(army, i)->models;
    }
    return count;
}

void formation_muster(Battle *battle, UnitId id) {
    Unit *unit = unit_of(battle, id);
    const UnitType *type = type_of(battle, id);
    const Recruit *recruit = unit_recruit(battle, id);
    bool has_models = recruit && recruit->models > 0;
    unit->bases = (int16_t)(has_models ? recruit->models : type->bases);
    unit->files = (int16_t)(has_models ? recruit->files : type->files);
    unit->box = formation_box(type, unit->bases, unit->files, unit->box.centre, unit->box.facing);
    if (!has_models) return;
    unit->formation = recruit->ranked ? FORMATION_RANKED : FORMATION_LOOSE;
    unit->first_model =
        (int16_t)models_before(battle->scenario, side_of(battle, id), unit->recruit);
    unit->champion = (int16_t)(type->champion ? fewer(unit->bases, unit->files) / 2 : NO_MODEL);
    formation_dress(battle, id);
}

static int rank_size(const Unit *unit, int rank) {
    return fewer(unit->files, unit->bases - rank * unit->files);
}

void formation_dress(Battle *battle, UnitId id) {
    Unit *unit = unit_of(battle, id);
    const UnitType *type = type_of(battle, id);
    Model *model = models_of(battle, id);
    for (int rank = 0; rank * unit->files < unit->bases; rank++) {
        int size = rank_size(unit, rank);
        Length ahead = unit->box.half_depth - (rank + 0.5) * type->base_depth;
        for (int file = 0; file < size; file++, model++)
            model->centre =
                box_point(&unit->box, (file - (size - 1) / 2.0) * type->base_width, ahead);
    }
}

void formation_post_champion(Unit *unit) {
    if (unit->formation == FORMATION_RANKED && unit->champion != NO_MODEL)
        unit->champion = (int16_t)(rank_size(unit, 0) / 2);
}

void formation_carry(Battle *battle, UnitId id, const Box *to) {
    Unit *unit = unit_of(battle, id);
    Model *models = models_of(battle, id);
    for (int i = 0; unit->formation == FORMATION_LOOSE && i < unit->bases; i++) {
        Vec local = box_locate(&unit->box, models[i].centre);
        models[i].centre = box_point(to, local.x, local.y);
    }
    unit->box = *to;
    if (unit->formation == FORMATION_RANKED) formation_dress(battle, id);
}

// From the rear and the flanks, a model's rank is the number of models between it and that face.
int model_rank(const Unit *unit, Face face, int model) {
    int rank = model / unit->files;
    int file = model % unit->files;
    if (face == FACE_FRONT) return rank;
    if (face == FACE_LEFT) return file;
    if (face == FACE_RIGHT) return rank_size(unit, rank) - 1 - file;
    return (unit->bases - 1 - model) / unit->files;
}

int models_in_ranks(const Unit *unit, Face face, int ranks) {
    int count = 0;
    for (int i = 0; i < unit->bases; i++) count += model_rank(unit, face, i) < ranks;
    return count;
}
