import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { onTestFinished } from "vitest";
import { write } from "../../scripts/files.ts";

/** A folder with the given files, removed when the test ends. */
export function scratchFolder(files = {}) {
  const folder = mkdtempSync(path.join(tmpdir(), "psykana-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) write(path.join(folder, name), content);
  return folder;
}
