// Which screen is showing. The address names the open game, so a reload comes back to it.
import { effect, signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { refusalOf } from "./engine/engine";
import type { Game } from "./engine/game";
import type { Bytes } from "./engine/record";
import { savedGames } from "./keeping/saved-games";
import { announce, notices } from "./parts/notices";
import { beginPlay, branchPlay, type Play, resumePlay } from "./play/play";
import type { Services } from "./services";

const GAME = "#game/";

export class App {
  readonly play = signal<Play | null>(null);

  constructor(readonly services: Services) {}

  async start(): Promise<void> {
    await this.follow();
    addEventListener("popstate", () => this.follow());
    // A game changes its id when it parts from another tab's.
    effect(() => {
      const id = this.play.value?.session.keeper.id.value;
      if (id) history[location.hash ? "replaceState" : "pushState"](null, "", GAME + id);
    });
  }

  begin(game: Game, atTable: boolean): void {
    this.open(() => beginPlay(this.services, game, atTable));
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

  async leave(): Promise<void> {
    await this.play.peek()?.session.keeper.settled();
    if (location.hash) history.pushState(null, "", location.pathname + location.search);
    this.open(() => null);
  }

  private async follow(): Promise<void> {
    if (location.hash.startsWith(GAME)) await this.resume(location.hash.slice(GAME.length));
    else await this.leave();
  }

  private open(make: () => Play | null): void {
    const old = this.play.peek();
    notices.value = [];
    const refusal = refusalOf(() => {
      this.play.value = make();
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
