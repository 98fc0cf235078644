import { isBuiltin } from "node:module";
import { dirname, relative, resolve, sep } from "node:path";
import { ROOT } from "../bootstrap/paths.mjs";
import { LAYERS } from "./layers.mjs";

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
 * A concept's routes answer with the schemas of any other, so they count as the API's.
 *
 * @param {string} path
 */
function folderOf(path) {
  const [part, , folder = "", name] = relative(ROOT, path).split(sep);
  return part === "domain" && name === "routes.ts" ? "api" : folder;
}

/**
 * @param {string} file
 * @param {string} imported A path in the same part.
 * @returns {string | null}
 */
function faultWithinPart(file, imported) {
  const layers = LAYERS[partOf(file)];
  const [from, to] = [folderOf(file), folderOf(imported)];
  if (!layers || from === to) return null;
  if (from === "admin" || to === "admin")
    return "The dashboard reaches the backend only over HTTP.";
  const [own = -1, other = -1] = [from, to].map((name) =>
    layers.findIndex((row) => row.includes(name)),
  );
  if (own < 0 || other < 0)
    return `Give ${own < 0 ? from : to} a place in launcher/lint/layers.mjs.`;
  return other > own ? `${from} may not import ${to}, which is built on it.` : null;
}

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
  if (isTest && (target === part || target === "tests")) return null;
  if (target === part) return faultWithinPart(file, resolve(dirname(file), specifier));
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
