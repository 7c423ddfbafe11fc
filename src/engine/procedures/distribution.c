#include "engine/procedures/distribution.h"

#include "table/attacks/attack.h"

Distribution distribution_surely(int number, Arena *arena) {
    double *chances = ARENA_NEW(arena, double, number + 1);
    chances[number] = 1;
    return (Distribution){chances, number + 1};
}

Distribution distribution_copy(Distribution numbers, Arena *arena) {
    return (Distribution){arena_copy(arena, numbers.chances, (size_t)numbers.count, sizeof(double)),
                          numbers.count};
}

// Fills `sums`, and returns how many places that takes. Most of `other` may be 0.
static int add_together(double *sums, Distribution one, Distribution other) {
    int count = one.count + other.count - 1;
    memset(sums, 0, (size_t)count * sizeof *sums);
    for (int j = 0; j < other.count; j++)
        for (int i = 0; i < one.count && other.chances[j] != 0; i++)
            sums[i + j] += one.chances[i] * other.chances[j];
    return count;
}

Distribution distribution_of_sum(Distribution one, Distribution other, Arena *arena) {
    double *chances = ARENA_NEW(arena, double, one.count + other.count - 1);
    return (Distribution){chances, add_together(chances, one, other)};
}

// By Horner's rule.
Distribution distribution_repeated(Distribution times, Distribution each, Arena *arena) {
    int most = (times.count - 1) * (each.count - 1) + 1;
    double *chances = ARENA_NEW(arena, double, most);
    double *spare = ARENA_NEW(arena, double, most);
    chances[0] = times.chances[times.count - 1];
    int count = 1;
    for (int i = times.count - 2; i >= 0; i--) {
        double *before = chances;
        count = add_together(spare, (Distribution){before, count}, each);
        chances = spare;
        spare = before;
        chances[0] += times.chances[i];
    }
    return (Distribution){chances, count};
}

// Whole numbers of ways keep a certainty exactly 1, and leave nothing for what cannot happen.
Distribution distribution_of_any(const Distribution *numbers, const int *ways, int count,
                                 Arena *arena) {
    int longest = 1;
    int all = 0;
    for (int i = 0; i < count; i++) {
        if (ways[i] > 0 && numbers[i].count > longest) longest = numbers[i].count;
        all += ways[i];
    }
    double *chances = ARENA_NEW(arena, double, longest);
    for (int i = 0; i < count; i++)
        for (int j = 0; j < numbers[i].count && ways[i] > 0; j++)
            chances[j] += numbers[i].chances[j] * ways[i] / all;
    return (Distribution){chances, longest};
}

Distribution distribution_of_roll(Roll roll, const Adjustment *adjustment, Arena *arena) {
    double faces[MAX_DIE_SIDES + 1] = {0};
    Die die = roll.die;
    for (int side = 0; side < die.sides; side++) faces[die_face(die, side)] += 1.0 / die.sides;
    int highest = die_face(die, die.sides - 1);
    int low = adjustment->reroll == REROLL_ONES ? fewer(adjustment->reroll_up_to, highest) : 0;
    double again = 0;
    for (int face = 1; face <= low; face++) again += faces[face];
    for (int face = 1; face <= highest && again > 0; face++) faces[face] *= (face > low) + again;
    Distribution sums = distribution_repeated(distribution_surely(roll.count, arena),
                                              (Distribution){faces, highest + 1}, arena);
    // A higher sum never comes to less.
    int count = fewer(adjusted(adjustment, sums.count - 1 + roll.bonus), MOST_HITS) + 1;
    double *chances = ARENA_NEW(arena, double, count);
    for (int i = 0; i < sums.count; i++)
        chances[fewer(adjusted(adjustment, i + roll.bonus), MOST_HITS)] += sums.chances[i];
    return (Distribution){chances, count};
}

double distribution_mean(const Distribution *distribution) {
    double mean = 0;
    for (int i = 0; i < distribution->count; i++) mean += i * distribution->chances[i];
    return mean;
}
