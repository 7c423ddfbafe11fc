// How units come to be on the table: mustering, choosing, deploying and arriving.
#pragma once

#include "table/movement/reach.h"

// Gives each of a side's units its type, rolling for the army if need be.
void muster_army(Battle *battle, Side side);

// The roll for a side's army, which comes before all else; or 0 if it is not rolled for.
uint8_t roll_for_army(Dice *dice, const Scenario *scenario, Side side);

// Makes an eliminated unit whole, and waiting to come on by one of the special rules.
void muster_again(Battle *battle, UnitId id, int rule);

// The unit yet to come whose type and name `unit` would take, or `NO_UNIT`.
UnitId find_recruit(const Battle *battle, UnitId unit, TypeId type, const char *name);

// Makes `unit` what `recruit` was. Those not chosen keep the order in which they were written.
void choose_recruit(Battle *battle, UnitId unit, UnitId recruit);

// At a point, or with a place wholly within that.
bool judge_deployment(const Mover *mover, PlaceId place, Vec point, Facing facing, Move *move,
                      Refusal *refusal);

// Somewhere sensible in its zone.
bool find_deployment(const Mover *mover, Move *move);

// Straight onto the table, as far as it can go. Unless `entry_is_fixed`, a unit that may come on
// anywhere along an edge looks for room, starting opposite the objective.
bool find_straight_entry(const Mover *mover, bool entry_is_fixed, Move *move);

// Either of these two, as its entry has it. If the unit has no room and the player has not said
// which it is, it becomes any other of those yet to come that has.
bool find_way_on(Battle *battle, UnitId id, Move *move);

// Units that were due and had no order deploy or come straight on. If this `is_final` for the turn,
// one that cannot is reported, and waits; or on the last turn is lost.
void bring_on_the_rest(Battle *battle, bool is_final);

// Makes a unit one of a type, whole, as one of its army's recruits.
void muster_as(Battle *battle, UnitId id, TypeId type, int recruit);
