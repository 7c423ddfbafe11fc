// Under each rule in the editor, what it was understood as, and what it replaces or stacks with.
import { type Extension, StateEffect, StateField, type Text } from "@codemirror/state";
import {
  Decoration,
  type DecorationSet,
  EditorView,
  ViewPlugin,
  WidgetType,
} from "@codemirror/view";
import type { Explanation } from "../engine/editor-queries";
import { refusalOf } from "../engine/engine";
import type { Draft } from "./draft";
import type { Workshop } from "./workshop";

const PAUSE_MILLISECONDS = 300;

type Row = readonly [label: string, words: string];

/** A rule that is already plain needs no saying again, whatever its heading or its number. */
function rowsOf({ said, means, replaces, stacks_with }: Explanation): Row[] {
  const bare = (words: string): string => words.replace(/^\d+\. /, "").replace(/\.$/, "");
  const isPlain = bare(means.replace(/^.*\n +/, "")) === bare(said);
  const plain = means.replace(/^(Orders|Plans):\n +/, "").replace(/^\d+\. /, "");
  return [
    ...(isPlain || means === said
      ? []
      : [["Means", plain.trim().replace(/\n\s*/g, " · ")] as const]),
    ...replaces.map((words) => ["Replaces", words] as const),
    ...stacks_with.map((words) => ["Stacks with", words] as const),
  ];
}

class Note extends WidgetType {
  /** `length` is that of the rule's own lines, which come just before it. */
  constructor(
    private readonly rows: readonly Row[],
    readonly length: number,
  ) {
    super();
  }

  override eq(other: Note): boolean {
    return String(other.rows) === String(this.rows);
  }

  toDOM(): HTMLElement {
    const note = Object.assign(document.createElement("div"), { className: "explanation" });
    for (const [label, words] of this.rows) {
      const name = Object.assign(document.createElement("b"), { textContent: label });
      note.appendChild(document.createElement("p")).append(name, ` ${words}`);
    }
    return note;
  }
}

function notesFor(doc: Text, rules: readonly Explanation[]): DecorationSet {
  const notes = rules.flatMap((rule) => {
    const rows = rowsOf(rule);
    if (rows.length === 0 || rule.last_line > doc.lines) return [];
    const { to } = doc.line(rule.last_line);
    const widget = new Note(rows, to - doc.line(rule.line).from);
    return [Decoration.widget({ widget, block: true, side: 1 }).range(to)];
  });
  return Decoration.set(notes, true);
}

const showNotes = StateEffect.define<DecorationSet>();

/** While the file has an error there are no new notes, so those of untouched rules are kept. */
const notes = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(old, { effects, changes }) {
    const filter = (at: number, _: number, { spec }: Decoration): boolean =>
      !changes.touchesRange(at - (spec.widget as Note).length, at);
    const fresh = effects.find((effect) => effect.is(showNotes))?.value;
    return fresh ?? (changes.empty ? old : old.update({ filter }).map(changes));
  },
  provide: (field) => EditorView.decorations.from(field),
});

export function explanations(workshop: Workshop, draft: Draft): Extension {
  const keepUp = ViewPlugin.define((view) => {
    const explain = (): void => {
      refusalOf(() => {
        const rules = workshop.queries.explain(draft.name.peek());
        view.dispatch({ effects: showNotes.of(notesFor(view.state.doc, rules)) });
      });
    };
    let timer = setTimeout(explain);
    return {
      update({ docChanged }) {
        if (!docChanged) return;
        clearTimeout(timer);
        timer = setTimeout(explain, PAUSE_MILLISECONDS);
      },
      destroy: () => clearTimeout(timer),
    };
  });
  return [notes, keepUp];
}
