// The plainest study: one set-up, fought from one seed after another.
#pragma once

#include "study/study.h"

extern const Method PLAYTEST;

void playtest_plan(Study *study, const Setup *setup);
