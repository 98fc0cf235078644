import { Socket } from "node:net";
import { Redis } from "ioredis";
import { createTransport } from "nodemailer";
import { greetingName } from "../../../domain/src/messages/greeting-name.ts";
import { codeOf, messageOf } from "../../bootstrap/report.mjs";
import type { Settings } from "../settings.ts";
import { fine, PATIENCE_MS, problem, warning, type Finding } from "./finding.ts";

export async function checkRedis({ REDIS_URL }: Settings): Promise<Finding[]> {
  if (!REDIS_URL) return [fine("Not used. A shop in one process needs none.")];
  const redis = new Redis(REDIS_URL, {
    lazyConnect: true,
    retryStrategy: () => null,
    connectTimeout: PATIENCE_MS,
    commandTimeout: PATIENCE_MS,
  });
  // `connect` itself says only that the connection is closed.
  let cause: unknown;
  redis.on("error", (error) => (cause ??= error));
  try {
    await redis.connect();
    await redis.ping();
    const policy = /^maxmemory_policy:(\S+)/m.exec(await redis.info("memory"))?.[1] ?? "noeviction";
    return policy === "noeviction"
      ? [fine("It answers.")]
      : [warning("It drops jobs when it is full. Set its maxmemory-policy to noeviction.")];
  } catch (error) {
    return [problem(`Check REDIS_URL, and that Redis runs: ${messageOf(cause ?? error)}.`)];
  } finally {
    redis.disconnect();
  }
}

/** Logs in, and sends nothing. */
export async function checkMail({ SMTP_URL, SHOP_MODE, PUBLIC_URL }: Settings): Promise<Finding[]> {
  if (!SMTP_URL) {
    return SHOP_MODE === "demo"
      ? [fine("A demo keeps its messages in the dashboard.")]
      : [problem("Set SMTP_URL. Until then buyers get no e-mails, and you get no alerts.")];
  }
  const { hostname } = new URL(SMTP_URL);
  // Ends the whole talk, also with a server that drips its answer. `verify` reports any error.
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const socket = new Socket({ signal }).on("error", () => undefined);
  try {
    await createTransport({
      url: SMTP_URL,
      name: greetingName(PUBLIC_URL),
      socket,
    }).verify();
    return [fine(`${hostname} answers and accepts the login.`)];
  } catch (error) {
    // Some servers quote the login in their refusal.
    const text =
      codeOf(error) === "EAUTH"
        ? `${hostname} refused the login. Check the user and password in SMTP_URL, where @ is written %40.`
        : `Check the host and port in SMTP_URL: ${signal.aborted ? "it took too long" : messageOf(error)}.`;
    return [problem(text)];
  }
}
