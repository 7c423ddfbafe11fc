// No file is written over or deleted unseen, and none is broken by a change to another.
import assert from "node:assert/strict";
import { unzipSync, zipSync } from "fflate";
import { downloaded, saved, storedFiles, textOf, WORKSHOP } from "./author.mjs";
import { openPage } from "./browser.mjs";
import { inPage, sees } from "./harness.mjs";
import { answer, button, openFiles } from "./player.mjs";
import { SKIRMISH } from "./skirmish.mjs";

const SLOW = 'House rules: Slow\nUnit: Infantry\n  Move: 4"\n';
const RAID = `\ufeff# Ælfred's 🐉\n${SKIRMISH}`
  .replace("Table:", "House rules: measured-wheels, Slow # slow\nTable:")
  .replaceAll("\n", "\r\n");

async function add(page, files) {
  await openFiles(page, files);
  await sees(page, ".notice", `Added to your files: ${Object.keys(files)[0]}`);
}

async function append(page, text) {
  await page.locator(".cm-content").click();
  await page.keyboard.press("Control+End");
  await page.keyboard.insertText(text);
  await saved(page);
}

async function typeName(page, name) {
  if (!(await page.locator("dialog").count()))
    await button(page, "Rename, download or print").click();
  await page.getByLabel("Name, by which").fill(name);
}

async function rename(page, name) {
  await typeName(page, name);
  await button(page, "Rename").click();
  await sees(page, ".file-bar strong", name);
}

await inPage(
  "a restored file is kept when another of its name is opened",
  WORKSHOP,
  async (page) => {
    const [mine, theirs, third] = ["Mine", "Theirs", "Third"].map((title) =>
      SKIRMISH.replace("Skirmish", title),
    );
    await openFiles(page, { "backup.zip": zipSync({ "my-battle.scenario": Buffer.from(mine) }) });
    await sees(page, ".file-list", "my-battle.scenario");
    await openFiles(page, { "my-battle.scenario": theirs });
    await sees(page, ".notice", "kept as my-battle-2.scenario");
    assert.deepEqual(await storedFiles(page), {
      "my-battle.scenario": theirs,
      "my-battle-2.scenario": mine,
    });

    const twins = { "a/x.scenario": Buffer.from(mine), "b/x.scenario": Buffer.from(third) };
    await openFiles(page, { "my-battle.scenario": theirs, "twins.zip": zipSync(twins) });
    await sees(page, ".file-list", "x-2.scenario");
    assert.deepEqual(await storedFiles(page), {
      "my-battle.scenario": theirs,
      "my-battle-2.scenario": mine,
      "x.scenario": mine,
      "x-2.scenario": third,
    });
  },
);

await inPage("a file edited in another tab is downloaded as it now is", WORKSHOP, async (page) => {
  await add(page, { "slow.house": SLOW });
  const other = await openPage(page.context(), `${page.url()}slow.house`);
  await append(other, "# One\n");
  const zip = unzipSync(await downloaded(page, "Download all"));
  assert.equal(String(Buffer.from(zip["slow.house"])), `${SLOW}# One\n`);
  assert.equal(String(await downloaded(page, "Download slow.house")), `${SLOW}# One\n`);
});

await inPage("an edit in another tab outlasts Remove and Rename here", WORKSHOP, async (page) => {
  await add(page, { "slow.house": SLOW });
  const other = await openPage(page.context(), `${page.url()}slow.house`);
  await append(other, "# One\n");
  await button(page, "Remove slow.house").click();
  await sees(page, ".notice", "changed in another tab, so it was not removed");

  await button(page, "Edit slow.house").click();
  await sees(page, ".cm-line", "# One");
  await append(other, "# Two\n");
  await rename(page, "slower");
  await sees(page, ".cm-line", "# Two");
  assert.deepEqual(await storedFiles(page), { "slower.house": `${SLOW}# One\n# Two\n` });
});

await inPage("a tab that comes to the front takes up the newest text", WORKSHOP, async (page) => {
  await add(page, { "slow.house": SLOW });
  await button(page, "Edit slow.house").click();
  await saved(page);
  await append(await openPage(page.context(), page.url()), "# One");
  await page.evaluate(() => dispatchEvent(new Event("focus")));
  await sees(page, ".cm-line", "# One");
  assert.equal(await textOf(page), `${SLOW}# One`);
});

await inPage("the files that name a file follow it when it is renamed", WORKSHOP, async (page) => {
  const slower = "House rules: Slower\nBased on: slow.house\n";
  await add(page, { "slow.house": SLOW, "raid.scenario": RAID, "slower.house": slower });
  await button(page, "Edit slow.house").click();
  await typeName(page, "mud and rain");
  await button(page, "Rename").click();
  await sees(page, ".problem", "could not be written in raid.scenario");
  await rename(page, "mud");
  assert.deepEqual(await storedFiles(page), {
    "mud.house": SLOW,
    "raid.scenario": RAID.replace("Slow #", "mud #"),
    "slower.house": slower.replace("slow.house", "mud"),
  });
});

await inPage("the files that a change would upset are listed first", WORKSHOP, async (page) => {
  const files = { "slow.house": SLOW, "raid.scenario": RAID, "spare.house": SLOW };
  await add(page, files);
  const removing = await answer(page, false, () => button(page, "Remove slow.house").click());
  assert.match(removing, /used by raid.scenario/);

  await button(page, "Edit spare.house").click();
  await typeName(page, "measured-wheels");
  const renaming = await answer(page, false, () => button(page, "Rename").click());
  assert.match(renaming, /The library has .* raid.scenario/);
  await button(page, "Close").click();
  assert.deepEqual(await storedFiles(page), files);

  const fast = SLOW.replace("4", "9");
  const incoming = { "slow.house": fast, "measured-wheels.house": fast };
  assert.match(await answer(page, false, () => openFiles(page, incoming)), /raid.scenario/);
  await sees(page, ".file-list", "slow-2.house");
  const kept = { ...files, "slow-2.house": fast, "measured-wheels-2.house": fast };
  assert.deepEqual(await storedFiles(page), kept);

  await answer(page, true, () => openFiles(page, { "slow.house": fast }));
  await sees(page, ".file-list", "slow-3.house");
  assert.deepEqual(await storedFiles(page), { ...kept, "slow.house": fast, "slow-3.house": SLOW });
});

await inPage("a rename deletes nothing while storage is full", WORKSHOP, async (page) => {
  await add(page, { "slow.house": SLOW });
  await button(page, "Edit slow.house").click();
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...values) {
      if (!window.roomy) throw new DOMException("Full", "QuotaExceededError");
      return put.apply(this, values);
    };
  });
  await rename(page, "mud");
  await sees(page, ".warning", "storage is full");
  await button(page, "Close").click();
  assert.deepEqual(await storedFiles(page), { "slow.house": SLOW });

  await page.evaluate("window.roomy = true");
  await append(page, "# Room");
  assert.deepEqual(await storedFiles(page), { "mud.house": `${SLOW}# Room` });
});
