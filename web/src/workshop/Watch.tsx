// The battle that shows a finding, at the order that went wrong. It is not kept among the games.
import { ChevronLeft } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { Board } from "../board/Board";
import type { Beat } from "../engine/answers";
import type { Example } from "../engine/laboratory";
import { BattleRecord } from "../engine/record";
import { BeatCard } from "../panel/BeatCard";
import { Button } from "../parts/Button";
import { PlayContext } from "../play/context";
import { type Play, viewPlay } from "../play/play";
import { Scrub } from "../play/Scrubber";
import type { Services } from "../services";
import { type Finding, findingTitle } from "../studies/Results";
import type { Workshop } from "./workshop";

export interface Watched {
  finding: Finding;
  example: Example;
}

/** That unit's order in that turn or, if it had none, the last of its side's. */
function momentOf(beats: readonly Beat[], { finding, example: { side, unit } }: Watched): number {
  const inTurn = (beat: Beat): boolean =>
    beat.turn === finding.turn && beat.side === side && !!beat.text;
  const own = beats.findIndex((beat) => inTurn(beat) && unit !== null && beat.unit === unit);
  const last = beats.findLastIndex(inTurn);
  return (
    [own, last, beats.findIndex(({ turn }) => turn >= (finding.turn ?? 0))].find((at) => at >= 0) ??
    0
  );
}

function openAtMoment(services: Services, watched: Watched): Play {
  const play = viewPlay(
    services,
    BattleRecord.read(
      services.engine,
      "The battle",
      new TextEncoder().encode(watched.example.record),
    ),
  );
  const moment = momentOf(play.session.beats.peek(), watched);
  // One step on is acted out.
  play.playback.showUpTo(moment);
  play.playback.showUpTo(moment + 1);
  return play;
}

interface Props {
  workshop: Workshop;
  watched: Watched;
  onClose: () => void;
}

export function Watch({ workshop, watched, onClose }: Props): JSX.Element {
  const { finding } = watched;
  const play = useMemo(() => openAtMoment(workshop.services, watched), [workshop, watched]);
  useLayoutEffect(() => {
    workshop.ruleAtFault.value = finding.rule;
    return () => {
      workshop.ruleAtFault.value = null;
      play.close();
    };
  }, [workshop, finding, play]);
  return (
    <PlayContext.Provider value={play}>
      <div class="watch">
        <div class="watch-head">
          <Button icon={ChevronLeft} label="Findings" onClick={onClose} />
          <p>
            <strong>{findingTitle(finding)}.</strong> {finding.message}{" "}
            <small>Try: {finding.advice}</small>
          </p>
        </div>
        <div class="stage">
          <Board />
        </div>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and keys must reach it. */}
        <section class="watch-beat" aria-label="Now" tabIndex={0}>
          <BeatCard />
        </section>
        <Scrub />
      </div>
    </PlayContext.Provider>
  );
}
