#include "engine/orders/set_order.h"

#include "engine/moves/commit.h"
#include "engine/procedures/evaluate.h"
#include "engine/procedures/losses.h"
#include "state/announce.h"
#include "state/counters.h"
#include "table/footprints/formation.h"
#include "table/movement/contact.h"
#include "table/movement/model_moves.h"

#define CORRECTED "This is to match the table."

// The unit's front stays where it is.
static Box ranks_with(const Battle *battle, UnitId id, int bases) {
    const Unit *unit = unit_of(battle, id);
    const Box *box = &unit->box;
    Box grown = formation_box(type_of(battle, id), bases, unit->files, box->centre, box->facing);
    grown.centre = vec_along(box->centre, box->facing, box->half_depth - grown.half_depth);
    return grown;
}

static bool is_vacant(const Mover *mover, const LooseLayout *layout, Vec at) {
    for (int i = 0; i < layout->count; i++)
        if (fabs(at.x - layout->at[i].x) < mover->type->base_width - TOLERANCE &&
            fabs(at.y - layout->at[i].y) < mover->type->base_depth - TOLERANCE)
            return false;
    Mover model = model_mover(mover, box_point(&layout->frame, at.x, at.y));
    return mover_fits(&model, &model.box, &(Blocker){0});
}

// Each model that comes back stands behind, beside or before one of the rest.
static bool spread_to(const Mover *mover, int bases, LooseLayout *layout) {
    Length width = mover->type->base_width;
    Length depth = mover->type->base_depth;
    const Vec ways[] = {{0, -depth}, {width, 0}, {-width, 0}, {0, depth}};
    loose_layout_take(layout, mover->battle, mover->unit);
    for (int i = 0; i < 4 * layout->count && layout->count < bases; i++) {
        Vec at = vec_along(layout->at[i / 4], ways[i % 4], 1);
        if (is_vacant(mover, layout, at)) layout->at[layout->count++] = at;
    }
    return layout->count == bases;
}

static bool has_room_for(const Battle *battle, UnitId id, int bases, Refusal *refusal) {
    Mover mover = mover_of(battle, id);
    mover.going = &(Going){0};
    Box grown = ranks_with(battle, id, bases);
    return (mover.loose ? spread_to(&mover, bases, &(LooseLayout){0})
                        : mover_fits(&mover, &grown, &(Blocker){0})) ||
           refuse(refusal, REFUSED_NO_ROOM_TO_GROW);
}

bool judge_setting(const Battle *battle, const Order *order, Refusal *refusal) {
    const Unit *unit = unit_of(battle, order->unit);
    Attribute what = {.holder = HELD_BY_UNIT, .most = unit_full_bases(battle, order->unit)};
    if (order->action != SETS_BASES) what = battle->rules->attributes[order->action];
    if (what.holder == HELD_BY_UNIT && unit->status != UNIT_ON_TABLE)
        return refuse(refusal, REFUSED_NOT_ON_TABLE);
    if (order->count < what.least || order->count > what.most)
        return refuse_by(refusal, REFUSED_COUNT_OUT_OF_RANGE, what.least, what.most);
    return order->action != SETS_BASES || order->count <= unit->bases ||
           has_room_for(battle, order->unit, order->count, refusal);
}

static void give_back(Battle *battle, UnitId id, int bases) {
    Unit *unit = unit_of(battle, id);
    Mover mover = mover_of(battle, id);
    mover.going = &(Going){0};
    LooseLayout layout = {0};
    if (mover.loose) (void)spread_to(&mover, bases, &layout);
    Box grown = ranks_with(battle, id, bases);
    unit->losses = (int16_t)(unit->losses - fewer(bases - unit->bases, unit->losses));
    unit->bases = (int16_t)bases;
    commit_shift(battle, id, &grown, &layout);
    if (is_block(battle, id) && unit_in_melee(unit)) contact_mend(battle, id);
}

static void announce_setting(const Battle *battle, UnitId unit, Side side, CounterView change) {
    if (!is_heard(battle)) return;
    Event event = event_about(battle, EVENT_EFFECT, unit, NO_UNIT);
    if (unit == NO_UNIT) event.side = side;
    event.effect = (EffectEvent){.rule = CORRECTED, .changes = &change, .change_count = 1};
    announce(battle, &event);
}

void commit_setting(Battle *battle, const Order *order) {
    UnitId id = order->unit;
    Side side = side_of(battle, id);
    CounterView change = {.value = order->count, .was = unit_of(battle, id)->bases};
    if (order->action != SETS_BASES) {
        const Attribute *attribute = &battle->rules->attributes[order->action];
        int16_t *counter = counter_of(battle, attribute, id, side);
        change = (CounterView){attribute->name, attribute->is_state, order->count, *counter,
                               CHANGED_READING};
        *counter = (int16_t)order->count;
        announce_setting(battle, attribute->holder == HELD_BY_UNIT ? id : NO_UNIT,
                         attribute->holder == HELD_BY_GAME ? NO_SIDE : side, change);
    } else if (change.value > change.was) {
        give_back(battle, id, change.value);
        change.name = battle->rules->units_are_models ? "models" : "bases";
        announce_setting(battle, id, side, change);
    } else {
        remove_bases(battle, id, change.was - change.value);
    }
}
