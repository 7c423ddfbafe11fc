#include "present/studies/odds_models.h"

#include "base/number.h"
#include "present/characters.h"
#include "present/columns.h"
#include "present/studies/odds_words.h"
#include "present/words.h"

static void write_summary(Text *text, const Odds *odds) {
    odds_write_situation(text, odds);
    text_add(text, odds->query.attacker.models == 1 ? " inflicts " : " inflict ");
    odds_write_average(text, distribution_mean(&odds->hits), "wound");
    text_add(text, ". Of the target's models, ");
    number_write(text, distribution_mean(&odds->losses.slain), 3);
    text_add(text, " are slain and ");
    number_write(text, distribution_mean(&odds->losses.fled), 3);
    text_add(text, " flee.\n");
}

static void write_who_attacks(Text *text, const Odds *odds) {
    text_add_char(text, '\n');
    words_count(text, odds->models, "model");
    if (odds->ranks > 0) {
        text_add(text, " in ");
        words_count(text, odds->ranks, "rank");
    }
    text_format(text, " %s%s", odds->query.shooting ? "shoot" : "fight",
                odds->models == 1 ? "s" : "");
    bool all_in_range = odds->ranks == 0 && odds->models > 1;
    text_add(text, all_in_range ? ", if all are in range.\n\n" : ".\n\n");
}

// The face that it takes, after modifiers.
static void add_hurdle(Text *cells, const Hurdle *hurdle) {
    if (hurdle->needs == NO_FACE_WILL_DO)
        text_add(cells, "\t-");
    else
        text_format(cells, "\t%d+", hurdle->needs);
}

static void add_weapon(Text *cells, const WeaponOdds *odds) {
    const WeaponProfile *profile = &odds->profile;
    characters_add_plain(cells, profile->weapon->name);
    text_format(cells, "\t%d\t", profile->models);
    number_write(cells, odds->attacks, 2);
    add_hurdle(cells, &profile->hit);
    add_hurdle(cells, &profile->wound);
    add_hurdle(cells, &profile->save);
    text_add_char(cells, '\t');
    roll_write(cells, profile->weapon->damage);
    text_add_char(cells, '\t');
    number_write_fixed(cells, odds->damage, 3);
    text_add_char(cells, '\n');
}

static void write_weapons(Text *text, const VolleyOdds *volley) {
    Text cells = {0};
    text_add(&cells, "Weapon\tModels\tAttacks\tHit\tWound\tSave\tDamage\tMean\n");
    for (int i = 0; i < volley->weapon_count; i++) add_weapon(&cells, &volley->weapons[i]);
    columns_write(text, &cells);
}

static void begin_ability(Text *text, const Weapon *weapon) {
    text_add(text, "  With the ");
    characters_add_plain(text, weapon->name);
}

static void write_abilities(Text *text, const Weapon *weapon, const Hurdle *hurdle,
                            const char *roll) {
    if (hurdle->reroll_below > 1) {
        begin_ability(text, weapon);
        text_format(text, ", a roll to %s of %d%s is rolled again.\n", roll,
                    hurdle->reroll_below - 1, hurdle->reroll_below > 2 ? " or less" : "");
    }
    if (hurdle->six == SIX_NOTHING) return;
    const char *plural = hurdle->amount.count == 0 && hurdle->amount.bonus == 1 ? "" : "s";
    begin_ability(text, weapon);
    text_format(text, ", a 6 to %s is ", roll);
    roll_write(text, hurdle->amount);
    if (hurdle->six == SIX_MORE)
        text_format(text, " %s%s.\n", roll, plural);
    else
        text_format(text, " mortal wound%s %s.\n", plural,
                    hurdle->six == SIX_MORTAL_INSTEAD ? "instead" : "as well");
}

static void write_rules(Text *text, const Odds *odds) {
    Text rules = {0};
    for (int i = 0; i < odds->volley.weapon_count; i++) {
        const WeaponProfile *profile = &odds->volley.weapons[i].profile;
        if (profile->champions_attacks > 0) {
            begin_ability(&rules, profile->weapon);
            text_add(&rules, ", the champion has ");
            words_count_spelled(&rules, profile->champions_attacks, "more attack");
            text_add(&rules, ".\n");
        }
        write_abilities(&rules, profile->weapon, &profile->hit, "hit");
        write_abilities(&rules, profile->weapon, &profile->wound, "wound");
        if (profile->save.needs != NO_FACE_WILL_DO)
            write_abilities(&rules, profile->weapon, &profile->save, "save");
    }
    odds_write_reasons(&rules, &odds->reasons);
    if (rules.length > 0) text_format(text, "\nThese rules apply:\n%s", text_string(&rules));
    text_free(&rules);
}

static void add_chance(Text *cells, const Distribution *numbers, int number) {
    text_add_char(cells, '\t');
    odds_write_chance(cells, numbers->chances[number]);
}

static void write_losses(Text *text, const LossOdds *losses) {
    text_add(text,
             "\nThe chance that so many are slain, that so many then flee from battleshock, and\n"
             "that so many are lost in all. Bravery is the target's when so many are slain.\n\n");
    Text cells = {0};
    text_add(&cells, "Models\tSlain\tFlee\tLost\tBravery\n");
    for (int i = 0; i < losses->lost.count; i++) {
        if (greatest(greatest(losses->slain.chances[i], losses->fled.chances[i]),
                     losses->lost.chances[i]) < TOO_SMALL_TO_SHOW)
            continue;
        text_format(&cells, "%d", i);
        add_chance(&cells, &losses->slain, i);
        add_chance(&cells, &losses->fled, i);
        add_chance(&cells, &losses->lost, i);
        if (losses->bravery[i] > 0) text_format(&cells, "\t%d", losses->bravery[i]);
        text_add_char(&cells, '\n');
    }
    columns_write(text, &cells);
}

void odds_write_for_models(Text *text, const Odds *odds) {
    write_summary(text, odds);
    write_who_attacks(text, odds);
    write_weapons(text, &odds->volley);
    write_rules(text, odds);
    odds_write_table(text, "Wounds", &odds->hits);
    write_losses(text, &odds->losses);
}
