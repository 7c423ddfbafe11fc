// Beside a real table: real dice, corrections, and the player's own bases.
import assert from "node:assert/strict";
import { SCREENS } from "./browser.mjs";
import { assertNear, eventsOf, inPage, openGame, sees } from "./harness.mjs";
import {
  begin,
  button,
  drag,
  openFiles,
  pickScenario,
  piece,
  shownUnits,
  type,
} from "./player.mjs";
import { INCH, SKIRMISH } from "./skirmish.mjs";

async function beginSkirmish(page, options) {
  await openFiles(page, { "skirmish.scenario": SKIRMISH });
  await begin(page, "Skirmish", options);
}

async function goToTheTable(page) {
  await button(page, "Menu").click();
  await page.getByLabel("At a real table").check();
  await button(page, "Close").click();
}

async function typeDice(page, faces) {
  await page.locator("#faces").fill(faces);
  await page.keyboard.press("Enter");
}

await inPage(
  "real dice are typed in, and the enemy's orders come one at a time",
  SCREENS.tablet,
  async (page) => {
    await beginSkirmish(page, { atTable: true });
    await button(page, "Skip").tap();
    await type(page, "Blue1 charge Red1");
    await button(page, "End turn").tap();
    await sees(page, ".dice-pad", "Roll d6");
    await typeDice(page, "7");
    await sees(page, ".dice-pad .stop", "from 1 to 6");

    // The order that waits for its dice outlasts a reload.
    await sees(page, ".saved", "Saved");
    await page.reload();
    await typeDice(page, "2");
    await sees(page, ".beat", "2 of 15 hits");
    await button(page, "Mend the last dice").tap();
    await typeDice(page, "5");
    await sees(page, ".beat", "5 of 15 hits");

    const moves = async () =>
      (await eventsOf(page)).filter(({ unit, kind }) => unit === "Red2" && kind === "march");
    assert.equal((await moves()).length, 0);
    while (!(await page.locator(".beat", { hasText: "Red2" }).count()))
      await button(page, "Next").tap();
    await sees(page, ".beat-text", /6"/);
    assert.equal((await moves()).length, 1);
    await button(page, "Next").tap();
    await button(page, "6").tap();
    const dice = (await eventsOf(page))
      .filter(({ event }) => event === "attack")
      .map((attack) => attack.dice);
    assert.deepEqual(dice, [[5], [6]]);
  },
);

await inPage(
  "what real dice have settled is told before the next are asked for",
  {},
  async (page) => {
    const orders = "Blue1 charge Red1\nBlue3 charge Red2\nend\n";
    await openGame(page, SKIRMISH.replace("(28, 33)", "(27, 12)"), {
      orders,
      more: ["--dice", "ask"],
    });
    await typeDice(page, "4");
    await sees(page, ".settled", "4 of 15 hits");
    await button(page, "Roll for me").click();
    assert.equal((await eventsOf(page)).filter(({ event }) => event === "attack").length, 2);
  },
);

await inPage("the table overrules the engine, and the record says so", {}, async (page) => {
  await beginSkirmish(page, { atTable: true });
  await button(page, "Skip").click();
  await type(page, "Blue2 move to (22, 13)");
  await sees(page, ".order-line .stop", 'needs 7"');
  await button(page, "My tape allows it").click();

  await button(page, "Correct the table").click();
  await drag(page, piece(page, "Red2"), -60, 0);
  await button(page, "Add a hit").click();
  const fell = (await shownUnits(page)).Blue3;
  await piece(page, "Blue3").click();
  await button(page, "Remove the unit").click();
  await page.getByRole("tab", { name: "Log" }).click();
  await page.getByLabel("A note for the report").fill("The cat took Blue3.");
  await button(page, "Add note").click();

  const events = (await eventsOf(page)).filter(({ turn }) => turn > 0);
  assert.deepEqual(
    events.map(({ event, unit, overruled }) => [event, unit, overruled]),
    [
      ["move", "Blue2", true],
      ["move", "Red2", true],
      ["hits", "Red2", true],
      ["loss", "Blue3", true],
      ["note", undefined, undefined],
    ],
  );
  assert.ok(events[1].to.x < 27 * INCH);

  await page.getByRole("tab", { name: "Armies" }).click();
  await page.locator(".army-row", { hasText: "Blue3" }).click();
  await sees(page, ".unit-head", "Blue3 · eliminated");
  await button(page, "Restore the unit").click();
  await sees(page, ".unit-head", "14 of 15 hits");
  assert.deepEqual((await shownUnits(page)).Blue3, fell);
});

await inPage(
  "the player's own bases and scale are used, and armies are rolled by hand",
  {},
  async (page) => {
    await pickScenario(page, "Melee");
    await page.getByLabel("At a real table").check();
    await page.getByLabel("My scale").fill("tiny");
    await button(page, "Begin the battle").click();
    await sees(page, ".problem", "tiny");
    await page.getByLabel("My scale").fill("half");
    await page.getByLabel("My bases").fill("6cm by 3cm");
    await button(page, "Begin the battle").click();
    await typeDice(page, "3");
    await sees(page, ".dice-pad", "Blue");
    await typeDice(page, "4");
    await button(page, "Skip").click();

    const events = await eventsOf(page);
    assertNear(events[0].width, 18 * INCH, 1e-6);
    assert.deepEqual(
      events.filter(({ event }) => event === "army").map(({ roll }) => roll),
      [3, 4],
    );
    assert.equal(events.find(({ event }) => event === "table").units[0].width, 60);
  },
);

async function reopen(page) {
  await sees(page, ".saved", /^Saved$/);
  await page.reload();
  await page.locator(".dock").waitFor();
}

await inPage("a real table is resumed on the result that was showing", {}, async (page) => {
  const showing = () => page.locator(".beat-text").textContent();
  await begin(page, "Rome and Carthage", { atTable: true });
  await button(page, "Next").click();
  await button(page, "Next").click();
  const second = await showing();
  await reopen(page);
  assert.equal(await showing(), second);

  // Looking back does not skip what is still to be shown.
  await button(page, "Look back").click();
  await button(page, "Step back").click();
  await button(page, "Back to the game").click();
  assert.equal(await showing(), second);
  await button(page, "Next").click();
  assert.notEqual(await showing(), second);
});

const GUARDS = `Scenario: Melee
Rules: aos-2015
House rules: fantasy-troops
Table: 36" by 36"
Turns: 1
First player: Blue
Red:
  10 Guard at (18, 20), facing south, 5 wide
Blue:
  10 Guard at (18, 12), facing north, 5 wide
`;

await inPage("tapped dice are still there when a game is resumed", {}, async (page) => {
  await openGame(page, GUARDS, {
    orders: "end\nend\nend\nBlue1 charge Red1\n",
    more: ["--dice", "ask"],
  });
  await button(page, "5").click();
  await reopen(page);
  assert.equal(await page.locator("#faces").inputValue(), "5");

  // One of the two dice is entered, and the engine waits for the other.
  await button(page, "Enter").click();
  await reopen(page);
  await button(page, "6").click();
  await sees(page, ".beat", "charge");
  assert.deepEqual((await eventsOf(page)).find(({ event }) => event === "roll").dice, [5, 6]);
});

await inPage("what was undone can be redone when a game is resumed", {}, async (page) => {
  await openGame(page, SKIRMISH, { orders: "Blue1 advance 1\nnote Steady.\nBlue2 advance 2\n" });
  const before = await eventsOf(page);
  for (const _ of [1, 2, 3]) await button(page, "Undo").click();
  await reopen(page);
  for (const _ of [1, 2, 3]) await button(page, "Redo").click();
  assert.deepEqual(await eventsOf(page), before);
});

const twoMelees = (page) =>
  openGame(page, SKIRMISH.replace("(28, 33)", "(27, 12)"), {
    orders: "Blue1 charge Red1\nBlue3 charge Red2\n",
    more: ["--dice", "ask"],
  });

const diceOfAttacks = async (page) =>
  (await eventsOf(page)).filter(({ event }) => event === "attack").map(({ dice }) => dice);

await inPage("mending asks for the dice on that card, and keeps later ones", {}, async (page) => {
  await twoMelees(page);
  await goToTheTable(page);
  await button(page, "End turn").click();
  await typeDice(page, "2");
  await sees(page, ".dice-pad label", "Blue3");
  await typeDice(page, "4");
  await sees(page, ".beat", "Blue1");
  await page.locator(".beat").getByText("Mend the last dice").click();
  await sees(page, ".dice-pad label", "Blue1");
  await typeDice(page, "5");
  await sees(page, ".beat", "5 of 15 hits");
  assert.deepEqual(await diceOfAttacks(page), [[5], [4]]);
});

await inPage("mending repeats no enemy move, and undo says what to put back", {}, async (page) => {
  await beginSkirmish(page, { atTable: true });
  await button(page, "Skip").click();
  await type(page, "Blue1 charge Red1");
  await button(page, "End turn").click();
  await typeDice(page, "2");
  const nextUntilDice = async () => {
    const cards = [];
    await page.locator(".beat").waitFor();
    while (!(await page.locator(".dice-pad").count())) {
      cards.push(await page.locator(".beat-text").textContent());
      await button(page, "Next").click();
    }
    return cards.join();
  };
  assert.match(await nextUntilDice(), /Red2/);
  await button(page, "Mend the last dice").click();
  await typeDice(page, "3");
  assert.doesNotMatch(await nextUntilDice(), /Red2/);
  await button(page, "Undo").click();
  await sees(page, "body", "Put Red2 at (28, 33), facing south");
});

await inPage("a handful has its score and count, and tapped dice are kept", {}, async (page) => {
  const orders = "end\nend\nend\nBlue1 charge Red1\n";
  await openGame(page, GUARDS, { orders, more: ["--dice", "ask"] });
  await button(page, "6").click();
  await sees(page, ".dice-tally", "1 of 2 entered");
  await button(page, "Mend the last dice").click();
  await sees(page, ".dice-tally", "0 of 2 entered");
  await page.locator("#faces").fill("66");
  await button(page, "Roll for me").click();
  assert.deepEqual((await eventsOf(page)).find(({ event }) => event === "roll").dice, [6, 6]);
  await button(page, "End turn").click();
  await sees(page, ".dice-tally", /Each needs [2-6]\+/);
  await page.locator("#faces").fill("111");
  await button(page, "Roll for me").click();
  await sees(page, ".dice-pad label", "to wound");
});

await inPage("terrain comes first, and a round hill is a centre and a width", {}, async (page) => {
  const hill = 'Terrain:\n  the knoll: hill around (18, 24), 8" across\nRed:';
  await openFiles(page, { "skirmish.scenario": SKIRMISH.replace("Red:", hill) });
  await begin(page, "Skirmish", { atTable: true });
  await sees(page, ".beat-text", 'hill around (18, 24), 8" across');
});

await inPage("bases that do not fit are answered with the scale that would", {}, async (page) => {
  await pickScenario(page, "Rome and Carthage");
  await page.getByLabel("At a real table").check();
  await page.getByLabel("My bases").fill("60mm by 30mm");
  await button(page, "Begin the battle").click();
  await sees(page, ".problem", /^These bases [^^]* 150%$/);
  await page.getByLabel("My scale").fill("150%");
  await button(page, "Begin the battle").click();
  await sees(page, ".beat", "180cm by 135cm");
});

await inPage("a base that is lost by a correction takes no morale test", {}, async (page) => {
  await begin(page, "Rome and Carthage");
  await sees(page, ".dock", "your orders");
  const before = (await eventsOf(page)).length;
  await type(page, "hits Blue2 +4");
  await button(page, "End turn").click();
  await sees(page, ".top-title", "Turn 2");
  const events = (await eventsOf(page)).slice(before).filter(({ unit }) => unit === "Blue2");
  assert.deepEqual(
    events.map(({ event }) => event),
    ["hits", "loss"],
  );
});

await inPage("a base is given back, and a state or a counter set", SCREENS.phone, async (page) => {
  const scenario = `Scenario: Counts
Based on: rome-and-carthage
First player: Blue
State: shaken
Counter: Javelins
Side counter: Favour
When a unit becomes shaken, it takes 1 hit.
`;
  await openGame(page, scenario, { orders: "remove 2 Blue2\n" });
  await goToTheTable(page);
  await button(page, "Correct the table").tap();
  await piece(page, "Blue2").tap();
  for (const name of ["Give one back", "shaken", "Raise Javelins"])
    await button(page, name).click();
  await sees(page, ".unit-card", "Blue2 · 3 basesshaken1 Javelin");
  await page.getByRole("tab", { name: "Armies" }).click();
  await page.locator("[data-side=Blue]").getByLabel("Raise Favour").click();
  await sees(page, "[data-side=Blue] .holdings", "1 Favour");
  assert.ok(!(await eventsOf(page)).some(({ event }) => event === "hits"));
});

await inPage("a unit is put right while results are still to be shown", {}, async (page) => {
  await openGame(page, SKIRMISH.replace("(28, 33)", "(27, 12)"), {
    orders: "Blue1 charge Red1\nBlue3 charge Red2\n",
  });
  await goToTheTable(page);
  await button(page, "End turn").click();
  await sees(page, ".beat", "Blue1");
  await button(page, "Correct the table").click();
  await drag(page, piece(page, "Blue2"), -60, 0);
  assert.ok((await shownUnits(page)).Blue2.x < 20 * INCH);
  await button(page, "Next").click();
  await sees(page, ".beat", /Blue3.*strikes/);
  assert.ok((await shownUnits(page)).Blue2.x < 20 * INCH);
  assert.equal((await eventsOf(page)).at(-1).kind, "place");
});

await inPage("round bases take up squares in a game of blocks", {}, async (page) => {
  await pickScenario(page, "Mount Badon");
  await page.getByLabel("At a real table").check();
  await page.getByLabel("I roll real dice").uncheck();
  await page.getByLabel("My bases").fill("32mm round");
  await button(page, "Begin the battle").click();
  await button(page, "Skip").click();
  const [{ width, depth }] = (await eventsOf(page)).findLast(
    ({ event }) => event === "table",
  ).units;
  assert.deepEqual([width, depth], [32, 32]);
});
