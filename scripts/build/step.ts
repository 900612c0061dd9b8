import { createHash } from "node:crypto";
import { existsSync, readFileSync, rmSync, statSync } from "node:fs";
import { filesUnder, inRoot, readText, write } from "../files.ts";

export interface Step {
  /** Files and folders. */
  inputs: string[];
  /** Files and folders, removed before the step runs. */
  outputs: string[];
  run: () => unknown;
}

const SHARED_INPUTS = ["scripts", "package.json", "package-lock.json"];

function filesAt(place: string): string[] {
  return statSync(inRoot(place), { throwIfNoEntry: false })?.isFile() ? [inRoot(place)] : filesUnder(place);
}

function fingerprint(places: string[]): string {
  const hash = createHash("sha1");
  for (const file of places.flatMap(filesAt)) hash.update(file).update(readFileSync(file));
  return hash.digest("hex");
}

/** Runs a step unless its inputs and outputs are as it last left them, and says whether it ran. */
export async function runStep(name: string, { inputs, outputs, run }: Step): Promise<boolean> {
  const stampFile = inRoot("build/cache", `${name}.stamp`);
  const given = fingerprint([...SHARED_INPUTS, ...inputs]);
  if (existsSync(stampFile) && readText(stampFile) === given + fingerprint(outputs)) return false;
  for (const output of [stampFile, ...outputs]) rmSync(inRoot(output), { recursive: true, force: true });
  await run();
  write(stampFile, given + fingerprint(outputs));
  return true;
}
