// Asks the engine everything that the page asks it, through the page's own wrapper, under Node.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { build } from "esbuild";

const MODULES = {
  Engine: "engine",
  refusalOf: "engine",
  EditorQueries: "editor-queries",
  StudyRunner: "study-runner",
};

const WRAPPER = resolve("build/engine-wrapper.mjs");
await build({
  stdin: {
    contents: Object.entries(MODULES)
      .map(([name, module]) => `export { ${name} } from "./${module}";`)
      .join("\n"),
    resolveDir: "web/src/engine",
  },
  bundle: true,
  format: "esm",
  outfile: WRAPPER,
});
const { Engine, refusalOf, EditorQueries, StudyRunner } = await import(WRAPPER);
const engine = await Engine.start(
  await WebAssembly.compile(readFileSync("build/wasm/reactor.wasm")),
);
const queries = new EditorQueries(engine);

/** States, counters and forced moves. */
const MECHANISMS = ["shaken.house", "ammunition.house", "recoil.house"];
queries.setFiles([
  ...MECHANISMS.map((name) => ({ name, bytes: readFileSync(`examples/mechanisms/${name}`) })),
  { name: "favour.house", bytes: Buffer.from("House rules: Favour\nSide counter: Favour\n") },
]);

/** Every rule set; and deployment, arrivals, exits, tethers, shooting and ranks among them. */
const BATTLES = [
  { name: "mount-badon", opponent: "babbage" },
  { name: "drove-road" },
  { name: "mission-station", person: "Red" },
  { name: "pitched-battle" },
  { name: "rome-and-carthage" },
  { name: "standing-stones" },
  { name: "barley-raid" },
  { name: "duel", houses: ["ranked-units"] },
  { name: "melee", houses: [...MECHANISMS, "favour.house"] },
];

function lookAtUnit(note, game, unit, enemies) {
  const options = note("Game.options", game.options([unit]));
  for (const enemy of enemies) note("Game.aim", game.aim(unit, enemy.id));
  for (const { order } of options.offers) note("Game.rehearse", game.rehearse(order));
  const drag = (grip, to) =>
    note("Game.drag", game.drag({ units: [unit], soFar: null, overruling: false }, grip, to));
  const goal = enemies[0]?.box ?? { x: 400, y: 400 };
  if (options.movement) for (const grip of ["left", "charge"]) drag(grip, goal);
  const attack = options.offers.find(({ target, minor }) => target && !minor);
  return attack?.order ?? (options.movement && drag("body", goal)?.legal?.order);
}

/** The person attacks whatever he can and otherwise closes in, with real dice. Gives the record. */
function fight(note, battle) {
  const { name, houses = [], opponent = "aggressive", person = "Blue" } = battle;
  const players = { Red: opponent, Blue: opponent, [person]: "human" };
  const game = queries.begin({ name, houses, players }, 1);
  const { record } = game;
  game.realDice = true;
  let advised = false;
  while (game.status !== "over") {
    const situation = note("Game.situation", game.situation());
    note("Game.diceWanted", game.diceWanted());
    if (game.status === "step") game.do("step");
    else if (game.status === "dice") game.roll(null);
    else if (game.status === "choice")
      game.tell("order", note("Game.choice", game.choice()).default);
    else {
      if (!advised && situation.turn > 0) {
        note("Game.briefing", game.briefing());
        game.tell("note", "A note.");
        game.do("undo");
        note("Game.unrecorded", game.unrecorded());
        game.do("redo");
        if (battle === BATTLES[0]) note("Game.advice", game.advice(null));
        advised = true;
      }
      const enemies = record.figures(2 ** 30).filter(({ side }) => side !== person);
      for (const { id } of situation.units.filter(({ side }) => side === person)) {
        const order = game.status === "order" && lookAtUnit(note, game, id, enemies);
        if (order) refusalOf(() => game.tell("order", order));
        while (game.status === "dice") game.roll(null);
      }
      if (game.status === "order") game.tell("order", "end");
    }
  }
  note("Game.briefing", game.briefing());
  note("BattleRecord.ground", record.ground());
  for (const beat of record.beats(0)) {
    note("BattleRecord.beats", [beat]);
    note("BattleRecord.figures", record.figures(beat.end));
  }
  note("BattleRecord.measure", record.measure(9, { x: 0, y: 0 }, { x: 300, y: 300 }));
  const bytes = record.bytes();
  game.free();
  return bytes;
}

function edit(note) {
  note("EditorQueries.builtIn", queries.builtIn);
  const text = "Scenario: Mine\nBased on: duel\nHouse rules: nothing\nTurns: soon\n";
  queries.setFiles([{ name: "mine.scenario", bytes: Buffer.from(text) }]);
  note("EditorQueries.markings", queries.markings(text));
  note("EditorQueries.suggest", queries.suggest("mine.scenario", text, text.length));
  const misspelt =
    "House rules: Mine\nFor: ohw-dark-ages\nDouble hits if the attacker is Cavalery.\n";
  queries.setFiles([{ name: "mine.house", bytes: Buffer.from(misspelt) }]);
  note("EditorQueries.mend", queries.mend("mine.house", misspelt));
  queries.setFiles([{ name: "mine.scenario", bytes: Buffer.from(text) }]);
  note("EditorQueries.mentions", queries.mentions("mine.scenario"));
  note("EditorQueries.survey", queries.survey({ name: "mine.scenario", houses: [] }, text));
  for (const name of ["rome-and-carthage", "babbage"])
    note("EditorQueries.survey", queries.survey({ name, houses: [] }, queries.show(name)));
  for (const [name, ...houses] of [
    ["ohw-dark-ages"],
    ["amw-classical"],
    ["aos-2015", "fantasy-troops"],
  ]) {
    const choice = { name, houses };
    const unit = queries.survey(choice).types[0];
    note("EditorQueries.odds", queries.odds(choice, { attacker: unit, target: unit }));
    if (name !== "aos-2015")
      note("EditorQueries.wheel", queries.wheel(choice, { unit, angle: "30" }));
  }
}

function fightAll(runner) {
  for (let done = 0; done < runner.target().target; ) {
    const { target } = runner.target();
    runner.fight(done, target - done);
    runner.merge(runner.takeTally());
    done = target;
  }
}

function study(note, record) {
  const choice = { name: "melee", houses: [] };
  const series = { files: [], choice, seed: 1n, battles: 40n };
  const run = (plan, tables) => {
    const runner = new StudyRunner(engine, plan);
    fightAll(runner);
    if (plan.kind === "audit") {
      runner.seekMends();
      fightAll(runner);
    }
    for (const [table, type] of Object.entries(tables))
      for (const row of runner.show("json", table).split("\n").filter(Boolean))
        note(type, JSON.parse(row));
    return runner;
  };
  run({ ...series, kind: "playtest" }, { main: "Playtest" });
  const comparison = { ...series, kind: "comparison", second: choice, vary: "" };
  run({ ...comparison, second: { ...choice, houses: ["early-saxons"] } }, { main: "Comparison" });
  run({ ...comparison, vary: "Cavalry move: 9, 15" }, { main: "Comparison" });
  const audit = run(
    { ...series, kind: "audit", battles: 100n, opponent: "babbage-first-draft", side: "" },
    { main: "Finding", rules: "RuleWorth" },
  );
  note("StudyRunner.example", audit.example(0));
  run({ kind: "review", record }, { main: "ReviewRow" });
}

/** Calls `hear` with each answer, and the name of the method that gave it or else of its type. */
export function askEverything(hear) {
  const note = (source, answer) => {
    hear(source, answer);
    return answer;
  };
  const [record] = BATTLES.map((battle) => fight(note, battle));
  edit(note);
  study(note, record);
}
