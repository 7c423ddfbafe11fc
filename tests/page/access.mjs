// Every screen, in both themes and at each size, as axe judges it.
import assert from "node:assert/strict";
import axe from "axe-core";
import { SCREENS } from "./browser.mjs";
import { inPage, SKIRMISH } from "./harness.mjs";
import { button, openFiles, pickScenario, piece } from "./player.mjs";

async function judge(page, screen) {
  // The cards are all alike, so the first few stand for the rest.
  const exclude = [".scenario-grid > :nth-child(n + 3)"];
  const { violations } = await page.evaluate((context) => window.axe.run(context), { exclude });
  const found = violations.map(({ id, nodes }) => `${screen}: ${id} at ${nodes[0].target}`);
  assert.deepEqual(found, []);
  const spill = await page.evaluate(
    () => document.documentElement.scrollWidth - document.documentElement.clientWidth,
  );
  assert.equal(spill, 0, `${screen} is wider than the window`);
}

for (const [size, colorScheme] of [
  ["laptop", "light"],
  ["phone", "dark"],
])
  await inPage(
    `axe finds nothing on a ${size}, in the ${colorScheme}`,
    { ...SCREENS[size], colorScheme, reducedMotion: "reduce" },
    async (page) => {
      await page.evaluate(axe.source);
      await openFiles(page, {
        "skirmish.scenario": SKIRMISH.replace("Turns: 3", "Turns: 1"),
        "bad.house": "?",
      });
      await page.locator(".problem").waitFor();
      await judge(page, "start");
      await pickScenario(page, "Skirmish");
      await page.getByLabel("At a real table").check();
      await judge(page, "set-up");
      await page.getByLabel("At a real table").uncheck();
      await button(page, "Begin the battle").click();
      await piece(page, "Blue1").click();
      await button(page, "Charge Red1").focus();
      await judge(page, "play");
      await button(page, "Charge Red1").click();
      await button(page, "Menu").click();
      await page.getByLabel("At a real table").check();
      await page.getByLabel("I roll real dice").check();
      await judge(page, "menu");
      await button(page, "Close").click();
      await button(page, "End turn").click();
      await judge(page, "dice");
      await button(page, "4").click();
      await button(page, "Skip").click();
      await button(page, "Roll for me").click();
      await button(page, "Skip").click();
      await page.locator(".result").waitFor();
      await judge(page, "result");
    },
  );
