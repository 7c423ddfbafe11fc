import { type ReadonlySignal, useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { ScenarioPreview } from "../engine/worker-tasks";
import type { Services } from "../services";

/** The one that a first-timer is shown. */
export const FIRST_SCENARIO = "mount-badon";

const BATCH = 8;

export interface Scenario extends ScenarioPreview {
  name: string;
  own: boolean;
}

/** The library's scenarios never change, so each is drawn once. */
const drawn = new Map<string, ScenarioPreview | null>();

/** Every scenario that loads. The first comes at once, and the rest as the worker draws them. */
export function useCatalogue({ tasks, library, ownFiles }: Services): ReadonlySignal<Scenario[]> {
  const scenarios = useSignal<Scenario[]>([]);
  const files = ownFiles.all.value;
  useLayoutEffect(() => {
    let wanted = true;
    const own = files.map(({ name }) => name);
    const builtIn = library.builtIn
      .filter(({ kind }) => kind === "scenario")
      .map(({ name }) => name);
    const gather = async (): Promise<void> => {
      const found: Scenario[] = [];
      for (const name of new Set([FIRST_SCENARIO, ...own, ...builtIn])) {
        const isOwn = own.includes(name);
        const preview = (!isOwn && drawn.get(name)) || (await (await tasks).preview(name));
        if (!isOwn) drawn.set(name, preview);
        if (!wanted) return;
        if (preview) found.push({ ...preview, name, own: isOwn });
        // The benchmark reads this: the first card can now be picked.
        if (name === FIRST_SCENARIO) performance.mark("ready");
        if (found.length % BATCH === 1 && found.length > scenarios.peek().length)
          scenarios.value = [...found];
      }
      scenarios.value = found;
    };
    void gather();
    return () => {
      wanted = false;
    };
  }, [tasks, library, files, scenarios]);
  return scenarios;
}
