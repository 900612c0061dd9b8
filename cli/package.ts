import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

/** The bundle runs from build/cli. */
export const inPackage = (relative: string): string => fileURLToPath(new URL(`../../${relative}`, import.meta.url));

export const version = (): string =>
  (JSON.parse(readFileSync(inPackage("package.json"), "utf8")) as { version: string }).version;
