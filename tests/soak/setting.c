#include "soak/setting.h"

#include "support/generated.h"
#include "support/random_map.h"

enum { MOST_TRIES = 200 };

static const LibraryFile *any_file(Luck *luck, FileKind kind) {
    const LibraryFile *file;
    do file = &LIBRARY_FILES[luck_pick(luck, LIBRARY_FILE_COUNT)];
    while (file->kind != kind);
    return file;
}

// Many of the mixtures do not load, and their errors must not count against the next.
static Loader *fresh_loader(Fixture *fixture) {
    fixture->diagnostics = (Diagnostics){.arena = &fixture->arena};
    return &fixture->loader;
}

static const char *write_map(Trial *trial, const char *rules_name, const ScenarioChoice *choice) {
    const Rules *rules =
        load_rules(fresh_loader(trial->fixture), rules_name, choice->houses, choice->house_count);
    if (!rules) return NULL;
    size_t start = trial->story.length;
    if (rules->type_count == 0 || luck_one_in(&trial->luck, 2)) {
        if (!generated_write(&trial->story, rules_name, NULL,
                             (uint64_t)luck_pick(&trial->luck, INT32_MAX)))
            return NULL;
    } else {
        text_format(&trial->story, "Scenario: At random\nRules: %s\n", rules_name);
        random_map_write(&trial->story, rules, &trial->luck);
    }
    fixture_add(trial->fixture, "map.scenario", text_string(&trial->story) + start);
    return "map.scenario";
}

static bool load(Setting *setting, Trial *trial) {
    const char *houses[MOST_HOUSES + MOST_MECHANISMS];
    int count = setting->house_count + setting->mechanisms.count;
    text_truncate(&trial->story, 0);
    text_format(&trial->story, "# %s", setting->ground->name);
    for (int i = 0; i < count; i++) {
        houses[i] = i < setting->house_count ? setting->houses[i]->name
                                             : setting->mechanisms.paths[i - setting->house_count];
        text_format(&trial->story, " --house %s", houses[i]);
    }
    text_add_char(&trial->story, '\n');
    ScenarioChoice choice = {
        .scenario = setting->ground->name, .houses = houses, .house_count = count};
    if (setting->ground->kind == FILE_RULES)
        choice.scenario = write_map(trial, setting->ground->name, &choice);
    setting->scenario =
        choice.scenario ? load_scenario(fresh_loader(trial->fixture), &choice) : NULL;
    return setting->scenario != NULL;
}

static bool add_house(Setting *setting, const LibraryFile *house) {
    for (int i = 0; i < setting->house_count; i++)
        if (setting->houses[i] == house) return false;
    setting->houses[setting->house_count++] = house;
    return true;
}

// A third of the settings are tried with the mechanisms of one game or another.
static void add_mechanisms(Setting *setting, Trial *trial) {
    static const char *const GAMES[] = {"ohw-dark-ages", "amw-classical", "aos-2015"};
    if (!luck_one_in(&trial->luck, 3)) return;
    Mechanisms drawn = mechanisms_at_random(LUCK_ONE_OF(&trial->luck, GAMES), &trial->luck);
    for (int i = 0; i < drawn.count; i++) {
        setting->mechanisms.paths[setting->mechanisms.count++] = drawn.paths[i];
        if (!load(setting, trial)) setting->mechanisms.count--;
    }
}

// Half of the settings have no house rule but the file itself. For the rest, others are tried.
static bool draw_scenario(Setting *setting, const LibraryFile *file, Trial *trial) {
    Luck *luck = &trial->luck;
    bool is_ground = file->kind == FILE_RULES || file->kind == FILE_SCENARIO;
    FileKind ground = luck_one_in(luck, 2) ? FILE_RULES : FILE_SCENARIO;
    *setting = (Setting){.ground = is_ground ? file : any_file(luck, ground)};
    if (file->kind == FILE_HOUSE) add_house(setting, file);
    int tries = luck_one_in(luck, 2) ? 0 : 1 + luck_pick(luck, MOST_HOUSES);
    for (; tries > 0 && setting->house_count < MOST_HOUSES; tries--)
        if (add_house(setting, any_file(luck, FILE_HOUSE)) && !load(setting, trial))
            setting->house_count--;
    add_mechanisms(setting, trial);
    return load(setting, trial);
}

static bool appoint(Setting *setting, Trial *trial, Side side, const LibraryFile *opponent) {
    setting->opponents[side] = opponent;
    fresh_loader(trial->fixture);
    return trial_appoint(trial, side, opponent ? opponent->name : "random");
}

static void appoint_anyone(Setting *setting, Trial *trial, Side side) {
    Luck *luck = &trial->luck;
    while (!appoint(setting, trial, side,
                    luck_one_in(luck, 12) ? NULL : any_file(luck, FILE_OPPONENT))) {
    }
}

bool setting_draw(Setting *setting, const LibraryFile *file, Trial *trial) {
    for (int tries = 0; tries < MOST_TRIES; tries++) {
        if (!draw_scenario(setting, file, trial)) continue;
        trial_begin(trial, setting->scenario, 0);
        Side side = luck_one_in(&trial->luck, 2) ? RED : BLUE;
        if (file->kind != FILE_OPPONENT)
            appoint_anyone(setting, trial, side);
        else if (!appoint(setting, trial, side, file))
            continue;
        appoint_anyone(setting, trial, other_side(side));
        return true;
    }
    return false;
}
