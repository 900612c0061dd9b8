import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { FORMAT } from "../../module/format.ts";
import { RULESETS } from "../../module/rules/rulesets.ts";
import { walk } from "../../sandbox/common/hierarchy.ts";
import { readPacks } from "../../sandbox/server/index.ts";
import { filesUnder, inRoot, readJson, readText } from "../../scripts/files.ts";

const manifest = readJson("dist/system.json");
const packs = await readPacks(inRoot("dist"));
const inDist = (file) => existsSync(inRoot("dist", file));

test("the manifest names only files that were built, and claims no verified version", () => {
  const files = [...manifest.esmodules, ...manifest.styles, manifest.license];
  const paths = [...manifest.languages, ...manifest.packs].map(({ path }) => path);
  expect([...files, ...paths].filter((file) => !inDist(file))).toEqual([]);
  expect(manifest.compatibility).toEqual({ minimum: "13.351" });
  expect(manifest.version).toBe(readJson("package.json").version);
});

test("every document is stamped with the oldest supported core and the present format", () => {
  const [cores, formats] = [new Set(), new Set()];
  for (const { metadata, documents } of packs) {
    for (const document of documents) {
      walk(metadata.type, document, (name, { _stats, system }) => {
        cores.add(_stats.coreVersion);
        if (name === "Actor" || name === "Item") formats.add(system.format);
      });
    }
  }
  expect([...cores]).toEqual([manifest.compatibility.minimum]);
  expect([...formats]).toEqual([FORMAT]);
});

test("every link in the packs, and every ruleset's table, leads to a shipped document", () => {
  const shipped = packs.flatMap(({ metadata: { name, type }, documents }) =>
    documents.map(({ _id }) => `Compendium.psykana.${name}.${type}.${_id}`),
  );
  const links = JSON.stringify([packs, RULESETS]).match(/Compendium\.psykana\.[\w-]+\.\w+\.\w+/g);
  expect(links.filter((link) => !shipped.includes(link))).toEqual([]);
});

test("every file that the packs, templates and styles name is there", () => {
  const text = [JSON.stringify(packs), ...filesUnder("dist/templates").map(readText)].join();
  const named = [...text.matchAll(/systems\/psykana\/([\w/-]+\.\w+)/g)].map(([, file]) => file);
  const styled = [...readText("dist/styles/psykana.css").matchAll(/url\("?(\.[^")]+)/g)].map(
    ([, file]) => `styles/${file}`,
  );
  expect(named.length).toBeGreaterThan(0);
  expect([...named, ...styled].filter((file) => !inDist(file))).toEqual([]);
});

test("the Roll subclass keeps its name", () => {
  expect(filesUnder("dist", ".mjs").map(readText).join()).toMatch(
    /\b(class PsykanaRoll|PsykanaRoll=class) extends Roll\b/,
  );
});

test("the manifest has no key that v13 would warn of", () => {
  expect(manifest).not.toHaveProperty("type");
});
