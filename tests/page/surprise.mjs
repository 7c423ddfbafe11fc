// Generated scenarios, and cards.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { choose, storedFiles } from "./author.mjs";
import { SCREENS } from "./browser.mjs";
import { sandtable } from "./command.mjs";
import { eventsOf, inPage, inSight, judge, sees } from "./harness.mjs";
import { begin, button, openFiles } from "./player.mjs";

await inPage(
  "a surprise keeps to the player's table, and is saved and played",
  SCREENS.phone,
  async (page) => {
    await button(page, "Surprise me").click();
    await sees(page, ".surprise", "Red scored");
    await page.getByLabel("Your table").fill("huge");
    await button(page, "Make another").click();
    await sees(page, ".field:has([placeholder^='6']) + .problem", "not the size of a table");
    await inSight(page, ".problem");
    await page.getByLabel("Your table").fill("4' by 3'");
    await choose(page, "Task", "A few must hold up many");
    await sees(page, ".surprise", "rearguard");
    await judge(page, "a surprise");
    await button(page, "Play this one").click();
    await button(page, "Begin the battle").click();
    const [start] = await eventsOf(page);
    assert.match(start.scenario, /Rearguard|Stand|Buying Time/);
    // The tests' seed is 7, and the command makes the very same file of it.
    const wishes = ["--rules", "ohw-dark-ages", "--kind", "rearguard", "--table", "4' by 3'"];
    assert.deepEqual(Object.values(await storedFiles(page)), [
      sandtable(["generate", ...wishes, "--seed", "7"]),
    ]);
  },
);

await inPage("a real deck is asked for by its cards' names", {}, async (page) => {
  await openFiles(page, { "chance.house": readFileSync("examples/solo/chance.house", "utf8") });
  await begin(page, "Mount Badon", { houses: ["chance.house"], atTable: true });
  const [panic, skip] = [button(page, "Panic"), button(page, "Skip")];
  while (
    await panic
      .or(skip)
      .waitFor()
      .then(() => skip.isVisible())
  )
    await skip.click();
  await sees(page, ".dice-pad", "Draw a card for Red from Chance");
  await judge(page, "a real deck");
  await button(page, "Panic").click();
  await sees(page, ".beat", "Red draws Panic");
});
