import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { newProfile, openPage } from "./browser.mjs";
import { recordOf, verifiedEvents } from "./command.mjs";
import { PAGE } from "./launch.mjs";
import { downloadRecord, openFiles } from "./player.mjs";

let count = 0;

function isChosen(name) {
  const { ONLY = "", HALF } = process.env;
  return name.includes(ONLY) && (HALF === undefined || count++ % 2 === Number(HALF));
}

/** A test in a profile of its own, which fails too if the page errs or tries the network. */
export async function inPage(name, options, work) {
  if (!isChosen(name)) return;
  await test(name, async () => {
    const { preferences, before, hash = "", ...screen } = options;
    const { context, faults } = await newProfile(screen, preferences);
    try {
      if (before) await context.addInitScript(before);
      await work(await openPage(context, PAGE.href + hash));
      assert.deepEqual(faults, []);
    } finally {
      await context.close();
    }
  });
}

/** Opens a game that the command began. */
export async function openGame(page, scenario, options) {
  await openFiles(page, { "test.record": recordOf(scenario, options) });
  await page.locator(".dock").waitFor();
}

/** All that has happened in the page's game, as the command tells it. */
export async function eventsOf(page) {
  return verifiedEvents((await downloadRecord(page)).path);
}

export async function lastMove(page, unit) {
  return (await eventsOf(page)).findLast((event) => event.event === "move" && event.unit === unit);
}

export const sees = (page, selector, text) =>
  page.locator(selector, { hasText: text }).first().waitFor();

export function assertNear(actual, expected, tolerance) {
  assert.ok(Math.abs(actual - expected) <= tolerance, `${actual} is not near ${expected}`);
}

/** Fails on anything that axe finds, and on a page that is wider than its window. */
export async function judge(page, screen) {
  await page.locator("main").first().waitFor({ state: "attached" });
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  // The cards are all alike, so the first few stand for the rest.
  const exclude = [".scenario-grid > :nth-child(n + 3)"];
  const { violations } = await page.evaluate((context) => window.axe.run(context), { exclude });
  const found = violations.map(({ id, nodes }) => `${screen}: ${id} at ${nodes[0].target}`);
  assert.deepEqual(found, []);
  const spill = await page.evaluate(
    () => document.documentElement.scrollWidth - document.documentElement.clientWidth,
  );
  assert.equal(spill, 0, `${screen} is wider than the window`);
}

/** Waits until the whole of something is on the screen, with nothing over it. */
export async function inSight(page, selector) {
  await page.waitForFunction((selector) => {
    const element = document.querySelector(selector);
    const { left, right, top, bottom } = element?.getBoundingClientRect() ?? {};
    const shows = (y) => element.contains(document.elementFromPoint((left + right) / 2, y));
    return element && shows(top + 2) && shows(bottom - 2);
  }, selector);
}
