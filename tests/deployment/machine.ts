// What Docker would give the services of docker-compose.yml: their settings, addresses and volumes.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import { join, relative } from "node:path";
import { ROOT } from "../../launcher/bootstrap/paths.mjs";
import type { Env } from "../shop/launch.ts";
import { findProgram } from "../shop/programs.ts";

/** None is 127.0.0.1, which programs treat more kindly than another machine's address. */
export const HOSTS = {
  postgres: "127.0.0.2",
  redis: "127.0.0.3",
  shop: "127.0.0.4",
  worker: "127.0.0.5",
  caddy: "127.0.0.6",
};

/** Puts addresses in place of the services' names. The ports stay. */
export function withAddresses(text: string): string {
  const names = new RegExp(`(?<=[@/ ])(?:${Object.keys(HOSTS).join("|")})(?=:\\d+\\b[^@]*$)`, "gm");
  return text.replace(names, (name) => HOSTS[name]);
}

/** The services as Compose itself understands them, which also validates the file. */
export async function readServices(folder: string, settings: Env) {
  const lines = Object.entries(settings).map(([name, value]) => `${name}='${value}'\n`);
  const example = fs.readFileSync(join(ROOT, ".env.example"), "utf8");
  fs.writeFileSync(join(folder, ".env"), example + lines.join(""));
  fs.copyFileSync(join(ROOT, "docker-compose.yml"), join(folder, "docker-compose.yml"));
  const config = execFileSync(await findProgram("docker-compose"), ["config", "--format=json"], {
    cwd: folder,
    env: { PATH: process.env.PATH, HOME: process.env.HOME },
    encoding: "utf8",
  });
  const { services } = JSON.parse(config);
  for (const volume of Object.values<any>(services).flatMap(({ volumes }) => volumes)) {
    if (volume.type === "bind") {
      fs.cpSync(join(ROOT, relative(folder, volume.source)), volume.source, { recursive: true });
    } else {
      volume.source = join(folder, "volumes", volume.source);
      fs.mkdirSync(volume.source, { recursive: true });
    }
  }
  return services;
}

/** Where a path inside a service's container is. It must be on a volume, or an update loses it. */
export function onVolume(service: any, path: string): string {
  const volume = service.volumes.find(({ target }) => `${path}/`.startsWith(`${target}/`));
  assert.ok(volume, `${path} is on no volume.`);
  return join(volume.source, relative(volume.target, path));
}
