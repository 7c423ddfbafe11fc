// An article, as a file to save or as pages to print.
import type { Remote } from "comlink";
import type { OwnFile } from "../engine/library";
import type { Markup, Press, Subject } from "../engine/press";
import { hire } from "../hiring";
import { downloadZip } from "../keeping/archives";
import { download } from "../keeping/download";
import { svgUrl } from "../parts/Art";
import { announce } from "../parts/notices";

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

async function deliver(press: Remote<Press>, form: Form, stem: string): Promise<void> {
  if (form === "print") return printPages(await press.pages());
  const text = await press.write(form, stem);
  if (form === "html") return download(`${stem}.html`, text, "text/html");
  const pictures = await Promise.all((await press.pictures(stem)).map(pngOf));
  const post = { name: `${stem}.${EXTENSIONS[form]}`, bytes: new TextEncoder().encode(text) };
  downloadZip(`${stem}.zip`, [post, ...pictures]);
}

export async function publish(
  module: WebAssembly.Module,
  subject: Subject,
  form: Form,
  stem: string,
): Promise<void> {
  const { trades, dismiss } = hire();
  try {
    await deliver(await trades.press(module, subject), form, stem);
  } catch (error) {
    announce(`It could not be written. ${(error as Error).message}`);
  } finally {
    dismiss();
  }
}
