#include "present/words.h"

#include "base/number.h"
#include "geometry/angle.h"
#include "geometry/polygon.h"
#include "present/characters.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *const COMPASS[] = {"north", "north-east", "east", "south-east",
                                      "south", "south-west", "west", "north-west"};

const char *side_name(const StartEvent *start, Side side) {
    return is_given(start->side_names[side]) ? start->side_names[side] : side_word(side);
}

const char *place_name(const PlaceView *place) {
    return place->shown_name ? place->shown_name : place->name;
}

const PlaceView *place_called(const StartEvent *start, const char *name) {
    for (int i = 0; name && i < start->place_count; i++)
        if (strcmp(name, place_name(&start->places[i])) == 0) return &start->places[i];
    return NULL;
}

const PlaceView *place_holding(const StartEvent *start, const Box *box) {
    const PlaceView *smallest = NULL;
    double least_area = INFINITY;
    for (int i = 0; i < start->place_count; i++) {
        const PlaceView *place = &start->places[i];
        Polygon outline = polygon_over(place->outline, place->outline_count);
        if (!polygon_holds_box(&outline, box) || polygon_area(&outline) > least_area) continue;
        smallest = place;
        least_area = polygon_area(&outline);
    }
    return smallest;
}

bool place_holds_box(const PlaceView *place, const Box *box) {
    Polygon outline = polygon_over(place->outline, place->outline_count);
    return polygon_holds_box(&outline, box);
}

Vec place_middle(const PlaceView *place) {
    Polygon outline = polygon_over(place->outline, place->outline_count);
    return polygon_middle(&outline);
}

const char *face_word(Face face) {
    if (face == FACE_FRONT) return "front";
    return face == FACE_REAR ? "rear" : "flank";
}

static int whole_bearing(Vec direction) { return (int)(bearing(direction) + 0.5) % 360; }

static int nearest_right_angle(int degrees) { return (degrees + 45) / 90 * 90; }

static const char *compass_word(int degrees) { return COMPASS[(degrees + 360) / 45 % 8]; }

const char *edge_behind(Vec facing) {
    return compass_word(nearest_right_angle(whole_bearing(facing)) + 180);
}

bool directions_agree(Vec a, Vec b) { return fabs(angle_between(a, b)) < 0.5; }

bool is_compass_point(Vec direction) { return whole_bearing(direction) % 45 == 0; }

void words_format(Text *text, const char *pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    for (; *pattern; pattern++) {
        if (*pattern != '%' || *++pattern == '%') {
            text_add_char(text, *pattern);
        } else if (*pattern == 's') {
            characters_add_plain(text, va_arg(arguments, const char *));
        } else if (*pattern == 'd') {
            text_format(text, "%d", va_arg(arguments, int));
        } else {
            if (strncmp(pattern, PRIu64, strlen(PRIu64)) != 0) abort();
            text_format(text, "%" PRIu64, va_arg(arguments, uint64_t));
            pattern += strlen(PRIu64) - 1;
        }
    }
    va_end(arguments);
}

ShortText short_text(const char *pattern, ...) {
    ShortText made;
    va_list arguments;
    va_start(arguments, pattern);
    (void)vsnprintf(made.text, sizeof made.text, pattern, arguments);
    va_end(arguments);
    return made;
}

static ShortText short_text_take(Text *text) {
    ShortText taken = short_text("%s", text_string(text));
    text_free(text);
    return taken;
}

ShortText as_fixed(double number, int decimals) {
    Text text = {0};
    number_write_fixed(&text, number, decimals);
    return short_text_take(&text);
}

ShortText as_decimal(double number, int decimals) {
    Text text = {0};
    number_write(&text, number, decimals);
    return short_text_take(&text);
}

ShortText as_length(Length length, Measure measure) {
    Text text = {0};
    length_write(&text, length, measure);
    return short_text_take(&text);
}

ShortText as_count(int count, const char *noun) {
    Text text = {0};
    words_count(&text, count, noun);
    return short_text_take(&text);
}

ShortText as_spelled(int count, const char *noun) {
    Text text = {0};
    words_count_spelled(&text, count, noun);
    return short_text_take(&text);
}

void words_id(Text *text, const UnitView *unit) {
    text_format(text, "%s%d", side_word(unit->side), unit->number);
}

void words_unit(Text *text, const UnitView *unit) {
    words_id(text, unit);
    if (unit->name)
        words_format(text, " (%s, %s)", unit->name, unit->type);
    else
        words_format(text, " (%s)", unit->type);
}

void words_side(Text *text, const StartEvent *start, Side side) {
    text_add(text, side_word(side));
    if (strcmp(side_name(start, side), side_word(side)) != 0)
        words_format(text, " (%s)", side_name(start, side));
}

int units_like(const UnitView *units, int count, int index) {
    if (units[index].name) return 1;
    int size = 0;
    for (int i = 0; i < count; i++) {
        if (units[i].name || strcmp(units[i].type, units[index].type) != 0) continue;
        if (is_models(&units[i]) && units[i].bases != units[index].bases) continue;
        if (i < index) return 0;
        size++;
    }
    return size;
}

void words_troops(Text *text, const UnitView *unit) {
    if (unit->name) words_format(text, "%s (", unit->name);
    if (is_models(unit) && unit->bases > 1) text_format(text, "%d ", unit->bases);
    characters_add_plain(text, unit->type);
    if (unit->name) text_add_char(text, ')');
}

// Counting units, and not troops, is right whether a type's name is singular or plural. Models
// are counted as the scenario counts them.
static void write_group(Text *text, const UnitView *unit, int size, bool first) {
    if (unit->symbol == SYMBOL_BLIND) {
        words_count_spelled(text, size, "blind");
        return;
    }
    bool is_one_figure = unit->symbol == SYMBOL_HERO || unit->symbol == SYMBOL_WIZARD;
    if (is_one_figure && size == 1 && !first && !is_models(unit)) {
        text_add(text, "the ");
    } else if (!is_models(unit) || (size > 1 && unit->bases > 1)) {
        words_count_spelled(text, size, first || is_models(unit) ? "unit" : NULL);
        text_add(text, " of ");
    } else if (unit->bases <= 1) {
        text_format(text, size > 1 ? "%d × " : "%d ", size);
    }
    words_troops(text, unit);
}

void words_army(Text *text, const UnitView *units, int count) {
    int groups = 0;
    int written = 0;
    for (int i = 0; i < count; i++) groups += units_like(units, count, i) > 0;
    for (int i = 0; i < count; i++) {
        int size = units_like(units, count, i);
        if (size == 0 || units[i].name) continue;
        words_join(text, written, groups);
        write_group(text, &units[i], size, written++ == 0);
    }
    for (int i = 0; i < count; i++) {
        if (!units[i].name) continue;
        words_join(text, written++, groups);
        words_troops(text, &units[i]);
    }
    if (count == 0) text_add(text, "no units");
}

static void write_noun(Text *text, int count, const char *noun) {
    if (noun) text_format(text, " %s%s", noun, count == 1 ? "" : "s");
}

void words_count(Text *text, int count, const char *noun) {
    if (count == 0)
        text_add(text, "no");
    else
        text_format(text, "%d", count);
    write_noun(text, count, noun);
}

void words_count_spelled(Text *text, int count, const char *noun) {
    static const char *const NUMBERS[] = {"one",   "two",   "three", "four", "five",   "six",
                                          "seven", "eight", "nine",  "ten",  "eleven", "twelve"};
    if (count < 1 || count > 12) {
        words_count(text, count, noun);
        return;
    }
    text_add(text, NUMBERS[count - 1]);
    write_noun(text, count, noun);
}

void words_join(Text *text, int index, int count) {
    if (index > 0) text_add(text, index == count - 1 ? " and " : ", ");
}

void words_direction(Text *text, Vec direction) {
    int degrees = whole_bearing(direction);
    if (!is_compass_point(direction)) {
        int cardinal = nearest_right_angle(degrees);
        text_format(text, "%d° %s of ", abs(degrees - cardinal),
                    compass_word(degrees > cardinal ? cardinal + 90 : cardinal - 90));
        degrees = cardinal;
    }
    text_add(text, compass_word(degrees));
}

void words_point(Text *text, Vec point, Measure measure) {
    Length unit = measure_size(measure);
    words_format(text, "(%s, %s)", as_decimal(point.x / unit, 1).text,
                 as_decimal(point.y / unit, 1).text);
}

void words_whereabouts(Text *text, const PlaceView *place) {
    Look look = place->look;
    bool on_top = place->kind && (look == LOOK_HILL || look == LOOK_ROAD || look == LOOK_BRIDGE);
    words_format(text, "%s %s", on_top ? "on" : "in", place_name(place));
}

void words_condition(Text *text, const UnitView *unit) {
    if (is_models(unit) ? unit->full_bases > 1 : unit->has_bases) {
        words_count(text, unit->bases, base_word(unit));
        if (unit->hits != 0)
            words_format(text, " and %s", as_count(unit->hits, hit_word(unit)).text);
    } else if (unit->hits > unit->hits_a_base || unit->hits_a_base == MAX_HITS) {
        words_count(text, unit->hits, hit_word(unit));
    } else if (unit->hits_a_base == 1 && unit->hits == 0) {
        text_add(text, "unharmed");
    } else if (is_models(unit)) {
        words_format(text, "%d of %s left", unit->hits_a_base - unit->hits,
                     as_count(unit->hits_a_base, hit_word(unit)).text);
    } else {
        words_format(text, "%d of %s", unit->hits,
                     as_count(unit->hits_a_base, hit_word(unit)).text);
    }
}

void words_amount(Text *text, int count, const char *name) {
    text_format(text, count == 0 ? "no " : "%d ", count);
    const char *plural = count == 1 ? strrchr(name, 's') : NULL;
    if (!plural || plural - name < 2 || (plural[1] && plural[1] != ' ') || strchr("su", plural[-1]))
        plural = NULL;
    Text noun = {0};
    text_add_bytes(&noun, name, plural ? (size_t)(plural - name) : strlen(name));
    if (plural) text_add(&noun, plural + 1);
    characters_add_plain(text, text_string(&noun));
    text_free(&noun);
}

void words_named_roll(Text *text, Roll roll, const char *name) {
    if (roll.count == 0) {
        words_amount(text, roll.bonus, name);
    } else {
        roll_write(text, roll);
        words_format(text, " %s", name);
    }
    if ((roll.count > 0 || roll.bonus != 1) && name[strlen(name) - 1] != 's')
        text_add_char(text, 's');
}

void words_readings(Text *text, const UnitView *unit, bool of_states) {
    for (int i = 0; i < unit->reading_count; i++) {
        const CounterView *reading = &unit->readings[i];
        if (reading->is_state != of_states || reading->value == 0) continue;
        if (text->length > 0) text_add(text, ", ");
        if (of_states)
            characters_add_plain(text, reading->name);
        else
            words_amount(text, reading->value, reading->name);
    }
}

void words_standing(Text *text, const UnitView *unit) {
    words_condition(text, unit);
    words_readings(text, unit, true);
    words_readings(text, unit, false);
}

void words_table(Text *text, const StartEvent *start) {
    words_format(text, "%s by %s", as_length(start->width, start->measure).text,
                 as_length(start->depth, start->measure).text);
}

void words_player(Text *text, const StartEvent *start, Side side) {
    const char *player = start->players[side];
    characters_add_plain(text, strcmp(player, "human") == 0 ? "a person" : player);
}

void words_rules(Text *text, const StartEvent *start) {
    characters_add_plain(text, start->rules);
    if (start->house_count > 0) text_add(text, ", with ");
    for (int i = 0; i < start->house_count; i++) {
        words_join(text, i, start->house_count);
        characters_add_plain(text, start->house_rules[i]);
    }
}

void words_result(Text *text, const StartEvent *start, Side winner) {
    text_add(text, winner == NO_SIDE ? "A draw" : "Victory for ");
    if (winner != NO_SIDE) characters_add_plain(text, side_name(start, winner));
}

void words_sentence(Text *text, const char *sentence) {
    characters_add_plain(text, sentence);
    if (*sentence && !strchr(".!?", sentence[strlen(sentence) - 1])) text_add_char(text, '.');
}

void words_capitalise(Text *text, size_t offset) {
    if (offset >= text->length) return;
    char *letter = &text->characters[offset];
    if (*letter >= 'a' && *letter <= 'z') *letter = (char)(*letter - 'a' + 'A');
}

void words_value(Text *text, const Value *value, Measure measure) {
    if (value->form == VALUE_FLAG) {
        text_add(text, value->roll.bonus ? "yes" : "no");
    } else if (value->form == VALUE_LENGTH && value->roll.count == 0) {
        length_write(text, value->roll.bonus * value->pip, measure);
    } else if (value->form != VALUE_NONE) {
        roll_write(text, value->roll);
        if (value->form == VALUE_SCORE) text_add_char(text, '+');
        if (value->form == VALUE_LENGTH)
            words_format(text, " × %s", as_length(value->pip, measure).text);
    }
}
