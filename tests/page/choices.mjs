// Choices that the rules give the player in the midst of an order.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { SCREENS } from "./browser.mjs";
import { eventsOf, inPage, judge, openGame, sees } from "./harness.mjs";
import { button, type } from "./player.mjs";

// Red's wizard casts on a 7, and then Blue has two units that can fight.
const BRAWL = readFileSync(new URL("../support/brawl.scenario", import.meta.url), "utf8");
const red = new URL("../support/headlong.opponent", import.meta.url).pathname;
const openBrawl = (page) => openGame(page, BRAWL, { orders: "quit\n", red, more: ["--seed", "2"] });

await inPage(
  "a choice is answered by touch, and outlasts a reload",
  SCREENS.phone,
  async (page) => {
    await openBrawl(page);
    await sees(page, ".choice-card", "Arcane Bolt");
    await sees(page, ".choice-card .primary", /Blue3 unbind.*Default/);
    await judge(page, "a choice");
    await button(page, "decline").tap();
    await sees(page, ".choice-card", "Red1 (Pikemen) strikes");
    await sees(page, ".saved", "Saved");
    await page.reload();
    await button(page, /^Blue1 fight Red1/).tap();
    await sees(page, ".choice-card", "Blue2 fight Red3");
    await page.locator(".choice-card .primary").tap();
    await sees(page, ".dock", "Hero phase");
    const events = await eventsOf(page);
    assert.ok(!events.some(({ purpose }) => purpose === "unbind"));
    const blows = events.filter(({ event, unit }) => event === "attack" && unit.startsWith("Blue"));
    assert.equal(blows[0].unit, "Blue1");
  },
);

await inPage("a choice is answered by a key, undone, and passed over", {}, async (page) => {
  await openBrawl(page);
  await sees(page, ".choice-card", "Arcane Bolt");
  await page.keyboard.press("2");
  await sees(page, ".choice-card", "Which unit fights next?");
  await page.keyboard.press("z");
  await sees(page, ".choice-card", "Arcane Bolt");
  await type(page, "Blue3 inspire Blue1");
  await sees(page, ".dock", "Hero phase");
  const events = await eventsOf(page);
  assert.ok(events.some(({ purpose }) => purpose === "unbind"));
  assert.equal(events.at(-1).target, "Blue1");
});
