import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import ts from "typescript-eslint";

/** What tests may name inside a page. */
const FOUNDRY_GLOBALS = `game ui canvas foundry CONFIG CONST Hooks Roll Handlebars fromUuid fromUuidSync getDocumentClass
  Actor Item ActiveEffect ChatMessage Combat Folder JournalEntry Macro RollTable Scene TokenDocument User _del _replace`;

const UNUSED = ["error", { argsIgnorePattern: "^_", varsIgnorePattern: "^_", ignoreRestSiblings: true }];

/** Each layer may import only those after it. */
const LAYERS = [["applications", "canvas", "check", "exchange", "integrations"], ["documents"], ["engine"], ["rules"]];

const layering = LAYERS.slice(1).map((folders, index) => ({
  files: folders.map((folder) => `module/${folder}/**`),
  rules: {
    "no-restricted-syntax": [
      "error",
      {
        selector: `:matches(ImportDeclaration, ImportExpression, ExportNamedDeclaration)[source.value=/\\.\\.\\W(${LAYERS.slice(
          0,
          index + 1,
        )
          .flat()
          .join("|")})\\W/]`,
        message: "Applications use documents, documents use the engine, and the engine uses the rules.",
      },
    ],
  },
}));

export default defineConfig(
  globalIgnores(["dist", "build", "release", ".sandbox"]),
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-eval": "error" } },
  { files: ["**/*.{js,mjs}"], languageOptions: { globals: globals.node } },
  {
    files: ["**/*.ts"],
    ignores: ["tests/**", "bench/**"],
    extends: [ts.configs.strictTypeChecked],
    languageOptions: {
      parserOptions: {
        projectService: { allowDefaultProject: ["*.config.ts"], defaultProject: "scripts/tsconfig.json" },
        tsconfigRootDir: import.meta.dirname,
      },
    },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/no-unused-vars": UNUSED,
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      "@typescript-eslint/no-confusing-void-expression": [
        "error",
        { ignoreArrowShorthand: true, ignoreVoidOperator: true, ignoreVoidReturningFunctions: true },
      ],
      // These two forbid what the rules above ask for.
      "@typescript-eslint/no-meaningless-void-operator": "off",
      "@typescript-eslint/no-unnecessary-type-annotations": "off",
      // Foundry's types give a stored document as an intersection, which this rule takes for a forgery.
      "@typescript-eslint/no-unsafe-class-instance-assignment": "off",
      // A rule is a generator whether or not it happens to need dice.
      "require-yield": "off",
    },
  },
  layering,
  // Foundry's life-cycle methods return `boolean | void`.
  { files: ["module/documents/**"], rules: { "@typescript-eslint/no-invalid-void-type": "off" } },
  {
    files: ["tests/**", "bench/**"],
    extends: [ts.configs.recommended],
    languageOptions: {
      globals: {
        ...globals.node,
        ...globals.browser,
        ...Object.fromEntries(FOUNDRY_GLOBALS.split(/\s+/).map((name) => [name, "readonly"])),
      },
    },
    rules: {
      "@typescript-eslint/no-unused-vars": UNUSED,
      "require-yield": "off",
      "no-redeclare": ["error", { builtinGlobals: false }],
    },
  },
  { files: ["bench/**"], languageOptions: { globals: { bench: "readonly" } } },
);
