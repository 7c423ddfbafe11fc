import { expose, proxy } from "comlink";
import { Engine } from "./engine/engine";
import { Errands } from "./engine/errands";

const hire = async (module: WebAssembly.Module) => proxy(new Errands(await Engine.start(module)));

export type Hire = typeof hire;

expose(hire);
