#include "study/improve/climb.h"

#include "study/improve/ideas.h"
#include "study/improve/rivals.h"

// The changes in a race. Most lots come to nothing only where a scenario leaves little to say.
enum { USUAL_FIELD = 120, LOTS_AN_ENTRANT = 20 };

// While it climbs, an opponent may have so many more rules than it can end with.
enum { SPARE_RULES = 3 };

// The general's opinion of one order costs as much as some hundred battles.
enum { ORDERS_PUT_TO_GENERAL = 12 };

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
        search_new_race(improvement, &learner->playbook, &learner->pool)->round =
            ROUNDS_BEFORE_HOPE;
        for (int i = 0; i < learner->hopeful_count; i++) enter(improvement, learner->hopefuls[i]);
        bouts_then(improvement->study, run_race);
    } else {
        bouts_then(improvement->study, climb);
    }
}

static void enter_ideas(Improvement *improvement) {
    Learner *learner = improvement->learner;
    Phrasebook *book = &learner->book;
    int field = search_scaled(improvement, USUAL_FIELD);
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

bool climb_has_time(const Improvement *improvement) {
    const Study *study = improvement->study;
    return !improvement->study->is_hurried &&
           (double)study_battles(study) < improvement->until * (double)study->plan.battles;
}

static void climb(void *design) {
    Improvement *improvement = design;
    Learner *learner = improvement->learner;
    Race *race = search_new_race(improvement, &learner->playbook, &learner->pool);
    if (climb_has_time(improvement)) enter_ideas(improvement);
    if (race->count > 0) {
        run_race(improvement);
        return;
    }
    if (learner == &improvement->reply) finish_reply(improvement);
    bouts_then(improvement->study, improvement->next_stage);
}

static void heed_general(void *design) {
    Improvement *improvement = design;
    gather_clues(improvement->learner, &improvement->race.holder);
    climb(improvement);
}

void climb_own(Improvement *improvement) {
    Race *race = search_new_race(improvement, &improvement->own.playbook, &improvement->own.pool);
    race->scrutiny = SEEK_BETTER_ORDER;
    improvement->own.clue_count = 0;
    race_fight(race, &race->holder, search_scaled(improvement, ORDERS_PUT_TO_GENERAL));
    bouts_then(improvement->study, heed_general);
}

void climb_reply(Improvement *improvement) {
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
