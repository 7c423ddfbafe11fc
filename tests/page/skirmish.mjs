// The small battle that most tests play.
export const INCH = 25.4;

/** Units are 5" by 2.5". Infantry move 6" and roll a d6, which other Infantry halve. */
export const SKIRMISH = `Scenario: Skirmish
Rules: ohw-dark-ages
Table: 36" by 36"
Turns: 3
First player: Blue
Red:
  Warband at (8, 16), facing south
  Infantry at (28, 33), facing south
Blue:
  Infantry at (8, 10), facing north
  Infantry at (22, 6), facing north
  Infantry at (27, 6), facing north
`;
