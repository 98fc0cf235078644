// Compiles the backend's server code and medusa-config.ts to where Medusa looks for them.
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, relative } from "node:path";
import { transformFileSync } from "@swc/core";
import { MEDUSA_DIR, ROOT } from "../../bootstrap/paths.mjs";
import { messageOf } from "../../bootstrap/report.mjs";
import { sourceFiles } from "../fingerprint.ts";

const PLUGIN_DIR = join(ROOT, "backend/.medusa/server/src");

/** The same output as backend/tsconfig.json describes, in a fraction of tsc's time. */
function compile(file: string): Buffer {
  const { code } = transformFileSync(join(ROOT, file), {
    swcrc: false,
    module: { type: "commonjs", ignoreDynamic: true },
    jsc: {
      target: "es2023",
      parser: { syntax: "typescript", decorators: true },
      transform: { legacyDecorator: true, useDefineForClassFields: false },
      keepClassNames: true,
    },
  });
  return Buffer.from(code);
}

/** A shop that is running from this folder never sees half a file. */
function put(path: string, content: Buffer): void {
  if (existsSync(path) && readFileSync(path).equals(content)) return;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(`${path}.new`, content);
  renameSync(`${path}.new`, path);
}

/** Medusa loads every file it finds, and takes every folder in modules/ for a module. */
function removeAllBut(kept: Map<string, Buffer>, folder: string): void {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) removeAllBut(kept, path);
    const isStale = entry.isDirectory() ? readdirSync(path).length === 0 : !kept.has(path);
    if (isStale) rmSync(path, { recursive: true });
  }
}

function compileBackend(): void {
  const outputs = new Map<string, Buffer>();
  for (const file of sourceFiles("backend/src")) {
    if (file.startsWith("backend/src/admin/") || file.endsWith(".d.ts")) continue;
    const path = join(PLUGIN_DIR, relative("backend/src", file));
    if (file.endsWith(".ts")) outputs.set(path.replace(/\.ts$/, ".js"), compile(file));
    else outputs.set(path, readFileSync(join(ROOT, file)));
  }
  // Medusa's command line knows an application by its package.json.
  outputs.set(join(MEDUSA_DIR, "package.json"), readFileSync(join(ROOT, "package.json")));
  outputs.set(join(MEDUSA_DIR, "medusa-config.js"), compile("medusa-config.ts"));

  for (const [path, content] of outputs) put(path, content);
  removeAllBut(outputs, PLUGIN_DIR);
}

try {
  compileBackend();
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 1;
}
