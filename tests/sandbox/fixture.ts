import { cp, mkdir, mkdtemp, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { build } from "vite";

/** A temporary folder that holds `system`, a fixture with a pack of one document, and `client`, the built sandbox. */
export async function buildFixture(fixture, pack, document) {
  const root = await mkdtemp(path.join(tmpdir(), `sandbox-${fixture}-`));
  await cp(path.join(import.meta.dirname, fixture), `${root}/system`, { recursive: true });
  await mkdir(`${root}/source`);
  await writeFile(`${root}/source/document.json`, JSON.stringify(document));
  await compilePack(`${root}/source`, `${root}/system/packs/${pack}`);
  const entry = path.join(import.meta.dirname, "../../sandbox/client/main.ts");
  const lib = { entry, formats: ["es"], fileName: () => "client.js", cssFileName: "client" };
  await build({ configFile: false, logLevel: "error", build: { lib, outDir: `${root}/client`, minify: false } });
  return root;
}
