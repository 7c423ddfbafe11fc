// What may be said of a unit to narrow a rule: where it is, how it stands, and what it does.
#include "language/syntax/sayings.h"

#include <string.h>

typedef struct {
    Whom who;
    bool in_condition; // After `if` or `that`, where a verb is not the rule's own.
    bool follows_noun;
    bool is, has, was;
    bool negated;
} Lead;

static Circumstance *note(Saying *saying, const Lead *lead, Circumstance circumstance) {
    if (circumstance.who != THE_BATTLE) circumstance.who = lead->who;
    circumstance.negated ^= lead->negated;
    return add_circumstance(saying, circumstance);
}

static bool note_so(Saying *saying, const Lead *lead, Whom who, const char *text) {
    return note(saying, lead, (Circumstance){IS_SO, who, .text = text});
}

static Whom opposite(Whom who) {
    return who == THE_SUBJECT  ? THE_OTHER
           : who == THE_OTHER  ? THE_SUBJECT
           : who == THE_TARGET ? THE_ATTACKER
                               : THE_TARGET;
}

// The kinds of terrain that have some looks, as a list.
static const char *say_kinds(const Saying *saying, unsigned looks) {
    const char *list = NULL;
    for (int i = saying->rules ? saying->rules->terrain_kind_count - 1 : -1; i >= 0; i--) {
        const TerrainKind *kind = &saying->rules->terrain_kinds[i];
        if (looks >> kind->look & 1)
            list =
                !list ? kind->name
                      : SAY(saying, strstr(list, " or ") ? "%s, %s" : "%s or %s", kind->name, list);
    }
    return list;
}

// `in cover` is wherever the modifier of that name says.
static bool hear_shelter(Saying *saying, const Lead *lead) {
    const unsigned cover = 1U << LOOK_WOODS | 1U << LOOK_TOWN | 1U << LOOK_FORT;
    bool is_open = comes(saying, "in open");
    if (!is_open &&
        !(comes(saying, "in|into|rear RULE") && token_is(saying->at[1].rule->first, "cover")))
        return false;
    const char *kinds =
        say_kinds(saying, is_open ? cover | 1U << LOOK_HILL | 1U << LOOK_MARSH : cover);
    Lead own = *lead;
    if (comes(saying, "into")) own.who = THE_OTHER;
    saying->at += 2;
    return kinds &&
           note(saying, &own,
                (Circumstance){IS_SO, .text = SAY(saying, "is in %s", kinds), .negated = is_open});
}

static bool hear_whereabouts(Saying *saying, const Lead *lead) {
    Circumstance place;
    bool is_out = comes(saying, "outside|off");
    bool defends = comes(saying, "defend");
    if (hear_shelter(saying, lead)) return true;
    bool enters = (lead->follows_noun && saying->at->tense == TENSE_ING) || lead->in_condition;
    enters = enters && hear(saying, "enter");
    if (!comes(saying, "defend|hold|survive") || saying->at->tense == TENSE_ING ||
        lead->in_condition || (lead->follows_noun && comes(saying, "hold in|at|within")))
        hear(saying, "defend|hold|survive?");
    hear(saying, lead->follows_noun ? "in|at|into|through|from|within|outside|off|of? all|each?"
                                    : "in|at|into|through|from|within|outside|off? all|each?");
    if (!hear_places(saying, &place, " or ")) return false;
    place.negated = is_out;
    place.is_passive = defends;
    place.is_past = enters;
    return note(saying, lead, place);
}

static bool hear_height(Saying *saying, const Lead *lead) {
    bool has_deed = saying->at > saying->end - MOST_IDEAS &&
                    is_among(saying->at->follows, "charge|attack|fight|shoot|move");
    const Idea *way = hear(saying, "in|from? uphill|downhill");
    if (!way) return false;
    // To charge uphill is to be below.
    has_deed |= comes(saying, "charge|attack|shoot|move") && !lead->follows_noun &&
                saying->at->tense == TENSE_PLAIN && !saying->subject.is_named;
    bool is_above = idea_is(way, "uphill") != (has_deed && !is_among(way->follows, "in|from"));
    if (hear(saying, "of|from enemy|target|attacker|it")) hear(saying, "unit");
    Lead own = *lead;
    own.who = is_above ? lead->who : opposite(lead->who);
    return note(saying, &own, (Circumstance){IS_UPHILL, .text = "is uphill"});
}

static bool hear_face(Saying *saying, const Lead *lead) {
    const char *faces = NULL;
    bool is_taken = comes(saying, "flank") && saying->at->tense == TENSE_PAST;
    hear(saying, "in|from|to|into|at|against? enemy|target|unit|it?");
    for (const Idea *face; (face = hear(saying, "flank|rear|front"));) {
        const char *text = idea_is(face, "flank") ? "a flank" : SAY(saying, "the %s", face->word);
        faces = faces ? SAY(saying, "%s or %s", faces, text) : text;
        if (comes(saying, "or|and in|from|to? flank|rear|front"))
            hear(saying, "or|and in|from|to?");
    }
    if (!faces || comes(saying, "of? PLACE")) return false;
    if (comes(saying, "of") && !saying->other.is_named) {
        saying->at++;
        if (!hear_party(saying, &saying->other)) return false;
    }
    bool is_attack = hear(saying, "attack|charge") != NULL;
    if (is_attack && is_among(saying->at[-2].follows, "against|from|by")) saying->role = THE_TARGET;
    if (is_taken && lead->who == THE_SUBJECT)
        add_circumstance(saying, (Circumstance){DOES_ATTACK, .is_passive = true});
    return note(saying, lead, (Circumstance){ON_FACE, THE_BATTLE, .text = faces});
}

static bool hear_hits(Saying *saying, const Lead *lead) {
    bool takes = comes(saying, "take|lose|reach") &&
                 (lead->in_condition ||
                  (saying->at->tense == TENSE_ING && !is_among(saying->at->follows, ",")));
    const Idea *verb = takes ? saying->at++ : NULL;
    bool with = (lead->has && !lead->is) || hear(saying, "with") ||
                ((lead->follows_noun || lead->is) && hear(saying, "in|at"));
    with = with ||
           ((lead->in_condition || is_among(saying->at->follows, "roll")) && hear(saying, "in|at"));
    if (!with && !takes && (!lead->in_condition || (lead->is && comes(saying, "hit"))))
        return false;
    if (!takes && hear(saying, "not|without hit"))
        return note_so(saying, lead, THE_SUBJECT, "has no hits");
    bool is_last = hear(saying, "down last?") != NULL;
    const Idea *count = hear(saying, "NUMBER");
    if ((count && count->sign) ||
        (!hear(saying, "all? hit") &&
         !(count && count->value > 6 && count->comparison > EXACTLY && !takes) &&
         !(count && takes && comes(saying, "melee|missiles? oneattack"))))
        return false;
    if (hear(saying, "survive") || is_last)
        return count &&
               note_so(saying, lead, THE_SUBJECT,
                       SAY(saying, "has %s hits left", say_bound(saying, count, "at most ")));
    hear(saying, "in it");
    bool is_deed = verb && !idea_is(verb, "reach") && !lead->has;
    if (comes(saying, "melee|missiles oneattack"))
        saying->attack = idea_is(saying->at++, "melee") ? "melee " : "shooting ";
    bool at_once = hear(saying, "oneattack|eachturn") != NULL;
    return note(
        saying, lead,
        (Circumstance){is_deed || at_once ? DOES_TAKE : HAS_HITS, .idea = count,
                       .is_past = verb && !at_once,
                       .text = SAY(saying, "has %s hits",
                                   count ? say_bound(saying, count, "at least ") : "at least 1")});
}

static bool hear_strength(Saying *saying, const Lead *lead) {
    if (hear(saying, "fresh")) return note_so(saying, lead, THE_SUBJECT, "has no hits");
    if (hear(saying, "damaged")) return note_so(saying, lead, THE_SUBJECT, "has at least 1 hit");
    const Idea *state = hear(saying, "STATE");
    if (state) return note_so(saying, lead, THE_SUBJECT, SAY(saying, "is %s", state->text));
    bool has_lost = (lead->has || lead->in_condition) && hear(saying, "lose|take");
    const Idea *share = hear(saying, "at|in|down? FACTOR");
    if (share && has_lost && share->value > 0.5 && share->value < 1 &&
        hear(saying, "of? strength|hit"))
        return note_so(saying, lead, THE_SUBJECT, "has lost two thirds of its strength");
    if (!share || share->value != 0.5 || !hear(saying, has_lost ? "of? strength|hit" : "strength"))
        return false;
    hear(saying, "orless");
    if (share->comparison == (has_lost ? AT_MOST : AT_LEAST) ||
        (has_lost && share->comparison == LESS_THAN))
        return false;
    bool is_strict = share->comparison == (has_lost ? MORE_THAN : LESS_THAN);
    return note_so(saying, lead, THE_SUBJECT,
                   !has_lost && share->comparison == MORE_THAN ? "is above half strength"
                   : is_strict                                 ? "is below half strength"
                                                               : "is at half strength");
}

// `a friendly Cavalry`, `an enemy`.
static const char *say_neighbour(const Saying *saying, const Party *party, bool is_friend) {
    if (party->name) return party->name;
    const char *whose = party->side                     ? party->side
                        : party->is_enemy               ? "enemy"
                        : party->is_friend || is_friend ? "friendly"
                                                        : "";
    return SAY(saying, "%s %s%s%s%s%s", party->is_enemy ? "an" : "a", whose, *whose ? " " : "",
               party->types ? party->types : "unit", party->except ? " except " : "",
               party->except ? party->except : "");
}

// `within 6" of a friend`, `next to the wood`, `more than 12" from the general`.
static bool hear_nearness(Saying *saying, const Lead *lead) {
    // `may not move within 1" of an enemy` is about where the move ends.
    if (!lead->in_condition && is_among(saying->at->follows, "move|deploy|arrive|to")) return false;
    bool touches = hear(saying, "touching") != NULL;
    bool within = !touches && hear(saying, "within");
    const Idea *length = touches ? NULL : hear(saying, "LENGTH");
    if (!touches &&
        (!length || (!within && length->comparison == EXACTLY) || !hear(saying, "back? of|from")))
        return false;
    Party party;
    Circumstance place;
    const char *what = hear_places(saying, &place, " or ") ? place.text
                       : hear_party(saying, &party)        ? say_neighbour(saying, &party, true)
                                                           : NULL;
    return what && note(saying, lead,
                        (Circumstance){IS_SO, .negated = length && length->comparison > EXACTLY,
                                       .text = SAY(saying, "is within %s of %s",
                                                   length ? length->text : "1\"", what)});
}

// `with a friend within 3"`, `there is no enemy within 6"`.
static bool hear_neighbour(Saying *saying, const Lead *lead) {
    bool without = comes(saying, "without");
    if (!hear(saying, "with|without") && !hear(saying, "there is?") && !lead->in_condition)
        return false;
    without ^= hear(saying, "not") != NULL;
    Party party;
    if (comes(saying, "all") && !saying->at->is_single) return false;
    if (comes(saying, "NUMBER") && saying->at->value == 1) saying->at++;
    if (!hear_party(saying, &party) ||
        !(party.is_enemy || party.is_friend || party.is_the_rest || party.types || party.side))
        return false;
    without ^= hear(saying, "that? is? not") != NULL;
    hear(saying, "that? is|arrive|get|move? to?");
    const Idea *length = hear(saying, "within LENGTH");
    bool reaches = !length && party.is_enemy && hear(saying, "inreach");
    if (!length && !reaches && !hear(saying, "touching")) return false;
    if (!hear(saying, "of it|flank") && !hear(saying, "it") && comes(saying, "of")) return false;
    const char *who = say_neighbour(saying, &party, true);
    return note(saying, lead,
                (Circumstance){IS_SO, .negated = without,
                               .text = reaches ? SAY(saying, "can charge %s", who)
                                               : SAY(saying, "is within %s of %s",
                                                     length ? length->text : "1\"", who)});
}

static bool hear_distance(Saying *saying, const Lead *lead) {
    bool is_long = comes(saying, "at|in? longrange");
    if (hear(saying, "at|in? longrange|shortrange"))
        return note_so(
            saying, lead, THE_BATTLE,
            SAY(saying, "the attack is shooting and the distance is %s half the attacker's Range",
                is_long ? "more than" : "at most"));
    bool is_move = is_among(saying->at->follows, "move|pivot|charge|retreat|pursue");
    bool is_led = hear(saying, "at|from") != NULL;
    is_led |= hear(saying, "range|distance is|of?") && (is_led || lead->in_condition);
    bool within = hear(saying, "within") != NULL;
    const Idea *length = hear(saying, "LENGTH");
    if (!length || is_move || length->sign || comes(saying, "of") ||
        (!within && length->comparison == EXACTLY) ||
        (length->comparison == AT_MOST && !within && !is_led && !lead->in_condition))
        return false;
    hear(saying, "range|back|distance?");
    return note(saying, lead,
                (Circumstance){AT_DISTANCE, THE_BATTLE, .idea = length,
                               .text = SAY(saying, "the distance is %s",
                                           say_bound(saying, length, "at most "))});
}

static bool hear_turns(Saying *saying, const Lead *lead) {
    if (hear(saying, "in|for? that? firstround")) {
        hear(saying, "of melee|charge");
        return note_so(saying, lead, THE_BATTLE, "it is the first round");
    }
    if (hear(saying, "in? ORDINAL and not firstround") || hear(saying, "in? not firstround"))
        return note_so(saying, lead, THE_BATTLE, "it is not the first round");
    const Idea *word = hear(saying, "in|at|for|from|after|before|until|when");
    bool ends = hear(saying, "endof") != NULL;
    const Idea *turn = hear(saying, "TURN|LAST");
    if (!turn || (ends && !idea_is(word, "until")) || is_among(turn->follows, "by|to|and|or") ||
        (turn->comparison != EXACTLY && turn->comparison != AT_LEAST))
        return false;
    hear(saying, "of game");
    bool goes_on = turn->comparison == AT_LEAST || hear(saying, "ormore") ||
                   (idea_is(word, "from") && turn->high == turn->value);
    int low = idea_is(word, "after")          ? (int)turn->high + 1
              : idea_is(word, "before|until") ? 1
                                              : (int)turn->value;
    int high = idea_is(word, "before|until") ? (int)turn->value - !ends : (int)turn->high;
    const char *text =
        idea_is(turn, "LAST")               ? SAY(saying, "at most %d turns are left", high)
        : goes_on || idea_is(word, "after") ? SAY(saying, "the turn is at least %d", low)
        : low == high                       ? SAY(saying, "the turn is %d", low)
        : low == 1                          ? SAY(saying, "the turn is at most %d", high)
                   : SAY(saying, "(the turn is at least %d and the turn is at most %d)", low, high);
    return !(idea_is(turn, "LAST") && idea_is(word, "after|before|until")) &&
           note(saying, lead, (Circumstance){IN_TURNS, THE_BATTLE, .text = text});
}

static bool hear_engagement(Saying *saying, const Lead *lead) {
    if (hear(saying, "into melee"))
        return note(saying, &(Lead){THE_OTHER, .negated = false},
                    (Circumstance){IS_IN_MELEE, .text = "is in melee"});
    Saying ahead = *saying;
    bool is_beset = hear(&ahead, "outnumbered") != NULL;
    const Idea *count =
        !is_beset && hear(&ahead, "engaged|fight|attack|touching in? melee? by|with|against?")
            ? hear(&ahead, "NUMBER")
            : NULL;
    if (is_beset || (count && !count->sign && hear(&ahead, "enemy|unit unit?"))) {
        hear(&ahead, "atonce|simultaneous");
        *saying = ahead;
        return note_so(saying, lead, THE_SUBJECT,
                       SAY(saying, "the number of units in melee with @ is %s",
                           count ? say_bound(saying, count, "at least ") : "at least 2"));
    }
    if (lead->has || lead->was) return false;
    if (!hear(saying, "engaged") &&
        !((lead->follows_noun || lead->in_condition) && hear(saying, "in melee")))
        return false;
    if (hear(saying, "with|against") &&
        (saying->other.is_named || !hear_party(saying, &saying->other)))
        return false;
    return note(saying, lead, (Circumstance){IS_IN_MELEE, .text = "is in melee"});
}

// The unit on the other side of a deed.
static void hear_object(Saying *saying, const Lead *lead, const Circumstance *deed) {
    Saying ahead = *saying;
    Party party = {0};
    if (!hear(&ahead, deed->is_passive ? "by" : "at|against|with|into|in?") ||
        lead->who > THE_OTHER)
        return;
    if (hear(&ahead, "target|attacker unit?") || hear(&ahead, "what|all|unit? that? it charge")) {
        if (idea_is(ahead.at - 1, "charge"))
            add_circumstance(&ahead, (Circumstance){DOES_CHARGE, lead->who, .is_past = true});
    } else if (comes(&ahead, "it") &&
               (ahead.at > saying->at || (lead->follows_noun && !lead->in_condition) ||
                !comes(&ahead, "it "
                               "may|must|get|take|add|subtract|inflict|is|roll|heal|do|move|remove|"
                               "retreat|lose|has"))) {
        ahead.at++;
        party = ahead.earlier;
    } else if (deed->kind == DOES_MOVE || comes(&ahead, "enemy|unit? flank|rear|front") ||
               !hear_party(&ahead, &party)) {
        return;
    }
    Party *other = lead->who == THE_SUBJECT ? &ahead.other : &ahead.subject;
    if (party.is_named && other->is_named) return;
    if (party.is_named) *other = party;
    *saying = ahead;
}

static bool hear_deed(Saying *saying, const Lead *lead) {
    static const char *const DEEDS[] = {"charge",           "shoot", "fight", "attack|hit", "move",
                                        "eliminate|perish", "",      "defend"};
    if (hear(saying, "in eachturn|turn? that|when? it? charge") ||
        hear(saying, "eachturn|turn in? that|when? it charge"))
        return note(saying, lead, (Circumstance){DOES_CHARGE, .is_past = true});
    const Idea *verb = saying->at;
    int deed = 0;
    while (deed <= DOES_DEFEND - DOES_CHARGE && !comes(saying, *DEEDS[deed] ? DEEDS[deed] : "!"))
        deed++;
    if (deed > DOES_DEFEND - DOES_CHARGE) return false;
    Circumstance found = {(CircumstanceKind)(DOES_CHARGE + deed),
                          .is_past = lead->has || verb->tense == TENSE_PAST,
                          .is_over = lead->has || lead->was};
    bool is_hit = idea_is(verb, "hit") && verb->tense != TENSE_ING;
    // `when charged`.
    bool is_elliptic = verb->tense == TENSE_PAST && !idea_is(verb, "move") && !lead->has &&
                       is_among(verb->follows, "when|if|unless|while|until|after");
    bool is_heading = verb->tense == TENSE_PAST && idea_is(verb, "move|charge|shoot") &&
                      !saying->subject.is_named && !find_left(saying, "is|NUMBER|FACTOR|hit") &&
                      is_among(verb->follows, "and") == (*verb->follows != '\0') &&
                      ideas_fit("at|by", verb + 1, saying->end) < 0 &&
                      ideas_fit("in|from flank|rear", verb + 1, saying->end) < 0;
    is_elliptic |= !*verb->follows && verb->tense == TENSE_PAST &&
                   ideas_fit("at|by", verb + 1, saying->end) > 0;
    bool has_agent = ideas_fit("at? by", verb + 1, saying->end) >= 0;
    found.is_passive =
        idea_is(verb, "perish") ||
        (verb->tense != TENSE_ING && (lead->is || has_agent || is_elliptic)) ||
        (!lead->in_condition && !is_heading && (verb->tense == TENSE_PAST || is_hit));
    found.is_past &= !(is_heading && found.kind == DOES_SHOOT);
    bool is_own_verb = !lead->in_condition && !is_heading && !is_elliptic &&
                       verb->tense != TENSE_ING &&
                       !(lead->follows_noun && verb->tense == TENSE_PAST) &&
                       !(is_hit && lead->follows_noun &&
                         ideas_fit("in|from flank|rear", verb + 1, saying->end) > 0);
    if (is_own_verb ||
        (found.kind == DOES_ELIMINATE && !lead->in_condition && verb->tense != TENSE_ING))
        return false;
    // `Skirmishers' shooting rolls`.
    if (idea_is(verb, "shoot|fight") && !lead->in_condition &&
        ideas_fit("roll|die|hit", verb + 1, saying->end) > 0)
        return false;
    saying->at++;
    if (found.is_passive && idea_is(verb, "shoot")) hear(saying, "at|in|when?");
    if (is_hit && found.is_passive && !comes(saying, "in|from flank|rear|front"))
        found = (Circumstance){DOES_TAKE, .text = "was hit this turn"};
    hear_object(saying, lead, note(saying, lead, found));
    hear(saying, "eachturn");
    return true;
}

static bool hear_survival(Saying *saying, const Lead *lead) {
    if (!lead->in_condition || lead->who == THE_SUBJECT || !hear(saying, "survive")) return false;
    hear(saying, "survive");
    return add_circumstance(saying,
                            (Circumstance){DOES_ELIMINATE, THE_SUBJECT, .negated = !lead->negated});
}

// `rolls a natural 6`.
static bool hear_score(Saying *saying, const Lead *lead) {
    bool is_led = hear(saying, "in|with|must|for? to? natural? roll natural? of|is? natural?") ||
                  hear(saying, "in|with? natural") || hear(saying, "in|must") ||
                  (lead->in_condition &&
                   (hear(saying, "get|die is?") || is_among(saying->at->follows, "get")) &&
                   !comes(saying, "NUMBER hit"));
    const Idea *score = is_led ? hear(saying, "NUMBER") : NULL;
    if (!score || score->sign || saying->score || lead->negated ||
        score->value > (find_left(saying, "DICE") ? 12 : 6) ||
        (comes(saying, "hit|die|unit|TYPE|times|turn|more|less|shots|degrees") &&
         !comes(saying, "hit in") && !saying->at->is_definite &&
         !(comes(saying, "unit") && score->is_single)))
        return false;
    saying->score = score;
    hear(saying, "tohit");
    return true;
}

static bool hear_types(Saying *saying, const Lead *lead) {
    Party party;
    if (!lead->is || !hear_party(saying, &party) || party.except || (!party.types && !party.side))
        return false;
    if (party.side) note_so(saying, lead, THE_SUBJECT, SAY(saying, "is %s", party.side));
    if (party.types) note_so(saying, lead, THE_SUBJECT, SAY(saying, "is %s", party.types));
    return true;
}

bool hear_circumstance(Saying *saying, Whom who, bool in_condition) {
    static bool (*const FORMS[])(Saying *, const Lead *) = {
        hear_score,    hear_turns,     hear_height,   hear_hits,       hear_strength,
        hear_nearness, hear_neighbour, hear_distance, hear_engagement, hear_whereabouts,
        hear_face,     hear_survival,  hear_deed,     hear_types};
    Saying start = *saying;
    Lead lead = {who, in_condition,
                 .follows_noun =
                     saying->at < saying->end &&
                     is_among(saying->at->follows, "TYPE|unit|enemy|friend|NAME|target")};
    for (const Idea *word; (word = hear(&start, in_condition ? "is|has|do|get|not" : "not"));) {
        lead.is |= idea_is(word, "is|get");
        lead.has |= idea_is(word, "has");
        lead.was |= idea_is(word, "is") && word->tense == TENSE_PAST;
        lead.negated ^= idea_is(word, "not");
    }
    // Before the verb, `not` is the rule's own: `No shooting in woods`.
    if (!in_condition && lead.negated && !comes(&start, "firstround") &&
        !(lead.follows_noun && (comes(&start, "in|within|engaged|touching") ||
                                (start.at < start.end && start.at->tense == TENSE_ING))))
        return false;
    for (size_t i = 0; i < sizeof FORMS / sizeof *FORMS && start.at < start.end; i++) {
        Saying trial = start;
        if (!FORMS[i](&trial, &lead)) continue;
        *saying = trial;
        return true;
    }
    return false;
}
