#include "language/syntax/said_amounts.h"

#include <string.h>

static bool pull_factor(Saying *saying, Amount *amount) {
    const Idea *figure = amount->figure;
    if (idea_is(figure, "NUMBER") && !figure->sign && pull(saying, "times|multiply|x")) {
        static const Idea TIMES = {.word = "FACTOR", .text = "", .comparison = EXACTLY};
        amount->figure = &TIMES;
    } else if (!idea_is(figure, "FACTOR")) {
        return false;
    }
    amount->factor = figure->value;
    pull_all(saying, figure->value < 1 ? "subtract|less|lose|down" : "add|multiply");
    return true;
}

bool pull_amount(Saying *saying, Amount *amount) {
    *amount = (Amount){pull(saying, "NUMBER|LENGTH|FACTOR|DICE"), 0, 0};
    const Idea *figure = amount->figure;
    // `50% more` is not a half.
    if (idea_is(figure, "FACTOR") && figure->value < 1 && find_left(saying, "more|add"))
        return false;
    if (pull_factor(saying, amount))
        return figure->value == 0.5 || (figure->value >= 2 && figure->value == (int)figure->value);
    bool is_new = figure && is_among(figure->follows, "to|down") && !figure->sign &&
                  !find_left(saying, "more|less");
    // `faster, 15"` gives the new figure.
    const Idea *word = find_left(saying, "more|less");
    if (figure && !figure->sign && word && word < figure && is_among(figure->follows, ",|:|(|at"))
        return pull_all(saying, "more|less"), true;
    bool less = pull_all(saying, "subtract|less|lose|down") ||
                (find_left(saying, "off") && !find_left(saying, "hit") &&
                 pull_all(saying, "remove|take|off"));
    bool more = pull_all(saying, "add|more");
    pull(saying, "than");
    // `lose an extra 2"` is less.
    amount->sign = is_new                                 ? 0
                   : less || (figure && figure->sign < 0) ? -1
                                                          : more || (figure && figure->sign > 0);
    return figure ? figure->high == figure->value || idea_is(figure, "DICE|LENGTH")
                  : amount->sign != 0;
}

const char *say_change(const Saying *saying, const Amount *amount, const char *what) {
    const char *figure = amount->figure ? amount->figure->text : "1";
    if (amount->factor > 3) return SAY(saying, "Multiply %s by %d", what, (int)amount->factor);
    if (amount->factor > 0)
        return SAY(saying, "%s %s",
                   amount->factor < 1    ? "Halve"
                   : amount->factor == 2 ? "Double"
                                         : "Triple",
                   what);
    if (amount->sign == 0) return SAY(saying, "Set %s to %s", what, figure);
    return SAY(saying, amount->sign < 0 ? "Subtract %s from %s" : "Add %s to %s", figure, what);
}
