#include "battle/models/weapon_profile.h"

void volley_gather(const Battle *battle, const Volley *volley,
                   Adjustment adjustments[QUANTITY_COUNT], Reasons *reasons) {
    Scope scope = scope_of(battle, side_of(battle, volley->attacker));
    scope.actor = volley->attacker;
    scope.target = volley->target;
    scope.attack = volley->kind;
    scope.face = volley->face;
    modifiers_gather(&scope, ATTACK_QUANTITIES, adjustments, reasons);
}

// A reroll comes before modifiers, so it is for a die that fails as `printed`. Nobody rolls again
// a die that the modifiers will turn into a success.
static Hurdle hurdle_of(const WeaponRoll *printed, int harder, const Adjustment *adjustment) {
    int needs = face_needed(adjustment, printed->needs + harder);
    int allowed = printed->reroll == REROLL_FAILED ? printed->needs
                  : printed->reroll == REROLL_ONES ? 2
                                                   : 0;
    int below = fewer(allowed, needs);
    if (printed->six != SIX_NOTHING) below = fewer(below, 6);
    return (Hurdle){needs, below, printed->six, printed->amount};
}

WeaponProfile weapon_profile_of(const Battle *battle, const Volley *volley, int weapon,
                                const Adjustment *adjustments) {
    const UnitType *type = type_of(battle, volley->attacker);
    const UnitType *target = type_of(battle, volley->target);
    const Weapon *own = &type->weapons[weapon];
    WeaponRoll save = {.needs = target->save ? target->save : NO_FACE_WILL_DO,
                       .reroll = target->save_reroll};
    int harder = own->rend - unit_of(battle, volley->target)->save_bonus;
    bool with_champion = volley->with_champion && weapon == first_melee_weapon(type);
    return (WeaponProfile){
        .weapon = own,
        .models = volley->models[weapon],
        .champions_attacks = with_champion ? battle->rules->models.champion_attacks : 0,
        .hit = hurdle_of(&own->hit, 0, &adjustments[QUANTITY_ROLL]),
        .wound = hurdle_of(&own->wound, 0, &adjustments[QUANTITY_WOUND]),
        .save = hurdle_of(&save, harder, &adjustments[QUANTITY_SAVE]),
        .adjustments = adjustments,
    };
}

int weapon_profile_attacks(const WeaponProfile *profile, int sum) {
    int attacks = adjusted(&profile->adjustments[QUANTITY_DICE], sum + profile->champions_attacks);
    return fewer(attacks, MAX_DICE_AN_ATTACK);
}

int first_melee_weapon(const UnitType *type) {
    for (int i = 0; i < type->weapon_count; i++)
        if (type->weapons[i].kind == ATTACK_MELEE) return i;
    return -1;
}
