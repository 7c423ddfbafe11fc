// Whole battles of every game by seeded, random gestures, with double taps, reloads and real dice
// among them.
// After each, the table is held against the record that the page has stored. SEED plays others.
import assert from "node:assert/strict";
import { sandtable } from "./command.mjs";
import { handOn } from "./hand.mjs";
import { assertNear, eventsOf, inPage, openGame } from "./harness.mjs";
import { button, shownUnits } from "./player.mjs";
import { GROUPS } from "./short-battles.mjs";

const SEED = Number(process.env.SEED ?? 1);
const GESTURES_A_TURN = Number(process.env.GESTURES ?? 6);

/** Park and Miller's generator. */
function luckFrom(seed) {
  let state = seed * 7919;
  const next = () => {
    state = (state * 48271) % 0x7fffffff;
    return state / 0x7fffffff;
  };
  return { next, pick: (list) => list[Math.floor(next() * list.length)] };
}

// Runs in the page, once it waits for the player and has saved.
async function readScreen() {
  const one = (selector) => document.querySelector(selector);
  const isSettled = () =>
    one(".result, .choice-card, .dice-pad, .dock .primary:enabled") &&
    one(".saved")?.textContent === "Saved";
  for (let tries = 0; !isSettled(); tries++) {
    if (tries > 3000)
      throw new Error(`The page is stuck at: ${one("main").textContent.slice(0, 400)}`);
    await new Promise((resolve) => setTimeout(resolve, 5));
  }
  const answerTo = (request) =>
    new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await answerTo(indexedDB.open("sandtable-games"));
  const [name] = database.objectStoreNames;
  const id = location.hash.split("/")[1];
  const game = await answerTo(database.transaction(name).objectStore(name).get(id));
  database.close();
  one(".dice-pad .entry")?.scrollIntoView({ block: "nearest" });
  const spots = (selector) =>
    [...document.querySelectorAll(selector)].flatMap((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      const spot = { x: x + width / 2, y: y + height / 2 };
      const top = document.elementFromPoint(spot.x, spot.y);
      return top && (element.contains(top) || top.closest(".surface")?.contains(element))
        ? [spot]
        : [];
    });
  return {
    record: new TextDecoder()
      .decode(game.record)
      .replace(/^.*?(?=\ntable )/s, "")
      .replace(/^(real_dice|checksum).*/ms, "")
      .trimEnd(),
    over: Boolean(one(".result")),
    drafting: Boolean(one(".move-card")),
    held: [...document.querySelectorAll(".piece.held")].map(({ dataset }) => dataset.piece),
    notice: one(".notice")?.textContent ?? "",
    size: one(".table-edge").getBoundingClientRect().width,
    inHand: spots(".piece.held .halo"),
    own: spots("[data-piece^=Blue] .halo"),
    enemies: spots("[data-piece^=Red] .halo"),
    grips: spots(".grip .hit-area"),
    buttons: spots(".move-card .button, .callout .button, .unit-card .button.attack"),
    answers: spots(".choice-card .button, .dice-pad .faces button"),
    rollForMe: spots(".dice-pad .entry button:last-child")[0],
    end: spots(".dock .primary")[0],
    surface: one(".surface").getBoundingClientRect().toJSON(),
  };
}

const UNIT = /\{side=(\w+) number=(\d+) [^{]*box=\{at=\((\S+), (\S+)\) facing=\((\S+), (\S+)\)/g;

function posesIn(text) {
  const poses = [...text.matchAll(UNIT)].map(([, side, number, ...pose]) => [
    side + number,
    pose.map(Number),
  ]);
  return new Map(poses);
}

function assertShowsRecord({ record, units, drafting, held }) {
  const table = record.lastIndexOf("\ntable ");
  const poses = posesIn(record.slice(table));
  const since = posesIn(record.slice(record.indexOf("]\n", table)));
  for (const id of poses.keys()) assert.ok(units[id] || since.has(id), `${id} is not shown`);
  for (const [id, { x, y, facing }] of Object.entries(units)) {
    if (drafting && held.includes(id)) continue;
    assert.ok(poses.has(id), `${id} is not on the table`);
    const [east, north, sine, cosine] = poses.get(id);
    assertNear(Math.hypot(x - east, y - north), 0, 0.1);
    const angle = (facing * Math.PI) / 180;
    assertNear(Math.hypot(Math.sin(angle) - sine, Math.cos(angle) - cosine), 0, 0.01);
  }
}

/** The player's orders that the record has gained. It must have lost nothing. */
function ordersBetween(before, after) {
  const lines = after.record.split("\n");
  for (const [i, line] of before.record.split("\n").entries()) assert.equal(lines[i], line);
  const gained = after.record.slice(before.record.length);
  return [...gained.matchAll(/^order side=Blue text="(.*?)"/gm)].map(([, text]) => text);
}

class RandomPlayer {
  tally = { refused: 0, drafted: 0, reloads: 0, dice: 0 };

  constructor(page, hand, luck) {
    Object.assign(this, { page, hand, luck });
  }

  /** Answers any questions and rolls any dice, and gives the orders that have been given since the last look. */
  async look() {
    const before = this.screen;
    let screen = await this.page.evaluate(readScreen);
    while (screen.answers.length > 0 || screen.rollForMe) {
      const { luck } = this;
      const answer = luck.pick(screen.answers);
      const spot = screen.rollForMe && (!answer || luck.next() < 0.7) ? screen.rollForMe : answer;
      if (screen.rollForMe) this.tally.dice++;
      await this.hand.tap(spot, luck.pick([1, 2]));
      screen = await this.page.evaluate(readScreen);
    }
    this.screen = { ...screen, units: await shownUnits(this.page) };
    assertShowsRecord(this.screen);
    return before ? ordersBetween(before, this.screen) : [];
  }

  near({ x, y }, share) {
    const { size, surface } = this.screen;
    // A finger at the very edge would be taken to mean a button beside the table.
    const stray = (at, low, high) =>
      Math.min(Math.max(at + (2 * this.luck.next() - 1) * share * size, low + 25), high - 25);
    return { x: stray(x, surface.left, surface.right), y: stray(y, surface.top, surface.bottom) };
  }

  async gesture() {
    const { hand, luck, screen } = this;
    const { inHand, own, enemies, grips, buttons, surface } = screen;
    const unit = luck.pick(inHand.length && luck.next() < 0.6 ? inHand : own);
    const [enemy, grip, offer] = [enemies, grips, buttons].map(luck.pick);
    const times = luck.pick([1, 2]);
    const gestures = [
      unit && (() => hand.drag(unit, this.near(unit, 0.25))),
      unit && (() => hand.drag(unit, this.near(unit, 1))),
      unit && (() => hand.tap(unit, times)),
      unit && (() => hand.tap(this.near(unit, 0.2), times)),
      unit && (() => hand.drag(this.near(unit, 0.3), this.near(unit, 0.5))),
      unit && (() => hand.drag(unit, { x: unit.x, y: surface.bottom - 2 })),
      unit && enemy && (() => hand.drag(unit, enemy)),
      enemy && (() => hand.tap(enemy, times)),
      grip && (() => hand.drag(grip, this.near(grip, 0.15))),
      offer && (() => hand.tap(offer, times)),
    ];
    await luck.pick(gestures.filter(Boolean))?.();
    const orders = await this.look();

    // At most the move that was being made, and one order more.
    assert.ok(orders.length <= Number(screen.drafting) + 1, orders.join("; "));
    assert.ok(!orders.some((order) => order.startsWith("end")), "a turn ended unasked");
    const { notice, held, drafting } = this.screen;
    const sameUnits = held.join() === screen.held.join();
    if (drafting) this.tally.drafted++;
    if (drafting && sameUnits) assert.deepEqual(orders, [], "a draft was given");
    if (!notice || notice === screen.notice || !(sameUnits || !screen.drafting)) return;
    this.tally.refused++;
    assert.deepEqual(orders, [], notice);
    if (!notice.startsWith("Stopped short"))
      assert.deepEqual(this.screen.units, screen.units, notice);
  }

  async reload() {
    const { units, drafting } = this.screen;
    await this.page.reload();
    assert.deepEqual(await this.look(), []);
    assert.deepEqual([this.screen.units, this.screen.drafting], [units, drafting]);
    this.tally.reloads++;
  }

  async end() {
    if (!this.screen.end) {
      await this.page.keyboard.press("Escape");
      await this.look();
    }
    const { drafting, end } = this.screen;
    await this.hand.tap(end, this.luck.pick([1, 2]));
    const orders = await this.look();
    assert.deepEqual(orders.slice(Number(drafting)), ["end"]);
  }
}

async function playThrough(player, { rules, scenario, realDice, orders }) {
  const { page, tally } = player;
  await openGame(page, scenario, { more: realDice ? ["--dice", "ask"] : [], orders });
  player.screen = undefined;
  await player.look();
  const { reloads } = tally;
  while (!player.screen.over) {
    const isTurn = await page.locator(".dock .primary", { hasText: "turn" }).count();
    for (let i = 0; i < GESTURES_A_TURN / (isTurn ? 1 : 3) && !player.screen.over; i++) {
      await player.gesture();
      if (player.screen.drafting && tally.reloads === reloads) await player.reload();
    }
    if (!player.screen.over) await player.end();
  }
  const events = (await eventsOf(page)).map(({ event }) => event);
  assert.ok(events.includes("attack"), `nobody fought in ${rules}`);
  assert.equal(events.at(-1), "end");
  await button(page, "All battles").click();
}

const listed = sandtable(["list", "--json"]).trim().split("\n").map(JSON.parse);
assert.deepEqual(
  GROUPS.flatMap(({ battles }) => battles.map(({ rules }) => rules)).sort(),
  listed.flatMap(({ kind, name }) => (kind === "rules" && name !== "ohw-core" ? name : [])).sort(),
);

for (const { name, screen, battles } of GROUPS)
  await inPage(`whole battles are played by random gestures: ${name}`, screen, async (page) => {
    const hand = await handOn(page, { finger: screen.hasTouch });
    const player = new RandomPlayer(page, hand, luckFrom(SEED));
    for (const battle of battles) await playThrough(player, battle);
    const { drafted, refused, reloads, dice } = player.tally;
    assert.ok(drafted && refused && reloads, JSON.stringify(player.tally));
    assert.equal(
      dice > 0,
      battles.some(({ realDice }) => realDice),
    );
  });
