// `Spell:` blocks.
#include "language/syntax/values.h"

// What `casts_on` is until a file says, and for a spell that a house rule has taken away.
enum { UNSAID = -1, NEVER_CAST = 0 };

static bool set_casting_value(Parser *parser, void *field) {
    *(int *)field = NEVER_CAST;
    return take(parser, NONE) ||
           (parse_count(parser, 1, MAX_HITS, "to cast a spell", field) && take(parser, "+?"));
}

const Setting SPELL_SETTINGS[] = {
    {"Casts|Casting on|value", set_casting_value, offsetof(Spell, casts_on)},
    {"Range", set_length, offsetof(Spell, range)},
    {"Mortal wounds", set_roll, offsetof(Spell, mortal_wounds)},
    {"Save bonus", set_bonus_points, offsetof(Spell, save_bonus)},
    {0},
};

typedef struct {
    Spell spells[MAX_SPELLS];
    const Statement *headings[MAX_SPELLS];
    int count;
} Grimoire;

static Spell *declare_spell(Loading *loading, Rulebook *book, Grimoire *grimoire,
                            const Statement *heading) {
    Parser parser = parser_of(loading, book, heading);
    const Term *known =
        rulebook_find(book, TERM_SPELL, tokens_key(loading->arena, parser.at, parser.end));
    int id = known ? known->id : grimoire->count;
    if (id == MAX_SPELLS) refuse_limit(&parser, parser.at, MAX_SPELLS, "spells");
    const char *name = rulebook_name(book, &parser, TERM_SPELL, id, parser.at, parser.end);
    if (!name) return NULL;
    if (!known)
        grimoire->spells[grimoire->count++] =
            (Spell){.name = name, .casts_on = UNSAID, .mortal_wounds.die = D6};
    grimoire->headings[id] = heading;
    return &grimoire->spells[id];
}

static const char *fault_of(const Spell *spell, const Rules *rules) {
    bool harms = spell->mortal_wounds.count > 0 || spell->mortal_wounds.bonus > 0;
    if (rules->combat != COMBAT_WEAPONS)
        return "is of no use in rules whose units are not models with weapons";
    if (spell->casts_on == UNSAID) return "needs a line such as \"Casts on: 5\"";
    if (spell->range == 0) return "needs a line such as Range: 18\"";
    return harms == (spell->save_bonus > 0) ? "needs either \"Mortal wounds:\" or \"Save bonus:\""
                                            : NULL;
}

void compile_spells(Loading *loading, Rulebook *book) {
    Grimoire *grimoire = ARENA_NEW(loading->arena, Grimoire, 1);
    Spell *spell = NULL;
    int errors = loading->errors;
    Walk walk = {.layers = &book->layers};
    for (const Statement *statement; (statement = walk_section(&walk, SECTION_SPELL));) {
        if (statement->form == FORM_HEADING)
            spell = declare_spell(loading, book, grimoire, statement);
        else if (spell)
            read_setting(loading, book, statement, spell);
    }
    bool sound = loading->errors == errors && !book->combat_is_faulty;
    HeroRules *heroes = &book->settings.heroes;
    heroes->spells = grimoire->spells;
    for (int id = 0; id < grimoire->count; id++) {
        const Statement *heading = grimoire->headings[id];
        spell = &grimoire->spells[id];
        const char *fault = sound ? fault_of(spell, &book->settings) : NULL;
        if (fault)
            report(loading, heading->document, heading->value, "The spell %s %s.", spell->name,
                   fault);
        if (spell->casts_on != NEVER_CAST) grimoire->spells[heroes->spell_count++] = *spell;
    }
}
