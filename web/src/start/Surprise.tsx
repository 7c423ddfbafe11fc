// Has a scenario made up. One that the player takes joins his own files.
import { type Signal, signal, useSignal } from "@preact/signals";
import { Dices } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { useApp } from "../app";
import { MapImage } from "../components/Art";
import { Button } from "../components/Button";
import { Dialog } from "../components/Dialog";
import type { Generated } from "../engine/generator";
import { BriefingView } from "../panel/BriefingView";
import { fileStem } from "../storage/download";
import { startWorker, type WorkerHandle } from "../workers";
import type { Scenario } from "./catalogue";
import { SurpriseForm } from "./SurpriseForm";
import { rememberWishes, storedWishes } from "./wishes";

/** A seed is short enough to type into the command. */
const SEEDS = 1_000_000;

interface Making {
  progress: Signal<string>;
  /** The scenario, or why there is none. */
  result: Signal<Generated | string | null>;
}

function Outcome({ making: { progress, result } }: { making: Making }): JSX.Element | null {
  const made = result.value;
  if (typeof made === "string") return null;
  if (!made?.preview)
    return (
      <label class="field">
        <span>{progress.value}</span>
        <progress />
      </label>
    );
  return (
    <>
      <h3>{made.preview.ground.scenario}</h3>
      <MapImage ground={made.preview.ground} figures={made.preview.figures} />
      <p class="quiet">{made.balance}</p>
      <BriefingView briefing={made.preview.briefing} />
    </>
  );
}

interface Props {
  onPick: (scenario: Scenario) => void;
  onClose: () => void;
}

export function Surprise({ onPick, onClose }: Props): JSX.Element {
  const { module, ownFiles } = useApp().services;
  const wishes = useSignal(storedWishes());
  const making = useSignal<Making>({ progress: signal(""), result: signal(null) });
  const worker = useRef<WorkerHandle | null>(null);

  const make = async (): Promise<void> => {
    worker.current?.terminate();
    const { api, terminate } = startWorker();
    worker.current = { api, terminate };
    const own: Making = { progress: signal("Drawing a map"), result: signal(null) };
    making.value = own;
    rememberWishes(wishes.peek());
    const [seed = 0] = crypto.getRandomValues(new Uint32Array(1));
    try {
      const files = ownFiles.all.peek();
      const generator = await api.generator(module, files, wishes.peek(), BigInt(seed % SEEDS));
      for (let line = await generator.advance(); line; line = await generator.advance())
        own.progress.value = line;
      own.result.value = await generator.result();
    } catch (error) {
      own.result.value = error instanceof Error ? error.message : String(error);
    }
    terminate();
  };
  useEffect(() => {
    void make();
    return () => worker.current?.terminate();
  }, []);

  const made = making.value.result.value;
  const take = async (): Promise<void> => {
    if (!made || typeof made === "string" || !made.preview) return;
    await ownFiles.refresh();
    const wanted = ownFiles.freeName(`${fileStem(made.preview.ground.scenario)}.scenario`);
    const [name = wanted] = await ownFiles.add([{ name: wanted, bytes: made.bytes }]);
    onPick({ ...made.preview, name, own: true });
  };
  return (
    <Dialog title="Surprise me" wide onClose={onClose}>
      <div class="setup">
        <div class="setup-story surprise">
          <Outcome making={making.value} />
        </div>
        <form
          class="form"
          onSubmit={(event) => {
            event.preventDefault();
            void make();
          }}
        >
          <SurpriseForm
            wishes={wishes}
            problem={typeof made === "string" ? made : null}
            onNew={() => void make()}
          />
          <div class="form-foot pair">
            <button type="submit" class="button">
              <Dices size={18} aria-hidden="true" />
              Make another
            </button>
            <Button
              primary
              label="Play this one"
              disabled={!made || typeof made === "string"}
              onClick={() => void take()}
            />
          </div>
        </form>
      </div>
    </Dialog>
  );
}
