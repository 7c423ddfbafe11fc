// Carrying out what has been judged legal. Only the door and the sequence come here.
#pragma once

#include "battle/charge.h"

void commit_move(Battle *battle, UnitId unit, MoveKind kind, const Move *move, Job job,
                 int line_size);
void commit_charge(Battle *battle, UnitId unit, UnitId target, const Charge *charge, Job job);
void commit_turn_to_face(Battle *battle, UnitId unit, UnitId attacker, const Move *move, Job job);
void commit_hold(Battle *battle, UnitId id, Job job, bool gap);
void commit_shot(Battle *battle, UnitId id, UnitId target, Job job);
