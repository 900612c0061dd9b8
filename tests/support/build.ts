import { execFileSync } from "node:child_process";
import { ROOT } from "../../scripts/files.ts";

export default function build() {
  // Vitest sets NODE_ENV, which would make this a different build from the one that ships.
  const env = { ...process.env, NODE_ENV: "production" };
  execFileSync(process.execPath, ["--import", "tsx", "scripts/build.ts"], { cwd: ROOT, env, stdio: "inherit" });
}
