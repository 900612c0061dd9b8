import { spawnSync } from "node:child_process";
import { inRoot } from "./files.ts";

if (process.env.FOUNDRY_URL) {
  const vitest = [inRoot("node_modules/vitest/vitest.mjs"), "run", "--project", "browser", ...process.argv.slice(2)];
  process.exitCode = spawnSync(process.execPath, vitest, { stdio: "inherit" }).status ?? 1;
} else {
  console.error("Set FOUNDRY_URL to a Foundry that is running a scratch world. docs/install.md says how.");
  process.exitCode = 1;
}
