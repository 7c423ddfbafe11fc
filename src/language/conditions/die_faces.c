// The faces of a die that a sentence is for.
#include "language/conditions/descriptions.h"

static bool parse_face(Parser *parser, Roll die, int *face) {
    return take(parser, "a?") &&
           parse_count(parser, die.count, highest_roll(die), "pips on the dice", face);
}

// `2`, `1 to 3`, `4+`, `2 or less`.
static bool parse_run(Parser *parser, Roll die, unsigned *faces) {
    const Token *start = parser->at;
    int low;
    if (!parse_face(parser, die, &low)) return false;
    int high = low;
    if (take(parser, "+") || take(parser, "or more|higher|better"))
        high = highest_roll(die);
    else if (take(parser, "or less|lower"))
        low = die.count;
    else if (take(parser, "to|-") && !parse_face(parser, die, &high))
        return false;
    for (int face = low; face <= high; face++) *faces |= 1U << face;
    return low <= high || refuse(parser, start, "Write the lower number first, as in \"1 to 3\".");
}

static void take_lead_in(Parser *parser) {
    if (take(parser, "on a? d6|die? roll|score|result of") || take(parser, "on")) return;
    if (next_is(parser, "if it|they|you roll|score")) parser->at += 3;
}

bool next_is_faces(const Parser *parser) {
    Parser ahead = *parser;
    take_lead_in(&ahead);
    take(&ahead, "a?");
    return next_is_number(&ahead);
}

bool parse_die_faces(Parser *parser, Roll die, unsigned *faces) {
    take_lead_in(parser);
    *faces = 0;
    if (!parse_run(parser, die, faces)) return false;
    for (const Token *before = parser->at; next_is(parser, ",|or"); before = parser->at)
        if (!take(parser, ",? or?") || !parse_run(parser, die, faces))
            return !back_to(parser, before) && !parser->failed;
    if (next_is(parser, "on a d6|die")) parser->at += 3;
    return true;
}

bool parse_die_fact(Parser *parser, Condition *fact) {
    if (!parser->die) return false;
    *fact = *parser->die;
    if (take(parser, "the army's roll is"))
        fact->role = ROLE_NOBODY;
    else if (!take(parser, "the|its|their unit's? die|d6? roll|result|score is") &&
             !take(parser, "it|they|you|we roll"))
        return false;
    unsigned faces = 0;
    if (!parse_die_faces(parser, fact->roll, &faces)) return false;
    fact->amount = (int)faces;
    return true;
}
