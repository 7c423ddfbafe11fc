// The Workshop's editor and map, and files going in and out.
import assert from "node:assert/strict";
import { unzipSync, zipSync } from "fflate";
import { listAs, xmlElement } from "./army-list.mjs";
import { choose, downloaded, run, saved, stroke, tab, textOf, WORKSHOP } from "./author.mjs";
import { openPage, SCREENS } from "./browser.mjs";
import { give, sandtable } from "./command.mjs";
import { assertNear, inPage, judge, sees } from "./harness.mjs";
import { button, openFiles, piece } from "./player.mjs";
import { SKIRMISH } from "./skirmish.mjs";

const MENU = "Rename, download or print";

await inPage(
  "the editor colours, completes, points at errors and saves at once",
  WORKSHOP,
  async (page) => {
    await judge(page, "workshop");
    await button(page, "New opponent").click();
    await page.locator(".cm-content").click();
    await page.keyboard.press("Control+End");
    await page.keyboard.insertText("# Ælfred 🐉\n40. Each unit chrages");
    await sees(page, ".cm-lintRange-error", /^chrages$/);
    await sees(page, ".token-number", /^40/);
    for (const _ of "rages") await page.keyboard.press("Backspace");
    await page.keyboard.type("a");
    await page.getByRole("option", { name: "charges the flank of" }).first().click();
    await page.keyboard.type(" ");
    await page
      .locator(".phrases")
      .getByRole("button", { name: "the closest", exact: true })
      .click();
    await page.keyboard.insertText("enemy.");
    await sees(page, ".errors", "No errors");
    await saved(page);

    const other = await openPage(page.context(), page.url());
    await other.locator(".cm-content").click();
    await other.keyboard.press("Control+End");
    assert.equal(
      (await textOf(other)).split("\n").at(-1),
      "40. Each unit charges the flank of the closest enemy.",
    );
    await other.keyboard.insertText(" # There");
    await saved(other);
    await page.keyboard.insertText(" # Here");
    await sees(page, ".notice", "this one is now my-opponent-2.opponent");
  },
);

await inPage(
  "a new scenario is drawn, with its comments kept, and played",
  { ...WORKSHOP, ...SCREENS.tablet },
  async (page) => {
    const mode = (name) => page.getByRole("radio", { name }).check();
    await button(page, "New scenario").click();
    await mode("Terrain");
    await stroke(page, [4, 20], [12, 14]);
    await page.locator(".cm-line", { hasText: "the hill" }).click();
    await page.keyboard.press("End");
    await page.keyboard.insertText(" # Æscesdūn");
    await choose(page, "Kind", "road");
    await choose(page, "Shape", "Strip");
    for (const point of [
      [30, 0],
      [30, 36],
    ])
      await stroke(page, point);
    await button(page, "Finish").click();
    await mode("Zone");
    await choose(page, "Shape", "Round");
    await stroke(page, [20, 18], [24, 18]);
    await mode("Blue");
    await page.getByLabel("Unit", { exact: true }).fill("Cavalry");
    await stroke(page, [8, 5]);
    await mode("Move");
    const across = async () => (await page.locator(".map-sheet .diagram").boundingBox()).width;
    const fitted = await across();
    await button(page, "Zoom in").click();
    assertNear((await across()) / fitted, 1.4, 0.02);
    await stroke(page, [8, 17], [9, 19]);
    await button(page, "Fit the table").click();
    await stroke(page, [8, 5], [7, 6]);
    await button(page, "Turn right").click();
    await stroke(page, [18, 4]);
    await button(page, "Remove it").dblclick();
    await judge(page, "map");

    await button(page, MENU).click();
    const text = String(await downloaded(page, "Download"));
    for (const lines of [
      `or type here.
Terrain:
  the hill: hill from (5, 22) to (13, 16) # Æscesdūn
  the road: road through (30, 0), (30, 36), 6" wide
`,
      "Blue:\n  Cavalry at (7, 6), facing north-east\n\n",
      'Positions:\n  the zone: around (20, 18), radius 4"\n',
    ])
      assert.ok(text.includes(lines), text);
    await button(page, "Close").click();
    await button(page, "Play it").click();
    await button(page, "Begin the battle").click();
    await piece(page, "Blue1").click();
    await sees(page, ".unit-card", "Cavalry");
    await button(page, "All battles").click();
    await sees(page, ".file-bar", "my-battle.scenario");
  },
);

await inPage(
  "files go out as a zip or as one, and come back without losing edits",
  WORKSHOP,
  async (page) => {
    const files = {
      "raid.scenario": SKIRMISH.replace("Table:", "House rules: slow\nTable:"),
      "slow.house": 'House rules: Slow\r\nUnit: Infantry\r\n  Move: 4"\r\n',
    };
    await openFiles(page, files);
    const zip = await downloaded(page, "Download all");
    const unzipped = Object.entries(unzipSync(zip)).map(([name, bytes]) => [
      name,
      String(Buffer.from(bytes)),
    ]);
    assert.deepEqual(Object.fromEntries(unzipped), files);

    await button(page, "Edit raid.scenario").click();
    await button(page, MENU).click();
    give("shared.scenario", await downloaded(page, "Share as one file"));
    assert.match(
      sandtable(["show", "shared.scenario", "--resolved"]),
      /Unit: Infantry.*?Move: 4"/s,
    );
    await page.getByLabel("Name, by which").fill("slow");
    await button(page, "Rename").click();
    await sees(page, ".file-bar", "slow.scenario");
    await button(page, "Close").click();

    await openFiles(page, {
      "again.zip": zipSync({ "a/slow.scenario": Buffer.from(SKIRMISH) }),
      "cut.zip": zip.subarray(0, 99),
    });
    await sees(page, ".notices", "The slow.scenario that you had is kept as slow-2.scenario");
    await sees(page, ".notices", "cut.zip cannot be read");
    await sees(page, ".file-list", "slow-2.scenario");
    assert.deepEqual(await page.locator(".file-row strong").allTextContents(), [
      "slow-2.scenario",
      "slow.house",
      "slow.scenario",
    ]);
  },
);

await inPage("an army list is imported as the command imports it", WORKSHOP, async (page) => {
  const xml = listAs(xmlElement);
  const lists = {
    "zipped.rosz": zipSync({ "zipped.ros": Buffer.from(xml) }),
    "recruit.json": JSON.stringify({
      roster: listAs((_, fields, groups) => ({ ...fields, ...groups })),
    }),
  };
  for (const [name, content] of Object.entries(lists)) {
    give(name, content);
    await openFiles(page, { [name]: content });
    await sees(page, ".file-bar", name.replace(/\..*/, ".house"));
    await sees(page, ".errors", "No errors");
    assert.equal(await textOf(page), sandtable(["import", name]));
  }
  await tab(page, "Playtest");
  await page.locator("summary", { hasText: "More" }).click();
  await choose(page, "House rules in force", "recruit.house");
  await page.getByLabel("Red's army").fill("The Watch");
  await run(page, "playtest", 2);
  await sees(page, ".outcome", "Red's Gate Guard");
  const accented = xml.replaceAll("Gate Guard", "Gärd");
  const forms = {
    "wide.xml": Buffer.from(`\ufeff<?xml version="1.0" encoding="UTF-16"?>${accented}`, "utf16le"),
    "latin.ros": Buffer.from(`<?xml version="1.0" encoding="ISO-8859-1"?>${accented}`, "latin1"),
    "hidden.ros": accented.replace('name="Halberd"', '$& hidden="true"'),
  };
  for (const [name, content] of Object.entries(forms)) {
    give(name, content);
    await openFiles(page, { [name]: content });
    await sees(page, ".file-bar", name.replace(/\..*/, ".house"));
    assert.match(await textOf(page), /Unit: Gärd\n/);
    assert.equal(await textOf(page), sandtable(["import", name]));
  }
  await openFiles(page, { "pasted.txt": "My list 430/1000 pts\nGate Guard (150)\n" });
  await sees(page, "body", "export has no profiles");
  await openFiles(page, { "cut.ros": xml.slice(0, 200) });
  await sees(page, ".notice", "cut.ros cannot be read. It is damaged");
});

await inPage("what is drawn on a scenario is added to what it inherits", WORKSHOP, async (page) => {
  const shared = async () => {
    await sees(page, ".errors", "No errors");
    await button(page, MENU).click();
    const text = String(await downloaded(page, "Share as one file"));
    await button(page, "Close").click();
    await button(page, "All files").click();
    return text;
  };
  const open = async (name, mode) => {
    await page.locator("summary", { hasText: "Scenarios" }).click();
    await page.locator(".log-line", { hasText: new RegExp(`^${name}`) }).click();
    await page.getByRole("radio", { name: mode }).check();
  };
  for (const [name, kind] of [
    ["mount-badon", "woods"],
    ["melee-medieval", "hill"],
  ]) {
    await open(name, "Terrain");
    await choose(page, "Kind", kind);
    await stroke(page, [2, 10], [8, 4]);
    const text = await shared();
    assert.match(text, /hill from \(6, 18\) to \(24, 24\)/);
    assert.match(text, /woods from \(18, 12\) to \(24, 18\)/);
    assert.match(text, new RegExp(`${kind} from \\(2, 10\\) to \\(8, 4\\)`));
  }

  await openFiles(page, {
    "base.scenario": SKIRMISH,
    "more.scenario": "Scenario: More\nBased on: base\n",
  });
  await button(page, "Edit more.scenario").click();
  await page.getByRole("radio", { name: "Blue" }).check();
  await stroke(page, [14, 4]);
  await stroke(page, [33, 12]);
  const blue = (await shared()).split("Blue:")[1].match(/\(\d+, \d+\)/g);
  assert.deepEqual(blue, ["(8, 10)", "(22, 6)", "(27, 6)", "(14, 4)", "(33, 12)"]);
});
