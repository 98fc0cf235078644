import { freePort } from "../../launcher/src/ports.ts";
import { scratchFolder } from "./launch.ts";
import { loopbackServer } from "./loopback-server.ts";
import { findProgram } from "./programs.ts";

/** A real Redis that keeps nothing on disk, so that after `stop` it comes back empty. */
export async function startRedis() {
  const port = await freePort();
  const password = "test-redis-password";
  const settings = { bind: "127.0.0.1", port, requirepass: password, save: "", appendonly: "no" };
  const args = Object.entries(settings).flatMap(([name, value]) => [`--${name}`, String(value)]);
  const server = await loopbackServer(
    await findProgram("redis-server"),
    args,
    port,
    scratchFolder(),
  );
  return { ...server, env: { REDIS_URL: `redis://:${password}@127.0.0.1:${port}` } };
}
