#include "engine/procedures/triggers.h"

#include "engine/procedures/run.h"
#include "state/announce.h"

// A unit that only waits to be removed has no more to gain or lose.
static bool is_set_off(const Run *run, const Trigger *trigger, const Occurrence *occurrence) {
    const Battle *battle = run->scope.battle;
    UnitId id = occurrence->unit;
    if (id == NO_UNIT) return true;
    if (trigger->once_a_turn && (unit_of(battle, id)->announced & trigger->detail)) return false;
    bool stands = unit_of(battle, id)->status == UNIT_ON_TABLE && unit_strength(battle, id) > 0;
    return (stands || trigger->occasion == WHEN_ELIMINATED) &&
           compares(occurrence->amount, trigger->comparison, trigger->amount) &&
           unit_fits(&run->scope, &trigger->units, id);
}

static bool fire(Battle *battle, const Trigger *trigger, const Occurrence *occurrence) {
    Run run;
    run_start(&run, battle, occurrence->unit, occurrence->other);
    bool of_attack = trigger->occasion >= WHEN_HIT && trigger->occasion <= WHEN_ATTACKED &&
                     occurrence->detail < 1U << ATTACK_KIND_COUNT;
    if (of_attack) {
        run.knows_attack = true;
        run.scope.attack = (AttackKind)__builtin_ctz(occurrence->detail);
    }
    run.scope.face = occurrence->face;
    if (!is_set_off(&run, trigger, occurrence)) return false;
    Trace trace;
    run.battle = battle;
    run.paths = battle->paths;
    run.numbers[NUMBER_AMOUNT] = occurrence->amount;
    run.numbers[NUMBER_DIE] = occurrence->die;
    trace_start(&run, &trace);
    run_steps(&run, trigger->steps);
    return true;
}

void triggers_write_stop(Text *text, const Rules *rules, const Bits *looping) {
    text_add(text, bits_any(looping) ? "These rules went on without end, and were stopped:"
                                     : "A procedure took too many steps, and was stopped.");
    for (int i = 0; i < rules->trigger_count; i++)
        if (bits_has(looping, (unsigned)i)) text_format(text, " \"%s\"", rules->triggers[i].text);
    text_format(text, " The limits are %d triggers in a chain, and %d steps for one order.",
                MAX_TRIGGER_CHAIN, MAX_STEPS_AN_ORDER);
}

static void stop(Battle *battle, const Bits *looping) {
    battle->was_stopped = true;
    bits_add_all(&battle->looping, looping);
    if (!is_heard(battle)) return;
    Text text = {0};
    triggers_write_stop(&text, battle->rules, looping);
    announce_effect(battle, NO_UNIT, text_string(&text));
    text_free(&text);
}

void triggers_catch_up(Battle *battle) {
    Agenda *agenda = &battle->agenda;
    if (!triggers_are_due(battle)) return;
    const Rules *rules = battle->rules;
    Bits fired = {{0}};
    Bits again = {{0}}; // Those that have been set off by another more than once: any loop.
    while (agenda->count > 0 && !agenda->overflowed && battle->steps_left >= 0) {
        Occurrence occurrence = agenda->items[agenda->first];
        agenda->first = (agenda->first + 1) % agenda->room;
        agenda->count--;
        agenda->depth = occurrence.depth + 1;
        agenda->answered = occurrence.answered;
        agenda->overflowed = occurrence.depth >= MAX_TRIGGER_CHAIN;
        for (int i = 0; i < rules->trigger_count && !agenda->overflowed && battle->steps_left >= 0;
             i++) {
            const Trigger *trigger = &rules->triggers[i];
            if (trigger->occasion != occurrence.occasion ||
                (trigger->detail && !(trigger->detail & occurrence.detail)) ||
                !fire(battle, trigger, &occurrence))
                continue;
            if (occurrence.depth > 0 && bits_has(&fired, (unsigned)i))
                bits_add(&again, (unsigned)i);
            bits_add(&fired, (unsigned)i);
        }
    }
    if (agenda->overflowed || battle->steps_left < 0)
        stop(battle, bits_any(&again) ? &again : &fired);
    *agenda = (Agenda){.items = agenda->items, .room = agenda->room};
    // The rest of the order is not to suffer for it.
    if (battle->steps_left < 0) battle->steps_left = MAX_STEPS_AN_ORDER;
}
