// Examples of orders, in the terms of the game in hand.
#include "api/briefing.h"
#include "engine/procedures/actions.h"
#include "present/characters.h"
#include "present/words.h"
#include "rules/special.h"

// What an order calls for in a game.
enum {
    ALWAYS = 0,
    WHEELS = 1 << 0,
    SHOOTING = 1 << 1,
    PICKING = 1 << 2,
    RANKS = 1 << 3,
    RUNNING = 1 << 4,
    A_PLACE = 1 << 5,
    PHASES = 1 << 6,
    TURNS = 1 << 7,
    DEPLOYING = 1 << 8,
    RESERVES = 1 << 9,
    EXITS = 1 << 10,
};

enum { PURPOSE_COLUMN = 40 };

// `$U` is one of our units and `$F` another, `$E` an enemy, `$P` a point, `$N` a named place, `$L`
// a length and `$T` a type.
static const struct {
    unsigned needs;
    const char *order, *purpose;
} EXAMPLES[] = {
    {DEPLOYING, "$U deploy at $P", "Before the first turn"},
    {RESERVES, "$U is $T", "Chooses which of your reserves it will be"},
    {ALWAYS, "$U move to $P, facing east", "Without `facing`, it faces the way it went"},
    {A_PLACE, "$U move to $N", "Or to any other named place"},
    {ALWAYS, "$U move $L north", "Or so far `left`, `right`, `forward` or `back`"},
    {ALWAYS, "$U move toward $E", "As far as it can; or toward a point or a place"},
    {WHEELS, "$U wheel left 30, advance $L", ""},
    {WHEELS, "$U about face, advance $L", ""},
    {WHEELS, "$U and $F advance $L", "A line of touching units moves as one"},
    {RUNNING, "$U run", "Rolls to run; then give its move"},
    {RANKS, "$U form 5 wide", "Or `form loose`"},
    {EXITS, "$U leave", "Off the table, where the scenario allows"},
    {ALWAYS, "$U face $E", "Or a direction"},
    {SHOOTING, "$U shoot $E", "After all your moves"},
    {ALWAYS, "$U charge $E", ""},
    {PICKING, "$U fight $E", "Picks it to fight next, and says whom"},
    {TURNS, "end", "Ends your turn, and fights its melees"},
    {PHASES, "end", "Ends the phase; `end turn` ends them all"},
    {ALWAYS, NULL, "These overrule the engine, for either side and at any time:"},
    {ALWAYS, "place $E at $P", "Where it really stands; or `place $E $L left`"},
    {ALWAYS, "hits $E 2", "The hits that it has; or `hits $E +1`"},
    {ALWAYS, "remove $E", "Or `remove 1 $E`, for a base or a model"},
    {ALWAYS, "set $E bases 1", "Or a state or counter, after a unit or a side"},
    {ALWAYS, "force $U charge $E", "Any order that your tape measure allows"},
};

typedef struct {
    const Battle *battle;
    Side side;
    const char *place; // Or NULL.
    UnitId unit;
} Terms;

// The objective, or else the first place with a name.
static const char *a_place(const Scenario *scenario) {
    if (scenario->objective >= EDGE_COUNT) return scenario->places[scenario->objective].shown_name;
    bool has_one =
        scenario->place_count > EDGE_COUNT && scenario->places[EDGE_COUNT].role != PLACE_CELL;
    return has_one ? scenario->places[EDGE_COUNT].shown_name : NULL;
}

static unsigned features_of_unit(const Battle *battle, UnitId unit) {
    const UnitType *type = type_of(battle, unit);
    unsigned features = type->range > 0 ? SHOOTING : 0;
    if (!type->turning.free_moving) features |= WHEELS;
    if (type->least_files > 0) features |= RANKS;
    if (unit_of(battle, unit)->status == UNIT_WAITING) features |= RESERVES;
    return features;
}

static unsigned features_of(const Terms *terms) {
    const Battle *battle = terms->battle;
    unsigned features = battle->rules->phase_by_phase ? PHASES : TURNS;
    if (battle->rules->strikes_in_turn) features |= PICKING;
    if (highest_roll(battle->rules->models.run) > 0) features |= RUNNING;
    if (battle->state->stage == STAGE_DEPLOY) features |= DEPLOYING;
    for (int i = 0; i < battle->scenario->special_count; i++)
        if (battle->scenario->special[i].kind == SPECIAL_EXIT) features |= EXITS;
    if (terms->place) features |= A_PLACE;
    UnitId end = end_unit(battle->scenario, terms->side);
    for (UnitId id = first_unit(battle->scenario, terms->side); id < end; id++)
        features |= features_of_unit(battle, id);
    return features;
}

// The side's first unit that is able, or else just its first.
static UnitId unit_for(const Terms *terms, unsigned needs) {
    const Scenario *scenario = terms->battle->scenario;
    for (UnitId id = first_unit(scenario, terms->side); id < end_unit(scenario, terms->side); id++)
        if (features_of_unit(terms->battle, id) & needs) return id;
    return first_unit(scenario, terms->side);
}

static void write_term(Text *text, const Terms *terms, char letter) {
    const Scenario *scenario = terms->battle->scenario;
    UnitId last = (UnitId)(end_unit(scenario, terms->side) - 1);
    Length unit = measure_size(scenario->measure);
    Vec middle = {floor(scenario->width / 2 / unit) * unit,
                  floor(scenario->depth / 2 / unit) * unit};
    switch (letter) {
    case 'U': unit_write_id(text, scenario, terms->unit); break;
    case 'F':
        unit_write_id(text, scenario, (UnitId)least(first_unit(scenario, terms->side) + 1, last));
        break;
    case 'E': unit_write_id(text, scenario, first_unit(scenario, other_side(terms->side))); break;
    case 'P': words_point(text, middle, scenario->measure); break;
    case 'N': characters_add_plain(text, terms->place); break;
    case 'L':
        length_write(text, 3 * greatest(unit, measure_size(IN_CENTIMETRES)), scenario->measure);
        break;
    default: characters_add_plain(text, type_of(terms->battle, last)->name);
    }
}

static void write_filled(Text *text, const Terms *terms, const char *pattern) {
    for (; *pattern; pattern++) {
        if (*pattern == '$')
            write_term(text, terms, *++pattern);
        else
            text_add_char(text, *pattern);
    }
}

static void write_example(Text *text, const Terms *terms, const char *order, const char *purpose) {
    size_t start = text->length;
    text_add(text, order ? "  " : "\n");
    if (order) write_filled(text, terms, order);
    int width = characters_width(text_string(text) + start);
    if (order && *purpose) text_format(text, "%*s", (int)greatest(PURPOSE_COLUMN - width, 2), "");
    write_filled(text, terms, purpose);
    text_add_char(text, '\n');
}

// For the first unit that is fit for it, if there is one.
static void write_action(Text *text, Terms *terms, int index) {
    const Battle *battle = terms->battle;
    const Action *action = &battle->rules->actions[index];
    UnitId end = end_unit(battle->scenario, terms->side);
    terms->unit = first_unit(battle->scenario, terms->side);
    while (terms->unit < end && !unit_may_try(battle, terms->unit, index, &(Refusal){0}))
        terms->unit++;
    if (terms->unit == end || action->phase < 0) return;
    Order order;
    order_start(&order, ORDER_ACTION, terms->unit);
    order.action = index;
    if (action->aiming != AIMED_AT_NOBODY)
        order.target =
            first_unit(battle->scenario,
                       action->aiming == AIMED_AT_FRIEND ? terms->side : other_side(terms->side));
    Text line = {0};
    order_write(&line, battle->scenario, &order);
    words_format(text, "  %s", text_string(&line));
    text_format(text, "%*s",
                (int)greatest(PURPOSE_COLUMN - 2 - characters_width(text_string(&line)), 2), "");
    words_format(text, "In the %s phase\n", battle->rules->phases[action->phase].name);
    text_free(&line);
}

void briefing_write_orders(Text *text, const Game *game) {
    Side side = game->battle->state->side;
    if (!game_side_is_human(game, side)) side = other_side(side);
    Terms terms = {game->battle, side, a_place(game->battle->scenario), NO_UNIT};
    unsigned features = features_of(&terms);
    text_add(text, "A unit's whole move is one line. A point is (east, north) from the south-west "
                   "corner.\n");
    for (int i = 0; i < game->battle->rules->action_count; i++) write_action(text, &terms, i);
    for (size_t i = 0; i < sizeof EXAMPLES / sizeof *EXAMPLES; i++) {
        if (EXAMPLES[i].needs & ~features) continue;
        terms.unit = unit_for(&terms, EXAMPLES[i].needs);
        write_example(text, &terms, EXAMPLES[i].order, EXAMPLES[i].purpose);
    }
}
