// What a screen shows beside the table: whose turn it is, and the state of both armies.
#include "api/answer.h"
#include "api/briefing.h"
#include "api/standing.h"
#include "engine/previews/gesture.h"
#include "engine/previews/offers.h"
#include "engine/procedures/victory.h"
#include "present/words.h"
#include "state/announce.h"

#include <stdlib.h>

static bool has_orders_left(const Battle *battle, UnitId unit, Arena *arena) {
    if (unit_may_move(battle, unit)) return true;
    for (int phase = battle->state->phase; phase < battle->rules->phase_count; phase++)
        if (unit_may_act_in(battle, unit, phase)) return true;
    for (int i = 0; i < battle->everyone.count; i++)
        if (offers_against(battle, unit, battle->everyone.ids[i], arena).count > 0) return true;
    return false;
}

// Of the units that are due at one place, only the first is shown there.
static bool heads_its_queue(const Battle *battle, UnitId unit) {
    for (UnitId id = first_unit(battle->scenario, side_of(battle, unit)); id < unit; id++)
        if (unit_is_due(battle, id) && unit_entry(battle, id) == unit_entry(battle, unit))
            return false;
    return true;
}

static void write_when(Text *text, const Battle *battle, const Entry *entry) {
    if (entry->turn > battle->state->turn)
        text_format(text, entry->ways ? "From turn %d" : "Turn %d", entry->turn);
    else if (entry->ways && entry->signal)
        text_add(text, entry->signal_text);
    else if (entry->ways)
        text_add(text, "On a die roll");
    else
        text_add(text, entry->kind == ENTRY_DEPLOY ? "To deploy" : "Due now");
}

static void write_waiting(Answer *answer, const Battle *battle, UnitId unit, bool commanded) {
    Screen *screen = &answer->screen;
    briefing_write_due(&screen->words, battle, unit);
    screen_words(screen, "due");
    write_when(&screen->words, battle, unit_entry(battle, unit));
    screen_words(screen, "when");
    if (!commanded || !unit_is_due(battle, unit)) return;
    Order start = gesture_start(unit, NULL);
    UnitView view = unit_view(battle, unit);
    view.box = gesture_stance(battle, &start);
    screen_figure(screen, "waiting", &view);
    json_boolean(&screen->json, "first", heads_its_queue(battle, unit));
}

static bool is_in_a_phase(const Battle *battle) {
    return battle->rules->phase_by_phase && battle->state->stage == STAGE_FIGHT;
}

static void write_member(Answer *answer, const StGame *game, UnitId id) {
    static const char *const STATUSES[] = {[UNIT_WAITING] = "waiting",
                                           [UNIT_ON_TABLE] = "present",
                                           [UNIT_ELIMINATED] = "eliminated",
                                           [UNIT_LEFT] = "left",
                                           [UNIT_DUMMY] = "dummy"};
    Screen *screen = &answer->screen;
    const Battle *battle = game->game.battle;
    UnitView view = unit_view(battle, id);
    UnitStatus status = unit_of(battle, id)->status;
    bool commanded = st_game_status(game) == ST_WAITS_FOR_ORDER && view.side == battle->state->side;
    json_open_object(&screen->json, NULL);
    screen_identity(screen, &view);
    diagram_write_icon(&screen->words, &view);
    screen_words(screen, "icon");
    json_string(&screen->json, "status", STATUSES[status]);
    json_boolean(&screen->json, "inMelee", status == UNIT_ON_TABLE && view.in_melee);
    bool ready = commanded && has_orders_left(battle, id, &answer->arena);
    json_boolean(&screen->json, "ready", ready);
    json_boolean(&screen->json, "readyNow",
                 ready &&
                     (!is_in_a_phase(battle) || unit_may_act_in(battle, id, battle->state->phase)));
    if (status == UNIT_WAITING) write_waiting(answer, battle, id, commanded);
    json_close_object(&screen->json);
}

char *st_game_dice_show(const StGame *game) {
    StDice wanted = st_game_dice_wanted(game);
    if (wanted.count == 0) return answer_null();
    Text text = {0};
    Json json = json_start_line(&text);
    char *prompt = st_game_describe(game, ST_ABOUT_PROMPT);
    json_string(&json, "prompt", prompt);
    free(prompt);
    json_integer(&json, "count", wanted.count);
    json_integer(&json, "lowest", wanted.lowest);
    json_integer(&json, "highest", wanted.highest);
    int needs = game->game.battle->dice.wanted.needs;
    json_integer(&json, "needs", needs <= wanted.highest ? needs : 0);
    const Dice *dice = &game->game.battle->dice;
    json_open_array(&json, "cards");
    for (int i = 0; dice->drawing.deck && i < dice->drawing.deck->kinds; i++)
        if (card_face(dice, i) > 0) json_string(&json, NULL, dice->drawing.deck->cards[i].name);
    json_close_array(&json);
    json_end_line(&json);
    return hand_over(&text);
}

static void write_phase(Screen *screen, const Battle *battle) {
    if (!is_in_a_phase(battle)) {
        json_null(&screen->json, "phase");
        return;
    }
    words_format(&screen->words, "%s phase", phase_name(battle));
    words_capitalise(&screen->words, 0);
    screen_words(screen, "phase");
}

static void write_standing(Answer *answer, const Battle *battle) {
    Screen *screen = &answer->screen;
    Json *json = &screen->json;
    Standing standing = standing_of(battle, screen->canvas.start, &answer->arena);
    json_open_object(json, "standing");
    json_side(json, "leader", victory_judge(battle, true).winner);
    standing_write_verdict(&screen->words, &standing);
    screen_words(screen, "verdict");
    standing_write_facts(&screen->words, &standing, '\n');
    screen_words(screen, "facts");
    json_open_array(json, "places");
    for (int i = 0; i < standing.place_count; i++) {
        const Polygon *outline = &battle->scenario->places[standing.places[i].where.place].outline;
        json_open_object(json, NULL);
        screen_outline(screen, "outline", outline->points, outline->count);
        json_side(json, "holder", standing_holder(&standing, &standing.places[i]));
        json_close_object(json);
    }
    json_close_array(json);
    json_open_array(json, "counters");
    for (Side side = RED; side <= NO_SIDE; side++) {
        standing_write_counters(&screen->words, battle, side);
        if (screen->words.length == 0) continue;
        json_open_object(json, NULL);
        json_side(json, "side", side);
        screen_words(screen, "text");
        answer_readings(answer, battle, side == NO_SIDE ? HELD_BY_GAME : HELD_BY_SIDE,
                        first_unit(battle->scenario, side == BLUE ? BLUE : RED));
        json_close_object(json);
    }
    json_close_array(json);
    json_close_object(json);
}

char *st_game_situation(const StGame *game) {
    Answer answer;
    if (!answer_open(&answer, &game->game.record)) return answer_null();
    Screen *screen = &answer.screen;
    const Battle *battle = game->game.battle;
    json_integer(&screen->json, "turn", battle->state->turn);
    json_side(&screen->json, "side", game_side(&game->game));
    write_phase(screen, battle);
    write_standing(&answer, battle);
    json_open_array(&screen->json, "units");
    for (UnitId id = 0; id < battle->state->unit_count; id++) write_member(&answer, game, id);
    json_close_array(&screen->json);
    return answer_close(&answer);
}
