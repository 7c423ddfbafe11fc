// Puts new contents in a file's place in one step, so that it is never half written.
#pragma once

#include <stddef.h>

// A link stays a link, and a file keeps its permissions. Returns why it failed, or NULL.
char *replace_file(const char *path, const char *bytes, size_t size);
