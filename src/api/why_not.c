// Why an opponent's unit did what it did in some turn, and why each earlier rule passed it over.
#include "opponent/program/why_not.h"
#include "api/common.h"
#include "language/opponents/write_rules.h"
#include "present/json/json.h"
#include "record/rewind.h"

#include <string.h>

// The point in a record at which a unit's turn was settled.
typedef struct {
    UnitId unit;
    int turn;
    int item;                // Of its order or, if it had none, of its side's first; or -1.
    const GivenOrder *order; // Or NULL.
} UnitTurn;

// With no turn given, it is the side's latest. An action that leaves the unit its move counts only
// if the unit did nothing else.
static UnitTurn find_unit_turn(const Game *game, UnitId unit, int wanted) {
    const Record *record = &game->record;
    UnitTurn found = {unit, 0, -1, NULL};
    bool is_job = false;
    for (int i = 0, turn = 0; i < record->count; i++) {
        const Item *item = &record->items[i];
        if (item->kind == ITEM_STATE) turn = item->state.turn;
        if (item->kind != ITEM_ORDER || turn == 0 || (wanted && turn != wanted) ||
            item->order.overrules || item->order.side != side_of(game->battle, unit))
            continue;
        if (turn != found.turn) found = (UnitTurn){unit, turn, i, NULL};
        Order order;
        if ((found.order && is_job) || !game_can_read_order(game, item->order.text, &order) ||
            order.unit != unit || order.kind == ORDER_CHOOSE)
            continue;
        found = (UnitTurn){unit, turn, i, &item->order};
        is_job = order.kind != ORDER_ACTION;
    }
    return found;
}

// `Red1 is in melee`, for a unit that no rule was asked about; or NULL.
static const char *excuse_of(const Battle *battle, const UnitTurn *asked) {
    const Unit *unit = unit_of(battle, asked->unit);
    if (asked->order) return NULL;
    if (unit->status == UNIT_WAITING) return "It had yet to arrive";
    if (unit->status != UNIT_ON_TABLE) return "It was no longer on the table";
    return unit_in_melee(unit) ? "It was in melee" : NULL;
}

static void write_reason(Text *text, const Battle *battle, const UnitTurn *asked) {
    const GivenOrder *order = asked->order;
    const char *excuse = excuse_of(battle, asked);
    text_add(text, excuse                            ? excuse
                   : !order                          ? "No order came to it"
                   : order->reason && *order->reason ? order->reason
                   : order->gap                      ? "No rule gave it an order"
                                                     : "It needed no rule for that");
    end_sentence(text, 0);
}

static void write_answer(Text *text, const Battle *battle, const Program *program,
                         const UnitTurn *asked, bool keeps_secrets, StFormat format) {
    Arena arena = {0};
    Text words = {0};
    const GivenOrder *order = asked->order;
    int given = order ? order->job.number : NO_RULE;
    unit_write_id(&words, battle->scenario, asked->unit);
    const char *unit = arena_take(&arena, &words);
    write_reason(&words, battle, asked);
    const char *reason = arena_take(&arena, &words);
    Json json = {0};
    if (format == ST_JSON) {
        json = json_start_line(text);
        json_string(&json, "event", "why");
        json_integer(&json, "turn", asked->turn);
        json_string(&json, "unit", unit);
        json_string(&json, "order", order ? order->text : NULL);
        if (given != NO_RULE) json_integer(&json, "rule", given);
        json_string(&json, "reason", reason);
        json_open_array(&json, "passed_over");
    } else {
        text_format(text, "%s in turn %d. ", unit, asked->turn);
        if (given != NO_RULE) text_format(text, "Rule %d: ", given);
        text_format(text, "%s\n", reason);
    }
    // What a unit does by reflex comes before all the rules.
    bool was_offered = order ? given != NO_RULE || order->gap : !excuse_of(battle, asked);
    for (int i = 0; was_offered && i < program->rule_count && program->rules[i].number != given;
         i++) {
        const ProgramRule *rule = &program->rules[i];
        if (rule->clause_count == 0) continue;
        explain_passing_over(battle, program, i, asked->unit, keeps_secrets, &words);
        end_sentence(&words, 0);
        const char *why = arena_take(&arena, &words);
        if (format != ST_JSON) {
            text_format(text, "  Not rule %d: %s\n", rule->number, why);
            continue;
        }
        json_open_object(&json, NULL);
        json_integer(&json, "rule", rule->number);
        json_string(&json, "why", why);
        json_close_object(&json);
    }
    if (format == ST_JSON) {
        json_close_array(&json);
        json_end_line(&json);
    }
    arena_free(&arena);
}

static bool answer(const Game *game, const char *name, int turn, StFormat format, Text *text,
                   Text *why) {
    Text line = {0};
    Order order;
    text_format(&line, "%s hold", name);
    bool is_unit =
        game_can_read_order(game, text_string(&line), &order) && order.kind == ORDER_HOLD;
    text_free(&line);
    const Player *player =
        is_unit ? &game->setup->players[side_of(game->battle, order.unit)] : NULL;
    if (!player || player->kind != PLAYER_PROGRAM) {
        text_add(why, player ? "That side is not led by an opponent with rules."
                             : "Name one of an opponent's units, such as Red1.");
        return false;
    }
    UnitTurn asked = find_unit_turn(game, order.unit, turn);
    if (asked.item < 0) {
        text_add(why, turn ? "That side has not played that turn." : "That side has yet to play.");
        return false;
    }
    bool keeps_secrets = game->battle->state->stage != STAGE_OVER &&
                         (game_side_is_human(game, RED) || game_side_is_human(game, BLUE));
    Game past = {0};
    bool sound = game_look_back(game, asked.item, &past, why);
    if (sound) write_answer(text, past.battle, player->program, &asked, keeps_secrets, format);
    game_free(&past);
    return sound;
}

char *st_game_why(const StGame *game, const char *unit, int turn, StFormat format, char **problem) {
    Text text = {0};
    Text why = {0};
    return conclude_with(answer(&game->game, unit, turn, format, &text, &why), &text, &why,
                         problem);
}
