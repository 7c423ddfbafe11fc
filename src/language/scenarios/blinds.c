// `Blinds:` under a side: its army comes on as markers, some of which stand for nothing.
#include "language/scenarios/scenario.h"

#include "language/syntax/values.h"

#include <string.h>

bool read_blinds(Parser parser, Blinds *blinds) {
    *blinds = (Blinds){0};
    if (take(&parser, NONE)) return parser_finish(&parser, true);
    Blinds read = {0};
    bool sound = parse_count(&parser, 1, MAX_UNITS_A_SIDE, "units a side", &read.count) &&
                 take(&parser, "blinds? ,? each? revealed|spotted|seen when? within|at") &&
                 parse_length(&parser, &read.sighting) &&
                 take(&parser, "of? a|an|the|any? enemy? unit?");
    if (parser_finish(&parser, sound)) *blinds = read;
    return sound;
}

static bool is_hidden(const ArmyDraft *army, const EntryDraft *draft) {
    return army->instead || draft->recruit.type == NO_TYPE;
}

// The dummies that the entries do not count are dealt out among those that have room.
static bool deal_dummies(ScenarioDraft *draft, ArmyDraft *army, int blinds) {
    int left = blinds;
    int open = 0;
    bool has_room = false;
    for (const EntryDraft *own = army->entries; own < army->entries + army->entry_count; own++) {
        if (is_hidden(army, own)) left -= own->entry.count;
        if (!is_hidden(army, own)) open += own->entry.count;
        has_room |= is_hidden(army, own) && own->entry.kind != ENTRY_PLACED && own->entry.count > 0;
    }
    Origin at = army->blinds_origin;
    if (left == blinds)
        return report(draft->loading, at.document, at.token,
                      "Nothing is hidden, as the scenario says what each unit is. Give the side an "
                      "\"Army:\", and write \"units\" where they come on.");
    if (blinds < army->size)
        return report(draft->loading, at.document, at.token,
                      "There are %d units to hide, so there must be at least as many blinds.",
                      army->size);
    if (blinds + open > MAX_UNITS_A_SIDE)
        return report(draft->loading, at.document, at.token,
                      "That is too many. The limit is %d units a side.", MAX_UNITS_A_SIDE);
    if (left > 0 && !has_room)
        return report(draft->loading, at.document, at.token,
                      "Only %d of these blinds have a place. Give each a line such as \"1 unit at "
                      "(9, 21)\".",
                      blinds - left);
    for (int i = 0; left > 0; i = (i + 1) % army->entry_count) {
        Entry *entry = &army->entries[i].entry;
        if (!is_hidden(army, &army->entries[i]) || entry->kind == ENTRY_PLACED || !entry->count)
            continue;
        entry->count++;
        left--;
    }
    return true;
}

bool hide_army(ScenarioDraft *draft, Side side, const ArmyTable *tables) {
    Arena *arena = draft->loading->arena;
    ArmyDraft *own = &draft->armies[side];
    Blinds *blinds = &draft->scenario->armies[side].blinds;
    if (!deal_dummies(draft, own, blinds->count)) return false;
    Recruit *troops = ARENA_NEW(arena, Recruit, MAX_UNITS_A_SIDE);
    int count = blinds->hidden = own->size;
    if (own->recruits) memcpy(troops, own->recruits, (size_t)count * sizeof *troops);
    for (const EntryDraft *open = own->entries; open < own->entries + own->entry_count; open++)
        for (int i = 0; i < open->entry.count && !is_hidden(own, open); i++)
            troops[count++] = open->recruit;
    blinds->troops = own->troops = ARENA_NEW(arena, Army, 1);
    *own->troops = own->recruits ? (Army){.unit_count = count, .recruits = troops}
                                 : (Army){.unit_count = count, .rolled = &tables[count]};
    own->size = blinds->count;
    own->recruits = ARENA_NEW(arena, Recruit, own->size);
    for (int i = 0; i < own->size; i++) own->recruits[i].type = NO_TYPE;
    return true;
}

// It is as slow and as large as any of the troops, so that none gains by the disguise, and each has
// room where it is revealed. In all else it is the first of them, for opponents to size it up by.
static UnitType blind_for(const Rules *rules, const Blinds *blinds) {
    Recruit first = army_recruit(blinds->troops, 0, 0);
    UnitType blind = rules->types[first.type];
    int strength = recruit_bases(rules, &first) * blind.hits_a_base;
    blind.name = "Blind";
    blind.symbol = SYMBOL_BLIND;
    blind.breaks_at = blind.breaks_at ? blind.breaks_at : fewer(strength, MAX_HITS);
    blind.hits_a_base = MAX_HITS;
    blind.bases = blind.files = 1;
    blind.range = blind.base_width = blind.base_depth = 0;
    blind.least_files = 0;
    blind.fights = true;
    blind.charges_on_arrival = false;
    blind.round_bases = blind.hero = blind.champion = blind.standard = blind.musician = false;
    for (int roll = 0; roll < army_rolls(blinds->troops); roll++)
        for (int i = 0; i < blinds->hidden; i++) {
            Recruit recruit = army_recruit(blinds->troops, roll, i);
            const UnitType *type = &rules->types[recruit.type];
            Box box = recruit_box(rules, &recruit, (Vec){0, 0}, (Vec){0, 1});
            blind.base_width = greatest(blind.base_width, 2 * box.half_width);
            blind.base_depth = greatest(blind.base_depth, 2 * box.half_depth);
            blind.passes_friends &= type->passes_friends;
            blind.flies &= type->flies;
            if (type->move <= 0 || (blind.move > 0 && type->move >= blind.move)) continue;
            blind.move = type->move;
            blind.turning = type->turning;
        }
    return blind;
}

// Ground that bars or slows any of the troops does so to their blinds.
static void hinder_blinds(Arena *arena, Rules *rules, const Blinds *blinds) {
    TerrainKind *kinds =
        arena_copy(arena, rules->terrain_kinds, (size_t)rules->terrain_kind_count, sizeof *kinds);
    for (TerrainKind *kind = kinds; kind < kinds + rules->terrain_kind_count; kind++)
        for (int roll = 0; roll < army_rolls(blinds->troops); roll++)
            for (int i = 0; i < blinds->hidden; i++) {
                unsigned type = (unsigned)army_recruit(blinds->troops, roll, i).type;
                if (bits_has(&kind->barred, type)) bits_add(&kind->barred, (unsigned)blinds->type);
                if (bits_has(&kind->slowed, type)) bits_add(&kind->slowed, (unsigned)blinds->type);
            }
    rules->terrain_kinds = kinds;
}

static void add_type(Arena *arena, Rules *rules, const UnitType *blind, TypeId like) {
    size_t count = (size_t)rules->type_count++;
    UnitType *types = ARENA_NEW(arena, UnitType, count + 1);
    memcpy(types, rules->types, count * sizeof *types);
    types[count] = *blind;
    for (UnitType *type = types; type <= types + count; type++) {
        if (!type->melee_dice) continue;
        int *dice =
            memcpy(ARENA_NEW(arena, int, count + 1), type->melee_dice, count * sizeof *dice);
        dice[count] = dice[like];
        type->melee_dice = dice;
    }
    rules->types = types;
}

// The second side's is a variant of the first's, so that `Blinds` means both.
static void name_type(ScenarioDraft *draft, Side side, const UnitType *blind) {
    Rulebook *book = draft->book;
    const Blinds *reds = &draft->scenario->armies[RED].blinds;
    bool is_variant = side == BLUE && reds->count > 0;
    Origin at = draft->armies[side].blinds_origin;
    Parser parser = {.loading = draft->loading,
                     .arena = draft->loading->arena,
                     .book = book,
                     .document = at.document,
                     .at = at.token + 1};
    if (!is_variant) rulebook_add_name(book, &parser, TERM_TYPE, book->type_count, blind->name);
    *ARENA_PUSH(parser.arena, book->types, book->type_count) = (TypeDraft){
        *blind, .like = is_variant ? reds->type : NO_TYPE, .options = is_variant ? "" : NULL};
}

static const char *troops_in_words(Arena *arena, const Rules *rules, const Blinds *blinds,
                                   int roll) {
    Text text = {0};
    for (int i = 0; i < blinds->hidden; i++) {
        Recruit recruit = army_recruit(blinds->troops, roll, i);
        int count = 0;
        bool is_first = true;
        for (int j = 0; j < blinds->hidden; j++) {
            Recruit other = army_recruit(blinds->troops, roll, j);
            bool alike = j == i || (other.type == recruit.type && other.models == recruit.models &&
                                    !other.name && !recruit.name);
            count += alike;
            is_first &= !alike || j >= i;
        }
        if (!is_first) continue;
        text_add(&text, text.length ? ", " : "");
        if (count > 1 || !recruit.models)
            text_format(&text, recruit.models ? "%d units of " : "%d ", count);
        if (recruit.models) text_format(&text, "%d ", recruit.models);
        text_add(&text, rules->types[recruit.type].name);
        if (recruit.name) text_format(&text, " called %s", recruit.name);
    }
    return arena_take(arena, &text);
}

void make_blinds(ScenarioDraft *draft, Side side) {
    Arena *arena = draft->loading->arena;
    Army *army = &draft->scenario->armies[side];
    Blinds *blinds = &army->blinds;
    Rules *rules = draft->rules;
    TypeId like = army_recruit(blinds->troops, 0, 0).type;
    UnitType blind = blind_for(rules, blinds);
    blinds->type = like;
    if (rules->type_count < MAX_UNIT_TYPES) {
        blinds->type = (TypeId)rules->type_count;
        name_type(draft, side, &blind);
        add_type(arena, rules, &blind, like);
        hinder_blinds(arena, rules, blinds);
    } else {
        Origin at = draft->armies[side].blinds_origin;
        report(draft->loading, at.document, at.token,
               "That is too many. The limit is %d unit types, counting blinds.", MAX_UNIT_TYPES);
    }
    for (int roll = 0; roll < army_rolls(blinds->troops); roll++)
        blinds->listing[roll] = troops_in_words(arena, rules, blinds, roll);
    Recruit *recruits =
        arena_copy(arena, army->recruits, (size_t)army->unit_count, sizeof *recruits);
    for (int i = 0; i < army->unit_count; i++)
        if (recruits[i].type == NO_TYPE) recruits[i].type = blinds->type;
    army->recruits = recruits;
    draft->scenario->has_blinds = true;
}
