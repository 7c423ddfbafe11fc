#include "base/number.h"
#include "geometry/angle.h"
#include "present/diagrams/diagram.h"
#include "present/reports/report.h"
#include "support/check.h"
#include "support/staged.h"

#include <string.h>

static Text drawn;

static int free_drawn(__attribute__((unused)) void **state) {
    text_free(&drawn);
    return 0;
}

static const char *draw(Moment moment) {
    Event start = staged_start();
    Canvas canvas = canvas_of(&start, 1);
    text_truncate(&drawn, 0);
    diagram_write(&drawn, &canvas, &moment);
    return text_string(&drawn);
}

// Reads the number that next follows `lead`, and moves past it.
static double number_after(const char **at, const char *lead) {
    assert_contains(*at, lead);
    *at = strstr(*at, lead) + strlen(lead);
    double number = 0;
    size_t length = number_read(*at, strcspn(*at, "\""), &number);
    assert_true(length > 0);
    *at += length;
    return number;
}

static int occurrences(const char *text, const char *part) {
    int count = 0;
    for (; (text = strstr(text, part)); text++) count++;
    return count;
}

TEST(a_unit_of_the_drawing_is_a_millimetre) {
    UnitView unit = staged_unit(BLUE, 2, 10, 5, 30);
    const char *at = draw((Moment){.units = &unit, .unit_count = 1});
    Vec size = {number_after(&at, "width=\""), 0};
    size.y = number_after(&at, "mm\" height=\"");
    number_after(&at, "viewBox=\"");
    number_after(&at, " ");
    assert_near(number_after(&at, " "), size.x, 0);
    assert_near(number_after(&at, " "), size.y, 0);
    assert_contains(at, "<rect id=\"table\" width=\"914.4\" height=\"914.4\"/>");
    assert_contains(at, "id=\"hill\" d=\"M152.4 457.2L609.6 457.2L609.6 304.8L152.4 304.8z\"");
    assert_contains(at, "translate(254 787.4) rotate(30)\">"
                        "<rect x=\"-63.5\" y=\"-31.75\" width=\"127\" height=\"63.5\"/>");

    at = strstr(at, "class=\"scale\"");
    assert_near(number_after(&at, "width=\""), 152.4, 0);
    assert_contains(at, ">6&quot;</text>");
}

// Two units 80mm wide stand abreast from x = 60 to 220, with their fronts at y = 120.
TEST(a_line_wheels_on_its_own_inner_corner) {
    static const Step WHEEL = {STEP_WHEEL, 90};
    Event events[2];
    for (int i = 0; i < 2; i++) {
        events[i] = staged_move(MOVE_MARCH, staged_bases(RED, i + 1, (Vec){100 + 80 * i, 100}, 0),
                                staged_bases(RED, i + 1, (Vec){200, 240 - 80 * i}, 90));
        events[i].move.steps = &WHEEL;
        events[i].move.step_count = 1;
        events[i].move.wheels_on_corner = true;
        events[i].move.line_size = 2;
    }
    const char *svg = draw((Moment){.turn = 1, .events = events, .event_count = 2});
    assert_contains(svg, "\"sweep\" d=\"M220 794.4L60 794.4"
                         "A160 160 0 0 1 106.86 681.26A160 160 0 0 1 220 634.4z\"");
    assert_contains(svg, "\"track\" d=\"M100 814.4A121.66 121.66 0 0 1 ");
    assert_int_equal(occurrences(svg, "class=\"sweep\""), 1);
    assert_int_equal(occurrences(svg, "class=\"ghost\""), 2);
}

TEST(a_shot_runs_between_the_points_that_are_measured) {
    Event shot = staged_event(EVENT_ATTACK, staged_bases(RED, 1, (Vec){100, 100}, 0));
    shot.target = staged_bases(BLUE, 1, (Vec){200, 300}, 180);
    shot.attack.kind = ATTACK_SHOOTING;
    assert_contains(draw((Moment){.turn = 1, .events = &shot, .event_count = 1}),
                    "\"shot\" d=\"M100 794.4L160 634.4\"");
}

TEST(a_melee_is_marked_once_where_the_units_meet) {
    Event blows[] = {staged_event(EVENT_ATTACK, staged_bases(RED, 1, (Vec){100, 100}, 0)),
                     staged_event(EVENT_ATTACK, staged_bases(BLUE, 1, (Vec){140, 140}, 180))};
    blows[0].target = blows[1].unit;
    blows[1].target = blows[0].unit;
    const char *svg = draw((Moment){.turn = 1, .events = blows, .event_count = 2});
    assert_int_equal(occurrences(svg, "href=\"#clash\""), 1);
    assert_contains(svg, "<use transform=\"translate(120 794.4) scale(");
}

TEST(models_are_drawn_on_their_own_bases) {
    UnitView unit = staged_models(RED, 1, false);
    unit.standard = true;
    const char *svg = draw((Moment){.units = &unit, .unit_count = 1});
    assert_int_equal(occurrences(svg, " width=\"20\" height=\"20\" rx=\"10\"/>"), 5);
    assert_contains(svg, "<rect x=\"-50\" y=\"-10\" width=\"20\"");
    assert_contains(svg, "translate(200 814.4) scale(0.8)\" href=\"#standard\"");
    assert_null(strstr(svg, "href=\"#champion\""));
}

static Bounds plate_after(const char **at) {
    *at = strstr(*at, "<rect class=\"hits\"");
    Bounds plate = {0};
    plate.low.x = number_after(at, " x=\"");
    plate.low.y = number_after(at, " y=\"");
    plate.high.x = plate.low.x + number_after(at, " width=\"");
    plate.high.y = plate.low.y + number_after(at, " height=\"");
    return plate;
}

TEST(in_a_scrum_every_tag_is_shown_and_none_covers_another) {
    enum { COUNT = 12 };
    UnitView units[COUNT];
    Bounds plates[COUNT];
    for (int facing = 0; facing < 360; facing += 25) {
        for (int i = 0; i < COUNT; i++) {
            int rank = i / 4;
            Vec place = vec_turn((Vec){80 * (i % 4) - 120, 40 * rank}, heading(facing));
            units[i] =
                staged_bases(i % 2 ? BLUE : RED, i + 1, vec_add(place, (Vec){170, 170}), facing);
            units[i].hits = 1 + i;
        }
        const char *at = draw((Moment){.units = units, .unit_count = COUNT});
        assert_int_equal(occurrences(at, "<rect class=\"hits\""), COUNT);
        for (int i = 0; i < COUNT; i++) {
            plates[i] = plate_after(&at);
            for (int other = 0; other < i; other++)
                assert_false(bounds_overlap(&plates[i], &plates[other]));
        }
    }
}

static void expect_only_text(const char *markup) {
    assert_null(strstr(markup, "<script"));
    assert_null(strstr(markup, "\"a\""));
    assert_null(strpbrk(markup, "\x1b\x01\x9b\xff"));
    assert_contains(markup, "&lt;script&gt;&quot;a&quot; &amp; &#39;b&#39; \\ %s ~ �[2J ��� 王");
}

TEST(users_text_stays_text) {
    const char *const unruly = UNRULY_NAME;
    UnitView unit = staged_unit(RED, 1, 9, 21, 180);
    unit.type = unit.name = unruly;
    Event events[] = {
        staged_start(),
        {.kind = EVENT_ARMY, .army = {.units = &unit, .unit_count = 1}},
        staged_table(0, NO_SIDE, &unit, 1),
        staged_move(MOVE_ARRIVE, unit, unit),
        {.kind = EVENT_NOTE, .turn = 1, .note = unruly},
        {.kind = EVENT_BOON, .turn = 1, .unit = unit, .target = unit, .boon = unruly},
        {.kind = EVENT_ATTACK,
         .turn = 1,
         .unit = unit,
         .target = unit,
         .attack = {ATTACK_MAGIC, .weapon = unruly}},
        {.kind = EVENT_END, .turn = 1, .end = {RED, unruly, 0}},
    };
    StartEvent *start = &events[0].start;
    PlaceView place = start->places[0];
    place.name = place.shown_name = place.kind = events[3].move.place = events[3].reason = unruly;
    start->scenario = start->rules = start->side_names[RED] = start->players[RED] = unruly;
    start->house_rules = &unruly;
    start->places = &place;
    start->house_count = start->place_count = 1;

    text_truncate(&drawn, 0);
    Article *report = report_make(events, 8, false, NULL);
    article_write_html(&drawn, report);
    article_free(report);
    expect_only_text(text_string(&drawn));
    Canvas canvas = canvas_of(events, 5);
    text_truncate(&drawn, 0);
    diagram_write(&drawn, &canvas, &(Moment){.units = &unit, .unit_count = 1});
    expect_only_text(text_string(&drawn));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_unit_of_the_drawing_is_a_millimetre),
        cmocka_unit_test(a_line_wheels_on_its_own_inner_corner),
        cmocka_unit_test(a_shot_runs_between_the_points_that_are_measured),
        cmocka_unit_test(a_melee_is_marked_once_where_the_units_meet),
        cmocka_unit_test(models_are_drawn_on_their_own_bases),
        cmocka_unit_test(in_a_scrum_every_tag_is_shown_and_none_covers_another),
        cmocka_unit_test(users_text_stays_text),
    };
    return cmocka_run_group_tests(tests, NULL, free_drawn);
}
