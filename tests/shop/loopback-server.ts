import type { ChildProcess } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync, readFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { endChild, isRunning, spawnTied } from "../../launcher/bootstrap/child.mjs";

function answers(port: number, host: string): Promise<boolean> {
  const socket = connect(port, host);
  return once(socket, "connect")
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}

/** Runs a server in `home`, with none of the developer's settings. It can go and come back. */
export async function loopbackServer(
  program: string,
  args: string[],
  port: number,
  home: string,
  { host = "127.0.0.1", env = {} } = {},
) {
  const logFile = join(home, "server.log");
  let child: ChildProcess;
  async function start() {
    const log = openSync(logFile, "a");
    const options = { cwd: home, env: { HOME: home, ...env } };
    child = spawnTied(program, args, { ...options, stdio: ["ignore", log, log] }, "SIGKILL");
    closeSync(log);
    while (!(await answers(port, host))) {
      if (!isRunning(child)) throw new Error(`${program} ended:\n${readFileSync(logFile, "utf8")}`);
      await sleep(20);
    }
  }
  await start();
  return {
    start,
    stop: () => endChild(child, "SIGKILL"),
    signal: (signal: NodeJS.Signals) => child.kill(signal),
  };
}
