// What the general says of an order.
#include "opponent/general/general.h"

#include <string.h>

// `$` stands for the intent's unit or place.
static const char *const PURPOSES[] = {
    [VERB_CHARGE] = "to attack $",
    [VERB_SHOOT] = "to shoot at $",
    [VERB_OCCUPY] = "to hold $",
    [VERB_BLOCK] = "to hold $",
    [VERB_MOVE_TOWARD] = "to make for $",
    [VERB_FACE] = "to stand facing $",
    [VERB_HOLD] = "to stand fast",
    [VERB_FLANK] = "to take $ in the flank",
    [VERB_ADVANCE] = "to advance in line on $",
    [VERB_FORM_RANKS] = "to form ranks",
    [VERB_BREAK_RANKS] = "to break ranks",
    [VERB_RETREAT] = "to fall back from $",
    [VERB_SCREEN] = "to screen $",
    [VERB_SHELTER] = "to shelter behind $",
    [VERB_SUPPORT] = "to support $",
    [VERB_LEAVE] = "to get off the table",
    [VERB_GUARD_EXIT] = "to bar the enemy's way off the table",
};

static void write_aim(Text *text, const Scenario *scenario, Intent intent) {
    if (intent.unit != NO_UNIT)
        unit_write_id(text, scenario, intent.unit);
    else if (intent.place != NO_PLACE)
        text_add(text, scenario->places[scenario->places[intent.place].area].shown_name);
    else
        text_add(text, "the closest enemy");
}

static void write_intent(Text *text, const Scenario *scenario, Intent intent) {
    for (const char *at = PURPOSES[intent.verb]; *at; at++)
        if (*at == '$')
            write_aim(text, scenario, intent);
        else
            text_add_char(text, *at);
}

static void write_spot(Text *text, const Scenario *scenario, Vec point) {
    text_add(text, "(");
    length_write_bare(text, point.x, scenario->measure);
    text_add(text, ", ");
    length_write_bare(text, point.y, scenario->measure);
    text_add(text, ")");
}

static void write_attack(Text *text, const Scenario *scenario, const char *words, UnitId target) {
    text_add(text, words);
    unit_write_id(text, scenario, target);
}

void candidate_write_purpose(Text *text, const Battle *battle, const Candidate *candidate) {
    const Scenario *scenario = battle->scenario;
    const Order *order = &candidate->order;
    Intent intent = intent_of_job(order->job);
    bool aimless = intent.unit == NO_UNIT && intent.place == NO_PLACE;
    if (order->kind == ORDER_CHOOSE) {
        text_format(text, "to bring on %s", battle->rules->types[order->type].name);
    } else if (order->kind == ORDER_SHOOT) {
        write_attack(text, scenario, "to shoot at ", order->target);
    } else if (order->kind == ORDER_CHARGE && intent.verb != VERB_FLANK) {
        write_attack(text, scenario, "to charge ", order->target);
    } else if (order->kind == ORDER_ACTION && order->target == NO_UNIT) {
        text_format(text, "to %s", battle->rules->actions[order->action].verb);
    } else if (order->kind == ORDER_ACTION) {
        bool friend = side_of(battle, order->target) == side_of(battle, order->unit);
        write_attack(text, scenario, friend ? "to strengthen " : "to weaken ", order->target);
    } else if (intent.verb == VERB_MOVE_TOWARD && aimless && order->kind == ORDER_RUN) {
        text_add(text, "to gain ground");
    } else if (intent.verb == VERB_MOVE_TOWARD && aimless) {
        text_add(text, "to take post at ");
        write_spot(text, scenario, candidate->end.centre);
    } else {
        bool there = intent.place != NO_PLACE && intent.verb == VERB_MOVE_TOWARD &&
                     place_holds(scenario, intent.place, &candidate->end);
        if (there) intent.verb = VERB_OCCUPY;
        write_intent(text, scenario, intent);
    }
}

static int percent_of(double chance) { return (int)clamp(round(100 * chance), 1, 99); }

static void write_chances(Text *text, const Battle *battle, const General *general, Chances chances,
                          const char *purpose) {
    const Weighing *weighing = &general->weighing;
    text_format(text, "; winning chances %d%%, against %d%% ", percent_of(chances.best),
                percent_of(chances.next_best));
    size_t start = text->length;
    candidate_write_purpose(text, battle,
                            &weighing->candidates.items[weighing_next_best(weighing)]);
    if (strcmp(text_string(text) + start, purpose) != 0) return;
    text_truncate(text, start);
    text_add(text, "for the next best way");
}

void general_explain(const General *general, Chances chances, Text *text) {
    const Weighing *weighing = &general->weighing;
    if (!order_has_unit(general_order(general))) return;
    const Battle *battle = sandbox_position(general->sandbox);
    Text purpose = {0};
    candidate_write_purpose(&purpose, battle, &weighing->candidates.items[weighing_best(weighing)]);
    text_add(text, text_string(&purpose));
    if (!isnan(chances.best)) write_chances(text, battle, general, chances, text_string(&purpose));
    if (general->has_lapsed) text_add(text, ", without a second thought");
    text_free(&purpose);
}
