// Text from a shared file stays text, wherever the page shows it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { inPage, sees } from "./harness.mjs";
import { button, download, downloadRecord, openFiles, piece } from "./player.mjs";

const TAG = "<img src=x onerror=alert data-planted>";

const FILES = {
  [`${TAG}.scenario`]: `Scenario: ${TAG}
Briefing: ${TAG} "'&amp;</script></svg>
Rules: ohw-dark-ages
Table: 36" by 36"
Turns: 1
First player: Blue
Terrain:
  the hill: hill from (2, 20) to (34, 30)
Names:
  Red: ${TAG}
  Blue: <b>${TAG}
  the hill: </text>${TAG}
  Warband: </title>${TAG}
Red:
  Warband at (8, 16), facing south
Blue:
  Infantry called Sir ${TAG} at (8, 10), facing north
`,
  "planted.opponent": `Opponent: ${TAG}
Orders:
  1. Each unit charges the closest enemy.
     Why: ${TAG}
`,
  "broken.house": `House rules: Broken\n${TAG}\n`,
};

// The page's policy would stop a script in any case, so it is switched off to test the escaping.
await inPage("text from a shared file never becomes markup", { bypassCSP: true }, async (page) => {
  const staysText = async (selector) => {
    await sees(page, selector, TAG);
    assert.equal(await page.locator("[data-planted]").count(), 0);
  };
  await openFiles(page, FILES);
  await staysText(".problem");
  await staysText(".scenario-card");
  const card = page.locator(".scenario-card", { hasText: TAG });
  await card.scrollIntoViewIfNeeded();
  await card.locator("img").evaluate((map) => map.decode());
  await card.click();
  await page.getByLabel("Your opponent").selectOption("planted.opponent");
  await staysText("dialog");
  await button(page, "Begin the battle").click();
  await staysText(".layer-ground");
  await staysText(".layer-units");
  await piece(page, "Blue1").click();
  await piece(page, "Red1").hover();
  await staysText(".aim");
  for (const tab of ["Armies", "Opponent", "Briefing", "Log"]) {
    await page.getByRole("tab", { name: tab }).click();
    await staysText(".tab-body");
  }
  await page.getByLabel("A note for the report").fill(TAG);
  await button(page, "Add note").click();
  await staysText(".log-line[data-kind=note]");
  await button(page, "End turn").click();

  const report = readFileSync((await download(page, "Save the report")).path, "utf8");
  const record = readFileSync((await downloadRecord(page)).path);
  await button(page, "All battles").click();
  await staysText(".saved-game");
  await openFiles(page, { [`${TAG}.record`]: record });
  await staysText(".layer-units");
  await page.setContent(report);
  await staysText("h1");
});
