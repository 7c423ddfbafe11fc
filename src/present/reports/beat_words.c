// A beat in words. Sentences are in the past tense and headlines have no verb, so both are right
// for `Rome` and `the Britons`, and for `King Arthur` and `the Companions`, alike.
#include "present/reports/beats.h"

#include "present/characters.h"
#include "present/words.h"

#include <string.h>

// In a wording, @ and a letter stand for a part of the beat:
//   U unit, T target, V the same without its side, S side, A troops, P place, W way, u and t the
//   units in brief, N so many units, H so many hits, B so many bases,
// and these for a phrase that is left out if the beat lacks it:
//   p ` on the hill`, f ` from the south`, w ` south`, b ` by the road`, k the end of an overrun.
enum { MOST_WORDINGS = 4 };
typedef const char *const Wordings[MOST_WORDINGS];

static Wordings SENTENCES[BEAT_KIND_COUNT] = {
    [BEAT_DEPLOYMENT] = {"@S drew up @A@p", "@S took the field with @A@p", "@S deployed @A@p"},
    [BEAT_ARRIVAL] = {"@S brought on @A@f", "@A came up@f for @S", "@A arrived@f to fight for @S"},
    [BEAT_ADVANCE] = {"@S moved @N@w", "@S marched @N@w", "@S set @N moving@w"},
    [BEAT_GROUND] = {"@U reached @P", "@U took post@p", "@U gained @P"},
    [BEAT_REVEALED] = {"a blind@p proved to be @U", "@U came into view@p"},
    [BEAT_DUMMY] = {"one of the blinds of @S proved to be nothing",
                    "scouts found nobody@p where a blind had been"},
    [BEAT_CHARGE] = {"@U charged @T@p@k", "@U closed with @T@p@k", "@U attacked @T@p@k",
                     "@U rushed at @T@p@k"},
    [BEAT_OUTFLANKING] = {"@U fell on the @W of @T@p@k", "@U took @T in the @W@p@k",
                          "@U crashed into the @W of @T@p@k"},
    [BEAT_SHORT_CHARGE] = {"@U tried to charge, and fell short", "a charge by @U fell short"},
    [BEAT_RETREAT] = {"@U fell back", "@U broke off the fight"},
    [BEAT_MELEE] = {"hand to hand, @U put @H on @T", "@T took @H in melee with @U",
                    "in close fighting, @U dealt @T @H"},
    [BEAT_SHOOTING] = {"shooting by @U put @H on @T", "@T took @H under fire from @U",
                       "@U shot at @T, for @H"},
    [BEAT_MAGIC] = {"magic from @U put @H on @T", "@T took @H from the magic of @U"},
    [BEAT_WAVERING] = {"@U wavered, and @B fled", "@B of @U lost heart and ran"},
    [BEAT_PANIC] = {"the loss of @T cost @U @H", "@U saw @T fall, and took @H"},
    [BEAT_SUFFERING] = {"@U suffered @H"},
    [BEAT_STATE] = {"the turn left @U @W", "@U ended the turn @W"},
    [BEAT_GIVING_GROUND] = {"@U gave ground", "@U fell back"},
    [BEAT_FLIGHT] = {"@U turned and fled", "@U took to flight"},
    [BEAT_PURSUIT] = {"@U pressed on", "@U followed up"},
    [BEAT_CLAIM] = {"@S took @W", "@W fell to @S"},
    [BEAT_STATE_ENDS] = {"@U ceased to be @W"},
    [BEAT_RECOVERY] = {"@U rallied, and shook off @H", "@U recovered from @H"},
    [BEAT_EXIT] = {"@U marched off the table@b", "@U got away@b"},
    [BEAT_CARD] = {"@S drew the card “@W”"},
    [BEAT_RALLY] = {"@U rallied behind the lines"},
    [BEAT_CUT_DOWN] = {"@U cut down @T@p", "@U overcame @T@p", "@T went down before @U",
                       "@U finished off @T@p"},
    [BEAT_SHOT_DOWN] = {"@U shot down @T@p", "shooting by @U made an end of @T@p"},
    [BEAT_BLASTED] = {"magic from @U made an end of @T@p"},
    [BEAT_ROUT] = {"what remained of @T broke and fled",
                   "@T could stand no more, and quit the field"},
    [BEAT_LOSS] = {"@S lost @V@p"},
};

static Wordings OVERRUNS = {", and swept that unit away", ", and left nothing of that unit",
                            ", and destroyed that unit at once"};

static Wordings HEADLINES[BEAT_KIND_COUNT] = {
    [BEAT_DEPLOYMENT] = {"new troops on the field"},
    [BEAT_ARRIVAL] = {"new arrivals for @S", "fresh troops for @S", "more troops@f"},
    [BEAT_ADVANCE] = {"@S on the march", "manoeuvres", "@S on the move"},
    [BEAT_GROUND] = {"@S@p", "@u@p"},
    [BEAT_REVEALED] = {"@u revealed", "the enemy in sight"},
    [BEAT_DUMMY] = {"a false alarm"},
    [BEAT_CHARGE] = {"the charge of @u", "an attack@p by @S", "@u against @t"},
    [BEAT_OUTFLANKING] = {"@u on the @W", "a blow in the @W@p", "the @W of @t"},
    [BEAT_SHORT_CHARGE] = {"a charge too short"},
    [BEAT_RETREAT] = {"the retreat of @u"},
    [BEAT_MELEE] = {"hand to hand", "the press of the melee", "blow for blow"},
    [BEAT_SHOOTING] = {"@t under fire", "missiles in the air"},
    [BEAT_MAGIC] = {"magic at work"},
    [BEAT_WAVERING] = {"a test of nerve for @S"},
    [BEAT_PANIC] = {"dismay for @S"},
    [BEAT_SUFFERING] = {"hard going for @u"},
    [BEAT_STATE] = {"@u @W"},
    [BEAT_GIVING_GROUND] = {"@u driven back"},
    [BEAT_FLIGHT] = {"@u in flight"},
    [BEAT_PURSUIT] = {"the pursuit"},
    [BEAT_CLAIM] = {"the taking of @W", "ground for @S"},
    [BEAT_STATE_ENDS] = {"@u no longer @W"},
    [BEAT_RECOVERY] = {"a breathing space for @S"},
    [BEAT_EXIT] = {"the way out for @u", "off the table"},
    [BEAT_CARD] = {"a card for @S"},
    [BEAT_RALLY] = {"a rally for @S"},
    [BEAT_CUT_DOWN] = {"the end of @T", "a loss for @S@p", "the fall of @T"},
    [BEAT_SHOT_DOWN] = {"@T shot down", "a deadly volley"},
    [BEAT_BLASTED] = {"deadly magic"},
    [BEAT_ROUT] = {"the rout of @T", "@T in flight"},
    [BEAT_LOSS] = {"the loss of @T"},
};

static const char *next_of(Wordings wordings, unsigned *counter) {
    unsigned count = 1;
    while (count < MOST_WORDINGS && wordings[count]) count++;
    return wordings[(*counter)++ % count];
}

static void name_briefly(Text *text, const StartEvent *start, const UnitView *unit) {
    const char *owner = side_name(start, unit->side);
    if (!unit->name)
        words_format(text, "%s’%s ", owner, owner[strlen(owner) - 1] == 's' ? "" : "s");
    characters_add_plain(text, unit->name ? unit->name : unit->type);
}

// A unit's side is named once in a paragraph, and not at all if it is just `Red` or `Blue`, which
// the unit's id says already.
void narrator_name_unit(Text *text, Narrator *narrator, const UnitView *unit) {
    bool plain_side = strcmp(side_name(narrator->start, unit->side), side_word(unit->side)) == 0;
    if (unit->name || !(plain_side || bits_has(&narrator->introduced, unit_slot(unit))))
        name_briefly(text, narrator->start, unit);
    else
        words_format(text, "the %s", unit->type);
    bits_add(&narrator->introduced, unit_slot(unit));
    if (!unit->name) words_format(text, " (%s%d)", side_word(unit->side), unit->number);
}

static void add_way(Text *text, const char *before, const char *way) {
    if (way) words_format(text, "%s%s", before, way);
}

static void add_part(Text *text, Narrator *narrator, const Beat *beat, char part) {
    switch (part) {
    case 'U': narrator_name_unit(text, narrator, beat->unit); break;
    case 'T': narrator_name_unit(text, narrator, beat->target); break;
    case 'V':
        bits_add(&narrator->introduced, unit_slot(beat->target));
        narrator_name_unit(text, narrator, beat->target);
        break;
    case 'u': name_briefly(text, narrator->start, beat->unit); break;
    case 't': name_briefly(text, narrator->start, beat->target); break;
    case 'S': characters_add_plain(text, side_name(narrator->start, beat->side)); break;
    case 'A': text_add(text, beat->troops); break;
    case 'P': characters_add_plain(text, place_name(beat->place)); break;
    case 'N': words_count_spelled(text, beat->count, "unit"); break;
    case 'H': words_count_spelled(text, beat->count, hit_word(beat->target)); break;
    case 'B': words_count_spelled(text, beat->count, base_word(beat->unit)); break;
    case 'W': add_way(text, "", beat->way); break;
    case 'w': add_way(text, " ", beat->way); break;
    case 'f': add_way(text, " from the ", beat->way); break;
    case 'b': add_way(text, " by ", beat->way); break;
    case 'k':
        if (beat->overran) text_add(text, next_of(OVERRUNS, &narrator->sentences[BEAT_LOSS]));
        break;
    default:
        if (beat->place) text_add_char(text, ' ');
        if (beat->place) words_whereabouts(text, beat->place);
    }
}

static void fill_in(Text *text, Narrator *narrator, const Beat *beat, const char *wording) {
    for (; *wording; wording++)
        if (*wording == '@')
            add_part(text, narrator, beat, *++wording);
        else
            text_add_char(text, *wording);
}

void beat_tell(Text *text, Narrator *narrator, const Beat *beat, bool dated) {
    if (text->length > 0) text_add_char(text, ' ');
    size_t opening = text->length;
    if (dated) text_format(text, "On turn %d, ", beat->event->turn);
    fill_in(text, narrator, beat, next_of(SENTENCES[beat->kind], &narrator->sentences[beat->kind]));
    words_capitalise(text, opening);
    text_add_char(text, '.');
}

static const char *headline_for(Narrator *narrator, const Beat *beat) {
    bool has_name = beat->unit && beat->unit->name;
    if (beat->kind == BEAT_ARRIVAL && has_name) return "the coming of @u";
    if (beat->is_first && beat->kind == BEAT_CHARGE && !has_name) return "the first clash@p";
    if (beat->is_first && beat->kind >= BEAT_CUT_DOWN) return "the first to fall";
    return next_of(HEADLINES[beat->kind], &narrator->headlines[beat->kind]);
}

void beat_write_headline(Text *text, Narrator *narrator, const Beat *beat) {
    size_t opening = text->length;
    narrator->introduced = (Bits){0};
    fill_in(text, narrator, beat, headline_for(narrator, beat));
    words_capitalise(text, opening);
}
