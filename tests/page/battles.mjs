// A battle from its card to its end, by pointer alone.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { recordOf } from "./command.mjs";
import { eventsOf, inPage, openGame, sees } from "./harness.mjs";
import { begin, button, download, downloadRecord, drag, middleOf, piece } from "./player.mjs";
import { SKIRMISH } from "./skirmish.mjs";

/** After these the player only ends each turn, which keeps the test short. */
const BUSY_TURNS = 5;

/** Attacks with a unit if it can, and otherwise drags it toward the first enemy. */
async function lead(page, id) {
  await piece(page, id).click({ force: true });
  const target = page.locator(".piece.target").first();
  if (await target.count()) {
    await target.click({ force: true });
    const choice = page.locator(".aim .primary").first();
    if (await choice.count()) await choice.click();
  } else if (await page.locator("[data-reach]").count()) {
    const from = await middleOf(piece(page, id));
    const to = await middleOf(page.locator("[data-piece^=Red]").first());
    await drag(page, piece(page, id), 0.7 * (to.x - from.x), 0.7 * (to.y - from.y));
  }
}

async function fightToTheEnd(page, id) {
  await page.locator(".dock").waitFor();
  for (let turn = 1; !(await page.locator(".result").count()); turn++) {
    const mayAct = await page.locator(`[data-piece=${id}]:not(.done)`).count();
    if (mayAct && turn <= BUSY_TURNS) await lead(page, id);
    await page.locator(".dock").getByText("End turn").click();
    await page.locator(".result, .dock .primary:enabled").first().waitFor();
  }
}

await inPage("a battle is fought from its card to its report", {}, async (page) => {
  await begin(page, "Duel");
  await fightToTheEnd(page, "Blue1");
  const events = await eventsOf(page);
  assert.ok(events.some(({ unit, kind }) => unit === "Blue1" && kind === "march"));
  assert.ok(events.some(({ event }) => event === "attack"));
  assert.equal(events.at(-1).event, "end");
  await sees(page, ".result h2", events.at(-1).winner ? "Victory" : "A draw");
  const report = await download(page, "Save the report");
  assert.equal(report.name, "duel.html");
  assert.match(readFileSync(report.path, "utf8"), /<h1>Duel.*<svg/s);
});

await inPage("a first-timer moves a unit in three clicks, against Babbage", {}, async (page) => {
  await button(page, "Start with Mount Badon").click();
  await button(page, "Begin the battle").click();
  await sees(page, ".hint", "Drag this unit");
  await page.locator("[data-reach]").click();
  const events = await eventsOf(page);
  assert.deepEqual(events[0].players, { Red: "Warlord Babbage", Blue: "human" });
  assert.equal(events.at(-1).kind, "arrive");
});

await inPage(
  "the general thinks in the worker as it does in the command, and advises",
  {},
  async (page) => {
    const red = "general-easy";
    await openGame(page, SKIRMISH, { red });
    await button(page, "End turn").click();
    await sees(page, ".top-title", "Turn 2");
    const record = readFileSync((await downloadRecord(page)).path, "utf8");
    assert.equal(record, recordOf(SKIRMISH, { red, orders: "end\n" }).toString());

    await piece(page, "Blue3").click();
    await button(page, "Ask the general").click();
    await button(page, "Give that order").click();
    assert.equal((await eventsOf(page)).at(-1).unit, "Blue3");
  },
);

await inPage("states, counters and declared actions show on a unit", {}, async (page) => {
  const rules = `State: shaken
Counter: Javelins
Units: all
  Javelins: 3
Action: Rally
  Needs: the unit is shaken
  1. It is no longer shaken.
At the start of the battle, each unit rolls 2d6, and if that is more than 1 it becomes shaken.
A shaken unit may not charge.
`;
  await openGame(page, SKIRMISH.replace("Red:", `${rules}Red:`));
  await sees(page, ".plate[data-kind=state]", "shaken");
  await sees(page, ".plate[data-kind=counter]", "3 Javelins");
  await piece(page, "Blue2").click();
  await sees(page, ".unit-card .readings", "shaken");
  await button(page, "Rally").click();
  await sees(page, ".last-deed", "is no longer shaken");
});
