#include "engine/schedule/timetable.h"

#include "engine/moves/commit.h"
#include "engine/procedures/evaluate.h"
#include "engine/procedures/losses.h"
#include "engine/schedule/arrival.h"
#include "rules/special.h"
#include "state/announce.h"
#include "table/footprints/models.h"
#include "table/movement/restraints.h"

void announce_special(const Battle *battle, UnitId unit, SpecialEvent special) {
    if (!is_heard(battle)) return;
    Event event = event_about(battle, EVENT_SPECIAL, unit, NO_UNIT);
    event.special = special;
    announce(battle, &event);
}

static Scope scope_of_unit(const Battle *battle, UnitId unit) {
    Scope scope = scope_of(battle, side_of(battle, unit));
    scope.actor = unit;
    return scope;
}

static bool applies(const Battle *battle, const SpecialRule *rule, UnitId unit) {
    if (!bits_has(&rule->units.types, (unsigned)unit_of(battle, unit)->type)) return false;
    Scope scope = scope_of_unit(battle, unit);
    return unit_fits(&scope, &rule->units, unit) && condition_holds(&scope, rule->proviso);
}

static void bring_back(Battle *battle, UnitId id) {
    const Scenario *scenario = battle->scenario;
    const Unit *unit = unit_of(battle, id);
    for (int i = 0; i < scenario->special_count; i++) {
        const SpecialRule *rule = &scenario->special[i];
        if (rule->kind != SPECIAL_RETURN || unit->returns >= rule->count ||
            (unit->freed_from >> i & 1) || !applies(battle, rule, id))
            continue;
        muster_again(battle, id, i);
        announce_special(battle, id, (SpecialEvent){.kind = UNIT_RETURNS, .why = rule->text});
        return;
    }
}

// The units of one sentence stand together in the army, and share a roll unless each has its own.
static void roll_for_arrivals(Battle *battle, UnitId first, UnitId end) {
    const Entry *const *rolled_for = NULL;
    uint8_t roll = 0;
    for (UnitId id = first; id < end; id++) {
        Unit *unit = unit_of(battle, id);
        const Entry *entry = unit_entry(battle, id);
        if (unit->status != UNIT_WAITING || !entry->ways || entry->turn > battle->state->turn)
            continue;
        Scope scope = scope_of(battle, side_of(battle, id));
        if (!condition_holds(&scope, entry->signal)) continue;
        if (entry->is_certain) {
            unit->arrival_roll = 1;
            continue;
        }
        bool rolls = entry->rolls_for_each || entry->ways != rolled_for;
        if (rolls) battle_roll(battle, id, ROLL_ARRIVAL, D6, 1, &roll);
        rolled_for = entry->ways;
        const Entry *way = entry->ways[roll - 1];
        if (way) unit->arrival_roll = roll;
        announce_special(battle, id,
                         (SpecialEvent){way ? UNIT_IS_CALLED : UNIT_IS_DELAYED, roll, !rolls,
                                        way ? way->name : NULL, NULL});
    }
}

static bool is_alarmed(const Battle *battle, UnitId id, Length alarm) {
    const Unit *unit = unit_of(battle, id);
    const Recruit *recruit = unit_recruit(battle, id);
    int full = recruit ? recruit_bases(battle->rules, recruit) : type_of(battle, id)->bases;
    if (unit->hits > 0 || unit->bases < full || unit_in_melee(unit)) return true;
    UnitList enemies = battle->on_table[other_side(side_of(battle, id))];
    for (int i = 0; i < enemies.count; i++)
        if (units_within(battle, id, enemies.ids[i], alarm)) return true;
    return false;
}

static bool is_released(const Battle *battle, const SpecialRule *rule, UnitId id) {
    Scope scope = scope_of_unit(battle, id);
    bool here = unit_of(battle, id)->status == UNIT_ON_TABLE;
    return (rule->until && condition_holds(&scope, rule->until)) ||
           (rule->alarm > 0 && here && is_alarmed(battle, id, rule->alarm));
}

static void release(Battle *battle, UnitId id) {
    Unit *unit = unit_of(battle, id);
    for (int i = 0; i < battle->scenario->special_count; i++) {
        const SpecialRule *rule = &battle->scenario->special[i];
        if ((unit->freed_from >> i & 1) || !is_released(battle, rule, id)) continue;
        unit->freed_from |= 1U << i;
        if (unit->status == UNIT_ON_TABLE && rule->kind <= SPECIAL_TETHER &&
            rule->kind != SPECIAL_TARGETS && applies(battle, rule, id))
            announce_special(battle, id, (SpecialEvent){.kind = UNIT_IS_FREED, .why = rule->text});
    }
}

// The closest enemy that a unit could charge now, or `NO_UNIT`.
static UnitId closest_to_charge(const Battle *battle, UnitId id, Charge *charge) {
    const Unit *unit = unit_of(battle, id);
    if (unit->status != UNIT_ON_TABLE || unit_in_melee(unit) || (unit->did & DID_MOVE))
        return NO_UNIT;
    Mover mover = mover_of(battle, id);
    UnitList enemies = battle->on_table[other_side(mover.side)];
    UnitId best = NO_UNIT;
    for (int i = 0; i < enemies.count; i++) {
        UnitId enemy = enemies.ids[i];
        Charge found;
        if (!charge_is_near(battle, id, &mover.box, box_of(battle, enemy)) ||
            (best != NO_UNIT &&
             units_distance(battle, id, enemy) >= units_distance(battle, id, best)) ||
            !judge_charge(&mover, enemy, &found, &(Refusal){0}))
            continue;
        best = enemy;
        *charge = found;
    }
    return best;
}

bool make_due_charges(Battle *battle) {
    bool any = false;
    Side side = battle->state->side;
    for (UnitId id = first_unit(battle->scenario, side); id < end_unit(battle->scenario, side);
         id++) {
        Charge charge;
        if (!special_rule_on(battle, id, SPECIAL_DUTY) ||
            (battle->rules->alternates && id != battle->state->acting))
            continue;
        UnitId target = closest_to_charge(battle, id, &charge);
        if (target == NO_UNIT) continue;
        commit_charge(battle, id, target, &charge, NO_JOB);
        any = true;
    }
    return any;
}

// Nothing stops a unit from coming on, or lets it leave again at once.
static void bind_by(Battle *battle, UnitId id, uint32_t rules, bool is_again) {
    Unit *unit = unit_of(battle, id);
    for (; rules; rules &= rules - 1) {
        int i = __builtin_ctz(rules);
        const SpecialRule *rule = &battle->scenario->special[i];
        // What a unit has done stays counted against a quota or not, whatever becomes of it.
        bool has_acted = (unit->did & (DID_MOVE | DID_SHOOT)) || unit->actions || unit->announced;
        if (rule->is_imposed || (rule->kind == SPECIAL_QUOTA && has_acted && is_again)) continue;
        bool lets_it_on = rule->aimed || (rule->actions && !(rule->actions & ACTION_MOVE));
        bool concerned =
            unit->status == UNIT_ON_TABLE || (unit->status == UNIT_WAITING && lets_it_on);
        unit->bound_by &= ~(1U << i);
        if (concerned && rule->kind <= SPECIAL_EXIT && !(unit->freed_from >> i & 1) &&
            applies(battle, rule, id) &&
            (rule->kind != SPECIAL_DUTY || closest_to_charge(battle, id, &(Charge){0}) != NO_UNIT))
            unit->bound_by |= 1U << i;
    }
}

void timetable_bind(Battle *battle, UnitId id) {
    bind_by(battle, id, (uint32_t)((UINT64_C(1) << battle->scenario->special_count) - 1), false);
}

// Who may not be charged or shot at is settled before who must charge.
static void bind_targets(Battle *battle) {
    for (int i = 0; i < battle->scenario->special_count; i++) {
        const SpecialRule *rule = &battle->scenario->special[i];
        for (int j = 0; rule->kind == SPECIAL_TARGETS && j < battle->everyone.count; j++) {
            UnitId id = battle->everyone.ids[j];
            if (applies(battle, rule, id)) unit_of(battle, id)->bound_by |= 1U << i;
        }
    }
}

void timetable_rebind(Battle *battle, UnitId id, uint32_t rules) {
    uint32_t was = unit_of(battle, id)->bound_by;
    bind_by(battle, id, rules, true);
    if (unit_of(battle, id)->bound_by != was) battle_unsettle(battle);
}

void timetable_begin_turn(Battle *battle) {
    UnitId first = first_unit(battle->scenario, battle->state->side);
    UnitId end = end_unit(battle->scenario, battle->state->side);
    for (UnitId id = first; id < end; id++) release(battle, id);
    for (UnitId id = first; id < end; id++)
        if (unit_of(battle, id)->status == UNIT_ELIMINATED) bring_back(battle, id);
    roll_for_arrivals(battle, first, end);
    bind_targets(battle);
    for (UnitId id = first; id < end; id++) timetable_bind(battle, id);
    battle->layout++;
}

// Who has missed it is settled before anyone is removed.
static void enforce_deadline(Battle *battle, const SpecialRule *rule) {
    UnitId late[MAX_UNITS];
    int count = 0;
    for (int i = 0; i < battle->everyone.count; i++)
        if (applies(battle, rule, battle->everyone.ids[i])) late[count++] = battle->everyone.ids[i];
    for (int i = 0; i < count; i++) {
        announce_special(battle, late[i],
                         (SpecialEvent){.kind = UNIT_IS_TOO_LATE, .why = rule->text});
        remove_bases(battle, late[i], unit_of(battle, late[i])->bases);
    }
}

void timetable_end_turn(Battle *battle) {
    State *state = battle->state;
    for (UnitId id = 0; id < state->unit_count; id++) state->units[id].bound_by = 0;
    for (int i = 0; i < battle->scenario->special_count && state->side != state->first; i++) {
        const SpecialRule *rule = &battle->scenario->special[i];
        if (rule->kind == SPECIAL_DEADLINE && rule->turn == state->turn)
            enforce_deadline(battle, rule);
    }
}
