// What a player is told while a game waits for him.
#include "api/briefing.h"

#include "api/common.h"
#include "battle/announce.h"
#include "present/json.h"
#include "present/narration.h"
#include "present/words.h"

static void write_unit(Text *text, const Battle *battle, UnitId unit) {
    UnitView view = unit_view(battle, unit);
    words_unit(text, &view);
}

static void write_dice_wanted(Text *text, const StGame *game) {
    static const char *const PURPOSES[] = {
        [ROLL_SHOOTING] = "the shooting of",
        [ROLL_MELEE] = "the melee of",
        [ROLL_SAVE] = "saves against",
        [ROLL_MORALE] = "the morale of",
    };
    const Battle *battle = game->game.battle;
    const DiceRequest *wanted = &battle->dice.wanted;
    text_add(text, game->faces.length ? "Roll another " : "Roll ");
    roll_write(text, (Roll){wanted->count - (int)game->faces.length, wanted->die, 0});
    if (wanted->purpose == ROLL_ARMY) {
        text_format(text, " for %s's army", side_word(unit_side(battle->scenario, wanted->unit)));
        return;
    }
    text_format(text, " for %s ", PURPOSES[wanted->purpose]);
    write_unit(text, battle, wanted->unit);
}

static void write_prompt(Text *text, const StGame *game) {
    const State *state = game->game.battle->state;
    if (game->game.waiting)
        write_dice_wanted(text, game);
    else if (state->stage == STAGE_FIGHT)
        text_format(text, "Turn %d, %s", state->turn, side_word(state->side));
    else if (state->stage == STAGE_DEPLOY)
        text_format(text, "Deploy %s", side_word(state->side));
    else
        text_add(text, state->stage == STAGE_OVER ? "The battle is over" : "Muster");
}

static void write_entry(Text *text, const Scenario *scenario, const Entry *entry) {
    if (entry->kind == ENTRY_DEPLOY) {
        text_add(text, "wholly within ");
        if (entry->within > 0) {
            length_write(text, entry->within, scenario->measure);
            text_add(text, " of ");
        }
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
    if (entry->kind == ENTRY_DEPLOY)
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
        write_unit(text, battle, ids[i]);
    }
    text_add(text, ".\n");
    return count;
}

static void write_reserves(Text *text, const Battle *battle, const Reserves *reserves) {
    for (int i = 0; i < reserves->count;) i += write_group(text, battle, reserves, i);
}

// An example that would be accepted, if a simple one can be found.
static void write_example(Text *text, const Game *game, UnitId unit) {
    const Scenario *scenario = game->setup->scenario;
    Order order;
    order_start(&order, ORDER_MANOEUVRE, unit);
    Preview preview = battle_preview(game->battle, &order);
    if (preview.refusal.kind != REFUSED_NOTHING) return;
    bool deploys = unit_entry(game->battle, unit)->kind == ENTRY_DEPLOY;
    Text line = {0};
    unit_write_id(&line, scenario, unit);
    text_add(&line, deploys ? " deploy at " : " move to ");
    words_point(&line, preview.end.centre, scenario->measure);
    Text ignored = {0};
    if (game_read_order(game, text_string(&line), &order, &ignored) &&
        battle_preview(game->battle, &order).refusal.kind == REFUSED_NOTHING)
        text_format(text, "For example: `%s`. ", text_string(&line));
    text_free(&ignored);
    text_free(&line);
}

static void write_how_to_choose(Text *text, const Battle *battle, const Reserves *reserves) {
    UnitId first = reserves->ids[0];
    for (int i = reserves->count - 1; i > 0; i--) {
        const UnitType *type = type_of(battle, reserves->ids[i]);
        if (type == type_of(battle, first)) continue;
        text_add(text, "To choose another of those yet to come, first say `");
        unit_write_id(text, battle->scenario, first);
        text_format(text, " is %s`.\n", type->name);
        return;
    }
}

static void write_choices(Text *text, const Game *game) {
    const Battle *battle = game->battle;
    const State *state = battle->state;
    Side side = game_side(game);
    if (side == NO_SIDE) return;
    if (state->stage == STAGE_DEPLOY)
        text_format(text, "%s to deploy.\n", side_word(side));
    else
        text_format(text, "%s to give orders, on turn %d of %d.\n", side_word(side), state->turn,
                    battle->scenario->turns);
    Reserves reserves = reserves_of(battle, side);
    if (reserves.count == 0 || !unit_is_due(battle, reserves.ids[0])) return;
    write_reserves(text, battle, &reserves);
    write_example(text, game, reserves.ids[0]);
    text_format(text, "At `end`, any that are left %s.\n",
                state->stage == STAGE_DEPLOY ? "are placed for you" : "come straight on");
    write_how_to_choose(text, battle, &reserves);
}

// NULL before the armies are mustered.
static const StartEvent *start_of(const Record *record) {
    for (int i = 0; i < record->count; i++)
        if (record->items[i].kind == ITEM_EVENT) return &record->items[i].event.start;
    return NULL;
}

static void write_units(Text *text, const Battle *battle, const StartEvent *start) {
    UnitView units[MAX_UNITS];
    int count = 0;
    for (UnitId id = 0; id < battle->state->unit_count; id++)
        if (unit_of(battle, id)->status == UNIT_ON_TABLE) units[count++] = unit_view(battle, id);
    narration_write_units(text, start, units, count);
    for (Side side = RED; side < SIDE_COUNT; side++) {
        Reserves reserves = reserves_of(battle, side);
        write_reserves(text, battle, &reserves);
    }
}

static void write_table(Text *text, const Scenario *scenario, const StartEvent *start) {
    narration_write_places(text, start);
    for (int i = 0; i < scenario->victory_count; i++) {
        text_add(text, i ? "" : "Victory:\n");
        text_add(text, "  ");
        words_sentence(text, scenario->victory[i].text);
        text_add_char(text, '\n');
    }
}

char *st_game_describe(const StGame *game, StTopic topic) {
    const Game *own = &game->game;
    const StartEvent *start = start_of(&own->record);
    Text text = {0};
    if (topic == ST_ABOUT_PROMPT)
        write_prompt(&text, game);
    else if (!start)
        text_add(&text, "The armies are yet to be mustered.\n");
    else if (topic == ST_ABOUT_CHOICES)
        write_choices(&text, own);
    else if (topic == ST_ABOUT_UNITS)
        write_units(&text, own->battle, start);
    else
        write_table(&text, own->setup->scenario, start);
    return hand_over(&text);
}

char *st_game_show_refusal(const StGame *game, const char *line, const char *why, StFormat format) {
    Text text = {0};
    if (format == ST_JSON)
        json_write_refusal(&text, game->game.battle->state->turn, line, why);
    else
        text_format(&text, "%s\n", why);
    return hand_over(&text);
}

char *st_game_show_undo(const StGame *game, StFormat format) {
    Text text = {0};
    const char *order = text_string(&game->game.undone);
    if (format != ST_JSON) {
        text_format(&text, "Took back `%s`.\n", order);
        return hand_over(&text);
    }
    Json json = json_start_line(&text);
    json_string(&json, "event", "undo");
    json_integer(&json, "turn", game->game.battle->state->turn);
    json_string(&json, "order", order);
    json_integer(&json, "events_kept", st_record_summarise(&game->game.record).events);
    json_end_line(&json);
    return hand_over(&text);
}
