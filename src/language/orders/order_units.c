// The units that an order names.
#include "language/orders/order_reader.h"
#include "language/scenarios/recruits.h"

#include <string.h>

static bool parse_named_unit(OrderReader *reader, UnitId *unit) {
    Parser *parser = &reader->parser;
    const Token *first = parser->at + next_is(parser, "the");
    int longest = 0;
    int bearers = 0;
    for (UnitId id = 0; reader->names.name_of && id < scenario_unit_count(reader->scenario); id++) {
        const char *name = reader->names.name_of(reader->names.context, id);
        int length = name ? tokens_spell(first, parser->end, name_key(parser->arena, name)) : 0;
        if (length == 0 || length < longest) continue;
        bearers = length == longest ? bearers + 1 : 1;
        longest = length;
        *unit = id;
    }
    if (bearers > 1)
        return refuse(parser, first, "Several units have that name. Give the number, as in Red1.");
    if (longest > 0) parser->at = first + longest;
    return longest > 0;
}

// Maps mark units as `R1` and `B2`, but a scenario may call its places so.
bool parse_unit(OrderReader *reader, UnitId *unit) {
    static const char *const SIDES[] = {"red", "blue"};
    static const char *const INITIALS[] = {"r", "b"};
    Parser *parser = &reader->parser;
    const Token *start = parser->at;
    if (parse_joined_unit(parser, reader->scenario, SIDES, unit)) return true;
    if (parser->failed) return false;
    if (parse_named_unit(reader, unit)) return true;
    Parser trial = *parser;
    if (!take_term(&trial, TERM_PLACE) &&
        parse_joined_unit(parser, reader->scenario, INITIALS, unit))
        return true;
    if (parser->failed) return false;
    expect_thing(parser, A_UNIT);
    trial = *parser;
    Side side;
    double number;
    if (!parse_side(&trial, &side) || !take(&trial, "-|#?") || !parse_number(&trial, &number))
        return false;
    parser->at = trial.at;
    return number_unit(&reader->parser, reader->scenario, start, side, number, unit);
}

bool parse_line_of_units(OrderReader *reader) {
    Parser *parser = &reader->parser;
    Order *order = reader->order;
    if (!parse_unit(reader, &order->unit)) return false;
    for (UnitId last = order->unit, unit = last; next_is(parser, ",|and|&|to|-"); last = unit) {
        const Token *before = parser->at;
        bool range = next_is(parser, "to|-");
        parser->at += next_is(parser, ", and") ? 2 : 1;
        if (!parse_unit(reader, &unit)) return !back_to(parser, before) && !parser->failed;
        if (unit_side(reader->scenario, unit) != unit_side(reader->scenario, last))
            return refuse(parser, before + 1, "The units of a line must be of one side.");
        for (int id = range && last < unit ? last : unit;
             id <= (range && last > unit ? last : unit); id++)
            bits_add(&order->companions, (unsigned)id);
        bits_remove(&order->companions, (unsigned)order->unit);
    }
    return true;
}

// The very name that was typed is the best match, and one that differs in case or number the next.
static const Recruit *take_recruit(Parser *parser, const Army *army, const char *typed,
                                   TypeId type) {
    const Recruit *found = NULL;
    army = true_army(army);
    const char *key = name_key(parser->arena, typed);
    for (int i = 0; army->recruits && i < army->unit_count; i++) {
        const Recruit *recruit = &army->recruits[i];
        if (!recruit->name || (type != NO_TYPE && recruit->type != type)) continue;
        if (!strcmp(recruit->name, typed)) return recruit;
        if (!found && !strcmp(name_key(parser->arena, recruit->name), key)) found = recruit;
    }
    return found;
}

// A type's plain name will do for its variant, in an army that has only that.
static TypeId type_in_army(const Rulebook *book, const Army *army, TypeId type) {
    TypeId found = type;
    for (int i = army->unit_count - 1; army->recruits && i >= 0; i--) {
        const TypeDraft *draft = &book->types[army->recruits[i].type];
        if (army->recruits[i].type == type) return type;
        if (draft->options && draft->like == type) found = army->recruits[i].type;
    }
    return found;
}

bool parse_choice(OrderReader *reader) {
    Parser *parser = &reader->parser;
    Order *order = reader->order;
    const Token *start = parser->at;
    const Army *army = &reader->scenario->armies[unit_side(reader->scenario, order->unit)];
    const Recruit *recruit =
        take_recruit(parser, army, tokens_string(parser->arena, start, parser->end), NO_TYPE);
    order->kind = ORDER_CHOOSE;
    Enlistment unit;
    if (take(parser, "a?") && parse_enlistment(parser, &unit) &&
        (!recruit || parser->at == parser->end)) {
        order->type = enlistment_type(parser->book, &unit);
        if (order->type != NO_TYPE) order->type = type_in_army(parser->book, army, order->type);
        recruit = unit.name ? take_recruit(parser, army, unit.name, order->type) : NULL;
        if (order->type == NO_TYPE || (unit.name && !recruit))
            return refuse(parser, start, "The army has no such unit.");
    }
    if (!recruit) return order->type != NO_TYPE;
    order->type = recruit->type;
    order->name = recruit->name;
    parser->at = parser->end;
    return true;
}
