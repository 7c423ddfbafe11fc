#include "table/attacks/attack.h"

#include "table/footprints/models.h"

Attack attack_in_full(const Battle *battle, UnitId attacker, UnitId target, AttackKind kind,
                      Face face) {
    Attack attack = {.attacker = attacker, .target = target, .kind = kind, .face = face};
    const UnitType *type = type_of(battle, attacker);
    for (int i = 0; i < type->weapon_count; i++)
        if (type->weapons[i].kind == kind)
            attack.models[i] = weapon_carriers(&type->weapons[i], unit_of(battle, attacker)->bases);
    return attack;
}

Attack attack_by_shot(const Battle *battle, UnitId shooter, UnitId target) {
    Face face = box_face_toward(box_of(battle, target), box_of(battle, shooter)->centre);
    Attack attack = attack_in_full(battle, shooter, target, ATTACK_SHOOTING, face);
    const UnitType *type = type_of(battle, shooter);
    // The longest weapons reach as far as the unit does, whatever modifiers make of that.
    Length longest = battle->rules->types[unit_of(battle, shooter)->type].range;
    for (int i = 0; i < type->weapon_count; i++)
        if (attack.models[i] > 0 && type->weapons[i].range < longest &&
            !units_within(battle, shooter, target, type->weapons[i].range))
            attack.models[i] = 0;
    return attack;
}

UnitId block_melee_target(const Battle *battle, UnitId id) {
    const Unit *unit = unit_of(battle, id);
    if (!unit_in_melee(unit) || !type_of(battle, id)->fights) return NO_UNIT;
    Face face = FACE_FRONT;
    while (battle->rules->strikes_any_face && unit->foes[face] == NO_UNIT) face++;
    return unit->foes[face];
}

int first_melee_weapon(const UnitType *type) {
    for (int i = 0; i < type->weapon_count; i++)
        if (type->weapons[i].kind == ATTACK_MELEE) return i;
    return -1;
}
