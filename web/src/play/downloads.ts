import { download, fileStem } from "../keeping/download";
import type { Progress } from "../keeping/saved-games";
import { publish } from "../printing/forms";
import type { Services } from "../services";

export function downloadRecord({ title, record }: Progress): void {
  download(`${fileStem(title)}.record`, record);
}

export function downloadReport({ module }: Services, { title, record }: Progress): Promise<void> {
  return publish(module, { kind: "report", record, full: false }, "html", fileStem(title));
}
