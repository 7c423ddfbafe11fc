// What web/build.mjs puts into the bundle.
declare module "sandtable:engine" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

declare const WORKER_SOURCE: string;
