// What the files behind sandtable.h share.
#pragma once

#include "record/game.h"
#include "sandtable.h"

// Gives a text's characters to the caller, and leaves it empty.
char *hand_over(Text *text);

// Ends a call: hands over why it failed, if it did and the caller wants to know. Frees the text.
bool conclude(bool done, Text *why, char **problem);

// Ends a call that has failed, with a message as `text_format` makes it. Returns NULL.
void *fail_call(char **problem, const char *pattern, ...) PRINTF_LIKE(2, 3);

// As `conclude`, for a call that gives text. Frees or hands over both.
char *conclude_with(bool done, Text *result, Text *why, char **problem);

#define DEFAULT_OPPONENT "aggressive"
#define NOT_MUSTERED "The armies are yet to be mustered."

typedef struct Commander Commander;

struct StGame {
    Game game;
    Setup own_setup; // That of a game which was resumed.
    Commander *commanders[SIDE_COUNT];
    Text faces; // A byte for each die that is typed so far, of a handful that is not complete.
};

// If its status is another, says what comes first.
bool game_is_waiting(const StGame *game, StStatus expected, Text *why);

// The face that answers the draw of a card with one of a kind, or 0 if none of those is left.
int card_face(const Dice *dice, int kind);
