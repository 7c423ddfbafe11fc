#include "engine/procedures/modifiers.h"

#include "engine/procedures/run.h"
#include "rules/reads.h"

// Most modifiers have a fixed amount, and ask only who fights whom, where, and who charged; and the
// same two units fight for turns on end. So what they come to is kept.
enum { ADJUSTMENTS_KEPT = 512 };
enum { KEYED_READS = READS_PLACEMENT | READS_CHARGED | READS_ROLES | READS_ATTACK };

struct ModifierCache {
    // By quantity: how many of its modifiers, from the first, read no more than a key covers.
    int keyed[QUANTITY_COUNT];
    // The same for a dry run, in which nothing changes but the procedure's numbers.
    int keyed_if_dry[QUANTITY_COUNT];
    uint64_t dry_runs;
    Cache adjustments;
};

static bool is_keyed(const Modifier *modifier) {
    return (!modifier->amount || modifier->amount->kind == EXPRESSION_VALUE) &&
           reads_only(condition_reads(modifier->condition), KEYED_READS);
}

static bool reads_numbers(const Modifier *modifier) {
    return (amount_reads(modifier->amount) | condition_reads(modifier->condition)) & READS_NUMBERS;
}

ModifierCache *modifier_cache_new(const Battle *battle, Arena *arena) {
    ModifierCache *cache = ARENA_NEW(arena, ModifierCache, 1);
    cache->adjustments = BATTLE_CACHE(battle, arena, Adjustment, ADJUSTMENTS_KEPT);
    for (int quantity = 0; quantity < QUANTITY_COUNT; quantity++) {
        Modifiers list = battle->rules->modifiers_of[quantity];
        int *keyed = &cache->keyed[quantity];
        while (*keyed < list.count && is_keyed(&list.items[*keyed])) ++*keyed;
        keyed = &cache->keyed_if_dry[quantity];
        while (*keyed < list.count && !reads_numbers(&list.items[*keyed])) ++*keyed;
    }
    return cache;
}

uint64_t dry_run_stamp(const Battle *battle) {
    return hash_add(1, ++battle->modifier_cache->dry_runs);
}

static bool applies(const Scope *scope, const Modifier *modifier) {
    return (modifier->attacks >> scope->attack & 1) && condition_holds(scope, modifier->condition);
}

static bool is_on_table(const Battle *battle, UnitId id) {
    return id != NO_UNIT && unit_of(battle, id)->status == UNIT_ON_TABLE;
}

static uint64_t key_of(const Scope *scope, int quantity, UnitId owner) {
    const Battle *battle = scope->battle;
    uint64_t charged = (uint64_t)(unit_of(battle, scope->actor)->did & DID_CHARGE) << 1 |
                       (unit_of(battle, scope->target)->did & (unsigned)DID_CHARGE);
    uint64_t rest = (uint64_t)(uint16_t)owner << 32 | (uint64_t)quantity << 16 | charged << 8 |
                    (uint64_t)scope->face << 4 | scope->attack << 1 | scope->side;
    return battle->sites[scope->actor].pose_hash - 3 * battle->sites[scope->target].pose_hash +
           rest * UINT64_C(0xc2b2ae3d27d4eb4f);
}

// Returns whether it makes any difference.
static bool include(Adjustment *adjustment, const Scope *scope, const Modifier *modifier) {
    double amount = modifier->amount && modifier->change != CHANGE_SIX
                        ? expression_value(scope, modifier->amount)
                        : 0;
    adjustment->changes |= modifier->change < CHANGE_REROLL;
    switch (modifier->change) {
    case CHANGE_SET:
        adjustment->is_set = true;
        adjustment->set = amount;
        break;
    case CHANGE_ADD: adjustment->added += amount; return amount != 0;
    case CHANGE_HALVE: adjustment->halvings++; break;
    case CHANGE_MULTIPLY:
        adjustment->factor = clamp((adjustment->factor > 0 ? adjustment->factor : 1) * amount,
                                   TOLERANCE, NUMBER_CEILING);
        break;
    case CHANGE_ADD_LAST: adjustment->last += amount; return amount != 0;
    case CHANGE_MOST: {
        int most = (int)clamp(amount, 0, NUMBER_CEILING) + 1;
        adjustment->most = adjustment->most ? fewer(adjustment->most, most) : most;
        break;
    }
    case CHANGE_LEAST:
        adjustment->least = (int)clamp(amount + 1, adjustment->least, NUMBER_CEILING);
        break;
    case CHANGE_REROLL:
        if (modifier->reroll > adjustment->reroll) adjustment->reroll = modifier->reroll;
        if (modifier->reroll == REROLL_ONES)
            adjustment->reroll_up_to = (int)greatest(adjustment->reroll_up_to, greatest(amount, 1));
        break;
    case CHANGE_SIX: adjustment->six = modifier; break;
    case CHANGE_SURE:
        *(amount > 1 ? &adjustment->six_succeeds : &adjustment->one_fails) = true;
        return false;
    case CHANGE_LIMIT:
        *(amount > 0 ? &adjustment->most_added : &adjustment->most_taken) = fabs(amount);
        return false;
    }
    return true;
}

static void include_own(Adjustment *adjustment, const Scope *scope, int quantity, Modifiers own) {
    for (int i = 0; i < own.count; i++)
        if (own.items[i].quantity == quantity) include(adjustment, scope, &own.items[i]);
}

static void include_holding(Adjustment *adjustment, const Scope *outer, Modifiers list,
                            UnitId owner) {
    Scope scope = *outer;
    scope.owner = owner;
    scope.in_modifier = true;
    scope.rolls = false;
    for (const Modifier *modifier = list.items; modifier < list.items + list.count; modifier++)
        if (applies(&scope, modifier) && include(adjustment, &scope, modifier) && scope.run &&
            scope.run->trace)
            trace_modifier(scope.run->trace, modifier);
}

// The adjustment starts blank. A trace names each modifier, so it has them gathered afresh.
static void include_the_rules(Adjustment *adjustment, const Scope *scope, int quantity,
                              UnitId owner) {
    const Battle *battle = scope->battle;
    const ModifierCache *cache = battle->modifier_cache;
    Modifiers list = battle->rules->modifiers_of[quantity];
    bool is_dry = scope->run && scope->run->stamp && cache->keyed[quantity] < list.count;
    int keyed = (is_dry ? cache->keyed_if_dry : cache->keyed)[quantity];
    if (keyed > 0 && is_on_table(battle, scope->actor) && is_on_table(battle, scope->target) &&
        !(scope->run && scope->run->trace)) {
        uint64_t key = key_of(scope, quantity, owner) + (is_dry ? scope->run->stamp : 0);
        const Adjustment *kept = cache_find(&cache->adjustments, key);
        if (kept) {
            *adjustment = *kept;
        } else {
            include_holding(adjustment, scope, (Modifiers){list.items, keyed}, owner);
            *(Adjustment *)cache_claim(&cache->adjustments, key) = *adjustment;
        }
        list = (Modifiers){list.items + keyed, list.count - keyed};
    }
    if (list.count > 0) include_holding(adjustment, scope, list, owner);
}

void adjustment_gather(Adjustment *adjustment, const Scope *scope, int quantity, UnitId owner) {
    include_the_rules(adjustment, scope, quantity, owner);
    if (scope->run && scope->run->weapon)
        include_own(adjustment, scope, quantity, scope->run->weapon->modifiers);
    if (owner != NO_UNIT)
        include_own(adjustment, scope, quantity, type_of(scope->battle, owner)->modifiers);
}

static double multiplied(const Adjustment *adjustment, double number) {
    return least(adjustment->factor > 0 ? number * adjustment->factor : number, NUMBER_CEILING);
}

double added_in_all(const Adjustment *adjustment, double more) {
    return clamp(adjustment->added + more,
                 adjustment->most_taken > 0 ? -adjustment->most_taken : -INFINITY,
                 adjustment->most_added > 0 ? adjustment->most_added : INFINITY);
}

int adjusted(const Adjustment *adjustment, int number) {
    if (!adjustment->changes) return number > 0 ? number : 0;
    double sum = (adjustment->is_set ? adjustment->set : number) + added_in_all(adjustment, 0);
    number = (int)clamp(sum, 0, NUMBER_CEILING);
    for (int i = 0; i < adjustment->halvings; i++) number = (number + 1) / 2;
    number = (int)clamp(multiplied(adjustment, number) + adjustment->last,
                        greatest(adjustment->least - 1, 0), NUMBER_CEILING);
    return adjustment->most ? fewer(number, adjustment->most - 1) : number;
}

Length adjusted_length(const Adjustment *adjustment, Length length) {
    length =
        greatest((adjustment->is_set ? adjustment->set : length) + added_in_all(adjustment, 0), 0);
    for (int i = 0; i < adjustment->halvings; i++) length /= 2;
    return least(multiplied(adjustment, length), MAX_LENGTH_MM);
}

int face_needed(const Adjustment *adjustment, int needed) {
    int face = 1 + adjustment->one_fails;
    int highest = adjustment->six_succeeds ? 6 : NO_FACE_WILL_DO;
    if (!adjustment->changes) return needed < face ? face : fewer(needed, highest);
    while (face < highest && adjusted(adjustment, face) < needed) face++;
    return face;
}

static uint64_t hash_adjustments(uint64_t hash, const Scope *scope) {
    const Rules *rules = scope->battle->rules;
    for (int i = 0; i < rules->modified_count; i++)
        for (int whose = 0; whose < 2; whose++) {
            Adjustment own = {0};
            include_the_rules(&own, scope, rules->modified[i],
                              whose ? scope->target : scope->actor);
            const double parts[] = {own.is_set ? own.set + 1 : 0,
                                    own.added,
                                    own.factor,
                                    own.most_added,
                                    own.most_taken,
                                    own.last,
                                    own.most + (double)NUMBER_CEILING * own.least,
                                    32.0 * (own.halvings + MAX_RULES * own.reroll_up_to) +
                                        16 * own.one_fails + 8 * own.six_succeeds + (int)own.reroll,
                                    (double)(uintptr_t)own.six};
            hash = hash_add(hash + (uint64_t)(2 * i + whose), hash_of_bytes(parts, sizeof parts));
        }
    return hash;
}

uint64_t modifiers_hash(uint64_t hash, const Scope *scope) {
    if (!scope->battle->rules->modifiers_read_weapons) return hash_adjustments(hash, scope);
    const UnitType *type = type_of(scope->battle, scope->actor);
    Run run;
    run_start(&run, scope->battle, scope->actor, scope->target);
    Scope armed = *scope;
    armed.run = &run;
    for (int i = 0; i < type->weapon_count; i++) {
        run.values = type->weapons[i].values;
        hash = hash_adjustments(hash, &armed);
    }
    return hash;
}
