#include "engine/procedures/exact.h"

enum { SCRATCH_BYTES = 8192, MOST_RESULTS = 1 << 21 };

// Two dice as one number: twice their sum, and 1 more for a double.
static Distribution of_pair(Distribution die, Arena *arena) {
    double *chances = ARENA_NEW(arena, double, 4 * die.count);
    for (int i = 0; i < die.count; i++)
        for (int j = 0; j < die.count; j++)
            chances[2 * (i + j) + (i == j)] += die.chances[i] * die.chances[j];
    return (Distribution){chances, 4 * die.count};
}

int follow_roll(Run *run, Roll roll) {
    Paths *paths = run->paths;
    bool is_pair = roll.count == 2 && run->scope.battle->rules->reads_doubles;
    alignas(max_align_t) unsigned char space[SCRATCH_BYTES];
    Arena scratch = {0};
    Distribution results = {0};
    if (paths_need_results(paths)) {
        scratch = arena_over(space, sizeof space);
        Adjustment reroll = {.reroll = REROLL_ONES, .reroll_up_to = run->rerolls_up_to};
        results =
            distribution_of_roll((Roll){is_pair ? 1 : roll.count, roll.die, 0}, &reroll, &scratch);
        paths->work_left -= (double)results.count * results.count / 2;
        if (is_pair) results = of_pair(results, &scratch);
    }
    int result = paths_follow(paths, results);
    arena_free(&scratch);
    run->numbers[NUMBER_DOUBLE] = is_pair && result % 2 ? result / 4 : 0;
    return (is_pair ? result / 2 : result) + roll.bonus;
}

// Steps in which each die goes its own way. So what one die comes to in the end can be worked out
// backwards from the last step, and the whole is so many copies of that.
typedef struct {
    Run *run;
    const RuleStep *steps[MAX_STEPS_A_PROCEDURE];
    int count;
    int first_dice; // The first step's, if they are not one of the procedure's numbers; or -1.
    const RuleStep *last; // Of the list that the first is in: a pool, or an `if` round some.
    Yield yield;
    Arena *arena;
} Chain;

static NumberSet bit_of(int number) { return UINT64_C(1) << number; }

static bool counts_a_number(const RuleStep *step) {
    return step->amount && step->amount->kind == EXPRESSION_NUMBER;
}

static bool joins_on(const RuleStep *step, NumberSet made) {
    return (step->kind == DO_POOL || step->kind == DO_ADD_UP) && counts_a_number(step) &&
           !(step->reads & made);
}

static NumberSet reads_outside(const Chain *chain, const RuleStep *step) {
    NumberSet reads = 0;
    for (; step; step = step->next) {
        if (step == chain->steps[0]) {
            step = chain->last;
            continue;
        }
        reads |= step->reads | (counts_a_number(step) ? bit_of(step->amount->id) : 0) |
                 reads_outside(chain, step->procedure ? step->procedure->steps : step->body);
    }
    return reads;
}

// In how many of 36 ways a die ends on a face from `lowest` to `highest`, after any reroll.
static int ways_to(const Pool *pool, int lowest, int highest) {
    int rerolled = pool->reroll_below > 1 ? pool->reroll_below - 1 : 0;
    int ways = 0;
    for (int face = lowest; face <= highest; face++)
        ways += 6 * (face >= pool->reroll_below) + rerolled;
    return ways;
}

static const Distribution NOTHING = {(const double[]){1}, 1};

// Of so many of something, where `times` is rolled. It is empty if it would be too large.
static Distribution repeated(const Chain *chain, Distribution times, Distribution each) {
    Paths *paths = chain->run->paths;
    double size = (times.count - 1.0) * (each.count - 1) + 1;
    int possible = 0;
    for (int i = 0; i < each.count; i++) possible += each.chances[i] > 0;
    paths->work_left -= size > MOST_RESULTS ? INFINITY : times.count * size * (possible + 1) / 2;
    return paths_gave_up(paths) ? NOTHING : distribution_repeated(times, each, chain->arena);
}

static Distribution together(const Chain *chain, Distribution one, Distribution other) {
    if (one.count == 1 || other.count == 1) return one.count == 1 ? other : one;
    Paths *paths = chain->run->paths;
    paths->work_left -= (double)one.count * other.count;
    return paths_gave_up(paths) ? NOTHING : distribution_of_sum(one, other, chain->arena);
}

static Distribution of_addend(const Chain *chain, const Expression *added, Distribution each) {
    Addend addend;
    addend_find(&addend, chain->run, added);
    addend.adjustment.reroll = REROLL_NONE;
    return repeated(chain, distribution_of_roll(addend.roll, &addend.adjustment, chain->arena),
                    each);
}

// `worth` has what one of each number comes to, from the next step on.
static Distribution of_one_die(const Chain *chain, const RuleStep *step,
                               const Distribution *worth) {
    if (step->kind == DO_ADD_UP) return of_addend(chain, step->added, worth[step->makes]);
    Pool pool = pool_of(chain->run, step);
    Distribution results[] = {worth[step->makes], NOTHING, NOTHING}; // Success, failure and a 6.
    if (step->counting != COUNT_SUCCESSES) {
        results[0] = NOTHING;
        results[1] = worth[step->makes];
    }
    int top = pool.six ? 5 : 6;
    const int ways[] = {ways_to(&pool, pool.needs, top),
                        ways_to(&pool, 1, fewer(pool.needs - 1, top)), ways_to(&pool, top + 1, 6)};
    if (pool.six)
        results[2] = together(chain, of_addend(chain, pool.six->amount, worth[pool.six->makes]),
                              pool.six->instead ? NOTHING : results[pool.needs == NO_FACE_WILL_DO]);
    return distribution_of_any(results, ways, 3, chain->arena);
}

// Fills `worth` as it is before the first step, and returns that of one of `first_dice`.
static Distribution work_backwards(const Chain *chain, Distribution *worth) {
    for (int i = 0; i < chain->run->scope.battle->rules->number_count; i++)
        worth[i] = chain->yield.strides[i]
                       ? distribution_surely(chain->yield.strides[i], chain->arena)
                       : NOTHING;
    for (int i = chain->count - 1; i >= 0; i--) {
        const RuleStep *step = chain->steps[i];
        Distribution die = of_one_die(chain, step, worth);
        if (!counts_a_number(step)) return die;
        Distribution *input = &worth[step->amount->id];
        bool cancels = step->kind == DO_POOL && step->counting == SUCCESSES_CANCEL;
        *input = cancels ? die : together(chain, *input, die);
    }
    return NOTHING;
}

// A number of attacks that is itself rolled brings the same pool again and again, a little larger.
static Distribution copies(const Chain *chain, int dice, Distribution each) {
    if (dice <= 0 || each.count == 1) return NOTHING;
    Paths *paths = chain->run->paths;
    uint64_t key = hash_of_bytes(each.chances, (size_t)each.count * sizeof *each.chances);
    bool goes_on = key == paths->pool_key && dice >= paths->pool_dice;
    Distribution more = distribution_surely(goes_on ? dice - paths->pool_dice : dice, chain->arena);
    Distribution pool = repeated(chain, more, each);
    if (goes_on) pool = together(chain, distribution_copy(paths->pool, chain->arena), pool);
    if (dice < 16) return pool;
    arena_free(&paths->pool_arena);
    paths->pool = distribution_copy(pool, &paths->pool_arena);
    paths->pool_key = key;
    paths->pool_dice = dice;
    return pool;
}

static double most_of(const Chain *chain, int output) {
    Chain alone = *chain;
    memset(alone.yield.strides, 0, sizeof alone.yield.strides);
    alone.yield.strides[output] = 1;
    Distribution worth[MAX_NUMBERS];
    double most = greatest(chain->first_dice, 0) * (work_backwards(&alone, worth).count - 1);
    for (NumberSet rest = chain->yield.inputs; rest; rest &= rest - 1) {
        int input = __builtin_ctzll(rest);
        most += greatest(chain->run->numbers[input], 0) * (worth[input].count - 1);
    }
    return most;
}

// Returns false if there would be too many results.
static bool set_strides(Chain *chain) {
    double stride = 1;
    for (NumberSet rest = chain->yield.outputs; rest; rest &= rest - 1) {
        int output = __builtin_ctzll(rest);
        if (stride > MOST_RESULTS) return false;
        chain->yield.strides[output] = (int)stride;
        if (rest & (rest - 1)) stride *= most_of(chain, output) + 1;
    }
    return true;
}

static Distribution of_chain(const Chain *chain) {
    Distribution worth[MAX_NUMBERS];
    Distribution all = copies(chain, chain->first_dice, work_backwards(chain, worth));
    for (NumberSet rest = chain->yield.inputs; rest; rest &= rest - 1) {
        int input = __builtin_ctzll(rest);
        all = together(chain, all, copies(chain, chain->run->numbers[input], worth[input]));
    }
    return all;
}

static void link_step(Chain *chain, const RuleStep *step) {
    chain->steps[chain->count++] = step;
    chain->yield.outputs |= bit_of(step->makes);
    if (counts_a_number(step)) chain->yield.inputs |= bit_of(step->amount->id);
}

// An `if` is no break in the chain, so long as it does not ask about the chain's own dice.
static bool link_next(Chain *chain) {
    const RuleStep *step = chain->last->next;
    NumberSet made = chain->yield.outputs;
    if (!step || step->otherwise || chain->count == MAX_STEPS_A_PROCEDURE) return false;
    const RuleStep *pool = step;
    if (step->kind == DO_IF) {
        if ((step->reads & made) || (step->next && step->next->otherwise)) return false;
        pool = condition_holds(&chain->run->scope, step->condition) ? step->body : NULL;
        if (pool && pool->next) return false;
    }
    if (pool && !joins_on(pool, made)) return false;
    if (pool) link_step(chain, pool);
    chain->last = step;
    return true;
}

static void link_steps(Chain *chain, const RuleStep *step) {
    Run *run = chain->run;
    chain->first_dice =
        counts_a_number(step) ? -1 : (int)clamp(run_amount(run, step->amount), 0, MOST_HITS);
    if (step->kind == DO_POOL && run->first_pool < 0)
        run->first_pool =
            counts_a_number(step) ? run->numbers[step->amount->id] : chain->first_dice;
    // Whatever a 6 can make may be an output too.
    chain->yield.outputs = run->scope.battle->rules->made_by_sixes;
    link_step(chain, chain->last = step);
    while (link_next(chain)) continue;
    chain->yield.outputs &= reads_outside(chain, run->root);
}

static void share_out(Run *run, const Yield *yield, int result) {
    for (NumberSet rest = yield->outputs; rest;) {
        int output = 63 - __builtin_clzll(rest);
        rest &= ~bit_of(output);
        int made = result / yield->strides[output];
        result %= yield->strides[output];
        // An input's own count has been carried through the chain with the rest.
        int had = yield->inputs & bit_of(output) ? 0 : run->numbers[output];
        run->numbers[output] = fewer(had + made, MOST_HITS);
    }
}

static bool is_among(const RuleStep *step, const RuleStep *list) {
    while (list && list != step) list = list->next;
    return list != NULL;
}

const RuleStep *follow_pools(Run *run, const RuleStep *first) {
    alignas(max_align_t) unsigned char space[SCRATCH_BYTES];
    Arena scratch = arena_over(space, sizeof space);
    Paths *paths = run->paths;
    Chain chain = {.run = run, .arena = &scratch};
    link_steps(&chain, first);
    bool fits = set_strides(&chain);
    Distribution results = {0};
    if (fits && paths_need_results(paths)) results = of_chain(&chain);
    if (run->bookmark && is_among(first, run->root))
        *run->bookmark =
            (Bookmark){*run, chain.yield, chain.last->next, paths->depth + 1, paths->chance};
    int result = paths_follow(paths, results);
    arena_free(&scratch);
    if (fits) share_out(run, &chain.yield, result);
    return chain.last;
}

bool follow_from_bookmark(Run *run, Bookmark *bookmark) {
    if (bookmark->depth > 0 && bookmark->depth > bookmark->run.paths->known) bookmark->depth = 0;
    if (bookmark->depth == 0) return false;
    *run = bookmark->run;
    run->paths->depth = bookmark->depth - 1;
    run->paths->chance = bookmark->chance;
    share_out(run, &bookmark->yield, paths_follow(run->paths, (Distribution){0}));
    run_resume(run, bookmark->next);
    return true;
}
