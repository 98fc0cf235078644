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
  "reset-password": {
    summary: "Give the dashboard's user, or the one whose e-mail address follows, a new password",
    run: async ([email]) => (await import("./commands/reset-password.ts")).resetPassword(email),
  },
  test: {
    summary: "Run the unit, API and browser tests, or those whose paths match the words given",
    run: async (args) => (await import("./commands/test.ts")).test(args),
  },
  "test-faults": {
    summary: "Run the long fault tests, or those whose paths match the words given",
    run: async (args) => (await import("./commands/long-runs.ts")).testFaults(args),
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
      say(`  ${word.padEnd(16)}${summary}`);
    return;
  }
  const command = Object.hasOwn(commands, name) ? commands[name] : undefined;
  if (!command) {
    throw new Refusal(`There is no command "${name}". Use ${Object.keys(commands).join(", ")}.`);
  }
  await command.run(args);
}
