// Real dice, as a person types them.
#include "api/common.h"
#include "language/syntax/words.h"

#include <stdlib.h>
#include <string.h>

void st_game_use_real_dice(StGame *game, bool real) {
    bool changes = real != st_game_uses_real_dice(game);
    game->game.record.real_dice.asked = real;
    if (!changes || !game->game.waiting) return;
    game_retry_order(&game->game);
    text_truncate(&game->faces, 0);
}

bool st_game_uses_real_dice(const StGame *game) { return game->game.record.real_dice.asked; }

StDice st_game_dice_wanted(const StGame *game) {
    if (st_game_status(game) != ST_WAITS_FOR_DICE) return (StDice){0};
    const DiceRequest *wanted = &game->game.battle->dice.wanted;
    return (StDice){wanted->count - (int)game->faces.length, die_face(wanted->die, 0),
                    die_face(wanted->die, wanted->die.sides - 1)};
}

// Where no face has two digits, `356` is three dice.
static bool read_faces(const char *line, Die die, Text *faces) {
    int highest = die_face(die, die.sides - 1);
    for (line += strspn(line, " \t,"); *line; line += strspn(line, " \t,")) {
        int face = 0;
        do {
            if (*line < '0' || *line > '9' || face > highest) return false;
            face = 10 * face + (*line++ - '0');
        } while (highest >= 10 && *line >= '0' && *line <= '9');
        if (!die_has_face(die, face)) return false;
        text_add_char(faces, (char)face);
    }
    return true;
}

// Whether a line for dice that are added up is one number that could be their total. A lone face
// is not, as faces may be given one at a time. No faces are made up for a total, since a rule may
// look for a double or a 1.
static bool may_be_total(const char *line, const DiceRequest *wanted, StDice dice, Text *why) {
    char *rest;
    long total = strtol(line, &rest, 10);
    if (wanted->is_pool || wanted->needs > 0 || rest[strspn(rest, " \t,")] ||
        total <= dice.highest || total < (long)dice.count * dice.lowest ||
        total > (long)dice.count * dice.highest)
        return false;
    text_format(why, "Type each die, with spaces: for a total of %ld, such as `", total);
    for (int i = 0; i < dice.count; i++)
        text_format(why, "%s%ld", i ? " " : "", (total + i) / dice.count);
    Text faces = {0};
    if (read_faces(line, wanted->die, &faces)) {
        text_add(why, "`; or for those faces, `");
        for (size_t i = 0; i < faces.length; i++)
            text_format(why, "%s%d", i ? " " : "", text_string(&faces)[i]);
    }
    text_add(why, "`.");
    text_free(&faces);
    return true;
}

int card_face(const Dice *dice, int kind) {
    int face = 1;
    for (int i = 0; i < kind; i++) face += dice->drawing.left[i];
    return dice->drawing.left[kind] > 0 ? face : 0;
}

// The kind of card that has this name or, failing that, the only one whose name starts so; or -1.
static int card_named(const Deck *deck, const char *line) {
    line += strspn(line, " \t");
    size_t length = strlen(line);
    while (length > 0 && strchr(" \t\r\n.", line[length - 1])) length--;
    Word typed = word_folded(line, length);
    int found = -1, count = 0;
    for (int i = 0; deck && i < deck->kinds; i++) {
        Word name = word_folded(deck->cards[i].name, strlen(deck->cards[i].name));
        if (strcmp(name.letters, typed.letters) == 0) return i;
        if (length > 0 && strncmp(name.letters, typed.letters, typed.length) == 0)
            found = i, count++;
    }
    return count == 1 ? found : -1;
}

bool st_game_names_card(const StGame *game, const char *line) {
    return st_game_status(game) == ST_WAITS_FOR_DICE &&
           card_named(game->game.battle->dice.drawing.deck, line) >= 0;
}

// A number is taken as the roll of a die that picks among the cards that are left.
static bool take_card(StGame *game, const char *line, Text *why) {
    const Dice *dice = &game->game.battle->dice;
    const Deck *deck = dice->drawing.deck;
    int kind = card_named(deck, line);
    if (kind >= 0 && card_face(dice, kind) > 0) {
        game_roll(&game->game, &(uint8_t){(uint8_t)card_face(dice, kind)});
        return true;
    }
    text_add(why, kind >= 0 ? "None of those is left until the deck runs out. " : "");
    text_add(why, "Type the card's name");
    for (int i = 0, listed = 0; i < deck->kinds; i++)
        if (card_face(dice, i) > 0)
            text_format(why, "%s %s", listed++ ? "," : ":", deck->cards[i].name);
    text_add(why, ".");
    return false;
}

static void generate_faces(StGame *game) {
    const Dice *dice = &game->game.battle->dice;
    Arena arena = {0};
    uint8_t *handful = ARENA_NEW(&arena, uint8_t, dice->wanted.count);
    dice_roll(&(Dice){.seed = dice->seed}, &dice->wanted, handful);
    size_t typed = game->faces.length;
    text_add_bytes(&game->faces, (char *)handful + typed, (size_t)dice->wanted.count - typed);
    arena_free(&arena);
}

static bool take_faces(StGame *game, const char *line, Text *why) {
    const DiceRequest *wanted = &game->game.battle->dice.wanted;
    StDice dice = st_game_dice_wanted(game);
    Text *faces = &game->faces;
    size_t before = faces->length;
    if (line && game->game.battle->dice.drawing.deck &&
        (st_game_names_card(game, line) || line[strspn(line, " \t0123456789")]))
        return take_card(game, line, why);
    if (line && may_be_total(line, wanted, dice, why)) return false;
    if (!line) {
        generate_faces(game);
    } else if (!read_faces(line, wanted->die, faces) || faces->length == before ||
               faces->length > (size_t)wanted->count) {
        text_truncate(faces, before);
        text_format(why, "Type what the %s: %d number%s from %d to %d.",
                    dice.count == 1 ? "die shows" : "dice show", dice.count,
                    dice.count == 1 ? "" : "s", dice.lowest, dice.highest);
        return false;
    }
    if (faces->length < (size_t)wanted->count) return true;
    game_roll(&game->game, (const uint8_t *)text_string(faces));
    text_truncate(faces, 0);
    return true;
}

bool st_game_roll(StGame *game, const char *line, char **problem) {
    Text why = {0};
    bool taken = game_is_waiting(game, ST_WAITS_FOR_DICE, &why) && take_faces(game, line, &why);
    return conclude(taken, &why, problem);
}

char *st_game_show_so_far(StGame *game, int *shown, StFormat format) {
    Record *record = &game->game.record;
    int held = record->held_events;
    record_hold_events(record, record->count, game->game.waiting ? game->game.events_so_far : 0);
    char *text = st_record_show(record, *shown, format);
    *shown = record->event_count;
    record_hold_events(record, record->count, held);
    return text;
}
