// Does to a folder what the Dockerfile does to /app.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, readFileSync } from "node:fs";
import { join, matchesGlob, relative } from "node:path";
import { ROOT } from "../../launcher/bootstrap/paths.mjs";
import { NPM_ENV } from "./installed.ts";

const read = (name: string) => readFileSync(join(ROOT, name), "utf8");

/** Reads only the form that our `.dockerignore` has: `*`, names let in, then patterns left out. */
function copyContext(app: string): void {
  const [everything, ...rules] = read(".dockerignore").match(/^[^#\n].*$/gm)!;
  assert.equal(everything, "*");
  const leftOut = rules.filter((rule) => !rule.startsWith("!"));
  const filter = (path: string) => !leftOut.some((rule) => matchesGlob(relative(ROOT, path), rule));
  for (const name of rules.filter((rule) => rule.startsWith("!")).map((rule) => rule.slice(1))) {
    cpSync(join(ROOT, name), join(app, name), { recursive: true, filter });
  }
}

/** Copies what Docker would, and runs the Dockerfile's build there. Gives the image's `lbl-shop`. */
export function buildImage(app: string): string {
  const dockerfile = read("Dockerfile");
  const program = join(app, /ln -s \/app\/(\S+) \S+\/lbl-shop$/m.exec(dockerfile)![1]);
  const command = /^RUN lbl-shop (\w+)/m.exec(dockerfile)![1];
  copyContext(app);
  execFileSync(program, [command], { cwd: app, env: NPM_ENV, stdio: ["ignore", 1, 2] });
  return program;
}
