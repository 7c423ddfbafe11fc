// The `sandtable` command, which makes the records that the page opens and judges those it saves.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

const COMMAND = resolve(process.env.SANDTABLE ?? "build/sandtable");
const folder = mkdtempSync(join(tmpdir(), "sandtable-page-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

/** Throws unless it exits with 0. */
export function sandtable(args, input = "") {
  const options = { cwd: folder, input, encoding: "utf8", stdio: "pipe", maxBuffer: Infinity };
  return execFileSync(COMMAND, args, options);
}

export const pathOf = (name) => join(folder, name);

/** Puts a file where the command will find it. */
export function give(name, content) {
  writeFileSync(pathOf(name), content);
}

/** A game of a scenario, given as text, after some orders by a person who leads Blue. */
export function recordOf(scenario, { orders = "", red = "aggressive", more = [] } = {}) {
  give("test.scenario", scenario);
  const players = ["--red", red, "--blue", "human", "--seed", "1"];
  sandtable(["play", "test.scenario", ...players, ...more, "--force", "--record", "r"], orders);
  return readFileSync(pathOf("r"));
}

/** The events of a record, which must pass `replay --verify`. */
export function verifiedEvents(path) {
  sandtable(["replay", path, "--verify"]);
  const lines = sandtable(["replay", path, "--json"]).trim().split("\n");
  return lines.map((line) => JSON.parse(line));
}
