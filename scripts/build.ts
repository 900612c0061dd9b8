import { cpSync } from "node:fs";
import { runStep, type Step } from "./build/step.ts";
import { inRoot, write } from "./files.ts";
import { mergeLanguage } from "./lang.ts";
import { runScript } from "./problems.ts";

const COPIES = {
  templates: "dist/templates",
  LICENSE: "dist/LICENSE",
  "CREDITS.md": "dist/CREDITS.md",
  "node_modules/@fontsource/cinzel/files/cinzel-latin-600-normal.woff2": "dist/fonts/cinzel.woff2",
  "node_modules/@fontsource/cinzel/LICENSE": "dist/fonts/OFL.txt",
};

// A step imports its tools only when it runs, which keeps a build with nothing to do quick.
const STEPS: Record<string, Step> = {
  sandbox: {
    inputs: ["sandbox"],
    outputs: ["build/sandbox"],
    run: async () => (await import("./build/bundles.ts")).bundleSandbox(),
  },
  cli: {
    inputs: ["cli", "sandbox/server", "sandbox/common"],
    outputs: ["build/cli"],
    run: async () => (await import("./build/bundles.ts")).bundleCli(),
  },
  code: {
    inputs: ["module", "vite.config.ts"],
    outputs: ["dist/psykana.mjs", "dist/chunks"],
    run: async () => (await import("./build/bundles.ts")).bundleSystem(),
  },
  styles: {
    inputs: ["styles"],
    outputs: ["dist/styles"],
    async run() {
      const { bundle } = await import("lightningcss");
      for (const file of ["styles/psykana.css", "styles/windows.css"])
        write(`dist/${file}`, bundle({ filename: inRoot(file), minify: true }).code);
    },
  },
  copies: {
    inputs: Object.keys(COPIES),
    outputs: Object.values(COPIES),
    run() {
      for (const [from, to] of Object.entries(COPIES)) cpSync(inRoot(from), inRoot(to), { recursive: true });
    },
  },
  lang: {
    inputs: ["lang"],
    outputs: ["dist/lang"],
    run: () => write("dist/lang/en.json", JSON.stringify(mergeLanguage())),
  },
  content: {
    inputs: ["packs", "docs", "module/integrations", "module/rules", "lang", "system.json", "sandbox/server/world.ts"],
    outputs: ["dist/packs", "dist/docs", "dist/system.json", "build/demo-world.json"],
    run: async () => (await import("./build/content.ts")).buildContent(),
  },
  types: {
    inputs: ["types", "module/rules"],
    outputs: ["dist/psykana.d.ts"],
    run: async () => (await import("./build/types.ts")).buildTypes(),
  },
  icons: {
    inputs: ["module", "templates", "build/cache/pack-icons.json"],
    outputs: ["dist/icons"],
    run: async () => (await import("./build/icons.ts")).buildIcons(),
  },
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(STEPS, name));
if (unknown) {
  console.error(`There is no step "${unknown}". The steps are ${Object.keys(STEPS).join(", ")}.`);
  process.exit(1);
}
for (const [name, step] of Object.entries(STEPS).filter(([name]) => !asked.length || asked.includes(name))) {
  await runScript(async () => {
    const start = performance.now();
    if (await runStep(name, step)) console.error(`Built ${name} in ${Math.round(performance.now() - start)} ms`);
  });
}
