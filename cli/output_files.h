// Writing files. Nothing that cannot be made again is replaced without `--force`, and no file is
// ever left half written.
#pragma once

#include "reading.h"

typedef enum { OUTPUT_RECORD, OUTPUT_REPORT, OUTPUT_OPPONENT } OutputKind;

// What is at `path` that cannot be made again, as in `holds an unfinished game`; or NULL.
const char *what_would_be_lost(const char *path, OutputKind kind);

// Whether `force` is set, or writing to `path` would lose nothing. If not, prints an error.
bool may_write(const char *path, OutputKind kind, bool force);

// Whether it is a pipe or a device, which can be added to but not replaced.
bool is_stream(const char *path);

// What a file holds now. NULL if it is missing, unreadable or a stream.
GBytes *file_contents(const char *path);

// A file's name without its folder or extension.
char *file_stem(const char *path);

bool is_same_file(const char *one, const char *other);

// Writes a file or a stream. Returns NULL on success, or else the reason, for the caller to free.
char *try_writing(const char *path, const char *bytes, size_t size);

// These print an error and return false if they fail.
bool write_file(const char *path, const char *bytes, size_t size);
bool write_record(const char *path, StRecord *record, bool force); // Asks `may_write` first.

// Creates an empty `NAME-1.record`, with the first number that is free, and returns its path. If
// `folder` cannot be written, it uses the user's data folder; if that fails too, it returns NULL.
char *create_unique_record(const char *folder, const char *name);
