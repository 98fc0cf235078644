// Does to a folder what the Dockerfile does to /app.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, statSync } from "node:fs";
import { delimiter, dirname, join, matchesGlob, relative } from "node:path";
import { ROOT, TOOLS_DIR } from "../../launcher/bootstrap/paths.mjs";
import { findOnPath, obtainTool } from "../../launcher/bootstrap/tool.mjs";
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

function nodeOf(dockerfile: string): Promise<string> {
  const major = /^FROM node:(\d+)/m.exec(dockerfile)![1];
  return obtainTool({
    title: `Node.js ${major}`,
    installed: findOnPath("node"),
    suits: (path) => String(spawnSync(path, ["--version"]).stdout).startsWith(`v${major}.`),
    home: join(TOOLS_DIR, `node-${major}`),
    conda: { spec: `nodejs=${major}`, program: "bin/node" },
    npm: null,
    advice: "Put it on PATH, or install micromamba.",
  });
}

export type Image = Awaited<ReturnType<typeof buildImage>>;

/** Copies what Docker would, and runs the Dockerfile's build there, on the Node.js that it names. */
export async function buildImage(app: string) {
  const dockerfile = read("Dockerfile");
  const lblShop = join(app, /ln -s \/app\/(\S+) \S+\/lbl-shop$/m.exec(dockerfile)![1]);
  const PATH = [dirname(await nodeOf(dockerfile)), process.env.PATH].join(delimiter);
  copyContext(app);
  execFileSync(lblShop, [/^RUN lbl-shop (\w+)/m.exec(dockerfile)![1]], {
    cwd: app,
    env: { ...NPM_ENV, PATH },
    stdio: ["ignore", 1, 2],
  });
  const stamps = join(app, ".build/stamps");
  return {
    app,
    lblShop,
    env: { PATH, HOME: app },
    command: JSON.parse(/^CMD (.*)$/m.exec(dockerfile)![1]) as string[],
    /** When each part was installed or built. */
    madeAt: () => readdirSync(stamps).map((name) => [name, statSync(join(stamps, name)).mtimeMs]),
  };
}
