// All that the files of one game have named, which is what the parser knows words by.
#pragma once

#include "language/syntax/layers.h"

typedef enum {
    TERM_TYPE = 1 << 0,
    TERM_KEYWORD = 1 << 1,
    TERM_OPTION = 1 << 2,
    TERM_TERRAIN_KIND = 1 << 3,
    TERM_PLACE = 1 << 4,
    TERM_SIDE = 1 << 5,
    TERM_PLAN = 1 << 6,
    TERM_ACTION = 1 << 7,
    TERM_ACTION_KIND = 1 << 8,
    TERM_PROCEDURE = 1 << 9,
    TERM_PHASE = 1 << 10,
    TERM_NUMBER = 1 << 11,
    TERM_QUANTITY = 1 << 12, // What a modifier may change: see `Modifier`.

    // These are attributes.
    TERM_ATTRIBUTE = 1 << 13, // A statistic or a counter.
    TERM_STATE = 1 << 14,
    TERM_SETTING = 1 << 15,
    TERM_WEAPON_STATISTIC = 1 << 16,
    TERM_ACTION_STATISTIC = 1 << 17,

    TERM_CHART = 1 << 18,
    TERM_DECK = 1 << 19,
} TermKind;

// A name, and which thing of its kind it stands for. One thing may have several.
typedef struct {
    TermKind kind;
    int id;
    const char *name, *key;
    const Document *document; // That first gave the name, or NULL for one that every game has.
} Term;

// A unit type as its own settings leave it.
typedef struct {
    UnitType type;
    const Statement *heading; // That first named it.
    const Statement *settings[UNIT_SLOT_COUNT];
    TypeId like; // Always an earlier type, or `NO_TYPE`.
    Bits keywords;
    bool faulty;         // One of its settings was reported.
    const char *options; // Of a variant, as they would follow its name: `, elite`. Or NULL.
} TypeDraft;

// Some settings under a name, such as `elite`, that a type or a single unit can be given.
typedef struct {
    const char *name;
    const Statement *settings[UNIT_SLOT_COUNT];
} Option;

// Opponents for any game use these keywords, so every game knows them.
enum { KEYWORD_LIGHT, KEYWORD_MOUNTED, KEYWORD_MISSILE };

// A setting under `Defaults for:`, which types with a keyword have unless they say otherwise.
typedef struct {
    int keyword;
    const Statement *statement;
} Default;

// `Replace Blue's Infantry with Warband.`
typedef struct {
    Whose whose;
    Bits types;
    TypeId becomes;
} Swap;

// In the order of `ATTRIBUTE_SETTINGS`.
typedef enum {
    ATTRIBUTE_ALSO_CALLED,
    ATTRIBUTE_EXAMPLE,
    ATTRIBUTE_USUALLY,
    ATTRIBUTE_LIMITS,
    ATTRIBUTE_LASTS,
    ATTRIBUTE_FORMULA,
    ATTRIBUTE_USED_IN,
    ATTRIBUTE_HIDDEN,
    ATTRIBUTE_UNSIGNED,
    ATTRIBUTE_SETTING_COUNT,
} AttributeSetting;

typedef struct {
    const Statement *heading;
    const Statement *settings[ATTRIBUTE_SETTING_COUNT];
    ValueForm form; // That its values must have, or `VALUE_NONE` for any number or roll.
    bool ignores_sign;
    int formula_words; // With those of the formulas that it uses, each time. 0 until it is read.
} AttributeDraft;

// What `Combat:` is unless a file says, and the library's file for it.
#define USUAL_COMBAT "roll for hits"
#define USUAL_PART "roll-for-hits"

struct Rulebook {
    Layers layers;
    double scale;
    Length usual_pip; // Before scaling; or 0 if a file says what a pip is.
    Rules settings;   // Those of the game as a whole, which need no names.
    // The player has said which tape they use, so it counts whatever the table is given in.
    bool measure_is_chosen;
    bool combat_is_faulty; // So nothing can be blamed for not going with it.

    Term *terms;
    int term_count;
    int library_terms; // Those of the library's procedures, which do not count toward the limit.
    int keyword_count;
    int announced_keywords; // The first so many were known before any type had them.
    TypeDraft *types;
    int type_count;
    Option *options;
    int option_count;
    Default *defaults;
    int default_count;
    const char *terrain_kinds[MAX_TERRAIN_KINDS];
    int terrain_kind_count;

    Vocabulary *vocabulary;
    Attribute attributes[MAX_ATTRIBUTES];
    AttributeDraft attribute_drafts[MAX_ATTRIBUTES];
    int attribute_count;
    const char *number_names[MAX_NUMBERS];
    Purpose number_purposes[MAX_NUMBERS];
    int number_count;
    const char *phase_names[MAX_PHASES];
    int phase_count;
    // Those of the actions in `settings` come first, and then any that have been taken away.
    const Action *actions; // Those of `settings`, once their steps have been read.
    const Statement *action_headings[MAX_ACTIONS];
    int action_heading_count;

    const Scenario *scenario; // As far as it has been read; NULL for rules alone.

    // From `rulebook_compile`.
    Swap *swaps;
    int swap_count;
    const Statement **named; // The modifiers that have names.
    int named_count;
};

// The term of one of some kinds that has a key, or NULL.
const Term *rulebook_find(const Rulebook *book, unsigned kinds, const char *key);

// A type with a missile weapon is Missile without saying so.
bool draft_has_keyword(const TypeDraft *draft, int keyword);

// The types that a type's name or a keyword covers.
Bits rulebook_types(const Rulebook *book, const Term *term);
