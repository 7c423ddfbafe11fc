// What each verb comes to for one unit, this move. Each returns false if the unit can neither do
// the job nor get closer to doing it.
#pragma once

#include "opponent/verbs/planner.h"

bool plan_clause(Planner *planner, const Clause *clause, Plan *plan);

// With `only_now`, it does not close with a target that it cannot yet attack.
bool plan_charge(Planner *planner, UnitId target, bool flank, bool only_now, Plan *plan);
bool plan_shot(Planner *planner, UnitId target, bool only_now, Plan *plan);

// `charges` for a unit of models.
bool plan_onset(Planner *planner, UnitId target, bool only_now, Plan *plan);
bool may_close_with(const Planner *planner, UnitId target);

// Whether the unit may charge from where it stands, and its restraints let it.
bool may_charge_now(const Planner *planner, UnitId target, bool flank);

// With a smaller chance of a charge than this, a unit has better uses for its move.
#define WORTH_A_TRY 0.2

// Where a charge takes the place of the move, a worse chance than this is not worth the risk.
#define FAIR_CHANCE 0.4

// A declared action, which is never a journey. Sets of them have a bit for each, by its number.
bool plan_action(const Planner *planner, const Clause *clause, Plan *plan);

// Those of some actions that a unit could yet take in this turn, given a target.
unsigned actions_open_to(const Battle *battle, UnitId id, unsigned actions);

// One of those: at the weakest enemy if it can be, and otherwise on the friend in most danger. If
// it is `unbidden`, the rules must also say that it is worthwhile.
bool choose_action(const Planner *planner, unsigned actions, bool unbidden, Order *order);

// `forms ranks` and `breaks ranks`.
bool plan_formation(const Planner *planner, bool ranked, Plan *plan);

// Facing `watched`, or with `NO_UNIT` the closest enemy.
bool plan_occupation(Planner *planner, PlaceId place, UnitId watched, Plan *plan);

bool plan_approach_to_unit(Planner *planner, UnitId target, Plan *plan);
bool plan_approach_to_place(Planner *planner, PlaceId place, Plan *plan);
bool plan_turn(const Planner *planner, Vec point, Plan *plan);

bool plan_retreat(Planner *planner, UnitId enemy, Plan *plan);
bool plan_screen(Planner *planner, UnitId ward, Plan *plan);
bool plan_screen_for_place(Planner *planner, PlaceId ward, Plan *plan);
bool plan_shelter(Planner *planner, UnitId shield, Plan *plan);
bool plan_exit_guard(Planner *planner, Plan *plan);
bool plan_support(Planner *planner, UnitId friend, Plan *plan);

// Toward a point, keeping abreast of neighbours that the clause also covers. False also if the
// unit is in no line, or its line does not point near enough to the right way.
bool plan_line_advance(Planner *planner, const Clause *clause, Vec point, Plan *plan);

// Back to the area that the unit has to stay in.
bool plan_return(Planner *planner, Plan *plan);

// Adds to a charge the units of its group that the clause covers, and that can keep up.
void plan_group_charge(const Planner *planner, const Clause *clause, Plan *plan);

bool plan_straight_ahead(Planner *planner, Length distance, Plan *plan);

// Cuts a move short, if it takes the unit further than `stride`.
bool plan_shorter(Planner *planner, Length stride, Plan *plan);

// Along a road, for as long as that brings the unit nearer to a point.
bool plan_road_march(Planner *planner, const Where *road, Vec point, Plan *plan);

// Out to the left (-1) or the right (1) of an enemy, as our side sees it. False once it is there.
bool plan_way_round(Planner *planner, UnitId target, int hand, Plan *plan);
