// Every word and name here is stored in users' files, so none may change or be given a new meaning.
// A new field needs a new `RECORD_VERSION`, and a usual value that suits the older records.
#include "record/forms.h"

#include <limits.h>

#define LAST(array) ((int)(sizeof(array) / sizeof *(array)) - 1)

// `OF` is the struct whose table is being written.
#define FIELD(label, member, ...)                                                                  \
    {                                                                                              \
        .name = (label), .offset = offsetof(OF, member), .size = sizeof(((OF *)0)->member),        \
        __VA_ARGS__                                                                                \
    }
#define POINTER(label, member, ...)                                                                \
    { .name = (label), .offset = offsetof(OF, member), __VA_ARGS__ }
#define ITEM(label, Type, ...)                                                                     \
    &(const Field) { .name = (label), .size = sizeof(Type), __VA_ARGS__ }

#define WHOLE(low, high) .type = FIELD_WHOLE, .least = (low), .most = (high)
#define INDEX(high) WHOLE(-1, high), .usual = -1
#define WORD_TO(list, last) .type = FIELD_WORD, .words = (list), .most = (last)
#define WORD(list) WORD_TO(list, LAST(list))
#define FLAGS(list) .type = FIELD_FLAGS, .words = (list), .most = LAST(list)
#define YES .type = FIELD_YES, .words = ANSWERS, .most = 1
#define NUMBER(low) .type = FIELD_NUMBER, .least = (low), .most = UNLIMITED
#define POINT .type = FIELD_POINT, .least = -UNLIMITED, .most = UNLIMITED
#define STRING .type = FIELD_STRING, .most = MAX_FILE_BYTES
#define GROUP(table) .type = FIELD_GROUP, .fields = (table)
#define NEEDED .least = 1
#define COUNTED(count, high) .count_offset = offsetof(OF, count), .most = (high)
#define LIST(count, high, item) .type = FIELD_LIST, COUNTED(count, high), .fields = (item)

#define DICE(count, high) LIST(count, high, ITEM("dice", uint8_t, WHOLE(1, MAX_DIE_SIDES)))
#define STRINGS(count, high) LIST(count, high, ITEM("text", const char *, STRING))
#define GROUPS(count, high, Type, table) LIST(count, high, ITEM("list", Type, GROUP(table)))

enum { MOST = INT_MAX / 4 };

static const char *const ANSWERS[] = {"no", "yes"};
static const char *const SIDES[] = {[RED] = "Red", [BLUE] = "Blue", [NO_SIDE] = "none"};
static const char *const FILE_KINDS[] = {
    [FILE_RULES] = "rules",       [FILE_HOUSE] = "house", [FILE_SCENARIO] = "scenario",
    [FILE_OPPONENT] = "opponent", [FILE_ANY] = "any",
};
static const char *const MEASURES[] = {
    [IN_INCHES] = "inches", [IN_CENTIMETRES] = "centimetres", [IN_MILLIMETRES] = "millimetres"};
static const char *const FACES[] = {
    [FACE_FRONT] = "front", [FACE_RIGHT] = "right", [FACE_REAR] = "rear", [FACE_LEFT] = "left"};
static const char *const ATTACKS[] = {
    [ATTACK_MELEE] = "melee", [ATTACK_SHOOTING] = "shooting", [ATTACK_MAGIC] = "magic"};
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
};
static const char *const STEPS[] = {
    [STEP_WHEEL] = "wheel",
    [STEP_ADVANCE] = "advance",
    [STEP_SIDEWAYS] = "sideways",
    [STEP_ABOUT_FACE] = "about_face",
    [STEP_QUARTER_TURN] = "quarter_turn",
};
static const char *const MOVES[] = {
    [MOVE_DEPLOY] = "deploy",
    [MOVE_ARRIVE] = "arrive",
    [MOVE_MARCH] = "march",
    [MOVE_CHARGE] = "charge",
    [MOVE_TURN_TO_FACE] = "turn_to_face",
    [MOVE_CONFORM] = "conform",
    [MOVE_SHRINK] = "shrink",
};
static const char *const STAGES[] = {[STAGE_MUSTER] = "muster",
                                     [STAGE_DEPLOY] = "deploy",
                                     [STAGE_FIGHT] = "fight",
                                     [STAGE_OVER] = "over"};
static const char *const STATUSES[] = {
    [UNIT_WAITING] = "waiting", [UNIT_ON_TABLE] = "on_table", [UNIT_ELIMINATED] = "eliminated"};
static const char *const PURPOSES[] = {
    [ROLL_ARMY] = "army", [ROLL_SHOOTING] = "shooting", [ROLL_MELEE] = "melee",
    [ROLL_SAVE] = "save", [ROLL_MORALE] = "morale",
};
// In the order of the `DID_` bits.
static const char *const DEEDS[] = {"order", "move", "charge", "shoot", "fight", "choose"};

_Static_assert(LAST(SYMBOLS) == SYMBOL_COUNT - 1 && LAST(LOOKS) == LOOK_COUNT - 1 &&
                   LAST(ATTACKS) == ATTACK_KIND_COUNT - 1,
               "Every value needs its word.");

#define OF Box
static const Field BOX[] = {
    FIELD("at", centre, POINT),
    FIELD("facing", facing, .type = FIELD_DIRECTION, .least = -2, .most = 2),
    FIELD("half_width", half_width, NUMBER(0)),
    FIELD("half_depth", half_depth, NUMBER(0)),
    {0},
};
#undef OF

#define OF Job
static const Field JOB[] = {
    FIELD("rule", number, INDEX(INT16_MAX)),
    FIELD("rule_index", rule, INDEX(MAX_RULES)),
    FIELD("clause", clause, WHOLE(0, MAX_CLAUSES_A_RULE)),
    FIELD("enemy", enemy, INDEX(MAX_UNITS - 1)),
    FIELD("position", position, INDEX(MOST)),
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

#define OF SavedUnit
static const Field SAVED_UNIT[] = {
    FIELD("status", unit.status, WORD(STATUSES)),
    POINTER("type", type_name, STRING, NEEDED),
    FIELD("type_index", unit.type, WHOLE(0, MAX_UNIT_TYPES - 1)),
    FIELD("recruit", unit.recruit, WHOLE(0, MAX_UNITS)),
    FIELD("box", unit.box, GROUP(BOX)),
    FIELD("bases", unit.bases, WHOLE(0, MAX_MODELS_A_UNIT)),
    FIELD("hits", unit.hits, WHOLE(0, MOST)),
    FIELD("tests_due", unit.tests_due, WHOLE(0, MAX_MODELS_A_UNIT)),
    FIELD("did", unit.did, FLAGS(DEEDS)),
    FIELD("hit_by", unit.causes, FLAGS(ATTACKS)),
    FIELD("marching", unit.marching, YES),
    FIELD("front_foe", unit.foes[FACE_FRONT], INDEX(MAX_UNITS - 1)),
    FIELD("right_foe", unit.foes[FACE_RIGHT], INDEX(MAX_UNITS - 1)),
    FIELD("rear_foe", unit.foes[FACE_REAR], INDEX(MAX_UNITS - 1)),
    FIELD("left_foe", unit.foes[FACE_LEFT], INDEX(MAX_UNITS - 1)),
    FIELD("job", unit.job, GROUP(JOB)),
    {0},
};
#undef OF

#define OF KeptFile
static const Field KEPT_FILE[] = {
    POINTER("path", path, STRING, NEEDED),
    POINTER("lines", bytes, .type = FIELD_LINES, COUNTED(size, MAX_FILE_BYTES)),
    {0},
};
#undef OF

#define OF Lookup
static const Field LOOKUP[] = {
    POINTER("name", name, STRING, NEEDED),
    FIELD("kind", kind, WORD(FILE_KINDS)),
    POINTER("in", user, STRING),
    POINTER("path", path, STRING, NEEDED),
    {0},
};
#undef OF

#define OF Handful
static const Field HANDFUL[] = {
    FIELD("turn", request.turn, WHOLE(0, MAX_TURNS)),
    FIELD("side", request.side, WORD(SIDES)),
    FIELD("phase", request.phase, WHOLE(0, MAX_PHASES)),
    FIELD("unit", request.unit, INDEX(MAX_UNITS - 1)),
    FIELD("for", request.purpose, WORD(PURPOSES)),
    FIELD("sides", request.die.sides, WHOLE(1, MAX_DIE_SIDES)),
    FIELD("average", request.die.average, YES),
    POINTER("dice", faces, DICE(request.count, MOST), NEEDED),
    FIELD("item", item, WHOLE(0, MOST)),
    FIELD("rerolled", rerolled, YES),
    {0},
};
#undef OF

#define OF Item

// A game has a scenario and two opponents, each of which may be built of this many files.
enum { MOST_FILES = 3 * MAX_FILES };

static const Field OPENING[] = {
    POINTER("scenario", opening.choice.scenario, STRING, NEEDED),
    POINTER("houses", opening.choice.houses, STRINGS(opening.choice.house_count, MOST_FILES)),
    POINTER("red_army", opening.choice.armies[RED], STRING),
    POINTER("blue_army", opening.choice.armies[BLUE], STRING),
    POINTER("red", opening.players[RED], STRING, NEEDED),
    POINTER("blue", opening.players[BLUE], STRING, NEEDED),
    FIELD("seed", opening.seed, .type = FIELD_SEED),
    POINTER("lookups", opening.sources.lookups,
            GROUPS(opening.sources.lookup_count, MOST_FILES *MAX_FILES, Lookup, LOOKUP)),
    POINTER("files", opening.sources.files,
            GROUPS(opening.sources.file_count, MOST_FILES, KeptFile, KEPT_FILE)),
    {0},
};

static const Field ORDER[] = {
    FIELD("side", order.side, WORD(SIDES)),
    POINTER("text", order.text, STRING, NEEDED),
    FIELD("job", order.job, GROUP(JOB)),
    FIELD("gap", order.gap, YES),
    POINTER("reason", order.reason, STRING),
    POINTER("dice", order.dice, DICE(order.dice_count, MOST)),
    FIELD("real_dice", order.real_dice, YES),
    {0},
};

static const Field STATE[] = {
    FIELD("stage", state.stage, WORD(STAGES)),
    FIELD("turn", state.turn, WHOLE(0, MAX_TURNS)),
    FIELD("side", state.side, WORD(SIDES)),
    FIELD("phase", state.phase, WHOLE(0, MAX_PHASES)),
    FIELD("winner", state.winner, WORD(SIDES)),
    POINTER("units", state.units, GROUPS(state.unit_count, MAX_UNITS, SavedUnit, SAVED_UNIT)),
    {0},
};

static const Field REAL_DICE[] = {
    FIELD("asked", real_dice.asked, YES),
    POINTER("handfuls", real_dice.handfuls, GROUPS(real_dice.count, MOST, Handful, HANDFUL)),
    {0},
};

static const Field CHECKSUM[] = {FIELD("of_all_above", checksum, .type = FIELD_HASH), {0}};

// What every event has, with the last of `SIDES` that it may be in.
#define WHEN(last)                                                                                 \
    FIELD("turn", event.turn, WHOLE(0, MAX_TURNS)),                                                \
        FIELD("side", event.side, WORD_TO(SIDES, last)),                                           \
        FIELD("rule", event.rule, INDEX(INT16_MAX)), POINTER("reason", event.reason, STRING)
#define WHO FIELD("unit", event.unit, GROUP(UNIT_VIEW), NEEDED)
#define VIEWS(count) GROUPS(count, MAX_UNITS, UnitView, UNIT_VIEW)

static const Field START[] = {
    WHEN(NO_SIDE),
    POINTER("scenario", event.start.scenario, STRING, NEEDED),
    POINTER("rules", event.start.rules, STRING, NEEDED),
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
    FIELD("target", event.target, GROUP(UNIT_VIEW)),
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
    WHO,
    FIELD("target", event.target, GROUP(UNIT_VIEW), NEEDED),
    {0},
};

static const Field MORALE[] = {
    WHEN(BLUE),
    POINTER("dice", event.morale.dice, DICE(event.morale.dice_count, MOST)),
    FIELD("needs", event.morale.needs, WHOLE(-MOST, MOST)),
    FIELD("count", event.morale.count, WHOLE(0, MAX_MODELS_A_UNIT)),
    FIELD("causes", event.morale.causes, FLAGS(ATTACKS)),
    FIELD("lost", event.morale.lost, WHOLE(0, MAX_MODELS_A_UNIT)),
    WHO,
    {0},
};

static const Field LOSS[] = {
    WHEN(BLUE),
    FIELD("lost", event.lost, WHOLE(0, MAX_MODELS_A_UNIT)),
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

const Form FORMS[] = {
    {.word = "game", .kind = ITEM_OPENING, .fields = OPENING},
    {.word = "order", .kind = ITEM_ORDER, .fields = ORDER},
    {.word = "state", .kind = ITEM_STATE, .fields = STATE},
    {.word = "real_dice", .kind = ITEM_REAL_DICE, .fields = REAL_DICE},
    {.word = "checksum", .kind = ITEM_CHECKSUM, .fields = CHECKSUM},
    {"start", ITEM_EVENT, EVENT_START, START},
    {"army", ITEM_EVENT, EVENT_ARMY, ARMY},
    {"table", ITEM_EVENT, EVENT_TABLE, TABLE},
    {"move", ITEM_EVENT, EVENT_MOVE, MOVE},
    {"hold", ITEM_EVENT, EVENT_HOLD, HOLD},
    {"attack", ITEM_EVENT, EVENT_ATTACK, ATTACK},
    {"morale", ITEM_EVENT, EVENT_MORALE, MORALE},
    {"loss", ITEM_EVENT, EVENT_LOSS, LOSS},
    {"end", ITEM_EVENT, EVENT_END, END},
};

const int FORM_COUNT = LAST(FORMS) + 1;

const Form *form_of(const Item *item) {
    const Form *form = FORMS;
    while (form->kind != item->kind ||
           (item->kind == ITEM_EVENT && form->event != item->event.kind))
        form++;
    return form;
}
