// A commander is one of two things. The general plays programs out, so it stands above them.
#include "opponent/commander.h"
#include "opponent/general/general.h"

struct Commander {
    const Battle *battle;
    General *general; // Or NULL, and then the interpreter decides.
    Interpreter *interpreter;
};

Commander *commander_new(const Battle *battle, Side side, const Player *player, Arena *arena) {
    Commander *commander = ARENA_NEW(arena, Commander, 1);
    commander->battle = battle;
    Level level;
    const Program *program = player->kind == PLAYER_PROGRAM ? player->program : NULL;
    if (player->kind == PLAYER_GENERAL && level_named(player->name, &level)) {
        commander->general = general_new(battle->scenario, level, arena);
        commander->general->players[side] = *player;
        commander->general->players[other_side(side)].kind = PLAYER_PROGRAM;
    } else {
        commander->interpreter = interpreter_new(battle, side, program, arena);
    }
    return commander;
}

void commander_cache_decisions(Commander *commander, size_t bytes, Arena *arena) {
    if (commander->interpreter) interpreter_cache_decisions(commander->interpreter, bytes, arena);
}

void commander_introduce(Commander *commander, Side side, const Player *enemy) {
    if (commander->general) commander->general->players[side] = *enemy;
}

void commander_decide(Commander *commander, Order *order) {
    if (commander->general)
        general_decide(commander->general, commander->battle->state, order);
    else
        interpreter_decide(commander->interpreter, order);
}

void commander_explain(const Commander *commander, const Order *order, Text *text) {
    if (commander->general)
        general_explain(commander->general, general_chances(commander->general), text);
    else
        interpreter_explain(commander->interpreter, order, text);
}
