// Finds the page and the browsers that are installed, and starts them.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium, firefox } from "playwright-core";

export const PAGE = pathToFileURL(process.env.PAGE ?? "build/sandtable.html");

/** The program that a variable names, or else the first of these that is on the path. */
function find(variable, names) {
  const folders = process.env.PATH.split(delimiter);
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env[variable] ?? paths.find(existsSync);
  if (!found) throw new Error(`Install ${names[0]}, or set ${variable} to where it is.`);
  return found;
}

export const launchChromium = () =>
  chromium.launch({
    executablePath: find("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]),
    args: ["--disable-gpu", "--disable-quic"],
  });

/** This channel is a stock Firefox, driven by WebDriver BiDi. */
export const launchFirefox = () =>
  firefox.launch({
    channel: "moz-firefox",
    executablePath: find("FIREFOX", ["firefox-esr", "firefox"]),
    firefoxUserPrefs: { "network.dns.disabled": true },
  });
