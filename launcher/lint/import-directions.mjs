import { isBuiltin } from "node:module";
import { dirname, relative, resolve, sep } from "node:path";
import { ROOT } from "../bootstrap/paths.mjs";

/** @import { Rule } from "eslint" */

/**
 * The other parts of the shop that each part may import.
 *
 * @type {Record<string, string[]>}
 */
const MAY_IMPORT = {
  domain: [],
  demo: ["domain"],
  backend: ["domain", "demo"],
  storefront: ["domain"],
  launcher: ["domain"],
  tests: ["domain", "demo", "backend", "launcher"],
  "medusa-config.ts": ["domain", "backend"],
};

const FRAMEWORK_OR_IO =
  /^(@medusajs\/|@tanstack\/|(react|react-dom|pg|express|sharp|nodemailer)(\/|$))/;

/** Built-in modules that only compute. */
const PURE_BUILTINS = ["node:buffer", "node:crypto"];

/** @param {string} path */
const partOf = (path) => relative(ROOT, path).split(sep)[0] ?? "";

/**
 * @param {string} file
 * @param {string} specifier
 * @returns {string | null} Why the file may not import that.
 */
function faultOf(file, specifier) {
  const part = partOf(file);
  const allowed = MAY_IMPORT[part];
  if (!allowed) return null;

  const target = specifier.startsWith(".")
    ? partOf(resolve(dirname(file), specifier))
    : /^@lbl\/([^/]+)/.exec(specifier)?.[1];
  const isTest = file.endsWith(".test.ts");
  if (target === part || (isTest && target === "tests")) return null;
  if (target && target in MAY_IMPORT && !allowed.includes(target)) {
    return `${part} may not import ${target}.`;
  }
  if (part === "storefront" && /^@medusajs\/(?!js-sdk|types)/.test(specifier)) {
    return "storefront reaches Medusa only through @medusajs/js-sdk.";
  }
  if (part === "domain" && !isTest && !isPure(file, specifier)) {
    return `domain holds pure rules, so it may not import ${specifier}.`;
  }
  return null;
}

/**
 * @param {string} file
 * @param {string} specifier
 */
function isPure(file, specifier) {
  // For `isIP` alone, in the one file that no browser loads.
  if (specifier === "node:net") return file.endsWith(`${sep}environment.ts`);
  return isBuiltin(specifier)
    ? PURE_BUILTINS.includes(specifier)
    : !FRAMEWORK_OR_IO.test(specifier);
}

/** @type {Rule.RuleModule} */
export const importDirections = {
  meta: { type: "problem", schema: [] },
  create: (context) => ({
    [[
      ":matches(ImportDeclaration, ImportExpression, TSImportType) > Literal.source",
      ":matches(ExportAllDeclaration, ExportNamedDeclaration) > Literal.source",
      "CallExpression[callee.name='require'] > Literal",
    ].join(", ")](/** @type {Rule.Node} */ node) {
      const message = node.type === "Literal" && faultOf(context.filename, String(node.value));
      if (message) context.report({ node, message });
    },
  }),
};
