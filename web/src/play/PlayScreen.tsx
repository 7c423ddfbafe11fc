import type { JSX } from "preact";
import { Board } from "../board/Board";
import { Panel } from "../panel/Panel";
import { NoticeList } from "../parts/NoticeList";
import { StorageWarning } from "../parts/StorageWarning";
import { PlayContext } from "./context";
import { Dock } from "./Dock";
import { downloadRecord } from "./downloads";
import type { Play } from "./play";
import { Scrubber } from "./Scrubber";
import { TopBar } from "./TopBar";
import { useWakefulness } from "./wakefulness";

function Foot({ play: { session } }: { play: Play }): JSX.Element {
  return session.reviewing.value || session.awaiting.value === "over" ? <Scrubber /> : <Dock />;
}

export function PlayScreen({ play }: { play: Play }): JSX.Element {
  const { width, depth } = play.session.ground;
  useWakefulness(play.session.atTable.value);
  return (
    <PlayContext.Provider value={play}>
      <div class={play.session.atTable.value ? "play at-table" : "play"}>
        <TopBar />
        <StorageWarning onDownload={() => downloadRecord(play.session.progress())} />
        <main style={{ "--shape": depth / width }}>
          <div class="stage">
            <Board />
            <NoticeList />
          </div>
          <Foot play={play} />
          <Panel />
        </main>
      </div>
    </PlayContext.Provider>
  );
}
