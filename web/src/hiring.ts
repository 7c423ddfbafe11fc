// Workers, each with an engine of its own.
import { type Remote, wrap } from "comlink";
import type { Trades } from "./worker";

export interface Hired {
  trades: Remote<Trades>;
  /** Ends it at once, whatever it is doing. Calls that are under way never return. */
  dismiss: () => void;
}

const source = URL.createObjectURL(new Blob([WORKER_SOURCE]));

export function hire(): Hired {
  const worker = new Worker(source);
  return { trades: wrap<Trades>(worker), dismiss: () => worker.terminate() };
}
