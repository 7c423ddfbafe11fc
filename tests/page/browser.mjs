// One Chromium for every test, and pages that can reach nothing but their own file.
import { launchChromium, PAGE } from "./launch.mjs";

export const SCREENS = {
  laptop: { viewport: { width: 1366, height: 768 } },
  tablet: { viewport: { width: 820, height: 1180 }, hasTouch: true, isMobile: true },
  phone: { viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true },
};

export const browser = await launchChromium();

/** A fresh profile. `faults` gathers uncaught errors, console errors and any use of the network. */
export async function newProfile(options = {}, preferences = { pace: "instant" }) {
  const context = await browser.newContext({ ...SCREENS.laptop, offline: true, ...options });
  const faults = [];
  context.setDefaultTimeout(Number(process.env.PATIENCE ?? 60_000));
  context.on("weberror", (error) => faults.push(error.error().stack));
  context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  context.on(
    "request",
    (request) => /^(file|data|blob):/.test(request.url()) || faults.push(request.url()),
  );
  await context.addInitScript((chosen) => {
    // The page takes a new game's seed from this.
    const random = crypto.getRandomValues.bind(crypto);
    crypto.getRandomValues = (array) =>
      array instanceof Uint32Array ? array.fill(7) : random(array);
    if (location.protocol !== "file:") return;
    for (const [name, value] of Object.entries(chosen)) localStorage[`sandtable-${name}`] ??= value;
  }, preferences);
  return { context, faults };
}

export async function openPage(context, url = PAGE.href) {
  const page = await context.newPage();
  await page.goto(url);
  return page;
}
