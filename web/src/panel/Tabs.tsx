import type { JSX } from "preact";

interface Props {
  tabs: readonly { label: string; content: JSX.Element }[];
  current: string;
  onPick: (label: string) => void;
}

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

export function Tabs({ tabs, current, onPick }: Props): JSX.Element {
  const at = Math.max(
    0,
    tabs.findIndex(({ label }) => label === current),
  );
  const step = (event: KeyboardEvent): void => {
    const next = STEPS[event.key] && tabs.at((at + (STEPS[event.key] ?? 0)) % tabs.length);
    if (!next) return;
    onPick(next.label);
    document.getElementById(`tab-${next.label}`)?.focus();
  };
  return (
    <>
      <div class="tabs" role="tablist" onKeyDown={step}>
        {tabs.map(({ label }, i) => (
          <button
            type="button"
            role="tab"
            key={label}
            id={`tab-${label}`}
            aria-selected={i === at}
            tabIndex={i === at ? 0 : -1}
            onClick={() => onPick(label)}
          >
            {label}
          </button>
        ))}
      </div>
      <div
        class="tab-body"
        role="tabpanel"
        key={tabs[at]?.label}
        aria-labelledby={`tab-${tabs[at]?.label}`}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and keys must reach it.
        tabIndex={0}
      >
        <h2 class="unseen">{tabs[at]?.label}</h2>
        {tabs[at]?.content}
      </div>
    </>
  );
}
