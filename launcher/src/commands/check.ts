import { basename, dirname } from "node:path";
import { attempt } from "../../bootstrap/child.mjs";
import { Refusal, say } from "../../bootstrap/report.mjs";
import { build } from "../build/parts.ts";
import { sourceFiles } from "../fingerprint.ts";

/** TypeScript 7 checks in a quarter of the time. Medusa and ESLint load TypeScript 5 as a library. */
const TSC = "typescript-native/bin/tsc";

interface Check {
  kind: string;
  title: string;
  /** A script in node_modules, and its arguments. */
  command: [string, ...string[]];
}

function allChecks(): Check[] {
  const projects = sourceFiles(
    "tsconfig.json",
    "domain",
    "demo",
    "backend",
    "storefront",
    "launcher",
    "examples",
  )
    .filter((file) => basename(file) === "tsconfig.json")
    .map((file) => dirname(file));
  return [
    { kind: "format", title: "formatting", command: [".bin/prettier", "--check", "."] },
    ...projects.map((project): Check => ({
      kind: "types",
      title: `types in ${project === "." ? "medusa-config.ts" : project}`,
      command: [TSC, "--project", project, "--noEmit", "--incremental", "false"],
    })),
    {
      kind: "lint",
      title: "lint and import directions",
      command: [".bin/eslint", "--max-warnings=0", "."],
    },
    { kind: "lint", title: "lint with types", command: [".bin/oxlint", "--deny-warnings"] },
  ];
}

/** Runs every check even after one has failed, so that one run shows all there is to fix. */
export async function check(kinds: string[]): Promise<void> {
  const checks = allChecks();
  const unknown = kinds.find((kind) => !checks.some((known) => known.kind === kind));
  if (unknown) throw new Refusal(`There is no check "${unknown}". Use format, types or lint.`);

  // Types come from the built declarations of the first two, and the storefront's route tree.
  await build(["domain", "demo", "storefront"]);
  const failed: string[] = [];
  for (const { kind, title, command } of checks) {
    if (kinds.length > 0 && !kinds.includes(kind)) continue;
    say(`Checking ${title}…`);
    const [tool, ...args] = command;
    const { ok } = await attempt(process.execPath, [`node_modules/${tool}`, ...args], {
      stdio: ["ignore", "inherit", "inherit"],
    });
    if (!ok) failed.push(title);
  }
  if (failed.length > 0) throw new Refusal(`Failed: ${failed.join("; ")}.`);
  say("All checks passed.");
}
