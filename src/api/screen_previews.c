// What a screen shows of an order that is not yet given, whether it is dragged or typed.
#include "api/answer.h"
#include "api/rehearsal.h"
#include "api/standing.h"
#include "engine/previews/gesture.h"
#include "language/orders/orders.h"
#include "present/words.h"
#include "table/movement/move_cost.h"

_Static_assert((int)ST_GRIP_CHARGE == GRIP_CHARGE, "The public header repeats these.");

// `Wheel 30°, costing 4.2cm`, for all the wheels of a move together.
static void write_wheels(Screen *screen, const Battle *battle, const Order *order,
                         const MoveEvent *move) {
    const UnitType *type = type_of(battle, order->unit);
    Order start = gesture_start(order->unit, &order->companions);
    Box block = gesture_block(battle, &start);
    MoveCost costing =
        move_cost_open(&type->turning, &block, type->move, move->kind == MOVE_CHARGE);
    Length cost = 0;
    for (int i = 0; i < move->step_count; i++) {
        Length before = costing.cost;
        (void)move_cost_add(&costing, move->steps[i], &(Refusal){0});
        if (move->steps[i].kind == STEP_WHEEL) cost += costing.cost - before;
    }
    if (costing.turned == 0) return;
    words_format(&screen->words, "%s %s°, %s", move->wheels_on_corner ? "Wheel" : "Pivot",
                 as_decimal(costing.turned, 0).text, cost > 0 ? "costing " : "free");
    if (cost > 0) length_write(&screen->words, cost, battle->scenario->measure);
}

static void write_account(Screen *screen, const Battle *battle, const Order *order,
                          const Event *event) {
    const MoveEvent *move = &event->move;
    if (move->allowance <= 0) return;
    json_open_object(&screen->json, "account");
    screen_length(screen, "cost", move->cost);
    screen_length(screen, "left", greatest(move->allowance - move->cost, 0));
    json_number(&screen->json, "share", least(move->cost / move->allowance, 1));
    write_wheels(screen, battle, order, move);
    screen_words(screen, "wheel");
    json_close_object(&screen->json);
}

// A line has only as much of its move left as its slowest member has.
static const Event *with_least_left(const Event *movers, int count) {
    const Event *slowest = movers;
    for (const Event *it = movers; it < movers + count; it++)
        if (it->move.allowance - it->move.cost < slowest->move.allowance - slowest->move.cost)
            slowest = it;
    return slowest;
}

static void write_outcome(Screen *screen, const Battle *battle, const Order *order) {
    Rehearsal rehearsal;
    int told = rehearse(&rehearsal, battle, order) ? rehearsal.record.event_count : 0;
    const Event *events = rehearsal.record.events;
    int moves = 0;
    json_open_array(&screen->json, "figures");
    while (moves < told && events[moves].kind == EVENT_MOVE)
        screen_figure(screen, NULL, &events[moves++].unit);
    json_close_array(&screen->json);
    screen_courses(screen, events, moves > 0 && events->move.line_size > 1 ? moves : moves > 0);
    if (moves > 0)
        write_account(screen, battle, order,
                      with_least_left(events, fewer(moves, events->move.line_size)));
    // Whatever the enemy does in answer is no part of the order.
    while (moves > 0 && events[moves - 1].unit.side != side_of(battle, order->unit)) moves--;
    if (moves > 0) screen_tell(screen, events, moves);
    screen_words(screen, "text");
    Standing standing =
        standing_of(rehearsal.battle, screen->canvas.start, &rehearsal.record.arena);
    if (moves > 0) standing_write_footing(&screen->words, &standing, order->unit);
    screen_words(screen, "footing");
    rehearsal_free(&rehearsal);
}

// `asked` is the whole order, of which the preview may have only a part.
static char *show_preview(Answer *answer, const Battle *battle, const Order *asked,
                          const Preview *preview) {
    Screen *screen = &answer->screen;
    if (preview->refusal.kind != REFUSED_NOTHING)
        refusal_write(&screen->words, battle, asked, &preview->refusal);
    screen_words(screen, "stop");
    if (!preview->has_part || preview->part.kind == ORDER_END) return answer_close(answer);
    const Order *part = &preview->part;
    json_open_object(&screen->json, "legal");
    order_write(&screen->words, battle->scenario, part);
    screen_words(screen, "order");
    if (part->kind == ORDER_CHARGE) unit_write_id(&screen->words, battle->scenario, part->target);
    screen_words(screen, "charges");
    json_boolean(&screen->json, "leaves", part->kind == ORDER_LEAVE);
    Box block = bits_any(&part->companions) ? gesture_block(battle, part) : preview->end;
    screen_box(screen, "block", &block);
    write_outcome(screen, battle, part);
    answer_caution(answer, battle, part);
    if (part->target != NO_UNIT) unit_write_id(&screen->words, battle->scenario, part->target);
    screen_words(screen, "target");
    json_close_object(&screen->json);
    return answer_close(answer);
}

char *st_game_rehearse(const StGame *game, const char *line) {
    Answer answer;
    if (!answer_open(&answer, &game->game.record)) return answer_null();
    Order order;
    if (!game_read_order(&game->game, line, &order, &answer.screen.words)) {
        screen_words(&answer.screen, "stop");
        return answer_close(&answer);
    }
    Preview preview = battle_preview(game->game.battle, &order);
    return show_preview(&answer, game->game.battle, &order, &preview);
}

static bool take_up(const Game *game, const char *units, const char *so_far, bool overruling,
                    Order *order) {
    Bits companions = {{0}};
    UnitId unit = units_called(game->battle, units, &companions);
    if (unit == NO_UNIT) return false;
    *order = gesture_start(unit, &companions);
    if (overruling) order_start(order, ORDER_PLACE, unit);
    return !so_far || (game_can_read_order(game, so_far, order) && order->unit == unit);
}

char *st_game_drag(const StGame *game, const char *units, const char *so_far, bool overruling,
                   StGrip grip, double x, double y) {
    const Battle *battle = game->game.battle;
    Order order;
    Answer answer;
    if (!(fabs(x) + fabs(y) < 4 * MAX_LENGTH_MM) ||
        !take_up(&game->game, units, so_far, overruling, &order) ||
        !answer_open(&answer, &game->game.record))
        return answer_null();
    double amount = grip == ST_GRIP_CLOCKWISE ? x : x * measure_size(battle->scenario->measure);
    Gesture gesture = {(Grip)grip, screen_flip(&answer.screen, (Vec){x, y}), amount};
    Order asked;
    Preview preview = gesture_preview(battle, &order, gesture, &asked);
    return show_preview(&answer, battle, &asked, &preview);
}
