import { existsSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { freePort } from "../../launcher/src/ports.ts";
import { sharedShop } from "../shop/index.ts";
import { scratchFolder } from "../shop/launch.ts";
import { startRedis } from "../shop/redis.ts";
import { startS3 } from "../shop/s3.ts";
import { MAIL_PASSWORD, startMailServer } from "../stand-ins/mail-server.ts";
import { command } from "./commands.ts";

const shop = await sharedShop();
const [mail, redis, s3] = await Promise.all([startMailServer(), startRedis(), startS3()]);
afterAll(() => Promise.all([mail.stop(), redis.stop(), s3.stop()]));

test("with everything in order, it only warns of the demo and of backups on the same disk", async () => {
  const env = {
    DATA_DIR: shop.dataDir,
    PUBLIC_URL: shop.url,
    ...mail.env,
    ...redis.env,
    ...s3.env,
  };

  const { code, output } = await command(["doctor"], env);

  expect(code, output).toBe(0);
  expect(output).toMatch(/^ok +Database +PostgreSQL \d+ answers\./m);
  expect(output).toMatch(/^ok +Storage +Files can be written to the bucket shop/m);
  expect(output).toMatch(/^ok +Redis +It answers/m);
  expect(output).toMatch(/^ok +E-mail +127.0.0.1 answers/m);
  expect(output).toMatch(/^ok +Address .* leads to this shop/m);
  expect(output).toMatch(/^warning +Backups +They are on the same disk/m);
  expect(mail.received).toEqual([]);
});

test("one run names every fault and its setting, shows no secret, and makes no shop", async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, ".env"), "SMPT_FROM=shop@example.org\n", { mode: 0o644 });
  const port = await freePort();
  const stranger = createServer((_, response) => response.end("Welcome")).listen(port, "127.0.0.1");
  mail.refusesLogin = true;
  onTestFinished(() => {
    mail.refusesLogin = false;
    stranger.close();
  });
  const wrong = (url: string) => Object.assign(new URL(url), { password: "hunter22" }).href;

  const { code, output } = await command(
    ["doctor"],
    {
      ...mail.env,
      ...s3.env,
      SHOP_MODE: "live",
      PUBLIC_URL: `http://127.0.0.1:${port}`,
      DATABASE_URL: wrong(shop.databaseUrl),
      REDIS_URL: wrong(redis.env.REDIS_URL),
      S3_SECRET_ACCESS_KEY: "hunter22",
      BACKUP_DIR: ".env/backups",
    },
    folder,
  );

  expect(code).toBe(1);
  for (const line of [
    /^warning +Settings +SMPT_FROM in .env is not a setting/m,
    /^warning +Settings .*chmod 600/m,
    /^problem +Database .*DATABASE_URL.*password/m,
    /^problem +Storage +Check the S3_ settings/m,
    /^problem +Redis +Check REDIS_URL.*WRONGPASS/m,
    /^problem +E-mail .*refused the login.*SMTP_URL/m,
    /^problem +Address .*something other than this shop/m,
    /^problem +Address .*HTTPS/m,
    /^problem +Backups +Set BACKUP_DIR/m,
  ]) {
    expect(output).toMatch(line);
  }
  expect(output).not.toContain("hunter22");
  expect(output).not.toContain(MAIL_PASSWORD);
  expect(existsSync(join(folder, "data"))).toBe(false);
});

test("health says whether the shop on a data folder answers", async () => {
  expect((await command(["health"], { DATA_DIR: shop.dataDir })).code).toBe(0);
  expect((await command(["health"], {})).code).toBe(1);
});
