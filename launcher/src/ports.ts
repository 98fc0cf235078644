import { randomInt } from "node:crypto";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { codeOf, Refusal } from "../bootstrap/report.mjs";

export const LOOPBACK = "127.0.0.1";

/** Resolves to the error code that listening there gives, or null if it works. */
function tryListening(port: number, host: string): Promise<string | null> {
  return new Promise((resolve) => {
    const server = createServer((socket) => socket.destroy());
    server.once("error", (error) => resolve(codeOf(error) ?? error.message));
    server.listen(port, host, () => server.close(() => resolve(null)));
  });
}

/**
 * Picks from below the range that the system hands to outgoing connections, so that the port is
 * still free when its server has finished loading, or comes back after a crash.
 */
export async function freePort(): Promise<number> {
  for (;;) {
    const port = randomInt(15_000, 32_000);
    const fault = await tryListening(port, LOOPBACK);
    if (!fault) return port;
    if (fault !== "EADDRINUSE") throw new Refusal(`Nothing can listen on ${LOOPBACK}: ${fault}.`);
  }
}

export async function requireFreePort(port: number, host: string, patienceMs = 0): Promise<void> {
  const deadline = Date.now() + patienceMs;
  let fault = await tryListening(port, host);
  while (fault === "EADDRINUSE" && Date.now() < deadline) {
    await sleep(200);
    fault = await tryListening(port, host);
  }
  if (fault === "EADDRINUSE") {
    throw new Refusal(`Port ${port} is in use. Stop the program that has it, or set another PORT.`);
  }
  if (fault === "EACCES") {
    throw new Refusal(`This user may not listen on port ${port}. Set a PORT above 1023.`);
  }
  if (fault) throw new Refusal(`HOST ${host} is not an address of this machine (${fault}).`);
}
