// Real dice, tapped or typed in.
import { type Signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Die } from "../components/Dice";
import type { DiceWanted } from "../engine/answers";

/** A die with more faces than this has no buttons, and is typed. */
const MOST_BUTTONS = 12;

interface Props {
  wanted: DiceWanted;
  /**
   * The faces that have been tapped or typed so far. The caller owns them, so that it can save
   * them.
   */
  typed: Signal<string>;
  /** What the earlier dice of this order have settled, a line for each. */
  settled?: readonly string[];
  /** With `rest`, the others are to be rolled for the player. Gives the refusal, if any. */
  onRoll: (faces: string, rest: boolean) => string | null;
}

export function DicePad({
  wanted: { prompt, count, lowest, highest, needs, cards },
  typed,
  settled = [],
  onRoll,
}: Props): JSX.Element {
  const refusal = useSignal<string | null>(null);
  const input = useRef<HTMLInputElement>(null);
  // On a tablet, focus would bring up a keyboard over the buttons.
  useLayoutEffect(() => {
    if (matchMedia("(pointer: fine)").matches) input.current?.focus();
  }, []);
  const submit = (rest = false): void => {
    refusal.value = onRoll(typed.value, rest);
  };
  // Where no face has two digits, `356` is three dice.
  const entered = (): number => typed.value.match(highest < 10 ? /\d/g : /\d+/g)?.length ?? 0;
  const tap = (face: number): void => {
    typed.value = `${typed.value} ${face}`.trim();
    if (entered() === count) submit();
  };
  const faces = Array.from({ length: highest - lowest + 1 }, (_, i) => lowest + i);
  return (
    <form
      class="dice-pad"
      onSubmit={(event) => {
        event.preventDefault();
        submit();
      }}
    >
      <p class="eyebrow">{cards.length > 0 ? "Your deck" : "Your dice"}</p>
      <label class="beat-text" for="faces" aria-live="polite">
        {prompt}
      </label>
      {(needs > 0 || count > 1) && (
        <p class="dice-tally">
          {needs > 0 && `Each needs ${needs}+. `}
          {count > 1 && `${entered()} of ${count} entered.`}
        </p>
      )}
      {cards.length > 0 && (
        <div class="buttons">
          {cards.map((card) => (
            <button
              type="button"
              class="button"
              key={card}
              onClick={() => (refusal.value = onRoll(card, false))}
            >
              {card}
            </button>
          ))}
        </div>
      )}
      <div class="faces">
        {cards.length === 0 &&
          faces.length <= MOST_BUTTONS &&
          faces.map((face) => (
            <button type="button" key={face} aria-label={`${face}`} onClick={() => tap(face)}>
              <Die face={face} />
            </button>
          ))}
      </div>
      <div class="entry">
        <input
          id="faces"
          ref={input}
          type="text"
          inputMode={cards.length > 0 ? "text" : "numeric"}
          autocomplete="off"
          placeholder={count === 1 ? "Or type it" : `Or type all ${count}`}
          value={typed.value}
          onInput={(event) => (typed.value = event.currentTarget.value)}
        />
        <button type="submit" class="button primary">
          Enter
        </button>
        <button type="button" class="button" onClick={() => submit(true)}>
          {cards.length > 0 ? "Draw for me" : "Roll for me"}
        </button>
      </div>
      {refusal.value && (
        <p class="stop" role="alert">
          {refusal.value}
        </p>
      )}
      {settled.length > 0 && (
        <ol class="settled" aria-label="So far, the latest first">
          {settled.map((line, i) => <li key={i}>{line}</li>).reverse()}
        </ol>
      )}
    </form>
  );
}
