// The browser's storage, which may be refused or full. What it will not take is held in memory, and
// the page says so until it is safe.
import { computed, signal } from "@preact/signals";
import { createStore, del, entries, get, type UseStore, update } from "idb-keyval";

const unsaved = signal(new Map<string, unknown>());
export const storageFault = signal<"refused" | "full" | null>(null);
export const hasUnsaved = computed(() => unsaved.value.size > 0);

function holdInMemory(key: string, value: unknown): void {
  const next = new Map(unsaved.peek());
  if (value === undefined) next.delete(key);
  else next.set(key, value);
  unsaved.value = next;
}

function noteFault(error: unknown): void {
  const full = error instanceof DOMException && error.name === "QuotaExceededError";
  storageFault.value = full ? "full" : "refused";
}

/** One kind of thing that is kept, in a database of its own. */
export class Drawer<Value> {
  private opened: UseStore | undefined;

  constructor(private readonly name: string) {}

  private get store(): UseStore {
    this.opened ??= createStore(`sandtable-${this.name}`, this.name);
    return this.opened;
  }

  private held(): Map<string, Value> {
    const prefix = `${this.name}/`;
    const ours = [...unsaved.peek()].filter(([key]) => key.startsWith(prefix));
    return new Map(ours.map(([key, value]) => [key.slice(prefix.length), value as Value]));
  }

  private async use<Result>(work: (store: UseStore) => Promise<Result>): Promise<Result | null> {
    try {
      return await work(this.store);
    } catch (error) {
      noteFault(error);
      return null;
    }
  }

  async all(): Promise<Value[]> {
    const stored = await this.use((store) => entries<string, Value>(store));
    return [...new Map([...(stored ?? []), ...this.held()]).values()];
  }

  async get(key: string): Promise<Value | null> {
    return this.held().get(key) ?? (await this.use((store) => get<Value>(key, store))) ?? null;
  }

  /** `mayReplace` sees what is stored, in the same transaction, so no other tab comes between. */
  async put(
    key: string,
    value: Value,
    mayReplace: (stored: Value) => boolean = () => true,
  ): Promise<"stored" | "held" | "declined"> {
    let declined = false;
    const choose = (stored: Value | undefined): Value => {
      declined = stored !== undefined && !mayReplace(stored);
      return declined && stored ? stored : value;
    };
    const failed = (await this.use((store) => update(key, choose, store))) === null;
    holdInMemory(`${this.name}/${key}`, failed ? value : undefined);
    if (!hasUnsaved.peek()) storageFault.value = null;
    if (failed) return "held";
    return declined ? "declined" : "stored";
  }

  async delete(key: string): Promise<void> {
    holdInMemory(`${this.name}/${key}`, undefined);
    await this.use((store) => del(key, store));
  }
}

addEventListener("beforeunload", (event) => {
  if (hasUnsaved.peek()) event.preventDefault();
});
