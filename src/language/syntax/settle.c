// Which statements are in force, once later files have replaced earlier ones'.
#include "language/syntax/layers.h"

#include "language/syntax/declarations.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <string.h>

// The latest statement of each identity, in a table that is never more than half full.
typedef struct {
    const char *identity;
    Statement *statement;
} Slot;

typedef struct {
    Slot *slots;
    size_t capacity;
} Register;

static Slot *slot_of(const Register *known, const char *identity) {
    size_t at = (size_t)(XXH3_64bits(identity, strlen(identity)) % known->capacity);
    while (known->slots[at].identity && strcmp(known->slots[at].identity, identity) != 0)
        at = (at + 1) % known->capacity;
    return &known->slots[at];
}

static void identify_sentences(Text *identity, const Statement *statement) {
    Section section = statement->section;
    // A file that is laid twice changes the rules once. What starts with `Also` replaces nothing.
    if (section == SECTION_TOP || token_is(statement->first, "also"))
        text_format(identity, "line %d of %s", statement->first->line, statement->document->path);
    else if (section == SECTION_DEPLOYMENT)
        text_add(identity, tokens_include(statement->first, statement->end, "deploy")
                               ? "stations"
                               : "preferences");
    else if (section != SECTION_ORDERS && section != SECTION_ARMY_LIST)
        text_format(identity, "sentences %d", (int)section);
}

// By its first cell, and only within its own table.
static void identify_row(Text *identity, Arena *arena, const Statement *row, int layer) {
    const Token *first = row->first + token_is(row->first, "|");
    const Token *end = first;
    while (end < row->end && !token_is(end, "|")) end++;
    if (end > first && first->kind == TOKEN_WORD)
        text_format(identity, "row %d %d %s", layer, row->heading->first->line,
                    tokens_key(arena, first, end));
}

// `Also bars:`, `Also slows:` and `Admits:` change what the lines before them have said, in any
// file.
static bool amends(const Statement *statement) {
    return statement_gives(statement, SECTION_TERRAIN_KIND, KIND_ALSO_BARS) ||
           statement_gives(statement, SECTION_TERRAIN_KIND, KIND_ALSO_SLOWS) ||
           statement_gives(statement, SECTION_TERRAIN_KIND, KIND_ADMITS);
}

bool setting_adds_up(const Statement *statement) {
    return amends(statement) || statement_gives(statement, SECTION_UNIT, UNIT_WEAPON) ||
           statement_gives(statement, SECTION_UNIT, UNIT_MISSILE_WEAPON) ||
           statement_gives(statement, SECTION_UNIT, UNIT_HAS) ||
           statement_gives(statement, SECTION_UNIT, UNIT_ALSO_CALLED) ||
           statement_gives(statement, SECTION_ACTION, ACTION_NEEDS) ||
           statement_gives(statement, SECTION_ACTION, ACTION_IF_NOT) ||
           statement_sets(statement, KEY_HOUSE_RULES);
}

// Two statements with one identity say the same thing. One that has none is never replaced, so old
// names go on working. Nor are a type's settings, because types are copied as they stand at the
// time.
static void identify(Text *identity, Arena *arena, const Statement *statement, int layer) {
    Section section = statement->section;
    const Statement *heading = statement->heading;
    if (section == SECTION_NAMES || statement_is_prose(statement) || amends(statement)) return;
    if (section == SECTION_UNIT && statement->form == FORM_SETTING)
        text_format(identity, "layer %d ", layer);
    if (statement->form == FORM_ROW && section == SECTION_MELEE_TABLE)
        identify_row(identity, arena, statement, layer);
    if (statement->form == FORM_SENTENCES) identify_sentences(identity, statement);
    if (statement->form == FORM_DEFINITION)
        text_format(identity, "%s %s", section == SECTION_TOP ? "change" : "place",
                    tokens_key(arena, statement->first, statement->value - 1));
    if (statement->form == FORM_SETTING &&
        (section == SECTION_UNIT || strcmp(statement->setting->name, "Also called") != 0))
        text_format(identity, "%d %s: ", (int)section, statement->setting->name);
    if (identity->length && heading && heading->end - heading->value <= MAX_NAME_BYTES)
        text_add(identity, tokens_key(arena, heading->value, heading->end));
}

static const Token *words_end(const Statement *statement) {
    return statement->end - token_is(statement->end - 1, ".");
}

bool say_the_same(const Statement *one, const Statement *other) {
    const Token *token = one->value;
    const Token *end = words_end(one);
    if (end - token != words_end(other) - other->value) return false;
    while (token < end && token_is(token, other->value[token - one->value].stem)) token++;
    return token == end;
}

// A second heading for the file, and a second `Based on:` or `Like:`, have messages of their own.
static bool contradicts(const Statement *later, const Statement *earlier) {
    return (later->form == FORM_SETTING || later->form == FORM_ROW) && !setting_adds_up(later) &&
           !say_the_same(later, earlier) &&
           !statement_sets(later, (FileKey)later->document->kind) &&
           !statement_sets(later, KEY_BASED_ON) && !statement_gives(later, SECTION_UNIT, UNIT_LIKE);
}

static void settle(Loading *loading, const Register *known, Statement *statement,
                   const char *identity) {
    Slot *slot = slot_of(known, identity);
    Statement *later = slot->statement;
    if (!later) {
        *slot = (Slot){arena_string(loading->arena, identity, strlen(identity)), statement};
    } else if (later->document != statement->document) {
        statement->replaced = later->replaces = true;
    } else if (statement->form == FORM_DEFINITION) {
        report(loading, later->document, later->first,
               "\"%s\" is already on line %d. Give each a name of its own.",
               tokens_string(loading->arena, later->first, later->value - 1),
               statement->first->line);
    } else if (!loading->is_old_game && contradicts(later, statement)) {
        report(loading, later->document, later->first,
               "%s is already given on line %d. Keep only one of the two.",
               later->form == FORM_ROW ? "This row" : "This setting", statement->first->line);
    }
}

void layers_settle(Loading *loading, const Layers *layers) {
    Register known = {.capacity = 1};
    for (int i = 0; i < layers->count; i++)
        known.capacity += 2 * (size_t)layers->documents[i]->statement_count;
    known.slots = ARENA_NEW(loading->arena, Slot, known.capacity);
    Text identity = {0};
    for (int i = layers->count - 1; i >= 0; i--)
        for (int j = layers->documents[i]->statement_count - 1; j >= 0; j--) {
            Statement *statement = layers->documents[i]->statements[j];
            statement->replaced = false;
            text_truncate(&identity, 0);
            identify(&identity, loading->arena, statement, i);
            if (identity.length) settle(loading, &known, statement, text_string(&identity));
        }
    text_free(&identity);
}

Statement *walk_next(Walk *walk) {
    for (; walk->document < walk->layers->count; walk->document++, walk->next = 0) {
        const Document *document = walk->layers->documents[walk->document];
        while (walk->next < document->statement_count) {
            Statement *statement = document->statements[walk->next++];
            if (!statement->replaced) return statement;
        }
    }
    return NULL;
}

Statement *walk_section(Walk *walk, Section section) {
    for (Statement *statement; (statement = walk_next(walk));)
        if (statement->section == section && statement->form != FORM_MISTAKE &&
            !statement_is_prose(statement))
            return statement;
    return NULL;
}

const Statement *layers_setting(const Layers *layers, FileKey key) {
    const Statement *last = NULL;
    Walk walk = {.layers = layers};
    for (const Statement *statement; (statement = walk_next(&walk));)
        if (statement_sets(statement, key)) last = statement;
    return last;
}
