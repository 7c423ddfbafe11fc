#include "opponent/general/appraisal.h"

#include "engine/procedures/evaluate.h"
#include "table/footprints/where.h"

// What the whole score and all the objectives are worth, in armies.
#define SCORE_WORTH 0.2
#define GROUND_WORTH 0.3

// A unit counts for so much of its worth as long as it stands, however worn.
#define STANDING_SHARE 0.3

// Against so much presence at an objective, the first unit to come near it gains only a part.
#define EMPTY_GROUND 0.5

enum { MOST_OBJECTIVES = 8 };

static double worth_of(const Battle *battle, const Doctrines *doctrines, UnitId id) {
    int points = battle->rules->points;
    if (doctrines->counts_models) return unit_full_bases(battle, id);
    if (points < 0) return 1;
    return greatest(unit_full_bases(battle, id) * type_of(battle, id)->values[points].roll.bonus,
                    1);
}

static double army_left(const Battle *battle, const Doctrines *doctrines, Side side) {
    double left = 0;
    double all = 0;
    double standing = doctrines->counts_models ? 0 : STANDING_SHARE;
    UnitId end = end_unit(battle->scenario, side);
    for (UnitId id = first_unit(battle->scenario, side); id < end; id++) {
        double worth = worth_of(battle, doctrines, id);
        all += worth;
        if (unit_of(battle, id)->status == UNIT_ELIMINATED) continue;
        double full = unit_full_bases(battle, id) * type_of(battle, id)->hits_a_base;
        left += worth * (standing + (1 - standing) * clamp(unit_strength(battle, id) / full, 0, 1));
    }
    return left / greatest(all, 1);
}

// From -1 to 1, by the two numbers that a rule of victory compares.
static double lead_on_score(const Battle *battle, const VictoryRule *rule, Side side) {
    if (!rule) return 0;
    Scope scope = scope_of(battle, rule->side == NO_SIDE ? side : rule->side);
    double left = expression_value(&scope, rule->condition->left);
    double right = expression_value(&scope, rule->condition->right);
    bool wants_more = (rule->condition->comparison > EXACTLY) != rule->loses;
    double lead = (left - right) / (fabs(left) + fabs(right) + 1);
    return wants_more == (scope.side == side) ? lead : -lead;
}

// From -1 to 1. A unit that is there counts in full, and one that is a move away by half.
static double lead_at(const Battle *battle, PlaceId place, Side side) {
    double presence[SIDE_COUNT] = {0};
    for (int i = 0; i < battle->everyone.count; i++) {
        UnitId id = battle->everyone.ids[i];
        Length way =
            polygon_distance_to_box(&battle->scenario->places[place].outline, box_of(battle, id));
        double moves = way / (type_of(battle, id)->move + 1);
        presence[side_of(battle, id)] += 1 / (1 + moves * moves);
    }
    return (presence[side] - presence[other_side(side)]) /
           (presence[RED] + presence[BLUE] + EMPTY_GROUND);
}

static double lead_on_ground(const Battle *battle, const Where *objectives, Side side) {
    double lead = 0;
    int count = 0;
    int cursor = 0;
    for (PlaceId place; count < MOST_OBJECTIVES &&
                        (place = where_next(battle->scenario, objectives, &cursor)) != NO_PLACE;
         count++)
        lead += lead_at(battle, place, side);
    return lead / greatest(count, 1);
}

double appraise(const Battle *battle, const Doctrines *doctrines, Side side) {
    return army_left(battle, doctrines, side) - army_left(battle, doctrines, other_side(side)) +
           SCORE_WORTH * lead_on_score(battle, doctrines->score, side) +
           GROUND_WORTH * lead_on_ground(battle, &doctrines->objectives, side);
}
