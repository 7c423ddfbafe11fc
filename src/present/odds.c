#include "present/odds.h"

#include "base/number.h"
#include "present/characters.h"
#include "present/columns.h"
#include "present/json.h"
#include "present/words.h"

// A chance below this would show as 0.00%.
#define TOO_SMALL_TO_SHOW 0.00005

// A table of how long the target lasts skips attacks, to keep to about this many rows.
enum { MOST_ROWS = 20 };

static const char *attacker_name(const Odds *odds) {
    return odds->rules->types[odds->query.attacker].name;
}

static const char *target_name(const Odds *odds) {
    return odds->rules->types[odds->query.target].name;
}

// Only a certainty is 100%, and only what cannot happen is 0%.
static void write_chance(Text *text, double chance) {
    if (chance > 0 && chance < TOO_SMALL_TO_SHOW) {
        text_add(text, "under 0.01%");
    } else if (chance > 1 - TOO_SMALL_TO_SHOW && chance < 1 - 1e-12) {
        text_add(text, "over 99.99%");
    } else {
        number_write_fixed(text, 100 * chance, 2);
        text_add_char(text, '%');
    }
}

static void write_average(Text *text, double number, const char *noun) {
    number_write(text, number, 3);
    text_format(text, " %s%s on average", noun, fabs(number - 1) < 0.0005 ? "" : "s");
}

static void write_situation(Text *text, const Odds *odds) {
    const OddsQuery *query = &odds->query;
    text_add(text, "A unit of ");
    characters_add_plain(text, attacker_name(odds));
    text_add(text, query->shooting  ? " shooting at "
                   : query->charged ? " charging "
                                    : " attacking ");
    if (query->flank) text_add(text, "the flank of ");
    characters_add_plain(text, target_name(odds));
    if (query->uphill) text_add(text, " uphill");
    if (query->terrain) text_format(text, " in %s", query->terrain);
    if (query->hits == 0) return;
    text_add(text, " with ");
    words_count(text, query->hits, "hit");
    text_add(text, " already");
}

static void write_summary(Text *text, const Odds *odds) {
    write_situation(text, odds);
    text_add(text, " scores ");
    write_average(text, distribution_mean(&odds->hits), "hit");
    if (odds->fight.known) {
        text_add(text, ", and wins a fight to the end ");
        write_chance(text, odds->fight.attacker_wins);
        text_add(text, " of the time");
    }
    text_add(text, ".\n");
}

static void write_dice(Text *text, const Profile *profile) {
    if (!profile->hits_on)
        roll_write(text, profile->dice);
    else if (profile->hits_on == NO_FACE_WILL_DO)
        text_add(text, "dice that cannot hit");
    else
        text_format(text, "%d %s, hitting on %d+", profile->dice.count,
                    profile->dice.count == 1 ? "die" : "dice", profile->hits_on);
    if (profile->saves_on) text_format(text, ", and the target saves on %d+", profile->saves_on);
}

static void write_attack(Text *text, const Odds *odds) {
    text_add(text, odds->query.shooting ? "\nAt full range it rolls " : "\nIt rolls ");
    write_dice(text, &odds->profile);
    text_add(text, odds->reasons.count > 0 ? ". These rules apply:\n" : ".\n");
    for (int i = 0; i < odds->reasons.count; i++) {
        text_add(text, "  ");
        words_sentence(text, odds->reasons.sentences[i]);
        text_add_char(text, '\n');
    }
}

static void write_hits(Text *text, const Distribution *hits) {
    Text cells = {0};
    text_add(&cells, "Hits\tChance\tAt least\n");
    double at_least = 1;
    for (int i = 0; i < hits->count; at_least -= hits->chances[i++]) {
        if (hits->chances[i] < TOO_SMALL_TO_SHOW) continue;
        text_format(&cells, "%d\t", i);
        write_chance(&cells, hits->chances[i]);
        text_add_char(&cells, '\t');
        write_chance(&cells, at_least);
        text_add_char(&cells, '\n');
    }
    text_add_char(text, '\n');
    columns_write(text, &cells);
}

// From the first attack that may well be enough, to the first that almost surely is.
static void write_within(Text *text, const Endurance *endurance) {
    const double *within = endurance->within;
    int first = 0;
    int last = endurance->within_count - 1;
    while (first < last && within[first] < TOO_SMALL_TO_SHOW) first++;
    while (last > first && within[last - 1] > 0.99 * within[endurance->within_count - 1]) last--;
    Text cells = {0};
    text_add(&cells, "Attacks\tEliminated by then\n");
    for (int i = first; i <= last; i += 1 + (last - first) / MOST_ROWS) {
        text_format(&cells, "%d\t", i + 1);
        write_chance(&cells, within[i]);
        text_add_char(&cells, '\n');
    }
    text_add_char(text, '\n');
    columns_write(text, &cells);
}

static void write_endurance(Text *text, const Endurance *endurance) {
    if (!endurance->known) {
        text_add(text, "\nThe target lasts too long to count the attacks exactly.\n");
        return;
    }
    text_add(text, "\nIf the target neither turns nor strikes back, ");
    if (endurance->certain) {
        text_add(text, "it takes ");
        write_average(text, endurance->attacks, "attack");
        text_add(text, " to eliminate.\n");
    } else {
        text_format(text, "it %s.\n",
                    endurance->within_count ? "may still survive" : "is never eliminated");
    }
    if (endurance->within_count > 0) write_within(text, endurance);
}

static void add_outcome(Text *cells, const char *outcome, double chance) {
    text_format(cells, "%s\t", outcome);
    write_chance(cells, chance);
    text_add_char(cells, '\n');
}

static void write_fight(Text *text, const FightOdds *fight) {
    if (!fight->known) {
        text_add(text, "\nA fight to the end is too long to work out exactly: try playtest.\n");
        return;
    }
    text_add(text, "\nIn a fight to the end, starting in the attacker's turn:\n\n");
    Text cells = {0};
    add_outcome(&cells, "The attacker wins", fight->attacker_wins);
    add_outcome(&cells, "The target wins", fight->target_wins);
    if (fight->both_fall > 0) add_outcome(&cells, "Both are eliminated", fight->both_fall);
    if (fight->deadlock > 0) add_outcome(&cells, "Neither can harm the other", fight->deadlock);
    columns_write(text, &cells);
}

void odds_write_text(Text *text, const Odds *odds) {
    write_summary(text, odds);
    write_attack(text, odds);
    write_hits(text, &odds->hits);
    write_endurance(text, &odds->endurance);
    if (!odds->query.shooting) write_fight(text, &odds->fight);
}

static void json_chances(Json *json, const char *name, const double *chances, int count) {
    json_open_array(json, name);
    for (int i = 0; i < count; i++) json_number(json, NULL, chances[i]);
    json_close_array(json);
}

void odds_write_json(Text *text, const Odds *odds) {
    const Endurance *endurance = &odds->endurance;
    Json json = json_start_line(text);
    json_string(&json, "attacker", attacker_name(odds));
    json_string(&json, "target", target_name(odds));
    json_number(&json, "mean", distribution_mean(&odds->hits));
    json_chances(&json, "distribution", odds->hits.chances, odds->hits.count);
    if (endurance->certain) json_number(&json, "attacks_to_eliminate", endurance->attacks);
    if (endurance->known)
        json_chances(&json, "eliminated_within", endurance->within, endurance->within_count);
    if (odds->fight.known) {
        json_number(&json, "attacker_wins", odds->fight.attacker_wins);
        json_number(&json, "target_wins", odds->fight.target_wins);
        json_number(&json, "both_eliminated", odds->fight.both_fall);
        json_number(&json, "deadlock", odds->fight.deadlock);
    }
    json_end_line(&json);
}

void odds_write_csv(Text *text, const Odds *odds) {
    text_add(text, "hits,chance\n");
    for (int i = 0; i < odds->hits.count; i++) {
        text_format(text, "%d,", i);
        number_write_exact(text, odds->hits.chances[i]);
        text_add_char(text, '\n');
    }
}
