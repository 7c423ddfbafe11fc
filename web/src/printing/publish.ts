// An article, as a file to save or as pages to print.
import type { Remote } from "comlink";
import { svgUrl } from "../components/Art";
import type { OwnFile } from "../engine/library";
import type { Markup, ReportSubject, ReportWriter } from "../engine/reports";
import { downloadZip } from "../storage/archives";
import { download } from "../storage/download";
import { startWorker } from "../workers";

export type Form = Markup | "print";

const PICTURE_PIXELS = 1400;
const EXTENSIONS = { markdown: "md", bbcode: "txt" };

async function imageOf(svg: string): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), { src: svgUrl(svg), alt: "" });
  await image.decode();
  return image;
}

async function pngOf({ name, svg }: { name: string; svg: string }): Promise<OwnFile> {
  const image = await imageOf(svg);
  const canvas = new OffscreenCanvas(
    PICTURE_PIXELS,
    Math.round((PICTURE_PIXELS * image.height) / image.width),
  );
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return { name, bytes: new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer()) };
}

/** While there are pages, the style sheet prints them and nothing else. */
async function printPages(pages: string[]): Promise<void> {
  const sheets = Object.assign(document.createElement("div"), { id: "printed" });
  sheets.append(...(await Promise.all(pages.map(imageOf))));
  document.getElementById(sheets.id)?.remove();
  document.body.append(sheets);
  addEventListener("afterprint", () => sheets.remove(), { once: true });
  print();
}

async function deliver(
  reportWriter: Remote<ReportWriter>,
  form: Form,
  stem: string,
): Promise<void> {
  if (form === "print") return printPages(await reportWriter.pages());
  const text = await reportWriter.write(form, stem);
  if (form === "html") return download(`${stem}.html`, text, "text/html");
  const pictures = await Promise.all((await reportWriter.pictures(stem)).map(pngOf));
  const posts = text.split("\f").map((post, i) => ({
    name: `${stem}${i > 0 ? `-${i + 1}` : ""}.${EXTENSIONS[form]}`,
    bytes: new TextEncoder().encode(post),
  }));
  downloadZip(`${stem}.zip`, [...posts, ...pictures]);
}

/** Gives what went wrong, if anything, to be shown beside the button: a dialog would hide a notice. */
export async function publish(
  module: WebAssembly.Module,
  subject: ReportSubject,
  form: Form,
  stem: string,
): Promise<string | null> {
  const { api, terminate } = startWorker();
  try {
    await deliver(await api.reportWriter(module, subject), form, stem);
    return null;
  } catch (error) {
    return `It could not be written. ${(error as Error).message}`;
  } finally {
    terminate();
  }
}
