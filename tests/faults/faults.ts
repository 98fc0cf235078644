import { readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { expect } from "vitest";
import { type Api, client } from "../builders/index.ts";
import { uploadPicture } from "../builders/pictures.ts";
import { upload } from "../builders/quotes.ts";
import { binaryStl } from "../models/files.ts";
import { cube } from "../models/shapes.ts";
import type { Shop } from "../shop/index.ts";

export const SEED = Number(process.env.FAULT_SEED ?? 1);

/** Delays in ms, spread over several orders' worth of work. */
export function seededMoments(count: number): Promise<number[]> {
  return fc.sample(fc.noBias(fc.integer({ min: 0, max: 1000 })), { seed: SEED, numRuns: count });
}

/** SIGINT stops the shop's own PostgreSQL cleanly and SIGQUIT as in a crash. The launcher restarts it. */
export function signalDatabase({ dataDir }: Shop, signal: "SIGINT" | "SIGQUIT") {
  process.kill(parseInt(readFileSync(join(dataDir, "postgres/postmaster.pid"), "utf8")), signal);
}

/** While `outage` has storage down, files are refused in words. Afterwards all is as it was. */
export async function expectStorageOutage(
  api: Api,
  outage: (meanwhile: () => Promise<void>) => Promise<void>,
) {
  const show = ({ picture }) => client(api.shop).get(new URL(picture.url).pathname);
  const before = await uploadPicture(api);
  await outage(async () => {
    const message = "The shop's file storage is not working right now. Please try again later.";
    expect(await uploadPicture(api)).toMatchObject({ status: 503, message });
    const model = await upload(api, "lost.stl", binaryStl(cube(10)));
    expect(model).toMatchObject({ status: 503, body: { message } });
    expect(await api.sql("select from quote_upload where name = 'lost.stl'")).toEqual([]);
    expect((await show(before)).status).toBe(503);
  });
  for (const picture of [before, await uploadPicture(api)]) {
    expect((await show(picture)).status).toBe(200);
  }
}

/** A file in the place of the uploads folder fails every write, also for root, whom no mode stops. */
export function failFileWrites(api: Api, work: () => Promise<unknown>) {
  const uploads = join(api.shop.dataDir, "uploads");
  return expectStorageOutage(api, async (meanwhile) => {
    renameSync(uploads, `${uploads}.away`);
    writeFileSync(uploads, "");
    await Promise.all([meanwhile(), work()]);
    rmSync(uploads);
    renameSync(`${uploads}.away`, uploads);
  });
}
