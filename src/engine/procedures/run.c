// The steps that choose what comes next.
#include "engine/procedures/run.h"

#include "engine/procedures/choices.h"
#include "engine/procedures/exact.h"
#include "engine/procedures/picks.h"

// In sums. Exact odds allow for a short procedure without counting its steps.
#define WORK_A_STEP 50.0

static bool run_list(Run *run, const RuleStep *step);
static bool run_for(Run *run, UnitId unit, const RuleStep *body);

// Any hit in melee makes it a melee test.
static AttackKind kind_of_cause(const Unit *unit) {
    return unit->causes ? (AttackKind)__builtin_ctz(unit->causes) : ATTACK_MELEE;
}

static void turn_to(Run *run, UnitId actor, UnitId target) {
    const Battle *battle = run->scope.battle;
    run->scope.actor = run->scope.owner = actor;
    run->scope.target = target;
    if (actor == NO_UNIT) return;
    run->scope.side = side_of(battle, actor);
    if (!run->knows_attack) run->scope.attack = kind_of_cause(unit_of(battle, actor));
}

void run_start(Run *run, const Battle *battle, UnitId actor, UnitId target) {
    // Only the numbers that these rules have are cleared, as this is done for every attack.
    memset(run, 0, offsetof(Run, numbers) + (size_t)battle->rules->number_count * sizeof(int));
    run->scope = scope_of(battle, battle->state->side);
    run->scope.run = run;
    run->roller = NO_UNIT;
    run->first_pool = -1;
    run->roll_number = NO_NUMBER;
    turn_to(run, actor, target);
}

double run_amount(Run *run, const Expression *amount) {
    run->scope.rolls = true;
    double value = expression_value(&run->scope, amount);
    run->scope.rolls = false;
    return value;
}

static void step_set(Run *run, const RuleStep *step) {
    int number = (int)run_amount(run, step->amount);
    Adjustment adjustment = adjustment_of(&run->scope, step->number, run_subject(run, step));
    run->numbers[step->number] = adjustment.changes ? adjusted(&adjustment, number) : number;
}

static void step_call(Run *run, const RuleStep *step) {
    const Procedure *procedure = step->procedure;
    UnitId unit = run_subject(run, step);
    for (NumberSet rest = procedure->tallies; rest; rest &= rest - 1)
        run->numbers[__builtin_ctzll(rest)] = 0;
    const char *caller = run->name;
    run->name = procedure->name;
    if (unit == run->scope.actor || step->role == ROLE_NOBODY) {
        (void)run_list(run, procedure->steps);
        if (run->trace && !run->attack) trace_tell(run);
    } else if (unit != NO_UNIT) {
        (void)run_for(run, unit, procedure->steps);
    }
    run->name = caller;
}

// The unit becomes the actor for the length of the body, and the actor becomes its target.
static bool run_for(Run *run, UnitId unit, const RuleStep *body) {
    Scope outer = run->scope;
    UnitId roller = run->roller;
    uint32_t serial = run->serial;
    if (run->trace) trace_tell(run);
    turn_to(run, unit, unit == outer.actor ? outer.target : outer.actor);
    bool goes_on = run_list(run, body);
    if (run->trace) trace_tell(run);
    run->scope = outer;
    if (!run->attack) run->serial = serial;
    run->roller = roller;
    return goes_on;
}

// Who is picked is settled before anything happens to any of them, and each starts from the same
// numbers.
static void run_for_each(Run *run, const RuleStep *step, UnitList units) {
    int numbers[MAX_NUMBERS];
    size_t size = (size_t)run->scope.battle->rules->number_count * sizeof *numbers;
    memcpy(numbers, run->numbers, size);
    for (int i = 0; i < units.count; i++) {
        if (unit_of(run->scope.battle, units.ids[i])->status != UNIT_ON_TABLE) continue;
        (void)run_for(run, units.ids[i], step->body);
        memcpy(run->numbers, numbers, size);
    }
}

// What the first roll of some steps must reach, if that is the same for all the units; or 0.
static int first_roll_needs(const Run *run, const RuleStep *step, UnitList units) {
    while (step && step->kind != DO_ROLL && step->kind != DO_IF && step->kind != DO_SET)
        step = step->kind == DO_CALL ? step->procedure->steps : step->next;
    if (!step || step->kind != DO_ROLL || !step->needs || step->or_less) return 0;
    int needs = 0;
    for (int i = 0; i < units.count; i++) {
        Scope scope = run->scope;
        if (units.ids[i] != scope.actor) scope.target = scope.actor;
        scope.actor = scope.owner = units.ids[i];
        int own = (int)expression_value(&scope, step->needs);
        if (i > 0 && own != needs) return 0;
        needs = own;
    }
    return needs;
}

// A card may call for another, but not for ever.
static void step_draw(Run *run, const Deck *deck) {
    if (!run->battle || run->draws == MAX_NESTING) return;
    const Card *card = draw_card(run, deck);
    run->draws++;
    (void)run_list(run, card->steps);
    run->draws--;
}

static const RuleStep *step_dice(Run *run, const RuleStep *step) {
    if (run->paths) return follow_pools(run, step);
    (step->kind == DO_POOL ? step_pool : step_add_up)(run, step);
    return step;
}

// The side whose turn it is comes first.
static void step_sides(Run *run, const RuleStep *step) {
    Scope outer = run->scope;
    Side only = side_meant(&outer, step->units.whose);
    if (only == NO_SIDE) turn_to(run, NO_UNIT, NO_UNIT);
    Side side = outer.battle->state->side;
    for (int i = 0; i < SIDE_COUNT; i++, side = other_side(side)) {
        if (only != NO_SIDE && side != only) continue;
        if (run->trace) trace_tell(run);
        run->scope.side = side;
        (void)run_list(run, step->body);
        if (run->trace) trace_tell(run);
    }
    run->scope = outer;
}

// Which of some units does what the step says, or `NO_UNIT` if their player declines.
static UnitId ask_who(Run *run, const RuleStep *step, UnitList units, UnitId usual) {
    const Battle *battle = run->scope.battle;
    bool may_decline = step->words != NULL;
    Side side = may_decline ? side_of(battle, units.ids[0]) : run->scope.side;
    if (may_decline && !condition_holds(&run->scope, step->condition)) usual = NO_UNIT;
    if (!run->battle || !battle->choices.asks[side] || units.count + may_decline < 2) return usual;
    if (run->trace) trace_tell(run);
    Question *question = question_begin(run->battle, side, step->sentence);
    question->is_rule = true;
    question->in_action = run->order != NULL;
    question->deed = step->words;
    question->needs = first_roll_needs(run, step->body, units);
    for (int i = 0; i < units.count; i++)
        question_offer(question, (Reply){units.ids[i], NO_UNIT, step->words},
                       units.ids[i] == usual);
    if (may_decline) question_offer(question, DECLINE, usual == NO_UNIT);
    Reply chosen;
    return question_ask(run->battle, &chosen) ? chosen.unit : usual;
}

// Returns whether the run goes on. `taken` says whether the body was carried out.
static bool step_pick(Run *run, const RuleStep *step, bool *taken) {
    UnitId ids[MAX_UNITS];
    UnitList units = {ids, 1};
    if (step->kind == DO_ASK)
        ids[0] = run_subject(run, step);
    else
        units = units_picked(run, step, ids);
    *taken = units.count > 0 && ids[0] != NO_UNIT;
    if (!*taken) return true;
    if (step->picking == PICK_RANDOM)
        keep_some_at_random(run, (int)run_amount(run, step->amount), &units);
    if (step->kind == DO_PICK && (step->picking == PICK_EACH || step->picking == PICK_RANDOM)) {
        run_for_each(run, step, units);
        return true;
    }
    UnitId unit = best_of(run, step->picking, units);
    if (step->picking == PICK_CHOSEN) unit = ask_who(run, step, units, unit);
    *taken = unit != NO_UNIT;
    if (!*taken) return true;
    return step->kind == DO_ASK ? run_list(run, step->body) : run_for(run, unit, step->body);
}

// Returns false if a step has stopped the procedure.
static bool run_list(Run *run, const RuleStep *step) {
    for (bool taken = false; step; step = step->next) {
        if (step->otherwise && taken) continue;
        if (++run->steps_taken > MAX_STEPS_AN_ORDER && !run->battle) return false;
        if (run->battle && --run->battle->steps_left < 0) return false;
        run->step = step;
        switch (step->kind) {
        case DO_SET: step_set(run, step); break;
        case DO_ROLL: step_roll(run, step); break;
        case DO_POOL:
        case DO_ADD_UP: step = step_dice(run, step); break;
        case DO_IF:
            taken = condition_holds(&run->scope, step->condition);
            if (taken && !run_list(run, step->body)) return false;
            break;
        case DO_PICK:
        case DO_ASK:
            if (!step_pick(run, step, &taken)) return false;
            break;
        case DO_SIDES: step_sides(run, step); break;
        case DO_DRAW: step_draw(run, step->deck); break;
        case DO_CALL: step_call(run, step); break;
        case DO_STOP: return false;
        default: step_effect(run, step);
        }
    }
    return true;
}

void run_steps(Run *run, const RuleStep *steps) {
    run->root = steps;
    run_resume(run, steps);
}

void run_resume(Run *run, const RuleStep *step) {
    (void)run_list(run, step);
    if (run->paths && run->steps_taken > MAX_STEPS_A_PROCEDURE)
        run->paths->work_left -= WORK_A_STEP * run->steps_taken;
    if (run->trace) trace_tell(run);
}
