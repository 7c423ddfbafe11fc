// Whether a unit fits a description.
#include "engine/procedures/charge_odds.h"
#include "engine/procedures/evaluate.h"
#include "engine/procedures/forecast.h"
#include "table/attacks/sight.h"
#include "table/footprints/engagement.h"
#include "table/footprints/models.h"
#include "table/footprints/standing.h"
#include "table/footprints/where.h"
#include "table/queries/query_cache.h"
#include "table/queries/shots.h"

#include <string.h>

// Shares are compared in these, so that a third of 15 hits is exactly 5.
static double in_millionths(double share) { return floor(share * 1e6 + 0.5); }

static bool share_compares(double share, const Trait *trait) {
    return compares(in_millionths(share), trait->comparison, in_millionths(trait->share));
}

int unit_full_bases(const Battle *battle, UnitId unit) {
    const Recruit *recruit = unit_recruit(battle, unit);
    return recruit && recruit->models > 0 ? recruit->models : type_of(battle, unit)->bases;
}

int unit_full_stamina(const Battle *battle, UnitId unit) {
    const UnitType *type = type_of(battle, unit);
    int full = unit_full_bases(battle, unit) * type->hits_a_base;
    return type->breaks_at ? fewer(type->breaks_at, full) : full;
}

static double share_of_strength(const Battle *battle, UnitId unit) {
    return (double)unit_stamina(battle, unit) / unit_full_stamina(battle, unit);
}

static bool shows_flank(const Battle *battle, UnitId id, UnitId other) {
    const Unit *unit = unit_of(battle, id);
    Face face = box_face_toward(&unit->box, box_of(battle, other)->centre);
    return face != FACE_FRONT && unit->foes[face] == NO_UNIT && unit->formation != FORMATION_LOOSE;
}

static bool is_open_to(const Battle *battle, UnitId unit, UnitId other) {
    if (!shows_flank(battle, unit, other)) return false;
    Face face = charge_face(battle, other, unit);
    return face != FACE_FRONT && face != FACE_COUNT;
}

bool units_are_fighting(const Battle *battle, UnitId id, UnitId other) {
    const Unit *unit = unit_of(battle, id);
    return unit_face_against(unit, other) != FACE_COUNT ||
           (unit->engaged && bits_has(&battle->engagements[id], (unsigned)other));
}

static bool is_beaten_within(const Battle *battle, UnitId unit, UnitId other, int turns) {
    Forecast forecast = forecast_melee(battle, other, unit);
    return forecast.chance > 0.5 && forecast.turns <= turns;
}

static bool is_at_mercy(const Battle *battle, const Trait *trait, UnitId unit, UnitId enemy) {
    switch (trait->kind) {
    case TRAIT_FIGHTING: return units_are_fighting(battle, unit, enemy);
    case TRAIT_IN_RANGE: return can_shoot(battle, enemy, unit);
    case TRAIT_CHANCE:
        return 100 * charge_chance(battle, enemy, unit) >= greatest(trait->amount, TOLERANCE);
    case TRAIT_REACHABLE: return charge_chance(battle, enemy, unit) > 0;
    case TRAIT_OPEN: return is_open_to(battle, unit, enemy);
    case TRAIT_FLANKED: return shows_flank(battle, unit, enemy);
    case TRAIT_BEATEN: return share_compares(forecast_melee(battle, enemy, unit).chance, trait);
    case TRAIT_BEATEN_IN: return is_beaten_within(battle, unit, enemy, trait->amount);
    default: return is_beaten_within(battle, unit, enemy, turns_left(battle) - trait->amount);
    }
}

static UnitId closest_fitting(const Scope *scope, const Filter *filter, UnitId unit) {
    UnitList others = units_meant(scope, filter->whose);
    UnitId closest = NO_UNIT;
    Length best = INFINITY;
    for (int i = 0; i < others.count; i++) {
        UnitId other = others.ids[i];
        if (other == unit || !unit_fits(scope, filter, other)) continue;
        Length distance = units_distance(scope->battle, unit, other);
        if (distance >= best - TOLERANCE) continue;
        best = distance;
        closest = other;
    }
    return closest;
}

// With no distance given, it is in the way if the other would bump into it.
static bool is_in_the_way(const Battle *battle, const Trait *trait, UnitId unit, UnitId other) {
    const Box *box = box_of(battle, other);
    Scope scope = scope_of(battle, side_of(battle, other));
    PlaceId place = closest_place(&scope, &trait->where, box->centre);
    if (place == NO_PLACE) return false;
    const Place *goal = &battle->scenario->places[place];
    Vec end =
        goal->role == PLACE_EDGE ? polygon_nearest(&goal->outline, box->centre) : goal->middle;
    Box way = {vec_midpoint(box->centre, end), vec_toward(box->centre, end, box->facing),
               trait->distance > 0 ? TOLERANCE : box->half_width,
               vec_distance(box->centre, end) / 2};
    return boxes_within(&way, box_of(battle, unit), trait->distance);
}

static bool are_related(const Battle *battle, const Trait *trait, UnitId one, UnitId two) {
    UnitId unit = trait->reversed ? two : one;
    UnitId other = trait->reversed ? one : two;
    switch (trait->kind) {
    case TRAIT_UPHILL:
        return (terrain_under(battle, unit) & battle->scenario->high_ground) &&
               !(terrain_under(battle, other) & battle->scenario->high_ground);
    case TRAIT_NEAR_UNIT: return units_within(battle, unit, other, trait->distance);
    case TRAIT_IN_ARC:
        return trait->amount >>
                   box_face_toward(box_of(battle, other), box_of(battle, unit)->centre) &
               1;
    case TRAIT_ALIGNED: return boxes_face_alike(box_of(battle, unit), box_of(battle, other));
    case TRAIT_ACROSS:
        return where_parts(battle->scenario, &trait->where, box_front(box_of(battle, other)),
                           box_of(battle, unit));
    case TRAIT_SEEN: return unit_sees(battle, other, unit, 4.0 * MAX_LENGTH_MM);
    case TRAIT_CLOSEST: {
        Scope scope = scope_of(battle, side_of(battle, other));
        return closest_fitting(&scope, trait->choices, other) == unit;
    }
    case TRAIT_IN_THE_WAY: return is_in_the_way(battle, trait, unit, other);
    case TRAIT_STRONGER: return unit_stamina(battle, unit) > unit_stamina(battle, other);
    default:
        return side_of(battle, unit) != side_of(battle, other) &&
               is_at_mercy(battle, trait, unit, other);
    }
}

static UnitId counterpart(const Scope *scope, UnitId unit) {
    if (unit != scope->actor) return scope->actor;
    return scope->target != NO_UNIT ? scope->target : scope->match.unit;
}

// The other unit of a relation, if it is one such as `the attacker`; or `ROLE_NOBODY`.
static Role role_named_by(const Trait *relation) {
    const Filter *others = relation->others;
    bool is_role = others && others->trait_count > 0 && others->traits->kind == TRAIT_ROLE;
    return is_role ? (Role)others->traits->amount : ROLE_NOBODY;
}

UnitId related_unit(const Scope *scope, const Trait *trait, UnitId unit) {
    const Battle *battle = scope->battle;
    if (unit_of(battle, unit)->status != UNIT_ON_TABLE) return NO_UNIT;
    Role role = role_named_by(trait);
    bool is_role = role != ROLE_NOBODY;
    if (!trait->others || trait->closest || is_role) {
        UnitId other = is_role         ? unit_in_role(scope, role)
                       : trait->others ? closest_fitting(scope, trait->others, unit)
                                       : counterpart(scope, unit);
        // What is near to one that has just fallen goes by where it stood.
        bool has_fallen = scope->run && trait->kind == TRAIT_NEAR_UNIT;
        bool here = other != NO_UNIT && other != unit &&
                    (unit_of(battle, other)->status == UNIT_ON_TABLE || has_fallen);
        return here && are_related(battle, trait, unit, other) ? other : NO_UNIT;
    }
    UnitList others = units_meant(scope, trait->others->whose);
    for (int i = 0; i < others.count; i++) {
        UnitId other = others.ids[i];
        if (other != unit &&
            bits_has(&trait->others->types, (unsigned)unit_of(battle, other)->type) &&
            are_related(battle, trait, unit, other) && unit_fits(scope, trait->others, other))
            return other;
    }
    return NO_UNIT;
}

Scope scope_for_proviso(const Scope *scope, UnitId unit) {
    Scope own = *scope;
    if (side_of(scope->battle, unit) != scope->side)
        own.match.unit = unit;
    else if (own.actor == NO_UNIT)
        own.actor = unit;
    return own;
}

static bool meets_proviso(const Scope *scope, const Condition *proviso, UnitId unit) {
    Scope own = scope_for_proviso(scope, unit);
    return condition_holds(&own, proviso);
}

static bool is_beset(const Unit *unit) {
    return unit->foes[FACE_LEFT] != NO_UNIT || unit->foes[FACE_RIGHT] != NO_UNIT ||
           unit->foes[FACE_REAR] != NO_UNIT;
}

static bool is_called(const Battle *battle, UnitId unit, const char *name) {
    const char *own = unit_name(battle, unit);
    return own && strcmp(own, name) == 0;
}

static bool is_among(const Scope *scope, const Trait *trait, UnitId unit) {
    Scope own = scope_of(scope->battle, side_of(scope->battle, unit));
    for (int i = 0; i < trait->amount; i++)
        if (unit_fits(&own, &trait->choices[i], unit)) return true;
    return false;
}

static bool is_in_part(const Scope *scope, int part, Vec point) {
    enum { OUR_HALF = 3 };
    const Scenario *scenario = scope->battle->scenario;
    Vec ahead = edge_inward(scenario->armies[scope->side].baseline);
    Vec from_middle = {point.x / scenario->width - 0.5, point.y / scenario->depth - 0.5};
    if (part >= OUR_HALF) return part == OUR_HALF + (vec_dot(from_middle, ahead) > 0);
    double across = vec_dot(from_middle, vec_right(ahead));
    return part == (across > -1.0 / 6) + (across > 1.0 / 6);
}

static bool has_trait(const Scope *scope, const Trait *trait, UnitId id) {
    const Battle *battle = scope->battle;
    const Scenario *scenario = battle->scenario;
    const Unit *unit = unit_of(battle, id);
    // A unit that is yet to arrive is nowhere.
    bool here = unit->status == UNIT_ON_TABLE;
    switch (trait->kind) {
    case TRAIT_ON: return here && unit_is_on(battle, id, &trait->where);
    case TRAIT_PARTLY_ON: return here && where_overlaps(scenario, &trait->where, &unit->box);
    case TRAIT_NEAR_PLACE:
        return here && where_is_within(scenario, &trait->where, trait->distance, &unit->box);
    case TRAIT_ON_WING: return here && is_in_part(scope, trait->amount, unit->box.centre);
    case TRAIT_BEYOND:
        return here && is_beyond(scenario, &trait->where,
                                 trait->amount ? other_side(scope->side) : scope->side, &unit->box);
    case TRAIT_IN_MELEE: return unit_in_melee(unit);
    case TRAIT_PINNED: return unit->foes[FACE_FRONT] != NO_UNIT;
    case TRAIT_BESET: return is_beset(unit);
    case TRAIT_CHARGED: return unit->did & DID_CHARGE;
    case TRAIT_MOVED: return unit->did & DID_MOVE;
    case TRAIT_DID: return unit->did & trait->amount;
    case TRAIT_HIT_BY: return unit->causes & trait->amount;
    case TRAIT_COMPARES:
        return expressions_compare(scope, id, trait->left, trait->comparison, trait->right);
    case TRAIT_COUNTER:
        return compares(unit->counters[trait->slot], trait->comparison, trait->amount);
    case TRAIT_GIVEN: return value_is_given(&type_of(battle, id)->values[trait->amount]);
    case TRAIT_GENERAL: return id == side_general(battle, side_of(battle, id));
    case TRAIT_ACTING: return id == battle->state->acting;
    case TRAIT_ROLE: return id == unit_in_role(scope, (Role)trait->amount);
    case TRAIT_HITS: return compares(unit->hits, trait->comparison, trait->amount);
    case TRAIT_HITS_LEFT:
        return compares(unit_stamina(battle, id), trait->comparison, trait->amount);
    case TRAIT_BASES: return compares(unit->bases, trait->comparison, trait->amount);
    case TRAIT_STRENGTH: return share_compares(share_of_strength(battle, id), trait);
    case TRAIT_SHOOTER: return type_of(battle, id)->range > 0;
    case TRAIT_FIGHTER: return type_of(battle, id)->fights;
    case TRAIT_WHEELER:
        return unit->formation != FORMATION_LOOSE && !type_of(battle, id)->turning.free_moving;
    case TRAIT_RANKED: return unit->formation == FORMATION_RANKED;
    case TRAIT_STANDARD: return type_of(battle, id)->standard;
    case TRAIT_MUSICIAN: return type_of(battle, id)->musician;
    case TRAIT_NUMBERED: return id == trait->amount;
    case TRAIT_NAMED: return is_called(battle, id, trait->name);
    case TRAIT_AMONG: return is_among(scope, trait, id);
    case TRAIT_MATCH: return id == scope->match.unit;
    case TRAIT_PROVISO: return meets_proviso(scope, trait->proviso, id);
    default: return related_unit(scope, trait, id) != NO_UNIT;
    }
}

bool unit_has_trait(const Scope *scope, const Trait *trait, UnitId unit) {
    count_operations(scope->battle, OPERATION_TRAIT, 1);
    scope->battle->read_log->read_hits |= scope->battle->traits_of_hits >> trait->kind & 1;
    return has_trait(scope, trait, unit) != trait->negated;
}

// The unit that a filter's units must be near to, or in melee with; or `NO_UNIT`.
static UnitId anchor_of(const Scope *scope, const Trait *trait) {
    if (trait->negated || (trait->kind != TRAIT_NEAR_UNIT && trait->kind != TRAIT_FIGHTING))
        return NO_UNIT;
    return trait->others ? unit_in_role(scope, role_named_by(trait)) : scope->actor;
}

UnitList units_that_may_fit(const Scope *scope, const Filter *filter, UnitId room[MAX_UNITS]) {
    const Battle *battle = scope->battle;
    UnitList all = units_meant(scope, filter->whose);
    for (int i = 0; i < filter->trait_count; i++) {
        const Trait *trait = &filter->traits[i];
        UnitId anchor = anchor_of(scope, trait);
        if (anchor == NO_UNIT) continue;
        bool fights = trait->kind == TRAIT_FIGHTING;
        Length reach = trait->distance + TOLERANCE + battle->radii[anchor];
        UnitList near = {room, 0};
        for (int j = 0; j < all.count; j++) {
            UnitId id = room[near.count] = all.ids[j];
            near.count +=
                id == anchor ||
                (fights ? units_are_fighting(battle, anchor, id)
                        : vec_within(box_of(battle, anchor)->centre, box_of(battle, id)->centre,
                                     reach + battle->radii[id] + TOLERANCE));
        }
        return near;
    }
    return all;
}
