// Measures the page in Chromium: scripts/build-page && node bench/page.mjs
import { statSync } from "node:fs";
import { run, WORKSHOP } from "../tests/page/author.mjs";
import { browser, newProfile, openPage, PAGE } from "../tests/page/browser.mjs";
import { sandtable } from "../tests/page/command.mjs";
import { begin, hold, middleOf, piece } from "../tests/page/player.mjs";

const ROUNDS = Number(process.env.ROUNDS ?? 5);
const FRAMES = 180;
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

// Runs in the page. The pointer goes round a circle, partly beyond the unit's move, and is
// somewhere new in every frame.
async function circle({ x, y, frames }) {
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

async function processorSeconds() {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  await session.detach();
  return processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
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

const row = (name, figure, goal) => console.log(`${name.padEnd(26)}${figure} (goal: ${goal})`);

try {
  row("Size", `${(statSync(PAGE).size / 1e6).toFixed(2)} MB`, "under 4");
  const starts = [];
  for (let round = 0; round < ROUNDS; round++) starts.push(await timeToStart());
  row("Ready", `${Math.min(...starts).toFixed(0)} ms`, "under 1000");
  row("Dragging, loose models", await dragAmong120Models([]), "60 frames");
  row("Dragging, ranked models", await dragAmong120Models(["Ranked units"]), "60 frames");
  row("A playtest", await playtest(), "0.5");
} finally {
  await browser.close();
}
