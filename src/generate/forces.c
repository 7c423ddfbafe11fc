#include "generate/forces.h"

#include "language/troops.h"

// With fewer, no part of an army could come on later than the rest.
enum { FEWEST_UNITS = 2 };

int forces_cost(const Forces *forces, const Recruit *recruit) {
    if (!forces->by_points) return 1;
    const Rules *rules = forces->rules;
    return rules->types[recruit->type].values[rules->points].roll.bonus *
           recruit_bases(rules, recruit);
}

static bool is_leader(const Forces *forces, const Recruit *recruit) {
    const UnitType *type = &forces->rules->types[recruit->type];
    return recruit->name || type->hero || type->symbol == SYMBOL_HERO;
}

static void enlist(const Forces *forces, Muster *muster, Recruit recruit) {
    muster->recruits[muster->count++] = recruit;
    muster->cost += forces_cost(forces, &recruit);
}

static void shuffle(int *order, int count, Random *random) {
    for (int i = 0; i < count; i++) {
        int other = random_below(random, i + 1);
        order[i] = other < i ? order[other] : i;
        order[other] = i;
    }
}

// A row of the table for that size or, failing that, a part of a larger row or several smaller
// ones.
static void roll_on_tables(const Forces *forces, int size, Random *random, Muster *muster) {
    while (muster->count < size) {
        const ArmyTable *table = NULL;
        for (int i = 1; i <= MAX_UNITS_A_SIDE && (!table || table->size < size - muster->count);
             i++)
            if (forces->tables[i].size) table = &forces->tables[i];
        const TypeId *row = table->types[random_below(random, ARMY_ROLLS)];
        int order[MAX_UNITS_A_SIDE];
        shuffle(order, table->size, random);
        for (int i = 0; i < table->size && muster->count < size; i++)
            enlist(forces, muster, (Recruit){.type = row[order[i]]});
    }
}

// A leader comes first, and then whatever can be afforded. `taken` marks what cannot be had again.
static void draw_from_pool(const Forces *forces, const Troops *pool, double strength, int most,
                           bool *taken, Random *random, Muster *muster) {
    int order[MAX_UNITS_A_SIDE];
    for (int pass = 0, before = -1; pass < 2 || muster->count > before; pass++) {
        before = muster->count;
        shuffle(order, pool->count, random);
        for (int i = 0; i < pool->count && muster->count < (pass == 0 ? 1 : most); i++) {
            const Recruit *recruit = &pool->recruits[order[i]];
            bool leads = is_leader(forces, recruit);
            bool is_dear = muster->cost + forces_cost(forces, recruit) > strength;
            // Passing some over is what makes one army differ from the next.
            bool is_passed = pass == 1 && pool->use == POOL_SAMPLE && random_chance(random, 0.25);
            if (taken[order[i]] || (pass == 0 && !leads) || is_passed ||
                (is_dear && (forces->is_capped || muster->count >= FEWEST_UNITS)))
                continue;
            taken[order[i]] = leads || pool->use == POOL_OWNED;
            enlist(forces, muster, *recruit);
            // A sample's own general has no business in another battle.
            if (pool->use == POOL_SAMPLE && !forces->rules->types[recruit->type].hero)
                muster->recruits[muster->count - 1].name = NULL;
        }
        if (pass == 1) before = -1;
    }
}

void forces_muster(const Forces *forces, Draw draw, const double *shares, Muster *musters) {
    bool taken[MAX_UNITS_A_SIDE] = {0};
    for (Side side = RED; side < SIDE_COUNT; side++) {
        const Troops *pool = &forces->pools[side];
        if (draw.only_sample != NO_SIDE && pool->use == POOL_SAMPLE &&
            forces->pools[draw.only_sample].use == POOL_SAMPLE)
            pool = &forces->pools[draw.only_sample];
        Muster *muster = &musters[side];
        muster->count = muster->cost = 0;
        Random random = {draw.seeds[side]};
        double strength = floor(
            forces->usual * (forces->is_capped ? least(shares[side], 1) : shares[side]) + 0.5);
        if (!forces->by_points) strength = clamp(strength, FEWEST_UNITS, MAX_UNITS_A_SIDE);
        if (!forces->shares_pool) memset(taken, 0, sizeof taken);
        int most =
            forces->shares_pool && side == RED ? pool->count - FEWEST_UNITS : MAX_UNITS_A_SIDE;
        if (pool->use == POOL_FIXED)
            for (int i = 0; i < pool->count; i++) enlist(forces, muster, pool->recruits[i]);
        else if (pool->use == POOL_SAMPLE && forces->tables)
            roll_on_tables(forces, (int)strength, &random, muster);
        else
            draw_from_pool(forces, pool, strength, most, taken, &random, muster);
    }
}

static bool are_alike(const Recruit *one, const Recruit *other) {
    return one->type == other->type && one->name == other->name && one->models == other->models &&
           one->files == other->files && one->ranked == other->ranked;
}

// In the order of the rules' types. Semicolons part units that have commas of their own.
void muster_write(Text *text, const Rules *rules, const Muster *muster) {
    Text list = {0};
    for (TypeId type = 0; type < rules->type_count; type++)
        for (int i = 0; i < muster->count; i++) {
            int earlier = 0, count = 0;
            for (int other = 0; muster->recruits[i].type == type && other < muster->count; other++)
                *(other < i ? &earlier : &count) +=
                    are_alike(&muster->recruits[i], &muster->recruits[other]);
            if (earlier > 0 || count == 0) continue;
            text_add(&list, list.length ? "\n" : "");
            recruits_write(&list, rules, &muster->recruits[i], count);
        }
    const char *parting = strchr(text_string(&list), ',') ? "; " : ", ";
    for (const char *at = text_string(&list); *at; at++)
        if (*at == '\n')
            text_add(text, parting);
        else
            text_add_char(text, *at);
    text_free(&list);
}
