#include "engine/procedures/picks.h"

#include "state/announce.h"
#include "table/footprints/models.h"

// A dry run counts only what befalls the target of its attack.
static bool matters_only_for_the_target(const Run *run, const RuleStep *step) {
    const RuleStep *body = step->body;
    return !run->battle && run->attack && step->picking == PICK_EACH && body && !body->next &&
           body->kind >= DO_HIT && body->role == ROLE_ACTOR &&
           !(step->next && step->next->otherwise);
}

UnitList units_picked(const Run *run, const RuleStep *step, UnitId *ids) {
    const Battle *battle = run->scope.battle;
    UnitList picked = {ids, 0};
    if (matters_only_for_the_target(run, step)) {
        ids[0] = run->attack->target;
        return (UnitList){ids, unit_fits(&run->scope, &step->units, ids[0])};
    }
    Side first = step->own_side_first ? battle->state->side : RED;
    for (Side side = first, sides = 0; sides < SIDE_COUNT; side = other_side(side), sides++) {
        if (side_meant(&run->scope, step->units.whose) == other_side(side)) continue;
        UnitList units = battle->on_table[side];
        for (int i = 0; i < units.count; i++)
            if (bits_has(&step->units.types, (unsigned)unit_of(battle, units.ids[i])->type) &&
                unit_fits(&run->scope, &step->units, units.ids[i]))
                ids[picked.count++] = units.ids[i];
    }
    return picked;
}

// The lowest is picked.
static double rank_of(const Run *run, Picking picking, UnitId id) {
    const Battle *battle = run->scope.battle;
    int strength = unit_stamina(battle, id);
    if (picking == PICK_CLOSEST && run->scope.actor != NO_UNIT)
        return units_distance(battle, run->scope.actor, id);
    if (picking == PICK_MOST_DAMAGED)
        return strength - unit_full_bases(battle, id) * type_of(battle, id)->hits_a_base;
    return picking == PICK_STRONGEST ? -strength : strength;
}

UnitId best_of(const Run *run, Picking picking, UnitList units) {
    UnitId best = units.ids[0];
    double lowest = INFINITY;
    for (int i = 0; i < units.count && picking != PICK_CHOSEN; i++) {
        double rank = rank_of(run, picking, units.ids[i]);
        if (rank >= lowest - TOLERANCE) continue;
        lowest = rank;
        best = units.ids[i];
    }
    return best;
}

// One of so many things, from 0. What comes up is told by name, so the die itself is not shown.
static int draw_lots(Run *run, int count) {
    if (count <= 1) return 0;
    // More than a die has sides are dealt into equal heaps, and a gap in the last is tried again.
    int heaps = (count - 1) / MAX_DIE_SIDES + 1;
    int size = (count - 1) / heaps + 1;
    Trace *trace = run->trace;
    run->trace = NULL;
    int lot = count;
    for (int tries = 0; lot >= count && tries < MAX_NESTING; tries++) {
        lot = run_roll(run, (Roll){1, {.sides = size}, -1}, ROLL_RULE);
        if (heaps > 1) lot += size * run_roll(run, (Roll){1, {.sides = heaps}, -1}, ROLL_RULE);
    }
    run->trace = trace;
    return lot % count;
}

void keep_some_at_random(Run *run, int wanted, UnitList *units) {
    for (int i = 0; i < wanted && wanted < units->count; i++) {
        UnitId *drawn = &units->ids[i + draw_lots(run, units->count - i)];
        UnitId first = units->ids[i];
        units->ids[i] = *drawn;
        *drawn = first;
    }
    units->count = (int)clamp(wanted, 0, units->count);
}

static int copies_left(const State *state, const Card *card) {
    return card->count - fewer(state->drawn[card->slot], card->count);
}

static int cards_left(const State *state, const Deck *deck) {
    int left = 0;
    for (const Card *card = deck->cards; card < deck->cards + deck->kinds; card++)
        left += copies_left(state, card);
    return left;
}

const Card *draw_card(Run *run, const Deck *deck) {
    State *state = run->battle->state;
    if (cards_left(state, deck) == 0)
        memset(&state->drawn[deck->cards->slot], 0, (size_t)deck->kinds);
    if (run->trace) trace_tell(run);
    const Card *card = deck->cards;
    Dice *dice = &run->battle->dice;
    bool was_wanting = dice->wanting;
    int lot = draw_lots(run, cards_left(state, deck));
    if (dice->wanting && !was_wanting) {
        dice->drawing.deck = deck;
        dice->drawing.side = run->scope.side;
        for (int i = 0; i < deck->kinds; i++)
            dice->drawing.left[i] = (uint8_t)copies_left(state, &deck->cards[i]);
    }
    while (lot >= copies_left(state, card)) lot -= copies_left(state, card++);
    state->drawn[card->slot]++;
    if (run->trace) {
        Event event = event_about(run->battle, EVENT_CARD, NO_UNIT, NO_UNIT);
        event.side = run->scope.side;
        event.card = (CardEvent){deck->name, card->name, card->text};
        announce(run->battle, &event);
    }
    return card;
}
