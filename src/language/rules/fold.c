// Works out on loading whatever a rule asks that a unit's type alone decides. `A Fast unit` becomes
// a set of types, and so costs a battle one look at a bit.
#include "language/rules/steps.h"
#include "rules/reads.h"

typedef struct {
    const Rules *rules;
    Arena *arena;
} Folder;

// What is read for a unit's counter, or for a statistic that is always as printed.
enum { PLAIN = READS_ROLES | READS_TYPES | READS_ATTRIBUTES };

static void fold_condition(const Folder *folder, const Condition *condition);
static void fold_filter(const Folder *folder, const Filter *filter);

static bool is_figure(const Expression *expression) {
    return expression->kind == EXPRESSION_VALUE && expression->value.roll.count == 0;
}

// The attribute, if a trait compares the unit's own with a figure and nothing can adjust it.
static const Attribute *attribute_compared(const Rules *rules, const Trait *trait) {
    bool is_simple = trait->kind == TRAIT_COMPARES && trait->left->reads == PLAIN &&
                     trait->left->role == ROLE_SELF && !trait->left->is_length &&
                     is_figure(trait->right) && !trait->right->is_length;
    const Attribute *attribute = is_simple ? &rules->attributes[trait->left->id] : NULL;
    return attribute && !attribute->formula ? attribute : NULL;
}

typedef enum { TYPE_FAILS, TYPE_FITS, TYPE_DOES_NOT_SAY } TypeVerdict;

static TypeVerdict judge_type(const Rules *rules, const Trait *trait, const UnitType *type) {
    const Attribute *attribute = attribute_compared(rules, trait);
    bool has = false;
    if (trait->kind == TRAIT_GIVEN)
        has = value_is_given(&type->values[trait->amount]);
    else if (attribute && attribute->holder == HELD_BY_TYPE &&
             type->values[trait->left->id].roll.count == 0)
        has = compares(type->values[trait->left->id].roll.bonus, trait->comparison,
                       trait->right->value.roll.bonus);
    else
        return TYPE_DOES_NOT_SAY;
    return has != trait->negated ? TYPE_FITS : TYPE_FAILS;
}

// Returns whether the types that are left all have the trait.
static bool narrow_by(const Rules *rules, const Trait *trait, Bits *types) {
    bool is_settled = rules->type_count > 0;
    for (int id = 0; id < rules->type_count; id++) {
        TypeVerdict verdict = judge_type(rules, trait, &rules->types[id]);
        if (verdict == TYPE_FAILS) bits_remove(types, (unsigned)id);
        is_settled &= verdict != TYPE_DOES_NOT_SAY;
    }
    return is_settled;
}

bool filter_fits_some_type(const Rules *rules, const Filter *units) {
    Bits types = units->types;
    for (int i = 0; i < units->trait_count; i++) (void)narrow_by(rules, &units->traits[i], &types);
    for (int id = 0; id < rules->type_count; id++)
        if (bits_has(&types, (unsigned)id)) return true;
    return false;
}

static void fold_expression(const Folder *folder, const Expression *expression) {
    if (!expression) return;
    fold_expression(folder, expression->left);
    fold_expression(folder, expression->right);
    fold_condition(folder, expression->condition);
    fold_filter(folder, expression->units);
    if (expression->kind != EXPRESSION_ATTRIBUTE) return;
    const Attribute *attribute = &folder->rules->attributes[expression->id];
    Reads reads = PLAIN | amount_reads(attribute->formula);
    if (attribute->holder > HELD_BY_UNIT) reads |= READS_SIDES;
    if (attribute->holder == HELD_BY_WEAPON || attribute->holder == HELD_BY_ACTION)
        reads |= READS_WEAPON;
    if (bits_has(&folder->rules->adjustable, (unsigned)(MAX_NUMBERS + expression->id)))
        reads |= READS_MODIFIERS;
    ((Expression *)expression)->reads = reads;
}

static Trait folded_trait(const Folder *folder, Trait trait) {
    fold_expression(folder, trait.left);
    fold_expression(folder, trait.right);
    fold_condition(folder, trait.proviso);
    fold_filter(folder, trait.others);
    if (trait.kind == TRAIT_CLOSEST) fold_filter(folder, trait.choices);
    const Attribute *attribute = attribute_compared(folder->rules, &trait);
    if (!attribute || attribute->holder != HELD_BY_UNIT) return trait;
    return (Trait){TRAIT_COUNTER,
                   trait.negated,
                   NOWHERE,
                   .comparison = trait.comparison,
                   .amount = trait.right->value.roll.bonus,
                   .slot = attribute->slot};
}

// Two filters may share their traits, so those that stay are copied.
static void fold_filter(const Folder *folder, const Filter *filter) {
    if (!filter || filter->trait_count == 0) return;
    Trait *kept = ARENA_NEW(folder->arena, Trait, filter->trait_count);
    Filter folded = *filter;
    folded.traits = kept;
    folded.trait_count = 0;
    for (int i = 0; i < filter->trait_count; i++) {
        Trait trait = folded_trait(folder, filter->traits[i]);
        if (!narrow_by(folder->rules, &trait, &folded.types)) kept[folded.trait_count++] = trait;
    }
    *(Filter *)filter = folded;
}

static void fold_condition(const Folder *folder, const Condition *condition) {
    if (!condition) return;
    for (int i = 0; i < condition->part_count; i++) fold_condition(folder, &condition->parts[i]);
    fold_filter(folder, &condition->units);
    fold_expression(folder, condition->left);
    fold_expression(folder, condition->right);
}

static void fold_steps(const Folder *folder, const RuleStep *step) {
    for (; step; step = step->next) {
        fold_expression(folder, step->amount);
        fold_expression(folder, step->added);
        fold_expression(folder, step->needs);
        fold_condition(folder, step->condition);
        fold_filter(folder, &step->units);
        fold_steps(folder, step->body);
    }
}

static void fold_action(const Folder *folder, Action *action) {
    fold_steps(folder, action->steps);
    fold_condition(folder, action->worthwhile);
    action->types = bits_all();
    for (int i = 0; i < action->requirement_count; i++) {
        const Condition *condition = action->requirements[i].condition;
        fold_condition(folder, condition);
        if (condition->kind != CONDITION_ROLE || action->requirements[i].has_target ||
            (condition->role != ROLE_ACTOR && condition->role != ROLE_OWNER))
            continue;
        for (int word = 0; word < BITS_WORDS; word++)
            action->types.words[word] &= condition->units.types.words[word];
    }
}

void fold_rules(RuleReader *reader) {
    const Rules *rules = reader->rules;
    const Folder *folder = &(Folder){rules, reader->loading->arena};
    // These first, since what an attribute reads includes what its formula does.
    for (int i = 0; i < rules->attribute_count; i++)
        fold_expression(folder, rules->attributes[i].formula);
    for (int i = 0; i < reader->procedure_count; i++)
        fold_steps(folder, reader->procedures[i].procedure.steps);
    for (int i = 0; i < rules->modifiers.count; i++) {
        fold_condition(folder, rules->modifiers.items[i].condition);
        fold_expression(folder, rules->modifiers.items[i].amount);
    }
    for (int i = 0; i < rules->restraint_count; i++) {
        fold_filter(folder, &rules->restraints[i].units);
        fold_condition(folder, rules->restraints[i].proviso);
    }
    for (int i = 0; i < rules->trigger_count; i++) {
        fold_filter(folder, &rules->triggers[i].units);
        fold_steps(folder, rules->triggers[i].steps);
    }
    for (int i = 0; i < rules->action_count; i++) fold_action(folder, (Action *)&rules->actions[i]);
    fold_expression(folder, rules->strike_order);
}
