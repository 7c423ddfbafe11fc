// The names that may stand before a colon, and where.
#pragma once

#include "language/syntax/document.h"
#include "language/syntax/words.h"

// The first four are the headings of the kinds of file, in the order of `FileKind`.
typedef enum {
    KEY_RULES,
    KEY_HOUSE_RULES,
    KEY_SCENARIO,
    KEY_OPPONENT,
    KEY_BASED_ON,
    KEY_RULES_TITLE,
    KEY_FOR,
    KEY_SOURCE,
    KEY_WHY,
    KEY_NOTE,
    KEY_BRIEFING,
    KEY_SIDE,
    KEY_TABLE,
    KEY_OBJECTIVE,
    KEY_TURNS,
    KEY_FIRST_PLAYER,
    KEY_DEPLOYS_FIRST,
    KEY_SCALE,
    KEY_BASE,
    KEY_COUNT,
} FileKey;

enum { SIDE_ARMY, SIDE_BASELINE, SIDE_BLINDS };
enum { KIND_ALSO_CALLED, KIND_ALSO_BARS, KIND_ADMITS, KIND_ALSO_SLOWS };
enum { TURNING_MODEL };
enum { CHART_ROWS, CHART_COLUMNS };
enum { ACTION_NEEDS, ACTION_IF_NOT };

// The first of `RULE_SETTINGS`.
typedef enum {
    RULE_COMBAT,
    RULE_MELEE_ATTACK,
    RULE_SHOOTING_ATTACK,
    RULE_ACTIVATION,
    RULE_STRIKE_ORDER,
    RULE_BREAKING_POINT,
    RULE_MODELS,
} RuleSetting;

// In the order of `UNIT_SETTINGS`.
typedef enum {
    UNIT_LIKE,
    UNIT_HAS,
    UNIT_ALSO_CALLED,
    UNIT_KEYWORDS,
    UNIT_SYMBOL,
    UNIT_BASE,
    UNIT_SIZE,
    UNIT_HITS,
    UNIT_MOVE,
    UNIT_PASSES_FRIENDS,
    UNIT_FLIES,
    UNIT_MELEE,
    UNIT_RANGE,
    UNIT_SHOOTING,
    UNIT_MOVES_AND_SHOOTS,
    UNIT_SPOTTING,
    UNIT_SHOOTING_ARC, // These three may also be given for the whole game.
    UNIT_SHOOTS_INTO_MELEE,
    UNIT_CHARGES_ON_ARRIVAL,
    UNIT_WEAPON,
    UNIT_MISSILE_WEAPON,
    UNIT_COMMAND,
    UNIT_HERO,
    UNIT_RANKS,
    UNIT_SETTING_COUNT,
    // After those, a type has a place for each attribute.
    UNIT_SLOT_COUNT = UNIT_SETTING_COUNT + MAX_ATTRIBUTES,
} UnitSetting;

extern const Setting FILE_SETTINGS[], SIDE_SETTINGS[], CHART_SETTINGS[], DECK_SETTINGS[];

// A name that a file may use, and what it is there.
typedef struct {
    const char *name;
    const Setting *setting; // NULL for a heading.
    Section section;        // That the line is in, or opens.
    const char *key;        // Of a name that a file declares, which is matched by this; or NULL.
} Label;

enum { MOST_DECLARED_LABELS = 2 * MAX_ATTRIBUTES, MOST_LABELS = 128 + MOST_DECLARED_LABELS };

struct Vocabulary {
    Label labels[MOST_DECLARED_LABELS];
    int count;
};
typedef struct {
    Label items[MOST_LABELS];
    int count;
} Labels;

// Those of the section come first, so that a unit's `Base:` is its own.
Labels outline_labels(const Document *document, Section section);

const Label *labels_find(const Labels *labels, const Token *first, const Token *colon);

// The one that a name is most likely a slip for, or NULL.
const Label *labels_guess(const Labels *labels, const Token *first, const Token *colon);

// Where a name that is out of place belongs, such as `in a scenario`; or NULL.
const char *outline_home(const Document *document, const Token *first, const Token *colon);

// A sentence that lists the settings of a section, if it has any.
void outline_write_settings(Text *text, const Document *document, Section section);

// Whether a line is the first after a title.
bool outline_opens_file(const Token *line);

// `Unit: Huscarls` has a name after its heading, and `Victory:` has none.
bool section_is_named(Section section);
bool section_is_table(Section section);
bool section_has_definitions(Section section);
bool section_has_sentences(Section section);
bool section_has_steps(Section section);

// `Action kind: Signal`, as against one action.
bool heading_opens_kind(const Statement *heading);

// Whether it is a unit type's setting that the game as a whole has too.
bool setting_has_two_homes(const Document *document, const Setting *setting);

// `|---|---|`, as under the first row of a table in Markdown.
bool statement_is_ruled_line(const Statement *row);

bool statement_says_none(const Statement *statement);

// `the wood: none`, which takes away what an earlier file gave that name.
bool statement_removes(const Statement *statement);

// The attribute that a statement gives a value to, or -1.
static inline int statement_attribute(const Statement *statement) {
    const Setting *setting = statement->setting;
    return setting && setting->offset >= DECLARED_SETTING ? (int)setting->offset - DECLARED_SETTING
                                                          : -1;
}

// Whether it is one of a section's settings, by its place in that section's table.
static inline bool statement_gives(const Statement *statement, Section section, int setting) {
    return statement->setting == &statement->document->settings[section][setting];
}

static inline bool statement_sets(const Statement *statement, FileKey key) {
    return statement->setting == &FILE_SETTINGS[key];
}

// `Source:`, `Why:`, `Note:` and `Briefing:`, which may say anything and stand anywhere.
static inline bool statement_is_prose(const Statement *statement) {
    return statement_sets(statement, KEY_SOURCE) || statement_sets(statement, KEY_WHY) ||
           statement_sets(statement, KEY_NOTE) || statement_sets(statement, KEY_BRIEFING);
}
