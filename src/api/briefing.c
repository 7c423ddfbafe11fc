// The prompt, the table and the map, and the way to the rest of what a player is told.
#include "api/briefing.h"

#include "api/common.h"
#include "api/game_choices.h"
#include "api/standing.h"
#include "language/syntax/words.h"
#include "present/json/json.h"
#include "present/narration/map.h"
#include "present/narration/narration.h"
#include "present/words.h"
#include "rules/special.h"
#include "state/announce.h"

#include <string.h>

void briefing_write_unit(Text *text, const Battle *battle, UnitId unit) {
    UnitView view = unit_view(battle, unit);
    words_unit(text, &view);
}

static void write_dice_wanted(Text *text, const StGame *game) {
    const Battle *battle = game->game.battle;
    const DiceRequest *wanted = &battle->dice.wanted;
    const Order *order = &game->game.order;
    if (battle->dice.drawing.deck) {
        words_format(text, "Draw a card for %s from %s, and say which it is",
                     side_word(battle->dice.drawing.side == NO_SIDE ? wanted->side
                                                                    : battle->dice.drawing.side),
                     battle->dice.drawing.deck->name);
        return;
    }
    Purpose purpose = wanted->purpose;
    bool to_hit =
        battle->rules->units_are_models && (purpose == ROLL_SHOOTING || purpose == ROLL_MELEE);
    text_add(text, game->faces.length ? "Roll another " : "Roll ");
    roll_write(text, (Roll){st_game_dice_wanted(game).count, wanted->die, 0});
    text_format(text, " %s%s ", to_hit ? "to hit, " : "", PURPOSE_PHRASES[purpose].prompt);
    if (wanted->unit == NO_UNIT)
        text_add(text, side_word(wanted->side));
    else if (wanted->is_sides || purpose == ROLL_ARMY || purpose == ROLL_INITIATIVE)
        text_add(text, side_word(side_of(battle, wanted->unit)));
    else
        briefing_write_unit(text, battle, wanted->unit);
    if (purpose == ROLL_RULE && wanted->name) {
        words_format(text, ": %s", wanted->name);
        if (text_string(text)[text->length - 1] == '.') text_truncate(text, text->length - 1);
    }
    if (PURPOSE_PHRASES[purpose].target != TARGET_PROMPTED || order->unit != wanted->unit ||
        order->target == NO_UNIT)
        return;
    text_add(text, " at ");
    unit_write_id(text, battle->scenario, order->target);
}

static void write_turn(Text *text, const Battle *battle) {
    text_format(text, "Turn %d, %s", battle->state->turn, side_word(battle->state->side));
    if (battle->rules->phase_by_phase) text_format(text, ", %s phase", phase_name(battle));
}

static void write_prompt(Text *text, const StGame *game) {
    const State *state = game->game.battle->state;
    if (game->game.paused)
        text_format(text, "%s to choose", side_word(game->game.battle->choices.question->side));
    else if (game->game.waiting)
        write_dice_wanted(text, game);
    else if (state->stage == STAGE_FIGHT)
        write_turn(text, game->game.battle);
    else if (state->stage == STAGE_DEPLOY)
        text_format(text, "Deploy %s", side_word(state->side));
    else
        text_add(text, state->stage == STAGE_OVER ? "The battle is over" : "Muster");
}

// NULL before the armies are mustered.
static const StartEvent *start_of(const Record *record) {
    return record->event_count ? &record->events[0].start : NULL;
}

// Returns how many there are.
static int view_the_table(const Battle *battle, UnitView units[MAX_UNITS]) {
    for (int i = 0; i < battle->everyone.count; i++)
        units[i] = unit_view(battle, battle->everyone.ids[i]);
    return battle->everyone.count;
}

static void write_units(Text *text, const Battle *battle, const StartEvent *start) {
    UnitView units[MAX_UNITS];
    narration_write_units(text, start, units, view_the_table(battle, units));
    for (Side side = RED; side < SIDE_COUNT; side++) briefing_write_reserves(text, battle, side);
}

static void write_rule(Text *text, const char *heading, const char *sentence) {
    text_format(text, "%s  ", heading);
    words_sentence(text, sentence);
    text_add_char(text, '\n');
}

// One sentence may make two special rules in a row.
static void write_aims(Text *text, const Scenario *scenario) {
    int first = scenario->rules->restraint_count;
    for (int i = first; i < scenario->special_count; i++)
        if (i == first || scenario->special[i].text != scenario->special[i - 1].text)
            write_rule(text, i > first ? "" : "Special rules:\n", scenario->special[i].text);
    for (int i = 0; i < scenario->victory_count; i++)
        write_rule(text, i ? "" : "Victory:\n", scenario->victory[i].text);
}

static void write_standing(Text *text, const Battle *battle, const StartEvent *start) {
    Arena arena = {0};
    Standing standing = standing_of(battle, start, &arena);
    if (battle->state->stage != STAGE_OVER) {
        standing_write_verdict(text, &standing);
        text_add_char(text, ' ');
    }
    standing_write_facts(text, &standing, ' ');
    for (Side side = RED; side <= NO_SIDE; side++) {
        Text counters = {0};
        standing_write_counters(&counters, battle, side);
        if (counters.length)
            text_format(text, "%s has %s. ", side == NO_SIDE ? "The game" : side_word(side),
                        text_string(&counters));
        text_free(&counters);
    }
    if (text->length) text->characters[text->length - 1] = '\n';
    arena_free(&arena);
}

char *st_game_describe(const StGame *game, StTopic topic) {
    const Game *own = &game->game;
    const StartEvent *start = start_of(&own->record);
    Text text = {0};
    if (topic == ST_ABOUT_PROMPT)
        write_prompt(&text, game);
    else if (!start)
        text_add(&text, NOT_MUSTERED "\n");
    else if (topic == ST_ABOUT_CHOICES && own->paused)
        choice_write(&text, own);
    else if (topic == ST_ABOUT_CHOICES)
        briefing_write_choices(&text, own);
    else if (topic == ST_ABOUT_ORDERS)
        briefing_write_orders(&text, own);
    else if (topic == ST_ABOUT_UNITS)
        write_units(&text, own->battle, start);
    else if (topic == ST_ABOUT_AIMS)
        write_aims(&text, own->setup->scenario);
    else if (topic == ST_ABOUT_STANDING)
        write_standing(&text, own->battle, start);
    else
        narration_write_places(&text, start);
    return hand_over(&text);
}

// By its number in full, or as the map has it: `Red2` or `R2`.
static bool is_called(const UnitView *unit, const char *name) {
    Text id = {0};
    words_id(&id, unit);
    Word full = word_folded(text_string(&id), id.length);
    text_free(&id);
    Word typed = word_folded(name, strlen(name));
    const char *number = full.letters + strlen(side_word(unit->side));
    return strcmp(typed.letters, full.letters) == 0 ||
           (typed.letters[0] == full.letters[0] && strcmp(typed.letters + 1, number) == 0);
}

char *st_game_map(const StGame *game, const StMapView *view, char **problem) {
    const StartEvent *start = start_of(&game->game.record);
    if (!start) return fail_call(problem, NOT_MUSTERED);
    UnitView units[MAX_UNITS];
    int count = view_the_table(game->game.battle, units);
    MapView map = {view->columns, view->rows, view->colour, NULL};
    for (int i = 0; view->around && i < count; i++)
        if (is_called(&units[i], view->around)) map.around = &units[i];
    if (view->around && !map.around)
        return fail_call(problem, "No unit on the table is called %s.", view->around);
    Text text = {0};
    map_write(&text, start, units, count, map);
    return hand_over(&text);
}

char *st_game_suggest(const StGame *game, const char *line) {
    Arena arena = {0};
    const Game *own = &game->game;
    Suggestions found = order_suggest(&arena, own->setup->scenario, game_unit_names(own), line);
    Text text = {0};
    for (int i = 0; i < found.count; i++) {
        text_add_bytes(&text, line, found.offset);
        words_format(&text, "%s\n", found.items[i]);
    }
    arena_free(&arena);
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
        if (*order) text_format(&text, "Took back `%s`.\n", order);
        return hand_over(&text);
    }
    Json json = json_start_line(&text);
    json_string(&json, "event", "undo");
    json_integer(&json, "turn", game->game.battle->state->turn);
    json_string(&json, "order", order);
    json_integer(&json, "events_kept", game->game.record.event_count);
    json_end_line(&json);
    return hand_over(&text);
}
