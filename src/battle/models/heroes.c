#include "battle/models/heroes.h"

#include "battle/announce.h"
#include "battle/combat/losses.h"
#include "battle/models/models.h"
#include "battle/models/volley.h"

void heroes_begin_phase(Battle *battle) {
    for (UnitId id = 0; id < battle->state->unit_count; id++) {
        Unit *unit = unit_of(battle, id);
        unit->casts_used = 0;
        unit->spells_tried = 0;
        if (side_of(battle, id) != battle->state->side) continue;
        unit->inspired = false;
        unit->save_bonus = 0;
    }
}

UnitId side_general(const Battle *battle, Side side) {
    UnitId general = NO_UNIT;
    UnitId end = end_unit(battle->scenario, side);
    for (UnitId id = first_unit(battle->scenario, side); id < end; id++)
        if (type_of(battle, id)->hero &&
            (general == NO_UNIT ||
             unit_of(battle, id)->recruit < unit_of(battle, general)->recruit))
            general = id;
    return general;
}

static bool judge_target(const Battle *battle, const Order *order, bool hostile, Length range,
                         Refusal *refusal) {
    if ((side_of(battle, order->target) != side_of(battle, order->unit)) != hostile)
        return refuse(refusal, hostile ? REFUSED_TARGET_FRIEND : REFUSED_TARGET_ENEMY);
    return order->target == order->unit ||
           units_within(battle, order->unit, order->target, range) ||
           refuse_by(refusal, REFUSED_OUT_OF_RANGE,
                     units_distance(battle, order->unit, order->target), range);
}

static bool judge_cast(const Battle *battle, const Order *order, Refusal *refusal) {
    const Unit *unit = unit_of(battle, order->unit);
    const Spell *spell = &battle->rules->heroes.spells[order->spell];
    int casts = type_of(battle, order->unit)->casts;
    if (casts == 0) return refuse(refusal, REFUSED_NOT_A_WIZARD);
    if (unit->casts_used >= casts) return refuse_by(refusal, REFUSED_NO_CASTS_LEFT, 0, casts);
    if (unit->spells_tried >> order->spell & 1) return refuse(refusal, REFUSED_SPELL_TRIED);
    if (!judge_target(battle, order, spell_harms(spell), spell->range, refusal)) return false;
    return order->target == order->unit ||
           unit_sees(battle, order->unit, order->target, spell->range) ||
           refuse(refusal, REFUSED_OUT_OF_SIGHT);
}

static bool judge_inspiring(const Battle *battle, const Order *order, Refusal *refusal) {
    if (order->unit != side_general(battle, side_of(battle, order->unit)))
        return refuse(refusal, REFUSED_NOT_THE_GENERAL);
    if (unit_of(battle, order->unit)->did & DID_INSPIRE)
        return refuse(refusal, REFUSED_ALREADY_INSPIRED);
    return judge_target(battle, order, false, battle->rules->heroes.inspire_range, refusal);
}

bool judge_hero_order(const Battle *battle, const Order *order, Refusal *refusal) {
    const HeroRules *rules = &battle->rules->heroes;
    if (order->kind == ORDER_CAST && order->spell < rules->spell_count)
        return judge_cast(battle, order, refusal);
    if (order->kind == ORDER_INSPIRE && rules->inspire_range > 0)
        return judge_inspiring(battle, order, refusal);
    return refuse(refusal, REFUSED_NOT_IN_THESE_RULES);
}

static Event event_of_order(const Battle *battle, EventKind kind, const Order *order) {
    Event event = event_about(battle, kind, order->unit, order->target);
    event.rule = order->job.number;
    return event;
}

static void announce_boon(const Battle *battle, const Order *order, const char *boon) {
    if (!is_heard(battle)) return;
    Event event = event_of_order(battle, EVENT_BOON, order);
    event.boon = boon;
    announce(battle, &event);
}

// A wizard's rolls in one phase are told apart by how many spells he has cast or unbound.
static int roll_for(Battle *battle, UnitId wizard, Purpose purpose, Roll roll, uint8_t *faces) {
    DiceRequest request = battle_request(battle, wizard, purpose, roll.die, roll.count);
    request.serial = unit_of(battle, wizard)->casts_used;
    dice_roll(&battle->dice, &request, faces);
    return adjusted(&UNADJUSTED, sum_of_faces(faces, roll.count) + roll.bonus);
}

// To cast the spell of an order, or for another wizard to unbind it. Returns the total.
static int roll_for_spell(Battle *battle, const Order *order, UnitId wizard, int needs) {
    const HeroRules *rules = &battle->rules->heroes;
    bool casts = wizard == order->unit;
    Purpose purpose = casts ? ROLL_CAST : ROLL_UNBIND;
    uint8_t faces[MAX_DICE_A_ROLL];
    unit_of(battle, wizard)->casts_used++;
    int total = roll_for(battle, wizard, purpose, rules->casting, faces);
    if (!is_heard(battle)) return total;
    Event event = casts ? event_of_order(battle, EVENT_ROLL, order)
                        : event_about(battle, EVENT_ROLL, wizard, order->unit);
    event.roll = (RollEvent){
        .purpose = purpose,
        .dice = faces,
        .dice_count = rules->casting.count,
        .total = total,
        .needs = needs,
        .succeeds = total >= needs,
        .spell = rules->spells[order->spell].name,
    };
    announce(battle, &event);
    return total;
}

// The first enemy wizard who can try does, unless no roll could beat the caster's.
static bool is_unbound(Battle *battle, const Order *order, int cast) {
    const HeroRules *rules = &battle->rules->heroes;
    if (cast >= highest_roll(rules->casting)) return false;
    UnitList enemies = battle->on_table[other_side(side_of(battle, order->unit))];
    for (int i = 0; i < enemies.count; i++) {
        UnitId wizard = enemies.ids[i];
        if (unit_of(battle, wizard)->casts_used < type_of(battle, wizard)->casts &&
            units_within(battle, wizard, order->unit, rules->unbind_range))
            return roll_for_spell(battle, order, wizard, cast + 1) > cast;
    }
    return false;
}

static void smite(Battle *battle, const Order *order, const Spell *spell) {
    uint8_t faces[MAX_DICE_A_ROLL];
    int count = spell->mortal_wounds.count;
    int wounds = roll_for(battle, order->unit, ROLL_MORTAL_WOUNDS, spell->mortal_wounds, faces);
    wounds_inflict(battle, order->target, ATTACK_MAGIC, wounds, false);
    if (is_heard(battle)) {
        Event event = event_of_order(battle, EVENT_ATTACK, order);
        event.attack = (AttackEvent){
            .kind = ATTACK_MAGIC,
            .dice = faces,
            .dice_count = count,
            .hits = wounds,
            .weapon = spell->name,
            .models = 1,
            .steps = &(AttackStep){ROLL_MORTAL_WOUNDS, faces, count, 0, wounds},
            .step_count = count > 0,
            .mortal_wounds = wounds,
        };
        announce(battle, &event);
    }
    remove_slain(battle, order->target);
}

static void cast(Battle *battle, const Order *order) {
    const Spell *spell = &battle->rules->heroes.spells[order->spell];
    unit_of(battle, order->unit)->spells_tried |= (uint16_t)(1U << order->spell);
    int total = roll_for_spell(battle, order, order->unit, spell->casts_on);
    if (total < spell->casts_on || is_unbound(battle, order, total)) return;
    if (spell_harms(spell)) {
        smite(battle, order, spell);
        return;
    }
    Unit *target = unit_of(battle, order->target);
    target->save_bonus = (int8_t)fewer(target->save_bonus + spell->save_bonus, INT8_MAX);
    announce_boon(battle, order, spell->name);
}

void commit_hero_order(Battle *battle, const Order *order) {
    if (order->kind == ORDER_CAST) {
        cast(battle, order);
        return;
    }
    unit_of(battle, order->unit)->did |= DID_INSPIRE;
    unit_of(battle, order->target)->inspired = true;
    announce_boon(battle, order, "Inspiring Presence");
}
