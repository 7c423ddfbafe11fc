#include "battle/models/volley.h"

#include "battle/announce.h"
#include "battle/combat/profile.h"

// Attacks and damage have a step each. The three hurdles each have a roll, a reroll, and for all
// but the save what a 6 brings.
enum { MOST_STEPS = 10 };

// One weapon's dice, as they are rolled.
typedef struct {
    Battle *battle;
    UnitId attacker;
    uint32_t serial;
    int mortal_wounds;
    int step_count;
    AttackStep steps[MOST_STEPS];
    uint8_t faces[MOST_STEPS][MAX_DICE_AN_ATTACK];
} Tray;

// The parts of a handful's serial number. They keep a change at one step from changing the dice of
// any other, so that two sets of rules can be compared on the same luck.
enum { SERIAL_VOLLEY = 1 << 22, SERIAL_WEAPON = 1 << 18, SERIAL_HURDLE = 1 << 16 };

static AttackStep *begin_step(Tray *tray, Purpose purpose, int needs) {
    AttackStep *step = &tray->steps[tray->step_count];
    *step = (AttackStep){.purpose = purpose, .dice = tray->faces[tray->step_count], .needs = needs};
    tray->step_count++;
    return step;
}

// A step with more dice than the tray holds takes several handfuls, and shows the last.
static void roll_handful(Tray *tray, AttackStep *step, Die die, int count, int handful) {
    DiceRequest request = battle_request(tray->battle, tray->attacker, step->purpose, die, count);
    request.serial = tray->serial + (uint32_t)handful;
    dice_roll(&tray->battle->dice, &request, tray->faces[step - tray->steps]);
    step->dice_count = count;
}

// The sum of so many rolls, each adjusted on its own.
static int roll_each(Tray *tray, Purpose purpose, Roll roll, int times, const Adjustment *each) {
    if (times == 0) return 0;
    if (roll.count == 0) return (int)least((double)times * adjusted(each, roll.bonus), MOST_HITS);
    AttackStep *step = begin_step(tray, purpose, 0);
    for (int handful = 0; times > 0; handful++) {
        int now = fewer(times, MAX_DICE_AN_ATTACK / roll.count);
        roll_handful(tray, step, roll.die, now * roll.count, handful);
        for (int i = 0; i < step->dice_count; i += roll.count) {
            int rolled = adjusted(each, sum_of_faces(step->dice + i, roll.count) + roll.bonus);
            step->result = fewer(step->result + rolled, MOST_HITS);
        }
        times -= now;
    }
    return step->result;
}

typedef struct {
    int successes, sixes, rerolls;
} Score;

static void roll_d6s(Tray *tray, Purpose purpose, const Hurdle *hurdle, int count, Score *score) {
    if (count == 0) return;
    AttackStep *step = begin_step(tray, purpose, hurdle->needs);
    for (int handful = 0; count > 0; handful++, count -= step->dice_count) {
        roll_handful(tray, step, D6, fewer(count, MAX_DICE_AN_ATTACK), handful);
        score->successes += count_at_least(step->dice, step->dice_count, hurdle->needs);
        if (hurdle->six != SIX_NOTHING)
            score->sixes += count_at_least(step->dice, step->dice_count, 6);
        if (hurdle->reroll_below > 1)
            score->rerolls += step->dice_count -
                              count_at_least(step->dice, step->dice_count, hurdle->reroll_below);
    }
    step->result = score->successes;
}

// Returns the successes, with what any sixes count as.
static int roll_hurdle(Tray *tray, Purpose purpose, const Hurdle *hurdle, int count) {
    Score score = {0};
    tray->serial += SERIAL_HURDLE;
    roll_d6s(tray, purpose, hurdle, count, &score);
    roll_d6s(tray, ROLL_REROLL, hurdle, score.rerolls, &score);
    if (score.sixes == 0) return score.successes;

    int others = hurdle->needs == NO_FACE_WILL_DO ? 0 : score.successes - score.sixes;
    if (hurdle->six == SIX_MORE)
        return others + roll_each(tray, ROLL_ATTACKS, hurdle->amount, score.sixes, &UNADJUSTED);
    tray->mortal_wounds +=
        roll_each(tray, ROLL_MORTAL_WOUNDS, hurdle->amount, score.sixes, &UNADJUSTED);
    return hurdle->six == SIX_MORTAL_INSTEAD ? others : score.successes;
}

static Purpose purpose_of_hitting(const Weapon *weapon) {
    return weapon->kind == ATTACK_MELEE ? ROLL_MELEE : ROLL_SHOOTING;
}

// Returns the wounds that it inflicts, mortal ones among them.
static int roll_weapon(Tray *tray, const WeaponProfile *profile) {
    const Weapon *weapon = profile->weapon;
    int attacks = weapon_profile_attacks(
        profile, roll_each(tray, ROLL_ATTACKS, weapon->attacks, profile->models,
                           &profile->adjustments[QUANTITY_DICE_A_BASE]));
    int hits = roll_hurdle(tray, purpose_of_hitting(weapon), &profile->hit, attacks);
    int wounds = roll_hurdle(tray, ROLL_WOUND, &profile->wound, hits);
    if (profile->save.needs != NO_FACE_WILL_DO)
        wounds -= roll_hurdle(tray, ROLL_SAVE, &profile->save, wounds);
    int damage = roll_each(tray, ROLL_DAMAGE, weapon->damage, wounds, &UNADJUSTED);
    return fewer(adjusted(&profile->adjustments[QUANTITY_HITS], damage + tray->mortal_wounds),
                 MOST_HITS);
}

static AttackStep step_for(const Tray *tray, Purpose purpose) {
    for (int i = 0; i < tray->step_count; i++)
        if (tray->steps[i].purpose == purpose) return tray->steps[i];
    return (AttackStep){0};
}

static void announce_weapon(const Tray *tray, const Volley *volley, const WeaponProfile *profile,
                            int wounds, const Reasons *why) {
    AttackStep hit = step_for(tray, purpose_of_hitting(profile->weapon));
    AttackStep save = step_for(tray, ROLL_SAVE);
    Event event = event_about(tray->battle, EVENT_ATTACK, volley->attacker, volley->target);
    if (volley->kind == ATTACK_SHOOTING)
        event.rule = unit_of(tray->battle, volley->attacker)->job.number;
    event.attack = (AttackEvent){
        .kind = volley->kind,
        .face = volley->face,
        .dice = hit.dice,
        .dice_count = hit.dice_count,
        .saves = save.dice,
        .save_count = save.dice_count,
        .bonus = profile->adjustments[QUANTITY_ROLL].added,
        .hits_on = profile->hit.needs,
        .saves_on = profile->save.needs == NO_FACE_WILL_DO ? 0 : profile->save.needs,
        .hits = wounds,
        .why = why->sentences,
        .why_count = why->count,
        .weapon = profile->weapon->name,
        .models = profile->models,
        .steps = tray->steps,
        .step_count = tray->step_count,
        .mortal_wounds = fewer(tray->mortal_wounds, wounds),
        .at_champion = volley->at_champion,
    };
    announce(tray->battle, &event);
}

void wounds_inflict(Battle *battle, UnitId target, AttackKind kind, int wounds, bool on_champion) {
    Unit *unit = unit_of(battle, target);
    int a_model = type_of(battle, target)->hits_a_base;
    bool slays = (on_champion ? unit->champion_hits : unit->hits % a_model) + wounds >= a_model;
    if (slays) unit->causes |= (uint8_t)(1U << kind);
    if (on_champion)
        unit->champion_hits = (int16_t)fewer(unit->champion_hits + wounds, a_model);
    else
        unit->hits = fewer(unit->hits + wounds, MOST_HITS);
}

void volley_resolve(Battle *battle, const Volley *volley) {
    Adjustment adjustments[QUANTITY_COUNT] = {0};
    Reasons why;
    why.count = 0;
    volley_gather(battle, volley, adjustments, is_heard(battle) ? &why : NULL);
    Tray tray;
    tray.battle = battle;
    tray.attacker = volley->attacker;
    for (int i = 0; i < type_of(battle, volley->attacker)->weapon_count; i++) {
        if (volley->models[i] == 0) continue;
        WeaponProfile profile = weapon_profile_of(battle, volley, i, adjustments);
        tray.serial = (uint32_t)volley->number * SERIAL_VOLLEY + (uint32_t)i * SERIAL_WEAPON;
        tray.mortal_wounds = tray.step_count = 0;
        int wounds = roll_weapon(&tray, &profile);
        wounds_inflict(battle, volley->target, volley->kind, wounds, volley->at_champion);
        if (is_heard(battle)) announce_weapon(&tray, volley, &profile, wounds, &why);
    }
}
