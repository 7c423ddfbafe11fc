// The choice of armies and of an opponent before a battle.
import assert from "node:assert/strict";
import { choose } from "./author.mjs";
import { eventsOf, inPage, judge, sees } from "./harness.mjs";
import { button, openFiles, pickScenario } from "./player.mjs";
import { SKIRMISH } from "./skirmish.mjs";

const ROSTER = `<?xml version="1.0"?>
<roster name="My Army" gameSystemName="Age of Sigmar"><forces><force><selections>
<selection name="Thanes" type="unit" number="1"><profiles><profile name="Thanes" typeName="Unit">
<characteristics><characteristic name="Move">4"</characteristic>
<characteristic name="Wounds">2</characteristic><characteristic name="Bravery">6</characteristic>
<characteristic name="Save">3+</characteristic></characteristics>
</profile></profiles></selection></selections></force></forces></roster>`;

const typesOf = async (page, side) =>
  (await page.locator(`.tab-body [data-side=${side}] .row-title strong`).allTextContents()).join();

await inPage("an imported list is fielded, against units that are typed", {}, async (page) => {
  await openFiles(page, { "mine.ros": ROSTER });
  await sees(page, ".file-bar", "mine.house");
  await button(page, "All battles").click();
  await pickScenario(page, "Pitched battle");
  await page.locator("summary", { hasText: "House rules" }).click();
  await page.getByLabel("mine.house", { exact: true }).check();
  const army = page.getByRole("combobox", { name: "Army of Blue" });
  assert.equal(await army.inputValue(), "My Army (mine.house)");
  await choose(page, "Army of Red", "Units that I type…");
  await page.getByLabel("Army of Red: its units").fill("10 Reavers");
  await judge(page, "the set-up");
  await button(page, "Begin the battle").click();
  await sees(page, ".army-row", "Thanes");
  assert.deepEqual(
    [await typesOf(page, "Blue"), await typesOf(page, "Red")],
    ["Thanes", "Reavers"],
  );
});

await inPage("your own opponent is first, and the generals have names", {}, async (page) => {
  await openFiles(page, {
    "skirmish.scenario": SKIRMISH,
    "mine.opponent":
      "Opponent: Old Harry\nScenario: skirmish.scenario\nSide: Blue\nOrders:\n  1. Each unit holds.\n",
  });
  await pickScenario(page, "Skirmish");
  const options = page.getByLabel("Your opponent").locator("option");
  await options.first().waitFor({ state: "attached" });
  const names = (await options.allTextContents()).map((text) => text.split(":")[0]);
  assert.deepEqual(names.slice(0, 5), [
    "Old Harry",
    "The Recruit",
    "The Captain",
    "The Colonel",
    "The Marshal",
  ]);
  assert.ok(names.length < 9 && !names.includes("My general"), names.join());
  await button(page, "Begin the battle").click();
  assert.deepEqual((await eventsOf(page))[0].players, { Red: "human", Blue: "Old Harry" });
});
