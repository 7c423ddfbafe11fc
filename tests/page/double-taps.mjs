// The second tap of a double tap never lands on a button that has taken the first one's place.
import assert from "node:assert/strict";
import { SCREENS } from "./browser.mjs";
import { handOn } from "./hand.mjs";
import { eventsOf, inPage, openGame, sees } from "./harness.mjs";
import { begin, button, middleOf, openFiles, piece } from "./player.mjs";
import { SKIRMISH } from "./skirmish.mjs";

const RANKS = `Scenario: Ranks
Rules: amw-classical
Table: 120cm by 90cm
Turns: 5
First player: Red
Red:
  Heavy Infantry at (10, 85), facing south
  Heavy Infantry at (30, 85), facing south
Blue:
  Heavy Infantry at (60, 14), facing north
`;

for (const [name, screen] of [
  ["a mouse", SCREENS.laptop],
  ["a finger", SCREENS.phone],
]) {
  async function tapper(page) {
    const hand = await handOn(page, { finger: screen.hasTouch });
    return async (locator, times) => {
      await locator.scrollIntoViewIfNeeded();
      await hand.tap(await middleOf(locator), times);
    };
  }

  await inPage(`a double tap by ${name} at a real table is one step`, screen, async (page) => {
    await openFiles(page, { "ranks.scenario": RANKS });
    await begin(page, "Ranks", { atTable: true });
    const tap = await tapper(page);
    const told = [];
    const next = await button(page, "Next").boundingBox();
    while (await button(page, "Next").count()) {
      await tap(button(page, "Next"), 2);
      told.push(await page.locator(".beat-text").innerText());
    }
    for (const unit of ["Red1", "Red2"])
      assert.ok(
        told.some((text) => text.startsWith(unit)),
        unit,
      );
    await sees(page, ".top-title", "Turn 1");
    const end = await button(page, "End turn").boundingBox();
    assert.ok(end.x >= next.x + next.width, "End turn is where Next was");

    await tap(piece(page, "Blue1"));
    await tap(button(page, "Add a hit"));
    await tap(button(page, "Take off a hit"), 2);
    const events = (await eventsOf(page)).filter(({ overruled }) => overruled);
    assert.deepEqual(
      events.map(({ event }) => event),
      ["hits", "hits"],
    );
  });

  await inPage(
    `a double tap by ${name} gives one order, and ends one turn`,
    screen,
    async (page) => {
      await openGame(page, SKIRMISH);
      const tap = await tapper(page);
      await tap(piece(page, "Blue1"));
      await tap(piece(page, "Red1"));
      if (screen.hasTouch) await tap(page.locator(".aim .primary"), 2);
      await sees(page, ".dock", "2 units");
      await sees(page, ".top-title", "Turn 1");
      await tap(button(page, "End turn"), 2);
      await sees(page, ".dock .primary:enabled", "End turn");
      assert.match(await page.locator(".top-title").innerText(), /Turn 2/);
    },
  );
}
