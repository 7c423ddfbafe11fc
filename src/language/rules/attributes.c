#include "language/rules/attributes.h"

#include "language/syntax/phrase.h"
#include "language/syntax/values.h"

#include <string.h>

const Setting ATTRIBUTE_SETTINGS[] = {
    [ATTRIBUTE_ALSO_CALLED] = {.name = "Also called"},
    [ATTRIBUTE_EXAMPLE] = {"Example", set_later, 0},
    [ATTRIBUTE_USUALLY] = {"Usually|Starts at?", set_later, 0},
    [ATTRIBUTE_LIMITS] = {"Limits", set_later, 0},
    [ATTRIBUTE_LASTS] = {"Lasts", set_later, 0},
    [ATTRIBUTE_FORMULA] = {"Worked out as", set_later, 0},
    [ATTRIBUTE_USED_IN] = {"Used in", set_later, 0},
    [ATTRIBUTE_HIDDEN] = {"Hidden", set_later, 0},
    [ATTRIBUTE_UNSIGNED] = {"Ignores its sign", set_later, 0},
    [ATTRIBUTE_SETTING_COUNT] = {0},
};

static const struct {
    const char *heading;
    Holder holder;
} HEADINGS[] = {
    {"Setting", HELD_BY_RULES},           {"Statistic", HELD_BY_TYPE},
    {"Weapon statistic", HELD_BY_WEAPON}, {"Action statistic", HELD_BY_ACTION},
    {"Counter|State", HELD_BY_UNIT},      {"Side counter", HELD_BY_SIDE},
    {"Game counter", HELD_BY_GAME},
};

static Purpose purpose_called(Arena *arena, const char *words) {
    const char *key = name_key(arena, words);
    for (Purpose purpose = ROLL_SHOOTING; purpose < ROLL_REROLL; purpose++)
        if (strcmp(key, name_key(arena, PURPOSE_WORDS[purpose])) == 0) return purpose;
    return ROLL_RULE;
}

int declare_number(Rulebook *book, Parser *parser, const char *name, bool modifiable) {
    const Term *known = rulebook_find(book, TERM_NUMBER, name_key(parser->arena, name));
    int id = known ? known->id : book->number_count;
    if (id == MAX_NUMBERS) refuse_limit(parser, parser->at - 1, MAX_NUMBERS, "named numbers");
    if (!rulebook_add_name(book, parser, TERM_NUMBER, id, name)) return NO_NUMBER;
    if (modifiable) rulebook_add_name(book, parser, TERM_QUANTITY, id, name);
    if (known) return id;
    book->number_names[id] = name;
    book->number_purposes[book->number_count++] = purpose_called(parser->arena, name);
    return id;
}

int declare_roll(Rulebook *book, Parser *parser, const char *words) {
    static const char *const FORMS[][2] = {
        {"", " roll"}, {"to ", " roll"}, {"roll to ", ""}, {"", " test"}};
    int id = NO_NUMBER;
    for (size_t i = 0; i < sizeof FORMS / sizeof *FORMS && !parser->failed; i++) {
        Text text = {0};
        text_format(&text, "%s%s%s", FORMS[i][0], words, FORMS[i][1]);
        const char *name = arena_string(parser->arena, text_string(&text), text.length);
        text_free(&text);
        if (i == 0) id = declare_number(book, parser, name, true);
        if (i > 0) rulebook_add_name(book, parser, TERM_QUANTITY, id, name);
    }
    if (id != NO_NUMBER) book->number_purposes[id] = purpose_called(parser->arena, words);
    return id;
}

static void add_label(Arena *arena, Rulebook *book, int id, const char *name) {
    Holder holder = book->attributes[id].holder;
    Section section = holder == HELD_BY_RULES                            ? SECTION_TOP
                      : holder == HELD_BY_ACTION                         ? SECTION_ACTION
                      : holder == HELD_BY_TYPE || holder == HELD_BY_UNIT ? SECTION_UNIT
                                                                         : SECTION_UNKNOWN;
    Vocabulary *vocabulary = book->vocabulary;
    if (section == SECTION_UNKNOWN || vocabulary->count == MOST_DECLARED_LABELS) return;
    Setting *setting = ARENA_NEW(arena, Setting, 1);
    // All of an attribute's names share its own, so that a later file replaces any of them.
    *setting = (Setting){book->attributes[id].name, set_later, DECLARED_SETTING + (size_t)id};
    vocabulary->labels[vocabulary->count++] =
        (Label){name, setting, section, name_key(arena, name)};
}

// Modifiers change a statistic, but only procedures a counter. A weapon's may share its name with a
// number, as `hit` does, and then the number is meant.
static void name_attribute(Rulebook *book, Parser *parser, int id, const char *name) {
    const Attribute *attribute = &book->attributes[id];
    Holder holder = attribute->holder;
    TermKind kind = holder == HELD_BY_WEAPON   ? TERM_WEAPON_STATISTIC
                    : holder == HELD_BY_ACTION ? TERM_ACTION_STATISTIC
                    : attribute->is_state      ? TERM_STATE
                    : holder == HELD_BY_RULES  ? TERM_SETTING
                                               : TERM_ATTRIBUTE;
    if (strpbrk(name, "|?\""))
        refuse(parser, parser->at - 1, "A name cannot have | ? or \" in it.");
    if (!rulebook_add_name(book, parser, kind, id, name)) return;
    add_label(parser->arena, book, id, name);
    if (holder > HELD_BY_RULES && holder < HELD_BY_UNIT)
        rulebook_add_name(book, parser, TERM_QUANTITY, MAX_NUMBERS + id, name);
}

// What the table itself gives a meaning to cannot be declared as something else.
static bool is_built_in(const Loading *loading, const Token *first, const Token *end,
                        Holder holder) {
    if (holder != HELD_BY_TYPE && holder != HELD_BY_UNIT && holder != HELD_BY_RULES) return false;
    Labels labels = outline_labels(&(Document){.kind = FILE_HOUSE, .settings = loading->settings},
                                   SECTION_UNIT);
    return labels_find(&labels, first, end) != NULL;
}

static int find_attribute(const Rulebook *book, const char *key, Holder holder) {
    unsigned kinds = holder == HELD_BY_WEAPON   ? TERM_WEAPON_STATISTIC
                     : holder == HELD_BY_ACTION ? TERM_ACTION_STATISTIC
                                                : TERM_ATTRIBUTE | TERM_STATE | TERM_SETTING;
    const Term *known = rulebook_find(book, kinds, key);
    return known ? known->id : -1;
}

static int next_slot(const Rulebook *book, Holder holder) {
    int slot = 0;
    for (int i = 0; i < book->attribute_count; i++) slot += book->attributes[i].holder == holder;
    return slot;
}

static int declare_attribute(Rulebook *book, Parser *parser, const Statement *heading,
                             Holder holder, const Token *first) {
    const char *name = tokens_typed(parser->arena, first, parser->at);
    bool is_state = phrase_starts("State", heading->first, heading->end);
    int id = find_attribute(book, name_key(parser->arena, name), holder);
    if (id >= 0 &&
        (book->attributes[id].holder != holder || book->attributes[id].is_state != is_state))
        refuse(parser, first, "\"%s\" is already the name of something else.", name);
    if (id >= 0) return parser->failed ? -1 : id;
    if (holder == HELD_BY_TYPE && phrase_is("Melee|Shooting|Move|Range", first, parser->at))
        return -1;
    int slot = next_slot(book, holder);
    int most = holder == HELD_BY_UNIT ? MAX_UNIT_COUNTERS : MAX_SIDE_COUNTERS;
    if (is_built_in(parser->loading, first, parser->at, holder))
        refuse(parser, first, "\"%s:\" already means something. Give this another name.", name);
    if (holder >= HELD_BY_UNIT && slot == most)
        refuse_limit(parser, first, most, "counters and states of one kind");
    if (book->attribute_count == MAX_ATTRIBUTES)
        refuse_limit(parser, first, MAX_ATTRIBUTES, "settings, statistics, counters and states");
    if (parser->failed) return -1;
    id = book->attribute_count++;
    book->attributes[id] = (Attribute){.name = name,
                                       .holder = holder,
                                       .slot = slot,
                                       .is_state = is_state,
                                       .most = is_state ? 1 : MAX_COUNT,
                                       .usual = {{0, D6, 0}, 1, VALUE_NONE},
                                       .purpose = purpose_called(parser->arena, name)};
    book->attribute_drafts[id] =
        (AttributeDraft){.heading = heading, .form = is_state ? VALUE_FLAG : VALUE_NONE};
    name_attribute(book, parser, id, name);
    return id;
}

// The attributes, or under `Number:` the numbers, that a heading lists.
static uint64_t read_heading(Loading *loading, Rulebook *book, const Statement *heading,
                             bool *of_numbers) {
    Parser parser = parser_of(loading, book, heading);
    size_t kind = 0;
    while (kind < sizeof HEADINGS / sizeof *HEADINGS &&
           !phrase_is(HEADINGS[kind].heading, heading->first, heading->value - 1))
        kind++;
    *of_numbers = kind == sizeof HEADINGS / sizeof *HEADINGS;
    uint64_t listed = 0;
    bool read = true;
    do {
        const Token *first = parser.at;
        read = parse_name(&parser);
        const char *name = tokens_typed(parser.arena, first, parser.at);
        int id = !read ? -1
                 : *of_numbers
                     ? declare_number(book, &parser, name, true)
                     : declare_attribute(book, &parser, heading, HEADINGS[kind].holder, first);
        if (id >= 0) listed |= UINT64_C(1) << id;
    } while (read && take(&parser, ",|; and?"));
    parser_finish(&parser, read);
    return listed;
}

static void read_other_names(Loading *loading, Rulebook *book, const Statement *statement, int id,
                             bool of_numbers) {
    Parser parser = parser_of(loading, book, statement);
    bool read = true;
    do {
        const Token *first = parser.at;
        read = parse_name(&parser);
        const char *name = tokens_typed(parser.arena, first, parser.at);
        if (read && of_numbers) rulebook_add_name(book, &parser, TERM_QUANTITY, id, name);
        if (read && !of_numbers) name_attribute(book, &parser, id, name);
    } while (read && take(&parser, ",|;"));
    parser_finish(&parser, read);
}

void declare_attributes(Loading *loading, Rulebook *book) {
    static const char *const FIXED[FIXED_NUMBERS] = {
        "roll", "double",   "margin",      "success of the roll", "that many",
        "move", "run roll", "charge roll", "shooting's range",    "die as it fell"};
    Parser none = {.loading = loading, .arena = loading->arena, .book = book};
    for (int i = 0; i < FIXED_NUMBERS; i++) declare_number(book, &none, FIXED[i], false);
    rulebook_add_name(book, &none, TERM_QUANTITY, NUMBER_MOVE, "move");
    rulebook_add_name(book, &none, TERM_QUANTITY, NUMBER_MOVE, "movement");
    uint64_t listed = 0;
    bool of_numbers = false;
    Walk walk = {.layers = &book->layers};
    for (const Statement *statement; (statement = walk_section(&walk, SECTION_ATTRIBUTE));) {
        if (statement->form == FORM_HEADING)
            listed = read_heading(loading, book, statement, &of_numbers);
        for (uint64_t rest = listed; rest && statement->setting; rest &= rest - 1) {
            int id = __builtin_ctzll(rest);
            ptrdiff_t setting = statement->setting - ATTRIBUTE_SETTINGS;
            if (setting == ATTRIBUTE_ALSO_CALLED)
                read_other_names(loading, book, statement, id, of_numbers);
            else if (of_numbers)
                report(loading, statement->document, statement->first,
                       "A number has only other names. For more, declare a \"Counter:\".");
            else
                book->attribute_drafts[id].settings[setting] = statement;
        }
    }
}
