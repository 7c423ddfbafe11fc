// Melee, shooting and mixed troops, and leaders: the classes that fit the unit types of any rules.
#include "language/conditions/descriptions.h"

typedef enum { CLASS_MELEE, CLASS_SHOOTING, CLASS_MIXED, CLASS_LEADERS } TroopClass;

// Scores are chances, and rolls and plain numbers multiply, unless they are usually nothing.
static double harm_of_weapon(const Rules *rules, const Weapon *weapon) {
    double harm = 1;
    for (int id = 0; id < rules->attribute_count; id++) {
        const Attribute *attribute = &rules->attributes[id];
        const Value *value = &weapon->values[id];
        bool is_extra = attribute->usual.form != VALUE_NONE && value_is_zero(&attribute->usual);
        if (attribute->holder != HELD_BY_WEAPON || is_extra) continue;
        if (value->form == VALUE_SCORE) harm *= (7 - value->roll.bonus) / 6.0;
        if (value->form == VALUE_NUMBER) harm *= roll_mean(value->roll);
    }
    return harm;
}

// A rough measure of what a unit does to its own kind, with no modifiers.
static double harm(const Rules *rules, TypeId id, AttackKind kind) {
    const UnitType *type = &rules->types[id];
    bool melee = kind == ATTACK_MELEE;
    double sum = 0;
    for (const Weapon *weapon = type->weapons; weapon < type->weapons + type->weapon_count;
         weapon++) {
        if (weapon->kind != kind) continue;
        sum += weapon->name ? harm_of_weapon(rules, weapon)
               : attacks_read(rules, FACT_ATTACK_DICE)
                   ? (melee ? type->melee_dice[id] : type->shooting.count)
                   : roll_mean(melee ? type->melee : type->shooting);
    }
    return sum;
}

static TroopClass class_of(const Rules *rules, TypeId type) {
    if (rules->types[type].range == 0) return CLASS_MELEE;
    bool fights_better = harm(rules, type, ATTACK_MELEE) > harm(rules, type, ATTACK_SHOOTING);
    return fights_better ? CLASS_MIXED : CLASS_SHOOTING;
}

// A leader is of one of the other classes too.
static bool is_of_class(const Rules *rules, TypeId id, TroopClass class) {
    const UnitType *type = &rules->types[id];
    if (class != CLASS_LEADERS) return class_of(rules, id) == class;
    return type->hero || type->symbol == SYMBOL_HERO || type->symbol == SYMBOL_WIZARD;
}

Bits shooting_troops(const Rulebook *book) {
    Bits types = {{0}};
    for (TypeId type = 0; book->scenario && type < book->scenario->rules->type_count; type++)
        if (class_of(book->scenario->rules, type) == CLASS_SHOOTING)
            bits_add(&types, (unsigned)type);
    return types;
}

bool narrow_by_class(Parser *parser, bool negated, Filter *filter) {
    static const char *const CLASSES[] = {
        "melee troops|unit", "shooting|missile|ranged troops|unit", "mixed|hybrid troops|unit",
        "leader|hero|heroes|character"};
    int found = parser->voice == VOICE_OPPONENT ? TAKE_ANY(parser, CLASSES) : -1;
    if (found < 0) return false;
    static const char *const NAMES[] = {"melee troops", "shooting troops", "mixed troops",
                                        "leaders"};
    note_type_words(parser, NAMES[found], negated, filter);
    const Scenario *scenario = parser->book->scenario;
    for (TypeId type = 0; scenario && type < scenario->rules->type_count; type++)
        if (is_of_class(scenario->rules, type, (TroopClass)found) == negated)
            bits_remove(&filter->types, (unsigned)type);
    return true;
}
