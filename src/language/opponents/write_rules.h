// An opponent's rules, written back as plain sentences that leave nothing implicit. Each loads,
// and plays the same battles as the sentence that it came from.
#pragma once

#include "language/conditions/writer.h"

// The rule at an index, without its number. Get the writer from `writer_of`.
void write_rule(const Writer *given, const Program *program, int index);

void write_plan_rule(const Writer *writer, const PlanRule *rule);

// Gives the words from `start` on a capital and a full stop.
void end_sentence(Text *text, size_t start);
