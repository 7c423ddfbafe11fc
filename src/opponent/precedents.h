// Decisions that a commander has made before. The battles of a playtest pass through the same
// positions again and again, with only the hits and the turn different, and most rules are
// blind to both.
#pragma once

#include "battle/battle.h"
#include "model/program.h"

// A bit for each rule, so only so many rules have precedents.
enum { MOST_RULES_REMEMBERED = 64 };

// What the rules came to in one position, whatever the hits and the turn.
typedef struct {
    uint64_t position;
    uint64_t to_ask; // The rules before `reached` that are not blind, and must be asked each time.
    uint32_t next;   // The one that was last wanted after it.
    uint8_t reached; // The first rule that has not been tried, or that gave the order.
    uint8_t uses;
    bool has_order;

    // The order, packed.
    uint8_t kind, step_count, step_kinds[3];
    bool has_facing, has_entry;
    UnitId unit, target;
    Job job;
    union {
        struct {
            Vec point, facing;
        };
        struct {
            double amounts[3];
            uint64_t companions;
        };
    };
    Vec entry;
} Precedent;

typedef struct Precedents Precedents;

// NULL for a program or a game in which no decision would ever be found again.
Precedents *precedents_new(const Battle *battle, const Program *program, size_t bytes,
                           Arena *arena);

bool rule_must_be_asked(const Precedents *precedents, int rule);

// For the table as it stands, and a commander that is to start from the rule `first`. It is blank
// if the position is new, and is good until the next call.
Precedent *precedent_find(Precedents *precedents, const Battle *battle, int first);

// Unless it is of a rare kind, which is then worked out afresh each time.
void precedent_keep(Precedent *precedent, const Order *order);
void precedent_follow(const Precedent *precedent, Order *order);
