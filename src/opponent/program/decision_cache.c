#include "opponent/program/decision_cache.h"

#include "rules/reads.h"

#include <assert.h>

// What `position_key` covers.
enum { KEYED = READS_EVERYTHING & ~READS_CHANGEFUL };

// Its descriptions of units are left to the read log. `That it would beat` reads hits only if some
// enemy fits the rest, and `the weakest` only if there is a choice.
static Reads rule_reads(const ProgramRule *rule) {
    // What a declared action needs may be anything.
    Reads reads = rule_actions(rule) ? READS_EVERYTHING : condition_reads(rule->condition);
    for (int i = 0; i < rule->clause_count; i++) {
        const Clause *clause = &rule->clauses[i];
        if (clause_asks_who_holds(clause)) reads |= READS_EVERYTHING;
        if (clause->chooser > CHOOSE_CLOSEST) reads |= READS_HITS;
    }
    return reads;
}

// Restraints and preferences have a say in every order.
static Reads reads_of_every_order(const Program *program) {
    Reads reads = 0;
    for (int i = 0; i < program->restraint_count; i++)
        reads |= filter_reads(&program->restraints[i].units) |
                 filter_reads(&program->restraints[i].targets);
    for (int i = 0; i < program->preference_count; i++)
        reads |= condition_reads(program->preferences[i].condition);
    return reads;
}

DecisionCache *decision_cache_new(const Battle *battle, const Program *program, size_t bytes,
                                  Arena *arena) {
    if (meets_by_zone(battle) || battle->rules->alternates ||
        battle->rules->modifiers_of[NUMBER_CHARGE_ROLL].count > 0 ||
        program->rule_count > MOST_CACHED_RULES ||
        !reads_only(reads_of_every_order(program), KEYED))
        return NULL;
    DecisionCache *cache = ARENA_NEW(arena, DecisionCache, 1);
    int slots = (int)greatest(1, (double)bytes / (sizeof(Decision) + 3 * sizeof(uint64_t)));
    cache->decisions = BATTLE_CACHE(battle, arena, Decision, slots);
    cache->last = cache_claim(&cache->decisions, 0);
    for (int i = 0; i < program->rule_count; i++)
        if (!reads_only(rule_reads(&program->rules[i]), KEYED))
            cache->uncached_rules |= UINT64_C(1) << i;
    return cache;
}

// Eight bytes of a unit, from one of its fields on.
static uint64_t word_at(const Unit *unit, size_t offset) {
    uint64_t word = 0;
    memcpy(&word, (const char *)unit + offset, sizeof word);
    return word;
}

static_assert(offsetof(Unit, recruit) - offsetof(Unit, status) == 6, "Five fields make one word.");

// A unit's fields are multiplied by odd numbers and added, which is far quicker than to hash each.
// No rule reads which way an enemy marched, or its job.
static inline uint64_t word_of(const Unit *unit, uint64_t pose_hash, bool ours) {
    uint64_t word =
        pose_hash + unit_foes_as_word(unit) * UINT64_C(0xc2b2ae3d27d4eb4f) + unit_has_course(unit);
    if (ours) {
        uint64_t course =
            word_at(unit, offsetof(Unit, course.x)) * UINT64_C(0xd6e8feb86659fd93) +
            (word_at(unit, offsetof(Unit, course.y)) >> 1) * UINT64_C(0x85ebca77c2b2ae63);
        word += course + word_at(unit, offsetof(Unit, job)) * UINT64_C(0x165667b19e3779f9) +
                (uint16_t)unit->job.position * UINT64_C(0x27d4eb2f165667c5);
    }
    // Multiplying by the test avoids a branch that would be mispredicted.
    return word_at(unit, offsetof(Unit, status)) * UINT64_C(0x9e3779b97f4a7c15) +
           (unit->status == UNIT_ON_TABLE) * word;
}

// All that an order could depend on, but for hits and bases; and but for the turn, once it no
// longer brings anything on.
static uint64_t position_key(const Battle *battle, int first) {
    const State *state = battle->state;
    uint64_t words[3 * MAX_UNITS + 2];
    size_t count = 0;
    for (Side side = RED; side < SIDE_COUNT; side++)
        for (size_t end = (size_t)end_unit(battle->scenario, side); count < end; count++)
            words[count] =
                word_of(&state->units[count], battle->sites[count].pose_hash, side == state->side);
    for (UnitId id = 0; battle->scenario->special_count > 0 && id < state->unit_count; id++) {
        const Unit *unit = &state->units[id];
        words[count++] =
            (uint64_t)unit->bound_by << 32 | (uint64_t)unit->returns << 8 | unit->returns_by;
    }
    if (battle->rules->keeps_counts) {
        for (UnitId id = 0; id < state->unit_count; id++)
            words[count++] =
                hash_of_bytes(state->units[id].counters, sizeof state->units[id].counters) +
                state->units[id].actions;
        words[count++] = state_sides_hash(state) + (uint64_t)state->budgets[state->side];
    }
    bool timed = battle->scenario->special_count > 0 || battle->waiting[state->side] > 0;
    words[count++] = (uint64_t)(timed ? state->turn : 0) << 32 | (uint64_t)first << 16 |
                     (uint64_t)state->plans[state->side] << 8 | state->phase;
    return hash_of_bytes(words, count * sizeof *words);
}

Decision *decision_find(DecisionCache *cache, const Battle *battle, int first) {
    uint64_t key = position_key(battle, first);
    // Battles mostly repeat a run of positions, so the entry after the last one is tried first.
    Decision *decision = cache_find_after(&cache->decisions, key, cache->last);
    if (!decision) {
        decision = cache_claim(&cache->decisions, key);
        *decision = (Decision){.reached = (uint8_t)first};
    }
    return cache->last = decision;
}

static bool is_plain(const Order *order) {
    const uint64_t *companions = order->companions.words;
    return order->kind <= ORDER_FACE && order->kind != ORDER_CHOOSE && !order->toward &&
           order->place == NO_PLACE && order->step_count <= 3 &&
           !(companions[1] | companions[2] | companions[3]) &&
           (order->kind == ORDER_MANOEUVRE || !companions[0]);
}

void decision_keep_order(Decision *decision, const Order *order) {
    if (!is_plain(order)) return;
    decision->has_order = true;
    decision->kind = (uint8_t)order->kind;
    decision->unit = order->unit;
    decision->target = order->target;
    decision->job = order->job;
    decision->has_facing = order->has_facing;
    decision->has_entry = order->has_entry;
    decision->gap = order->gap;
    decision->entry = order->entry;
    decision->point = order->point;
    decision->facing = order->facing;
    if (order->kind != ORDER_MANOEUVRE) return;
    decision->companions = order->companions.words[0];
    decision->step_count = (uint8_t)order->step_count;
    for (int i = 0; i < order->step_count; i++) {
        decision->step_kinds[i] = (uint8_t)order->steps[i].kind;
        decision->amounts[i] = order->steps[i].amount;
    }
}

void decision_recall_order(const Decision *decision, Order *order) {
    order_start(order, decision->kind, decision->unit);
    order->target = decision->target;
    order->job = decision->job;
    order->has_facing = decision->has_facing;
    order->has_entry = decision->has_entry;
    order->gap = decision->gap;
    order->entry = decision->entry;
    if (order->kind != ORDER_MANOEUVRE) {
        order->point = decision->point;
        order->facing = decision->facing;
        return;
    }
    order->companions.words[0] = decision->companions;
    for (int i = 0; i < decision->step_count; i++)
        order_add_step(order, decision->step_kinds[i], decision->amounts[i]);
}
