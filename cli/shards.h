// Runs that are split between machines. A shard holds its command line and the user's files, so
// `merge` needs nothing else.
#pragma once

#include "reading.h"
#include "request.h"
#include "scheduler.h"

Slice shard_slice(Shard shard, guint64 battles);

// One line of JSON. `disk` is that which the study was planned from.
Status shard_print(const Request *request, const Options *options, const Disk *disk);
