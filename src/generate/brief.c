// What the player leaves open is taken from one of the library's scenarios for the same rules: the
// size of its table and, if nothing else offers troops, its armies.
#include "generate/brief.h"

#include "base/number.h"
#include "language/syntax/library.h"
#include "language/syntax/words.h"
#include "language/troops.h"

enum { PLENTY = 1000, USUAL_UNITS = 6, USUAL_MODELS = 10 };

#define FOOT (12 * 25.4)

static Finding find_draft(void *context, const char *name, FileKind kind, const char *user,
                          Source *found, Text *problem) {
    const DraftFinder *finder = context;
    if (user || strcmp(name, DRAFT_NAME) != 0)
        return finder->others.find(finder->others.context, name, kind, user, found, problem);
    *found = (Source){DRAFT_NAME, finder->text, strlen(finder->text)};
    return SOURCE_FOUND;
}

Resolver draft_resolver(DraftFinder *finder) { return (Resolver){find_draft, finder}; }

PRINTF_LIKE(2, 3) static bool refuse(Loader *loader, const char *pattern, ...) {
    Text message = {0};
    va_list arguments;
    va_start(arguments, pattern);
    text_format_list(&message, pattern, arguments);
    va_end(arguments);
    diagnostics_add(loader->diagnostics, (Diagnostic){.message = text_string(&message)});
    text_free(&message);
    return false;
}

typedef struct {
    const Scenario *scenario;
    const char *houses; // What follows its `House rules:`, or NULL.
} Sample;

static Sample find_sample(const char *rules_name, Random *random, Arena *arena) {
    const LibraryFile *rules = library_find(rules_name, FILE_RULES);
    Text line = {0};
    text_format(&line, "\nRules: %s\n", rules ? rules->name : "?");
    Loader loader = {arena, {library_resolve, NULL}, &(Diagnostics){.arena = arena}, false};
    Sample sample = {0};
    int start = random_below(random, LIBRARY_FILE_COUNT);
    for (int i = 0; i < LIBRARY_FILE_COUNT && !sample.scenario; i++) {
        const LibraryFile *file = &LIBRARY_FILES[(start + i) % LIBRARY_FILE_COUNT];
        if (file->kind != FILE_SCENARIO || !strstr(file->source.bytes, text_string(&line)))
            continue;
        const Scenario *scenario =
            load_scenario(&loader, &(ScenarioChoice){.scenario = file->name});
        if (!scenario || scenario_unit_count(scenario) < 2 * USUAL_UNITS - 2) continue;
        const char *houses = strstr(file->source.bytes, "\nHouse rules: ");
        if (houses) houses += strlen("\nHouse rules: ");
        sample =
            (Sample){scenario, houses ? arena_string(arena, houses, strcspn(houses, "\n")) : NULL};
    }
    text_free(&line);
    return sample;
}

// One unit of each type.
static const char *list_types(const Rules *rules, Arena *arena) {
    Text list = {0};
    for (int id = 0; id < fewer(rules->type_count, MAX_UNITS_A_SIDE); id++) {
        const UnitType *type = &rules->types[id];
        int models = type->hero ? 1 : USUAL_MODELS / type->hits_a_base;
        text_format(&list, "%s%d %s", list.length ? "; " : "",
                    rules->units_are_models && models > 1 ? models : 1, type->name);
        if (rules->units_are_models && type->least_files > 0 && models >= type->least_files)
            text_add(&list, ", ranked");
    }
    return arena_take(arena, &list);
}

static const char *list_army(const Scenario *scenario, Side side, Arena *arena) {
    Muster muster = {.count = scenario->armies[side].unit_count};
    for (int i = 0; i < muster.count; i++)
        muster.recruits[i] = army_recruit(&scenario->armies[side], 0, i);
    Text list = {0};
    muster_write(&list, scenario->rules, &muster);
    return arena_take(arena, &list);
}

// The armies are read as those of a scenario with nothing else in it.
static const Scenario *load_armies(const Brief *brief, const char *const *armies, Loader *loader) {
    Text text = {0};
    text_format(&text,
                "%sTable: 36\" by 36\"\nRed:\n  All units arrive at the north edge.\n"
                "Blue:\n  All units arrive at the south edge.\n",
                brief->heading);
    DraftFinder finder = {text_string(&text), loader->resolver};
    Loader own = {loader->arena, draft_resolver(&finder), loader->diagnostics, false};
    const Scenario *scenario =
        load_scenario(&own, &(ScenarioChoice){DRAFT_NAME, .armies = {armies[RED], armies[BLUE]}});
    text_free(&text);
    return scenario;
}

static const char *write_heading(const StChoice *choice, const char *more_houses, Arena *arena) {
    Text text = {0};
    text_format(&text, "Rules: %s\n", choice->name);
    if (more_houses || choice->house_count)
        text_format(&text, "House rules: %s", more_houses ? more_houses : "");
    for (int i = 0; i < choice->house_count; i++)
        text_format(&text, "%s%s", i || more_houses ? ", " : "", choice->houses[i]);
    if (more_houses || choice->house_count) text_add(&text, "\n");
    return arena_take(arena, &text);
}

// The types that rules have before any house rules. Some have none, and so do not load alone.
static int count_own_types(const char *name, const Loader *loader) {
    Loader quiet = {loader->arena, loader->resolver, &(Diagnostics){.arena = loader->arena}, false};
    const Rules *rules = load_rules(&quiet, name, NULL, 0);
    return rules ? rules->type_count : 0;
}

// For a side that the player says nothing of: an army list, the sample's army, or every type.
static void offer_troops(const Brief *brief, const Rules *rules, Sample sample, Random *random,
                         Loader *loader, const char **armies) {
    const StChoice *choice = &brief->query.choice;
    int list_count;
    const char **lists = load_army_list_names(loader, rules, &list_count);
    bool has_new_types =
        choice->house_count > 0 && rules->type_count > count_own_types(choice->name, loader);
    int pick = random_below(random, list_count ? list_count : SIDE_COUNT);
    for (Side side = RED; side < SIDE_COUNT; side++, pick++)
        if (list_count > 0)
            armies[side] = lists[pick % list_count];
        else if (sample.scenario && !has_new_types && !brief->forces.tables)
            armies[side] = list_army(sample.scenario, (Side)(pick % SIDE_COUNT), loader->arena);
        else
            armies[side] = list_types(rules, loader->arena);
}

static const Scenario *load_pools(Brief *brief, Sample sample, Random *random, Loader *loader) {
    const StGenerateQuery *query = &brief->query;
    const StChoice *choice = &query->choice;
    Forces *forces = &brief->forces;
    const Rules *rules = load_rules(loader, choice->name, choice->houses, choice->house_count);
    if (!rules) return NULL;
    if (rules->type_count == 0 && !sample.scenario) {
        (void)refuse(loader, "These rules have no troops. Give a house file that has some.");
        return NULL;
    }
    brief->heading = write_heading(choice, rules->type_count ? NULL : sample.houses, loader->arena);
    const ArmyTable *tables = load_army_tables(loader, rules);
    for (int size = 1; size <= MAX_UNITS_A_SIDE && !query->points; size++)
        if (tables[size].size) forces->tables = tables, forces->usual = size;
    const char *armies[SIDE_COUNT];
    offer_troops(brief, rules, sample, random, loader, armies);
    for (Side side = RED; side < SIDE_COUNT; side++) {
        const char *owned = query->troops[side] ? query->troops[side] : query->troops[NO_SIDE];
        if (owned) armies[side] = owned, forces->pools[side].use = POOL_OWNED;
        if (choice->armies[side])
            armies[side] = choice->armies[side], forces->pools[side].use = POOL_FIXED;
    }
    forces->shares_pool = armies[RED] == query->troops[NO_SIDE] && armies[BLUE] == armies[RED];
    return load_armies(brief, armies, loader);
}

static void take_pools(Brief *brief, const Scenario *pools, Random *random, Arena *arena) {
    Forces *forces = &brief->forces;
    const Rules *rules = forces->rules = pools->rules;
    forces->by_points = rules->points >= 0 && !brief->query.units && !forces->tables;
    for (Side side = RED; side < SIDE_COUNT; side++) {
        Troops *pool = &forces->pools[side];
        pool->count = pools->armies[side].unit_count;
        Recruit *recruits = ARENA_NEW(arena, Recruit, pool->count);
        pool->recruits = recruits;
        for (int i = 0, roll = random_below(random, ARMY_ROLLS); i < pool->count; i++) {
            recruits[i] = army_recruit(&pools->armies[side], roll, i);
            if (forces_cost(forces, &recruits[i]) <= 0) forces->by_points = false;
            Box box = recruit_box(rules, &recruits[i], (Vec){0, 0}, (Vec){0, 1});
            brief->country.frontage = greatest(brief->country.frontage, 2 * box.half_width);
            brief->country.unit_depth = greatest(brief->country.unit_depth, 2 * box.half_depth);
        }
    }
}

// An army is usually as strong as one that is given, or else as the army table or the samples have
// it, so far as the player owns the troops.
static bool settle_strength(Forces *forces, const StGenerateQuery *query, Loader *loader) {
    if (query->points && !forces->by_points)
        return refuse(loader,
                      "Not all of these troops have `Points:`. Give a number of units instead.");
    double sampled = 0, owned = INFINITY, given = 0;
    for (const Troops *pool = forces->pools; pool < forces->pools + SIDE_COUNT; pool++) {
        double cost = 0, cheapest = INFINITY;
        for (int i = 0; i < pool->count; i++) {
            cost += forces_cost(forces, &pool->recruits[i]);
            cheapest = least(cheapest, forces_cost(forces, &pool->recruits[i]));
        }
        if (query->points && query->points < 2 * cheapest)
            return refuse(loader,
                          "That is too few points. Two of one side's cheapest units cost %d.",
                          2 * (int)cheapest);
        if (pool->use == POOL_FIXED) given = greatest(given, cost);
        if (pool->use == POOL_OWNED) owned = least(owned, forces->shares_pool ? cost / 2 : cost);
        sampled +=
            cost / pool->count * clamp(pool->count, USUAL_UNITS, 2 * USUAL_UNITS) / SIDE_COUNT;
    }
    forces->usual = given > 0 ? given : least(forces->tables ? forces->usual : sampled, owned);
    forces->is_capped = query->points || query->units;
    if (forces->is_capped) forces->usual = query->points + query->units;
    return true;
}

// `6' by 4'`, `120 x 90cm` or `6x4`, which is too small to be anything but feet.
static bool read_table(Country *country, const char *typed, Arena *arena) {
    const char *by = strstr(typed, "by") ? strstr(typed, "by") : strpbrk(typed, "xX");
    const char *square = strstr(typed, "square");
    if (!by && !square) return false;
    const char *width = arena_string(arena, typed, (size_t)((by ? by : square) - typed));
    const char *sides[] = {width, by ? by + (*by == 'b' ? 2 : 1) : width};
    if (strpbrk(typed, "'\"fi")) country->measure = IN_INCHES;
    if (strchr(typed, 'm'))
        country->measure = strstr(typed, "mm") ? IN_MILLIMETRES : IN_CENTIMETRES;
    Length lengths[2];
    for (int i = 0; i < 2; i++) {
        const char *at = sides[i] + strspn(sides[i], " ");
        double number;
        size_t digits = number_read(at, strlen(at), &number);
        char unit = at[digits + strspn(at + digits, " ")];
        if (digits && (unit == '\'' || unit == 'f' || (!unit && number < 12)))
            lengths[i] = number * FOOT;
        else if (!read_length(at, country->measure, &lengths[i]))
            return false;
    }
    country->size = (Vec){lengths[0], lengths[1]};
    return true;
}

static bool settle_table(Brief *brief, Sample sample, Loader *loader) {
    Country *country = &brief->country;
    const Rules *rules = country->rules = brief->forces.rules;
    country->measure = sample.scenario ? sample.scenario->measure : rules->measure;
    Length step = country->measure == IN_INCHES ? FOOT : 300;
    Length move = 0;
    for (int i = 0; i < rules->type_count; i++) move += rules->types[i].move / rules->type_count;
    Length depth = step * clamp(ceil(greatest(4 * move, 5 * country->frontage) / step), 2, 4);
    country->size = sample.scenario
                        ? (Vec){sample.scenario->width, sample.scenario->depth}
                        : (Vec){greatest(depth, step * ceil(7 * country->frontage / step)), depth};
    const char *typed = brief->query.table;
    if (typed && !read_table(country, typed, loader->arena))
        return refuse(loader,
                      "`%s` is not the size of a table. Write it like 6' by 4', or 120cm by 90cm.",
                      typed);
    Vec size = country->size;
    if (least(size.x, size.y) < greatest(FOOT, 3 * country->frontage) ||
        greatest(size.x, size.y) > 40 * FOOT)
        return refuse(loader, "Each side of the table must be from 1 to 40 feet, and as long as "
                              "three units are wide.");
    country->zone = country_round(
        country, greatest(size.y / (size.x > size.y ? 4 : 5), 1.2 * country->unit_depth));
    Text heading = {0};
    text_format(&heading, "%sTable: ", brief->heading);
    length_write(&heading, size.x, country->measure);
    text_add(&heading, " by ");
    length_write(&heading, size.y, country->measure);
    brief->heading = arena_take(loader->arena, &heading);
    return true;
}

// `2 hills`, `a river`, or `roads` for as many as are wanted.
static bool read_owned(Country *country, const char *item, Loader *loader) {
    static const char *const NUMBERS[] = {"no ",   "one ", "two ", "three ", "four ",
                                          "five ", "six ", "a ",   "an "};
    enum { FIRST_ARTICLE = 7 };
    double count = PLENTY;
    const char *name = item + number_read(item, strlen(item), &count);
    if (name == item) count = PLENTY;
    for (size_t i = 0; i < sizeof NUMBERS / sizeof *NUMBERS; i++)
        if (strncmp(item, NUMBERS[i], strlen(NUMBERS[i])) == 0)
            name = item + strlen(NUMBERS[i]), count = i < FIRST_ARTICLE ? (double)i : 1;
    name += strspn(name, " ");
    const char *meant = terrain_name_meant(loader, country->rules, name);
    Word stem = word_stem(name, strlen(name));
    Text known = {0};
    for (Ground ground = 0; ground < GROUND_COUNT; ground++) {
        const TerrainKind *kind = ground_kind(country->rules, ground);
        const char *word = ground_word(ground);
        text_format(&known, "%s%s", ground ? ", " : "", word);
        if (!strcmp(stem.letters, word_stem(word, strlen(word)).letters) ||
            (kind && kind->name == meant)) {
            country->owned[ground] += (int)clamp(count, 0, PLENTY);
            text_free(&known);
            return true;
        }
    }
    return refuse(loader, "`%s` is not terrain that a map is made of. That is: %s.", item,
                  arena_take(loader->arena, &known));
}

// Open ground, markers and fords need no model.
static bool settle_terrain(Country *country, const char *typed, Loader *loader) {
    for (Ground ground = 0; ground < GROUND_COUNT; ground++)
        if (!typed || ground == GROUND_FIELD || ground == GROUND_MARKER || ground == GROUND_FORD)
            country->owned[ground] = PLENTY;
    for (const char *at = typed; at && *(at += strspn(at, " ,;."));) {
        size_t length = strcspn(at, ",;.");
        const char *and = strstr(at, "and ");
        if (and&&and < at + length && (and == at || and[-1] == ' ')) length = (size_t)(and-at);
        while (length > 0 && at[length - 1] == ' ') length--;
        const char *item = arena_keep(loader->arena, word_folded(at, length).letters);
        if (length > 0 && strcmp(item, "none") != 0 && !read_owned(country, item, loader))
            return false;
        at += length > 0 ? length : strlen("and ");
    }
    return true;
}

bool brief_settle(Brief *brief, const StGenerateQuery *query, Loader *loader) {
    *brief = (Brief){.query = *query};
    if (query->points < 0 || query->units < 0 || query->units > MAX_UNITS_A_SIDE ||
        (query->points && query->units))
        return refuse(loader, "Give points, or up to %d units, and not both.", MAX_UNITS_A_SIDE);
    if (query->red_score < 0 || query->red_score >= 100)
        return refuse(loader, "Red's score must be from 1 to 99 per cent.");
    Random random = {hash_add(query->seed, 0)};
    Sample sample = find_sample(query->choice.name, &random, loader->arena);
    const Scenario *pools = load_pools(brief, sample, &random, loader);
    if (!pools) return false;
    brief->turns = pools->turns;
    brief->has_victory = pools->victory_count > 0;
    take_pools(brief, pools, &random, loader->arena);
    return settle_strength(&brief->forces, query, loader) && settle_table(brief, sample, loader) &&
           settle_terrain(&brief->country, query->terrain, loader);
}
