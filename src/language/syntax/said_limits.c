// What units may, must and may not do, and where they may go.
#include "language/syntax/sayings.h"

#include <string.h>

// `may move and shoot`, `may shoot after moving`.
static const char *pull_moving_and_shooting(Saying *saying) {
    Circumstance *moved = find_circumstance(saying, DOES_MOVE);
    Circumstance *shot = find_circumstance(saying, DOES_SHOOT);
    if (find_left(saying, "or") ||
        !(find_left(saying, "shoot") || *saying->attack == 's' || shot) ||
        !(find_left(saying, "move") || (moved && !moved->negated)))
        return NULL;
    // The move comes first.
    const Idea *move = find_left(saying, "move");
    if ((shot && shot->is_past) || (moved && moved->is_before) ||
        (move && is_among(move->follows, "then")))
        return NULL;
    if (moved) drop_circumstance(saying, moved);
    if (shot) drop_circumstance(saying, find_circumstance(saying, DOES_SHOOT));
    pull_all(saying, "shoot|move|both");
    saying->attack = "";
    return "Moves and shoots";
}

static const char *pull_ability(Saying *saying) {
    Circumstance *melee = find_circumstance(saying, IS_IN_MELEE);
    bool shoots = find_left(saying, "shoot") || *saying->attack == 's';
    if (saying->other.is_friend && pull(saying, "through|pass")) {
        pull_all(saying, "through|move|pass");
        return "Passes through friends";
    }
    if (shoots && melee && melee->who == THE_OTHER && !melee->negated) {
        drop_circumstance(saying, melee);
        pull_all(saying, "shoot|into");
        saying->attack = "";
        return "Shoots into melee";
    }
    if (pull(saying, "onarrival") && pull(saying, "charge"))
        return pull(saying, "reserve"), "Charges on arrival";
    if (pull(saying, "allround")) {
        pull_all(saying, "shoot|arc");
        saying->attack = "";
        return "Shooting arc";
    }
    return pull_moving_and_shooting(saying);
}

const char *say_ability(Saying *saying) {
    bool is_denied = pull(saying, "not") != NULL;
    if (!is_denied && find_left(saying, "may") && !find_left(saying, "LENGTH") &&
        (*saying->attack == 'm' || find_left(saying, "fight") ||
         find_circumstance(saying, IS_IN_MELEE)) &&
        pull(saying, "retreat|leave|perish|move")) {
        if (find_circumstance(saying, IS_IN_MELEE))
            drop_circumstance(saying, find_circumstance(saying, IS_IN_MELEE));
        const char *types = say_types(saying) + strlen("all");
        return is_unconditional(saying) && is_spent(saying, "off|back|move|full|fight")
                   ? SAY(saying, "%s%s may retreat from melee.",
                         saying->subject.types ? "" : "Units",
                         types + (saying->subject.types != NULL))
                   : NULL;
    }
    const char *setting = pull_ability(saying);
    if (!setting || !is_unconditional(saying) || *saying->attack ||
        !is_spent(saying, "eachturn|get|full"))
        return NULL;
    bool is_arc = !strcmp(setting, "Shooting arc");
    return is_arc && is_denied ? NULL
                               : SAY(saying, "Units: %s\n  %s: %s", say_types(saying), setting,
                                     is_arc      ? "all round"
                                     : is_denied ? "no"
                                                 : "yes");
}

// `may only pivot up to 45 degrees`, `shoot within 30 degrees`.
const char *say_turning(Saying *saying) {
    const Idea *angle = pull(saying, "NUMBER");
    Circumstance *charging = find_circumstance(saying, DOES_CHARGE);
    bool charges = charging || pull(saying, "charge");
    if (charging) drop_circumstance(saying, charging);
    bool is_arc = pull(saying, "arc") != NULL;
    bool is_denied = pull(saying, "not") != NULL;
    if (is_arc ? !angle || is_denied : !pull(saying, "pivot|turn")) return NULL;
    if (angle ? is_denied != (angle->comparison == MORE_THAN) || angle->comparison == AT_LEAST ||
                    !(pull(saying, "degrees") || angle->value >= 15)
              : !is_denied || !charges)
        return NULL;
    if (!is_unconditional(saying) ||
        !is_spent(saying, "eachturn|only|move|shoot|before|either|flank|front"))
        return NULL;
    if (is_arc) return SAY(saying, "Units: %s\n  Shooting arc: %s", say_types(saying), angle->text);
    return SAY(saying, "Turning: %s\n  %s: %s", say_types(saying),
               charges ? "Angle in a charge" : "Turns at most", angle ? angle->text : "0");
}

static const char *say_for_kinds(const Saying *saying, TerrainKinds ground, const char *setting) {
    const char *plain = saying->rules ? "" : setting;
    for (int i = 0; saying->rules && i < saying->rules->terrain_kind_count; i++)
        if (ground >> i & 1)
            plain = SAY(saying, "%s%sTerrain kind: %s\n  %s", plain, *plain ? "\n" : "",
                        saying->rules->terrain_kinds[i].name, setting);
    return *plain ? plain : NULL;
}

// A bridge or a ford lifts a river's bar without being told to.
static void drop_crossings(Saying *saying, const Circumstance *place) {
    static const Idea DENIAL = {.word = "not"};
    for (int i = saying->circumstance_count - 1; saying->rules && i >= 0; i--) {
        Circumstance *part = &saying->circumstances[i];
        bool crosses = part != place && part->kind == IS_PLACED && part->ground;
        for (int kind = 0; kind < saying->rules->terrain_kind_count; kind++)
            crosses &= !(part->ground >> kind & 1) ||
                       (saying->rules->terrain_kinds[kind].crosses & place->ground);
        if (!crosses) continue;
        if (!part->negated && pull(saying, "only")) saying->rest[saying->rest_count++] = &DENIAL;
        part->is_alternative = false;
        drop_circumstance(saying, part);
    }
}

static const char *say_ban_conditions(Saying *saying, bool *is_sound);

static const char *say_going_ban(Saying *saying, Circumstance place, bool is_denied, bool is_only) {
    bool is_one_piece =
        saying->document->kind == FILE_SCENARIO && (place.idea->is_definite || !place.ground);
    if (is_denied && (is_one_piece || !is_unconditional(saying))) {
        bool is_sound = !strstr(place.text, " or ");
        const char *who = pull_subject(saying);
        const char *conditions = say_ban_conditions(saying, &is_sound);
        return is_sound ? SAY(saying, "%s may not enter %s%s.", who, place.text, conditions) : NULL;
    }
    if (!is_unconditional(saying) || (is_only && !saying->subject.types)) return NULL;
    const char *others = saying->subject.except && !saying->subject.types && is_denied
                             ? SAY(saying, "\n  Admits: %s", saying->subject.except)
                             : "";
    return say_for_kinds(saying, place.ground,
                         is_only
                             ? SAY(saying, "Also bars: all\n  Admits: %s", saying->subject.types)
                             : SAY(saying, "%s: %s%s", is_denied ? "Also bars" : "Admits",
                                   say_types(saying), others));
}

// `may not enter woods`, `Rivers are impassable to Cavalry`, `Only Skirmishers may cross`, `Hills
// do not block sight`.
const char *say_ground(Saying *saying) {
    static const Idea SIGHT = {.word = "sight"};
    Circumstance *found = find_circumstance(saying, IS_PLACED);
    if (!found || found->negated || found->who != THE_SUBJECT || saying->other.is_named)
        return NULL;
    if (*saying->attack == 's' &&
        (find_left(saying, "block") || is_among(found->idea->follows, "through")))
        saying->rest[saying->rest_count++] = &SIGHT;
    else if (*saying->attack)
        return NULL;
    drop_crossings(saying, found);
    const Circumstance place = *found;
    drop_circumstance(saying, found);
    bool is_denied = (pull(saying, "not") != NULL) != (pull(saying, "impassable") != NULL);
    bool sees = is_among(place.idea->follows, "through|over") && pull(saying, "shoot|sight");
    is_denied ^= sees;
    if (sees || (pull(saying, "block") && pull(saying, "sight|shoot")))
        return is_unconditional(saying) && !saying->subject.types && is_spent(saying, "")
                   ? say_for_kinds(saying, place.ground,
                                   is_denied ? "Blocks sight: no" : "Blocks sight: yes")
                   : NULL;
    const Idea *only = pull(saying, "only");
    bool is_only = only != NULL;
    // `may only move on the road` and `must halt on entering` keep nobody out.
    if ((only && only < place.idea && ideas_fit("TYPE", only + 1, saying->end) < 0) ||
        ((place.is_past || find_left(saying, "enter")) && find_left(saying, "move")))
        return NULL;
    bool is_said = pull_all(saying, "enter|passable|pass") || (is_only && saying->subject.types) ||
                   find_left(saying, "may") || is_denied;
    // `Units in the town may not move` is about those that are there.
    bool is_there = place.is_shared && saying->subject.is_named &&
                    is_among(place.idea->follows, "in|at|of") && find_left(saying, "move");
    if (!is_said || is_there || is_among(place.idea->follows, "from|off") ||
        (!is_denied && find_left(saying, "must") && !find_left(saying, "passable|open|is")) ||
        (is_only && is_denied) ||
        !is_spent(saying, is_denied ? "move|full|open|get|through|keep|must|arrive|or"
                                    : "move|full|open|get|through|keep|must|arrive"))
        return NULL;
    return say_going_ban(saying, place, is_denied, is_only);
}

// What is waited for frees a unit for good.
static const char *pull_release(Saying *saying) {
    for (Circumstance *part = saying->circumstances;
         part < saying->circumstances + saying->circumstance_count; part++) {
        if (!part->is_until) continue;
        bool is_near = part->kind == IS_SO && !strncmp(part->text, "is within", 9) &&
                       (strstr(part->text, "enemy unit") || strstr(part->text, "Red unit") ||
                        strstr(part->text, "Blue unit"));
        bool is_struck = part->kind >= DOES_CHARGE && (part->is_passive || part->kind == DOES_TAKE);
        if (!is_near && !is_struck) continue;
        const char *text =
            is_near ? SAY(saying, " until an enemy comes %.*s",
                          (int)(strstr(part->text, " of ") - part->text - 3), part->text + 3)
                    : " until attacked";
        drop_circumstance(saying, part);
        return text;
    }
    return "";
}

// Of the unit that is bound. What is said of its target has been taken out.
static const char *say_ban_conditions(Saying *saying, bool *is_sound) {
    const char *release = pull_release(saying);
    settle_deeds(saying);
    for (const Circumstance *part = saying->circumstances;
         part < saying->circumstances + saying->circumstance_count; part++)
        *is_sound &= part->who != THE_OTHER && part->who != THE_TARGET && part->kind != ON_FACE &&
                     part->kind != AT_DISTANCE && part->kind != IS_UPHILL;
    *is_sound &= !saying->is_muddled;
    return SAY(saying, "%s%s", say_conditions(saying, "the unit", "the unit"), release);
}

static const char *pull_actions(Saying *saying, bool *is_passive) {
    static const char *const VERBS[][2] = {{"move|leave", "move"},
                                           {"charge|attack", "charge"},
                                           {"shoot|targeted", "shoot"},
                                           {"fight", "strike"},
                                           {"act", "act"}};
    const char *actions = NULL;
    Circumstance *deed = find_circumstance(saying, DOES_CHARGE);
    if (!deed) deed = find_circumstance(saying, DOES_MOVE);
    for (size_t i = 0; i < sizeof VERBS / sizeof *VERBS; i++) {
        const Idea *verb = pull(saying, i == 0 ? "move" : VERBS[i][0]);
        if (!verb) continue;
        pull_all(saying, i == 2 ? VERBS[i][0] : "");
        *is_passive |= (verb->tense == TENSE_PAST || idea_is(verb, "targeted")) &&
                       saying->has_subject && is_among(verb->follows, "is");
        const char *action =
            idea_is(verb, "targeted") && *saying->attack != 's' ? "charge or shoot" : VERBS[i][1];
        actions = actions ? SAY(saying, "%s or %s", actions, action) : action;
    }
    // `No charging uphill`, `Shooting is not allowed in woods`.
    if (!actions && deed && !deed->negated && !deed->is_past) {
        actions = deed->kind == DOES_CHARGE ? "charge" : "move";
        drop_circumstance(saying, deed);
    }
    if (!actions && *saying->attack == 's') actions = "shoot";
    if (*saying->attack == 'm')
        add_circumstance(saying, (Circumstance){IS_IN_MELEE, .text = "is in melee"});
    return actions;
}

static const char *in_plural(const Saying *saying, const char *predicate) {
    if (!strncmp(predicate, "is ", 3)) return SAY(saying, "are %s", predicate + 3);
    return strncmp(predicate, "has ", 4) ? predicate : SAY(saying, "have %s", predicate + 4);
}

// Moves what is said of the target into a description of it: `Infantry that is in woods`.
static const char *pull_targets(Saying *saying, bool is_only) {
    Party *party = &saying->other;
    const char *side = party->side ? SAY(saying, "%s ", party->side) : "";
    // `only the flank of Infantry` leaves other units alone.
    bool is_of_types = is_only && saying->circumstance_count == 0;
    const char *text = party->name ? party->name
                                   : SAY(saying, "%s%s", side,
                                         party->types && !is_of_types ? party->types : "units");
    const char *except = is_of_types ? party->types : party->except;
    int turned = 0;
    bool is_said = party->types || party->except || party->side || party->name;
    if (except) text = SAY(saying, "%s except %s", text, except);
    const char *faces = "";
    for (int i = saying->circumstance_count - 1; i >= 0; i--) {
        Circumstance *part = &saying->circumstances[i];
        if (part->who != THE_OTHER && part->who != THE_TARGET && part->kind != ON_FACE) continue;
        saying->is_muddled |= is_only && (++turned > 1 || (is_said && part->kind != ON_FACE));
        part->negated ^= is_only;
        if (part->kind == DOES_MOVE) part->text = "has moved";
        const char *predicate =
            part->kind == ON_FACE || (part->kind >= DOES_CHARGE && part->kind != DOES_MOVE)
                ? NULL
                : say_predicate(saying, part);
        if (part->kind == ON_FACE && part->negated)
            faces = SAY(saying, " from %s",
                        strstr(part->text, "front")   ? "a flank or the rear"
                        : strstr(part->text, "flank") ? "the front"
                                                      : "the front or a flank");
        else if (part->kind == ON_FACE)
            faces = SAY(saying, " from %s", part->text);
        else if (predicate)
            text = SAY(saying, "%s that %s", text, in_plural(saying, predicate));
        else
            saying->is_muddled = true;
        is_said = true;
        drop_circumstance(saying, part);
    }
    *party = (Party){0};
    return is_said ? SAY(saying, " %s%s", text, faces) : "";
}

// `may not be charged` is said of the target, and `into woods` and `uphill` say where that is.
static void find_the_target(Saying *saying, bool is_passive) {
    Party subject = saying->subject;
    if (is_passive) saying->subject = saying->other, saying->other = subject;
    for (int i = saying->circumstance_count - 1; i >= 0; i--) {
        Circumstance *part = &saying->circumstances[i];
        if (is_passive && part->who <= THE_OTHER)
            part->who = part->who == THE_SUBJECT ? THE_OTHER : THE_SUBJECT;
        if (part->kind == IS_PLACED && is_among(part->idea->follows, "into")) part->who = THE_OTHER;
        saying->is_muddled |= part->kind == IS_PLACED && is_among(part->idea->follows, "through");
        if (part->kind == IS_PLACED && is_among(part->idea->follows, "charge|attack|at") &&
            !is_passive && !part->is_shared)
            part->who = THE_OTHER;
        if (part->kind != IS_UPHILL) continue;
        Whom below = part->who == THE_SUBJECT ? THE_OTHER : THE_SUBJECT;
        *part = (Circumstance){IS_SO, part->who, .text = "is on a hill", .negated = part->negated};
        add_circumstance(saying,
                         (Circumstance){IS_SO, below, .text = "is on a hill", .negated = true});
    }
}

// `Only Cavalry may charge`, `may only shoot if they have not moved`.
static bool turn_round(Saying *saying, const Idea *only) {
    if (ideas_fit("TYPE", only + 1, saying->end) > 0 && saying->subject.types) {
        saying->subject.except = saying->subject.types;
        saying->subject.types = NULL;
        return true;
    }
    int count = 0;
    for (Circumstance *part = saying->circumstances;
         part < saying->circumstances + saying->circumstance_count; part++) {
        if (part->is_shared) continue;
        part->negated ^= true;
        part->is_alternative ^= count++ > 0;
    }
    return count > 0;
}

// `may not charge uphill or into woods` is two bans, and one sentence can only ask for both at
// once.
static bool is_two_bans(Saying *saying) {
    bool has_choice = find_left(saying, "or") && saying->circumstance_count > 1;
    bool is_of_target = find_circumstance(saying, IS_UPHILL);
    for (int i = 0; i < saying->circumstance_count; i++) {
        const Circumstance *part = &saying->circumstances[i];
        has_choice |= part->is_alternative;
        is_of_target |= part->who == THE_OTHER ||
                        (part->kind == IS_PLACED && is_among(part->idea->follows, "into|at"));
    }
    return has_choice && is_of_target;
}

const char *say_ban(Saying *saying) {
    bool is_passive = false;
    const Idea *only = pull(saying, "only");
    if ((pull(saying, "not") != NULL) == (only != NULL)) return NULL;
    const char *actions = pull_actions(saying, &is_passive);
    if (!actions || (only && is_passive) || (*saying->attack == 's' && !strstr(actions, "shoot")))
        return NULL;
    saying->attack = "";
    // To move into a place or out of it is not to move while there.
    const Circumstance *place = find_circumstance(saying, IS_PLACED);
    bool crosses = place && (place->is_past || is_among(place->idea->follows, "from|off"));
    if ((saying->other.is_named || crosses) && strstr(actions, "move")) return NULL;
    if (is_two_bans(saying)) return NULL;
    find_the_target(saying, is_passive);
    bool is_first = only && !*only->follows;
    const char *targets = pull_targets(saying, only && !is_first);
    bool is_sound = !only || (*targets && !is_first) || turn_round(saying, only);
    if (*targets &&
        (strstr(actions, "move") || strstr(actions, "strike") || strstr(actions, "act")))
        return NULL;
    const char *who = pull_subject(saying);
    const char *conditions = say_ban_conditions(saying, &is_sound);
    if (!is_sound || !is_spent(saying, "eachturn|or|must|against|into|get")) return NULL;
    return SAY(saying, "%s may not %s%s%s%s.", who, actions,
               *targets && strstr(actions, "shoot") ? " at" : "", targets, conditions);
}

const char *say_duty(Saying *saying) {
    Circumstance *can = find_circumstance(saying, IS_SO);
    if (can && !can->negated && !strncmp(can->text, "can charge", 10))
        drop_circumstance(saying, can);
    bool is_bound = pull(saying, "must") || find_left(saying, "able") || can;
    if (!is_bound || !pull(saying, "charge|attack") || saying->other.types || saying->other.side ||
        saying->other.name || saying->other.except || *saying->attack == 's')
        return NULL;
    Circumstance *near = find_circumstance(saying, AT_DISTANCE);
    if (near && near->idea->comparison <= EXACTLY)
        *near = (Circumstance){IS_SO,
                               .text = SAY(saying, "is within %s of an enemy", near->idea->text)};
    pull_all(saying, "closest|enemy|unit|target");
    bool is_sound = true;
    const char *who = pull_subject(saying);
    const char *conditions = say_ban_conditions(saying, &is_sound);
    return is_sound && is_spent(saying, "eachturn|able|inreach|charge|that|reach")
               ? SAY(saying, "%s must charge%s.", who, conditions)
               : NULL;
}

// `Each side may only move 3 units a turn`, `Roll a d6: that many units may move`. It reads the
// whole sentence.
const char *say_quota(Saying *saying) {
    const Idea *count = pull(saying, "NUMBER|DICE");
    const Idea *side = pull(saying, "SIDE");
    const Idea *type = pull(saying, "TYPE");
    const Idea *verb = pull(saying, "move|act|shoot|charge");
    bool is_denied = pull(saying, "not") != NULL;
    if (!count || !verb || !(pull(saying, "unit") || type) || count->sign ||
        count->comparison == AT_LEAST || count->comparison == LESS_THAN ||
        is_denied != (count->comparison == MORE_THAN) ||
        !(find_left(saying, "eachturn") || find_left(saying, "only")) ||
        !is_spent(saying, "eachturn|only|side|get"))
        return NULL;
    if (idea_is(count, "DICE"))
        return side || type || !idea_is(verb, "move|act")
                   ? NULL
                   : SAY(saying, "Activation: %s units a turn", count->text);
    return SAY(saying, "Only %s %s%s%s may %s each turn.", count->text, side ? side->text : "",
               side ? " " : "", type ? type->text : "units", verb->word);
}
