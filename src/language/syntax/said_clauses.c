// Takes a clause apart: its parties and conditions are noted, and the other words are left.
#include "language/syntax/sayings.h"

#include <string.h>

static bool same_text(const char *one, const char *other) {
    return one && other ? !strcmp(one, other) : one == other;
}

static bool is_same_party(const Party *one, const Party *other) {
    if (one->side && other->side && !same_text(one->side, other->side)) return false;
    return other->is_named && !one->is_enemy && !one->is_friend && !one->is_the_rest &&
           (same_text(one->types, other->types) || (!one->types && !one->side && !one->name));
}

// `charging`, `fresh`, `stationary`, `shaken`. They are noted once it is known whom they are about.
static const Idea *hear_adjectives(Saying *saying) {
    const Idea *first = saying->at;
    if (first == saying->end || is_among(first->follows, "TYPE|unit")) return first;
    for (Saying ahead = *saying;; saying->at = ahead.at) {
        bool is_participle =
            comes(&ahead, "charge|defend|move|flank") && ahead.at->tense != TENSE_PLAIN;
        is_participle |= comes(&ahead, "shoot|attack unit") && ahead.at->tense == TENSE_ING;
        if (!(is_participle && hear(&ahead, "charge|defend|move|flank|shoot|attack")) &&
            !hear(&ahead, "fresh|damaged|STATE|uphill|engaged|charging|outnumbered") &&
            !hear(&ahead, "not move|engaged"))
            return first;
        if (!comes(&ahead, "TYPE|unit|SIDE|enemy|friend|target")) return first;
    }
}

static void note_adjectives(Saying *saying, const Idea *first, const Idea *end, Whom who) {
    const Idea *at = saying->at;
    const Idea *stop = saying->end;
    saying->at = first;
    saying->end = end;
    while (saying->at < end && !saying->is_muddled) {
        bool is_passive = comes(saying, "charge") && saying->at->tense == TENSE_PAST;
        if (is_passive || comes(saying, "charging"))
            add_circumstance(
                saying,
                (Circumstance){DOES_CHARGE, who, .is_passive = saying->at++->tense == TENSE_PAST});
        else
            saying->is_muddled |= !hear_circumstance(saying, who, true);
    }
    saying->at = at;
    saying->end = stop;
}

// Whom a condition is about. A pronoun could be either unit, if both have been named.
static Whom hear_whom(Saying *saying, bool *is_in_doubt) {
    Party party;
    Saying ahead = *saying;
    if (hear(saying, "it")) {
        if (!saying->subject.is_named && !saying->other.is_named) saying->subject = saying->earlier;
        *is_in_doubt = saying->other.is_named && saying->subject.is_named;
        return saying->other.is_named && !saying->subject.is_named ? THE_OTHER : THE_SUBJECT;
    }
    if (hear(saying, "target unit?")) return THE_TARGET;
    if (hear(saying, "attacker unit?")) return THE_ATTACKER;
    if (hear(&ahead, "attack|melee is?") && comes(&ahead, "not? in|from|to|into flank|rear|front"))
        saying->at = ahead.at;
    ahead = *saying;
    const Idea *first = hear_adjectives(&ahead);
    const Idea *noun = ahead.at;
    if (!hear_party(&ahead, &party) || party.is_friend ||
        (party.is_enemy && comes(&ahead, "is|arrive|get|move? to? not? within|inreach|touching")) ||
        (saying->subject.is_named && comes(&ahead, "is|arrive|get|move? to? within LENGTH") &&
         !comes(&ahead, "is|arrive|get|move? to? within LENGTH of PLACE")))
        return THE_SUBJECT;
    *saying = ahead;
    bool is_subject =
        !party.is_enemy && (!saying->subject.is_named || is_same_party(&party, &saying->subject));
    Party *whose = is_subject ? &saying->subject : &saying->other;
    saying->is_muddled |=
        !is_subject && whose->is_named && party.types && !same_text(party.types, whose->types);
    // `if a Warband is on the hill` need not be about the unit that the subject fights.
    saying->is_muddled |= !is_subject && !whose->is_named && !party.is_enemy &&
                          !comes(saying, "charge|attack|shoot|fight at? it");
    if (!whose->is_named) *whose = party;
    note_adjectives(saying, first, noun, is_subject ? THE_SUBJECT : THE_OTHER);
    return is_subject ? THE_SUBJECT : THE_OTHER;
}

// What follows the first thing that is said: `charges uphill`, `attacks Infantry in woods`.
static bool hear_predicate(Saying *saying, Whom who) {
    if (!hear_circumstance(saying, who, true)) return false;
    for (bool more = true; more;) {
        bool of_object = who == THE_SUBJECT && saying->other.is_named && saying->at < saying->end &&
                         is_among(saying->at->follows, "TYPE|unit|enemy");
        more = !comes(saying, "in NUMBER") && !comes(saying, "in|at? TURN") &&
               !(saying->at < saying->end && saying->at->tense == TENSE_ING && !of_object &&
                 !comes(saying, "defend")) &&
               hear_circumstance(saying, of_object ? THE_OTHER : who, false);
    }
    return true;
}

// To deny `A and B` is to say `not A or not B`.
static void deny_from(Saying *saying, int first) {
    for (int i = first; i < saying->circumstance_count; i++) {
        saying->circumstances[i].negated ^= true;
        saying->circumstances[i].is_alternative ^= i > first;
    }
}

static void resolve_doubt(Saying *saying, int first) {
    for (int i = first; i < saying->circumstance_count && saying->means_other; i++)
        if (saying->circumstances[i].who == THE_SUBJECT &&
            saying->circumstances[i].kind < DOES_CHARGE)
            saying->circumstances[i].who = THE_OTHER;
}

// Further facts after `and` or `or`.
static void hear_more_facts(Saying *saying, Whom who) {
    for (Saying ahead = *saying; comes(&ahead, "and|or"); *saying = ahead) {
        bool is_alternative = idea_is(ahead.at++, "or");
        int first = ahead.circumstance_count;
        hear(&ahead, "if|when|while");
        const Idea *start = ahead.at;
        Whom next = hear_whom(&ahead, &(bool){false});
        if (ahead.at > start) who = next;
        if (!hear_predicate(&ahead, who) || ahead.circumstance_count == first) return;
        // `does not move or shoot` is neither.
        bool is_neither = is_alternative && first > 0 && ahead.circumstances[first - 1].negated &&
                          !idea_is(start, "is|has|do|not|it");
        ahead.circumstances[first].negated |= is_neither;
        ahead.circumstances[first].is_alternative = is_alternative && !is_neither;
        ahead.is_muddled |= is_alternative && ahead.circumstance_count > first + 1;
    }
}

// `when a friend within 6" is destroyed`: the rule is about that friend, and its step about the
// subject.
static bool hear_bereavement(Saying *saying) {
    Saying ahead = *saying;
    Party lost;
    if (!hear(&ahead, "when|if") || !hear_party(&ahead, &lost) || !lost.is_friend) return false;
    const Idea *length = hear(&ahead, "within LENGTH");
    if (!hear(&ahead, "of? it? is|get? eliminate|perish|remove")) return false;
    if (!length && !(length = hear(&ahead, "within LENGTH"))) return false;
    hear(&ahead, "of? it?");
    ahead.mourned = SAY(saying, "within %s", length->text);
    ahead.other = lost;
    *saying = ahead;
    return true;
}

static bool hear_condition(Saying *saying, Whom focus) {
    if (hear_bereavement(saying)) return true;
    Saying ahead = *saying;
    const Idea *opener = hear(&ahead, "if|when|while|unless|until|after|before|that|except");
    if (!opener) return false;
    int first = ahead.circumstance_count;
    bool is_in_doubt = false;
    hear(&ahead, "if|when|to?");
    if (hear(&ahead, "each|all|eachturn|turn? of? melee|fight") &&
        (ahead.at[-1].tense == TENSE_PLAIN) && idea_is(opener, "after")) {
        hear(&ahead, "turn");
        bool is_struck = hear(&ahead, "that? it survive") != NULL;
        add_circumstance(&ahead, (Circumstance){DOES_FIGHT, THE_SUBJECT, .is_past = true,
                                                .is_passive = is_struck});
        *saying = ahead;
        return true;
    }
    ahead = *saying;
    hear(&ahead, "if|when|while|unless|until|after|before|that|except if|when|to?");
    // `unless they are Skirmishers`.
    Saying types = ahead;
    Party party;
    if (idea_is(opener, "unless") && !saying->subject.types && !saying->other.is_named &&
        hear(&types, "it? is?") && hear_party(&types, &party) && party.types &&
        (types.at == types.end || comes(&types, ","))) {
        types.subject = (Party){true, .except = party.types, .side = types.subject.side};
        *saying = types;
        return true;
    }
    Whom who = idea_is(opener, "that") ? focus : hear_whom(&ahead, &is_in_doubt);
    if (idea_is(opener, "after") && comes(&ahead, "NUMBER hit")) who = THE_SUBJECT;
    if (comes(&ahead, "all move is? in|through|into")) ahead.at += 2;
    if (!hear_predicate(&ahead, who)) return false;
    hear_more_facts(&ahead, who);
    if (is_in_doubt) resolve_doubt(&ahead, first);
    for (Circumstance *part = ahead.circumstances + first;
         part < ahead.circumstances + ahead.circumstance_count; part++) {
        part->is_before = idea_is(opener, "before");
        part->is_until = idea_is(opener, "until");
        part->is_past |= idea_is(opener, "after") && part->kind != DOES_TAKE;
    }
    if (idea_is(opener, "unless|until|except")) deny_from(&ahead, first);
    ahead.is_muddled |= idea_is(opener, "unless|until|except") && ahead.score != saying->score;
    *saying = ahead;
    return true;
}

// `instead of 12"`, `and not 15`, `(not 12)`.
static bool hear_aside(Saying *saying) {
    if (!find_left(saying, "NUMBER|LENGTH|DICE|FACTOR") && !find_circumstance(saying, HAS_HITS) &&
        !comes(saying, "instead") && !comes(saying, "from NUMBER|LENGTH to"))
        return false;
    saying->replaces_factor |= comes(saying, "(|,? and? instead|not FACTOR");
    bool replaces =
        hear(saying, "(|,? and? instead|not at? NUMBER|LENGTH|DICE|FACTOR|die hit? )?") ||
        (comes(saying, "from NUMBER|LENGTH to") && hear(saying, "from NUMBER|LENGTH")) ||
        (saying->at + 1 == saying->end && hear(saying, "instead"));
    saying->replaces |= replaces;
    return replaces;
}

// `for every 5 hits`, `for each friend within 3"`.
static bool hear_each(Saying *saying) {
    Saying ahead = *saying;
    Party party;
    if (!find_left(saying, "NUMBER|LENGTH") && !comes(saying, "for each NUMBER")) return false;
    if (!hear(&ahead, "for? each full?")) return false;
    const Idea *count = hear(&ahead, "NUMBER");
    if (hear(&ahead, "full? hit")) {
        hear(&ahead, "that? it? has? take? in? it?");
        ahead.is_muddled |= comes(&ahead, "inflict|do|roll");
        ahead.each =
            count ? SAY(saying, " for every %s hits", count->text) : " for each of its hits";
    } else if (!count && hear(&ahead, "touching?") && hear_party(&ahead, &party)) {
        const Idea *length = hear(&ahead, "that? is? within LENGTH");
        if (!length && !hear(&ahead, "touching") &&
            ideas_fit("for? each touching", saying->at, saying->end) < 0)
            return false;
        ahead.is_muddled |= party.side || party.except || party.name;
        hear(&ahead, "of? it");
        ahead.each = SAY(saying, " for each %s %s within %s", party.is_enemy ? "enemy" : "friendly",
                         party.types ? party.types : "unit", length ? length->text : "1\"");
    } else {
        return false;
    }
    *saying = ahead;
    return true;
}

// `in melee`, `from shooting`, `to their missile rolls`.
static bool hear_attack_kind(Saying *saying) {
    Saying ahead = *saying;
    const Idea *word = hear(&ahead, "in|from|against|by|to|for|with?");
    bool is_gerund = comes(&ahead, "shoot|fight") &&
                     (ahead.at->tense == TENSE_ING || comes(&ahead, "shoot roll|die"));
    bool is_infinitive = comes(saying, "to shoot|fight") && saying->at > saying->end - MOST_IDEAS &&
                         find_left(saying, "NUMBER");
    if (!is_gerund && !is_infinitive && !comes(&ahead, "melee|missiles")) return false;
    bool is_melee = idea_is(ahead.at++, "melee|fight");
    if (is_gerund && !comes(&ahead, "roll|die|hit") && is_among(saying->at->follows, "TYPE|unit") &&
        word == saying->at && idea_is(word, "shoot|fight"))
        return false;
    bool both = hear(&ahead, is_melee ? "and|or in|when|to|from? shoot|missiles"
                                      : "and|or in|to|from? melee");
    hear(&ahead, "attack");
    ahead.is_muddled |= *ahead.attack && (*ahead.attack == 'm') != is_melee;
    ahead.attack = both ? "" : is_melee ? "melee " : "shooting ";
    if (idea_is(word, "against") ||
        (idea_is(word, "from|by") && !is_melee && !comes(&ahead, "roll|die") &&
         !find_left(saying, "subtract|not")))
        ahead.role = THE_TARGET;
    if (is_gerund && ideas_fit("TYPE", ahead.at, ahead.end) > 0 && !ahead.other.is_named)
        hear_party(&ahead, &ahead.other);
    *saying = ahead;
    return true;
}

// `each friend within 6"`, `the target`: whom a trigger's step is done to.
static bool hear_affected(Saying *saying) {
    Saying ahead = *saying;
    Party party;
    bool has_moment = find_circumstance(saying, DOES_ELIMINATE) ||
                      find_circumstance(saying, DOES_CHARGE) ||
                      find_circumstance(saying, DOES_TAKE) || find_circumstance(saying, DOES_FIGHT);
    bool closest = hear(&ahead, "closest") != NULL;
    if (saying->has_subject || !hear_party(&ahead, &party) ||
        !(party.is_friend || party.is_enemy || party.is_the_rest || has_moment))
        return false;
    const Idea *length = hear(&ahead, "that? is? within LENGTH");
    if (!length && !closest && !hear(&ahead, "touching")) return false;
    if (comes(&ahead, "of") && !hear(&ahead, "of it")) return false;
    hear(&ahead, "it");
    const char *noun = SAY(saying, "%s %s", party.is_enemy ? "enemy" : "friendly",
                           party.types ? party.types : "unit");
    ahead.affected = closest && !length
                         ? SAY(saying, "the closest %s", noun)
                         : SAY(saying, "%s %s within %s of it", closest ? "the closest" : "each",
                               noun, length ? length->text : "1\"");
    ahead.has_subject = true;
    *saying = ahead;
    return true;
}

static void swap_parties(Saying *saying) {
    Party subject = saying->subject;
    saying->subject = saying->other;
    saying->other = subject;
    for (Circumstance *part = saying->circumstances;
         part < saying->circumstances + saying->circumstance_count; part++)
        if (part->who <= THE_OTHER) part->who = part->who == THE_SUBJECT ? THE_OTHER : THE_SUBJECT;
}

static bool is_object(const Saying *saying, const Idea *first) {
    const Idea *verb = saying->rest_count > 0 ? saying->rest[saying->rest_count - 1] : NULL;
    if (verb != first - 1) verb = NULL;
    if (idea_is(verb, "closest") && saying->has_subject) return true;
    if (idea_is(verb, "to") && is_among(verb->follows, "shoot|attack")) return true;
    if (idea_is(verb, "only|not") && saying->rest_count > 1)
        verb = saying->rest[saying->rest_count - 2];
    if (idea_is(verb, "by")) return !find_left(saying, "take|inflict|roll");
    if (idea_is(verb, "in|to"))
        return find_left(saying, "hit|attack") || (idea_is(verb, "in") && *saying->attack) ||
               saying->has_subject;
    if (idea_is(verb, "from"))
        return saying->has_subject || find_left(saying, "hit") || *saying->attack;
    if (idea_is(verb, "with")) return saying->has_subject || *saying->attack;
    if (idea_is(verb, "hit")) return saying->has_subject;
    return idea_is(verb,
                   "repel|tohit|against|at|charge|shoot|attack|fight|into|through|pass|targeted");
}

static void note_object(Saying *saying, const Party *party, const Idea *first) {
    if (is_among(first->follows, "from|by") && !find_left(saying, "retreat"))
        saying->role = THE_TARGET;
    if (is_among(first->follows, "against")) pull(saying, "against");
    saying->is_muddled |= saying->other.is_named && (party->types || party->side);
    if (!saying->other.is_named) saying->other = *party;
}

// The subject of the main clause may be one that its condition has named already.
static void note_subject(Saying *saying, const Party *party) {
    bool is_other =
        party->is_enemy || (party->types && same_text(party->types, saying->other.types) &&
                            !is_same_party(party, &saying->subject));
    saying->is_muddled |= saying->has_subject;
    saying->has_subject = true;
    if (saying->subject.is_named && (is_other || !is_same_party(party, &saying->subject))) {
        saying->is_muddled |= !is_other && (saying->other.is_named || party->is_friend);
        // Those that profit by a loss need not be its cause.
        const Circumstance *loss = find_circumstance(saying, DOES_ELIMINATE);
        saying->is_muddled |=
            !is_other && loss && loss->is_passive && (party->types || party->side);
        swap_parties(saying);
    }
    if (!saying->subject.is_named) saying->subject = *party;
}

// Returns whom it names, or `THE_BATTLE` if no party comes next.
static Whom hear_noun(Saying *saying) {
    Saying ahead = *saying;
    Party party = {.is_named = true};
    const Idea *first = hear_adjectives(&ahead);
    const Idea *noun = ahead.at;
    const Idea *role = hear(&ahead, "target|attacker unit?") ? noun : NULL;
    if (role && comes(&ahead, "TYPE|SIDE")) hear_party(&ahead, &party);
    if (!role && !hear_party(&ahead, &party)) return THE_BATTLE;
    *saying = ahead;
    bool as_object = is_object(saying, first) || (saying->has_subject && idea_is(role, "target"));
    party.is_enemy |= idea_is(role, "target") && saying->subject.is_named &&
                      !find_circumstance(saying, DOES_TAKE);
    saying->is_muddled |=
        as_object && idea_is(role, "attacker") && is_among(first->follows, "to|in");
    if (as_object)
        note_object(saying, &party, first);
    else
        note_subject(saying, &party);
    if (role && !as_object && !saying->other.is_named)
        saying->role = idea_is(role, "target") ? THE_TARGET : THE_ATTACKER;
    note_adjectives(saying, first, noun, as_object ? THE_OTHER : THE_SUBJECT);
    return as_object ? THE_OTHER : THE_SUBJECT;
}

static bool hear_pronoun(Saying *saying) {
    if (!comes(saying, "it")) return false;
    if (!is_object(saying, saying->at) ||
        is_among(saying->at->follows, "in|to|from|with|through|into")) {
        if (!saying->subject.is_named) saying->subject = saying->earlier;
        saying->has_subject |= saying->subject.is_named;
    } else if (saying->earlier.is_named && !saying->other.is_named) {
        saying->other = saying->earlier;
    } else {
        saying->role = THE_TARGET;
    }
    if (is_among(saying->at++->follows, "against")) pull(saying, "against");
    return true;
}

// `Destroy a unit and you recover 3 hits`.
static void hear_promise(Saying *saying) {
    Saying ahead = *saying;
    if (comes(saying, "eliminate|charge|lose|take|not|move|attack|shoot|get") &&
        hear_predicate(&ahead, THE_SUBJECT) && hear(&ahead, ",? and") && comes(&ahead, "it"))
        *saying = ahead;
}

bool take_apart(Saying *saying) {
    Whom focus = THE_SUBJECT;
    hear_promise(saying);
    while (saying->at < saying->end && !saying->is_muddled) {
        const Idea *start = saying->at;
        bool had_other = saying->other.is_named;
        if (hear_aside(saying) || hear_each(saying) || hear_affected(saying) ||
            hear_pronoun(saying))
            continue;
        Whom named = hear_noun(saying);
        if (named != THE_BATTLE) {
            focus = named;
            continue;
        }
        bool follows_other =
            focus == THE_OTHER && is_among(start->follows, "TYPE|unit|enemy|target|NAME");
        follows_other |= is_among(start->follows, "target") &&
                         is_among(start[-1].follows, "at|shoot|attack|charge");
        Whom about = follows_other ? THE_OTHER : THE_SUBJECT;
        bool of_noun = is_among(start->follows, "TYPE|unit|enemy|friend");
        if (!(of_noun && comes(saying, "in melee") && hear_circumstance(saying, about, false)) &&
            !hear_attack_kind(saying) && !hear_circumstance(saying, about, false) &&
            !hear_condition(saying, about))
            saying->rest[saying->rest_count++] = saying->at++;
        if (!had_other && saying->other.is_named) focus = THE_OTHER;
    }
    return !saying->is_muddled;
}
