#include "study/estimate.h"

#include "base/length.h"

#include <math.h>
#include <stdlib.h>

// 95% of a normal distribution lies within so many standard deviations.
#define Z_95 1.959963984540054

// Agresti and Coull's interval, with draws: about two wins are added for each side before the
// variance is taken, so that it does not shrink to nothing when every battle ends the same way.
Estimate estimate_score(const Outcomes *outcomes, Side side) {
    double count = (double)outcomes_count(outcomes);
    double draws = (double)outcomes->wins[NO_SIDE];
    double points = (double)outcomes->wins[side] + draws / 2;
    double added = Z_95 * Z_95;
    double battles = count + added;
    double middle = (points + added / 2) / battles;
    double variance = middle * (1 - middle) - draws / battles / 4;
    double margin = Z_95 * sqrt(variance / battles);
    return (Estimate){points / count, greatest(middle - margin, 0), least(middle + margin, 1)};
}

void differences_add(Differences *differences, int before, int after) {
    uint64_t size = (uint64_t)abs(after - before);
    differences->pairs++;
    differences->rises += after > before;
    differences->falls += after < before;
    *(after > before ? &differences->gained : &differences->lost) += size;
    differences->squares += size * size;
}

static double sum_of(const Differences *differences) {
    return (double)differences->gained - (double)differences->lost;
}

// The usual interval for a mean, with a rise and a fall of one added to its spread.
Estimate estimate_difference(const Differences *differences) {
    double pairs = (double)differences->pairs;
    double mean = sum_of(differences) / pairs;
    double spread = greatest((double)differences->squares - pairs * mean * mean, 0) + 2;
    double margin = Z_95 * sqrt(spread) / pairs;
    return (Estimate){mean, mean - margin, mean + margin};
}

// Bonett and Price's interval for pairs: one whole rise and one whole fall are added.
Estimate estimate_score_difference(const Differences *differences) {
    double sum = sum_of(differences) / POINTS_A_WIN;
    double squares = (double)differences->squares / (POINTS_A_WIN * POINTS_A_WIN) + 2;
    double pairs = (double)differences->pairs + 2;
    double middle = sum / pairs;
    double margin = Z_95 * sqrt((squares / pairs - middle * middle) / pairs);
    double mean = sum / (double)differences->pairs;
    return (Estimate){mean, clamp(middle - margin, -1, mean), clamp(middle + margin, mean, 1)};
}
