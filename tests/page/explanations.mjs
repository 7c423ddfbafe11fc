// What each line of a file was understood as, and why an opponent's rules passed a unit over.
import assert from "node:assert/strict";
import { tab, WORKSHOP } from "./author.mjs";
import { SCREENS } from "./browser.mjs";
import { inPage, inSight, sees } from "./harness.mjs";
import { button, openFiles, pickScenario, piece, type } from "./player.mjs";

const FILES = {
  "ours.opponent": `Opponent: Ours
Scenario: melee
Orders:
  1. Skirmishers fall back
     if an enemy is within 6".
  2. Each unit holds.
`,
  "ours.house": 'House rules: Ours\nFor: ohw-dark-ages\nCavalry move 15".\n',
  "ours.scenario": "Scenario: Ours\nBased on: melee\nThe game lasts 12 turns.\n",
};

await inPage("the editor explains each rule as it is typed", WORKSHOP, async (page) => {
  await openFiles(page, FILES);
  await button(page, "Edit ours.opponent").click();
  await sees(page, ".explanation", /Means If an enemy is within 6" of the unit, each Skirmishers/);
  assert.equal(await page.locator(".explanation").count(), 1);

  await page.locator(".cm-line").last().click();
  await page.keyboard.insertText("3. Warbands");
  await sees(page, ".errors", /Line 7/);
  await sees(page, ".explanation", /each Skirmishers retreats/);
  await page.keyboard.insertText(" charge.");
  await page.locator(".explanation", { hasText: "Each Warband charges the closest" }).waitFor();

  await button(page, "All files").click();
  await button(page, "Edit ours.house").click();
  await sees(page, ".explanation", /Means Units: all Cavalry.*Move: 15".*Replaces Move: 12"/);
  await button(page, "All files").click();
  await button(page, "Edit ours.scenario").click();
  await sees(page, ".explanation", /Turns: 12/);
});

await inPage(
  "the page explains why earlier rules passed a unit over",
  SCREENS.phone,
  async (page) => {
    await pickScenario(page, "Mount Badon");
    await page.getByLabel("Your opponent").selectOption("babbage");
    await button(page, "Begin the battle").click();
    await tab(page, "Opponent");
    await page.getByText("Why not an earlier rule?").click();
    await page.locator(".why select").selectOption("Red1");
    await sees(page, ".why-not", /Not rule 4: No enemy is on the hill\..*Rule 10:/);

    await button(page, "Put it down").tap();
    await piece(page, "Red2").tap();
    await button(page, "Why did it do that?").tap();
    await inSight(page, ".why select");
    assert.equal(await page.locator(".why select").inputValue(), "Red2");

    // A refusal leaves the box that was typed in on the screen.
    await type(page, "Blue2 move to (18, 35)");
    await inSight(page, ".order-line .stop");
    await inSight(page, "#order-line");
  },
);
