#include "table/footprints/casualties.h"

#include "table/footprints/formation.h"
#include "table/footprints/loose_layout.h"

static void close_ranks(Battle *battle, UnitId id, int left) {
    Unit *unit = unit_of(battle, id);
    Box before = unit->box;
    unit->bases = (int16_t)left;
    unit->champion = (int16_t)fewer(unit->champion, left - 1);
    unit->box = formation_box(type_of(battle, id), left, unit->files, before.centre, before.facing);
    unit->box.centre =
        vec_along(before.centre, before.facing, before.half_depth - unit->box.half_depth);
    if (unit->formation == FORMATION_RANKED) formation_dress(battle, id);
}

// With no enemy on the table, a box well ahead of the unit.
static Box closest_enemy(const Battle *battle, UnitId id) {
    const Box *box = box_of(battle, id);
    UnitList enemies = battle->on_table[other_side(side_of(battle, id))];
    Box closest =
        box_at(box, vec_along(box->centre, box->facing, 4.0 * MAX_LENGTH_MM), box->facing);
    for (int i = 0; i < enemies.count; i++) {
        const Box *other = box_of(battle, enemies.ids[i]);
        if (vec_within(box->centre, other->centre, vec_distance(box->centre, closest.centre)))
            closest = *other;
    }
    return closest;
}

static void thin_out(Battle *battle, UnitId id, int left) {
    Unit *unit = unit_of(battle, id);
    Model *models = models_of(battle, id);
    LooseLayout layout;
    loose_layout_take(&layout, battle, id);
    Box enemy = closest_enemy(battle, id);
    double keys[MAX_MODELS_A_UNIT];
    int first = 0;
    for (int i = 0; i < layout.count; i++) {
        Vec gap = vec_between(models[i].centre, box_nearest(&enemy, models[i].centre));
        keys[i] = vec_dot(gap, gap);
        first = keys[i] < keys[first] ? i : first;
    }
    int16_t order[MAX_MODELS_A_UNIT];
    loose_layout_rank(&layout, unit->champion == NO_MODEL ? first : unit->champion, keys, left,
                      order);
    bool slain[MAX_MODELS_A_UNIT] = {false};
    for (int i = left; i < layout.count; i++) slain[order[i]] = true;
    int kept = 0;
    for (int i = 0; i < layout.count; i++) {
        if (slain[i]) continue;
        if (i == unit->champion) unit->champion = (int16_t)kept;
        models[kept] = models[i];
        layout.at[kept++] = layout.at[i];
    }
    layout.count = unit->bases = (int16_t)left;
    unit->box = loose_layout_box(&layout);
}

void casualties_take(Battle *battle, UnitId id, int count) {
    int left = unit_of(battle, id)->bases - count;
    if (unit_of(battle, id)->formation == FORMATION_LOOSE)
        thin_out(battle, id, left);
    else
        close_ranks(battle, id, left);
}
