import { once } from "node:events";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { freePort } from "../../launcher/src/ports.ts";
import { launch, scratchFolder, type Env } from "../shop/launch.ts";

/** Starts the launcher, expects it to give up before any slow step, and returns its one line. */
async function refusal(env: Env, folder = scratchFolder(), args = ["start"]) {
  const { exited, logs } = launch(args, folder, { PORT: String(await freePort()), ...env });
  expect(await exited, logs()).toBe(1);
  expect(existsSync(join(folder, "data/postgres"))).toBe(false);
  const lines = logs().trim().split("\n");
  expect(lines).toHaveLength(1);
  return lines[0];
}

test.each([
  [{ PORT: "eighty" }, "PORT must be a whole number"],
  [{ SHOP_MODE: "production" }, "SHOP_MODE must be demo or live"],
  [{ SHOP_MODE: "live", RATE_LIMITS: "off" }, "RATE_LIMITS can be off in demo mode only"],
  [{ DATA_DIR: "shop.log" }, "DATA_DIR must be a folder"],
])("the setting %o is refused by name", async (env, reason) => {
  expect(await refusal(env)).toContain(reason);
});

test("a taken port is refused", async () => {
  const port = await freePort();
  const other = createServer().listen(port, "127.0.0.1");
  onTestFinished(() => void other.close());
  await once(other, "listening");

  expect(await refusal({ PORT: String(port) })).toContain(`Port ${port} is in use`);
});

test("a DATABASE_URL that does not answer is refused without showing its password", async () => {
  const database = createServer((socket) => socket.destroy()).listen(await freePort(), "127.0.0.1");
  onTestFinished(() => void database.close());
  await once(database, "listening");
  const { port } = database.address() as { port: number };

  const line = await refusal({ DATABASE_URL: `postgres://shop:hunter22@127.0.0.1:${port}/shop` });

  expect(line).toContain("The database of DATABASE_URL cannot be used");
  expect(line).not.toContain("hunter22");
});

test(".env is read, and the environment comes first", async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, ".env"), '\uFEFFSHOP_MODE="neither"\r\nPORT=bad\r\n');

  expect(await refusal({}, folder)).toBe("SHOP_MODE must be demo or live.");
});

test("a damaged secrets file is reported, and not replaced", async () => {
  const folder = scratchFolder();
  mkdirSync(join(folder, "data"));
  writeFileSync(join(folder, "data/secrets.json"), "{");

  expect(await refusal({}, folder)).toContain("secrets.json is damaged");
});

test("an unknown command or flag is refused", async () => {
  expect(await refusal({}, scratchFolder(), ["strat"])).toContain('There is no command "strat"');
  expect(await refusal({}, scratchFolder(), ["start", "--port=1"])).toContain("--port");
});
