import { useSignal } from "@preact/signals";
import { Hammer, Settings } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { useApp } from "../app";
import { Backup } from "../components/Backup";
import { Button } from "../components/Button";
import { Dialog } from "../components/Dialog";
import { IconButton } from "../components/IconButton";
import { NoticeList } from "../components/NoticeList";
import { Preferences } from "../components/Preferences";
import { StorageWarning } from "../components/StorageWarning";
import { FileDrop, OpenButton } from "./FileInputs";
import { OwnFileList } from "./OwnFileList";
import { SavedGameList } from "./SavedGameList";
import { Scenarios } from "./Scenarios";

export function StartScreen(): JSX.Element {
  const app = useApp();
  const hasFiles = app.services.ownFiles.all.value.length > 0;
  const settings = useSignal(false);
  const games = app.games.value;
  useEffect(() => void app.refresh(), [app]);
  return (
    <FileDrop class="start">
      <header class="masthead">
        <span class="logo" />
        <h1>Sandtable</h1>
        <Button icon={Hammer} label="Workshop" onClick={() => app.openWorkshop()} />
        <OpenButton />
        <IconButton icon={Settings} label="Settings" onClick={() => (settings.value = true)} />
      </header>
      <StorageWarning />
      <main>
        <SavedGameList games={games ?? []} />
        {hasFiles && <OwnFileList />}
        {(hasFiles || !!games?.length) && <Backup />}
        <Scenarios welcoming={games?.length === 0 && !hasFiles} />
        {!hasFiles && <OwnFileList />}
      </main>
      <footer>
        Plays games by Neil Thomas, Phil Barker, Sue Laflin-Barker and Richard Bodley Scott, Games
        Workshop, Mantic Games and One Page Rules. It is unofficial, and no substitute for their
        books. Your games and files never leave this device.
      </footer>
      <NoticeList />
      {settings.value && (
        <Dialog title="Settings" onClose={() => (settings.value = false)}>
          <div class="form">
            <Preferences />
          </div>
        </Dialog>
      )}
    </FileDrop>
  );
}
