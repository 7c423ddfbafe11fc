import { unzipSync, zipSync } from "fflate";
import { Refusal } from "../engine/engine";
import type { OwnFile } from "../engine/library";
import type { Bytes } from "../engine/record";
import { download } from "./download";

const MOST_FILES = 1000;

export function downloadZip(name: string, files: readonly OwnFile[]): void {
  const zip = zipSync(Object.fromEntries(files.map(({ name, bytes }) => [name, bytes])));
  download(name, zip as Bytes, "application/zip");
}

export const isZip = (bytes: Bytes): boolean =>
  bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] ?? 32) < 8;

/** Without their folders, or the hidden files that a Mac adds. No file outgrows the size that it declares. */
export function unzip(zip: Bytes, mostBytes: number): OwnFile[] {
  let [count, total] = [0, 0];
  const filter = ({ name, originalSize }: { name: string; originalSize: number }): boolean => {
    if (/\/$|^__MACOSX\/|\.DS_Store$/.test(name)) return false;
    total += originalSize;
    if (++count > MOST_FILES || total > mostBytes)
      throw new Refusal(
        `It is too large. The limit is ${MOST_FILES} files and ${mostBytes / 2 ** 20} MB, unzipped.`,
      );
    return true;
  };
  try {
    return Object.entries(unzipSync(zip, { filter })).map(([path, bytes]) => ({
      name: path.split(/[/\\]/).at(-1) ?? path,
      bytes: bytes as Bytes,
    }));
  } catch (error) {
    throw error instanceof Refusal
      ? error
      : new Refusal("It cannot be unzipped, and may be cut short.");
  }
}
