import type { Bytes } from "../engine/record";

export function download(
  name: string,
  content: Bytes | string,
  type = "application/octet-stream",
): void {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.click();
  // Some browsers fetch it only once the user has chosen a folder.
  setTimeout(() => URL.revokeObjectURL(link.href), 600_000);
}

/** `Mount Badon` is saved as `mount-badon.record`. */
export function fileName(title: string, extension: string): string {
  const words = title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["battle"];
  return `${words.join("-").slice(0, 60)}.${extension}`;
}
