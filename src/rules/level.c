#include "rules/level.h"

#include <math.h>
#include <string.h>

#define GENERAL "general"

enum { MOST_EFFORT = 1000 };

static bool effort_written(const char *digits, Level *level) {
    *level = (Level){0, false};
    for (; *digits >= '0' && *digits <= '9' && level->effort <= MOST_EFFORT; digits++)
        level->effort = 10 * level->effort + (*digits - '0');
    return !*digits && level->effort >= 1 && level->effort <= MOST_EFFORT;
}

bool level_named(const char *name, Level *level) {
    if (strncmp(name, GENERAL, strlen(GENERAL)) != 0) return false;
    const char *rest = name + strlen(GENERAL);
    if (!*rest)
        *level = FULL_LEVEL;
    else if (strcmp(rest, "-quick") == 0)
        *level = QUICK_LEVEL;
    else if (strcmp(rest, "-easy") == 0)
        *level = (Level){1, true};
    else
        return *rest == '-' && effort_written(rest + 1, level);
    return true;
}
