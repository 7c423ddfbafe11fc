#include "engine/schedule/standing_rules.h"

#include "engine/procedures/distance_roll.h"
#include "engine/procedures/modifiers.h"
#include "engine/schedule/timetable.h"
#include "rules/reads.h"
#include "rules/special.h"

// This is done after every order and phase, and most such rules look at nothing but the unit. So
// they are asked again only of a unit that differs from the copy that was last taken of it.
typedef struct {
    Unit unit;
    uint64_t pose_hash;
    uint64_t settled; // Its side's, when it was last asked where its friends are.
} Copy;

struct StandingRules {
    Copy *copies;
    // A bit for each restraint; for those that also ask where friends stand; and for those that
    // look further still.
    uint32_t restraints, friendly_restraints, far_restraints;
    bool moves, charges; // Whether modifiers change these,
    bool far_modifiers;  // and whether any of those looks further.
};

static bool look_further(Modifiers list) {
    for (const Modifier *each = list.items; each && each < list.items + list.count; each++)
        if (!reads_only(condition_reads(each->condition) | amount_reads(each->amount), READS_OWN))
            return true;
    return false;
}

StandingRules *standing_rules_new(const Battle *battle, Arena *arena) {
    const Rules *rules = battle->rules;
    Modifiers moves = rules->modifiers_of[NUMBER_MOVE];
    Modifiers ranges = rules->modifiers_of[NUMBER_RANGE];
    Modifiers charges = rules->modifiers_of[NUMBER_CHARGE_ROLL];
    // A rolled charge by models is bounded by the rules' range, whatever is added to it.
    if (rules->units_are_models && rules_roll_to_charge(rules)) charges.count = 0;
    if (rules->restraint_count + moves.count + ranges.count + charges.count == 0) return NULL;

    StandingRules *standing = ARENA_NEW(arena, StandingRules, 1);
    standing->copies = ARENA_NEW(arena, Copy, scenario_unit_count(battle->scenario));
    standing->moves = moves.count + ranges.count > 0;
    standing->charges = charges.count > 0;
    standing->far_modifiers = look_further(moves) || look_further(ranges) || look_further(charges);
    for (int i = 0; i < rules->restraint_count; i++) {
        const SpecialRule *rule = &rules->restraints[i];
        standing->restraints |= 1U << i;
        Reads reads = filter_reads(&rule->units) | condition_reads(rule->proviso);
        if (rule->kind == SPECIAL_DUTY) reads = READS_EVERYTHING;
        if (reads_only(reads, READS_OWN)) continue;
        bool is_friendly = reads_only(reads, READS_PLACEMENT | READS_ROLES | READS_FRIENDS);
        *(is_friendly ? &standing->friendly_restraints : &standing->far_restraints) |= 1U << i;
    }
    return standing;
}

static void settle_move(Battle *battle, UnitId id) {
    Scope scope = scope_of(battle, side_of(battle, id));
    scope.actor = id;
    Adjustment adjustment = adjustment_of(&scope, NUMBER_MOVE, id);
    Length move = battle->rules->types[unit_of(battle, id)->type].move;
    if (adjustment.changes) move = adjusted_length(&adjustment, move);
    adjustment = adjustment_of(&scope, NUMBER_RANGE, id);
    Unit *unit = unit_of(battle, id);
    Length range = battle->rules->types[unit->type].range;
    Length extra = range > 0 ? adjusted_length(&adjustment, range) - range : 0;
    if (move == type_of(battle, id)->move && extra == unit->extra_range) return;
    unit->extra_range = extra;
    unit_set_move(battle, id, move);
    if (unit_of(battle, id)->status == UNIT_ON_TABLE) battle_resite(battle, id);
}

static void settle_charge(Battle *battle, UnitId id) {
    Unit *unit = unit_of(battle, id);
    Length extra = unit->status <= UNIT_ON_TABLE ? extra_charge_of(battle, id) : 0;
    if (extra == unit->extra_charge) return;
    unit->extra_charge = extra;
    if (unit->status == UNIT_ON_TABLE) battle_resite(battle, id);
}

static bool has_changed(const Battle *battle, UnitId id) {
    const Copy *copy = &battle->standing_rules->copies[id];
    // Padding that differs only has the rules asked once more.
    const unsigned char *now = (const unsigned char *)unit_of(battle, id);
    return memcmp(now, (const unsigned char *)&copy->unit, sizeof(Unit)) != 0 ||
           copy->pose_hash != battle->sites[id].pose_hash;
}

void standing_rules_apply(Battle *battle) {
    const StandingRules *standing = battle->standing_rules;
    bool asks_all = standing->far_modifiers || battle->caches_off;
    for (UnitId id = 0; id < battle->state->unit_count; id++) {
        Copy *copy = &standing->copies[id];
        uint32_t restraints = standing->far_restraints;
        if (standing->friendly_restraints &&
            copy->settled != battle->settled[side_of(battle, id)]) {
            copy->settled = battle->settled[side_of(battle, id)];
            restraints |= standing->friendly_restraints;
        }
        if (!asks_all && !has_changed(battle, id)) {
            if (restraints) timetable_rebind(battle, id, restraints);
            continue;
        }
        if (standing->moves && unit_of(battle, id)->status <= UNIT_ON_TABLE)
            settle_move(battle, id);
        if (standing->charges) settle_charge(battle, id);
        timetable_rebind(battle, id, standing->restraints);
        memcpy(&copy->unit, unit_of(battle, id), sizeof copy->unit);
        copy->pose_hash = battle->sites[id].pose_hash;
    }
}
