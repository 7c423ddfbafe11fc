#include "present/reports/beats.h"

#include "present/words.h"
#include "record/record.h"

#include <string.h>

static const int WEIGHTS[BEAT_KIND_COUNT] = {
    [BEAT_DEPLOYMENT] = 3,    [BEAT_ARRIVAL] = 4,    [BEAT_ADVANCE] = 1,
    [BEAT_GROUND] = 3,        [BEAT_CHARGE] = 4,     [BEAT_OUTFLANKING] = 8,
    [BEAT_SHORT_CHARGE] = 2,  [BEAT_RETREAT] = 3,    [BEAT_MELEE] = 2,
    [BEAT_SHOOTING] = 2,      [BEAT_MAGIC] = 2,      [BEAT_WAVERING] = 3,
    [BEAT_EXIT] = 7,          [BEAT_RALLY] = 3,      [BEAT_CUT_DOWN] = 10,
    [BEAT_SHOT_DOWN] = 10,    [BEAT_BLASTED] = 10,   [BEAT_ROUT] = 10,
    [BEAT_LOSS] = 9,          [BEAT_PANIC] = 5,      [BEAT_SUFFERING] = 2,
    [BEAT_STATE] = 4,         [BEAT_STATE_ENDS] = 3, [BEAT_RECOVERY] = 1,
    [BEAT_GIVING_GROUND] = 3, [BEAT_FLIGHT] = 6,     [BEAT_PURSUIT] = 1,
    [BEAT_CLAIM] = 5,         [BEAT_CARD] = 5,       [BEAT_REVEALED] = 4,
    [BEAT_DUMMY] = 3,
};

enum { FOR_A_NAME = 4, FOR_BEING_FIRST = 6 };

typedef struct {
    BeatFinder *finder;
    const Moment *moment;
    const Event *first, *end;
    Beats beats;
} BeatSearch;

static Beat *add(BeatSearch *search, BeatKind kind, const Event *event) {
    Beat *beat = ARENA_PUSH(search->finder->arena, search->beats.items, search->beats.count);
    *beat = (Beat){kind, event, event->unit.side, .unit = &event->unit, .target = &event->target};
    return beat;
}

// A beat that has already been found, or NULL. A NULL unit or target matches any.
static Beat *existing(const BeatSearch *search, BeatKind kind, Side side, const UnitView *unit,
                      const UnitView *target) {
    for (int i = 0; i < search->beats.count; i++) {
        Beat *beat = &search->beats.items[i];
        if (beat->kind == kind && beat->side == side && (!unit || is_same_unit(beat->unit, unit)) &&
            (!target || is_same_unit(beat->target, target)))
            return beat;
    }
    return NULL;
}

// The terrain that holds a box, other than a road, which is no landmark. Or NULL.
static const PlaceView *landmark_at(const StartEvent *start, const Box *box) {
    for (int i = start->place_count - 1; i >= 0; i--) {
        const PlaceView *place = &start->places[i];
        if (place->kind && place->look != LOOK_ROAD && place_holds_box(place, box)) return place;
    }
    return NULL;
}

static bool is_move_like(const Event *event, const Event *model) {
    return event->kind == EVENT_MOVE && event->move.kind == model->move.kind &&
           event->unit.side == model->unit.side;
}

// A unit may be deployed more than once, and then only the last counts.
static bool is_done_again(const BeatSearch *search, const Event *move) {
    for (const Event *later = move + 1; move->move.kind == MOVE_DEPLOY && later < search->end;
         later++)
        if (is_move_like(later, move) && later->unit.number == move->unit.number) return true;
    return false;
}

// All of a side's units that come on together make one beat. It has a place or a way only if they
// all share it.
static void find_newcomers(BeatSearch *search, BeatKind kind, const Event *first) {
    if (existing(search, kind, first->unit.side, NULL, NULL)) return;
    Beat *beat = add(search, kind, first);
    if (kind == BEAT_ARRIVAL) beat->way = edge_behind(first->move.from.facing);
    if (kind == BEAT_DEPLOYMENT) beat->place = landmark_at(search->finder->start, &first->unit.box);
    UnitView units[MAX_UNITS_A_SIDE];
    for (const Event *event = first; event < search->end; event++) {
        if (!is_move_like(event, first) || is_done_again(search, event) ||
            beat->count == MAX_UNITS_A_SIDE)
            continue;
        units[beat->count++] = event->unit;
        if (event->unit.name) beat->unit = &event->unit;
        if (beat->way && strcmp(beat->way, edge_behind(event->move.from.facing)) != 0)
            beat->way = NULL;
        if (beat->place && !place_holds_box(beat->place, &event->unit.box)) beat->place = NULL;
    }
    Text troops = {0};
    words_army(&troops, units, beat->count);
    beat->troops = arena_take(search->finder->arena, &troops);
}

static void find_march(BeatSearch *search, const Event *event) {
    Vec back = vec_between(event->unit.box.centre, event->move.from.centre);
    if (vec_length(back) < 1) return;
    Beat *advance = existing(search, BEAT_ADVANCE, event->unit.side, NULL, NULL);
    if (!advance) {
        advance = add(search, BEAT_ADVANCE, event);
        advance->way = edge_behind(back);
    }
    if (advance->way && strcmp(advance->way, edge_behind(back)) != 0) advance->way = NULL;
    advance->count++;
    const PlaceView *place = landmark_at(search->finder->start, &event->unit.box);
    if (place && !place_holds_box(place, &event->move.from))
        add(search, BEAT_GROUND, event)->place = place;
}

// Loose models have no flank.
static void find_charge(BeatSearch *search, const Event *event) {
    if (event->target.number == 0) return;
    bool outflanks = event->move.face != FACE_FRONT && !event->target.loose;
    Beat *beat = add(search, outflanks ? BEAT_OUTFLANKING : BEAT_CHARGE, event);
    beat->way = face_word(event->move.face);
    beat->place = landmark_at(search->finder->start, &event->target.box);
    beat->is_first = !search->finder->has_charged;
    search->finder->has_charged = true;
}

static void find_move(BeatSearch *search, const Event *event) {
    switch (event->move.kind) {
    case MOVE_DEPLOY: find_newcomers(search, BEAT_DEPLOYMENT, event); break;
    case MOVE_ARRIVE: find_newcomers(search, BEAT_ARRIVAL, event); break;
    case MOVE_MARCH:
    case MOVE_RUN: find_march(search, event); break;
    case MOVE_CHARGE: find_charge(search, event); break;
    case MOVE_RETREAT: (void)add(search, BEAT_RETREAT, event); break;
    default: break;
    }
}

// A unit's weapons, and both rounds of a turn, count together.
static void find_attack(BeatSearch *search, const Event *event) {
    static const BeatKind KINDS[] = {[ATTACK_MELEE] = BEAT_MELEE,
                                     [ATTACK_SHOOTING] = BEAT_SHOOTING,
                                     [ATTACK_MAGIC] = BEAT_MAGIC};
    if (event->attack.hits == 0) return;
    BeatKind kind = KINDS[event->attack.kind];
    Beat *beat = existing(search, kind, event->unit.side, &event->unit, &event->target);
    if (!beat) beat = add(search, kind, event);
    beat->count += fewer(event->attack.hits, INT32_MAX - beat->count);
}

// A test of the rules' own, or an opposed roll, eliminates a unit without using up its hits.
static bool is_removed_by_rule(const BeatSearch *search, const Event *loss) {
    const EffectEvent *effect =
        loss > search->first && loss[-1].kind == EVENT_EFFECT ? &loss[-1].effect : NULL;
    return effect && effect->change_count > 0 &&
           effect->changes[effect->change_count - 1].kind == CHANGED_BASES;
}

static bool is_flight(const Event *event) {
    const EffectEvent *effect = &event->effect;
    const CounterView *last = event->kind == EVENT_EFFECT && effect->change_count > 0
                                  ? &effect->changes[effect->change_count - 1]
                                  : NULL;
    return last && last->kind == CHANGED_PLACE && strcmp(last->name, FLEES) == 0;
}

// Since the last table: the heaviest blow that a unit took, or else one that it struck and was the
// worse for, or else its flight; or NULL.
static const Event *cause_of_removal(const BeatSearch *search, const Event *loss) {
    const Event *taken = NULL;
    const Event *other = NULL;
    for (const Event *event = loss - 1; event >= search->first && event->kind != EVENT_TABLE;
         event--) {
        bool is_own = is_same_unit(&event->unit, &loss->unit);
        bool is_blow = event->kind == EVENT_ATTACK;
        if (is_own && !other &&
            (is_flight(event) || (is_blow && event->attack.kind == ATTACK_MELEE)))
            other = event;
        if (is_blow && is_same_unit(&event->target, &loss->unit) &&
            (!taken || event->attack.hits > taken->attack.hits))
            taken = event;
        if (event == search->first) break;
    }
    return taken ? taken : other;
}

// The failed test or the blow that a loss follows from, or NULL.
static const Event *cause_of(const BeatSearch *search, const Event *loss) {
    if (!loss->overruled && is_removed_by_rule(search, loss)) return cause_of_removal(search, loss);
    for (const Event *event = loss; event > search->first && !loss->overruled;) {
        event--;
        bool is_own = is_same_unit(&event->unit, &loss->unit);
        if (is_own && event->kind == EVENT_MORALE && event->morale.lost > 0) return event;
        if (is_own && (event->kind == EVENT_LOSS || is_special(event, UNIT_IS_TOO_LATE))) break;
        if (event->kind != EVENT_ATTACK || !is_same_unit(&event->target, &loss->unit) ||
            event->attack.hits == 0)
            continue;
        bool is_fatal = event->target.hits >= event->target.bases * event->target.hits_a_base;
        return is_fatal || is_models(&event->target) ? event : NULL;
    }
    return NULL;
}

static BeatKind kind_of_elimination(const Event *cause) {
    static const BeatKind KINDS[] = {[ATTACK_MELEE] = BEAT_CUT_DOWN,
                                     [ATTACK_SHOOTING] = BEAT_SHOT_DOWN,
                                     [ATTACK_MAGIC] = BEAT_BLASTED};
    if (!cause) return BEAT_LOSS;
    return cause->kind != EVENT_ATTACK ? BEAT_ROUT : KINDS[cause->attack.kind];
}

static void find_elimination(BeatSearch *search, const Event *loss) {
    const Event *cause = cause_of(search, loss);
    const UnitView *victor = cause && cause->kind == EVENT_ATTACK ? &cause->unit : NULL;
    if (victor && is_same_unit(victor, &loss->unit)) victor = &cause->target;
    BeatKind kind = kind_of_elimination(cause);
    if (victor) search->finder->kills[unit_slot(victor)]++;
    Beat *beat = NULL;
    for (BeatKind charge = BEAT_CHARGE; charge <= BEAT_OUTFLANKING; charge++)
        if (!beat && victor && kind == BEAT_CUT_DOWN)
            beat = existing(search, charge, victor->side, victor, &loss->unit);
    if (beat) {
        beat->overran = true;
    } else {
        beat = add(search, kind, loss);
        beat->unit = victor;
        beat->target = &loss->unit;
        beat->place = landmark_at(search->finder->start, &loss->unit.box);
        beat->is_first = !search->finder->has_lost;
    }
    search->finder->has_lost = true;
}

static void find_rule_hits(BeatSearch *search, const Event *event, int hits) {
    const Event *cause = event;
    while (cause > search->first && (cause->kind == EVENT_EFFECT || cause->kind == EVENT_LOSS) &&
           !is_elimination(cause))
        cause--;
    bool panics = is_elimination(cause) && cause->unit.side == event->unit.side;
    Beat *beat = add(search,
                     hits < 0 ? BEAT_RECOVERY
                     : panics ? BEAT_PANIC
                              : BEAT_SUFFERING,
                     event);
    beat->count = hits < 0 ? -hits : hits;
    beat->target = beat->kind == BEAT_PANIC ? &cause->unit : &event->unit;
}

static void find_forced_move(BeatSearch *search, const Event *event, const char *name) {
    bool gives_ground = strcmp(name, FALLS_BACK) == 0 || strcmp(name, RECOILS) == 0;
    BeatKind kind = is_flight(event) ? BEAT_FLIGHT
                    : gives_ground   ? BEAT_GIVING_GROUND
                                     : BEAT_PURSUIT;
    // A flight says more than the state that has just brought it about.
    Beat *state = existing(search, BEAT_STATE, event->unit.side, &event->unit, NULL);
    if (existing(search, kind, event->unit.side, &event->unit, NULL)) return;
    if (state && kind == BEAT_FLIGHT)
        state->kind = kind;
    else
        (void)add(search, kind, event);
}

// A state that comes and goes within the moment, as `marching` does, is only a way of moving or
// fighting.
static bool outlasts_moment(const BeatSearch *search, const UnitView *unit, const char *state) {
    for (int i = 0; i < search->moment->unit_count; i++) {
        const UnitView *last = &search->moment->units[i];
        for (int j = 0; is_same_unit(last, unit) && j < last->reading_count; j++)
            if (strcmp(last->readings[j].name, state) == 0) return true;
    }
    return false;
}

static void find_effect(BeatSearch *search, const Event *event) {
    for (int i = 0; i < event->effect.change_count; i++) {
        const CounterView *change = &event->effect.changes[i];
        bool is_state = change->kind == CHANGED_READING && change->is_state;
        if (change->kind == CHANGED_CLAIM && change->value) {
            Beat *beat = add(search, BEAT_CLAIM, event);
            beat->side = event->side;
            beat->way = change->name;
        }
        if (change->value == change->was || event->unit.number == 0) continue;
        if (change->kind == CHANGED_HITS)
            find_rule_hits(search, event, change->value - change->was);
        if (change->kind == CHANGED_PLACE) find_forced_move(search, event, change->name);
        if (is_state && (change->value != 0) == outlasts_moment(search, &event->unit, change->name))
            add(search, change->value ? BEAT_STATE : BEAT_STATE_ENDS, event)->way = change->name;
    }
}

static void find_card(BeatSearch *search, const Event *card) {
    bool mattered = false;
    for (const Event *event = card + 1; event < search->end && event->kind == EVENT_EFFECT &&
                                        strcmp(event->effect.rule, card->card.name) == 0;
         event++)
        mattered |= event->effect.change_count > 0;
    if (!mattered) return;
    Beat *beat = add(search, BEAT_CARD, card);
    beat->side = card->side;
    beat->way = card->card.name;
}

static void find(BeatSearch *search, const Event *event) {
    if (event->kind == EVENT_CARD && event->side != NO_SIDE) find_card(search, event);
    if (event->kind == EVENT_MOVE) find_move(search, event);
    if (event->kind == EVENT_ATTACK) find_attack(search, event);
    if (event->kind == EVENT_EFFECT) find_effect(search, event);
    if (is_elimination(event)) find_elimination(search, event);
    if (event->kind == EVENT_MORALE && event->morale.lost > 0)
        add(search, BEAT_WAVERING, event)->count = fewer(event->morale.lost, event->morale.count);
    if (is_roll_for(event, ROLL_CHARGE) && !event->roll.succeeds)
        (void)add(search, BEAT_SHORT_CHARGE, event);
    if (is_special(event, UNIT_LEAVES)) add(search, BEAT_EXIT, event)->way = event->special.way;
    if (is_special(event, UNIT_IS_REVEALED) || is_special(event, UNIT_IS_A_DUMMY))
        add(search, event->special.kind == UNIT_IS_A_DUMMY ? BEAT_DUMMY : BEAT_REVEALED, event)
            ->place = landmark_at(search->finder->start, &event->unit.box);
    if (is_special(event, UNIT_RETURNS)) (void)add(search, BEAT_RALLY, event);
}

// Hits on a unit that is eliminated in the same moment are not worth telling. Other hits weigh more
// the greater their share of the unit's strength.
static int weigh(const Beat *beat, const Bits *fallen) {
    int weight = WEIGHTS[beat->kind] + (beat->overran ? WEIGHTS[BEAT_CUT_DOWN] : 0);
    if (beat_is_harm(beat)) {
        const UnitView *victim = beat->kind >= BEAT_PANIC ? beat->unit : beat->target;
        if (bits_has(fallen, unit_slot(victim))) return 0;
        double strength = greatest(1.0 * victim->full_bases * victim->hits_a_base, 1);
        return weight + (int)least(4.0 * beat->count / strength, 3);
    }
    bool is_setback = beat->kind >= BEAT_GIVING_GROUND && beat->kind <= BEAT_STATE;
    if (is_setback && bits_has(fallen, unit_slot(beat->unit))) return 0;
    if (beat->kind == BEAT_PURSUIT || beat->kind == BEAT_GIVING_GROUND) return weight;
    bool has_name = (beat->unit && beat->unit->name) || beat->target->name;
    if (has_name && beat->kind != BEAT_ADVANCE) weight += FOR_A_NAME;
    return weight + (beat->is_first ? FOR_BEING_FIRST : 0);
}

Beats beats_in(BeatFinder *finder, const Moment *moment) {
    BeatSearch search = {finder, moment, moment->events, moment->events + moment->event_count, {0}};
    Bits fallen = {0};
    for (const Event *event = search.first; event < search.end; event++) {
        find(&search, event);
        if (is_elimination(event)) bits_add(&fallen, unit_slot(&event->unit));
    }
    for (int i = 0; i < search.beats.count; i++)
        search.beats.items[i].weight = weigh(&search.beats.items[i], &fallen);
    return search.beats;
}
