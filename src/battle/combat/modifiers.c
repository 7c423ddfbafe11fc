#include "battle/combat/modifiers.h"

#include "battle/combat/circumstances.h"

// Doubling stops here: far past what any unit can take, and well short of overflow.
enum { DOUBLING_CEILING = 1 << 29 };

static void include(Adjustment *adjustment, const Modifier *modifier) {
    switch (modifier->change) {
    case CHANGE_SET:
        adjustment->is_set = true;
        adjustment->set = modifier->amount;
        break;
    case CHANGE_ADD: adjustment->added += modifier->amount; break;
    case CHANGE_HALVE: adjustment->halvings++; break;
    case CHANGE_DOUBLE: adjustment->doublings++; break;
    }
}

void modifiers_gather(const Scope *scope, unsigned quantities,
                      Adjustment adjustments[QUANTITY_COUNT], Reasons *reasons) {
    const Rules *rules = scope->battle->rules;
    bool in_an_attack = scope->target != NO_UNIT &&
                        unit_of(scope->battle, scope->target)->status == UNIT_ON_TABLE &&
                        unit_of(scope->battle, scope->actor)->status == UNIT_ON_TABLE;
    Summary known = in_an_attack ? circumstances_sum_up(scope) : (Summary){0};
    // Most are known not to hold, and are not even looked at.
    uint32_t open = ~known.settled | known.holding;
    for (int i = 0; i < rules->modifier_count; i++) {
        if (i < MODIFIERS_SUMMED_UP)
            i += open >> i ? __builtin_ctz(open >> i) : MODIFIERS_SUMMED_UP - i;
        if (i >= rules->modifier_count) break;
        const Modifier *modifier = &rules->modifiers[i];
        bool holds = i < MODIFIERS_SUMMED_UP && (known.holding >> i & 1);
        if (!(quantities >> modifier->quantity & 1) || !(modifier->attacks >> scope->attack & 1) ||
            (!holds && !condition_holds(scope, modifier->condition)))
            continue;
        include(&adjustments[modifier->quantity], modifier);
        if (reasons) reasons->sentences[reasons->count++] = modifier->text;
    }
}

int adjusted(const Adjustment *adjustment, int number) {
    number = (adjustment->is_set ? adjustment->set : number) + adjustment->added;
    if (number < 0) return 0;
    for (int i = 0; i < adjustment->halvings; i++) number = (number + 1) / 2;
    for (int i = 0; i < adjustment->doublings && number < DOUBLING_CEILING; i++) number *= 2;
    return number;
}

int face_needed(const Adjustment *adjustment, int needed) {
    if (!adjustment->is_set && adjustment->halvings == 0 && adjustment->doublings == 0 &&
        needed > 0)
        return (int)clamp(needed - adjustment->added, 1, NO_FACE_WILL_DO);
    int face = 1;
    while (face < NO_FACE_WILL_DO && adjusted(adjustment, face) < needed) face++;
    return face;
}
