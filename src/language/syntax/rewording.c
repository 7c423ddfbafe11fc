#include "language/syntax/rewording.h"

#include "language/syntax/phrase.h"
#include "language/syntax/prose.h"
#include "language/syntax/sayings.h"
#include "language/syntax/wrapping.h"

#include <string.h>

// They bound the work on one sentence, however many joints it has.
enum { MOST_CLAUSES = 4, MOST_TRIES = 48 };
enum { MOST_WORDS_A_TITLE = 6 };

#define FIGURES "NUMBER|LENGTH|DICE|FACTOR|TURN"
#define LIMITS                                                                                     \
    "if|unless|except|exempt|only|when|until|otherwise|pergame|nextturn|firstround|outset"
#define DEEDS "charge|shoot|flank|rear|uphill|missiles"

typedef struct {
    Saying blank;
    int tries;
} Sentence;

// A clause that has been read, for the next to lean on.
typedef struct {
    Saying saying; // As it was taken apart.
    const char *plain;
} ReadClause;

static const Idea *find_idea(const Idea *first, const Idea *end, const char *words) {
    while (first < end && !idea_is(first, words)) first++;
    return first < end ? first : NULL;
}

static const char *try_each(Reading *const *readings, const Saying *saying) {
    const char *plain = NULL;
    for (; *readings && !plain; readings++) {
        Saying trial = *saying;
        plain = (*readings)(&trial);
        if (trial.is_muddled) plain = NULL;
        if (plain) plain = SAY(saying, "%s%s", trial.preamble, plain);
    }
    return plain;
}

// What is allowed `but` at a price says when the price is paid.
static void inherit_occasion(Saying *saying, const ReadClause *before) {
    const Saying *earlier = &before->saying;
    if (strstr(before->plain, "Moves and shoots: yes")) {
        add_circumstance(saying, (Circumstance){DOES_MOVE, .is_past = true});
        saying->attack = "shooting ";
    } else if (strstr(before->plain, "Shoots into melee: yes")) {
        add_circumstance(saying, (Circumstance){IS_IN_MELEE, THE_OTHER, .text = "is in melee"});
        saying->attack = "shooting ";
    } else if (saying->circumstance_count == 0) {
        for (int i = 0; i < earlier->circumstance_count; i++)
            add_circumstance(saying, earlier->circumstances[i]);
    }
}

static void inherit_shared(Saying *saying, const Saying *earlier, bool is_contrast, bool is_same,
                           bool has_verb) {
    bool has_all = saying->circumstance_count == earlier->circumstance_count && is_contrast;
    for (int i = 0; i < earlier->circumstance_count && !has_all; i++) {
        const Circumstance *part = &earlier->circumstances[i];
        if (part->is_shared &&
            (is_same || part->who == THE_BATTLE || (part->kind == IS_PLACED && !has_verb)) &&
            !find_circumstance(saying, part->kind))
            add_circumstance(saying, *part)->is_shared = true;
    }
}

// A clause with no subject has that of the one before, with all that was said of it. One with no
// verb has its verb.
static void inherit(Saying *saying, const ReadClause *before, const Idea *joint) {
    const Saying *earlier = &before->saying;
    bool is_rest = saying->subject.is_the_rest && earlier->subject.types;
    bool is_same = !saying->subject.is_named || saying->subject.types == earlier->subject.types;
    saying->so_far = !earlier->subject.types || is_same ? earlier->so_far
                     : earlier->so_far
                         ? SAY(saying, "%s or %s", earlier->so_far, earlier->subject.types)
                         : earlier->subject.types;
    if (is_rest) saying->subject.except = saying->so_far;
    if (is_same) saying->subject = earlier->subject;
    bool has_verb = false;
    for (int i = 0; i < saying->rest_count; i++)
        has_verb |= !idea_is(saying->rest[i], FIGURES "|only|,|:|at|with|for|is|afterwards");
    bool is_later = strstr(before->plain, "it is the first round") && pull(saying, "afterwards");
    if (is_later)
        add_circumstance(saying,
                         (Circumstance){IS_SO, THE_BATTLE, .text = "it is not the first round"});
    // A change that follows another is not for the same occasion, unless it is to something else.
    bool is_price = (has_verb && !is_later) || strchr(before->plain, ':');
    if (is_price && ((idea_is(joint, "but") && is_same) || is_rest))
        inherit_occasion(saying, before);
    inherit_shared(saying, earlier, idea_is(joint, "but") || is_rest, is_same, has_verb);
    if (has_verb || strstr(before->plain, ": yes")) return;
    if (!*saying->attack && !is_same) saying->attack = earlier->attack;
    for (int i = 0; i < earlier->rest_count && saying->rest_count < MOST_IDEAS; i++)
        if (!idea_is(earlier->rest[i], FIGURES "|full"))
            saying->rest[saying->rest_count++] = earlier->rest[i];
    // `+1, but +2 against Cavalry` is one or the other.
    saying->is_muddled |= is_same && !strcmp(saying->attack, earlier->attack) &&
                          !strchr(before->plain, ':') &&
                          saying->other.is_named > earlier->other.is_named;
    saying->is_muddled |= is_same && !strchr(before->plain, ':') &&
                          !strcmp(saying->attack, earlier->attack) &&
                          (earlier->circumstance_count == 0 || saying->circumstance_count == 0);
}

static Saying open_clause(const Sentence *sentence, const Idea *first, const Idea *end,
                          const ReadClause *before) {
    Saying saying = sentence->blank;
    saying.at = first;
    saying.end = end;
    if (!before) return saying;
    const Idea *side = find_idea(before->saying.at, before->saying.end, "SIDE");
    if (before->saying.subject.is_named) saying.earlier = before->saying.subject;
    if (side && !saying.earlier.side) saying.earlier.side = side->text;
    saying.is_scoring = strstr(before->plain, "victory points") != NULL;
    saying.musters = strstr(before->plain, "units, rolled") != NULL;
    saying.deploys = strstr(before->plain, " deploy ") != NULL;
    return saying;
}

static bool read_of_game(Sentence *sentence, const Idea *first, const Idea *end,
                         const ReadClause *before, ReadClause *clause) {
    static Reading *const READINGS[] = {say_game,    say_victory, say_army,  say_entry,
                                        say_special, say_terrain, say_quota, NULL};
    if (first >= end || ++sentence->tries > MOST_TRIES) return false;
    clause->saying = open_clause(sentence, first, end, before);
    keep_all(&clause->saying);
    clause->saying.at = first;
    clause->plain = try_each(READINGS, &clause->saying);
    return clause->plain != NULL;
}

static bool read_of_units(Sentence *sentence, const Idea *first, const Idea *end,
                          const ReadClause *before, ReadClause *clause) {
    static Reading *const READINGS[] = {say_exception, say_saving,    say_reroll,    say_ability,
                                        say_supply,    say_toughness, say_statistic, say_harm,
                                        say_bonus,     say_range,     say_pace,      say_dice,
                                        say_turning,   say_ground,    say_duty,      say_ban,
                                        say_test,      say_trigger,   say_no_bonus,  NULL};
    Saying saying = open_clause(sentence, first, end, before);
    if (first >= end || sentence->tries > MOST_TRIES || !take_apart(&saying)) return false;
    if (before) inherit(&saying, before, idea_is(first - 1, "then") ? first - 2 : first - 1);
    if (!saying.subject.is_named && !saying.other.is_named) saying.subject = saying.earlier;
    // With nobody to be the enemy of, it could be either side.
    if (saying.subject.is_enemy && !saying.other.is_named && saying.circumstance_count == 0) {
        saying.is_muddled |= !saying.score;
        saying.affected = "the enemy";
        if (!*saying.attack) saying.attack = "melee ";
    }
    const Circumstance *near = find_circumstance(&saying, IS_SO);
    saying.is_muddled |= saying.subject.is_enemy && near && strstr(near->text, "friendly");
    if (!saying.subject.side && (saying.section == SECTION_RED || saying.section == SECTION_BLUE))
        saying.subject.side = side_word(saying.section == SECTION_RED ? RED : BLUE);
    saying.at = first;
    clause->saying = saying;
    clause->plain = saying.is_muddled ? NULL : try_each(READINGS, &saying);
    return clause->plain != NULL;
}

// A line under `Victory:` or a side would be taken for one of its sentences, and so the heading is
// closed.
static const char *join_plain(Arena *arena, const char *first, const char *second) {
    const char *colon = strchr(second, ':');
    const char *line_end = second + strcspn(second, "\n");
    bool is_open = strstr(first, ":\n") && !(colon && colon < line_end);
    // What is declared need be declared only once.
    if (!strncmp(second, "Side counter", 12) && strstr(first, "Side counter"))
        second = line_end + 1;
    return worded(arena, "%s\n%s%s", first, is_open ? "Modifiers:\n" : "", second);
}

// `get +1 and take half hits in woods`: the place might be meant for both.
static bool may_share_ending(const ReadClause *first, const ReadClause *second, const Idea *joint) {
    const Saying *one = &first->saying;
    const Saying *other = &second->saying;
    bool has_own = false;
    for (int i = 0; i < one->circumstance_count; i++) has_own |= !one->circumstances[i].is_shared;
    return idea_is(joint, "and") && !is_among(joint->follows, ",") && !has_own && !*one->attack &&
           !strchr(first->plain, ':') && other->circumstance_count > one->circumstance_count &&
           !other->has_subject;
}

// `… unless they have moved and have 5 hits` is one condition.
static bool continues_condition(const Idea *first, const Idea *joint, const Idea *end) {
    int lead = ideas_fit("and not?", joint, end);
    return lead > 0 && joint + lead < end &&
           (idea_is(joint + 1, "has|is") || joint[lead].tense == TENSE_ING) &&
           find_idea(first + 1, joint, "if|unless|when");
}

// Clauses about units are tried apart before they are tried as one, lest the words of two be mixed.
static const char *say_clauses(Sentence *sentence, const Idea *first, const Idea *end,
                               const ReadClause *before, int more, ReadClause *opening) {
    if (read_of_game(sentence, first, end, before, opening)) return opening->plain;
    for (const Idea *joint = first + 1; more > 0 && joint + 1 < end; joint++) {
        int length = ideas_fit("or when|if", joint, end) > 0 && idea_is(first, "game")
                         ? 1
                         : ideas_fit(",|;|-? and|but? then?", joint, end);
        if (idea_is(joint - 1, "ORDINAL")) continue;
        bool is_list =
            length > 0 && joint + length < end && idea_is(joint - 1, "flank|rear|PLACE") &&
            idea_is(joint + length, idea_is(joint - 1, "PLACE") ? "PLACE" : "flank|rear") &&
            !idea_is(joint, ";");
        if (is_list && length == 1 && idea_is(joint, "and") && !find_idea(first, joint, FIGURES))
            continue;
        if (length <= 0 && !idea_is(joint, "otherwise")) continue;
        if (continues_condition(first, joint, end)) continue;
        ReadClause next;
        const char *rest =
            read_of_game(sentence, first, joint, before, opening) ||
                    read_of_units(sentence, first, joint, before, opening)
                ? say_clauses(sentence, joint + length, end, opening, more - 1, &next)
                : NULL;
        if (rest && may_share_ending(opening, &next, joint + length - (length > 0))) return NULL;
        if (rest) return join_plain(sentence->blank.arena, opening->plain, rest);
        joint += length - (length > 0);
    }
    return read_of_units(sentence, first, end, before, opening) ? opening->plain : NULL;
}

// Remarks.

// Whether some words are only talk: they have one that no rule has, and nothing that a rule needs.
// What starts as `at night` or `with a banner` does is a condition, known or not.
static bool is_talk(const Idea *first, const Idea *end) {
    for (const Idea *idea = first; idea < end; idea++)
        if (idea->unknown && strpbrk(idea->text, "0123456789")) return false;
    return find_idea(first, end, "UNKNOWN") &&
           ideas_fit(",|-|(|;|:? in|at|with|without|against|from|by|while|after|before", first,
                     end) < 0 &&
           !find_idea(first, end,
                      FIGURES "|PLACE|must|may|move|hit|neednot|rounddown|" LIMITS "|" DEEDS);
}

// The troops that a reason speaks of are those of its rule. If it speaks of ground or of a deed,
// the rule must too.
static bool take_reason(Saying *blank, const Idea *first, const Idea *end, const Idea *rule,
                        const Idea *rule_end) {
    const Idea *type = find_idea(first, end, "TYPE|SIDE");
    Saying reason = *blank;
    reason.at = type;
    reason.end = end;
    if (type) hear_party(&reason, &blank->earlier);
    bool names_own = find_idea(rule, rule_end, "TYPE") != NULL;
    if (type && !names_own && find_idea(reason.at, end, "TYPE")) return false;
    // A figure makes it a rule too, unless it is only remarked on.
    if (find_idea(first, end, "NUMBER|LENGTH|DICE|FACTOR") && !find_idea(first, end, "is"))
        return false;
    if (find_idea(first, end, "TURN|LAST") && !find_idea(rule, rule_end, "TURN|LAST")) return false;
    if (find_idea(first, end, "PLACE") && !find_idea(rule, rule_end, "PLACE|uphill|downhill"))
        return false;
    return !find_idea(first, end, DEEDS) || find_idea(rule, rule_end, DEEDS "|range|shots|melee");
}

// In `badly mauled (10 or more hits)`, the figure says what the words before it mean.
static void explain_damage(Ideas *ideas, int open) {
    ideas->items[open].word = "with";
    ideas_drop(ideas, open + 3, 1);
    int noun = open - 1 - idea_is(&ideas->items[open - 1], "unit|TYPE");
    for (; noun >= 0 && idea_is(&ideas->items[noun], "UNKNOWN|damaged"); noun--)
        ideas_drop(ideas, noun, 1);
    for (int at = 1; at < ideas->count; at++) ideas->items[at].follows = ideas->items[at - 1].word;
}

// `Warbands, being impetuous, must charge`, `Red (the attacker) moves first`.
static void drop_asides(Ideas *ideas) {
    for (int at = 1; at < ideas->count; at++) {
        const Idea *open = &ideas->items[at];
        const Idea *close = idea_is(open, ",|(|-")
                                ? find_idea(open + 1, ideas->items + ideas->count,
                                            idea_is(open, "(") ? ")" : open->word)
                                : NULL;
        bool is_gloss = close && idea_is(open, "(") && is_talk(open, close) &&
                        !find_idea(open, close, "TYPE|SIDE|not|but|melee");
        if (close && idea_is(open, "(") && ideas_fit("NUMBER hit )", open + 1, close + 1) > 0) {
            explain_damage(ideas, at);
            continue;
        }
        if (!close || (!is_gloss && !idea_is(open - 1, "TYPE|unit|SIDE|side"))) continue;
        bool is_role = ideas_fit("is|as? attacker|target", open + 1, close) == close - open - 1;
        bool is_remark =
            idea_is(open + 1, "is|as|that") && find_idea(open, close, "UNKNOWN") &&
            (!idea_is(open + 1, "that") ? !find_idea(open, close, FIGURES) : is_talk(open, close));
        if (!is_gloss && !is_role && !is_remark) continue;
        ideas_drop(ideas, at, (int)(close - open) + 1);
        if (at < ideas->count) ideas->items[at].follows = ideas->items[at - 1].word;
    }
}

static const Idea *end_of_rule(const Idea *first, const Idea *end) {
    for (const Idea *at = first + 1; at < end; at++) {
        bool is_reason =
            (idea_is(at, "because") && !find_idea(at, end, FIGURES "|but|" LIMITS)) ||
            (idea_is(at, "instead") && is_talk(at, end)) ||
            (idea_is(at, "as|so|for") && is_among(at->follows, ",") && is_talk(at, end));
        if (is_reason || (idea_is(at, ",|-|(|;|:") &&
                          !idea_is(at + (at + 1 < end), "and|but|or|in|at|against|from|with") &&
                          is_talk(at, end)))
            return at;
    }
    return end;
}

static const Idea *start_of_rule(Saying *blank, const Idea *first, const Idea *end) {
    const Idea *start = first;
    // `We have ruled that`, `A nice tweak is to`.
    for (const Idea *at = first;
         at + 1 < end &&
         !idea_is(
             at, FIGURES
             "|TYPE|unit|it|PLACE|SIDE|RULE|not|if|when|may|end|win|discard|remove|ignore|" DEEDS);
         at++)
        if ((idea_is(at, "that") || ideas_fit("is to", at - (at > first), end) > 0 ||
             (blank->is_personal && idea_is(at + 1, "get|may|to|it"))) &&
            (at > first ? find_idea(first, at + 1, "UNKNOWN|deploy") != NULL
                        : idea_is(at, "UNKNOWN|deploy")))
            start = at + 1;
    first = start;
    for (const Idea *at = first; at + 1 < end; at++) {
        bool ends_reason =
            idea_is(at, ",|-|;") && start == first &&
            (idea_is(first, "because|as") ||
             (is_talk(first, at) &&
              !(idea_is(at, ",") && find_idea(first, at, "TYPE") && !find_idea(first, at, "is"))));
        bool is_preface = idea_is(at, "and") && start == first && at - first > 1 &&
                          find_idea(first, at, "UNKNOWN") &&
                          !find_idea(first, at, FIGURES "|PLACE|if|when|may|must|not") &&
                          (!find_idea(first, at, "TYPE|unit|SIDE") || find_idea(first, at, "is"));
        if (ends_reason || is_preface ||
            (idea_is(at, "so") && (at == first || !find_idea(first, at, "if|unless"))))
            start = at + 1;
    }
    return start == first || take_reason(blank, first, start, start, end) ? start : first;
}

// `Night falls after turn 10, so …`, `Woods are hard going, so halve the move`: the rule borrows
// from its reason.
static void borrow_from_reason(Ideas *ideas) {
    Idea *first = ideas->items;
    const Idea *end = first + ideas->count;
    // `From turn 12 it is dark and …`.
    const Idea *joint = find_idea(first, end, "and");
    if (joint &&
        ideas_fit("from|after TURN ,? it? is UNKNOWN and", first, end) == joint - first + 1)
        first[joint - first].word = "so";
    Idea *so = (Idea *)find_idea(first, end, "so");
    if (!so || ideas->count + 2 >= MOST_IDEAS) return;
    const Idea *lent = find_idea(first + 1, so, "TURN");
    // `Shooting uphill is hard, so …`: all that comes before its verb.
    const Idea *verb = find_idea(first + 1, so, "is");
    if (verb && first->tense == TENSE_ING && !find_idea(first, verb, "UNKNOWN") &&
        find_idea(verb, so, "UNKNOWN") && !find_idea(so, end, "TYPE|PLACE|when|if|" DEEDS)) {
        ideas_drop(ideas, (int)(verb - first), (int)(so - verb));
        ideas->items[verb - first].word = ":";
        return;
    }
    if (!lent && find_idea(so, end, "move|enter")) lent = find_idea(first, so, "PLACE");
    if (!lent || find_idea(so, end, lent->word) ||
        (idea_is(lent, "TURN") && !is_among(lent->follows, "after|from|before|until")))
        return;
    memmove(so + 3, so + 1, (size_t)(end - so - 1) * sizeof *so);
    so[1] = (Idea){idea_is(lent, "TURN") ? lent->follows : "in", .follows = "so"};
    so[2] = *lent;
    so[2].follows = so[1].word;
    ideas->count += 2;
}

static const char *say_sentence(Saying blank, const Ideas *ideas) {
    const Idea *first = ideas->items;
    const Idea *end = first + ideas->count;
    if (blank.rules) {
        first = start_of_rule(&blank, first, end);
        end = end_of_rule(first, end);
    }
    // That none are on the table at first goes without saying, if they all arrive.
    int absence = ideas_fit("not SIDE unit is|deploy in table ;|,", first, end);
    if (absence > 0) blank.earlier.side = first[1].text, first += absence;
    while (first < end && idea_is(first, ",|-|:|and|but")) first++;
    while (first < end && idea_is(end - 1, ",|-|;|(")) end--;
    if (find_idea(first, end, "UNKNOWN")) return NULL;
    Sentence sentence = {blank, 0};
    const char *plain = say_clauses(&sentence, first, end, NULL, MOST_CLAUSES, &(ReadClause){0});
    // Points are scored for nothing unless they decide the battle.
    bool is_unjudged = plain && strstr(plain, "Side counter") && !strstr(plain, "Victory:");
    return is_unjudged
               ? join_plain(blank.arena, plain,
                            "Victory:\n  A side wins if it has the most victory points at the end.")
               : plain;
}

// If a sentence reads the same with `at least` for `at most`, its reader has passed over the bound.
static bool heeds_bounds(const Saying *blank, Ideas *ideas, const char *plain) {
    for (Idea *idea = ideas->items; idea < ideas->items + ideas->count; idea++) {
        Comparison bound = idea->comparison;
        if (bound == EXACTLY || !idea_is(idea, FIGURES)) continue;
        idea->comparison = (Comparison)(LESS_THAN + MORE_THAN - bound);
        const char *opposite = say_sentence(*blank, ideas);
        idea->comparison = bound;
        if (opposite && !strcmp(opposite, plain)) return false;
    }
    return true;
}

// Any setting of the game by its name: `The charge range is 10"`.
static const char *say_named_setting(Arena *arena, const Document *document, const Token *first,
                                     const Token *end) {
    const Token *verb = first;
    while (verb < end && !token_is(verb, "is")) verb++;
    if (verb + 1 >= end || verb[1].kind != TOKEN_NUMBER || !token_is(first, "the")) return NULL;
    Labels labels = outline_labels(document, SECTION_TOP);
    const Label *label = labels_find(&labels, first + 1, verb);
    bool is_of_file =
        label && label->setting >= FILE_SETTINGS && label->setting < FILE_SETTINGS + KEY_TABLE;
    return label && label->setting && !is_of_file
               ? worded(arena, "%s: %s", tokens_typed(arena, first + 1, verb),
                        tokens_typed(arena, verb + 1, end))
               : NULL;
}

// One hit is not `1 hits`, and each line starts with a capital, but for the name of a place.
static const char *tidied(Arena *arena, const char *plain) {
    char *copy = arena_string(arena, plain, strlen(plain));
    for (char *one = copy; (one = strstr(one, " 1 ")); one++) {
        char *end = one + 3 + strcspn(one + 3, " .,");
        if (!strncmp(one + 3, "hits", 4) || !strncmp(one + 3, "units", 5))
            memmove(end - 1, end, strlen(end) + 1);
    }
    for (char *line = copy; line; line = strchr(line, '\n')) {
        line += strspn(line, "\n ");
        if (*line >= 'a' && *line <= 'z' &&
            !(!strncmp(line, "the ", 4) && line[strcspn(line, ":\n")] == ':'))
            *line += 'A' - 'a';
    }
    return copy;
}

static const Token *end_of(const Token *first) {
    const Token *end = sentence_end(first);
    return token_is(end, ".") && token_is(end - 1, "vs") && !end[1].starts_line
               ? sentence_end(end + 1)
               : end;
}

static const Rewording *reword_up_to(Arena *arena, const Document *document, Section section,
                                     const Token *first, const Token *end) {
    if (end - first > MOST_WORDS_REWORDED ||
        (!token_is(end, ".") && phrase_starts(",|and|or|if|the|unless|of|to", end - 1, end)))
        return NULL;
    // The map moves a point by changing it where it stands in the file.
    for (const Token *token = first; token + 2 < end; token++)
        if (token_is(token, "(") && token[1].kind == TOKEN_NUMBER && token_is(token + 2, ","))
            return NULL;
    Arena scratch = {0};
    Ideas *ideas = ARENA_NEW(&scratch, Ideas, 1);
    Saying blank = {&scratch,     document->names, document,      section,
                    .attack = "", .each = "",      .preamble = ""};
    blank.is_personal = phrase_starts("we|i|i've|i'd|i'm|we'd|ive", first, end);
    bool is_read = ideas_read(ideas, &scratch, document->names, first, end);
    if (document->names) {
        drop_asides(ideas);
        borrow_from_reason(ideas);
    }
    const char *plain = is_read ? say_sentence(blank, ideas) : NULL;
    if (plain && !heeds_bounds(&blank, ideas, plain)) plain = NULL;
    blank.means_other = true;
    const char *other = plain && document->names ? say_sentence(blank, ideas) : NULL;
    if (!plain) plain = say_named_setting(&scratch, document, first, end);
    Rewording *rewording = plain ? ARENA_NEW(arena, Rewording, 1) : NULL;
    if (rewording)
        *rewording = (Rewording){first, end + token_is(end, "."), tidied(arena, plain),
                                 other && strcmp(other, plain) != 0 ? tidied(arena, other) : NULL};
    arena_free(&scratch);
    return rewording;
}

// Without full stops, a line that starts with a small letter may be a sentence of its own.
const Rewording *reword(Arena *arena, const Document *document, Section section,
                        const Token *first) {
    if (document->kind == FILE_OPPONENT || first->kind == TOKEN_END) return NULL;
    const Token *end = end_of(first);
    const Token *next = line_end(first);
    bool may_end = next < end && !token_is(end, ".") && !token_dangles(next - 1) &&
                   next->column <= first->column &&
                   !phrase_starts("and|or|but|unless|except", next, end);
    const Rewording *line = may_end ? reword_up_to(arena, document, section, first, next) : NULL;
    return line ? line : reword_up_to(arena, document, section, first, end);
}

bool reads_as_title(const Document *document, const Token *first, const Token *colon,
                    const Token *end) {
    Arena arena = {0};
    Ideas title;
    Ideas rule;
    bool reads = colon - first <= MOST_WORDS_A_TITLE && end - colon < MOST_WORDS_REWORDED &&
                 ideas_read(&title, &arena, document->names, first, colon) &&
                 ideas_read(&rule, &arena, document->names, colon + 1, end);
    // Whatever it names, the rule must name too.
    for (int i = 0; reads && i < title.count; i++)
        reads =
            !idea_is(&title.items[i], FIGURES
                     "|TYPE|PLACE|SIDE|flank|rear|uphill|charge|move|shoot|melee|missiles|not") ||
            find_idea(rule.items, rule.items + rule.count, title.items[i].word);
    arena_free(&arena);
    return reads;
}

bool reads_as_reworded(const Document *document, const Token *first) {
    if (document->is_built_in) return false;
    Arena arena = {0};
    Document nameless = *document;
    nameless.names = NULL;
    bool reads = reword(&arena, &nameless, SECTION_TOP, first) != NULL;
    arena_free(&arena);
    return reads;
}

// A full stop goes before them, as readers look back from a statement's first token.
const Token *rewording_tokens(Arena *arena, const Rewording *rewording) {
    Text text = {0};
    text_format(&text, ".\n%s", rewording->plain);
    Tokens tokens = lex(arena, arena_string(arena, text_string(&text), text.length), text.length);
    text_free(&text);
    for (Token *token = tokens.items; token < tokens.items + tokens.count + 2; token++) {
        token->rewording = rewording;
        token->line = rewording->first->line;
        token->column += rewording->first->column - 1;
    }
    return tokens.items + 1;
}
