// Installs the dependencies if they are missing or stale. It runs before they exist, so it is plain JavaScript.
import { execSync } from "node:child_process";
import { existsSync, lstatSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const inRoot = (file) => fileURLToPath(new URL(`../${file}`, import.meta.url));
const readJson = (file) => JSON.parse(readFileSync(inRoot(file), "utf8"));

const isInstalled = ([folder, { version, optional }]) =>
  !folder ||
  optional ||
  (existsSync(inRoot(`${folder}/package.json`)) && readJson(`${folder}/package.json`).version === version);

// A linked node_modules belongs to another checkout.
const isLinked = lstatSync(inRoot("node_modules"), { throwIfNoEntry: false })?.isSymbolicLink();

if (!isLinked && !Object.entries(readJson("package-lock.json").packages).every(isInstalled)) {
  console.error("Installing dependencies");
  execSync("npm ci --include=dev --ignore-scripts --no-audit --no-fund", { cwd: inRoot(""), stdio: "inherit" });
}
