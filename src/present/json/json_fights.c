// Attacks, tests, rolls and losses as JSON.
#include "present/json/json_fields.h"

#include "present/words.h"

static const char *const ATTACK_NAMES[] = {
    [ATTACK_MELEE] = "melee", [ATTACK_SHOOTING] = "shooting", [ATTACK_MAGIC] = "magic"};

static const char *const PURPOSE_NAMES[] = {
    [ROLL_ARMY] = "army",       [ROLL_SHOOTING] = "hit",
    [ROLL_MELEE] = "hit",       [ROLL_SAVE] = "save",
    [ROLL_MORALE] = "morale",   [ROLL_INITIATIVE] = "initiative",
    [ROLL_RUN] = "run",         [ROLL_CHARGE] = "charge",
    [ROLL_CAST] = "cast",       [ROLL_UNBIND] = "unbind",
    [ROLL_ATTACKS] = "attacks", [ROLL_WOUND] = "wound",
    [ROLL_DAMAGE] = "damage",   [ROLL_MORTAL_WOUNDS] = "mortal_wounds",
    [ROLL_REROLL] = "reroll",   [ROLL_PLAN] = "plan",
    [ROLL_ARRIVAL] = "arrival",
};

static void write_volley(Json *json, const AttackEvent *attack) {
    json_string(json, "weapon", attack->weapon);
    json_integer(json, "count", attack->models);
    json_integer(json, "mortal_wounds", attack->mortal_wounds);
    json_boolean(json, "at_champion", attack->at_champion);
    json_open_array(json, "steps");
    for (int i = 0; i < attack->step_count; i++) {
        const AttackStep *step = &attack->steps[i];
        json_open_object(json, NULL);
        json_string(json, "purpose", PURPOSE_NAMES[step->purpose]);
        json_dice(json, "dice", step->dice, step->dice_count);
        json_integer_unless(json, "needs", step->needs, 0);
        json_integer(json, "result", step->result);
        json_close_object(json);
    }
    json_close_array(json);
}

void json_attack(Json *json, const Event *event) {
    const AttackEvent *attack = &event->attack;
    json_unit_id(json, "unit", &event->unit);
    json_unit_id(json, "target", &event->target);
    json_string(json, "kind", ATTACK_NAMES[attack->kind]);
    json_string(json, "face", face_word(attack->face));
    json_dice(json, "dice", attack->dice, attack->dice_count);
    json_integer(json, "hits", attack->hits);
    json_integer(json, "bonus", attack->bonus);
    json_integer_unless(json, "hits_on", attack->hits_on, 0);
    json_dice(json, "saves", attack->saves, attack->save_count);
    json_integer_unless(json, "saves_on", attack->saves_on, 0);
    json_strings(json, "modifiers", attack->why, attack->why_count);
    json_rule(json, event);
    if (attack->weapon) write_volley(json, attack);
}

void json_morale(Json *json, const Event *event) {
    const MoraleEvent *morale = &event->morale;
    json_unit_id(json, "unit", &event->unit);
    json_dice(json, "dice", morale->dice, morale->dice_count);
    json_integer(json, "needs", morale->needs);
    json_integer(json, "count", morale->count);
    json_open_array(json, "causes");
    for (int kind = 0; kind < ATTACK_KIND_COUNT; kind++)
        if (morale->causes >> kind & 1) json_string(json, NULL, ATTACK_NAMES[kind]);
    json_close_array(json);
    json_integer(json, "lost", morale->lost);
    if (!morale->battleshock) return;
    json_integer(json, "slain", morale->slain);
    json_integer(json, "rank_bonus", morale->rank_bonus);
}

void json_roll(Json *json, const Event *event) {
    const RollEvent *roll = &event->roll;
    json_string(json, "purpose", PURPOSE_NAMES[roll->purpose]);
    json_side(json, "side", event->unit.number > 0 ? event->unit.side : event->side);
    json_unit_id(json, "unit", &event->unit);
    json_unit_id(json, "target", &event->target);
    json_dice(json, "dice", roll->dice, roll->dice_count);
    json_integer(json, "total", roll->total);
    json_integer_unless(json, "needs", roll->needs, 0);
    json_boolean(json, "succeeds", roll->succeeds);
    if (roll->spell) json_string(json, "spell", roll->spell);
    json_rule(json, event);
}

void json_loss(Json *json, const Event *event) {
    json_unit_id(json, "unit", &event->unit);
    json_boolean(json, "eliminated", event->unit.bases == 0);
    if (!event->unit.has_bases && !is_of_models(&event->unit)) return;
    json_integer(json, "lost", event->lost);
    json_integer(json, "left", event->unit.bases);
}
