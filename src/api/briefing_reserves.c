// What a player is told of the units that are yet to come.
#include "api/briefing.h"
#include "present/words.h"

static void write_entry(Text *text, const Scenario *scenario, const Entry *entry) {
    if (entry->column) {
        text_format(text, "in column on %s", scenario->places[entry->zone].shown_name);
    } else if (entry->kind == ENTRY_DEPLOY) {
        text_add(text, "wholly within ");
        if (entry->within > 0)
            text_format(text, "%s of ", as_length(entry->within, scenario->measure).text);
        text_add(text, scenario->places[entry->zone].shown_name);
        if (!entry->facing_fixed) return;
        text_add(text, ", facing ");
        words_direction(text, entry->facing);
    } else if (entry->kind == ENTRY_POINT) {
        if (entry->zone != NO_PLACE)
            text_format(text, "by %s ", scenario->places[entry->zone].shown_name);
        text_add(text, "at ");
        words_point(text, entry->point, scenario->measure);
        text_format(text, " on %s", scenario->places[entry->edge].shown_name);
    } else {
        text_format(text, "anywhere along %s", scenario->places[entry->edge].shown_name);
    }
}

void briefing_write_due(Text *text, const Battle *battle, UnitId unit) {
    const Entry *entry = unit_entry(battle, unit);
    if (entry->ways && entry->signal) {
        text_format(text, "%s %s", entry->is_certain ? "Due" : "To be diced for",
                    entry->signal_text);
        return;
    }
    if (entry->ways) {
        text_format(text, "To be diced for from turn %d", entry->turn);
        return;
    }
    if (entry->kind == ENTRY_DEPLOY && entry->turn == 0)
        text_add(text, "To deploy ");
    else if (entry->turn <= battle->state->turn)
        text_add(text, "Due now, ");
    else
        text_format(text, "Due on turn %d, ", entry->turn);
    write_entry(text, battle->scenario, entry);
}

// A side's units that are yet to come, in order.
typedef struct {
    UnitId ids[MAX_UNITS_A_SIDE];
    int count;
} Reserves;

static Reserves reserves_of(const Battle *battle, Side side) {
    Reserves reserves = {.count = 0};
    for (UnitId id = 0; id < battle->state->unit_count; id++)
        if (unit_side(battle->scenario, id) == side && unit_of(battle, id)->status == UNIT_WAITING)
            reserves.ids[reserves.count++] = id;
    return reserves;
}

// A line for the units from `first` on that come on together. Returns how many they are.
static int write_group(Text *text, const Battle *battle, const Reserves *reserves, int first) {
    const UnitId *ids = reserves->ids + first;
    const Entry *entry = unit_entry(battle, ids[0]);
    int count = 1;
    while (first + count < reserves->count && unit_entry(battle, ids[count]) == entry) count++;
    briefing_write_due(text, battle, ids[0]);
    text_add(text, ": ");
    for (int i = 0; i < count; i++) {
        words_join(text, i, count);
        briefing_write_unit(text, battle, ids[i]);
    }
    text_add(text, ".\n");
    return count;
}

void briefing_write_reserves(Text *text, const Battle *battle, Side side) {
    Reserves reserves = reserves_of(battle, side);
    for (int i = 0; i < reserves.count;) i += write_group(text, battle, &reserves, i);
}

static bool would_accept(const Game *game, const Text *line) {
    Order order;
    return game_can_read_order(game, text_string(line), &order) &&
           battle_preview(game->battle, &order).refusal.kind == REFUSED_NOTHING;
}

// Where the unit would come on by itself, and `further` ahead of that.
static void write_arrival(Text *line, const Battle *battle, UnitId unit, Length further) {
    const Entry *entry = unit_entry(battle, unit);
    Order order;
    order_start(&order, ORDER_MANOEUVRE, unit);
    Box end = battle_preview(battle, &order).end;
    unit_write_id(line, battle->scenario, unit);
    if (entry->column) {
        text_format(line, " deploy on %s", battle->scenario->places[entry->zone].shown_name);
        return;
    }
    if (entry->kind == ENTRY_DEPLOY) {
        text_add(line, " deploy at ");
    } else if (type_of(battle, unit)->turning.free_moving) {
        text_add(line, " move to ");
    } else {
        text_format(line, " advance %s",
                    as_length(2 * end.half_depth + further, battle->scenario->measure).text);
        return;
    }
    words_point(line, box_point(&end, 0, further), battle->scenario->measure);
}

// An example that would be accepted, if a simple one can be found.
static void write_example(Text *text, const Game *game, UnitId unit) {
    enum { TRIES = 7 };
    Text line = {0};
    for (int i = 0; i < TRIES; i++) {
        text_truncate(&line, 0);
        write_arrival(&line, game->battle, unit,
                      alternate(i) * type_of(game->battle, unit)->move / 12);
        if (!would_accept(game, &line)) continue;
        text_format(text, "For example: `%s`. ", text_string(&line));
        break;
    }
    text_free(&line);
}

static void write_how_to_choose(Text *text, const Battle *battle, const Reserves *reserves,
                                UnitId due) {
    for (int i = reserves->count - 1; i >= 0; i--) {
        Order order;
        order_start(&order, ORDER_CHOOSE, due);
        order.type = unit_of(battle, reserves->ids[i])->type;
        if (order.type == unit_of(battle, due)->type ||
            battle_preview(battle, &order).refusal.kind != REFUSED_NOTHING)
            continue;
        text_add(text, "To choose another of those yet to come, first say `");
        unit_write_id(text, battle->scenario, due);
        text_format(text, " is %s`.\n", battle->rules->types[order.type].name);
        return;
    }
}

void briefing_write_arrivals(Text *text, const Game *game) {
    const Battle *battle = game->battle;
    Reserves reserves = reserves_of(battle, game_side(game));
    int first = 0;
    while (first < reserves.count && !unit_is_due(battle, reserves.ids[first])) first++;
    if (first == reserves.count) return;
    UnitId due = reserves.ids[first];
    briefing_write_reserves(text, battle, game_side(game));
    write_example(text, game, due);
    text_format(text, "At `end`, any that are left %s.\n",
                unit_entry(battle, due)->kind == ENTRY_DEPLOY ? "are placed for you"
                                                              : "come straight on");
    write_how_to_choose(text, battle, &reserves, due);
}
