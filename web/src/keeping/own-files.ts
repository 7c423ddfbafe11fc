import { signal } from "@preact/signals";
import type { Remote } from "comlink";
import type { Errands } from "../engine/errands";
import type { OwnFile } from "../engine/library";
import type { Bytes } from "../engine/record";
import { announce } from "../parts/notices";
import { stemOf } from "./download";
import { Drawer } from "./storage";

/** As it is stored. One that was `edited` here may be the only copy there is. */
type KeptFile = OwnFile & { edited?: boolean };

type CheckedFile = KeptFile & { problem: string | null };

const sameBytes = (a: Bytes, b: Bytes | null): boolean =>
  a.length === b?.length && a.every((byte, i) => byte === b[i]);

/** The user's rules, house rules, scenarios and opponents, kept byte for byte. */
export class OwnFiles {
  readonly all = signal<CheckedFile[]>([]);
  private readonly drawer = new Drawer<KeptFile>("files");

  constructor(private readonly errands: Promise<Remote<Errands>>) {}

  /** One file may lean on another, so all are checked again after any change. */
  async refresh(): Promise<void> {
    const files = await this.drawer.all();
    if (files.length + this.all.peek().length === 0) return;
    const problems = await (await this.errands).stock(files);
    this.all.value = files.map((file, i) => ({ ...file, problem: problems[i] ?? null }));
  }

  /** A name like this one that no file has: `raid.scenario`, or else `raid-2.scenario`. */
  freeName(wanted: string): string {
    const taken = new Set(this.all.peek().map(({ name }) => name));
    const stem = stemOf(wanted);
    let name = wanted;
    for (let count = 2; taken.has(name); count++)
      name = `${stem}-${count}${wanted.slice(stem.length)}`;
    return name;
  }

  /** Each takes the place of any with its name, but no edits are lost by that. */
  async add(files: readonly OwnFile[]): Promise<void> {
    for (const { name, bytes } of files) {
      const old = await this.drawer.get(name);
      if (old?.edited && !sameBytes(old.bytes, bytes)) await this.setAside(old);
      await this.drawer.put(name, { name, bytes });
    }
    await this.refresh();
  }

  /** False if another tab has stored something else since this one saw `seen`. */
  async save(file: OwnFile, seen: Bytes | null): Promise<boolean> {
    const result = await this.drawer.put(file.name, { ...file, edited: true }, ({ bytes }) =>
      sameBytes(bytes, seen),
    );
    return result !== "declined";
  }

  async remove(name: string): Promise<void> {
    await this.drawer.delete(name);
    await this.refresh();
  }

  private async setAside(file: KeptFile): Promise<void> {
    await this.refresh();
    const name = this.freeName(file.name);
    await this.drawer.put(name, { ...file, name });
    announce(`Your edits to ${file.name} are kept as ${name}.`, { lasting: true });
  }
}
