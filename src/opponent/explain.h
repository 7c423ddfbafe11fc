// Why a program gave an order, in the table's terms.
#pragma once

#include "battle/battle.h"
#include "model/program.h"

void explain_order(const Battle *battle, const Program *program, const Order *order, Text *text);
