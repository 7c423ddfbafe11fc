// Which screen is showing. The address names the open game or file, so a reload comes back to it.
import { effect, signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { announce, notices } from "./components/notices";
import { refusalOf } from "./engine/engine";
import { Game } from "./engine/game";
import type { Bytes } from "./engine/record";
import { awaitsMuster, beginPlay, branchPlay, type Play, resumePlay } from "./play/play";
import type { Services } from "./services";
import { type SavedGame, savedGames } from "./storage/saved-games";
import { Workshop } from "./workshop/workshop";

const GAME = "#game/";
const WORKSHOP = "#workshop/";

/** A game that waits for real dice before its battle can begin. */
export interface Mustering {
  game: Game;
  atTable: boolean;
}

export class App {
  readonly mustering = signal<Mustering | null>(null);
  readonly play = signal<Play | null>(null);
  /** It stays open while a game that was begun from it is played. */
  readonly workshop = signal<Workshop | null>(null);
  /** The latest first, as of the last `refresh`. */
  readonly games = signal<SavedGame[] | null>(null);

  constructor(readonly services: Services) {}

  async start(): Promise<void> {
    await this.follow();
    addEventListener("popstate", () => this.follow());
    // Another tab may have changed anything while this one was not in front.
    addEventListener("focus", () => this.refresh());
    document.addEventListener("visibilitychange", () => document.hidden || this.refresh());
    // Keeps the address up to date. A game gets a new id if another tab has played on in it too.
    effect(() => {
      const id = this.play.value?.session.saver.id.value;
      const draft = this.workshop.value?.draft.value;
      const file =
        draft && draft.state.value !== "fresh" ? encodeURIComponent(draft.name.value) : "";
      const hash = id ? GAME + id : this.workshop.value && WORKSHOP + file;
      // Back leads from a file to the Workshop's list, and from there to the start screen.
      const goesIn = !location.hash || (location.hash === WORKSHOP && !id);
      if (hash && hash !== location.hash)
        history[goesIn ? "pushState" : "replaceState"](null, "", hash);
    });
  }

  /** Reads the games and the files from storage again. */
  async refresh(): Promise<void> {
    this.games.value = (await savedGames.all()).sort((a, b) => b.savedAt - a.savedAt);
    await this.services.ownFiles.refresh();
    await this.workshop.peek()?.reloadDraft();
  }

  begin(game: Game, atTable: boolean): void {
    const laidOut = this.mustering.peek()?.game === game;
    this.open(
      () => (awaitsMuster(game) ? game : beginPlay(this.services, game, atTable, laidOut)),
      atTable,
    );
  }

  openRecord(name: string, bytes: Bytes): void {
    this.open(() => resumePlay(this.services, name, bytes));
  }

  async resume(id: string): Promise<void> {
    const saved = await savedGames.get(id);
    if (saved) this.open(() => resumePlay(this.services, saved.title, saved.record, saved));
    else announce("That game is not kept in this browser. Open its record to play it here.");
  }

  branch(play: Play): void {
    this.open(() => branchPlay(this.services, play));
    if (this.play.peek() !== play)
      announce("You are playing on in a copy. The first battle is kept as it was.");
  }

  async openWorkshop(file = ""): Promise<void> {
    await this.services.ownFiles.refresh();
    const workshop = this.workshop.peek() ?? new Workshop(this.services);
    if (file) workshop.open(file);
    this.workshop.value = workshop;
  }

  /** Leaves a game for the Workshop, if it was begun there. Otherwise goes to the start screen. */
  async leave(): Promise<void> {
    if (!this.play.peek()) await this.closeWorkshop();
    await this.play.peek()?.session.saver.settled();
    if (location.hash) history.pushState(null, "", location.pathname + location.search);
    this.open(() => null);
  }

  private async closeWorkshop(): Promise<void> {
    const workshop = this.workshop.peek();
    await workshop?.draft.peek()?.settled();
    workshop?.close();
    this.workshop.value = null;
  }

  private async follow(): Promise<void> {
    const { hash } = location;
    if (hash.startsWith(GAME)) return this.resume(hash.slice(GAME.length));
    if (!hash.startsWith(WORKSHOP)) {
      await this.closeWorkshop();
      return this.leave();
    }
    await this.workshop.peek()?.closeFile();
    await this.openWorkshop(decodeURIComponent(hash.slice(WORKSHOP.length)));
    if (this.play.peek()) await this.leave();
  }

  private open(make: () => Play | Game | null, atTable = false): void {
    const old = this.play.peek();
    notices.value = [];
    const refusal = refusalOf(() => {
      const made = make();
      this.mustering.value = made instanceof Game ? { game: made, atTable } : null;
      this.play.value = made instanceof Game ? null : made;
    });
    if (refusal) announce(refusal, { lasting: true });
    else old?.close();
  }
}

export const AppContext = createContext<App | null>(null);

export function useApp(): App {
  const app = useContext(AppContext);
  if (!app) throw new Error("This belongs inside the app.");
  return app;
}
