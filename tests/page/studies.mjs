// The Workshop's studies and calculators, against the command's; and the review of a game.
import assert from "node:assert/strict";
import { unzipSync } from "fflate";
import { choose, downloaded, run, saved, tab, WORKSHOP } from "./author.mjs";
import { recordOf, sandtable } from "./command.mjs";
import { inPage, judge, sees } from "./harness.mjs";
import { button, openFiles } from "./player.mjs";
import { SKIRMISH } from "./skirmish.mjs";

const printout = (page) => page.locator(".printout").textContent();

await inPage(
  "an author audits, watches a finding, mends the rule and sees it go",
  {},
  async (page) => {
    const shuttle = page.locator(".finding", { hasText: "shuttle, rule 2" });
    await button(page, "Workshop").click();
    await tab(page, "Audit");
    await run(page, "audit", 36);
    assert.equal(
      await printout(page),
      sandtable(["audit", "babbage-first-draft", "--battles", "36"]),
    );
    await judge(page, "audit");

    const [, turn, unit] = (await shuttle.textContent()).match(/On turn (\d+), (Red\d)/);
    await shuttle.click();
    await sees(page, ".at-fault", "2. If a position on the hill is empty");
    await sees(page, ".watch .beat", new RegExp(`Turn ${turn}[^]*${unit}[^]*Rule 2`));
    await judge(page, "finding");

    await page.getByText("Skirmishers occupies that position").first().click({ clickCount: 3 });
    await page.keyboard.insertText(
      "  2. If a position on the hill is empty, the quickest unit off the hill occupies that position.\n",
    );
    await saved(page);
    await button(page, "Findings").click();
    await sees(page, ".run", "The file has changed");
    await button(page, "All files").click();
    await shuttle.click();
    await sees(page, ".cm-line", "the quickest unit off the hill");
    await button(page, "Findings").click();
    await run(page, "audit");
    await shuttle.waitFor({ state: "detached" });
    await sees(page, ".verdict", "found in 36 battles");
    assert.equal(await shuttle.count(), 0);
  },
);

await inPage(
  "a comparison and a playtest are the command's, and can be stopped",
  { ...WORKSHOP, colorScheme: "dark" },
  async (page) => {
    const series = ["melee", "--seed", "1", "--battles", "50"];
    await tab(page, "Compare");
    await run(page, "comparison", 50);
    await sees(page, ".problem", "Choose something to change");
    await choose(page, "Add house rules", "measured-wheels");
    await run(page, "comparison");
    assert.equal(
      await printout(page),
      sandtable(["compare", ...series, "--versus", "--house", "measured-wheels"]),
    );
    await judge(page, "comparison");
    assert.match(String(await downloaded(page, "Web page")), /<h1>.*<svg/s);

    await tab(page, "Playtest");
    await run(page, "playtest");
    assert.equal(
      String(await downloaded(page, "Save as CSV")),
      sandtable(["playtest", ...series, "--csv"]),
    );
    await run(page, "playtest", "1,000,000,000");
    await sees(page, ".running", /^[1-9].* of 1,000,000,000 battles/);
    await button(page, "Stop").click();
    await sees(page, ".outcome", "This is the result so far");
  },
);

await inPage(
  "the calculators are the command's, and a template prints at true size",
  WORKSHOP,
  async (page) => {
    const rules = ["--rules", "ohw-dark-ages", "--house", "measured-wheels"];
    await tab(page, "Odds");
    await choose(page, "House rules", "measured-wheels");
    await page.getByLabel("Attacker").fill("Warband");
    await page.getByLabel("On the flank").check();
    assert.equal(
      await printout(page),
      sandtable(["odds", ...rules, "Warband", "Infantry", "--flank"]),
    );
    // A d6+2, halved for Infantry and rounded up, and then doubled for the flank.
    assert.deepEqual(await page.locator(".distribution dt").allTextContents(), [..."468"]);

    await tab(page, "Wheels");
    await page.getByLabel("Angle").fill("45");
    assert.equal(
      await printout(page),
      sandtable(["wheel", ...rules, "--unit", "Infantry", "--angle", "45"]),
    );
    await judge(page, "wheel");
    await page.evaluate(() => Object.assign(window, { print() {} }));
    await button(page, "Print or PDF").click();
    await page.emulateMedia({ media: "print" });
    await page.locator("#printed img").first().waitFor();
    const { width } = await page.locator("#printed img").first().boundingBox();
    assert.equal(Math.round((width / 96) * 25.4), 210);
  },
);

await inPage(
  "a review's chart moves with the scrubber, and a report has every form",
  WORKSHOP,
  async (page) => {
    await openFiles(page, { "over.record": recordOf(SKIRMISH, { orders: "end\nend\nend\n" }) });
    await tab(page, "Review");
    const [chart, scrubber] = ["Point on the chart", "Point in the battle"].map((name) =>
      page.getByLabel(name),
    );
    await chart.fill("1");
    assert.ok(Number(await scrubber.inputValue()) < Number(await scrubber.getAttribute("max")));
    await scrubber.fill(await scrubber.getAttribute("max"));
    assert.equal(await chart.inputValue(), await chart.getAttribute("max"));
    await judge(page, "review");

    await button(page, "Menu").click();
    await page.getByText("Other forms of the report").click();
    const files = unzipSync(
      await downloaded(page.getByRole("group", { name: "Its turning points" }), "Markdown"),
    );
    const named = String(Buffer.from(files["skirmish.md"])).match(/skirmish-\d+\.png/g);
    for (const name of named) assert.equal(String(Buffer.from(files[name].subarray(1, 4))), "PNG");
  },
);

// Blue wins by stepping onto the knoll, and stands still instead.
await inPage("a review draws a better order on the table", {}, async (page) => {
  const knoll = `${SKIRMISH.replace("Turns: 3", "Turns: 1")}Terrain:
  the knoll: hill from (18, 8) to (30, 14)
Victory:
  A side wins if at the end it holds the knoll.
`;
  await openFiles(page, { "thrown.record": recordOf(knoll, { orders: "end\n" }) });
  await tab(page, "Review");
  await sees(page, ".review ol", /Blue stood still/);
  await button(page, /Better than .*the knoll/).click();
  await page.locator(".better-order path").first().waitFor({ state: "attached" });
  await page.getByLabel("Point on the chart").fill("2");
  await page.locator(".better-order").waitFor({ state: "detached" });
});

await inPage("a result is named, and marked when it is old", WORKSHOP, async (page) => {
  await openFiles(page, {
    "mine.opponent": "Opponent: Mine\nScenario: milecastle\nSide: Blue\nBased on: cautious\n",
  });
  await button(page, /mine\.opponent/)
    .first()
    .click();
  await tab(page, "Playtest");
  await run(page, "playtest", 4);
  await sees(page, ".subject", /^A playtest of milecastle: aggressive against mine\.opponent/);
  await page.locator(".printout").waitFor({ state: "attached" });
  await choose(page, "Red", "cautious");
  await sees(page, ".subject", /^An old result.*aggressive against/);
  await page.goBack();
  await page.locator(".cm-editor").waitFor({ state: "detached" });
  await sees(page, ".subject", "An old result");
});

await inPage("a range of values is tried without the other changes", WORKSHOP, async (page) => {
  await tab(page, "Compare");
  await choose(page, "Add house rules", "early-saxons");
  await page.getByLabel("Or try a range of values").fill("Cavalry move: 9, 12");
  await run(page, "comparison", 10);
  const series = ["melee", "--seed", "1", "--battles", "10"];
  assert.equal(
    await printout(page),
    sandtable(["compare", ...series, "--vary", "Cavalry move: 9, 12"]),
  );
});
