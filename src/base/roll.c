#include "base/roll.h"

void roll_write(Text *text, Roll roll) {
    if (roll.count == 0) {
        text_format(text, "%d", roll.bonus);
        return;
    }
    if (roll.count > 1) text_format(text, "%d", roll.count);
    if (roll.die.average)
        text_add(text, "AvD");
    else
        text_format(text, "d%d", roll.die.sides);
    if (roll.bonus) text_format(text, "%+d", roll.bonus);
}
