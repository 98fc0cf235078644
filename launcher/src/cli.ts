import { parseArgs } from "node:util";
import { messageOf, Refusal, say } from "../bootstrap/report.mjs";

interface Command {
  summary: string;
  /** Each command is loaded when it is run, so that a running shop holds only its own code. */
  run(args: string[]): Promise<void>;
}

/** Reads on/off flags such as `--skip-dashboard`, and refuses anything else. */
function readFlags(args: string[], ...names: string[]): Set<string> {
  const options = Object.fromEntries(names.map((name) => [name, { type: "boolean" as const }]));
  try {
    return new Set(Object.keys(parseArgs({ args, options }).values));
  } catch (error) {
    throw new Refusal(`${messageOf(error)}. Settings go in the environment or in .env.`);
  }
}

/** Reads the one path that a command takes. */
function readPath(args: string[], usage: string): string {
  const [path, ...others] = args;
  if (!path || path.startsWith("-") || others.length > 0) {
    throw new Refusal(`Usage: lbl-shop ${usage}`);
  }
  return path;
}

const commands: Record<string, Command> = {
  start: {
    summary: "Run the shop; --skip-dashboard leaves the dashboard as it was last built",
    async run(args) {
      const skipDashboard = readFlags(args, "skip-dashboard").has("skip-dashboard");
      await (await import("./commands/start.ts")).start({ dev: false, skipDashboard });
    },
  },
  dev: {
    summary: "Run the shop and reload it when its code changes",
    async run(args) {
      const skipDashboard = readFlags(args, "skip-dashboard").has("skip-dashboard");
      await (await import("./commands/start.ts")).start({ dev: true, skipDashboard });
    },
  },
  build: {
    summary: "Build what has changed: everything, or the parts named",
    run: async (args) => (await import("./commands/build.ts")).buildParts(args),
  },
  migrate: {
    summary: "Bring the database up to date without starting the shop",
    async run(args) {
      readFlags(args);
      await (await import("./commands/migrate.ts")).migrateOnly();
    },
  },
  doctor: {
    summary: "Check the settings and all that the shop depends on, and say what to fix",
    async run(args) {
      readFlags(args);
      await (await import("./commands/doctor.ts")).doctor();
    },
  },
  health: {
    summary: "Exit with status 0 if the running shop or worker answers",
    run: async () => (await import("./commands/health.ts")).health(),
  },
  backup: {
    summary:
      "Back up to BACKUP_DIR and off-site, or to the path that follows; --check tries it out",
    async run(args) {
      const { backup, backupTo } = await import("./commands/backup.ts");
      const flag = args.join(" ");
      if (flag === "--nightly") return backup("nightly");
      if (flag === "--check") return backup("checked");
      return flag ? backupTo(readPath(args, "backup [path | --check]")) : backup("manual");
    },
  },
  restore: {
    summary: "Make a shop in an empty DATA_DIR out of a backup file, or --off-site; --list those",
    async run(args) {
      const usage = "restore <backup file> | --off-site [name] | --list";
      const { listOffSite, restoreFile, restoreOffSite } = await import("./commands/restore.ts");
      const [first, ...rest] = args;
      if (args.join(" ") === "--list") return listOffSite();
      if (first !== "--off-site") return restoreFile(readPath(args, usage));
      return restoreOffSite(rest.length > 0 ? readPath(rest, usage) : undefined);
    },
  },
  "carry-over": {
    summary: "Copy your own settings and products from a demo's data folder into a new live shop",
    run: async (args) =>
      (await import("./commands/carry-over.ts")).carryOver(
        readPath(args, "carry-over <the demo's data folder>"),
      ),
  },
  import: {
    summary: "Bring in the old site's tables from the folder that follows; --dry-run only reports",
    async run(args) {
      const rest = args.filter((word) => word !== "--dry-run");
      const folder = readPath(rest, "import <folder> [--dry-run]");
      await (await import("./commands/import.ts")).importFolder(folder, rest.length < args.length);
    },
  },
  "reset-password": {
    summary: "Give the dashboard's user, or the one whose e-mail address follows, a new password",
    run: async ([email]) => (await import("./commands/reset-password.ts")).resetPassword(email),
  },
  test: {
    summary: "Run the unit, API and browser tests, or those whose paths match the words given",
    run: async (args) => (await import("./commands/test.ts")).test("everyday", args),
  },
  "test-operations": {
    summary: "Run the tests of the launcher, backups, released data and the database's indexes",
    run: async (args) => (await import("./commands/test.ts")).test("operations", args),
  },
  "test-slow": {
    summary: "Run the tests that have shops of their own or make hundreds of requests",
    run: async (args) => (await import("./commands/test.ts")).test("slow", args),
  },
  "test-faults": {
    summary: "Run the long fault tests, or those whose paths match the words given",
    run: async (args) => (await import("./commands/long-runs.ts")).testFaults(args),
  },
  "test-deployment": {
    summary: "Take an order in each way of deploying, or the one named: pack, git, compose",
    run: async (args) => (await import("./commands/long-runs.ts")).testDeployment(args),
  },
  bench: {
    summary: "Run the benchmarks",
    run: async (args) => (await import("./commands/long-runs.ts")).bench(args),
  },
  check: {
    summary: "Check formatting, lint and types, or only those named: format, lint, types",
    run: async (args) => (await import("./commands/check.ts")).check(args),
  },
};

export async function runCommand([name = "help", ...args]: string[]): Promise<void> {
  if (["help", "--help", "-h"].includes(name)) {
    say("Usage: lbl-shop <command>\n");
    for (const [word, { summary }] of Object.entries(commands))
      say(`  ${word.padEnd(17)}${summary}`);
    return;
  }
  const command = Object.hasOwn(commands, name) ? commands[name] : undefined;
  if (!command) {
    throw new Refusal(`There is no command "${name}". Use ${Object.keys(commands).join(", ")}.`);
  }
  await command.run(args);
}
