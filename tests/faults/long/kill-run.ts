import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished } from "vitest";
import { connect } from "../../builders/index.ts";
import { startShop } from "../../shop/index.ts";
import { startMailServer } from "../../stand-ins/mail-server.ts";
import { startPayfast } from "../../stand-ins/payfast.ts";
import { audit, auditMail } from "../audit.ts";
import { failFileWrites, SEED, seededMoments, signalDatabase } from "../faults.ts";
import { startTraffic } from "../traffic.ts";

/** Most of the time goes on starting again, so two shops share the kills and run side by side. */
export const KILLS = Math.ceil(Number(process.env.FAULT_KILLS ?? 50) / 2);

/** One process with its own database, as `npm start` runs it, taking one half of the moments. */
export async function killRun(half: 0 | 1, databaseSignal: "SIGINT" | "SIGQUIT") {
  const moments = await seededMoments(2 * (KILLS + 1));
  const [restartAt, ...kills] = moments.filter((_, at) => at % 2 === half);
  const [mail, payfast] = await Promise.all([startMailServer(), startPayfast()]);
  const shop = await startShop({ env: { ...mail.env, ...payfast.env } });
  onTestFinished(async () => {
    await shop.stop();
    await mail.stop();
    payfast.stop();
  });
  const api = await connect(shop);
  await using traffic = await startTraffic([api]);

  await failFileWrites(api, () => traffic.moreOrders());
  await sleep(restartAt);
  signalDatabase(shop, databaseSignal);
  await traffic.moreOrders();

  let leftHalfMade = 0;
  for (const moment of kills) {
    await sleep(moment);
    process.kill(shop.pids().backend, "SIGKILL");
    const halfMade = "select from shop_order where placement = 'placing' or not mirrored";
    if ((await api.sql(halfMade)).length > 0) leftHalfMade++;
    // The launcher would wait longer after each crash, so it is started afresh too.
    await shop.kill();
    await shop.restart();
    await traffic.moreOrders(1);
  }

  const acknowledged = await traffic.stop();
  const counts = await audit(api, acknowledged);
  const mailedTwice = await auditMail(api, acknowledged, mail);
  console.log({ seed: SEED, kills: kills.length, leftHalfMade, ...counts, mailedTwice });
  expect(leftHalfMade, "kills that cut a change short").toBeGreaterThanOrEqual(KILLS / 10);
  expect(mailedTwice, "at most one for each crash").toBeLessThanOrEqual(KILLS + 1);
}
