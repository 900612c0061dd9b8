import { defineConfig } from "vite";

/** Stored rolls and sheet preferences find their classes by name. */
const keepNames = { class: true, function: false };

export default defineConfig({
  publicDir: false,
  build: {
    target: "es2023",
    emptyOutDir: false,
    reportCompressedSize: false,
    lib: { entry: "module/psykana.ts", formats: ["es"], fileName: () => "psykana.mjs" },
    rolldownOptions: {
      output: {
        // Set here because library mode would otherwise keep the whitespace.
        minify: { compress: { keepNames }, mangle: { keepNames }, codegen: { removeWhitespace: true } },
        comments: { legal: true, annotation: false, jsdoc: false },
        chunkFileNames: "chunks/[name]-[hash].mjs",
        // One request at start-up, however many lazy chunks share its modules.
        codeSplitting: { groups: [{ name: "start", tags: ["$initial"] }] },
      },
    },
  },
});
