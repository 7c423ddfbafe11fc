// A short battle of every game in the library, whose armies meet in the first turn or two.
import { SCREENS } from "./browser.mjs";

const { phone, tablet, laptop } = SCREENS;

function battle(rules, [one, other], { troops, measure = '"', realDice = false, orders } = {}) {
  const scenario = `Scenario: At random
Rules: ${rules}
${troops ? `House rules: ${troops}` : ""}
Table: 36${measure} by 36${measure}
Turns: 4
First player: Blue
Terrain:
  the knoll: hill from (29, 14) to (34, 20)
Red:
  ${one} at (9, 25), facing south
  ${other} at (21, 25), facing south
Blue:
  ${one} at (8, 10), facing north
  ${other} at (20, 10), facing north
`;
  return { rules, scenario, realDice, orders };
}

const period = (name, types, realDice) => battle(`ohw-${name}`, types, { realDice });

/** Those of a group are played one after another, on one screen. */
export const GROUPS = [
  {
    name: "One-Hour Wargames, before gunpowder",
    screen: phone,
    battles: [
      period("ancient", ["Archers", "Cavalry"], true),
      period("dark-ages", ["Warband", "Skirmishers"]),
      period("medieval", ["Knights", "Levies"]),
    ],
  },
  {
    name: "One-Hour Wargames, with muskets",
    screen: laptop,
    battles: [
      period("pike-and-shot", ["Infantry", "Reiters"], true),
      period("horse-and-musket", ["Artillery", "Cavalry"]),
      period("rifle-and-sabre", ["Infantry", "Cavalry"]),
    ],
  },
  {
    name: "One-Hour Wargames, with rifles",
    screen: tablet,
    battles: [
      period("civil-war", ["Zouaves", "Artillery"]),
      period("machine-age", ["Heavy Infantry", "Cavalry"]),
      period("ww2", ["Tanks", "Mortars"], true),
    ],
  },
  {
    name: "ancients",
    screen: laptop,
    battles: [
      battle("amw-classical", ["Heavy Infantry", "Light Infantry"], { measure: "cm" }),
      battle("dba-2", ["Blades", "Cavalry"], { measure: "cm", realDice: true, orders: "4\n" }),
    ],
  },
  {
    name: "ranks and flanks",
    screen: phone,
    battles: [
      battle("kow-3", ["Spear Levy", "Wolf Riders"], { troops: "marcher-lords", realDice: true }),
      battle("old-world", ["10 Mire Orcs", "5 Boar Riders"], { troops: "towns-and-mires" }),
    ],
  },
  {
    name: "Age of Sigmar",
    screen: tablet,
    battles: [
      battle("aos-2015", ["5 Raiders", "5 Guard"], { troops: "fantasy-troops" }),
      battle("aos-4", ["5 Longbows", "3 Kiln Brutes"], { troops: "ash-and-amber" }),
    ],
  },
  {
    name: "One Page Rules",
    screen: phone,
    battles: [
      battle("opr-fantasy", ["5 Yeomen", "3 Scree Trolls"], { troops: "vale-and-crag" }),
      battle("opr-regiments", ["5 Clansmen", "5 Outriders"], {
        troops: "vale-and-crag",
        realDice: true,
      }),
    ],
  },
];
