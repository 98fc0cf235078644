import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { TOOLS_DIR } from "../../launcher/bootstrap/paths.mjs";
import { findOnPath, obtainTool } from "../../launcher/bootstrap/tool.mjs";
import { freePort } from "../../launcher/src/ports.ts";
import { scratchFolder } from "./launch.ts";
import { loopbackServer } from "./loopback-server.ts";

function findRedis(): Promise<string> {
  return obtainTool({
    title: "Redis 7 or later",
    installed: findOnPath("redis-server"),
    suits(program) {
      const { stdout } = spawnSync(program, ["--version"], { encoding: "utf8" });
      return Number(/ v=(\d+)/.exec(stdout)?.[1]) >= 7;
    },
    home: join(TOOLS_DIR, "redis"),
    conda: { spec: "redis-server", program: "bin/redis-server" },
    npm: null,
    advice: "Install it (on Debian or Ubuntu, apt install redis-server), or install micromamba.",
  });
}

/** A real Redis that keeps nothing on disk, so that after `stop` it comes back empty. */
export async function startRedis() {
  const port = await freePort();
  const password = "test-redis-password";
  const settings = { bind: "127.0.0.1", port, requirepass: password, save: "", appendonly: "no" };
  const args = Object.entries(settings).flatMap(([name, value]) => [`--${name}`, String(value)]);
  const server = await loopbackServer(await findRedis(), args, port, scratchFolder());
  return { ...server, env: { REDIS_URL: `redis://:${password}@127.0.0.1:${port}` } };
}
