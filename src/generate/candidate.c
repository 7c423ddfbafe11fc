#include "generate/candidate.h"

enum { MAP_TRIES = 40, NAME_TRIES = 20, LINE_WIDTH = 100, LONGEST_STRETCH = 9 };

#define VICTORY_HEADING "\nVictory:"

static bool is_taken(const Map *map, const char *name) {
    for (int i = 0; i < map->count; i++)
        if (map->pieces[i].name && strncmp(map->pieces[i].name, name, strlen("Lark")) == 0)
            return true;
    return false;
}

// By the slot for its ground, such as `{hill name}`. No two names start alike.
static void name_pieces(Map *map, Outline *outline, Random *random, Arena *arena) {
    const Kind *kind = &outline->kind;
    for (Piece *piece = map->pieces; piece < map->pieces + map->count; piece++) {
        Text slot = {0}, name = {0};
        text_format(&slot, "{%s name}", ground_word(piece->ground));
        for (int i = 0; i == 0 || (i < NAME_TRIES && is_taken(map, text_string(&name))); i++) {
            text_truncate(&name, 0);
            kind_fill(kind, text_string(&slot), ARENA_NEW(arena, const char *, kind->slot_count),
                      random, arena, &name);
        }
        text_free(&slot);
        piece->name = arena_take(arena, &name);
        if (piece->wanted >= 0) outline->values[piece->wanted] = piece->name;
    }
}

bool candidate_start(Candidate *candidate, const Brief *brief, const Kind *kind, Random *random,
                     Arena *arena) {
    Outline *outline = ARENA_NEW(arena, Outline, 1);
    *candidate = (Candidate){.outline = outline, .draw.only_sample = NO_SIDE};
    outline->kind = *kind;
    outline->values = ARENA_NEW(arena, const char *, kind->slot_count);
    outline->wording = random_next(random);
    for (Side side = RED; side < SIDE_COUNT; side++)
        candidate->draw.seeds[side] = random_next(random);
    Wanted *wanted = ARENA_NEW(arena, Wanted, kind->slot_count);
    for (int i = 0; i < kind->slot_count; i++) {
        wanted[i] = kind->slots[i].place;
        if (kind->slots[i].sort != SLOT_DIAL) continue;
        candidate->settings[outline->dial_count] = 0.5;
        outline->dials[outline->dial_count++] = i;
    }
    bool has_markers = brief->country.rules->claimed && !strstr(kind->body, VICTORY_HEADING);
    bool is_made = false;
    for (int i = 0; i < MAP_TRIES && !is_made; i++) {
        Arena scratch = {0};
        Map map;
        is_made = map_make(&map, &brief->country, wanted, kind->slot_count, has_markers, random,
                           &scratch);
        if (is_made) {
            Text terrain = {0};
            name_pieces(&map, outline, random, arena);
            map_write_terrain(&terrain, &map, &brief->country);
            outline->terrain = arena_take(arena, &terrain);
        }
        arena_free(&scratch);
    }
    return is_made;
}

void candidate_adjust(Candidate *candidate, double excess, Random *random) {
    const Outline *outline = candidate->outline;
    if (outline->dial_count == 0 || random_chance(random, fabs(excess) < 0.2 ? 0.45 : 0.15)) {
        int side = random_below(random, SIDE_COUNT);
        candidate->draw.seeds[side] = random_next(random);
        return;
    }
    int dial = random_below(random, outline->dial_count);
    Side helps = outline->kind.slots[outline->dials[dial]].dial.helps;
    bool rises = helps == NO_SIDE ? random_chance(random, 0.5) : (helps == BLUE) == (excess > 0);
    double step = (0.05 + fabs(excess)) * random_between(random, 0.4, 1.2);
    candidate->settings[dial] = clamp(candidate->settings[dial] + (rises ? step : -step), 0, 1);
}

static void write_dial(Text *text, const Dial *dial, double setting, const Brief *brief,
                       const Muster *musters) {
    double value = interval_at(dial->interval, setting);
    if (dial->whole == OF_USUAL_ARMY) {
        muster_write(text, brief->forces.rules, &musters[dial->helps]);
    } else if (dial->whole == OF_DEPTH) {
        const Country *country = &brief->country;
        length_write(
            text,
            country_round(country, greatest(value * country->size.y, 1.2 * country->unit_depth)),
            country->measure);
    } else {
        // A part of an army leaves some for `the rest`. Only a short game may be made longer.
        int units = musters[dial->whole == OF_BLUE].count;
        if (dial->whole == OF_TURNS)
            value = clamp(value * brief->turns, 1, greatest(brief->turns, LONGEST_STRETCH));
        else if (dial->whole != OF_NOTHING)
            value = value > 1 ? value * units : clamp(value * units, 1, greatest(units - 1, 1));
        text_format(text, "%d", (int)(value + 0.5));
    }
}

static const char **fill_dials(const Candidate *candidate, const Brief *brief, Muster *musters,
                               Arena *arena) {
    const Outline *outline = candidate->outline;
    const Kind *kind = &outline->kind;
    double shares[SIDE_COUNT] = {1, 1};
    for (int i = 0; i < outline->dial_count; i++) {
        const Dial *dial = &kind->slots[outline->dials[i]].dial;
        if (dial->whole == OF_USUAL_ARMY)
            shares[dial->helps] = interval_at(dial->interval, candidate->settings[i]);
    }
    forces_muster(&brief->forces, candidate->draw, shares, musters);
    const char **values =
        arena_copy(arena, outline->values, (size_t)kind->slot_count, sizeof *values);
    for (int i = 0; i < outline->dial_count; i++) {
        Text value = {0};
        write_dial(&value, &kind->slots[outline->dials[i]].dial, candidate->settings[i], brief,
                   musters);
        values[outline->dials[i]] = arena_take(arena, &value);
    }
    return values;
}

// Writes `1 units deploy` as `1 unit deploys`, and starts the title with a capital.
static void write_agreeing(Text *text, const char *at) {
    static const char *const MENDS[][2] = {
        {" 1 units deploy ", " 1 unit deploys "},
        {" 1 units arrive ", " 1 unit arrives "},
        {" 1 of its units have ", " 1 of its units has "},
        {" 1 units", " 1 unit"},
        {"Scenario: the ", "Scenario: The "},
        {"Briefing: the ", "Briefing: The "},
    };
    while (*at) {
        size_t mend = 0, count = sizeof MENDS / sizeof *MENDS;
        while (mend < count && strncmp(at, MENDS[mend][0], strlen(MENDS[mend][0])) != 0) mend++;
        if (mend == count)
            text_add_char(text, *at++);
        else
            text_add(text, MENDS[mend][1]), at += strlen(MENDS[mend][0]);
    }
}

// A line of a list is broken only after one of its items.
static void write_wrapped(Text *text, const char *at) {
    for (size_t length; *at; at += length + (at[length] == '\n')) {
        size_t indent = strspn(at, " "), room = LINE_WIDTH;
        bool is_list = indent > 0;
        char parting = memchr(at, ';', strcspn(at, "\n")) ? ';' : ',';
        while (length = strcspn(at, "\n"), length > room) {
            size_t cut = room;
            while (cut > indent + 1 &&
                   (at[cut] != ' ' || (is_list && (at[cut - 1] != parting ||
                                                   (strchr(text_string(text), '(') &&
                                                    at[cut + 1] != '(' && memchr(at, '(', cut))))))
                cut--;
            if (cut <= indent + 1) break;
            text_format(text, "%.*s\n%*s", (int)cut, at, (int)indent + 2, "");
            at += cut + 1;
            room = LINE_WIDTH - indent - 2;
        }
        text_format(text, "%.*s\n", (int)length, at);
    }
}

// The heading and the map go after the kind's first paragraph, which has its title and briefing.
void candidate_write(Text *text, const Candidate *candidate, const Brief *brief,
                     const char *remarks) {
    const Outline *outline = candidate->outline;
    Arena arena = {0};
    Muster musters[SIDE_COUNT];
    Text filled = {0}, whole = {0};
    kind_fill(&outline->kind, outline->kind.body, fill_dials(candidate, brief, musters, &arena),
              &(Random){outline->wording}, &arena, &filled);
    const char *body = arena_take(&arena, &filled);
    const char *rest = strstr(body, "\n\n") ? strstr(body, "\n\n") + 1 : body;
    text_format(&whole, "%.*s%s\n%s", (int)(rest - body), body, brief->heading, remarks);
    if (brief->forces.by_points)
        text_format(&whole, "Note: Red has %d points, and Blue %d.\n", musters[RED].cost,
                    musters[BLUE].cost);
    text_format(&whole, "%s%s%s%s", *outline->terrain ? "\n" : "", outline->terrain,
                *outline->terrain ? "\n" : "", rest);
    if (!brief->has_victory && !strstr(body, VICTORY_HEADING))
        text_add(&whole, VICTORY_HEADING "\n  A side wins if at the end it has more kills.\n");
    write_agreeing(&filled, arena_take(&arena, &whole));
    write_wrapped(text, arena_take(&arena, &filled));
    arena_free(&arena);
}
