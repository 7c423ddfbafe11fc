// What a screen shows of the unit that a player has picked up.
#include "api/answer.h"
#include "engine/moves/permissions.h"
#include "engine/previews/offers.h"
#include "engine/previews/reach_outline.h"
#include "table/movement/restraints.h"

static void write_reach(Screen *screen, const char *name, ReachOutline outline) {
    screen_outline(screen, name, outline.points, outline.count);
}

static void write_area(Screen *screen, const char *name, const Place *place, Length within) {
    json_open_object(&screen->json, name);
    screen_outline(screen, "outline", place->outline.points, place->outline.count);
    json_number(&screen->json, "within", within);
    json_close_object(&screen->json);
}

// Where it may deploy, or else what the scenario keeps it near.
static void write_bounds(Screen *screen, const Battle *battle, UnitId unit) {
    const Place *places = battle->scenario->places;
    const Entry *entry = unit_entry(battle, unit);
    const SpecialRule *tether = special_rule_on(battle, unit, SPECIAL_TETHER);
    if (gesture_deploys(battle, unit))
        write_area(screen, "zone", &places[entry->zone], entry->within);
    else if (tether)
        write_area(screen, "tether", &places[tether->place], tether->distance);
}

// The ground that it may not enter.
static void write_barred(Screen *screen, const Battle *battle, UnitId unit) {
    const Going *going = mover_of(battle, unit).going;
    json_open_array(&screen->json, "barred");
    for (int i = 0; i < going->barrier_count; i++) {
        PlaceId place = going->barriers[i].place;
        const Polygon *outline = &battle->scenario->places[place].outline;
        if (i == 0 || place != going->barriers[i - 1].place)
            screen_outline(screen, NULL, outline->points, outline->count);
    }
    json_close_array(&screen->json);
}

static void write_movement(Screen *screen, const Battle *battle, const Order *start) {
    Box block = gesture_block(battle, start);
    json_open_object(&screen->json, "movement");
    screen_box(screen, "block", &block);
    json_boolean(&screen->json, "turns",
                 unit_of(battle, start->unit)->formation != FORMATION_LOOSE);
    json_boolean(&screen->json, "onCorner", gesture_wheels_on_corner(battle, start));
    write_barred(screen, battle, start->unit);
    write_reach(screen, "reach", outline_of_move(battle, start));
    write_bounds(screen, battle, start->unit);
    Bits line = line_through(battle, start->unit);
    json_open_array(&screen->json, "line");
    for (UnitId id = 0; id < battle->state->unit_count; id++) {
        if (!bits_has(&line, (unsigned)id)) continue;
        unit_write_id(&screen->words, battle->scenario, id);
        screen_words(screen, NULL);
    }
    json_close_array(&screen->json);
    json_close_object(&screen->json);
}

static void write_offers(Answer *answer, const Battle *battle, Offers offers) {
    for (int i = 0; i < offers.count; i++) {
        json_open_object(&answer->screen.json, NULL);
        answer_order(answer, battle, &offers.orders[i]);
        json_close_object(&answer->screen.json);
    }
}

static void write_all_offers(Answer *answer, const Battle *battle, UnitId unit) {
    for (int i = 0; i < battle->everyone.count; i++)
        write_offers(answer, battle,
                     offers_against(battle, unit, battle->everyone.ids[i], &answer->arena));
    write_offers(answer, battle, offers_to(battle, unit, &answer->arena));
}

char *st_game_options(const StGame *game, const char *units) {
    const Battle *battle = game->game.battle;
    Bits companions = {{0}};
    UnitId unit = units_called(battle, units, &companions);
    Answer answer;
    if (unit == NO_UNIT || !answer_open(&answer, &game->game.record)) return answer_null();
    Screen *screen = &answer.screen;
    screen_profile(screen, battle->rules, type_of(battle, unit));
    screen_special_rules(screen, battle->scenario, unit_of(battle, unit)->bound_by);
    answer_readings(&answer, battle, HELD_BY_UNIT, unit);
    bool alone = !bits_any(&companions);
    if (alone && unit_of(battle, unit)->status == UNIT_ON_TABLE) {
        write_reach(screen, "shooting", outline_of_shooting(battle, unit));
        write_reach(screen, "charge", outline_of_charge(battle, unit));
    }
    bool commanded = st_game_status(game) == ST_WAITS_FOR_ORDER;
    Order start = gesture_start(unit, &companions);
    if (commanded && (unit_may_move(battle, unit) || may_redeploy(battle, unit)))
        write_movement(screen, battle, &start);
    json_open_array(&screen->json, "offers");
    if (commanded && alone) write_all_offers(&answer, battle, unit);
    json_close_array(&screen->json);
    return answer_close(&answer);
}
