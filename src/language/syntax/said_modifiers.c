// Changes to an attack: its roll, its hits, and the modifiers that it has already.
#include "language/syntax/phrase.h"
#include "language/syntax/said_amounts.h"

#include <string.h>

static bool is_about_melee(Saying *saying) {
    Circumstance *charge = find_circumstance(saying, DOES_CHARGE);
    return find_circumstance(saying, ON_FACE) ||
           (charge && !charge->negated && charge->who != THE_OTHER && !charge->is_alternative);
}

// What is left of the circumstances, once they have said what kind of attack it is.
static void settle_attack(Saying *saying) {
    if (pull(saying, "shoot")) saying->attack = "shooting ";
    if (pull(saying, "fight")) saying->attack = "melee ";
    if (!find_left(saying, "move|distance|range|may") && pull(saying, "charge"))
        add_circumstance(saying, (Circumstance){DOES_CHARGE, .who = THE_SUBJECT});
    const Circumstance *shot = find_circumstance(saying, DOES_SHOOT);
    saying->is_muddled |= shot && shot->negated && !shot->is_past;
    settle_deeds(saying);
    Circumstance *melee = find_circumstance(saying, IS_IN_MELEE);
    if (melee && !melee->negated && *saying->attack != 's' && !melee->is_alternative) {
        drop_circumstance(saying, melee);
        saying->attack = "melee ";
    }
    if (!*saying->attack && is_about_melee(saying)) saying->attack = "melee ";
    for (Circumstance *part = saying->circumstances;
         part < saying->circumstances + saying->circumstance_count; part++) {
        bool is_far = part->kind == IS_PLACED && is_among(part->idea->follows, "into");
        if (is_far && part->who == THE_SUBJECT) part->who = THE_OTHER;
        // By the time that it strikes, a charger is no longer where it came from.
        saying->is_muddled |= part->kind == IS_PLACED &&
                              is_among(part->idea->follows, "from|off") &&
                              find_circumstance(saying, DOES_CHARGE);
        // Nor is a unit in what it attacks, or shoots across.
        saying->is_muddled |= part->kind == IS_PLACED && part->who == THE_SUBJECT &&
                              (is_among(part->idea->follows, "through|attack|charge|shoot") ||
                               (is_among(part->idea->follows, "at") && *saying->attack == 's'));
        if (part->kind == AT_DISTANCE && !*saying->attack) saying->attack = "shooting ";
    }
}

// By the time that a unit is attacked, its own turn is forgotten, unless a state remembers it.
static const char *say_attack_conditions(Saying *saying, bool is_target) {
    Circumstance *moved = find_circumstance(saying, DOES_MOVE);
    if (moved &&
        (moved->who == THE_TARGET || moved->who == (is_target ? THE_SUBJECT : THE_OTHER))) {
        saying->preamble =
            "State: on the move\n  Lasts: until its side's next turn\n  Hidden: yes\n"
            "When a unit moves, it becomes on the move.\n";
        *moved = (Circumstance){IS_SO, moved->who, .text = "is on the move",
                                .negated = moved->negated, .is_alternative = moved->is_alternative};
    }
    return is_target ? say_conditions(saying, "the target", "the attacker")
                     : say_conditions(saying, "the attacker", "the target");
}

// A unit's own roll, in a sentence about what is done to it. Where only one side strikes in a turn,
// it has to be remembered that the unit was charged.
static void settle_own_roll(Saying *saying) {
    Circumstance *face = find_circumstance(saying, ON_FACE);
    Circumstance *charge = find_circumstance(saying, DOES_CHARGE);
    bool was_charged = charge && charge->is_passive && charge->who == THE_OTHER;
    if (face && (saying->role == THE_TARGET || was_charged)) {
        saying->is_muddled |= strstr(face->text, "front") != NULL;
        *face = (Circumstance){IS_SO, .text = "is attacked in the flank", .negated = face->negated};
        if (was_charged) drop_circumstance(saying, charge);
    } else if (was_charged && saying->rules && !saying->rules->both_sides_strike) {
        saying->preamble = "State: just charged into\n  Lasts: until the end of its side's next "
                           "turn\n  Hidden: yes\n"
                           "When a unit is charged, it becomes just charged into.\n";
        *charge = (Circumstance){IS_SO, .text = "is just charged into", .negated = charge->negated};
    } else if (saying->role == THE_TARGET && !find_circumstance(saying, IS_PLACED) &&
               !find_circumstance(saying, IS_UPHILL) && !was_charged && !saying->other.types) {
        add_circumstance(saying,
                         (Circumstance){DOES_CHARGE, .text = "has charged", .negated = true});
    }
}

// Whether the subject is the one that is rolled against.
static bool is_rolled_against(Saying *saying) {
    bool is_bare = find_left(saying, "is") && find_left(saying, "tohit") && saying->has_subject &&
                   !saying->other.is_named && !*saying->attack;
    if (pull(saying, "behit") || (is_bare && saying->means_other)) return true;
    if (saying->role == THE_TARGET &&
        (*saying->attack == 's' || (!saying->subject.is_named && saying->other.is_named)))
        return true;
    settle_own_roll(saying);
    return false;
}

static const char *say_overruling(Saying *saying, const Amount *amount, const char *conditions);

const char *say_bonus(Saying *saying) {
    Amount amount;
    const Idea *hit = find_left(saying, "hit");
    if ((hit && (is_among(hit->follows, "is") ||
                 ideas_fit("at|with|in NUMBER", hit + 1, saying->end) < 0)) ||
        !pull_amount(saying, &amount) || !idea_is(amount.figure, "NUMBER|FACTOR") ||
        (amount.sign == 0 && !(amount.factor > 0 && find_left(saying, "roll|die"))) ||
        (idea_is(amount.figure + (amount.figure + 1 < saying->end), "die") && amount.sign))
        return NULL;
    // `get -1 when attacked` may be to either roll.
    const Circumstance *attack = find_circumstance(saying, DOES_ATTACK);
    if (attack && attack->is_passive && !find_circumstance(saying, ON_FACE) &&
        !find_left(saying, "roll|die"))
        return NULL;
    settle_attack(saying);
    if (saying->subject.types && saying->other.types &&
        !strcmp(saying->subject.types, saying->other.types))
        pull(saying, "both");
    // `inflict -1 on their opponents` may be to either roll.
    if (amount.sign < 0 && saying->other.is_enemy && find_left(saying, "inflict")) return NULL;
    const Idea *roll = find_left(saying, "roll|die");
    const Idea *turn = find_left(saying, "eachturn");
    // Nor is `the enemy's roll` its own, and nothing counts `for each turn`.
    if ((roll && is_among(roll->follows, "enemy") && saying->other.is_enemy) ||
        (turn && is_among(turn->follows, "for")))
        return NULL;
    bool is_target = is_rolled_against(saying);
    const char *each = saying->each;
    saying->each = "";
    if (!is_spent(saying, "eachturn|get|take|inflict|roll|die|hit|tohit|attack|must|only|point"))
        return NULL;
    const char *conditions = say_attack_conditions(saying, is_target);
    return SAY(saying, "%s%s%s%s.", say_overruling(saying, &amount, conditions),
               say_change(saying, &amount,
                          *saying->attack ? SAY(saying, "%srolls", saying->attack) : "the roll"),
               each, conditions);
}

// The game's own modifier that starts with one of some verbs and has a word, or NULL.
static const Statement *find_rule(const Saying *saying, const char *verbs, const char *word) {
    const Rulebook *book = saying->rules ? saying->rules->book : NULL;
    for (int i = 0; book && i < book->named_count; i++) {
        const Statement *rule = book->named[i];
        if (rule->document != saying->document && phrase_starts(verbs, rule->value, rule->end) &&
            tokens_mention(rule->value, rule->end, name_key(saying->arena, word)))
            return rule;
    }
    return NULL;
}

static const Statement *find_shelter(Saying *saying) {
    const Circumstance *place = find_circumstance(saying, IS_PLACED);
    for (int i = 0; place && saying->rules && i < saying->rules->terrain_kind_count; i++) {
        const TerrainKind *kind = &saying->rules->terrain_kinds[i];
        if (place->ground == 1U << i)
            return find_rule(saying, "halve", kind->high_ground ? "uphill" : kind->name);
    }
    return find_circumstance(saying, IS_UPHILL) ? find_rule(saying, "halve", "uphill") : NULL;
}

static const char *say_ignoring(const Saying *saying, const Statement *rule,
                                const char *conditions) {
    const char *name = tokens_typed(saying->arena, rule->first, rule->value - 1);
    return *conditions ? SAY(saying, "Ignore %s%s.", name, conditions)
                       : SAY(saying, "%s: none", name);
}

// Whether the subject takes the hits. With no verb to say so, a place shelters, and a unit could do
// either.
static bool takes_the_hits(Saying *saying) {
    const Idea *attack = find_left(saying, "attack");
    bool is_from = attack && attack > saying->at &&
                   (is_among(attack->follows, "from") || is_among(attack[-1].follows, "from"));
    bool takes = pull_all(saying, "take|ignore|immune") ||
                 (is_from && !find_left(saying, "inflict|roll|do"));
    bool inflicts = pull_all(saying, "inflict|roll") || (!takes && find_left(saying, "do|attack"));
    saying->is_muddled |= takes && inflicts;
    if (takes || inflicts) return takes;
    if (saying->role != THE_SUBJECT) return saying->role == THE_TARGET;
    const Circumstance *place = find_circumstance(saying, IS_PLACED);
    if (saying->other.is_named || is_about_melee(saying) ||
        find_circumstance(saying, DOES_CHARGE) || saying->score)
        return false;
    if (place && place->is_passive) return true;
    if (saying->subject.is_named && !(place && !saying->subject.types && !saying->means_other))
        return saying->means_other && !place ? true : saying->means_other && saying->subject.types;
    return place ? !is_among(place->idea->follows, "from") && place->who == THE_SUBJECT
                 : find_circumstance(saying, IS_UPHILL) != NULL;
}

static const char *say_natural_roll(Saying *saying) {
    const Idea *score = saying->score;
    saying->score = NULL;
    if (score->high == score->value)
        return SAY(saying, "the natural roll is %s", say_bound(saying, score, ""));
    return SAY(saying, "the natural roll is at least %s and the natural roll is at most %d",
               score->text, (int)score->high);
}

// `half`, `1 extra`, `no more than 8`, `none`.
static const char *say_change_of_hits(Saying *saying, const char *hits, Amount *amount) {
    bool is_denied = pull(saying, "not") != NULL;
    bool ignores = find_left(saying, "ignore") != NULL;
    if (is_denied && find_left(saying, "ignore|immune|miss")) return NULL;
    if (!pull_amount(saying, amount) && !(ignores && pull(saying, "first")))
        return is_denied || pull(saying, "miss") || find_left(saying, "immune|ignore")
                   ? SAY(saying, "Set %s to at most 0", hits)
                   : NULL;
    if (ignores) amount->sign = -1;
    const Idea *figure = amount->figure;
    // To `hit at +1` is said of the roll.
    if (figure &&
        (!idea_is(figure, "NUMBER|FACTOR") || (figure->sign && is_among(figure->follows, "at"))))
        return NULL;
    if (figure && figure->comparison != EXACTLY && !amount->sign && idea_is(figure, "NUMBER")) {
        bool is_most = (figure->comparison < EXACTLY) != is_denied;
        bool is_strict = figure->comparison == LESS_THAN || figure->comparison == MORE_THAN;
        return is_strict == is_denied && (is_most || !find_left(saying, "keep"))
                   ? SAY(saying, "Set %s to at %s %s", hits, is_most ? "most" : "least",
                         figure->text)
                   : NULL;
    }
    if (is_denied || (!amount->sign && amount->factor == 0)) return NULL;
    return amount->factor > 0 ? say_change(saying, amount, hits)
                              : SAY(saying, "%s last of all", say_change(saying, amount, hits));
}

// A triple is meant in place of the game's double, and not as well; and so is what says `instead`.
static const char *say_overruling(Saying *saying, const Amount *amount, const char *conditions) {
    const Circumstance *face = find_circumstance(saying, ON_FACE);
    bool is_on_flank = face && !strstr(face->text, "front");
    const Statement *rule = is_on_flank && (amount->factor > 2 || saying->replaces_factor)
                                ? find_rule(saying, "double", "flank")
                            : saying->replaces_factor ? find_shelter(saying)
                                                      : NULL;
    // Otherwise it would be added to what it is meant to replace.
    saying->is_muddled |=
        saying->replaces && !rule && (amount->factor == 0 || !saying->replaces_factor);
    // A shelter is the target's, whoever's roll takes its place.
    saying->is_muddled |= rule && !is_on_flank && !strstr(conditions, "the target is");
    return rule ? SAY(saying, "%s\n", say_ignoring(saying, rule, conditions)) : "";
}

const char *say_harm(Saying *saying) {
    Amount amount = {0};
    const Idea *factor = find_left(saying, "FACTOR");
    bool is_of_hits =
        pull_all(saying, "hit") || find_left(saying, "miss|immune") ||
        (factor && !find_left(saying, "roll|die") &&
         (find_circumstance(saying, ON_FACE) ||
          find_left(saying, "take|inflict|attack|fight|protect|strength") || *saying->attack));
    if (factor && factor->value > 1 && is_among(factor->follows, "fight")) return NULL;
    if (factor && find_left(saying, "fight|shoot"))
        pull(saying, "protect|strength"), saying->role = THE_ATTACKER;
    // A bare `6` before what it does is the die.
    const Idea *number = find_left(saying, "NUMBER");
    if (!saying->score && number && !number->sign && number->value <= 6 &&
        number->comparison == EXACTLY &&
        (factor || find_left(saying, "miss") || saying->rest[0] == number) &&
        (number + 1 == saying->end || !idea_is(number + 1, "hit|more|less")))
        saying->score = pull(saying, "NUMBER");
    // `Only Infantry take half hits` takes something from all the rest.
    const Idea *only = find_left(saying, "only");
    if (only && ideas_fit("TYPE|unit|SIDE", only + 1, saying->end) > 0 && !*only->follows)
        return NULL;
    // To lose a hit is to take one.
    if (!is_of_hits || (find_left(saying, "lose") && !find_left(saying, "less|FACTOR")))
        return NULL;
    settle_attack(saying);
    const char *change = say_change_of_hits(saying, SAY(saying, "%shits", saying->attack), &amount);
    // `cannot take a unit past 14 hits` is of all that it has.
    if (saying->other.is_named && find_left(saying, "take") &&
        strstr(change ? change : "", "at most") && !saying->subject.is_named)
        return NULL;
    if (*saying->attack && saying->role == THE_SUBJECT && find_left(saying, "take") &&
        amount.figure && is_among(amount.figure->follows, "unit|TYPE|it"))
        return NULL;
    bool is_gained = find_left(saying, "get") && saying->subject.is_named && !saying->score;
    bool is_target = takes_the_hits(saying) || (is_gained && saying->means_other);
    if (saying->score)
        add_circumstance(saying,
                         (Circumstance){IS_SO, THE_BATTLE, .text = say_natural_roll(saying)});
    const char *each = saying->each;
    saying->each = "";
    if (!change || (*each && amount.factor > 0) ||
        !is_spent(saying, "get|only|attack|oneattack|must|keep|natural|die|more|miss"))
        return NULL;
    const char *conditions = say_attack_conditions(saying, is_target);
    return SAY(saying, "%s%s%s%s.", say_overruling(saying, &amount, conditions), change, each,
               conditions);
}

// `roll two dice and keep the higher`, `roll an extra die`.
static const char *say_second_roll(Saying *saying) {
    const Idea *count = pull(saying, "NUMBER|FACTOR|DICE");
    bool is_two =
        count && (count->value == 2 || !strcmp(count->text, "2d6") || !strcmp(count->text, "2D6"));
    bool discards = pull(saying, "discard|ignore") != NULL;
    bool is_of_dice = !idea_is(count, "NUMBER") ||
                      ideas_fit("die|times", count + 1, saying->end) > 0 || discards ||
                      find_left(saying, "keep");
    const Idea *which = is_two && is_of_dice ? pull(saying, "most|least|more|less") : NULL;
    if (which) pull(saying, "more");
    if (which) {
        if (find_left(saying, "NUMBER") && find_left(saying, "NUMBER")->value == 1)
            pull(saying, "NUMBER");
        if (find_left(saying, "NUMBER") && find_left(saying, "NUMBER")->value == 2)
            pull(saying, "NUMBER");
        return idea_is(which, "most|more") != discards ? "the higher" : "the lower";
    }
    if (is_two && (idea_is(count, "DICE") || ideas_fit("die", count + 1, saying->end) > 0) &&
        pull(saying, "add"))
        return "both";
    bool is_extra =
        (pull(saying, "more|other|add|ORDINAL") || (count && count->sign > 0)) &&
        (!count || count->value == 1 || !strcmp(count->text, "d6") || !strcmp(count->text, "D6"));
    bool is_die =
        idea_is(count, "DICE") || (count ? ideas_fit("more|other? die", count + 1, saying->end) > 0
                                         : find_left(saying, "die") != NULL);
    return !discards && is_die && (is_extra || (is_two && !is_unconditional(saying))) &&
                   !(count && count->high > 0 && idea_is(count, "DICE"))
               ? "both"
               : NULL;
}

static bool pull_explosion(Saying *saying) {
    const Idea *six = saying->score ? saying->score : find_left(saying, "NUMBER");
    bool explodes = six && six->value == 6 &&
                    (find_left(saying, "explode") ||
                     (find_left(saying, "reroll|other|more") &&
                      find_left(saying, "reroll|die|DICE") && find_left(saying, "add")) ||
                     (find_left(saying, "die") && find_left(saying, "other|more")));
    if (explodes) {
        pull_all(saying, "explode|reroll|other|more|NUMBER|DICE|add");
        saying->score = NULL;
    }
    return explodes;
}

static int highest_rerolled(const Idea *score) {
    // A die that may be rolled again is, if it is below the average.
    int highest =
        !score ? 3
        : score->comparison < EXACTLY || (score->value == 1 && score->comparison == EXACTLY)
            ? (int)score->high - (score->comparison == LESS_THAN)
            : 0;
    return highest;
}

const char *say_reroll(Saying *saying) {
    bool explodes = pull_explosion(saying);
    bool rerolls = pull(saying, "reroll") != NULL;
    const Idea *statistic = rerolls ? pull(saying, "STATISTIC|save") : NULL;
    const Idea *score = saying->score ? saying->score : rerolls ? pull(saying, "NUMBER") : NULL;
    const char *kept = explodes ? "both after each 6" : rerolls ? NULL : say_second_roll(saying);
    bool of_failures = rerolls && pull(saying, "miss");
    int highest = highest_rerolled(score);
    // `reroll one die` counts dice, and not pips.
    if (rerolls && score && ideas_fit("die|roll|times", score + 1, saying->end) > 0) return NULL;
    if (rerolls ? !of_failures && (highest == 0 || (!score && !find_left(saying, "may|get")))
                : !kept || score)
        return NULL;
    saying->score = NULL;
    settle_attack(saying);
    if (!statistic) settle_own_roll(saying);
    if (!is_spent(saying,
                  "roll|die|keep|take|get|attack|hit|tohit|must|natural|add|when|ORDINAL|times"))
        return NULL;
    const char *rolls = SAY(saying, "%s%s", saying->attack,
                            idea_is(statistic, "STATISTIC") ? statistic->text
                            : statistic                     ? "saves"
                                                            : "hit rolls");
    const char *conditions = statistic ? say_conditions(saying, "the unit", "the attacker")
                                       : say_attack_conditions(saying, false);
    if (kept) return SAY(saying, "Make %s twice and keep %s%s.", rolls, kept, conditions);
    if (of_failures &&
        (statistic || !saying->rules || !attacks_read(saying->rules, FACT_ATTACK_ROLL)))
        return SAY(saying, "Reroll failed %s%s.", rolls, conditions);
    return of_failures ? NULL
                       : SAY(saying, "Reroll %s of %d%s%s.", rolls, highest,
                             highest > 1 ? " or less" : "", conditions);
}

// The modifier that gives what a clause takes away: `Towns give no protection`, `No bonus for
// flanks`.
static const Statement *find_benefit(Saying *saying) {
    bool has_place = find_circumstance(saying, IS_PLACED) || find_circumstance(saying, IS_UPHILL);
    const Idea *factor = find_left(saying, "FACTOR");
    if (find_circumstance(saying, ON_FACE) && !(factor && factor->value < 1) &&
        (find_left(saying, "FACTOR|more|ignore|less|immune") || !has_place))
        return find_rule(saying, "double", "flank");
    if (find_left(saying, "more") && find_left(saying, "hit")) return NULL;
    return find_left(saying, "protect|FACTOR|more") ? find_shelter(saying) : NULL;
}

// `The shieldwall does not count on a flank`, `Cavalry ignore cover`, `… only works from the
// front`.
const char *say_exception(Saying *saying) {
    const Idea *named = pull(saying, "RULE");
    // `cannot be flanked`.
    static const Idea BONUS = {.word = "less"};
    const Circumstance *taken = find_circumstance(saying, DOES_ATTACK);
    if (taken && taken->is_passive && !taken->idea && !taken->is_past &&
        find_circumstance(saying, ON_FACE) && find_left(saying, "not"))
        saying->rest[saying->rest_count++] = &BONUS;
    const Statement *rule = named ? named->rule : find_benefit(saying);
    bool ignores = pull(saying, "ignore|immune") != NULL;
    bool is_denied = pull(saying, "not|lose|remove|discard") != NULL;
    bool is_only = !ignores && !is_denied && pull(saying, "only");
    // `may not charge a flank` is a ban.
    bool is_of_face = !named && find_circumstance(saying, ON_FACE);
    if (is_of_face &&
        (*saying->attack == 's' || (!ignores && !find_left(saying, "FACTOR|more|less|protect"))))
        return NULL;
    if (is_of_face && ignores && strstr(find_circumstance(saying, ON_FACE)->text, "front"))
        return NULL;
    if (is_of_face && (ignores || find_left(saying, "take|less"))) saying->role = THE_TARGET;
    if (!rule || (is_only && !named) || ignores + is_denied + is_only != 1) return NULL;
    settle_attack(saying);
    bool shelters = phrase_starts("halve|subtract", rule->value, rule->end);
    bool is_target = saying->role != THE_SUBJECT
                         ? saying->role == THE_TARGET
                         : shelters != (ignores && saying->subject.is_named);
    if (!is_spent(saying,
                  "protect|get|keep|capture|FACTOR|more|less|hit|attack|take|inflict|against"))
        return NULL;
    if (*saying->attack && !(find_circumstance(saying, ON_FACE) && *saying->attack == 'm'))
        add_circumstance(
            saying, (Circumstance){IS_SO, THE_BATTLE,
                                   .text = SAY(saying, "the attack is %.*s",
                                               (int)strlen(saying->attack) - 1, saying->attack)});
    const char *conditions = say_attack_conditions(saying, is_target);
    if (is_only && !*conditions) return NULL;
    return say_ignoring(saying, rule,
                        is_only ? SAY(saying, " if not (%s)", conditions + strlen(" if "))
                                : conditions);
}

// `get a 5+ save against shooting`, `save each hit on a 6`. Outside its conditions the save cannot
// succeed.
const char *say_saving(Saying *saying) {
    const Idea *score = saying->score ? saying->score : pull(saying, "NUMBER");
    bool cancels = pull(saying, "save") ||
                   (saying->score && find_left(saying, "hit") && pull(saying, "ignore"));
    if (!score || !cancels || score->sign || (score->comparison != AT_LEAST && score->high != 6))
        return NULL;
    saying->score = NULL;
    settle_attack(saying);
    if (!is_spent(saying, "get|hit|roll|die|DICE|take|against")) return NULL;
    const char *block = SAY(saying, "Units: %s\n  Save: %s+", say_types(saying), score->text);
    const char *types =
        SAY(saying, " for %s", saying->subject.types ? saying->subject.types : "units");
    saying->subject.types = NULL;
    if (*saying->attack)
        add_circumstance(saying,
                         (Circumstance){IS_SO, THE_BATTLE,
                                        .text = *saying->attack == 'm' ? "the attack is melee"
                                                                       : "the attack is shooting"});
    saying->subject.except = NULL;
    const char *conditions = say_attack_conditions(saying, true);
    return *conditions ? SAY(saying, "%s\nSubtract 6 from saves%s unless %s.", block, types,
                             conditions + strlen(" if "))
                       : block;
}
