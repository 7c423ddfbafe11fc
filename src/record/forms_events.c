// The record format: events.
#include "record/schema.h"

static const char *const MEASURES[] = {
    [IN_INCHES] = "inches", [IN_CENTIMETRES] = "centimetres", [IN_MILLIMETRES] = "millimetres"};
static const char *const FACES[] = {
    [FACE_FRONT] = "front", [FACE_RIGHT] = "right", [FACE_REAR] = "rear", [FACE_LEFT] = "left"};
static const char *const SYMBOLS[] = {
    [SYMBOL_HERO] = "hero",
    [SYMBOL_WIZARD] = "wizard",
    [SYMBOL_MONSTER] = "monster",
    [SYMBOL_FOOT] = "foot",
    [SYMBOL_WARBAND] = "warband",
    [SYMBOL_ARCHERS] = "archers",
    [SYMBOL_LIGHT_FOOT] = "light_foot",
    [SYMBOL_HORSE] = "horse",
    [SYMBOL_LIGHT_HORSE] = "light_horse",
    [SYMBOL_CHARIOTS] = "chariots",
    [SYMBOL_ELEPHANTS] = "elephants",
    [SYMBOL_GUNS] = "guns",
};
static const char *const LOOKS[] = {
    [LOOK_PLAIN] = "plain", [LOOK_HILL] = "hill",     [LOOK_WOODS] = "woods",
    [LOOK_TOWN] = "town",   [LOOK_ROAD] = "road",     [LOOK_WATER] = "water",
    [LOOK_MARSH] = "marsh", [LOOK_BRIDGE] = "bridge", [LOOK_FORD] = "ford",
    [LOOK_FORT] = "fort",   [LOOK_ROCKS] = "rocks",
};
static const char *const STEPS[] = {
    [STEP_WHEEL] = "wheel",
    [STEP_ADVANCE] = "advance",
    [STEP_SIDEWAYS] = "sideways",
    [STEP_ABOUT_FACE] = "about_face",
    [STEP_QUARTER_TURN] = "quarter_turn",
};
static const char *const SPECIALS[] = {
    [UNIT_LEAVES] = "leaves",  [UNIT_IS_TOO_LATE] = "too_late", [UNIT_RETURNS] = "returns",
    [UNIT_IS_FREED] = "freed", [UNIT_IS_CALLED] = "called",     [UNIT_IS_DELAYED] = "delayed",
};
static const char *const MOVES[] = {
    [MOVE_DEPLOY] = "deploy",
    [MOVE_ARRIVE] = "arrive",
    [MOVE_MARCH] = "march",
    [MOVE_CHARGE] = "charge",
    [MOVE_TURN_TO_FACE] = "turn_to_face",
    [MOVE_CONFORM] = "conform",
    [MOVE_SHRINK] = "shrink",
    [MOVE_RUN] = "run",
    [MOVE_RETREAT] = "retreat",
    [MOVE_PILE_IN] = "pile_in",
    [MOVE_REFORM] = "reform",
    [MOVE_PLACE] = "place",
};

_Static_assert(LAST(SYMBOLS) == SYMBOL_COUNT - 1 && LAST(LOOKS) == LOOK_COUNT - 1,
               "Every value needs its word.");

#define OF Box
const Field BOX[] = {
    FIELD("at", centre, POINT),
    FIELD("facing", facing, .type = FIELD_DIRECTION, .least = -2, .most = 2),
    FIELD("half_width", half_width, NUMBER(0)),
    FIELD("half_depth", half_depth, NUMBER(0)),
    {0},
};
#undef OF

#define OF Step
static const Field STEP[] = {
    FIELD("kind", kind, WORD(STEPS)),
    FIELD("amount", amount, NUMBER(-UNLIMITED)),
    {0},
};
#undef OF

#define OF AttackStep
static const Field ATTACK_STEP[] = {
    FIELD("for", purpose, WORD(PURPOSES)),
    POINTER("dice", dice, DICE(dice_count, MOST)),
    FIELD("needs", needs, WHOLE(-MOST, MOST)),
    FIELD("result", result, WHOLE(-MOST, MOST)),
    {0},
};
#undef OF

#define OF UnitView
static const Field UNIT_VIEW[] = {
    FIELD("side", side, WORD_TO(SIDES, BLUE)),
    FIELD("number", number, WHOLE(1, MAX_UNITS_A_SIDE)),
    POINTER("type", type, STRING, NEEDED),
    POINTER("name", name, STRING),
    FIELD("symbol", symbol, WORD(SYMBOLS)),
    FIELD("box", box, GROUP(BOX)),
    FIELD("hits", hits, WHOLE(0, MOST)),
    FIELD("hits_a_base", hits_a_base, WHOLE(1, MAX_HITS)),
    FIELD("bases", bases, WHOLE(0, MAX_MODELS_A_UNIT)),
    FIELD("files", files, WHOLE(1, MAX_MODELS_A_UNIT)),
    FIELD("full_bases", full_bases, WHOLE(1, MAX_MODELS_A_UNIT)),
    FIELD("has_bases", has_bases, YES),
    FIELD("in_melee", in_melee, YES),
    FIELD("ranked", ranked, YES),
    FIELD("loose", loose, YES),
    FIELD("round_bases", round_bases, YES),
    FIELD("base_width", base_width, NUMBER(0)),
    FIELD("base_depth", base_depth, NUMBER(0)),
    FIELD("champion", champion, WHOLE(-1, MAX_MODELS_A_UNIT - 1), .usual = -1),
    FIELD("standard", standard, YES),
    FIELD("musician", musician, YES),
    POINTER("models", models, LIST(bases, MAX_MODELS_A_UNIT, ITEM("point", Vec, POINT)),
            .counted_before = true),
    {0},
};
#undef OF

#define OF PlaceView
#define POINTS(count) LIST(count, 2 * MAX_POINTS_A_PLACE, ITEM("point", Vec, POINT))
static const Field PLACE_VIEW[] = {
    POINTER("name", name, STRING, NEEDED),
    POINTER("shown_name", shown_name, STRING, NEEDED),
    POINTER("kind", kind, STRING),
    FIELD("look", look, WORD(LOOKS)),
    POINTER("outline", outline, POINTS(outline_count), .least = 3),
    POINTER("path", path, POINTS(path_count)),
    {0},
};
#undef OF

#define OF Item

// What every event has, with the last of `SIDES` that it may be in.
#define WHEN(last)                                                                                 \
    FIELD("turn", event.turn, WHOLE(0, MAX_TURNS)),                                                \
        FIELD("side", event.side, WORD_TO(SIDES, last)),                                           \
        FIELD("rule", event.rule, INDEX(INT16_MAX)), POINTER("reason", event.reason, STRING),      \
        FIELD("overruled", event.overruled, YES)
#define WHO FIELD("unit", event.unit, GROUP(UNIT_VIEW), NEEDED)
#define WHOM FIELD("target", event.target, GROUP(UNIT_VIEW), NEEDED)
#define TARGET FIELD("target", event.target, GROUP(UNIT_VIEW))
#define VIEWS(count) GROUPS(count, MAX_UNITS, UnitView, UNIT_VIEW)

static const Field START[] = {
    WHEN(NO_SIDE),
    POINTER("scenario", event.start.scenario, STRING, NEEDED),
    POINTER("rules", event.start.rules, STRING, NEEDED),
    POINTER("briefing", event.start.briefing, STRING),
    POINTER("houses", event.start.house_rules, STRINGS(event.start.house_count, MOST_FILES)),
    FIELD("seed", event.start.seed, .type = FIELD_SEED),
    FIELD("width", event.start.width, NUMBER(1)),
    FIELD("depth", event.start.depth, NUMBER(1)),
    FIELD("measure", event.start.measure, WORD(MEASURES)),
    FIELD("turns", event.start.turns, WHOLE(1, MAX_TURNS)),
    POINTER("red_name", event.start.side_names[RED], STRING, NEEDED),
    POINTER("blue_name", event.start.side_names[BLUE], STRING, NEEDED),
    POINTER("red_player", event.start.players[RED], STRING, NEEDED),
    POINTER("blue_player", event.start.players[BLUE], STRING, NEEDED),
    POINTER("places", event.start.places,
            GROUPS(event.start.place_count, MAX_PLACES, PlaceView, PLACE_VIEW)),
    {0},
};

static const Field ARMY[] = {
    WHEN(BLUE),
    FIELD("roll", event.army.roll, WHOLE(0, ARMY_ROLLS)),
    POINTER("units", event.army.units, VIEWS(event.army.unit_count)),
    {0},
};

static const Field TABLE[] = {
    WHEN(NO_SIDE),
    POINTER("units", event.table.units, VIEWS(event.table.unit_count)),
    {0},
};

static const Field MOVE[] = {
    WHEN(BLUE),
    FIELD("kind", event.move.kind, WORD(MOVES)),
    WHO,
    FIELD("from", event.move.from, GROUP(BOX)),
    FIELD("cost", event.move.cost, NUMBER(0)),
    FIELD("allowance", event.move.allowance, NUMBER(0)),
    FIELD("wheels_on_corner", event.move.wheels_on_corner, YES),
    FIELD("line_size", event.move.line_size, WHOLE(0, MAX_UNITS_A_SIDE), .usual = 1),
    POINTER("place", event.move.place, STRING),
    TARGET,
    FIELD("face", event.move.face, WORD(FACES)),
    POINTER("steps", event.move.steps,
            GROUPS(event.move.step_count, 2 * MAX_STEPS_A_MOVE, Step, STEP)),
    {0},
};

static const Field HOLD[] = {WHEN(BLUE), WHO, FIELD("gap", event.gap, YES), {0}};

static const Field ATTACK[] = {
    WHEN(BLUE),
    FIELD("kind", event.attack.kind, WORD(ATTACKS)),
    FIELD("face", event.attack.face, WORD(FACES)),
    POINTER("dice", event.attack.dice, DICE(event.attack.dice_count, MOST)),
    FIELD("bonus", event.attack.bonus, WHOLE(-MOST, MOST)),
    FIELD("hits_on", event.attack.hits_on, WHOLE(-MOST, MOST)),
    POINTER("saves", event.attack.saves, DICE(event.attack.save_count, MOST)),
    FIELD("saves_on", event.attack.saves_on, WHOLE(-MOST, MOST)),
    FIELD("hits", event.attack.hits, WHOLE(0, MOST)),
    POINTER("why", event.attack.why, STRINGS(event.attack.why_count, MAX_RULES)),
    POINTER("weapon", event.attack.weapon, STRING),
    FIELD("models", event.attack.models, WHOLE(0, MAX_MODELS_A_UNIT)),
    FIELD("mortal_wounds", event.attack.mortal_wounds, WHOLE(0, MOST)),
    FIELD("at_champion", event.attack.at_champion, YES),
    WHO,
    WHOM,
    POINTER("steps", event.attack.steps,
            GROUPS(event.attack.step_count, MOST, AttackStep, ATTACK_STEP)),
    {0},
};

static const Field MORALE[] = {
    WHEN(BLUE),
    POINTER("dice", event.morale.dice, DICE(event.morale.dice_count, MOST)),
    FIELD("needs", event.morale.needs, WHOLE(-MOST, MOST)),
    FIELD("count", event.morale.count, WHOLE(0, MAX_MODELS_A_UNIT)),
    FIELD("causes", event.morale.causes, FLAGS(ATTACKS)),
    FIELD("lost", event.morale.lost, WHOLE(0, MAX_MODELS_A_UNIT)),
    FIELD("battleshock", event.morale.battleshock, YES),
    FIELD("slain", event.morale.slain, WHOLE(0, MAX_MODELS_A_UNIT)),
    FIELD("rank_bonus", event.morale.rank_bonus, WHOLE(-MOST, MOST)),
    WHO,
    {0},
};

static const Field LOSS[] = {
    WHEN(BLUE),
    FIELD("lost", event.lost, WHOLE(0, MAX_MODELS_A_UNIT)),
    WHO,
    {0},
};

static const Field ROLL[] = {
    WHEN(BLUE),
    FIELD("for", event.roll.purpose, WORD(PURPOSES)),
    POINTER("dice", event.roll.dice, DICE(event.roll.dice_count, MOST)),
    FIELD("total", event.roll.total, WHOLE(-MOST, MOST)),
    FIELD("needs", event.roll.needs, WHOLE(-MOST, MOST)),
    FIELD("succeeds", event.roll.succeeds, YES),
    POINTER("spell", event.roll.spell, STRING),
    FIELD("unit", event.unit, GROUP(UNIT_VIEW)),
    TARGET,
    {0},
};

static const Field BOON[] = {
    WHEN(BLUE), POINTER("name", event.boon, STRING, NEEDED), WHO, WHOM, {0}};
static const Field HITS[] = {WHEN(BLUE), WHO, {0}};
static const Field NOTE[] = {WHEN(BLUE), POINTER("text", event.note, STRING, NEEDED), {0}};

static const Field SPECIAL[] = {
    WHEN(BLUE),
    FIELD("kind", event.special.kind, WORD(SPECIALS)),
    FIELD("roll", event.special.roll, WHOLE(0, MAX_DIE_SIDES)),
    FIELD("shares_roll", event.special.shares_roll, YES),
    POINTER("way", event.special.way, STRING),
    POINTER("why", event.special.why, STRING),
    WHO,
    {0},
};

static const Field END[] = {
    WHEN(NO_SIDE),
    FIELD("winner", event.end.winner, WORD(SIDES)),
    POINTER("why", event.end.why, STRING),
    FIELD("hash", event.end.hash, .type = FIELD_HASH),
    {0},
};

const Form EVENT_FORMS[] = {
    [EVENT_START] = {"start", START},    [EVENT_ARMY] = {"army", ARMY},
    [EVENT_TABLE] = {"table", TABLE},    [EVENT_MOVE] = {"move", MOVE},
    [EVENT_HOLD] = {"hold", HOLD},       [EVENT_ATTACK] = {"attack", ATTACK},
    [EVENT_MORALE] = {"morale", MORALE}, [EVENT_LOSS] = {"loss", LOSS},
    [EVENT_END] = {"end", END},          [EVENT_ROLL] = {"roll", ROLL},
    [EVENT_BOON] = {"boon", BOON},       [EVENT_HITS] = {"hits", HITS},
    [EVENT_NOTE] = {"note", NOTE},       [EVENT_SPECIAL] = {"special", SPECIAL},
};

const int EVENT_FORM_COUNT = LAST(EVENT_FORMS) + 1;
