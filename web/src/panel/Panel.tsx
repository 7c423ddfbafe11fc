// All that stands beside the table: what is happening now, and under it the things to look up.
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { usePlay } from "../play/context";
import { Review } from "../studies/Review";
import { AdviceCard } from "./AdviceCard";
import { Armies } from "./Armies";
import { BeatCard } from "./BeatCard";
import { BriefingView } from "./BriefingView";
import { ChoiceCard } from "./ChoiceCard";
import { DicePad } from "./DicePad";
import { Log } from "./Log";
import { OrderLine } from "./OrderLine";
import { Programs } from "./Programs";
import { Tabs } from "./Tabs";
import { UnitCard } from "./UnitCard";

function Now({ onWhy }: { onWhy: () => void }): JSX.Element {
  const { selection, session, orders, searches } = usePlay();
  const dice = session.awaiting.value === "dice" && session.snapshot.value.dice;
  const member = session.caughtUp.value && selection.member.value;
  const choice = session.awaiting.value === "choice" && session.snapshot.value.choice;
  if (choice) return <ChoiceCard key={session.snapshot.value} choice={choice} />;
  if (dice && selection.tool.value !== "correct")
    return (
      <DicePad
        key={session.snapshot.value}
        wanted={dice}
        typed={session.typedDice}
        settled={session.snapshot.value.settled}
        onRoll={(faces, rest) => orders.roll(faces, rest)}
      />
    );
  const advice = selection.commanding.value && !selection.dragging.value && searches.advice.value;
  if (advice) return <AdviceCard advice={advice} />;
  return member ? <UnitCard member={member} onWhy={onWhy} /> : <BeatCard />;
}

export function Panel(): JSX.Element {
  const { selection, session, askingWhy } = usePlay();
  // Until the player picks a tab, the one that suits the state of the game is shown.
  const picked = useSignal<string | null>(null);
  const briefing = session.briefing.value;
  const programs = briefing?.programs ?? [];
  const lookingBack = session.reviewing.value || session.awaiting.value === "over";
  const watching = !selection.commanding.value && programs.length > 0;
  const tabs = [
    session.game && { label: "Armies", content: <Armies /> },
    { label: "Log", content: <Log /> },
    session.game && session.over.value && { label: "Review", content: <Review /> },
    programs.length > 0 && { label: "Opponent", content: <Programs programs={programs} /> },
    briefing && {
      label: "Briefing",
      content: <BriefingView briefing={briefing} />,
    },
  ].filter((tab) => !!tab);
  // On a phone the whole panel scrolls, and whatever is new is at its top.
  const panel = useRef<HTMLElement>(null);
  useLayoutEffect(
    () => void panel.current?.scrollTo(0, 0),
    [selection.units.value, session.snapshot.value],
  );
  const pick = (label: string): void => {
    picked.value = label;
    panel.current?.scrollTo(0, panel.current.scrollHeight);
  };
  const askWhy = (): void => {
    askingWhy.value = true;
    pick("Opponent");
    requestAnimationFrame(() =>
      panel.current?.querySelector(".why")?.scrollIntoView({ block: "nearest" }),
    );
  };
  return (
    <aside ref={panel} class="panel" aria-label="Orders and reports">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and keys must reach it. */}
      <section class="now" aria-label="Now" tabIndex={0}>
        <Now onWhy={askWhy} />
      </section>
      <Tabs
        tabs={tabs}
        current={picked.value ?? (lookingBack ? "Log" : watching ? "Opponent" : "Armies")}
        onPick={pick}
      />
      {!lookingBack && <OrderLine />}
    </aside>
  );
}
