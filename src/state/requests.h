// What an order may set going besides dice: questions for the players, and rules that wait.
#pragma once

#include "rules/procedure.h"
#include "state/state.h"

// One that a player may give: `Red1 fight Blue2`.
typedef struct {
    UnitId unit, target;
    const char *words;
} Reply;

enum { MOST_REPLIES = 64 };

typedef struct {
    Side side;        // That decides.
    const char *text; // The question itself, or the sentence of the rule that raises it.
    const char *deed; // What the rule lets a unit do, such as `evade`; or NULL.
    int needs;        // On the roll that the deed starts with, or 0.
    bool is_rule;     // `text` is a rule's sentence.
    bool in_action;   // That rule is a step of the action which the order gave.
    int count, usual;
    Reply options[MOST_REPLIES];
} Question;

typedef struct {
    bool asks[SIDE_COUNT]; // A person plays the side. Otherwise it does what is usual.
    // Each order takes these in turn, as `reply_write` writes them. One that does not fit its
    // question is left unused, and the question is wanted again.
    const char *const *answers;
    int answer_count, used;
    bool passes_the_rest; // Once they run out.
    // After `ORDER_NEEDS_CHOICE`: the first question that they did not cover, and the battle as it
    // stood then.
    bool wanting;
    Question *question, *unheard;
    State *paused;
} Choices;

// Something that has happened, and that a trigger may be waiting for.
typedef struct {
    Occasion occasion;
    UnitId unit, other;
    int amount;
    unsigned detail;
    Face face;
    int depth;     // The triggers that led to it, one after another.
    bool answered; // One of them met an attack with an attack.
    int die;       // Of an attack, as it fell.
} Occurrence;

enum { OCCURRENCES_A_UNIT = 64 };

// Those that are yet to be dealt with, oldest first, in a ring.
typedef struct {
    Occurrence *items;
    int room, first, count;
    int depth; // This and the next are handed on to whatever happens now.
    bool answered;
    bool overflowed;
} Agenda;
