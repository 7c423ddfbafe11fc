import { expose, proxy } from "comlink";
import { Engine } from "./engine/engine";
import { Generator, type Wishes } from "./engine/generator";
import type { OwnFile } from "./engine/library";
import { type ReportSubject, ReportWriter } from "./engine/reports";
import { type Plan, StudyRunner } from "./engine/study-runner";
import { WorkerTasks } from "./engine/worker-tasks";

type Module = WebAssembly.Module;

const api = {
  tasks: async (module: Module) => proxy(new WorkerTasks(await Engine.start(module))),
  studyRunner: async (module: Module, plan: Plan) =>
    proxy(new StudyRunner(await Engine.start(module), plan)),
  generator: async (module: Module, files: OwnFile[], wishes: Wishes, seed: bigint) =>
    proxy(new Generator(await Engine.start(module), files, wishes, seed)),
  reportWriter: async (module: Module, subject: ReportSubject) =>
    proxy(new ReportWriter(await Engine.start(module), subject)),
};

export type WorkerApi = typeof api;

expose(api);
