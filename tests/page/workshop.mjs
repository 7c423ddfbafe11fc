// What the Workshop keeps, says and lets you pick, on screens of every size.
import assert from "node:assert/strict";
import { choose, downloaded, run, stroke, tab, textOf, WORKSHOP } from "./author.mjs";
import { SCREENS } from "./browser.mjs";
import { inPage, judge, sees } from "./harness.mjs";
import { button, openFiles } from "./player.mjs";

const FORD = `Scenario: Ford
Rules: ohw-dark-ages
Table: 36" by 36"

Terrain:
  the river: river through (0, 18), (36, 18), 3" wide
  the bridge: bridge from (15, 15) to (21, 21)

Red:
  Infantry at (18, 32), facing south

Blue:
  Infantry at (18, 4), facing north

Victory:
  The side with more kills wins.
`;

async function edit(page, name, text) {
  await openFiles(page, { [name]: text, "spare.house": "House rules: Spare\n" });
  await button(page, `Edit ${name}`).click();
  await sees(page, ".errors", "No errors");
}

await inPage("a shared scenario keeps its game", WORKSHOP, async (page) => {
  await edit(page, "ford.scenario", FORD);
  await button(page, "Rename, download or print").click();
  const shared = String(await downloaded(page, "Share as one file"));
  assert.match(shared, /^Game title: .*Dark Ages/m);
  await button(page, "Close").click();
  await button(page, "All files").click();
  await edit(page, "shared.scenario", shared);
  await button(page, "Play it").click();
  await page.locator("dialog summary", { hasText: "House rules" }).click();
  await sees(page, "dialog fieldset", /Written for these rules.*Saxons/);
});

await inPage("the map picks a covered dot, sets a victory and undoes", WORKSHOP, async (page) => {
  await edit(page, "ford.scenario", FORD);
  await stroke(page, [18, 18]);
  await sees(page, ".piece-words", "the river");
  await stroke(page, [18, 18]);
  await sees(page, ".piece-words", "the bridge");
  await button(page, "Make it the objective").click();
  await button(page, "Whoever holds it wins").click();
  await sees(page, ".cm-line", "holds the bridge");
  await sees(page, ".errors", "No errors");
  assert.equal(
    await textOf(page),
    FORD.replace('36"\n', '36"\nObjective: the bridge\n').replace(
      "Victory:",
      "Victory:\n  A side wins if at the end it holds the bridge.",
    ),
  );
  await page.keyboard.press("Control+z");
  await page.keyboard.press("Control+z");
  assert.equal(await textOf(page), FORD);
});

await inPage("the map brings units on, and places one of a rolled army", WORKSHOP, async (page) => {
  const late = "Scenario: Late\nBased on: melee\nBlue:\n  Infantry at (18, 4), facing north\n";
  await edit(page, "late.scenario", late);
  await page.getByRole("radio", { name: "Red" }).check();
  await stroke(page, [4, 30]);
  await sees(page, ".cm-line", "1 unit at (4, 30), facing south");
  await sees(page, ".cm-line", "On turn 6, 1 unit arrives at the west edge.");
  await choose(page, "When", "On turn 2");
  await stroke(page, [34, 30]);
  await sees(page, ".cm-line", "On turn 2, 1 unit arrives at (36, 30).");
  await sees(page, ".cm-line", "On turn 3, 1 unit arrives by the road");
  await page.getByRole("radio", { name: "Blue" }).check();
  await page.getByLabel("Unit", { exact: true }).fill("Cavalry");
  await stroke(page, [9, 1]);
  await sees(page, ".cm-line", "On turn 2, Cavalry arrives at (9, 0).");
  await sees(page, ".errors", "No errors");
});

await inPage("Odds keeps its units, and names no option", WORKSHOP, async (page) => {
  await button(page, "New opponent").click();
  await sees(page, ".cm-line", "Opponent:");
  assert.doesNotMatch(await textOf(page), /sandtable/);
  await tab(page, "Odds");
  await page.getByLabel("Attacker").fill("Cavalry");
  await page.getByRole("checkbox", { name: "Shooting" }).check();
  await tab(page, "Wheels");
  await tab(page, "Odds");
  await sees(page, ".tool", "Cavalry cannot shoot. Ask for the odds in melee.");
});

for (const [name, screen] of [
  ["a phone", SCREENS.phone],
  ["1024px", { viewport: { width: 1024, height: 768 } }],
])
  await inPage(`the map's words fit ${name}`, { ...WORKSHOP, ...screen }, async (page) => {
    await button(page, "New scenario").click();
    await page.getByRole("radio", { name: "Terrain" }).check();
    await page.getByRole("combobox", { name: "Shape" }).selectOption("Outline");
    assert.ok((await page.locator(".map-bar > p").boundingBox()).width > 150);
    const lines = await page.locator(".map-bar .segments label").evaluateAll((labels) =>
      labels.map((label) => {
        const words = document.createTreeWalker(label, NodeFilter.SHOW_TEXT).nextNode();
        const range = document.createRange();
        range.selectNode(words);
        return range.getClientRects().length;
      }),
    );
    assert.deepEqual(lines, [1, 1, 1, 1, 1]);
  });

await inPage(
  "a finding's battle has room on a phone",
  { ...WORKSHOP, ...SCREENS.phone },
  async (page) => {
    await tab(page, "Audit");
    await run(page, "audit", 12);
    await page.locator(".finding", { hasText: "On turn" }).first().click();
    const { width, height } = await page.locator(".watch .stage").boundingBox();
    assert.ok(Math.min(width, height) > 200, `${width} by ${height}`);
  },
);

await inPage("what cannot be printed is told inside its dialog", WORKSHOP, async (page) => {
  await button(page, "New opponent").click();
  await page.locator(".cm-content").click();
  await page.keyboard.insertText("\nNonsense: yes\n");
  await button(page, "Rename, download or print").click();
  await button(page, "Print or PDF").first().click();
  await sees(page, "dialog .problem", "It could not be written.");
});

await inPage("a refused sentence is replaced by a click", WORKSHOP, async (page) => {
  await edit(page, "ours.house", "House rules: Ours\nFor: ohw-dark-ages\n\n");
  await page.locator(".cm-content").click();
  await page.keyboard.press("Control+End");
  await page.keyboard.insertText("# Ælfred 🐉\nCavalry get +1 when charging zestfully northwards.");
  const offer = page.locator(".errors .replacement").first();
  const sentence = (await offer.textContent()).replace(/^Use /, "");
  await judge(page, "replacement");
  await offer.click();
  await sees(page, ".errors", "No errors");
  assert.deepEqual((await textOf(page)).split("\n").slice(-2), ["# Ælfred 🐉", sentence]);

  await page.keyboard.insertText("\nDouble hits if the attacker is Cavalery.");
  await button(page, "Use Double hits if the attacker is Cavalry.").click();
  await sees(page, ".errors", "No errors");
});
