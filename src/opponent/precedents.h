// Decisions that a commander has made before. The battles of a playtest pass through the same
// positions again and again, with only the hits and the turn different, and most rules are
// blind to both.
#pragma once

#include "battle/ruling.h"
#include "model/program.h"

// A bit for each rule, so only so many rules have precedents.
enum { MOST_RULES_REMEMBERED = 64 };

// What the rules came to in one position, whatever the hits and the turn.
typedef struct {
    uint64_t position;
    uint64_t to_ask; // The rules before `reached` that are not blind, and must be asked each time.
    uint64_t sequel; // The position that its order always leads to, or 0 if that is not known.
    uint32_t next;   // The one that was last wanted after it.
    uint8_t reached; // The first rule that has not been tried, or that gave the order.
    uint8_t uses;

    // The order, packed. The point and facing of a move are where its ruling has them.
    bool has_order : 1, has_facing : 1, has_entry : 1, gap : 1;
    uint8_t kind, step_count, step_kinds[3];
    UnitId unit, target;
    Job job;
    Ruling ruling;
    double amounts[3];
    union {
        Vec entry;
        uint64_t companions; // A line never arrives as one.
    };
} Precedent;

typedef struct Precedents Precedents;

// NULL for a program or a game in which no decision would ever be found again.
Precedents *precedents_new(const Battle *battle, const Program *program, size_t bytes,
                           Arena *arena);

bool rule_must_be_asked(const Precedents *precedents, int rule);

// For the table as it stands, and a commander that is to start from the rule `first`. It is blank
// if the position is new, and is good until the next call.
Precedent *precedent_find(Precedents *precedents, const Battle *battle, int first);

// False for a rare kind, which is then worked out afresh each time.
bool precedent_keep(Precedent *precedent, const Order *order);
void precedent_follow(const Precedent *precedent, Order *order);
