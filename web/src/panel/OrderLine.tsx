// Any order, as the command's prompt takes it. The table shows it as it is typed.
import { useSignal } from "@preact/signals";
import { CornerDownLeft } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { usePlay } from "../play/context";

export function OrderLine(): JSX.Element {
  const { selection, orders, session } = usePlay();
  const line = useSignal("");
  const refusal = useSignal<string | null>(null);
  // On a phone the panel scrolls, and a refusal above the box would push it out of sight.
  const form = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => {
    if (refusal.value) form.current?.scrollIntoView({ block: "nearest" });
  }, [refusal.value]);
  const type = (text: string): void => {
    line.value = text;
    refusal.value = null;
    const mayShow = session.caughtUp.value && session.awaiting.value !== "choice";
    selection.draft.value = (text.trim() && mayShow && session.game?.rehearse(text)) || null;
  };
  const give = (order: string): void => {
    selection.draft.value = null;
    refusal.value = orders.attempt(order);
    if (refusal.value) return;
    line.value = "";
    selection.select([]);
  };
  const mayForce =
    refusal.value &&
    session.atTable.value &&
    session.game?.rehearse(`force ${line.value}`)?.stop === null;
  const example = selection.members.value.find(({ ready }) => ready)?.id;
  return (
    <form
      ref={form}
      class="order-line"
      onSubmit={(event) => {
        event.preventDefault();
        if (line.value.trim()) give(line.value);
      }}
    >
      {refusal.value && (
        <p class="stop" role="alert">
          {refusal.value}
        </p>
      )}
      {mayForce && (
        <button type="button" class="button" onClick={() => give(`force ${line.value}`)}>
          My tape allows it
        </button>
      )}
      <div class="entry">
        <input
          id="order-line"
          type="text"
          aria-label="Type an order"
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          list="order-words"
          placeholder={example ? `Or type: ${example} wheel left 30, advance 2` : "Type an order"}
          value={line.value}
          onInput={(event) => type(event.currentTarget.value)}
          onBlur={() => (selection.draft.value = null)}
          onKeyDown={(event) => event.key === "Escape" && event.currentTarget.blur()}
        />
        <datalist id="order-words">
          {line.value &&
            session.game?.suggest(line.value).map((whole) => <option key={whole} value={whole} />)}
        </datalist>
        <button type="submit" class="icon-button" aria-label="Give the order">
          <CornerDownLeft size={18} aria-hidden="true" />
        </button>
      </div>
    </form>
  );
}
