import { expose, proxy } from "comlink";
import { Engine } from "./engine/engine";
import { Errands } from "./engine/errands";
import { Laboratory, type Plan } from "./engine/laboratory";
import { Press, type Subject } from "./engine/press";

type Module = WebAssembly.Module;

const trades = {
  errands: async (module: Module) => proxy(new Errands(await Engine.start(module))),
  laboratory: async (module: Module, plan: Plan) =>
    proxy(new Laboratory(await Engine.start(module), plan)),
  press: async (module: Module, subject: Subject) =>
    proxy(new Press(await Engine.start(module), subject)),
};

export type Trades = typeof trades;

expose(trades);
