import { chmodSync } from "node:fs";
import { build, type BuildEnvironmentOptions, type InlineConfig } from "vite";
import { inRoot, ROOT } from "../files.ts";
import systemConfig from "../../vite.config.ts";

const COMMON: InlineConfig = { root: ROOT, configFile: false, publicDir: false, logLevel: "warn" };
const READABLE: BuildEnvironmentOptions = { target: "es2023", minify: false, reportCompressedSize: false };

export async function bundleSystem(): Promise<void> {
  await build({ ...COMMON, ...systemConfig });
}

export async function bundleSandbox(): Promise<void> {
  const assetFileNames = ({ names }: { names: string[] }): string =>
    names[0]?.endsWith(".css") ? "client.css" : "assets/[name][extname]";
  await build({
    ...COMMON,
    build: {
      ...READABLE,
      outDir: "build/sandbox",
      cssTarget: "esnext",
      cssCodeSplit: false,
      modulePreload: false,
      chunkSizeWarningLimit: Infinity,
      rolldownOptions: {
        input: inRoot("sandbox/client/main.ts"),
        output: { entryFileNames: "client.js", assetFileNames, keepNames: true },
      },
    },
  });
}

/** Only LevelDB, which is native, is left for npm to install. */
export async function bundleCli(): Promise<void> {
  await build({
    ...COMMON,
    ssr: { noExternal: true, external: ["classic-level"] },
    build: {
      ...READABLE,
      ssr: inRoot("cli/main.ts"),
      outDir: "build/cli",
      rolldownOptions: {
        external: ["bufferutil", "utf-8-validate"],
        output: { entryFileNames: "psykana.mjs", chunkFileNames: "[name].mjs" },
      },
    },
  });
  chmodSync(inRoot("build/cli/psykana.mjs"), 0o755);
}
