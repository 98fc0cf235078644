import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { ROOT } from "../bootstrap/paths.mjs";

/** Build output, tests, and what editors leave lying about. */
const NOT_SOURCE = /^(\.|node_modules$|dist$)|\.(test|gen)\.tsx?$|~$/;

/** The source files at or under each path. Paths here and below are relative to the root. */
export function sourceFiles(...paths: string[]): string[] {
  return paths.flatMap((path) => {
    const stats = statSync(resolve(ROOT, path), { throwIfNoEntry: false });
    if (!stats) return [];
    if (!stats.isDirectory()) return [path];
    const names = readdirSync(resolve(ROOT, path)).filter((name) => !NOT_SOURCE.test(name));
    return sourceFiles(...names.sort().map((name) => join(path, name)));
  });
}

/**
 * Adds the shop's own files that these import, directly or not. Any string that looks like such an
 * import counts: a needless rebuild is cheaper than a missed one.
 */
export function withImports(files: string[]): string[] {
  const found = new Set(files);
  for (const file of found) {
    if (!/\.tsx?$/.test(file)) continue;
    const code = readFileSync(resolve(ROOT, file), "utf8").replace(/^import type [^;]*;/gm, "");
    for (const [, specifier = ""] of code.matchAll(/["']((?:\.\.?|@lbl)\/[^"'?\n]+)/g)) {
      const imported = resolveImport(file, specifier);
      if (imported) found.add(imported);
    }
  }
  return [...found];
}

function resolveImport(importer: string, specifier: string): string | undefined {
  // A hidden folder holds what a build generates, which would make the next build look needed.
  if (/\/\.[^./]/.test(specifier)) return undefined;
  const path = specifier.startsWith(".")
    ? join(dirname(importer), specifier)
    : specifier.replace(/^@lbl\/([^/]+)/, "$1/src");
  const stem = path.replace(/\.js$/, "");
  return [path, `${stem}.ts`, `${stem}.tsx`, `${stem}/index.ts`].find(
    (file) => !/\.gen\.ts$/.test(file) && isFile(file),
  );
}

function isFile(path: string): boolean {
  try {
    return statSync(resolve(ROOT, path)).isFile();
  } catch {
    return false;
  }
}

/** By name and content, so that a checkout or a copy that only moves dates rebuilds nothing. */
export function fingerprint(files: string[]): string {
  const hash = createHash("sha256");
  for (const file of files.toSorted()) {
    const content = readFileSync(resolve(ROOT, file));
    hash.update(`${file}\0${content.length}\0`).update(content);
  }
  return hash.digest("hex");
}
