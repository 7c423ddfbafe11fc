// Places and descriptions of units, as words.
#include "base/number.h"
#include "language/conditions/writer.h"
#include "rules/scenario.h"

#include <math.h>
#include <string.h>

const char *const COMPARISON_WORDS[] = {"less than ", "at most ", "exactly ", "at least ",
                                        "more than "};

Writer writer_of(Text *text, const Rulebook *book, const Program *program) {
    return (Writer){.text = text,
                    .scale = book->scale,
                    .measure = book->scenario ? book->scenario->measure : IN_INCHES,
                    .type_count = book->scenario ? book->scenario->rules->type_count : 0,
                    .plan_names = program->plan_names,
                    .actor = "the unit",
                    .match = "that enemy"};
}

// In the table's measure if it is a round number of that, or else in the one that it was typed in.
void write_length(const Writer *writer, Length length) {
    static const char *const SYMBOLS[] = {"\"", "cm", "mm"};
    const Measure tried[] = {writer->measure, IN_INCHES, IN_CENTIMETRES, IN_MILLIMETRES};
    Measure measure = writer->measure;
    double amount = 0;
    for (size_t i = 0; i < sizeof tried / sizeof *tried; i++) {
        measure = tried[i];
        amount = length / writer->scale / measure_size(measure);
        if (fabs(4 * amount - round(4 * amount)) < TOLERANCE) break;
    }
    number_write(writer->text, amount, 6);
    text_add(writer->text, SYMBOLS[measure]);
}

static bool starts_with(const char *words, const char *start) {
    return strncmp(words, start, strlen(start)) == 0;
}

void write_where(const Writer *writer, const char *lead, const Where *where) {
    const char *words = where->words;
    bool is_any = lead && (starts_with(words, "an ") || starts_with(words, "any "));
    text_format(writer->text, "%s%s", is_any ? lead : "", is_any ? strchr(words, ' ') + 1 : words);
    if (where->holder == WHOSE_OURS)
        text_add(writer->text, where->unheld ? " that we do not hold" : " that we hold");
    else if (where->holder != WHOSE_ANY)
        text_format(writer->text, " that the enemy %s", where->unheld ? "does not hold" : "holds");
}

static void write_amount(const Writer *writer, const Trait *trait, const char *thing) {
    text_format(writer->text, "%s%d %s%s", COMPARISON_WORDS[trait->comparison], trait->amount,
                thing, trait->amount == 1 ? "" : "s");
}

static void write_share(const Writer *writer, const Trait *trait) {
    text_add(writer->text, COMPARISON_WORDS[trait->comparison]);
    number_write(writer->text, 100 * trait->share, 4);
    text_add(writer->text, "%");
}

// The other unit of a relation.
static void write_other(const Writer *writer, const Trait *trait, const char *implied) {
    const Filter *others = trait->others;
    if (!others || (others->trait_count > 0 && others->traits->kind == TRAIT_MATCH)) {
        text_add(writer->text, others ? writer->match : implied);
        return;
    }
    const char *name = name_of_individual(others);
    bool is_long = !name && (others->trait_count > 0 || (others->named && others->named->earlier));
    text_format(writer->text, "%s%s", is_long ? "(" : "",
                name             ? name
                : trait->closest ? "the closest "
                                 : "any ");
    if (!name) write_units(writer, others, false, writer->actor);
    if (is_long) text_add(writer->text, ")");
}

// In these, `~` stands for `not` if the trait is negated, and `[a|b]` for `a` or else `b`. The
// capitals are for its Other unit, Place, Goal, Length, Share, Number, Hits and Models.
static const char *const PREDICATES[] = {
    [TRAIT_ON] = "is~ on P",
    [TRAIT_PARTLY_ON] = "is~ partly on P",
    [TRAIT_NEAR_PLACE] = "is [within L of|more than L from] P",
    [TRAIT_IN_MELEE] = "is~ in melee",
    [TRAIT_PINNED] = "is~ engaged to its front",
    [TRAIT_BESET] = "is~ attacked in the flank",
    [TRAIT_CHARGED] = "has~ charged this turn",
    [TRAIT_MOVED] = "has~ moved this turn",
    [TRAIT_ACTING] = "is~ taking its go",
    [TRAIT_HITS] = "[has|does not have] H",
    [TRAIT_HITS_LEFT] = "[has|does not have] H left",
    [TRAIT_BASES] = "[has|does not have] M",
    [TRAIT_STRENGTH] = "is~ S strength",
    [TRAIT_SHOOTER] = "[has|does not have] missiles",
    [TRAIT_FIGHTER] = "[can|cannot] fight",
    [TRAIT_WHEELER] = "[must|need not] wheel",
    [TRAIT_RANKED] = "is [ranked|loose]",
    [TRAIT_STANDARD] = "has [a|no] standard bearer",
    [TRAIT_MUSICIAN] = "has [a|no] musician",
    [TRAIT_UPHILL] = "is~ uphill of O",
    [TRAIT_NEAR_UNIT] = "is~ within L of O",
    [TRAIT_STRONGER] = "is~ stronger than O",
    [TRAIT_ALIGNED] = "is~ facing the same way as O",
    [TRAIT_ACROSS] = "is~ across P from O",
    [TRAIT_SEEN] = "is~ in sight of O",
    [TRAIT_IN_THE_WAY] = "is~ in the unit's way to G",
    [TRAIT_FIGHTING] = "is~ in melee with O",
    [TRAIT_IN_RANGE] = "is~ in shooting range of O",
    [TRAIT_REACHABLE] = "is~ in charge range of O",
    [TRAIT_OPEN] = "is~ threatened in the flank by O",
    [TRAIT_CHANCE] = "is~ one that O has at least a N% chance to charge",
    [TRAIT_FLANKED] = "is~ one that O can flank",
    [TRAIT_BEATEN] = "is~ one that O has S chance to beat",
    [TRAIT_BEATEN_IN] = "is~ one that O can beat in N turns",
    [TRAIT_BEATEN_EARLY] = "is~ one that O can beat with N turns to spare",
};

// Where the two units change places.
static const char *const REVERSED_PREDICATES[TRAIT_BEATEN_EARLY + 1] = {
    [TRAIT_UPHILL] = "is~ downhill of O",
    [TRAIT_STRONGER] = "is~ weaker than O",
    [TRAIT_IN_ARC] = "is~ facing O",
    [TRAIT_SEEN] = "[can|cannot] see O",
    [TRAIT_IN_RANGE] = "[can|cannot] shoot O",
    [TRAIT_REACHABLE] = "[can|cannot] charge O",
    [TRAIT_OPEN] = "[can|cannot] charge O in the flank",
    [TRAIT_CHANCE] = "has [at least|less than] a N% chance to charge O",
    [TRAIT_FLANKED] = "[can|cannot] flank O",
    [TRAIT_BEATEN] = "[has|does not have] S chance to beat O",
    [TRAIT_BEATEN_IN] = "[can|cannot] beat O in N turns",
    [TRAIT_BEATEN_EARLY] = "[can|cannot] beat O with N turns to spare",
};

// The traits whose words turn on their `amount`.
static const struct {
    TraitKind kind;
    int amount;
    const char *words;
} VARIANTS[] = {
    {TRAIT_ON_WING, 0, "is~ on our left flank"},
    {TRAIT_ON_WING, 1, "is~ in the centre"},
    {TRAIT_ON_WING, 2, "is~ on our right flank"},
    {TRAIT_ON_WING, 3, "is~ in our half"},
    {TRAIT_ON_WING, 4, "is~ in the enemy half"},
    {TRAIT_BEYOND, 0, "is~ on the enemy side of P"},
    {TRAIT_BEYOND, 1, "is~ on our side of P"},
    {TRAIT_DID, DID_FIGHT, "has~ fought this turn"},
    {TRAIT_DID, DID_SHOOT, "has~ shot this turn"},
    {TRAIT_DID, DID_RUN, "has~ run this turn"},
    {TRAIT_DID, DID_GIVE_GROUND, "has~ fallen back this turn"},
    {TRAIT_DID, DID_ACTIVATE, "has~ had its go"},
    {TRAIT_HIT_BY, EVERY_ATTACK, "was~ hit this turn"},
    {TRAIT_HIT_BY, 1 << 0, "was~ hit in melee this turn"},
    {TRAIT_HIT_BY, 1 << 1, "was~ hit by shooting this turn"},
    {TRAIT_HIT_BY, 1 << 2, "was~ hit by magic this turn"},
    {TRAIT_IN_ARC, 1 << FACE_FRONT, "is~ in front of O"},
    {TRAIT_IN_ARC, 1 << FACE_REAR, "is~ behind O"},
    {TRAIT_IN_ARC, 1 << FACE_LEFT, "is~ to the left of O"},
    {TRAIT_IN_ARC, 1 << FACE_RIGHT, "is~ to the right of O"},
    {TRAIT_IN_ARC, 1 << FACE_LEFT | 1 << FACE_RIGHT, "is~ beside O"},
};

static const char *pattern_of(const Writer *writer, const Trait *trait) {
    TraitKind kind = trait->kind;
    if (kind == TRAIT_IN_RANGE && trait->amount == ANY_RANGE && writer->type_count == 0)
        return trait->reversed ? "[has|does not have] O in range" : "is~ in range of O";
    if (kind == TRAIT_BEATEN && trait->share == 0.5 && trait->comparison == MORE_THAN)
        return trait->reversed ? "would~ beat O" : "is one that O would~ beat";
    if (kind == TRAIT_STRENGTH && trait->share == 1 && trait->comparison == EXACTLY)
        return "is [fresh|damaged]";
    if (kind == TRAIT_IN_THE_WAY && trait->distance > 0)
        return "is~ within L of the unit's way to G";
    if (kind == TRAIT_IN_ARC && trait->reversed && trait->amount == 1 << FACE_REAR)
        return "is one that O is~ behind";
    if (trait->reversed && REVERSED_PREDICATES[kind]) return REVERSED_PREDICATES[kind];
    for (size_t i = 0; i < sizeof VARIANTS / sizeof *VARIANTS; i++)
        if (VARIANTS[i].kind == kind && VARIANTS[i].amount == trait->amount)
            return VARIANTS[i].words;
    return PREDICATES[kind];
}

static void write_blank(const Writer *writer, const Trait *trait, char blank, const char *other) {
    switch (blank) {
    case '~': text_add(writer->text, trait->negated ? " not" : ""); break;
    case 'O': write_other(writer, trait, other); break;
    case 'P': write_where(writer, NULL, &trait->where); break;
    case 'G': write_where(writer, "the closest ", &trait->where); break;
    case 'L': write_length(writer, trait->distance); break;
    case 'S': write_share(writer, trait); break;
    case 'N': text_format(writer->text, "%d", trait->amount); break;
    case 'H': write_amount(writer, trait, "hit"); break;
    case 'M': write_amount(writer, trait, "model"); break;
    default: text_add_char(writer->text, blank);
    }
}

// A trait that keeps its own words, such as `has any Javelins`.
static void write_own_words(const Writer *writer, const Trait *trait) {
    static const char *const DENIALS[][2] = {{"is ", "is not "},
                                             {"has ", "does not have "},
                                             {"took ", "took no "},
                                             {"needs ", "does not need "}};
    const char *words = trait->name;
    bool is_name = trait->kind == TRAIT_NUMBERED || trait->kind == TRAIT_NAMED;
    if (is_name) text_add(writer->text, trait->negated ? "is not " : "is ");
    for (size_t i = 0; !is_name && trait->negated && i < sizeof DENIALS / sizeof *DENIALS; i++) {
        if (!starts_with(trait->name, DENIALS[i][0])) continue;
        text_add(writer->text, DENIALS[i][1]);
        words += strlen(DENIALS[i][0]);
    }
    text_add(writer->text, words);
}

static void write_singular(const Writer *writer, const Trait *trait, const char *other) {
    if (trait->name) {
        write_own_words(writer, trait);
    } else if (trait->kind == TRAIT_CLOSEST) {
        text_add(writer->text, trait->negated ? "is not the closest " : "is the closest ");
        write_units(writer, trait->choices, false, other);
    } else {
        bool skips = false;
        for (const char *at = pattern_of(writer, trait); at && *at; at++) {
            if (strchr("[|]", *at))
                skips = *at != ']' && (*at == '[') == trait->negated;
            else if (!skips)
                write_blank(writer, trait, *at, other);
        }
    }
}

void write_predicate(const Writer *writer, const Trait *trait, const char *other) {
    static const char *const PLURALS[][2] = {
        {"is one ", "are ones "}, {"is ", "are "},     {"has ", "have "}, {"does ", "do "},
        {"was ", "were "},        {"needs ", "need "}, {"", ""}};
    Text words = {0};
    Writer own = *writer;
    own.text = &words;
    own.plural = false;
    write_singular(&own, trait, other);
    const size_t last = sizeof PLURALS / sizeof *PLURALS - 1;
    size_t verb = writer->plural ? 0 : last;
    while (verb < last && !starts_with(text_string(&words), PLURALS[verb][0])) verb++;
    text_format(writer->text, "%s%s", PLURALS[verb][1],
                text_string(&words) + strlen(PLURALS[verb][0]));
    text_free(&words);
}

const char *name_of_individual(const Filter *units) {
    const Trait *trait = units->traits;
    bool is_one = units->trait_count > 0 && !trait->negated && !units->named &&
                  (trait->kind == TRAIT_NUMBERED || trait->kind == TRAIT_NAMED) &&
                  (units->trait_count == 1 || trait[1].kind == TRAIT_PROVISO);
    return is_one ? trait->name : NULL;
}

static void write_types(const Writer *writer, const TypeWords *named, const char *noun) {
    if (named && (named->earlier || named->negated)) {
        write_types(writer, named->earlier, noun);
        text_add(writer->text, named->negated ? " except " : " that is ");
    }
    text_add(writer->text, named ? named->words : noun);
}

// `that is on the hill` needs no `that is`, nor `that is one that it can flank` its `is one that`.
static void write_addition(const Writer *writer, const Trait *trait, bool is_first,
                           const char *other) {
    Text words = {0};
    Writer own = *writer;
    own.text = &words;
    write_predicate(&own, trait, other);
    const char *said = text_string(&words);
    text_add(writer->text, is_first ? " " : " and ");
    if (starts_with(said, "is one that "))
        text_add(writer->text, said + strlen("is one "));
    else if (starts_with(said, "has at ") && trait->kind < TRAIT_UPHILL)
        text_format(writer->text, "with %s", said + strlen("has "));
    else
        text_format(writer->text, "that %s", said);
    text_free(&words);
}

void write_units(const Writer *writer, const Filter *units, bool is_actor, const char *other) {
    static const char *const SIDES[] = {"", "friendly ", "enemy ", "Red ", "Blue "};
    const TypeWords *first = units->named;
    while (first && first->earlier) first = first->earlier;
    bool is_bare = !first || first->negated;
    bool says_side = !is_actor || units->whose != WHOSE_OURS;
    if (says_side && !(is_bare && units->whose == WHOSE_ENEMY))
        text_add(writer->text, SIDES[units->whose]);
    bool is_enemy = says_side && units->whose == WHOSE_ENEMY;
    bool is_either = says_side && units->whose == WHOSE_ANY;
    const char *noun = writer->plural ? "units" : "unit";
    if (is_enemy) noun = writer->plural ? "enemies" : "enemy";
    if (is_either) noun = writer->plural ? "units of either side" : "unit of either side";
    write_types(writer, units->named, noun);
    if (is_either && !is_bare) text_add(writer->text, " of either side");
    for (int i = 0, written = 0; i < units->trait_count; i++)
        if (units->traits[i].kind != TRAIT_PROVISO)
            write_addition(writer, &units->traits[i], written++ == 0, other);
}
