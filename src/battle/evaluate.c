#include "battle/evaluate.h"

#include "battle/charge.h"
#include "battle/reach.h"
#include "battle/sight.h"
#include "battle/where.h"

static bool compares(int value, Comparison comparison, int amount) {
    switch (comparison) {
    case LESS_THAN: return value < amount;
    case AT_MOST: return value <= amount;
    case EXACTLY: return value == amount;
    case AT_LEAST: return value >= amount;
    case MORE_THAN: return value > amount;
    }
    return false;
}

// `NO_SIDE` for either.
static Side side_meant(const Scope *scope, Whose whose) {
    switch (whose) {
    case WHOSE_OURS: return scope->side;
    case WHOSE_ENEMY: return other_side(scope->side);
    case WHOSE_RED: return RED;
    case WHOSE_BLUE: return BLUE;
    case WHOSE_ANY: break;
    }
    return NO_SIDE;
}

UnitList units_meant(const Scope *scope, Whose whose) {
    Side side = side_meant(scope, whose);
    return side == NO_SIDE ? scope->battle->everyone : scope->battle->on_table[side];
}

static bool is_near_another(const Scope *scope, const Trait *trait, UnitId unit) {
    const Battle *battle = scope->battle;
    UnitList others = units_meant(scope, trait->others->whose);
    for (int i = 0; i < others.count; i++)
        if (others.ids[i] != unit &&
            boxes_within(box_of(battle, unit), box_of(battle, others.ids[i]), trait->distance) &&
            unit_fits(scope, trait->others, others.ids[i]))
            return true;
    return false;
}

static bool can_charge(const Battle *battle, UnitId charger, UnitId target) {
    if (unit_in_melee(unit_of(battle, charger))) return false;
    Mover mover = mover_of(battle, charger);
    Charge charge;
    Refusal refusal;
    return target_is_near(&mover, target) && judge_charge(&mover, target, &charge, &refusal);
}

static bool is_open_to_flanking(const Unit *unit, const Box *other) {
    Face face = box_face_toward(&unit->box, other->centre);
    return face != FACE_FRONT && unit->foes[face] == NO_UNIT;
}

static bool has_relation(const Scope *scope, const Trait *trait, UnitId unit) {
    const Battle *battle = scope->battle;
    UnitId other = unit == scope->actor ? scope->target : scope->actor;
    if (other == NO_UNIT || unit_of(battle, other)->status != UNIT_ON_TABLE) return false;
    const Box *box = box_of(battle, unit);
    const Box *other_box = box_of(battle, other);
    bool hostile = side_of(battle, unit) != side_of(battle, other);
    switch (trait->kind) {
    case TRAIT_UPHILL:
        return is_on_high_ground(battle->scenario, box) &&
               !is_on_high_ground(battle->scenario, other_box);
    case TRAIT_NEAR_ACTOR: return boxes_within(box, other_box, trait->distance);
    case TRAIT_IN_RANGE: return hostile && judge_shot(battle, other, unit, &(Refusal){0});
    case TRAIT_REACHABLE: return hostile && can_charge(battle, other, unit);
    default: return is_open_to_flanking(unit_of(battle, unit), other_box);
    }
}

static bool has_trait(const Scope *scope, const Trait *trait, UnitId id) {
    const Scenario *scenario = scope->battle->scenario;
    const Unit *unit = unit_of(scope->battle, id);
    // A unit that is yet to arrive is nowhere.
    bool here = unit->status == UNIT_ON_TABLE;
    switch (trait->kind) {
    case TRAIT_ON: return here && where_surrounds(scenario, &trait->where, 0, &unit->box);
    case TRAIT_PARTLY_ON: return here && where_overlaps(scenario, &trait->where, &unit->box);
    case TRAIT_NEAR_PLACE:
        return here && where_is_within(scenario, &trait->where, trait->distance, &unit->box);
    case TRAIT_NEAR_UNIT: return here && is_near_another(scope, trait, id);
    case TRAIT_IN_MELEE: return unit_in_melee(unit);
    case TRAIT_PINNED: return unit->foes[FACE_FRONT] != NO_UNIT;
    case TRAIT_CHARGED: return unit->did & DID_CHARGE;
    case TRAIT_MOVED: return unit->did & DID_MOVE;
    case TRAIT_HITS: return compares(unit->hits, trait->comparison, trait->amount);
    case TRAIT_SHOOTER: return type_of(scope->battle, id)->range > 0;
    default: return here && has_relation(scope, trait, id);
    }
}

bool unit_fits(const Scope *scope, const Filter *filter, UnitId unit) {
    if (!bits_has(&filter->types, (unsigned)unit_of(scope->battle, unit)->type)) return false;
    Side side = side_meant(scope, filter->whose);
    if (side != NO_SIDE && side != side_of(scope->battle, unit)) return false;
    for (int i = 0; i < filter->trait_count; i++)
        if (has_trait(scope, &filter->traits[i], unit) == filter->traits[i].negated) return false;
    return true;
}

static int count_fitting(const Scope *scope, const Filter *filter) {
    UnitList units = units_meant(scope, filter->whose);
    int count = 0;
    for (int i = 0; i < units.count; i++) count += unit_fits(scope, filter, units.ids[i]);
    return count;
}

static bool holds_alone(const Scope *scope, const Condition *condition) {
    const Battle *battle = scope->battle;
    Side side = side_meant(scope, condition->units.whose);
    bool held = false;
    for (int i = 0; i < battle->everyone.count; i++) {
        UnitId id = battle->everyone.ids[i];
        if (!where_surrounds(battle->scenario, &condition->where, 0, box_of(battle, id))) continue;
        if (side_of(battle, id) != (side == NO_SIDE ? scope->side : side)) return false;
        held = true;
    }
    return held;
}

static int losses_of(const Battle *battle, Side side) {
    const Unit *units = unit_of(battle, first_unit(battle->scenario, side));
    int lost = 0;
    for (int i = 0; i < battle->scenario->armies[side].unit_count; i++)
        lost += units[i].status == UNIT_ELIMINATED;
    return lost;
}

static bool losses_hold(const Scope *scope, const Condition *condition) {
    const Battle *battle = scope->battle;
    Side side = side_meant(scope, condition->units.whose);
    if (side == NO_SIDE) side = scope->side;
    int lost = losses_of(battle, side);
    if (condition->kind == CONDITION_MORE_KILLS) return losses_of(battle, other_side(side)) > lost;
    return lost > 0 && battle->scenario->armies[side].unit_count - lost <= condition->amount;
}

static bool role_fits(const Scope *scope, const Condition *condition) {
    const UnitId units[] = {[ROLE_ACTOR] = scope->actor,
                            [ROLE_TARGET] = scope->target,
                            [ROLE_MATCH] = scope->match.unit};
    UnitId unit = units[condition->role];
    return unit != NO_UNIT && unit_fits(scope, &condition->units, unit);
}

static bool has_charged(const Scope *scope, UnitId unit) {
    return unit != NO_UNIT && (unit_of(scope->battle, unit)->did & DID_CHARGE);
}

// Whether any of the parts comes out as `wanted`.
static bool some_part_is(const Scope *scope, const Condition *condition, bool wanted) {
    for (int i = 0; i < condition->part_count; i++)
        if (condition_holds(scope, &condition->parts[i]) == wanted) return true;
    return false;
}

bool condition_holds(const Scope *scope, const Condition *condition) {
    if (!condition || condition == scope->subject) return true;
    switch (condition->kind) {
    case CONDITION_ALL: return !some_part_is(scope, condition, false);
    case CONDITION_ANY: return some_part_is(scope, condition, true);
    case CONDITION_NOT: return !condition_holds(scope, condition->parts);
    case CONDITION_TURN:
        return compares(scope->battle->state->turn, condition->comparison, condition->amount);
    case CONDITION_ATTACK_KIND: return (int)scope->attack == condition->amount;
    case CONDITION_ATTACK_FACE: return (unsigned)condition->amount >> scope->face & 1;
    case CONDITION_FIRST_ROUND:
        return has_charged(scope, scope->actor) || has_charged(scope, scope->target);
    case CONDITION_ROLE: return role_fits(scope, condition);
    case CONDITION_COUNT:
        return compares(count_fitting(scope, &condition->units), condition->comparison,
                        condition->amount);
    case CONDITION_ONLY: return holds_alone(scope, condition);
    case CONDITION_DOWN_TO:
    case CONDITION_MORE_KILLS: return losses_hold(scope, condition);
    default: return condition_matches(scope, condition, &(Match){0}, 1) > 0;
    }
}

// Matches found so far.
typedef struct {
    Match *items;
    int count, room;
} Matches;

bool can_reach_place(const Battle *battle, UnitId unit, PlaceId place, UnitId absent) {
    const Unit *own = unit_of(battle, unit);
    if (own->status != UNIT_ON_TABLE || unit_in_melee(own)) return false;
    Mover mover = mover_of(battle, unit);
    if (!place_is_near(&mover, place)) return false;
    if (absent != NO_UNIT) mover_overlook(&mover, absent);
    Move move;
    return judge_move_into(&mover, place, (Facing){0}, &move, &(Refusal){0});
}

static void match_position(const Scope *scope, const Condition *condition, PlaceId position,
                           Matches *matches) {
    const Battle *battle = scope->battle;
    bool reach = condition->kind == CONDITION_CAN_REACH;
    if ((!reach || condition->only_empty) && !place_is_empty(battle, position, NO_UNIT)) return;
    if (!reach) {
        matches->items[matches->count++] = (Match){NO_UNIT, position};
        return;
    }
    UnitList units = units_meant(scope, condition->units.whose);
    for (int i = 0; i < units.count && matches->count < matches->room; i++)
        if (unit_fits(scope, &condition->units, units.ids[i]) &&
            can_reach_place(battle, units.ids[i], position, NO_UNIT))
            matches->items[matches->count++] = (Match){units.ids[i], position};
}

int condition_matches(const Scope *scope, const Condition *condition, Match *items, int room) {
    Matches matches = {items, 0, room};
    if (condition->kind == CONDITION_SOME_UNIT) {
        UnitList units = units_meant(scope, condition->units.whose);
        for (int i = 0; i < units.count && matches.count < room; i++)
            if (unit_fits(scope, &condition->units, units.ids[i]))
                items[matches.count++] = (Match){units.ids[i], NO_PLACE};
        return matches.count;
    }
    const Scenario *scenario = scope->battle->scenario;
    int cursor = 0;
    for (PlaceId id; (id = where_next(scenario, &condition->where, &cursor)) != NO_PLACE;) {
        const Place *area = &scenario->places[id];
        for (int i = 0; i < area->position_count && matches.count < room; i++)
            match_position(scope, condition, area->positions[i], &matches);
    }
    return matches.count;
}
