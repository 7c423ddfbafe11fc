#include "present/diagrams/lettering.h"

#include "present/characters.h"
#include "present/diagrams/svg.h"

#include <string.h>

// From the space to the tilde, in hundredths of an em.
static const uint8_t WIDTHS[] = {
    28, 28, 36, 56, 56, 89, 67, 19, 33,  33, 39, 58, 28, 33, 28, 28, 56, 56, 56, 56, 56, 56, 56, 56,
    56, 56, 28, 28, 58, 58, 58, 56, 102, 67, 67, 72, 72, 67, 61, 78, 72, 28, 50, 67, 56, 83, 72, 78,
    67, 78, 72, 67, 61, 72, 67, 94, 67,  67, 61, 28, 28, 28, 47, 56, 33, 56, 56, 50, 56, 56, 28, 56,
    56, 22, 22, 50, 22, 83, 56, 56, 56,  56, 33, 50, 28, 56, 50, 72, 50, 50, 50, 33, 26, 33, 58};

// Other scripts' letters are taken to be on the wide side.
static Length read_width(const char **string) {
    const char *start = *string;
    uint32_t character = character_read(string);
    if (character >= ' ' && character <= '~') return WIDTHS[character - ' '] / 100.0;
    char alone[5] = {0};
    memcpy(alone, start, (size_t)(*string - start));
    return least(0.66 * characters_width(alone), 1.05);
}

Length lettering_width(const char *string, size_t length) {
    Length width = 0;
    for (const char *end = string + length; string < end;) width += read_width(&string);
    return width;
}

size_t lettering_line(const char *string, Length room) {
    const char *space = NULL;
    const char *at = string;
    while (*at) {
        const char *before = at;
        if (*at == ' ' && at > string) space = at;
        room -= read_width(&at);
        if (room < -TOLERANCE && before > string)
            return (size_t)((space ? space : before) - string);
    }
    return (size_t)(at - string);
}

void lettering_write(Text *text, const char *attributes, Length x, Length y, Length size,
                     const char *string) {
    SVG(text, "<text x=\"~\" y=\"~\" font-size=\"~\" ", x, y, size);
    text_add(text, attributes);
    svg_end_with_text(text, "text", string);
}
