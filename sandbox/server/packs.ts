import { cp, mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { ClassicLevel } from "classic-level";
import { kindOf } from "../common/hierarchy.ts";
import type { Manifest, Pack, PackMetadata, Source } from "../common/protocol.ts";

export async function readManifest(systemDir: string): Promise<Manifest> {
  return JSON.parse(await readFile(path.join(systemDir, "system.json"), "utf8")) as Manifest;
}

/** LevelDB locks and rewrites what it opens, so a copy is read. */
async function readEntries(directory: string): Promise<Map<string, Source>> {
  const copy = await mkdtemp(path.join(tmpdir(), "sandbox-pack-"));
  try {
    await cp(directory, copy, { recursive: true });
    const database = new ClassicLevel<string, Source>(copy, { valueEncoding: "json", createIfMissing: false });
    const entries = await database.iterator().all();
    await database.close();
    return new Map(entries);
  } finally {
    await rm(copy, { recursive: true, force: true });
  }
}

async function readPack(systemDir: string, metadata: PackMetadata): Promise<Pack> {
  const entries = await readEntries(path.join(systemDir, metadata.path ?? `packs/${metadata.name}`));
  const assemble = (documentName: string, sublevel: string, id: string): Source => {
    const source = entries.get(`!${sublevel}!${id}`);
    if (!source) throw new Error(`The pack ${metadata.name} lacks the entry !${sublevel}!${id}`);
    for (const child of kindOf(documentName).embedded ?? []) {
      const field = kindOf(child).collection;
      const ids = (source[field] ?? []) as string[];
      source[field] = ids.map((childId) => assemble(child, `${sublevel}.${field}`, `${id}.${childId}`));
    }
    return source;
  };
  const all = (documentName: string): Source[] => {
    const { collection } = kindOf(documentName);
    const keys = [...entries.keys()].filter((key) => key.startsWith(`!${collection}!`));
    return keys.map((key) => assemble(documentName, collection, key.slice(collection.length + 2)));
  };
  return { metadata, documents: all(metadata.type), folders: all("Folder") };
}

/** Reads every compiled pack of a system as whole documents. */
export async function readPacks(systemDir: string): Promise<Pack[]> {
  const { packs = [] } = await readManifest(systemDir);
  return Promise.all(packs.map((metadata) => readPack(systemDir, metadata)));
}
