// Nothing is lost: not to a reload, a second tab, a full disk or a change of mind.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { openPage } from "./browser.mjs";
import { recordOf, verifiedEvents } from "./command.mjs";
import { eventsOf, inPage, openGame, sees } from "./harness.mjs";
import { button, download, downloadRecord, openFiles, type } from "./player.mjs";
import { SKIRMISH } from "./skirmish.mjs";

const advanced = (events) => events.filter(({ kind }) => kind === "march").map(({ unit }) => unit);

async function advance(page, unit) {
  await type(page, `${unit} advance 1`);
  await sees(page, ".beat", unit);
  await page.locator(".saved", { hasNotText: "Saving" }).waitFor();
}

await inPage(
  "a game from the command goes on through a reload and a closed tab",
  {},
  async (page) => {
    const options = { orders: "Blue1 advance 1\n" };
    await openGame(page, SKIRMISH, options);
    assert.deepEqual(readFileSync((await downloadRecord(page)).path), recordOf(SKIRMISH, options));
    await advance(page, "Blue2");
    await page.reload();
    await advance(page, "Blue3");

    const later = await openPage(page.context());
    await page.close();
    await later.reload();
    await later.locator(".saved-game").click();
    assert.deepEqual(advanced(await eventsOf(later)), ["Blue1", "Blue2", "Blue3"]);
  },
);

await inPage(
  "two tabs that hold one game are told so, and both games are kept",
  {},
  async (page) => {
    await openGame(page, SKIRMISH);
    await advance(page, "Blue1");
    const other = await openPage(page.context(), page.url());
    await sees(other, ".notice", "open in another tab");
    await advance(other, "Blue2");
    await advance(page, "Blue3");
    await sees(page, ".notice", "Both are kept");

    await Promise.all([page.reload(), other.reload()]);
    assert.deepEqual(advanced(await eventsOf(other)), ["Blue1", "Blue2"]);
    assert.deepEqual(advanced(await eventsOf(page)), ["Blue1", "Blue3"]);
  },
);

function refuseStorage() {
  for (const name of ["indexedDB", "localStorage"])
    Object.defineProperty(window, name, {
      get() {
        throw new DOMException("Denied", "SecurityError");
      },
    });
}

await inPage(
  "where storage is refused the page says so, and still gives up the game",
  { before: refuseStorage },
  async (page) => {
    await sees(page, ".warning", "will not let the page store");
    await openGame(page, SKIRMISH);
    await advance(page, "Blue1");
    await sees(page, ".saved", "Not saved");
    await button(page, "All battles").click();
    await page.locator(".saved-game").click();
    const { path } = await download(page, "Download this game");
    assert.deepEqual(advanced(verifiedEvents(path)), ["Blue1"]);
  },
);

function fillStorage() {
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (...values) {
    if (window.full) throw new DOMException("Full", "QuotaExceededError");
    return put.apply(this, values);
  };
}

await inPage(
  "where storage is full the page says so, and saves all once there is room",
  { before: fillStorage },
  async (page) => {
    await openGame(page, SKIRMISH);
    await advance(page, "Blue1");
    await page.evaluate("window.full = true");
    await advance(page, "Blue2");
    await sees(page, ".warning", "storage is full");
    await page.evaluate("window.full = false");
    await advance(page, "Blue3");
    await page.locator(".warning").waitFor({ state: "detached" });
    await page.reload();
    assert.deepEqual(advanced(await eventsOf(page)), ["Blue1", "Blue2", "Blue3"]);
  },
);

await inPage(
  "a finished battle is scrubbed, and played on from a point in a copy",
  {},
  async (page) => {
    await openGame(page, SKIRMISH, { orders: "Blue1 advance 1\nBlue2 advance 1\nend\nend\nend\n" });
    await page.locator(".result").waitFor();
    await page.locator(".log-line", { hasText: /^Blue2.*1"/ }).click();
    await button(page, "Step back").click();
    await button(page, "Play on from here").click();
    await advance(page, "Blue3");
    assert.deepEqual(advanced(await eventsOf(page)), ["Blue1", "Blue3"]);

    await button(page, "All battles").click();
    await sees(page, ".saved-game", /\(copy\).*Resume/);
    await page.locator(".saved-game", { hasText: "Look back" }).click();
    await page.getByRole("slider").fill("1");
    assert.equal(await page.locator(".piece").count(), 0);
  },
);

await inPage("own files are kept byte for byte, and their errors are shown", {}, async (page) => {
  const fromNotepad = `\ufeff${SKIRMISH.replaceAll("\n", "\r\n")}`;
  await openFiles(page, {
    "skirmish.scenario": fromNotepad,
    "slip.scenario": SKIRMISH.replace("Warband", "Warbnad"),
    "wide.opponent": Buffer.from("\ufeffOpponent: Wide\n", "utf16le"),
    "huge.house": Buffer.alloc(1024 * 1024 + 1, "#"),
  });
  await sees(page, ".notice", "huge.house cannot be read. It is too large");
  await sees(page, ".problem", /slip.scenario:7:3: .*Warband/);
  await sees(page, ".problem", "UTF-8");
  await page.reload();
  await sees(page, ".scenario-card", "Skirmish");
  const { path } = await download(page, "Download skirmish.scenario");
  assert.equal(readFileSync(path, "utf8"), fromNotepad);

  await openFiles(page, {
    "torn.record": recordOf(SKIRMISH, { orders: "end\n" }).subarray(0, -200),
  });
  await sees(page, ".notice", "torn.record is cut short");
});
