import { spawnSync } from "node:child_process";
import { chmodSync, symlinkSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { readText } from "../../scripts/files.ts";
import { scratchFolder } from "../support/scratch.ts";

const LOCK = {
  packages: { "": {}, "node_modules/a": { version: "2.0.0" }, "node_modules/b": { version: "1.0.0", optional: true } },
};

test.skipIf(process.platform === "win32").each([
  ["missing", true, undefined],
  ["stale", true, "1.0.0"],
  ["current", false, "2.0.0"],
  ["linked", false, undefined],
])("when node_modules is %s, it installs: %s", (state, installs, version) => {
  const folder = scratchFolder({
    "scripts/bootstrap.mjs": readText("scripts/bootstrap.mjs"),
    "package-lock.json": JSON.stringify(LOCK),
    "bin/npm": '#!/bin/sh\necho "npm $1"',
    ...(version && { "node_modules/a/package.json": JSON.stringify({ version }) }),
  });
  chmodSync(path.join(folder, "bin/npm"), 0o755);
  if (state === "linked") symlinkSync(scratchFolder(), path.join(folder, "node_modules"));
  const options = { cwd: folder, env: { PATH: path.join(folder, "bin") }, encoding: "utf8" };
  const { status, stdout } = spawnSync(process.execPath, ["scripts/bootstrap.mjs"], options);
  expect([status, stdout]).toEqual([0, installs ? "npm ci\n" : ""]);
});
