// The user's files, on their way in.
#pragma once

#include "options.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(StSetup, st_setup_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StRecord, st_record_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StGame, st_game_free)

// It keeps all that it reads, because a pipe can be read only once.
typedef struct {
    StFiles files;
    GHashTable *contents; // From a path to a `GString`.
} Disk;

Disk *disk_new(void);
void disk_free(Disk *disk);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Disk, disk_free)

// A path that the user typed. `-` is standard input.
StFile disk_read(Disk *disk, const char *path);

// A link in a stranger's folder may have one of our extensions, and lead to any file at all.
bool keeps_its_extension(const char *path);

// These say what is wrong, and then return NULL.
StSetup *load_setup(Disk *disk, const StChoice *choice);
StRecord *load_record(Disk *disk, const char *path);
