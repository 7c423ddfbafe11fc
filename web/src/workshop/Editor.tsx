import {
  defaultKeymap,
  history,
  historyKeymap,
  isolateHistory,
  redo,
  undo,
} from "@codemirror/commands";
import { EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import { type Signal, useSignal, useSignalEffect } from "@preact/signals";
import { Redo2, Undo2 } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "../components/IconButton";
import type { Span } from "../engine/editor-queries";
import type { Draft } from "./draft";
import { language, lightLine, phrasesAt, spanOf } from "./editor-extensions";
import { explanations } from "./explanations";
import { FileBar } from "./FileBar";
import { useMendedErrors } from "./mended-errors";
import type { Workshop } from "./workshop";

interface Props {
  workshop: Workshop;
  draft: Draft;
}

function openView({ workshop, draft }: Props, parent: Element, cursor: Signal<number>): EditorView {
  return new EditorView({
    parent,
    doc: draft.text.peek(),
    selection: { anchor: cursor.peek() },
    extensions: [
      lineNumbers(),
      highlightActiveLine(),
      history(),
      keymap.of([...defaultKeymap, ...historyKeymap]),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": "The file's text", tabindex: "0" }),
      language(workshop, draft),
      explanations(workshop, draft),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged) draft.change(state.doc.toString());
        cursor.value = state.selection.main.head;
      }),
    ],
  });
}

function select(view: EditorView, { from, to }: Span): void {
  view.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
}

function Phrases({
  workshop,
  draft,
  view,
  cursor,
}: Props & { view: EditorView; cursor: Signal<number> }): JSX.Element {
  const text = draft.text.value;
  const to = Math.min(cursor.value, text.length);
  const { from, phrases } = phrasesAt(workshop, text, to);
  const say = (phrase: string): void => {
    const insert = `${/[^\s(]/.test(text.charAt(from - 1)) && /^\w/.test(phrase) ? " " : ""}${phrase} `;
    view.dispatch({ changes: { from, to, insert }, selection: { anchor: from + insert.length } });
    view.focus();
  };
  return (
    <section class="phrases" aria-labelledby="phrases-heading">
      <h2 id="phrases-heading" class="eyebrow">
        What can come next
      </h2>
      {phrases.length === 0 && <p class="quiet">No set phrase comes here.</p>}
      <ul>
        {phrases.map((phrase) => (
          <li key={phrase}>
            <button type="button" onClick={() => say(phrase)}>
              {phrase}
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Errors({ workshop, draft, view }: Props & { view: EditorView }): JSX.Element {
  const errors = useMendedErrors(workshop, draft);
  const apply = ({ from, to, text }: Span & { text: string }): void => {
    view.dispatch({
      changes: { from, to, insert: text },
      selection: { anchor: from + text.length },
    });
    view.focus();
  };
  return (
    <ul class="errors" aria-label="Errors">
      {errors.length === 0 && <li class="quiet">No errors</li>}
      {errors.map((error, i) => (
        <li key={i} class="stop">
          {error.file === draft.name.value ? (
            <button
              type="button"
              class="error-link"
              onClick={() => {
                select(view, spanOf(view.state.doc, error));
                view.focus();
              }}
            >
              <strong>Line {error.line}</strong> {error.message}
            </button>
          ) : (
            `${error.file ? `In ${error.file}, line ${error.line}: ` : ""}${error.message}`
          )}
          {error.file === draft.name.value &&
            error.replacements.map((replacement) => (
              <button
                key={replacement.text}
                type="button"
                class="replacement"
                onClick={() => apply(replacement)}
              >
                <strong>Use</strong> {replacement.text}
              </button>
            ))}
        </li>
      ))}
    </ul>
  );
}

/** The keys for Undo and Redo work on the map too, where the editor does not have the focus. */
function undoByKey(view: EditorView, event: KeyboardEvent): void {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
  const hasOwnUndo = "dialog, .cm-editor, textarea, input:not([type=radio], [type=checkbox])";
  if ((event.target as Element).closest(hasOwnUndo)) return;
  event.preventDefault();
  (key === "y" || event.shiftKey ? redo : undo)(view);
}

export function Editor({ workshop, draft }: Props): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  const opened = useSignal<EditorView | null>(null);
  const cursor = useSignal(draft.text.peek().length);
  useLayoutEffect(() => {
    const view = openView({ workshop, draft }, frame.current as Element, cursor);
    opened.value = view;
    workshop.editor = {
      edit: (changes) => view.dispatch({ changes, annotations: isolateHistory.of("full") }),
      select: (span) => select(view, span),
    };
    const onKey = (event: KeyboardEvent): void => undoByKey(view, event);
    document.body.addEventListener("keydown", onKey);
    return () => {
      document.body.removeEventListener("keydown", onKey);
      view.destroy();
    };
  }, [workshop, draft, opened, cursor]);

  useSignalEffect(() => {
    const rule = workshop.ruleAtFault.value;
    const at =
      rule === null ? -1 : draft.text.peek().search(new RegExp(`^[ \\t]*${rule}[.)]\\s`, "m"));
    const effects =
      at < 0
        ? [lightLine.of(null)]
        : [lightLine.of(at), EditorView.scrollIntoView(at, { y: "center" })];
    opened.value?.dispatch({ effects });
  });

  const view = opened.value;
  return (
    <div class="editor">
      <FileBar workshop={workshop} draft={draft}>
        <IconButton icon={Undo2} label="Undo" onClick={() => view && undo(view)} />
        <IconButton icon={Redo2} label="Redo" onClick={() => view && redo(view)} />
      </FileBar>
      <div ref={frame} class="editor-text" />
      {view && <Phrases workshop={workshop} draft={draft} view={view} cursor={cursor} />}
      {view && <Errors workshop={workshop} draft={draft} view={view} />}
    </div>
  );
}
