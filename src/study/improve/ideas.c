#include "study/improve/ideas.h"

#include <string.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof *(array)))

// A longer rule is too much to follow at the table.
enum { LONGEST_RULE = 150 };

// Where in the list a sentence belongs, and what sort of condition may go before it.
typedef enum { EARLY, ANYWHERE, LATE, AT_DEPLOYMENT } Standing;
typedef enum { PLAIN, BOLD, WARY } Temper;

static const char *const CONDITIONS[] = {
    [BOLD] = "{From turn $T|From turn $T|In the last $L turns|If we are not winning|"
             "If we outnumber the enemy|If we are stronger than the enemy}, ",
    [WARY] = "{Before turn $T|Before turn $T|Before turn $T|If we are winning|"
             "If we are outnumbered}, ",
};

// Bits for the holes that a sentence may mend, and for the general's orders that it stands for.
#define UNGUARDED (1U << HOLE_UNGUARDED | 1U << HOLE_MANOEUVRE)
#define EXPOSED (1U << HOLE_EXPOSED)
#define DOES(verb) (1U << (HOLE_KIND_COUNT + VERB_##verb))

typedef struct {
    int weight;
    Standing standing;
    Temper temper;
    unsigned answers;
    const char *pattern, *why; // Of a pair of rules, each has a line for each.
} Idea;

static const Idea IDEAS[] = {
    {3, EARLY, PLAIN, EXPOSED | DOES(FLANK),
     "Each $M{|| off $O}$X charges the closest enemy that it can charge in the flank.",
     "an open flank is not to be wasted."},
    {4, ANYWHERE, BOLD, EXPOSED | DOES(CHARGE),
     "Each $M{|| off $O}$X charges the {closest|closest|weakest} $E $R.",
     "it is better to charge than to be charged."},
    {3, ANYWHERE, PLAIN, EXPOSED | DOES(CHARGE),
     "Each $M{|| off $O}$X charges the {closest|weakest} enemy $R and that it {would|would|has a "
     "30% chance to|has a 70% chance to} beat.",
     "it picks the fights that it can win."},
    {3, ANYWHERE, BOLD, DOES(FLANK),
     "Each $M{|| off $O}$X charges the flank of the closest {$E|enemy in melee|enemy within $D}.",
     "a blow in the flank is worth the longer way round."},
    {2, ANYWHERE, PLAIN, DOES(CHARGE),
     "Each $M{|| off $O}$X charges the closest enemy {in melee|in melee|below half strength|that "
     "it would beat}.",
     "it falls on an enemy who is already in trouble."},
    {3, LATE, BOLD, FAULTS | DOES(CHARGE),
     "Each $M{|| off $O}$X charges the {closest|closest|weakest} $E.",
     "it carries the fight to the enemy."},
    {4, ANYWHERE, BOLD, FAULTS | DOES(CHARGE),
     "Each $U{|| off $O}$X attacks the {closest|closest|weakest} enemy {on|partly on|within $D "
     "of|within $D of} $O.",
     "the enemies that matter are those at the objective."},
    {2, EARLY, PLAIN, 0,
     "If an enemy is {on|within $D of} $O, {the quickest unit charges|the 2 quickest units "
     "charge|the strongest unit charges} that enemy.",
     "he must not be left to settle there."},
    {1, ANYWHERE, BOLD, 0,
     "Each $U$X attacks the closest {vital enemy|$Wenemy that needs to leave}.",
     "that enemy decides the battle."},
    {3, EARLY, PLAIN, DOES(SHOOT),
     "Each $S shoots the {weakest|weakest|closest|strongest} $E in range{||| that is not in "
     "melee}.",
     "a shot in hand comes before any move."},
    {2, ANYWHERE, PLAIN, FAULTS | DOES(SHOOT),
     "Each $S shoots the {closest|closest|weakest} {$E|enemy within $D of $O}.",
     "it moves up until it has a shot."},
    {3, EARLY, PLAIN, UNGUARDED | DOES(BLOCK),
     "If an enemy can reach an empty position on $O next move, the quickest $U$X blocks that "
     "position.",
     "it is cheaper to keep them out than to throw them out."},
    {3, ANYWHERE, PLAIN, UNGUARDED | DOES(OCCUPY),
     "If a position on $O is empty, the quickest $U off $O$X occupies that position.",
     "ground that is full cannot be taken without a fight."},
    {4, EARLY, BOLD, UNGUARDED | DOES(OCCUPY),
     "{The closest $U$X holds|The quickest $U$X holds|The strongest unit holds|The 2 closest units "
     "hold} {$O|$P}.",
     "someone has to stand there."},
    {4, ANYWHERE, WARY, UNGUARDED | DOES(OCCUPY), "Each $U$X occupies {$P|$P|$P|$Z}.",
     "that is the ground to fight from."},
    {2, ANYWHERE, BOLD, UNGUARDED,
     "{For each objective, the closest $U$X holds that objective|Each $U$X moves toward the "
     "closest objective that we do not hold}.",
     "the objectives win the battle."},
    {4, LATE, BOLD, FAULTS | DOES(MOVE_TOWARD),
     "Each $U{| off $P| more than $D from $P}$X moves toward $P.", "that is where it is needed."},
    {2, EARLY, PLAIN, UNGUARDED,
     "In the last $L turns, each $U$X {moves toward|occupies|attacks} $O.",
     "only the end of the battle counts."},
    {2, ANYWHERE, WARY, DOES(ADVANCE), "Each $U$X advances in line toward {the closest enemy|$P}.",
     "a line that stays together shows no flanks."},
    {4, ANYWHERE, WARY, FAULTS | EXPOSED | DOES(FACE) | DOES(HOLD),
     "Each $U{| on $P| on $P| within $D of $P| within $D of an enemy| more than $D from an "
     "enemy}$X faces the closest enemy.",
     "it stands, and lets the enemy come."},
    {2, EARLY, WARY, DOES(HOLD), "Before turn $T, each $U$X {holds|faces the closest enemy}.",
     "there is nothing to gain by hurrying."},
    {1, EARLY, PLAIN, EXPOSED | DOES(FACE),
     "Each unit whose flank is threatened faces the closest enemy that can charge it.",
     "no flank is to be left open."},
    {3, EARLY, WARY, DOES(RETREAT),
     "Each $U{ below half strength| below half strength| that an enemy can charge| within $D of an "
     "enemy| under fire}$X retreats from the closest enemy.",
     "a unit that is kept alive still counts."},
    {1, EARLY, PLAIN, DOES(RETREAT),
     "{If we are winning, each $U$X|Each vital unit} {retreats from the closest enemy|moves toward "
     "our baseline}.",
     "the enemy must catch it to win."},
    {1, ANYWHERE, PLAIN, DOES(SCREEN) | DOES(SUPPORT),
     "Each $Y {screens $O|screens the closest $Y|supports the closest $Y}.",
     "they do better together."},
    {1, ANYWHERE, PLAIN, DOES(SUPPORT),
     "If one of our units is in melee, the closest $M$X supports that unit.",
     "two against one ends a melee sooner."},
    {1, ANYWHERE, WARY, 0, "Each $Y goes round the {left|right} flank.",
     "the enemy cannot face both ways."},
    {4, EARLY, BOLD, FAULTS | DOES(LEAVE), "$VEach $U{|| that needs to leave}$X leaves the table.",
     "the battle is won by getting away."},
    {3, ANYWHERE, PLAIN, DOES(GUARD_EXIT), "$W{The closest unit|Each $U$X} guards the exit.",
     "the enemy has to come this way."},
    {4, ANYWHERE, PLAIN, 0,
     "Each $M$X charges the {closest|closest|weakest} enemy $R.\n"
     "{|Before turn $T, |Before turn $T, |If we are winning, }{each unit|each unit|each $Y} "
     "{faces|faces|moves to within $D of|advances in line toward} the closest enemy.",
     "it is better to charge than to be charged.\nit waits for the enemy to come within reach."},
    {2, ANYWHERE, PLAIN, 0,
     "Each $S shoots the {weakest|closest} enemy in range.\n{|Before turn $T, |Before turn $T, "
     "}each unit faces the closest enemy.",
     "a shot in hand comes before any move.\nthe enemy has to come through our fire."},
    {4, ANYWHERE, PLAIN, UNGUARDED,
     "Each $M$X charges the closest enemy {$R|$R|that it can charge in the flank|within $D of "
     "$P}.\n"
     "{||Before turn $T, }each {unit|unit|$Y} {occupies|moves toward} $P.",
     "it deals with those who come near.\nthat is the ground to fight from."},
    {2, ANYWHERE, WARY, 0,
     "Each $U$X {moves to within $D of the closest enemy|moves toward the closest enemy at half "
     "speed}.",
     "it comes on, but not so far as to be caught."},
    {3, LATE, PLAIN, 0,
     "Each $U{|| off $O}$X attacks {the leftmost enemy|the rightmost enemy|the enemy closest to "
     "$O}.",
     "all its weight falls on one part of the enemy."},
    {1, ANYWHERE, PLAIN, DOES(FLANK), "Each $M$X charges the closest enemy whose front is engaged.",
     "a pinned enemy cannot turn to meet it."},
    {2, EARLY, PLAIN, 0, "{A unit|A unit|$Y} on $P never leaves $P.",
     "good ground is not to be given up for a fight."},
    {2, EARLY, PLAIN, 0, "$Y never charge{| $F| $F| uphill| unless it would win}.",
     "that fight is not worth having."},
    {1, EARLY, PLAIN, 0, "$Y stay {within $D of $P|at least $D from the enemy}.",
     "they are of most use there."},
    {2, AT_DEPLOYMENT, PLAIN, 0, "Prefer $Y{|, then $Y}{| at the start| at the start| on turn 1}.",
     "those troops are wanted first."},
    {2, AT_DEPLOYMENT, PLAIN, UNGUARDED, "Deploy at {$Z and $Z|$Z|$P}, facing $A.",
     "that is the ground to start on."},
};

// Words in a rule, and the pattern of what may be tried in their place.
static const struct {
    const char *words, *pattern;
} REWORDINGS[] = {
    {"closest enemy", "{weakest enemy|weakest enemy|strongest enemy|closest enemy $F}"},
    {"weakest enemy", "{closest|strongest} enemy"},
    {"ach unit ", "ach {$Y|$Y|unit except $Y|unit off $O|fresh unit} "},
    {"A unit ", "$Y "},
    {"quickest unit ", "{closest unit|strongest unit|quickest $Y|quickest unit off $O} "},
    {"closest unit ",
     "{quickest unit|strongest unit|weakest unit|closest $Y|closest unit except $Y} "},
    {" except ", " {off $O|off $O|more than $D from an enemy} except "},
    {" except shooting troops", "{| except $Y}"},
    {"charges the closest", "{charges the flank of|attacks} the closest"},
    {"charges the flank of", "charges"},
    {"charges the closest enemy.", "charges the closest enemy {$R|within $D|that it would beat}."},
    {" that it can reach this move", "{| within $D}"},
    {"the closest unit holds", "the {2 closest|2 quickest} units hold"},
    {"moves toward", "{occupies|advances in line toward|attacks}"},
    {"advances in line toward", "moves toward"},
};

static Topic topic_of(const Clue *clue) {
    return clue ? (Topic){clue->type, clue->enemy_type, clue->place} : ANY_TOPIC;
}

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

// Whether a rule starts with whom it is for, and so has no condition in front.
static bool starts_with_subject(const char *text) {
    return starts_with(text, "Each ") || starts_with(text, "The ") || starts_with(text, "A unit");
}

static bool write_with_condition(Text *text, Phrasebook *book, Temper temper, const char *rule) {
    if (!starts_with_subject(rule) || !pattern_fill(text, book, CONDITIONS[temper], ANY_TOPIC))
        return false;
    text_format(text, "%c%s", *rule - 'A' + 'a', rule + 1);
    return true;
}

static bool write_without_condition(Text *text, const char *rule) {
    const char *comma = strstr(rule, ", ");
    if (!comma || starts_with_subject(rule)) return false;
    text_add(text, comma + strlen(", "));
    return true;
}

// Its last number goes up or down by about a third.
static bool write_with_other_number(Text *text, Phrasebook *book, const char *rule) {
    const char *start = NULL;
    for (const char *at = rule + 1; *at; at++)
        if (at[-1] == ' ' && *at >= '1' && *at <= '9') start = at;
    size_t digits = start ? strspn(start, "0123456789") : 0;
    if (digits == 0 || digits > 3) return false;
    int number = 0;
    for (size_t i = 0; i < digits; i++) number = 10 * number + start[i] - '0';
    int step = number >= 20 ? 5 * (number / 12) : 1 + draw_lot(book, 1 + number / 3);
    number += draw_lot(book, 2) ? step : -step;
    text_format(text, "%.*s%d%s", (int)(start - rule), rule, number, start + digits);
    return number > 1;
}

// A subject that is already narrowed would only be muddled by more.
static bool may_reword(const char *rule, const char *words) {
    bool has_place = strstr(rule, " off ");
    if (strstr(words, "unit ") && (has_place || strstr(rule, " except "))) return false;
    return strstr(rule, words) && !(has_place && strcmp(words, " except ") == 0);
}

static bool write_with_other_words(Text *text, Phrasebook *book, const char *rule,
                                   const Clue *clue) {
    int drawn = -1;
    for (int i = 0, count = 0; i < COUNT_OF(REWORDINGS); i++)
        if (may_reword(rule, REWORDINGS[i].words) && draw_lot(book, ++count) == 0) drawn = i;
    if (drawn < 0) return false;
    const char *at = strstr(rule, REWORDINGS[drawn].words);
    text_add_bytes(text, rule, (size_t)(at - rule));
    bool written = pattern_fill(text, book, REWORDINGS[drawn].pattern, topic_of(clue));
    text_add(text, at + strlen(REWORDINGS[drawn].words));
    return written;
}

// A line like another, with the first line of some words and of a reason. NULL if that is too long.
static const PlaybookLine *line_new(PlaybookLine like, const char *words, const char *why,
                                    Arena *arena) {
    size_t length = strcspn(words, "\n");
    if (length > LONGEST_RULE) return NULL;
    char *text = arena_string(arena, words, length);
    if (*text >= 'a' && *text <= 'z') *text = (char)(*text - 'a' + 'A');
    like.text = text;
    if (why) like.why = arena_string(arena, why, strcspn(why, "\n"));
    return arena_copy(arena, &like, 1, sizeof like);
}

static bool reword(Edit *edit, Phrasebook *book, const PlaybookLine *line, const Clue *clue,
                   Arena *arena) {
    Text text = {0};
    int way = draw_lot(book, 8);
    if (clue && draw_lot(book, 2)) way = 0;
    bool written = way < 3   ? write_with_other_words(&text, book, line->text, clue)
                   : way < 5 ? write_with_other_number(&text, book, line->text)
                   : way < 7 ? write_with_condition(&text, book, way == 5 ? BOLD : WARY, line->text)
                             : write_without_condition(&text, line->text);
    edit->in = written ? line_new(*line, text_string(&text), NULL, arena) : NULL;
    text_free(&text);
    return edit->in != NULL;
}

static const Idea *draw_idea(Phrasebook *book, unsigned wanted) {
    const Idea *drawn = NULL;
    int total = 0;
    for (const Idea *idea = IDEAS; idea < IDEAS + COUNT_OF(IDEAS); idea++) {
        if (wanted && !(idea->answers & wanted)) continue;
        total += idea->weight;
        if (draw_lot(book, total) < idea->weight) drawn = idea;
    }
    return drawn;
}

// The rule to go above, or NULL for the end.
static const PlaybookLine *draw_place(Phrasebook *book, const Playbook *playbook,
                                      Standing standing) {
    int places = playbook_rule_count(playbook) + (playbook_find(playbook, &SAFETY_NET) < 0);
    int one = draw_lot(book, places);
    int other = draw_lot(book, places);
    if (standing == EARLY ? other < one : standing == LATE && other > one) one = other;
    return playbook_rule(playbook, one);
}

// A sentence of deployment takes the place of one that starts with the same word, as often as not.
static void place_deployment(Edit *edit, Phrasebook *book, const Playbook *playbook) {
    edit->before = playbook->lines[0];
    for (int i = 0; i < playbook->count; i++)
        if (playbook->lines[i]->is_deployment && *playbook->lines[i]->text == *edit->in->text &&
            draw_lot(book, 2))
            edit->out = playbook->lines[i];
}

static bool add_sentence(Edit *edit, Phrasebook *book, const Playbook *playbook, const Clue *clue,
                         Arena *arena) {
    unsigned wanted = 0;
    if (clue && clue->kind != HOLE_ARMY)
        wanted = 1U << (clue->kind == HOLE_OUTPLAYED ? HOLE_KIND_COUNT + clue->verb : clue->kind);
    const Idea *idea = draw_idea(book, wanted);
    if (!idea) return false;
    Text text = {0};
    bool written = pattern_fill(&text, book, idea->pattern, topic_of(clue));
    Text hedged = {0};
    if (written && idea->temper != PLAIN && draw_lot(book, 3) == 0 &&
        write_with_condition(&hedged, book, idea->temper, text_string(&text))) {
        text_truncate(&text, 0);
        text_add(&text, text_string(&hedged));
    }
    Standing standing = hedged.length > 0 ? EARLY : idea->standing;
    text_free(&hedged);
    const PlaybookLine *blamed = clue ? playbook_rule(playbook, clue->rule) : NULL;
    *edit = (Edit){.before = blamed ? blamed : draw_place(book, playbook, standing)};
    if (clue && clue->kind == HOLE_GAP) edit->before = NULL;
    if (clue && clue->kind == HOLE_UNGUARDED) edit->before = draw_place(book, playbook, EARLY);
    PlaybookLine line = {
        .number = NO_RULE, .is_new = true, .is_deployment = standing == AT_DEPLOYMENT};
    const char *second = strchr(text_string(&text), '\n');
    if (written) edit->in = line_new(line, text_string(&text), idea->why, arena);
    if (written && second)
        edit->second = line_new(line, second + 1, strchr(idea->why, '\n') + 1, arena);
    text_free(&text);
    if (!edit->in) return false;
    if (line.is_deployment) place_deployment(edit, book, playbook);
    return true;
}

bool idea_draw(Edit *edit, Phrasebook *book, const Playbook *playbook, const Clue *clue,
               Arena *arena) {
    const PlaybookLine *line = clue ? playbook_rule(playbook, clue->rule)
                                    : playbook->lines[draw_lot(book, playbook->count)];
    int way = draw_lot(book, clue ? 12 : 20);
    if (way >= 7 || !line) return add_sentence(edit, book, playbook, clue, arena);
    if (line->is_kept || strcmp(line->text, SAFETY_NET.text) == 0) return false;
    *edit = (Edit){.out = line, .before = line};
    if (way < 4) return !line->is_deployment && reword(edit, book, line, clue, arena);
    *edit = (Edit){.out = line};
    if (way == 4) return true;
    *edit = (Edit){.out = line, .in = line, .before = draw_place(book, playbook, ANYWHERE)};
    return !line->is_deployment;
}

bool idea_vary(Edit *edit, Phrasebook *book, const Playbook *playbook, Arena *arena) {
    if (!edit->in || edit->in->is_deployment) return false;
    if (draw_lot(book, 3) > 0) return reword(edit, book, edit->in, NULL, arena);
    edit->before = draw_place(book, playbook, ANYWHERE);
    return true;
}
