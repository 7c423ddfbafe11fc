// Runs the browser tests one after another in one Chromium: node tests/page/all.mjs
// ONLY=wheel runs those with `wheel` in their names. HALF=0 and HALF=1 each run every other test.
import { browser } from "./browser.mjs";

try {
  for (const subject of [
    "battles",
    "moving",
    "drafts",
    "double-taps",
    "random-play",
    "table",
    "choices",
    "standing",
    "declared",
    "set-up",
    "surprise",
    "saved-games",
    "own-files",
    "backups",
    "installed",
    "released-storage",
    "markup",
    "bombs",
    "access",
    "editing",
    "workshop",
    "explanations",
    "studies",
    "improving",
  ])
    await import(`./${subject}.mjs`);
} finally {
  await browser.close();
}
