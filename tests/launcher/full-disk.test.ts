import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, statfsSync, truncateSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { aDevice } from "../builders/alerts.ts";
import {
  aCheckout,
  aProduct,
  connect,
  ok,
  place,
  placeOrder,
  runJob,
  singles,
} from "../builders/index.ts";
import { uploadPicture } from "../builders/pictures.ts";
import { upload } from "../builders/quotes.ts";
import { binaryStl } from "../models/files.ts";
import { cube } from "../models/shapes.ts";
import { startShop } from "../shop/index.ts";
import { scratchFolder } from "../shop/launch.ts";
import { startPushService } from "../stand-ins/push-service.ts";
import { command } from "./commands.ts";

test("as the disk fills, the owner is warned, then files are refused, then orders; and room mends it", async ({
  skip,
}) => {
  const disk = scratchFolder();
  const mounted = spawnSync("mount", ["-t", "tmpfs", "-o", "size=3g,mode=755", "none", disk]);
  skip(mounted.status !== 0, "Only root can mount the small disk that this test fills.");
  onTestFinished(() => void execFileSync("umount", ["--lazy", disk]));
  const push = await startPushService();
  onTestFinished(push.stop);
  const shop = await startShop({ env: { ...push.env, DATA_DIR: join(disk, "data") } });
  onTestFinished(async () => void (await shop.stop()));
  const api = await connect(shop);
  function leave(megabytes: number) {
    const { blocks, bavail, bsize } = statfsSync(disk);
    const size = (blocks - bavail) * bsize + megabytes * 1e6;
    execFileSync("mount", ["-o", `remount,size=${size}`, disk]);
  }
  const warning = async () => (await ok(api.admin.get("/admin/shop/today"))).today.disk_trouble;
  const health = async () => (await fetch(`${shop.url}/health`)).status;
  const files = async () => [
    (await upload(api, "cube.stl", binaryStl(cube(20)))).status,
    (await uploadPicture(api)).status,
  ];
  const checkout = await aCheckout(api, [singles(await aProduct(api))]);

  const phone = await aDevice(api, { kinds: ["trouble"] });
  expect(await warning()).toBeNull();

  leave(600);
  expect(await warning()).toMatch(/has \d+ MB free. Uploads and backups are refused when/);
  expect(await files()).toEqual([200, 200]);
  await runJob(api, "watch-trouble");
  await expect.poll(phone.notices).toMatchObject([{ body: "The shop is running out of space." }]);

  leave(150);
  expect(await files()).toEqual([503, 503]);
  const { output } = await command(["backup"], { DATA_DIR: join(disk, "data") });
  expect(output).toContain("is kept for the database");
  await placeOrder(api);
  expect(await health()).toBe(200);

  leave(20);
  expect(await place(api, checkout)).toMatchObject({
    status: 503,
    body: { code: "busy", message: expect.stringContaining("out of storage space") },
  });
  expect(await health()).toBe(503);
  expect(await warning()).toContain("It takes no orders");

  leave(600);
  expect(await health()).toBe(200);
  expect((await place(api, checkout)).body.order.reference).toBe(checkout.reference);

  // As a database on another machine answers when its own disk is full.
  await api.sql(`create function full_disk() returns trigger language plpgsql as
    $$ begin raise 'could not extend file' using errcode = 'disk_full'; end $$;
    create trigger full_disk before insert on cart execute function full_disk()`);
  await expect(placeOrder(api)).rejects.toThrow(/503.*out of storage space/);
  expect(await health()).toBe(503);

  // An update waits for its backup, which is refused only if it really does not fit.
  await api.sql("update launcher_fingerprint set value = 'older' where name = 'schema'");
  await shop.stop();
  const uploads = join(disk, "data/uploads/private");
  mkdirSync(uploads, { recursive: true });
  for (const file of ["a.stl", "b.stl", "c.stl"].map((name) => join(uploads, name))) {
    writeFileSync(file, "");
    truncateSync(file, 40e6);
    utimesSync(file, 0, 0);
  }
  const migrate = () => command(["migrate"], { DATA_DIR: join(disk, "data") });
  leave(150);
  expect(await migrate()).toEqual({
    code: 1,
    output: expect.stringMatching(/too full.*Make room on it.*left as it is/),
  });
  leave(300);
  expect(await migrate()).toEqual({ code: 0, output: expect.stringContaining("Backed up to") });
});
