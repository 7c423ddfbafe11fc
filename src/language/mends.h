// For a sentence that is refused, the nearest ones that would load. Each is found by changing the
// file and loading it again, so none is offered that would be refused in its turn.
#pragma once

#include "language/syntax/loader.h"

// Loads what was refused once more, and gives the names that it has; or NULL.
typedef const Rulebook *Reload(Loader *loader, const void *context);

// Gives the first few of the loader's errors their replacements, and takes the lists of expected
// words out of those that have any.
void mend_errors(Loader *loader, Reload *reload, const void *context);
