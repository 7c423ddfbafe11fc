#include "battle/distribution.h"

// One more try, for chances that so far stop at `tries` successes.
static void try_again(double *chances, int tries, double chance) {
    for (int i = tries; i >= 0; i--) {
        chances[i + 1] += chances[i] * chance;
        chances[i] *= 1 - chance;
    }
}

Distribution distribution_of_tries(int tries, double chance, Arena *arena) {
    double *chances = ARENA_NEW(arena, double, tries + 1);
    chances[0] = 1;
    for (int i = 0; i < tries; i++) try_again(chances, i, chance);
    return (Distribution){chances, tries + 1};
}

static int highest_face(Die die) { return die_face(die, die.sides - 1); }

static Distribution of_sum(Roll roll, Arena *arena) {
    int count = roll.count * highest_face(roll.die) + 1;
    double *chances = ARENA_NEW(arena, double, count);
    chances[0] = 1;
    // Every face is above 0, so a sum that is moved up is never met again for the same die.
    for (int rolled = 0; rolled < roll.count; rolled++)
        for (int sum = rolled * highest_face(roll.die); sum >= 0; sum--) {
            double each = chances[sum] / roll.die.sides;
            chances[sum] = 0;
            for (int side = 0; side < roll.die.sides; side++)
                chances[sum + die_face(roll.die, side)] += each;
        }
    return (Distribution){chances, count};
}

static int highest_score(const Profile *profile) {
    if (profile->hits_on) return profile->hits_on == NO_FACE_WILL_DO ? 0 : profile->dice.count;
    return profile->dice.count * highest_face(profile->dice.die);
}

static Distribution before_saves(const Profile *profile, Arena *arena) {
    int highest = highest_score(profile);
    Distribution scores =
        profile->hits_on ? distribution_of_tries(highest, chance_at_least(profile->hits_on), arena)
                         : of_sum(profile->dice, arena);
    int count = profile_hits(profile, highest) + 1;
    double *chances = ARENA_NEW(arena, double, count);
    for (int score = 0; score <= highest; score++)
        chances[profile_hits(profile, score)] += scores.chances[score];
    return (Distribution){chances, count};
}

Distribution distribution_of_hits(const Profile *profile, Arena *arena) {
    Distribution made = before_saves(profile, arena);
    if (!profile->saves_on) return made;
    double *chances = ARENA_NEW(arena, double, made.count);
    // Horner's rule: each further hit is one more try at getting past the armour.
    for (int hits = made.count - 1; hits >= 0; hits--) {
        try_again(chances, made.count - 2 - hits, 1 - chance_at_least(profile->saves_on));
        chances[0] += made.chances[hits];
    }
    return (Distribution){chances, profile->saves_on == 1 ? 1 : made.count};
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
