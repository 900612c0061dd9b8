import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { inRoot } from "../../scripts/files.ts";
import build from "../support/build.ts";

const LOCK = inRoot("build/simulation.lock");

/** A run that was killed leaves its lock behind. Signal 0 only asks whether the process exists. */
function isAbandoned() {
  try {
    return !process.kill(Number(readFileSync(LOCK, "utf8")), 0);
  } catch (error) {
    return error.code === "ESRCH";
  }
}

async function lock() {
  mkdirSync(inRoot("build"), { recursive: true });
  for (;;) {
    try {
      return writeFileSync(LOCK, String(process.pid), { flag: "wx" });
    } catch (error) {
      if (error.code !== "EEXIST") throw error;
      if (isAbandoned()) rmSync(LOCK, { force: true });
      await sleep(200);
    }
  }
}

/** Builds, one run at a time, and gives a folder with a copy that no later build can disturb. */
export async function ownBuild() {
  await lock();
  try {
    build();
    const root = mkdtempSync(join(tmpdir(), "psykana-simulation-"));
    process.on("exit", () => rmSync(root, { recursive: true, force: true }));
    for (const folder of ["dist", "build/sandbox"]) cpSync(inRoot(folder), join(root, folder), { recursive: true });
    return root;
  } finally {
    rmSync(LOCK);
  }
}
