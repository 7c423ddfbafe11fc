// What every reader of a clause needs: its words, its parties and its places.
#include "language/syntax/sayings.h"

#include <string.h>

#define JOINING_WORDS                                                                              \
    ",|:|;|-|(|)|is|has|do|it|to|of|in|at|by|for|from|with|as|and|then|all|each|may|"              \
    "atonce|there"

const Idea *hear(Saying *saying, const char *pattern) {
    int taken = ideas_fit(pattern, saying->at, saying->end);
    if (taken < 0) return NULL;
    saying->at += taken;
    return saying->at - (taken > 0);
}

// `Light Mounted units`, `Cavalry, Warband and Skirmishers`.
static const char *hear_types(Saying *saying) {
    const char *types = NULL;
    for (const char *joint = ""; comes(saying, "TYPE"); joint = " or ") {
        types = SAY(saying, "%s%s%s", types ? types : "", joint, saying->at++->text);
        while (comes(saying, "TYPE") && strcmp(saying->at->text, saying->at[-1].text) != 0 &&
               saying->at[-1].term && saying->at[-1].term->kind == TERM_KEYWORD)
            types = SAY(saying, "%s %s", types, saying->at++->text);
        while (comes(saying, "TYPE") && !strcmp(saying->at->text, saying->at[-1].text))
            saying->at++;
        hear(saying, "unit");
        bool is_list = comes(saying, ",? and|or TYPE") ||
                       comes(saying, ", TYPE unit? ,? and|or TYPE") ||
                       comes(saying, ", TYPE , TYPE ,? and|or");
        if (!is_list) break;
        hear(saying, ",? and|or?");
    }
    return types;
}

static void hear_allegiance(Saying *saying, Party *party) {
    for (const Idea *idea; (idea = hear(saying, "SIDE|enemy|friend|other|others"));) {
        if (idea_is(idea, "SIDE")) party->side = idea->text;
        party->is_enemy |= idea_is(idea, "enemy");
        party->is_friend |= idea_is(idea, "friend");
        party->is_the_rest |= idea_is(idea, "other|others");
        if (idea_is(idea, "SIDE")) hear(saying, "side");
    }
}

bool hear_party(Saying *saying, Party *party) {
    Saying ahead = *saying;
    Party found = {.is_named = true};
    hear(&ahead, "all|each of?");
    const Idea *start = ahead.at;
    hear_allegiance(&ahead, &found);
    if (hear(&ahead, "general")) found.name = "a friendly general";
    if (comes(&ahead, "NAME")) found.name = ahead.at++->text;
    while (comes(&ahead, "unit of? unit|TYPE")) hear(&ahead, "unit of?");
    hear(&ahead, "unit");
    found.types = hear_types(&ahead);
    if (ahead.at == start || (ahead.at == start + 1 && idea_is(start, "other"))) return false;
    if (hear(&ahead, "of SIDE")) found.side = ahead.at[-1].text;
    hear(&ahead, "of|in either|both|each|all side");
    if (comes(&ahead, ",|(? except|but TYPE") && !comes(&ahead, ",? but TYPE may|must|get|move")) {
        hear(&ahead, ",|(? except|but");
        found.except = hear_types(&ahead);
        hear(&ahead, ")");
    }
    *party = found;
    saying->at = ahead.at;
    return true;
}

static const TerrainKind *kind_of(const Saying *saying, const Idea *place, int *id) {
    if (!place->term) return NULL;
    const Scenario *scenario = saying->rules->book->scenario;
    *id = place->term->id;
    if (place->term->kind == TERM_PLACE) {
        if (scenario->places[*id].role != PLACE_TERRAIN) return NULL;
        *id = scenario->places[*id].kind;
    }
    return &saying->rules->terrain_kinds[*id];
}

// In a house rule, `the wood` is any wood.
static const char *say_place(const Saying *saying, const Idea *idea) {
    const char *name = idea->text;
    if (!strncmp(name, "the ", 4) || (idea->term && idea->term->kind == TERM_PLACE)) return name;
    if (saying->document->kind == FILE_SCENARIO && idea->is_definite)
        return SAY(saying, "the %s", name);
    return name[strlen(name) - 1] == 's' ? name : SAY(saying, "a %s", name);
}

bool hear_places(Saying *saying, Circumstance *place, const char *joint) {
    *place = (Circumstance){IS_PLACED, .idea = saying->at, .text = ""};
    for (const Idea *idea; (idea = hear(saying, "PLACE"));) {
        int id = 0;
        if (kind_of(saying, idea, &id)) place->ground |= 1U << id;
        bool has_more = comes(saying, ",|and|or and|or? in|at|into|through? PLACE");
        place->text = SAY(saying, "%s%s%s", place->text,
                          !*place->text ? ""
                          : has_more    ? ", "
                                        : joint,
                          say_place(saying, idea));
        if (!has_more) return true;
        hear(saying, ",|and|or and|or? in|at|into|through?");
    }
    return false;
}

const Idea *find_left(const Saying *saying, const char *words) {
    for (int i = 0; i < saying->rest_count; i++)
        if (idea_is(saying->rest[i], words)) return saying->rest[i];
    return NULL;
}

const Idea *pull(Saying *saying, const char *words) {
    const Idea *found = find_left(saying, words);
    int kept = 0;
    for (int i = 0; i < saying->rest_count; i++)
        if (saying->rest[i] != found) saying->rest[kept++] = saying->rest[i];
    saying->rest_count = kept;
    return found;
}

bool pull_all(Saying *saying, const char *words) {
    bool any = false;
    while (pull(saying, words)) any = true;
    return any;
}

void keep_all(Saying *saying) {
    while (saying->at < saying->end) saying->rest[saying->rest_count++] = saying->at++;
}

bool is_spent(const Saying *saying, const char *others) {
    for (int i = 0; i < saying->rest_count; i++)
        if (!idea_is(saying->rest[i], JOINING_WORDS) && !idea_is(saying->rest[i], others))
            return false;
    return !saying->is_muddled && !saying->score && !*saying->each && !saying->affected &&
           !saying->mourned;
}

Circumstance *find_circumstance(Saying *saying, CircumstanceKind kind) {
    for (int i = 0; i < saying->circumstance_count; i++)
        if (saying->circumstances[i].kind == kind) return &saying->circumstances[i];
    return NULL;
}

// One of several that `or` joins cannot be taken alone.
void drop_circumstance(Saying *saying, const Circumstance *circumstance) {
    Circumstance *end = saying->circumstances + --saying->circumstance_count;
    Circumstance *at = saying->circumstances + (circumstance - saying->circumstances);
    saying->is_muddled |= at->is_alternative || (at < end && at[1].is_alternative);
    memmove(at, at + 1, (size_t)(end - at) * sizeof *at);
}

Circumstance *add_circumstance(Saying *saying, Circumstance circumstance) {
    saying->is_muddled |= saying->circumstance_count == MOST_CIRCUMSTANCES;
    saying->circumstance_count += saying->circumstance_count < MOST_CIRCUMSTANCES;
    circumstance.is_shared =
        saying->rest_count == 0 || (saying->rest_count == 1 && idea_is(saying->rest[0], ",|:"));
    Circumstance *added = &saying->circumstances[saying->circumstance_count - 1];
    *added = circumstance;
    return added;
}

const char *say_bound(const Saying *saying, const Idea *figure, const char *usual) {
    static const char *const BOUNDS[] = {"less than ", "at most ", NULL, "at least ", "more than "};
    return SAY(saying, "%s%s", figure->comparison == EXACTLY ? usual : BOUNDS[figure->comparison],
               figure->text);
}

const char *say_length(const Saying *saying, const Idea *figure) {
    Measure measure = saying->rules ? saying->rules->measure : IN_INCHES;
    if (idea_is(figure, "LENGTH")) return figure->text;
    return SAY(saying, "%s%s", figure->text,
               measure == IN_INCHES        ? "\""
               : measure == IN_CENTIMETRES ? "cm"
                                           : "mm");
}
