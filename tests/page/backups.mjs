// Download all, and the browser's promise to keep what is stored.
import assert from "node:assert/strict";
import { unzipSync } from "fflate";
import { downloaded, storedFiles, WORKSHOP } from "./author.mjs";
import { newProfile, openPage } from "./browser.mjs";
import { give, pathOf, verifiedEvents } from "./command.mjs";
import { eventsOf, inPage, judge, openGame, sees } from "./harness.mjs";
import { answer, begin, button, openFiles, type } from "./player.mjs";
import { SKIRMISH } from "./skirmish.mjs";

const rows = (page) => page.locator(".saved-game").allTextContents();

await inPage("Download all has every game, and Open files brings them back", {}, async (page) => {
  await openFiles(page, { "skirmish.scenario": SKIRMISH });
  await begin(page, "Skirmish", { atTable: true });
  await button(page, "Next").click();
  const showing = await page.locator(".beat-text").textContent();
  await button(page, "All battles").click();
  await openGame(page, SKIRMISH, { orders: "Blue1 advance 1\n" });
  const events = await eventsOf(page);
  await button(page, "All battles").click();
  await page.locator(".saved-game").nth(1).waitFor();
  await judge(page, "backup");
  const listed = await rows(page);
  const zip = await downloaded(page, "Download all");
  const records = Object.entries(unzipSync(zip)).filter(([name]) => name.endsWith(".record"));
  assert.equal(records.length, 2);
  for (const [, bytes] of records) {
    give("backed-up.record", bytes);
    assert.equal(verifiedEvents(pathOf("backed-up.record"))[0].event, "start");
  }

  const { context, faults } = await newProfile();
  try {
    const clean = await openPage(context);
    await openFiles(clean, { "backup.zip": zip });
    await sees(clean, ".file-list", "skirmish.scenario");
    assert.deepEqual(await rows(clean), listed);
    assert.deepEqual(await storedFiles(clean), { "skirmish.scenario": SKIRMISH });
    await clean.locator(".saved-game").last().click();
    assert.equal(await clean.locator(".beat-text").textContent(), showing);
    await button(clean, "All battles").click();
    await clean.locator(".saved-game").first().click();
    assert.deepEqual(await eventsOf(clean), events);

    // A game that has been played on is not put back to what it was, and the other is not doubled.
    await type(clean, "Blue2 advance 1");
    await button(clean, "All battles").click();
    await openFiles(clean, { "backup.zip": zip });
    await sees(clean, ".notice", "added to your battles: 1. Already here: 1.");
    assert.equal((await rows(clean)).length, 3);
    await clean.locator(".saved-game").first().click();
    assert.equal((await eventsOf(clean)).at(-1).unit, "Blue2");
    assert.deepEqual(faults, []);
  } finally {
    await context.close();
  }
});

await inPage("a game played on in another tab is not deleted unseen", {}, async (page) => {
  await openGame(page, SKIRMISH);
  const other = await openPage(page.context(), page.url());
  await button(page, "All battles").click();
  await page.locator(".saved-game").waitFor();
  await type(other, "Blue1 advance 1");
  await sees(other, ".beat", "Blue1");
  await sees(other, ".saved", /^Saved$/);
  await answer(page, true, () => button(page, "Delete Skirmish").click());
  await sees(page, ".notice", "so it was not deleted");
  assert.equal((await rows(page)).length, 1);
});

for (const granted of [true, false]) {
  const before = `window.asked = 0;
    const persist = async () => ++window.asked && ${granted};
    Object.defineProperty(navigator, "storage", { value: { persisted: async () => false, persist } });`;
  await inPage(
    `the browser is asked to keep what is stored, and says ${granted ? "yes" : "no"}`,
    { ...WORKSHOP, before },
    async (page) => {
      await button(page, "New scenario").waitFor();
      assert.equal(await page.evaluate("window.asked"), 0);
      await openFiles(page, { "skirmish.scenario": SKIRMISH });
      await sees(page, ".file-list", "skirmish.scenario");
      assert.equal(await page.evaluate("window.asked"), 1);
      assert.equal(await page.getByText("has not promised to keep").count(), granted ? 0 : 1);
    },
  );
}
