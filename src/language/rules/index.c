// What a battle looks up instead of searching the rules, and the checks that need them whole.
#include "language/rules/rulebook.h"
#include "language/rules/steps.h"
#include "language/syntax/phrase.h"

static void index_modifiers(Arena *arena, Rules *rules) {
    Modifiers *of = ARENA_NEW(arena, Modifiers, QUANTITY_COUNT);
    int *modified = NULL;
    for (int quantity = 0; quantity < QUANTITY_COUNT; quantity++) {
        Modifier *items = NULL;
        for (int i = 0; i < rules->modifiers.count; i++)
            if (rules->modifiers.items[i].quantity == quantity)
                *ARENA_PUSH(arena, items, of[quantity].count) = rules->modifiers.items[i];
        of[quantity].items = items;
        if (items) *ARENA_PUSH(arena, modified, rules->modified_count) = quantity;
    }
    rules->modifiers_of = of;
    rules->modified = modified;
}

static void note_modifiers(Rules *rules, Modifiers modifiers) {
    for (int i = 0; i < modifiers.count; i++) {
        bits_add(&rules->adjustable, (unsigned)modifiers.items[i].quantity);
        if (modifiers.items[i].change == CHANGE_SIX)
            rules->made_by_sixes |= UINT64_C(1) << modifiers.items[i].makes;
    }
}

// The size of a unit of models is its scenario's to say, and is checked there.
static void index_type(RuleReader *reader, TypeId id) {
    Rules *rules = reader->rules;
    const UnitType *type = &rules->types[id];
    const Statement *heading = reader->book->types[id].heading;
    note_modifiers(rules, type->modifiers);
    for (int i = 0; i < type->weapon_count; i++) note_modifiers(rules, type->weapons[i].modifiers);
    if (!rules->units_are_models && weapon_with_too_many_dice(rules, type, type->bases))
        report(reader->loading, heading->document, heading->value,
               "With every modifier, %s could roll too many dice. The limit is %d dice in one "
               "attack.",
               type->name, MAX_DICE_AN_ATTACK);
}

// A chart is read where a rule looks at it, so one that none does would be passed over in silence.
static void check_charts_are_used(RuleReader *reader) {
    const Rulebook *book = reader->book;
    for (const Term *chart = book->terms; chart < book->terms + book->term_count; chart++) {
        if (chart->kind != TERM_CHART) continue;
        bool is_used = false;
        Walk walk = {.layers = &book->layers};
        for (const Statement *line; !is_used && (line = walk_next(&walk));)
            is_used = line->section != SECTION_CHART && !statement_is_prose(line) &&
                      tokens_mention(line->value, line->end, chart->key) &&
                      tokens_include(line->value, line->end, "chart");
        walk = (Walk){.layers = &book->layers};
        const Statement *heading = walk_to_last_heading(&walk, SECTION_CHART, chart->key);
        if (!is_used && heading->document->kind != FILE_RULES)
            report(
                reader->loading, heading->document, heading->value,
                "No rule looks at this chart. Write one such as \"Add the %s chart to the roll.\"",
                chart->name);
    }
}

void index_rules(RuleReader *reader) {
    Rules *rules = reader->rules;
    const Rulebook *book = reader->book;
    rules->modifiers.items = reader->modifiers;
    rules->triggers = reader->triggers;
    rules->restraints = reader->restraints;
    rules->number_names = book->number_names;
    rules->number_purposes = book->number_purposes;
    rules->number_count = book->number_count;
    rules->facts_read = reader->reads.facts;
    rules->reads_doubles = reader->reads.numbers >> NUMBER_DOUBLE & 1;
    rules->reads_die = reader->reads.numbers >> NUMBER_DIE & 1;
    rules->last_turn_named = reader->reads.last_turn;
    const Term *points =
        rulebook_find(book, TERM_ATTRIBUTE, name_key(reader->loading->arena, "Points"));
    rules->points = points && book->attributes[points->id].holder == HELD_BY_TYPE ? points->id : -1;
    rules->has_choices |= rules->strikes_in_turn;
    note_modifiers(rules, rules->modifiers);
    index_modifiers(reader->loading->arena, rules);
    rules->keeps_counts = rules->claimed || rules->action_count > 0 || rules->restraint_count > 0;
    for (int i = 0; i < rules->attribute_count; i++) {
        rules->lastings |= 1U << rules->attributes[i].lasts;
        rules->keeps_counts |= rules->attributes[i].holder >= HELD_BY_UNIT;
    }
    for (int i = 0; i < rules->restraint_count; i++)
        reader->restraints[i].actions = actions_meant(rules, reader->restraints[i].actions);
    for (int i = 0; i < rules->trigger_count; i++) {
        Trigger *trigger = &reader->triggers[i];
        if (trigger->occasion == WHEN_ABOUT_TO)
            trigger->detail = actions_meant(rules, trigger->detail);
        rules->details[trigger->occasion] |= trigger->detail ? trigger->detail : ~0U;
    }
    check_charts_are_used(reader);
    for (int id = 0; id < rules->type_count; id++) index_type(reader, (TypeId)id);
    fold_rules(reader);
}
