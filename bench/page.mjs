// Measures the page in Chromium, and prints its tables for docs/figures.md. `scripts/timings page`
// builds it and runs this. An argument, such as `models`, picks the actions in one battle.
import { statSync } from "node:fs";
import { run, WORKSHOP } from "../tests/page/author.mjs";
import { browser, newProfile, openPage } from "../tests/page/browser.mjs";
import { sandtable } from "../tests/page/command.mjs";
import { PAGE } from "../tests/page/launch.mjs";
import { begin, hold, middleOf, piece } from "../tests/page/player.mjs";
import { circle, printActions, processorSeconds } from "./page-actions.mjs";

const ROUNDS = Number(process.env.ROUNDS ?? 2);
const FRAMES = 90;
const BATTLES = 20_000;

/** Milliseconds from the start of loading, in a fresh profile. */
async function timeToStart() {
  const { context } = await newProfile();
  const page = await openPage(context);
  await page.locator(".scenario-card").first().waitFor();
  const marks = await page.evaluate(() =>
    performance.getEntriesByType("mark").map((mark) => mark.toJSON()),
  );
  await context.close();
  return marks.find(({ name }) => name === "ready").startTime;
}

async function dragAmong120Models(houses) {
  const { context } = await newProfile({}, { pace: "instant", hints: "hidden" });
  const page = await openPage(context);
  await begin(page, "Two lines", { houses });
  const at = await middleOf(piece(page, "Blue3"));
  await hold(page, piece(page, "Blue3"), 0, -20);
  await page.locator(".draft-tag").waitFor();
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) {
    const before = await processorSeconds();
    const rate = await page.evaluate(circle, { ...at, frames: FRAMES });
    rounds.push({ rate, work: (1000 * ((await processorSeconds()) - before)) / FRAMES });
  }
  await context.close();
  const rate = Math.max(...rounds.map((round) => round.rate));
  const work = Math.min(...rounds.map((round) => round.work));
  return `${rate.toFixed(1)} frames a second, ${work.toFixed(1)} ms of processor time each`;
}

// Runs in the page, from the click until the result is there.
async function watchFrames() {
  const next = () => new Promise(requestAnimationFrame);
  while (!document.querySelector(".running")) await next();
  const started = performance.now();
  let longest = 0;
  for (let last = started; !document.querySelector(".outcome"); last = performance.now()) {
    await next();
    longest = Math.max(longest, performance.now() - last);
  }
  return { milliseconds: performance.now() - started, longest };
}

/** The page and the command take turns, each on every core. */
async function playtest() {
  const { context } = await newProfile();
  const page = await openPage(context, PAGE.href + WORKSHOP.hash);
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) {
    const [frames] = await Promise.all([
      page.evaluate(watchFrames),
      run(page, "playtest", BATTLES),
    ]);
    const started = performance.now();
    sandtable(["playtest", "melee", "--seed", "1", "--battles", String(BATTLES)]);
    rounds.push({ ...frames, command: performance.now() - started });
  }
  await context.close();
  const best = (figure) => Math.min(...rounds.map((round) => round[figure]));
  const [own, command, longest] = ["milliseconds", "command", "longest"].map(best);
  const times = `${own.toFixed(0)} ms against ${command.toFixed(0)}`;
  return `${(command / own).toFixed(2)} of the command's speed, ${times}; longest frame ${longest.toFixed(0)} ms`;
}

const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);

async function printGoals() {
  console.log("\n| The page | Measured | Goal |\n|---|---|---|");
  row("The file", `${(statSync(PAGE).size / 1e6).toFixed(2)} MB`, "Under 4");
  const starts = [];
  for (let round = 0; round < ROUNDS; round++) starts.push(await timeToStart());
  row("From opening it to the first card", `${Math.min(...starts).toFixed(0)} ms`, "Under 1,000");
  row("Dragging among 120 loose models", await dragAmong120Models([]), "60");
  row("Dragging among 120 ranked models", await dragAmong120Models(["Ranked units"]), "60");
  row("A playtest of 20,000 battles of `melee`", await playtest(), "0.5");
}

try {
  const [only = ""] = process.argv.slice(2);
  await printActions(only);
  if (!only) await printGoals();
} finally {
  await browser.close();
}
