import { cpSync } from "node:fs";
import { demoWorld } from "../demo-world.ts";
import { inRoot, write } from "../files.ts";
import { compilePacks, verifyPacks } from "../packs/compile.ts";
import { loadGuide } from "../packs/journal.ts";
import { loadPacks } from "../packs/source.ts";
import { iconsIn, PACK_ICONS } from "./icons.ts";
import { manifest } from "./manifest.ts";

/** Everything that is made from the packs' sources. */
export async function buildContent(): Promise<void> {
  const guide = loadGuide();
  const packs = [...(await loadPacks()), guide.pack];
  for (const image of guide.images) cpSync(inRoot("docs", image), inRoot("dist/docs", image));
  write("dist/system.json", `${JSON.stringify(manifest(packs), null, 2)}\n`);
  await compilePacks(packs, inRoot("dist"));
  await verifyPacks(packs, inRoot("dist"));
  write("build/demo-world.json", JSON.stringify(demoWorld(packs)));
  write(PACK_ICONS, JSON.stringify([...new Set(iconsIn(JSON.stringify(packs)))]));
}
