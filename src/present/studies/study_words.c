// The phrases that all studies share.
#include "base/number.h"
#include "present/characters.h"
#include "present/columns.h"
#include "present/studies/studies.h"
#include "present/words.h"

#include <inttypes.h>
#include <string.h>

enum { LINE_WIDTH = 80 };

void percent_write(Text *text, double share) {
    number_write_fixed(text, 100 * share, 1);
    text_add_char(text, '%');
}

void score_write(Text *text, Estimate score) {
    percent_write(text, score.mean);
    text_add(text, " (");
    number_write_fixed(text, 100 * score.low, 1);
    text_add(text, " to ");
    number_write_fixed(text, 100 * score.high, 1);
    text_add_char(text, ')');
}

static void write_signed(Text *text, double number, int decimals) {
    Text digits = {0};
    number_write_fixed(&digits, fabs(number), decimals);
    if (strpbrk(text_string(&digits), "123456789")) text_add_char(text, number > 0 ? '+' : '-');
    text_add(text, text_string(&digits));
    text_free(&digits);
}

void difference_write(Text *text, Estimate difference, double scale, int decimals) {
    write_signed(text, scale * difference.mean, decimals);
    text_add(text, " (");
    write_signed(text, scale * difference.low, decimals);
    text_add(text, " to ");
    write_signed(text, scale * difference.high, decimals);
    text_add_char(text, ')');
}

void battles_write(Text *text, const Study *study) {
    uint64_t battles = study_battles(study);
    text_format(text, "%" PRIu64 " battle%s of ", battles, battles == 1 ? "" : "s");
    characters_add_plain(text, study->setup->scenario->name);
}

void table_write(Text *text, Text *cells) {
    if (cells->length == 0) return;
    text_add_char(text, '\n');
    columns_write(text, cells);
}

void paragraph_write(Text *text, const char *indent, Text *sentences) {
    Text word = {0};
    int margin = characters_width(indent);
    int column = margin;
    text_add(text, indent);
    for (const char *cursor = text_string(sentences); *cursor; cursor += strspn(cursor, " ")) {
        size_t length = strcspn(cursor, " ");
        text_truncate(&word, 0);
        text_add_bytes(&word, cursor, length);
        cursor += length;
        int width = characters_width(text_string(&word));
        if (column > margin && column + 1 + width > LINE_WIDTH) {
            text_format(text, "\n%*s", margin, "");
            column = margin;
        }
        if (column > margin) text_add_char(text, ' ');
        characters_add_plain(text, text_string(&word));
        column += (column > margin) + width;
    }
    text_add_char(text, '\n');
    text_free(&word);
    text_free(sentences);
}

void rolled_army_write(Text *text, const Scenario *scenario, Side side, int roll) {
    const Army *army = &scenario->armies[side];
    int counts[MAX_UNIT_TYPES] = {0};
    int kinds = 0;
    for (int i = 0; i < army->unit_count; i++)
        kinds += counts[army->rolled->types[roll - 1][i]]++ == 0;
    for (int type = 0, written = 0; written < kinds; type++) {
        if (counts[type] == 0) continue;
        words_join(text, written++, kinds);
        text_format(text, "%d ", counts[type]);
        characters_add_plain(text, scenario->rules->types[type].name);
    }
}
