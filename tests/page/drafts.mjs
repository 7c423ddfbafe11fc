// A move is a draft of any run of wheels, drags and taps, which costs nothing until it is done.
import assert from "node:assert/strict";
import { SCREENS } from "./browser.mjs";
import { assertNear, eventsOf, inPage, lastMove, openGame, sees } from "./harness.mjs";
import {
  begin,
  button,
  dragBetween,
  middleOf,
  piece,
  pixelAt,
  shownUnits,
  touch,
} from "./player.mjs";
import { INCH, SKIRMISH } from "./skirmish.mjs";

const WHEELS = { more: ["--house", "measured-wheels"] };
const inches = (page, x, y) => pixelAt(page, x * INCH, y * INCH);
const centimetres = (page, x, y) => pixelAt(page, x * 10, y * 10);

async function carry(page, id, to) {
  await dragBetween(page, await middleOf(piece(page, id).locator(".halo")), await to);
}

async function click(page, at) {
  const { x, y } = await at;
  await page.mouse.click(x, y);
}

const orderedMoves = async (page) =>
  (await eventsOf(page)).filter(({ event, turn }) => event === "move" && turn > 0);

const LEGION = `Scenario: Legion
Rules: amw-classical
Table: 120cm by 90cm
Turns: 5
First player: Blue
Red:
  Heavy Infantry at (10, 85), facing south
Blue:
  Light Cavalry at (22, 14), facing north
  Heavy Infantry at (42, 14), facing north
  Heavy Infantry at (51, 14), facing north
  Heavy Infantry at (60, 14), facing north
  Heavy Infantry at (69, 14), facing north
  Heavy Cavalry at (84, 14), facing north
  Light Infantry at (68, 34), facing north
`;

await inPage("a unit that is wheeled and then dropped on an enemy charges it", {}, async (page) => {
  await openGame(page, SKIRMISH, WHEELS);
  await piece(page, "Blue1").click();
  await page.keyboard.press("Shift+ArrowRight");
  await carry(page, "Blue1", inches(page, 8, 16));
  const [charge, ...others] = await orderedMoves(page);
  assert.deepEqual([charge.kind, charge.target, others], ["charge", "Red1", []]);
  assert.deepEqual(charge.steps[0], { kind: "wheel", amount: 3 });
});

await inPage(
  "a drag that meets an enemy charges, or stops clear and says why",
  {},
  async (page) => {
    await openGame(page, SKIRMISH);
    await carry(page, "Blue1", inches(page, 8, 20));
    assert.equal((await lastMove(page, "Blue1")).kind, "charge");

    await button(page, "All battles").click();
    const archers = SKIRMISH.replace("dark-ages", "horse-and-musket").replace(
      "Warband",
      "Infantry",
    );
    await openGame(page, archers);
    await carry(page, "Blue1", inches(page, 8, 16));
    await sees(page, ".notice", "cannot charge");
    // They would touch with its centre at 13.5".
    assert.ok((await lastMove(page, "Blue1")).to.y < 13.1 * INCH);
  },
);

await inPage("a wheel goes on by a tap, outlasts a reload, and is one order", {}, async (page) => {
  await openGame(page, SKIRMISH.replace("(22, 6)", "(16, 3)"), WHEELS);
  await piece(page, "Blue3").click();
  await page.keyboard.press("ArrowLeft");
  await page.locator(".move-card").waitFor();
  await sees(page, ".saved", "Saved");
  await page.reload();
  await sees(page, ".move-card", "wheel left 15°");
  const { x, y } = (await shownUnits(page)).Blue3;
  const [sine, cosine] = [Math.sin(Math.PI / 12), Math.cos(Math.PI / 12)];
  await click(page, pixelAt(page, x - 4 * INCH * sine, y + 4 * INCH * cosine));
  await button(page, "Done").click();
  const [move, ...others] = await orderedMoves(page);
  assert.deepEqual(others, []);
  assertNear(move.cost, (4 + (5 * Math.PI) / 12) * INCH, 0.11 * INCH);
});

await inPage("a drag that is refused, taken back or put back spends nothing", {}, async (page) => {
  await openGame(page, SKIRMISH.replace("(27, 6)", "(33.5, 1.25)"));
  await carry(page, "Blue3", inches(page, 35.9, 1.25));
  await sees(page, ".notice", "table");
  await carry(page, "Blue2", inches(page, 22, 10));
  await carry(page, "Blue2", inches(page, 22, 6));
  await carry(page, "Blue1", inches(page, 12, 8));
  await button(page, "Put it back").click();
  await carry(page, "Blue1", inches(page, 12, 8));
  await button(page, "Undo").click();
  assert.deepEqual(await orderedMoves(page), []);
  await sees(page, ".dock", "3 units");
});

await inPage("a unit that is dragged through a way out leaves", {}, async (page) => {
  const withExit = `${SKIRMISH}Special rules:\n  Blue units may leave by the south edge.\n`;
  await openGame(page, withExit);
  await carry(page, "Blue2", inches(page, 22, -0.3));
  await piece(page, "Blue2").waitFor({ state: "detached" });
  assert.equal((await orderedMoves(page)).length, 1);
});

await inPage("a line with gaps is picked by a box or by taps", {}, async (page) => {
  await openGame(page, LEGION);
  await dragBetween(page, await centimetres(page, 35, 22), await centimetres(page, 64, 8));
  await piece(page, "Blue5").click();
  assert.equal(await page.locator(".piece.held").count(), 4);
  await carry(page, "Blue3", centimetres(page, 51, 20));
  await button(page, "Done").click();
  const moves = await orderedMoves(page);
  assert.deepEqual(
    moves.slice(0, 4).map(({ unit, to }) => [unit, to.x, Math.round(to.y / 10)]),
    [
      ["Blue2", 420, 20],
      ["Blue3", 510, 20],
      ["Blue4", 600, 20],
      ["Blue5", 690, 20],
    ],
  );
});

await inPage("a unit that wheels snaps into line", {}, async (page) => {
  await openGame(page, LEGION.replace("(84, 14)", "(79, 3)"));
  await carry(page, "Blue6", centimetres(page, 77.8, 12.6));
  const { to } = await lastMove(page, "Blue6");
  // Its front, 3cm ahead of its centre, is level with theirs at 16cm.
  assertNear(to.y, 130, 1e-6);
  assertNear(Math.sin((to.facing * Math.PI) / 180), 0, 1e-9);
});

await inPage("a drag that is hindered ends as near the pointer as it can", {}, async (page) => {
  await openGame(page, LEGION, { orders: "Blue6 wheel left 30, advance 15.8\nend\n" });
  await carry(page, "Blue6", centimetres(page, 76, 48));
  // A friend is just ahead of its left corner, so it can hardly move; but it does not turn away.
  await sees(page, ".notice", "Blue7");
  const { from, to } = await lastMove(page, "Blue6");
  const miss = ({ x, y }) => Math.hypot(x - 760, y - 480);
  assert.ok(miss(to) < miss(from) && to.facing >= 320, JSON.stringify([from, to]));
});

await inPage(
  "a grip turns as far as the finger does, and hides no unit",
  SCREENS.phone,
  async (page) => {
    await openGame(page, LEGION.replace("(68, 34)", "(29, 21)"));
    await piece(page, "Blue1").tap();
    const under = await centimetres(page, 28, 20);
    await touch(page, [[under, { x: under.x, y: under.y - 12 }, { x: under.x, y: under.y - 20 }]]);
    await sees(page, ".unit-card", "Light Infantry");
    await button(page, "Put it back").tap();

    await piece(page, "Blue6").tap();
    const grip = await middleOf(page.locator("[data-grip=left] .hit-area"));
    const pivot = await centimetres(page, 88, 17);
    const end = { x: pivot.x - (grip.y - pivot.y), y: pivot.y + (grip.x - pivot.x) };
    await touch(page, [[grip, { x: grip.x + 5, y: grip.y - 15 }, end]]);
    const [move, ...others] = await orderedMoves(page);
    assert.deepEqual([move.unit, others], ["Blue6", []]);
    assertNear(move.to.facing, 90, 1e-6);
  },
);

await inPage("a deployed unit is moved again after another is placed", {}, async (page) => {
  await begin(page, "The Drove Road", { lead: "The Raiders" });
  await carry(page, "Blue1", inches(page, 5, 4));
  await button(page, "Done").click();
  await carry(page, "Blue2", inches(page, 30, 4));
  await carry(page, "Blue1", inches(page, 7, 2));
  await button(page, "Finish deploying").click();
  const { to } = await lastMove(page, "Blue1");
  assertNear(to.x, 7 * INCH, 0.11 * INCH);
  assertNear(to.y, 2 * INCH, 0.11 * INCH);
});

const TARN = `Scenario: Tarn
Rules: aos-2015
House rules: fantasy-troops
Table: 48" by 36"
Turns: 5
First player: Blue
Terrain:
  the tarn: lake inside (5, 20), (12, 19), (14, 26), (7, 29)
Red:
  10 Guard at (40, 30), facing south, 5 wide
Blue:
  10 Raiders at (11, 16.5), facing north, 5 wide
`;

await inPage("loose models file round a lake with their whole move", {}, async (page) => {
  await openGame(page, TARN);
  await button(page, "End phase").click();
  await carry(page, "Blue1", inches(page, 13, 31));
  const { cost, allowance, from, to } = await lastMove(page, "Blue1");
  assert.ok(cost > 0.95 * allowance, `${cost} of ${allowance}`);
  assert.ok(to.y > from.y + INCH && to.x > from.x + INCH, JSON.stringify(to));
});

await inPage("models in combat are offered a retreat", {}, async (page) => {
  await openGame(page, TARN.replace("(11, 16.5)", "(40, 25.5)"));
  await piece(page, "Blue1").click();
  await button(page, "Retreat").click();
  const { kind, from, to } = await lastMove(page, "Blue1");
  assert.equal(kind, "retreat");
  assert.ok(to.y < from.y);
});
