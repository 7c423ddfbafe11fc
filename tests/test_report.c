// Reports of real battles, checked against their events.
#include "api/common.h"
#include "present/chronicle.h"
#include "present/course.h"
#include "present/diagram.h"
#include "present/report.h"
#include "support/check.h"

#include <stdlib.h>
#include <string.h>

enum { SEEDS = 3 };

static const char *const MEASURED[] = {"measured-wheels"};

static const char *const RANKED[] = {"ranked-units"};

static const StChoice BATTLES[] = {
    {.name = "mount-badon", .players = {"babbage", "aggressive"}},
    {.name = "melee", .players = {"random", "random"}},
    {.name = "rome-and-carthage"},
    {.name = "pitched-battle", .houses = RANKED, .house_count = 1},
    {.name = "two-lines"},
    {.name = "rome-and-carthage", .houses = MEASURED, .house_count = 1},
};

typedef struct {
    const Event *items;
    int count;
} EventList;

typedef struct {
    Arena arena;
    EventList events;
    Text page;
} Fought;

static void for_each_battle(void (*check)(Fought *fought)) {
    for (size_t i = 0; i < SEEDS * sizeof BATTLES / sizeof *BATTLES; i++) {
        char *problem = NULL;
        StSetup *setup = st_setup_load(NULL, &BATTLES[i / SEEDS], &problem);
        if (!setup) FAIL("%s\n", problem);
        StGame *game = st_game_new(setup, i);
        while (st_game_status(game) != ST_OVER) assert_true(st_game_step(game, NULL));
        Fought fought = {0};
        fought.events =
            (EventList){st_game_record(game)->events, st_game_record(game)->event_count};
        report_write(&fought.page, fought.events.items, fought.events.count);
        check(&fought);
        text_free(&fought.page);
        arena_free(&fought.arena);
        st_game_free(game);
        st_setup_free(setup);
    }
}

static const char *formatted(Fought *fought, const char *pattern, ...) PRINTF_LIKE(2, 3);

static const char *formatted(Fought *fought, const char *pattern, ...) {
    Text text = {0};
    va_list arguments;
    va_start(arguments, pattern);
    text_format_list(&text, pattern, arguments);
    va_end(arguments);
    const char *copy = arena_string(&fought->arena, text_string(&text), text.length);
    text_free(&text);
    return copy;
}

// From `first` up to `last`, or nothing if there is no `first`.
static const char *between(Fought *fought, const char *text, const char *first, const char *last) {
    const char *start = strstr(text, first);
    if (!start) return "";
    assert_contains(start, last);
    return arena_string(&fought->arena, start, (size_t)(strstr(start, last) - start));
}

static const char *section_of(Fought *fought, int turn) {
    return between(fought, text_string(&fought->page), formatted(fought, "id=\"turn-%d\"", turn),
                   "</section>");
}

static int occurrences(const char *text, const char *part) {
    int count = 0;
    for (; (text = strstr(text, part)); text++) count++;
    return count;
}

// One turn, counted afresh.
typedef struct {
    int moves, attacks;
    int arrivals[SIDE_COUNT], charges[SIDE_COUNT], losses[SIDE_COUNT], fallen[SIDE_COUNT];
    int hits[ATTACK_KIND_COUNT][SIDE_COUNT];
} Tally;

static Tally tally_of(const EventList *events, int turn) {
    Tally tally = {0};
    for (const Event *event = events->items; event < events->items + events->count; event++) {
        if (event->turn != turn) continue;
        Side side = event->unit.side;
        if (event->kind == EVENT_MOVE) {
            tally.moves++;
            tally.arrivals[side] += event->move.kind == MOVE_ARRIVE;
            tally.charges[side] += event->move.kind == MOVE_CHARGE;
        } else if (event->kind == EVENT_ATTACK) {
            tally.attacks++;
            tally.hits[event->attack.kind][event->target.side] += event->attack.hits;
        } else if (event->kind == EVENT_LOSS) {
            tally.losses[side]++;
            tally.fallen[side] += event->unit.bases == 0;
        }
    }
    return tally;
}

static void check_hits(Fought *fought, const char *sentence, const int hits[SIDE_COUNT]) {
    const UnitView *sample = army_of(fought->events.items, fought->events.count, RED).units;
    const char *const *names = fought->events.items[0].start.side_names;
    assert_int_equal(occurrences(sentence, " on "), (hits[RED] > 0) + (hits[BLUE] > 0));
    if (hits[RED] + hits[BLUE] == 0) return;
    Side first = hits[RED] > 0 ? RED : BLUE;
    assert_contains(sentence, formatted(fought, "put %d %s%s on %s", hits[first],
                                        sample->ranked || sample->loose ? "wound" : "hit",
                                        hits[first] == 1 ? "" : "s", names[first]));
    if (hits[RED] > 0 && hits[BLUE] > 0)
        assert_contains(sentence, formatted(fought, "and %d on %s", hits[BLUE], names[BLUE]));
}

static const char *called(Fought *fought, const UnitView *unit) {
    const char *id = formatted(fought, "%s%d", side_word(unit->side), unit->number);
    return formatted(fought, "%s (%s)", unit->name ? unit->name : id, unit->name ? id : unit->type);
}

static void check_named(Fought *fought, const char *caption, const Tally *tally,
                        const Event *event) {
    const UnitView *unit = &event->unit;
    if (event->kind == EVENT_LOSS && unit->bases == 0 && tally->fallen[unit->side] <= 3)
        assert_contains(strstr(caption, " lost "), called(fought, unit));
    if (event->kind != EVENT_MOVE || event->move.kind != MOVE_CHARGE ||
        tally->charges[unit->side] > 2)
        return;
    static const char *const FACES[] = {"", " in the flank", " in the rear", " in the flank"};
    assert_contains(caption, formatted(fought, "%s charged %s%s", called(fought, unit),
                                       called(fought, &event->target),
                                       FACES[event->target.loose ? FACE_FRONT : event->move.face]));
}

static void check_caption(Fought *fought, int turn) {
    const char *caption =
        between(fought, section_of(fought, turn), "<figcaption>", "</figcaption>");
    Tally tally = tally_of(&fought->events, turn);
    int charges = 0;
    for (Side side = RED; side < SIDE_COUNT; side++)
        charges += tally.charges[side] > 2 ? 1 : tally.charges[side];
    assert_int_equal(occurrences(caption, " charged "), charges);
    assert_int_equal(occurrences(caption, " brought on "),
                     (tally.arrivals[RED] > 0) + (tally.arrivals[BLUE] > 0));
    assert_int_equal(occurrences(caption, " lost "),
                     (tally.losses[RED] > 0) + (tally.losses[BLUE] > 0));
    assert_int_equal(occurrences(caption, "Neither side"), tally.moves + tally.attacks == 0);
    check_hits(fought, between(fought, caption, "Magic ", "."), tally.hits[ATTACK_MAGIC]);
    check_hits(fought, between(fought, caption, "Melee ", "."), tally.hits[ATTACK_MELEE]);
    check_hits(fought, between(fought, caption, "Shooting ", "."), tally.hits[ATTACK_SHOOTING]);
    for (int i = 0; i < fought->events.count; i++)
        if (fought->events.items[i].turn == turn)
            check_named(fought, caption, &tally, &fought->events.items[i]);
}

static void check_captions(Fought *fought) {
    int turns = fought->events.items[fought->events.count - 1].turn;
    assert_int_equal(occurrences(text_string(&fought->page), "<figcaption>"), turns + 1);
    for (int turn = 1; turn <= turns; turn++) check_caption(fought, turn);
}

TEST(captions_say_what_happened_and_nothing_else) { for_each_battle(check_captions); }

static void check_diagrams(Fought *fought) {
    Bounds view = sheet_close_up(fought->events.items, fought->events.count).view;
    for (int i = 1; i < fought->events.count; i++) {
        const Event *event = &fought->events.items[i - 1];
        const Event *next = event + 1;
        if (next->turn == event->turn && next->kind != EVENT_END) continue;
        const char *section = section_of(fought, event->turn);
        assert_int_equal(event->kind, EVENT_TABLE);
        assert_int_equal(occurrences(section, "data-unit="), event->table.unit_count);
        for (int j = 0; j < event->table.unit_count; j++) {
            const UnitView *unit = &event->table.units[j];
            const char *id = formatted(fought, "\"%s%d\"", side_word(unit->side), unit->number);
            char *at = strstr(strstr(section, id), "translate(") + strlen("translate(");
            assert_true(bounds_hold(&view, &(Bounds){unit->box.centre, unit->box.centre}));
            assert_near(strtod(at, &at), unit->box.centre.x, 0.006);
            assert_near(fought->events.items[0].start.depth - strtod(at, &at), unit->box.centre.y,
                        0.006);
        }
    }
}

TEST(each_diagram_shows_the_table_as_the_turn_left_it) { for_each_battle(check_diagrams); }

// Only a charger, which lines up for free, may end anywhere but where its steps lead.
static void check_courses(Fought *fought) {
    const Event *events = fought->events.items;
    for (int i = 0; i < fought->events.count; i++) {
        const MoveEvent *move = &events[i].move;
        if (events[i].kind != EVENT_MOVE || move->kind == MOVE_CHARGE || !move->step_count)
            continue;
        int count = move_ending_at(events, i);
        for (int member = 0; member < count; member++)
            assert_int_equal(course_of(&events[i + 1 - count], count, member).count,
                             move->step_count);
    }
}

TEST(arrows_follow_the_way_that_the_engine_took) { for_each_battle(check_courses); }

static void check_unfinished(Fought *fought) {
    assert_null(strstr(text_string(&fought->page), "Not yet decided"));
    for (int count = 1; count < fought->events.count && count < 100; count += 1 + count) {
        text_truncate(&fought->page, 0);
        report_write(&fought->page, fought->events.items, count);
        const char *page = text_string(&fought->page);
        assert_contains(page, "Not yet decided");
        assert_int_equal(occurrences(page, "<figure>"), fought->events.items[count - 1].turn + 1);
        assert_int_equal(occurrences(page, "<svg"), occurrences(page, "</svg>"));
    }
}

TEST(a_battle_may_be_reported_before_it_ends) { for_each_battle(check_unfinished); }

static void check_self_contained(Fought *fought) {
    const char *page = text_string(&fought->page);
    assert_null(strstr(page, "<script"));
    assert_null(strstr(page, "src="));
    assert_int_equal(occurrences(page, "url("), occurrences(page, "url(#"));
    assert_int_equal(occurrences(page, "href="), occurrences(page, "href=\"#"));
    for (const char *at = page; (at = strstr(at, "href=\"#")); at++) {
        const char *id = at + strlen("href=\"#");
        assert_contains(page, formatted(fought, " id=\"%.*s\"", (int)strcspn(id, "\""), id));
    }
}

TEST(a_report_needs_no_other_file) { for_each_battle(check_self_contained); }

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(captions_say_what_happened_and_nothing_else),
        cmocka_unit_test(each_diagram_shows_the_table_as_the_turn_left_it),
        cmocka_unit_test(arrows_follow_the_way_that_the_engine_took),
        cmocka_unit_test(a_battle_may_be_reported_before_it_ends),
        cmocka_unit_test(a_report_needs_no_other_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
