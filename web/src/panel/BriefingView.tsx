import type { JSX } from "preact";
import type { Briefing } from "../engine/answers";

function Sentences({
  heading,
  items,
}: {
  heading: string;
  items: readonly string[];
}): JSX.Element | null {
  if (items.length === 0) return null;
  return (
    <>
      <h3 class="eyebrow">{heading}</h3>
      {items.map((item) => (
        <p key={item}>{item}</p>
      ))}
    </>
  );
}

export function BriefingView({ briefing }: { briefing: Briefing }): JSX.Element {
  return (
    <div class="briefing">
      {briefing.briefing && <p class="story">{briefing.briefing}</p>}
      <Sentences heading="How to win" items={briefing.victory} />
      <Sentences heading="Special rules" items={briefing.special} />
      <Sentences heading="Rules" items={[briefing.rules]} />
      <details class="layout">
        <summary>Laying out the table</summary>
        {briefing.layout.split("\n").map((line, i) => (
          <p key={i}>{line}</p>
        ))}
      </details>
    </div>
  );
}
