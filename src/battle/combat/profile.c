#include "battle/combat/profile.h"

static Roll pool_of(int dice_a_base, int bases, const Adjustment *adjustments) {
    int each = fewer(adjusted(&adjustments[QUANTITY_DICE_A_BASE], dice_a_base), MAX_DICE_AN_ATTACK);
    int count = adjusted(&adjustments[QUANTITY_DICE], each * bases);
    return (Roll){fewer(count, MAX_DICE_AN_ATTACK), D6, 0};
}

static int save_needed(const UnitType *target, const Adjustment *adjustment) {
    int face = target->save ? face_needed(adjustment, target->save) : NO_FACE_WILL_DO;
    return face == NO_FACE_WILL_DO ? 0 : face;
}

Profile profile_of(const Battle *battle, UnitId attacker, UnitId target, AttackKind kind, Face face,
                   Reasons *reasons) {
    Scope scope = {battle, side_of(battle, attacker), attacker, target, kind, face, NULL, NO_MATCH};
    Adjustment adjustments[QUANTITY_COUNT] = {0};
    modifiers_gather(&scope, ATTACK_QUANTITIES, adjustments, reasons);

    const UnitType *type = type_of(battle, attacker);
    Profile profile = {
        .dice = kind == ATTACK_MELEE ? type->melee : type->shooting,
        .roll = adjustments[QUANTITY_ROLL],
        .hits = adjustments[QUANTITY_HITS],
        .saves_on = save_needed(type_of(battle, target), &adjustments[QUANTITY_SAVE]),
    };
    if (battle->rules->combat == COMBAT_POOL) {
        int dice_a_base = kind == ATTACK_MELEE ? type->melee_dice[unit_of(battle, target)->type]
                                               : type->shooting.count;
        profile.dice = pool_of(dice_a_base, unit_of(battle, attacker)->bases, adjustments);
        profile.hits_on = face_needed(&profile.roll, battle->rules->hits_on);
    }
    return profile;
}

int profile_hits(const Profile *profile, int score) {
    if (!profile->hits_on) score = adjusted(&profile->roll, score + profile->dice.bonus);
    int hits = adjusted(&profile->hits, score);
    return fewer(hits, profile->saves_on ? MAX_DICE_AN_ATTACK : MOST_HITS);
}

static bool adjustments_agree(const Adjustment *a, const Adjustment *b) {
    return a->is_set == b->is_set && a->set == b->set && a->added == b->added &&
           a->halvings == b->halvings && a->doublings == b->doublings;
}

static bool rolls_agree(Roll a, Roll b) {
    return a.count == b.count && a.die.sides == b.die.sides && a.die.average == b.die.average &&
           a.bonus == b.bonus;
}

bool profiles_agree(const Profile *a, const Profile *b) {
    return rolls_agree(a->dice, b->dice) && a->hits_on == b->hits_on &&
           a->saves_on == b->saves_on && adjustments_agree(&a->roll, &b->roll) &&
           adjustments_agree(&a->hits, &b->hits);
}
