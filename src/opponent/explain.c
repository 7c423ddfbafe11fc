#include "opponent/explain.h"

#include "battle/where.h"

#include <string.h>

static void write_position(const Scenario *scenario, PlaceId position, Text *text) {
    const Place *place = &scenario->places[position];
    text_format(text, place->role == PLACE_CELL ? "a position on %s" : "%s", place->shown_name);
}

// For `an enemy is on the hill` and `an enemy is within 6" of the wood`.
static bool write_whereabouts(const Battle *battle, const Filter *filter, UnitId unit, Text *text) {
    const Scenario *scenario = battle->scenario;
    for (int i = 0; i < filter->trait_count; i++) {
        const Trait *trait = &filter->traits[i];
        if (trait->negated || (trait->kind != TRAIT_ON && trait->kind != TRAIT_NEAR_PLACE))
            continue;
        PlaceId place = where_closest(scenario, &trait->where, box_of(battle, unit)->centre);
        unit_write_id(text, scenario, unit);
        text_add(text, trait->kind == TRAIT_ON ? " is on " : " is within ");
        if (trait->kind == TRAIT_NEAR_PLACE) {
            length_write(text, trait->distance, scenario->measure);
            text_add(text, " of ");
        }
        text_add(text, scenario->places[place].shown_name);
        return true;
    }
    return false;
}

static bool write_match(const Battle *battle, const Condition *subject, Job job, Text *text) {
    if (subject->kind == CONDITION_SOME_UNIT)
        return job.enemy != NO_UNIT && write_whereabouts(battle, &subject->units, job.enemy, text);
    if (job.position == NO_PLACE) return false;
    if (job.enemy != NO_UNIT) {
        unit_write_id(text, battle->scenario, job.enemy);
        text_add(text, " could reach ");
    }
    write_position(battle->scenario, job.position, text);
    text_add(text, job.enemy != NO_UNIT ? " next move" : " is empty");
    return true;
}

void explain_order(const Battle *battle, const Program *program, const Order *order, Text *text) {
    if (order->job.rule == NO_RULE || order->job.rule >= program->rule_count) return;
    const ProgramRule *rule = &program->rules[order->job.rule];
    if (rule->subject && write_match(battle, rule->subject, order->job, text)) return;
    size_t length = strlen(rule->text);
    text_add_bytes(text, rule->text, length - (length > 0 && rule->text[length - 1] == '.'));
}
