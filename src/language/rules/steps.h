// The sentences that procedures, triggers and actions are made of.
#pragma once

#include "language/conditions/expressions.h"
#include "rules/special.h"

// A procedure is read when it is first called, so that the numbers which it names are known.
typedef struct {
    Procedure procedure;
    const Statement *heading;
    enum { PROCEDURE_UNREAD, PROCEDURE_BEING_READ, PROCEDURE_READ } progress;
    WordsRead reads;
    int size; // Its steps, with those of the procedures that it calls, each time.
} ProcedureDraft;

// All the rules of one game that are made of steps, as they are read.
typedef struct {
    Loading *loading;
    Rulebook *book;
    Rules *rules;
    ProcedureDraft procedures[MAX_PROCEDURES];
    int procedure_count;
    Deck *decks;
    Modifier *modifiers;
    SpecialRule *restraints;
    Trigger *triggers;
    struct {
        const Document *document;
        const Token *token;
    } trigger_starts[MAX_TRIGGERS + 1];
    WordsRead reads; // By all of them.
} RuleReader;

// Some steps, as they are read.
typedef struct {
    RuleReader *reader;
    const RuleStep *first;
    const RuleStep **tail;   // Where the next step goes.
    const RuleStep **resume; // Where it goes after this sentence, if an `if` has opened a body.
    Role subject_before;     // At that `if`.
    RuleStep *added[MAX_WORDS_A_RULE];
    int added_count; // Those that have yet to be given their sentence.
    int size;
    NumberSet tallies;
    bool has_effects; // Other than hits on the target.
    Whose picks_from; // Unless a description says whose units it means.
} StepList;

void steps_open(StepList *list, RuleReader *reader);

// A parser for steps that are about a unit.
Parser step_parser(const RuleReader *reader, const Statement *statement);

// One sentence, and any that go on from it, up to the last full stop. A unit that one of them picks
// is `it` to the end.
bool parse_steps(Parser *parser, StepList *list);

// Gives the steps that have been added since last time the sentence that they are told by.
void steps_quote(StepList *list, const char *sentence);

// Appends a step about `role`. What the parser has read since the last counts as this one's.
RuleStep *steps_add(Parser *parser, StepList *list, RuleStepKind kind, Role role);

// What follows the subject of a sentence and changes the battle: `takes d3 hits`, `falls back 3"`.
bool parse_effect(Parser *parser, StepList *list, Role role);

// Reads what a unit may not do, such as `move or shoot`. `parse_ban` goes on to `this turn`.
bool add_ban(Parser *parser, StepList *list, Role role);
bool parse_ban(Parser *parser, StepList *list, Role role);

bool parse_claim(Parser *parser, StepList *list);

// `a nerve test`. Adds the call, for the unit in `role`.
bool parse_call(Parser *parser, StepList *list, Role role);

// Adds one of the rules' own restraints, and gives its number; or -1.
int add_restraint(RuleReader *reader, Parser *parser, SpecialRule restraint);

// The steps of `rulebook_compile` that read them.
void read_procedure(RuleReader *reader, ProcedureDraft *draft);
void read_numbered_step(StepList *list, Parser *parser, const Statement *statement, int number);
void compile_procedures(RuleReader *reader);
void compile_actions(RuleReader *reader);
void compile_activation(RuleReader *reader);
void compile_decks(RuleReader *reader);
void compile_strike_order(RuleReader *reader);
void compile_breaking_points(RuleReader *reader, UnitType *types);
void compile_changes(RuleReader *reader);

// Works out, from all that has been read, the tables that let a battle skip what it has no use for.
void index_rules(RuleReader *reader);

// Refuses triggers that could do nothing but set one another off.
void check_for_loops(const RuleReader *reader);

// Reads a moment such as `at the start of each side's turn`, at which a side draws from a deck.
bool parse_drawing_time(Parser *parser, RuleReader *reader, const Deck *deck);

// A trigger or a restraint, if one comes next.
bool parse_standing_rule(Parser *parser, RuleReader *reader);

void words_read_add(WordsRead *all, const WordsRead *more);

// Whether there is any type whose statistics could fit a filter.
bool filter_fits_some_type(const Rules *rules, const Filter *units);

// Once it is known what modifiers can change: see fold.c.
void fold_rules(RuleReader *reader);
