#include "engine/procedures/claims.h"

#include "rules/where.h"
#include "state/announce.h"
#include "table/footprints/models.h"
#include "table/footprints/where.h"

// The place's bit in a side's claims, or 0 if it cannot be claimed.
static unsigned claim_bit(const Battle *battle, PlaceId place) {
    const Where all = {.place = NO_PLACE, .kinds = battle->rules->claimed};
    int cursor = 0;
    unsigned bit = 1;
    for (PlaceId each; (each = where_next(battle->scenario, &all, &cursor)) != NO_PLACE; bit <<= 1)
        if (each == place) return bit;
    return 0;
}

bool side_has_claimed(const Battle *battle, Side side, const Where *where, bool *claimable) {
    unsigned bits = 0;
    int cursor = 0;
    for (PlaceId place; (place = where_next(battle->scenario, where, &cursor)) != NO_PLACE;)
        bits |= claim_bit(battle, place);
    *claimable = bits != 0;
    return battle->state->claims[side] & bits;
}

// Loose models count one by one, and any other unit counts as a whole.
static int presence_of(const Battle *battle, UnitId id, PlaceId place, Length reach) {
    const Unit *unit = unit_of(battle, id);
    Where where = where_at(place);
    if (!where_is_within(battle->scenario, &where, reach, &unit->box)) return 0;
    if (unit->formation == FORMATION_BLOCK) return 1;
    const UnitType *type = type_of(battle, id);
    int count = 0;
    for (int i = 0; i < unit->bases; i++) {
        Box base = formation_box(type, 1, 1, models_of(battle, id)[i].centre, unit->box.facing);
        count += where_is_within(battle->scenario, &where, reach, &base);
    }
    return count;
}

static double strength_at(const Run *run, const RuleStep *step, Side side, PlaceId place) {
    const Battle *battle = run->scope.battle;
    Scope scope = scope_of(battle, side);
    double strength = 0;
    for (int i = 0; i < battle->on_table[side].count; i++) {
        scope.self = battle->on_table[side].ids[i];
        int present = presence_of(battle, scope.self, place, step->reach);
        if (present && unit_fits(&scope, &step->units, scope.self))
            strength += present * expression_value(&scope, step->amount);
    }
    return strength;
}

static void tell_of_claim(const Run *run, const RuleStep *step, PlaceId place, Side side,
                          bool gains) {
    if (!is_heard(run->battle)) return;
    const char *name = run->battle->scenario->places[place].shown_name;
    Event event = event_about(run->battle, EVENT_EFFECT, NO_UNIT, NO_UNIT);
    event.side = side;
    event.effect =
        (EffectEvent){.rule = step->sentence,
                      .changes = &(CounterView){name, true, gains, !gains, CHANGED_CLAIM},
                      .change_count = 1};
    announce(run->battle, &event);
}

void step_claim(Run *run, const RuleStep *step) {
    Battle *battle = run->battle;
    const Where places = {.place = NO_PLACE, .kinds = step->claimed};
    if (run->trace) trace_tell(run);
    int cursor = 0;
    for (PlaceId place; (place = where_next(battle->scenario, &places, &cursor)) != NO_PLACE;) {
        double red = strength_at(run, step, RED, place);
        double blue = strength_at(run, step, BLUE, place);
        bool is_contested = step->alone && red > 0 && blue > 0;
        if (red == blue && !is_contested) continue;
        unsigned bit = claim_bit(battle, place);
        for (Side side = RED; side < SIDE_COUNT; side++) {
            bool holds = !is_contested && (side == RED) == (red > blue);
            if (holds == ((battle->state->claims[side] & bit) != 0)) continue;
            battle->state->claims[side] ^= (uint16_t)bit;
            if (holds || is_contested) tell_of_claim(run, step, place, side, holds);
        }
    }
    battle_unsettle(battle);
}
