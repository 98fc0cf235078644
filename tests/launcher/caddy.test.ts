import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, test } from "vitest";
import { parseEnvironment } from "../../domain/src/platform/environment.ts";
import { ROOT } from "../../launcher/bootstrap/paths.mjs";
import { scratchFolder } from "../shop/launch.ts";

// The real Caddy runs in `npm run test:deployment`. This one says which address it was given.
const folder = scratchFolder();
writeFileSync(join(folder, "caddy"), '#!/bin/sh\nprintf %s "$PUBLIC_URL"\n', { mode: 0o755 });

test.each([
  "https://shop.example.co.za",
  "https://shop.example.co.za/",
  " HTTPS://Shop.Example.co.za// \r",
  "https://shop.example.co.za/?utm_source=chat",
  "https://shop.example.co.za#top",
])("Caddy and the shop take PUBLIC_URL=%j for the same address", (PUBLIC_URL) => {
  const env = { PUBLIC_URL, PATH: folder + delimiter + process.env.PATH };

  const forCaddy = execFileSync("sh", [join(ROOT, "caddy/start.sh")], { env, encoding: "utf8" });

  expect(forCaddy).toBe("https://shop.example.co.za");
  expect(parseEnvironment({ PUBLIC_URL }).PUBLIC_URL).toBe(forCaddy);
});
