#include "api/game_choices.h"

#include "api/answer.h"
#include "api/briefing.h"
#include "engine/procedures/choices.h"
#include "present/words.h"
#include "record/rewind.h"
#include "state/announce.h"

#include <stdlib.h>
#include <string.h>

enum { NO_OPTION = -1 };

static const Question *question_of(const Game *game) { return game->battle->choices.question; }

// `Red5 (Lamplighter) is about to throw Javelins at Blue1 (Reavers).`
static void write_action(Text *text, const Game *game) {
    const Order *order = &game->order;
    const Action *action = &game->battle->rules->actions[order->action];
    briefing_write_unit(text, game->battle, order->unit);
    words_format(text, " is about to %s", action->verb);
    if (action->is_named) words_format(text, " %s", action->name);
    if (order->target != NO_UNIT) {
        bool is_hostile =
            side_of(game->battle, order->target) != side_of(game->battle, order->unit);
        text_add(text, !action->is_named ? " " : is_hostile ? " at " : " on ");
        briefing_write_unit(text, game->battle, order->target);
    }
    text_add_char(text, '.');
}

// The question itself, or else the rule or the action that gives rise to it.
static void write_ground(Text *text, const Game *game) {
    const Question *question = question_of(game);
    if (question->in_action && question->deed)
        write_action(text, game);
    else if (question->is_rule)
        words_sentence(text, question->text);
    else
        text_add(text, question->text);
}

static void write_ask(Text *text, const Game *game) {
    const Question *question = question_of(game);
    if (!question->deed) {
        text_add(text, "Which unit?");
    } else if (question->count > 2) {
        words_format(text, "Who will %s?", question->deed);
    } else {
        text_add(text, "Will ");
        briefing_write_unit(text, game->battle, question->options[0].unit);
        words_format(text, " %s?", question->deed);
    }
    if (question->needs > 0)
        text_format(text, " That needs a roll of %d or more.", question->needs);
}

static void write_question(Text *text, const Game *game) {
    write_ground(text, game);
    if (!question_of(game)->is_rule) return;
    text_add_char(text, ' ');
    write_ask(text, game);
}

// `Reavers against Pikemen`, or nothing for an option that has no unit.
static void write_who(Text *text, const Battle *battle, Reply option) {
    const UnitId units[] = {option.unit, option.target};
    for (int i = 0; i < 2 && units[i] != NO_UNIT; i++) {
        const char *name = unit_name(battle, units[i]);
        words_format(text, "%s%s", i ? " against " : "",
                     name ? name : type_of(battle, units[i])->name);
    }
}

void choice_write(Text *text, const Game *game) {
    const Question *question = question_of(game);
    text_format(text, "%s to choose. ", side_word(question->side));
    write_question(text, game);
    for (int i = 0; i < question->count; i++) {
        Reply option = question->options[i];
        text_format(text, "\n  %d. ", i + 1);
        reply_write(text, game->battle->scenario, option);
        if (option.unit != NO_UNIT) text_add(text, ": ");
        write_who(text, game->battle, option);
        if (i == question->usual) text_add(text, " (the default: `" PASS "`)");
    }
    text_add_char(text, '\n');
}

static void write_json(Text *text, const Game *game) {
    const Question *question = question_of(game);
    Text words = {0};
    Json json = json_start_line(text);
    json_string(&json, "event", "choice");
    json_integer(&json, "turn", game->battle->state->turn);
    json_side(&json, "side", question->side);
    write_question(&words, game);
    json_take(&json, "question", &words);
    if (question->is_rule) write_ground(&words, game);
    json_take(&json, "ground", &words);
    json_open_array(&json, "options");
    for (int i = 0; i < question->count; i++) {
        reply_write(&words, game->battle->scenario, question->options[i]);
        json_take(&json, NULL, &words);
    }
    json_close_array(&json);
    json_open_array(&json, "about");
    for (int i = 0; i < question->count; i++) {
        write_who(&words, game->battle, question->options[i]);
        json_take(&json, NULL, &words);
    }
    json_close_array(&json);
    reply_write(&words, game->battle->scenario, question->options[question->usual]);
    json_take(&json, "default", &words);
    json_end_line(&json);
    text_free(&words);
}

char *st_game_show_choice(const StGame *game, StFormat format) {
    if (!game->game.paused && format == ST_JSON) return answer_null();
    Text text = {0};
    if (game->game.paused) (format == ST_JSON ? write_json : choice_write)(&text, &game->game);
    return hand_over(&text);
}

// Unlike `tolower`, it is the same in every locale.
static int folded(char letter) {
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

// Answers are compared by their letters and digits alone, in any case.
static const char *skip_marks(const char *at) {
    while (*at && (unsigned char)*at < 0x80 &&
           !strchr("abcdefghijklmnopqrstuvwxyz0123456789", folded(*at)))
        at++;
    return at;
}

// What follows `words` at the start of a line; or NULL if it starts otherwise, or either is NULL.
static const char *after(const char *line, const char *words) {
    if (!line || !words) return NULL;
    for (; *(words = skip_marks(words)); words++, line++) {
        line = skip_marks(line);
        if (folded(*line) != folded(*words)) return NULL;
    }
    return line;
}

static const char *after_any(const char *line, const char *words) {
    const char *rest = after(line, words);
    return rest ? rest : line;
}

static bool is_spent(const char *line) { return line && !*skip_marks(line); }

// By its number, its name or its type.
static const char *after_unit(const char *line, const Battle *battle, UnitId unit) {
    Text id = {0};
    unit_write_id(&id, battle->scenario, unit);
    const char *rest = after(line, text_string(&id));
    text_free(&id);
    const char *names[] = {unit_name(battle, unit), type_of(battle, unit)->name};
    for (int i = 0; i < 2 && !rest; i++) {
        rest = after(line, names[i]);
        if (!rest) rest = after(after(line, "the"), names[i]);
    }
    return rest;
}

// Any part of an option will do: `Blue1 fights Red2`, `the Reavers`, `evade`.
static bool could_mean(const char *line, const Battle *battle, Reply option) {
    if (option.unit == NO_UNIT)
        return is_spent(after(line, "decline")) || is_spent(after_any(after(line, "n"), "o"));
    if (is_spent(after_any(after(line, "y"), "es"))) return true;
    const char *rest = after_unit(line, battle, option.unit);
    if (!rest) rest = line;
    const char *done = after(rest, option.words);
    if (done) rest = done + (folded(*done) == 's');
    if (rest == line) return false;
    return is_spent(rest) ||
           (option.target != NO_UNIT && is_spent(after_unit(rest, battle, option.target)));
}

static int option_meant(const Game *game, const char *line) {
    const Question *question = question_of(game);
    if (is_spent(after(line, PASS)) || is_spent(after(line, "default"))) return question->usual;
    char *end = NULL;
    long number = strtol(line, &end, 10);
    if (number >= 1 && number <= question->count && is_spent(end)) return (int)number - 1;
    int meant = NO_OPTION;
    for (int i = 0; i < question->count; i++) {
        if (!could_mean(line, game->battle, question->options[i])) continue;
        if (meant != NO_OPTION) return NO_OPTION;
        meant = i;
    }
    return meant;
}

bool choice_answer(Game *game, const char *line) {
    int option = option_meant(game, line);
    if (option == NO_OPTION) return false;
    Text answer = {0};
    reply_write(&answer, game->battle->scenario, question_of(game)->options[option]);
    game_pass_redo(game, text_string(&answer), false);
    game_answer(game, text_string(&answer));
    text_free(&answer);
    return true;
}

bool choice_refuse(const Game *game, Text *why) {
    const Question *question = question_of(game);
    text_add(why, "The options are ");
    for (int i = 0; i < question->count; i++) {
        words_join(why, i, question->count);
        text_add_char(why, '`');
        reply_write(why, game->battle->scenario, question->options[i]);
        text_add_char(why, '`');
    }
    text_add(why, ". `" PASS "` takes the default.");
    return false;
}

void st_game_offer_choices(StGame *game, bool offer) {
    game->game.offers_choices = offer;
    if (!offer && game->game.paused) game_answer(&game->game, PASS);
}

bool st_game_passes_over_choice(const StGame *game, const char *line) {
    const Game *own = &game->game;
    return own->paused && option_meant(own, line) == NO_OPTION &&
           game_can_read_order(own, line, &(Order){0});
}
