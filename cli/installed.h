// The files that come with the command.
#pragma once

// Beside the command where it is built, or in `../FOLDER/sandtable` where it is installed. NULL if
// it is in neither.
char *find_installed(const char *name, const char *folder);
