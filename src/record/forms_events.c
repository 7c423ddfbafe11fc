// Every event's fields, once for both records and JSON. Users' files and scripts rely on every name
// and word here. docs/json.md says what they mean.
#include "record/schema.h"

static const char *const MEASURES[] = {
    [IN_INCHES] = "inches", [IN_CENTIMETRES] = "centimetres", [IN_MILLIMETRES] = "millimetres"};
static const char *const FACES[] = {
    [FACE_FRONT] = "front", [FACE_RIGHT] = "right", [FACE_REAR] = "rear", [FACE_LEFT] = "left"};
static const char *const SYMBOLS[] = {
    [SYMBOL_BLIND] = "blind",       [SYMBOL_HERO] = "hero",
    [SYMBOL_WIZARD] = "wizard",     [SYMBOL_MONSTER] = "monster",
    [SYMBOL_FOOT] = "foot",         [SYMBOL_WARBAND] = "warband",
    [SYMBOL_ARCHERS] = "archers",   [SYMBOL_LIGHT_FOOT] = "light_foot",
    [SYMBOL_HORSE] = "horse",       [SYMBOL_LIGHT_HORSE] = "light_horse",
    [SYMBOL_CHARIOTS] = "chariots", [SYMBOL_ELEPHANTS] = "elephants",
    [SYMBOL_GUNS] = "guns",         [SYMBOL_PIKES] = "pikes",
    [SYMBOL_RIFLES] = "rifles",     [SYMBOL_MACHINE_GUNS] = "machine_guns",
    [SYMBOL_MORTARS] = "mortars",   [SYMBOL_TANKS] = "tanks",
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
    [UNIT_LEAVES] = "leaves",        [UNIT_IS_TOO_LATE] = "too_late", [UNIT_RETURNS] = "returns",
    [UNIT_IS_FREED] = "freed",       [UNIT_IS_CALLED] = "called",     [UNIT_IS_DELAYED] = "delayed",
    [UNIT_HAS_NO_ROOM] = "no_room",  [UNIT_IS_SHUT_OUT] = "shut_out", [UNIT_IS_NOT_DUE] = "not_due",
    [UNIT_IS_REVEALED] = "revealed", [UNIT_IS_A_DUMMY] = "dummy",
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
    [MOVE_FORCED] = "forced",
    [MOVE_PLACE] = "place",
};

_Static_assert(LAST(SYMBOLS) == SYMBOL_COUNT - 1 && LAST(LOOKS) == LOOK_COUNT - 1,
               "Every value needs its word.");

// A test for `JSON_IF`, in which `it` is the struct whose table is being written.
#define CONDITION(name, truth)                                                                     \
    static bool name(const void *object) {                                                         \
        const OF *it = object;                                                                     \
        return truth;                                                                              \
    }

#define FACE WORD(FACES), JSON_WORDS("right", "flank", "left", "flank")
#define PURPOSE WORD(PURPOSES), JSON_NAME("purpose"), JSON_WORDS("shooting", "hit", "melee", "hit")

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
CONDITION(has_amount, it->kind != STEP_ABOUT_FACE)

static const Field STEP[] = {
    FIELD("kind", kind, WORD(STEPS)),
    FIELD("amount", amount, NUMBER(-UNLIMITED), JSON_IF(has_amount)),
    {0},
};
#undef OF

#define OF AttackStep
static const Field ATTACK_STEP[] = {
    FIELD("for", purpose, PURPOSE),
    POINTER("dice", dice, DICE(dice_count, MOST)),
    FIELD("needs", needs, WHOLE(-MOST, MOST), JSON(AS_NULLABLE)),
    FIELD("result", result, WHOLE(-MOST, MOST)),
    POINTER("name", name, STRING, JSON(AS_OPTIONAL)),
    {0},
};
#undef OF

static const char *const CHANGES[] = {
    [CHANGED_READING] = "reading", [CHANGED_HITS] = "hits",   [CHANGED_ORDERS] = "orders",
    [CHANGED_CLAIM] = "claim",     [CHANGED_PLACE] = "place", [CHANGED_BASES] = "bases"};

#define OF CounterView
const Field READING[] = {
    POINTER("name", name, STRING, NEEDED),     FIELD("is_state", is_state, YES),
    FIELD("value", value, WHOLE(-MOST, MOST)), FIELD("was", was, WHOLE(-MOST, MOST)),
    FIELD("kind", kind, WORD(CHANGES)),        {0},
};
#undef OF

#define OF UnitView
CONDITION(has_models, it->ranked || it->loose)
CONDITION(has_count, it->has_bases || has_models(it))
CONDITION(has_files, has_count(it) && !it->loose)

// A row of JSON that is worked out from the whole unit.
#define OF_UNIT(label, ...)                                                                        \
    { .name = (label), .json.only = true, __VA_ARGS__ }
#define TYPE_AND_NAME                                                                              \
    POINTER("type", type, STRING, NEEDED), POINTER("name", name, STRING, JSON(AS_OPTIONAL))
#define BASES                                                                                      \
    FIELD("bases", bases, WHOLE(0, MAX_MODELS_A_UNIT), JSON_NAME("count"), JSON_IF(has_count))
#define FILES FIELD("files", files, WHOLE(1, MAX_MODELS_A_UNIT), JSON_IF(has_files))

static const Field UNIT_VIEW[] = {
    OF_UNIT("id", JSON(AS_ID)),
    FIELD("side", side, WORD_TO(SIDES, BLUE)),
    FIELD("number", number, WHOLE(1, MAX_UNITS_A_SIDE), NO_JSON),
    TYPE_AND_NAME,
    FIELD("symbol", symbol, WORD(SYMBOLS), NO_JSON),
    FIELD("box", box, GROUP(BOX), JSON(AS_FOOTPRINT)),
    FIELD("hits", hits, WHOLE(0, MOST)),
    FIELD("hits_a_base", hits_a_base, WHOLE(1, MAX_HITS), NO_JSON),
    BASES,
    FILES,
    FIELD("full_bases", full_bases, WHOLE(1, MAX_MODELS_A_UNIT), NO_JSON),
    FIELD("has_bases", has_bases, YES, NO_JSON),
    FIELD("in_melee", in_melee, YES),
    FIELD("ranked", ranked, YES, NO_JSON),
    FIELD("loose", loose, YES, NO_JSON),
    FIELD("round_bases", round_bases, YES, NO_JSON),
    FIELD("base_width", base_width, NUMBER(0), NO_JSON),
    FIELD("base_depth", base_depth, NUMBER(0), NO_JSON),
    FIELD("champion", champion, INDEX(MAX_MODELS_A_UNIT - 1), NO_JSON),
    FIELD("standard", standard, YES, NO_JSON),
    FIELD("musician", musician, YES, NO_JSON),
    POINTER("models", models, LIST(bases, MAX_MODELS_A_UNIT, ITEM("point", Vec, POINT)),
            .counted_before = true, NO_JSON),
    POINTER("readings", readings, GROUPS(reading_count, MAX_UNIT_COUNTERS, CounterView, READING),
            NO_JSON, NOT_IN_BOTH),
    OF_UNIT("states", JSON(AS_STATES)),
    OF_UNIT("counters", JSON(AS_COUNTERS)),
    OF_UNIT("base", JSON(AS_BASE), JSON_IF(has_models)),
    OF_UNIT("command", JSON(AS_COMMAND), JSON_IF(has_models)),
    OF_UNIT("models", JSON(AS_MODELS)),
    {0},
};

// What JSON shows of a unit in an army, which has no id or pose yet.
static const Field RECRUIT[] = {TYPE_AND_NAME, BASES, FILES, {0}};
#undef OF

#define OF PlaceView
CONDITION(is_terrain, it->kind != NULL)
CONDITION(is_position, it->kind == NULL)

#define POINTS(count) LIST(count, 2 * MAX_POINTS_A_PLACE, ITEM("point", Vec, POINT))
static const Field PLACE_VIEW[] = {
    POINTER("name", name, STRING, NEEDED),
    POINTER("shown_name", shown_name, STRING, NEEDED),
    POINTER("kind", kind, STRING, JSON(AS_OPTIONAL)),
    FIELD("look", look, WORD(LOOKS), NO_JSON),
    POINTER("outline", outline, POINTS(outline_count), .least = 3),
    POINTER("path", path, POINTS(path_count), JSON(AS_OPTIONAL)),
    {0},
};
#undef OF

static const Field BY_SIDE[] = {
    {"Red", RED * sizeof(const char *), STRING},
    {"Blue", BLUE * sizeof(const char *), STRING},
    {0},
};

#define OF Item
CONDITION(has_turn, it->event.kind != EVENT_START)

// What every event has, with the last of `SIDES` that it may be in. JSON shows the side and the
// rule only where a table adds `JSON_SIDE` or `JSON_RULE`.
#define WHEN(last)                                                                                 \
    FIELD("turn", event.turn, WHOLE(0, MAX_TURNS), JSON_IF(has_turn)),                             \
        FIELD("side", event.side, WORD_TO(SIDES, last), NO_JSON),                                  \
        FIELD("rule", event.rule, INDEX(INT16_MAX), NO_JSON),                                      \
        POINTER("reason", event.reason, STRING, NO_JSON),                                          \
        FIELD("overruled", event.overruled, YES, JSON(AS_OPTIONAL))
#define JSON_SIDE JSON_ONLY("side", event.side, WORD(SIDES))
#define JSON_RULE                                                                                  \
    JSON_ONLY("rule", event.rule, INDEX(INT16_MAX), JSON(AS_NULLABLE)),                            \
        JSON_ONLY("reason", event.reason, STRING, JSON(AS_NULLABLE))

#define UNIT GROUP(UNIT_VIEW), JSON(AS_ID)
#define WHO FIELD("unit", event.unit, UNIT, NEEDED)
#define WHOM FIELD("target", event.target, UNIT, NEEDED)
#define UNITS(count, table) GROUPS(count, MAX_UNITS, UnitView, table)
#define PLACES(test)                                                                               \
    LIST(event.start.place_count, MAX_PLACES,                                                      \
         ITEM("list", PlaceView, GROUP(PLACE_VIEW), JSON_IF(test)))

static const Field START[] = {
    WHEN(NO_SIDE),
    POINTER("scenario", event.start.scenario, STRING, NEEDED),
    POINTER("rules", event.start.rules, STRING, NEEDED),
    POINTER("briefing", event.start.briefing, STRING),
    POINTER("houses", event.start.house_rules, STRINGS(event.start.house_count, MOST_FILES),
            JSON_NAME("house_rules")),
    FIELD("seed", event.start.seed, .type = FIELD_SEED),
    FIELD("width", event.start.width, NUMBER(1)),
    FIELD("depth", event.start.depth, NUMBER(1)),
    FIELD("measure", event.start.measure, WORD(MEASURES),
          JSON_WORDS("inches", "in", "centimetres", "cm", "millimetres", "mm")),
    FIELD("turns", event.start.turns, WHOLE(1, MAX_TURNS)),
    FIELD("alternates", event.start.alternates, YES, JSON(AS_OPTIONAL)),
    POINTER("red_name", event.start.side_names[RED], STRING, NEEDED, NO_JSON),
    POINTER("blue_name", event.start.side_names[BLUE], STRING, NEEDED, NO_JSON),
    JSON_ONLY("names", event.start.side_names, GROUP(BY_SIDE)),
    POINTER("red_player", event.start.players[RED], STRING, NEEDED, NO_JSON),
    POINTER("blue_player", event.start.players[BLUE], STRING, NEEDED, NO_JSON),
    JSON_ONLY("players", event.start.players, GROUP(BY_SIDE)),
    POINTER("places", event.start.places, PLACES(is_terrain), JSON_NAME("terrain")),
    POINTER("positions", event.start.places, PLACES(is_position), .json.only = true),
    {0},
};

static const Field ARMY[] = {
    WHEN(BLUE),
    JSON_SIDE,
    FIELD("roll", event.army.roll, WHOLE(0, ARMY_ROLLS), JSON(AS_NULLABLE)),
    FIELD("points", event.army.points, WHOLE(0, MOST), JSON(AS_NULLABLE)),
    POINTER("hidden", event.army.hidden, STRING),
    POINTER("units", event.army.units, UNITS(event.army.unit_count, UNIT_VIEW), NO_JSON),
    POINTER("units", event.army.units, UNITS(event.army.unit_count, RECRUIT), .json.only = true),
    {0},
};

static const Field TABLE[] = {
    WHEN(NO_SIDE),
    JSON_SIDE,
    POINTER("units", event.table.units, UNITS(event.table.unit_count, UNIT_VIEW)),
    {0},
};

CONDITION(arrives, it->event.move.kind == MOVE_ARRIVE)
CONDITION(enters_table, it->event.move.kind == MOVE_DEPLOY || arrives(it))
CONDITION(was_on_table, !enters_table(it))
CONDITION(charges, it->event.move.kind == MOVE_CHARGE)
CONDITION(is_in_line, it->event.move.line_size > 1)
CONDITION(forms_ranks, it->event.move.kind == MOVE_REFORM && it->event.unit.ranked)

static const Field MOVE[] = {
    WHEN(BLUE),
    FIELD("kind", event.move.kind, WORD(MOVES), JSON_WORDS("turn_to_face", "face")),
    WHO,
    FIELD("from", event.move.from, GROUP(BOX), JSON(AS_POSE), JSON_IF(was_on_table)),
    JSON_ONLY("from", event.move.from, JSON(AS_NULL), JSON_IF(enters_table)),
    JSON_ONLY("to", event.unit.box, JSON(AS_POSE)),
    JSON_ONLY("entry", event.move.from, JSON(AS_POSE), JSON_IF(arrives)),
    FIELD("cost", event.move.cost, NUMBER(0)),
    FIELD("allowance", event.move.allowance, NUMBER(0)),
    JSON_RULE,
    FIELD("wheels_on_corner", event.move.wheels_on_corner, YES, NO_JSON),
    FIELD("line_size", event.move.line_size, WHOLE(0, MAX_UNITS_A_SIDE), .usual = 1,
          JSON_NAME("line"), JSON_IF(is_in_line)),
    POINTER("place", event.move.place, STRING, JSON(AS_OPTIONAL)),
    FIELD("target", event.target, UNIT, JSON_IF(charges)),
    FIELD("face", event.move.face, FACE, JSON_IF(charges)),
    POINTER("steps", event.move.steps,
            GROUPS(event.move.step_count, 2 * MAX_STEPS_A_MOVE, Step, STEP), JSON(AS_OPTIONAL)),
    JSON_ONLY("files", event.unit.files, WHOLE(0, MOST), JSON_IF(forms_ranks)),
    JSON_ONLY("models", event.unit, JSON(AS_MODELS)),
    {0},
};

static const Field HOLD[] = {WHEN(BLUE), WHO, JSON_RULE, FIELD("gap", event.gap, YES), {0}};

CONDITION(has_weapon, it->event.attack.weapon != NULL)
CONDITION(has_steps, has_weapon(it) || it->event.attack.step_count > 0)

static const Field ATTACK[] = {
    WHEN(BLUE),
    FIELD("kind", event.attack.kind, WORD(ATTACKS)),
    FIELD("face", event.attack.face, FACE),
    POINTER("dice", event.attack.dice, DICE(event.attack.dice_count, MOST)),
    FIELD("bonus", event.attack.bonus, WHOLE(-MOST, MOST)),
    FIELD("hits_on", event.attack.hits_on, WHOLE(-MOST, MOST), JSON(AS_NULLABLE)),
    POINTER("saves", event.attack.saves, DICE(event.attack.save_count, MOST)),
    FIELD("saves_on", event.attack.saves_on, WHOLE(-MOST, MOST), JSON(AS_NULLABLE)),
    FIELD("hits", event.attack.hits, WHOLE(0, MOST)),
    POINTER("why", event.attack.why, STRINGS(event.attack.why_count, MAX_RULES),
            JSON_NAME("modifiers")),
    POINTER("weapon", event.attack.weapon, STRING, JSON(AS_OPTIONAL)),
    FIELD("models", event.attack.models, WHOLE(0, MAX_MODELS_A_UNIT), JSON_NAME("count"),
          JSON_IF(has_weapon)),
    FIELD("mortal_wounds", event.attack.mortal_wounds, WHOLE(0, MOST), JSON_IF(has_weapon)),
    FIELD("at_champion", event.attack.at_champion, YES, JSON_IF(has_weapon)),
    WHO,
    WHOM,
    JSON_RULE,
    POINTER("steps", event.attack.steps,
            GROUPS(event.attack.step_count, MOST, AttackStep, ATTACK_STEP), JSON_IF(has_steps)),
    {0},
};

CONDITION(is_summed, it->event.morale.is_summed)

static const Field MORALE[] = {
    WHEN(BLUE),
    POINTER("dice", event.morale.dice, DICE(event.morale.dice_count, MOST)),
    FIELD("needs", event.morale.needs, WHOLE(-MOST, MOST)),
    FIELD("count", event.morale.count, WHOLE(0, MAX_MODELS_A_UNIT)),
    FIELD("causes", event.morale.causes, FLAGS(ATTACKS)),
    FIELD("lost", event.morale.lost, WHOLE(0, MAX_MODELS_A_UNIT)),
    FIELD("battleshock", event.morale.is_summed, YES, NO_JSON),
    POINTER("test", event.morale.test, STRING, NO_JSON),
    POINTER("against", event.morale.against, STRING, NO_JSON),
    FIELD("slain", event.morale.slain, WHOLE(0, MAX_MODELS_A_UNIT), JSON_IF(is_summed)),
    FIELD("rank_bonus", event.morale.rank_bonus, WHOLE(-MOST, MOST), JSON_IF(is_summed)),
    WHO,
    {0},
};

CONDITION(loses_bases, has_count(&it->event.unit))

static const Field LOSS[] = {
    WHEN(BLUE),
    FIELD("lost", event.lost, WHOLE(0, MAX_MODELS_A_UNIT), JSON_IF(loses_bases)),
    JSON_ONLY("left", event.unit.bases, WHOLE(0, MOST), JSON_IF(loses_bases)),
    WHO,
    JSON_ONLY("eliminated", event.unit.bases, JSON(AS_IS_ZERO)),
    {0},
};

CONDITION(is_by_unit, it->event.unit.number > 0)
CONDITION(is_by_side, !is_by_unit(it))

static const Field ROLL[] = {
    WHEN(BLUE),
    FIELD("for", event.roll.purpose, PURPOSE),
    JSON_ONLY("side", event.unit.side, WORD(SIDES), JSON_IF(is_by_unit)),
    JSON_ONLY("side", event.side, WORD(SIDES), JSON_IF(is_by_side)),
    POINTER("dice", event.roll.dice, DICE(event.roll.dice_count, MOST)),
    FIELD("total", event.roll.total, WHOLE(-MOST, MOST)),
    FIELD("needs", event.roll.needs, WHOLE(-MOST, MOST), JSON(AS_NULLABLE)),
    FIELD("succeeds", event.roll.succeeds, YES),
    POINTER("spell", event.roll.action, STRING, JSON(AS_OPTIONAL)),
    POINTER("name", event.roll.name, STRING, JSON(AS_OPTIONAL)),
    FIELD("unit", event.unit, UNIT),
    FIELD("target", event.target, UNIT),
    JSON_RULE,
    {0},
};

static const Field BOON[] = {
    WHEN(BLUE), POINTER("name", event.boon, STRING, NEEDED), WHO, WHOM, {0}};
static const Field CARD[] = {
    WHEN(BLUE),
    JSON_SIDE,
    POINTER("deck", event.card.deck, STRING, NEEDED),
    POINTER("card", event.card.name, STRING, NEEDED),
    POINTER("sentence", event.card.text, STRING, NEEDED, JSON_NAME("rule")),
    {0},
};

static const Field HITS[] = {
    WHEN(BLUE), WHO, JSON_ONLY("hits", event.unit.hits, WHOLE(0, MOST)), {0}};
static const Field NOTE[] = {WHEN(BLUE), POINTER("text", event.note, STRING, NEEDED), {0}};

static const Field SPECIAL[] = {
    WHEN(BLUE),
    FIELD("kind", event.special.kind, WORD(SPECIALS)),
    FIELD("roll", event.special.roll, WHOLE(0, MAX_DIE_SIDES), JSON(AS_NULLABLE)),
    FIELD("shares_roll", event.special.shares_roll, YES),
    POINTER("way", event.special.way, STRING),
    POINTER("why", event.special.why, STRING, JSON_NAME("reason")),
    WHO,
    POINTER("type", event.unit.type, STRING, .json.only = true),
    {0},
};

static const Field EFFECT[] = {
    WHEN(NO_SIDE),
    JSON_SIDE,
    FIELD("unit", event.unit, UNIT),
    POINTER("sentence", event.effect.rule, STRING, NEEDED, JSON_NAME("rule")),
    POINTER("dice", event.effect.dice, DICE(event.effect.dice_count, MOST)),
    POINTER("steps", event.effect.steps,
            GROUPS(event.effect.step_count, MOST, AttackStep, ATTACK_STEP)),
    POINTER("stake", event.effect.stake.name, STRING, NO_JSON),
    FIELD("stake_kind", event.effect.stake.kind, WORD(CHANGES), NO_JSON),
    POINTER("changes", event.effect.changes,
            GROUPS(event.effect.change_count, MOST, CounterView, READING)),
    {0},
};

static const Field END[] = {
    WHEN(NO_SIDE),
    FIELD("winner", event.end.winner, WORD(SIDES)),
    POINTER("why", event.end.why, STRING, JSON_NAME("reason")),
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
    [EVENT_EFFECT] = {"effect", EFFECT}, [EVENT_CARD] = {"card", CARD},
};

const int EVENT_FORM_COUNT = LAST(EVENT_FORMS) + 1;
