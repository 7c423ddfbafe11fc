#include "api/standing.h"

#include "engine/procedures/claims.h"
#include "engine/procedures/evaluate.h"
#include "engine/procedures/victory.h"
#include "present/words.h"
#include "state/counters.h"
#include "table/footprints/where.h"

static void note_places(Standing *standing, Trait asked, Arena *arena) {
    const Where all = asked.where;
    int cursor = 0;
    for (PlaceId id; (id = where_next(standing->battle->scenario, &all, &cursor)) != NO_PLACE;) {
        bool known = false;
        for (int i = 0; i < standing->place_count; i++)
            known |= standing->places[i].where.place == id;
        if (known) continue;
        *ARENA_PUSH(arena, standing->places, standing->place_count) =
            (Trait){.kind = asked.kind, .where = where_at(id), .distance = asked.distance};
    }
}

static void note_trait(Standing *standing, const Trait *trait, Arena *arena) {
    Scope scope = scope_of(standing->battle, RED);
    if (trait->kind <= TRAIT_NEAR_PLACE) note_places(standing, *trait, arena);
    if (trait->kind != TRAIT_NAMED && trait->kind != TRAIT_NUMBERED && trait->kind != TRAIT_GENERAL)
        return;
    for (UnitId id = 0; id < standing->battle->state->unit_count; id++)
        if (unit_has_trait(&scope, trait, id) != trait->negated)
            bits_add(&standing->named, (unsigned)id);
}

static void note_sum(Standing *standing, const Expression *sum) {
    if (!sum) return;
    if (sum->kind == EXPRESSION_ATTRIBUTE &&
        standing->battle->rules->attributes[sum->id].holder == HELD_BY_SIDE)
        bits_add(&standing->scores, (unsigned)sum->id);
    note_sum(standing, sum->left);
    note_sum(standing, sum->right);
}

static void note_condition(Standing *standing, const Condition *condition, Arena *arena) {
    for (int i = 0; i < condition->part_count; i++)
        note_condition(standing, &condition->parts[i], arena);
    for (int i = 0; i < condition->units.trait_count; i++)
        note_trait(standing, &condition->units.traits[i], arena);
    note_sum(standing, condition->left);
    note_sum(standing, condition->right);
    ConditionKind kind = condition->kind;
    if (kind == CONDITION_ONLY)
        note_places(standing, (Trait){.kind = TRAIT_ON, .where = condition->where}, arena);
    bool counts_all = (kind == CONDITION_COUNT || kind == CONDITION_SOME_UNIT) &&
                      condition->units.trait_count == 0;
    standing->leavers |= condition->census == CENSUS_LEFT;
    standing->shares |= kind == CONDITION_SMALLER_LOSS;
    standing->losses |= kind == CONDITION_MORE_KILLS || kind == CONDITION_DOWN_TO ||
                        (counts_all && condition->census != CENSUS_LEFT);
}

Standing standing_of(const Battle *battle, const StartEvent *start, Arena *arena) {
    Standing standing = {.battle = battle, .start = start};
    const VictoryRule *rules = battle->scenario->victory;
    for (int i = 0; i < battle->scenario->victory_count; i++)
        if (rules[i].condition) note_condition(&standing, rules[i].condition, arena);
    Where claimed = {.place = NO_PLACE, .kinds = battle->rules->claimed};
    note_places(&standing, (Trait){.kind = TRAIT_ON, .where = claimed}, arena);
    return standing;
}

static bool counts_for(const Battle *battle, const Trait *place, UnitId unit) {
    Scope scope = scope_of(battle, side_of(battle, unit));
    return unit_has_trait(&scope, place, unit);
}

static bool falls_short(const Battle *battle, const Trait *place, UnitId unit) {
    return !counts_for(battle, place, unit) &&
           where_overlaps(battle->scenario, &place->where, box_of(battle, unit));
}

static bool is_claimable(const Battle *battle, const Trait *place) {
    bool claimable = false;
    (void)side_has_claimed(battle, RED, &place->where, &claimable);
    return claimable && place->kind == TRAIT_ON;
}

Side standing_holder(const Standing *standing, const Trait *place) {
    const Battle *battle = standing->battle;
    bool has[SIDE_COUNT] = {false};
    for (int i = 0; i < battle->everyone.count; i++)
        has[side_of(battle, battle->everyone.ids[i])] |=
            counts_for(battle, place, battle->everyone.ids[i]);
    for (Side side = RED; side < SIDE_COUNT && is_claimable(battle, place); side++)
        has[side] = side_has_claimed(battle, side, &place->where, &(bool){false});
    return has[RED] == has[BLUE] ? NO_SIDE : has[RED] ? RED : BLUE;
}

void standing_write_verdict(Text *text, const Standing *standing) {
    Side leader = victory_judge(standing->battle, true).winner;
    if (leader == NO_SIDE)
        text_add(text, "If it ended now, it would be a draw.");
    else
        words_format(text, "If it ended now, %s would win.", side_name(standing->start, leader));
}

static const char *name_of(const Standing *standing, const Trait *place) {
    return standing->battle->scenario->places[place->where.place].shown_name;
}

// `wholly on the hill`, or `within 3" of the fort`.
static void write_whereabouts(Text *text, const Standing *standing, const Trait *place) {
    const PlaceView *view = place_called(standing->start, name_of(standing, place));
    if (place->kind == TRAIT_ON) text_add(text, "wholly ");
    if (place->kind == TRAIT_NEAR_PLACE)
        words_format(text, "within %s of %s",
                     as_length(place->distance, standing->start->measure).text,
                     name_of(standing, place));
    else if (view)
        words_whereabouts(text, view);
    else
        words_format(text, "at %s", name_of(standing, place));
}

// `Red1 and Red2`. Returns how many there are.
static int write_those(Text *text, const Battle *battle, const Trait *place,
                       bool (*test)(const Battle *, const Trait *, UnitId)) {
    UnitId found[MAX_UNITS];
    int count = 0;
    for (int i = 0; i < battle->everyone.count; i++)
        if (test(battle, place, battle->everyone.ids[i])) found[count++] = battle->everyone.ids[i];
    for (int i = 0; i < count; i++) {
        words_join(text, i, count);
        unit_write_id(text, battle->scenario, found[i]);
    }
    return count;
}

static void write_place(Text *text, const Standing *standing, const Trait *place) {
    const Battle *battle = standing->battle;
    Side holder = standing_holder(standing, place);
    if (is_claimable(battle, place)) {
        words_format(text, "%s has claimed %s.", holder == NO_SIDE ? "Nobody" : side_word(holder),
                     name_of(standing, place));
        return;
    }
    int count = write_those(text, battle, place, counts_for);
    text_add(text, count == 0 ? "No unit is " : count == 1 ? " is " : " are ");
    write_whereabouts(text, standing, place);
    if (count > 0 && place->kind == TRAIT_ON)
        text_format(text, ", so %s holds it",
                    holder == NO_SIDE ? "neither side" : side_word(holder));
    size_t end = text->length + 1;
    text_add(text, ". ");
    count = write_those(text, battle, place, falls_short);
    if (count == 0)
        text_truncate(text, end);
    else
        text_format(text, " %s only partly there, and %s not count.", count == 1 ? "is" : "are",
                    count == 1 ? "does" : "do");
}

static int count_in(const Battle *battle, Side side, Census census) {
    Scope scope = scope_of(battle, side);
    Condition all = {.census = census, .units.whose = WHOSE_OURS};
    for (int type = 0; type < battle->rules->type_count; type++)
        bits_add(&all.units.types, (unsigned)type);
    return condition_count(&scope, &all);
}

static void write_fate(Text *text, const Battle *battle, UnitId id) {
    static const char *const FATES[] = {[UNIT_WAITING] = "is yet to come",
                                        [UNIT_ON_TABLE] = "is still on the table",
                                        [UNIT_ELIMINATED] = "is eliminated",
                                        [UNIT_LEFT] = "has left the table",
                                        [UNIT_DUMMY] = "was a dummy"};
    unit_write_id(text, battle->scenario, id);
    if (unit_name(battle, id)) words_format(text, " (%s)", unit_name(battle, id));
    text_format(text, " %s.", FATES[unit_of(battle, id)->status]);
}

void standing_write_facts(Text *text, const Standing *standing, char between) {
    const Battle *battle = standing->battle;
    const Army *armies = battle->scenario->armies;
    for (int id = 0; id < battle->rules->attribute_count; id++) {
        const Attribute *score = &battle->rules->attributes[id];
        if (!bits_has(&standing->scores, (unsigned)id)) continue;
        size_t start = text->length;
        words_format(text, "%s: Red %d, Blue %d.", score->name,
                     *counter_of(battle, score, NO_UNIT, RED),
                     *counter_of(battle, score, NO_UNIT, BLUE));
        words_capitalise(text, start);
        text_add_char(text, between);
    }
    for (int i = 0; i < standing->place_count; i++) {
        write_place(text, standing, &standing->places[i]);
        text_add_char(text, between);
    }
    for (UnitId id = 0; id < battle->state->unit_count; id++) {
        if (!bits_has(&standing->named, (unsigned)id)) continue;
        write_fate(text, battle, id);
        text_add_char(text, between);
    }
    if (standing->leavers)
        text_format(text, "Units that have left the table: Red %d, Blue %d.%c",
                    count_in(battle, RED, CENSUS_LEFT), count_in(battle, BLUE, CENSUS_LEFT),
                    between);
    if (standing->losses)
        text_format(text, "Units lost: Red %d of %d, Blue %d of %d.%c",
                    count_in(battle, RED, CENSUS_LOST), armies[RED].unit_count,
                    count_in(battle, BLUE, CENSUS_LOST), armies[BLUE].unit_count, between);
    if (standing->shares)
        text_format(text, "Share of the army lost: Red %s%%, Blue %s%%.%c",
                    as_decimal(100 * share_lost(battle, RED), 1).text,
                    as_decimal(100 * share_lost(battle, BLUE), 1).text, between);
}

void standing_write_counters(Text *text, const Battle *battle, Side side) {
    const Rules *rules = battle->rules;
    size_t start = text->length;
    int budget = side != NO_SIDE && side == battle->state->side ? battle->state->budgets[side] : 0;
    if (budget > 0) words_count(text, budget, rules->counts_orders ? "order" : "unit");
    if (budget > 0) text_add(text, rules->counts_orders ? " left" : " may act");
    for (const Attribute *it = rules->attributes; it < rules->attributes + rules->attribute_count;
         it++) {
        if (it->hidden || it->holder != (side == NO_SIDE ? HELD_BY_GAME : HELD_BY_SIDE)) continue;
        if (text->length > start) text_add(text, ", ");
        words_amount(text, *counter_of(battle, it, NO_UNIT, side), it->name);
    }
}

void standing_write_footing(Text *text, const Standing *standing, UnitId unit) {
    const Battle *battle = standing->battle;
    for (int i = 0; i < standing->place_count && text->length == 0; i++) {
        const Trait *place = &standing->places[i];
        if (unit_of(battle, unit)->status != UNIT_ON_TABLE || is_claimable(battle, place)) continue;
        bool counts = counts_for(battle, place, unit);
        if (!counts && !falls_short(battle, place, unit)) continue;
        text_add(text, counts ? "It ends " : "It is not ");
        write_whereabouts(text, standing, place);
        text_add(text, counts ? "." : ", so it will not count there.");
    }
}
