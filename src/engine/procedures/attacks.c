#include "engine/procedures/attacks.h"

#include "engine/procedures/exact.h"
#include "engine/procedures/losses.h"
#include "engine/procedures/modifiers.h"
#include "table/attacks/melee_allocation.h"
#include "table/attacks/missiles.h"

// The parts of the serial number of an attack's dice. rolls.c has the lower ones.
enum { SERIAL_WEAPON = 1 << 18, SERIAL_ATTACK = 1 << 22 };

static const RuleStep *start_weapon(Run *run, const Battle *battle, const Attack *attack,
                                    int index) {
    const UnitType *type = type_of(battle, attack->attacker);
    const Procedure *procedure = battle->rules->attacks[attack->kind];
    run_start(run, battle, attack->attacker, attack->target);
    run->scope.attack = attack->kind;
    run->scope.face = attack->face;
    run->knows_attack = true;
    run->name = procedure->name;
    run->attack = attack;
    run->weapon = &type->weapons[index];
    run->values = run->weapon->values;
    run->attackers = attack->models[index];
    run->with_champion = attack->with_champion && index == first_melee_weapon(type);
    run->serial = (uint32_t)attack->number * SERIAL_ATTACK +
                  (run->weapon->name ? (uint32_t)index * SERIAL_WEAPON : 0);
    return procedure->steps;
}

int attack_describe(const Battle *battle, const Attack *attack, int weapon, Trace *trace) {
    Run run;
    const RuleStep *steps = start_weapon(&run, battle, attack, weapon);
    trace_attach(&run, trace);
    run_steps(&run, steps);
    return run.first_pool;
}

static Distribution weapon_odds(const Battle *battle, const Attack *attack, int index, double *work,
                                WeaponMeans *means, Arena *arena) {
    double *chances = NULL;
    int count = 0;
    *ARENA_PUSH(arena, chances, count) = 0;
    Paths paths;
    paths_open(&paths, *work);
    uint64_t stamp = dry_run_stamp(battle);
    Bookmark bookmark;
    bookmark.depth = 0;
    Run run;
    do {
        paths_begin(&paths);
        if (!follow_from_bookmark(&run, &bookmark)) {
            const RuleStep *steps = start_weapon(&run, battle, attack, index);
            run.paths = &paths;
            run.stamp = stamp;
            run.bookmark = &bookmark;
            run_steps(&run, steps);
        }
        while (count <= run.hits) *ARENA_PUSH(arena, chances, count) = 0;
        chances[run.hits] += paths.chance;
        means->dice += paths.chance * greatest(run.first_pool, 0);
        means->hits += paths.chance * run.hits;
    } while (paths_next(&paths));
    count_operations(battle, OPERATION_SUM, (int)(*work - greatest(paths.work_left, 0)));
    *work = paths.work_left;
    return (Distribution){chances, count};
}

Distribution attack_odds(const Battle *battle, const Attack *attack, double work,
                         WeaponMeans *means, Arena *arena) {
    Distribution hits = distribution_surely(0, arena);
    for (int i = 0; i < type_of(battle, attack->attacker)->weapon_count; i++) {
        if (attack->models[i] == 0) continue;
        Distribution own =
            weapon_odds(battle, attack, i, &work, means ? &means[i] : &(WeaponMeans){0}, arena);
        work -= (double)hits.count * own.count;
        if (work < 0) return (Distribution){0};
        hits = distribution_of_sum(own, hits, arena);
    }
    return hits;
}

// An attack that does nothing but score hits is followed as one roll, whatever its weapons.
static int follow_attack(Battle *battle, const Attack *attack) {
    Arena scratch = {0};
    Distribution hits = {0};
    if (paths_need_results(battle->paths))
        hits = attack_odds(battle, attack, battle->paths->work_left, NULL, &scratch);
    int most = unit_strength(battle, attack->target);
    if (hits.chances && hits.count > most + 1 && most >= 0 &&
        !rules_wait_for(battle->rules, WHEN_HIT)) {
        double *capped = arena_copy(&scratch, hits.chances, (size_t)most + 1, sizeof *capped);
        for (int i = most + 1; i < hits.count; i++) capped[most] += hits.chances[i];
        hits = (Distribution){capped, most + 1};
    }
    int result = paths_follow(battle->paths, hits);
    arena_free(&scratch);
    return result;
}

static void add_due(Battle *battle, const Attack *attack, int hits) {
    UnitId id = attack->target;
    Unit *target = unit_of(battle, id);
    if (!battle->causes_due[id]) battle->struck.ids[battle->struck.count++] = id;
    battle->causes_due[id] |= 1U << ATTACK_KIND_COUNT;
    if (!attack->at_champion) {
        battle->hits_due[id] = fewer(battle->hits_due[id] + hits, MOST_HITS);
        if (hits > 0) battle->causes_due[id] |= (uint8_t)(1U << attack->kind);
        return;
    }
    int a_model = type_of(battle, id)->hits_a_base;
    target->champion_hits = (int16_t)fewer(target->champion_hits + hits, a_model);
    if (target->champion_hits == a_model) target->causes |= (uint8_t)(1U << attack->kind);
}

static int roll_weapon(Battle *battle, const Attack *attack, int index, int *die) {
    Run run;
    Trace trace;
    const RuleStep *steps = start_weapon(&run, battle, attack, index);
    run.battle = battle;
    run.paths = battle->paths;
    trace_start(&run, &trace);
    run_steps(&run, steps);
    *die = run.numbers[NUMBER_DIE];
    return run.hits;
}

void attack_roll(Battle *battle, const Attack *attack) {
    bool as_one =
        battle->paths && battle->rules->attacks[attack->kind]->is_pure && !battle->rules->reads_die;
    int die = 0;
    int weapons = as_one ? 1 : type_of(battle, attack->attacker)->weapon_count;
    int all = -1;
    for (int i = 0; i < weapons; i++) {
        if (!as_one &&
            (attack->models[i] == 0 || !units_stand(battle, attack->attacker, attack->target)))
            continue;
        int hits = as_one ? follow_attack(battle, attack) : roll_weapon(battle, attack, i, &die);
        add_due(battle, attack, hits);
        all = fewer((all < 0 ? 0 : all) + hits, MOST_HITS);
    }
    if (all < 0) return;
    Occurrence made = {WHEN_ATTACKS,       attack->attacker,     attack->target, all,
                       1U << attack->kind, .face = attack->face, .die = die};
    battle_note(battle, made);
    made.occasion = WHEN_ATTACKED;
    made.unit = attack->target;
    made.other = attack->attacker;
    battle_note(battle, made);
    int left = unit_strength(battle, attack->target) - battle->hits_due[attack->target];
    bool fells =
        left <= 0 && (left + all > 0 || unit_of(battle, attack->target)->status != UNIT_ON_TABLE);
    if (attack->kind != ATTACK_MELEE && fells)
        battle_note(battle, (Occurrence){WHEN_ELIMINATES, attack->attacker, attack->target,
                                         .detail = made.detail});
    if (all > 0)
        hits_note(battle, attack->attacker, attack->target, attack->kind, attack->face, all);
}

void hits_note(Battle *battle, UnitId by, UnitId unit, AttackKind kind, Face face, int hits) {
    battle_note(battle, (Occurrence){WHEN_HIT, unit, by, hits, 1U << kind, .face = face});
    if (!(battle->rules->facts_read & RECENT_HITS)) return;
    battle->has_phase_records = true;
    Unit *target = unit_of(battle, unit);
    target->hits_this_turn = fewer(target->hits_this_turn + hits, MOST_HITS);
    target->hits_this_phase = fewer(target->hits_this_phase + hits, MOST_HITS);
    if (by != NO_UNIT && kind != ATTACK_KIND_COUNT)
        unit_of(battle, by)->inflicted = fewer(unit_of(battle, by)->inflicted + hits, MOST_HITS);
}

// Among models, only hits that slay one count as a cause.
void hits_mark(Battle *battle, UnitId id, int hits, unsigned causes) {
    Unit *unit = unit_of(battle, id);
    int a_base = type_of(battle, id)->hits_a_base;
    if (unit->formation == FORMATION_BLOCK || unit->hits % a_base + hits >= a_base)
        unit->causes |= (uint8_t)(causes & ((1U << ATTACK_KIND_COUNT) - 1));
    unit->hits = fewer(unit->hits + hits, MOST_HITS);
}

void attacks_land(Battle *battle) {
    UnitList struck = battle->struck;
    for (int i = 0; i < struck.count; i++) {
        UnitId id = struck.ids[i];
        hits_mark(battle, id, battle->hits_due[id], battle->causes_due[id]);
        battle->hits_due[id] = battle->causes_due[id] = 0;
    }
    for (int i = 0; i < struck.count && battle->rules->removes_at_once; i++)
        remove_slain(battle, struck.ids[i]);
    battle->struck.count = 0;
}

Attack attack_at_best(const Battle *battle, UnitId attacker, UnitId target, AttackKind kind) {
    const Unit *enemy = unit_of(battle, target);
    Face face = unit_face_against(enemy, attacker);
    if (face == FACE_COUNT) face = box_face_toward(&enemy->box, box_of(battle, attacker)->centre);
    if (unit_of(battle, attacker)->formation == FORMATION_BLOCK)
        return attack_in_full(battle, attacker, target, kind, face);
    return kind == ATTACK_SHOOTING ? missiles_at_best(battle, attacker, target)
                                   : melee_allocate_at_best(battle, attacker, target, face);
}

void commit_shot(Battle *battle, const Order *order) {
    const int *phase_at = battle->rules->phase_at;
    Unit *unit = unit_of(battle, order->unit);
    unit->job = order->job;
    Attack attack = is_block(battle, order->unit)
                        ? attack_by_shot(battle, order->unit, order->target)
                        : missiles_loose(battle, order->unit, order->target, order->count);
    attack_roll(battle, &attack);
    attacks_land(battle);
    unit->did |= DID_SHOOT | (phase_at[PHASE_SHOOT] > phase_at[PHASE_MOVE] ? DID_ORDER : 0);
    // What was found of moves before a shot may no longer hold after it.
    battle->layout += phase_at[PHASE_SHOOT] < phase_at[PHASE_MOVE];
}
