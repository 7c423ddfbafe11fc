// Moving, aiming and measuring, by mouse, finger and key.
import assert from "node:assert/strict";
import { SCREENS } from "./browser.mjs";
import { assertNear, eventsOf, inPage, lastMove, openGame, sees } from "./harness.mjs";
import {
  begin,
  button,
  drag,
  hold,
  middleOf,
  piece,
  pixelAt,
  shownUnits,
  touch,
  type,
} from "./player.mjs";
import { INCH, SKIRMISH } from "./skirmish.mjs";

const WHEELS = { more: ["--house", "measured-wheels"] };

const pixelsAnInch = async (page) =>
  (await page
    .locator("#table")
    .first()
    .evaluate((table) => table.ownerSVGElement.getScreenCTM().a)) * INCH;

await inPage(
  "a drag stops at the limit and says why, and can be undone and redone",
  {},
  async (page) => {
    await openGame(page, SKIRMISH);
    const inch = await pixelsAnInch(page);
    await hold(page, piece(page, "Blue3"), 0, -10 * inch);
    await sees(page, ".draft-tag", 'needs 10", has 6"');
    await page.mouse.up();
    assertNear((await shownUnits(page)).Blue3.y, 12 * INCH, 0.1);

    // A second drag changes the same move, and a third that is given up changes nothing.
    await drag(page, piece(page, "Blue3"), 0, 2 * inch);
    await hold(page, piece(page, "Blue3"), inch, 0);
    await page.keyboard.press("Escape");
    await page.mouse.up();
    const moves = (await eventsOf(page)).filter(({ kind }) => kind === "march");
    assert.equal(moves.length, 1);
    assertNear(moves[0].cost, 4 * INCH, 0.01);

    await button(page, "Undo").click();
    assert.equal((await lastMove(page, "Blue3")).kind, "deploy");
    await button(page, "Redo").click();
    assert.deepEqual(await lastMove(page, "Blue3"), moves[0]);
  },
);

await inPage(
  "a finger wheels a unit by its corner, and two fingers zoom",
  SCREENS.tablet,
  async (page) => {
    await openGame(page, SKIRMISH, WHEELS);
    const inch = await pixelsAnInch(page);
    await piece(page, "Blue3").tap();
    const corner = await middleOf(page.locator("[data-grip=right]"));
    // The corner goes 30 degrees round a circle of the unit's frontage: an arc of 5" times pi / 6.
    const pivot = await pixelAt(page, 24.5 * INCH, 7.25 * INCH);
    const [right, down, cosine] = [corner.x - pivot.x, corner.y - pivot.y, Math.sqrt(0.75)];
    const end = { x: pivot.x + right * cosine + down / 2, y: pivot.y + down * cosine - right / 2 };
    await touch(page, [[corner, { x: corner.x, y: corner.y - 20 }, end]], async () => {
      await sees(page, ".draft-tag", 'Wheel 30°, costing 2.6"');
      await sees(page, ".draft-tag", '3.4" left');
      await page.locator(".draft .way-sweep").waitFor();
    });
    await sees(page, ".move-card", "wheel left 30°");
    assertNear((await lastMove(page, "Blue3")).cost, (5 * INCH * Math.PI) / 6, 0.01);

    const spread = (hand) => [50, 75, 100].map((gap) => ({ x: 400 + hand * gap, y: 200 }));
    await touch(page, [spread(-1), spread(1)], async () => {
      await page.evaluate(() => new Promise(requestAnimationFrame));
    });
    assertNear((await pixelsAnInch(page)) / inch, 2, 0.01);
  },
);

await inPage("a line moves and wheels as one, at its outer unit's cost", {}, async (page) => {
  await openGame(page, SKIRMISH, WHEELS);
  await piece(page, "Blue2").click();
  await button(page, "The whole line").click();
  await drag(page, piece(page, "Blue3"), 0, -2 * (await pixelsAnInch(page)));
  await page.keyboard.press("ArrowRight");
  const moves = (await eventsOf(page)).filter(({ kind }) => kind === "march");
  assert.deepEqual(
    moves.map(({ unit }) => unit),
    ["Blue2", "Blue3"],
  );
  for (const { cost, to } of moves) {
    assertNear(cost, (2 + (10 * Math.PI) / 12) * INCH, 0.01);
    assertNear(to.facing, 15, 1e-9);
  }
});

await inPage(
  "pointing gives the odds and the range, and a click or a drop charges",
  {},
  async (page) => {
    await openGame(page, SKIRMISH);
    await piece(page, "Blue1").click();
    await piece(page, "Red2").hover();
    await sees(page, ".aim .stop", "cannot charge Red2");
    await piece(page, "Red1").hover();
    await sees(page, ".aim", "3.5 hits on average");
    await sees(page, ".tape", '3.5"');
    await piece(page, "Red1").click();
    assert.equal((await lastMove(page, "Blue1")).target, "Red1");

    await button(page, "Undo").click();
    await drag(page, piece(page, "Blue1"), 0, -6 * (await pixelsAnInch(page)));
    await button(page, "End turn").click();
    const attack = (await eventsOf(page)).find(({ event }) => event === "attack");
    assert.equal(attack.unit, "Blue1");
    await page.getByRole("tab", { name: "Log" }).click();
    const dice = page.locator(".log-line[data-kind=melee] [role=img]").first();
    assert.equal(await dice.getAttribute("aria-label"), attack.dice.join(", "));
  },
);

await inPage(
  "the keyboard plays a turn, and the ruler measures between units",
  {},
  async (page) => {
    await openGame(page, SKIRMISH);
    await page.keyboard.press("r");
    const [from, to] = [await middleOf(piece(page, "Blue1")), await middleOf(piece(page, "Blue2"))];
    await drag(page, piece(page, "Blue1"), to.x - from.x, to.y - from.y);
    // The nearest corners are 9" apart one way and 1.5" the other.
    await sees(page, ".tape", '9.1"');

    for (const key of ["Escape", "n", "ArrowUp", "ArrowUp", "ArrowLeft", "n"])
      await page.keyboard.press(key);
    await type(page, 'Blue2 move to (22, 6), 3" north');
    await page.keyboard.press("Escape");
    await page.keyboard.press("e");
    await sees(page, ".top-title", "Turn 2");
    const [first, second] = (await eventsOf(page)).filter(({ kind }) => kind === "march");
    assertNear(first.to.y, 12 * INCH, 1e-6);
    assertNear(first.to.facing, 345, 1e-6);
    assertNear(second.to.y, 9 * INCH, 1e-6);
  },
);

await inPage("a unit is deployed by dragging, and never outside its zone", {}, async (page) => {
  await begin(page, "Mount Badon", { lead: "The Britons" });
  await page.locator(".outline-zone").waitFor();
  await drag(page, piece(page, "Red1"), 0, 200);
  // The hill runs north from 18", and the unit is 2.5" deep.
  assertNear((await lastMove(page, "Red1")).to.y, 19.25 * INCH, 0.2 * INCH);
});

await inPage(
  "the enemy moves one by one, with its rule lit",
  { preferences: { pace: "slow" } },
  async (page) => {
    await openGame(page, SKIRMISH.replace("(8, 16)", "(8, 33)"));
    // With the page's clock stopped, the first order stays on show.
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 1e6);
    await button(page, "End turn").click();
    await sees(page, ".beat", "Red1 (Warband)");
    const [, rule] = (await page.locator(".beat").innerText()).match(/Rule (\d+)/);
    await sees(page, ".program [aria-current=true] .rule-number", rule);
    await page.locator(".action .way-start").waitFor();
    await page.clock.runFor(4100);
    await sees(page, ".beat", "Red2 (Infantry)");
  },
);
