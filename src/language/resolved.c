// A file and all its layers as one file: the statements that are still in force, as they were
// typed.
#include "language/check.h"
#include "language/load.h"
#include "language/rules/weapons.h"
#include "language/syntax/phrase.h"

typedef struct {
    Text *text;
    const Loaded *loaded;
    const Statement *heading; // The last that was written.
} Writer;

static bool is_bare_point(const Token *token, const Token *end) {
    if (!token_is(token, "(") || end - token < 5) return false;
    for (token++; token < end && !token_is(token, ")"); token++)
        if (token->kind != TOKEN_NUMBER && !phrase_starts(",|;|-", token, end)) return false;
    return token < end && token[-1].kind == TOKEN_NUMBER;
}

// A point from a file whose table had another unit is given its own.
static void write_line(Writer *writer, const Statement *statement, const Token *from,
                       const Token *end) {
    static const char *const MARKS[] = {"\"", "cm", "mm"};
    const Document *scenario = writer->loaded->scenario.document;
    Measure measure = statement->document->measure;
    for (const Token *token = from; scenario && measure != scenario->measure && token < end;
         token++) {
        if (!is_bare_point(token, end)) continue;
        while (!token_is(token, ")")) token++;
        tokens_write(writer->text, from, token);
        text_add(writer->text, MARKS[measure]);
        from = token;
    }
    tokens_write(writer->text, from, end);
}

// Sentences need no full stops, so a line break outside brackets may be what ends one.
static void write_tokens(Writer *writer, const Statement *statement, const char *indent) {
    const Token *from = statement->first;
    int brackets = 0;
    for (const Token *token = from + 1; token < statement->end; token++) {
        brackets += token_is(token - 1, "(") - token_is(token - 1, ")");
        if (!token->starts_line || brackets > 0) continue;
        write_line(writer, statement, from, token);
        text_format(writer->text, "\n%s%s", indent,
                    token->column > statement->first->column ? "  " : "");
        from = token;
    }
    write_line(writer, statement, from, statement->end);
}

static void write_statement(Writer *writer, const Statement *statement, const char *indent) {
    text_add(writer->text, indent);
    if (statement->form == FORM_ROW)
        text_add_bytes(
            writer->text, statement->first->text,
            (size_t)(statement->end[-1].text + statement->end[-1].length - statement->first->text));
    else
        write_tokens(writer, statement, indent);
    bool is_army = statement->setting == &SIDE_SETTINGS[SIDE_ARMY];
    const ArmyDraft *army =
        is_army ? &writer->loaded->scenario.armies[statement->section - SECTION_RED] : NULL;
    bool overrides = false;
    for (int i = 0; army && army->instead && i < army->entry_count; i++)
        overrides |= army->entries[i].recruit.type != NO_TYPE;
    if (overrides && !token_is(statement->end - 1, "instead")) {
        if (token_is(statement->end - 1, "."))
            text_truncate(writer->text, writer->text->length - 1);
        text_add(writer->text, ", instead");
    }
    text_add_char(writer->text, '\n');
}

static void write_heading(Writer *writer, Section section, const Statement *heading) {
    bool repeats = section_is_named(section) || section_is_table(section);
    if (writer->heading && (writer->heading == heading || !repeats)) return;
    writer->heading = heading;
    text_add_char(writer->text, '\n');
    if (section == SECTION_RED || section == SECTION_BLUE)
        text_format(writer->text, "%s:\n", side_word(section == SECTION_RED ? RED : BLUE));
    else
        write_statement(writer, heading, "");
}

// Terrain and positions are written together, as their order is the order of the places.
static void write_sections(Writer *writer, const Layers *layers, Section first, Section last) {
    writer->heading = NULL;
    Walk walk = {.layers = layers};
    for (const Statement *statement; (statement = walk_next(&walk));) {
        Section section = statement->section;
        if (section < first || section > last || statement_is_prose(statement) ||
            statement_removes(statement))
            continue;
        // A kind, a keyword or an option exists even if nothing is said of it.
        bool declares = (section >= SECTION_OPTION && section <= SECTION_PHASE) ||
                        section == SECTION_ACTION || section == SECTION_TERRAIN_KIND;
        if (statement->form == FORM_HEADING && declares) write_heading(writer, section, statement);
        if (statement->form == FORM_HEADING) continue;
        if (writer->heading && writer->heading->section != section) writer->heading = NULL;
        write_heading(writer, section, statement->heading);
        write_statement(writer, statement, "  ");
    }
}

// By the name that the type's own block gave it, since `Names:` is written too.
static void write_type_name(Writer *writer, const char *label, const TypeDraft *draft) {
    text_add(writer->text, label);
    tokens_write(writer->text, draft->heading->value, draft->heading->end);
    text_add_char(writer->text, '\n');
}

static void write_unit_setting(Writer *writer, const Statement *statement) {
    const Statement *lines[MAX_WEAPONS_A_TYPE + 1] = {statement};
    bool is_weapon =
        setting_of(statement) == UNIT_WEAPON || setting_of(statement) == UNIT_MISSILE_WEAPON;
    int count = is_weapon && !statement_says_none(statement) ? weapon_lines(statement, lines) : 1;
    for (int i = 0; i < count; i++) write_statement(writer, lines[i], "  ");
}

// Whether a type was given a setting only after another had been copied from it.
static bool came_after_a_copy(const Rulebook *book, TypeId id, UnitSetting setting) {
    for (TypeId copy = id; copy < book->type_count; copy++) {
        const TypeDraft *draft = &book->types[copy];
        if (draft->settings[setting] || draft->options) continue;
        while (draft->like > id) draft = &book->types[draft->like];
        if (draft->like == id) return true;
    }
    return false;
}

static void write_type_names(Writer *writer, const Rulebook *book, TypeId id) {
    const TypeDraft *draft = &book->types[id];
    if (draft->like != NO_TYPE) write_type_name(writer, "  Like: ", &book->types[draft->like]);
    int names = 0;
    for (int i = 0; i < book->term_count; i++)
        if (book->terms[i].kind == TERM_TYPE && book->terms[i].id == id && names++ > 0)
            text_format(writer->text, "  Also called: %s\n", book->terms[i].name);
}

// Settings that came `late` are written after all the types, so that no copy has them.
static void write_types(Writer *writer, const Rulebook *book, bool late) {
    for (TypeId id = 0; id < book->type_count; id++) {
        const TypeDraft *draft = &book->types[id];
        if (draft->options || !draft->heading) continue;
        bool headed = !late;
        if (headed) write_type_name(writer, "\nUnit: ", draft);
        if (headed) write_type_names(writer, book, id);
        for (UnitSetting setting = UNIT_KEYWORDS; setting < UNIT_SLOT_COUNT; setting++) {
            if (!draft->settings[setting] || came_after_a_copy(book, id, setting) != late) continue;
            if (!headed) write_type_name(writer, "\nUnit: ", draft);
            headed = true;
            write_unit_setting(writer, draft->settings[setting]);
        }
    }
}

// `Combat:` will lay the library's procedures under the file again.
static bool removes_from_part(const Layers *layers, const Statement *removal) {
    ptrdiff_t length = removal->value - removal->first;
    for (int i = 0; i < layers->part_count; i++)
        for (int j = 0; j < layers->documents[i]->statement_count; j++) {
            const Statement *named = layers->documents[i]->statements[j];
            ptrdiff_t same = 0;
            while (same < length && token_is(named->first + same, removal->first[same].stem))
                same++;
            if (named->form == FORM_DEFINITION && same == length) return true;
        }
    return false;
}

static void write_top(Writer *writer, const Layers *layers, Form form, Form other,
                      const char *indent) {
    Walk walk = {.layers = layers};
    for (const Statement *statement; (statement = walk_section(&walk, SECTION_TOP));) {
        if (writer->loaded->scenario.scenario && statement_gives_usual_measure(statement)) continue;
        bool names_file = false;
        for (FileKey key = 0; key <= KEY_FOR; key++) names_file |= statement_sets(statement, key);
        if ((statement->form == form || statement->form == other) && !names_file &&
            (!statement_removes(statement) || removes_from_part(layers, statement)))
            write_statement(writer, statement, indent);
    }
}

static void write_credits(Writer *writer, const Layers *layers) {
    for (int i = 0; i < layers->count; i++) {
        const Statement *source = document_setting(layers->documents[i], KEY_SOURCE);
        if (source && source->document == layers->documents[i]) write_statement(writer, source, "");
    }
}

// A scenario that stands alone still says what its game is called, and whose house rules suit it.
static void write_origin(Writer *writer, const Layers *layers, const Scenario *scenario) {
    text_format(writer->text, "Game title: %s\n", scenario->rules->name);
    const Document *document = writer->loaded->scenario.document;
    const Statement *rules = document_setting(document, KEY_RULES);
    if (!rules) rules = document_setting(document, KEY_FOR);
    if (!rules) return;
    text_add(writer->text, "For: ");
    tokens_write(writer->text, rules->value, rules->end);
    for (int i = layers->count - 1; i >= 0; i--) {
        const Statement *base = document_setting(layers->documents[i], KEY_BASED_ON);
        if (!base || layers->documents[i]->kind != FILE_RULES) continue;
        text_add(writer->text, ", ");
        tokens_write(writer->text, base->value, base->end);
    }
    text_add_char(writer->text, '\n');
}

static void write_game(Writer *writer, const Rulebook *book) {
    const Layers *layers = &book->layers;
    const Scenario *scenario = writer->loaded->scenario.scenario;
    text_format(writer->text, "%s: %s\n", scenario ? "Scenario" : "Rules",
                scenario ? scenario->name : writer->loaded->rules->name);
    if (scenario) write_origin(writer, layers, scenario);
    write_credits(writer, layers);
    if (scenario && scenario->briefing)
        text_format(writer->text, "Briefing: %s\n", scenario->briefing);
    write_top(writer, layers, FORM_SETTING, FORM_SETTING, "");
    // It follows from the rules' own `Lengths:`, which may not be among those lines.
    if ((rules_roll_to_charge(&book->settings) || highest_roll(book->settings.models.run) > 0) &&
        book->usual_pip > 0) {
        text_add(writer->text, "Each pip: ");
        length_write(writer->text, book->usual_pip,
                     book->usual_pip == measure_size(IN_INCHES) ? IN_INCHES : IN_MILLIMETRES);
        text_add_char(writer->text, '\n');
    }
    write_sections(writer, layers, SECTION_OPTION, SECTION_DECK);
    write_types(writer, book, false);
    write_types(writer, book, true);
    for (Section section = SECTION_TURNING; section <= SECTION_ARMY_TABLE; section++)
        write_sections(writer, layers, section, section);
    text_add(writer->text, "\nModifiers:\n");
    write_top(writer, layers, FORM_SENTENCES, FORM_DEFINITION, "  ");
    write_sections(writer, layers, SECTION_TERRAIN, SECTION_POSITIONS);
    for (Section section = SECTION_NAMES; section <= SECTION_VICTORY; section++)
        write_sections(writer, layers, section, section);
}

static void write_opponent(Writer *writer, Loading *loading) {
    const Program *program = writer->loaded->program;
    Layers layers = {.count = 0};
    layers_add(loading, &layers, writer->loaded->document);
    text_format(writer->text, "Opponent: %s\n", program->name);
    write_credits(writer, &layers);
    static const FileKey KEYS[] = {KEY_SCENARIO, KEY_FOR, KEY_SIDE};
    for (size_t i = 0; i < sizeof KEYS / sizeof *KEYS; i++)
        if (layers_setting(&layers, KEYS[i]))
            write_statement(writer, layers_setting(&layers, KEYS[i]), "");
    write_sections(writer, &layers, SECTION_PLANS, SECTION_PLANS);
    write_sections(writer, &layers, SECTION_DEPLOYMENT, SECTION_DEPLOYMENT);
    text_add(writer->text, "\nOrders:\n");
    for (int i = 0; i < program->rule_count; i++) {
        const ProgramRule *rule = &program->rules[i];
        text_format(writer->text, "  %d. %s\n", rule->number, rule->typed);
        if (rule->why) text_format(writer->text, "     Why: %s\n", rule->why);
    }
}

bool write_resolved(Loader *loader, const char *name, const char *const *houses, int count,
                    Text *text) {
    Loading loading = loading_of(loader);
    Loaded loaded = load_any(&loading, name, houses, count);
    if (loading.errors) return false;
    Writer writer = {text, &loaded, NULL};
    if (loaded.program)
        write_opponent(&writer, &loading);
    else
        write_game(&writer, loaded.book);
    return true;
}
