import js from "@eslint/js";
import medusa from "@medusajs/eslint-plugin";
import reactHooks from "eslint-plugin-react-hooks";
import { defineConfig, includeIgnoreFile } from "eslint/config";
import { fileURLToPath } from "node:url";
import typescript from "typescript-eslint";
import { importDirections } from "./launcher/lint/import-directions.mjs";

const TESTS = ["tests/**", "**/*.test.{ts,tsx}"];

/** No tsconfig.json covers these, so they are linted without types. */
const UNTYPED = [...TESTS, "*.config.{mjs,mts}"];

export default defineConfig(
  includeIgnoreFile(fileURLToPath(new URL(".gitignore", import.meta.url))),
  { ignores: ["**/*.gen.ts"] },
  { linterOptions: { noInlineConfig: true } },

  js.configs.recommended,
  typescript.configs.recommended,
  {
    plugins: { shop: { rules: { "import-directions": importDirections } } },
    rules: {
      "shop/import-directions": "error",
      eqeqeq: ["error", "always", { null: "ignore" }],
      // tsc finds undefined names, in the bootstrap's JavaScript too.
      "no-undef": "off",
      "@typescript-eslint/no-unused-vars": [
        "error",
        { argsIgnorePattern: "^_", ignoreRestSiblings: true },
      ],
    },
  },

  {
    files: ["**/*.{ts,tsx,mjs}"],
    ignores: UNTYPED,
    extends: [typescript.configs.recommendedTypeCheckedOnly],
    languageOptions: {
      parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname },
    },
    rules: {
      "@typescript-eslint/switch-exhaustiveness-check": [
        "error",
        { considerDefaultExhaustiveForUnions: true },
      ],
      // Medusa wants services, steps and subscribers to be async whether or not they wait.
      "@typescript-eslint/require-await": "off",
      // React ignores what an event handler returns.
      "@typescript-eslint/no-misused-promises": [
        "error",
        { checksVoidReturn: { attributes: false } },
      ],
    },
  },
  {
    files: ["**/*.{ts,tsx}"],
    ignores: UNTYPED,
    rules: { "@typescript-eslint/explicit-module-boundary-types": "error" },
  },
  { files: TESTS, rules: { "@typescript-eslint/no-explicit-any": "off" } },

  {
    files: ["storefront/src/**/*.{ts,tsx}", "backend/src/admin/**/*.{ts,tsx}"],
    extends: [reactHooks.configs.flat.recommended],
  },
  {
    // TanStack Router is steered by throwing what notFound() and redirect() return.
    files: ["storefront/src/**/*.{ts,tsx}"],
    ignores: UNTYPED,
    rules: {
      "@typescript-eslint/only-throw-error": [
        "error",
        {
          allow: [
            { from: "package", package: "@tanstack/router-core", name: "NotFoundError" },
            { from: "package", package: "@tanstack/router-core", name: "Redirect" },
          ],
        },
      ],
    },
  },

  medusa.configs.recommended
    // Its list of ignored paths would hide the tests from every other rule.
    .filter((block) => block.plugins || block.rules)
    .map((block) => ({
      ...block,
      basePath: "backend",
      ignores: [...(block.ignores ?? []), ...TESTS],
    })),
);
