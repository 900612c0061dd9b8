import {
  cpSync,
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
} from "node:fs";
import path from "node:path";
import { Failure } from "./failure.ts";

const ID = "psykana";

function holdsPsykana(folder: string): boolean {
  try {
    return (JSON.parse(readFileSync(path.join(folder, "system.json"), "utf8")) as { id?: unknown }).id === ID;
  } catch {
    return false;
  }
}

function reasonToKeep(target: string): string | undefined {
  const stats = lstatSync(target, { throwIfNoEntry: false });
  if (!stats) return undefined;
  if (stats.isSymbolicLink()) return "is a link";
  if (!stats.isDirectory()) return "is not a folder";
  if (existsSync(path.join(target, ".git"))) return "is a git checkout";
  return holdsPsykana(target) || !readdirSync(target).length ? undefined : "holds something other than Psykana";
}

/** Copies a built system into a data folder. An older copy is replaced whole, or not at all. */
export function install(systemDir: string, dataFolder: string): { target: string; replaced: boolean } {
  const data = path.resolve(dataFolder);
  if (path.basename(data) === "Data" && ["systems", "worlds"].some((name) => existsSync(path.join(data, name)))) {
    throw new Failure(`${data} is Foundry's Data folder. Give the folder above it: --data "${path.dirname(data)}"`);
  }
  const target = path.join(data, "Data", "systems", ID);
  const reason = reasonToKeep(target);
  if (reason) throw new Failure(`${target} ${reason}, so it was left alone. Move it away and try again.`);

  mkdirSync(path.dirname(target), { recursive: true });
  // Beside the target, so that the swap is two renames on one disk.
  const staging = mkdtempSync(path.join(path.dirname(target), `.${ID}-`));
  const [fresh, old] = [path.join(staging, "new"), path.join(staging, "old")];
  const replaced = existsSync(target);
  try {
    cpSync(systemDir, fresh, { recursive: true });
    if (replaced) renameSync(target, old);
    renameSync(fresh, target);
  } catch (error) {
    if (existsSync(old)) renameSync(old, target);
    rmSync(staging, { recursive: true, force: true });
    throw new Failure(
      `Nothing was changed: ${(error as Error).message}\nIf Foundry is running, close it and try again.`,
    );
  }
  rmSync(staging, { recursive: true, force: true });
  return { target, replaced };
}
