#include "api/common.h"

_Static_assert((int)ST_MAX_FILE_BYTES == MAX_FILE_BYTES &&
                   (int)ST_MAX_RECORD_BYTES == MAX_RECORD_BYTES && (int)ST_RED == RED &&
                   (int)ST_BLUE == BLUE && (int)ST_NOBODY == NO_SIDE,
               "The public header repeats these.");

char *hand_over(Text *text) {
    text_add(text, "");
    char *characters = text->characters;
    *text = (Text){0};
    return characters;
}

bool conclude(bool done, Text *why, char **problem) {
    while (why->length && why->characters[why->length - 1] == '\n')
        text_truncate(why, why->length - 1);
    if (!done && problem) *problem = hand_over(why);
    text_free(why);
    return done;
}

char *conclude_with(bool done, Text *result, Text *why, char **problem) {
    if (conclude(done, why, problem)) return hand_over(result);
    text_free(result);
    return NULL;
}
