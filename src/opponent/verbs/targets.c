#include "opponent/verbs/targets.h"

#include "engine/procedures/charge_odds.h"
#include "table/movement/charge.h"

// Strength comes before any distance on any table.
#define A_HIT (4.0 * MAX_LENGTH_MM)

// So few are all looked at. Of more, it starts with those within so many times its own radius.
enum { FEW_UNITS = 12, FIRST_REACH = 4 };

const Aim CLOSEST_ENEMY = {.kind = AIM_CLOSEST,
                           .units = {.whose = WHOSE_ENEMY, .types = ALL_BITS},
                           .where.place = NO_PLACE};

// The trait by which the unit has to be able to attack its target now, or NULL.
static const Trait *present_threat(const Aim *aim) {
    for (int i = 0; i < aim->units.trait_count; i++) {
        const Trait *trait = &aim->units.traits[i];
        if (trait->kind >= TRAIT_IN_RANGE && trait->kind <= TRAIT_CHANCE && !trait->negated &&
            !trait->others && !trait->reversed)
            return trait;
    }
    return NULL;
}

bool aim_is_for_now(const Aim *aim) { return present_threat(aim) != NULL; }

const Trait *clause_threat(const Clause *clause) {
    const Aim *aim = &clause->aim;
    bool attacks =
        verb_is_hostile(clause->verb) && aim_picks_unit(aim) && aim->units.whose == WHOSE_ENEMY;
    return attacks ? present_threat(aim) : NULL;
}

// No unit that is under the threat is further than this from the one that makes it.
static Length threat_horizon(const Battle *battle, UnitId unit, const Trait *threat) {
    if (!threat) return INFINITY;
    const UnitType *type = type_of(battle, unit);
    if (threat->kind == TRAIT_IN_RANGE) return type->range;
    if (rules_have_phase(battle->rules, PHASE_CHARGE) || rules_roll_to_charge(battle->rules))
        return battle->rules->models.charge_range > 0
                   ? type->move +
                         greatest(battle->rules->models.charge_range, longest_charge(battle, unit))
                   : INFINITY;
    return type->turning.free_moving ? longest_charge(battle, unit)
                                     : longest_swing(battle, unit, box_of(battle, unit));
}

// Goes only by where the two sides stand, so the answer lasts while friends move.
static bool may_threaten_any(const Battle *battle, UnitId unit, const Trait *threat) {
    UnitList enemies = battle->on_table[other_side(side_of(battle, unit))];
    Vec centre = box_of(battle, unit)->centre;
    Length horizon = threat_horizon(battle, unit, threat) + battle->radii[unit] + 2 * TOLERANCE;
    for (int i = 0; i < enemies.count; i++) {
        UnitId enemy = enemies.ids[i];
        const Box *box = box_of(battle, enemy);
        if (vec_within(centre, box->centre, horizon + battle->radii[enemy]) &&
            (threat->kind != TRAIT_OPEN || box_face_toward(box, centre) != FACE_FRONT) &&
            (threat->kind == TRAIT_IN_RANGE || charge_is_possible(battle, unit, enemy)))
            return true;
    }
    return false;
}

bool threat_is_idle(const Battle *battle, UnitId unit, const Trait *threat) {
    if (unit_of(battle, unit)->status != UNIT_ON_TABLE) return false;
    Site *site = site_against_enemy(battle, unit);
    uint8_t bit = (uint8_t)(1U << (threat->kind - TRAIT_IN_RANGE));
    if (!(site->threats_asked & bit) && !may_threaten_any(battle, unit, threat))
        site->threats_idle |= bit;
    site->threats_asked |= bit;
    return site->threats_idle & bit;
}

Length attack_horizon(const Battle *battle, UnitId unit, bool shoots) {
    return threat_horizon(battle, unit,
                          &(Trait){.kind = shoots ? TRAIT_IN_RANGE : TRAIT_REACHABLE});
}

double rightward(const Scope *scope, Vec point) {
    Edge baseline = scope->battle->scenario->armies[scope->side].baseline;
    return rounded(vec_dot(point, vec_right(edge_inward(baseline))) + 2.0 * MAX_LENGTH_MM);
}

Length distance_to_landmark(const Scope *scope, const Where *landmark, const Box *box) {
    PlaceId place = closest_place(scope, landmark, box->centre);
    if (place == NO_PLACE) return 0;
    return rounded(polygon_distance_to_box(&scope->battle->scenario->places[place].outline, box));
}

// What comes before distance in the order of targets.
static double rank_key(const Targets *targets, UnitId unit) {
    if (targets->aim->kind == AIM_CLOSEST) return 0;
    const Scope *scope = &targets->planner->scope;
    const Box *box = box_of(scope->battle, unit);
    switch (targets->aim->kind) {
    case AIM_WEAKEST: return unit_stamina(scope->battle, unit) * A_HIT;
    case AIM_STRONGEST: return -unit_stamina(scope->battle, unit) * A_HIT;
    case AIM_FURTHEST: return -2 * rounded(boxes_distance(targets->from, box));
    case AIM_LEFTMOST: return rightward(scope, box->centre) * A_HIT;
    case AIM_RIGHTMOST: return -rightward(scope, box->centre) * A_HIT;
    default: return distance_to_landmark(scope, &targets->aim->landmark, box) * A_HIT;
    }
}

void targets_start(Targets *targets, const Planner *planner, const Aim *aim, const Box *from) {
    targets_start_within(
        targets, planner, aim, from,
        threat_horizon(planner->mover.battle, planner->mover.unit, present_threat(aim)));
}

static inline void enlist(Targets *targets, UnitId id, Length radius) {
    const Mover *mover = &targets->planner->mover;
    const Battle *battle = mover->battle;
    const Unit *unit = unit_of(battle, id);
    if (!bits_has(&targets->aim->units.types, (unsigned)unit->type) || id == mover->unit) return;
    if (targets->ground && !unit_has_trait(&targets->planner->scope, targets->ground, id)) return;
    Length at_least =
        vec_distance(targets->from->centre, unit->box.centre) - radius - battle->radii[id];
    // It is added and taken back, as a branch here would be hard to foresee.
    queue_add(&targets->queue, id, rank_key(targets, id) + at_least - 1, false);
    targets->queue.count -= at_least > targets->horizon + TOLERANCE;
}

// Queues those that are within `reach`, and maybe others. Where they stand is taken as given, so
// this ground is not logged as read.
static void look_further(Targets *targets, Length reach) {
    const Battle *battle = targets->planner->mover.battle;
    const Scenario *scenario = battle->scenario;
    Side side = side_meant(&targets->planner->scope, targets->aim->units.whose);
    Length radius = box_radius(targets->from);
    Vec centre = targets->from->centre;
    reach = least(reach, scenario->width + scenario->depth + radius);
    Bounds bounds = bounds_grown((Bounds){centre, centre}, radius + reach + 1);
    Patch patch = patch_of(battle->scale, &bounds);
    for (int page = 0; page < unit_pages(battle); page++) {
        uint64_t meant = (side != BLUE ? battle->friends[RED].words[page] : 0) |
                         (side != RED ? battle->friends[BLUE].words[page] : 0);
        uint64_t near =
            index_near(&battle->unit_index[page], patch) & meant & ~targets->queued.words[page];
        targets->queued.words[page] |= near;
        while (near) enlist(targets, (UnitId)take_shape(&near, page), radius);
    }
    bool all = reach >= least(targets->horizon, scenario->width + scenario->depth + radius);
    targets->reach = all ? INFINITY : reach;
}

void targets_start_within(Targets *targets, const Planner *planner, const Aim *aim, const Box *from,
                          Length horizon) {
    targets->planner = planner;
    targets->aim = aim;
    // Whether an enemy is on a place is quicker to ask than its distance, and rules most of them
    // out.
    const Trait *place = filter_place(&aim->units);
    targets->ground = place && place->kind == TRAIT_ON ? place : NULL;
    targets->from = from;
    targets->horizon = horizon;
    targets->reach = INFINITY;
    targets->queue.count = 0;
    targets->queued = (Bits){{0}};
    if (aim->kind == AIM_THAT_ENEMY) {
        if (planner->scope.match.unit != NO_UNIT)
            queue_add(&targets->queue, planner->scope.match.unit, 0, true);
        return;
    }
    UnitList units = units_meant(&planner->scope, aim->units.whose);
    if (units.count <= FEW_UNITS) {
        Length radius = box_radius(from);
        for (int i = 0; i < units.count; i++) enlist(targets, units.ids[i], radius);
        return;
    }
    Length first = aim->kind == AIM_CLOSEST ? FIRST_REACH * box_radius(from) : INFINITY;
    look_further(targets, least(first, horizon));
}

static UnitId hand_out(const Targets *targets, UnitId unit) {
    bool has_rivals = targets->queue.count > 0 || targets->reach < INFINITY;
    targets->planner->mover.battle->read_log->read_hits |=
        has_rivals && targets->aim->kind != AIM_CLOSEST;
    return unit;
}

UnitId targets_next(Targets *targets) {
    const Planner *planner = targets->planner;
    Queue *queue = &targets->queue;
    while (queue->count > 0 || targets->reach < INFINITY) {
        if (queue->count == 0) {
            look_further(targets, least(2 * targets->reach, targets->horizon));
            continue;
        }
        Waiting next = queue_take(queue);
        if (next.key >= targets->reach) {
            queue_add(queue, next.unit, next.key, next.exact);
            look_further(targets, least(next.key + 2, targets->horizon));
            continue;
        }
        if (next.exact) return hand_out(targets, next.unit);
        log_unit_read(planner->mover.battle, next.unit);
        if (!unit_fits(&planner->scope, &targets->aim->units, next.unit)) continue;
        if (queue->count == 0 && targets->reach == INFINITY) return next.unit;
        Length distance = boxes_distance(targets->from, box_of(planner->mover.battle, next.unit));
        queue_add(queue, next.unit, rank_key(targets, next.unit) + rounded(distance), true);
    }
    return NO_UNIT;
}

UnitId closest_enemy(const Planner *planner, const Box *from) {
    Targets targets;
    targets_start(&targets, planner, &CLOSEST_ENEMY, from);
    return targets_next(&targets);
}
