import { createHash, randomUUID } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import path from "node:path";
import { deserialize, serialize } from "node:v8";
import { parse } from "yaml";
import { inRoot, readText } from "../files.ts";

const OPTIONS = { merge: true, maxAliasCount: -1 };
/** The parser's version is pinned in package.json. */
const PARSER = JSON.stringify(OPTIONS) + process.version + readText(inRoot("package.json"));

/** Parsing is most of the cost of loading the packs, which many test files do, so results are kept by content. */
export function readYaml(file: string): unknown {
  const text = readText(file);
  const cached = inRoot("build/cache/yaml", createHash("sha1").update(PARSER).update(text).digest("hex"));
  if (existsSync(cached)) return deserialize(readFileSync(cached));
  const data: unknown = parse(text, OPTIONS);
  // Another worker must not read half a file.
  const draft = `${cached}.${randomUUID()}`;
  mkdirSync(path.dirname(cached), { recursive: true });
  writeFileSync(draft, serialize(data));
  renameSync(draft, cached);
  return data;
}
