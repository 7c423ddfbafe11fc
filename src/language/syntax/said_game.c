// The length of the game, who starts, and the table, said as sentences.
#include "language/syntax/sayings.h"

#include <string.h>

// `From turn 10 roll a die each turn, and on a 6 the game ends`. The plain form has the faces that
// go on.
static const char *say_uncertain_end(Saying *saying) {
    const Idea *turn = pull(saying, "TURN");
    const Idea *score = pull(saying, "NUMBER");
    if (!turn || !score || !pull_all(saying, "roll|die|DICE")) return NULL;
    bool ends = pull_all(saying, "end");
    bool repeats = find_left(saying, "eachturn|turnend|ormore|each") ||
                   is_among(turn->follows, "from") || turn->comparison == AT_LEAST;
    int faces = score->comparison == AT_LEAST  ? 7 - (int)score->value
                : score->comparison == AT_MOST ? (int)score->value
                                               : (int)(score->high - score->value) + 1;
    int last =
        (int)turn->value + (is_among(turn->follows, "after") && find_left(saying, "eachturn"));
    if ((!ends && !pull_all(saying, "lasts|other|more")) ||
        !is_spent(saying, "eachturn|game|after|endof|turnend|ormore|if|turn|that|deploy|perish"))
        return NULL;
    return SAY(saying,
               repeats ? "Turns: %d, and then another on each roll of %d+"
                       : "Turns: %d, and one more on a roll of %d+",
               last, ends ? faces + 1 : 7 - faces);
}

static const char *say_turns(Saying *saying) {
    const Idea *count = pull(saying, "NUMBER|TURN");
    if (!count || count->sign || count->high != count->value || count->comparison > EXACTLY ||
        find_left(saying, "may") ||
        (idea_is(count, "NUMBER") && is_among(count->follows, "by|subtract")))
        return NULL;
    bool is_said = idea_is(count, "TURN")
                       ? find_left(saying, "end|lasts|last|atend|until") != NULL
                       : pull(saying, find_left(saying, "game") ? "turn|move" : "turn") != NULL;
    if (pull(saying, "instead|not")) pull(saying, "NUMBER");
    return is_said && is_spent(saying, "game|lasts|end|after|endof|only|atmost|last|turn|until|"
                                       "atend|get|set|subtract|over|full|fight|both|side|when")
               ? SAY(saying, "Turns: %d", (int)count->value)
               : NULL;
}

static const char *say_initiative(Saying *saying) {
    if (!pull_all(saying, "roll|die|DICE|random") || !pull_all(saying, "initiative|first|TURN"))
        return NULL;
    bool repeats = find_left(saying, "eachturn|turnstart") != NULL;
    return is_spent(saying,
                    "eachturn|side|both|off|more|most|win|move|deploy|turnstart|get|take|whoever|"
                    "game|before|that|turn|reroll|draw")
               ? SAY(saying, "First player: rolled %s", repeats ? "each round" : "once")
               : NULL;
}

static const char *say_order(Saying *saying) {
    Idea earlier = {"SIDE", .text = saying->earlier.side};
    const Idea *side = find_left(saying, "SIDE") || !earlier.text ? pull(saying, "SIDE") : &earlier;
    const Idea *place = pull(saying, "first|initiative|TURN|ORDINAL|last");
    bool is_second = idea_is(place, "last") || (idea_is(place, "ORDINAL") && place->value == 2);
    bool deploys = place && pull(saying, "deploy");
    bool moves = !deploys || pull(saying, "move");
    // `Blue starts.`
    if (!place && !(pull_all(saying, "side|is|that|game"),
                    saying->rest_count == 1 && find_left(saying, "deploy")))
        return NULL;
    if (!side || (place && !is_second && place->value > 1) ||
        !is_spent(saying, place ? "eachturn|move|take|get|side|game|act|turn|unit|that" : "deploy"))
        return NULL;
    const char *name = is_second == !strcmp(side->text, "Red") ? "Blue" : "Red";
    const char *first = SAY(saying, "First player: %s", name);
    return !deploys
               ? first
               : SAY(saying, "Deploys first: %s%s%s", name, moves ? "\n" : "", moves ? first : "");
}

// With no unit, a small size is in feet.
static const char *say_table(Saying *saying) {
    const Idea *width = pull(saying, "NUMBER|LENGTH");
    const Idea *depth = pull(saying, "NUMBER|LENGTH|FACTOR");
    if (!depth && pull(saying, "square")) depth = width;
    if (!depth || saying->document->kind != FILE_SCENARIO || !pull(saying, "table") ||
        !is_spent(saying, "game|fight|x|wide|deep|keep|must|square"))
        return NULL;
    bool has_unit = idea_is(width, "LENGTH") || idea_is(depth, "LENGTH");
    return SAY(saying, "Table: %s by %s%s", width->text, depth->text,
               has_unit             ? ""
               : width->value <= 12 ? "'"
                                    : "\"");
}

static const char *say_fighting(Saying *saying) {
    if (pull(saying, "block")) {
        if (!pull(saying, "sight|shoot|missiles") || !find_left(saying, "unit|friend")) return NULL;
        pull(saying, "unit");
        bool is_denied = pull(saying, "not") != NULL;
        bool of_friends = is_denied && pull(saying, "friend");
        return is_spent(saying, "") ? SAY(saying, "Units block sight: %s",
                                          of_friends  ? "only enemies"
                                          : is_denied ? "no"
                                                      : "yes")
                                    : NULL;
    }
    if (pull(saying, "shoot")) {
        if (!pull(saying, "over|through") || !pull(saying, "friend")) return NULL;
        bool is_denied = pull(saying, "not") != NULL;
        pull_all(saying, "unit");
        return is_spent(saying,
                        find_left(saying, "TYPE") && find_left(saying, "TYPE")->term &&
                                is_among(find_left(saying, "TYPE")->text, "Skirmishers|Missile")
                            ? "TYPE"
                            : "")
                   ? SAY(saying, "Units block sight: %s", is_denied ? "yes" : "only enemies")
                   : NULL;
    }
    bool is_mutual = pull_all(saying, "simultaneous|both") ||
                     (find_left(saying, "target|unit") && pull(saying, "back"));
    return is_mutual && pull_all(saying, "melee|fight|hit") &&
                   is_spent(saying, "eachturn|side|unit|roll|inflict|target|attack|get|die")
               ? "Both sides strike: yes"
               : NULL;
}

const char *say_game(Saying *saying) {
    static Reading *const FORMS[] = {say_uncertain_end, say_turns, say_initiative,
                                     say_order,         say_table, say_fighting};
    const char *plain = NULL;
    for (size_t i = 0; i < sizeof FORMS / sizeof *FORMS && !plain; i++) {
        Saying trial = *saying;
        plain = FORMS[i](&trial);
    }
    return plain;
}

// `There is a hill in the centre`, `A river runs from east to west`. A piece is a quarter of the
// table each way.
const char *say_terrain(Saying *saying) {
    const Scenario *scenario = saying->rules ? saying->rules->book->scenario : NULL;
    const Idea *piece = pull(saying, "PLACE");
    if (!scenario || !piece || piece->is_definite || scenario->width == MAX_LENGTH_MM) return NULL;
    int east = (pull(saying, "east") != NULL) + 2 * (pull(saying, "west") != NULL);
    int north = (pull(saying, "north") != NULL) + 2 * (pull(saying, "south") != NULL);
    static const double PARTS[] = {0.5, 0.8, 0.2, 0.5};
    if ((!pull(saying, "centre") && !east && !north) ||
        !is_spent(saying, "table|corner|deploy|unit|move|through|enter|hold|edge"))
        return NULL;
    double inch = measure_size(scenario->measure) * saying->rules->book->scale;
    double width = scenario->width / inch;
    double depth = scenario->depth / inch;
    const Term *kind = piece->term->kind == TERM_PLACE ? NULL : piece->term;
    Look look = kind ? saying->rules->terrain_kinds[kind->id].look : LOOK_PLAIN;
    bool is_strip = east == 3 || north == 3;
    if (!kind || (is_strip != (look == LOOK_ROAD ||
                               !strcmp(saying->rules->terrain_kinds[kind->id].name, "river"))))
        return NULL;
    int x = (int)(width * PARTS[east]);
    int y = (int)(depth * PARTS[north]);
    const char *shape =
        !is_strip   ? SAY(saying, "from (%d, %d) to (%d, %d)", x - (int)(width / 8),
                          y - (int)(depth / 8), x + (int)(width / 8), y + (int)(depth / 8))
        : east == 3 ? SAY(saying, "through (0, %d), (%d, %d), 2\" wide", y, (int)ceil(width), y)
                    : SAY(saying, "through (%d, 0), (%d, %d), 2\" wide", x, x, (int)ceil(depth));
    return SAY(saying, "Terrain:\n  the %s: %s %s", piece->text, piece->text, shape);
}
