// The most dice that an attack could roll, so that rules which pass the limit are refused when they
// are loaded, and no battle is ever cut short.
#include "language/rules/rulebook.h"

typedef struct {
    const Rules *rules;
    const UnitType *type;
    const Weapon *weapon;
    int models;
    double numbers[MAX_NUMBERS];
} Ceiling;

static double most_of(const Ceiling *ceiling, const Expression *expression);

// With every modifier in its favour.
static double most_modified(const Ceiling *ceiling, int quantity, double number) {
    double added = 0;
    double factor = 1;
    Modifiers list = ceiling->rules->modifiers_of[quantity];
    for (int i = 0; i < list.count; i++) {
        const Modifier *modifier = &list.items[i];
        // One that counts units is taken to find one.
        double amount = !modifier->amount ? 0
                        : modifier->amount->kind == EXPRESSION_VALUE
                            ? most_of(ceiling, modifier->amount)
                            : 1;
        if (modifier->change == CHANGE_SET || modifier->change == CHANGE_LEAST)
            number = greatest(number, amount);
        if (modifier->change == CHANGE_ADD || modifier->change == CHANGE_ADD_LAST)
            added += greatest(amount, 0);
        if (modifier->change == CHANGE_MULTIPLY) factor *= amount;
    }
    return (number + added) * factor;
}

static double most_of_fact(const Ceiling *ceiling, Fact fact) {
    const UnitType *type = ceiling->type;
    bool melee = ceiling->weapon->kind == ATTACK_MELEE;
    if (fact == FACT_ATTACKERS) return weapon_carriers(ceiling->weapon, ceiling->models);
    if (fact == FACT_BASES || fact == FACT_FULL_BASES) return ceiling->models;
    if (fact != FACT_ATTACK_DICE)
        return fact >= FACT_MELEE && fact <= FACT_ATTACK_ROLL
                   ? highest_roll(melee ? type->melee : type->shooting)
                   : 1;
    double most = melee ? 0 : dice_in(type->shooting);
    for (int target = 0; melee && target < ceiling->rules->type_count; target++)
        most = greatest(most, type->melee_dice[target]);
    return most;
}

static double most_of(const Ceiling *ceiling, const Expression *expression) {
    int id = expression->id;
    switch (expression->kind) {
    case EXPRESSION_VALUE: return highest_roll(expression->value.roll);
    case EXPRESSION_NUMBER: return ceiling->numbers[id];
    case EXPRESSION_FACT: return most_of_fact(ceiling, (Fact)id);
    case EXPRESSION_ATTRIBUTE: {
        bool of_weapon = ceiling->rules->attributes[id].holder == HELD_BY_WEAPON;
        Roll roll = (of_weapon ? ceiling->weapon->values : ceiling->type->values)[id].roll;
        return most_modified(ceiling, MAX_NUMBERS + id, highest_roll(roll));
    }
    case EXPRESSION_PLUS:
        return most_of(ceiling, expression->left) + most_of(ceiling, expression->right);
    case EXPRESSION_TIMES:
        return most_of(ceiling, expression->left) * most_of(ceiling, expression->right);
    case EXPRESSION_IF:
    case EXPRESSION_HIGHER:
        return greatest(most_of(ceiling, expression->left), most_of(ceiling, expression->right));
    default: return most_of(ceiling, expression->left);
    }
}

// The dice in the first pool among some steps, or -1 if there is none.
static double most_in_pool(Ceiling *ceiling, const RuleStep *step) {
    for (double dice; step; step = step->next) {
        const Expression *asked = step->condition ? step->condition->left : NULL;
        if (asked && asked->kind == EXPRESSION_FACT && asked->id == FACT_CHAMPION &&
            !ceiling->type->champion)
            continue;
        double amount = step->amount ? most_of(ceiling, step->amount) : 0;
        if (step->kind == DO_POOL) return amount;
        if (step->kind == DO_ADD_UP)
            ceiling->numbers[step->makes] += amount * most_of(ceiling, step->added);
        if (step->kind == DO_SET)
            ceiling->numbers[step->number] = most_modified(ceiling, step->number, amount);
        if ((dice = most_in_pool(ceiling, step->procedure ? step->procedure->steps : step->body)) >=
            0)
            return dice;
    }
    return -1;
}

const Weapon *weapon_with_too_many_dice(const Rules *rules, const UnitType *type, int models) {
    for (int i = 0; i < type->weapon_count; i++) {
        const Weapon *weapon = &type->weapons[i];
        Ceiling ceiling = {rules, type, weapon, models, {0}};
        if (most_in_pool(&ceiling, rules->attacks[weapon->kind]->steps) > MAX_DICE_AN_ATTACK)
            return weapon;
    }
    return NULL;
}
