import js from "@eslint/js";
import medusa from "@medusajs/eslint-plugin";
import reactHooks from "eslint-plugin-react-hooks";
import { defineConfig, includeIgnoreFile } from "eslint/config";
import { fileURLToPath } from "node:url";
import typescript from "typescript-eslint";
import { importDirections } from "./launcher/lint/import-directions.mjs";

const TESTS = ["tests/**", "**/*.test.{ts,tsx}"];

// The rules that need types are in .oxlintrc.jsonc.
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
      // Oxlint has no setting that refuses comments which turn a rule off.
      "no-warning-comments": ["error", { terms: ["oxlint-disable"] }],
      // tsc finds undefined names, in the bootstrap's JavaScript too.
      "no-undef": "off",
      "@typescript-eslint/no-unused-vars": [
        "error",
        { argsIgnorePattern: "^_", ignoreRestSiblings: true },
      ],
    },
  },

  {
    files: ["**/*.{ts,tsx}"],
    ignores: TESTS,
    rules: { "@typescript-eslint/explicit-module-boundary-types": "error" },
  },
  { files: TESTS, rules: { "@typescript-eslint/no-explicit-any": "off" } },

  {
    files: ["storefront/src/**/*.{ts,tsx}", "backend/src/admin/**/*.{ts,tsx}"],
    extends: [reactHooks.configs.flat.recommended],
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
