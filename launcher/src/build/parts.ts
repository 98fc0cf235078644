import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { run } from "../../bootstrap/child.mjs";
import { BUILD_DIR, MEDUSA_DIR, ROOT } from "../../bootstrap/paths.mjs";
import { say } from "../../bootstrap/report.mjs";
import { makeIfChanged } from "../../bootstrap/stamp.mjs";
import { fingerprint, sourceFiles, withImports } from "../fingerprint.ts";
import { medusaEnvironment } from "../medusa-environment.ts";

/** In the order of building: each may need those before it. */
export const PART_NAMES = ["domain", "demo", "backend", "storefront", "dashboard"] as const;
export type PartName = (typeof PART_NAMES)[number];

interface Part {
  inputs(): string[];
  output: string;
  program: string;
  args: string[];
  prepare?(): void;
}

const DASHBOARD_PAGE = join(MEDUSA_DIR, "public/admin/index.html");

/** Types are not checked in a build; `npm run check` does that. */
function library(name: string): Part {
  const dist = join(ROOT, name, "dist");
  return {
    inputs: () => withImports(sourceFiles(`${name}/src`, `${name}/tsconfig.json`)),
    output: dist,
    program: process.execPath,
    args: ["node_modules/typescript/bin/tsc", "--project", name, "--noCheck"],
    // tsc leaves the output of a deleted file behind, where it could still be imported.
    prepare() {
      if (!existsSync(dist)) return;
      const isStale = readdirSync(dist, { recursive: true, encoding: "utf8" })
        .filter((file) => file.endsWith(".js"))
        .some((file) => !existsSync(join(ROOT, name, "src", file.replace(/\.js$/, ".ts"))));
      if (isStale) rmSync(dist, { recursive: true });
    },
  };
}

/** Compilers run in a process of their own, so that the launcher does not keep their memory. */
const script = (file: string): Pick<Part, "program" | "args"> => ({
  program: process.execPath,
  args: [join(import.meta.dirname, file)],
});

const outside = (folder: string, files: string[]): string[] =>
  files.filter((file) => !file.startsWith(folder));

const parts: Record<PartName, Part> = {
  domain: library("domain"),
  demo: library("demo"),
  backend: {
    inputs: () => [
      ...outside("backend/src/admin/", sourceFiles("backend/src")),
      ...sourceFiles("medusa-config.ts", "launcher/src/build/compile-backend.ts"),
    ],
    output: join(MEDUSA_DIR, "medusa-config.js"),
    ...script("compile-backend.ts"),
  },
  storefront: {
    // The front door in server/ runs from its source.
    inputs: () => withImports(outside("storefront/server/", sourceFiles("storefront"))),
    output: join(ROOT, "storefront/dist"),
    program: "npm",
    args: ["run", "build", "--workspace", "storefront"],
  },
  dashboard: {
    inputs: () => [
      ...withImports(sourceFiles("backend/src/admin")),
      ...sourceFiles("medusa-config.ts", "launcher/src/build/bundle-dashboard.ts"),
      ...sourceFiles("launcher/src/build/patch-dashboard.ts"),
    ],
    output: join(dirname(DASHBOARD_PAGE), "assets"),
    ...script("bundle-dashboard.ts"),
  },
};

/** A build must not depend on one shop's settings, as shops with different ones share it. */
function buildEnvironment(): NodeJS.ProcessEnv {
  const { PATH, HOME, TMPDIR, NODE_OPTIONS } = process.env;
  const variables = { PATH, HOME, TMPDIR, NODE_OPTIONS, DATA_DIR: join(BUILD_DIR, "no-data") };
  const unused = "unused-in-a-build-which-signs-nothing";
  return medusaEnvironment(variables, `postgres://127.0.0.1/${unused}`, {
    jwt: unused,
    cookie: unused,
  });
}

/** Builds those of the parts whose inputs have changed. */
export async function build(wanted: readonly PartName[]): Promise<void> {
  for (const name of PART_NAMES.filter((known) => wanted.includes(known))) {
    const part = parts[name];
    await makeIfChanged({
      name,
      output: part.output,
      fingerprint: () => fingerprint([...part.inputs(), "package-lock.json", "tsconfig.base.json"]),
      async make() {
        say(`Building the ${name}…`);
        part.prepare?.();
        await run(`Building the ${name}`, part.program, part.args, { env: buildEnvironment() });
      },
    });
  }
}

/** Medusa will not start without a dashboard page, even where nobody is going to open it. */
export function standInForDashboard(): void {
  if (existsSync(DASHBOARD_PAGE)) return;
  mkdirSync(dirname(DASHBOARD_PAGE), { recursive: true });
  const text = "The dashboard is not built. Start the shop without --skip-dashboard.";
  writeFileSync(DASHBOARD_PAGE, `<!doctype html><title>Dashboard</title><p>${text}</p>\n`);
}
