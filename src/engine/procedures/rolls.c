// The steps that roll dice.
#include "engine/procedures/exact.h"

// The parts of a handful's serial number. They keep a change at one step from changing the dice of
// any other, so that two sets of rules can be compared on the same luck.
enum { SERIAL_REPEAT = 1 << 8, SERIAL_POOL = 1 << 16, SERIAL_RUN = 1 << 20 };

// In a row, that roll again. Exact odds follow each.
enum { MOST_SIXES = 4 };

static Purpose purpose_of(const Run *run, int number) {
    if (number == NO_NUMBER) return ROLL_RULE;
    Purpose purpose = run->scope.battle->rules->number_purposes[number];
    bool hits = purpose == ROLL_MELEE || purpose == ROLL_SHOOTING;
    return !hits ? purpose : run->scope.attack == ATTACK_MELEE ? ROLL_MELEE : ROLL_SHOOTING;
}

// All the dice of an attack go by the attacker, and by the serial that it was given. Any others go
// by the actor, and by how many procedures have rolled for it in this phase.
static void find_roller(Run *run) {
    UnitId roller = run->attack ? run->attack->attacker : run->scope.actor;
    if (roller == NO_UNIT) roller = first_unit(run->battle->scenario, run->scope.side);
    if (roller == run->roller) return;
    run->roller = roller;
    if (run->attack) return;
    run->battle->has_phase_records = true;
    uint32_t earlier = unit_of(run->battle, roller)->runs++;
    run->serial = run->order ? earlier + 1 : earlier * SERIAL_RUN;
    run->purposes_used = 0;
}

// A step with more dice than a handful holds takes several, numbered from 0.
static void roll_handful(Run *run, Purpose purpose, Die die, int count, int handful, int needs,
                         uint8_t *faces) {
    if (!run->battle) {
        memset(faces, die_face(die, 0), (size_t)count);
        return;
    }
    run->battle->steps_left -= count / DICE_A_STEP;
    find_roller(run);
    if (handful == 0 && (run->purposes_used >> purpose & 1)) run->serial += SERIAL_REPEAT;
    run->purposes_used |= 1U << purpose;
    DiceRequest request = battle_request(run->battle, run->roller, purpose, die, count);
    request.serial = run->serial + (uint32_t)handful;
    request.is_pool = run->step->kind == DO_POOL && purpose != ROLL_MORALE &&
                      (purpose == ROLL_REROLL || purpose == purpose_of(run, run->step->number));
    request.name = run->step->sentence;
    request.needs = needs;
    request.is_sides = !run->attack && run->scope.actor == NO_UNIT;
    dice_roll(&run->battle->dice, &request, faces);
}

static void reroll_ones(Run *run, Die die, uint8_t *faces, int count) {
    uint8_t again[MAX_DICE_A_ROLL];
    int ones = count - count_at_least(faces, count, run->rerolls_up_to + 1);
    if (ones == 0) return;
    roll_handful(run, ROLL_REROLL, die, ones, 0, 0, again);
    for (int i = count - 1, left = ones; i >= 0; i--)
        if (faces[i] <= run->rerolls_up_to) faces[i] = again[--left];
    if (run->trace)
        trace_dice(run,
                   (AttackStep){ROLL_REROLL, again, ones, 0, sum_of_faces(faces, count), NULL});
}

int run_roll(Run *run, Roll roll, Purpose purpose) {
    if (roll.count == 0) return roll.bonus;
    if (run->paths) {
        int result = follow_roll(run, roll);
        run->numbers[NUMBER_DIE] = result - roll.bonus;
        return result;
    }
    if (run->roll_number != NO_NUMBER) purpose = purpose_of(run, run->roll_number);
    uint8_t faces[MAX_DICE_A_ROLL];
    roll_handful(run, purpose, roll.die, roll.count, 0, 0, faces);
    int sum = sum_of_faces(faces, roll.count);
    if (run->trace) trace_dice(run, (AttackStep){purpose, faces, roll.count, 0, sum, NULL});
    if (run->rerolls_up_to) reroll_ones(run, roll.die, faces, roll.count);
    if (run->trace) trace_sum(run, roll, faces);
    run->numbers[NUMBER_DOUBLE] = roll.count == 2 && faces[0] == faces[1] ? faces[0] : 0;
    run->numbers[NUMBER_DIE] = sum_of_faces(faces, roll.count);
    return run->numbers[NUMBER_DIE] + roll.bonus;
}

static int value_or_zero(const Run *run, const Expression *expression) {
    return expression ? (int)expression_value(&run->scope, expression) : 0;
}

// What a step adds counts toward the limits, along with what the modifiers do.
static int own_addition(const Adjustment *adjustment, int added) {
    return (int)lround(added_in_all(adjustment, added) - added_in_all(adjustment, 0));
}

// What a roll that came to `first` counts as, once it has been made again.
static int roll_again(Run *run, const RuleStep *step, Reroll keeps, int first) {
    int *die = &run->numbers[NUMBER_DIE];
    int earlier = *die;
    if (keeps == REROLL_ADD_TO_SIXES) {
        for (int sixes = 0; *die == 6 && sixes < MOST_SIXES; sixes++) {
            (void)run_amount(run, step->amount);
            first += *die;
        }
        *die = earlier;
        return first;
    }
    int second = (int)run_amount(run, step->amount);
    if (keeps != REROLL_KEEP_BOTH && (second > first) == (keeps == REROLL_KEEP_HIGHER))
        return second;
    int more = keeps == REROLL_KEEP_BOTH ? *die : 0;
    *die = earlier + more;
    return first + more;
}

// Returns whether it succeeded.
static bool roll_once(Run *run, const RuleStep *step, const Adjustment *adjustment) {
    int *numbers = run->numbers;
    run->roll_number = step->number;
    run->rerolls_up_to = adjustment->reroll == REROLL_ONES ? adjustment->reroll_up_to : 0;
    int natural = (int)run_amount(run, step->amount);
    if (adjustment->reroll > REROLL_FAILED)
        natural = roll_again(run, step, adjustment->reroll, natural);
    run->roll_number = NO_NUMBER;
    run->rerolls_up_to = 0;
    int added = value_or_zero(run, step->added);
    int needs = value_or_zero(run, step->needs);
    int total = adjusted(adjustment, natural + own_addition(adjustment, added));
    numbers[NUMBER_ROLL] = total;
    if (step->number != NO_NUMBER) numbers[step->number] = total;
    numbers[NUMBER_MARGIN] = total - needs;
    numbers[NUMBER_SUCCESS] = step->or_less ? total <= needs : total >= needs;
    if (natural == 1 ? adjustment->one_fails : natural == 6 && adjustment->six_succeeds)
        numbers[NUMBER_SUCCESS] = natural == 6;
    if (run->trace)
        trace_roll(run, purpose_of(run, step->number), natural, added, adjustment, needs);
    return numbers[NUMBER_SUCCESS];
}

void step_roll(Run *run, const RuleStep *step) {
    Adjustment adjustment = adjustment_of(&run->scope, step->number, run_subject(run, step));
    if (!roll_once(run, step, &adjustment) && adjustment.reroll == REROLL_FAILED)
        (void)roll_once(run, step, &adjustment);
}

// A reroll comes before modifiers, so it is for a die that fails as printed. Nobody rolls again a
// die that the modifiers will turn into a success.
Pool pool_of(Run *run, const RuleStep *step) {
    Adjustment adjustment = adjustment_of(&run->scope, step->number, run_subject(run, step));
    int printed = value_or_zero(run, step->needs);
    int added = value_or_zero(run, step->added);
    int needs = face_needed(&adjustment, printed - own_addition(&adjustment, added));
    int allowed = adjustment.reroll >= REROLL_FAILED ? printed
                  : adjustment.reroll == REROLL_ONES ? adjustment.reroll_up_to + 1
                                                     : 0;
    int below = fewer(fewer(allowed, needs), adjustment.six ? 6 : NO_FACE_WILL_DO);
    return (Pool){needs, below, (int)added_in_all(&adjustment, added) - added, adjustment.six};
}

void addend_find(Addend *addend, Run *run, const Expression *added) {
    *addend = (Addend){.purpose = ROLL_RULE};
    const Value *value = value_behind(&run->scope, added, &addend->adjustment, &addend->purpose);
    addend->roll = value ? value->roll : value_of(value_or_zero(run, added)).roll;
}

// The sum of so many rolls, each adjusted on its own.
static int roll_each(Run *run, const Addend *addend, int times) {
    Roll roll = addend->roll;
    if (roll.count == 0)
        return (int)least((double)times * adjusted(&addend->adjustment, roll.bonus), MOST_HITS);
    uint8_t faces[MAX_DICE_AN_ATTACK];
    AttackStep shown = {addend->purpose, faces, 0, 0, 0, NULL};
    for (int handful = 0; times > 0; handful++, times -= shown.dice_count / roll.count) {
        shown.dice_count = roll.count * fewer(times, MAX_DICE_AN_ATTACK / roll.count);
        roll_handful(run, addend->purpose, roll.die, shown.dice_count, handful, 0, faces);
        for (int i = 0; i < shown.dice_count; i += roll.count) {
            int sum = sum_of_faces(faces + i, roll.count) + roll.bonus;
            shown.result = fewer(shown.result + adjusted(&addend->adjustment, sum), MOST_HITS);
        }
    }
    if (run->trace && shown.dice_count > 0) trace_dice(run, shown);
    return shown.result;
}

static int count_of(Run *run, const RuleStep *step) {
    return (int)clamp(run_amount(run, step->amount), 0, MOST_HITS);
}

static void tally(Run *run, int number, int more) {
    run->numbers[number] = fewer(run->numbers[number] + more, MOST_HITS);
}

void step_add_up(Run *run, const RuleStep *step) {
    int times = count_of(run, step);
    if (times == 0 && !run->trace) return;
    Addend addend;
    addend_find(&addend, run, step->added);
    tally(run, step->makes, roll_each(run, &addend, times));
}

typedef struct {
    int successes, sixes, rerolls;
} PoolScore;

static void roll_d6s(Run *run, Purpose purpose, const Pool *pool, int count, PoolScore *score) {
    uint8_t faces[MAX_DICE_AN_ATTACK];
    int now = 0;
    for (int handful = 0; count > 0; handful++, count -= now) {
        now = fewer(count, MAX_DICE_AN_ATTACK);
        roll_handful(run, purpose, D6, now, handful, pool->needs, faces);
        score->successes += count_at_least(faces, now, pool->needs);
        if (pool->six) score->sixes += count_at_least(faces, now, 6);
        if (pool->reroll_below > 1)
            score->rerolls += now - count_at_least(faces, now, pool->reroll_below);
    }
    if (run->trace && (now > 0 || purpose != ROLL_REROLL))
        trace_pool(run, (AttackStep){purpose, faces, now, pool->needs, score->successes, NULL},
                   pool);
}

// Returns the dice that go on as successes, and takes from `count` those that have been used up.
static int score_sixes(Run *run, const Pool *pool, const PoolScore *score, int *count) {
    const Modifier *six = pool->six;
    Addend addend;
    addend_find(&addend, run, six->amount);
    addend.purpose = purpose_of(run, six->makes);
    if (addend.purpose == ROLL_RULE) addend.purpose = ROLL_ATTACKS;
    tally(run, six->makes, roll_each(run, &addend, score->sixes));
    if (!six->instead) return score->successes;
    *count -= score->sixes;
    return pool->needs == NO_FACE_WILL_DO ? 0 : score->successes - score->sixes;
}

void step_pool(Run *run, const RuleStep *step) {
    int count = count_of(run, step);
    if (run->first_pool < 0) run->first_pool = count;
    bool cancels = step->counting == SUCCESSES_CANCEL;
    Pool pool = count > 0 || run->trace ? pool_of(run, step) : (Pool){0};
    // Nobody rolls a save that cannot succeed.
    bool rolls = !cancels || pool.needs != NO_FACE_WILL_DO || pool.six;
    if (rolls && run->weapon && run->weapon->name) {
        run->serial += SERIAL_POOL;
        run->purposes_used = 0;
    }
    PoolScore score = {0};
    roll_d6s(run, purpose_of(run, step->number), &pool, rolls ? count : 0, &score);
    if (score.rerolls > 0) roll_d6s(run, ROLL_REROLL, &pool, score.rerolls, &score);
    if (cancels) run->numbers[step->makes] = 0;
    int successes = score.sixes > 0 ? score_sixes(run, &pool, &score, &count) : score.successes;
    tally(run, step->makes, step->counting == COUNT_SUCCESSES ? successes : count - successes);
}
