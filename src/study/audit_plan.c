// The set-ups that an audit fights.
#include "language/opponents/home.h"
#include "language/syntax/library.h"
#include "study/audit.h"

#include <string.h>

// Where an opponent that was written for any scenario is tried, and whom any is tried against.
#define USUAL_SCENARIO "melee"
static const char *const USUAL_RIVALS[MOST_RIVALS] = {"aggressive", "cautious", RANDOM};

typedef struct {
    Study *study;
    Audit *audit;
    Resolver resolver;
    Opening opening;
    const char *rivals[MOST_RIVALS];
    Side side;
} Planning;

// Picks the scenario and the side, where the user named none. Errors are dropped here, because the
// same files are loaded again for the battles.
static void choose_game(Planning *planning, const StAuditQuery *query) {
    Arena *arena = &planning->study->arena;
    Loader loader = {arena, planning->resolver, &(Diagnostics){.arena = arena}, false};
    ScenarioChoice *choice = &planning->opening.choice;
    *choice = choice_kept(arena, &query->choice);
    const char *home = home_scenario(&loader, query->opponent);
    planning->audit->is_general = !home;
    if (!choice->scenario) choice->scenario = home ? home : USUAL_SCENARIO;
    planning->side = (Side)query->side;
    if (planning->side == NO_SIDE) {
        const Scenario *scenario = load_scenario(&loader, choice);
        planning->side = scenario ? home_side(&loader, query->opponent, scenario) : RED;
    }
    planning->opening.players[planning->side] = arena_keep(arena, query->opponent);
    planning->opening.edition = LATEST_EDITION;
}

static const Setup *load_against(const Planning *planning, Opening opening, const char *rival,
                                 Text *problem) {
    opening.players[other_side(planning->side)] = rival;
    return study_load(planning->study, &opening, planning->resolver, problem);
}

// Of the usual rivals, only the first has to suit the game.
static bool load_rivals(Planning *planning, const char *against, Text *problem) {
    Audit *audit = planning->audit;
    for (int i = 0; i < (against ? 1 : MOST_RIVALS); i++) {
        const char *rival =
            against ? arena_keep(&planning->study->arena, against) : USUAL_RIVALS[i];
        const Setup *setup = load_against(planning, planning->opening, rival, i ? NULL : problem);
        if (!setup && i == 0) return false;
        if (!setup) continue;
        planning->rivals[audit->rival_count] = rival;
        audit->setups.against[audit->rival_count++] = setup;
    }
    return true;
}

static const char *type_name(const Scenario *scenario, Side side, int roll, int unit) {
    const Army *army = &scenario->armies[side];
    TypeId type = army->recruits ? army->recruits[unit].type : army->rolled->types[roll][unit];
    return scenario->rules->types[type].name;
}

static bool armies_differ(const Scenario *one, const Scenario *other, Side side) {
    for (int unit = 0; unit < one->armies[side].unit_count; unit++)
        for (int roll = 0; roll < ARMY_ROLLS; roll++)
            if (strcmp(type_name(one, side, roll, unit), type_name(other, side, roll, unit)) != 0)
                return true;
    return false;
}

// Where the scenario lists the army, the opponent need not suit any other. So a variant is tried
// only if some rule names a type of unit that the variant replaces, but not its replacement.
static bool is_worth_trying(const Auditee *auditee, const Scenario *varied) {
    const Army *army = &auditee->scenario->armies[auditee->side];
    if (!army->recruits) return true;
    const Program *program = auditee->program;
    for (int unit = 0; unit < army->unit_count; unit++)
        for (int rule = 0; rule < program->rule_count; rule++)
            for (int i = 0; i < program->rules[rule].clause_count; i++) {
                const Bits *types = &program->rules[rule].clauses[i].actors.types;
                if (bits_has(types, (unsigned)army->recruits[unit].type) &&
                    !bits_has(types, (unsigned)varied->armies[auditee->side].recruits[unit].type))
                    return true;
            }
    return false;
}

static void try_variant(Planning *planning, const char *house) {
    Audit *audit = planning->audit;
    Arena *arena = &planning->study->arena;
    Opening opening = planning->opening;
    const char **houses = ARENA_NEW(arena, const char *, opening.choice.house_count + 1);
    for (int i = 0; i < opening.choice.house_count; i++) houses[i] = opening.choice.houses[i];
    houses[opening.choice.house_count++] = house;
    opening.choice.houses = houses;
    ArmyVariant variant = {.house = house};
    for (int i = 0; i < audit->rival_count; i++) {
        const Setup *setup = load_against(planning, opening, planning->rivals[i], NULL);
        const Scenario *usual = audit->auditee.scenario;
        if (!setup || !armies_differ(usual, setup->scenario, planning->side) ||
            armies_differ(usual, setup->scenario, other_side(planning->side)) ||
            !is_worth_trying(&audit->auditee, setup->scenario))
            return;
        const Rules *rules = setup->scenario->rules;
        variant.title = rules->house_names[rules->house_count - 1];
        variant.setups.against[i] = setup;
    }
    *ARENA_PUSH(arena, audit->variants, audit->variant_count) = variant;
}

// Only a house file that replaces some type of unit can change an army.
static void find_variants(Planning *planning) {
    for (const LibraryFile *file = LIBRARY_FILES; file < LIBRARY_FILES + LIBRARY_FILE_COUNT; file++)
        if (file->kind == FILE_HOUSE && strstr(file->source.bytes, "\nReplace "))
            try_variant(planning, file->name);
}

bool audit_plan(Study *study, const StAuditQuery *query, Resolver resolver, const Sources *found,
                Text *problem) {
    Audit *audit = ARENA_NEW(&study->arena, Audit, 1);
    Planning planning = {study, audit, resolver, .side = RED};
    choose_game(&planning, query);
    if (!load_rivals(&planning, query->against, problem)) return false;
    const Setup *first = audit->setups.against[0];
    audit->auditee =
        auditee_make(first->scenario, planning.side, &first->players[planning.side], &study->arena);
    audit->weighs_rules = query->weighs_rules;
    audit->is_deep = query->deep;
    find_variants(&planning);
    audit->sources = *found;
    for (int i = 0; i < audit->rival_count; i++) study_include(study, audit->setups.against[i]);
    for (int i = 0; i < found->file_count; i++) study_include_text(study, found->files[i].bytes);
    study_include_text(study, side_word(planning.side));
    study_include_text(study, audit->weighs_rules ? "weighs rules" : NULL);
    if (audit->is_deep) study_include_text(study, "deep");
    study_open(study, audit);
    return true;
}
