import { defineConfig } from "vitest/config";

const IN_BROWSER = ["tests/browser/**/*.test.ts", "tests/cases/*.test.ts"];

export default defineConfig({
  // Not under node_modules, which checkouts may share.
  cacheDir: "build/cache/vitest",
  test: {
    projects: [
      {
        extends: true,
        test: {
          name: "unit",
          include: ["tests/**/*.test.ts"],
          exclude: IN_BROWSER,
          testTimeout: 120_000,
          hookTimeout: 120_000,
        },
      },
    ],
  },
});
