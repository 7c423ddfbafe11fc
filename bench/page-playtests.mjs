// Runs a default playtest in the page for each row of scripts/bench, on one worker, and prints its
// battles a second of Chromium's processor time. The argument is a folder with a file `rows`, which
// has a name and Red's opponent on each line, and a scenario of each name.
import { readFileSync } from "node:fs";
import { choose, run, tab } from "../tests/page/author.mjs";
import { browser, newProfile, openPage } from "../tests/page/browser.mjs";
import { PAGE } from "../tests/page/launch.mjs";
import { openFiles } from "../tests/page/player.mjs";
import { processorSeconds } from "./page-actions.mjs";

const BATTLES = 1000;

const read = (name) => readFileSync(`${process.argv[2]}/${name}`, "utf8");

async function timePlaytest(name, red) {
  const { context } = await newProfile();
  await context.addInitScript(() =>
    Object.defineProperty(navigator, "hardwareConcurrency", { value: 1 }),
  );
  const page = await openPage(context);
  const file = `row-${name}.scenario`;
  await page.locator(".scenario-card").first().waitFor();
  await openFiles(page, { [file]: read(`${name}.scenario`) });
  await page.locator(".scenario-card .eyebrow", { hasText: "Yours" }).waitFor();
  await page.goto(`${PAGE.href}#workshop/${file}`);
  await tab(page, "Playtest");
  await choose(page, "Red", red);
  const before = await processorSeconds();
  await run(page, "playtest");
  await page.locator(".outcome").waitFor({ timeout: 0 });
  const seconds = (await processorSeconds()) - before;
  await context.close();
  return BATTLES / seconds;
}

try {
  for (const line of read("rows").trim().split("\n")) {
    const [name, red] = line.split(" ");
    console.log(JSON.stringify({ name, page: await timePlaytest(name, red) }));
  }
} finally {
  await browser.close();
}
