#include "study/improve/improve.h"

#include "language/load.h"
#include "language/opponents/home.h"
#include "study/improve/rivals.h"
#include "study/improve/stages.h"
#include "study/ladder.h"

#include <string.h>

const Method IMPROVEMENT = {"improvement", bouts_open_worker, bouts_fight, NULL, false};

static bool read_original(Improvement *improvement, Loader *loader, const char *name,
                          Text *problem) {
    Player player;
    const Scenario *scenario = improvement->study->setup->scenario;
    if (!player_load(&player, loader, name, scenario, improvement->own.side)) return false;
    if (player.kind != PLAYER_PROGRAM) {
        text_format(problem,
                    "`%s` has no rules to improve. Name an opponent that is written as sentences, "
                    "or none to start from nothing.",
                    name);
        return false;
    }
    improvement->original = playbook_read(loader, name, player.program);
    return true;
}

static bool keep_rule(Playbook *playbook, int number, Arena *arena, Text *problem) {
    for (int i = 0; i < playbook->count; i++) {
        if (playbook->lines[i]->number != number) continue;
        PlaybookLine *kept = arena_copy(arena, playbook->lines[i], 1, sizeof *kept);
        kept->is_kept = true;
        playbook->lines[i] = kept;
        return true;
    }
    text_format(problem, "%s has no rule %d to keep.", playbook->title, number);
    return false;
}

// A deployment that was for the opponent's own scenario is only a wish, which does nothing here.
static bool drop_foreign_deployment(Playbook *playbook, const Scenario *scenario, Side side,
                                    Arena *arena) {
    for (int i = 0; !playbook_load(playbook, scenario, side, arena); i++) {
        if (!playbook->lines[0]->is_deployment) return false;
        (void)playbook_edit(playbook, (Edit){.out = playbook->lines[0]}, playbook, arena);
    }
    return true;
}

// An opponent for any rules speaks of its chance to charge. Where nobody rolls to, that only
// puzzles.
static void speak_plainly(Improvement *improvement, const PlaybookLine *line) {
    static const char START[] = "that it has a ";
    static const char END[] = "% chance to charge";
    Study *study = improvement->study;
    const char *start = strstr(line->text, START);
    if (!start || line->is_kept || rules_roll_to_charge(study->setup->scenario->rules)) return;
    const char *end = start + strlen(START);
    end += strspn(end, "0123456789");
    if (strncmp(end, END, strlen(END)) != 0) return;
    Text text = {0};
    text_format(&text, "%.*sthat it can reach this move%s", (int)(start - line->text), line->text,
                end + strlen(END));
    PlaybookLine *plain = arena_copy(&study->arena, line, 1, sizeof *line);
    plain->text = arena_take(&study->arena, &text);
    (void)search_edit(improvement, (Edit){.out = line, .in = plain, .before = line});
}

static bool start_playbook(Improvement *improvement, const StImproveQuery *query, Text *problem) {
    Study *study = improvement->study;
    Learner *own = &improvement->own;
    Playbook *original = &improvement->original;
    if (!drop_foreign_deployment(original, study->setup->scenario, own->side, &study->arena)) {
        text_format(problem, "%s cannot be written out as one file.", original->title);
        return false;
    }
    own->playbook = playbook_copy(original, &study->arena);
    for (int i = 0; i < query->keep_count; i++)
        if (!keep_rule(&own->playbook, query->keep[i], &study->arena, problem)) return false;
    for (int i = 0; i < own->playbook.count; i++)
        speak_plainly(improvement, own->playbook.lines[i]);
    int kept = 0;
    for (int i = 0; i < own->playbook.count; i++) kept += own->playbook.lines[i]->is_kept;
    own->most_rules =
        kept < MOST_RULES_IN_A_RESULT ? MOST_RULES_IN_A_RESULT : playbook_rule_count(original);
    const PlaybookLine *last = own->playbook.lines[own->playbook.count - 1];
    bool has_own_net = last->is_kept && strncmp(last->text, "Otherwise", strlen("Otherwise")) == 0;
    if (kept < own->most_rules && !has_own_net)
        (void)search_edit(improvement, (Edit){.in = &SAFETY_NET});
    return true;
}

static bool gather_rivals(Improvement *improvement, Loader *loader, const char *against) {
    Study *study = improvement->study;
    Side enemy = other_side(improvement->own.side);
    improvement->own.pool = rivals_for_training(study, enemy);
    improvement->judges = rivals_for_judging(study, enemy);
    if (!against) return true;
    Player player;
    if (!player_load(&player, loader, arena_keep(&study->arena, against), study->setup->scenario,
                     enemy))
        return false;
    pool_add(&improvement->own.pool, study, player, enemy);
    // A rival that has been trained against can be no judge.
    RivalPool *judges = &improvement->judges;
    for (int i = judges->count - 1; i > 0; i--)
        if (strcmp(judges->fighters[i].player.name, player.name) == 0)
            judges->fighters[i] = judges->fighters[--judges->count];
    return true;
}

static bool plan(Improvement *improvement, const StImproveQuery *query, Loader *loader,
                 Text *problem) {
    Study *study = improvement->study;
    Arena *arena = &study->arena;
    const char *opponent = query->opponent;
    StChoice choice = query->choice;
    if (!choice.name && opponent) choice.name = home_scenario(loader, opponent);
    if (!choice.name) {
        if (loader->diagnostics->count == 0)
            text_add(problem, "Say which scenario the opponent is to be improved for.");
        return false;
    }
    if (!study_load_table(study, &choice, loader->resolver, problem)) return false;
    const Scenario *scenario = study->setup->scenario;
    Side side = (Side)query->side;
    if (side == NO_SIDE) side = opponent ? home_side(loader, opponent, scenario) : RED;
    improvement->own.side = side;
    improvement->own.book = phrasebook_make(scenario, side, study->plan.seed, arena);
    improvement->home = arena_keep(arena, query->home ? query->home : choice.name);
    improvement->original = playbook_of_nothing(arena);
    return (!opponent || read_original(improvement, loader, opponent, problem)) &&
           start_playbook(improvement, query, problem) &&
           gather_rivals(improvement, loader, query->against);
}

bool improvement_plan(Study *study, const StImproveQuery *query, Resolver resolver, Text *problem) {
    Improvement *improvement = ARENA_NEW(&study->arena, Improvement, 1);
    improvement->study = study;
    Diagnostics diagnostics = {.arena = &study->arena};
    if (!plan(improvement, query, &(Loader){&study->arena, resolver, &diagnostics, false},
              problem)) {
        if (problem->length == 0) diagnostics_write(&diagnostics, problem);
        return false;
    }
    Text start = {0};
    playbook_write(&start, &improvement->own.playbook);
    study_include_text(study, arena_take(&study->arena, &start));
    study_include_text(study, side_word(improvement->own.side));
    study_include_text(study, query->against);
    bouts_open(study, improvement, stages_start);
    return true;
}
