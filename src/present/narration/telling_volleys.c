// The attack sequence of a weapon, on one line:
// `5 hits on 4+ (66 5 44 | 333 2 1), 3 wounds on 3+ (6 44 | 2 1), 1 saved on 5+ (5 | 22)`.
#include "present/narration/telling.h"

#include <string.h>

#include "present/characters.h"
#include "present/words.h"

// Dice are sorted as a player sorts a handful, with a bar between the successes and the rest.
static void tell_handful(Text *text, const AttackStep *step) {
    int counts[UINT8_MAX + 1] = {0};
    for (int i = 0; i < step->dice_count; i++) counts[step->dice[i]]++;
    if (step->dice_count == 0) return;
    text_add(text, " (");
    for (int face = UINT8_MAX, last = 0; face > 0; face--) {
        if (counts[face] == 0) continue;
        if (last > 0) text_add(text, last >= step->needs && face < step->needs ? " | " : " ");
        for (int i = 0; i < counts[face]; i++)
            text_format(text, i > 0 && face > 9 ? " %d" : "%d", face);
        last = face;
    }
    text_add_char(text, ')');
}

static bool is_name_of_roll(const char *name) {
    const char *last = strrchr(name, ' ');
    return last && strcmp(last, " roll") == 0;
}

static void tell_result(Text *text, Purpose purpose, const char *name, int result) {
    switch (purpose) {
    case ROLL_ATTACKS: words_count(text, result, "attack"); break;
    case ROLL_WOUND: words_count(text, result, "wound"); break;
    case ROLL_MORTAL_WOUNDS: words_count(text, result, "mortal wound"); break;
    case ROLL_DAMAGE: text_format(text, result ? "%d damage" : "no damage", result); break;
    case ROLL_SAVE: text_format(text, result ? "%d saved" : "none saved", result); break;
    case ROLL_MELEE:
    case ROLL_SHOOTING: words_count(text, result, "hit"); break;
    default:
        if (is_given(name) && !is_name_of_roll(name)) {
            words_named_roll(text, (Roll){0, D6, result}, name);
            break;
        }
        text_format(text, result ? "%d passed" : "none passed", result);
        if (is_given(name)) words_format(text, " the %s", name);
    }
}

// `nerve`, of `nerve roll`.
static void tell_name_of_roll(Text *text, const char *name) {
    text_add(text, is_name_of_roll(name) ? " for " : " for the ");
    characters_add_plain(text, name);
    if (is_name_of_roll(name)) text_truncate(text, text->length - strlen(" roll"));
}

// Bonuses and halvings are not told one by one, but only what the dice come to with them.
static void tell_added_dice(Text *text, const AttackStep *step, const char *verb, bool again) {
    text_add(text, verb);
    int64_t sum = tell_sum(text, step->dice, step->dice_count, 0);
    if (!again && step->name) tell_name_of_roll(text, step->name);
    if (!again && step->purpose != ROLL_RULE) text_format(text, " %s", purpose_word(step->purpose));
    if (sum != step->result) text_format(text, " (making %d)", step->result);
}

static bool is_bare_die(const AttackStep *step) {
    return step->needs == 0 && step->purpose == ROLL_RULE && !step->name && step->dice_count == 1;
}

// The sums of a weapon's own statistics are told like its pools.
static void tell_steps(Text *text, const AttackStep *steps, int count, bool of_weapon) {
    for (const AttackStep *step = steps; step < steps + count; step++) {
        bool again = step->purpose == ROLL_REROLL && step > steps;
        const AttackStep *first = step - again;
        bool is_another = step > steps && is_bare_die(step) && is_bare_die(step - 1);
        if (step > steps && !is_another) text_add(text, ", ");
        if (step->needs == 0 && (!of_weapon || first->purpose == ROLL_RULE)) {
            tell_added_dice(text, step,
                            is_another ? " and "
                            : again    ? "rerolls "
                                       : "rolls ",
                            again);
            continue;
        }
        if (!of_weapon && step == steps)
            text_add(text, step->name && is_name_of_roll(step->name) ? "tests: " : "scores ");
        tell_result(text, first->purpose, first->name, step->result);
        if (again)
            text_add(text, " after rerolls");
        else if (step->needs > 0)
            text_format(text, " on %d+", step->needs);
        tell_handful(text, step);
    }
}

void tell_handfuls(Text *text, const AttackStep *steps, int count) {
    tell_steps(text, steps, count, false);
}

// Whether the last step has already said what the attack came to.
static bool ends_with_outcome(const AttackEvent *attack) {
    if (attack->step_count == 0) return false;
    const AttackStep *last = &attack->steps[attack->step_count - 1];
    bool harm = last->purpose == ROLL_DAMAGE || last->purpose == ROLL_MORTAL_WOUNDS;
    return last->result == attack->hits &&
           (harm || (attack->hits == 0 && last->purpose != ROLL_SAVE));
}

void tell_volley(Text *text, const Event *event) {
    const AttackEvent *attack = &event->attack;
    if (attack->kind != ATTACK_MAGIC && event->unit.full_bases > 1)
        text_format(text, ", %d", attack->models);
    text_add(text, " with ");
    characters_add_plain(text, attack->weapon);
    text_add(text, ": ");
    tell_steps(text, attack->steps, attack->step_count, true);
    if (ends_with_outcome(attack)) return;
    if (attack->step_count > 0) text_add(text, ", for ");
    if (attack->hits > 0 && attack->mortal_wounds == attack->hits) {
        tell_result(text, ROLL_MORTAL_WOUNDS, NULL, attack->hits);
        return;
    }
    words_count(text, attack->hits, NULL);
    text_add(text, " damage");
    if (attack->mortal_wounds > 0) text_format(text, ", %d of it mortal", attack->mortal_wounds);
}
