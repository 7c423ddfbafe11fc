import type { App } from "../app";
import type { OwnFile } from "../engine/library";
import { BattleRecord } from "../engine/record";
import { announce } from "../parts/notices";

// `ST_MAX_FILE_BYTES` and `ST_MAX_RECORD_BYTES`. A larger file is refused without being read.
const MEGABYTE = 1024 * 1024;
const MOST_MEGABYTES = { file: 1, record: 512 };

async function read(app: App, file: File): Promise<(OwnFile & { isRecord: boolean }) | null> {
  const head = new Uint8Array(await file.slice(0, 256).arrayBuffer());
  const isRecord = BattleRecord.recognise(app.services.engine, head);
  const kind = isRecord ? "record" : "file";
  if (file.size <= MOST_MEGABYTES[kind] * MEGABYTE)
    return { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()), isRecord };
  announce(`${file.name} is too large. The limit is ${MOST_MEGABYTES[kind]} MB for a ${kind}.`, {
    lasting: true,
  });
  return null;
}

function unreadable(file: File): null {
  announce(`${file.name} cannot be read. If it is a folder, open the files in it.`, {
    lasting: true,
  });
  return null;
}

/** Records become games, of which the last is shown. All else joins the user's own files. */
export async function openFiles(app: App, picked: readonly File[]): Promise<void> {
  const reads = picked.map((file) => read(app, file).catch(() => unreadable(file)));
  const files = (await Promise.all(reads)).filter((file) => file !== null);
  const others = files.filter(({ isRecord }) => !isRecord);
  const { ownFiles } = app.services;
  if (others.length > 0) {
    await ownFiles.add(others);
    const faulty = ownFiles.all
      .peek()
      .filter(({ name, problem }) => problem && others.some((file) => file.name === name));
    const names = (faulty.length ? faulty : others).map(({ name }) => name).join(", ");
    announce(faulty.length ? `There are errors in ${names}.` : `Added to your files: ${names}.`);
    scrollTo(0, 0);
  }
  for (const { name, bytes, isRecord } of files) if (isRecord) app.openRecord(name, bytes);
}
