// Each function here lists some bouts and names the one that is to go on once they are fought.
#include "study/improve/improve.h"

#include "base/hash.h"
#include "study/improve/ideas.h"
#include "study/improve/rivals.h"

#include <string.h>

typedef enum { PRUNE, CLIMB, REPLY, WEIGH, JUDGE } Task;

// What is done, in order. A stage of races goes on until so much of the budget is spent.
static const struct {
    Task task;
    double until;
} STAGES[] = {
    {PRUNE, 0},    {CLIMB, 0.26}, {REPLY, 0.31}, {PRUNE, 0}, {CLIMB, 0.56},
    {REPLY, 0.61}, {PRUNE, 0},    {CLIMB, 0.83}, {WEIGH, 0}, {JUDGE, 0},
};

// These are for the usual budget. With another, they go by the square root of the effort. A line
// whose worth is in doubt is given up to `MOST_DOUBLINGS` of its battles.
enum { USUAL_FIELD = 120, BATTLES_TO_PRUNE = 100, BATTLES_TO_WEIGH = 400, BATTLES_TO_JUDGE = 3000 };
enum { MOST_DOUBLINGS = 2 };

// While it climbs, an opponent may have so many more rules than it can end with.
enum { SPARE_RULES = 3 };

// The general's opinion of one order costs as much as some hundred battles.
enum { ORDERS_PUT_TO_GENERAL = 12 };

// Most lots come to nothing only where a scenario leaves little to say.
enum { LOTS_AN_ENTRANT = 20 };

// A line earns its place by so much of the score, or by sparing so many battles a fault.
#define LEAST_WORTH 0.004
#define LEAST_FAULTS_SPARED 0.003

// Its worth is in doubt while it is within so many standard errors of nothing.
#define DOUBT 1.3

static void begin_stage(Improvement *improvement);

static void next_stage(void *design) {
    Improvement *improvement = design;
    improvement->stage++;
    begin_stage(improvement);
}

static int scaled(const Improvement *improvement, int usual) {
    double effort = (double)improvement->study->plan.battles / ST_USUAL_IMPROVE_BATTLES;
    return (int)(usual * clamp(sqrt(effort), 0.1, 4));
}

// Each race has dice that no other has, so that nothing is fitted to one run of luck.
static Race *new_race(Improvement *improvement, const Playbook *playbook, const RivalPool *pool) {
    Study *study = improvement->study;
    arena_free(&study->scratch);
    uint64_t seed = hash_add(study->plan.seed, ++improvement->races) >> 16;
    improvement->race = race_start(study, playbook, improvement->learner->side, pool, seed);
    return &improvement->race;
}

// ---- Climbing: races of changes, each of whose winners is kept
// -----------------------------------

static void climb(void *design);

static void gather_clues(Learner *learner, const Entrant *entrant) {
    for (int i = 0; i < entrant->fought && learner->clue_count < MOST_CLUES; i++) {
        const BoutResult *result = &entrant->results[i];
        if (is_fault(result->clue.kind) ||
            (result->clue.kind != HOLE_KIND_COUNT && result->points < POINTS_A_WIN))
            learner->clues[learner->clue_count++] = result->clue;
    }
}

// True if there was a winner.
static bool close_race(Improvement *improvement) {
    const Race *race = &improvement->race;
    Learner *learner = improvement->learner;
    const Entrant *winner = race_winner(race);
    learner->clue_count = learner->hopeful_count = 0;
    gather_clues(learner, winner ? winner : &race->holder);
    for (int i = 0; i < race->count && learner->hopeful_count < MOST_HOPEFULS; i++) {
        const Entrant *entrant = race->entrants[i];
        if (entrant != winner && entrant->fought >= BATTLES_OF_A_HOPEFUL &&
            race_leads(race, entrant, 0.7))
            learner->hopefuls[learner->hopeful_count++] = entrant->edit;
    }
    if (winner) learner->playbook = playbook_copy(&winner->playbook, &improvement->study->arena);
    return winner != NULL;
}

// An opponent that has all the rules that it may have gives one up for a new one.
static void enter(Improvement *improvement, Edit edit) {
    Learner *learner = improvement->learner;
    int rules = playbook_rule_count(&learner->playbook);
    if (edit.in && !edit.in->is_deployment && !edit.out &&
        rules >= learner->most_rules + SPARE_RULES) {
        edit.out = playbook_rule(&learner->playbook, draw_lot(&learner->book, rules - 1));
        if (edit.out->is_kept) return;
    }
    improvement->tried += race_enter_edit(&improvement->race, edit) != NULL;
}

// Those that came near to winning may be as good beside the winner, so they race again.
static void run_race(void *design) {
    Improvement *improvement = design;
    Learner *learner = improvement->learner;
    bool is_hurried = improvement->study->is_hurried;
    if (!is_hurried && race_next_round(&improvement->race)) {
        bouts_then(improvement->study, run_race);
    } else if (!is_hurried && close_race(improvement) && learner->hopeful_count > 0) {
        new_race(improvement, &learner->playbook, &learner->pool)->round = ROUNDS_BEFORE_HOPE;
        for (int i = 0; i < learner->hopeful_count; i++) enter(improvement, learner->hopefuls[i]);
        bouts_then(improvement->study, run_race);
    } else {
        bouts_then(improvement->study, climb);
    }
}

static void enter_ideas(Improvement *improvement) {
    Learner *learner = improvement->learner;
    Phrasebook *book = &learner->book;
    int field = scaled(improvement, USUAL_FIELD);
    Arena *arena = &improvement->study->arena;
    for (int i = 0; i < learner->hopeful_count; i++) enter(improvement, learner->hopefuls[i]);
    for (int i = 0; learner->hopeful_count > 0 && i < field / 4; i++) {
        Edit edit = learner->hopefuls[i % learner->hopeful_count];
        if (idea_vary(&edit, book, &learner->playbook, arena)) enter(improvement, edit);
    }
    for (int i = 0; i < field * LOTS_AN_ENTRANT && improvement->race.count < field; i++) {
        bool mends = learner->clue_count > 0 && draw_lot(book, 4) == 0;
        const Clue *clue = mends ? &learner->clues[draw_lot(book, learner->clue_count)] : NULL;
        Edit edit;
        if (idea_draw(&edit, book, &learner->playbook, clue, arena)) enter(improvement, edit);
    }
}

static void finish_reply(Improvement *improvement) {
    Study *study = improvement->study;
    Learner *reply = &improvement->reply;
    reply->playbook.title = "a best reply";
    const Program *program =
        playbook_load(&reply->playbook, study->setup->scenario, reply->side, &study->arena);
    pool_add(&improvement->own.pool, study, player_of(program), reply->side);
    improvement->replies++;
}

static bool has_time(const Improvement *improvement) {
    const Study *study = improvement->study;
    return !improvement->study->is_hurried &&
           (double)study_battles(study) <
               STAGES[improvement->stage].until * (double)study->plan.battles;
}

static void climb(void *design) {
    Improvement *improvement = design;
    Learner *learner = improvement->learner;
    Race *race = new_race(improvement, &learner->playbook, &learner->pool);
    if (has_time(improvement)) enter_ideas(improvement);
    if (race->count > 0) {
        run_race(improvement);
        return;
    }
    if (learner == &improvement->reply) finish_reply(improvement);
    bouts_then(improvement->study, next_stage);
}

static void heed_general(void *design) {
    Improvement *improvement = design;
    gather_clues(improvement->learner, &improvement->race.holder);
    climb(improvement);
}

static void ask_general(Improvement *improvement) {
    Race *race = new_race(improvement, &improvement->own.playbook, &improvement->own.pool);
    race->scrutiny = SEEK_BETTER_ORDER;
    improvement->own.clue_count = 0;
    race_fight(race, &race->holder, scaled(improvement, ORDERS_PUT_TO_GENERAL));
    bouts_then(improvement->study, heed_general);
}

// A rival is improved against the opponent as it now stands, and then joins the pool.
static void start_reply(Improvement *improvement) {
    Study *study = improvement->study;
    const Scenario *scenario = study->setup->scenario;
    Side side = improvement->own.side;
    Side enemy = other_side(side);
    Learner *reply = improvement->learner = &improvement->reply;
    *reply = (Learner){
        .side = enemy,
        .playbook = rivals_doctrine(study, enemy, improvement->replies),
        .most_rules = MAX_RULES,
        .book = phrasebook_make(scenario, enemy, improvement->own.book.lots, &study->arena)};
    const Program *own = playbook_load(&improvement->own.playbook, scenario, side, &study->arena);
    pool_add(&reply->pool, study, player_of(own), side);
    climb(improvement);
}

// ---- Pruning: the lines are left out one at a time, from the last, until all have earned their
// place

static void try_next_line(void *design);

// The author's own deployment counts as no rule, and a person needs it to set the table up.
static bool may_go(const PlaybookLine *line, const Playbook *playbook) {
    return !line->is_kept && !(line->is_deployment && !line->why) &&
           playbook_find(playbook, &SAFETY_NET) != playbook_find(playbook, line);
}

static int battles_to_try_line(const Improvement *improvement) {
    bool is_thorough = STAGES[improvement->stage].task == WEIGH && !improvement->study->is_hurried;
    return scaled(improvement, is_thorough ? BATTLES_TO_WEIGH : BATTLES_TO_PRUNE);
}

// Before the end, a line that does no harm may stay while there is room. Later changes can build
// on it.
static bool earns_place(const Improvement *improvement, Gain without) {
    const Learner *own = &improvement->own;
    if (without.holes >= LEAST_FAULTS_SPARED) return true;
    if (without.holes <= -LEAST_FAULTS_SPARED && without.merit > 0) return false;
    if (STAGES[improvement->stage].task == WEIGH)
        return estimate_score_difference(&without.points).mean <= -LEAST_WORTH;
    bool has_room = playbook_rule_count(&own->playbook) < own->most_rules;
    return without.changes_battle && without.merit < (has_room ? without.error : 0);
}

static void judge_line(void *design) {
    Improvement *improvement = design;
    Race *race = &improvement->race;
    Entrant *without = race->entrants[0];
    Gain gain = race_gain(race, without);
    bool is_optional = may_go(without->edit.out, &race->holder.playbook);
    if (is_optional && fabs(gain.merit) < DOUBT * gain.error && !improvement->study->is_hurried &&
        without->fought < battles_to_try_line(improvement) << MOST_DOUBLINGS) {
        race_fight(race, without, 2 * without->fought);
        bouts_then(improvement->study, judge_line);
        return;
    }
    Differences *worth = &improvement->worths[improvement->pruning];
    for (int i = 0; i < without->fought; i++)
        differences_add(worth, without->results[i].points, race->holder.results[i].points);
    if (is_optional && !earns_place(improvement, gain)) {
        // The same battles show the same, so only a removal that changed some casts doubt on the
        // rest.
        bool starts_again = STAGES[improvement->stage].task == WEIGH && gain.changes_battle;
        improvement->unpruned = starts_again ? 0 : improvement->unpruned - 1;
        memmove(worth, worth + 1,
                (size_t)(without->playbook.count - improvement->pruning) * sizeof *worth);
        race->holder = *without;
        improvement->own.playbook = playbook_copy(&without->playbook, &improvement->study->arena);
    }
    try_next_line(improvement);
}

// Takes out the rule that is worth least, if there are too many.
static bool cut_to_length(Improvement *improvement) {
    Learner *own = &improvement->own;
    if (playbook_rule_count(&own->playbook) <= own->most_rules) return false;
    int worst = -1;
    for (int i = 0; i < own->playbook.count; i++)
        if (!own->playbook.lines[i]->is_deployment &&
            may_go(own->playbook.lines[i], &own->playbook) &&
            (worst < 0 || estimate_score_difference(&improvement->worths[i]).mean <
                              estimate_score_difference(&improvement->worths[worst]).mean))
            worst = i;
    Playbook shorter;
    Study *study = improvement->study;
    if (worst < 0 ||
        !playbook_edit(&own->playbook, (Edit){.out = own->playbook.lines[worst]}, &shorter,
                       &study->arena) ||
        !playbook_load(&shorter, study->setup->scenario, own->side, &study->scratch))
        return false;
    own->playbook = shorter;
    return true;
}

static void try_next_line(void *design) {
    Improvement *improvement = design;
    const Playbook *playbook = &improvement->own.playbook;
    Race *race = &improvement->race;
    bool is_last = STAGES[improvement->stage].task == WEIGH;
    while (improvement->unpruned++ < playbook->count &&
           (is_last || !improvement->study->is_hurried)) {
        improvement->pruning = (improvement->pruning + playbook->count - 1) % playbook->count;
        const PlaybookLine *line = playbook->lines[improvement->pruning];
        improvement->worths[improvement->pruning] = (Differences){0};
        race_clear(race);
        if (!(is_last || may_go(line, playbook)) || !race_enter_edit(race, (Edit){.out = line}))
            continue;
        race_fight(race, race->entrants[0], battles_to_try_line(improvement));
        bouts_then(improvement->study, judge_line);
        return;
    }
    if (is_last && cut_to_length(improvement))
        begin_stage(improvement);
    else
        bouts_then(improvement->study, next_stage);
}

// A restraint binds wherever it stands, but a reader expects it at the top.
static void put_restraints_first(Improvement *improvement) {
    Study *study = improvement->study;
    Playbook *playbook = &improvement->own.playbook;
    const Program *program =
        playbook_load(playbook, study->setup->scenario, improvement->own.side, &study->scratch);
    for (int rule = 0, top = 0; rule < program->rule_count; rule++) {
        const PlaybookLine *line = playbook_rule(playbook, rule);
        if (program->rules[rule].clause_count > 0 || line->is_kept) continue;
        Edit edit = {.out = line, .in = line, .before = playbook_rule(playbook, top++)};
        (void)playbook_edit(playbook, edit, playbook, &study->arena);
    }
}

static void start_pruning(Improvement *improvement) {
    put_restraints_first(improvement);
    const Playbook *playbook = &improvement->own.playbook;
    (void)new_race(improvement, playbook, &improvement->own.pool);
    improvement->worths = ARENA_NEW(&improvement->study->arena, Differences, playbook->count);
    improvement->pruning = improvement->unpruned = 0;
    try_next_line(improvement);
}

// ---- Judging: the original and the result meet rivals and dice that the search never used -------

static void finish(void *design) {
    Improvement *improvement = design;
    const Race *race = &improvement->race;
    const Entrant *result = race->entrants[0];
    const Side winners[POINTS_A_WIN + 1] = {other_side(race->side), NO_SIDE, race->side};
    for (int i = 0; i < result->fought; i++) {
        improvement->before.wins[winners[race->holder.results[i].points]]++;
        improvement->after.wins[winners[result->results[i].points]]++;
    }
    improvement->gain = race_gain(race, result).points;
    improvement->is_finished = true;
}

static void judge(Improvement *improvement) {
    Race *race = new_race(improvement, &improvement->original, &improvement->judges);
    race->scrutiny = SEEK_NOTHING;
    int battles = scaled(improvement, BATTLES_TO_JUDGE) / (improvement->study->is_hurried ? 3 : 1);
    race_fight(race, race_enter(race, &improvement->own.playbook), battles);
    bouts_then(improvement->study, finish);
}

static void begin_stage(Improvement *improvement) {
    Task task = STAGES[improvement->stage].task;
    improvement->learner = &improvement->own;
    if (task == JUDGE)
        judge(improvement);
    else if (task == PRUNE || task == WEIGH)
        start_pruning(improvement);
    else if (!has_time(improvement))
        bouts_then(improvement->study, next_stage);
    else if (task == REPLY)
        start_reply(improvement);
    else
        ask_general(improvement);
}

void improvement_start(void *improvement) { begin_stage(improvement); }
