// Each command is given as many arguments as its row in main.c allows.
#pragma once

#include "options.h"

Status run_list(const Options *options);
Status run_show(const Options *options);
Status run_check(const Options *options);
Status run_odds(const Options *options);
Status run_wheel(const Options *options);

Status run_battle(const Options *options);
Status run_replay(const Options *options);
Status run_report(const Options *options);

Status run_play(const Options *options);
Status run_playtest(const Options *options);

// Whether a side was given as `human`, to a command that has no use for one. If so, says so.
bool refuse_human(const Options *options);
