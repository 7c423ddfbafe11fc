#include "api/generate.h"

#include "api/common.h"
#include "api/finder.h"
#include "generate/generator.h"
#include "language/syntax/library.h"
#include "language/syntax/words.h"
#include "present/json/json.h"

#include <stdlib.h>

#define EXTENSION ".kind"

static StGenerateQuery keep_query(const StGenerateQuery *query, Arena *arena) {
    StGenerateQuery kept = *query;
    StChoice *choice = &kept.choice;
    const char **houses = ARENA_NEW(arena, const char *, choice->house_count);
    for (int i = 0; i < choice->house_count; i++) houses[i] = arena_keep(arena, choice->houses[i]);
    choice->houses = houses;
    for (Side side = RED; side < SIDE_COUNT; side++)
        if (!choice->players[side]) choice->players[side] = DEFAULT_OPPONENT;
    const char **strings[] = {&choice->name,         &choice->armies[RED],   &choice->armies[BLUE],
                              &choice->players[RED], &choice->players[BLUE], &kept.kind,
                              &kept.table,           &kept.terrain,          &kept.troops[RED],
                              &kept.troops[BLUE],    &kept.troops[NO_SIDE]};
    for (size_t i = 0; i < sizeof strings / sizeof *strings; i++)
        *strings[i] = arena_keep(arena, *strings[i]);
    if (kept.red_score == 0) kept.red_score = 50;
    return kept;
}

bool is_kind_path(const char *path) {
    const char *name = path && strrchr(path, '/') ? strrchr(path, '/') : path;
    const char *extension = name ? strstr(name, EXTENSION) : NULL;
    return extension && (!strcmp(extension, EXTENSION) || !strcmp(extension, EXTENSION ".txt"));
}

// `crossing`, from `library/kinds/crossing.kind`.
static void write_kind_name(Text *text, const char *path) {
    const char *name = strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
    text_add_bytes(text, name, strcspn(name, "."));
}

// The user's own comes before the library's.
static bool find_kinds(Generator *generator, const StFiles *files, Text *why) {
    Arena *arena = &generator->arena;
    const char *name = generator->brief.query.kind;
    Source *kinds = NULL;
    if (name && files) {
        text_format(why, "%s%s", name, is_kind_path(name) ? "" : EXTENSION);
        const char *path = arena_take(arena, why);
        StFile file = files->read(files->context, path, true);
        if (file.problem || file.size > MAX_FILE_BYTES) {
            text_format(why, "Cannot read %s: %s.", path,
                        file.problem ? file.problem : "it is too large");
            return false;
        }
        if (file.size > 0)
            *ARENA_PUSH(arena, kinds, generator->kind_count) =
                (Source){path, arena_string(arena, file.bytes, file.size), file.size};
    }
    Text known = {0};
    for (const LibraryFile *file = LIBRARY_KINDS + 1; file->name && !(name && kinds); file++) {
        text_format(&known, "%s%s", known.length ? ", " : "", file->name);
        if (!name || !strcmp(word_folded(name, strlen(name)).letters, file->name))
            *ARENA_PUSH(arena, kinds, generator->kind_count) = file->source;
    }
    if (!kinds)
        text_format(why, "There is no kind of task `%s`. The library has: %s.", name,
                    text_string(&known));
    text_free(&known);
    return (generator->kinds = kinds) != NULL;
}

char *examine_kind(const StFiles *files, const char *path, char **problem) {
    Generator generator = {.brief.query.kind = path};
    Text why = {0};
    bool sound = find_kinds(&generator, files, &why) && generator_open(&generator, &why);
    arena_free(&generator.arena);
    return conclude_with(sound, &(Text){0}, &why, problem);
}

// An opponent is only fetched here. It is loaded with each draft.
static bool fetch_players(const StChoice *choice, Resolver resolver, Text *why) {
    for (Side side = RED; side < SIDE_COUNT; side++) {
        if (strcmp(choice->players[side], HUMAN) == 0) {
            text_add(why,
                     "A scenario is playtested between two opponents, so neither can be `human`.");
            return false;
        }
        if (resolver.find(resolver.context, choice->players[side], FILE_OPPONENT, NULL,
                          &(Source){0}, why) == SOURCE_UNREADABLE)
            return false;
    }
    return true;
}

StGenerator *st_generator_new(const StFiles *files, const StGenerateQuery *query, char **problem) {
    if (!query->choice.name) return fail_call(problem, "Say which rules the scenario is for.");
    Generator *generator = calloc(1, sizeof *generator);
    if (!generator) abort();
    Arena *arena = &generator->arena;
    Finder finder = {.files = files, .arena = arena};
    Diagnostics diagnostics = {.arena = arena};
    Loader loader = {arena, finder_resolver(&finder), &diagnostics, false};
    StGenerateQuery kept = keep_query(query, arena);
    Text why = {0};
    bool opened = brief_settle(&generator->brief, &kept, &loader) &&
                  fetch_players(&kept.choice, loader.resolver, &why) &&
                  find_kinds(generator, files, &why) && generator_open(generator, &why);
    generator->sources = finder.sources;
    diagnostics_write(&diagnostics, &why);
    if (conclude(opened, &why, problem)) return generator;
    generator_free(generator);
    return NULL;
}

void st_generator_free(StGenerator *generator) { generator_free(generator); }
bool st_generator_step(StGenerator *generator) { return generator_step(generator); }
StStudy *st_generator_next(StGenerator *generator) { return generator_next(generator); }

static int per_cent(double share) { return (int)(100 * share + 0.5); }

char *st_generator_progress(const StGenerator *generator) {
    Text text = {0};
    text_format(&text, "Playtesting draft %d", generator->drafts + !generator->drafts);
    if (generator->best.candidate.outline)
        text_format(&text, ", after %d battles. In the best so far Red scores %d%%.",
                    (int)generator->battles,
                    per_cent(estimate_score(&generator->best.balance.outcomes, RED).mean));
    return hand_over(&text);
}

static void write_balance(Text *text, const Generator *generator) {
    const StGenerateQuery *query = &generator->brief.query;
    const Balance *balance = &generator->best.balance;
    Estimate score = estimate_score(&balance->outcomes, RED);
    uint64_t battles = outcomes_count(&balance->outcomes);
    text_format(text,
                "Red scored %d%% (%d%% to %d%%) in %d battles, with %s leading Red and %s leading "
                "Blue. %d%% were drawn.",
                per_cent(score.mean), per_cent(score.low), per_cent(score.high), (int)battles,
                query->choice.players[RED], query->choice.players[BLUE],
                per_cent(share_of(balance->outcomes.wins[NO_SIDE], battles)));
    if (query->red_score != 50) text_format(text, " The aim was %d%%.", query->red_score);
    if (fabs(balance->excess) > 0.1) text_add(text, " No fairer draft was found.");
    if (balance->flaws > 0.1) text_add(text, " These opponents make little of it.");
}

char *st_generator_show(const StGenerator *generator, StFormat format, char **problem) {
    const Trial *best = &generator->best;
    if (!best->candidate.outline && generator->problem.length)
        return fail_call(problem, "No draft could be played. This was wrong with the last:\n%s",
                         text_string(&generator->problem));
    if (!best->candidate.outline)
        return fail_call(problem, "The places that this task needs do not fit on the table, or are "
                                  "not among the terrain that was given.");
    Text kind = {0}, balance = {0}, remarks = {0}, file = {0}, line = {0};
    write_kind_name(&kind, best->candidate.outline->kind.path);
    write_balance(&balance, generator);
    text_format(
        &remarks, "Source: Generated from seed %llu, as a task of the kind \"%s\".\nNote: %s\n",
        (unsigned long long)generator->brief.query.seed, text_string(&kind), text_string(&balance));
    candidate_write(&file, &best->candidate, &generator->brief, text_string(&remarks));
    if (format == ST_JSON) {
        const Outcomes *outcomes = &best->balance.outcomes;
        Json json = json_start_line(&line);
        json_string(&json, "kind", text_string(&kind));
        json_string(&json, "balance", text_string(&balance));
        json_number(&json, "red_score", estimate_score(outcomes, RED).mean);
        json_number(&json, "drawn", share_of(outcomes->wins[NO_SIDE], outcomes_count(outcomes)));
        json_integer(&json, "battles", (int64_t)outcomes_count(outcomes));
        json_integer(&json, "drafts", generator->drafts);
        json_string(&json, "scenario", text_string(&file));
        json_end_line(&json);
    }
    char *shown = hand_over(format == ST_JSON ? &line : &file);
    text_free(&kind), text_free(&balance), text_free(&remarks), text_free(&file);
    return shown;
}
