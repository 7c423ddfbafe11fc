#include "study/improve/phrasing.h"

#include "base/hash.h"
#include "language/conditions/descriptions.h"
#include "rules/special.h"
#include "rules/where.h"

#include <string.h>

enum { MOST_IN_A_SET = 8 * sizeof(Bits) };

// One sentence as it is being written.
typedef struct {
    Text *text;
    Phrasebook *book;
    Topic topic;
    int objective, ground, position; // The last that was named, or -1.
    Bits named;                      // Types, by `$Y`.
    int exception;                   // A type, or -1.
} Phrasing;

int draw_lot(Phrasebook *book, int count) {
    book->lots = hash_add(book->lots, 1);
    return hash_pick(book->lots, count);
}

static int count_members(const Bits *set) {
    int count = 0;
    for (unsigned i = 0; i < MOST_IN_A_SET; i++) count += bits_has(set, i);
    return count;
}

// Mostly the preferred one, if that is a member. -1 if the set is empty.
static int draw_member(Phrasebook *book, const Bits *set, int preferred) {
    if (preferred >= 0 && preferred < MOST_IN_A_SET && bits_has(set, (unsigned)preferred) &&
        draw_lot(book, 4) > 0)
        return preferred;
    int skip = draw_lot(book, count_members(set));
    for (int i = 0; i < MOST_IN_A_SET; i++)
        if (bits_has(set, (unsigned)i) && skip-- == 0) return i;
    return -1;
}

static void list_places(Phrasebook *book, Arena *arena) {
    const Scenario *scenario = book->scenario;
    Where objectives = scenario_objectives(scenario, arena);
    PlaceId id;
    for (int cursor = 0; (id = where_next(scenario, &objectives, &cursor)) != NO_PLACE;)
        if (id < MOST_IN_A_SET) bits_add(&book->objectives, (unsigned)id);
    for (int i = 0; i < fewer(scenario->place_count, MOST_IN_A_SET); i++) {
        const Place *place = &scenario->places[i];
        if (place->role == PLACE_POSITION) bits_add(&book->positions, (unsigned)i);
        if (place->role != PLACE_TERRAIN || place->path) continue;
        Bits admitted = book->types[book->side];
        bits_remove_all(&admitted, &scenario->rules->terrain_kinds[place->kind].barred);
        if (bits_any(&admitted)) bits_add(&book->ground, (unsigned)i);
    }
}

Phrasebook phrasebook_make(const Scenario *scenario, Side side, uint64_t seed, Arena *arena) {
    Phrasebook book = {.scenario = scenario, .side = side, .lots = hash_add(seed, side)};
    for (Side each = RED; each < SIDE_COUNT; each++) {
        const Army *army = true_army(&scenario->armies[each]);
        for (int roll = 0; roll < army_rolls(army); roll++)
            for (int i = 0; i < army->unit_count; i++) {
                TypeId type = army_recruit(army, roll, i).type;
                bits_add(&book.types[each], (unsigned)type);
                Length move = scenario->rules->types[type].move;
                if (each == side) book.stride += move / army->unit_count / army_rolls(army);
            }
        for (int i = 0; i < scenario->special_count; i++)
            book.may_leave[each] |=
                scenario->special[i].kind == SPECIAL_EXIT &&
                scenario->special[i].units.whose != (each == RED ? WHOSE_BLUE : WHOSE_RED);
    }
    list_places(&book, arena);
    return book;
}

static bool write_type(const Phrasing *phrasing, const char *before, int type) {
    if (type >= 0)
        text_format(phrasing->text, "%s%s", before,
                    phrasing->book->scenario->rules->types[type].name);
    return type >= 0;
}

static bool write_another_type(Phrasing *phrasing) {
    Bits types = phrasing->book->types[phrasing->book->side];
    bits_remove_all(&types, &phrasing->named);
    int type = draw_member(phrasing->book, &types, phrasing->topic.type);
    if (type >= 0) bits_add(&phrasing->named, (unsigned)type);
    return write_type(phrasing, "", type);
}

// `unit`, a type that suits the job, or `unit` with an exception to come.
static bool write_troops(Phrasing *phrasing, char letter) {
    Phrasebook *book = phrasing->book;
    Bits suited = book->types[book->side];
    Bits shooters = {{0}};
    for (unsigned i = 0; i < (unsigned)book->scenario->rules->type_count; i++) {
        const UnitType *type = &book->scenario->rules->types[i];
        if (type->range > 0 && bits_has(&suited, i)) bits_add(&shooters, i);
        if (letter == 'S' ? type->range <= 0 : letter == 'M' && !type->fights)
            bits_remove(&suited, i);
    }
    int count = count_members(&suited);
    int form = draw_lot(book, 8);
    phrasing->exception = -1;
    if (form < (phrasing->topic.type == NO_TYPE ? 2 : 5) || count < 2)
        return write_type(phrasing, "", draw_member(book, &suited, phrasing->topic.type));
    text_add(phrasing->text, "unit");
    if (letter != 'S' && form >= 6)
        phrasing->exception = draw_member(book, form == 6 ? &shooters : &suited, -1);
    return true;
}

static bool write_place(const Phrasing *phrasing, const Bits *places, int *named) {
    if (*named < 0) *named = draw_member(phrasing->book, places, phrasing->topic.place);
    if (*named >= 0) text_add(phrasing->text, phrasing->book->scenario->places[*named].name);
    return *named >= 0;
}

// A round number in the table's own unit.
static void write_distance(Text *text, Phrasebook *book) {
    static const double MOVES[] = {0.5, 0.75, 1, 1.5, 2, 3};
    Measure measure = book->scenario->measure;
    Length step = measure_size(measure) * (measure == IN_INCHES        ? 3
                                           : measure == IN_CENTIMETRES ? 5
                                                                       : 50);
    Length length = book->stride * MOVES[draw_lot(book, sizeof MOVES / sizeof *MOVES)];
    length_write(text, step * greatest(round(length / step), 1), measure);
}

static bool write_pattern(Phrasing *phrasing, const char *pattern, const char *end);

static bool write_words(Phrasing *phrasing, const char *pattern) {
    return write_pattern(phrasing, pattern, pattern + strlen(pattern));
}

static bool write_letter(Phrasing *phrasing, char letter) {
    static const char *const AHEAD[EDGE_COUNT] = {"south", "west", "north", "east"};
    Phrasebook *book = phrasing->book;
    const Scenario *scenario = book->scenario;
    Side enemy = other_side(book->side);
    switch (letter) {
    case 'X': (void)write_type(phrasing, " except ", phrasing->exception); return true;
    case 'Y': return write_another_type(phrasing);
    case 'E': return write_words(phrasing, "enemy{|||| $F}");
    case 'F':
        return write_type(phrasing, "",
                          draw_member(book, &book->types[enemy], phrasing->topic.enemy_type));
    case 'O': return write_place(phrasing, &book->objectives, &phrasing->objective);
    case 'P':
        if (phrasing->ground < 0 && draw_lot(book, 2))
            phrasing->ground = draw_member(book, &book->objectives, phrasing->topic.place);
        return write_place(phrasing, &book->ground, &phrasing->ground);
    case 'Z':
        phrasing->position = -1;
        return write_place(phrasing, &book->positions, &phrasing->position);
    case 'D': write_distance(phrasing->text, book); return true;
    case 'T':
        text_format(phrasing->text, "%d", 2 + draw_lot(book, fewer(scenario->turns, 20) * 3 / 4));
        return true;
    case 'L':
        text_format(phrasing->text, "%d", 2 + draw_lot(book, fewer(scenario->turns, 20) / 3));
        return true;
    case 'R':
        return write_words(phrasing, rules_roll_to_charge(scenario->rules)
                                         ? "that it has a {25|40|60}% chance to charge"
                                         : "that it can reach this move");
    case 'A': text_add(phrasing->text, AHEAD[scenario->armies[book->side].baseline]); return true;
    case 'V': return book->may_leave[book->side];
    case 'W': return book->may_leave[enemy];
    default: return write_troops(phrasing, letter);
    }
}

static bool write_pattern(Phrasing *phrasing, const char *pattern, const char *end) {
    for (; pattern < end; pattern++) {
        if (*pattern == '$') {
            if (!write_letter(phrasing, *++pattern)) return false;
        } else if (*pattern == '{') {
            const char *close = strchr(pattern, '}');
            int choices = 1;
            for (const char *at = pattern; at < close; at++) choices += *at == '|';
            const char *choice = pattern + 1;
            for (int skip = draw_lot(phrasing->book, choices); skip > 0; skip--)
                choice = strchr(choice, '|') + 1;
            if (!write_pattern(phrasing, choice, choice + strcspn(choice, "|}"))) return false;
            pattern = close;
        } else {
            text_add_char(phrasing->text, *pattern);
        }
    }
    return true;
}

bool pattern_fill(Text *text, Phrasebook *book, const char *pattern, Topic topic) {
    return write_words(&(Phrasing){text, book, topic, -1, -1, -1, {{0}}, -1}, pattern);
}
