// What the library's games declare, as it shows on a phone: orders, scores, actions and choices.
import assert from "node:assert/strict";
import { SCREENS } from "./browser.mjs";
import { give, recordOf } from "./command.mjs";
import { eventsOf, inPage, openGame, sees } from "./harness.mjs";
import { button, drag, dragBetween, middleOf, openFiles, piece } from "./player.mjs";

const dropOn = async (page, unit, enemy) =>
  dragBetween(page, await middleOf(piece(page, unit)), await middleOf(piece(page, enemy)));

const PIKES = `Scenario: Pikes
Rules: dba-2
Table: 600mm by 600mm
First player: Blue
Red:
  Blades at (280, 250), facing south
  Blades at (320, 250), facing south
Blue:
  Pikes at (280, 190), facing north
  Pikes at (320, 190), facing north
  Psiloi at (100, 100), facing north
`;

await inPage("orders are counted down, and a group charges as one", SCREENS.phone, async (page) => {
  await openGame(page, PIKES, { more: ["--dice", "ask"], orders: "3\n" });
  await sees(page, ".dock-counters", "3 orders left");
  await piece(page, "Blue1").tap();
  await button(page, "The whole line").click();
  await dropOn(page, "Blue1", "Red1");
  // With no general, each order costs two.
  await sees(page, ".dock-counters", "1 order left");
  assert.equal(await page.getByLabel("in melee").count(), 4);
});

await inPage(
  "a group is laid out, rolled for and moved with its rear ranks",
  SCREENS.phone,
  async (page) => {
    const scenario = "Scenario: Ranks\nBased on: legion-and-phalanx\nFirst player: Blue\n";
    await openFiles(page, { "test.record": recordOf(scenario, { more: ["--dice", "ask"] }) });
    await sees(page, "dialog .beat", /Lay out the table.*the knoll/);
    await sees(page, ".dice-pad", "Roll d6 for Blue:");
    await button(page, "6").tap();
    await sees(page, ".dock-counters", "6 orders left");
    await sees(page, ".handful", /^orders$/);
    await page.locator(".army-row", { hasText: "Blue6" }).click();
    await button(page, "The whole line").click();
    const picked = page.locator(".unit-card [aria-pressed=true]");
    await button(page, "Blue9").click();
    await button(page, "Blue2").click();
    assert.equal(
      (await picked.allTextContents()).join(" "),
      "Blue3 Blue4 Blue5 Blue7 Blue8 Blue10 Blue11 Blue12",
    );
    await button(page, "The whole line").click();
    await drag(page, piece(page, "Blue8"), 0, -50);
    await sees(page, ".move-card .quiet", /^0mm left/);
    await page.getByText(/Stopped short.* has 50.8mm/).waitFor();
    await button(page, "Done").click();
    const moved = (await eventsOf(page)).filter(({ kind }) => kind === "march");
    assert.equal(moved.length, 12);
  },
);

const ORCS = `Scenario: Orcs
Rules: old-world
House rules: towns-and-mires
Table: 36" by 36"
Turns: 1
First player: Blue
Red:
  10 Town Spearmen at (10, 15), facing south, 5 wide
  10 Town Spearmen at (26, 22.5), facing south, 5 wide
Blue:
  10 Mire Orcs at (10, 10), facing north, 5 wide
  10 Mire Orcs at (26, 10), facing north, 5 wide
Victory:
  A side wins if it has the higher victory points.
`;

await inPage("where charges come first, a drop on an enemy is one", SCREENS.phone, async (page) => {
  await openGame(page, ORCS);
  // A move of 4" and a die cannot reach an enemy that is 10.5" away.
  await piece(page, "Blue2").tap();
  await sees(page, ".unit-card .quiet", /^March: .*becomes marching/);
  assert.equal(await page.locator(".piece.target").count(), 0);
  await dropOn(page, "Blue1", "Red1");
  await sees(page, ".army-row", "Blue1");
  assert.ok((await eventsOf(page)).some(({ kind, unit }) => kind === "charge" && unit === "Blue1"));
});

await inPage(
  "a choice asks first, gives its rule last, and marks its unit",
  SCREENS.phone,
  async (page) => {
    give("rash.opponent", "Opponent: Rash\nOrders:\n  1. Each unit charges the closest enemy.\n");
    await openGame(page, ORCS, { red: "rash.opponent" });
    await button(page, "End turn").click();
    await sees(page, "#question", /^\s*Will Blue1 \(Mire Orcs\)/);
    await sees(page, ".choice-card > :last-child", "usually does not");
    assert.equal(await page.locator(".piece.asked").getAttribute("data-piece"), "Blue1");
  },
);

await inPage("a result gives the scores", SCREENS.phone, async (page) => {
  await openGame(page, ORCS.replace("(10, 15)", "(10, 30)").replace("(26, 22.5)", "(26, 30)"));
  await button(page, "End turn").click();
  await sees(page, ".result", "Victory points: Red 0, Blue 0.");
});

await inPage(
  "a state is cut short where it would hide a neighbour",
  SCREENS.phone,
  async (page) => {
    const scenario = "Scenario: Fen\nBased on: barley-raid\nFirst player: Blue\n";
    await openGame(page, scenario, { orders: "set Blue2 disordered\n" });
    await sees(page, ".plate[data-kind=state]", /^d$/);
    await sees(page, ".army-row", "disordered");
    await piece(page, "Blue2").tap();
    await sees(page, ".plate[data-kind=state]", "disordered");
  },
);

await inPage("a unit in the table's corner lies under no button", SCREENS.phone, async (page) => {
  await openGame(page, PIKES.replace("(100, 100)", "(560, 40)"));
  const { x, y } = await middleOf(piece(page, "Blue3"));
  await page.touchscreen.tap(x, y);
  await sees(page, ".unit-card", "Psiloi");
});

const SMALL_LAPTOP = { viewport: { width: 1280, height: 800 } };

await inPage(
  "an attack's card fits a small laptop, clear of its target",
  SMALL_LAPTOP,
  async (page) => {
    await openGame(page, "Scenario: Fen\nBased on: barley-raid\n");
    await piece(page, "Blue1").click();
    await piece(page, "Red1").hover();
    await sees(page, ".callout", "Charge Red1");
    const [card, target] = await Promise.all(
      [page.locator(".callout"), piece(page, "Red1")].map((it) => it.boundingBox()),
    );
    assert.ok(card.x >= 0 && card.y >= 0 && card.y + card.height <= 800, JSON.stringify(card));
    const apart = (at, size) =>
      card[at] >= target[at] + target[size] || target[at] >= card[at] + card[size];
    assert.ok(apart("x", "width") || apart("y", "height"));
  },
);

const HOVERS = () => {
  const match = matchMedia;
  window.matchMedia = (query) => match(query === "(hover: hover)" ? "all" : query);
};

await inPage(
  "a finger is told to tap, even where there is a mouse",
  { hasTouch: true, before: HOVERS },
  async (page) => {
    await openGame(page, "Scenario: Raid\nBased on: barley-raid\nFirst player: Blue\n", {
      orders: "place Red1 at (10, 20)\nplace Blue1 at (10, 10)\n",
    });
    await page.locator(".army-row", { hasText: "Blue1" }).tap();
    await sees(page, ".unit-card", "At the Double: The unit becomes hurrying.");
    await sees(page, ".hint", "Tap a ringed unit");
  },
);
