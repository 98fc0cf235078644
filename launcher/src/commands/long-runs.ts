import { attempt } from "../../bootstrap/child.mjs";

/** These live with the tests. The launcher's part is a suitable Node and the packages. */
async function runScript(args: string[]): Promise<void> {
  const { ok } = await attempt(process.execPath, args, { stdio: ["ignore", "inherit", "inherit"] });
  if (!ok) process.exitCode = 1;
}

export function bench(args: string[]): Promise<void> {
  return runScript(["tests/bench/run.ts", ...args]);
}

export function testFaults(filters: string[]): Promise<void> {
  const config = "--config=tests/faults/long/vitest.config.mts";
  return runScript(["node_modules/.bin/vitest", "run", config, ...filters]);
}

export function testDeployment(ways: string[]): Promise<void> {
  return runScript(["tests/deployment/run.ts", ...ways]);
}
