// One short run, the same in each of the three browser engines: xvfb-run node tests/page/engines.mjs
// ONLY=WebKit runs that one.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { listAs, xmlElement } from "./army-list.mjs";
import { give, pathOf, recordOf, sandtable } from "./command.mjs";
import { launchChromium, launchFirefox, PAGE } from "./launch.mjs";
import { SKIRMISH } from "./skirmish.mjs";
import { launchWebKit } from "./webkit.mjs";

const viewport = { width: 1200, height: 800 };
const PATIENCE = Number(process.env.PATIENCE ?? 60_000);

const inPlaywright = (launch) => async () => {
  const browser = await launch();
  return { page: await browser.newPage({ viewport }), close: () => browser.close() };
};

const ENGINES = {
  Chromium: inPlaywright(launchChromium),
  Firefox: inPlaywright(launchFirefox),
  WebKit: () => launchWebKit(viewport),
};

// Runs in the page. Gives an element's middle, once it is in view and has come to rest.
async function middleOf([selector, words]) {
  const element = [...document.querySelectorAll(selector)].find(
    (it) => `${it.getAttribute("aria-label")} ${it.textContent}`.includes(words) && !it.disabled,
  );
  if (!element) return null;
  if (!element.closest("svg")) element.scrollIntoView({ block: "nearest" });
  const before = JSON.stringify(element.getBoundingClientRect());
  await new Promise((resolve) => setTimeout(resolve, 40));
  const box = element.getBoundingClientRect();
  const resting = box.width > 0 && JSON.stringify(box) === before;
  return resting ? { x: box.x + box.width / 2, y: box.y + box.height / 2 } : null;
}

/** A player with a mouse, who makes only such calls as all three drivers take. */
function playerOf(page) {
  const sees = async (selector, words = "") => {
    for (const until = Date.now() + PATIENCE; Date.now() < until; await sleep(40)) {
      const middle = await page.evaluate(middleOf, [selector, words]);
      if (middle) return middle;
    }
    const shown = await page.evaluate(() =>
      document.querySelector("#app").textContent.slice(0, 600),
    );
    assert.fail(`There is no ${selector} with "${words}" in: ${shown}`);
  };
  const stroke = async (from, to) => {
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    if (to) await page.mouse.move(to.x, to.y);
    await page.mouse.up();
  };
  return {
    sees,
    stroke,
    click: async (words, selector = "button") => stroke(await sees(selector, words)),
    textOf: (selector) =>
      page.evaluate(
        (chosen) => [...document.querySelectorAll(chosen)].map((it) => it.textContent).join("\n"),
        selector,
      ),
    open: async (name, content) => {
      give(name, content);
      await sees("button", "Open files");
      await page.setInputFiles("input[type=file]", pathOf(name));
    },
  };
}

const STEPS = {
  async "a battle is begun from its card"(page, { click, sees }) {
    await page.evaluate(() => localStorage.setItem("sandtable-pace", "instant"));
    await page.reload();
    await click("Start with Mount Badon");
    await click("Begin the battle");
    await click("", "[data-reach]");
    await click("End turn");
    await sees(".top-title", "Turn 2");
    await click("All battles");
  },

  async "a unit is wheeled and dragged into a charge"(_, { open, click, sees, stroke }) {
    await open("skirmish.record", recordOf(SKIRMISH));
    await click("", "[data-piece=Blue1] .halo");
    const grip = await sees("[data-grip=left] .hit-area");
    await stroke(grip, { x: grip.x, y: grip.y - 15 });
    await sees(".move-card", "°");
    await stroke(await sees("[data-piece=Blue1] .halo"), await sees("[data-piece=Red1] .halo"));
    await click("End turn");
    await sees(".top-title", "Turn 2");
    await sees(".army-row [aria-label]", "in melee");
  },

  async "a reload comes back to the same battle"(page, { click, sees, textOf }) {
    await click("Log");
    await sees(".log-line", "Red1");
    await sees(".saved", "Saved");
    const log = await textOf(".log-line");
    await page.reload();
    await click("Log");
    await sees(".log-line", "Red1");
    assert.equal(await textOf(".log-line"), log);
  },

  async "a report is made ready to print"(page, { click, sees }) {
    await page.evaluate(() => {
      window.print = () => {
        const sheets = [...document.querySelectorAll("#printed img")];
        document.body.dataset.printed = sheets.length > 0 && sheets.every((it) => it.naturalWidth);
      };
    });
    await click("Menu");
    await click("Other forms", "summary");
    await click("Print or PDF");
    await sees("body[data-printed=true]");
  },

  async "a screen that cannot be kept awake says so"(page, { click, sees }) {
    await page.evaluate(() => {
      if (navigator.wakeLock) navigator.wakeLock.request = () => Promise.reject(new Error("No"));
    });
    await click("At a real table", "label");
    await click("Close");
    await sees(".notices", "will not keep the screen awake");
    await click("All battles");
  },

  async "an army list is imported as the command imports it"(_, { open, sees, textOf }) {
    await open("watch.ros", listAs(xmlElement));
    await sees(".errors", "No errors");
    assert.equal(await textOf(".cm-line"), sandtable(["import", "watch.ros"]));
  },
};

for (const [engine, launch] of Object.entries(ENGINES)) {
  if (!engine.includes(process.env.ONLY ?? "")) continue;
  const { page, close } = await launch();
  try {
    await page.goto(PAGE.href);
    // Each step begins where the last one ended, so the first to fail ends the run.
    let failed = false;
    for (const [name, step] of Object.entries(STEPS))
      await test(`${engine}: ${name}`, { skip: failed }, async () => {
        failed = true;
        const player = playerOf(page);
        await step(page, player);
        assert.doesNotMatch(await player.textOf(".notice"), /gone wrong/);
        failed = false;
      });
  } finally {
    await close();
  }
}
