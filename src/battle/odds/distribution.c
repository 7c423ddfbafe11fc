#include "battle/odds/distribution.h"

// Adds another number to those whose chances fill the first `count` places, and returns how many
// they then fill. Going downwards, no place is read after it has been written.
static int add_in(double *chances, int count, Distribution other) {
    for (int i = count - 1; i >= 0; i--) {
        double chance = chances[i];
        chances[i] = 0;
        for (int j = 0; j < other.count; j++) chances[i + j] += chance * other.chances[j];
    }
    return count + other.count - 1;
}

Distribution distribution_of_sum(Distribution one, Distribution other, Arena *arena) {
    double *chances = ARENA_NEW(arena, double, one.count + other.count - 1);
    for (int i = 0; i < one.count; i++) chances[i] = one.chances[i];
    return (Distribution){chances, add_in(chances, one.count, other)};
}

// By Horner's rule.
Distribution distribution_repeated(Distribution times, Distribution each, Arena *arena) {
    double *chances = ARENA_NEW(arena, double, (times.count - 1) * (each.count - 1) + 1);
    chances[0] = times.chances[times.count - 1];
    int count = 1;
    for (int i = times.count - 2; i >= 0; i--) {
        count = add_in(chances, count, each);
        chances[0] += times.chances[i];
    }
    return (Distribution){chances, count};
}

Distribution distribution_of_copies(int times, Distribution each, Arena *arena) {
    double *surely = ARENA_NEW(arena, double, times + 1);
    surely[times] = 1;
    return distribution_repeated((Distribution){surely, times + 1}, each, arena);
}

Distribution distribution_of_tries(int tries, double chance, Arena *arena) {
    return distribution_of_copies(tries, (Distribution){(double[]){1 - chance, chance}, 2}, arena);
}

Distribution distribution_of_either(double chance, Distribution one, Distribution other,
                                    Arena *arena) {
    if (chance == 0) return other;
    int count = one.count > other.count ? one.count : other.count;
    double *chances = ARENA_NEW(arena, double, count);
    for (int i = 0; i < one.count; i++) chances[i] = chance * one.chances[i];
    for (int i = 0; i < other.count; i++) chances[i] += greatest(1 - chance, 0) * other.chances[i];
    return (Distribution){chances, count};
}

Distribution distribution_mapped(Distribution numbers, int (*map)(const void *context, int number),
                                 const void *context, Arena *arena) {
    int count = map(context, numbers.count - 1) + 1;
    double *chances = ARENA_NEW(arena, double, count);
    for (int i = 0; i < numbers.count; i++) chances[map(context, i)] += numbers.chances[i];
    return (Distribution){chances, count};
}

static int highest_face(Die die) { return die_face(die, die.sides - 1); }

// Without the roll's bonus.
static Distribution of_dice(Roll roll, Arena *arena) {
    double faces[MAX_DIE_SIDES + 1] = {0};
    for (int side = 0; side < roll.die.sides; side++)
        faces[die_face(roll.die, side)] += 1.0 / roll.die.sides;
    int count = roll.count > 0 ? highest_face(roll.die) + 1 : 1;
    return distribution_of_copies(roll.count, (Distribution){faces, count}, arena);
}

static int adjusted_by(const void *adjustment, int number) { return adjusted(adjustment, number); }

Distribution distribution_adjusted(Distribution numbers, const Adjustment *adjustment,
                                   Arena *arena) {
    return distribution_mapped(numbers, adjusted_by, adjustment, arena);
}

Distribution distribution_of_roll(Roll roll, const Adjustment *adjustment, Arena *arena) {
    Adjustment with_bonus = *adjustment;
    if (!with_bonus.is_set) with_bonus.added += roll.bonus;
    return distribution_adjusted(of_dice(roll, arena), &with_bonus, arena);
}

static int highest_score(const Profile *profile) {
    if (profile->hits_on) return profile->hits_on == NO_FACE_WILL_DO ? 0 : profile->dice.count;
    return profile->dice.count * highest_face(profile->dice.die);
}

static int hits_from(const void *profile, int score) { return profile_hits(profile, score); }

Distribution distribution_of_hits(const Profile *profile, Arena *arena) {
    Distribution scores = profile->hits_on
                              ? distribution_of_tries(highest_score(profile),
                                                      chance_at_least(profile->hits_on), arena)
                              : of_dice(profile->dice, arena);
    Distribution made = distribution_mapped(scores, hits_from, profile, arena);
    if (!profile->saves_on) return made;
    double saved = chance_at_least(profile->saves_on);
    Distribution each = {(double[]){saved, 1 - saved}, profile->saves_on == 1 ? 1 : 2};
    return distribution_repeated(made, each, arena);
}

double distribution_work(const Profile *profile) {
    double score = highest_score(profile);
    double hits = profile_hits(profile, highest_score(profile));
    double sides = profile->hits_on ? 1 : profile->dice.die.sides;
    return profile->dice.count * score * sides / 2 + (profile->saves_on ? hits * hits / 2 : hits);
}

double distribution_mean(const Distribution *distribution) {
    double mean = 0;
    for (int i = 0; i < distribution->count; i++) mean += i * distribution->chances[i];
    return mean;
}
