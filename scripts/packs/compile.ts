import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { isDeepStrictEqual } from "node:util";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { readPacks } from "../../sandbox/server/packs.ts";
import { write } from "../files.ts";
import type { Data } from "../objects.ts";
import { reject } from "../problems.ts";
import type { Pack, PackDocument } from "./format.ts";

/** The version of `system` data that the packs are written in. */
const FORMAT = 2;

function stamped(document: PackDocument): PackDocument {
  const { system, items } = document;
  return {
    ...document,
    ...(system && { system: { ...system, format: FORMAT } }),
    ...(items && { items: items.map(stamped) }),
  };
}

/** A document as Foundry reads it from a compiled pack. */
export function asCompiled(document: PackDocument): Data {
  return JSON.parse(
    JSON.stringify(stamped(document), (key, value: unknown) => (key === "_key" ? undefined : value)),
  ) as Data;
}

export async function compilePacks(packs: Pack[], systemDir: string): Promise<void> {
  const staging = mkdtempSync(path.join(tmpdir(), "psykana-packs-"));
  const compile = async ({ name, documents }: Pack): Promise<void> => {
    for (const document of documents) {
      write(path.join(staging, name, `${document._id}.json`), JSON.stringify(stamped(document)));
    }
    const folder = path.join(systemDir, "packs", name);
    await compilePack(path.join(staging, name), folder);
    // LevelDB's diary differs from build to build.
    rmSync(path.join(folder, "LOG"));
  };
  try {
    await Promise.all(packs.map(compile));
  } finally {
    rmSync(staging, { recursive: true, force: true });
  }
}

/** The compiler skips what it does not understand without a word, so its work is read back. */
export async function verifyPacks(packs: Pack[], systemDir: string): Promise<void> {
  const compiled = await readPacks(systemDir);
  for (const { name, documents } of packs) {
    const found = compiled.find(({ metadata }) => metadata.name === name)?.documents ?? [];
    const byId = new Map(found.map((document) => [document._id, document]));
    const changed = documents.find((document) => !isDeepStrictEqual(byId.get(document._id), asCompiled(document)));
    if (changed) reject(`${name}: ${changed.name} does not read back as it was written`);
    if (found.length !== documents.length)
      reject(`${name}: it holds ${found.length} documents, not ${documents.length}`);
  }
}
