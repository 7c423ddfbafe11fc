#include "engine/procedures/evaluate.h"

#include "engine/procedures/claims.h"
#include "engine/procedures/victory.h"
#include "table/footprints/standing.h"
#include "table/footprints/where.h"
#include "table/movement/reach.h"
#include "table/queries/query_cache.h"

UnitList units_meant(const Scope *scope, Whose whose) {
    Side side = side_meant(scope, whose);
    return side == NO_SIDE ? scope->battle->everyone : scope->battle->on_table[side];
}

static int times_counted(const Unit *unit, Census census) {
    switch (census) {
    case CENSUS_ON_TABLE: return unit->status == UNIT_ON_TABLE;
    case CENSUS_WAITING: return unit->status == UNIT_WAITING;
    case CENSUS_LOST: return (unit->status == UNIT_ELIMINATED) + unit->returns;
    case CENSUS_LEFT: return unit->status == UNIT_LEFT;
    case CENSUS_ARMY: break;
    }
    return unit->status != UNIT_DUMMY;
}

// The units that a count covers or, `by_strength`, the hits that they have left.
static int tally(const Scope *scope, const Condition *count, bool by_strength) {
    const Battle *battle = scope->battle;
    int sum = 0;
    int blinds[SIDE_COUNT] = {0};
    for (UnitId id = 0; id < battle->state->unit_count; id++) {
        int times = times_counted(unit_of(battle, id), count->census);
        if (!times || !unit_fits(scope, &count->units, id)) continue;
        // Blinds count for no more units than they can be hiding.
        if (is_blind(battle, id) &&
            ++blinds[side_of(battle, id)] > troops_in_hiding(battle, side_of(battle, id)))
            continue;
        sum += by_strength ? unit_stamina(battle, id) : times;
    }
    return sum;
}

int condition_count(const Scope *scope, const Condition *count) {
    return tally(scope, count, false);
}

static bool outweighs(const Scope *scope, const Condition *condition) {
    bool by_strength = condition->kind == CONDITION_STRONGER;
    double others = tally(scope, &condition->parts[1], by_strength);
    return compares(tally(scope, &condition->parts[0], by_strength), condition->comparison,
                    condition->amount * others);
}

// The side that a fact about a side is said of.
static Side side_in_question(const Scope *scope, const Condition *condition) {
    Side side = side_meant(scope, condition->units.whose);
    return side == NO_SIDE ? scope->side : side;
}

static bool holds_alone(const Scope *scope, const Condition *condition) {
    const Battle *battle = scope->battle;
    Side side = side_in_question(scope, condition);
    bool by_claim = false;
    bool held =
        battle->rules->claimed && side_has_claimed(battle, side, &condition->where, &by_claim);
    if (by_claim) return held;
    for (int i = 0; i < battle->everyone.count; i++) {
        UnitId id = battle->everyone.ids[i];
        if (!unit_is_on(battle, id, &condition->where)) continue;
        if (side_of(battle, id) != side) return false;
        held = true;
    }
    return held;
}

static bool is_held_as_said(const Scope *scope, const Where *where, PlaceId place) {
    if (where->holder == WHOSE_ANY) return true;
    Condition held = {.units.whose = where->holder, .where = where_at(place)};
    return holds_alone(scope, &held) != where->unheld;
}

PlaceId closest_place(const Scope *scope, const Where *where, Vec point) {
    const Scenario *scenario = scope->battle->scenario;
    if (where->holder == WHOSE_ANY) return where_closest(scenario, where, point);
    PlaceId places[MAX_PLACES + 1];
    int count = 0;
    int cursor = 0;
    for (PlaceId id; count < MAX_PLACES && (id = where_next(scenario, where, &cursor)) != NO_PLACE;)
        if (is_held_as_said(scope, where, id)) places[count++] = id;
    places[count] = NO_PLACE;
    return where_closest(scenario, &(Where){.place = NO_PLACE, .several = places}, point);
}

// It comes from the seed, so it is the same however often the rules are read in one turn.
int reaction_roll(const Scope *scope, const Condition *die) {
    bool is_units = die->role == ROLE_ACTOR;
    Dice dice = {.seed = scope->battle->dice.seed};
    DiceRequest request = {.turn = scope->battle->state->turn,
                           .side = scope->side,
                           .unit = is_units ? scope->actor : NO_UNIT,
                           .purpose = ROLL_PLAN,
                           .die = die->roll.die,
                           .count = die->roll.count,
                           .serial = (uint32_t)(MAX_RULES + die->serial)};
    uint8_t faces[HIGHEST_REACTION];
    dice_roll(&dice, &request, faces);
    int total = 0;
    for (int i = 0; i < request.count; i++) total += faces[i];
    return total;
}

static int losses_of(const Battle *battle, Side side) {
    const Unit *units = unit_of(battle, first_unit(battle->scenario, side));
    int lost = 0;
    for (int i = 0; i < battle->scenario->armies[side].unit_count; i++)
        lost += times_counted(&units[i], CENSUS_LOST);
    return lost;
}

static bool has_more_kills(const Battle *battle, Side side) {
    return losses_of(battle, other_side(side)) > losses_of(battle, side);
}

static bool is_down_to(const Battle *battle, Side side, int most) {
    const Unit *units = unit_of(battle, first_unit(battle->scenario, side));
    int count = battle->scenario->armies[side].unit_count;
    int lost = 0;
    for (int i = 0; i < count; i++) lost += units[i].status == UNIT_ELIMINATED;
    return lost > 0 && true_army(&battle->scenario->armies[side])->unit_count - lost <= most;
}

double share_lost(const Battle *battle, Side side) {
    int full = 0;
    int lost = 0;
    UnitId end = end_unit(battle->scenario, side);
    for (UnitId id = first_unit(battle->scenario, side); id < end; id++) {
        const Unit *unit = unit_of(battle, id);
        int bases = unit->status == UNIT_DUMMY ? 0 : unit_full_bases(battle, id);
        full += bases;
        lost += unit->status == UNIT_ELIMINATED ? bases : bases - unit->bases;
    }
    return full > 0 ? (double)lost / full : 0;
}

static bool has_smaller_loss(const Battle *battle, Side side) {
    return share_lost(battle, side) < share_lost(battle, other_side(side));
}

static bool plan_is_among(const Scope *scope, int plans) {
    int plan = scope->battle->state->plans[scope->side];
    return plan <= MAX_PLANS && (unsigned)plans >> plan & 1;
}

static bool role_fits(const Scope *scope, const Condition *condition) {
    UnitId unit = unit_in_role(scope, condition->role);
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

static int parts_holding(const Scope *scope, const Condition *condition) {
    int count = 0;
    for (int i = 0; i < condition->part_count; i++)
        count += condition_holds(scope, &condition->parts[i]);
    return count;
}

bool condition_holds(const Scope *scope, const Condition *condition) {
    count_operations(scope->battle, OPERATION_CONDITION, 1);
    if (!condition || condition == scope->subject) return true;
    switch (condition->kind) {
    case CONDITION_ALL: return !some_part_is(scope, condition, false);
    case CONDITION_ANY: return some_part_is(scope, condition, true);
    case CONDITION_NOT: return !condition_holds(scope, condition->parts);
    case CONDITION_SEVERAL:
        return compares(parts_holding(scope, condition), condition->comparison, condition->amount);
    case CONDITION_TURN:
        return compares(scope->battle->state->turn, condition->comparison, condition->amount);
    case CONDITION_TURNS_LEFT:
        return compares(turns_left(scope->battle), condition->comparison, condition->amount);
    case CONDITION_PLAN: return plan_is_among(scope, condition->amount);
    case CONDITION_DIE: return (unsigned)condition->amount >> reaction_roll(scope, condition) & 1;
    case CONDITION_ATTACK_KIND: return (int)scope->attack == condition->amount;
    case CONDITION_ATTACK_FACE: return (unsigned)condition->amount >> scope->face & 1;
    case CONDITION_FIRST_ROUND:
        return has_charged(scope, scope->actor) || has_charged(scope, scope->target);
    case CONDITION_COMPARES:
        return expressions_compare(scope, NO_UNIT, condition->left, condition->comparison,
                                   condition->right);
    case CONDITION_ROLE: return role_fits(scope, condition);
    case CONDITION_COUNT:
        return compares(condition_count(scope, condition), condition->comparison,
                        condition->amount);
    case CONDITION_MORE:
    case CONDITION_STRONGER: return outweighs(scope, condition);
    case CONDITION_ONLY: return holds_alone(scope, condition);
    case CONDITION_DOWN_TO:
        return is_down_to(scope->battle, side_in_question(scope, condition), condition->amount);
    case CONDITION_MORE_KILLS:
        return has_more_kills(scope->battle, side_in_question(scope, condition));
    case CONDITION_SMALLER_LOSS:
        return has_smaller_loss(scope->battle, side_in_question(scope, condition));
    case CONDITION_WINNING:
        return victory_judge(scope->battle, true).winner == side_in_question(scope, condition);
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
    if (absent == NO_UNIT) return recall_reach(battle, unit, place);
    Mover mover = mover_of(battle, unit);
    mover_overlook(&mover, absent);
    Move move;
    return can_move_into(&mover, place, (Facing){0}, &move);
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
        if (condition->kind == CONDITION_EACH_PLACE) {
            if (matches.count < room && is_held_as_said(scope, &condition->where, id))
                items[matches.count++] = (Match){NO_UNIT, id};
            continue;
        }
        for (int i = 0; i < area->position_count && matches.count < room; i++)
            match_position(scope, condition, area->positions[i], &matches);
    }
    return matches.count;
}
