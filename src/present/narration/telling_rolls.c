// Rolls that are neither attacks nor morale, and what heroes and a scenario's own rules do.
#include "present/narration/telling.h"

#include "present/characters.h"
#include "present/words.h"

static void tell_total(Text *text, const RollEvent *roll) {
    int bonus = roll->total;
    for (int i = 0; i < roll->dice_count; i++) bonus -= roll->dice[i];
    text_add(text, " rolls ");
    tell_sum(text, roll->dice, roll->dice_count, bonus);
}

void tell_initiative(Text *text, const Event rolls[SIDE_COUNT]) {
    text_add(text, "Initiative: ");
    for (int i = 0; i < SIDE_COUNT; i++) {
        words_join(text, i, SIDE_COUNT);
        text_add(text, side_word(rolls[i].side));
        tell_total(text, &rolls[i].roll);
    }
    text_add(text, rolls[0].roll.total == rolls[1].roll.total ? ", a tie." : ".");
    for (int i = 0; i < SIDE_COUNT; i++)
        if (rolls[i].roll.succeeds) text_format(text, " %s goes first.", side_word(rolls[i].side));
}

static void tell_aim(Text *text, const Event *event) {
    const RollEvent *roll = &event->roll;
    text_add(text, " ");
    text_add(text,
             roll->purpose == ROLL_RULE && roll->action ? "for" : purpose_word(roll->purpose));
    if (roll->action) {
        text_add_char(text, ' ');
        characters_add_plain(text, roll->action);
    }
    if (event->target.number == 0 || PURPOSE_PHRASES[roll->purpose].target == TARGET_UNSAID) return;
    text_add(text, roll->action ? " on " : " ");
    words_unit(text, &event->target);
}

void tell_roll(Text *text, const Event *event) {
    const RollEvent *roll = &event->roll;
    if (event->unit.number > 0)
        words_unit(text, &event->unit);
    else
        text_add(text, side_word(event->side));
    if (roll->purpose == ROLL_RUN && roll->dice_count == 0) {
        text_add(text, " breaks into a run.");
        return;
    }
    tell_total(text, roll);
    tell_aim(text, event);
    if (roll->needs > 0) text_format(text, ", needing %d", roll->needs);
    if (roll->purpose == ROLL_CHARGE && !roll->succeeds)
        text_add(text, ", and falls short");
    else if (roll->purpose != ROLL_CHARGE && roll->needs > 0)
        text_add(text, roll->succeeds ? ", and succeeds" : ", and fails");
    text_add_char(text, '.');
}

void tell_boon(Text *text, const Event *event) {
    bool on_friend = event->unit.side == event->target.side;
    bool on_itself = on_friend && event->unit.number == event->target.number;
    words_unit(text, &event->unit);
    text_add(text, on_friend && !on_itself ? " gives " : " uses ");
    characters_add_plain(text, event->boon);
    if (!on_itself) {
        text_add(text, on_friend ? " to " : " on ");
        words_unit(text, &event->target);
    }
    text_add_char(text, '.');
}

void tell_special(Text *text, const Event *event) {
    static const struct {
        const char *deed, *before_way;
    } WORDS[] = {
        [UNIT_LEAVES] = {" leaves the table", " by "},
        [UNIT_IS_TOO_LATE] = {" is too late", " at "},
        [UNIT_RETURNS] = {" is rallied, and will come on again", " from "},
        [UNIT_IS_FREED] = {" is free to act", " from "},
        [UNIT_IS_CALLED] = {" comes on", " from "},
        [UNIT_IS_DELAYED] = {" does not come yet", " from "},
        [UNIT_HAS_NO_ROOM] = {" waits, with no room to come on", " at "},
        [UNIT_IS_SHUT_OUT] = {" is lost, as it never found room to come on", " at "},
        [UNIT_IS_NOT_DUE] = {" takes no part, as the battle ends before it is due", " at "},
    };
    const SpecialEvent *special = &event->special;
    if (special->kind >= UNIT_IS_REVEALED) {
        words_id(text, &event->unit);
        text_add(text, special->kind == UNIT_IS_A_DUMMY ? " proves to be a dummy, and is taken away"
                                                        : " proves to be ");
        if (special->kind == UNIT_IS_REVEALED) words_troops(text, &event->unit);
        text_add_char(text, '.');
        return;
    }
    words_unit(text, &event->unit);
    if (special->roll > 0)
        text_format(text, special->shares_roll ? ", on the same %d," : " rolls %d, and",
                    special->roll);
    text_add(text, WORDS[special->kind].deed);
    if (special->way) {
        text_add(text, WORDS[special->kind].before_way);
        characters_add_plain(text, special->way);
    }
    text_add_char(text, '.');
    if (special->kind != UNIT_IS_TOO_LATE || !is_given(special->why)) return;
    tell_rule(text, special->why);
}
