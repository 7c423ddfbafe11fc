#include "language/examples.h"

#include "language/syntax/ideas.h"

#include <string.h>

// `@` is a type of unit, and `#` a length.
static const struct {
    FileKind kind;
    const char *text;
} EXAMPLES[] = {
    {FILE_HOUSE, "@ get +1 in melee."},
    {FILE_HOUSE, "@ move #."},
    {FILE_HOUSE, "@ get +1 in melee when charging."},
    {FILE_HOUSE, "@ get -1 when shooting at over #."},
    {FILE_HOUSE, "@ take 1 fewer hit from shooting."},
    {FILE_HOUSE, "@ inflict 1 extra hit in a flank attack."},
    {FILE_HOUSE, "@ are destroyed after 12 hits."},
    {FILE_HOUSE, "@ have a range of #."},
    {FILE_HOUSE, "@ move at half speed in woods."},
    {FILE_HOUSE, "@ may not enter woods."},
    {FILE_HOUSE, "@ may not charge if they have 10 or more hits."},
    {FILE_HOUSE, "@ may not shoot if an enemy is within #."},
    {FILE_HOUSE, "@ must charge if they can."},
    {FILE_HOUSE, "@ must roll 3+ to move."},
    {FILE_HOUSE, "@ reroll 1s in melee."},
    {FILE_HOUSE, "@ may retreat from melee."},
    {FILE_HOUSE, "@ may only pivot up to 45 degrees."},
    {FILE_HOUSE, "@ that do not move recover 1 hit each turn."},
    {FILE_HOUSE, "@ fall back # when they take 4 or more hits."},
    {FILE_HOUSE, "When a unit is destroyed, each friend within # takes 1 hit."},
    {FILE_SCENARIO, "Red wins if it has destroyed more units."},
    {FILE_SCENARIO, "The game lasts 12 turns."},
    {FILE_SCENARIO, "Blue moves first."},
    {FILE_SCENARIO, "Red has 3 @."},
    {FILE_SCENARIO, "Red deploys within # of the north edge."},
    {FILE_SCENARIO, "Blue deploys within # of the south edge."},
    {FILE_SCENARIO, "On turn 3, 1 more Blue @ arrives at the south edge."},
    {FILE_SCENARIO, "When Red has lost 2 units, 1 more Red @ arrives at the north edge."},
    {FILE_SCENARIO, "Whoever holds the hill at the end wins."},
    {FILE_SCENARIO, "Blue wins if 3 of its units leave by the north edge."},
    {FILE_SCENARIO, "Red units may not move until an enemy comes within #."},
    {FILE_OPPONENT, "Each @ attacks the closest enemy."},
    {FILE_OPPONENT, "Each @ holds."},
    {FILE_OPPONENT, "Each @ charges the closest enemy in the flank."},
    {FILE_OPPONENT, "Each @ shoots the weakest enemy in range."},
    {FILE_OPPONENT, "Each @ moves toward the objective."},
    {FILE_OPPONENT, "Each @ retreats if an enemy is within #."},
    {FILE_OPPONENT, "Each @ with 10 or more hits falls back."},
    {FILE_OPPONENT, "Each @ supports the closest friend."},
    {FILE_OPPONENT, "Each @ waits until turn 3."},
};
enum { EXAMPLE_COUNT = sizeof EXAMPLES / sizeof *EXAMPLES };

static const char *type_in(const Rulebook *book, const Token *first, const Token *end,
                           bool of_orders) {
    for (const Token *token = first; book && token < end; token++)
        for (const Term *term = book->terms; term < book->terms + book->term_count; term++)
            if (term->kind == TERM_TYPE && tokens_spell(token, end, term->key)) return term->name;
    return of_orders                                        ? "unit"
           : book && book->scenario && book->type_count > 0 ? book->types[0].type.name
                                                            : "Units";
}

static const char *filled(Arena *arena, const char *example, const char *type, const Ideas *ideas) {
    const char *length = "6\"";
    for (int i = ideas->count - 1; i >= 0; i--)
        if (idea_is(&ideas->items[i], "LENGTH")) length = ideas->items[i].text;
    const char *text = "";
    for (const char *at = example; *at;) {
        int plain = (int)strcspn(at, "@#");
        text = worded(arena, "%s%.*s%s", text, plain, at,
                      at[plain] == '@' ? type
                      : at[plain]      ? length
                                       : "");
        at += plain + (at[plain] != '\0');
    }
    return text;
}

// Longer words say more of what a sentence is about.
static int likeness(Arena *arena, const Ideas *ideas, const char *example) {
    Ideas *own = ARENA_NEW(arena, Ideas, 1);
    Tokens tokens = lex(arena, example, strlen(example));
    ideas_read(own, arena, NULL, tokens.items, tokens.items + tokens.count);
    int score = -own->count;
    for (const Idea *idea = own->items; idea < own->items + own->count; idea++)
        for (int i = 0; i < ideas->count && !idea_is(idea, "TYPE|UNKNOWN"); i++) {
            if (!idea_is(&ideas->items[i], idea->word)) continue;
            score += *idea->word < 'a' ? 3 : 2 * (int)strlen(idea->word) - 2;
            break;
        }
    return score;
}

int examples_nearest(Arena *arena, const Rulebook *book, const Token *first, const Token *end,
                     FileKind kind, const char *nearest[MOST_EXAMPLES]) {
    Ideas *ideas = ARENA_NEW(arena, Ideas, 1);
    ideas_read(ideas, arena, NULL, first, end);
    const char *type = type_in(book, first, end, kind == FILE_OPPONENT);
    int scores[EXAMPLE_COUNT];
    const char *texts[EXAMPLE_COUNT] = {0};
    for (int i = 0; i < EXAMPLE_COUNT; i++) {
        if (EXAMPLES[i].kind != kind && (EXAMPLES[i].kind != FILE_HOUSE || kind == FILE_OPPONENT))
            continue;
        texts[i] = filled(arena, EXAMPLES[i].text, type, ideas);
        scores[i] = likeness(arena, ideas, texts[i]);
    }
    int count = 0;
    for (int best = 0; count < MOST_EXAMPLES && best >= 0;) {
        best = -1;
        for (int i = 0; i < EXAMPLE_COUNT; i++)
            if (texts[i] && (best < 0 || scores[i] > scores[best])) best = i;
        if (best < 0) break;
        nearest[count++] = texts[best];
        texts[best] = NULL;
    }
    return count;
}
