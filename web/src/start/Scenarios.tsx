import { useSignal } from "@preact/signals";
import { Dices } from "lucide-preact";
import type { JSX } from "preact";
import { useApp } from "../app";
import { MapImage } from "../components/Art";
import { Button } from "../components/Button";
import { FIRST_SCENARIO, type Scenario, useCatalogue } from "./catalogue";
import { Setup } from "./Setup";
import { Surprise } from "./Surprise";
import { Welcome } from "./Welcome";

interface CardProps {
  scenario: Scenario;
  onPick: () => void;
}

function Card({ scenario: { ground, figures, briefing, own }, onPick }: CardProps): JSX.Element {
  return (
    <li>
      <button type="button" class="scenario-card" onClick={onPick}>
        <MapImage ground={ground} figures={figures} />
        <span class="card-words">
          {own && <span class="eyebrow">Yours</span>}
          <strong>{ground.scenario}</strong>
          <span class="blurb">{briefing.briefing ?? briefing.victory[0]}</span>
          <small>{ground.game}</small>
        </span>
      </button>
    </li>
  );
}

export function Scenarios({ welcoming }: { welcoming: boolean }): JSX.Element {
  const scenarios = useCatalogue(useApp().services).value;
  const picked = useSignal<Scenario | null>(null);
  const game = useSignal("");
  const surprising = useSignal(false);
  const games = [...new Set(scenarios.map(({ ground }) => ground.game))];
  const first = scenarios.find(({ name }) => name === FIRST_SCENARIO);
  return (
    <>
      {welcoming && first && <Welcome scenario={first} onPick={() => (picked.value = first)} />}
      <section aria-labelledby="scenarios-heading">
        <div class="section-head">
          <h2 id="scenarios-heading">Choose a battle</h2>
          <Button icon={Dices} label="Surprise me" onClick={() => (surprising.value = true)} />
          <select
            aria-label="Which rules"
            onChange={(event) => (game.value = event.currentTarget.value)}
          >
            <option value="">All rules</option>
            {games.map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        </div>
        <ul class="scenario-grid">
          {scenarios
            .filter(({ ground }) => !game.value || ground.game === game.value)
            .map((scenario) => (
              <Card
                key={scenario.name}
                scenario={scenario}
                onPick={() => (picked.value = scenario)}
              />
            ))}
        </ul>
      </section>
      {surprising.value && (
        <Surprise
          onPick={(scenario) => {
            surprising.value = false;
            picked.value = scenario;
          }}
          onClose={() => (surprising.value = false)}
        />
      )}
      {picked.value && <Setup scenario={picked.value} onClose={() => (picked.value = null)} />}
    </>
  );
}
