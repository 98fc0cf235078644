import { createHmac, randomBytes } from "node:crypto";
import type { Endpoint } from "@lbl/domain/messages/webhook-schemas";
import { environment } from "../runtime/environment";
import { SendFailure } from "./send-failure";
import { callTypedAddress, noAnswer, PRIVATE_ADDRESS, wasPrivate } from "./typed-address";

/** Secrets, headers and signatures follow Standard Webhooks, so its libraries can check them. */

const SECRET_PREFIX = "whsec_";
const TIMEOUT_SECONDS = 10;
const GONE = 410;

export function newWebhookSecret(): string {
  return SECRET_PREFIX + randomBytes(32).toString("base64");
}

export function signWebhook(secret: string, id: string, timestamp: string, body: string): string {
  const key = Buffer.from(secret.slice(SECRET_PREFIX.length), "base64");
  return `v1,${createHmac("sha256", key).update(`${id}.${timestamp}.${body}`).digest("base64")}`;
}

/** Gives the status. The answer's body is never read. */
async function call(
  url: string,
  request: { method: string; headers: Record<string, string>; body?: string },
): Promise<number> {
  const answer = await callTypedAddress(new URL(url), {
    ...request,
    signal: AbortSignal.timeout(TIMEOUT_SECONDS * 1000),
    trusted: environment().WEBHOOK_PRIVATE_ORIGINS,
  });
  answer.destroy();
  return answer.statusCode ?? 0;
}

/** An address that is merely down passes: its receiver may be waiting for the secret. */
export function leadsToPrivateNetwork(url: string): Promise<boolean> {
  return call(url, { method: "HEAD", headers: {} }).then(() => false, wasPrivate);
}

/** `id` is the same at every try. Failures name only the host, as the rest can be a secret. */
export async function postWebhook(endpoint: Endpoint, id: string, body: string): Promise<void> {
  const { host } = new URL(endpoint.url);
  const timestamp = String(Math.floor(Date.now() / 1000));
  const headers = {
    "content-type": "application/json",
    "webhook-id": id,
    "webhook-timestamp": timestamp,
    "webhook-signature": signWebhook(endpoint.secret, id, timestamp, body),
  };
  const status = await call(endpoint.url, { method: "POST", headers, body }).catch(
    (error: NodeJS.ErrnoException) => {
      if (wasPrivate(error)) throw new SendFailure("stop", PRIVATE_ADDRESS);
      throw new SendFailure("retry", `${host} ${noAnswer(error, TIMEOUT_SECONDS)}.`);
    },
  );
  if (status >= 200 && status < 300) return;
  throw new SendFailure(status === GONE ? "stop" : "retry", `${host} answered ${status}.`);
}
