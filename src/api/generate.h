// Kinds of task, which no loader reads, for `check`.
#pragma once

#include "sandtable.h"

bool is_kind_path(const char *path);

// As `st_file_examine`. Only its slots can be checked, until it is filled in for some rules.
char *examine_kind(const StFiles *files, const char *path, char **problem);
