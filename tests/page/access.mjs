// Every screen, in both themes and at each size, as axe judges it.
import { SCREENS } from "./browser.mjs";
import { inPage, judge } from "./harness.mjs";
import { button, openFiles, pickScenario, piece } from "./player.mjs";
import { SKIRMISH } from "./skirmish.mjs";

for (const [size, colorScheme] of [
  ["laptop", "light"],
  ["phone", "dark"],
])
  await inPage(
    `axe finds nothing on a ${size}, in the ${colorScheme}`,
    { ...SCREENS[size], colorScheme, reducedMotion: "reduce" },
    async (page) => {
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
