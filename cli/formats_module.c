// What the module offers the command.
#include "formats.h"

#include <gmodule.h>

G_MODULE_EXPORT const Formats FORMATS = {render_png, render_pdf, roster_read};
