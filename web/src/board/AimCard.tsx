// What the selected unit may do to the one that is pointed at, and the odds.
import type { JSX } from "preact";
import type { Odds } from "../engine/answers";
import { titleOf } from "../panel/titles";
import { usePlay } from "../play/context";
import { Callout } from "./Callout";
import type { Camera } from "./camera";

/** Bars end where the chance of any more is too small to see. */
function visibleChances(chances: readonly number[]): number[] {
  return chances.slice(0, chances.findLastIndex((chance) => chance >= 0.004) + 1);
}

function OddsChart({ odds }: { odds: Odds }): JSX.Element {
  const chances = visibleChances(odds.chances);
  const highest = Math.max(...chances);
  const every = Math.ceil(chances.length / 13);
  return (
    <div class="odds">
      <p class="odds-summary">{odds.summary}</p>
      <div class="bars" aria-hidden="true">
        {chances.map((chance, hits) => (
          <div key={hits} title={`${hits}: ${(100 * chance).toFixed(1)}%`}>
            <i style={{ height: `${(26 * chance) / highest}px` }} />
            <span>{hits % every === 0 ? hits : "\u00a0"}</span>
          </div>
        ))}
      </div>
      {odds.modifiers.map((modifier) => (
        <p class="modifier" key={modifier}>
          {modifier}
        </p>
      ))}
    </div>
  );
}

export function AimCard({ camera }: { camera: Camera }): JSX.Element | null {
  const { selection, session } = usePlay();
  const [aim, pointing] = [selection.aim.value, selection.pointing.value];
  const target = session.figures.value.find(({ id }) => id === pointing?.id);
  if (!aim || !target || selection.questions.open.value) return null;
  const pinned = pointing?.pinned;
  const attacks = aim.choices.filter(({ minor, charge }) =>
    selection.dragging.value ? charge : !minor,
  );
  const call = selection.dragging.value
    ? "Let go: "
    : attacks.length === 1 && !attacks[0]?.caution
      ? "Click: "
      : "";
  return (
    <Callout
      camera={camera}
      beside={target.box}
      avoiding={aim.tape?.from}
      kind={pinned ? "aim pinned" : "aim"}
    >
      <p class="aim-title">
        <strong>{titleOf(target)}</strong>{" "}
        <span>{[target.states, target.condition].filter(Boolean).join(" · ")}</span>
      </p>
      {aim.odds && <OddsChart odds={aim.odds} />}
      {(pinned ? aim.choices : attacks).map(({ order, label, odds, minor, prospect, caution }) => (
        <div class="aim-choice" key={order}>
          {odds && <OddsChart odds={odds} />}
          {prospect && <p>{prospect}</p>}
          {caution && <p class="caution">{caution}</p>}
          {pinned ? (
            <button
              type="button"
              class={minor ? "button" : "button primary"}
              onClick={() => selection.give(order)}
            >
              {label}
            </button>
          ) : (
            <p class="aim-call">
              {call}
              {label}
            </p>
          )}
        </div>
      ))}
      {(attacks.length === 0 || !selection.dragging.value) &&
        aim.refusals.map(({ order, why }) => (
          <div class="aim-choice" key={order}>
            <p class="stop">{why}</p>
            {pinned && session.atTable.value && (
              <button type="button" class="button" onClick={() => selection.give(`force ${order}`)}>
                My tape allows it
              </button>
            )}
          </div>
        ))}
    </Callout>
  );
}
