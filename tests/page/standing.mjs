// Knowing what is going on: phases, rolls, counters, and who is winning.
import assert from "node:assert/strict";
import { SCREENS } from "./browser.mjs";
import { eventsOf, inPage, judge, openGame, sees } from "./harness.mjs";
import { button, hold, middleOf, piece, type } from "./player.mjs";
import { SKIRMISH } from "./skirmish.mjs";

const SPELLS = `Scenario: Spells
Rules: aos-2015
House rules: dawn-and-dusk
Table: 48" by 48"
Turns: 3
First player: Blue
Red:
  10 Reavers, 5 wide, at (22, 32), facing south
Blue:
  10 Pikemen, 5 wide, at (10, 10), facing north
  1 Lamplighter at (22, 17), facing north
`;

/** Blue1 is 5" by 2.5", so a quarter of an inch of it is off the hill. */
const HILL = `Scenario: Hill
Rules: ohw-dark-ages
Table: 36" by 36"
Turns: 1
First player: Blue
Terrain:
  the hill: hill inside (10, 10), (26, 10), (26, 20), (10, 20)
Red:
  Infantry at (4, 34), facing south
Blue:
  Infantry at (18, 11), facing north
Victory:
  Blue wins if at the end it holds the hill.
  Otherwise Red wins.
`;

await inPage("a move in the hero phase asks first, and spends nothing", {}, async (page) => {
  await openGame(page, SPELLS);
  await sees(page, ".dock", /Hero phase.*1 unit can act in this phase/);
  await piece(page, "Blue1").click({ force: true });
  await page.keyboard.press("ArrowUp");
  await sees(page, ".question", "This ends the hero phase, with one unit yet to act.");
  await judge(page, "a question");
  await button(page, "Not yet").click();
  assert.ok(!(await eventsOf(page)).some(({ kind }) => kind === "march"));
  await sees(page, ".dock", "Hero phase");
  await page.locator(".dock-words").click();
  await page.keyboard.press("ArrowUp");
  await button(page, "Go ahead").click();
  await page.keyboard.press("ArrowUp");
  await button(page, "Done").click();
  await sees(page, ".dock", /phase.*1 unit can act/);
  assert.equal((await eventsOf(page)).at(-1).kind, "march");
});

// 2d6 make 5 or more in 30 ways of 36.
await inPage("a spell shows what it needs, and its chance", {}, async (page) => {
  await openGame(page, SPELLS);
  await piece(page, "Blue2").click({ force: true });
  await button(page, /Arcane Bolt/).hover();
  await sees(page, ".aim", "It needs 5 on 2 dice. It takes effect roughly 8 times in 10.");
  await sees(page, ".aim .stop", /charge/);
});

await inPage("the roll for initiative is on a card and in the Log", {}, async (page) => {
  await openGame(page, SPELLS.replace("First player: Blue", "First player: roll each turn"));
  await page.getByRole("tab", { name: "Log" }).click();
  await page
    .getByText(/Initiative: Red rolls \d and Blue rolls \d/)
    .last()
    .click();
  await sees(page, ".beat", /Red.*Blue.*Initiative.*goes first/s);
});

await inPage("who would win is shown, and at the end who did not count", {}, async (page) => {
  await openGame(page, HILL);
  await sees(page, ".standing summary", "If it ended now, Red would win.");
  await hold(page, piece(page, "Blue1"), 0, -50);
  await sees(page, ".draft-tag", "It ends wholly on the hill.");
  await page.mouse.up();
  await button(page, "Done").click();
  await sees(page, ".standing summary", "Blue would win");
  assert.equal(await page.locator(".held-place").getAttribute("data-side"), "Blue");
  await button(page, "Undo").click();
  await button(page, "End turn").click();
  await sees(page, ".result", "Blue1 is only partly there, and does not count.");
});

await inPage("a side's counters, cards and claims are shown", SCREENS.phone, async (page) => {
  const rules = `Side counter: Favour
At the start of each side's turn, the side gains 2 Favour.
Deck: Fate
  Drawn: at the start of Blue's turn
  1 card, Plague: Each Red unit takes 2 hits.
At the start of each round, each hill is claimed from within 3" by the only side with a unit.
`;
  await openGame(page, HILL.replace("Red:", `${rules}Red:`));
  await sees(page, ".dock", "2 Favour");
  await sees(page, "[data-side=Blue] .drawn", "Plague");
  await page.locator(".standing summary").tap();
  await sees(page, ".facts", "Blue has claimed the hill.");
  await judge(page, "the standing");
});

await inPage("looking back, a unit that has not come is not eliminated", {}, async (page) => {
  await openGame(page, "Scenario: Late\nBased on: melee\n", { orders: "end\n".repeat(15) });
  await page.getByRole("tab", { name: "Armies" }).click();
  await page.getByRole("slider").fill("3");
  await sees(page, ".army-row", "Yet to come");
  assert.equal(await page.locator(".army-row", { hasText: "Eliminated" }).count(), 0);
});

await inPage("the enemy's turn can be paused", { preferences: { pace: "slow" } }, async (page) => {
  await openGame(page, SKIRMISH);
  await page.clock.install();
  await type(page, "end");
  await button(page, "Pause").click();
  const shown = await page.locator(".beat-text").textContent();
  await page.clock.runFor(60_000);
  assert.equal(await page.locator(".beat-text").textContent(), shown);
  await button(page, "Go on").click();
  await page.clock.runFor(60_000);
  await sees(page, ".dock", "your orders");
});

await inPage("a hit counter is on its own unit, at any angle", {}, async (page) => {
  const turned = SKIRMISH.replace("(8, 10), facing north", "(8, 10), facing north-east");
  await openGame(page, turned, { orders: "hits Blue1 3\n" });
  const at = await middleOf(page.locator(".plate[data-kind=tally]"));
  const under = await page.evaluate(
    ({ x, y }) => document.elementsFromPoint(x, y).map((it) => it.closest(".piece")?.dataset.piece),
    at,
  );
  assert.ok(under.includes("Blue1"));
});

await inPage(
  "a screen that cannot be kept awake says so",
  { before: () => delete Navigator.prototype.wakeLock },
  async (page) => {
    await openGame(page, SKIRMISH);
    await button(page, "Menu").click();
    await page.getByLabel("At a real table").check();
    await sees(page, ".notices", "will not keep the screen awake");
  },
);
