#include "language/syntax/outline.h"

#include "language/syntax/phrase.h"

#include <string.h>

const Setting FILE_SETTINGS[] = {
    [KEY_RULES] = {.name = "Rules"},
    [KEY_HOUSE_RULES] = {.name = "House rules"},
    [KEY_SCENARIO] = {.name = "Scenario"},
    [KEY_OPPONENT] = {.name = "Opponent"},
    [KEY_BASED_ON] = {.name = "Based on"},
    [KEY_RULES_TITLE] = {.name = "Game title"},
    [KEY_FOR] = {.name = "For"},
    [KEY_SOURCE] = {.name = "Source"},
    [KEY_WHY] = {.name = "Why"},
    [KEY_NOTE] = {.name = "Note|Author|Description|Version|Date"},
    [KEY_BRIEFING] = {.name = "Briefing"},
    [KEY_SIDE] = {.name = "Side"},
    [KEY_TABLE] = {.name = "Table size?"},
    [KEY_OBJECTIVE] = {.name = "Objective"},
    [KEY_TURNS] = {.name = "Turns limit?"},
    [KEY_FIRST_PLAYER] = {.name = "First player|side"},
    [KEY_DEPLOYS_FIRST] = {.name = "Deploys first"},
    [KEY_SCALE] = {.name = "Scale"},
    [KEY_BASE] = {.name = "Base"},
    [KEY_COUNT] = {0},
};

const Setting SIDE_SETTINGS[] = {[SIDE_ARMY] = {.name = "Army"},
                                 [SIDE_BASELINE] = {.name = "Baseline"},
                                 [SIDE_BLINDS] = {.name = "Blinds"},
                                 {0}};

const Setting CHART_SETTINGS[] = {
    [CHART_ROWS] = {.name = "Rows"}, [CHART_COLUMNS] = {.name = "Columns"}, {0}};
const Setting DECK_SETTINGS[] = {{.name = "Drawn"}, {0}};

enum {
    IN_RULES = 1 << FILE_RULES,
    IN_HOUSE = 1 << FILE_HOUSE,
    IN_SCENARIO = 1 << FILE_SCENARIO,
    IN_OPPONENT = 1 << FILE_OPPONENT,
    IN_GAME = IN_RULES | IN_HOUSE | IN_SCENARIO,
    IN_ANY = IN_GAME | IN_OPPONENT,
};

static const unsigned KEY_FILES[KEY_COUNT] = {
    [KEY_RULES] = IN_RULES | IN_SCENARIO,
    [KEY_HOUSE_RULES] = IN_GAME,
    [KEY_SCENARIO] = IN_SCENARIO | IN_OPPONENT,
    [KEY_OPPONENT] = IN_OPPONENT,
    [KEY_BASED_ON] = IN_ANY,
    [KEY_RULES_TITLE] = IN_SCENARIO,
    [KEY_FOR] = IN_HOUSE | IN_SCENARIO | IN_OPPONENT,
    [KEY_SOURCE] = IN_ANY,
    [KEY_WHY] = IN_ANY,
    [KEY_NOTE] = IN_ANY,
    [KEY_BRIEFING] = IN_SCENARIO,
    [KEY_SIDE] = IN_OPPONENT,
    [KEY_TABLE] = IN_SCENARIO,
    [KEY_OBJECTIVE] = IN_SCENARIO,
    [KEY_TURNS] = IN_GAME,
    [KEY_FIRST_PLAYER] = IN_GAME,
    [KEY_DEPLOYS_FIRST] = IN_GAME,
    [KEY_SCALE] = IN_GAME,
    [KEY_BASE] = IN_GAME,
};

static const struct {
    const char *name;
    unsigned files;
    const char *under;
} SECTIONS[SECTION_UNKNOWN + 1] = {
    [SECTION_TOP] = {"Modifiers", IN_GAME, NULL},
    [SECTION_UNIT] = {"Unit type?", IN_GAME, "under \"Unit:\""},
    [SECTION_OPTION] = {"Option", IN_GAME, "under \"Option:\""},
    [SECTION_DEFAULTS] = {"Defaults for", IN_GAME, NULL},
    [SECTION_ATTRIBUTE] = {"Statistic", IN_GAME,
                           "under \"Statistic:\", \"Counter:\" or \"State:\""},
    [SECTION_PHASE] = {"Phase", IN_GAME, NULL},
    [SECTION_PROCEDURE] = {"Procedure", IN_GAME, NULL},
    [SECTION_ACTION] = {"Action", IN_GAME, "under \"Action:\""},
    [SECTION_CHART] = {"Chart", IN_GAME, "under \"Chart:\""},
    [SECTION_DECK] = {"Deck", IN_GAME, "under \"Deck:\""},
    [SECTION_TURNING] = {"Turning|Wheeling", IN_GAME, "under \"Turning:\""},
    [SECTION_TERRAIN_KIND] = {"Terrain kind", IN_GAME, "under \"Terrain kind:\""},
    [SECTION_MELEE_TABLE] = {"Melee table", IN_GAME, NULL},
    [SECTION_ARMY_TABLE] = {"Army table", IN_GAME, NULL},
    [SECTION_TERRAIN] = {"Terrain", IN_SCENARIO, NULL},
    [SECTION_POSITIONS] = {"Positions", IN_SCENARIO, NULL},
    [SECTION_NAMES] = {"Names", IN_SCENARIO, NULL},
    [SECTION_RED] = {"Red", IN_SCENARIO, "under \"Red:\" or \"Blue:\""},
    [SECTION_BLUE] = {"Blue", IN_SCENARIO, NULL},
    [SECTION_ARMY_LIST] = {"Army list", IN_GAME, NULL},
    [SECTION_SPECIAL_RULES] = {"Special rules", IN_SCENARIO, NULL},
    [SECTION_VICTORY] = {"Victory conditions?", IN_GAME, NULL},
    [SECTION_DEPLOYMENT] = {"Deployment", IN_OPPONENT, NULL},
    [SECTION_ORDERS] = {"Orders", IN_OPPONENT, NULL},
    [SECTION_PLANS] = {"Plans", IN_OPPONENT, NULL},
};

// Besides those in `SECTIONS`.
static const Label OTHER_HEADINGS[] = {
    {"Counter", .section = SECTION_ATTRIBUTE},
    {"State", .section = SECTION_ATTRIBUTE},
    {"Setting", .section = SECTION_ATTRIBUTE},
    {"Number", .section = SECTION_ATTRIBUTE},
    {"Side counter", .section = SECTION_ATTRIBUTE},
    {"Game counter", .section = SECTION_ATTRIBUTE},
    {"Weapon statistic", .section = SECTION_ATTRIBUTE},
    {"Action statistic", .section = SECTION_ATTRIBUTE},
    {"Action kind", .section = SECTION_ACTION},
};

bool section_has_steps(Section section) {
    return section == SECTION_PROCEDURE || section == SECTION_ACTION;
}

bool heading_opens_kind(const Statement *heading) {
    return phrase_is("Action kind", heading->first, heading->value - 1);
}

bool section_is_named(Section section) {
    if (section == SECTION_ARMY_LIST) return true;
    return section >= SECTION_UNIT && section <= SECTION_TERRAIN_KIND;
}

bool section_is_table(Section section) {
    return section == SECTION_CHART || section == SECTION_MELEE_TABLE ||
           section == SECTION_ARMY_TABLE;
}

bool section_has_definitions(Section section) {
    return section >= SECTION_TERRAIN && section <= SECTION_NAMES;
}

bool section_has_sentences(Section section) { return section >= SECTION_RED; }

static void add_settings(Labels *labels, const Setting *settings, Section section) {
    for (const Setting *setting = settings; setting && setting->name; setting++)
        labels->items[labels->count++] = (Label){setting->name, setting, section, NULL};
}

// With `SECTION_TOP` come the headings.
static void add_declared(Labels *labels, const Vocabulary *vocabulary, Section section) {
    Section home = section >= SECTION_UNIT && section <= SECTION_DEFAULTS ? SECTION_UNIT : section;
    for (int i = 0; vocabulary && i < vocabulary->count; i++) {
        Label label = vocabulary->labels[i];
        if ((label.setting ? label.section : SECTION_TOP) != home) continue;
        if (label.setting) label.section = section;
        labels->items[labels->count++] = label;
    }
}

static void add_own_labels(Labels *labels, const Document *document, Section section) {
    if (section == SECTION_TOP) return;
    add_settings(labels, document->settings[section], section);
    add_declared(labels, document->vocabulary, section);
}

Labels outline_labels(const Document *document, Section section) {
    Labels labels;
    labels.count = 0;
    add_own_labels(&labels, document, section);
    for (int key = 0; key < KEY_COUNT; key++)
        if (KEY_FILES[key] >> document->kind & 1)
            labels.items[labels.count++] =
                (Label){FILE_SETTINGS[key].name, &FILE_SETTINGS[key], SECTION_TOP, NULL};
    for (Section opened = 0; opened < SECTION_UNKNOWN; opened++)
        if (SECTIONS[opened].files >> document->kind & 1)
            labels.items[labels.count++] = (Label){SECTIONS[opened].name, .section = opened};
    if (document->kind == FILE_OPPONENT) return labels;
    for (size_t i = 0; i < sizeof OTHER_HEADINGS / sizeof *OTHER_HEADINGS; i++)
        labels.items[labels.count++] = OTHER_HEADINGS[i];
    add_settings(&labels, document->settings[SECTION_TOP], SECTION_TOP);
    add_declared(&labels, document->vocabulary, SECTION_TOP);
    return labels;
}

const Label *labels_find(const Labels *labels, const Token *first, const Token *colon) {
    for (const Label *label = labels->items; label < labels->items + labels->count; label++)
        if (label->key ? tokens_spell(first, colon, label->key) == colon - first
                       : phrase_is(label->name, first, colon))
            return label;
    return NULL;
}

const Label *labels_guess(const Labels *labels, const Token *first, const Token *colon) {
    Text text = {0};
    tokens_write(&text, first, colon);
    Word typed = word_folded(text_string(&text), text.length);
    const Label *best = NULL;
    int fewest = TOO_MANY_SLIPS;
    for (int i = 0; i < labels->count; i++) {
        text_truncate(&text, 0);
        phrase_write(&text, labels->items[i].name);
        Word meant = word_folded(text_string(&text), text.length);
        int slips = word_slips(typed.letters, meant.letters);
        Guess other_word = {0};
        if (colon == first + 1 && !strchr(labels->items[i].name, ' '))
            phrase_guess(labels->items[i].name, first, &other_word);
        if (other_word.text && other_word.slips < slips) slips = other_word.slips;
        if (slips >= fewest) continue;
        best = &labels->items[i];
        fewest = slips;
    }
    text_free(&text);
    return best;
}

const char *outline_home(const Document *document, const Token *first, const Token *colon) {
    static const char *const FILES[] = {"in a rules file", "in a house rules file", "in a scenario",
                                        "in an opponent"};
    for (Section section = 0; section < SECTION_UNKNOWN; section++) {
        Labels labels;
        labels.count = 0;
        add_own_labels(&labels, document, section);
        if (labels_find(&labels, first, colon)) return SECTIONS[section].under;
    }
    for (FileKind kind = 0; kind < FILE_ANY; kind++) {
        Labels labels =
            outline_labels(&(Document){.kind = kind, .settings = document->settings}, SECTION_TOP);
        if (labels_find(&labels, first, colon)) return FILES[kind];
    }
    return NULL;
}

void outline_write_settings(Text *text, const Document *document, Section section) {
    Labels labels = {.count = 0};
    add_own_labels(&labels, document, section);
    for (int i = 0; i < labels.count; i++) {
        text_add(text, i == 0 ? " Those here are " : i + 1 < labels.count ? ", " : " and ");
        phrase_write(text, labels.items[i].name);
    }
    if (labels.count > 0) text_add_char(text, '.');
}

bool outline_opens_file(const Token *line) {
    const Token *colon = line_colon(line);
    for (int key = 0; colon && key < KEY_COUNT; key++)
        if (phrase_is(FILE_SETTINGS[key].name, line, colon)) return true;
    for (Section section = 0; colon && section < SECTION_UNKNOWN; section++)
        if (phrase_is(SECTIONS[section].name, line, colon) &&
            (section < SECTION_ATTRIBUTE || section > SECTION_DECK))
            return section_is_named(section) || colon[1].starts_line || section == SECTION_ORDERS;
    return false;
}

bool setting_has_two_homes(const Document *document, const Setting *setting) {
    const Setting *unit = document->settings[SECTION_UNIT];
    return setting == &unit[UNIT_SHOOTING_ARC] || setting == &unit[UNIT_SHOOTS_INTO_MELEE] ||
           setting == &unit[UNIT_CHARGES_ON_ARRIVAL];
}

bool statement_says_none(const Statement *statement) {
    return phrase_is("none|removed|- .?", statement->value, statement->end);
}

bool statement_removes(const Statement *statement) {
    return statement->form == FORM_DEFINITION && statement_says_none(statement);
}

bool statement_is_ruled_line(const Statement *row) {
    for (const Token *token = row->first; token < row->end; token++)
        if (token->kind != TOKEN_MARK) return false;
    return true;
}
