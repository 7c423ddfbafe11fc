#include "present/sheets/rules_in_play.h"

#include <string.h>

// `If the target has a Save`, in a game whose troops have none.
static bool asks_in_vain(const Rules *rules, const Condition *condition) {
    if (!condition || condition->kind != CONDITION_ROLE) return false;
    for (int i = 0; i < rules->type_count; i++)
        if (bits_has(&condition->units.types, (unsigned)i)) return false;
    return rules->type_count > 0;
}

static bool is_nothing(const Rules *rules, const Expression *amount) {
    if (amount->kind == EXPRESSION_VALUE) return value_is_zero(&amount->value);
    if (amount->kind != EXPRESSION_ATTRIBUTE) return false;
    const Attribute *attribute = &rules->attributes[amount->id];
    return attribute->holder == HELD_BY_RULES && value_is_zero(&attribute->usual);
}

static bool is_idle(const Rules *rules, const RuleStep *step);

// A procedure that only works out numbers is idle if all that it concludes from them is.
static bool are_idle(const Rules *rules, const RuleStep *step) {
    for (; step; step = step->next)
        if (!is_idle(rules, step) && !(step->kind == DO_SET && step->next)) return false;
    return true;
}

static bool is_idle(const Rules *rules, const RuleStep *step) {
    switch (step->kind) {
    case DO_SET: return is_nothing(rules, step->amount);
    case DO_IF: return asks_in_vain(rules, step->condition) || are_idle(rules, step->body);
    case DO_CALL: return are_idle(rules, step->procedure->steps);
    case DO_CHANGE:
        return step->changed->kind == EXPRESSION_FACT ? step->changed->id == FACT_LOSSES
                                                      : rules->attributes[step->changed->id].hidden;
    default: return false;
    }
}

static bool steps_say(const Rules *rules, const RuleStep *step, const char *sentence) {
    for (; step; step = step->next)
        if (!is_idle(rules, step) &&
            ((step->sentence && strcmp(step->sentence, sentence) == 0) ||
             steps_say(rules, step->procedure ? step->procedure->steps : step->body, sentence)))
            return true;
    return false;
}

bool step_is_in_play(const Rules *rules, const char *sentence) {
    bool found = steps_say(rules, rules->attacks[ATTACK_MELEE]->steps, sentence) ||
                 steps_say(rules, rules->attacks[ATTACK_SHOOTING]->steps, sentence);
    for (int i = 0; i < rules->trigger_count && !found; i++)
        found = steps_say(rules, rules->triggers[i].steps, sentence);
    for (int i = 0; i < rules->action_count && !found; i++)
        found = steps_say(rules, rules->actions[i].steps, sentence);
    return found;
}

bool starts_with_trigger(const Rules *rules, const char *words) {
    for (int i = 0; i < rules->trigger_count; i++)
        if (strstr(words, rules->triggers[i].text) == words) return true;
    return false;
}

bool starts_with_modifier(const Rules *rules, const char *words) {
    for (int i = 0; i < rules->modifiers.count; i++)
        if (strstr(words, rules->modifiers.items[i].text) == words) return true;
    return false;
}
