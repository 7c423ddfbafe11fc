// The record format: all but events.
#include "record/schema.h"

static const char *const FILE_KINDS[] = {
    [FILE_RULES] = "rules",       [FILE_HOUSE] = "house", [FILE_SCENARIO] = "scenario",
    [FILE_OPPONENT] = "opponent", [FILE_ANY] = "any",
};
static const char *const STAGES[] = {[STAGE_MUSTER] = "muster",
                                     [STAGE_DEPLOY] = "deploy",
                                     [STAGE_FIGHT] = "fight",
                                     [STAGE_OVER] = "over"};
static const char *const STATUSES[] = {[UNIT_WAITING] = "waiting",
                                       [UNIT_ON_TABLE] = "on_table",
                                       [UNIT_ELIMINATED] = "eliminated",
                                       [UNIT_LEFT] = "left",
                                       [UNIT_DUMMY] = "dummy"};
static const char *const FORMATIONS[] = {
    [FORMATION_BLOCK] = "block", [FORMATION_RANKED] = "ranked", [FORMATION_LOOSE] = "loose"};
// In the order of the `DID_` bits.
static const char *const DEEDS[] = {"order",    "move",      "charge", "shoot",      "fight",
                                    "choose",   "march",     "run",    "try_charge", "strike",
                                    "activate", "challenge", "pick",   "arrive",     "give_ground"};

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

#define OF SavedUnit
static const Field SAVED_UNIT[] = {
    FIELD("status", unit.status, WORD(STATUSES)),
    POINTER("type", type_name, STRING, NEEDED),
    FIELD("type_index", unit.type, WHOLE(0, MAX_UNIT_TYPES - 1)),
    FIELD("recruit", unit.recruit, WHOLE(0, MAX_UNITS)),
    FIELD("box", unit.box, GROUP(BOX)),
    FIELD("bases", unit.bases, WHOLE(0, MAX_MODELS_A_UNIT)),
    FIELD("hits", unit.hits, WHOLE(0, MOST)),
    FIELD("tests_due", unit.losses, WHOLE(0, MAX_MODELS_A_UNIT)),
    FIELD("did", unit.did, FLAGS(DEEDS)),
    FIELD("hit_by", unit.causes, FLAGS(ATTACKS)),
    FIELD("course", unit.course, .type = FIELD_DIRECTION, .least = -2, .most = 2),
    FIELD("front_foe", unit.foes[FACE_FRONT], INDEX(MAX_UNITS - 1)),
    FIELD("right_foe", unit.foes[FACE_RIGHT], INDEX(MAX_UNITS - 1)),
    FIELD("rear_foe", unit.foes[FACE_REAR], INDEX(MAX_UNITS - 1)),
    FIELD("left_foe", unit.foes[FACE_LEFT], INDEX(MAX_UNITS - 1)),
    FIELD("job", unit.job, GROUP(JOB)),
    FIELD("arrival_roll", unit.arrival_roll, WHOLE(0, ARMY_ROLLS)),
    FIELD("returns_by", unit.returns_by, WHOLE(0, UINT8_MAX)),
    FIELD("returns", unit.returns, WHOLE(0, INT16_MAX)),
    FIELD("bound_by", unit.bound_by, WHOLE(INT32_MIN, INT32_MAX)),
    FIELD("freed_from", unit.freed_from, WHOLE(INT32_MIN, INT32_MAX)),
    FIELD("formation", unit.formation, WORD(FORMATIONS)),
    FIELD("engaged", unit.engaged, YES),
    // Version 1 had these two in place of `counters`.
    FIELD("inspired", inspired, YES, NOT_IN_BOTH),
    FIELD("save_bonus", save_bonus, WHOLE(INT8_MIN, INT8_MAX), NOT_IN_BOTH),
    // It also kept these from a turn that was over, and cleared them before it used them again.
    FIELD("casts_used", casts_used, WHOLE(0, UINT8_MAX), NOT_IN_BOTH),
    FIELD("spells_tried", spells_tried, WHOLE(0, UINT16_MAX), NOT_IN_BOTH),
    POINTER("counters", counters, GROUPS(counter_count, MAX_UNIT_COUNTERS, CounterView, READING),
            NOT_IN_BOTH),
    FIELD("renewed", unit.renewed, WHOLE(0, UINT16_MAX), NOT_IN_BOTH),
    FIELD("runs", unit.runs, WHOLE(0, UINT16_MAX), NOT_IN_BOTH),
    FIELD("actions", unit.actions, WHOLE(0, INT32_MAX), NOT_IN_BOTH),
    FIELD("announced", unit.announced, WHOLE(0, INT32_MAX), NOT_IN_BOTH),
    FIELD("hits_this_turn", unit.hits_this_turn, WHOLE(0, MOST), NOT_IN_BOTH),
    FIELD("hits_this_phase", unit.hits_this_phase, WHOLE(0, MOST), NOT_IN_BOTH),
    FIELD("inflicted", unit.inflicted, WHOLE(0, MOST), NOT_IN_BOTH),
    FIELD("has_own_move", unit.has_own_move, YES),
    FIELD("extra_charge", unit.extra_charge, NUMBER(-MAX_LENGTH_MM)),
    FIELD("extra_range", unit.extra_range, NUMBER(-MAX_LENGTH_MM)),
    FIELD("own_move", unit.own_move, NUMBER(0)),
    FIELD("run", unit.run, WHOLE(INT16_MIN, INT16_MAX)),
    FIELD("files", unit.files, WHOLE(0, MAX_MODELS_A_UNIT)),
    FIELD("first_model", unit.first_model, WHOLE(0, MOST_MODELS)),
    FIELD("champion", unit.champion, INDEX(MAX_MODELS_A_UNIT - 1)),
    FIELD("champion_hits", unit.champion_hits, WHOLE(0, INT16_MAX)),
    FIELD("quarry", unit.quarry, INDEX(MAX_UNITS - 1)),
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
    FIELD("serial", request.serial, WHOLE(INT32_MIN, INT32_MAX)),
    FIELD("activation", request.activation, WHOLE(0, MAX_UNITS)),
    FIELD("sides", request.die.sides, WHOLE(1, MAX_DIE_SIDES)),
    FIELD("average", request.die.average, YES),
    POINTER("dice", faces, DICE(request.count, MOST), NEEDED),
    FIELD("item", item, WHOLE(0, MOST)),
    FIELD("undone", undone, YES),
    FIELD("rerolled", rerolled, YES),
    {0},
};
#undef OF

#define OF Item

static const Field OPENING[] = {
    POINTER("scenario", opening.choice.scenario, STRING, NEEDED),
    POINTER("houses", opening.choice.houses, STRINGS(opening.choice.house_count, MOST_FILES)),
    POINTER("red_army", opening.choice.armies[RED], STRING),
    POINTER("blue_army", opening.choice.armies[BLUE], STRING),
    POINTER("red", opening.players[RED], STRING, NEEDED),
    POINTER("blue", opening.players[BLUE], STRING, NEEDED),
    FIELD("seed", opening.seed, .type = FIELD_SEED),
    FIELD("edition", opening.edition, WHOLE(FIRST_EDITION, LATEST_EDITION), .usual = FIRST_EDITION),
    POINTER("lookups", opening.sources.lookups,
            GROUPS(opening.sources.lookup_count, MOST_FILES *MAX_FILES, Lookup, LOOKUP)),
    POINTER("files", opening.sources.files,
            GROUPS(opening.sources.file_count, MOST_FILES, KeptFile, KEPT_FILE)),
    {0},
};

static const Field ORDER[] = {
    FIELD("side", order.side, WORD(SIDES)),
    POINTER("text", order.text, STRING, NEEDED),
    FIELD("overrules", order.overrules, YES),
    FIELD("job", order.job, GROUP(JOB)),
    FIELD("gap", order.gap, YES),
    POINTER("reason", order.reason, STRING),
    POINTER("dice", order.dice, DICE(order.dice_count, MOST)),
    FIELD("real_dice", order.real_dice, YES),
    POINTER("answers", order.answers,
            LIST(order.answer_count, MOST, ITEM("text", const char *, STRING, NEEDED))),
    {0},
};

#define MODEL ITEM("model", Model, POINT, .offset = offsetof(Model, centre))

#define COUNTERS(label, side)                                                                      \
    POINTER(label, state.counters[side],                                                           \
            GROUPS(state.counter_counts[side], MAX_SIDE_COUNTERS, CounterView, READING))

static const Field STATE[] = {
    FIELD("stage", state.stage, WORD(STAGES)),
    FIELD("turn", state.turn, WHOLE(0, MAX_TURNS)),
    FIELD("side", state.side, WORD(SIDES)),
    FIELD("phase", state.phase, WHOLE(0, MAX_PHASES)),
    FIELD("winner", state.winner, WORD(SIDES)),
    FIELD("first", state.first, WORD_TO(SIDES, BLUE)),
    FIELD("red_plan", state.plans[RED], WHOLE(0, UINT8_MAX)),
    FIELD("blue_plan", state.plans[BLUE], WHOLE(0, UINT8_MAX)),
    FIELD("acting", state.acting, INDEX(MAX_UNITS - 1)),
    FIELD("activation", state.activation, WHOLE(0, MAX_UNITS)),
    FIELD("red_budget", state.budgets[RED], WHOLE(0, MAX_UNITS_A_SIDE)),
    FIELD("blue_budget", state.budgets[BLUE], WHOLE(0, MAX_UNITS_A_SIDE)),
    FIELD("red_claims", state.claims[RED], WHOLE(0, UINT16_MAX)),
    FIELD("blue_claims", state.claims[BLUE], WHOLE(0, UINT16_MAX)),
    POINTER("drawn", state.drawn, DICE(state.drawn_count, MOST)),
    COUNTERS("red_counters", RED),
    COUNTERS("blue_counters", BLUE),
    COUNTERS("game_counters", NO_SIDE),
    POINTER("units", state.units, GROUPS(state.unit_count, MAX_UNITS, SavedUnit, SAVED_UNIT)),
    POINTER("models", state.models, LIST(state.model_count, MOST_MODELS, MODEL)),
    POINTER("have_shot", state.shooters,
            LIST(state.shooter_count, MOST_MODELS, ITEM("model", int, WHOLE(0, MOST_MODELS - 1)))),
    {0},
};

static const Field REAL_DICE[] = {
    FIELD("asked", real_dice.asked, YES),
    POINTER("held_order", real_dice.held_order, STRING),
    POINTER("handfuls", real_dice.handfuls, GROUPS(real_dice.count, MOST, Handful, HANDFUL)),
    {0},
};

static const Field CHECKSUM[] = {FIELD("of_all_above", checksum, .type = FIELD_HASH), {0}};

const Form ITEM_FORMS[ITEM_EVENT] = {
    [ITEM_OPENING] = {"game", OPENING},       [ITEM_ORDER] = {"order", ORDER},
    [ITEM_STATE] = {"state", STATE},          [ITEM_REAL_DICE] = {"real_dice", REAL_DICE},
    [ITEM_CHECKSUM] = {"checksum", CHECKSUM}, [ITEM_HELD] = {"held", ORDER},
};
