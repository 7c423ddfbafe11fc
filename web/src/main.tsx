import { effect } from "@preact/signals";
import { type JSX, render } from "preact";
import { App, AppContext } from "./app";
import { guardAgainstDoubleTaps } from "./components/double-taps";
import { announce } from "./components/notices";
import { PlayScreen } from "./play/PlayScreen";
import { startServices } from "./services";
import { Muster } from "./start/Muster";
import { StartScreen } from "./start/StartScreen";
import { theme } from "./storage/preferences";
import { WorkshopScreen } from "./workshop/WorkshopScreen";

function Screens({ app }: { app: App }): JSX.Element {
  const play = app.play.value;
  const workshop = app.workshop.value;
  const mustering = app.mustering.value;
  const home = workshop ? <WorkshopScreen workshop={workshop} /> : <StartScreen />;
  document.title = play ? `${play.session.ground.scenario} · Sandtable` : "Sandtable";
  return (
    <AppContext.Provider value={app}>
      {play ? <PlayScreen key={play} play={play} /> : home}
      {mustering && <Muster key={mustering} {...mustering} />}
    </AppContext.Provider>
  );
}

function reportFault(error: unknown): void {
  announce(`Something has gone wrong (${error}). Reload the page to go on from your last order.`, {
    lasting: true,
  });
}

function followTheme(): void {
  const query = matchMedia("(prefers-color-scheme: dark)");
  const apply = (): void => {
    const system = query.matches ? "dark" : "light";
    document.documentElement.dataset.theme = theme.value === "system" ? system : theme.value;
  };
  effect(apply);
  query.addEventListener("change", apply);
}

// Only a page that was written as a folder has a manifest, and a service worker beside it.
function keepForOffline(): void {
  if (!document.querySelector("link[rel=manifest]") || location.protocol === "file:") return;
  const warn = (): void =>
    announce("This page could not be kept for use offline. That needs HTTPS.");
  if (navigator.serviceWorker) navigator.serviceWorker.register("sandtable-offline.js").catch(warn);
  else warn();
}

async function main(root: HTMLElement): Promise<void> {
  followTheme();
  guardAgainstDoubleTaps();
  const app = new App(await startServices());
  await app.start();
  addEventListener("error", (event) => event.error && reportFault(event.error));
  addEventListener("unhandledrejection", (event) => reportFault(event.reason));
  render(<Screens app={app} />, root);
  keepForOffline();
}

const root = document.getElementById("app") as HTMLElement;
main(root).catch((error) => {
  root.textContent = `Sandtable cannot start in this browser (${error}). Try a newer one.`;
});
