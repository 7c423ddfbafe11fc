import { useSignal } from "@preact/signals";
import { FolderOpen, Settings } from "lucide-preact";
import type { JSX } from "preact";
import { useCallback, useEffect, useRef } from "preact/hooks";
import { useApp } from "../app";
import { type SavedGame, savedGames } from "../keeping/saved-games";
import { Dialog } from "../parts/Dialog";
import { IconButton } from "../parts/IconButton";
import { NoticeList } from "../parts/NoticeList";
import { Preferences } from "../parts/Preferences";
import { StorageWarning } from "../parts/StorageWarning";
import { OwnFileList } from "./OwnFileList";
import { openFiles } from "./open-files";
import { SavedGameList } from "./SavedGameList";
import { Scenarios } from "./Scenarios";

export function StartScreen(): JSX.Element {
  const app = useApp();
  const picker = useRef<HTMLInputElement>(null);
  const hasFiles = app.services.ownFiles.all.value.length > 0;
  const settings = useSignal(false);
  const games = useSignal<SavedGame[] | null>(null);
  const findGames = useCallback(async () => {
    games.value = (await savedGames.all()).sort((a, b) => b.savedAt - a.savedAt);
  }, [games]);
  useEffect(() => void findGames(), [findGames]);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the Open button does the same.
    <div
      class="start"
      onDragOver={(event) => event.preventDefault()}
      onDrop={(event) => {
        event.preventDefault();
        void openFiles(app, [...(event.dataTransfer?.files ?? [])]);
      }}
    >
      <header class="masthead">
        <span class="logo" />
        <h1>Sandtable</h1>
        <button type="button" class="button" onClick={() => picker.current?.click()}>
          <FolderOpen size={18} aria-hidden="true" /> Open files
        </button>
        <IconButton icon={Settings} label="Settings" onClick={() => (settings.value = true)} />
        <input
          ref={picker}
          type="file"
          multiple
          hidden
          onChange={({ currentTarget }) => {
            void openFiles(app, [...(currentTarget.files ?? [])]);
            currentTarget.value = "";
          }}
        />
      </header>
      <StorageWarning />
      <main>
        <SavedGameList games={games.value ?? []} onChange={findGames} />
        {hasFiles && <OwnFileList />}
        <Scenarios welcoming={games.value?.length === 0 && !hasFiles} />
        {!hasFiles && <OwnFileList />}
      </main>
      <footer>
        Plays One-Hour Wargames and Ancient &amp; Medieval Wargaming, both by Neil Thomas, and Games
        Workshop's Age of Sigmar. It is unofficial, and no substitute for their books. Your games
        and files never leave this device.
      </footer>
      <NoticeList />
      {settings.value && (
        <Dialog title="Settings" onClose={() => (settings.value = false)}>
          <div class="form">
            <Preferences />
          </div>
        </Dialog>
      )}
    </div>
  );
}
