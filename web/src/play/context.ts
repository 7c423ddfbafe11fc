import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Play } from "./play";

export const PlayContext = createContext<Play | null>(null);

export function usePlay(): Play {
  const play = useContext(PlayContext);
  if (!play) throw new Error("This belongs inside a PlayScreen.");
  return play;
}
