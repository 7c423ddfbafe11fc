// A side's block: its army, matched to the ways in which its units come on.
#include "language/conditions/descriptions.h"
#include "language/rules/ways.h"
#include "language/scenarios/scenario.h"

#include <string.h>

static bool read_baseline(Parser parser, Edge *baseline) {
    static const char *const SIDES[] = {"the? north", "the? east", "the? south", "the? west"};
    if (parse_edge(&parser, baseline)) return parser_finish(&parser, true);
    int side = TAKE_ANY(&parser, SIDES);
    if (side >= 0) *baseline = (Edge)side;
    return parser_finish(&parser, side >= 0);
}

// Units are numbered in the order in which they come on, and otherwise as written.
static void sort_by_turn(ArmyDraft *army) {
    for (int i = 1; i < army->entry_count; i++) {
        EntryDraft moved = army->entries[i];
        int at = i;
        for (; at > 0 && army->entries[at - 1].entry.turn > moved.entry.turn; at--)
            army->entries[at] = army->entries[at - 1];
        army->entries[at] = moved;
    }
}

static Edge edge_behind(Vec facing) {
    Edge best = EDGE_NORTH;
    for (Edge edge = 0; edge < EDGE_COUNT; edge++) {
        // A unit that faces a corner has the north or the south edge behind it.
        double margin = edge % 2 ? TOLERANCE : -TOLERANCE;
        if (vec_dot(edge_inward(edge), facing) > vec_dot(edge_inward(best), facing) + margin)
            best = edge;
    }
    return best;
}

static Edge usual_baseline(const Scenario *scenario, const ArmyDraft *army) {
    for (int i = 0; i < army->entry_count; i++)
        if (army->entries[i].entry.kind >= ENTRY_EDGE) return army->entries[i].entry.edge;
    const Entry *first = &army->entries[0].entry;
    if (army->entries[0].has_facing) return edge_behind(first->facing);
    if (first->kind == ENTRY_PLACED) return edge_nearest(scenario, first->point);
    return edge_nearest(scenario, bounds_middle(&scenario->places[first->zone].outline.bounds));
}

static void give_facings(ArmyDraft *army, Edge baseline) {
    for (EntryDraft *draft = army->entries; draft < army->entries + army->entry_count; draft++) {
        Entry *entry = &draft->entry;
        bool by_edge = entry->kind == ENTRY_DEPLOY && entry->zone < EDGE_COUNT;
        if (entry->turn == 0 && !draft->has_facing)
            entry->facing = edge_inward(by_edge ? (Edge)entry->zone : baseline);
    }
}

// How many units the entries bring on, and how many of those they name the types of.
typedef struct {
    int all, typed;
} Tally;

static Tally tally_entries(ArmyDraft *army) {
    Tally tally = {0};
    Entry *rest = NULL;
    for (EntryDraft *draft = army->entries; draft < army->entries + army->entry_count; draft++) {
        tally.all += draft->entry.count;
        if (draft->recruit.type != NO_TYPE) tally.typed += draft->entry.count;
        if (draft->entry.count == 0) rest = &draft->entry;
    }
    if (rest && army->size > tally.all) {
        rest->count = army->size - tally.all;
        tally.all = army->size;
    }
    return tally;
}

static int count_left_of_type(const ArmyDraft *army, TypeId type) {
    int count = 0;
    for (int i = 0; army->recruits && i < army->size; i++) count += army->recruits[i].type == type;
    for (const EntryDraft *other = army->entries; other < army->entries + army->entry_count;
         other++)
        if (other->recruit.type == type) count -= other->entry.count;
    return count;
}

// `2 more Infantry` join the army, and then `all the Cavalry` are those that no other entry has.
static bool count_against_army(Loading *loading, const Rulebook *book, ArmyDraft *army) {
    EntryDraft *end = army->entries + army->entry_count;
    Recruit *all = ARENA_NEW(loading->arena, Recruit, MAX_UNITS_A_SIDE);
    if (army->recruits)
        army->recruits = memcpy(all, army->recruits, (size_t)army->size * sizeof *all);
    for (EntryDraft *draft = army->entries; draft < end && army->recruits; draft++)
        for (int i = 0; draft->counted == SO_MANY_MORE && i < draft->entry.count &&
                        army->size < MAX_UNITS_A_SIDE;
             i++)
            all[army->size++] = draft->recruit;
    for (EntryDraft *draft = army->entries; draft < end; draft++)
        if (draft->counted == ALL_OF_TYPE &&
            (draft->entry.count = count_left_of_type(army, draft->recruit.type)) <= 0)
            return report(
                loading, draft->origin.document, draft->origin.token,
                "The side's \"Army:\" lists no %s for this. Add some, or say here how many.",
                book->types[draft->recruit.type].type.name);
    return true;
}

static bool is_listed_as(const Recruit *named, const Recruit *listed) {
    return named->type == listed->type && (named->models == 0 || named->models == listed->models);
}

// Takes the units that the entries name out of an army that lists them too.
static bool strike_off_typed(Loading *loading, const Rulebook *book, ArmyDraft *army) {
    for (EntryDraft *draft = army->entries; draft < army->entries + army->entry_count; draft++)
        for (int i = 0; i < draft->entry.count && draft->recruit.type != NO_TYPE; i++) {
            int at = 0;
            while (at < army->size && !is_listed_as(&draft->recruit, &army->recruits[at])) at++;
            if (at == army->size)
                return report(loading, draft->origin.document, draft->origin.token,
                              "The side's \"Army:\" has too few %s for this.",
                              book->types[draft->recruit.type].type.name);
            if (!draft->recruit.name && draft->entry.count == 1)
                draft->recruit.name = army->recruits[at].name;
            draft->recruit.models = army->recruits[at].models;
            if (draft->recruit.files == 0) {
                draft->recruit.files = army->recruits[at].files;
                draft->recruit.ranked = army->recruits[at].ranked;
            }
            army->size--;
            memmove(&army->recruits[at], &army->recruits[at + 1],
                    (size_t)(army->size - at) * sizeof(Recruit));
        }
    return true;
}

static bool check_match(ScenarioDraft *draft, Side side, Tally tally) {
    ArmyDraft *army = &draft->armies[side];
    Origin at = army->size ? army->origin : army->entries[0].origin;
    const char *name = side_word(side);
    int untyped = tally.all - tally.typed;
    if (tally.all > MAX_UNITS_A_SIDE)
        return report(draft->loading, at.document, at.token,
                      "That is too many. The limit is %d units a side.", MAX_UNITS_A_SIDE);
    if (army->size == 0 && (untyped > 0 || tally.all == 0))
        return report(
            draft->loading, at.document, at.token,
            "%s has no \"Army:\" to say what these units are. Add one, or name their types here.",
            name);
    if (army->size > 0 && army->size != tally.all && army->size != untyped)
        return report(draft->loading, at.document, at.token,
                      "%s's army has %d unit%s, but the scenario places, deploys or brings on %d. "
                      "Make the two agree.",
                      name, army->size, army->size == 1 ? "" : "s", tally.all);
    army->instead &= army->size == tally.all;
    if (army->size == 0 || army->instead || tally.typed == 0) return true;
    if (!army->recruits)
        return report(draft->loading, at.document, at.token,
                      "A rolled army cannot be mixed with units whose types are given. Write \"1 "
                      "unit at\" for each of those.");
    return army->size == untyped || strike_off_typed(draft->loading, draft->book, army);
}

static void muster(Arena *arena, const ArmyDraft *draft, const ArmyTable *tables, Army *army) {
    Entry *entries = ARENA_NEW(arena, Entry, draft->entry_count);
    Recruit *recruits = ARENA_NEW(arena, Recruit, MAX_UNITS_A_SIDE);
    int listed = 0;
    for (const EntryDraft *own = draft->entries; own < draft->entries + draft->entry_count; own++) {
        Entry entry = own->entry;
        entry.origin = &own->origin;
        entry.types_fixed = draft->troops || (own->recruit.type != NO_TYPE && !draft->instead);
        if (entry.count > 0) entries[army->entry_count++] = entry;
        bool from_list = draft->recruits && (draft->instead || own->recruit.type == NO_TYPE);
        for (int i = 0; i < own->entry.count; i++)
            recruits[army->unit_count++] = from_list ? draft->recruits[listed++] : own->recruit;
    }
    army->entries = entries;
    if (draft->size > 0 && !draft->recruits)
        army->rolled = &tables[draft->size];
    else
        army->recruits = recruits;
}

// An `Army:` from an earlier file gives way to units that are placed or named, and one from a
// later file takes their places.
static void settle_layers(ArmyDraft *army, Statement *list, bool list_is_later) {
    if (!list || army->entry_count == 0 || list->document == army->entries[0].origin.document)
        return;
    bool placed = false;
    bool all_typed = true;
    for (int i = 0; i < army->entry_count; i++) {
        placed |=
            army->entries[i].entry.kind == ENTRY_PLACED && army->entries[i].recruit.type != NO_TYPE;
        all_typed &= army->entries[i].recruit.type != NO_TYPE;
    }
    army->instead |= list_is_later;
    list->replaced = !list_is_later && (placed || all_typed);
    if (!list->replaced) return;
    army->size = 0;
    army->recruits = NULL;
}

// Returns whether the block gives a baseline.
static bool read_block(ScenarioDraft *draft, Side side, const ArmyTable *tables) {
    ArmyDraft *army = &draft->armies[side];
    Statement *list = NULL;
    bool list_is_later = false;
    bool has_baseline = false;
    Walk walk = {.layers = &draft->book->layers};
    for (Statement *statement; (statement = walk_section(&walk, SECTION_RED + side));) {
        Parser parser = parser_of(draft->loading, draft->book, statement);
        if (statement->setting == &SIDE_SETTINGS[SIDE_BASELINE])
            has_baseline = read_baseline(parser, &draft->scenario->armies[side].baseline);
        if (statement->setting == &SIDE_SETTINGS[SIDE_BLINDS]) {
            army->faulty |= !read_blinds(parser, &draft->scenario->armies[side].blinds);
            army->blinds_origin = (Origin){statement->document, statement->value};
        }
        if (statement->setting != &SIDE_SETTINGS[SIDE_ARMY]) continue;
        read_army_list(draft->book, parser, tables, army);
        list = statement;
    }
    walk = (Walk){.layers = &draft->book->layers};
    for (Statement *statement; (statement = walk_section(&walk, SECTION_RED + side));) {
        if (statement == list || statement->form == FORM_SENTENCES)
            list_is_later = statement == list;
        Parser parser = parser_of(draft->loading, draft->book, statement);
        parser.side = has_baseline ? side : NO_SIDE;
        while (statement->form == FORM_SENTENCES && parser_has_sentence(&parser))
            read_entry_sentence(draft, &parser, army);
    }
    settle_layers(army, list, list_is_later);
    return has_baseline;
}

static void read_typed_list(ScenarioDraft *draft, const char *typed, const ArmyTable *tables,
                            ArmyDraft *army) {
    const Document *document = document_of_typing(draft->loading, typed);
    if (document)
        read_army_list(draft->book, parser_of_typing(draft->loading, draft->book, document), tables,
                       army);
    army->faulty |= !document;
    army->instead = true;
}

void read_army(ScenarioDraft *draft, Side side, const char *typed, const ArmyTable *tables) {
    ArmyDraft *own = &draft->armies[side];
    Army *army = &draft->scenario->armies[side];
    bool has_baseline = read_block(draft, side, tables);
    if (typed) read_typed_list(draft, typed, tables, own);
    if (own->entry_count == 0) {
        army->blinds = (Blinds){0};
        Origin at =
            own->size && !typed ? own->origin : (Origin){draft->document, draft->document->start};
        if (!own->faulty)
            report(draft->loading, at.document, at.token,
                   "Nothing says how %s's units come on. Under \"%s:\", add a line such as \"On "
                   "turn 1, "
                   "all units arrive at the %s edge.\"",
                   side_word(side), side_word(side), side == RED ? "north" : "south");
        return;
    }
    sort_by_turn(own);
    if (!has_baseline) army->baseline = usual_baseline(draft->scenario, own);
    give_facings(own, army->baseline);
    own->faulty = own->faulty || !count_against_army(draft->loading, draft->book, own);
    Tally tally = tally_entries(own);
    // The entries may count the real units or the blinds.
    int dummies = army->blinds.count - own->size;
    if (own->size > 0 && dummies > 0 && tally.all - tally.typed == army->blinds.count)
        tally.all -= dummies;
    if (!own->faulty && check_match(draft, side, tally) &&
        (army->blinds.count == 0 || hide_army(draft, side, tables)))
        muster(draft->loading->arena, own, tables, army);
    else
        army->blinds = (Blinds){0};
}
