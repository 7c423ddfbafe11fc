// A unit's figures, said as sentences. For whole types they are settings, and otherwise modifiers.
#include "language/syntax/said_amounts.h"

#include <stdlib.h>
#include <string.h>

static const char *say_setting(const Saying *saying, const char *name, const char *value) {
    return SAY(saying, "Units: %s\n  %s: %s", say_types(saying), name, value);
}

static const char *say_modifier(Saying *saying, const Amount *amount, const char *what) {
    if (saying->replaces && amount->sign) return NULL;
    return SAY(saying, "%s%s%s.", say_change(saying, amount, what), saying->each,
               say_conditions(saying, "the unit", "the target"));
}

static bool pull_length(Saying *saying, Amount *amount) {
    if (!pull_amount(saying, amount) || !amount->figure || idea_is(amount->figure, "DICE"))
        return false;
    if (amount->factor > 0) return true;
    Idea *length = arena_copy(saying->arena, amount->figure, 1, sizeof *length);
    length->text = say_length(saying, length);
    amount->figure = length;
    return length->comparison == EXACTLY || length->comparison == AT_MOST ||
           (length->comparison == MORE_THAN && pull(saying, "not"));
}

static bool is_spent_but_for_each(const Saying *saying, const char *others) {
    Saying rest = *saying;
    rest.each = "";
    return is_spent(&rest, others);
}

// What terrain does to all of a move that touches it. Units that are said to move there are let in.
static const char *say_going(Saying *saying, const Circumstance *place, const Amount *amount) {
    const char *plain = "";
    for (int i = 0; i < saying->rules->terrain_kind_count; i++) {
        const TerrainKind *kind = &saying->rules->terrain_kinds[i];
        if (!(place->ground >> i & 1)) continue;
        Bits types = types_of(saying);
        bool bars_all = true;
        for (int id = 0; id < saying->rules->type_count; id++)
            bars_all &= bits_has(&kind->barred, (unsigned)id);
        plain = SAY(saying, "%s%sTerrain kind: %s", plain, *plain ? "\n" : "", kind->name);
        if (!amount || (bits_meet(&types, &kind->barred) && (saying->subject.is_named || bars_all)))
            plain = SAY(saying, "%s\n  Admits: %s", plain, say_types(saying));
        if (!amount) continue;
        if (amount->sign > 0)
            plain = SAY(saying, "%s\n  Move bonus: %s", plain, amount->figure->text);
        else
            plain = SAY(saying, "%s\n  Also slows: %s %s %s", plain, say_types(saying),
                        amount->sign < 0 ? "by" : "to",
                        amount->factor > 0 ? "half their move" : amount->figure->text);
    }
    return plain;
}

static bool is_road(const Saying *saying, TerrainKinds ground) {
    for (int i = 0; i < saying->rules->terrain_kind_count; i++)
        if ((ground >> i & 1) && saying->rules->terrain_kinds[i].look == LOOK_ROAD) return true;
    return false;
}

// The one place that a clause about whole types has, taken out of it; or NULL.
static const Circumstance *lone_place(Saying *saying, Circumstance *place) {
    Saying rest = *saying;
    Circumstance *found = find_circumstance(&rest, IS_PLACED);
    if (!found || !found->ground || found->negated || is_among(found->idea->follows, "from"))
        return NULL;
    *place = *found;
    drop_circumstance(&rest, found);
    if (!is_unconditional(&rest) || rest.is_muddled) return NULL;
    return place;
}

static void drop_moving(Saying *saying) {
    Circumstance *moving = find_circumstance(saying, DOES_MOVE);
    if (moving && !moving->negated && !moving->is_past) drop_circumstance(saying, moving);
    Circumstance *height = find_circumstance(saying, IS_UPHILL);
    for (int i = 0; height && height->who == THE_OTHER && saying->rules &&
                    i < saying->rules->terrain_kind_count;
         i++) {
        static const Idea ANY = {.word = "PLACE", .follows = "into"};
        if (saying->rules->terrain_kinds[i].high_ground)
            *height = (Circumstance){IS_PLACED, .text = saying->rules->terrain_kinds[i].name,
                                     .idea = &ANY, .ground = 1U << i};
    }
}

// A new move on a road has the road's bonus in it.
static const char *say_road_move(Saying *saying, const Circumstance *road, const Amount *amount) {
    const Rules *rules = saying->rules;
    Length bonus =
        rules->terrain_kinds[__builtin_ctz(road->ground)].move_bonus / rules->book->scale;
    Text text = {0};
    length_write(&text, bonus, rules->measure);
    const char *plain = SAY(saying, "Set the move to %s - %s%s.", amount->figure->text,
                            text_string(&text), say_conditions(saying, "the unit", "the target"));
    text_free(&text);
    return plain;
}

static const char *say_change_of_pace(Saying *saying, Amount amount, bool charges) {
    if (!charges && is_unconditional(saying) && amount.sign == 0 && amount.factor == 0)
        return say_setting(saying, "Move", amount.figure->text);
    settle_deeds(saying);
    // A move has no target to be above.
    Circumstance *above = find_circumstance(saying, IS_UPHILL);
    if (above && !charges) return NULL;
    if (above) *above = (Circumstance){IS_SO, .text = "is on a hill", .negated = above->negated};
    return saying->is_muddled || *saying->attack
               ? NULL
               : say_modifier(saying, &amount, charges ? "the charge" : "the move");
}

static bool pull_charging(Saying *saying) {
    Circumstance *charging = find_circumstance(saying, DOES_CHARGE);
    bool charges =
        pull(saying, "charge") || (charging && !charging->negated && !charging->is_passive);
    if (charges && charging) drop_circumstance(saying, charging);
    return charges;
}

static bool speaks_of_distance(Saying *saying) {
    return find_left(saying, "LENGTH|move|distance|range") ||
           (find_left(saying, "NUMBER") && !find_left(saying, "NUMBER")->sign &&
            !find_left(saying, "add|subtract|more|less"));
}

static bool is_slower(Amount amount) {
    return amount.sign < 0 || amount.factor == 0.5 || (amount.sign == 0 && amount.factor == 0);
}

// What is only allowed, at all times, is a part of something else; and `must move 6"` is a duty.
static bool is_no_allowance(Saying *saying, Amount amount) {
    if (find_left(saying, "only")) return false;
    if (amount.sign < 0 || amount.factor == 0.5)
        return find_left(saying, "may") && saying->circumstance_count == 0;
    return find_left(saying, "must") && amount.figure && !amount.sign && amount.factor == 0 &&
           amount.figure->comparison == EXACTLY;
}

const char *say_pace(Saying *saying) {
    Amount amount = {0};
    Circumstance place;
    bool charges = pull_charging(saying);

    if (charges && !speaks_of_distance(saying)) return NULL;
    bool moves = pull_all(saying, "move|enter") || find_circumstance(saying, DOES_MOVE) || charges;
    bool is_full = !find_left(saying, "NUMBER|LENGTH|FACTOR") && pull(saying, "full");
    bool is_length = find_left(saying, "LENGTH") && !find_left(saying, "range|retreat");
    const Circumstance *height = find_circumstance(saying, IS_UPHILL);
    if (charges && height && height->who == THE_OTHER) return NULL;
    if (!charges) drop_moving(saying);
    bool has_place = lone_place(saying, &place) != NULL;
    if ((!moves && !is_length) || (!is_full && !pull_length(saying, &amount)) || *saying->attack ||
        saying->other.is_named ||
        !is_spent_but_for_each(saying, charges
                                           ? "eachturn|get|only|distance|range|set|take|must"
                                           : "eachturn|get|only|distance|set|take|must|when|while"))
        return NULL;
    if (is_no_allowance(saying, amount)) return NULL;
    if (is_full) return has_place && !charges ? say_going(saying, &place, NULL) : NULL;

    if (has_place && !charges && !*saying->each) {
        bool on_road = is_road(saying, place.ground);
        bool is_for_all = !saying->subject.types && !saying->subject.except;
        if (on_road ? amount.sign > 0 && is_for_all : is_slower(amount))
            return say_going(saying, &place, &amount);
        if (on_road && amount.sign == 0 && amount.factor == 0)
            return say_road_move(saying, &place, &amount);
    }
    return say_change_of_pace(saying, amount, charges);
}

const char *say_range(Saying *saying) {
    Amount amount;
    Circumstance *distance = find_circumstance(saying, AT_DISTANCE);
    bool is_limit = distance && !find_left(saying, "NUMBER|LENGTH|FACTOR") &&
                    pull(saying, distance->idea->comparison == MORE_THAN ? "not" : "only");
    if (is_limit) {
        amount = (Amount){distance->idea, 0, 0};
        drop_circumstance(saying, distance);
    }
    settle_deeds(saying);
    for (int i = 0; i < saying->circumstance_count; i++)
        if (saying->circumstances[i].who == THE_BATTLE && saying->circumstances[i].kind != IN_TURNS)
            return NULL;
    bool is_range =
        pull(saying, "range") || ((find_left(saying, "shoot") || *saying->attack == 's') &&
                                  (is_limit || find_left(saying, "LENGTH|distance")));
    if (!is_range || (!is_limit && !pull_length(saying, &amount)) || *saying->attack == 'm' ||
        saying->other.types ||
        !is_spent(saying, "eachturn|shoot|get|only|until|distance|set|reach|back|target"))
        return NULL;
    Circumstance *height = find_circumstance(saying, IS_UPHILL);
    if (height)
        *height = (Circumstance){IS_SO, .text = "is on a hill",
                                 .negated = height->negated || height->who != THE_SUBJECT};
    if (is_unconditional(saying) && amount.sign == 0 && amount.factor == 0)
        return say_setting(saying, "Range", amount.figure->text);
    return say_modifier(saying, &amount, "the range");
}

// The same for all of the subject's types, or else -1.
static int shared_figure(const Saying *saying, int (*figure)(const Saying *, const UnitType *)) {
    Bits types = saying->rules ? types_of(saying) : (Bits){{0}};
    int shared = -1;
    for (int id = 0; saying->rules && id < saying->rules->type_count; id++) {
        if (!bits_has(&types, (unsigned)id)) continue;
        if (shared >= 0 && shared != figure(saying, &saying->rules->types[id])) return -1;
        shared = figure(saying, &saying->rules->types[id]);
    }
    return shared;
}

static int hits_of(const Saying *saying, const UnitType *type) {
    (void)saying;
    return type->hits_a_base;
}

// Raised so that it is never below 0.
static int bonus_of(const Saying *saying, const UnitType *type) {
    return MAX_HITS + (*saying->attack == 's' ? type->shooting : type->melee).bonus;
}

// The number of hits in a clause about when units are lost, wherever it stood.
static const Idea *pull_fatal_hits(Saying *saying) {
    Circumstance *hits = find_circumstance(saying, HAS_HITS);
    if (!hits) hits = find_circumstance(saying, DOES_TAKE);
    if (!hits || !hits->idea || hits->negated != hits->is_until ||
        (hits->kind == DOES_TAKE && !hits->is_past))
        return NULL;
    const Idea *count = hits->idea;
    drop_circumstance(saying, hits);
    return count;
}

// `are destroyed after 12 hits`, `can take 20 hits`, `have 2 more hits`.
const char *say_toughness(Saying *saying) {
    Circumstance *end = find_circumstance(saying, DOES_ELIMINATE);
    bool is_lost = end && end->is_before;
    if (is_lost) drop_circumstance(saying, end);
    bool survives = find_left(saying, "survive") != NULL;
    is_lost |= pull_all(saying, "eliminate|perish|remove|die|lose|survive");
    if (is_lost && (find_circumstance(saying, HAS_HITS) || find_circumstance(saying, DOES_TAKE)) &&
        saying->circumstances[0].is_until)
        pull(saying, "not");
    Amount amount = {is_lost ? pull_fatal_hits(saying) : NULL, 0, 0};
    if (!amount.figure && saying->score && is_lost && !find_left(saying, "roll|DICE")) {
        amount.figure = saying->score;
        saying->score = NULL;
    }
    bool is_changed = find_left(saying, "add|subtract|more|less|roll") ||
                      (find_left(saying, "NUMBER") && find_left(saying, "NUMBER")->sign);
    if (!amount.figure && !((pull(saying, "hit") || (is_lost && !is_changed)) &&
                            pull_amount(saying, &amount) && idea_is(amount.figure, "NUMBER")))
        return NULL;
    if (is_among(amount.figure->follows, "remove|lose") ||
        (survives && is_among(amount.figure->follows, "at|in|with")) ||
        (is_lost && !survives ? amount.figure->comparison < EXACTLY
                              : amount.figure->comparison > EXACTLY && find_left(saying, "may")))
        return NULL;
    int count = (int)amount.figure->value + (amount.figure->comparison == MORE_THAN);
    bool is_capacity =
        is_lost || (amount.sign ? find_left(saying, "has") ||
                                      (find_left(saying, "may") && find_left(saying, "take"))
                                : count >= 5);
    int usual = amount.sign ? shared_figure(saying, hits_of) : 0;
    if (!is_capacity || usual < 0 || count < 2 + (amount.sign ? -1 : 0) || *saying->attack ||
        !is_spent(saying, "take|get|only|must|after|before|set|hit|lasts|strength|when"))
        return NULL;
    if (amount.sign) count = usual + amount.sign * count;
    if (is_unconditional(saying)) return say_setting(saying, "Hits", SAY(saying, "%d", count));
    // For one side, it can only be made to come sooner.
    if (saying->circumstance_count > 0 || count >= shared_figure(saying, hits_of)) return NULL;
    add_circumstance(saying,
                     (Circumstance){IS_SO, .text = SAY(saying, "has at least %d hits", count)});
    return SAY(saying, "When a unit is hit,%s, it is eliminated.",
               say_conditions(saying, "the unit", "the enemy"));
}

// A die in place of the usual one leaves each type what it adds to that.
static const char *say_new_die(const Saying *saying, const Idea *dice, bool shoots,
                               bool keeps_bonus) {
    const char *name = shoots ? "Shooting" : "Melee";
    if (!saying->rules) return say_setting(saying, name, dice->text);
    Bits types = types_of(saying);
    const char *plain = "";
    for (int id = 0; id < saying->rules->type_count; id++) {
        const UnitType *type = &saying->rules->types[id];
        int bonus = keeps_bonus ? (shoots ? type->shooting : type->melee).bonus : 0;
        if (bits_has(&types, (unsigned)id) &&
            (shoots ? type->range > 0 || saying->subject.types : type->fights))
            plain =
                SAY(saying, "%s%sUnit: %s\n  %s: %s%s", plain, *plain ? "\n" : "", type->name, name,
                    dice->text, bonus ? SAY(saying, "%s%d", bonus > 0 ? "+" : "", bonus) : "");
    }
    return plain;
}

const char *say_dice(Saying *saying) {
    const Idea *dice = pull(saying, "DICE");
    const Idea *count = dice || !find_left(saying, "die") ? NULL : pull(saying, "NUMBER");
    Idea several = {.word = "DICE", .text = count ? SAY(saying, "%sd6", count->text) : ""};
    if (count && !count->sign) dice = &several;
    if (pull(saying, "shoot")) saying->attack = "shooting ";
    if (pull(saying, "fight")) saying->attack = "melee ";
    settle_deeds(saying);
    if (find_circumstance(saying, IS_IN_MELEE))
        drop_circumstance(saying, find_circumstance(saying, IS_IN_MELEE)),
            saying->attack = "melee ";
    if (!dice || dice->sign || !is_unconditional(saying) ||
        !is_spent(saying, "eachturn|roll|keep|die|get|attack|only|inflict|hit|set|must"))
        return NULL;
    bool keeps_bonus = dice->high == 0 && strcmp(dice->text + 1, "6") != 0;
    const char *melee = *saying->attack == 's' ? "" : say_new_die(saying, dice, false, keeps_bonus);
    Saying shooters = *saying;
    bool shoots = *saying->attack == 's' || (!*saying->attack && !saying->subject.types);
    const char *shooting = shoots ? say_new_die(&shooters, dice, true, keeps_bonus) : "";
    return *melee || *shooting
               ? SAY(saying, "%s%s%s", melee, *melee && *shooting ? "\n" : "", shooting)
               : NULL;
}

// `Warbands lose their bonus after the first round`: what the type adds to its die is taken back.
const char *say_no_bonus(Saying *saying) {
    const Idea *which = pull(saying, "more|less");
    bool is_only = find_left(saying, "only") && saying->circumstance_count == 1;
    // A `road bonus` is the road's, and not the type's.
    if (!which || is_among(which->follows, "PLACE") || !saying->subject.types ||
        !(pull(saying, "not|lose|ignore") || (is_only && pull(saying, "only"))))
        return NULL;
    if (is_only) saying->circumstances[0].negated ^= true;
    Circumstance *charge = find_circumstance(saying, DOES_CHARGE);
    int bonus = shared_figure(saying, bonus_of) - MAX_HITS;
    settle_deeds(saying);
    if (bonus < -MAX_HITS / 2 || (bonus > 0) != idea_is(which, "more") || bonus == 0 ||
        (charge && !is_only) || !is_spent(saying, "get|take|add|roll"))
        return NULL;
    return SAY(saying, bonus > 0 ? "Subtract %d from %srolls%s." : "Add %d to %srolls%s.",
               abs(bonus), *saying->attack ? saying->attack : "melee ",
               say_conditions(saying, "the attacker", "the target"));
}

// Any that the game declares: `have a Courage of 9`, `get +1 to their saves on hills`.
const char *say_statistic(Saying *saying) {
    const Idea *statistic = pull(saying, "STATISTIC|save");
    Amount amount = {saying->score, 0, 0};
    saying->score = NULL;
    if (!statistic || (!amount.figure && !pull_amount(saying, &amount)) || !amount.figure)
        return NULL;
    const char *name = idea_is(statistic, "save") ? "saves" : statistic->text;
    settle_deeds(saying);
    if (!is_spent_but_for_each(saying, "get|only|set|roll|take|point")) return NULL;
    if (amount.sign == 0 && amount.factor == 0 && is_unconditional(saying) && !*saying->attack)
        return say_setting(
            saying, name,
            SAY(saying, amount.figure->comparison == AT_LEAST ? "%s+" : "%s", amount.figure->text));
    if (amount.figure->comparison != EXACTLY) return NULL;
    return SAY(saying, "%s%s%s.",
               say_change(saying, &amount, SAY(saying, "%s%s", saying->attack, name)), saying->each,
               say_conditions(saying, "the unit",
                              idea_is(statistic, "save") ? "the attacker" : "the target"));
}
