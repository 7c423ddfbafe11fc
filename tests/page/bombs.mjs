// Small files that are made to become huge are refused, and the page goes on.
import { zipSync } from "fflate";
import { WORKSHOP } from "./author.mjs";
import { inPage, sees } from "./harness.mjs";
import { openFiles } from "./player.mjs";

const MEGABYTE = 1024 * 1024;

const spaces = (megabytes) => zipSync({ "a.ros": Buffer.alloc(megabytes * MEGABYTE, " ") });
const withEntities = (entities) => `<!DOCTYPE roster [${entities}]><roster name="&a;"/>`;

await inPage("zip bombs and entities are refused by name", WORKSHOP, async (page) => {
  await openFiles(page, {
    "inner.ros": withEntities('<!ENTITY b "ha"><!ENTITY a "&b;&b;&b;">'),
    "outer.ros": withEntities('<!ENTITY a SYSTEM "inner.ros">'),
    "large.rosz": spaces(65),
  });
  await sees(page, ".notices", "inner.ros cannot be read. It has a DOCTYPE");
  await sees(page, ".notices", "outer.ros cannot be read. It has a DOCTYPE");
  await sees(page, ".notices", "large.rosz cannot be read. It is too large");
  await openFiles(page, { "list.rosz": spaces(9), "nest.zip": zipSync({ "in.zip": spaces(1) }) });
  await sees(page, ".notices", "The limit is 8 MB for a list");
  await sees(page, ".notices", "It is a zip inside a zip");
});
