// A scenario's briefing, and the choices to be made before it begins.
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { useApp } from "../app";
import { MapImage } from "../components/Art";
import { Dialog } from "../components/Dialog";
import { refusalOf } from "../engine/engine";
import type { CompatibleFiles } from "../engine/worker-tasks";
import { BriefingView } from "../panel/BriefingView";
import type { Scenario } from "./catalogue";
import { type Choices, gameOf, inTableTerms } from "./choices";
import { SetupForm } from "./SetupForm";

export function Setup({
  scenario,
  onClose,
}: {
  scenario: Scenario;
  onClose: () => void;
}): JSX.Element {
  const app = useApp();
  const compatible = useSignal<CompatibleFiles | null>(null);
  useEffect(() => {
    void app.services.tasks.then(
      async (tasks) => (compatible.value = await tasks.compatible(scenario.name)),
    );
  }, [app, compatible, scenario]);

  const begin = (choices: Choices): string | null => {
    const refusal = refusalOf(() =>
      app.begin(gameOf(app.services, scenario.name, choices), choices.atTable),
    );
    return refusal && inTableTerms(refusal);
  };
  return (
    <Dialog title={scenario.ground.scenario} wide onClose={onClose}>
      <div class="setup">
        <div class="setup-story">
          <MapImage ground={scenario.ground} figures={scenario.figures} />
          <BriefingView briefing={scenario.briefing} />
        </div>
        {compatible.value && (
          <SetupForm ground={scenario.ground} compatible={compatible.value} onBegin={begin} />
        )}
      </div>
    </Dialog>
  );
}
