import { download, fileName } from "../keeping/download";
import type { Progress } from "../keeping/saved-games";
import { announce } from "../parts/notices";
import type { Services } from "../services";

export function downloadRecord({ title, record }: Progress): void {
  download(fileName(title, "record"), record);
}

export async function downloadReport(
  { errands }: Services,
  { title, record }: Progress,
  full = false,
): Promise<void> {
  try {
    download(fileName(title, "html"), await (await errands).report(record, full), "text/html");
  } catch (error) {
    announce(`The report could not be written. ${(error as Error).message}`);
  }
}
