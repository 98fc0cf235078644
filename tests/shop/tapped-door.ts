import { spawn } from "node:child_process";
import { once } from "node:events";
import http from "node:http";
import type { AddressInfo } from "node:net";
import { pipeline } from "node:stream";
import { fileURLToPath } from "node:url";
import type { Shop } from "./start-shop.ts";

const FRONT_DOOR = fileURLToPath(new URL("../../storefront/server/main.ts", import.meta.url));

interface Call {
  path: string;
  headers: http.IncomingHttpHeaders;
  closed: boolean;
}

async function listen(server: http.Server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  return (server.address() as AddressInfo).port;
}

/**
 * A second front door to a running shop, with a tap on the wire behind it. The tap answers nothing
 * itself: it notes each call, and can hold one up or cut it off.
 */
export async function tappedDoor(shop: Shop, env: Record<string, string> = {}) {
  const seen: Call[] = [];
  const wire: { cut?: RegExp; hold?: Promise<void> } = {};
  const tap = http.createServer(async (request, response) => {
    const { url: path = "", method, headers } = request;
    const call = { path: path.split("?")[0]!, headers, closed: false };
    seen.push(call);
    response.on("close", () => (call.closed = true));
    if (wire.cut?.test(path)) return response.destroy();
    await wire.hold;
    const onward = http.request(shop.url, { path, method, headers }, (answer) => {
      pipeline(answer, response.writeHead(answer.statusCode!, answer.headers), () => {});
    });
    request.pipe(onward.on("error", () => response.destroy()));
  });
  const tapPort = await listen(tap);
  const spare = http.createServer();
  const port = await listen(spare);
  await once(spare.close(), "close");

  const child = spawn(process.execPath, [FRONT_DOOR], {
    env: { PORT: String(port), BACKEND_URL: `http://127.0.0.1:${tapPort}`, ...env },
    stdio: ["ignore", "pipe", "pipe", "ipc"],
  });
  let log = "";
  for (const output of [child.stdout!, child.stderr!]) output.on("data", (text) => (log += text));
  const exited = once(child, "exit");
  await Promise.race([once(child, "message"), exited]);
  if (child.exitCode !== null) throw new Error(log);

  return {
    url: `http://127.0.0.1:${port}`,
    seen,
    callsTo: (path: string) => seen.filter((call) => call.path === path),
    wire,
    child,
    exited,
    log: () => log,
    async [Symbol.asyncDispose]() {
      child.kill("SIGKILL");
      tap.close().closeAllConnections();
      await exited;
    },
  };
}
