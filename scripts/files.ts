import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

export const inRoot = (...parts: string[]): string => path.resolve(ROOT, ...parts);

export const readText = (file: string): string => readFileSync(inRoot(file), "utf8");

export const readJson = (file: string): unknown => JSON.parse(readText(file));

export function write(file: string, content: string | Uint8Array): void {
  mkdirSync(path.dirname(inRoot(file)), { recursive: true });
  writeFileSync(inRoot(file), content);
}

/** Every file under a folder, as sorted absolute paths. */
export function filesUnder(folder: string, ending = ""): string[] {
  if (!existsSync(inRoot(folder))) return [];
  return readdirSync(inRoot(folder), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && entry.name.endsWith(ending))
    .map((entry) => path.join(entry.parentPath, entry.name))
    .sort();
}
