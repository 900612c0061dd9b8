import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { Failure } from "./failure.ts";

/** Where Foundry may keep its user data, in the order in which it tries them. */
export function usualDataFolders(platform = process.platform, env = process.env, home = homedir()): string[] {
  const parents =
    platform === "win32"
      ? [env.LOCALAPPDATA ?? path.join(home, "AppData/Local")]
      : platform === "darwin"
        ? [path.join(home, "Library/Application Support")]
        : [...(env.XDG_DATA_HOME ? [env.XDG_DATA_HOME] : []), path.join(home, ".local/share"), home, "/local"];
  return parents.map((parent) => path.join(parent, "FoundryVTT"));
}

const optionsFile = (folder: string): string => path.join(folder, "Config", "options.json");

/** Foundry keeps its options in the usual folder even after the User Data Path has been set to another. */
function configuredFolder(folder: string): string {
  const file = optionsFile(folder);
  if (!existsSync(file)) return folder;
  try {
    const { dataPath } = JSON.parse(new TextDecoder().decode(readFileSync(file))) as { dataPath?: string | null };
    return dataPath ? path.resolve(folder, dataPath) : folder;
  } catch (error) {
    throw new Failure(
      `${file} cannot be read: ${(error as Error).message}\nGive Foundry's User Data Path with --data.`,
    );
  }
}

/** The folder from which Foundry loads its systems. It is never made up, because Foundry would not look there. */
export function findDataFolder(candidates = usualDataFolders()): string {
  const used = candidates.find((folder) => existsSync(optionsFile(folder)) || existsSync(path.join(folder, "Data")));
  const advice = "Give the User Data Path from Foundry's configuration: psykana install --data DIR";
  if (!used)
    throw new Failure(`Foundry's data is in none of its usual folders:\n  ${candidates.join("\n  ")}\n${advice}`);
  const folder = configuredFolder(used);
  if (!existsSync(folder)) throw new Failure(`${optionsFile(used)} names ${folder}, which does not exist.\n${advice}`);
  return folder;
}
