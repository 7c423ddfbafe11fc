// The numbers that expressions come to.
#include "engine/procedures/run.h"
#include "state/counters.h"
#include "table/footprints/models.h"

// Loose models have as many as they would fill.
static int ranks_of(const Battle *battle, UnitId id, bool only_full) {
    const Unit *unit = unit_of(battle, id);
    int own = type_of(battle, id)->least_files;
    int full = own > 0 ? own : battle->rules->ranks.full_rank;
    if (unit->formation == FORMATION_LOOSE) return full > 0 ? unit->bases / full : 0;
    int fewest = !only_full ? 1 : full > 0 ? full : unit->files;
    return unit->bases / unit->files + (unit->bases % unit->files >= fewest);
}

// Outside a step that rolls, a roll stands for its mean.
static double rolled(const Scope *scope, Roll roll, Purpose purpose) {
    if (roll.count == 0) return roll.bonus;
    return scope->rolls ? run_roll(scope->run, roll, purpose) : floor(roll_mean(roll) + 0.5);
}

static const Roll *roll_behind(const Scope *scope, Fact fact, UnitId id) {
    const UnitType *type = type_of(scope->battle, id);
    bool shoots = fact == FACT_SHOOTING || (fact != FACT_MELEE && scope->attack == ATTACK_SHOOTING);
    return shoots ? &type->shooting : &type->melee;
}

static int attack_dice(const Scope *scope, UnitId id) {
    const UnitType *type = type_of(scope->battle, id);
    UnitId other = id == scope->actor ? scope->target : scope->actor;
    if (scope->attack == ATTACK_SHOOTING) return dice_in(type->shooting);
    return type->melee_dice[unit_of(scope->battle, other == NO_UNIT ? id : other)->type];
}

static double fact_of_unit(const Scope *scope, Fact fact, UnitId id) {
    const Battle *battle = scope->battle;
    const Unit *unit = unit_of(battle, id);
    switch (fact) {
    case FACT_HITS: return unit->hits;
    case FACT_HITS_LEFT: return greatest(unit_strength(battle, id), 0);
    case FACT_BASES: return unit->bases;
    case FACT_FULL_BASES: return unit_full_bases(battle, id);
    case FACT_RANKS: return ranks_of(battle, id, false);
    case FACT_FULL_RANKS: return ranks_of(battle, id, true);
    case FACT_FILES: return fewer(unit->files, unit->bases);
    case FACT_LOSSES: return unit->losses;
    case FACT_HITS_THIS_PHASE: return unit->hits_this_phase;
    case FACT_HITS_THIS_TURN: return unit->hits_this_turn;
    case FACT_INFLICTED: return unit->inflicted;
    case FACT_MOVE:
        return scope->in_modifier ? battle->rules->types[unit->type].move
                                  : type_of(battle, id)->move;
    case FACT_RANGE:
        return scope->in_modifier ? battle->rules->types[unit->type].range
                                  : type_of(battle, id)->range;
    case FACT_DEPTH: return 2 * unit->box.half_depth;
    case FACT_FRONTAGE: return 2 * unit->box.half_width;
    case FACT_ATTACK_DICE: return attack_dice(scope, id);
    default: return rolled(scope, *roll_behind(scope, fact, id), ROLL_RULE);
    }
}

// The side that has something: the one that is named, or the unit's, or the one in hand.
static Side side_owning(const Scope *scope, const Expression *expression) {
    UnitId id = unit_in_role(scope, expression->role);
    if (expression->whose != WHOSE_ANY) return side_meant(scope, expression->whose);
    return id == NO_UNIT ? scope->side : side_of(scope->battle, id);
}

static double fact_value(const Scope *scope, const Expression *expression) {
    const Battle *battle = scope->battle;
    switch (expression->id) {
    case FACT_TURN: return battle->state->turn;
    case FACT_BUDGET: return battle->state->budgets[scope->side];
    case FACT_CLAIMS:
        return __builtin_popcount(battle->state->claims[side_owning(scope, expression)]);
    case FACT_ATTACKERS: return scope->run ? scope->run->attackers : 0;
    case FACT_CHAMPION: return scope->run && scope->run->with_champion;
    case FACT_DISTANCE:
        if (scope->actor == NO_UNIT || scope->target == NO_UNIT) return 0;
        return units_distance(battle, scope->actor, scope->target);
    default: break;
    }
    UnitId id = unit_in_role(scope, expression->role);
    return id == NO_UNIT ? 0 : fact_of_unit(scope, (Fact)expression->id, id);
}

// NULL for one that is counted or worked out.
static inline const Value *written_value(const Scope *scope, int index, UnitId id) {
    const Attribute *attribute = &scope->battle->rules->attributes[index];
    if (attribute->holder >= HELD_BY_UNIT || attribute->formula || id == NO_UNIT) return NULL;
    if (attribute->holder == HELD_BY_TYPE) return &type_of(scope->battle, id)->values[index];
    return scope->run && scope->run->values ? &scope->run->values[index] : &attribute->usual;
}

const Value *value_behind(const Scope *scope, const Expression *expression, Adjustment *adjustment,
                          Purpose *purpose) {
    if (expression->kind == EXPRESSION_VALUE) return &expression->value;
    if (expression->kind != EXPRESSION_ATTRIBUTE) return NULL;
    UnitId id = unit_in_role(scope, expression->role);
    const Value *value = written_value(scope, expression->id, id);
    if (!value) return NULL;
    *adjustment = adjustment_of(scope, MAX_NUMBERS + expression->id, id);
    *purpose = scope->battle->rules->attributes[expression->id].purpose;
    return value;
}

static double worked_out(const Scope *scope, const Expression *expression, UnitId id) {
    Scope own = scope_of(scope->battle, side_of(scope->battle, id));
    own.actor = own.owner = own.self = id;
    own.in_modifier = scope->in_modifier;
    return expression_value(&own, scope->battle->rules->attributes[expression->id].formula);
}

__attribute__((noinline)) static double
adjusted_value(const Scope *scope, const Expression *expression, const Value *value, UnitId id) {
    Purpose purpose = scope->battle->rules->attributes[expression->id].purpose;
    Adjustment adjustment = adjustment_of(scope, MAX_NUMBERS + expression->id, id);
    double plain = value ? rolled(scope, value->roll, purpose) * value->pip
                         : worked_out(scope, expression, id);
    if (!adjustment.changes) return plain;
    return expression->is_length ? adjusted_length(&adjustment, plain)
                                 : adjusted(&adjustment, (int)plain);
}

static double attribute_value(const Scope *scope, const Expression *expression) {
    const Attribute *attribute = &scope->battle->rules->attributes[expression->id];
    UnitId id = unit_in_role(scope, expression->role);
    if (attribute->holder > HELD_BY_UNIT)
        return *counter_of(scope->battle, attribute, id, side_owning(scope, expression));
    if (id == NO_UNIT) return 0;
    if (attribute->holder == HELD_BY_UNIT)
        return *counter_of(scope->battle, attribute, id, NO_SIDE);
    const Value *value = written_value(scope, expression->id, id);
    bool is_fixed =
        value && value->roll.count == 0 && !may_be_adjusted(scope, MAX_NUMBERS + expression->id);
    return is_fixed ? value->roll.bonus * value->pip : adjusted_value(scope, expression, value, id);
}

static double total_of(const Scope *scope, const Expression *expression) {
    UnitId room[MAX_UNITS];
    UnitList units = units_that_may_fit(scope, expression->units, room);
    Scope each = *scope;
    each.rolls = false;
    double total = 0;
    for (int i = 0; i < units.count; i++) {
        each.self = units.ids[i];
        if (unit_fits(scope, expression->units, units.ids[i]))
            total += expression_value(&each, expression->left);
    }
    return clamp(total, -NUMBER_CEILING, NUMBER_CEILING);
}

static double combined(const Expression *expression, double left, double right) {
    switch (expression->kind) {
    case EXPRESSION_PLUS: return left + right;
    case EXPRESSION_MINUS: return left - right;
    case EXPRESSION_TIMES: return left * right;
    case EXPRESSION_HIGHER: return greatest(left, right);
    case EXPRESSION_LOWER: return least(left, right);
    default: break;
    }
    if (right == 0) return 0;
    if (expression->is_length) return left / right;
    return expression->kind == EXPRESSION_DIVIDED ? floor(left / right + TOLERANCE)
                                                  : ceil(left / right - TOLERANCE);
}

// The left is settled first, as either may roll dice.
static double combination(const Scope *scope, const Expression *expression) {
    double left = expression_value(scope, expression->left);
    double right = expression_value(scope, expression->right);
    return clamp(combined(expression, left, right), -NUMBER_CEILING, NUMBER_CEILING);
}

static double literal_value(const Scope *scope, const Expression *expression) {
    return rolled(scope, expression->value.roll, ROLL_RULE) * expression->value.pip;
}

static double chosen_value(const Scope *scope, const Expression *expression) {
    bool holds = condition_holds(scope, expression->condition);
    return expression_value(scope, holds ? expression->left : expression->right);
}

// A table and not a switch, so that this is small enough to be inlined, and the simple kinds do not
// pay for the registers that the others need.
double expression_value(const Scope *scope, const Expression *expression) {
    static double (*const READERS[])(const Scope *, const Expression *) = {
        [EXPRESSION_VALUE] = literal_value, [EXPRESSION_ATTRIBUTE] = attribute_value,
        [EXPRESSION_FACT] = fact_value,     [EXPRESSION_TOTAL] = total_of,
        [EXPRESSION_IF] = chosen_value,
    };
    if (expression->kind == EXPRESSION_NUMBER)
        return scope->run ? scope->run->numbers[expression->id] : 0;
    return (expression->kind < EXPRESSION_PLUS ? READERS[expression->kind]
                                               : combination)(scope, expression);
}

// `self` is the unit that is being described, or `NO_UNIT`. No dice are rolled.
static double still_value(const Scope *scope, UnitId self, const Expression *expression) {
    Scope still = *scope;
    still.rolls = false;
    if (self != NO_UNIT) still.self = self;
    return expression_value(&still, expression);
}

// Most comparisons are of a unit's own fact with a figure, and those need no scope of their own.
static inline double compared_value(const Scope *scope, UnitId self, const Expression *expression) {
    const Value *value = &expression->value;
    if (expression->kind == EXPRESSION_VALUE && value->roll.count == 0)
        return value->roll.bonus * value->pip;
    if (self == NO_UNIT && !scope->rolls) return expression_value(scope, expression);
    bool is_own_fact = expression->kind == EXPRESSION_FACT && expression->id < FACT_DISTANCE &&
                       expression->role == ROLE_SELF && self != NO_UNIT;
    return is_own_fact ? fact_of_unit(scope, (Fact)expression->id, self)
                       : still_value(scope, self, expression);
}

// Lengths that differ by less than the tolerance are the same.
bool expressions_compare(const Scope *scope, UnitId self, const Expression *left,
                         Comparison comparison, const Expression *right) {
    double other = compared_value(scope, self, right);
    double own = compared_value(scope, self, left);
    return compares(fabs(own - other) <= TOLERANCE ? other : own, comparison, other);
}
