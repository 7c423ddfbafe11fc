// A scenario on a page: its map, the armies and their arrivals, and how it is won.
#include "present/sheets/handouts.h"

#include "present/diagrams/overlays.h"
#include "present/narration/narration.h"
#include "present/reports/report.h"
#include "present/sheets/excerpts.h"
#include "present/studies/studies.h"
#include "present/words.h"
#include "rules/special.h"

#include <string.h>

// The map leaves out the units of an army that is rolled for, since they are not known yet.
static void add_map(Article *article, const Scenario *scenario, const Event *events, int count) {
    Canvas canvas = canvas_of(events, count);
    UnitView *placed = NULL;
    int placed_count = 0;
    for (const Event *event = events; event < events + count; event++)
        if (event->kind == EVENT_MOVE && event->move.kind == MOVE_DEPLOY &&
            !is_rolled(&scenario->armies[event->unit.side]))
            *ARENA_PUSH(&article->arena, placed, placed_count) = event->unit;
    Text drawing = {0};
    overlay_write_plan(&drawing, &canvas, scenario,
                       &(Moment){.units = placed, .unit_count = placed_count});
    text_add(&article->words, "The table, with where and when each side comes on");
    (void)article_add_diagram(article, &drawing, &canvas);
}

static void add_rolls(Article *article, const Scenario *scenario, Side side) {
    text_add(&article->words, "Roll a d6 for the army.");
    for (int roll = 1; roll <= ARMY_ROLLS; roll++) {
        text_format(&article->words, " %d: ", roll);
        rolled_army_write(&article->words, scenario, side, roll);
        text_add_char(&article->words, '.');
    }
    (void)article_add(article, BLOCK_FACTS);
}

// Lists an army's units, for a scenario that gives only the name of an army list.
static void add_listed(const Excerpts *excerpts, ArmyEvent army) {
    Walk walk = {.layers = excerpts->layers};
    if (!walk_section(&walk, SECTION_ARMY_LIST)) return;
    text_add(&excerpts->article->words, "In all: ");
    words_army(&excerpts->article->words, army.units, army.unit_count);
    (void)article_say(excerpts->article, BLOCK_ITEM, ".");
}

static void add_side(Excerpts *excerpts, const Scenario *scenario, const Event *events, int count,
                     Side side) {
    Article *article = excerpts->article;
    words_side(&article->words, &events[0].start, side);
    if (!scenario->rolls_for_first && scenario->first_player == side)
        text_add(&article->words, ", going first");
    article_add(article, BLOCK_SUBHEADING)->side = side;
    excerpts_add_section(excerpts, side == RED ? SECTION_RED : SECTION_BLUE);
    if (is_rolled(&scenario->armies[side]))
        add_rolls(article, scenario, side);
    else
        add_listed(excerpts, army_of(events, count, side));
}

// Lists the special rules and how the battle is won. One sentence may make two rules in a row, and
// is printed only once.
static void add_aims(Excerpts *excerpts, const Scenario *scenario) {
    excerpts->heading = "Special rules";
    for (int i = scenario->rules->restraint_count; i < scenario->special_count; i++) {
        if (i > 0 && scenario->special[i].text == scenario->special[i - 1].text) continue;
        words_sentence(&excerpts->article->words, scenario->special[i].text);
        excerpts_add_item(excerpts, NULL, false);
    }
    excerpts->heading = "Victory";
    for (int i = 0; i < scenario->victory_count; i++) {
        words_sentence(&excerpts->article->words, scenario->victory[i].text);
        excerpts_add_item(excerpts, NULL, false);
    }
}

// A place may have one name in the file's sentences and another on the map, so the sheet says which
// is which.
static void add_places(Article *article, const StartEvent *start) {
    Text *words = &article->words;
    if (start->place_count == 0) return;
    (void)article_say(article, BLOCK_HEADING, "Laying out the table");
    (void)article_say(article, BLOCK_FACTS, "A point is (east, north) from the south-west corner.");
    for (int i = 0; i < start->place_count; i++) {
        const PlaceView *place = &start->places[i];
        text_add(words, place_name(place));
        if (strcmp(place_name(place), place->name) != 0) text_format(words, " (%s)", place->name);
        text_add_char(words, ':');
        const char *label = article_take(article);
        narration_write_place(words, start, place);
        article_add(article, BLOCK_ITEM)->label = label;
    }
}

Article *handout_of_scenario(const Scenario *scenario, const Event *events, int count) {
    const StartEvent *start = &events[0].start;
    Article *article = article_new();
    article->one_page = true;
    report_add_masthead(article, start);
    add_map(article, scenario, events, count);
    Excerpts excerpts = {.article = article, .layers = &scenario->rules->book->layers};
    (void)article_say(article, BLOCK_HEADING, "Armies and arrivals");
    if (scenario->rolls_for_first)
        (void)article_say(article, BLOCK_FACTS,
                          scenario->rolls_once ? "The higher roll goes first."
                                               : "Each round, the higher roll goes first.");
    add_side(&excerpts, scenario, events, count, RED);
    add_side(&excerpts, scenario, events, count, BLUE);
    add_aims(&excerpts, scenario);
    add_places(article, start);
    excerpts_add_credits(&excerpts);
    return article;
}
