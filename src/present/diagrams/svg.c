#include "present/diagrams/svg.h"

#include "base/number.h"
#include "present/characters.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

void svg_add(Text *text, const char *pattern, const double *numbers, size_t count) {
    for (size_t i = 0; i < count; i++) {
        const char *mark = strchr(pattern, '~');
        if (!mark) abort();
        text_add_bytes(text, pattern, (size_t)(mark - pattern));
        number_write(text, isfinite(numbers[i]) ? numbers[i] : 0, 2);
        pattern = mark + 1;
    }
    text_add(text, pattern);
}

void svg_end_with_text(Text *text, const char *element, const char *content) {
    text_add_char(text, '>');
    characters_add_markup(text, content);
    text_format(text, "</%s>", element);
}
