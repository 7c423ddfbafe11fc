import { signal } from "@preact/signals";
import type { Remote } from "comlink";
import type { Errands } from "../engine/errands";
import type { OwnFile } from "../engine/library";
import { Drawer } from "./storage";

export type CheckedFile = OwnFile & { problem: string | null };

/** The user's rules, house rules, scenarios and opponents, kept byte for byte. */
export class OwnFiles {
  readonly all = signal<CheckedFile[]>([]);
  private readonly drawer = new Drawer<OwnFile>("files");

  constructor(private readonly errands: Promise<Remote<Errands>>) {}

  /** One file may lean on another, so all are checked again after any change. */
  async refresh(): Promise<void> {
    const files = await this.drawer.all();
    if (files.length + this.all.peek().length === 0) return;
    const problems = await (await this.errands).stock(files);
    this.all.value = files.map((file, i) => ({ ...file, problem: problems[i] ?? null }));
  }

  async add(files: readonly OwnFile[]): Promise<void> {
    for (const { name, bytes } of files) await this.drawer.put(name, { name, bytes });
    await this.refresh();
  }

  async remove(name: string): Promise<void> {
    await this.drawer.delete(name);
    await this.refresh();
  }
}
