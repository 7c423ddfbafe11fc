#include "state/refusal.h"

#include "base/number.h"
#include "geometry/angle.h"
#include "rules/special.h"

#include <string.h>

// In these sentences `{unit}` is the unit ordered and `{target}` its target. `{obstacle}` is what
// is in the way, and `{other}` the same or else the unit ordered. The rest are the numbers.
static const char *const SENTENCES[] = {
    [REFUSED_NOTHING] = "Nothing stops it.",
    [REFUSED_GAME_OVER] = "The battle is over.",
    [REFUSED_NOT_YOURS] = "{other} cannot be given orders now: it is {side}'s turn.",
    [REFUSED_ELIMINATED] = "{other} has been eliminated.",
    [REFUSED_NOT_ARRIVED] = "{other} does not arrive until turn {arrival}.",
    [REFUSED_ALREADY_ARRIVED] = "{unit} is already on the table.",
    [REFUSED_NO_SUCH_RECRUIT] = "{side} has no {recruit} still to come.",
    [REFUSED_STILL_DEPLOYING] =
        "{other} is already deployed. Move it to another place, or type `end` to go on.",
    [REFUSED_OUTSIDE_ZONE] = "{unit} must deploy wholly {zone}, where there is room.",
    [REFUSED_FIXED_FACING] = "{unit} must deploy facing {fixed facing}.",
    [REFUSED_WRONG_ENTRY] = "{unit} must come on {entry}.",
    [REFUSED_MUST_COME_ON] = "{unit} arrives {entry}, and must end its move wholly on the table.",
    [REFUSED_MOVEMENT_OVER] =
        "{unit} cannot move now: all moves come before the first shot. `undo` takes a shot back.",
    [REFUSED_ALREADY_MOVED] =
        "{other} has already had its order this turn. A unit's whole move goes on one line.",
    [REFUSED_IN_MELEE] = "{other} is in melee{for how long}.",
    [REFUSED_TARGET_ABSENT] = "{target} is not on the table.",
    [REFUSED_TARGET_FRIEND] = "{target} is on {unit}'s own side.",

    [REFUSED_HAS_LEFT] = "{other} has left the table.",
    [REFUSED_AWAITS_SIGNAL] = "{other} has not arrived. What it waits for has not happened.",
    [REFUSED_AWAITS_ROLL] =
        "{other} has not arrived. It is rolled for on each turn from turn {arrival}.",
    [REFUSED_NOT_IN_COLUMN] =
        "{unit} deploys in column. `{unit} deploy on {obstacle}` gives it the next place.",
    [REFUSED_BY_SPECIAL_RULE] = "{cannot}. {special rule}",
    [REFUSED_PLACE_FULL] = "{cannot}: {obstacle} holds only {has} of a side's units.",
    [REFUSED_NO_EXIT] = "{cannot}: the scenario gives it no such way off the table this turn.",

    [REFUSED_TOO_FAR] = "{cannot}: it {shortfall}.",
    [REFUSED_OFF_TABLE] = "{cannot}: part of it would leave the table.",
    [REFUSED_WAY_BLOCKED] = "{cannot}: {obstacle} is in the way{barred}.",
    [REFUSED_NO_ROOM] = "{cannot}: it would overlap {obstacle}{barred}.",
    [REFUSED_TOUCHES_ENEMY] = "{cannot}: it would touch {obstacle}, which only a charge may do.",
    [REFUSED_TOO_BIG_FOR_PLACE] = "{cannot}: it does not fit wholly within {obstacle}.",
    [REFUSED_ONE_STRAIGHT_LINE] = "{cannot}: a move is a pivot, one straight line and a pivot.",
    [REFUSED_NO_SUCH_MANOEUVRE] =
        "{cannot}: no one move ends so. Give steps: `{unit} wheel left 20, advance {example}`.",
    [REFUSED_TOO_MANY_TURNS] = "{cannot}: {turns}.",
    [REFUSED_TURN_TOO_WIDE] = "{cannot}: that is a turn of {needs}°, and it may turn {has}°.",
    [REFUSED_WHEEL_TOO_LONG] = "{cannot}: the wheel {shortfall}.",
    [REFUSED_TURN_AFTER_ADVANCE] = "{cannot}: a unit turns first, and then goes straight.",
    [REFUSED_TURN_AND_ADVANCE] = "{cannot}: it may wheel or advance, but not both in one move.",
    [REFUSED_STEP_FORBIDDEN] = "{cannot}: these rules do not let it {step}.",
    [REFUSED_STEP_REPEATED] = "{cannot}: it may {step} only once in a move.",
    [REFUSED_STEP_IN_CHARGE] = "{cannot}: it may not {step} in a charge.",
    [REFUSED_NOT_A_LINE] =
        "{other} is not in the line. Units move as one only side by side, and facing the same way.",
    [REFUSED_STEP_IN_LINE] = "{cannot}: under these rules a line cannot {step} as one.",

    [REFUSED_CANNOT_CHARGE] = "{cannot}: {type} do not fight hand to hand.",
    [REFUSED_CHARGE_ON_ARRIVAL] = "{cannot}: a unit may not charge in the turn that it arrives.",
    [REFUSED_CHARGE_MISSES] = "{cannot}: {charge limit}, and going straight ahead it would miss.",
    [REFUSED_FACE_TAKEN] =
        "{cannot}: it stands opposite the {face}, which {obstacle} is already fighting.",
    [REFUSED_CANNOT_LINE_UP] = "{cannot}: there is no room to line up against it.",
    [REFUSED_CANNOT_TURN_TO_FACE] = "{unit} has no room to turn and face {target}.",

    [REFUSED_CANNOT_SHOOT] = "{cannot}: {type} have nothing to shoot with.",
    [REFUSED_ALREADY_SHOT] = "{unit} has already shot this turn.",
    [REFUSED_MOVED_BEFORE_SHOT] = "{cannot}: it has moved this turn.",
    [REFUSED_TARGET_IN_MELEE] = "{cannot}: these rules allow no shooting into a melee.",
    [REFUSED_OUT_OF_RANGE] = "{cannot}: it is out of range. The shot {shortfall}.",
    [REFUSED_OUT_OF_ARC] = "{cannot}: no part of it is within {arc}° of straight ahead.",
    [REFUSED_OUT_OF_SIGHT] = "{cannot}: {obstacle} blocks the line of sight.",
    [REFUSED_UNSPOTTED] = "{cannot}: none of its side sees it from within {length}.",
    [REFUSED_TOO_CLOSE] = "{cannot}: it is nearer than the weapon's least range of {length}.",
    [REFUSED_SPLIT_FIRE] = "{cannot} with only some of its models: fire may not be split.",
    [REFUSED_TOO_FEW_MODELS] = "{cannot} with {needs} models: only {has} can.",

    [REFUSED_PHASE_OVER] = "{cannot} now: the {phase} phase is over. `undo` goes back.",
    [REFUSED_NOT_IN_THESE_RULES] = "{cannot}: these rules have no such order.",
    [REFUSED_RAN] = "{cannot}: it ran, retreated or went backwards or sideways this turn.",
    [REFUSED_ALREADY_RAN] = "{unit} has rolled to run, and all that it can do now is move.",
    [REFUSED_RUN_CRABWISE] = "{cannot}: a unit that runs may not go backwards or sideways.",
    [REFUSED_IN_ZONE] = "{cannot}: it would be within {zone size} of {obstacle}.",
    [REFUSED_ENGAGED] = "{cannot}: it is within {zone size} of an enemy, and stays or retreats.",
    [REFUSED_NO_HEADWAY] = "{cannot}: it can get no nearer.",
    [REFUSED_MUST_WHEEL] = "{cannot}: a unit that is ranked already turns only by wheeling.",
    [REFUSED_ALREADY_CHARGED] = "{unit} has already tried a charge this turn.",
    [REFUSED_CHARGE_TOO_FAR] = "{cannot}: it is too far to try. It {shortfall}.",
    [REFUSED_CHARGE_OUT_OF_ARC] = "{cannot}: no part of it is in the front arc.",
    [REFUSED_NOT_IN_COMBAT] = "{cannot}: the two are not within {zone size} of each other.",
    [REFUSED_CANNOT_RANK] = "{cannot}: under these rules {type} do not form ranks.",
    [REFUSED_TOO_FEW_FILES] = "{cannot}: a rank takes from {needs} models up to the {has} it has.",
    [REFUSED_CONGA_LINE] = "{cannot}: the new formation is too long. It {shortfall}.",
    [REFUSED_ALREADY_LOOSE] = "{unit} is already loose.",

    [REFUSED_BY_REQUIREMENT] = "{cannot}: {requirement}.",
    [REFUSED_ALREADY_TRIED] = "{cannot}: {repeated}.",
    [REFUSED_SHOT_BEFORE_MOVE] = "{cannot}: it has shot this turn.",
    [REFUSED_ANOTHER_ACTS] = "{other} is having its go. Type `end` to finish that first.",
    [REFUSED_HAD_ITS_GO] = "{other} has had its go in this turn.",
    [REFUSED_TARGET_ENEMY] = "{target} is an enemy, and that is for a friend.",

    [REFUSED_NOT_ON_TABLE] = "{unit} is not on the table. `place` puts it there.",
    [REFUSED_COUNT_OUT_OF_RANGE] = "That can be from {needs} to {has}.",
    [REFUSED_NO_ROOM_TO_GROW] = "{unit} has no room for so many. Place it in the clear first.",
    [REFUSED_HITS_OUT_OF_RANGE] = "{unit} can have from 0 to {has} hits, and not {needs}.",
};

typedef struct {
    Text *text;
    const Battle *battle;
    const Scenario *scenario;
    const Order *order;
    const Refusal *refusal;
} Telling;

static UnitId other_unit(const Telling *telling) {
    UnitId unit = telling->refusal->obstacle.unit;
    return unit == NO_UNIT ? telling->order->unit : unit;
}

static void write_unit(const Telling *telling) {
    unit_write_id(telling->text, telling->scenario, telling->order->unit);
}

static void write_other(const Telling *telling) {
    unit_write_id(telling->text, telling->scenario, other_unit(telling));
}

static void write_target(const Telling *telling) {
    if (telling->order->target == NO_UNIT)
        text_add(telling->text, "Its target");
    else
        unit_write_id(telling->text, telling->scenario, telling->order->target);
}

static void write_place(const Telling *telling, PlaceId place) {
    text_add(telling->text, telling->scenario->places[place].shown_name);
}

static void write_obstacle(const Telling *telling) {
    if (telling->refusal->obstacle.place == NO_PLACE)
        write_other(telling);
    else
        write_place(telling, telling->refusal->obstacle.place);
}

static void write_type(const Telling *telling) {
    text_add(telling->text, type_of(telling->battle, telling->order->unit)->name);
}

static void write_barred(const Telling *telling) {
    if (telling->refusal->obstacle.place == NO_PLACE) return;
    text_add(telling->text, ", and ");
    write_type(telling);
    text_add(telling->text, " may not enter it");
}

static void write_for_how_long(const Telling *telling) {
    if (!type_of(telling->battle, other_unit(telling))->retreats)
        text_add(telling->text, ", and stays there until one of the two is gone");
}

static const char *const ATTEMPTS[] = {
    [ORDER_MOVE] = "go there",     [ORDER_CHARGE] = "charge ", [ORDER_FACE] = "turn that way",
    [ORDER_LEAVE] = "leave",       [ORDER_SHOOT] = "shoot ",   [ORDER_RUN] = "run",
    [ORDER_REFORM] = "form up so", [ORDER_FIGHT] = "fight ",   [ORDER_PLACE] = "stand there",
    [ORDER_REMOVE] = "be removed",
};

// An attempt that ends in a space goes on with its target.
static void write_cannot(const Telling *telling) {
    const Order *order = telling->order;
    bool line = order->kind == ORDER_MANOEUVRE && bits_any(&order->companions);
    write_unit(telling);
    text_add(telling->text, line ? "'s line cannot " : " cannot ");
    if (order->kind == ORDER_MOVE && order->place != NO_PLACE) {
        text_add(telling->text, "go to ");
        write_place(telling, order->place);
        return;
    }
    if (order->kind == ORDER_ACTION) {
        const Action *action = &telling->battle->rules->actions[order->action];
        text_format(telling->text, "%s%s", action->verb, action->is_named ? " that" : "");
        if (order->target == NO_UNIT) return;
        text_add(telling->text, action->is_named ? " on " : " ");
        write_target(telling);
        return;
    }
    bool listed = order->kind < sizeof ATTEMPTS / sizeof *ATTEMPTS && ATTEMPTS[order->kind];
    const char *attempt = listed ? ATTEMPTS[order->kind] : "make that move";
    text_add(telling->text, attempt);
    if (attempt[strlen(attempt) - 1] == ' ') write_target(telling);
}

static void write_side(const Telling *telling) {
    text_add(telling->text, side_word(telling->battle->state->side));
}

static void write_arrival(const Telling *telling) {
    text_format(telling->text, "%d", unit_entry(telling->battle, other_unit(telling))->turn);
}

static void write_special_rule(const Telling *telling) {
    const Battle *battle = telling->battle;
    int index = (int)telling->refusal->needs;
    const SpecialRule *rule = &telling->scenario->special[index];
    if (rule->kind == SPECIAL_QUOTA && rule->count == ROLLED_ORDERS)
        text_format(telling->text, "That takes more orders than the %d left. ",
                    battle->state->budgets[battle->state->side]);
    if (rule->kind == SPECIAL_QUOTA && rule->count == ROLLED_BUDGET)
        text_format(telling->text, "The roll for this turn lets only %d act. ",
                    battle->state->budgets[battle->state->side]);
    text_format(telling->text, "%s: %s",
                index < battle->rules->restraint_count ? "The rules say" : "The scenario says",
                rule->text);
}

static const Action *action_ordered(const Telling *telling) {
    return &telling->battle->rules->actions[telling->order->action];
}

static void write_requirement(const Telling *telling) {
    const Requirement *unmet = &action_ordered(telling)->requirements[(int)telling->refusal->needs];
    if (!unmet->refusal) {
        text_format(telling->text, "that needs \"%s\"", unmet->said);
        return;
    }
    text_add(telling->text, unmet->refusal);
    if (!unmet->refusal_number) return;
    text_add_char(telling->text, ' ');
    number_write(telling->text, telling->refusal->has, 2);
    if (*unmet->refusal_end) text_format(telling->text, " %s", unmet->refusal_end);
}

static void write_repeated(const Telling *telling) {
    const char *own = action_ordered(telling)->if_repeated;
    text_add(telling->text, own ? own : "it has already tried that this turn");
}

static void write_recruit(const Telling *telling) {
    const Order *order = telling->order;
    text_add(telling->text,
             order->name ? order->name : telling->battle->rules->types[order->type].name);
}

static void write_zone(const Telling *telling) {
    const Entry *entry = unit_entry(telling->battle, telling->order->unit);
    text_add(telling->text, "within ");
    if (entry->within > 0) {
        length_write(telling->text, entry->within, telling->scenario->measure);
        text_add(telling->text, " of ");
    }
    write_place(telling, entry->zone);
}

static void write_fixed_facing(const Telling *telling) {
    facing_write(telling->text, unit_entry(telling->battle, telling->order->unit)->facing);
}

static void write_entry(const Telling *telling) {
    const Entry *entry = unit_entry(telling->battle, telling->order->unit);
    if (entry->kind == ENTRY_POINT) {
        text_add(telling->text, "by (");
        length_write_bare(telling->text, entry->point.x, telling->scenario->measure);
        text_add(telling->text, ", ");
        length_write_bare(telling->text, entry->point.y, telling->scenario->measure);
        text_add(telling->text, ") ");
    }
    text_add(telling->text, "at ");
    write_place(telling, (PlaceId)entry->edge);
}

static void write_shortfall(const Telling *telling) {
    length_write_shortfall(telling->text, telling->refusal->needs, telling->refusal->has,
                           telling->scenario->measure);
}

static void write_length(const Telling *telling) {
    length_write(telling->text, telling->refusal->needs, telling->scenario->measure);
}

static void write_zone_size(const Telling *telling) {
    length_write(telling->text, telling->battle->rules->models.zone, telling->scenario->measure);
}

static void write_phase(const Telling *telling) {
    text_add(telling->text, telling->battle->rules->phases[(int)telling->refusal->needs].name);
}

static void write_example(const Telling *telling) {
    length_write(telling->text, type_of(telling->battle, telling->order->unit)->move / 2,
                 telling->scenario->measure);
}

static void write_needs(const Telling *telling) {
    number_write(telling->text, telling->refusal->needs, 2);
}

static void write_has(const Telling *telling) {
    number_write(telling->text, telling->refusal->has, 2);
}

static void write_arc(const Telling *telling) {
    const Battle *battle = telling->battle;
    Angle own = type_of(battle, telling->order->unit)->shooting_arc;
    number_write(telling->text,
                 is_block(battle, telling->order->unit) ? own : battle->rules->ranks.arc, 1);
}

static void write_turns(const Telling *telling) {
    const char *move = telling->order->kind == ORDER_CHARGE ? "charge" : "move";
    int allowed = (int)telling->refusal->has;
    if (allowed == 0)
        text_format(telling->text, "it may not wheel in a %s", move);
    else
        text_format(telling->text, "that is %d wheels, and a %s may have %d",
                    (int)telling->refusal->needs, move, allowed);
}

static void write_step(const Telling *telling) {
    static const char *const STEPS[] = {
        [STEP_WHEEL] = "wheel",
        [STEP_ADVANCE] = "move backwards",
        [STEP_SIDEWAYS] = "move sideways",
        [STEP_ABOUT_FACE] = "about face",
        [STEP_QUARTER_TURN] = "make a quarter turn",
    };
    text_add(telling->text, STEPS[(int)telling->refusal->needs]);
}

static void write_face(const Telling *telling) {
    static const char *const FACES[] = {"front", "right flank", "rear", "left flank"};
    text_add(telling->text, FACES[(int)telling->refusal->needs]);
}

static void write_charge_limit(const Telling *telling) {
    text_add(telling->text, "in a charge it may turn at most ");
    write_has(telling);
    text_add(telling->text, "°");
}

static const struct {
    const char *name;
    void (*write)(const Telling *telling);
} BLANKS[] = {
    {"{unit}", write_unit},
    {"{other}", write_other},
    {"{target}", write_target},
    {"{obstacle}", write_obstacle},
    {"{type}", write_type},
    {"{barred}", write_barred},
    {"{for how long}", write_for_how_long},
    {"{cannot}", write_cannot},
    {"{side}", write_side},
    {"{arrival}", write_arrival},
    {"{recruit}", write_recruit},
    {"{zone}", write_zone},
    {"{fixed facing}", write_fixed_facing},
    {"{entry}", write_entry},
    {"{shortfall}", write_shortfall},
    {"{example}", write_example},
    {"{needs}", write_needs},
    {"{has}", write_has},
    {"{arc}", write_arc},
    {"{turns}", write_turns},
    {"{step}", write_step},
    {"{face}", write_face},
    {"{charge limit}", write_charge_limit},
    {"{special rule}", write_special_rule},
    {"{requirement}", write_requirement},
    {"{repeated}", write_repeated},
    {"{length}", write_length},
    {"{phase}", write_phase},
    {"{zone size}", write_zone_size},
};

// Writes what stands at the start of `sentence`, and returns how much of it that was.
static size_t write_next(const Telling *telling, const char *sentence) {
    for (size_t i = 0; *sentence == '{' && i < sizeof BLANKS / sizeof *BLANKS; i++) {
        size_t length = strlen(BLANKS[i].name);
        if (strncmp(sentence, BLANKS[i].name, length) != 0) continue;
        BLANKS[i].write(telling);
        return length;
    }
    text_add_char(telling->text, *sentence);
    return 1;
}

void refusal_write(Text *text, const Battle *battle, const Order *order, const Refusal *refusal) {
    Telling telling = {text, battle, battle->scenario, order, refusal};
    for (const char *rest = SENTENCES[refusal->kind]; *rest;) rest += write_next(&telling, rest);
}
