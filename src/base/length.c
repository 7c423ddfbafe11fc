#include "base/length.h"

#include "base/number.h"

#include <math.h>

static const struct {
    Length size;
    const char *mark;
} MEASURES[] = {
    [IN_INCHES] = {25.4, "\""},
    [IN_CENTIMETRES] = {10, "cm"},
    [IN_MILLIMETRES] = {1, "mm"},
};

Length measure_size(Measure measure) { return MEASURES[measure].size; }

static void write_to(Text *text, Length length, Measure measure, int decimals) {
    number_write(text, length / measure_size(measure), decimals);
    text_add(text, MEASURES[measure].mark);
}

void length_write(Text *text, Length length, Measure measure) {
    write_to(text, length, measure, 1);
}

void length_write_bare(Text *text, Length length, Measure measure) {
    number_write(text, length / measure_size(measure), 1);
}

void length_write_shortfall(Text *text, Length needs, Length has, Measure measure) {
    int decimals = 1;
    double difference = fabs(needs - has) / measure_size(measure) * 10;
    for (; difference < 1 && decimals < 8; decimals++) difference *= 10;
    text_add(text, "needs ");
    write_to(text, needs, measure, decimals);
    text_add(text, ", has ");
    write_to(text, has, measure, decimals);
}
