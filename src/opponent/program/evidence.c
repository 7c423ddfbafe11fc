#include "opponent/program/evidence.h"

#include "base/number.h"
#include "engine/procedures/forecast.h"
#include "table/footprints/models.h"
#include "table/footprints/where.h"

Text *evidence_next(Evidence *evidence) {
    if (evidence->count++ > 0) text_add(evidence->text, ", and ");
    return evidence->text;
}

static Text *say(Evidence *evidence, const Battle *battle, UnitId unit, const char *words) {
    Text *text = evidence_next(evidence);
    unit_write_id(text, battle->scenario, unit);
    text_format(text, " %s", words);
    return text;
}

static void write_amount(Text *text, int amount, const char *thing) {
    text_format(text, "%d %s%s", amount, thing, amount == 1 ? "" : "s");
}

static void tell_whereabouts(Evidence *evidence, const Battle *battle, const Trait *trait,
                             UnitId unit) {
    const Scenario *scenario = battle->scenario;
    PlaceId place = where_closest(scenario, &trait->where, box_of(battle, unit)->centre);
    bool near = trait->kind == TRAIT_NEAR_PLACE;
    Text *text = say(evidence, battle, unit,
                     near                      ? "is within "
                     : trait->kind == TRAIT_ON ? "is on "
                                               : "is partly on ");
    if (near) {
        length_write(text, trait->distance, scenario->measure);
        text_add(text, " of ");
    }
    text_add(text, scenario->places[place].shown_name);
}

static void write_forecast(Text *text, const Trait *trait, Forecast forecast) {
    if (trait->kind == TRAIT_BEATEN) {
        text_format(text, "%d%% of the time", (int)(100 * forecast.chance + 0.5));
        return;
    }
    text_add(text, "in about ");
    number_write(text, forecast.turns, 1);
    text_add(text, " turns");
}

static void note_forecast(Evidence *evidence, const Battle *battle, const Trait *trait, UnitId one,
                          UnitId two) {
    text_add(evidence->text, " (");
    write_forecast(
        evidence->text, trait,
        forecast_melee(battle, trait->reversed ? one : two, trait->reversed ? two : one));
    text_add(evidence->text, ")");
}

static void tell_relation(Evidence *evidence, const Battle *battle, const Trait *trait, UnitId one,
                          UnitId two) {
    static const char *const WORDS[] = {
        [TRAIT_UPHILL] = "is uphill of ",           [TRAIT_NEAR_UNIT] = "is ",
        [TRAIT_STRONGER] = "is stronger than ",     [TRAIT_IN_ARC] = "is opposite that face of ",
        [TRAIT_ALIGNED] = "faces the same way as ", [TRAIT_SEEN] = "is in sight of ",
        [TRAIT_CLOSEST] = "is the closest to ",     [TRAIT_IN_THE_WAY] = "is in the way of ",
        [TRAIT_FIGHTING] = "is in melee with ",     [TRAIT_IN_RANGE] = "is in range of ",
        [TRAIT_REACHABLE] = "could charge ",        [TRAIT_OPEN] = "could charge the flank of ",
        [TRAIT_CHANCE] = "has a chance to charge ", [TRAIT_FLANKED] = "is on the flank of "};
    UnitId unit = trait->reversed ? two : one;
    UnitId other = trait->reversed ? one : two;
    if (trait->kind >= TRAIT_BEATEN) {
        unit_write_id(say(evidence, battle, other, "would beat "), battle->scenario, unit);
        text_add(evidence->text, " ");
        write_forecast(evidence->text, trait, forecast_melee(battle, other, unit));
        return;
    }
    bool by_other = trait->kind >= TRAIT_REACHABLE;
    Text *text = say(evidence, battle, by_other ? other : unit, WORDS[trait->kind]);
    if (trait->kind == TRAIT_NEAR_UNIT) {
        length_write(text, units_distance(battle, unit, other), battle->scenario->measure);
        text_add(text, " from ");
    }
    unit_write_id(text, battle->scenario, by_other ? unit : other);
}

// Odds are worth telling even where the point is that they are bad.
static UnitId other_in_question(const Scope *scope, const Trait *trait, UnitId unit) {
    if (!trait->negated) return related_unit(scope, trait, unit);
    if (trait->kind != TRAIT_BEATEN) return NO_UNIT;
    Trait any_odds = *trait;
    any_odds.comparison = AT_LEAST;
    any_odds.share = 0;
    return related_unit(scope, &any_odds, unit);
}

static void tell_condition_of(Evidence *evidence, const Battle *battle, const Trait *trait,
                              UnitId id) {
    const Unit *unit = unit_of(battle, id);
    switch (trait->kind) {
    case TRAIT_HITS: write_amount(say(evidence, battle, id, "has "), unit->hits, "hit"); break;
    case TRAIT_HITS_LEFT:
    case TRAIT_STRENGTH:
        write_amount(say(evidence, battle, id, "has "), unit_stamina(battle, id), "hit");
        text_add(evidence->text, " left");
        break;
    case TRAIT_BASES:
        write_amount(say(evidence, battle, id, "has "), unit->bases,
                     unit->formation == FORMATION_BLOCK ? "base" : "model");
        break;
    case TRAIT_IN_MELEE:
    case TRAIT_PINNED: say(evidence, battle, id, "is in melee"); break;
    case TRAIT_BESET: say(evidence, battle, id, "is attacked in the flank"); break;
    default: break;
    }
}

void evidence_of_unit(Evidence *evidence, const Scope *scope, const Filter *filter, UnitId unit,
                      bool fully) {
    const Battle *battle = scope->battle;
    for (int i = 0; i < filter->trait_count; i++) {
        const Trait *trait = &filter->traits[i];
        if (trait->kind == TRAIT_PROVISO) {
            Scope own = scope_for_proviso(scope, unit);
            evidence_of_condition(evidence, &own, trait->proviso);
        } else if (is_relation(trait->kind)) {
            UnitId other = other_in_question(scope, trait, unit);
            if (other == NO_UNIT) continue;
            bool of_odds = trait->kind >= TRAIT_BEATEN;
            if (fully || (of_odds && trait->negated))
                tell_relation(evidence, battle, trait, unit, other);
            else if (of_odds)
                note_forecast(evidence, battle, trait, unit, other);
        } else if (!trait->negated && fully) {
            if (trait->kind <= TRAIT_NEAR_PLACE) tell_whereabouts(evidence, battle, trait, unit);
            tell_condition_of(evidence, battle, trait, unit);
        }
    }
}

static void tell_match(Evidence *evidence, const Scope *scope, const Condition *condition) {
    const Battle *battle = scope->battle;
    Match match = scope->match;
    if (condition != scope->subject && !condition_matches(scope, condition, &match, 1)) return;
    if (condition->kind == CONDITION_SOME_UNIT) {
        if (match.unit != NO_UNIT)
            evidence_of_unit(evidence, scope, &condition->units, match.unit, true);
        return;
    }
    if (match.position == NO_PLACE || condition->kind == CONDITION_EACH_PLACE) return;
    bool reach = condition->kind == CONDITION_CAN_REACH && match.unit != NO_UNIT;
    Text *text =
        reach ? say(evidence, battle, match.unit, "could reach ") : evidence_next(evidence);
    const Place *place = &battle->scenario->places[match.position];
    text_format(text, "%s%s %s", place->role == PLACE_CELL ? "a position on " : "",
                place->shown_name, reach ? "next move" : "is empty");
}

static bool is_secret(const Condition *condition) {
    return condition->kind == CONDITION_PLAN ||
           (condition->kind == CONDITION_NOT && is_secret(condition->parts));
}

static void tell_parts(Evidence *evidence, const Scope *scope, const Condition *condition) {
    for (int i = 0; i < condition->part_count; i++) {
        if (!condition_holds(scope, &condition->parts[i])) continue;
        evidence_of_condition(evidence, scope, &condition->parts[i]);
        if (condition->kind == CONDITION_ANY) return;
    }
}

void evidence_of_condition(Evidence *evidence, const Scope *scope, const Condition *condition) {
    const Battle *battle = scope->battle;
    if (!condition || is_secret(condition)) return;
    if (condition->kind == CONDITION_ALL || condition->kind == CONDITION_ANY) {
        tell_parts(evidence, scope, condition);
    } else if (condition_has_matches(condition)) {
        tell_match(evidence, scope, condition);
    } else if (condition->kind == CONDITION_ROLE) {
        UnitId unit = condition->role == ROLE_MATCH ? scope->match.unit : scope->actor;
        if (unit != NO_UNIT) evidence_of_unit(evidence, scope, &condition->units, unit, true);
    } else if (condition->kind == CONDITION_DIE) {
        Text *text = condition->role == ROLE_ACTOR ? say(evidence, battle, scope->actor, "")
                                                   : evidence_next(evidence);
        text_format(text, "%srolled %d", condition->role == ROLE_ACTOR ? "" : "the army ",
                    reaction_roll(scope, condition));
    } else if (condition->kind == CONDITION_TURN) {
        text_format(evidence_next(evidence), "it is turn %d", battle->state->turn);
    } else if (condition->kind == CONDITION_TURNS_LEFT) {
        int left = turns_left(battle);
        write_amount(evidence_next(evidence), left, "turn");
        text_add(evidence->text, left == 1 ? " is left" : " are left");
    } else if (condition->text) {
        text_add(evidence_next(evidence), condition->text);
    }
}
