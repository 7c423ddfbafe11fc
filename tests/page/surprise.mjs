// Generated scenarios, and cards.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { choose, storedFiles } from "./author.mjs";
import { eventsOf, inPage, judge, sees } from "./harness.mjs";
import { begin, button, openFiles } from "./player.mjs";

await inPage(
  "a surprise keeps to the player's table, and is saved and played",
  {},
  async (page) => {
    await button(page, "Surprise me").click();
    await sees(page, ".surprise", "Red scored");
    await page.getByLabel("Your table").fill("huge");
    await button(page, "Make another").click();
    await sees(page, ".surprise .problem", "not the size of a table");
    await page.getByLabel("Your table").fill("4' by 3'");
    await choose(page, "Task", "A few must hold up many");
    await sees(page, ".surprise", "rearguard");
    await judge(page, "a surprise");
    await button(page, "Play this one").click();
    await button(page, "Begin the battle").click();
    const [start] = await eventsOf(page);
    assert.match(start.scenario, /Rearguard|Stand|Buying Time/);
    assert.match(Object.values(await storedFiles(page)).join(), /Table: 48" by 36"/);
  },
);

await inPage("a real deck is asked for by its cards' names", {}, async (page) => {
  await openFiles(page, { "chance.house": readFileSync("examples/solo/chance.house", "utf8") });
  await begin(page, "Mount Badon", { lead: "Blue", houses: ["chance.house"], atTable: true });
  await button(page, "Done").or(page.locator(".dock .primary")).first().waitFor();
  for (const panic = button(page, "Panic"); !(await panic.isVisible()); )
    await page.locator(".dock .primary").first().click();
  await sees(page, ".dice-pad", "Draw a card for Red from Chance");
  await judge(page, "a real deck");
  await button(page, "Panic").click();
  await sees(page, ".dice-pad", "Red draws Panic");
});
