import { availableParallelism } from "node:os";
import { defineConfig, type TestProjectInlineConfiguration } from "vitest/config";

const IN_BROWSER = ["tests/browser/**/*.test.ts", "tests/cases/*.test.ts"];
const ON_THE_BUILD = ["tests/packs/{built,images}.test.ts", "tests/tooling/**/*.test.ts"];
const BUILD = "tests/support/build.ts";

const project = (test: TestProjectInlineConfiguration["test"]): TestProjectInlineConfiguration => ({
  extends: true,
  test,
});

export default defineConfig({
  // Not under node_modules, which checkouts may share.
  cacheDir: "build/cache/vitest",
  test: {
    testTimeout: 240_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
    // A licensed Foundry has one world, which scenarios cannot share. Otherwise a spare worker fills the others' waits.
    maxWorkers: process.env.FOUNDRY_URL ? 1 : availableParallelism() + 1,
    projects: [
      project({
        name: "unit",
        include: ["tests/**/*.test.ts"],
        exclude: [...IN_BROWSER, ...ON_THE_BUILD],
        isolate: false,
      }),
      project({ name: "build", include: ON_THE_BUILD, globalSetup: BUILD }),
      // Without isolation a worker keeps its Chromium and its warm profiles from one file to the next.
      project({ name: "browser", include: IN_BROWSER, globalSetup: BUILD, isolate: false }),
    ],
  },
});
