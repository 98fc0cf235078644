import { basename, dirname, join } from "node:path";
import { attempt } from "../../bootstrap/child.mjs";
import { BUILD_DIR } from "../../bootstrap/paths.mjs";
import { Refusal, say } from "../../bootstrap/report.mjs";
import { build } from "../build/parts.ts";
import { sourceFiles } from "../fingerprint.ts";

/** The type checker makes so many short-lived objects that V8's default is forever collecting. */
const YOUNG_HEAP = "--max-semi-space-size=128";

interface Check {
  kind: string;
  title: string;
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
    { kind: "format", title: "formatting", command: ["prettier", "--check", "."] },
    ...projects.map((project): Check => {
      const cache = join(BUILD_DIR, "types", project, "tsconfig.tsbuildinfo");
      return {
        kind: "types",
        title: `types in ${project === "." ? "medusa-config.ts" : project}`,
        command: ["tsc", "-p", project, "--noEmit", "--incremental", "--tsBuildInfoFile", cache],
      };
    }),
    {
      kind: "lint",
      title: "lint and import directions",
      command: ["eslint", "--max-warnings=0", "."],
    },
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
    const { ok } = await attempt(
      process.execPath,
      [YOUNG_HEAP, `node_modules/.bin/${tool}`, ...args],
      {
        stdio: ["ignore", "inherit", "inherit"],
      },
    );
    if (!ok) failed.push(title);
  }
  if (failed.length > 0) throw new Refusal(`Failed: ${failed.join("; ")}.`);
  say("All checks passed.");
}
