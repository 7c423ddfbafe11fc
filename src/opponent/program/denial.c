#include "opponent/program/denial.h"

#include "engine/orders/preview.h"
#include "language/conditions/writer.h"
#include "table/footprints/models.h"
#include "table/footprints/where.h"

#include <math.h>

// A writer that calls the scope's units by their names.
typedef struct {
    Writer writer;
    Text actor, match;
} Namer;

static const Writer *namer_open(Namer *namer, Text *text, const Scope *scope,
                                const Program *program) {
    const Scenario *scenario = scope->battle->scenario;
    *namer = (Namer){.writer = writer_of(text, scenario->rules->book, program)};
    namer->writer.scale = 1;
    unit_write_id(&namer->actor, scenario, scope->actor);
    namer->writer.actor = text_string(&namer->actor);
    if (scope->match.unit != NO_UNIT) {
        unit_write_id(&namer->match, scenario, scope->match.unit);
        namer->writer.match = text_string(&namer->match);
    }
    return &namer->writer;
}

static void namer_close(Namer *namer) {
    text_free(&namer->actor);
    text_free(&namer->match);
}

bool deny_attack(Evidence *evidence, const Battle *battle, OrderKind kind, UnitId unit,
                 UnitId target) {
    Order order;
    order_start(&order, kind, unit);
    order.target = target;
    Refusal refusal = battle_preview(battle, &order).refusal;
    if (refusal.kind == REFUSED_NOTHING) return false;
    Text *text = evidence_next(evidence);
    refusal_write(text, battle, &order, &refusal);
    if (text->characters[text->length - 1] == '.') text_truncate(text, text->length - 1);
    return true;
}

static UnitId closest_of(const Scope *scope, const Filter *filter, UnitId from) {
    UnitList units = units_meant(scope, filter->whose);
    UnitId closest = NO_UNIT;
    Length best = INFINITY;
    for (int i = 0; i < units.count; i++) {
        if (units.ids[i] == from || !unit_fits(scope, filter, units.ids[i])) continue;
        Length distance = units_distance(scope->battle, from, units.ids[i]);
        if (distance >= best) continue;
        best = distance;
        closest = units.ids[i];
    }
    return closest;
}

// The figure that a trait asks about, in brackets.
static void note_figure(Text *text, const Scope *scope, const Trait *trait, UnitId id,
                        UnitId other) {
    const Battle *battle = scope->battle;
    if (trait->kind == TRAIT_HITS) text_format(text, " (it has %d)", unit_of(battle, id)->hits);
    if (trait->kind == TRAIT_BASES) text_format(text, " (it has %d)", unit_of(battle, id)->bases);
    if (trait->kind == TRAIT_HITS_LEFT || trait->kind == TRAIT_STRENGTH)
        text_format(text, " (hits left: %d)", unit_strength(battle, id));
    if (other == NO_UNIT || other == id || trait->kind != TRAIT_NEAR_UNIT) return;
    text_add(text, " (");
    unit_write_id(text, battle->scenario, other == scope->actor ? id : other);
    text_add(text, " is ");
    length_write(text, units_distance(battle, id, other), battle->scenario->measure);
    text_add(text, " away)");
}

static void deny_trait(Evidence *evidence, const Scope *scope, const Program *program,
                       const Trait *trait, UnitId unit) {
    const Battle *battle = scope->battle;
    UnitId other = !is_relation(trait->kind) || unit_of(battle, unit)->status != UNIT_ON_TABLE
                       ? NO_UNIT
                   : trait->others        ? closest_of(scope, trait->others, unit)
                   : unit == scope->actor ? scope->match.unit
                                          : scope->actor;
    UnitId attacker = trait->reversed ? unit : other;
    bool attacks = trait->kind == TRAIT_IN_RANGE || trait->kind == TRAIT_REACHABLE;
    if (attacks && !trait->negated && !trait->others && other != NO_UNIT &&
        attacker == scope->actor &&
        deny_attack(evidence, battle, trait->kind == TRAIT_IN_RANGE ? ORDER_SHOOT : ORDER_CHARGE,
                    attacker, trait->reversed ? other : unit))
        return;
    Namer namer;
    const Writer *writer = namer_open(&namer, evidence_next(evidence), scope, program);
    Trait opposite = *trait;
    opposite.negated ^= true;
    unit_write_id(writer->text, battle->scenario, unit);
    text_add(writer->text, " ");
    write_predicate(writer, &opposite, unit == scope->actor ? writer->match : writer->actor);
    note_figure(writer->text, scope, trait, unit, other);
    namer_close(&namer);
}

void deny_unit(Evidence *evidence, const Scope *scope, const Program *program, const Filter *filter,
               UnitId unit) {
    const Trait *trait = NULL;
    for (int i = 0; !trait && i < filter->trait_count; i++)
        if (!unit_has_trait(scope, &filter->traits[i], unit)) trait = &filter->traits[i];
    if (!trait || !bits_has(&filter->types, (unsigned)unit_of(scope->battle, unit)->type)) {
        unit_write_id(evidence_next(evidence), scope->battle->scenario, unit);
        text_format(evidence->text, " is %s", type_of(scope->battle, unit)->name);
    } else if (trait->kind == TRAIT_PROVISO) {
        Scope own = scope_for_proviso(scope, unit);
        deny_condition(evidence, &own, program, trait->proviso);
    } else {
        deny_trait(evidence, scope, program, trait, unit);
    }
}

// The unit that fits most of a description, and of those the closest to the actor.
static UnitId nearest_miss(const Scope *scope, const Filter *filter) {
    if (unit_of(scope->battle, scope->actor)->status != UNIT_ON_TABLE) return NO_UNIT;
    Filter looser = *filter;
    UnitId unit = NO_UNIT;
    while (unit == NO_UNIT && looser.trait_count-- > 0)
        unit = closest_of(scope, &looser, scope->actor);
    return unit;
}

// Of `no enemy is within 6" of Red1`, how near the closest is.
static void note_nearest_miss(Text *text, const Scope *scope, const Filter *filter) {
    UnitId unit = nearest_miss(scope, filter);
    const Trait *last = unit == NO_UNIT ? NULL : &filter->traits[filter->trait_count - 1];
    if (last && last->kind == TRAIT_NEAR_UNIT && !last->others)
        note_figure(text, scope, last, unit, scope->actor);
}

void deny_all_units(Evidence *evidence, const Scope *scope, const Program *program,
                    const Filter *filter) {
    UnitId unit = nearest_miss(scope, filter);
    Text *text = evidence_next(evidence);
    if (unit != NO_UNIT) {
        text_add(text, "no target will do. ");
        deny_unit(&(Evidence){text, 0}, scope, program, filter, unit);
        return;
    }
    Namer namer;
    text_add(text, "there is no ");
    const Writer *writer = namer_open(&namer, text, scope, program);
    write_units(writer, filter, false, writer->actor);
    namer_close(&namer);
}

void deny_condition(Evidence *evidence, const Scope *scope, const Program *program,
                    const Condition *condition) {
    ConditionKind kind = condition->kind;
    int before = evidence->count;
    if (kind == CONDITION_ALL || kind == CONDITION_ANY) {
        for (int i = 0; i < condition->part_count; i++) {
            if (condition_holds(scope, &condition->parts[i])) continue;
            deny_condition(evidence, scope, program, &condition->parts[i]);
            if (kind == CONDITION_ALL) return;
        }
    } else if (kind == CONDITION_NOT) {
        evidence_of_condition(evidence, scope, condition->parts);
    } else if (kind == CONDITION_TURN || kind == CONDITION_TURNS_LEFT || kind == CONDITION_DIE) {
        evidence_of_condition(evidence, scope, condition);
    } else if (kind == CONDITION_ROLE && unit_in_role(scope, condition->role) != NO_UNIT) {
        deny_unit(evidence, scope, program, &condition->units,
                  unit_in_role(scope, condition->role));
    }
    if (evidence->count > before) return;
    Namer namer;
    Text *text = evidence_next(evidence);
    write_condition(namer_open(&namer, text, scope, program), condition, true);
    namer_close(&namer);
    if (kind == CONDITION_COUNT)
        text_format(text, " (the count is %d)", condition_count(scope, condition));
    if (kind == CONDITION_SOME_UNIT) note_nearest_miss(text, scope, &condition->units);
}
