// What each action in the page costs, in the battles of battles.tsv.
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { browser, newProfile, openPage } from "../tests/page/browser.mjs";
import { give, pathOf, sandtable } from "../tests/page/command.mjs";
import { hold, middleOf, openFiles } from "../tests/page/player.mjs";

const FRAMES = 15;

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");

export async function processorSeconds() {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  await session.detach();
  return processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
}

// Runs in the page. The pointer goes round a circle, partly beyond the unit's move, and is
// somewhere new in every frame.
export async function circle({ x, y, frames }) {
  const surface = document.querySelector(".surface");
  const started = await new Promise(requestAnimationFrame);
  let now = started;
  for (let frame = 0; frame < frames; frame++) {
    const [clientX, clientY] = [x + 50 * Math.sin(frame / 10), y - 45 + 40 * Math.cos(frame / 10)];
    surface.dispatchEvent(
      new PointerEvent("pointermove", { pointerId: 1, pointerType: "mouse", clientX, clientY }),
    );
    now = await new Promise(requestAnimationFrame);
  }
  return (1000 * frames) / (now - started);
}

// These three run in the page too, since Playwright's own look-ups would cost more than an action.
function press(name) {
  const isIt = (button) => (button.ariaLabel ?? button.textContent).trim().includes(name);
  [...document.querySelectorAll("button")].find(isIt).click();
}

async function drawn(selector) {
  while (!document.querySelector(selector)) await new Promise((done) => setTimeout(done, 20));
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
}

async function scrub(frames) {
  const slider = document.querySelector(".scrub input");
  for (let frame = 0; frame < frames; frame++) {
    slider.value = Math.round((slider.max * (frame + 0.5)) / frames);
    slider.dispatchEvent(new Event("input", { bubbles: true }));
    await new Promise(requestAnimationFrame);
  }
}

const READY = ".dock .primary:enabled";

function stopwatch(page, times) {
  const time = async (action, work, selector = "main", frames = 1) => {
    const before = await processorSeconds();
    await work();
    await page.evaluate(drawn, selector);
    times.set(action, (1000 * ((await processorSeconds()) - before)) / frames);
  };
  const click = (action, name, selector) =>
    time(action, () => page.evaluate(press, name), selector);
  return { time, click };
}

async function play(page, { time, click }, { title, opponent }) {
  await click("Pick its card", `Yours${title}`, "dialog .form-foot");
  await page.locator("dialog select").selectOption(opponent);
  await click("Begin the battle", "Begin the battle", READY);
  if (await page.getByText("Finish deploying").count()) await click("", "Finish deploying", READY);
  await click("End a turn, and see the enemy's", "End turn", READY);
  while (!(await page.locator(".piece.ready").count())) await click("", "End phase", READY);
  await time("Pick up a unit", () => page.keyboard.press("n"), "[data-reach]");
  const unit = page.locator(".piece.held");
  const at = await middleOf(unit);
  await hold(page, unit, 0, -12);
  const drag = () => page.evaluate(circle, { ...at, frames: FRAMES });
  await time("Drag it, a frame", drag, ".draft-tag", FRAMES);
  await time("Let go, and save", () => page.mouse.up());
  await click("Undo", "Undo");
  await click("Zoom in", "Zoom in");
  await click("Ask the general", "Ask the general", ".now .buttons .primary");
  await click("Back to the start screen", "All battles", ".scenario-card");
}

async function lookBack(page, { time, click }, record) {
  const open = () => page.locator("input[type=file]").setInputFiles(record);
  await time("Open a finished record", open, ".scrub");
  await time("Scrub through it, a frame", () => page.evaluate(scrub, FRAMES), ".scrub", FRAMES);
  const save = () => Promise.all([page.waitForEvent("download"), click("", "Save the report")]);
  await time("Save the report", save);
  await click("", "All battles", ".scenario-card");
}

async function edit(page, { time, click }, name) {
  await click("Open the file in the Workshop", `Edit ${name}`, ".cm-line");
  await page.locator(".cm-line").first().click();
  await page.keyboard.press("End");
  await time("Type a letter", () => page.keyboard.insertText("s"), ".cm-line");
  await page.getByRole("tab", { name: "Playtest" }).click();
  await page.locator("summary", { hasText: "More" }).click();
  await page.getByLabel("Battles", { exact: true }).fill("10");
  await click("Playtest, 10 battles", "Run the playtest", ".outcome");
}

async function timeBattle(scenario, red) {
  const paths = red.includes("/") ? [scenario, red] : [scenario];
  const files = Object.fromEntries(paths.map((path) => [basename(path), read(path)]));
  for (const [name, text] of Object.entries(files)) give(name, text);
  const title = read(scenario).match(/^Scenario: (.*)/m)[1];
  const opponent = basename(red);
  const fight = ["battle", basename(scenario), "--red", opponent, "--seed", "1"];
  sandtable([...fight, "--record", "battle.record"]);

  const { context } = await newProfile({}, { pace: "instant", hints: "hidden" });
  const page = await openPage(context);
  const times = new Map();
  const watch = stopwatch(page, times);
  await page.evaluate(drawn, ".scenario-grid > :nth-child(23)");
  await watch.time("Open the files", () => openFiles(page, files), ".scenario-card .eyebrow");
  await play(page, watch, { title, opponent });
  await lookBack(page, watch, pathOf("battle.record"));
  await edit(page, watch, Object.keys(files).at(-1));
  await context.close();
  times.delete("");
  return times;
}

/** Only the battles whose headings have `only` in them. */
export async function printActions(only) {
  const battles = read("battles.tsv")
    .trim()
    .split("\n")
    .map((line) => line.split("\t"))
    .filter(([heading]) => heading.includes(only));
  const columns = [];
  for (const [, scenario, red] of battles) columns.push(await timeBattle(scenario, red));
  console.log(`| Milliseconds | ${battles.map(([heading]) => heading).join(" | ")} |`);
  console.log(`|---|${"--:|".repeat(battles.length)}`);
  for (const action of columns[0].keys())
    console.log(
      `| ${action} | ${columns.map((times) => times.get(action).toFixed(0)).join(" | ")} |`,
    );
}
