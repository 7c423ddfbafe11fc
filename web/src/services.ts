// What every screen may call on.
import wasm from "sandtable:engine";
import { type Remote, wrap } from "comlink";
import { Engine } from "./engine/engine";
import type { Errands } from "./engine/errands";
import { Library } from "./engine/library";
import { OwnFiles } from "./keeping/own-files";
import type { Hire } from "./worker";

export interface Services {
  /** On the main thread, so that it answers a drag at once. */
  engine: Engine;
  library: Library;
  errands: Promise<Remote<Errands>>;
  ownFiles: OwnFiles;
}

export async function startServices(): Promise<Services> {
  const worker = new Worker(URL.createObjectURL(new Blob([WORKER_SOURCE])));
  const module = await WebAssembly.compile(wasm);
  const errands = wrap<Hire>(worker)(module);
  const engine = await Engine.start(module);
  const library = new Library(engine);
  const ownFiles = new OwnFiles(errands);
  void ownFiles.refresh();
  return { engine, library, errands, ownFiles };
}
