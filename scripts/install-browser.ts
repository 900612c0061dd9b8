import { execSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { findChromium } from "./chromium.ts";

const isDebian = (): boolean =>
  existsSync("/etc/os-release") && /^ID=debian$/m.test(readFileSync("/etc/os-release", "utf8"));

if (!findChromium()) {
  console.error("Installing Chromium for the browser tests");
  const command =
    process.getuid?.() === 0 && isDebian()
      ? "apt-get update -qq && apt-get install -y -qq --no-install-recommends chromium-headless-shell fonts-liberation"
      : "npx playwright-core install chromium";
  execSync(command, { stdio: "inherit", env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } });
}
