// The page's TypeScript types agree with the JSON that the engine really gives. Each answer is
// written out as `ANSWER satisfies TYPE`, for the compiler to check. Run it after scripts/build-page.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import ts from "typescript";
import { askEverything } from "./answers.mjs";

/** It is left there, to be opened at the line that an error names. */
const WRITTEN = "build/engine-answers.ts";

const PRELUDE = `import type { Art } from "../web/src/engine/answers";
import type { EditorQueries } from "../web/src/engine/editor-queries";
import type { Game } from "../web/src/engine/game";
import type { BattleRecord } from "../web/src/engine/record";
import type * as Rows from "../web/src/engine/study-rows";
import type { StudyRunner } from "../web/src/engine/study-runner";
type Given<T> = T extends (...values: never[]) => infer Answer ? Answer : T;
// A literal cannot bear the brand of Art, so that is taken for a string.
type Exactly<T> = T extends Art ? string : T extends object ? { [K in keyof T]: Exactly<T[K]> } : T;
type AtLeast<T> = T extends Art ? string : T extends readonly unknown[] ? { [K in keyof T]: AtLeast<T[K]> }
  : T extends object ? { [K in keyof T]: AtLeast<T[K]> } & Record<string, unknown> : T;
`;

/** These are the command's JSON, of which the page declares only what it uses, as do the studies. */
const PARTLY_DECLARED = ["Game.advice", "EditorQueries.odds", "EditorQueries.wheel"];

function declaredType(source) {
  const [owner, member] = source.split(".");
  return member ? `Given<${owner}["${member}"]>` : `Rows.${owner}`;
}

function literalOf(source, answer) {
  const partly = PARTLY_DECLARED.includes(source) || !source.includes(".");
  const short = (_, value) => (typeof value === "string" ? value.slice(0, 40) : value);
  const type = `${partly ? "AtLeast" : "Exactly"}<${declaredType(source)}>`;
  return `(${JSON.stringify(answer, short, 1)}) satisfies ${type};\n`;
}

/** All that a type could say of a value: the fields of each object, and each type or single word. */
function* traitsOf(value, path) {
  if (Array.isArray(value)) for (const item of value) yield* traitsOf(item, `${path}[]`);
  else if (value && typeof value === "object") {
    yield `${path} {${Object.keys(value)}}`;
    for (const [key, field] of Object.entries(value)) yield* traitsOf(field, `${path}.${key}`);
  } else if (typeof value === "string" && /^[a-z_]+$/i.test(value)) yield `${path} "${value}"`;
  else yield `${path} ${value === null ? null : typeof value}`;
}

// Of many thousand answers, only those that show something new are kept.
const samples = new Map();
const seen = new Set();
askEverything((source, answer) => {
  const before = seen.size;
  for (const trait of traitsOf(answer, source)) seen.add(trait);
  if (seen.size > before) samples.set(source, [...(samples.get(source) ?? []), answer]);
});

function compile(text) {
  writeFileSync(WRITTEN, PRELUDE + text);
  const { compilerOptions } = JSON.parse(readFileSync("web/tsconfig.json", "utf8"));
  const { options } = ts.convertCompilerOptionsFromJson(compilerOptions, "web");
  const program = ts.createProgram([WRITTEN], { ...options, noUnusedLocals: false });
  const file = program.getSourceFile(WRITTEN);
  const errors = ts.getPreEmitDiagnostics(program, file).map(({ start, messageText }) => {
    const { line } = file.getLineAndCharacterOfPosition(start);
    return `${WRITTEN}:${line + 1}: ${ts.flattenDiagnosticMessageText(messageText, " ")}`;
  });
  return { checker: program.getTypeChecker(), file, errors };
}

await test("a missing, an extra and a mistyped field are each caught, however deep", () => {
  const situation = samples.get("Game.situation").find((answer) => answer?.units.length);
  const [unit] = situation.units;
  const spoilt = [{ ready: undefined }, { morale: 1 }, { status: "asleep" }].map((change) =>
    literalOf("Game.situation", { ...situation, units: [{ ...unit, ...change }] }),
  );
  const { errors } = compile(spoilt.join(""));
  assert.equal(errors.length, 3);
  for (const [i, word] of ["ready", "morale", "asleep"].entries())
    assert.match(errors[i], new RegExp(word));
});

const { checker, file, errors } = compile(
  [...samples]
    .flatMap(([source, answers], i) => [
      `type Declared${i} = ${declaredType(source)};\n`,
      ...answers.map((answer) => literalOf(source, answer)),
    ])
    .join(""),
);

await test("every answer of the engine's is of the type that the page declares", () => {
  assert.deepEqual(errors, []);
});

/** Notes each field that a type declares, and whether any of these values has it. */
function noteFields(fields, type, values) {
  if (type.isUnion()) for (const member of type.types) noteFields(fields, member, values);
  else if (checker.isArrayType(type) || checker.isTupleType(type))
    noteFields(fields, checker.getTypeArguments(type)[0], values.filter(Array.isArray).flat());
  else if (
    !checker.isTypeAssignableTo(type, checker.getStringType()) &&
    (type.flags & ts.TypeFlags.Object || type.isIntersection())
  )
    for (const field of type.getProperties()) {
      const given = values.map((value) => value?.[field.name]).filter((it) => it !== undefined);
      const declaration = field.declarations?.[0];
      if (declaration) fields.set(declaration, fields.get(declaration) || given.length > 0);
      noteFields(fields, checker.getTypeOfSymbol(field), given);
    }
}

// An optional field that the engine has stopped giving would pass the test above.
await test("every field that the page declares is given by the engine", () => {
  const fields = new Map();
  const types = file.statements.filter(({ name }) => name?.text.startsWith("Declared"));
  for (const [i, answers] of [...samples.values()].entries())
    noteFields(fields, checker.getTypeAtLocation(types[i].name), answers);
  assert.ok(fields.size > 200, `Only ${fields.size} fields were found.`);
  const never = [...fields].filter(([, given]) => !given).map(([field]) => field.getText());
  assert.deepEqual(never, []);
});
