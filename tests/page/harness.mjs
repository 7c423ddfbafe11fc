import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { newProfile, openPage, PAGE } from "./browser.mjs";
import { recordOf, verifiedEvents } from "./command.mjs";
import { downloadRecord, openFiles } from "./player.mjs";

/** A test in a profile of its own, which fails too if the page errs or tries the network. */
export async function inPage(name, options, work) {
  if (!name.includes(process.env.ONLY ?? "")) return;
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

export const INCH = 25.4;

/** Units are 5" by 2.5". Infantry move 6" and roll a d6, which other Infantry halve. */
export const SKIRMISH = `Scenario: Skirmish
Rules: ohw-dark-ages
Table: 36" by 36"
Turns: 3
First player: Blue
Red:
  Warband at (8, 16), facing south
  Infantry at (28, 33), facing south
Blue:
  Infantry at (8, 10), facing north
  Infantry at (22, 6), facing north
  Infantry at (27, 6), facing north
`;
