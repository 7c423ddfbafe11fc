// The Workshop's state: the file in the editor, and what its tools are set to.
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { announce } from "../components/notices";
import type { Listing } from "../engine/answers";
import { EditorQueries, type Span, type Suggestions } from "../engine/editor-queries";
import { refusalOf } from "../engine/engine";
import { DEFAULT_OPPONENT, type OwnFile } from "../engine/library";
import type { Plan } from "../engine/study-runner";
import type { Services } from "../services";
import { Study } from "../studies/study";
import { Draft, normaliseLineEnds } from "./draft";
import { planOf, subjectOf } from "./plans";

export type Kind = Listing["kind"];
const KINDS: readonly Kind[] = ["scenario", "opponent", "house", "rules"];

export const kindOf = (name: string): Kind | undefined =>
  KINDS.find((kind) => name.endsWith(`.${kind}`));

export interface Change extends Span {
  insert: string;
}

/** What the tools may ask of the editor. */
interface EditorHandle {
  /** As one step that can be undone. */
  edit(changes: readonly Change[]): void;
  select(span: Span): void;
}

const FIRST_SETTINGS = {
  scenario: "melee",
  red: DEFAULT_OPPONENT,
  blue: DEFAULT_OPPONENT,
  redArmy: "",
  blueArmy: "",
  houses: [] as string[],
  battles: "1000",
  seed: "1",
  // What a comparison changes.
  added: [] as string[],
  otherRed: "",
  otherBlue: "",
  otherRedArmy: "",
  otherBlueArmy: "",
  vary: "",
  // An audit's.
  opponent: "babbage-first-draft",
  auditScenario: "",
  side: "",
  against: "",
  // An improvement's, which shares those three.
  learner: "babbage-first-draft",
  keep: "",
  effort: "100",
  // The calculators'.
  rules: "ohw-dark-ages",
  tableHouses: [] as string[],
};

export type Settings = typeof FIRST_SETTINGS;

// For each kind of file, the tool that opening one shows, and the settings that point that tool at
// it.
const FOCUS: Record<Kind, (name: string) => [tool: string, Partial<Settings>]> = {
  scenario: (name) => ["Map", { scenario: name }],
  opponent: (name) => ["Audit", { opponent: name, learner: name }],
  house: (name) => ["Compare", { added: [name], tableHouses: [name] }],
  rules: (name) => ["Odds", { rules: name }],
};

export class Workshop {
  readonly draft = signal<Draft | null>(null);
  readonly tool = signal("Playtest");
  readonly settings = signal(FIRST_SETTINGS);
  readonly studies = signal<Partial<Record<Plan["kind"], Study>>>({});
  /** What Odds is asked. It is kept here, as a tab that is not showing has no state. */
  readonly odds = signal({
    attacker: "",
    target: "",
    terrain: "",
    shooting: false,
    flank: false,
    rear: false,
    charged: false,
    uphill: false,
  });
  /** The number of an opponent's rule that the editor is to point out. */
  readonly ruleAtFault = signal<number | null>(null);
  editor: EditorHandle | null = null;

  /** The user's files, with the draft as it now stands. */
  readonly files = computed<OwnFile[]>(() => {
    const open = this.draft.value?.file.value;
    const others = this.services.ownFiles.all.value.filter(({ name }) => name !== open?.name);
    return open ? [open, ...others] : others;
  });

  readonly survey = computed(() => {
    const draft = this.draft.value;
    return draft && this.queries.survey({ name: draft.name.value, houses: [] }, draft.text.value);
  });

  private readonly rawQueries: EditorQueries;
  /** The latest copy that has been made of each library file. */
  private readonly copies = new Map<string, Draft>();
  private filesInEngine: OwnFile[] | null = null;

  constructor(readonly services: Services) {
    this.rawQueries = new EditorQueries(services.engine);
    effect(() => {
      const name = this.draft.value?.name.value;
      if (name) untracked(() => this.focus(name));
    });
  }

  /**
   * The engine's queries, over the files as they now are. A computed value that reads this is
   * worked out again when a file changes.
   */
  get queries(): EditorQueries {
    const files = this.files.value;
    if (files !== this.filesInEngine) this.rawQueries.setFiles(files);
    this.filesInEngine = files;
    return this.rawQueries;
  }

  /** Completions at a cursor, for text that the editor may not yet have passed to the draft. */
  suggest(text: string, cursor: number): Suggestions {
    const name = this.draft.peek()?.name.peek() ?? "";
    this.filesInEngine = [...this.files.peek(), { name, bytes: new TextEncoder().encode(text) }];
    this.rawQueries.setFiles(this.filesInEngine);
    return this.rawQueries.suggest(name, text, cursor);
  }

  /**
   * The names of all files of a kind, the user's first. A file with no known extension is listed
   * under every kind.
   */
  namesOf(kind: Kind): string[] {
    const own = this.files.value.filter(({ name }) => (kindOf(name) ?? kind) === kind);
    const builtIn = this.services.library.builtIn.filter((file) => file.kind === kind);
    return [...own, ...builtIn].map(({ name }) => name);
  }

  set(change: Partial<Settings>): void {
    this.settings.value = { ...this.settings.peek(), ...change };
  }

  run(plan: Plan): void {
    this.studies.peek()[plan.kind]?.close();
    this.studies.value = {
      ...this.studies.peek(),
      [plan.kind]: new Study(this.services.module, plan),
    };
  }

  /** Why a study's result is not what it would be if it were run now; or null. */
  whyOutdated({ plan }: Study): string | null {
    if (plan.kind === "review") return null;
    const textOf = ({ bytes }: OwnFile): string =>
      normaliseLineEnds(new TextDecoder().decode(bytes));
    const changed = plan.files.some((then) => {
      const now = this.files.value.find(({ name }) => name === then.name);
      return now && textOf(now) !== textOf(then);
    });
    const draft = this.draft.value;
    const mended = plan.kind === "audit" && plan.opponent === draft?.origin;
    if (changed || (mended && draft?.state.value !== "fresh"))
      return "The file has changed since this ran.";
    let subject = "";
    refusalOf(() => {
      subject = subjectOf(planOf(plan.kind, this.settings.value, []));
    });
    return subject === subjectOf(plan) ? null : "The settings have changed since this ran.";
  }

  /** Opens one of the user's files, or else a copy of one of the library's. */
  open(name: string): void {
    const { ownFiles, library } = this.services;
    const own = ownFiles.all.peek().find((file) => file.name === name);
    const kind = library.builtIn.find((file) => file.name === name)?.kind;
    // The engine refuses what is not UTF-8, which the editor could only spoil.
    const refusal = refusalOf(() => {
      const text = this.queries.show(name);
      if (own) this.draft.value = new Draft(ownFiles, name, text, own.bytes);
      else this.create(`my-${name === "template" ? kind : name}.${kind}`, text, name);
    });
    if (refusal) announce(refusal);
  }

  /** Takes up the newest text of the open file, if another tab has changed it. */
  async reloadDraft(): Promise<void> {
    const draft = this.draft.peek();
    if (!draft || !(await draft.isOutdated())) return;
    await this.services.ownFiles.refresh();
    if (!(await draft.isOutdated()) || draft !== this.draft.peek()) return;
    batch(() => {
      this.draft.value = null;
      this.open(draft.name.peek());
    });
  }

  /**
   * Opens an opponent in the editor beside one of its battles. Some, such as the general, have no
   * file to open.
   */
  async openBeside(name: string): Promise<void> {
    const draft = this.draft.peek();
    const open = draft?.name.peek();
    if (draft && (open === name || open === this.copies.get(name)?.name.peek())) return;
    await draft?.settled();
    const copy = this.copies.get(name)?.name.peek();
    if (copy && this.services.ownFiles.all.peek().some((file) => file.name === copy))
      this.open(copy);
    else if (this.queries.has(name)) this.open(name);
  }

  /** Puts a mended opponent in its file, as one step to undo, or in a new copy of the library's. */
  async mend(name: string, mended: string): Promise<void> {
    const isOwn = this.files.peek().some((file) => file.name === name);
    if (isOwn) await this.openBeside(name);
    else {
      await this.draft.peek()?.settled();
      this.open(name);
    }
    // The editor opens as the page is next drawn.
    await new Promise(requestAnimationFrame);
    this.editor?.edit([
      { from: 0, to: this.draft.peek()?.text.peek().length ?? 0, insert: mended },
    ]);
  }

  /** Opens a new file, and stores it at once. */
  async keepNew(name: string, text: string): Promise<void> {
    await this.draft.peek()?.settled();
    this.create(name, text);
    await this.draft.peek()?.keep();
  }

  create(name: string, text: string, origin?: string): void {
    const { ownFiles } = this.services;
    this.draft.value = new Draft(ownFiles, ownFiles.freeName(name), text, undefined, origin);
    if (origin) this.copies.set(origin, this.draft.value);
  }

  async closeFile(): Promise<void> {
    await this.draft.peek()?.settled();
    batch(() => {
      this.draft.value = null;
      this.forgetMissing();
    });
  }

  close(): void {
    for (const study of Object.values(this.studies.peek())) study.close();
    this.studies.value = {};
  }

  /** A file that has been removed, renamed or never kept is no longer chosen. */
  forgetMissing(): void {
    const names = this.files.peek().map(({ name }) => name);
    const exists = (name: string): boolean => !kindOf(name) || names.includes(name);
    for (const [key, value] of Object.entries(this.settings.peek()))
      if (Array.isArray(value)) this.set({ [key]: value.filter(exists) });
      else if (!exists(value)) this.set({ [key]: FIRST_SETTINGS[key as keyof Settings] });
  }

  private focus(name: string): void {
    const kind = kindOf(name);
    this.forgetMissing();
    if (!kind) return;
    const [tool, settings] = FOCUS[kind](name);
    this.tool.value = tool;
    this.set(settings);
    if (kind === "opponent") this.field(name);
    if (kind === "house") for (const base of ["scenario", "rules"] as const) this.fit(base, name);
  }

  /** Has an opponent play in playtests: on the side and in the scenario that it was written for. */
  private field(opponent: string): void {
    const { queries } = this;
    const named = queries.mentions(opponent).map(({ path }) => path?.replace(/^.*\//, "") ?? "");
    const isNamed = (name: string): boolean =>
      named.includes(name) || named.includes(`${name}.scenario`);
    const scenario = this.namesOf("scenario").find(isNamed) ?? this.settings.peek().scenario;
    const others = { Red: DEFAULT_OPPONENT, Blue: DEFAULT_OPPONENT };
    let atHome = false;
    refusalOf(() => {
      const game = queries.begin(
        { name: scenario, houses: [], players: { ...others, Blue: opponent } },
        1,
      );
      game.do("step");
      atHome = game.briefing()?.programs[1]?.atHome ?? false;
      game.free();
    });
    const [red, blue] = atHome ? [DEFAULT_OPPONENT, opponent] : [opponent, DEFAULT_OPPONENT];
    this.set({ scenario, red, blue });
  }

  /**
   * Makes sure that the chosen scenario or rules load with a house file, by choosing others if they
   * do not.
   */
  private fit(base: "scenario" | "rules", house: string): void {
    const fitting = [this.settings.peek()[base], FIRST_SETTINGS[base], ...this.namesOf(base)].find(
      (name) => this.queries.survey({ name, houses: [house] }).errors.length === 0,
    );
    if (fitting) this.set({ [base]: fitting });
  }
}
