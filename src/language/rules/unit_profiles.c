// From a type as its own settings leave it to one that can take the field.
#include "geometry/angle.h"
#include "language/rules/attributes.h"
#include "language/rules/modifier.h"
#include "language/rules/weapons.h"
#include "language/syntax/values.h"

static bool is_roll(Roll roll) { return roll.count > 0 || roll.bonus > 0; }

static bool reads_fact(const Rules *rules, AttackKind kind, Fact fact) {
    return rules->attacks[kind]->facts >> fact & 1;
}

// A line that would supply what the type lacks, or NULL.
static const char *missing_setting(Arena *arena, const Rulebook *book, const TypeDraft *draft) {
    const Rules *rules = &book->settings;
    const UnitType *type = &draft->type;
    if (!draft->settings[UNIT_MOVE]) return "Move: 6\"";
    if (!draft->settings[UNIT_BASE]) return "Base: 40mm by 20mm";
    for (int id = 0; id < book->attribute_count; id++)
        if (book->attributes[id].holder == HELD_BY_TYPE &&
            !draft->settings[UNIT_SETTING_COUNT + id] &&
            attribute_is_required(&book->attribute_drafts[id]))
            return attribute_example(arena, book, id, ": ");
    if (!draft->settings[UNIT_HITS]) return rules->units_are_models ? "Wounds: 1" : "Hits: 15";
    bool rolls_melee = reads_fact(rules, ATTACK_MELEE, FACT_ATTACK_ROLL) ||
                       reads_fact(rules, ATTACK_MELEE, FACT_MELEE);
    if (rolls_melee && type->fights && !is_roll(type->melee)) return "Melee: d6";
    return is_roll(type->shooting) && !draft->settings[UNIT_RANGE] ? "Range: 12\"" : NULL;
}

static TypeDraft with_defaults(Loading *loading, const Rulebook *book, const TypeDraft *own) {
    TypeDraft draft = *own;
    for (int i = 0; i < book->default_count; i++) {
        const Default *given = &book->defaults[i];
        UnitSetting setting = setting_of(given->statement);
        if (own->settings[setting] || !draft_has_keyword(own, given->keyword)) continue;
        read_setting(loading, book, given->statement, &draft.type);
        draft.settings[setting] = given->statement;
    }
    return draft;
}

// Why these rules would never look at a setting, or NULL.
static const char *why_idle(const Rules *rules, UnitSetting setting) {
    AttackKind kind =
        setting == UNIT_WEAPON || setting == UNIT_MELEE ? ATTACK_MELEE : ATTACK_SHOOTING;
    bool armed = rules->attacks[kind]->has_weapon;
    bool reads_roll = rules->attacks[kind]->facts >> FACT_MELEE & 15;
    switch (setting) {
    case UNIT_WEAPON:
    case UNIT_MISSILE_WEAPON:
        return armed ? NULL
                     : "is for rules in which each model has weapons, and means nothing in these";
    case UNIT_MELEE:
    case UNIT_SHOOTING:
    case UNIT_RANGE:
        return armed && (setting == UNIT_RANGE || !reads_roll)
                   ? "means nothing in these rules, where a unit attacks with a \"Weapon:\" or a "
                     "\"Missile weapon:\""
                   : NULL;
    case UNIT_SIZE:
    case UNIT_SPOTTING:
    case UNIT_SHOOTING_ARC:
        return rules->units_are_models ? "means nothing in these rules, where units are models"
                                       : NULL;
    case UNIT_COMMAND:
    case UNIT_RANKS:
        return rules->units_are_models
                   ? NULL
                   : "is for rules in which units are models, and means nothing in these";
    default: return NULL;
    }
}

static void check_settings_count(Loading *loading, const TypeDraft *draft, const Rules *rules) {
    for (UnitSetting setting = 0; setting < UNIT_SETTING_COUNT; setting++) {
        const Statement *statement = draft->settings[setting];
        if (statement && why_idle(rules, setting))
            report(loading, statement->document, statement->first, "\"%s:\" %s.",
                   tokens_string(loading->arena, statement->first, statement->value - 1),
                   why_idle(rules, setting));
    }
}

// A house rule may change the rules' procedures and leave their numbers idle, but not its own.
static const Statement *own_setting(const TypeDraft *draft, UnitSetting setting) {
    const Statement *statement = draft->settings[setting];
    return statement && statement->document->kind != FILE_RULES ? statement : NULL;
}

static void check_pool(Loading *loading, const Statement *statement, Roll roll) {
    if (statement && roll.count > 0 && (roll.bonus != 0 || roll.die.sides != 6 || roll.die.average))
        report(loading, statement->document, statement->value,
               "In these rules each base rolls so many d6, such as \"2 dice\". To add to each die, "
               "write a sentence such as \"Add 1 to the melee roll if the attacker is Mounted.\"");
}

// A statistic that is `Used in:` a phase which the sequence lacks would count for nothing.
static void check_phase(Loading *loading, const Rulebook *book, int id, const Statement *given) {
    const Statement *used_in = book->attribute_drafts[id].settings[ATTRIBUTE_USED_IN];
    if (!given || !used_in || statement_says_none(given)) return;
    Parser parser = parser_of(loading, book, used_in);
    unsigned places = 0;
    if (parser_finish(&parser, parse_phase(&parser, &places)) && places == 0)
        report(loading, given->document, given->first,
               "This is used in %s, which these rules do not have. Add it to \"Sequence:\".",
               tokens_string(loading->arena, used_in->value, used_in->end));
}

static void check_procedures(Loading *loading, const Rulebook *book, const TypeDraft *draft) {
    for (int id = 0; id < book->attribute_count; id++)
        check_phase(loading, book, id, own_setting(draft, (UnitSetting)(UNIT_SETTING_COUNT + id)));
    const Statement *melee = own_setting(draft, UNIT_MELEE);
    if (melee && draft->type.melee_is_score && !attacks_read(&book->settings, FACT_MELEE))
        report(loading, melee->document, melee->value,
               "In these rules Melee is what a unit rolls, and not a score to reach.");
    if (!attacks_read(&book->settings, FACT_ATTACK_DICE)) return;
    check_pool(loading, own_setting(draft, UNIT_MELEE), draft->type.melee);
    check_pool(loading, own_setting(draft, UNIT_SHOOTING), draft->type.shooting);
}

static void check_type(Loading *loading, const Rulebook *book, TypeId id, const TypeDraft *draft,
                       const Rules *rules) {
    check_settings_count(loading, draft, rules);
    check_procedures(loading, book, draft);
    const char *missing = missing_setting(loading->arena, book, draft);
    if (!missing || draft->faulty) return;
    if (draft->like != NO_TYPE) {
        TypeDraft model = with_defaults(loading, book, &book->types[draft->like]);
        if (missing_setting(loading->arena, book, &model)) return;
    }
    Guess guess = {0};
    for (const TypeDraft *other = book->types; other < book->types + id; other++)
        guess_offer(&guess, word_slips(draft->type.name, other->type.name), other->type.name, 0);
    const Statement *heading = draft->heading;
    if (guess.text)
        report(loading, heading->document, heading->value,
               "There is no unit type \"%s\" yet. Did you mean \"%s\"? A new type needs \"Like:\" "
               "and the type to copy.",
               draft->type.name, guess.text);
    else
        report(loading, heading->document, heading->value,
               "The type %s needs a line such as %s, or \"Like:\" and a type to copy.",
               draft->type.name, missing);
}

// The player's own bases are real sizes, which `Scale:` leaves alone. Returns whether they are
// round.
static bool read_own_bases(Loading *loading, const Rulebook *book, Vec *size) {
    const Statement *statement = layers_setting(&book->layers, KEY_BASE);
    if (!statement) return false;
    Parser parser = parser_of(loading, book, statement);
    parser.scale = 1;
    if (parse_size(&parser, size, NULL)) {
        bool oval = take(&parser, "round|oval");
        return parser_finish(&parser, true) && oval;
    }
    back_to(&parser, statement->value);
    bool read = parse_length(&parser, &size->x);
    bool round = read && take(&parser, "round");
    if (round) size->y = size->x;
    if (parser_finish(&parser, round || (read && take(&parser, "wide"))) && size->x < 1)
        refuse(&parser, statement->value, "This must be at least 1mm.");
    return round;
}

// Where each base rolls dice, a bare number is so many of them.
static Roll as_pool(Roll roll) { return roll.count ? roll : (Roll){roll.bonus, D6, 0}; }

// `Save: 4+, reroll 1s`.
static void read_statistic(Loading *loading, const Rulebook *book, const Statement *statement,
                           Value *values, Modifiers *modifiers) {
    int id = statement_attribute(statement);
    Parser parser = parser_of(loading, book, statement);
    bool read = parse_value(&parser, id, &values[id]);
    if (read && next_is(&parser, ",") && take(&parser, ","))
        read = parse_own_dice_rule(&parser, roll_called(&parser, book->attributes[id].name),
                                   modifiers);
    parser_finish(&parser, read);
}

// An option's lines have their errors too, whether or not any unit takes it.
static void check_lines(Loading *loading, const Rulebook *book) {
    Value *values = usual_values(loading->arena, book);
    Walk walk = {.layers = &book->layers};
    for (const Statement *line; (line = walk_next(&walk));) {
        if (line->section < SECTION_OPTION || line->section > SECTION_DEFAULTS) continue;
        if (statement_attribute(line) >= 0)
            read_statistic(loading, book, line, values, &(Modifiers){0});
        if (line->setting == &UNIT_SETTINGS[UNIT_WEAPON] ||
            line->setting == &UNIT_SETTINGS[UNIT_MISSILE_WEAPON])
            check_weapon(loading, book, line);
    }
}

static UnitType profile_of(Loading *loading, const Rulebook *book, const TypeDraft *draft) {
    const Rules *rules = &book->settings;
    UnitType type = draft->type;
    Value *values = usual_values(loading->arena, book);
    type.values = values;
    for (int id = 0; id < book->attribute_count; id++)
        if (draft->settings[UNIT_SETTING_COUNT + id])
            read_statistic(loading, book, draft->settings[UNIT_SETTING_COUNT + id], values,
                           &type.modifiers);
    bool rolls_to_shoot = rules->attacks[ATTACK_SHOOTING]->facts >> FACT_SHOOTING & 7;
    if (!is_roll(type.shooting) && (rolls_to_shoot || draft->settings[UNIT_SHOOTING]))
        type.range = 0;
    type.retreats = rules->units_are_models;
    if (!draft->settings[UNIT_RANKS] || rules->ranks.full_rank == 0)
        type.least_files = rules->ranks.full_rank;
    if (!draft->settings[UNIT_MOVES_AND_SHOOTS]) type.moves_and_shoots = rules->units_are_models;
    if (!draft->settings[UNIT_SHOOTING_ARC]) type.shooting_arc = rules->shooting_arc;
    if (!draft->settings[UNIT_SHOOTS_INTO_MELEE]) type.shoots_into_melee = rules->shoots_into_melee;
    if (!draft->settings[UNIT_CHARGES_ON_ARRIVAL])
        type.charges_on_arrival = rules->charges_on_arrival;
    type.arc_heading = heading(type.shooting_arc);
    compile_weapons(loading, book, draft, &type);
    if (!attacks_read(rules, FACT_ATTACK_DICE)) return type;
    type.melee = as_pool(type.melee);
    type.shooting = as_pool(type.shooting);
    return type;
}

UnitType *compile_unit_types(Loading *loading, const Rulebook *book, const Rules *rules) {
    UnitType *types = ARENA_NEW(loading->arena, UnitType, book->type_count);
    Vec own = {0, 0};
    // Where a unit is one block, a round base takes up a square.
    bool round = read_own_bases(loading, book, &own) && rules->units_are_models;
    check_lines(loading, book);
    for (TypeId id = 0; id < book->type_count; id++) {
        TypeDraft draft = with_defaults(loading, book, &book->types[id]);
        if (!book->combat_is_faulty) check_type(loading, book, id, &draft, rules);
        types[id] = profile_of(loading, book, &draft);
        if (own.x > 0) types[id].base_width = own.x;
        if (own.y > 0) types[id].base_depth = own.y;
        types[id].round_bases |= round;
    }
    // Rules alone may leave the troops to a file that is laid over them.
    const Document *last = book->layers.documents[book->layers.count - 1];
    if (book->type_count == 0 && book->scenario && !book->layers.is_incomplete)
        report(loading, last, last->start,
               "These rules have no unit types of their own. Name a file of troops after \"House "
               "rules:\", or add a \"Unit:\" for each.");
    return types;
}
