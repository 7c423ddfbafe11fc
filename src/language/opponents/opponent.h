// The steps by which files become an opponent's program.
#pragma once

#include "language/syntax/parser.h"

// The part of a sentence between one `otherwise`, `then` or row of a table and the next.
typedef struct {
    int first_clause, first_restraint;
    const Condition *condition; // Its own, besides the whole rule's; or NULL.
    bool is_otherwise;          // It is for when those before it do not apply.
    bool if_able;
} Branch;

// One numbered sentence, before its place in the program is known.
typedef struct {
    ProgramRule rule;
    Clause *clauses;
    Restraint *restraints;
    int restraint_count;
    Branch *branches;
    int branch_count;
    Condition die; // The last that this rule or an earlier one rolled, with no faces yet.
    const Document *document;
    const Token *token;
} RuleDraft;

// A rule without its number.
bool parse_rule(Parser *parser, RuleDraft *draft);

// The same or, if the grammar has no place for some of its words, a paraphrase of it. `draft`
// starts as `blank`.
bool parse_rule_in_own_words(Parser *parser, const RuleDraft *blank, RuleDraft *draft);

// A rule as it is being read.
typedef struct {
    RuleDraft *draft;
    Branch branch; // The one in hand.
    Clause who;    // The last subject, which a part that has none goes on with.
    bool has_who;
    bool is_closed; // A condition has followed the branch's parts.
    Text orders;
} Sentence;

// One thing that says when: a condition, a time, a face of the die, or `if able`.
bool parse_qualifier(Parser *parser, Sentence *sentence, const Condition **condition);

// An order or a restraint, with any subject.
bool parse_rule_part(Parser *parser, Sentence *sentence);

bool add_clause(Parser *parser, const Token *start, Clause clause, RuleDraft *draft);

// `each Cavalry`, `the two weakest units`, `everyone`. Sets a clause's chooser, count and actors.
bool parse_actors(Parser *parser, Clause *clause);

// `the closest enemy in range`, `the enemy with the most hits`, `it`. Start `aim` with the side
// that is meant if none is named.
bool parse_unit_aim(Parser *parser, Aim *aim);

// `the hill`, `the closest objective that we do not hold`, `that position`.
bool parse_place_aim(Parser *parser, Aim *aim);

// A verb and all that goes with it.
bool parse_deed(Parser *parser, Clause *clause);
bool next_is_deed(const Parser *parser);

// The same where the verb came before its subject, at `verb`: `send the Cavalry to the hill`.
bool parse_rest_of_move(Parser *parser, const Token *verb, Clause *clause);

// What comes between a declared action's verb and its target, and whose unit that is if it does
// not say. False if the action takes none.
bool parse_action_target(Parser *parser, unsigned actions, Whose *whose);

// Makes the aim of a place that of the enemies who are on it.
void aim_at_holders(Parser *parser, Aim *aim);

// Makes one job of the last clause and the deed that follows its `and`, at `start`; or refuses to.
bool join_deeds(Parser *parser, const Token *start, Clause second, RuleDraft *draft);

// `never leave the hill`, said of `units`. With `denied`, the `never` has been read.
bool parse_restraints(Parser *parser, Filter units, bool denied, RuleDraft *draft);

// What follows `stay` or `keep`: `on the hill`, `at least 6" from the enemy`.
bool parse_keeping(Parser *parser, Filter units, RuleDraft *draft);

// What `only charge Skirmishers` forbids. The clause has been read from `start`.
bool restrain_to(Parser *parser, const Token *start, const Clause *clause, RuleDraft *draft);

// `roll a d6 for each unit`. Any units that it names become the clause's.
bool parse_die_roll(Parser *parser, Clause *who, RuleDraft *draft);

// Makes the unit that a condition brings in, as in `If a unit is damaged, it …`, the one that gets
// the order. With `named`, the sentence has a pronoun for it. False if there is none.
bool adopt_subject(const Condition *condition, bool named, Filter *actors);

// Finds what a clause's `it` or `that enemy` is, where the rule's condition has no match for it.
void resolve_aim(Parser *parser, const ProgramRule *rule, const Condition *own, Clause *clause);

// The `it` of `hold until an enemy is within 6", then charge it`. `earlier` may be NULL.
void aim_at_awaited(Parser *parser, const Condition *earlier, Aim *aim);

// Settles what `in range` means in a rule's own condition.
void settle_range(const Parser *parser, const RuleDraft *draft);

// The same for all else whose sense depends on a clause. `own` is its branch's condition, or NULL.
void settle_meanings(Parser *parser, const RuleDraft *draft, const Condition *own, Clause *clause);

// Settles what `it`, `that enemy` and `that position` mean in a rule that has been read, and
// moves its condition to wherever those are known.
bool bind_condition(Parser *parser, RuleDraft *draft);

// See `ProgramRule.eligible_types`. The scenario may be NULL.
Bits rule_eligible_types(const Scenario *scenario, const ProgramRule *rule);

// Refuses a condition that speaks of `it` or `that enemy`, where there is no rule to give them.
bool condition_stands_alone(Parser *parser, const Token *start, const Condition *condition);

typedef struct {
    Preference *preferences;
    int preference_count;
    Station *stations;
    int station_count;
} Deployment;

// A sentence that starts with `Prefer` or `Deploy`.
bool parse_deployment_sentence(Parser *parser, Deployment *deployment);

typedef struct {
    const char **names;
    int count;
    PlanRule *rules;
    int rule_count;
} PlanBook;

// A sentence under `Plans:`. The first to name a plan adds it to the book.
bool parse_plan_sentence(Parser *parser, Rulebook *book, PlanBook *plans);

// A face of the die for which no sentence is sure to give a first plan, or 0.
int face_without_plan(const PlanBook *plans);

// A sentence as it stands in its file.
typedef struct WrittenSentence {
    Section section;
    const Token *first, *end;
    int number; // A rule's, or the index of a plan's sentence.
} WrittenSentence;

// With no scenario in the book, any word that could be the name of a place or a type is taken
// for one.
Program *read_program(Loading *loading, const Document *document, const Rulebook *book, Side side);
