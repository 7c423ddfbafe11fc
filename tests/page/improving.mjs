// An opponent is mended and improved in the Workshop.
import assert from "node:assert/strict";
import { choose, run, saved, storedFiles, tab, textOf, WORKSHOP } from "./author.mjs";
import { inPage, judge, sees } from "./harness.mjs";
import { button, openFiles } from "./player.mjs";

// Red wins only by walking onto the knoll, which Blue is too far off to reach.
const KNOLL = `Scenario: Knoll
Rules: ohw-dark-ages
Table: 36" by 72"
Turns: 3
First player: Red
Terrain:
  the knoll: hill from (2, 56) to (14, 66)
Red:
  Infantry at (18, 68), facing south
Blue:
  Infantry at (18, 4), facing north
Victory:
  Red wins if at the end only its units are on the knoll.
  Otherwise Blue wins.
`;

const IDLER = `Opponent: Idler
Scenario: knoll
Orders:
  # He has none, but lives in hope.
  5. Each Cavalry holds.
`;

async function withIdler(page, tool) {
  await openFiles(page, { "knoll.scenario": KNOLL, "idler.opponent": IDLER });
  await tab(page, tool);
  await choose(page, "Opponent", "idler.opponent");
}

await inPage("one click mends a finding, and the audit runs again", WORKSHOP, async (page) => {
  await withIdler(page, "Audit");
  await run(page, "audit", 100);
  await sees(page, ".mend", /the knoll.*\+100\.0/s);
  await judge(page, "mend");
  await button(page, "Mend it").first().click();
  await saved(page);
  assert.match(await textOf(page), /# He has none.*5\. Each Cavalry holds.*6\. .*the knoll/s);
  await sees(page, ".verdict", "found in 100 battles");
  await page.locator(".finding", { hasText: "gap" }).waitFor({ state: "detached" });
});

await inPage("a search is stopped, judged and kept", WORKSHOP, async (page) => {
  await withIdler(page, "Improve");
  await page.getByLabel("Rules to keep").fill("5");
  await choose(page, "Effort", "A long search");
  await run(page, "improvement");
  await sees(page, ".running", /^\d\d,\d+ of 720,000/);
  await button(page, "Stop").click();
  await sees(page, ".verdict", "from 0.0% to 100.0%");
  await sees(page, '[data-change="added"]', /the knoll|objective/);
  await judge(page, "improvement");
  await button(page, "Keep it").click();
  await saved(page);
  assert.match((await storedFiles(page))["idler-improved.opponent"], /Each Cavalry holds/);
});
