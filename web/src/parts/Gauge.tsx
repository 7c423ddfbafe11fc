import type { JSX } from "preact";

/** A bar that repeats a figure which stands beside it. */
export function Gauge({ share }: { share: number }): JSX.Element {
  return <span class="gauge" style={{ "--share": `${100 * share}%` }} />;
}
